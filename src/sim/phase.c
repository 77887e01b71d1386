#include "sim/phase.h"

#define LIFT_OWNER LiftPhaseParams
const LiftSection lift_phase_section = LIFT_SECTION(LIFT_PHASE_PARAMS);
#undef LIFT_OWNER

static const LiftBehaviourTraits behaviours[] = {
    [LIFT_BEHAVIOUR_GO_TO] = {.flies = true, .films = true, .ends_on_arrival = true, .height = 5},
    [LIFT_BEHAVIOUR_ORBIT] =
        {.flies = true, .circles = true, .films = true, .distance = 10, .height = 5},
    [LIFT_BEHAVIOUR_FOLLOW] =
        {.flies = true, .films = true, .needs_target = true, .distance = 10, .height = 5},
    [LIFT_BEHAVIOUR_LOW_FLIGHT] = {.flies = true, .ends_on_arrival = true, .height = 4},
    [LIFT_BEHAVIOUR_FORMATION] = {.flies = true,
                                  .circles = true,
                                  .films = true,
                                  .needs_target = true,
                                  .distance = 10,
                                  .height = 5},
    [LIFT_BEHAVIOUR_LAND] = {.flies = true, .ends_on_arrival = true, .height = 5},
    [LIFT_BEHAVIOUR_DRIFT] = {.flies = false},
    [LIFT_BEHAVIOUR_SHUTDOWN] = {.flies = false, .ends_on_arrival = true},
};

const LiftBehaviourTraits *lift_behaviour_get_traits(LiftBehaviour behaviour) {
  return &behaviours[behaviour];
}

bool lift_phase_uses(LiftBehaviour behaviour, const char *key) {
  const LiftBehaviourTraits *traits = &behaviours[behaviour];
  if (g_strv_contains(LIFT_WORDS("name", "do", "duration", "until", "when", "caption", "camera"),
                      key))
    return true;
  if (g_strv_contains(LIFT_WORDS("focus", "focus_point", "field_of_view"), key))
    return behaviour != LIFT_BEHAVIOUR_SHUTDOWN;
  if (g_str_equal(key, "turn_rate"))
    return traits->circles;
  if (g_str_equal(key, "margin"))
    return behaviour == LIFT_BEHAVIOUR_LOW_FLIGHT;
  if (g_str_equal(key, "position"))
    return traits->flies && !traits->needs_target;
  return traits->flies;
}

bool lift_phase_item_uses(const void *params, const char *key) {
  return lift_phase_uses(((const LiftPhaseParams *)params)->behaviour, key);
}
