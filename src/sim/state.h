/* All that shapes a flight's future but its scenario and terrain, as one block without pointers: a
 * copy flies on the same. */
#pragma once

#include "control/autopilot.h"
#include "control/gear.h"
#include "physics/contact.h"
#include "physics/supply.h"
#include "physics/turbulence.h"
#include "sim/camera-mode.h"
#include "sim/command.h"
#include "sim/drive.h"
#include "sim/plan-state.h"

typedef struct {
  double speeds[LIFT_MAX_ROTORS];
  double asked[LIFT_MAX_ROTORS];    /* by the autopilot or by an order */
  double commands[LIFT_MAX_ROTORS]; /* within the limits */
  double angles[LIFT_MAX_ROTORS];   /* turned so far, each in its own direction */
  bool failed[LIFT_MAX_ROTORS];
  bool running;
} LiftRotors;

/* Of the kinds that steer by their blades; 0 for the others. */
typedef struct {
  LiftBladePitch pitch, asked;
  LiftBladePitch flat;     /* which gives no lift, and is asked for when the motors stop */
  double angle, direction; /* of the tilt of the lift; the latter like yaw */
} LiftBlades;

/* What has been reported, so that it is not reported at every step. */
typedef struct {
  bool airborne, crashed;
  guint32 hit;     /* a bit for each actor that it has not got clear of since */
  guint32 noticed; /* a bit for each LiftEventKind */
} LiftWatch;

enum {
  LIFT_CAPTION_NONE = -1,
  LIFT_CAPTION_OF_PHASE = -2
};

/* What every step reads stands together, in the middle: a batch of flights spends much of its time
 * finding the pages of each. */
typedef struct {
  LiftSystem system;
  int revision; /* counts the changes to it and to the controller's idea of it */

  gint64 tick;
  gint64 duration_tick;
  gint64 end_tick; /* by that, or by the phases; it can be flown past */
  double step;
  int beat_steps; /* actors, phases and the gimbal move on once in so many */
  gint64 next_beat_tick;

  /* These follow from the system. */
  LiftCraft craft;
  LiftFeed feed;
  LiftSurroundings around;

  LiftBody body;
  LiftRotors rotors;
  LiftBlades blades;
  LiftContact contact;
  LiftSupply supply;
  LiftGimbal gimbal;
  LiftGear gear;
  LiftWatch watch;
  gint64 limited_ticks[LIFT_JOB_COUNT]; /* at which each job of the autopilot last met a limit */
  double test_start;                    /* for a test signal that names none */

  LiftTurbulence turbulence;
  LiftVec3 gust;
  double time_of_day;
  int cast_revision; /* the one for which the cast was placed */
  LiftPlanState plan;

  LiftTarget home;   /* where it started */
  bool started_high; /* in the air */
  bool by_hand;      /* the user flies, and the script does not */
  bool taken_over;   /* the user has flown, so events that were flown by hand no longer act */
  int next_cue;
  gint64 next_cue_tick;
  int caption; /* among the script's, or a LIFT_CAPTION value */
  LiftCameraMode camera;

  LiftDrive drive;
  LiftCast cast;
  LiftAutopilot pilot;
} LiftState;

/* The setup must have passed its checks. Here and below, the terrain is NULL for flat ground. */
void lift_state_init(LiftState *state, const LiftSetup *setup, const LiftTerrain *terrain);

static inline double lift_state_get_time(const LiftState *state) {
  return (double)state->tick * state->step;
}

/* The seconds from one beat to the next. */
static inline double lift_state_get_beat(const LiftState *state) {
  return state->beat_steps * state->step;
}

/* It points into the state. */
static inline LiftScenery lift_state_get_scenery(const LiftState *state,
                                                 const LiftTerrain *terrain) {
  return (LiftScenery){terrain, state->system.world.sea_level, &state->cast};
}

static inline bool lift_state_is_parked(const LiftState *state) {
  return state->pilot.mode == LIFT_MODE_STOPPED && !state->watch.airborne;
}

static inline void lift_state_send_gear(LiftState *state, bool up) {
  lift_gear_send(&state->gear, up, lift_state_get_time(state), state->system.vehicle.gear_time);
}

/* All zeros for a vehicle without a gimbal. */
LiftGimbalPose lift_state_get_gimbal_pose(const LiftState *state);

void lift_state_set_ending(LiftState *state, LiftEnding ending, gint64 tick);

/* Takes the air anew at the vehicle's height. */
void lift_state_sample_air(LiftState *state);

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
LiftSituation lift_state_get_situation(const LiftState *state, const LiftTerrain *terrain);

/* Turns the speeds that are asked for into commands that motors and battery allow. */
void lift_state_command_rotors(LiftState *state);

/* At which equal rotors carry the weight here, or their top speed if none does. */
double lift_state_get_hover_speed(const LiftState *state);
