#include "physics/multirotor-motion.h"

#ifndef LIFT_MOTION
#define LIFT_MOTION lift_multirotor_motion
#endif

static const LiftLanes upwards = {0, 0, 1, 0};

/* What RK4 integrates. With the angular momentum of body and rotors together in place of the body's
 * rate, a rotor's reaction to speeding up is exact however suddenly it does so. */
typedef struct {
  LiftLanes position, velocity, attitude;
  LiftLanes momentum; /* body frame */
} Motion;

/* The rotors at one moment within a step. */
typedef struct {
  LiftLanes speeds[LIFT_MAX_BANKS];
  LiftLanes momentum; /* their own */
} Spin;

typedef struct {
  LiftLanes force, moment;
} Loads;

/* What holds over a step. A constant count of banks lets the compiler do without loops. */
typedef struct {
  const LiftMultirotor *model;
  const LiftSurroundings *around;
  int bank_count;
} Setting;

LIFT_IN_PLACE LiftLanes load_bank(const LiftMultirotor *model, const double *values, int bank) {
  int count = model->shape.rotor_count - bank * LIFT_LANES;
  values += (ptrdiff_t)bank * LIFT_LANES;
  if (count >= LIFT_LANES)
    return (LiftLanes){values[0], values[1], values[2], values[3]};
  LiftLanes is_there = model->banks[bank].spin * model->banks[bank].spin;
  return is_there * (LiftLanes){values[0], values[MIN(count - 1, 1)], values[count - 1], values[0]};
}

/* Cheeseman and Bennett's factor on thrust. The attitude is the body's. */
LIFT_IN_PLACE LiftLanes find_ground_effect(Setting setting, const LiftRotorBank *hub, double z,
                                           const LiftLaneMatrix *attitude) {
  double radius = setting.model->ground_effect_radius;
  if (radius == 0)
    return (LiftLanes){1, 1, 1, 1};
  double height = z - setting.around->surface;
  LiftLanes heights = (height + attitude->own[2] * hub->z) +
                      (attitude->next[2] * hub->x + attitude->previous[2] * hub->y);
  double least = radius / 2;
  if (height - setting.model->shape.reach < least)
    heights = (LiftLanes){MAX(heights[0], least), MAX(heights[1], least), MAX(heights[2], least),
                          MAX(heights[3], least)};
  LiftLanes squared = heights * heights;
  return squared / (squared - radius * radius / 16);
}

/* In the body frame, per unit of air density. `thrusts` may be NULL. */
LIFT_IN_PLACE Loads find_rotor_loads(Setting setting, double z, const LiftLaneMatrix *attitude,
                                     LiftVec3 air, LiftVec3 rate, const LiftLanes *speeds,
                                     LiftLanes *thrusts) {
  const LiftMultirotor *model = setting.model;
  Loads loads = {0};
  for (int i = 0; i < setting.bank_count; i++) {
    const LiftRotorBank *hub = &model->banks[i];
    LiftLanes squared = speeds[i] * speeds[i];
    LiftLanes thrust =
        model->thrust_coefficient * squared * find_ground_effect(setting, hub, z, attitude);
    if (thrusts)
      thrusts[i] = thrust;

    /* Each hub meets the air at the body's airspeed plus the cross product of rate and position. */
    LiftLanes in_plane = -model->hub_drag_in_plane * speeds[i];
    LiftLanes forward = in_plane * (air.x + (rate.y * hub->z - rate.z * hub->y));
    LiftLanes left = in_plane * (air.y + (rate.z * hub->x - rate.x * hub->z));
    LiftLanes upward =
        thrust - model->hub_drag_axial * speeds[i] * (air.z + (rate.x * hub->y - rate.y * hub->x));
    LiftLanes torque = model->torque_coefficient * hub->spin * squared;
    LiftLanes force = lift_lanes_sum_each(forward, left, upward);
    LiftLanes moment =
        lift_lanes_sum_each(hub->y * upward - hub->z * left, hub->z * forward - hub->x * upward,
                            hub->x * left - hub->y * forward + torque);
    loads = i == 0 ? (Loads){force, moment} : (Loads){loads.force + force, loads.moment + moment};
  }
  return loads;
}

LIFT_IN_PLACE Loads find_loads(Setting setting, const Motion *motion, LiftLanes rate,
                               const LiftLanes *speeds, LiftLanes *thrusts) {
  const LiftMultirotor *model = setting.model;
  LiftLaneMatrix to_world = lift_lanes_to_rotation(motion->attitude, 1);
  LiftLaneMatrix to_body = lift_lanes_to_rotation(motion->attitude, -1);
  LiftLanes air_world = motion->velocity - lift_lanes_from_vec3(setting.around->wind);
  LiftLanes air = lift_lanes_apply(&to_body, air_world);
  double airspeed = sqrt(lift_lanes_dot(air_world, air_world));
  double z = motion->position[2];
  double density = lift_surroundings_density(setting.around, z);
  Loads rotors = find_rotor_loads(setting, z, &to_world, lift_lanes_to_vec3(air),
                                  lift_lanes_to_vec3(rate), speeds, thrusts);
  return (Loads){density *
                     (rotors.force - lift_lanes_from_vec3(model->frame_drag) * air * airspeed),
                 density * rotors.moment - model->rate_damping * rate};
}

LIFT_IN_PLACE LiftLanes find_rate(const LiftMultirotor *model, LiftLanes momentum,
                                  const Spin *spin) {
  LiftLaneMatrix inverse = lift_lanes_from_mat3(&model->mass.inverse_inertia);
  return lift_lanes_apply(&inverse, momentum - spin->momentum);
}

LIFT_IN_PLACE Motion derive(Setting setting, const Motion *motion, const Spin *spin) {
  LiftLanes rate = find_rate(setting.model, motion->momentum, spin);
  Loads loads = find_loads(setting, motion, rate, spin->speeds, NULL);
  LiftLaneMatrix to_world = lift_lanes_to_rotation(motion->attitude, 1);
  return (Motion){
      motion->velocity,
      lift_lanes_apply(&to_world, loads.force) * (1 / setting.model->mass.mass) -
          upwards * setting.around->gravity,
      lift_lanes_turn(motion->attitude, rate),
      loads.moment - lift_lanes_cross(rate, motion->momentum),
  };
}

/* Sets its momentum by its speeds. */
LIFT_IN_PLACE void weigh_spin(Setting setting, Spin *spin) {
  LiftLanes turning = setting.model->banks[0].spin * spin->speeds[0];
  for (int i = 1; i < setting.bank_count; i++)
    turning += setting.model->banks[i].spin * spin->speeds[i];
  spin->momentum = upwards * -setting.model->rotor_inertia * lift_lanes_sum(turning);
}

LIFT_IN_PLACE void load_spin(Setting setting, const double *speeds, Spin *spin) {
  spin->speeds[0] = load_bank(setting.model, speeds, 0);
  for (int i = 1; i < setting.bank_count; i++)
    spin->speeds[i] = load_bank(setting.model, speeds, i);
  weigh_spin(setting, spin);
}

LIFT_IN_PLACE Motion load_motion(const LiftMultirotor *model, const LiftBody *body,
                                 const Spin *spin) {
  return (Motion){lift_lanes_from_vec3(body->position), lift_lanes_from_vec3(body->velocity),
                  lift_lanes_from_quat(body->attitude),
                  lift_lanes_from_vec3(lift_mat3_apply(&model->mass.inertia, body->rate)) +
                      spin->momentum};
}

LIFT_IN_PLACE LiftLoads weigh(Setting setting, const LiftBody *body, const double *speeds,
                              double *thrusts) {
  const LiftMultirotor *model = setting.model;
  Spin spin;
  LiftLanes each[LIFT_MAX_BANKS];
  load_spin(setting, speeds, &spin);
  Motion motion = load_motion(model, body, &spin);
  Loads loads = find_loads(setting, &motion, lift_lanes_from_vec3(body->rate), spin.speeds, each);
  double density = lift_surroundings_density(setting.around, body->position.z);
  for (int i = 0; thrusts && i < model->shape.rotor_count; i++)
    thrusts[i] = density * each[i / LIFT_LANES][i % LIFT_LANES];
  return (LiftLoads){lift_lanes_to_vec3(loads.force), lift_lanes_to_vec3(loads.moment)};
}

static LiftLoads report_loads(const LiftMultirotor *model, const LiftSurroundings *around,
                              const LiftBody *body, const double *speeds, double *thrusts) {
  return model->bank_count == 1
             ? weigh((Setting){model, around, 1}, body, speeds, thrusts)
             : weigh((Setting){model, around, model->bank_count}, body, speeds, thrusts);
}

static LiftBody report_slopes(const LiftMultirotor *model, const LiftSurroundings *around,
                              const LiftBody *body, const double *speeds,
                              const double *accelerations) {
  Setting setting = {model, around, model->bank_count};
  Spin spin;
  Spin spin_up;
  load_spin(setting, speeds, &spin);
  load_spin(setting, accelerations, &spin_up);
  Motion motion = load_motion(model, body, &spin);
  Motion slope = derive(setting, &motion, &spin);
  return (LiftBody){lift_lanes_to_vec3(slope.position), lift_lanes_to_vec3(slope.velocity),
                    lift_lanes_to_quat(slope.attitude),
                    lift_lanes_to_vec3(find_rate(model, slope.momentum, &spin_up))};
}

/* The motors' lag has an exact solution, which is stable however short the lag. */
LIFT_IN_PLACE void follow(Setting setting, const Spin *before, const Spin *commanded, double left,
                          Spin *spin) {
  for (int i = 0; i < setting.bank_count; i++)
    spin->speeds[i] = commanded->speeds[i] + (before->speeds[i] - commanded->speeds[i]) * left;
  spin->momentum = commanded->momentum + (before->momentum - commanded->momentum) * left;
}

/* a + b * factor */
LIFT_IN_PLACE Motion add_scaled(const Motion *a, const Motion *b, double factor) {
  return (Motion){a->position + b->position * factor, a->velocity + b->velocity * factor,
                  a->attitude + b->attitude * factor, a->momentum + b->momentum * factor};
}

LIFT_IN_PLACE void integrate(Setting setting, const LiftMotorLag *lag, const double *commands,
                             LiftBody *body, double *speeds) {
  const LiftMultirotor *model = setting.model;
  Spin before;
  Spin commanded;
  Spin middle;
  Spin end;
  load_spin(setting, speeds, &before);
  load_spin(setting, commands, &commanded);
  follow(setting, &before, &commanded, lag->middle, &middle);
  follow(setting, &before, &commanded, lag->end, &end);

  const Spin *spins[] = {model->time_constant > 0 ? &before : &commanded, &middle, &middle, &end};
  static const double weights[] = {1.0 / 6, 1.0 / 3, 1.0 / 3, 1.0 / 6};
  static const double advances[] = {0.5, 0.5, 1, 0};
  Motion start = load_motion(model, body, &before);
  Motion probe = start;
  Motion change = {0};
  for (int stage = 0; stage < 4; stage++) {
    Motion slope = derive(setting, &probe, spins[stage]);
    change = add_scaled(&change, &slope, weights[stage]);
    probe = add_scaled(&start, &slope, advances[stage] * lag->step);
  }
  Motion motion = add_scaled(&start, &change, lag->step);

  double length = sqrt(lift_lanes_sum(motion.attitude * motion.attitude));
  *body = (LiftBody){lift_lanes_to_vec3(motion.position), lift_lanes_to_vec3(motion.velocity),
                     lift_lanes_to_quat(motion.attitude / length),
                     lift_lanes_to_vec3(find_rate(model, motion.momentum, &end))};
  /* Closing the last of the gap keeps a stopped rotor from decaying into slow subnormal numbers. */
  for (int i = 0; i < model->shape.rotor_count; i++) {
    double speed = end.speeds[i / LIFT_LANES][i % LIFT_LANES];
    speeds[i] = fabs(speed - commands[i]) < 1e-12 ? commands[i] : speed;
  }
}

static void step(const LiftMultirotor *model, const LiftSurroundings *around,
                 const LiftMotorLag *lag, const double *commands, LiftBody *body, double *speeds) {
  if (model->bank_count == 1)
    integrate((Setting){model, around, 1}, lag, commands, body, speeds);
  else
    integrate((Setting){model, around, model->bank_count}, lag, commands, body, speeds);
}

const LiftMultirotorMotion LIFT_MOTION = {report_loads, report_slopes, step};
