#include "physics/multirotor-motion.h"

void lift_multirotor_init(LiftMultirotor *model, const LiftAirframe *airframe) {
  const LiftRotorParams *rotor = &airframe->rotor;
  double per_density = 1 / rotor->reference_density;
  LiftShape outline = lift_airframe_get_shape(airframe);
  bool has_drag = rotor->drag.count > 0;

  *model = (LiftMultirotor){
      .shape = outline,
      .mass = lift_airframe_get_craft(airframe, &outline).mass,
      .thrust_coefficient = rotor->thrust_coefficient * per_density,
      .torque_coefficient = rotor->torque_coefficient * per_density,
      .hub_drag_in_plane = has_drag ? rotor->drag.values[0] * per_density : 0,
      .hub_drag_axial = has_drag ? rotor->drag.values[1] * per_density : 0,
      .frame_drag = lift_vec3_scale(airframe->drag.frame, per_density),
      .rate_damping = airframe->drag.rate_damping,
      .rotor_inertia = rotor->inertia,
      .ground_effect_radius = rotor->ground_effect ? lift_given_or(rotor->radius, 0) : 0,
      .time_constant = rotor->time_constant,
      .max_speed = lift_airframe_get_max_speed(airframe),
  };

  const LiftShape *shape = &model->shape;
  model->bank_count = (shape->rotor_count + LIFT_LANES - 1) / LIFT_LANES;
  for (int i = 0; i < shape->rotor_count; i++) {
    LiftRotorBank *bank = &model->banks[i / LIFT_LANES];
    bank->x[i % LIFT_LANES] = shape->hubs[i].x;
    bank->y[i % LIFT_LANES] = shape->hubs[i].y;
    bank->z[i % LIFT_LANES] = shape->hubs[i].z;
    bank->spin[i % LIFT_LANES] = shape->spins[i];
  }
}

LiftMotorLag lift_multirotor_get_lag(const LiftMultirotor *model, double step) {
  if (model->time_constant == 0)
    return (LiftMotorLag){.step = step};
  double middle = exp(-step / (2 * model->time_constant));
  return (LiftMotorLag){step, middle, middle * middle};
}

double lift_multirotor_shaft_power(const LiftMultirotor *model, double density,
                                   const double *speeds) {
  double cubes = 0;
  for (int i = 0; i < model->shape.rotor_count; i++)
    cubes += speeds[i] * speeds[i] * speeds[i];
  return density * model->torque_coefficient * cubes;
}

double lift_multirotor_hover_speed(const LiftMultirotor *model, const LiftSurroundings *around) {
  double weight = model->mass.mass * around->gravity;
  if (weight == 0)
    return 0;
  return sqrt(weight / (model->shape.rotor_count * around->density * model->thrust_coefficient));
}

const LiftMultirotorMotion *lift_multirotor_get_motion(void) {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2"))
    return &lift_multirotor_motion_avx2;
#endif
  return &lift_multirotor_motion;
}

LiftLoads lift_multirotor_loads(const LiftMultirotor *model, const LiftSurroundings *around,
                                const LiftBody *body, const double *speeds, double *thrusts) {
  return lift_multirotor_get_motion()->find_loads(model, around, body, speeds, thrusts);
}

LiftBody lift_multirotor_derive(const LiftMultirotor *model, const LiftSurroundings *around,
                                const LiftBody *body, const double *speeds,
                                const double *accelerations) {
  return lift_multirotor_get_motion()->derive(model, around, body, speeds, accelerations);
}

void lift_multirotor_step(const LiftMultirotor *model, const LiftSurroundings *around,
                          const LiftMotorLag *lag, const double *commands, LiftBody *body,
                          double *speeds) {
  lift_multirotor_get_motion()->step(model, around, lag, commands, body, speeds);
}
