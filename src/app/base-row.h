/* The row of a form that chooses the base of a vehicle or a world. */
#pragma once

#include "app/session.h"

#include <gtk/gtk.h>

#define LIFT_TYPE_BASE_ROW (lift_base_row_get_type())
G_DECLARE_FINAL_TYPE(LiftBaseRow, lift_base_row, LIFT, BASE_ROW, GtkListBoxRow)

/* The path, such as "vehicle.base", must be static. */
GtkWidget *lift_base_row_new(LiftSession *session, const char *path);
