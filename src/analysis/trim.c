#include "analysis/trim.h"

#include "base/error.h"
#include "linear/jacobian.h"

enum {
  ROLL,
  PITCH,
  THRUST,
  MOMENT,
  UNKNOWNS = MOMENT + 3,
  MOST_STEPS_IN_A_PERIOD = 20,
};

static const double usual_height = 2;

LiftState *lift_trim_dup_subject(const LiftScenario *scenario, const LiftState *flying) {
  LiftState *state = g_new(LiftState, 1);
  lift_state_init(state, &scenario->setup, scenario->terrain);
  if (!state->started_high)
    state->body.position.z =
        state->around.surface + fmax(usual_height, 4 * state->craft.shape.reach);
  if (flying) {
    state->system = flying->system;
    state->pilot.belief = flying->pilot.belief;
    memcpy(state->rotors.failed, flying->rotors.failed, sizeof state->rotors.failed);
    lift_state_refresh(state);
  }
  return state;
}

bool lift_trim_is_free(const LiftTrim *trim, int body_state) {
  LiftRig rig = trim->state.system.rig;
  double free[3];
  lift_vec3_store(body_state < LIFT_BODY_EULER ? lift_rig_get_moves(rig) : lift_rig_get_turns(rig),
                  free);
  return free[body_state % 3] != 0;
}

void lift_trim_fly(LiftState *state) {
  const LiftKind *kind = lift_state_get_kind(state);
  state->pilot.steps_to_wait = 0;
  for (int i = 0; i < state->pilot.tuning.period_steps; i++) {
    LiftSituation situation = lift_state_get_situation(state, NULL);
    LiftVec3 before = state->body.position;
    kind->control(state, &situation);
    lift_state_command_rotors(state);
    kind->move(state);
    if (state->system.rig != LIFT_RIG_NONE)
      lift_rig_hold(state->system.rig, before, &state->body);
  }
}

/* At the origin, a small change in position keeps all its digits. */
static void prepare(LiftTrim *trim) {
  LiftState *state = &trim->state;
  LiftVehicle *vehicle = &state->system.vehicle;
  double period = lift_tuning_count_steps(&vehicle->controller, state->step) * state->step;
  vehicle->sensors = (LiftSensorParams){.delay = vehicle->sensors.delay};
  vehicle->controller.rate = 1 / period;
  state->step = fmax(state->step, period / MOST_STEPS_IN_A_PERIOD);
  state->gust = (LiftVec3){0};
  lift_state_refresh(state);

  trim->place = state->body.position;
  trim->height = trim->place.z - state->around.surface;
  state->body = (LiftBody){.attitude = LIFT_QUAT_IDENTITY};
  state->around.height = 0;
  state->around.surface = -trim->height;
  lift_contact_clear(&state->contact);
  state->cast.count = 0;
  state->pilot.mode = LIFT_MODE_ROTORS;
}

static void feed(LiftState *state, double power) {
  lift_supply_init(&state->supply, &state->system.vehicle.airframe.battery, &state->feed, power);
}

/* What a stand holds is no unknown. The values are the accelerations that are left. */
static void balance(const double *unknowns, double *left, void *data) {
  LiftTrim *trim = data;
  LiftState *state = &trim->state;
  const LiftTuning *tuning = &state->pilot.tuning;
  LiftVec3 moves = lift_rig_get_moves(state->system.rig);
  LiftVec3 turns = lift_rig_get_turns(state->system.rig);
  state->body.attitude = lift_quat_from_euler(
      lift_vec3(moves.y * unknowns[ROLL], moves.x * unknowns[PITCH], state->home.heading));
  trim->wrench =
      (LiftWrench){tuning->mass.mass * (tuning->gravity + moves.z * unknowns[THRUST]),
                   lift_vec3_multiply(turns, lift_mat3_apply(&tuning->mass.inertia,
                                                             lift_vec3_load(unknowns + MOMENT)))};
  state->pilot.demands.limited = 0;
  lift_state_get_kind(state)->settle(state, trim->wrench);
  LiftBody slope = lift_state_get_kind(state)->derive(state, (double[LIFT_MAX_ROTORS]){0});
  lift_vec3_store(lift_vec3_multiply(moves, slope.velocity), left);
  lift_vec3_store(lift_vec3_multiply(turns, slope.rate), left + 3);
}

/* The pack's sag under the first answer decides whether that can be had. */
static bool solve(LiftTrim *trim) {
  LiftState *state = &trim->state;
  double unknowns[UNKNOWNS] = {0};
  LiftFunction function = {balance, trim, UNKNOWNS, UNKNOWNS};
  feed(state, 0);
  /* Past the mixer's limits nothing has a slope, so the search starts within them. */
  for (int i = 0; i < 8; i++) {
    balance(unknowns, (double[UNKNOWNS]){0}, trim);
    if (state->pilot.demands.limited)
      unknowns[THRUST] -= (unknowns[THRUST] + state->pilot.tuning.gravity) / 4;
  }
  if (!lift_jacobian_find_root(&function, unknowns))
    return false;
  feed(state, lift_state_get_kind(state)->find_power(state, state->rotors.speeds));
  return lift_jacobian_find_root(&function, unknowns) && !state->pilot.demands.limited;
}

static bool can_trim_in_calm_air(const LiftState *subject) {
  g_autofree LiftTrim *calm = g_new0(LiftTrim, 1);
  calm->state = *subject;
  calm->state.system.world.wind = (LiftVec3){0};
  prepare(calm);
  return solve(calm);
}

static bool can_trim_intact(const LiftState *subject) {
  g_autofree LiftTrim *intact = g_new0(LiftTrim, 1);
  intact->state = *subject;
  memset(intact->state.rotors.failed, 0, sizeof subject->rotors.failed);
  prepare(intact);
  return solve(intact);
}

static gboolean explain(const LiftState *subject, GError **error) {
  const LiftSystem *system = &subject->system;
  for (int i = 0; i < LIFT_MAX_ROTORS; i++)
    if (subject->rotors.failed[i] && can_trim_intact(subject))
      return lift_fail(error, LIFT_ERROR_FAILED,
                       _("Without rotor %d, the others cannot balance it. Go back to before the "
                         "failure, or restart."),
                       i + 1);
  if (lift_vec3_length(system->world.wind) > 0 && can_trim_in_calm_air(subject)) {
    g_autofree char *wind =
        lift_unit_format_round(LIFT_METRE_PER_SECOND, lift_vec3_length(system->world.wind));
    return lift_fail(error, LIFT_ERROR_FAILED,
                     _("At its limits it cannot hold its place in a wind of %s. Choose less wind."),
                     wind);
  }
  g_autofree LiftSystem *site = g_memdup2(system, sizeof *system);
  site->world.density = lift_world_sample(&system->world, subject->body.position.z).density;
  double lift = lift_state_get_kind(subject)->find_hover(site).thrust_to_weight;
  g_autofree char *share = lift_unit_format_round(LIFT_PERCENT, lift);
  if (lift < 1.01)
    return lift_fail(error, LIFT_ERROR_FAILED,
                     _("It cannot hover: at its limits it lifts %s of its weight. Make it lighter, "
                       "or give it more thrust or denser air."),
                     share);
  return lift_fail(error, LIFT_ERROR_FAILED,
                   _("No setting within its limits balances both its weight and its moments. Check "
                     "the rotors' places and spins, and their idle speed."));
}

static gboolean check(const LiftState *subject, GError **error) {
  if (!lift_state_can(subject, LIFT_CAN_HOVER))
    return lift_fail(
        error, LIFT_ERROR_FAILED,
        _("A vehicle of this kind cannot hover, so it has no trim. Choose a multirotor "
          "or a coaxial helicopter."));
  if (!lift_state_can(subject, LIFT_CAN_LEAN))
    return lift_fail(error, LIFT_ERROR_FAILED,
                     _("A vehicle of this kind stays level by itself, so it has no attitude to "
                       "control. Choose “ingenuity” or a multirotor."));
  return subject->system.world.gravity > 0 ||
         lift_fail(error, LIFT_ERROR_FAILED,
                   _("Without gravity its rotors have nothing to push against. Set “gravity”."));
}

LiftTrim *lift_trim_new(const LiftState *subject, GError **error) {
  if (!check(subject, error))
    return NULL;
  g_autofree LiftTrim *trim = g_new0(LiftTrim, 1);
  trim->state = *subject;
  prepare(trim);
  if (!solve(trim)) {
    explain(subject, error);
    return NULL;
  }
  lift_state_get_kind(subject)->list_variables(&trim->state, &trim->variables);
  return g_steal_pointer(&trim);
}
