#include "analysis/hold.h"

#include "base/error.h"
#include "linear/jacobian.h"

/* Without integral action, a steady load takes a steady error: so the aim is unknown too. */
enum {
  AIM, /* east and north, or roll and pitch; then height and heading */
  LAW = AIM + 4,
};

typedef struct {
  const LiftTrim *trim;
  LiftHold *hold;
  LiftState state;
} Search;

double lift_hold_remove_delays(LiftState *state) {
  LiftAutopilot *pilot = &state->pilot;
  double sum = pilot->tuning.params.delay + pilot->sensors.params.delay;
  pilot->tuning.params.delay = 0;
  pilot->sensors.are_ideal = true;
  return sum;
}

void lift_hold_restore_aim(const LiftHold *hold, LiftState *state) {
  const LiftAutopilot *held = &hold->state.pilot;
  state->pilot.target = held->target;
  state->pilot.setpoint = held->setpoint;
  state->pilot.held = held->held;
  state->pilot.demands = held->demands;
}

static void aim(LiftAutopilot *pilot, LiftVec3 euler, const double *unknowns) {
  LiftVec3 offset = lift_vec3_load(unknowns + AIM);
  pilot->held = lift_vec3_add(euler, offset);
  pilot->target = (LiftTarget){.position = offset, .heading = euler.z + unknowns[AIM + 3]};
  pilot->setpoint = (LiftSetpoint){.position = offset, .heading = pilot->target.heading};
  memcpy(pilot->memory.numbers, unknowns + LAW,
         lift_law_of(&pilot->tuning)->memory_count * sizeof(double));
}

/* By how much one period's wrench misses the trim's, and how fast the law's memory moves. */
static void miss(const double *unknowns, double *misses, void *data) {
  Search *search = data;
  LiftState *held = &search->hold->state;
  const LiftAutopilot *pilot = &search->state.pilot;
  aim(&held->pilot, lift_quat_to_euler(held->body.attitude), unknowns);
  search->state = *held;
  lift_hold_remove_delays(&search->state);
  lift_trim_fly(&search->state);

  LiftWrench gap = lift_wrench_add_scaled(pilot->demands.wrench, search->trim->wrench, -1);
  misses[0] = gap.thrust / pilot->tuning.mass.mass;
  lift_vec3_store(lift_mat3_apply(&pilot->tuning.mass.inverse_inertia, gap.moment), misses + 1);
  for (int i = 0; i < lift_law_of(&pilot->tuning)->memory_count; i++)
    misses[LAW + i] =
        (pilot->memory.numbers[i] - held->pilot.memory.numbers[i]) / pilot->tuning.period;
}

static void add_vector(LiftHold *hold, const LiftVec3 *vector, LiftVec3 scales,
                       const char *family) {
  lift_variables_add(&hold->memories, &hold->state, &vector->x, scales.x, family);
  lift_variables_add(&hold->memories, &hold->state, &vector->y, scales.y, family);
  lift_variables_add(&hold->memories, &hold->state, &vector->z, scales.z, family);
}

static void list_memories(LiftHold *hold) {
  const LiftAutopilot *pilot = &hold->state.pilot;
  const LiftIntegral *integral = &pilot->integral;
  const LiftMass *mass = &pilot->tuning.mass;
  const LiftVec3 ones = {1, 1, 1};
  const char *learning = N_("Integral action");
  const char *lagging = N_("Believed lag");
  add_vector(hold, &integral->load, ones, learning);
  add_vector(hold, &integral->turning_load, ones, learning);
  add_vector(hold, &integral->expected_velocity, ones, learning);
  add_vector(hold, &integral->expected_rate, ones, learning);
  add_vector(hold, &integral->delivered.moment,
             lift_vec3(mass->inertia.x.x, mass->inertia.y.y, mass->inertia.z.z), lagging);
  lift_variables_add(&hold->memories, &hold->state, &integral->delivered.thrust, mass->mass,
                     lagging);
  const LiftLaw *law = lift_law_of(&pilot->tuning);
  for (int i = 0; i < law->memory_count; i++)
    lift_variables_add(&hold->memories, &hold->state, &pilot->memory.numbers[i], 1,
                       *law->memory_names ? law->memory_names[i / 3] : N_("Controller's memory"));
}

static gboolean explain(const LiftTrim *trim, GError **error) {
  double tilt = acos(lift_quat_to_matrix(trim->state.body.attitude).z.z);
  double most = trim->state.pilot.tuning.params.max_tilt;
  g_autofree char *needed = lift_unit_format_round(LIFT_DEGREE, tilt);
  g_autofree char *allowed = lift_unit_format_round(LIFT_DEGREE, most);
  if (tilt > 0.999 * most)
    return lift_fail(error, LIFT_ERROR_FAILED,
                     _("To hold its place in this wind it must lean by %s, and its tilt limit is "
                       "%s. Raise “max_tilt”, or choose less wind."),
                     needed, allowed);
  return lift_fail(error, LIFT_ERROR_FAILED,
                   _("It could hover, but its controller does not ask for that within its limits. "
                     "Switch integral action on, check its gains, or retune it."));
}

LiftHold *lift_hold_new(const LiftTrim *trim, LiftMode mode, GError **error) {
  int count = lift_law_of(&trim->state.pilot.tuning)->memory_count;
  g_autofree LiftHold *hold = g_new0(LiftHold, 1);
  g_autofree Search *search = g_new0(Search, 1);
  LiftState *state = &hold->state;
  *state = trim->state;
  LiftSituation situation = lift_state_get_situation(state, NULL);
  lift_autopilot_engage(&state->pilot, &situation);
  lift_integral_settle(&state->pilot.integral, &state->pilot.tuning, &state->body,
                       situation.delivered);
  state->pilot.mode = mode;

  search->trim = trim;
  search->hold = hold;
  if (!lift_jacobian_find_root(&(LiftFunction){miss, search, LAW + count, LAW + count},
                               (double[LAW + LIFT_LAW_NUMBERS]){0})) {
    explain(trim, error);
    return NULL;
  }
  list_memories(hold);
  return g_steal_pointer(&hold);
}
