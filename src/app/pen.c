#include "app/pen.h"

#include "app/chart-style.h"
#include "base/number.h"

#include <adwaita.h>

double lift_pen_measure_em(GtkWidget *widget) {
  return lift_chart_style_get(widget).font_size;
}

void lift_pen_follow_style(GtkWidget *widget) {
  g_signal_connect_object(adw_style_manager_get_default(), "notify::dark",
                          G_CALLBACK(gtk_widget_queue_draw), widget, G_CONNECT_SWAPPED);
}

LiftPen lift_pen_begin(GtkWidget *widget, GtkSnapshot *snapshot) {
  return lift_pen_begin_between(widget, snapshot, 0, gtk_widget_get_width(widget));
}

LiftPen lift_pen_begin_between(GtkWidget *widget, GtkSnapshot *snapshot, double left,
                               double right) {
  int width = gtk_widget_get_width(widget);
  int height = gtk_widget_get_height(widget);
  left = CLAMP(floor(left), 0, width);
  right = CLAMP(ceil(right), left, width);
  cairo_t *cr = gtk_snapshot_append_cairo(
      snapshot, &GRAPHENE_RECT_INIT((float)left, 0, (float)(right - left), (float)height));
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
  LiftStyle style = lift_chart_style_get(widget);
  return (LiftPen){
      .cr = cr,
      .fonts = gtk_widget_get_pango_context(widget),
      .width = width,
      .height = height,
      .em = style.font_size,
      .dark = style.dark,
  };
}

void lift_pen_end(LiftPen *pen) {
  g_clear_pointer(&pen->cr, cairo_destroy);
}

void lift_pen_use_color(const LiftPen *pen, LiftColor color, double alpha) {
  cairo_set_source_rgba(pen->cr, color.red, color.green, color.blue, alpha);
}

void lift_pen_use_ink(const LiftPen *pen, double alpha) {
  double grey = pen->dark ? 1 : 0;
  cairo_set_source_rgba(pen->cr, grey, grey, grey, alpha);
}

void lift_pen_use_shade(const LiftPen *pen, double depth) {
  double grey = pen->dark ? 0.21 + 0.79 * depth : 1 - 0.85 * depth;
  cairo_set_source_rgb(pen->cr, grey, grey, grey);
}

void lift_pen_line(const LiftPen *pen, LiftPoint from, LiftPoint to, double width) {
  cairo_move_to(pen->cr, from.x, from.y);
  cairo_line_to(pen->cr, to.x, to.y);
  cairo_set_line_width(pen->cr, width);
  cairo_stroke(pen->cr);
}

void lift_pen_dot(const LiftPen *pen, LiftPoint centre, double radius) {
  cairo_arc(pen->cr, centre.x, centre.y, radius, 0, 2 * G_PI);
  cairo_fill(pen->cr);
}

void lift_pen_ring(const LiftPen *pen, LiftPoint centre, double radius, double width) {
  cairo_arc(pen->cr, centre.x, centre.y, radius, 0, 2 * G_PI);
  cairo_set_line_width(pen->cr, width);
  cairo_stroke(pen->cr);
}

void lift_pen_arrowhead(const LiftPen *pen, LiftPoint base, double angle, double length) {
  LiftPoint tip = lift_point_toward(base, angle, length);
  cairo_move_to(pen->cr, tip.x, tip.y);
  for (int side = -1; side <= 1; side += 2) {
    LiftPoint barb = lift_point_toward(base, angle + side * G_PI_2, 0.48 * length);
    cairo_line_to(pen->cr, barb.x, barb.y);
  }
  cairo_fill(pen->cr);
}

static PangoLayout *new_layout(const LiftPen *pen, const char *text, double size,
                               PangoWeight weight) {
  g_autoptr(PangoFontDescription) font = pango_font_description_new();
  pango_font_description_set_absolute_size(font, size * PANGO_SCALE);
  pango_font_description_set_weight(font, weight);
  PangoLayout *layout = pango_layout_new(pen->fonts);
  pango_layout_set_font_description(layout, font);
  pango_layout_set_text(layout, text, -1);
  return layout;
}

/* Puts the middle of the box, which is in Pango's units, at the place's height. */
static void show_layout(const LiftPen *pen, PangoLayout *layout, PangoRectangle box,
                        LiftPoint place, double align) {
  cairo_move_to(pen->cr, place.x - (box.x + align * box.width) / PANGO_SCALE,
                place.y - (box.y + 0.5 * box.height) / PANGO_SCALE);
  pango_cairo_show_layout(pen->cr, layout);
  cairo_new_path(pen->cr);
}

void lift_pen_label(const LiftPen *pen, LiftPoint place, double align, const char *text) {
  g_autoptr(PangoLayout) layout = new_layout(pen, text, 0.82 * pen->em, PANGO_WEIGHT_NORMAL);
  PangoRectangle line;
  pango_layout_get_extents(layout, NULL, &line);
  show_layout(pen, layout, line, place, align);
}

void lift_pen_badge(const LiftPen *pen, LiftPoint centre, double radius, int rotor) {
  LiftColor color = lift_palette_rotor(rotor);
  lift_pen_use_color(pen, color, 1);
  lift_pen_dot(pen, centre, radius);

  g_autoptr(PangoLayout) layout = new_layout(pen, lift_number_text(rotor + 1).text,
                                             (rotor < 9 ? 1.35 : 1.15) * radius, PANGO_WEIGHT_BOLD);
  PangoRectangle digits;
  pango_layout_get_extents(layout, &digits, NULL);
  lift_pen_use_color(pen, lift_palette_ink_on(color), 1);
  show_layout(pen, layout, digits, centre, 0.5);
}
