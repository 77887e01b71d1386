#include "plot/diagram.h"

#include "base/number.h"

enum {
  CORNER = 6,
  PADDING = 4,
  LINE_HEIGHT = 14,
  ARROW = 7,
};

static const LiftColor accent = {0.21, 0.52, 0.89}, warning = {0.96, 0.55, 0.05};
static const double idle_alpha = 0.3;

typedef struct {
  const LiftDiagram *diagram;
  const LiftLook *look;
  cairo_t *cr;
  double alpha; /* of the item in hand */
} Drawing;

static void use_ink(const Drawing *drawing, double alpha) {
  lift_look_use_ink(drawing->look, drawing->cr, drawing->alpha * alpha);
}

static void use_color(const Drawing *drawing, LiftColor color, double alpha) {
  cairo_set_source_rgba(drawing->cr, color.red, color.green, color.blue, drawing->alpha * alpha);
}

static void outline(const Drawing *drawing, cairo_rectangle_t box) {
  lift_look_outline(
      drawing->cr, (cairo_rectangle_int_t){(int)box.x, (int)box.y, (int)box.width, (int)box.height},
      CORNER);
}

/* Text. */

static PangoLayout *set_text(const Drawing *drawing, LiftTextRole role, const char *text,
                             double width, int most_lines) {
  PangoLayout *layout = lift_look_new_layout(drawing->look, role, text);
  pango_layout_set_width(layout, (int)(width * drawing->look->scale * PANGO_SCALE));
  pango_layout_set_height(layout, -most_lines);
  pango_layout_set_alignment(layout, PANGO_ALIGN_CENTER);
  return layout;
}

static double get_height(const Drawing *drawing, PangoLayout *layout) {
  int height = 0;
  pango_layout_get_pixel_size(layout, NULL, &height);
  return height / drawing->look->scale;
}

/* Fonts are made for their size on the device. */
static void show_text(const Drawing *drawing, PangoLayout *layout, double left, double top) {
  double scale = drawing->look->scale;
  cairo_save(drawing->cr);
  cairo_scale(drawing->cr, 1 / scale, 1 / scale);
  cairo_move_to(drawing->cr, round(left * scale), round(top * scale));
  pango_cairo_show_layout(drawing->cr, layout);
  cairo_restore(drawing->cr);
  cairo_new_path(drawing->cr);
}

static void show_line(const Drawing *drawing, const char *text, double left, double top,
                      double width) {
  g_autoptr(PangoLayout) layout = set_text(drawing, LIFT_TEXT_TICK, text, width, 1);
  show_text(drawing, layout, left, top);
}

/* Blocks. */

static void draw_block(Drawing *drawing, int index, bool is_marked) {
  const LiftFlowBlock *item = &drawing->diagram->flow.blocks[index];
  cairo_rectangle_t box = drawing->diagram->boxes[index];
  LiftColor color = item->is_limited ? warning : accent;
  drawing->alpha = item->is_bypassed && !is_marked ? idle_alpha : 1;
  outline(drawing, box);
  use_color(drawing, color, item->is_limited ? 0.5 : is_marked ? 0.26 : 0.12);
  cairo_fill_preserve(drawing->cr);
  use_color(drawing, color, 1);
  cairo_set_line_width(drawing->cr, is_marked || item->is_limited ? 2.5 : 1.5);
  cairo_stroke(drawing->cr);

  bool has_remark = item->remark && box.height > 2 * LINE_HEIGHT;
  g_autoptr(PangoLayout) title = set_text(drawing, LIFT_TEXT_TITLE, _(item->block->title),
                                          box.width - PADDING, has_remark ? 2 : 3);
  double height = get_height(drawing, title);
  double top = box.y + (box.height - height - (has_remark ? LINE_HEIGHT - 1 : 0)) / 2;
  use_ink(drawing, drawing->look->text_alpha);
  show_text(drawing, title, box.x + PADDING / 2.0, top);
  use_ink(drawing, drawing->look->dim_alpha);
  if (has_remark)
    show_line(drawing, _(item->remark), box.x, top + height, box.width);
}

/* Wires. */

static void draw_arrow(const Drawing *drawing, LiftXyPoint from, LiftXyPoint to) {
  cairo_save(drawing->cr);
  cairo_translate(drawing->cr, to.x, to.y);
  cairo_rotate(drawing->cr, atan2(to.y - from.y, to.x - from.x));
  cairo_move_to(drawing->cr, -0.5, 0);
  cairo_line_to(drawing->cr, -ARROW - 1, 0.55 * ARROW);
  cairo_line_to(drawing->cr, -ARROW - 1, -0.55 * ARROW);
  cairo_restore(drawing->cr);
  cairo_fill(drawing->cr);
}

/* Opaque, since wires share their way; and never behind a tag. */
static void draw_wire(const Drawing *drawing, int index, bool is_marked) {
  const LiftDiagramWire *wire = &drawing->diagram->wires[index];
  const LiftXyPoint *end = &wire->corners[wire->corner_count - 1];
  bool is_dark = drawing->look->ink.red > 0.5;
  double shade =
      drawing->diagram->flow.wires[index].is_idle ? (is_dark ? 0.3 : 0.82) : (is_dark ? 0.8 : 0.25);
  cairo_t *cr = drawing->cr;
  cairo_save(cr);
  cairo_rectangle(cr, 0, 0, LIFT_DIAGRAM_WIDTH, LIFT_DIAGRAM_HEIGHT);
  cairo_rectangle(cr, wire->tag.x, wire->tag.y, wire->tag.width, wire->tag.height);
  cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
  cairo_clip(cr);
  use_color(drawing, is_marked ? accent : (LiftColor){shade, shade, shade}, 1);
  for (const LiftXyPoint *corner = wire->corners; corner < end; corner++)
    cairo_line_to(cr, corner->x, corner->y);
  double share = 1 - ARROW / hypot(end->x - end[-1].x, end->y - end[-1].y);
  cairo_line_to(cr, end[-1].x + share * (end->x - end[-1].x),
                end[-1].y + share * (end->y - end[-1].y));
  cairo_set_line_width(
      cr, lift_look_pixels(drawing->look,
                           drawing->diagram->flow.wires[index].role == LIFT_WIRE_PROBE ? 1 : 2) /
              drawing->look->scale);
  cairo_set_antialias(cr, CAIRO_ANTIALIAS_NONE);
  cairo_stroke(cr);
  cairo_set_antialias(cr, CAIRO_ANTIALIAS_DEFAULT);
  draw_arrow(drawing, end[-1], *end);
  if (wire->tap.y > 0) {
    cairo_arc(cr, wire->tap.x, wire->tap.y, 2.75, 0, 2 * G_PI);
    cairo_fill(cr);
    cairo_move_to(cr, wire->tap.x, wire->tap.y);
    cairo_line_to(cr, wire->tap.x, wire->tag.y + wire->tag.height / 2);
    cairo_set_line_width(cr, 0.6);
    cairo_stroke(cr);
  }
  cairo_restore(cr);
}

/* Tags. */

static LiftDigits format_value(double value) {
  double size = fabs(value);
  return size >= 1e5 ? lift_number_format(value, 1)
                     : lift_number_fixed(value, size >= 99.95   ? 0
                                                : size >= 9.995 ? 1
                                                                : 2);
}

/* Of many alike, the least and the greatest. */
static void draw_values(const Drawing *drawing, const LiftDiagramWire *wire, double top,
                        const char *unit) {
  LiftExtent extent = {INFINITY, -INFINITY};
  for (int i = 0; i < wire->trace_count; i++)
    extent = (LiftExtent){fmin(extent.low, wire->traces[i].value),
                          fmax(extent.high, wire->traces[i].value)};
  double width = (wire->tag.width - 2) / wire->trace_count;
  if (width < (fmax(-extent.low, extent.high) < 9999.5 ? 27 : 34)) {
    g_autofree char *text =
        g_strconcat(format_value(extent.low).text, " … ", format_value(extent.high).text, NULL);
    use_ink(drawing, drawing->look->text_alpha);
    show_line(drawing, text, wire->tag.x, top, wire->tag.width);
    return;
  }
  for (int i = 0; i < wire->trace_count; i++) {
    g_autofree char *text =
        g_strconcat(format_value(wire->traces[i].value).text, *unit ? " " : "", unit, NULL);
    use_color(drawing, wire->traces[i].color, 1);
    show_line(drawing, text, wire->tag.x + 1 + (i - 1) * width, top, 3 * width);
  }
}

static void draw_traces(const Drawing *drawing, const LiftDiagramWire *wire, double top) {
  LiftExtent extent = {INFINITY, -INFINITY};
  for (const LiftWireTrace *trace = wire->traces; trace < wire->traces + wire->trace_count; trace++)
    for (int i = 0; i < LIFT_WIRE_SAMPLES; i++)
      extent = (LiftExtent){fmin(extent.low, trace->spans[i].low),
                            fmax(extent.high, trace->spans[i].high)};
  double height = wire->tag.y + wire->tag.height - PADDING - top;
  double gain = height / fmax(extent.high - extent.low, wire->least_span);
  double zero = top + height / 2 + gain * (extent.low + extent.high) / 2;
  double spacing = (wire->tag.width - 2 * CORNER) / LIFT_WIRE_SAMPLES;
  cairo_set_line_width(drawing->cr, 1.25);
  cairo_set_line_join(drawing->cr, CAIRO_LINE_JOIN_BEVEL);
  for (const LiftWireTrace *trace = wire->traces; trace < wire->traces + wire->trace_count;
       trace++) {
    for (int i = 0; i < LIFT_WIRE_SAMPLES; i++) {
      LiftSpan span = trace->spans[i];
      double x = wire->tag.x + CORNER + (i + 1) * spacing;
      if (isnan(span.last))
        continue;
      if (gain * (span.high - span.low - fabs(span.last - span.first)) > 1) {
        cairo_line_to(drawing->cr, x - spacing / 2, zero - gain * span.low);
        cairo_line_to(drawing->cr, x - spacing / 2, zero - gain * span.high);
      }
      cairo_line_to(drawing->cr, x, zero - gain * span.last);
    }
    use_color(drawing, trace->color, 1);
    cairo_stroke(drawing->cr);
  }
}

/* The battery's has its block for a label. */
static void draw_tag(Drawing *drawing, int index, bool is_marked) {
  const LiftFlowWire *link = &drawing->diagram->flow.wires[index];
  const LiftDiagramWire *wire = &drawing->diagram->wires[index];
  bool has_label = link->role != LIFT_WIRE_SUPPLY;
  drawing->alpha = lift_flow_is_live(&drawing->diagram->flow, link) || is_marked ? 1 : idle_alpha;
  outline(drawing, wire->tag);
  if (is_marked)
    use_color(drawing, accent, 0.16);
  else
    use_ink(drawing, 1.6 * drawing->look->panel_alpha);
  cairo_fill(drawing->cr);

  double top = wire->tag.y + 2;
  g_autofree char *label = g_strconcat(_(link->spec.label), ", ", wire->unit, NULL);
  use_ink(drawing, drawing->look->dim_alpha);
  if (has_label)
    show_line(drawing, label, wire->tag.x, top, wire->tag.width);
  top += has_label ? LINE_HEIGHT - 1 : 0;
  draw_values(drawing, wire, top, has_label ? "" : wire->unit);
  draw_traces(drawing, wire, top + LINE_HEIGHT + 2);
}

/* Wires that are idle go under those in use, and the marked one on top. */
void lift_diagram_draw(const LiftDiagram *diagram, const LiftLook *look, cairo_t *cr, int marked) {
  const LiftFlow *flow = &diagram->flow;
  Drawing drawing = {diagram, look, cr, 1};
  int marked_wire = marked - flow->block_count;
  cairo_save(cr);
  cairo_scale(cr, look->scale, look->scale);
  for (int layer = 0; layer < 3; layer++)
    for (int i = 0; i < flow->wire_count; i++)
      if (layer == (i == marked_wire ? 2 : !flow->wires[i].is_idle))
        draw_wire(&drawing, i, i == marked_wire);
  use_ink(&drawing, look->dim_alpha);
  show_line(&drawing, lift_frame_get_name(diagram->frame), 0, LIFT_DIAGRAM_HEIGHT - 2 * LINE_HEIGHT,
            50);
  for (int i = 0; i < flow->block_count; i++)
    draw_block(&drawing, i, i == marked);
  for (int i = 0; i < flow->wire_count; i++)
    if (diagram->wires[i].trace_count > 0)
      draw_tag(&drawing, i, i == marked_wire);
  cairo_restore(cr);
}

static void draw_on_paper(const void *diagram, cairo_t *cr, double zoom) {
  g_autoptr(LiftLook) look =
      lift_look_new(&(LiftStyle){"sans-serif", LIFT_DIAGRAM_FONT_SIZE, .scale = zoom});
  lift_diagram_draw(diagram, look, cr, -1);
}

LiftSheet lift_diagram_get_sheet(const LiftDiagram *diagram) {
  return (LiftSheet){LIFT_DIAGRAM_WIDTH, LIFT_DIAGRAM_HEIGHT, 2,
                     _("Signal flow"),   draw_on_paper,       diagram};
}
