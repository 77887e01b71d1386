/* What follows from the system that is flying, and warnings about it. It stands below a form, so
 * that an edit's effect is in sight. */
#pragma once

#include "app/session.h"

#include <gtk/gtk.h>

#define LIFT_TYPE_FIGURES_PANEL (lift_figures_panel_get_type())
G_DECLARE_FINAL_TYPE(LiftFiguresPanel, lift_figures_panel, LIFT, FIGURES_PANEL, GtkBox)

GtkWidget *lift_figures_panel_new(void);

void lift_figures_panel_show(LiftFiguresPanel *self, const LiftSystem *system,
                             const char *const *warnings);
