/* The build gives LIFT_PACK, and the name LIFT_MOTION. */
#include "physics/multirotor-motion.h"

#include "physics/multirotor-equations.h"

/* The motors' lag has an exact solution, which is stable however short the lag. */
LIFT_IN_PLACE void follow(Setting setting, const Spin *before, const Spin *commanded, Number left,
                          Spin *spin) {
  for (int i = 0; i < setting.group_count; i++)
    spin->speeds[i] = commanded->speeds[i] + (before->speeds[i] - commanded->speeds[i]) * left;
  spin->momentum =
      add(commanded->momentum, scale(sub(before->momentum, commanded->momentum), left));
}

/* a + b * factor */
LIFT_IN_PLACE Motion add_scaled(const Motion *a, const Motion *b, Number factor) {
  return (Motion){
      add(a->position, scale(b->position, factor)), add(a->velocity, scale(b->velocity, factor)),
      add(a->attitude, scale(b->attitude, factor)), add(a->momentum, scale(b->momentum, factor))};
}

LIFT_IN_PLACE void integrate(int rotor_count, const LiftMultirotorFlight *flights) {
  Hubs hubs[MOST_GROUPS];
  Setting setting = load_setting(flights, rotor_count, hubs);
  Spin before;
  Spin commanded;
  Spin middle;
  Spin end;
  load_spin(setting, false, &before);
  load_spin(setting, true, &commanded);
  follow(setting, &before, &commanded, EACH(flights, lag->middle), &middle);
  follow(setting, &before, &commanded, EACH(flights, lag->end), &end);

  const Spin *spins[] = {lift_multirotor_lags(flights->model) ? &before : &commanded, &middle,
                         &middle, &end};
  static const double weights[] = {1.0 / 6, 1.0 / 3, 1.0 / 3, 1.0 / 6};
  static const double advances[] = {0.5, 0.5, 1, 0};
  Motion start = load_motion(setting, &before);
  Motion probe = start;
  Motion change = {0};
  for (int stage = 0; stage < 4; stage++) {
    Motion slope = derive(setting, &probe, spins[stage]);
    change = add_scaled(&change, &slope, constant(weights[stage]));
    probe = add_scaled(&start, &slope, advances[stage] * EACH(flights, lag->step));
  }
  Motion motion = add_scaled(&start, &change, EACH(flights, lag->step));
  motion.attitude = to_unit(motion.attitude);
  Vector rate = find_rate(setting, motion.momentum, &end);

  /* Closing the last of the gap keeps a stopped rotor from decaying into slow subnormal numbers. */
  for (int i = 0; i < setting.group_count; i++)
    end.speeds[i] = lift_lanes_snap(end.speeds[i], commanded.speeds[i], 1e-12);
#pragma GCC unroll 4
  for (int flight = 0; flight < LIFT_PACK; flight++) {
    double *speeds = flights[flight].next_speeds;
    *flights[flight].next_body = get_body(&motion, rate, flight);
    for (int i = 0; i < rotor_count; i++)
      speeds[i] = get_rotor(end.speeds, flight, i);
  }
}

static void step(const LiftMultirotorFlight *flights) {
  LIFT_FOR_ROTORS(integrate, flights->model->shape.rotor_count, flights);
}

#if LIFT_PACK > 1

const LiftMultirotorMotion LIFT_MOTION = {step, NULL, NULL};

#else

LIFT_IN_PLACE LiftLoads weigh(int rotor_count, const LiftMultirotorFlight *flight,
                              double *thrusts) {
  Hubs hubs[MOST_GROUPS];
  Setting setting = load_setting(flight, rotor_count, hubs);
  Spin spin;
  LiftLanes each[MOST_GROUPS] = {0};
  load_spin(setting, false, &spin);
  Motion motion = load_motion(setting, &spin);
  Loads loads = find_loads(setting, &motion, EACH_VECTOR(flight, body->rate), spin.speeds, each);
  double density = lift_surroundings_density(flight->around, flight->body->position.z);
  for (int i = 0; thrusts && i < rotor_count; i++)
    thrusts[i] = density * get_rotor(each, 0, i);
  return (LiftLoads){get_vec3(loads.force, 0), get_vec3(loads.moment, 0)};
}

static LiftLoads report_loads(const LiftMultirotorFlight *flight, double *thrusts) {
  return LIFT_FOR_ROTORS(weigh, flight->model->shape.rotor_count, flight, thrusts);
}

static LiftBody report_slopes(const LiftMultirotorFlight *flight) {
  Hubs hubs[MOST_GROUPS];
  Setting setting = load_setting(flight, flight->model->shape.rotor_count, hubs);
  Spin spin;
  Spin spin_up;
  load_spin(setting, false, &spin);
  load_spin(setting, true, &spin_up);
  Motion motion = load_motion(setting, &spin);
  Motion slope = derive(setting, &motion, &spin);
  return get_body(&slope, find_rate(setting, slope.momentum, &spin_up), 0);
}

const LiftMultirotorMotion LIFT_MOTION = {step, report_loads, report_slopes};

#endif
