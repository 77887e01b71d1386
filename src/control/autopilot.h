/* What flies the vehicle: it takes orders, and chooses which loops run to carry them out. A plain
 * struct without pointers. */
#pragma once

#include "control/flip.h"
#include "control/law.h"
#include "control/sensors.h"
#include "control/stick.h"
#include "control/test-signal.h"
#include "physics/scenery.h"

typedef enum {
  LIFT_MODE_STOPPED,  /* the motors are off */
  LIFT_MODE_ROTORS,   /* it has let go: rotors and blades stay as they are set */
  LIFT_MODE_POSITION, /* flies to a target and holds it */
  LIFT_MODE_ATTITUDE, /* holds an attitude, and a height or a thrust */
  LIFT_MODE_RATES,    /* holds body rates and a thrust */
  LIFT_MODE_MOMENT,   /* passes a moment and a thrust to the mixer */
  LIFT_MODE_LANDING,  /* descends, and stops on touching the ground */
  LIFT_MODE_STICK,    /* does what the stick says */
} LiftMode;

/* What the autopilot is told of its vehicle at each call. */
typedef struct {
  const LiftBody *body;
  LiftWrench delivered; /* by the drive; needed only while the loops are off */
  double most_thrust;   /* needed only for a step */
  LiftScenery scenery;
  double leg_length;
  double standing_height; /* of the centre of mass, on the land, water or deck below it */
  bool on_ground;         /* or on water or a deck */
} LiftSituation;

/* How to fly to a target. */
typedef struct {
  LiftLimits limits; /* NaN for the controller's own */
  double correction; /* the most that the loops ask, in times that acceleration; NaN for any */
} LiftManner;

#define LIFT_USUAL_MANNER ((LiftManner){{NAN, NAN, NAN, NAN, NAN}, NAN})

/* What a test adds to the loops, unknown to them. */
typedef struct {
  bool is_on;
  double amounts[LIFT_INTO_COUNT][LIFT_LOOP_COUNT];
  LiftWrench late; /* after the controller's delay */
} LiftNudge;

typedef struct LiftAutopilot {
  LiftTuning tuning;

  LiftMode mode;
  LiftTarget target;
  LiftManner manner;
  LiftVec3 held;          /* the Euler angles, rates or moment of those modes */
  double held_thrust;     /* in them; NaN for none */
  double approach_height; /* from which a landing comes down */
  LiftSetpoint setpoint;
  LiftFlip flip;
  LiftIntegral integral;
  LiftStick stick; /* centred by any other order */
  int steps_to_wait;

  LiftLawMemory memory;
  LiftDemands demands;
  LiftNudge nudge;
  LiftDelayLine line;
  LiftSensors sensors;

  /* Last, since few steps read them. */
  double slots[LIFT_DELAY_SLOTS * sizeof(LiftWrench) / sizeof(double)]; /* of the line */
  LiftBelief belief;
} LiftAutopilot;

/* Whether the control loops are running. */
static inline bool lift_autopilot_is_engaged(const LiftAutopilot *pilot) {
  return pilot->mode != LIFT_MODE_STOPPED && pilot->mode != LIFT_MODE_ROTORS;
}

/* The LiftJob of each loop that has a say in what it does now. */
unsigned lift_autopilot_list_jobs(const LiftAutopilot *pilot);

/* Whether position and velocity control look after the height alone. */
bool lift_autopilot_holds_height_alone(const LiftAutopilot *pilot);

/* With the nudge. */
LiftSetpoint lift_autopilot_get_setpoint(const LiftAutopilot *pilot);

/* Holds the present position and heading, unless it already has a target. */
void lift_autopilot_engage(LiftAutopilot *pilot, const LiftSituation *situation);

/* A raw order passes the follower by, and reaches the loops as a step. A place on the ground or
 * below it means a landing there. */
void lift_autopilot_go_to(LiftAutopilot *pilot, const LiftSituation *situation, LiftVec3 position,
                          bool raw);
/* Until the next order, the place moves on. */
void lift_autopilot_move_on(LiftAutopilot *pilot, LiftVec3 velocity, bool raw);
void lift_autopilot_turn_to(LiftAutopilot *pilot, const LiftSituation *situation, double heading,
                            bool raw);
/* Flies on as it is, or takes off, for a target that is yet to come. */
void lift_autopilot_begin_pursuit(LiftAutopilot *pilot, const LiftSituation *situation);
/* Moves the target of a flight or a landing that is under way. It goes on at its own velocity until
 * the next call; any other order stops it, and ends the manner. */
void lift_autopilot_pursue(LiftAutopilot *pilot, const LiftSituation *situation,
                           const LiftTarget *target, const LiftManner *manner);
/* With a thrust of NaN, the first holds the height and the others give the weight. */
void lift_autopilot_hold_attitude(LiftAutopilot *pilot, const LiftSituation *situation,
                                  LiftVec3 euler, double thrust);
void lift_autopilot_hold_rates(LiftAutopilot *pilot, const LiftSituation *situation, LiftVec3 rate,
                               double thrust);
void lift_autopilot_hold_moment(LiftAutopilot *pilot, const LiftSituation *situation,
                                LiftVec3 moment, double thrust);
/* Afterwards it goes on with its last order. A flip that is under way is finished instead. */
void lift_autopilot_flip(LiftAutopilot *pilot, const LiftSituation *situation,
                         LiftFlipDirection direction);
void lift_autopilot_land(LiftAutopilot *pilot, const LiftSituation *situation);
void lift_autopilot_stop(LiftAutopilot *pilot);
void lift_autopilot_let_go(LiftAutopilot *pilot);
/* Flies by these axes of the stick. Motors that are off start only with some throttle. */
void lift_autopilot_take_stick(LiftAutopilot *pilot, const LiftSituation *situation,
                               const double *axes);

/* Sets a drive so that it gives what is wanted, as far as it can, and returns what it will give.
 * At a limit, it says so in the pilot's demands. */
typedef LiftWrench (*LiftMixFunc)(LiftWrench wanted, void *data);

/* Call once for each step; it mixes at its own rate. */
void lift_autopilot_step(LiftAutopilot *pilot, const LiftSituation *situation, LiftMixFunc mix,
                         void *data);
