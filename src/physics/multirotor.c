#include "physics/multirotor.h"

/* Most of a flight's time is spent here, and calls would pass their vectors through memory. */
#define INLINE G_ALWAYS_INLINE static inline

/* What RK4 integrates. With the angular momentum of body and rotors together in place of the body's
 * rate, a rotor's reaction to speeding up is exact however suddenly it does so. */
typedef struct {
  LiftVec3 position, velocity;
  LiftQuat attitude;
  LiftVec3 momentum; /* body frame */
} Motion;

static inline double total(LiftPair pair) {
  return pair[0] + pair[1];
}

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
  model->pair_count = (shape->rotor_count + 1) / 2;
  for (int i = 0; i < shape->rotor_count; i++) {
    LiftRotorPair *pair = &model->pairs[i / 2];
    pair->x[i % 2] = shape->hubs[i].x;
    pair->y[i % 2] = shape->hubs[i].y;
    pair->z[i % 2] = shape->hubs[i].z;
    pair->spin[i % 2] = shape->spins[i];
  }
}

LiftMotorLag lift_multirotor_get_lag(const LiftMultirotor *model, double step) {
  if (model->time_constant == 0)
    return (LiftMotorLag){.step = step};
  double middle = exp(-step / (2 * model->time_constant));
  return (LiftMotorLag){step, 1, middle, middle * middle};
}

/* Cheeseman and Bennett's factor on thrust, at the heights of two hubs. */
static inline LiftPair ground_effect(double radius, LiftPair heights) {
  if (radius == 0)
    return (LiftPair){1, 1};
  LiftPair held = {MAX(heights[0], radius / 2), MAX(heights[1], radius / 2)};
  LiftPair squared = held * held;
  return squared / (squared - radius * radius / 16);
}

double lift_multirotor_rotor_thrust(const LiftMultirotor *model, const LiftSurroundings *around,
                                    const LiftBody *body, int rotor, double speed) {
  double height = body->position.z - around->surface +
                  lift_quat_rotate(body->attitude, model->shape.hubs[rotor]).z;
  return lift_surroundings_density(around, body->position.z) * model->thrust_coefficient * speed *
         speed * ground_effect(model->ground_effect_radius, (LiftPair){height, height})[0];
}

/* Per unit of air density. `up` is the world's up, in the body frame like all else. */
INLINE LiftLoads rotor_loads(const LiftMultirotor *model, double height, LiftVec3 up, LiftVec3 air,
                             LiftVec3 rate, const LiftPair *speeds) {
  LiftPair force[3] = {0};
  LiftPair moment[3] = {0};
  for (int i = 0; i < model->pair_count; i++) {
    LiftPair x = model->pairs[i].x;
    LiftPair y = model->pairs[i].y;
    LiftPair z = model->pairs[i].z;
    LiftPair squared = speeds[i] * speeds[i];
    LiftPair lift =
        ground_effect(model->ground_effect_radius, height + up.x * x + up.y * y + up.z * z);

    /* Each hub meets the air at the body's airspeed plus the cross product of rate and position. */
    LiftPair in_plane = -model->hub_drag_in_plane * speeds[i];
    LiftPair forward = in_plane * (air.x + (rate.y * z - rate.z * y));
    LiftPair left = in_plane * (air.y + (rate.z * x - rate.x * z));
    LiftPair upward = model->thrust_coefficient * squared * lift -
                      model->hub_drag_axial * speeds[i] * (air.z + (rate.x * y - rate.y * x));
    force[0] += forward;
    force[1] += left;
    force[2] += upward;
    moment[0] += y * upward - z * left;
    moment[1] += z * forward - x * upward;
    moment[2] +=
        x * left - y * forward + model->torque_coefficient * model->pairs[i].spin * squared;
  }
  return (LiftLoads){{total(force[0]), total(force[1]), total(force[2])},
                     {total(moment[0]), total(moment[1]), total(moment[2])}};
}

INLINE LiftLoads compute_loads(const LiftMultirotor *model, const LiftSurroundings *around,
                               double height, LiftVec3 velocity, const LiftMat3 *axes,
                               LiftVec3 rate, const LiftPair *speeds) {
  LiftVec3 up = {axes->x.z, axes->y.z, axes->z.z};
  LiftVec3 air = lift_mat3_apply_transposed(axes, lift_vec3_sub(velocity, around->wind));
  LiftLoads rotors = rotor_loads(model, height - around->surface, up, air, rate, speeds);
  LiftVec3 force = lift_vec3_add_scaled(rotors.force, lift_vec3_multiply(model->frame_drag, air),
                                        -lift_vec3_length(air));
  double density = lift_surroundings_density(around, height);
  return (LiftLoads){
      lift_vec3_scale(force, density),
      lift_vec3_add_scaled(lift_vec3_scale(rotors.moment, density), rate, -model->rate_damping),
  };
}

/* An odd rotor out is paired with one that stands still. */
static inline LiftPair get_pair(const LiftMultirotor *model, const double *values, int pair) {
  int first = 2 * pair;
  return (LiftPair){values[first], first + 1 < model->shape.rotor_count ? values[first + 1] : 0};
}

LiftLoads lift_multirotor_loads(const LiftMultirotor *model, const LiftSurroundings *around,
                                const LiftBody *body, const double *speeds) {
  LiftMat3 axes = lift_quat_to_matrix(body->attitude);
  LiftPair pairs[LIFT_MAX_PAIRS];
  for (int i = 0; i < model->pair_count; i++)
    pairs[i] = get_pair(model, speeds, i);
  return compute_loads(model, around, body->position.z, body->velocity, &axes, body->rate, pairs);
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

/* The rotors at one moment within a step. */
typedef struct {
  LiftPair speeds[LIFT_MAX_PAIRS];
  double momentum; /* their own, along the body's z */
} Spin;

enum {
  START,
  MIDDLE,
  END,
  MOMENTS
};

/* The motors' lag has an exact solution, which is stable however short the lag. Returns the rotors'
 * momentum before the step, from which that at its start differs if there is no lag. */
INLINE double find_spins(const LiftMultirotor *model, const LiftMotorLag *lag,
                         const double *commands, const double *speeds, Spin *spins) {
  const double left[MOMENTS] = {lag->start, lag->middle, lag->end};
  LiftPair commanded = {0};
  LiftPair lagging = {0};
  for (int i = 0; i < model->pair_count; i++) {
    LiftPair command = get_pair(model, commands, i);
    LiftPair gap = get_pair(model, speeds, i) - command;
    commanded -= model->pairs[i].spin * command;
    lagging -= model->pairs[i].spin * gap;
    for (int moment = 0; moment < MOMENTS; moment++)
      spins[moment].speeds[i] = command + gap * left[moment];
  }
  for (int moment = 0; moment < MOMENTS; moment++)
    spins[moment].momentum = model->rotor_inertia * total(commanded + lagging * left[moment]);
  return model->rotor_inertia * total(commanded + lagging);
}

INLINE LiftVec3 body_rate(const LiftMultirotor *model, LiftVec3 momentum, const Spin *spin) {
  momentum.z -= spin->momentum;
  return lift_mat3_apply(&model->mass.inverse_inertia, momentum);
}

INLINE Motion derivative(const LiftMultirotor *model, const LiftSurroundings *around,
                         const Motion *motion, const Spin *spin) {
  LiftMat3 axes = lift_quat_to_matrix(motion->attitude);
  LiftVec3 rate = body_rate(model, motion->momentum, spin);
  LiftLoads loads =
      compute_loads(model, around, motion->position.z, motion->velocity, &axes, rate, spin->speeds);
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

static Spin get_spin(const LiftMultirotor *model, const double *speeds) {
  Spin spin = {0};
  for (int i = 0; i < model->pair_count; i++) {
    spin.speeds[i] = get_pair(model, speeds, i);
    spin.momentum -= model->rotor_inertia * total(model->pairs[i].spin * spin.speeds[i]);
  }
  return spin;
}

LiftBody lift_multirotor_derive(const LiftMultirotor *model, const LiftSurroundings *around,
                                const LiftBody *body, const double *speeds,
                                const double *accelerations) {
  Spin spin = get_spin(model, speeds);
  Spin spin_up = get_spin(model, accelerations);
  Motion motion = {body->position, body->velocity, body->attitude,
                   lift_mat3_apply(&model->mass.inertia, body->rate)};
  motion.momentum.z += spin.momentum;
  Motion slope = derivative(model, around, &motion, &spin);
  return (LiftBody){slope.position, slope.velocity, slope.attitude,
                    body_rate(model, slope.momentum, &spin_up)};
}

/* a + b * factor */
INLINE Motion add_scaled(const Motion *a, const Motion *b, double factor) {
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
  Spin spins[MOMENTS];
  Motion motion = {body->position, body->velocity, body->attitude,
                   lift_mat3_apply(&model->mass.inertia, body->rate)};
  motion.momentum.z += find_spins(model, lag, commands, speeds, spins);

  static const int moments[] = {START, MIDDLE, MIDDLE, END};
  static const double weights[] = {1.0 / 6, 1.0 / 3, 1.0 / 3, 1.0 / 6};
  static const double advances[] = {0.5, 0.5, 1, 0};
  Motion probe = motion;
  Motion change = {0};
/* Four copies would overflow the processor's cache of decoded instructions. */
#pragma GCC unroll 1
  for (int stage = 0; stage < 4; stage++) {
    Motion slope = derivative(model, around, &probe, &spins[moments[stage]]);
    change = add_scaled(&change, &slope, weights[stage]);
    probe = add_scaled(&motion, &slope, advances[stage] * lag->step);
  }
  motion = add_scaled(&motion, &change, lag->step);

  *body = (LiftBody){motion.position, motion.velocity, lift_quat_unit(motion.attitude),
                     body_rate(model, motion.momentum, &spins[END])};
  /* Closing the last of the gap keeps a stopped rotor from decaying into slow subnormal numbers. */
  for (int i = 0; i < model->shape.rotor_count; i++) {
    double speed = spins[END].speeds[i / 2][i % 2];
    speeds[i] = fabs(speed - commands[i]) < 1e-12 ? commands[i] : speed;
  }
}
