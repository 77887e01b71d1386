#include "app/figures-panel.h"

#include "app/draft-row.h"
#include "app/passage.h"
#include "app/widgets.h"
#include "sim/figures.h"
#include "sim/kind.h"

enum {
  COLUMNS = 3,
  TILES = 6
};

struct _LiftFiguresPanel {
  GtkBox parent_instance;
  GtkGrid *grid;
  GtkLabel *heading;
  GtkWidget *retune_button;
  LiftPassage *warnings;
  GtkLabel *labels[TILES], *values[TILES];
  LiftSession *session;
};

G_DEFINE_FINAL_TYPE(LiftFiguresPanel, lift_figures_panel, GTK_TYPE_BOX)

static char *make_heading(const LiftKind *kind, const LiftFigures *figures) {
  if (!(kind->abilities & LIFT_CAN_HOVER))
    return g_strdup(_("At full stick"));
  g_autofree char *mass = lift_figure_format(lift_figures_find(figures, "mass"));
  bool hovers = isfinite(lift_figures_find(figures, "hover_throttle")->value);
  return g_strdup_printf(hovers ? _("Hovering at %s") : _("Cannot lift %s"), mass);
}

static void refresh(LiftFiguresPanel *self) {
  LiftSystem site = lift_scenario_get_site(lift_session_get_scenario(self->session));
  LiftFigures figures = lift_figures_compute(&site);
  const char *const *keys = lift_kind_of(&site.vehicle)->figures;
  for (int i = 0; i < TILES; i++) {
    const LiftFigure *figure = *keys ? lift_figures_find(&figures, *keys++) : NULL;
    g_autofree char *value = figure ? lift_figure_format(figure) : NULL;
    lift_label_show_text(self->labels[i], figure ? _(figure->short_label) : NULL);
    lift_label_show_text(self->values[i], value);
    gtk_widget_set_name(GTK_WIDGET(self->values[i]), figure ? figure->key : "");
  }
  g_autofree char *heading = make_heading(lift_kind_of(&site.vehicle), &figures);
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
  for (int i = 0; i < TILES; i++) {
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, NULL);
    gtk_widget_set_css_classes(label, (const char *[]){"caption", "dim-label", NULL});
    self->labels[i] = GTK_LABEL(label);
    self->values[i] = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, NULL);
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
