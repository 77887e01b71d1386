#include "control/tuning.h"

#define LIFT_OWNER LiftNominal
static const LiftSection lift_nominal_section = LIFT_SECTION(LIFT_NOMINAL_PARAMS);
#undef LIFT_OWNER

#define LIFT_OWNER LiftControllerParams
const LiftSection lift_controller_section = LIFT_SECTION(LIFT_CONTROLLER_PARAMS);
#undef LIFT_OWNER

/* Motors faster than this would get gains that no real airframe or sensor bears. */
static const double least_lag = 0.03;

static void believe(LiftMultirotor *model, const LiftNominal *nominal, LiftAirframe airframe) {
  LiftRotorParams *rotor = &airframe.rotor;
  rotor->thrust_coefficient = lift_given_or(nominal->thrust_coefficient, rotor->thrust_coefficient);
  rotor->torque_coefficient = lift_given_or(nominal->torque_coefficient, rotor->torque_coefficient);
  rotor->time_constant = lift_given_or(nominal->time_constant, rotor->time_constant);
  if (nominal->inertia.count > 0)
    airframe.inertia = nominal->inertia;
  lift_multirotor_init(model, &airframe);
  model->mass.mass = lift_given_or(nominal->mass, model->mass.mass);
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

static LiftVec3 find_agility(const LiftTuning *tuning, double max_speed) {
  double weight = tuning->mass.mass * tuning->gravity;
  const LiftMat3 *inertia = &tuning->mass.inertia;
  return lift_vec3(
      lift_mixer_authority(&tuning->mixer, LIFT_MIX_ROLL, weight, max_speed) / inertia->x.x,
      lift_mixer_authority(&tuning->mixer, LIFT_MIX_PITCH, weight, max_speed) / inertia->y.y,
      lift_mixer_authority(&tuning->mixer, LIFT_MIX_YAW, weight, max_speed) / inertia->z.z);
}

/* Speeding up the rotors turns the body at once, before their drag does: the yaw moment leads the
 * command by inertia / (2 b speed). Unless the command lags by as much, fast motors oscillate. */
static double find_yaw_response(const LiftTuning *tuning, const LiftMultirotor *model,
                                const LiftBelief *belief) {
  if (!tuning->mixer.controls[LIFT_MIX_YAW])
    return 1;
  double hover = lift_multirotor_hover_speed(
      model, &(LiftSurroundings){.gravity = belief->gravity, .density = belief->density});
  double speed = CLAMP(hover, 0.2 * model->max_speed, model->max_speed);
  double lead = model->rotor_inertia / (2 * belief->density * model->torque_coefficient * speed);
  return tuning->period / (tuning->period + lead);
}

void lift_tuning_init(LiftTuning *tuning, const LiftControllerParams *params,
                      const LiftBelief *belief, double step) {
  LiftMultirotor model;
  believe(&model, &params->nominal, belief->airframe);

  tuning->params = *params;
  tuning->period_steps =
      lift_given(params->rate) ? (int)fmax(round(1 / (params->rate * step)), 1) : 1;
  tuning->period = tuning->period_steps * step;
  tuning->mass = model.mass;
  tuning->gravity = belief->gravity;
  tuning->motor_lag = model.time_constant;
  tuning->lag = MAX(model.time_constant, least_lag);
  tuning->motor_response = 1 - lift_multirotor_get_lag(&model, tuning->period).end;
  tuning->tilt_tangent = tan(params->max_tilt);
  fill_in_gains(&tuning->params, tuning->lag);
  tuning->lean_lag = MAX(5 * tuning->lag, tuning->period);
  tuning->params.approach_gain = lift_given_or(params->approach_gain, 1 / (0.5 + tuning->lean_lag));
  double inverse = invert(tuning->params.rate_gain);
  tuning->inverse_rate_gains = lift_vec3(inverse, inverse, invert(tuning->params.yaw_rate_gain));
  lift_mixer_init(&tuning->mixer, &model, belief->density);
  tuning->yaw_response = find_yaw_response(tuning, &model, belief);
  tuning->agility = find_agility(tuning, model.max_speed);
}
