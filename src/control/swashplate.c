#include "control/swashplate.h"

/* Keeps still rotors, no thrust and a vacuum from dividing by zero. */
static const double tiny = 1e-12;

LiftBladePitch lift_swashplate_mix(const LiftSwashplate *plate, LiftWrench wanted, double speed) {
  const LiftCoaxial *model = &plate->model;
  const LiftCoaxialParams *params = &model->params;
  double tip = speed * model->radius + tiny;
  double unit =
      plate->density * model->area * tip * tip + tiny; /* the thrust of a coefficient of 1 */
  double slope = params->solidity * params->lift_slope / 2;
  double coefficient = fmax(wanted.thrust, 0) / unit;
  double inflow = sqrt(coefficient / 2);
  double mean = params->zero_lift_pitch + 3 * (coefficient / slope + inflow / 2);
  mean = CLAMP(mean, params->min_collective, params->max_collective);

  /* The rotor with more thrust has more torque, and the lower one turns clockwise. */
  double per_half_difference = unit * model->radius * params->induced_factor * inflow * slope / 3;
  double room = fmin(mean - params->min_collective, params->max_collective - mean);
  double half = wanted.moment.z / (per_half_difference + tiny);
  half = CLAMP(half, -room, room);
  double per_cyclic = 2 * unit * model->radius * params->cyclic_moment;
  return lift_coaxial_limit_pitch(
      params, (LiftBladePitch){{mean - half, mean + half, wanted.moment.x / per_cyclic,
                                wanted.moment.y / per_cyclic}});
}

LiftWrench lift_swashplate_unmix(const LiftSwashplate *plate, const LiftBladePitch *pitch,
                                 double speed) {
  LiftDisc disc = lift_coaxial_find_disc(&plate->model, plate->density, (LiftVec3){0},
                                         (const double[]){speed, speed}, pitch);
  return (LiftWrench){disc.thrusts[0] + disc.thrusts[1], disc.moment};
}

double lift_swashplate_get_most_thrust(const LiftSwashplate *plate, double speed) {
  double most = plate->model.params.max_collective;
  return lift_swashplate_unmix(plate, &(LiftBladePitch){{most, most, 0, 0}}, speed).thrust;
}
