/* The values of all signals at one moment, in SI. */
#pragma once

#include "sim/state.h"

/* The parts at its end are dear, and are worked out only when they are asked for. A field belongs
 * in the part whose function fills it. */
typedef struct {
  double time;
  LiftVec3 position, velocity;
  double height;
  LiftQuat quaternion;
  LiftVec3 rate;
  double speed;
  double speeds[LIFT_MAX_ROTORS], commands[LIFT_MAX_ROTORS];
  LiftDraw draw;
  double charge;
  LiftVec3 wind;
  double density;
  double gear, time_of_day;
  LiftVec3 actors[LIFT_MAX_ACTORS];
  double phase;
  double stick[LIFT_STICK_AXES];
  LiftBladePitch pitch;
  double blade_angle, direction;
  struct {
    LiftVec3 target, setpoint, velocity, acceleration, rate;
    LiftWrench wrench;
    double test_signal;
    LiftBody sensed;
  } control;
  struct {
    double thrusts[LIFT_MAX_ROTORS], thrust;
    LiftVec3 moment, acceleration, accelerometer;
    double weight, net, ground;
  } forces;
  struct {
    LiftVec3 euler, demand, sensed;
    double gimbal_pitch, gimbal_roll, gimbal_at_stop;
  } angles;
  double sun_elevation;
  double of_law[LIFT_LAW_SIGNALS];
} LiftSample;

typedef enum {
  LIFT_SAMPLE_CONTROL = 1 << 0,
  LIFT_SAMPLE_FORCES = 1 << 1,
  LIFT_SAMPLE_ANGLES = 1 << 2,
  LIFT_SAMPLE_SUN = 1 << 3,
  LIFT_SAMPLE_LAW = 1 << 4,
} LiftSamplePart;

/* The one that holds the value at an offset, or 0. */
static inline unsigned lift_sample_find_part(size_t offset) {
  if (offset >= offsetof(LiftSample, of_law))
    return LIFT_SAMPLE_LAW;
  if (offset >= offsetof(LiftSample, angles))
    return offset >= offsetof(LiftSample, sun_elevation) ? LIFT_SAMPLE_SUN : LIFT_SAMPLE_ANGLES;
  if (offset >= offsetof(LiftSample, forces))
    return LIFT_SAMPLE_FORCES;
  return offset >= offsetof(LiftSample, control) ? LIFT_SAMPLE_CONTROL : 0;
}

/* The other parts are left unset. */
void lift_sample_take(LiftSample *sample, const LiftState *state, unsigned parts);
