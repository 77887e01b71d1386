#include "sim/script-event.h"

#include "sim/kind.h"

#define LIFT_OWNER LiftScriptStick
static const LiftSection script_stick_section = LIFT_SECTION(LIFT_SCRIPT_STICK_PARAMS);
#undef LIFT_OWNER

#define LIFT_OWNER LiftScriptEvent
const LiftSection lift_script_event_section = LIFT_SECTION(LIFT_SCRIPT_EVENT_PARAMS);
#undef LIFT_OWNER

/* The keys that not every vehicle takes. */
static const struct {
  const char *key;
  LiftCommandKind command;
} orders[] = {
    {"goto", LIFT_COMMAND_GO_TO},
    {"yaw", LIFT_COMMAND_TURN_TO},
    {"velocity", LIFT_COMMAND_GO_TO},
    {"follower", LIFT_COMMAND_GO_TO},
    {"attitude", LIFT_COMMAND_ATTITUDE},
    {"rates", LIFT_COMMAND_RATES},
    {"moment", LIFT_COMMAND_MOMENT},
    {"thrust", LIFT_COMMAND_ATTITUDE},
    {"hold", LIFT_COMMAND_HOLD},
    {"flip", LIFT_COMMAND_FLIP},
    {"land", LIFT_COMMAND_LAND},
    {"stop", LIFT_COMMAND_STOP},
    {"rotor_speeds", LIFT_COMMAND_ROTOR_SPEED},
    {"fail_rotor", LIFT_COMMAND_FAIL_ROTOR},
    {"retune", LIFT_COMMAND_RETUNE},
    {"collective", LIFT_COMMAND_BLADE_PITCH},
    {"cyclic", LIFT_COMMAND_BLADE_PITCH},
    {"blade_angle", LIFT_COMMAND_BLADE_ANGLE},
    {"direction", LIFT_COMMAND_DIRECTION},
};

bool lift_script_event_suits(const LiftVehicle *vehicle, const char *key) {
  for (size_t i = 0; i < G_N_ELEMENTS(orders); i++)
    if (lift_words_equal(key, orders[i].key))
      return lift_vehicle_takes(vehicle, orders[i].command);
  return true;
}
