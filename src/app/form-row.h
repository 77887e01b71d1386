/* One parameter of the flying system as a row of a form, with the editor that its type calls for.
 */
#pragma once

#include "app/session.h"

#include <gtk/gtk.h>

#define LIFT_TYPE_FORM_ROW (lift_form_row_get_type())
G_DECLARE_FINAL_TYPE(LiftFormRow, lift_form_row, LIFT, FORM_ROW, GtkListBoxRow)

/* The slot lies within a LiftSystem. The row takes the path as its widget name. */
GtkWidget *lift_form_row_new(LiftSession *session, const char *path, LiftSlot slot);

/* Shows the system's value, unless the user is changing it. That is no edit. */
void lift_form_row_refresh(LiftFormRow *self, const LiftSystem *system);

/* Says what "auto" stands for, if the second system has a value where the first has none. */
void lift_form_row_explain(LiftFormRow *self, const LiftSystem *system,
                           const LiftSystem *filled_in);

/* Takes back what was typed and not entered. */
void lift_form_row_revert(LiftFormRow *self);
