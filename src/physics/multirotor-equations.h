/* The equations of a multirotor's motion, for a pack of flights. docs/model.md states them. */
#pragma once

#include "physics/multirotor.h"
#include "physics/pack.h"

enum {
  MOST_GROUPS = LIFT_MAX_ROTORS / ROTORS_IN_LANES
};

/* What RK4 integrates. With the angular momentum of body and rotors together in place of the body's
 * rate, a rotor's reaction to speeding up is exact however suddenly it does so. */
typedef struct {
  Vector position, velocity, attitude;
  Vector momentum; /* body frame */
} Motion;

/* The rotors at one moment within a step. */
typedef struct {
  LiftLanes speeds[MOST_GROUPS];
  Vector momentum; /* their own */
} Spin;

typedef struct {
  Vector force, moment;
} Loads;

typedef struct {
  LiftLanes x, y, z, spin;
} Hubs;

/* What holds over a step. A constant count of rotors lets the compiler do without loops. */
typedef struct {
  const LiftMultirotorFlight *flights;
  int rotor_count, group_count;
  const Hubs *hubs; /* for each group */
  Number radius,
      surface; /* for ground effect, where the compiler would fetch them for each rotor */
} Setting;

/* Of the setting's model, and of its surroundings. */
#define MODEL(field) EACH(setting.flights, model->field)
#define AROUND(field) EACH(setting.flights, around->field)

/* It points to `hubs`, which has room for MOST_GROUPS. */
LIFT_IN_PLACE Setting load_setting(const LiftMultirotorFlight *flights, int rotor_count,
                                   Hubs *hubs) {
  Setting setting = {flights,
                     rotor_count,
                     (rotor_count + 3) / 4 * GROUPS_IN_BANK,
                     hubs,
                     EACH(flights, model->ground_effect_radius),
                     EACH(flights, around->surface)};
  for (int i = 0; i < setting.group_count; i++)
    hubs[i] = (Hubs){EACH_ROTOR(flights, model->hubs.x, LIFT_MAX_ROTORS, i),
                     EACH_ROTOR(flights, model->hubs.y, LIFT_MAX_ROTORS, i),
                     EACH_ROTOR(flights, model->hubs.z, LIFT_MAX_ROTORS, i),
                     EACH_ROTOR(flights, model->hubs.spin, LIFT_MAX_ROTORS, i)};
  return setting;
}

LIFT_IN_PLACE Vector upwards(Number size) {
  return quaternion(constant(0), constant(0), size, constant(0));
}

/* Cheeseman and Bennett's factor on thrust. The attitude is the body's. */
LIFT_IN_PLACE LiftLanes find_ground_effect(Setting setting, const Hubs *hub, Number z,
                                           const Matrix *attitude) {
  if (!lift_multirotor_feels_ground(setting.flights->model))
    return lift_lanes_spread(1);
  Number radius = setting.radius;
  LiftLanes heights = ((z - setting.surface) + part(attitude->own, Z) * hub->z) +
                      (part(attitude->next, Z) * hub->x + part(attitude->previous, Z) * hub->y);
  heights = lift_lanes_max(heights, for_rotors(radius / 2));
  LiftLanes squared = heights * heights;
  return squared / (squared - radius * radius / 16);
}

/* What each rotor of a bank does to the body. */
typedef struct {
  LiftLanes force[3][GROUPS_IN_BANK], moment[3][GROUPS_IN_BANK];
} BankLoads;

/* In the body frame, per unit of air density. */
LIFT_IN_PLACE Loads find_rotor_loads(Setting setting, Vector air, Vector rate,
                                     const LiftLanes *speeds, const LiftLanes *thrusts) {
  Number p = part(rate, X);
  Number q = part(rate, Y);
  Number r = part(rate, Z);
  Loads loads = {0};
  for (int first = 0; first < setting.group_count; first += GROUPS_IN_BANK) {
    BankLoads bank;
#pragma GCC unroll 4
    for (int i = 0; i < GROUPS_IN_BANK; i++) {
      const Hubs *hub = &setting.hubs[first + i];
      LiftLanes speed = speeds[first + i];
      LiftLanes squared = speed * speed;

      /* Each hub meets the air at the body's airspeed plus the cross product of rate and position.
       */
      LiftLanes in_plane = -MODEL(hub_drag_in_plane) * speed;
      LiftLanes forward = bank.force[X][i] = in_plane * (part(air, X) + (q * hub->z - r * hub->y));
      LiftLanes left = bank.force[Y][i] = in_plane * (part(air, Y) + (r * hub->x - p * hub->z));
      LiftLanes up = bank.force[Z][i] =
          thrusts[first + i] -
          MODEL(hub_drag_axial) * speed * (part(air, Z) + (p * hub->y - q * hub->x));
      bank.moment[X][i] = hub->y * up - hub->z * left;
      bank.moment[Y][i] = hub->z * forward - hub->x * up;
      bank.moment[Z][i] =
          hub->x * left - hub->y * forward + MODEL(torque_coefficient) * hub->spin * squared;
    }
    Loads own = {sum_banks(bank.force[X], bank.force[Y], bank.force[Z]),
                 sum_banks(bank.moment[X], bank.moment[Y], bank.moment[Z])};
    loads = first == 0 ? own : (Loads){add(loads.force, own.force), add(loads.moment, own.moment)};
  }
  return loads;
}

LIFT_IN_PLACE Loads find_loads(Setting setting, const Motion *motion, Vector rate,
                               const LiftLanes *speeds, LiftLanes *thrusts) {
  Matrix to_world = to_rotation(motion->attitude, false);
  Matrix to_body = to_rotation(motion->attitude, true);
  Number z = part(motion->position, Z);
  for (int i = 0; i < setting.group_count; i++)
    thrusts[i] = MODEL(thrust_coefficient) * (speeds[i] * speeds[i]) *
                 find_ground_effect(setting, &setting.hubs[i], z, &to_world);
  Vector air_world = sub(motion->velocity, EACH_VECTOR(setting.flights, around->wind));
  Vector air = apply(&to_body, air_world);
  Vector drag = scale(multiply(EACH_VECTOR(setting.flights, model->frame_drag), air),
                      root(dot(air_world, air_world)));
  Number density = AROUND(density) + AROUND(density_gradient) * (z - AROUND(height));
  Loads rotors = find_rotor_loads(setting, air, rate, speeds, thrusts);
  return (Loads){scale(sub(rotors.force, drag), density),
                 sub(scale(rotors.moment, density), scale(rate, MODEL(rate_damping)))};
}

LIFT_IN_PLACE Vector find_rate(Setting setting, Vector momentum, const Spin *spin) {
  Matrix inverse = EACH_MATRIX(setting.flights, model->mass.inverse_inertia);
  return apply(&inverse, sub(momentum, spin->momentum));
}

LIFT_IN_PLACE Motion derive(Setting setting, const Motion *motion, const Spin *spin) {
  Vector rate = find_rate(setting, motion->momentum, spin);
  LiftLanes thrusts[MOST_GROUPS];
  Loads loads = find_loads(setting, motion, rate, spin->speeds, thrusts);
  Matrix to_world = to_rotation(motion->attitude, false);
  return (Motion){
      motion->velocity,
      sub(scale(apply(&to_world, loads.force), 1 / MODEL(mass.mass)), upwards(AROUND(gravity))),
      turn(motion->attitude, rate),
      sub(loads.moment, cross(rate, motion->momentum)),
  };
}

/* Sets its momentum by its speeds. */
LIFT_IN_PLACE void weigh_spin(Setting setting, Spin *spin) {
  LiftLanes turning[GROUPS_IN_BANK];
  for (int i = 0; i < GROUPS_IN_BANK; i++) {
    turning[i] = setting.hubs[i].spin * spin->speeds[i];
    for (int other = i + GROUPS_IN_BANK; other < setting.group_count; other += GROUPS_IN_BANK)
      turning[i] += setting.hubs[other].spin * spin->speeds[other];
  }
  spin->momentum = upwards(-MODEL(rotor_inertia) * sum_bank(turning));
}

LIFT_IN_PLACE void load_spin(Setting setting, bool as_commanded, Spin *spin) {
  int i = 0;
  do
    spin->speeds[i] = as_commanded ? EACH_ROTOR(setting.flights, commands, setting.rotor_count, i)
                                   : EACH_ROTOR(setting.flights, speeds, setting.rotor_count, i);
  while (++i < setting.group_count);
  weigh_spin(setting, spin);
}

LIFT_IN_PLACE Motion load_motion(Setting setting, const Spin *spin) {
  const LiftMultirotorFlight *flights = setting.flights;
  Matrix inertia = EACH_MATRIX(flights, model->mass.inertia);
  return (Motion){EACH_VECTOR(flights, body->position), EACH_VECTOR(flights, body->velocity),
                  quaternion(EACH(flights, body->attitude.x), EACH(flights, body->attitude.y),
                             EACH(flights, body->attitude.z), EACH(flights, body->attitude.w)),
                  add(apply(&inertia, EACH_VECTOR(flights, body->rate)), spin->momentum)};
}

LIFT_IN_PLACE LiftBody get_body(const Motion *motion, Vector rate, int flight) {
  return (LiftBody){get_vec3(motion->position, flight), get_vec3(motion->velocity, flight),
                    get_quat(motion->attitude, flight), get_vec3(rate, flight)};
}
