/* What the control laws share, from position down to moment. All is pure. */
#pragma once

#include "control/follower.h"

/* The vehicle as the controller senses it. */
typedef struct {
  const LiftBody *body;
  LiftMat3 axes;
  double most_thrust;
  LiftVec3 gyroscopic; /* the moment that keeps up its rate, as the controller believes */
} LiftSensed;

static inline LiftSensed lift_cascade_sense(const LiftMass *mass, const LiftBody *body,
                                            double most_thrust) {
  return (LiftSensed){body, lift_quat_to_matrix(body->attitude), most_thrust,
                      lift_vec3_cross(body->rate, lift_mat3_apply(&mass->inertia, body->rate))};
}

/* What each loop last asked of the next. */
typedef struct {
  LiftVec3 velocity, acceleration;
  LiftMat3 axes;
  LiftVec3 rate;
  LiftWrench wrench;
  unsigned limited; /* the LiftJob of each that has met a limit */
} LiftDemands;

/* What the outer loops or a manoeuvre ask of the attitude loop. */
typedef struct {
  LiftMat3 axes;
  LiftVec3 rate, angular_acceleration; /* in the frame of those axes */
  double thrust;
  bool is_rate_alone; /* the axes only go along */
} LiftAttitudeDemand;

/* The most that the loops may ask for horizontally, with the setpoint's own motion. */
typedef struct {
  double speed, acceleration;
} LiftAllowance;

#define LIFT_ANY_ALLOWANCE ((LiftAllowance){HUGE_VAL, HUGE_VAL})

static inline LiftVec3 lift_cascade_limit_level(LiftVec3 vector, double most) {
  LiftVec3 level = lift_vec3_limit(lift_vec3_horizontal(vector), most);
  return lift_vec3(level.x, level.y, vector.z);
}

/* Sets the velocity that takes the body to the setpoint, no faster horizontally than allowed. */
void lift_cascade_close_in(const LiftTuning *tuning, const LiftBody *body,
                           const LiftSetpoint *setpoint, double allowed, LiftDemands *demands);

/* The thrust vector, per unit mass, that gives the demanded acceleration against gravity. It points
 * up and within the tilt limit. */
LiftVec3 lift_cascade_thrust_vector(const LiftTuning *tuning, const LiftSensed *sensed,
                                    LiftDemands *demands);

/* The thrust that gives the vertical part of a thrust vector at the present tilt. */
double lift_cascade_thrust(const LiftTuning *tuning, const LiftSensed *sensed, LiftVec3 vector);

/* The attitude that points the rotors along a thrust vector and the nose towards a heading. */
LiftMat3 lift_cascade_lean(const LiftSensed *sensed, LiftVec3 vector, double heading);

/* A demand in the body's frame. */
typedef struct {
  LiftVec3 error; /* the axis from it to the body, times the sine of the angle up to 90° */
  LiftVec3 rate, angular_acceleration;
} LiftAttitudeGap;

LiftAttitudeGap lift_cascade_compare(const LiftSensed *sensed, const LiftAttitudeDemand *demand);

/* Which gives a turning body an angular acceleration. */
static inline LiftVec3 lift_cascade_moment(const LiftMass *mass, const LiftSensed *sensed,
                                           LiftVec3 angular_acceleration) {
  return lift_vec3_add(lift_mat3_apply(&mass->inertia, angular_acceleration), sensed->gyroscopic);
}
