/* Landing gear that folds. It is only for the looks: the feet that touch the ground stay put. */
#pragma once

#include <math.h>
#include <stdbool.h>

#define LIFT_GEAR_CHOICES LIFT_WORDS("down", "up")

/* All zeros is gear that is down. Times are in seconds. */
typedef struct {
  bool up;       /* where it is heading */
  double start;  /* where it was when it set out, */
  double since;  /* when that was, */
  double travel; /* and how long all the way takes */
} LiftGear;

/* From 0 when it is down to 1 when it is up. */
static inline double lift_gear_get_position(const LiftGear *gear, double time) {
  double way = gear->travel > 0 ? (time - gear->since) / gear->travel : 1;
  return gear->up ? fmin(gear->start + way, 1) : fmax(gear->start - way, 0);
}

static inline void lift_gear_send(LiftGear *gear, bool up, double time, double travel) {
  if (up != gear->up)
    *gear = (LiftGear){up, lift_gear_get_position(gear, time), time, travel};
}
