/* Opens logs, and flights to compare with, while the window goes on. It is the bar that shows how
 * far that is, and the banner that says what went wrong. For a table that leaves things open, it
 * asks.
 *
 * Signal "loaded" (LiftRun *replay): a log is there to be shown; the handler takes it. */
#pragma once

#include "app/session.h"

#include <adwaita.h>

#define LIFT_TYPE_LOADER (lift_loader_get_type())
G_DECLARE_FINAL_TYPE(LiftLoader, lift_loader, LIFT, LOADER, GtkBox)

#define LIFT_LOG_SUFFIXES "ulg", "bin", "log", "csv", "tsv", "txt"

LiftLoader *lift_loader_new(LiftSession *session);

void lift_loader_open(LiftLoader *self, const char *path);

/* A log or a scenario becomes a ghost, and "win.compare" follows. */
void lift_loader_add_ghost(LiftLoader *self, const char *source);

/* Asks again about the table that is shown. */
void lift_loader_revise_columns(LiftLoader *self);

void lift_loader_cancel(LiftLoader *self);
