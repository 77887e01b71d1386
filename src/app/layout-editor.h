/* The part of the vehicle's form that places its rotors: by a preset, in a drawing, or by numbers.
 */
#pragma once

#include "app/session.h"

#include <gtk/gtk.h>

#define LIFT_TYPE_LAYOUT_EDITOR (lift_layout_editor_get_type())
G_DECLARE_FINAL_TYPE(LiftLayoutEditor, lift_layout_editor, LIFT, LAYOUT_EDITOR, GtkBox)

GtkWidget *lift_layout_editor_new(LiftSession *session);
