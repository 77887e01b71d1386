#include "plot/diagram.h"

#include "plot/chart-plan.h"

/* From the top: the tags of the chain's wires, a lane for orders, the chain, a lane for the thrust,
 * the other tags, and the way back through the sensors. */
enum {
  MARGIN = 6,
  TAG_HEIGHT = 60,
  ORDER_LANE = 79,
  CHAIN_TOP = 90,
  BLOCK_HEIGHT = 50,
  CHAIN_BOTTOM = CHAIN_TOP + BLOCK_HEIGHT,
  PROBE_LANE = 152,
  THRUST_LANE = 158,
  LOWER_TOP = 170,
  BATTERY_HEIGHT = 22,
  BUS = 259,
  SENSORS_HEIGHT = 36,
  WIDEST_COLUMN = 150,
  GAP = 28,    /* between two blocks, at least */
  OFFSET = 20, /* of a side wire from the middle of its block */
  REACH = 5,   /* within which a point is on a wire */
};

static const double trace_length = 4; /* s */

static double get_column_width(const LiftFlow *flow) {
  return fmin((double)(LIFT_DIAGRAM_WIDTH - 2 * MARGIN) / flow->chain_count, WIDEST_COLUMN);
}

static double get_middle(const LiftFlow *flow, double column) {
  return round(LIFT_DIAGRAM_WIDTH / 2.0 +
               (column - (flow->chain_count - 1) / 2.0) * get_column_width(flow));
}

static cairo_rectangle_t centre(double x, double top, double width, double height) {
  return (cairo_rectangle_t){x - round(width / 2), top, 2 * round(width / 2), height};
}

static void place_blocks(LiftDiagram *diagram) {
  const LiftFlow *flow = &diagram->flow;
  double width = fmin(get_column_width(flow) - GAP, 0.72 * WIDEST_COLUMN);
  double under_drive = get_middle(flow, flow->chain_count - 2);
  for (int i = 0; i < flow->block_count; i++)
    diagram->boxes[i] =
        i < flow->chain_count ? centre(get_middle(flow, i), CHAIN_TOP, width, BLOCK_HEIGHT)
        : flow->blocks[i].block->jobs & LIFT_JOB_SUPPLY
            ? centre(under_drive, LOWER_TOP - 8, width, BATTERY_HEIGHT)
            : centre(under_drive, BUS - SENSORS_HEIGHT / 2.0, width, SENSORS_HEIGHT);
}

static void lay(LiftDiagramWire *wire, const LiftXyPoint *corners, int count) {
  memcpy(wire->corners, corners, count * sizeof *corners);
  wire->corner_count = count;
}

static void tag_above(LiftDiagramWire *wire, double x, double level, double width) {
  wire->tap = (LiftXyPoint){x - 4, level};
  wire->tag = centre(x, MARGIN, width, TAG_HEIGHT);
}

static void route(LiftDiagram *diagram, const LiftFlowWire *link, LiftDiagramWire *wire) {
  cairo_rectangle_t from = diagram->boxes[link->from];
  cairo_rectangle_t to = diagram->boxes[link->to];
  double out = from.x + from.width / 2;
  double in = to.x + to.width / 2;
  double level = CHAIN_TOP + BLOCK_HEIGHT / 2.0;
  double width = get_column_width(&diagram->flow) - 5;
  double before_end = get_middle(&diagram->flow, link->to - 0.5);
  switch (link->role) {
  case LIFT_WIRE_ON:
    lay(wire, (LiftXyPoint[]){{from.x + from.width, level}, {to.x, level}}, 2);
    if (link->spec.signals)
      tag_above(wire, before_end, level, width);
    break;
  case LIFT_WIRE_ORDER:
    lay(wire,
        (LiftXyPoint[]){
            {out, CHAIN_TOP}, {out, ORDER_LANE - 4}, {in, ORDER_LANE - 4}, {in, CHAIN_TOP}},
        4);
    tag_above(wire, before_end, ORDER_LANE - 4, width);
    break;
  case LIFT_WIRE_THRUST:
    out += OFFSET;
    lay(wire,
        (LiftXyPoint[]){
            {out, CHAIN_BOTTOM}, {out, THRUST_LANE}, {in, THRUST_LANE}, {in, CHAIN_BOTTOM}},
        4);
    wire->tap = (LiftXyPoint){in - OFFSET, THRUST_LANE};
    wire->tag = centre(in, LOWER_TOP, width, TAG_HEIGHT);
    break;
  case LIFT_WIRE_SUPPLY:
    lay(wire, (LiftXyPoint[]){{in, from.y}, {in, CHAIN_BOTTOM}}, 2);
    wire->tag = centre(in, from.y + from.height + 2, width,
                       LOWER_TOP + TAG_HEIGHT - from.y - from.height - 2);
    break;
  case LIFT_WIRE_MOTION:
    lay(wire, (LiftXyPoint[]){{out, CHAIN_BOTTOM}, {out, BUS}, {to.x + to.width, BUS}}, 3);
    wire->tag = centre(out, LOWER_TOP, width, TAG_HEIGHT);
    break;
  case LIFT_WIRE_PROBE: /* the follower has no tag below it */
    in = get_middle(&diagram->flow, 1);
    out -= OFFSET;
    lay(wire,
        (LiftXyPoint[]){{out, CHAIN_BOTTOM}, {out, PROBE_LANE}, {in, PROBE_LANE}, {in, LOWER_TOP}},
        4);
    wire->tag = centre(in, LOWER_TOP, width, TAG_HEIGHT);
    break;
  case LIFT_WIRE_FEEDBACK:
    lay(wire, (LiftXyPoint[]){{from.x, BUS}, {in, BUS}, {in, CHAIN_BOTTOM}}, 3);
    wire->tag = centre(in, LOWER_TOP, width, TAG_HEIGHT);
    break;
  }
}

typedef struct {
  LiftShowing showing;
  const double *row;
  double time;
} Moment;

static void trace(LiftWireTrace *own, const LiftTrace *source, double time, double factor) {
  double spacing = trace_length / LIFT_WIRE_SAMPLES;
  double first = floor(time / spacing) + 1 - LIFT_WIRE_SAMPLES;
  own->color = source->color;
  for (int i = 0; i < LIFT_WIRE_SAMPLES; i++) {
    LiftSpan span = lift_trace_read_span(source, NULL, (first + i) * spacing,
                                         fmin((first + i + 1) * spacing, time));
    own->spans[i] =
        (LiftSpan){factor * span.first, factor * span.last, factor * span.low, factor * span.high};
  }
}

/* Moments are too small for the few digits that there is room for. */
static void read_wire(LiftDiagramWire *wire, const LiftFlowWire *link, const Moment *moment) {
  const LiftSignals *signals = moment->showing.runs[0]->signals;
  bool is_measured =
      link->role == LIFT_WIRE_FEEDBACK && lift_signals_find(signals, "measured.rate.p") >= 0;
  g_snprintf(wire->signals, sizeof wire->signals, "%s%s", is_measured ? "measured." : "",
             link->spec.signals);
  LiftChartParams params = lift_chart_plan_make_chart(wire->signals, LIFT_CHART_TIME);
  g_autoptr(LiftChartPlan) plan = lift_chart_plan_new(&params, &moment->showing);
  for (guint i = 0; i < MIN(plan->lines->len, LIFT_WIRE_TRACES); i++) {
    const LiftLine *line = lift_chart_plan_get_line(plan, i);
    if (!line->label)
      continue;
    const LiftSignal *signal = &signals->list[lift_signals_find(signals, line->quantity)];
    double factor = signal->unit == LIFT_NEWTON_METRE ? 1000 : 1;
    g_snprintf(wire->unit, sizeof wire->unit, "%s%s", factor > 1 ? "m" : "",
               lift_unit_get_symbol(signal->unit));
    wire->least_span = plan->least_span;
    LiftWireTrace *own = &wire->traces[wire->trace_count++];
    own->value = factor * lift_signal_read(signal, moment->row, moment->showing.frame);
    trace(own, &line->trace, moment->time, factor);
  }
}

LiftDiagram *lift_diagram_new(LiftRun *run, const LiftState *state, LiftFrame frame) {
  LiftDiagram *diagram = g_new0(LiftDiagram, 1);
  g_autofree double *row = g_new(double, run->signals->count);
  lift_signals_sample(run->signals, state, row);
  Moment moment = {{&run, 1, frame, .to = INFINITY}, row, lift_state_get_time(state)};
  diagram->frame = frame;
  lift_flow_init(&diagram->flow, state);
  place_blocks(diagram);
  for (int i = 0; i < diagram->flow.wire_count; i++) {
    const LiftFlowWire *link = &diagram->flow.wires[i];
    route(diagram, link, &diagram->wires[i]);
    if (link->spec.signals)
      read_wire(&diagram->wires[i], link, &moment);
  }
  return diagram;
}

cairo_rectangle_t lift_diagram_get_box(const LiftDiagram *diagram, int item) {
  int blocks = diagram->flow.block_count;
  return item < blocks ? diagram->boxes[item] : diagram->wires[item - blocks].tag;
}

static bool is_within(LiftXyPoint point, LiftXyPoint a, LiftXyPoint b, double margin) {
  return point.x >= fmin(a.x, b.x) - margin && point.x <= fmax(a.x, b.x) + margin &&
         point.y >= fmin(a.y, b.y) - margin && point.y <= fmax(a.y, b.y) + margin;
}

int lift_diagram_find(const LiftDiagram *diagram, LiftXyPoint point) {
  for (int item = 0; item < lift_diagram_count_items(diagram); item++) {
    cairo_rectangle_t box = lift_diagram_get_box(diagram, item);
    if (box.width > 0 && is_within(point, (LiftXyPoint){box.x, box.y},
                                   (LiftXyPoint){box.x + box.width, box.y + box.height}, 0))
      return item;
  }
  for (int i = diagram->flow.wire_count - 1; i >= 0; i--) {
    const LiftDiagramWire *wire = &diagram->wires[i];
    for (int corner = 1; wire->tag.width > 0 && corner < wire->corner_count; corner++)
      if (is_within(point, wire->corners[corner - 1], wire->corners[corner], REACH))
        return diagram->flow.block_count + i;
  }
  return -1;
}
