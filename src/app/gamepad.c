#include "app/gamepad.h"

static const double waking_travel = 0.1;
static const double learning_travel = 0.5;

/* Gamepads count down and right as positive; transmitters, up and right in the order aileron,
 * elevator, throttle, rudder. */
static const LiftGamepadMap gamepad_map = {{3, 4, 0, 1}, {[LIFT_STICK_THROTTLE] = true}, 10};
static const LiftGamepadMap transmitter_map = {{0, 1, 3, 2}, {[LIFT_STICK_PITCH] = true}, 3};
static const char *const transmitter_words[] = {"edgetx", "opentx", "frsky", "radiomaster"};

LiftGamepadMap lift_gamepad_map_guess(const char *name) {
  g_autofree char *lower = g_ascii_strdown(name, -1);
  for (size_t i = 0; i < G_N_ELEMENTS(transmitter_words); i++)
    if (strstr(lower, transmitter_words[i]))
      return transmitter_map;
  return gamepad_map;
}

LiftGamepad lift_gamepad_make(LiftGamepadMap map) {
  LiftGamepad gamepad = {.map = map};
  for (int i = 0; i < LIFT_GAMEPAD_CHANNELS; i++)
    gamepad.channels[i] = (LiftChannel){.value = NAN, .rest = NAN};
  return gamepad;
}

/* A throttle can rest anywhere, and so can a channel that is not in use, such as a trigger. */
static bool springs_back(const LiftGamepadMap *map, int channel) {
  for (int axis = 0; axis < LIFT_STICK_AXES; axis++)
    if (axis != LIFT_STICK_THROTTLE && map->channels[axis] == channel)
      return true;
  return false;
}

/* Devices report changes only, so a first report can be a push. */
bool lift_gamepad_feed(LiftGamepad *gamepad, int channel, double value) {
  if (channel < 0 || channel >= LIFT_GAMEPAD_CHANNELS || !isfinite(value))
    return false;
  LiftChannel *fed = &gamepad->channels[channel];
  fed->value = CLAMP(value, -1, 1);
  if (isnan(fed->rest))
    fed->rest = springs_back(&gamepad->map, channel) ? 0 : fed->value;
  bool wakes = !fed->awake && fabs(fed->value - fed->rest) > waking_travel;
  fed->awake |= wakes;
  return wakes;
}

void lift_gamepad_sleep(LiftGamepad *gamepad) {
  for (int i = 0; i < LIFT_GAMEPAD_CHANNELS; i++) {
    gamepad->channels[i].rest = gamepad->channels[i].value;
    gamepad->channels[i].awake = false;
  }
}

double lift_gamepad_read(const LiftGamepad *gamepad, LiftStickAxis axis) {
  const LiftGamepadMap *map = &gamepad->map;
  double value = gamepad->channels[map->channels[axis]].value;
  double zone = map->dead_zone / 100.0;
  if (isnan(value) || fabs(value) <= zone)
    return 0;
  return copysign((fabs(value) - zone) / (1 - zone), map->inverted[axis] ? -value : value);
}

void lift_gamepad_get_stick(const LiftGamepad *gamepad, double *axes) {
  for (int axis = 0; axis < LIFT_STICK_AXES; axis++) {
    bool awake = gamepad->channels[gamepad->map.channels[axis]].awake;
    axes[axis] = awake ? lift_gamepad_read(gamepad, axis) : 0;
  }
}

/* Towards an end, so that a stick which springs back is not taken for the answer. */
static bool is_pushed(const LiftChannel *channel) {
  return fabs(channel->value) > learning_travel &&
         copysign(1, channel->value) * (channel->value - channel->rest) > learning_travel;
}

bool lift_gamepad_learn(LiftGamepad *gamepad, LiftStickAxis axis) {
  LiftGamepadMap *map = &gamepad->map;
  for (int channel = 0; channel < LIFT_GAMEPAD_CHANNELS; channel++) {
    LiftChannel *heard = &gamepad->channels[channel];
    if (fabs(heard->value) <= waking_travel)
      heard->rest = 0; /* so that it can be pushed back to where it rested */
    if (!is_pushed(heard))
      continue;
    for (int other = 0; other < LIFT_STICK_AXES; other++)
      if (map->channels[other] == channel)
        map->channels[other] = map->channels[axis];
    map->channels[axis] = channel;
    map->inverted[axis] = heard->value < 0;
    heard->rest = heard->value;
    return true;
  }
  return false;
}
