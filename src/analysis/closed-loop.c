#include "analysis/closed-loop.h"

#include "analysis/modes.h"
#include "linear/delay.h"
#include "linear/jacobian.h"

enum {
  LOOPS = LIFT_LOOP_COUNT,
  WRENCH = LIFT_LOOP_POSITION, /* the loops before that one end at the mixer */
  LATE = 2 * LOOPS,            /* the inputs after the nudges */
  INPUTS = LATE + WRENCH,
  OUTPUTS = 2 * LOOPS,
  MOST_STATES = LIFT_BODY_STATES + 3 * LIFT_MAX_VARIABLES,
};

typedef struct {
  const LiftHold *hold;
  int count; /* of states, of which the body's come first */
  double body[LIFT_BODY_STATES];
  LiftVariable variables[MOST_STATES];
  const char *families[MOST_STATES];
  double scales[LOOPS]; /* of their outputs */
  LiftState state;
} Probe;

double lift_closed_loop_read(const LiftHold *hold, const LiftBody *body, LiftLoop loop) {
  if (loop >= LIFT_LOOP_HEIGHT)
    return loop == LIFT_LOOP_HEIGHT
               ? body->position.z
               : lift_vec3_dot(body->position,
                               lift_setpoint_get_forward(&hold->state.pilot.setpoint));
  double angles[3];
  lift_vec3_store(lift_vec3_sub(lift_quat_to_euler(body->attitude),
                                lift_quat_to_euler(hold->state.body.attitude)),
                  angles);
  return lift_angle_wrap(angles[loop]);
}

static void set_inputs(Probe *probe, const double *inputs) {
  LiftNudge *nudge = &probe->state.pilot.nudge;
  double late[WRENCH];
  for (int i = 0; i < LOOPS; i++) {
    nudge->amounts[LIFT_INTO_SETPOINT][i] = inputs[i];
    nudge->amounts[LIFT_INTO_OUTPUT][i] = inputs[LOOPS + i] * probe->scales[i];
  }
  for (int i = 0; i < WRENCH; i++)
    late[i] = inputs[LATE + i] * probe->scales[i];
  nudge->late = (LiftWrench){late[LIFT_LOOP_HEIGHT], lift_vec3_load(late)};
  nudge->is_on = true;
}

static void get_outputs(const Probe *probe, double *outputs) {
  const LiftDemands *demands = &probe->state.pilot.demands;
  lift_vec3_store(demands->wrench.moment, outputs);
  outputs[LIFT_LOOP_HEIGHT] = demands->wrench.thrust;
  outputs[LIFT_LOOP_POSITION] = lift_vec3_dot(
      demands->acceleration, lift_setpoint_get_forward(&probe->hold->state.pilot.setpoint));
  for (int i = 0; i < LOOPS; i++)
    outputs[i] /= probe->scales[i];
}

/* From changes in the states and the inputs, to the states' slopes and the outputs. */
static void fly_period(const double *changes, double *values, void *data) {
  Probe *probe = data;
  LiftState *state = &probe->state;
  double before[MOST_STATES];
  for (int i = 0; i < LIFT_BODY_STATES; i++)
    before[i] = probe->body[i] + changes[i];
  state->body = lift_body_from_states(before);
  for (int i = LIFT_BODY_STATES; i < probe->count; i++)
    *lift_variable_get(&probe->variables[i], state) = before[i] =
        *lift_variable_get(&probe->variables[i], &probe->hold->state) +
        probe->variables[i].scale * changes[i];
  lift_hold_restore_aim(probe->hold, state);
  set_inputs(probe, changes + probe->count);

  lift_trim_fly(state);
  double period = state->pilot.tuning.period;
  lift_body_to_states(&state->body, values);
  for (int i = 0; i < LIFT_BODY_STATES; i++)
    values[i] = lift_angle_wrap(values[i] - before[i]) / period;
  for (int i = LIFT_BODY_STATES; i < probe->count; i++)
    values[i] = (*lift_variable_get(&probe->variables[i], state) - before[i]) /
                (probe->variables[i].scale * period);
  get_outputs(probe, values + probe->count);
}

static void add_variables(Probe *probe, const LiftVariableList *list) {
  for (int i = 0; i < list->count; i++) {
    probe->variables[probe->count] = list->items[i];
    probe->families[probe->count++] = list->items[i].family;
  }
}

static Probe *make_probe(const LiftTrim *trim, const LiftHold *hold) {
  Probe *probe = g_new0(Probe, 1);
  probe->hold = hold;
  probe->state = hold->state;
  lift_body_to_states(&hold->state.body, probe->body);
  for (; probe->count < LIFT_BODY_STATES; probe->count++)
    probe->families[probe->count] = lift_modes_name_body(probe->count);
  add_variables(probe, &trim->variables.states);
  add_variables(probe, &trim->variables.memories);
  add_variables(probe, &hold->memories);
  for (int i = 0; i < LOOPS; i++)
    probe->scales[i] =
        lift_loop_choose_amplitude(i, LIFT_INTO_OUTPUT, &hold->state.pilot.tuning.mass);
  return probe;
}

static bool never_changes(const gsl_matrix *slopes, int state) {
  for (int i = 0; i < lift_count_columns(slopes); i++)
    if (*lift_at(slopes, state, i) != 0)
      return false;
  return true;
}

/* The body's free states, and all that change and act on those. Returns how many there are. */
static int choose_states(const LiftTrim *trim, const gsl_matrix *slopes, int count, int *chosen) {
  g_autoptr(gsl_matrix) a = lift_algebra_cut(slopes, 0, 0, count, count);
  g_autofree bool *leads = lift_algebra_trace_paths(a);
  int kept = 0;
  for (int i = 0; i < count; i++) {
    bool matters = false;
    for (int body = 0; body < LIFT_BODY_STATES; body++)
      matters |= lift_trim_is_free(trim, body) && leads[body * count + i];
    if (i < LIFT_BODY_STATES ? lift_trim_is_free(trim, i) : matters && !never_changes(slopes, i))
      chosen[kept++] = i;
  }
  return kept;
}

/* [A B; C D], with room for so many states in all. */
static gsl_matrix *gather(const Probe *probe, const gsl_matrix *slopes, const int *chosen, int kept,
                          int size) {
  gsl_matrix *whole = lift_algebra_new(size + OUTPUTS, size + INPUTS);
  for (int i = 0; i < kept + LOOPS; i++)
    for (int j = 0; j < kept + INPUTS; j++)
      *lift_at(whole, i < kept ? i : i - kept + size, j < kept ? j : j - kept + size) =
          *lift_at(slopes, i < kept ? chosen[i] : i - kept + probe->count,
                   j < kept ? chosen[j] : j - kept + probe->count);
  LiftVec3 forward = lift_setpoint_get_forward(&probe->hold->state.pilot.setpoint);
  const double controlled[LOOPS][LIFT_BODY_STATES] = {
      [LIFT_LOOP_ROLL] = {[LIFT_BODY_EULER] = 1},
      [LIFT_LOOP_PITCH] = {[LIFT_BODY_EULER + 1] = 1},
      [LIFT_LOOP_YAW] = {[LIFT_BODY_EULER + 2] = 1},
      [LIFT_LOOP_HEIGHT] = {0, 0, 1},
      [LIFT_LOOP_POSITION] = {forward.x, forward.y}};
  for (int loop = 0; loop < LOOPS; loop++)
    for (int j = 0; j < kept && chosen[j] < LIFT_BODY_STATES; j++)
      *lift_at(whole, size + LOOPS + loop, j) = controlled[loop][chosen[j]];
  return whole;
}

/* The delay's states start at `first`. Its output less its input goes into the late input. */
static void insert_delay(gsl_matrix *whole, int size, int first, int channel,
                         const LiftDelayModel *delay) {
  g_autoptr(gsl_matrix) sent = lift_algebra_cut(whole, size + channel, 0, 1, size + LATE);
  g_autoptr(gsl_matrix) late = lift_algebra_cut(whole, 0, size + LATE + channel, size, 1);
  for (int i = 0; i < LIFT_DELAY_ORDER; i++) {
    lift_algebra_add_block(whole, first + i, 0, sent, delay->b[i]);
    for (int j = 0; j < LIFT_DELAY_ORDER; j++)
      *lift_at(whole, first + i, first + j) = delay->a[i][j];
    lift_algebra_add_block(whole, 0, first + i, late, delay->c[i]);
  }
  g_autoptr(gsl_matrix) through = lift_algebra_multiply(late, sent);
  lift_algebra_add_block(whole, 0, 0, through, delay->d - 1);
}

LiftClosedLoop *lift_closed_loop_new(const LiftTrim *trim, const LiftHold *hold) {
  g_autofree Probe *probe = make_probe(trim, hold);
  LiftClosedLoop *system = g_new0(LiftClosedLoop, 1);
  system->period = hold->state.pilot.tuning.period;
  system->delay = lift_hold_remove_delays(&probe->state);
  g_autoptr(gsl_matrix) slopes = lift_jacobian_take(
      &(LiftFunction){fly_period, probe, probe->count + INPUTS, probe->count + LOOPS},
      (const double[MOST_STATES + INPUTS]){0});

  int chosen[MOST_STATES] = {0};
  int kept = choose_states(trim, slopes, probe->count, chosen);
  int size = kept;
  for (int i = 0; i < WRENCH && system->delay > 0; i++)
    size += lift_loop_is_free(i, hold->state.system.rig) ? LIFT_DELAY_ORDER : 0;
  g_autoptr(gsl_matrix) whole = gather(probe, slopes, chosen, kept, size);
  LiftDelayModel delay = lift_delay_model(system->delay, system->period);
  for (int i = 0, first = kept; first < size; i++)
    if (lift_loop_is_free(i, hold->state.system.rig)) {
      insert_delay(whole, size, first, i, &delay);
      first += LIFT_DELAY_ORDER;
    }

  system->a = lift_algebra_cut(whole, 0, 0, size, size);
  system->b = lift_algebra_cut(whole, 0, size, size, LATE);
  system->c = lift_algebra_cut(whole, size, 0, OUTPUTS, size);
  system->families = g_new(const char *, size);
  for (int i = 0; i < size; i++)
    system->families[i] = i < kept ? probe->families[chosen[i]] : N_("Delay");
  return system;
}

void lift_closed_loop_free(LiftClosedLoop *system) {
  gsl_matrix_free(system->a);
  gsl_matrix_free(system->b);
  gsl_matrix_free(system->c);
  g_free(system->families);
  g_free(system);
}

gsl_matrix *lift_closed_loop_open(const LiftClosedLoop *system, LiftLoop loop) {
  int size = lift_count_rows(system->a);
  g_autoptr(gsl_matrix) in = lift_algebra_cut(system->b, 0, LOOPS + (int)loop, size, 1);
  g_autoptr(gsl_matrix) out = lift_algebra_cut(system->c, (int)loop, 0, 1, size);
  g_autoptr(gsl_matrix) around = lift_algebra_multiply(in, out);
  gsl_matrix *a = lift_algebra_dup(system->a);
  lift_algebra_add_block(a, 0, 0, around, -1);
  return a;
}
