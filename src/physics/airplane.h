/* An airplane without aerodynamics: it moves along its nose, and turns as it is told. */
#pragma once

#include "physics/craft.h"
#include "schema/param.h"

/* clang-format off */
#define LIFT_AIRPLANE_PARAMS(X)                                                                    \
  X(double, speed, N_("Speed"), N_("Along its nose. The throttle adds or takes up to half of it."),\
    .unit = LIFT_METRE_PER_SECOND, .fallback = 40, .min = 0.1, .max = 1000,                        \
    .flags = LIFT_LIVE | LIFT_COMMON)                                                              \
  X(bool, bank_turns, N_("Banking turns it"),                                                      \
    N_("A banked airplane turns at g tan(roll) / speed, as in a level turn."),                     \
    .flags = LIFT_LIVE | LIFT_COMMON)                                                              \
  X(double, span, N_("Wingspan"), N_("All else is in proportion to it."),                          \
    .unit = LIFT_METRE, .fallback = 8, .min = 0.05, .max = 200, .flags = LIFT_LIVE | LIFT_COMMON)
/* clang-format on */

typedef struct {
  LIFT_AIRPLANE_PARAMS(LIFT_AS_FIELD)
} LiftAirplaneParams;

extern const LiftSection lift_airplane_section;

LiftCraft lift_airplane_get_craft(const LiftAirplaneParams *params);

/* The body rate of the level turn that its bank makes. It fades out past 80° of bank, so that rolls
 * and loops stay smooth. */
LiftVec3 lift_airplane_find_turn(LiftQuat attitude, double gravity, double speed);

/* Flies on at the body's rate, exactly. */
void lift_airplane_step(LiftBody *body, double speed, double step);
