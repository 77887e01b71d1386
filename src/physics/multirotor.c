#include "physics/multirotor.h"

/* What RK4 integrates. With the angular momentum of body and rotors together in place of the body's
 * rate, a rotor's reaction to speeding up is exact however suddenly it does so. */
typedef struct {
  LiftVec3 position, velocity;
  LiftQuat attitude;
  LiftVec3 momentum; /* body frame */
} Motion;

void lift_multirotor_init(LiftMultirotor *model, const LiftAirframe *airframe) {
  const LiftRotorParams *rotor = &airframe->rotor;
  double per_density = 1 / rotor->reference_density;
  LiftMat3 inertia = lift_inertia_tensor(&airframe->inertia);
  LiftVec3 hub_drag = {0};
  if (rotor->drag.count > 0)
    hub_drag = lift_vec3(rotor->drag.values[0], rotor->drag.values[0], rotor->drag.values[1]);

  *model = (LiftMultirotor){
      .shape = lift_airframe_get_shape(airframe),
      .mass = {airframe->mass + lift_battery_added_mass(&airframe->battery), inertia,
               lift_mat3_inverse(&inertia)},
      .thrust_coefficient = rotor->thrust_coefficient * per_density,
      .torque_coefficient = rotor->torque_coefficient * per_density,
      .hub_drag = lift_vec3_scale(hub_drag, per_density),
      .frame_drag = lift_vec3_scale(airframe->drag.frame, per_density),
      .rate_damping = airframe->drag.rate_damping,
      .rotor_inertia = rotor->inertia,
      .ground_effect_radius = rotor->ground_effect ? lift_given_or(rotor->radius, 0) : 0,
      .time_constant = rotor->time_constant,
      .min_speed = rotor->min_speed,
      .max_speed = lift_airframe_get_max_speed(airframe),
  };
}

LiftMotorLag lift_multirotor_get_lag(const LiftMultirotor *model, double step) {
  if (model->time_constant == 0)
    return (LiftMotorLag){.step = step};
  double middle = exp(-step / (2 * model->time_constant));
  return (LiftMotorLag){step, 1, middle, middle * middle};
}

/* Cheeseman and Bennett's factor on thrust, at the height of a hub. */
static inline double ground_effect(double radius, double height) {
  if (radius == 0)
    return 1;
  double squared = height > radius / 2 ? height * height : radius * radius / 4;
  return squared / (squared - radius * radius / 16);
}

/* The world's up, in the body frame. */
static inline LiftVec3 up_in_body(const LiftMat3 *axes) {
  return lift_vec3(axes->x.z, axes->y.z, axes->z.z);
}

double lift_multirotor_rotor_thrust(const LiftMultirotor *model, const LiftSurroundings *around,
                                    const LiftBody *body, int rotor, double speed) {
  double height = body->position.z + lift_quat_rotate(body->attitude, model->shape.hubs[rotor]).z;
  return lift_surroundings_density(around, body->position.z) * model->thrust_coefficient * speed *
         speed * ground_effect(model->ground_effect_radius, height);
}

static inline LiftLoads compute_loads(const LiftMultirotor *model, const LiftSurroundings *around,
                                      double height, LiftVec3 velocity, const LiftMat3 *axes,
                                      LiftVec3 rate, const double *speeds) {
  const LiftShape *shape = &model->shape;
  LiftVec3 up = up_in_body(axes);
  LiftVec3 airspeed = lift_mat3_apply_transposed(axes, lift_vec3_sub(velocity, around->wind));
  LiftVec3 force =
      lift_vec3_scale(lift_vec3_multiply(model->frame_drag, airspeed), -lift_vec3_length(airspeed));
  LiftVec3 moment = {0};

  for (int i = 0; i < shape->rotor_count; i++) {
    LiftVec3 hub = shape->hubs[i];
    double squared = speeds[i] * speeds[i];
    LiftVec3 hub_airspeed = lift_vec3_add(airspeed, lift_vec3_cross(rate, hub));
    LiftVec3 push = lift_vec3_scale(lift_vec3_multiply(model->hub_drag, hub_airspeed), -speeds[i]);
    push.z += model->thrust_coefficient * squared *
              ground_effect(model->ground_effect_radius, height + lift_vec3_dot(up, hub));
    LiftVec3 twist = lift_vec3_cross(hub, push);
    twist.z += shape->spins[i] * model->torque_coefficient * squared;
    force = lift_vec3_add(force, push);
    moment = lift_vec3_add(moment, twist);
  }

  double density = lift_surroundings_density(around, height);
  return (LiftLoads){
      lift_vec3_scale(force, density),
      lift_vec3_add_scaled(lift_vec3_scale(moment, density), rate, -model->rate_damping),
  };
}

LiftLoads lift_multirotor_loads(const LiftMultirotor *model, const LiftSurroundings *around,
                                const LiftBody *body, const double *speeds) {
  LiftMat3 axes = lift_quat_to_matrix(body->attitude);
  return compute_loads(model, around, body->position.z, body->velocity, &axes, body->rate, speeds);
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

/* The rotors' own angular momentum along the body's z. */
static inline double rotor_momentum(const LiftMultirotor *model, const double *speeds) {
  double sum = 0;
  for (int i = 0; i < model->shape.rotor_count; i++)
    sum -= model->shape.spins[i] * speeds[i];
  return model->rotor_inertia * sum;
}

static inline LiftVec3 body_rate(const LiftMultirotor *model, LiftVec3 momentum,
                                 const double *speeds) {
  momentum.z -= rotor_momentum(model, speeds);
  return lift_mat3_apply(&model->mass.inverse_inertia, momentum);
}

static Motion derivative(const LiftMultirotor *model, const LiftSurroundings *around,
                         const Motion *motion, const double *speeds) {
  LiftMat3 axes = lift_quat_to_matrix(motion->attitude);
  LiftVec3 rate = body_rate(model, motion->momentum, speeds);
  LiftLoads loads =
      compute_loads(model, around, motion->position.z, motion->velocity, &axes, rate, speeds);
  LiftVec3 acceleration =
      lift_vec3_scale(lift_mat3_apply(&axes, loads.force), 1 / model->mass.mass);
  acceleration.z -= around->gravity;
  return (Motion){
      motion->velocity,
      acceleration,
      lift_quat_derivative(motion->attitude, rate),
      lift_vec3_sub(loads.moment, lift_vec3_cross(rate, motion->momentum)),
  };
}

/* a + b * factor */
static inline Motion add_scaled(const Motion *a, const Motion *b, double factor) {
  return (Motion){
      lift_vec3_add_scaled(a->position, b->position, factor),
      lift_vec3_add_scaled(a->velocity, b->velocity, factor),
      lift_quat_add_scaled(a->attitude, b->attitude, factor),
      lift_vec3_add_scaled(a->momentum, b->momentum, factor),
  };
}

void lift_multirotor_step(const LiftMultirotor *model, const LiftSurroundings *around,
                          const LiftMotorLag *lag, const double *commands, LiftBody *body,
                          double *speeds) {
  Motion motion = {body->position, body->velocity, body->attitude,
                   lift_mat3_apply(&model->mass.inertia, body->rate)};
  motion.momentum.z += rotor_momentum(model, speeds);

  /* The motors' lag has an exact solution, which is stable however short the lag. Closing the last
   * of the gap keeps a stopped rotor from decaying into slow subnormal numbers. */
  double start[LIFT_MAX_ROTORS];
  double middle[LIFT_MAX_ROTORS];
  for (int i = 0; i < model->shape.rotor_count; i++) {
    double gap = fabs(speeds[i] - commands[i]) < 1e-12 ? 0 : speeds[i] - commands[i];
    start[i] = commands[i] + gap * lag->start;
    middle[i] = commands[i] + gap * lag->middle;
    speeds[i] = commands[i] + gap * lag->end;
  }

  const double *stage_speeds[] = {start, middle, middle, speeds};
  static const double weights[] = {1.0 / 6, 1.0 / 3, 1.0 / 3, 1.0 / 6};
  static const double advances[] = {0.5, 0.5, 1, 0};
  Motion probe = motion;
  Motion change = {0};
  for (int stage = 0; stage < 4; stage++) {
    Motion slope = derivative(model, around, &probe, stage_speeds[stage]);
    change = add_scaled(&change, &slope, weights[stage]);
    probe = add_scaled(&motion, &slope, advances[stage] * lag->step);
  }
  motion = add_scaled(&motion, &change, lag->step);

  *body = (LiftBody){motion.position, motion.velocity, lift_quat_unit(motion.attitude),
                     body_rate(model, motion.momentum, speeds)};
}
