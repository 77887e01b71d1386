#include "app/charts-view.h"

#include "app/chart-style.h"
#include "app/pen.h"
#include "plot/stack.h"

#include <adwaita.h>
#include <glib/gi18n-lib.h>

enum {
  LEAST_WIDTH = 240,
  LEAST_HEIGHT = 150,
  NATURAL_WIDTH = 420,
  NATURAL_HEIGHT = 660,
  MESSAGE_MARGIN = 18,
};

struct _LiftChartsView {
  GtkWidget parent_instance;

  LiftStack *stack;   /* NULL if there can be no charts */
  GtkWidget *message; /* which then says why */
  int chart_count;
  LiftChartMarks marks;

  /* The time axis as last drawn, in logical pixels. */
  double left, start_time, column_time;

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

/* Geometry. */

static bool is_drawn(LiftChartsView *self) {
  return self->stack && lift_stack_is_drawn(self->stack);
}

static cairo_rectangle_int_t get_area(LiftChartsView *self, int chart) {
  return lift_strip_get_area(lift_stack_get_strip(self->stack, chart));
}

double lift_charts_view_get_time_at(LiftChartsView *self, double x) {
  return self->column_time > 0 ? self->start_time + (x - self->left) * self->column_time
                               : (double)NAN;
}

double lift_charts_view_locate(LiftChartsView *self, double time) {
  return self->left + (time - self->start_time) / self->column_time;
}

int lift_charts_view_get_chart_at(LiftChartsView *self, double y) {
  int chart = 0;
  while (chart + 1 < self->chart_count &&
         y * self->scale > get_area(self, chart).y + get_area(self, chart).height)
    chart++;
  return chart;
}

bool lift_charts_view_get_range(LiftChartsView *self, int chart, LiftExtent *range) {
  if (!is_drawn(self))
    return false;
  const LiftRange *own = lift_strip_get_range(lift_stack_get_strip(self->stack, chart));
  *range = (LiftExtent){lift_range_get_low(own), lift_range_get_high(own)};
  return own->step_count > 0;
}

/* Kept here, since events may come between a change and the next drawing. */
static void note_axis(LiftChartsView *self) {
  const LiftViewport *viewport = lift_stack_get_viewport(self->stack);
  self->left = (double)get_area(self, 0).x / self->scale;
  self->start_time = (double)viewport->first * viewport->column_time;
  self->column_time = viewport->column_time * self->scale;
}

/* Marks. */

static void cover_plots(LiftChartsView *self, const LiftPen *pen, double from, double to) {
  for (int i = 0; i < self->chart_count; i++) {
    cairo_rectangle_int_t area = get_area(self, i);
    double left = fmax(round(from * self->scale), area.x - 1);
    double right = fmin(round(to * self->scale), area.x + area.width + 1);
    if (left < right)
      cairo_rectangle(pen->cr, left / self->scale, (double)area.y / self->scale,
                      (right - left) / self->scale, (double)area.height / self->scale);
  }
  cairo_fill(pen->cr);
}

/* Over the time axis. */
static void draw_tag(LiftChartsView *self, const LiftPen *pen, double x, const char *text) {
  cairo_rectangle_int_t last = get_area(self, self->chart_count - 1);
  if (x < self->left - 1 || x * self->scale > last.x + last.width + 1)
    return;
  double width = (0.52 * (double)g_utf8_strlen(text, -1) + 0.7) * pen->em;
  double top = (double)(last.y + last.height) / self->scale + 2;
  x = fmin(x, pen->width - width / 2);
  lift_look_outline(
      pen->cr,
      (cairo_rectangle_int_t){(int)(x - width / 2), (int)top, (int)width, (int)(1.2 * pen->em)}, 4);
  lift_pen_use_shade(pen, 0.9);
  cairo_fill(pen->cr);
  lift_pen_use_shade(pen, 0);
  lift_pen_label(pen, (LiftPoint){x, top + 0.6 * pen->em}, 0.5, text);
}

static void draw_mark(LiftChartsView *self, const LiftPen *pen, double time, double width,
                      const char *tag) {
  if (isnan(time))
    return;
  double x = lift_charts_view_locate(self, time);
  cover_plots(self, pen, x - width / 2, x + width / 2);
  if (tag)
    draw_tag(self, pen, x, tag);
}

static void draw_marks(LiftChartsView *self, GtkSnapshot *snapshot) {
  const LiftChartMarks *marks = &self->marks;
  bool has_tags = !isnan(marks->pointer) || !isnan(marks->cursors[0]);
  if (!has_tags && isnan(marks->playhead))
    return;
  double playhead = lift_charts_view_locate(self, marks->playhead);
  LiftPen pen =
      has_tags ? lift_pen_begin(GTK_WIDGET(self), snapshot)
               : lift_pen_begin_between(GTK_WIDGET(self), snapshot, playhead - 2, playhead + 2);
  lift_pen_use_color(&pen, LIFT_ACCENT_COLOR, 0.13);
  if (!isnan(marks->cursors[0]))
    cover_plots(self, &pen,
                lift_charts_view_locate(self, fmin(marks->cursors[0], marks->cursors[1])),
                lift_charts_view_locate(self, fmax(marks->cursors[0], marks->cursors[1])));
  for (int i = 0; i < 2; i++) {
    lift_pen_use_color(&pen, LIFT_ACCENT_COLOR, 0.9);
    draw_mark(self, &pen, marks->cursors[i], 1,
              marks->cursors[i] <= marks->cursors[1 - i] ? "A" : "B");
  }
  lift_pen_use_ink(&pen, 0.75);
  draw_mark(self, &pen, marks->playhead, 2, NULL);
  int decimals = (int)CLAMP(ceil(-log10(self->column_time)), 0, 6);
  g_autofree char *time = g_strconcat(lift_number_fixed(marks->pointer, decimals).text, " s", NULL);
  lift_pen_use_ink(&pen, 0.4);
  draw_mark(self, &pen, marks->pointer, 1, time);
  lift_pen_end(&pen);
}

/* The widget. */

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
  if (!is_drawn(self))
    return;
  note_axis(self);
  draw_marks(self, snapshot);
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
  self->marks = (LiftChartMarks){NAN, NAN, {NAN, NAN}};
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
  self->chart_count = self->stack ? count : 0;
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

void lift_charts_view_set_end(LiftChartsView *self, double time) {
  if (self->stack)
    lift_stack_set_end(self->stack, time);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static bool are_same(double a, double b) {
  return a == b || (isnan(a) && isnan(b));
}

void lift_charts_view_set_marks(LiftChartsView *self, LiftChartMarks marks) {
  const LiftChartMarks *old = &self->marks;
  if (are_same(marks.playhead, old->playhead) && are_same(marks.pointer, old->pointer) &&
      are_same(marks.cursors[0], old->cursors[0]) && are_same(marks.cursors[1], old->cursors[1]))
    return;
  self->marks = marks;
  if (self->stack)
    lift_stack_set_readout_time(self->stack, isnan(marks.pointer) ? marks.playhead : marks.pointer);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}
