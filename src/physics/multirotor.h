/* The flight of a multirotor through the air. SI units; rotor speeds are in rad/s and never
 * negative. All functions are pure. docs/model.md has the equations. */
#pragma once

#include "physics/airframe.h"
#include "physics/world.h"

/* A value for each of two rotors, on which one instruction does the arithmetic. */
typedef double LiftPair __attribute__((vector_size(2 * sizeof(double)), aligned(sizeof(double))));

enum {
  LIFT_MAX_PAIRS = LIFT_MAX_ROTORS / 2
};

typedef struct {
  LiftPair x, y, z, spin;
} LiftRotorPair;

/* An airframe, worked out for flying. Coefficients are per unit of air density. */
typedef struct {
  LiftShape shape;
  LiftRotorPair pairs[LIFT_MAX_PAIRS]; /* the hubs of the shape again */
  int pair_count;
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
  double start, middle, end;
} LiftMotorLag;

void lift_multirotor_init(LiftMultirotor *model, const LiftAirframe *airframe);

LiftMotorLag lift_multirotor_get_lag(const LiftMultirotor *model, double step);

/* The thrust of one rotor, with ground effect. */
double lift_multirotor_rotor_thrust(const LiftMultirotor *model, const LiftSurroundings *around,
                                    const LiftBody *body, int rotor, double speed);

/* What the rotors and the air do to the body. */
LiftLoads lift_multirotor_loads(const LiftMultirotor *model, const LiftSurroundings *around,
                                const LiftBody *body, const double *speeds);

double lift_multirotor_shaft_power(const LiftMultirotor *model, double density,
                                   const double *speeds);

/* The speed at which equal rotors carry the weight, away from the ground. */
double lift_multirotor_hover_speed(const LiftMultirotor *model, const LiftSurroundings *around);

/* The rate of change of each part of the body, by the equations that a step integrates, while the
 * rotors speed up at these rad/s². */
LiftBody lift_multirotor_derive(const LiftMultirotor *model, const LiftSurroundings *around,
                                const LiftBody *body, const double *speeds,
                                const double *accelerations);

/* Moves the body and the rotors on by one step, over which the commands hold. */
void lift_multirotor_step(const LiftMultirotor *model, const LiftSurroundings *around,
                          const LiftMotorLag *lag, const double *commands, LiftBody *body,
                          double *speeds);
