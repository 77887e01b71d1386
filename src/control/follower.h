/* Turns a target into a setpoint that a vehicle can fly: limited in speed and acceleration, and
 * smooth. */
#pragma once

#include "control/tuning.h"

typedef struct {
  LiftVec3 position;
  double heading; /* the yaw angle */
} LiftTarget;

typedef struct {
  LiftVec3 position, velocity;
  LiftVec3 acceleration;
  LiftVec3 feed_forward; /* the acceleration to ask for now, which comes about after a lag */
  double heading, turn_rate, turn_acceleration;
} LiftSetpoint;

/* The speed at which to close a distance: proportional when near, and far away the speed from
 * which a braking acceleration just stops it. */
static inline double lift_approach_speed(double distance, double gain, double braking) {
  double proportional = gain * distance;
  if (gain * proportional <= braking)
    return proportional;
  return sqrt(braking * (2 * distance - braking / (gain * gain)));
}

/* The velocity at which to close a horizontal or a vertical gap. */
static inline LiftVec3 lift_approach_velocity(LiftVec3 gap, double gain, double braking,
                                              double max_speed) {
  double distance = lift_vec3_length(gap);
  double speed = lift_approach_speed(distance, gain, braking);
  return distance > 0 ? lift_vec3_scale(gap, MIN(speed, max_speed) / distance) : gap;
}

/* Moves the setpoint on by one period. `clearance` is its height above where the vehicle stands on
 * the ground, near which it descends ever more slowly. */
void lift_follower_step(LiftSetpoint *setpoint, const LiftTarget *target, const LiftTuning *tuning,
                        double clearance);
