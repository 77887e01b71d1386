/* The controls of a vehicle that tilts its lift: start and stop, rotor speed, blade angle and
 * direction. */
#pragma once

#include "app/session.h"

#include <gtk/gtk.h>

#define LIFT_TYPE_LESSON_PANEL (lift_lesson_panel_get_type())
G_DECLARE_FINAL_TYPE(LiftLessonPanel, lift_lesson_panel, LIFT, LESSON_PANEL, GtkBox)

GtkWidget *lift_lesson_panel_new(LiftSession *session);
