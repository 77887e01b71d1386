#include "app/widgets.h"

#include "base/words.h"

bool lift_action_is_on(GActionMap *actions, const char *name) {
  g_autoptr(GVariant) state = g_action_get_state(g_action_map_lookup_action(actions, name));
  return g_variant_get_boolean(state);
}

char *lift_action_dup_word(GActionMap *actions, const char *name) {
  g_autoptr(GVariant) state = g_action_get_state(g_action_map_lookup_action(actions, name));
  return g_variant_dup_string(state, NULL);
}

GtkWidget *lift_readout_new(int width_chars, float xalign) {
  GtkWidget *readout = g_object_new(GTK_TYPE_INSCRIPTION, "min-chars", width_chars, "nat-chars",
                                    width_chars, "xalign", (double)xalign, "text-overflow",
                                    GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, NULL);
  gtk_widget_add_css_class(readout, "numeric");
  return readout;
}

GtkWidget *lift_label_new(const char *text, const char *style) {
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE,
                                  "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);
  if (style)
    gtk_widget_add_css_class(label, style);
  return label;
}

void lift_label_show_text(GtkLabel *label, const char *text) {
  if (g_strcmp0(text, gtk_label_get_text(label)) != 0)
    gtk_label_set_text(label, text ? text : "");
  gtk_widget_set_visible(GTK_WIDGET(label), text && *text);
}

static void draw_key(GtkDrawingArea *area G_GNUC_UNUSED, cairo_t *cairo, int width, int height,
                     void *data) {
  const LiftColor *color = data;
  cairo_set_source_rgb(cairo, color->red, color->green, color->blue);
  cairo_arc(cairo, width / 2.0, height / 2.0, width / 2.0, 0, 2 * G_PI);
  cairo_fill(cairo);
}

GtkWidget *lift_color_key_new(LiftColor color) {
  GtkWidget *key =
      g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", 10, "content-height", 10, "valign",
                   GTK_ALIGN_CENTER, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(key), draw_key, g_memdup2(&color, sizeof color),
                                 g_free);
  return key;
}

void lift_widget_set_style(GtkWidget *widget, const char *style, gboolean wanted) {
  (wanted ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(widget, style);
}

void lift_box_clear(GtkBox *box) {
  for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(box)));)
    gtk_box_remove(box, child);
}

void lift_snapshot_take_image(GtkSnapshot *snapshot, cairo_surface_t *image, double left,
                              double top, double density) {
  cairo_t *cr = gtk_snapshot_append_cairo(
      snapshot, &GRAPHENE_RECT_INIT((float)left, (float)top,
                                    (float)(cairo_image_surface_get_width(image) / density),
                                    (float)(cairo_image_surface_get_height(image) / density)));
  cairo_translate(cr, left, top);
  cairo_scale(cr, 1 / density, 1 / density);
  cairo_set_source_surface(cr, image, 0, 0);
  cairo_paint(cr);
  cairo_destroy(cr);
  cairo_surface_destroy(image);
}

GtkEventController *lift_key_controller_new(guint key, GdkModifierType modifiers,
                                            GtkShortcutFunc function, void *data) {
  GtkEventController *controller = gtk_shortcut_controller_new();
  gtk_shortcut_controller_add_shortcut(
      GTK_SHORTCUT_CONTROLLER(controller),
      gtk_shortcut_new(gtk_keyval_trigger_new(key, modifiers),
                       gtk_callback_action_new(function, data, NULL)));
  return controller;
}

typedef struct {
  GCallback function;
  int frames_left;
} Errand;

/* A tick comes before its frame's layout, so it takes the second. */
static gboolean run_errand(GtkWidget *widget, GdkFrameClock *clock G_GNUC_UNUSED, void *data) {
  Errand *errand = data;
  if (errand->frames_left-- > 0)
    return G_SOURCE_CONTINUE;
  ((void (*)(void *))errand->function)(widget);
  return G_SOURCE_REMOVE;
}

void lift_widget_after_layout(void *widget, GCallback function) {
  gtk_widget_add_tick_callback(widget, run_errand,
                               g_memdup2(&(Errand){function, 1}, sizeof(Errand)), g_free);
}

void lift_dialog_present(GtkWindow *window, void *widget) {
  GtkWindow *parent = GTK_WINDOW(gtk_widget_get_root(widget));
  g_autoptr(GList) all = gtk_window_list_toplevels();
  for (GList *other = all; other; other = other->next)
    if (G_OBJECT_TYPE(other->data) == G_OBJECT_TYPE(window) &&
        gtk_window_get_transient_for(other->data) == parent) {
      gtk_window_destroy(window);
      gtk_window_present(other->data);
      return;
    }
  g_object_set(window, "transient-for", parent, "destroy-with-parent", TRUE, NULL);
  gtk_window_present(window);
}

void lift_widget_reveal_span(GtkWidget *first, GtkWidget *last) {
  GtkWidget *viewport = gtk_widget_get_ancestor(last, GTK_TYPE_VIEWPORT);
  graphene_rect_t bounds;
  graphene_rect_t start;
  if (!gtk_widget_get_mapped(last) || !gtk_widget_compute_bounds(last, viewport, &bounds) ||
      !gtk_widget_compute_bounds(first, viewport, &start))
    return;
  graphene_rect_union(&start, &bounds, &bounds);
  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(viewport));
  double top = gtk_adjustment_get_value(scroll) + bounds.origin.y;
  double least = top + bounds.size.height - gtk_adjustment_get_page_size(scroll);
  /* Unlike clamping the page, this also ends a scroll to the focus that is under way. */
  gtk_adjustment_set_value(scroll, fmin(top, fmax(least, gtk_adjustment_get_value(scroll))));
}

void lift_widget_reveal(GtkWidget *widget) {
  lift_widget_reveal_span(widget, widget);
}

/* A long press would start GTK's fine adjustment, which makes the knob jump. */
void lift_range_ignore_gestures(GtkRange *range) {
  g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(GTK_WIDGET(range));
  for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
    g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);
    if (GTK_IS_EVENT_CONTROLLER_SCROLL(controller) || GTK_IS_GESTURE_LONG_PRESS(controller))
      gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(controller), GTK_PHASE_NONE);
  }
}

void lift_menu_add_item(GMenu *menu, const char *text, const char *action, const char *target) {
  g_autoptr(GString) label = g_string_new(lift_words_excerpt(text).text);
  g_string_replace(label, "_", "__", 0); /* one alone would mark a mnemonic */
  g_autoptr(GMenuItem) item = g_menu_item_new(label->str, NULL);
  g_menu_item_set_action_and_target(item, action, "s", target);
  g_menu_append_item(menu, item);
}

static gboolean destroy_window(void *window) {
  gtk_window_destroy(window);
  return G_SOURCE_REMOVE;
}

void lift_window_destroy_soon(GtkWindow *window) {
  g_idle_add_full(G_PRIORITY_HIGH, destroy_window, g_object_ref(window), g_object_unref);
}

guint lift_surface_get_event_signal(void) {
  g_autoptr(GTypeClass) surfaces G_GNUC_UNUSED = g_type_class_ref(GDK_TYPE_SURFACE);
  return g_signal_lookup("event", GDK_TYPE_SURFACE);
}

static gboolean on_drop(GtkEventController *target, const GValue *value, double x G_GNUC_UNUSED,
                        double y G_GNUC_UNUSED, const LiftDroppedFunc *dropped) {
  g_autofree char *name = g_file_get_parse_name(g_value_get_object(value));
  const char *path = g_file_peek_path(g_value_get_object(value));
  (*dropped)(gtk_event_controller_get_widget(target), path ? path : name);
  return TRUE;
}

void lift_widget_take_drops(void *widget, LiftDroppedFunc dropped) {
  GtkDropTarget *target = gtk_drop_target_new(G_TYPE_FILE, GDK_ACTION_COPY);
  LiftDroppedFunc *kept = g_memdup2(&dropped, sizeof dropped);
  g_object_set_data_full(G_OBJECT(target), "lift-dropped", kept, g_free);
  g_signal_connect(target, "drop", G_CALLBACK(on_drop), kept);
  gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(target));
}
