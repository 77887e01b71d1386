/* The flight of a multirotor through the air. SI units; rotor speeds are in rad/s and never
 * negative. All functions are pure. docs/model.md has the equations. */
#pragma once

#include "base/lanes.h"
#include "physics/airframe.h"
#include "physics/world.h"

enum {
  LIFT_MAX_BANKS = LIFT_MAX_ROTORS / LIFT_LANES
};

/* Four rotors. Lanes that are left over stand still. */
typedef struct {
  LiftLanes x, y, z, spin;
} LiftRotorBank;

/* An airframe, worked out for flying. Coefficients are per unit of air density. */
typedef struct {
  LiftShape shape;
  LiftRotorBank banks[LIFT_MAX_BANKS]; /* the hubs of the shape again */
  int bank_count;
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

void lift_multirotor_init(LiftMultirotor *model, const LiftAirframe *airframe);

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

/* Moves the body and the rotors on by one step, over which the commands hold. */
void lift_multirotor_step(const LiftMultirotor *model, const LiftSurroundings *around,
                          const LiftMotorLag *lag, const double *commands, LiftBody *body,
                          double *speeds);
