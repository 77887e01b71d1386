#include "app/gallery.h"

#include "app/preview-view.h"
#include "app/top-view.h"
#include "app/widgets.h"
#include "sim/figures.h"
#include "sim/kind.h"

#include <glib/gi18n-lib.h>

enum {
  MOST_FIGURES = 3
};

/* A card shows the first of these that apply to its vehicle. */
static const char *const shown_figures[] = {
    "mass",         "thrust_to_weight", "endurance", "hover_speed",
    "cruise_speed", "loop_radius",      "roll_time", NULL};

struct _LiftGallery {
  AdwWindow parent_instance;
  GtkFlowBox *scenarios, *vehicles; /* each card is named after its file */
};

G_DEFINE_FINAL_TYPE(LiftGallery, lift_gallery, ADW_TYPE_WINDOW)

static guint chosen_signal;

/* It takes the width that the picture gives the card. */
static void add_text(GtkBox *box, const char *text, const char *style) {
  GtkWidget *label = lift_label_new(text, style);
  gtk_label_set_max_width_chars(GTK_LABEL(label), 1);
  gtk_box_append(box, label);
}

static GtkWidget *new_figures(const LiftSystem *system) {
  GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "vexpand", TRUE, "valign", GTK_ALIGN_END, NULL);
  LiftFigures figures = lift_figures_compute(system);
  int row = 0;
  for (const char *const *key = shown_figures; *key && row < MOST_FIGURES; key++) {
    const LiftFigure *figure = lift_figures_find(&figures, *key);
    if (!isfinite(figure->value))
      continue;
    g_autofree char *text = lift_figure_format(figure);
    GtkWidget *value =
        g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 1.0, "hexpand", TRUE, NULL);
    gtk_widget_add_css_class(value, "numeric");
    gtk_grid_attach(grid, lift_label_new(_(figure->label), "dim-label"), 0, row, 1, 1);
    gtk_grid_attach(grid, value, 1, row++, 1, 1);
  }
  return GTK_WIDGET(grid);
}

static GtkWidget *new_picture(LiftScenario *scenario) {
  if (scenario->topic == LIFT_TOPIC_SCENARIO ||
      !lift_vehicle_can(&scenario->setup.system.vehicle, LIFT_CAN_MIX_ROTORS))
    return lift_preview_view_new(scenario);
  GtkWidget *view = lift_top_view_new(false);
  lift_top_view_show(LIFT_TOP_VIEW(view), &scenario->setup.system.vehicle.airframe);
  return view;
}

static GtkWidget *new_card(LiftScenario *scenario) {
  const char *title = lift_scenario_get_title(scenario);
  const char *line = scenario->setup.description.text;
  GtkBox *content = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
  gtk_box_append(content, new_picture(scenario));
  add_text(content, title, "heading");
  add_text(content, line, "line");
  if (scenario->topic == LIFT_TOPIC_VEHICLE)
    gtk_box_append(content, new_figures(&scenario->setup.system));

  GtkWidget *card = g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "name", scenario->document.source.name,
                                 "child", content, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
  gtk_widget_add_css_class(card, "card");
  gtk_widget_add_css_class(card, "activatable");
  gtk_widget_set_cursor_from_name(card, "pointer");
  gtk_accessible_update_property(GTK_ACCESSIBLE(card), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                 GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, line, -1);
  return card;
}

/* In alphabetical order, but for the one that comes first. */
static void add_cards(GtkFlowBox *box, LiftTopic topic, const char *first) {
  g_auto(GStrv) names = lift_builtin_list(topic);
  for (char **name = names; *name; name++) {
    g_autoptr(GError) error = NULL;
    g_autoptr(LiftScenario) scenario = lift_scenario_load(*name, NULL, &error);
    if (scenario)
      gtk_flow_box_insert(box, new_card(scenario), g_str_equal(*name, first) ? 0 : -1);
    else
      g_critical("%s", error->message);
  }
}

static void on_card_activated(LiftGallery *self, GtkWidget *card) {
  /* A handler may destroy the window. */
  g_autoptr(GtkWindow) window = g_object_ref(GTK_WINDOW(self));
  g_signal_emit(self, chosen_signal, 0, gtk_widget_get_name(card));
  gtk_window_close(window);
}

/* Arrow keys cross from one group of cards to the other. */
static gboolean on_keynav_failed(LiftGallery *self, GtkDirectionType direction, GtkFlowBox *box) {
  bool onward = direction == GTK_DIR_DOWN || direction == GTK_DIR_RIGHT;
  if (onward && box == self->scenarios)
    gtk_widget_grab_focus(gtk_widget_get_first_child(GTK_WIDGET(self->vehicles)));
  else if (!onward && box == self->vehicles)
    gtk_widget_grab_focus(gtk_widget_get_last_child(GTK_WIDGET(self->scenarios)));
  return TRUE;
}

static void lift_gallery_class_init(LiftGalleryClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, LIFT_UI_PATH("gallery.ui"));
  gtk_widget_class_bind_template_child(widget_class, LiftGallery, scenarios);
  gtk_widget_class_bind_template_child(widget_class, LiftGallery, vehicles);
  gtk_widget_class_bind_template_callback(widget_class, on_card_activated);
  gtk_widget_class_bind_template_callback(widget_class, on_keynav_failed);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  chosen_signal = g_signal_new("chosen", LIFT_TYPE_GALLERY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void lift_gallery_init(LiftGallery *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  add_cards(self->scenarios, LIFT_TOPIC_SCENARIO, LIFT_DEFAULT_SCENARIO);
  add_cards(self->vehicles, LIFT_TOPIC_VEHICLE, LIFT_DEFAULT_VEHICLE);
  gtk_window_set_focus(GTK_WINDOW(self), gtk_widget_get_first_child(GTK_WIDGET(self->scenarios)));
}

GtkWindow *lift_gallery_new(void) {
  return g_object_new(LIFT_TYPE_GALLERY, NULL);
}
