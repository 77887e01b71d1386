#include "analysis/step-response.h"

/* In periods of the crossover, and in seconds. */
static const double usual_length = 3, longest = 60;

/* The model has the sensors' delay before the motion, so the true motion comes that much sooner. */
static void respond_linearly(LiftStepResponse *response, const LiftClosedLoop *system, int stride,
                             int lead) {
  int size = lift_count_rows(system->a);
  g_autoptr(gsl_matrix) input = lift_algebra_cut(system->b, 0, (int)response->loop, size, 1);
  g_autoptr(gsl_matrix) output =
      lift_algebra_cut(system->c, LIFT_LOOP_COUNT + (int)response->loop, 0, 1, size);
  g_autoptr(gsl_matrix) period = lift_algebra_new_identity(size + 1);
  lift_algebra_add_block(period, 0, 0, system->a, system->period);
  lift_algebra_add_block(period, 0, size, input, system->period);
  g_autoptr(gsl_matrix) leap = lift_algebra_raise(period, stride);
  g_autoptr(gsl_matrix) start = lift_algebra_raise(period, lead);
  gsl_matrix *states = lift_algebra_cut(start, 0, size, size + 1, 1);
  for (int i = 0; i < response->count; i++) {
    for (int j = 0; j < size; j++)
      response->linear[i] += response->amplitude * *lift_at(output, 0, j) * *lift_at(states, j, 0);
    g_autoptr(gsl_matrix) before = states;
    states = lift_algebra_multiply(leap, before);
  }
  gsl_matrix_free(states);
}

static void respond_in_flight(LiftStepResponse *response, const LiftHold *hold, int stride) {
  g_autofree LiftState *state = g_memdup2(&hold->state, sizeof *state);
  state->pilot.nudge.is_on = true;
  state->pilot.nudge.amounts[LIFT_INTO_SETPOINT][response->loop] = response->amplitude;
  for (int i = 1; i < response->count; i++) {
    for (int j = 0; j < stride; j++)
      lift_trim_fly(state);
    double value = lift_closed_loop_read(hold, &state->body, response->loop);
    double before = response->nonlinear[i - 1];
    response->nonlinear[i] =
        response->loop < LIFT_LOOP_HEIGHT ? before + lift_angle_wrap(value - before) : value;
  }
}

LiftStepResponse *lift_step_response_new(const LiftStability *stability, LiftLoop loop,
                                         double amplitude, GError **error) {
  const LiftTrim *trim = stability->trim;
  const LiftAutopilot *pilot = &trim->state.pilot;
  g_autofree LiftHold *hold =
      lift_hold_new(trim, loop < LIFT_LOOP_HEIGHT ? LIFT_MODE_ATTITUDE : LIFT_MODE_POSITION, error);
  if (!hold)
    return NULL;
  g_autoptr(LiftClosedLoop) system = lift_closed_loop_new(trim, hold);
  /* A power of two, so that the axis stays while a gain is dragged. */
  double crossover = lift_given_or(stability->loops[loop]->margins.crossover, 0.5);
  double length = fmin(exp2(round(log2(usual_length / crossover))), longest);
  int stride = (int)ceil(length / system->period / (LIFT_STEP_POINTS - 1));

  LiftStepResponse *response = g_new0(LiftStepResponse, 1);
  response->loop = loop;
  response->amplitude = lift_given_or(
      amplitude, lift_loop_choose_amplitude(loop, LIFT_INTO_SETPOINT, &pilot->tuning.mass));
  response->spacing = stride * system->period;
  response->count = (int)CLAMP(length / response->spacing + 1, 2, LIFT_STEP_POINTS);
  respond_linearly(response, system, stride,
                   (int)lround(pilot->sensors.params.delay / system->period));
  respond_in_flight(response, hold, stride);
  return response;
}
