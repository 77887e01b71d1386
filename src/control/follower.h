/* Turns a target into a setpoint that a vehicle can fly: limited in speed and acceleration, and
 * smooth. */
#pragma once

#include "control/tuning.h"

typedef struct {
  LiftVec3 position;
  double heading; /* the yaw angle */
  LiftVec3 velocity;
  double turn_rate;
} LiftTarget;

/* How hard a setpoint may move. The first two are horizontal. */
typedef struct {
  double speed, acceleration;
  double climb, descent, vertical_acceleration;
} LiftLimits;

/* The follower plans to brake with this part of its acceleration; the rest is to stay on that plan.
 */
#define LIFT_BRAKING_SHARE 0.7

typedef struct {
  LiftVec3 position, velocity;
  LiftVec3 acceleration;
  LiftVec3 feed_forward; /* the acceleration to ask for now, which comes about after a lag */
  double heading, turn_rate, turn_acceleration;
} LiftSetpoint;

/* One that neither speeds up nor turns. With fields left out, GCC would first clear it slowly. */
static inline LiftSetpoint lift_setpoint_steady(LiftVec3 position, LiftVec3 velocity,
                                                double heading) {
  return (LiftSetpoint){position, velocity, {0, 0, 0}, {0, 0, 0}, heading, 0, 0};
}

static inline LiftVec3 lift_setpoint_get_forward(const LiftSetpoint *setpoint) {
  return lift_vec3(cos(setpoint->heading), sin(setpoint->heading), 0);
}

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
  double squared = gain * gain * lift_vec3_dot(gap, gap); /* of the proportional speed */
  if (gain * gain * squared <= braking * braking && squared <= max_speed * max_speed)
    return lift_vec3_scale(gap, gain);
  double distance = lift_vec3_length(gap);
  double speed = lift_approach_speed(distance, gain, braking);
  return distance > 0 ? lift_vec3_scale(gap, MIN(speed, max_speed) / distance) : gap;
}

/* Takes the controller's own limits for those that are NaN, and holds all to what the vehicle can
 * do. */
LiftLimits lift_follower_fill_in(LiftLimits limits, const LiftTuning *tuning);

/* What the follower is to do, and what it must heed. */
typedef struct {
  LiftTarget target;
  LiftLimits limits;     /* filled in */
  double ground_height;  /* of the centre of mass, if the vehicle stood on the surface below */
  double vehicle_height; /* of the same, as it is */
  bool loose;            /* only the target's velocity and turn rate count */
} LiftPursuit;

/* The horizontal velocity that the setpoint is heading for. */
LiftVec3 lift_follower_find_course(const LiftSetpoint *setpoint, const LiftTarget *target,
                                   const LiftLimits *limits, const LiftTuning *tuning);

/* Moves the setpoint on by one period. */
void lift_follower_step(LiftSetpoint *setpoint, const LiftPursuit *pursuit,
                        const LiftTuning *tuning);
