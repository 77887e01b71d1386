#include "control/law.h"

enum {
  MOST_LAWS = LIFT_BUILT_IN_LAWS + LIFT_MAX_ADDED_LAWS
};

/* These are the only tables that change, because code is loaded for a whole process. Each ends with
 * an empty row. */
const char *lift_law_names[MOST_LAWS + 1] = {"geometric", "pid", "lqr"};
static const LiftLaw *laws[MOST_LAWS + 1] = {&lift_geometric_law, &lift_pid_law, &lift_lqr_law};
static LiftParam added_sections[LIFT_MAX_ADDED_LAWS + 1];

const LiftSection lift_added_laws_section = {added_sections, sizeof(LiftAddedParams)};

const LiftLaw *lift_law_get(LiftChoice law) {
  return laws[law];
}

void lift_law_add(const LiftLaw *law, const char *name, const char *label, const char *help,
                  const LiftSection *section) {
  guint count = g_strv_length((char **)lift_law_names);
  guint place = count - LIFT_BUILT_IN_LAWS;
  g_assert(count < MOST_LAWS);
  added_sections[place] = (LiftParam){LIFT_PARAM_SECTION,
                                      name,
                                      .offset = place * section->size,
                                      .size = section->size,
                                      .label = label,
                                      .help = help,
                                      .flags = LIFT_COMMON,
                                      .section = section};
  laws[count] = law;
  lift_law_names[count] = name;
}

static bool lists(const LiftLaw *law, const char *path) {
  for (const LiftBlock *const *block = law->blocks; *block; block++)
    if (g_strv_contains((*block)->params, path))
      return true;
  return false;
}

bool lift_law_ignores(LiftChoice law, const char *path) {
  for (size_t i = 0; laws[i]; i++)
    if (lists(laws[i], path))
      return !lists(laws[law], path);
  return false;
}

const LiftBlock lift_position_block = {
    LIFT_JOB_POSITION,
    N_("Position control"),
    N_("Asks for a velocity towards the setpoint; far from it, no more than it can brake from."),
    "<i>v</i><sub>d</sub> = <i>v</i><sub>s</sub> + <i>k</i><sub>p</sub> (<i>x</i><sub>s</sub> − "
    "<i>x</i>)",
    LIFT_WORDS("vehicle.controller.position_gain", "vehicle.controller.height_gain"),
    {N_("Velocity"), "demand.velocity"},
    {N_("Position"), "position"},
};

const LiftBlock lift_velocity_block = {
    LIFT_JOB_VELOCITY,
    N_("Velocity control"),
    N_("Asks for an acceleration against the load that integral action has learnt. With gravity, "
       "its direction is the attitude to take and its size the thrust."),
    "<i>a</i><sub>d</sub> = <i>a</i><sub>s</sub> + <i>k</i><sub>v</sub> (<i>v</i><sub>d</sub> − "
    "<i>v</i>) − load\n"
    "<i>T</i> <i>R</i><sub>d</sub> ẑ = <i>m</i> (<i>a</i><sub>d</sub> + <i>g</i> ẑ)",
    LIFT_WORDS("vehicle.controller.velocity_gain", "vehicle.controller.climb_gain",
               "vehicle.controller.max_tilt", "vehicle.controller.integral",
               "vehicle.controller.integral_gain"),
    {N_("Attitude"), "setpoint.roll, setpoint.pitch, setpoint.yaw"},
    {N_("Velocity"), "velocity"},
};

LiftVec3 lift_law_accelerate_in_cascade(const LiftLoops *loops, const LiftSetpoint *setpoint,
                                        LiftAllowance allowance) {
  const LiftControllerParams *params = &loops->tuning->params;
  const LiftBody *body = loops->sensed->body;
  LiftVec3 gains = {params->velocity_gain, params->velocity_gain, params->climb_gain};
  lift_cascade_close_in(loops->tuning, body, setpoint, allowance.speed, loops->demands);
  LiftVec3 error = lift_vec3_sub(loops->demands->velocity, body->velocity);
  return lift_vec3_add(lift_vec3_multiply(gains, error), setpoint->feed_forward);
}
