/* Lets the user say what a table's columns are, and shows what comes of it. */
#pragma once

#include "base/table.h"
#include "live/run.h"

#include <adwaita.h>

#define LIFT_TYPE_IMPORT_DIALOG (lift_import_dialog_get_type())
G_DECLARE_FINAL_TYPE(LiftImportDialog, lift_import_dialog, LIFT, IMPORT_DIALOG, AdwWindow)

/* Takes the run. */
typedef void (*LiftImportedFunc)(void *owner, LiftRun *run);

/* Takes the table's head. The owner must outlast it. */
GtkWindow *lift_import_dialog_new(const char *path, LiftTable *head, const LiftCsvOptions *options,
                                  LiftImportedFunc imported, void *owner);

/* What the file gives with the options so far: a run, which it takes, or else an error. */
void lift_import_dialog_show(LiftImportDialog *self, LiftRun *run, const GError *error);
