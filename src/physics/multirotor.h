/* The flight of a multirotor through the air. SI units; rotor speeds are in rad/s and never
 * negative. All functions are pure. docs/model.md has the equations. */
#pragma once

#include "physics/airframe.h"
#include "physics/world.h"

/* So many flights can take a step together, in about the time of two. */
enum {
  LIFT_ABREAST = 4
};

/* An airframe, worked out for flying. Coefficients are per unit of air density. */
typedef struct {
  LiftShape shape;
  struct {
    double x[LIFT_MAX_ROTORS], y[LIFT_MAX_ROTORS], z[LIFT_MAX_ROTORS], spin[LIFT_MAX_ROTORS];
  } hubs; /* those of the shape again, and then zeros */
  LiftMass mass;
  double thrust_coefficient, torque_coefficient;
  double hub_drag_in_plane, hub_drag_axial;
  LiftVec3 frame_drag;
  double rate_damping;
  double rotor_inertia;
  double ground_effect_radius; /* 0 for none */
  double time_constant;
  double max_speed;
} LiftMultirotor;

/* How much of the gap to its command a rotor has left in the middle and at the end of a step. */
typedef struct {
  double step;
  double middle, end;
} LiftMotorLag;

/* One in flight. */
typedef struct {
  const LiftMultirotor *model;
  const LiftSurroundings *around;
  const LiftBody *body;
  const double *speeds;

  /* For a step. Where it ends may be where it started. */
  const double *commands;
  const LiftMotorLag *lag;
  LiftBody *next_body;
  double *next_speeds;
} LiftMultirotorFlight;

void lift_multirotor_init(LiftMultirotor *model, const LiftAirframe *airframe);

static inline bool lift_multirotor_lags(const LiftMultirotor *model) {
  return model->time_constant > 0;
}

static inline bool lift_multirotor_feels_ground(const LiftMultirotor *model) {
  return model->ground_effect_radius > 0;
}

LiftMotorLag lift_multirotor_get_lag(const LiftMultirotor *model, double step);

/* What the rotors and the air do to the body. `thrusts` gets each rotor's, with ground effect, and
 * may be NULL. */
LiftLoads lift_multirotor_loads(const LiftMultirotor *model, const LiftSurroundings *around,
                                const LiftBody *body, const double *speeds, double *thrusts);

double lift_multirotor_shaft_power(const LiftMultirotor *model, double density,
                                   const double *speeds);

/* The speed at which equal rotors carry the weight, away from the ground. */
double lift_multirotor_hover_speed(const LiftMultirotor *model, const LiftSurroundings *around);

/* The rate of change of each part of the body, by the equations that a step integrates, while the
 * rotors speed up at these rad/s². */
LiftBody lift_multirotor_derive(const LiftMultirotor *model, const LiftSurroundings *around,
                                const LiftBody *body, const double *speeds,
                                const double *accelerations);

/* Moves the bodies and the rotors of so many on by one step, over which the commands hold. */
void lift_multirotor_step(const LiftMultirotorFlight *flights, int count);
