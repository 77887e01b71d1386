/* What follows from the draft's vehicle and world: the figures of a hover, and any warnings. */
#pragma once

#include "app/session.h"

#include <gtk/gtk.h>

#define LIFT_TYPE_FIGURES_PANEL (lift_figures_panel_get_type())
G_DECLARE_FINAL_TYPE(LiftFiguresPanel, lift_figures_panel, LIFT, FIGURES_PANEL, GtkBox)

GtkWidget *lift_figures_panel_new(LiftSession *session);
