/* Integral action. It sums the difference between how the vehicle moved and how the commanded
 * thrust and moment should have moved it, which converges on the unknown load. Unlike a sum of
 * errors, it cannot wind up during a large step or while the rotors are at their limits. */
#pragma once

#include "control/cascade.h"

typedef struct {
  LiftVec3 load;         /* an acceleration, world frame */
  LiftVec3 turning_load; /* an angular acceleration, body frame */

  LiftWrench delivered; /* the commands, after the believed motor lag */
  LiftVec3 expected_velocity, expected_rate;
} LiftIntegral;

/* Forgets all loads and starts from rotors that give this wrench. */
void lift_integral_reset(LiftIntegral *integral, const LiftBody *body, LiftWrench delivered);

/* As it ends up on a body that this wrench holds still. */
void lift_integral_settle(LiftIntegral *integral, const LiftTuning *tuning, const LiftBody *body,
                          LiftWrench delivered);

/* Learns from the period that has just passed. */
void lift_integral_learn(LiftIntegral *integral, const LiftTuning *tuning, const LiftBody *body);

/* Works out what the next period should bring under a commanded wrench. */
void lift_integral_expect(LiftIntegral *integral, const LiftTuning *tuning,
                          const LiftSensed *sensed, const LiftWrench *commanded);
