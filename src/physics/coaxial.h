/* A helicopter with two rotors on one mast, which steers by the pitch of its blades. SI units; the
 * upper rotor comes first. All functions are pure. docs/kinds.md has the equations. */
#pragma once

#include "physics/airframe.h"
#include "physics/world.h"

/* Positive cyclic rolls it right side down, and pitches it nose down. */
typedef enum {
  LIFT_BLADE_UPPER,
  LIFT_BLADE_LOWER,
  LIFT_BLADE_ROLL,
  LIFT_BLADE_PITCH,
  LIFT_BLADE_AXES
} LiftBladeAxis;

typedef struct {
  double angles[LIFT_BLADE_AXES];
} LiftBladePitch;

typedef struct {
  LiftCoaxialParams params;
  double radius, area;
  double height;               /* of the disc above the centre of mass */
  double ground_effect_radius; /* 0 for none */
  LiftVec3 frame_drag;         /* per unit of air density */
  double rate_damping;
} LiftCoaxial;

/* What the two rotors do. */
typedef struct {
  double thrusts[2], torques[2];
  LiftVec3 moment;
  double power; /* at the shafts */
} LiftDisc;

LiftCraft lift_coaxial_get_craft(const LiftAirframe *airframe);
LiftCoaxial lift_coaxial_get_model(const LiftAirframe *airframe);

/* `airspeed` is in the body frame. Without ground effect. */
LiftDisc lift_coaxial_find_disc(const LiftCoaxial *model, double density, LiftVec3 airspeed,
                                const double *speeds, const LiftBladePitch *pitch);

/* What the rotors and the air do to the body. `disc` may be NULL. */
LiftLoads lift_coaxial_loads(const LiftCoaxial *model, const LiftSurroundings *around,
                             const LiftBody *body, const double *speeds,
                             const LiftBladePitch *pitch, LiftDisc *disc);

/* Holds each angle within its range. */
LiftBladePitch lift_coaxial_limit_pitch(const LiftCoaxialParams *params, LiftBladePitch pitch);

bool lift_coaxial_is_at_limit(const LiftCoaxialParams *params, const LiftBladePitch *pitch);

/* Of a servo that is short of what is asked by a gap, and moves at a rate. */
double lift_coaxial_accelerate_servo(const LiftCoaxialParams *params, double gap, double rate);

/* Moves the servos on towards what is asked. */
void lift_coaxial_move_servos(const LiftCoaxialParams *params, const LiftBladePitch *asked,
                              LiftBladePitch *pitch, LiftBladePitch *rates, double step);
