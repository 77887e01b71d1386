#include "app/figures-panel.h"

#include "app/draft-row.h"
#include "app/passage.h"
#include "app/widgets.h"
#include "sim/figures.h"

enum {
  COLUMNS = 3
};

static const struct {
  const char *key, *label;
} tiles[] = {
    {"hover_speed", N_("Speed")},
    {"hover_throttle", N_("Throttle")},
    {"thrust_to_weight", N_("Thrust/weight")},
    {"hover_power", N_("Power")},
    {"hover_current", N_("Current")},
    {"endurance", N_("Endurance")},
};

struct _LiftFiguresPanel {
  GtkBox parent_instance;
  GtkGrid *grid;
  GtkLabel *heading;
  GtkWidget *retune_button;
  LiftPassage *warnings;
  GtkLabel *values[G_N_ELEMENTS(tiles)];
  LiftSession *session;
};

G_DEFINE_FINAL_TYPE(LiftFiguresPanel, lift_figures_panel, GTK_TYPE_BOX)

static void refresh(LiftFiguresPanel *self) {
  const LiftScenario *scenario = lift_session_get_scenario(self->session);
  LiftSystem site = lift_scenario_get_site(scenario);
  LiftFigures figures = lift_figures_compute(&site);
  for (size_t i = 0; i < G_N_ELEMENTS(tiles); i++) {
    g_autofree char *value = lift_figure_format(lift_figures_find(&figures, tiles[i].key));
    lift_label_show_text(self->values[i], value);
  }
  g_autofree char *mass = lift_figure_format(lift_figures_find(&figures, "mass"));
  bool hovers = isfinite(lift_figures_find(&figures, "hover_throttle")->value);
  g_autofree char *heading =
      g_strdup_printf(hovers ? _("Hovering at %s") : _("Cannot lift %s"), mass);
  lift_label_show_text(self->heading, heading);

  g_autofree char *warnings = lift_draft_row_list_warnings(self->session);
  lift_passage_show(self->warnings, warnings);
  lift_widget_set_style(self->retune_button, "suggested-action",
                        lift_state_surprises_controller(lift_session_get_state(self->session)));
}

static void lift_figures_panel_class_init(LiftFiguresPanelClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, LIFT_UI_PATH("figures-panel.ui"));
  gtk_widget_class_bind_template_child(widget_class, LiftFiguresPanel, grid);
  gtk_widget_class_bind_template_child(widget_class, LiftFiguresPanel, heading);
  gtk_widget_class_bind_template_child(widget_class, LiftFiguresPanel, retune_button);
}

static void lift_figures_panel_init(LiftFiguresPanel *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  self->warnings = lift_passage_new(76, "caption");
  gtk_widget_add_css_class(GTK_WIDGET(self->warnings), "warning");
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->warnings));
  for (int i = 0; i < (int)G_N_ELEMENTS(tiles); i++) {
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", _(tiles[i].label), "xalign", 0.0,
                                    "hexpand", TRUE, NULL);
    gtk_widget_set_css_classes(label, (const char *[]){"caption", "dim-label", NULL});
    self->values[i] = g_object_new(GTK_TYPE_LABEL, "name", tiles[i].key, "xalign", 0.0, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self->values[i]), "numeric");
    gtk_grid_attach(self->grid, label, i % COLUMNS, i / COLUMNS * 2, 1, 1);
    gtk_grid_attach(self->grid, GTK_WIDGET(self->values[i]), i % COLUMNS, i / COLUMNS * 2 + 1, 1,
                    1);
  }
}

GtkWidget *lift_figures_panel_new(LiftSession *session) {
  LiftFiguresPanel *self = g_object_new(LIFT_TYPE_FIGURES_PANEL, NULL);
  self->session = session;
  lift_draft_row_follow(session, self, G_CALLBACK(refresh));
  return GTK_WIDGET(self);
}
