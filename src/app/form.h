/* A form for one section of the system, generated from its table. It shows the values that are
 * flying, so it follows the script's changes too. */
#pragma once

#include "app/session.h"

#include <gtk/gtk.h>

#define LIFT_TYPE_FORM (lift_form_get_type())
G_DECLARE_FINAL_TYPE(LiftForm, lift_form, LIFT, FORM, GtkBox)

/* The key, such as "vehicle", must be static. */
GtkWidget *lift_form_new(LiftSession *session, const char *key);
