/* All that shapes a flight's future but its script, as one block without pointers: a copy flies on
 * the same. */
#pragma once

#include "control/autopilot.h"
#include "physics/contact.h"
#include "physics/supply.h"
#include "sim/camera-mode.h"
#include "sim/command.h"

typedef struct {
  double speeds[LIFT_MAX_ROTORS];
  double commands[LIFT_MAX_ROTORS]; /* within the limits */
  double angles[LIFT_MAX_ROTORS];   /* turned so far, each in its own direction */
  bool failed[LIFT_MAX_ROTORS];
} LiftRotors;

/* What has been reported, so that it is not reported at every step. */
typedef struct {
  bool airborne, crashed;
  guint32 noticed; /* a bit for each LiftEventKind */
} LiftWatch;

typedef struct {
  gint64 tick;
  gint64 end_tick; /* of the scenario; it can be flown past */
  double step;
  LiftSystem system;
  int revision; /* counts the changes to it and to the controller's idea of it */

  /* These follow from the system. */
  LiftMultirotor craft;
  LiftMotorLag lag;
  LiftSurroundings around;

  LiftBody body;
  LiftRotors rotors;
  LiftContact contact;
  LiftSupply supply;
  LiftAutopilot pilot;
  LiftGimbal gimbal;
  LiftCast cast;
  LiftWatch watch;

  LiftTarget home;   /* where it started */
  bool started_high; /* in the air */
  bool by_hand;      /* the user flies, and the script does not */
  int next_cue;
  gint64 next_cue_tick;
  int caption; /* among the script's; -1 for none */
  LiftCameraMode camera;
} LiftState;

/* The setup must have passed its checks. */
void lift_state_init(LiftState *state, const LiftSetup *setup);

static inline double lift_state_get_time(const LiftState *state) {
  return (double)state->tick * state->step;
}

/* NaN for none. */
void lift_state_set_duration(LiftState *state, double duration);

/* Works out anew all that follows from the system. */
void lift_state_refresh(LiftState *state);

/* Has the controller take its idea of the vehicle from the system as it is now. */
void lift_state_retune(LiftState *state);

/* The system, with what the flight has put in for "auto". */
LiftSystem lift_state_fill_in(const LiftState *state);

/* Whether the airframe or gravity is no longer what the controller takes it for. */
bool lift_state_surprises_controller(const LiftState *state);

/* What the autopilot is told; it points into the state. */
LiftSituation lift_state_get_situation(const LiftState *state);

/* Turns the speeds that the autopilot asks for into commands that motors and battery allow. */
void lift_state_command_rotors(LiftState *state);

/* At which equal rotors carry the weight here, or their top speed if none does. */
double lift_state_get_hover_speed(const LiftState *state);
