#include "sim/kind.h"

#include <string.h>

const LiftKind *const lift_kinds[] = {&lift_multirotor_kind, &lift_coaxial_kind, &lift_basic_kind,
                                      &lift_airplane_kind};

/* Any one of these abilities will do; a command that is not listed needs none. */
static const unsigned needs[LIFT_COMMAND_RESUME + 1] = {
    [LIFT_COMMAND_GO_TO] = LIFT_CAN_HOVER,
    [LIFT_COMMAND_TURN_TO] = LIFT_CAN_HOVER,
    [LIFT_COMMAND_MOVE_ON] = LIFT_CAN_HOVER,
    [LIFT_COMMAND_ATTITUDE] = LIFT_CAN_HOVER,
    [LIFT_COMMAND_RATES] = LIFT_CAN_LEAN,
    [LIFT_COMMAND_MOMENT] = LIFT_CAN_LEAN,
    [LIFT_COMMAND_HOLD] = LIFT_CAN_HOVER,
    [LIFT_COMMAND_FLIP] = LIFT_CAN_FLIP,
    [LIFT_COMMAND_LAND] = LIFT_CAN_HOVER,
    [LIFT_COMMAND_STOP] = LIFT_CAN_HOVER,
    [LIFT_COMMAND_BLADE_PITCH] = LIFT_CAN_PITCH_BLADES,
    [LIFT_COMMAND_BLADE_ANGLE] = LIFT_CAN_TILT_LIFT,
    [LIFT_COMMAND_DIRECTION] = LIFT_CAN_TILT_LIFT,
    [LIFT_COMMAND_ROTOR_SPEED] = LIFT_CAN_HOVER,
    [LIFT_COMMAND_FAIL_ROTOR] = LIFT_CAN_HOVER,
    [LIFT_COMMAND_RETUNE] = LIFT_CAN_HOVER,
};

int lift_vehicle_count_rotors(const LiftVehicle *vehicle) {
  return lift_kind_of(vehicle)->get_craft(&vehicle->airframe).shape.rotor_count;
}

/* Whether one is the other, or a section that holds it. */
static bool are_related(const char *a, const char *b) {
  for (; *a && *a == *b; a++)
    b++;
  return (!*a && (!*b || *b == '.')) || (!*b && *a == '.');
}

static bool is_among(const char *path, const char *const *paths) {
  for (; *paths; paths++)
    if (are_related(path, *paths))
      return true;
  return false;
}

static bool needs_lean(const char *path) {
  static const char controller[] = "vehicle.controller.";
  for (const char *const *law = lift_law_names; *law && g_str_has_prefix(path, controller); law++)
    if (are_related(path + strlen(controller), *law))
      return true;
  for (const char *const *key =
           LIFT_WORDS("rig", "test", "vehicle.controller.law", "vehicle.controller.delay");
       *key; key++)
    if (g_str_has_prefix(path, *key) && are_related(path, *key))
      return true;
  return false;
}

bool lift_vehicle_uses(const LiftVehicle *vehicle, const char *path) {
  if (!lift_vehicle_can(vehicle, LIFT_CAN_LEAN) && needs_lean(path))
    return false;
  if (g_str_has_prefix(path, "vehicle.")) {
    const char *key = path + strlen("vehicle.");
    return is_among(key, LIFT_WORDS("base", "name", "kind", "home", "stick", "strobe", "gear_time",
                                    "model")) ||
           is_among(key, lift_kind_of(vehicle)->keys);
  }
  if (g_str_equal(path, "initial"))
    return true;
  if (lift_vehicle_can(vehicle, LIFT_CAN_TILT_LIFT))
    return !are_related(path, "initial.rates");
  /* Without rotors, a vehicle's motion follows from its attitude alone. */
  return lift_vehicle_can(vehicle, LIFT_CAN_HOVER) ||
         !is_among(path, LIFT_WORDS("phases", "initial.rotor_speeds", "initial.velocity",
                                    "initial.rates"));
}

bool lift_vehicle_may_use_in_part(const LiftVehicle *vehicle, const char *section) {
  if (!g_str_has_prefix(section, "vehicle."))
    return g_str_equal(section, "vehicle");
  const char *name = section + strlen("vehicle.");
  for (const char *const *key = lift_kind_of(vehicle)->keys; *key; key++)
    if (are_related(*key, name) && strlen(*key) > strlen(name))
      return true;
  return g_str_equal(name, "controller") && !lift_vehicle_can(vehicle, LIFT_CAN_LEAN);
}

static bool strip(LiftSlot slot, const char *path, void *data) {
  LiftSystem *system = data;
  bool is_used = lift_vehicle_uses(&system->vehicle, path);
  if (!is_used)
    lift_param_reset(slot.param, lift_slot_get(slot, system));
  return is_used && lift_vehicle_may_use_in_part(&system->vehicle, path);
}

void lift_system_strip(LiftSystem *system) {
  lift_section_walk(&lift_system_section, strip, system);
}

bool lift_vehicle_takes(const LiftVehicle *vehicle, LiftCommandKind command) {
  return !needs[command] || lift_vehicle_can(vehicle, needs[command]);
}

void lift_kind_spin_rotors(LiftState *state) {
  LiftRotors *rotors = &state->rotors;
  double lag = state->craft.time_constant;
  double left = lag > 0 ? exp(-state->step / lag) : 0;
  for (int i = 0; i < state->craft.shape.rotor_count; i++) {
    double gap = (rotors->speeds[i] - rotors->commands[i]) * left;
    rotors->speeds[i] = rotors->commands[i] + (fabs(gap) < 1e-12 ? 0 : gap);
  }
}
