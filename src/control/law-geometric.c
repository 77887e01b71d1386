/* Attitude control on rotation matrices, by Lee, Leok and McClamroch (2010). No attitude is special
 * to it. */
#include "control/law.h"

static LiftWrench turn(const LiftLoops *loops, const LiftAttitudeDemand *demand) {
  const LiftTuning *tuning = loops->tuning;
  const LiftControllerParams *params = &tuning->params;
  LiftVec3 attitude_gains = {params->attitude_gain, params->attitude_gain, params->yaw_gain};
  LiftVec3 rate_gains = {params->rate_gain, params->rate_gain, params->yaw_rate_gain};
  LiftAttitudeGap gap = lift_cascade_compare(loops->sensed, demand);

  LiftVec3 rate = loops->sensed->body->rate;
  LiftVec3 spring = lift_vec3_multiply(attitude_gains, gap.error);
  LiftVec3 damping = lift_vec3_multiply(rate_gains, lift_vec3_sub(rate, gap.rate));
  LiftVec3 against = lift_vec3_add(lift_vec3_add(spring, damping), loops->integral->turning_load);
  loops->demands->rate =
      lift_vec3_sub(gap.rate, lift_vec3_multiply(spring, tuning->inverse_rate_gains));
  return (LiftWrench){demand->thrust,
                      lift_cascade_moment(&tuning->mass, loops->sensed,
                                          lift_vec3_sub(gap.angular_acceleration, against))};
}

static const LiftBlock attitude_block = {
    LIFT_JOB_ATTITUDE,
    N_("Attitude control"),
    N_("Asks for a turn about the one axis that leads to the wanted attitude, however far that "
       "is."),
    "<i>e</i> = ½ (<i>R</i><sub>d</sub><sup>T</sup><i>R</i> − "
    "<i>R</i><sup>T</sup><i>R</i><sub>d</sub>)<sup>∨</sup>\n"
    "Ω<sub>d</sub> = Ω<sub>s</sub> − (<i>k</i><sub>R</sub> / <i>k</i><sub>Ω</sub>) <i>e</i>",
    LIFT_WORDS("vehicle.controller.law", "vehicle.controller.attitude_gain",
               "vehicle.controller.yaw_gain"),
    {N_("Rates"), "setpoint.p, setpoint.q, setpoint.r"},
    {N_("Attitude"), "attitude"},
};

static const LiftBlock rate_block = {
    LIFT_JOB_RATE,
    N_("Rate control"),
    N_("Asks for a moment against the error in rate, and the load that integral action has "
       "learnt."),
    "<i>M</i> = <i>J</i> (<i>k</i><sub>Ω</sub> (Ω<sub>d</sub> − Ω) − load) + Ω × <i>J</i> Ω",
    LIFT_WORDS("vehicle.controller.rate_gain", "vehicle.controller.yaw_rate_gain",
               "vehicle.controller.integral", "vehicle.controller.rate"),
    {N_("Moment"), "demand.moment"},
    {N_("Rates"), "rate"},
};

const LiftLaw lift_geometric_law = {
    .accelerate = lift_law_accelerate_in_cascade,
    .turn = turn,
    .blocks = {&lift_position_block, &lift_velocity_block, &attitude_block, &rate_block},
    .main_gain = "vehicle.controller.attitude_gain",
};
