/* Follows the files of a session's draft on disk. It reloads them when they change, but never over
 * unsaved edits, and is the banner that says what it could not do. */
#pragma once

#include "app/session.h"

#include <adwaita.h>

#define LIFT_TYPE_DISK_WATCH (lift_disk_watch_get_type())
G_DECLARE_FINAL_TYPE(LiftDiskWatch, lift_disk_watch, LIFT, DISK_WATCH, GtkBox)

GtkWidget *lift_disk_watch_new(LiftSession *session);
