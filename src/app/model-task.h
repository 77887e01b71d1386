/* Loads or writes one 3D model at a time, off the main thread. It is the bar that shows the
 * progress, with a button to cancel; that appears only once the work proves slow.
 *
 * Signal "finished" (LiftModel *model, const GError *error): one of them is NULL. The error is
 * G_IO_ERROR_CANCELLED if the user asked for that. */
#pragma once

#include "mesh/loading.h"

#include <gtk/gtk.h>

#define LIFT_TYPE_MODEL_TASK (lift_model_task_get_type())
G_DECLARE_FINAL_TYPE(LiftModelTask, lift_model_task, LIFT, MODEL_TASK, GtkBox)

/* These drop the work before them, as lift_model_task_drop() does. */
void lift_model_task_load(LiftModelTask *self, const char *source, LiftModelLoadFunc load);
/* As a new bundle. This cannot be cancelled. */
void lift_model_task_write(LiftModelTask *self, LiftModel *model, const char *folder);

/* Without a signal. */
void lift_model_task_drop(LiftModelTask *self);

bool lift_model_task_is_busy(LiftModelTask *self);
