/* The control laws, from position down to moment. All are pure. */
#pragma once

#include "control/follower.h"

/* The vehicle as the controller senses it. */
typedef struct {
  const LiftBody *body;
  LiftMat3 axes;
  double most_thrust;
} LiftSensed;

/* What the outer loops or a manoeuvre ask of the attitude loop. */
typedef struct {
  LiftMat3 axes;
  LiftVec3 rate, angular_acceleration; /* in the frame of those axes */
  double thrust;
} LiftAttitudeDemand;

/* The most that the loops may ask for horizontally, with the setpoint's own motion. */
typedef struct {
  double speed, acceleration;
} LiftAllowance;

#define LIFT_ANY_ALLOWANCE ((LiftAllowance){HUGE_VAL, HUGE_VAL})

/* The thrust vector, per unit mass, that takes the vehicle to the setpoint against gravity and a
 * known load. It points up and within the tilt limit. */
LiftVec3 lift_cascade_thrust_vector(const LiftTuning *tuning, const LiftSensed *sensed,
                                    const LiftSetpoint *setpoint, LiftVec3 load,
                                    LiftAllowance allowance);

/* The thrust that gives the vertical part of a thrust vector at the present tilt. */
double lift_cascade_thrust(const LiftTuning *tuning, const LiftSensed *sensed, LiftVec3 vector);

/* The attitude that points the rotors along a thrust vector and the nose towards a heading. */
LiftMat3 lift_cascade_lean(const LiftSensed *sensed, LiftVec3 vector, double heading);

/* The moment that follows a demand against a known angular acceleration. `rate_demand` gets the
 * body rate that the attitude loop asks of the rate loop. */
LiftVec3 lift_cascade_moment(const LiftTuning *tuning, const LiftSensed *sensed,
                             const LiftAttitudeDemand *demand, LiftVec3 load,
                             LiftVec3 *rate_demand);
