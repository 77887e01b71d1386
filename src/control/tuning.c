#include "control/tuning.h"

#include "control/law.h"

#define LIFT_OWNER LiftNominal
static const LiftSection lift_nominal_section = LIFT_SECTION(LIFT_NOMINAL_PARAMS);
#undef LIFT_OWNER

#define LIFT_OWNER LiftControllerParams
const LiftSection lift_controller_section = LIFT_SECTION(LIFT_CONTROLLER_PARAMS);
#undef LIFT_OWNER

/* Motors faster than this would get gains that no real airframe or sensor bears. */
static const double least_lag = 0.03;

LiftAirframe lift_belief_get_airframe(const LiftBelief *belief, const LiftNominal *nominal) {
  LiftAirframe airframe = belief->airframe;
  LiftRotorParams *rotor = &airframe.rotor;
  rotor->thrust_coefficient = lift_given_or(nominal->thrust_coefficient, rotor->thrust_coefficient);
  rotor->torque_coefficient = lift_given_or(nominal->torque_coefficient, rotor->torque_coefficient);
  rotor->time_constant = lift_given_or(nominal->time_constant, rotor->time_constant);
  if (nominal->inertia.count > 0)
    airframe.inertia = nominal->inertia;
  if (lift_given(nominal->mass)) {
    airframe.mass = nominal->mass;
    airframe.battery.specific_energy = NAN; /* that mass has the pack in it */
  }
  return airframe;
}

/* With the gains per unit mass and inertia, the lag is the only time scale left in the loops. So
 * these numbers give every vehicle the same damping and margins. */
static void fill_in_gains(LiftControllerParams *params, double lag) {
  params->rate_gain = lift_given_or(params->rate_gain, 0.6 / lag);
  params->attitude_gain = lift_given_or(params->attitude_gain, 0.12 / (lag * lag));
  params->yaw_rate_gain = lift_given_or(params->yaw_rate_gain, 0.35 / lag);
  params->yaw_gain = lift_given_or(params->yaw_gain, 0.035 / (lag * lag));
  params->velocity_gain = lift_given_or(params->velocity_gain, 0.11 / lag);
  params->position_gain = lift_given_or(params->position_gain, 0.046 / lag);
  params->climb_gain = lift_given_or(params->climb_gain, 0.3 / lag);
  params->height_gain = lift_given_or(params->height_gain, 0.09 / lag);
  params->integral_gain = lift_given_or(params->integral_gain, 0.14 / lag);
}

static double invert(double gain) {
  return gain > 1e-9 ? 1 / gain : 0;
}

int lift_tuning_count_steps(const LiftControllerParams *params, double step) {
  return lift_given(params->rate) ? (int)fmax(round(1 / (params->rate * step)), 1) : 1;
}

void lift_tuning_init(LiftTuning *tuning, const LiftControllerParams *params,
                      const LiftPlant *plant, double step) {
  tuning->params = *params;
  tuning->period_steps = lift_tuning_count_steps(params, step);
  tuning->period = tuning->period_steps * step;
  tuning->mass = plant->mass;
  tuning->gravity = plant->gravity;
  tuning->agility = plant->agility;
  tuning->motor_lag = plant->lag;
  tuning->lag = MAX(plant->lag, least_lag);
  tuning->motor_response = plant->lag > 0 ? 1 - exp(-tuning->period / plant->lag) : 1;
  tuning->tilt_tangent = tan(params->max_tilt);
  fill_in_gains(&tuning->params, tuning->lag);
  tuning->lean_lag = MAX(5 * tuning->lag, tuning->period);
  tuning->params.approach_gain = lift_given_or(params->approach_gain, 1 / (0.5 + tuning->lean_lag));
  double inverse = invert(tuning->params.rate_gain);
  tuning->inverse_rate_gains = lift_vec3(inverse, inverse, invert(tuning->params.yaw_rate_gain));
  tuning->rig = plant->rig;
  tuning->law = params->law;
  tuning->lqr.state_count = 0;
  if (lift_law_of(tuning)->tune && !lift_law_of(tuning)->tune(tuning, plant))
    tuning->law = 0;
}
