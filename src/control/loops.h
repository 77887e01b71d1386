/* One period of the autopilot's loops, from the sensors to the mixer. */
#pragma once

#include "control/autopilot.h"

void lift_loops_run(LiftAutopilot *pilot, const LiftSituation *situation, LiftMixFunc mix,
                    void *data);

/* Where it heads for: never into the ground, but to land. */
LiftTarget lift_loops_find_aim(const LiftAutopilot *pilot, const LiftSituation *situation);

static inline void lift_loops_start_setpoint(LiftAutopilot *pilot, const LiftBody *body) {
  pilot->setpoint = (LiftSetpoint){.position = body->position,
                                   .velocity = body->velocity,
                                   .heading = lift_quat_to_euler(body->attitude).z};
}
