/* The signal flow of a flight at one moment, from the blocks that its law and its kind declare. */
#pragma once

#include "schema/block.h"
#include "sim/state.h"

enum {
  LIFT_MOST_BLOCKS = 11,
  LIFT_MOST_WIRES = 18
};

typedef struct {
  const LiftBlock *block;
  bool is_bypassed, is_limited;
  const char *remark; /* to be translated; may be NULL */
} LiftFlowBlock;

typedef enum {
  LIFT_WIRE_ON,       /* to the next in the chain */
  LIFT_WIRE_ORDER,    /* from the source, past blocks that are bypassed */
  LIFT_WIRE_THRUST,   /* past the attitude loops */
  LIFT_WIRE_SUPPLY,   /* from the battery */
  LIFT_WIRE_MOTION,   /* to the sensors */
  LIFT_WIRE_FEEDBACK, /* from them */
  LIFT_WIRE_PROBE,    /* from a law's last block, with the law's own signals */
} LiftWireRole;

typedef struct {
  LiftWireRole role;
  int from, to;
  LiftWireSpec spec; /* empty where an order carries those signals instead */
  bool is_idle;
} LiftFlowWire;

/* The chain from the source to the airframe comes first, then battery and sensors if it has them.
 */
typedef struct {
  int chain_count, block_count, wire_count;
  LiftFlowBlock blocks[LIFT_MOST_BLOCKS];
  LiftFlowWire wires[LIFT_MOST_WIRES];
} LiftFlow;

void lift_flow_init(LiftFlow *flow, const LiftState *state);

/* The first that does any of the jobs, or -1. */
int lift_flow_find_block(const LiftFlow *flow, unsigned jobs);

/* The motion and the thrust are there even while no loop looks at them. */
static inline bool lift_flow_is_live(const LiftFlow *flow, const LiftFlowWire *wire) {
  return !wire->is_idle || wire->role == LIFT_WIRE_MOTION ||
         (wire->role == LIFT_WIRE_THRUST && !flow->blocks[wire->to].is_bypassed);
}
