/* Opens and saves a workbench's model, and asks first wherever something would be lost. It is the
 * banner that shows the progress and says what went wrong.
 *
 * Signals: "busy-changed"; "loaded" (const GError *error), with NULL if all went well; and "saved"
 * (const char *message). */
#pragma once

#include "app/workbench.h"

#include <gtk/gtk.h>

#define LIFT_TYPE_MODEL_FILES (lift_model_files_get_type())
G_DECLARE_FINAL_TYPE(LiftModelFiles, lift_model_files, LIFT, MODEL_FILES, GtkBox)

/* Gets the widget's root, and the detail that was given with it. */
typedef void (*LiftSequelFunc)(void *window, const char *detail);

LiftModelFiles *lift_model_files_new(LiftWorkbench *bench);

/* The model before stays until this one has loaded. */
void lift_model_files_open(LiftModelFiles *self, const char *source);

bool lift_model_files_is_busy(LiftModelFiles *self);

/* To its manifest. If it has none, the user chooses where that goes. */
void lift_model_files_save(LiftModelFiles *self);

/* As a new bundle, in the user's data folder or in one that they choose. */
void lift_model_files_save_to_library(LiftModelFiles *self);
void lift_model_files_save_elsewhere(LiftModelFiles *self);

/* Goes on once any edits are on disk; a model without a manifest goes to the user's data folder. */
void lift_model_files_secure(LiftModelFiles *self, LiftSequelFunc sequel, const char *detail);

/* Goes on once any edits are saved, or not wanted. */
void lift_model_files_release(LiftModelFiles *self, LiftSequelFunc sequel, const char *detail);

void lift_model_files_show_fault(LiftModelFiles *self, const GError *error);
