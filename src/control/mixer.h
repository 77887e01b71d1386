/* Turns a wanted thrust and moment into rotor speeds, for any layout. */
#pragma once

#include "control/wrench.h"
#include "physics/multirotor.h"

enum {
  LIFT_MIX_THRUST,
  LIFT_MIX_ROLL,
  LIFT_MIX_PITCH,
  LIFT_MIX_YAW,
  LIFT_MIX_AXES
};

typedef struct {
  int rotor_count;
  double effects[LIFT_MIX_AXES][LIFT_MAX_ROTORS]; /* on each axis, of a squared speed */
  double shares[LIFT_MIX_AXES][LIFT_MAX_ROTORS];  /* of squared speed, for a unit on each axis */
  bool controls[LIFT_MIX_AXES]; /* false where the layout ties an axis to those before it */
  bool controls_all;            /* so that what fits is given as it was wanted */
} LiftMixer;

void lift_mixer_init(LiftMixer *mixer, const LiftMultirotor *model, double density);

/* Gives the speeds of least effort within the limits. What does not fit is given up in this order:
 * yaw, thrust, and last roll and pitch. Returns whether all fits. */
bool lift_mixer_mix(const LiftMixer *mixer, const LiftWrench *wanted, double min_speed,
                    double max_speed, double *speeds);

/* The reverse: what these speeds give. */
LiftWrench lift_mixer_unmix(const LiftMixer *mixer, const double *speeds);

/* The largest moment on one axis, either way, that leaves a thrust as it is. */
double lift_mixer_authority(const LiftMixer *mixer, int axis, double thrust, double max_speed);

/* In a hover, a rotor's thrust over an equal share. */
double lift_mixer_get_load(const LiftMixer *mixer, int rotor);
