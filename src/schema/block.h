/* What a component says of itself for the signal-flow diagram. Texts are to be translated, but for
 * the equation. */
#pragma once

#include <stdbool.h>

/* The jobs between an order and the motion. One block may do several. */
typedef enum {
  LIFT_JOB_SOURCE = 1 << 0,
  LIFT_JOB_FOLLOW = 1 << 1,
  LIFT_JOB_POSITION = 1 << 2,
  LIFT_JOB_VELOCITY = 1 << 3,
  LIFT_JOB_ATTITUDE = 1 << 4,
  LIFT_JOB_RATE = 1 << 5,
  LIFT_JOB_MIX = 1 << 6,
  LIFT_JOB_DRIVE = 1 << 7,
  LIFT_JOB_SUPPLY = 1 << 8,
  LIFT_JOB_MOVE = 1 << 9,
  LIFT_JOB_SENSE = 1 << 10,
} LiftJob;

enum {
  LIFT_JOB_COUNT = 11
};

typedef struct {
  const char *label;
  const char *signals; /* as for --signals */
} LiftWireSpec;

typedef struct {
  unsigned jobs;
  const char *title, *help;
  const char *equation;      /* lines of Pango markup */
  const char *const *params; /* by their paths; may be NULL */
  LiftWireSpec output;
  LiftWireSpec sensed; /* what it is told of the motion; may be empty */
} LiftBlock;
