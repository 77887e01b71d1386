/* The signal-flow diagram of a run at one moment: its blocks and wires, laid out, with the values
 * and the last seconds of each wire. Lengths are in its own units, which are pixels at its usual
 * size.
 */
#pragma once

#include "live/run.h"
#include "plot/look.h"
#include "plot/sheet.h"
#include "plot/xy-chart.h"
#include "sim/flow.h"

enum {
  LIFT_DIAGRAM_WIDTH = 940,
  LIFT_DIAGRAM_HEIGHT = 284,
  LIFT_WIRE_CORNERS = 4,
  LIFT_WIRE_TRACES = 8,
  LIFT_WIRE_SAMPLES = 48,
};

typedef struct {
  double value; /* at the moment */
  LiftColor color;
  LiftSpan spans[LIFT_WIRE_SAMPLES];
} LiftWireTrace;

typedef struct {
  LiftXyPoint corners[LIFT_WIRE_CORNERS];
  int corner_count;
  cairo_rectangle_t tag; /* empty if it has none */
  LiftXyPoint tap;       /* on the wire, from where a thread leads to the tag */
  char signals[192], unit[16];
  LiftWireTrace traces[LIFT_WIRE_TRACES];
  int trace_count;
  double least_span;
} LiftDiagramWire;

/* Its items are the blocks and then the wires, as in its flow. */
typedef struct {
  LiftFlow flow;
  LiftFrame frame;
  cairo_rectangle_t boxes[LIFT_MOST_BLOCKS];
  LiftDiagramWire wires[LIFT_MOST_WIRES];
} LiftDiagram;

/* The state is one of the run's. For g_free(). */
LiftDiagram *lift_diagram_new(LiftRun *run, const LiftState *state, LiftFrame frame);

static inline int lift_diagram_count_items(const LiftDiagram *diagram) {
  return diagram->flow.block_count + diagram->flow.wire_count;
}

/* A block's, or a wire's tag. */
cairo_rectangle_t lift_diagram_get_box(const LiftDiagram *diagram, int item);

/* The item at a point, or -1. */
int lift_diagram_find(const LiftDiagram *diagram, LiftXyPoint point);

/* In diagram-drawing.c. */

/* For which its lengths are made. */
#define LIFT_DIAGRAM_FONT_SIZE 12.5

/* At the look's scale. The item that stands out may be -1. */
void lift_diagram_draw(const LiftDiagram *diagram, const LiftLook *look, cairo_t *cr, int marked);

/* It borrows the diagram. */
LiftSheet lift_diagram_get_sheet(const LiftDiagram *diagram);
