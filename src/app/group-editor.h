/* The group that is open: its parts, its pivot, its turn and what moves it. Without one, it says
 * how to make one. */
#pragma once

#include "app/workbench.h"

#include <gtk/gtk.h>

#define LIFT_TYPE_GROUP_EDITOR (lift_group_editor_get_type())
G_DECLARE_FINAL_TYPE(LiftGroupEditor, lift_group_editor, LIFT, GROUP_EDITOR, GtkBox)

GtkWidget *lift_group_editor_new(LiftWorkbench *bench);
