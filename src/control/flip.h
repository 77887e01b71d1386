/* A flip: a pulse of thrust, then an attitude reference that runs all the way round. */
#pragma once

#include "control/cascade.h"

typedef enum {
  LIFT_FLIP_BACK,
  LIFT_FLIP_FORWARD,
  LIFT_FLIP_LEFT,
  LIFT_FLIP_RIGHT,
} LiftFlipDirection;
#define LIFT_FLIP_CHOICES LIFT_WORDS("back", "forward", "left", "right")

typedef enum {
  LIFT_FLIP_IDLE,
  LIFT_FLIP_PULSE,
  LIFT_FLIP_TURN,
} LiftFlipStage;

typedef struct {
  LiftFlipStage stage;
  double elapsed;  /* in this stage */
  double duration; /* of the turn */
  LiftQuat level;  /* the attitude at both ends */
  LiftVec3 axis;   /* body frame */
} LiftFlip;

void lift_flip_start(LiftFlip *flip, LiftFlipDirection direction, const LiftTuning *tuning,
                     double heading);

/* The demand for the next period. After the last one the flip is idle again. */
LiftAttitudeDemand lift_flip_step(LiftFlip *flip, const LiftTuning *tuning,
                                  const LiftSensed *sensed);
