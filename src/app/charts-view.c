#include "app/charts-view.h"

#include "app/chart-style.h"
#include "plot/stack.h"

#include <adwaita.h>
#include <glib/gi18n-lib.h>

enum {
  LEAST_WIDTH = 240,
  LEAST_HEIGHT = 320,
  NATURAL_WIDTH = 420,
  NATURAL_HEIGHT = 660,
  MESSAGE_MARGIN = 18,
};

struct _LiftChartsView {
  GtkWidget parent_instance;

  LiftStack *stack;   /* NULL if there can be no charts */
  GtkWidget *message; /* which then says why */

  /* What the stack was last styled for. */
  PangoFontDescription *font;
  int scale;
  double boldness;
  bool dark;
};

G_DEFINE_FINAL_TYPE(LiftChartsView, lift_charts_view, GTK_TYPE_WIDGET)

static void follow_style(LiftChartsView *self) {
  GtkWidget *widget = GTK_WIDGET(self);
  const PangoFontDescription *font =
      pango_context_get_font_description(gtk_widget_get_pango_context(widget));
  LiftStyle style = lift_chart_style_get(widget);
  if (self->font && pango_font_description_equal(font, self->font) && style.scale == self->scale &&
      style.boldness == self->boldness && style.dark == self->dark)
    return;
  pango_font_description_free(self->font);
  self->font = pango_font_description_copy(font);
  self->scale = (int)style.scale;
  self->boldness = style.boldness;
  self->dark = style.dark;
  lift_stack_set_style(self->stack, &style);
}

static void lift_charts_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  LiftChartsView *self = LIFT_CHARTS_VIEW(widget);
  if (self->message)
    gtk_widget_snapshot_child(widget, self->message, snapshot);
  int width = gtk_widget_get_width(widget);
  int height = gtk_widget_get_height(widget);
  if (!self->stack || width <= 0 || height <= 0)
    return;

  follow_style(self);
  /* A cairo node keeps a copy of each image that later changes. A texture would too, but GTK 4.8's
   * Cairo renderer takes longer to convert one than the charts take to draw. */
  cairo_t *cr =
      gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(0, 0, (float)width, (float)height));
  cairo_scale(cr, 1.0 / self->scale, 1.0 / self->scale);
  lift_stack_draw(self->stack, cr, width * self->scale, height * self->scale);
  cairo_destroy(cr);
}

static void lift_charts_view_measure(GtkWidget *widget G_GNUC_UNUSED, GtkOrientation orientation,
                                     int for_size G_GNUC_UNUSED, int *minimum, int *natural,
                                     int *minimum_baseline, int *natural_baseline) {
  bool horizontal = orientation == GTK_ORIENTATION_HORIZONTAL;
  *minimum = horizontal ? LEAST_WIDTH : LEAST_HEIGHT;
  *natural = horizontal ? NATURAL_WIDTH : NATURAL_HEIGHT;
  *minimum_baseline = *natural_baseline = -1;
}

static void lift_charts_view_dispose(GObject *object) {
  LiftChartsView *self = LIFT_CHARTS_VIEW(object);
  g_clear_pointer(&self->message, gtk_widget_unparent);
  g_clear_pointer(&self->stack, lift_stack_free);
  g_clear_pointer(&self->font, pango_font_description_free);
  G_OBJECT_CLASS(lift_charts_view_parent_class)->dispose(object);
}

static void lift_charts_view_class_init(LiftChartsViewClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = lift_charts_view_dispose;
  widget_class->snapshot = lift_charts_view_snapshot;
  widget_class->measure = lift_charts_view_measure;
  gtk_widget_class_set_css_name(widget_class, "chartsview");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void show_message(LiftChartsView *self, const char *text) {
  self->message = g_object_new(GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "justify",
                               GTK_JUSTIFY_CENTER, "max-width-chars", 36, "margin-start",
                               MESSAGE_MARGIN, "margin-end", MESSAGE_MARGIN, NULL);
  gtk_widget_set_parent(self->message, GTK_WIDGET(self));
  gtk_widget_set_layout_manager(GTK_WIDGET(self), gtk_bin_layout_new());
}

static void lift_charts_view_init(LiftChartsView *self) {
  g_autoptr(GError) error = NULL;
  LiftStyle style = lift_chart_style_get(GTK_WIDGET(self));
  self->stack = lift_stack_new(&style, &error);
  if (!self->stack)
    show_message(self, error->message);

  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Charts"),
                                 -1);
  g_signal_connect_object(adw_style_manager_get_default(), "notify::dark",
                          G_CALLBACK(gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
}

void lift_charts_view_set_charts(LiftChartsView *self, const LiftHistory *history,
                                 const LiftChart *charts, int count) {
  g_return_if_fail(LIFT_IS_CHARTS_VIEW(self));
  if (self->stack)
    lift_stack_set_charts(self->stack, history, charts, count);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

void lift_charts_view_refresh(LiftChartsView *self) {
  g_return_if_fail(LIFT_IS_CHARTS_VIEW(self));
  if (self->stack && lift_stack_is_behind(self->stack))
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void lift_charts_view_set_time_span(LiftChartsView *self, double seconds) {
  g_return_if_fail(LIFT_IS_CHARTS_VIEW(self));
  if (self->stack)
    lift_stack_set_time_span(self->stack, seconds);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}
