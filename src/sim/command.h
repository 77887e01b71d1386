/* Everything that a script or a user can do to a flight. Values are in SI. */
#pragma once

#include "sim/setup.h"

typedef enum {
  /* These fly the vehicle. */
  LIFT_COMMAND_GO_TO,    /* vector, raw */
  LIFT_COMMAND_TURN_TO,  /* number, raw */
  LIFT_COMMAND_MOVE_ON,  /* vector: the target's velocity; raw */
  LIFT_COMMAND_ATTITUDE, /* vector; thrust, or NaN to hold the height */
  LIFT_COMMAND_RATES,    /* vector; thrust, or NaN for the weight */
  LIFT_COMMAND_MOMENT,   /* the same */
  LIFT_COMMAND_HOLD,     /* the autopilot takes over where the vehicle is */
  LIFT_COMMAND_FLIP,     /* index: a LiftFlipDirection */
  LIFT_COMMAND_LAND,
  LIFT_COMMAND_STOP,
  LIFT_COMMAND_STICK,       /* axes: from -1 to 1, or NaN for one that stays */
  LIFT_COMMAND_BLADE_PITCH, /* index: a LiftBladeAxis; number */
  LIFT_COMMAND_BLADE_ANGLE, /* number */
  LIFT_COMMAND_DIRECTION,   /* number, measured like yaw */
  LIFT_COMMAND_ROTOR_SPEED, /* index: a rotor or LIFT_ALL_ROTORS; number, NaN for hover speed */

  LIFT_COMMAND_STICK_MODE, /* index: a LiftStickMode */
  LIFT_COMMAND_GEAR,       /* index: 1 for up */
  LIFT_COMMAND_FAIL_ROTOR, /* index */
  LIFT_COMMAND_SET,        /* slot, value */
  LIFT_COMMAND_RETUNE,     /* tells the controller of the vehicle as it is now */
  LIFT_COMMAND_CAPTION,    /* index: one of the script's captions */
  LIFT_COMMAND_CAMERA,     /* index: a LiftCameraMode */
  LIFT_COMMAND_RESUME,     /* hands the controls back to the script */
} LiftCommandKind;

enum {
  LIFT_ALL_ROTORS = -1,
  LIFT_MAX_BLADE_ANGLE = 60 /* degrees */
};

typedef struct {
  LiftCommandKind kind;
  int index;
  bool raw; /* passes the follower by */
  union {
    double number;
    struct {
      LiftVec3 vector;
      double thrust;
    };
    double axes[LIFT_STICK_AXES];
    struct {
      LiftSlot slot;     /* within a LiftSystem */
      const void *value; /* borrowed, of the slot's size */
    };
  };
} LiftCommand;

static inline bool lift_command_flies(const LiftCommand *command) {
  return command->kind <= LIFT_COMMAND_ROTOR_SPEED;
}

static inline bool lift_command_has_thrust(const LiftCommand *command) {
  return command->kind >= LIFT_COMMAND_ATTITUDE && command->kind <= LIFT_COMMAND_MOMENT;
}

static inline bool lift_command_sets_one_rotor(const LiftCommand *command) {
  return command->kind == LIFT_COMMAND_ROTOR_SPEED && command->index != LIFT_ALL_ROTORS;
}

/* Whether a script must leave it out while the user flies. */
static inline bool lift_command_steers(const LiftCommand *command) {
  return lift_command_flies(command) || command->kind == LIFT_COMMAND_STICK_MODE;
}

/* Whether, coming from the user, it ends the replay of what was once flown by hand. */
static inline bool lift_command_takes_over(const LiftCommand *command) {
  return lift_command_flies(command) || command->kind == LIFT_COMMAND_RESUME;
}

/* The command that copies one parameter from this system, which it borrows. */
static inline LiftCommand lift_command_set(LiftSlot slot, const LiftSystem *system) {
  return (LiftCommand){
      .kind = LIFT_COMMAND_SET, .slot = slot, .value = lift_slot_get(slot, system)};
}
