#include "app/stick-mix.h"

/* Seconds between the centre and an end. */
static const double time_out = 0.4;
static const double time_back = 0.15;

bool lift_stick_mix_set(LiftStickMix *mix, LiftStickSource source, const double *axes) {
  bool moved = false;
  for (int axis = 0; axis < LIFT_STICK_AXES; axis++) {
    mix->sources[source][axis] = axes[axis];
    double sum = 0;
    for (int i = 0; i < LIFT_SOURCE_COUNT; i++)
      sum += mix->sources[i][axis];
    sum = CLAMP(sum, -1, 1);
    moved |= sum != mix->axes[axis];
    mix->axes[axis] = sum;
  }
  return moved;
}

bool lift_stick_mix_is_centred(const LiftStickMix *mix) {
  for (int axis = 0; axis < LIFT_STICK_AXES; axis++)
    if (mix->axes[axis] != 0)
      return false;
  return true;
}

double lift_stick_ramp(double value, double wanted, double seconds) {
  double gap = wanted - value;
  double step = seconds / (gap * value < 0 ? time_back : time_out);
  return fabs(gap) <= step ? wanted : value + copysign(step, gap);
}
