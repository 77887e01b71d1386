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
  for (int i = 0; i < shape->rotor_count; i++) {
    model->hubs.x[i] = shape->hubs[i].x;
    model->hubs.y[i] = shape->hubs[i].y;
    model->hubs.z[i] = shape->hubs[i].z;
    model->hubs.spin[i] = shape->spins[i];
  }
}

LiftMotorLag lift_multirotor_get_lag(const LiftMultirotor *model, double step) {
  if (model->time_constant == 0)
    return (LiftMotorLag){.step = step};
  double middle = exp(-step / (2 * model->time_constant));
  return (LiftMotorLag){step, middle, middle * middle};
}

LIFT_IN_PLACE double sum_cubes(int count, const double *speeds) {
  double cubes = 0;
  for (int i = 0; i < count; i++)
    cubes += speeds[i] * speeds[i] * speeds[i];
  return cubes;
}

double lift_multirotor_shaft_power(const LiftMultirotor *model, double density,
                                   const double *speeds) {
  return density * model->torque_coefficient *
         LIFT_FOR_ROTORS(sum_cubes, model->shape.rotor_count, speeds);
}

double lift_multirotor_hover_speed(const LiftMultirotor *model, const LiftSurroundings *around) {
  double weight = model->mass.mass * around->gravity;
  if (weight == 0)
    return 0;
  return sqrt(weight / (model->shape.rotor_count * around->density * model->thrust_coefficient));
}

const LiftMultirotorMotion *lift_multirotor_get_motion(int count) {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2"))
    return count == 1 ? &lift_motion_of_1_avx2 : &lift_motion_of_4_avx2;
#endif
  return count == 1 ? &lift_motion_of_1 : &lift_motion_of_4;
}

LiftLoads lift_multirotor_loads(const LiftMultirotor *model, const LiftSurroundings *around,
                                const LiftBody *body, const double *speeds, double *thrusts) {
  LiftMultirotorFlight flight = {model, around, body, .speeds = speeds};
  return lift_multirotor_get_motion(1)->find_loads(&flight, thrusts);
}

LiftBody lift_multirotor_derive(const LiftMultirotor *model, const LiftSurroundings *around,
                                const LiftBody *body, const double *speeds,
                                const double *accelerations) {
  LiftMultirotorFlight flight = {model, around, body, speeds, .commands = accelerations};
  return lift_multirotor_get_motion(1)->derive(&flight);
}

/* Whether the equations take the same turns for all of them. */
static bool are_alike(const LiftMultirotorFlight *flights) {
  const LiftMultirotor *first = flights->model;
  bool alike = true;
  for (int i = 1; i < LIFT_ABREAST; i++) {
    const LiftMultirotor *model = flights[i].model;
    alike &= model->shape.rotor_count == first->shape.rotor_count &&
             lift_multirotor_lags(model) == lift_multirotor_lags(first) &&
             lift_multirotor_feels_ground(model) == lift_multirotor_feels_ground(first);
  }
  return alike;
}

void lift_multirotor_step(const LiftMultirotorFlight *flights, int count) {
  for (int i = 0, pack; i < count; i += pack) {
    pack = count - i >= LIFT_ABREAST && are_alike(flights + i) ? LIFT_ABREAST : 1;
    lift_multirotor_get_motion(pack)->step(flights + i);
  }
}
