#include "app/figures-panel.h"

#include "app/widgets.h"
#include "sim/figures.h"

static const char *const shown_keys[] = {"hover_speed", "thrust_to_weight", "hover_power",
                                         "endurance", NULL};

struct _LiftFiguresPanel {
  GtkBox parent_instance;
  GtkGrid *grid;
  GtkLabel *warnings;
};

G_DEFINE_FINAL_TYPE(LiftFiguresPanel, lift_figures_panel, GTK_TYPE_BOX)

static void show_cell(GtkGrid *grid, int column, int row, const char *text) {
  GtkWidget *label = gtk_grid_get_child_at(grid, column, row);
  if (!label) {
    label = g_object_new(GTK_TYPE_LABEL, "xalign", (double)column, "hexpand", TRUE, NULL);
    gtk_widget_add_css_class(label, "numeric");
    gtk_grid_attach(grid, label, column, row, 1, 1);
  }
  gtk_label_set_text(GTK_LABEL(label), text);
}

void lift_figures_panel_show(LiftFiguresPanel *self, const LiftSystem *system,
                             const char *const *warnings) {
  LiftFigures figures = lift_figures_compute(system);
  int row = 0;
  for (int i = 0; i < LIFT_FIGURE_COUNT; i++) {
    if (!g_strv_contains(shown_keys, figures.items[i].key))
      continue;
    g_autofree char *value = lift_figure_format(&figures.items[i]);
    show_cell(self->grid, 0, row, _(figures.items[i].label));
    show_cell(self->grid, 1, row++, value);
  }
  g_autofree char *all = g_strjoinv("\n", (char **)warnings);
  lift_label_show_text(self->warnings, all);
}

static void lift_figures_panel_class_init(LiftFiguresPanelClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, LIFT_UI_PATH("figures-panel.ui"));
  gtk_widget_class_bind_template_child(widget_class, LiftFiguresPanel, grid);
  gtk_widget_class_bind_template_child(widget_class, LiftFiguresPanel, warnings);
}

static void lift_figures_panel_init(LiftFiguresPanel *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *lift_figures_panel_new(void) {
  return g_object_new(LIFT_TYPE_FIGURES_PANEL, NULL);
}
