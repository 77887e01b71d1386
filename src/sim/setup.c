#include "sim/setup.h"

#define LIFT_OWNER LiftVehicle
const LiftSection lift_vehicle_section = LIFT_SECTION(LIFT_VEHICLE_PARAMS);
#undef LIFT_OWNER

#define LIFT_OWNER LiftSystem
const LiftSection lift_system_section = LIFT_SECTION(LIFT_SYSTEM_PARAMS);
#undef LIFT_OWNER

#define LIFT_OWNER LiftInitial
static const LiftSection lift_initial_section = LIFT_SECTION(LIFT_INITIAL_PARAMS);
#undef LIFT_OWNER

#define LIFT_OWNER LiftSetup
const LiftSection lift_setup_section = LIFT_SECTION(LIFT_SETUP_PARAMS);
#undef LIFT_OWNER

char **lift_setup_split_path(const char *path) {
  g_auto(GStrv) keys = g_strsplit(path, ".", 4);
  if (g_strv_length(keys) == 4 && lift_words_equal(keys[0], "events") &&
      lift_words_equal(keys[2], "set"))
    return g_steal_pointer(&keys);
  return g_strsplit(path, ".", -1);
}
