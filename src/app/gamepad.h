/* What the axes of a gamepad or radio transmitter mean for the stick. Its own axes are called
 * channels here; they have Linux's numbers, and values from -1 to 1. */
#pragma once

#include "control/stick.h"

enum {
  LIFT_GAMEPAD_CHANNELS = 64,
  LIFT_MAX_DEAD_ZONE = 50 /* percent */
};

typedef struct {
  int channels[LIFT_STICK_AXES];
  bool inverted[LIFT_STICK_AXES];
  int dead_zone; /* percent of the way from the centre to an end */
} LiftGamepadMap;

/* A channel sleeps, and counts as centred, until it is clearly moved. So neither noise nor a
 * throttle that rests at one end takes the controls. */
typedef struct {
  double value; /* NaN until the device first reports it */
  double rest;  /* where it fell asleep */
  bool awake;
} LiftChannel;

typedef struct {
  LiftGamepadMap map;
  LiftChannel channels[LIFT_GAMEPAD_CHANNELS];
} LiftGamepad;

/* The usual layout for a device of this name, with throttle and yaw under the left thumb. */
LiftGamepadMap lift_gamepad_map_guess(const char *name);

LiftGamepad lift_gamepad_make(LiftGamepadMap map);

/* Takes in a report. Returns whether it has woken the channel. */
bool lift_gamepad_feed(LiftGamepad *gamepad, int channel, double value);
void lift_gamepad_sleep(LiftGamepad *gamepad);

/* Where the device has an axis, whether asleep or not. */
double lift_gamepad_read(const LiftGamepad *gamepad, LiftStickAxis axis);
/* What it asks of the flight. */
void lift_gamepad_get_stick(const LiftGamepad *gamepad, double *axes);

/* If a channel has been pushed far since the gamepad was put to sleep, makes that the positive
 * direction of the axis and returns true, once for each push. An axis that had this channel gets
 * the other's. */
bool lift_gamepad_learn(LiftGamepad *gamepad, LiftStickAxis axis);
