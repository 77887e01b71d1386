#include "analysis/stability.h"

#include "base/error.h"

/* On a stand that holds its place, the attitude is all that there is to hold. */
static LiftClosedLoop *close_loops(const LiftTrim *trim, GError **error) {
  bool moves = lift_loop_is_free(LIFT_LOOP_HEIGHT, trim->state.system.rig);
  g_autofree LiftHold *hold =
      lift_hold_new(trim, moves ? LIFT_MODE_POSITION : LIFT_MODE_ATTITUDE, error);
  return hold ? lift_closed_loop_new(trim, hold) : NULL;
}

GArray *lift_stability_find_poles(const LiftState *subject) {
  g_autofree LiftTrim *trim = lift_trim_new(subject, NULL);
  g_autoptr(LiftClosedLoop) system = trim ? close_loops(trim, NULL) : NULL;
  return system ? lift_modes_find(system->a, system->period, NULL) : NULL;
}

/* More delay cannot be the ruin of what does not settle anyway. */
static bool break_loops(LiftStability *stability, const LiftClosedLoop *system) {
  g_autofree double complex *closed = g_new0(double complex, system->a->size1);
  if (!lift_eigen_find_values(system->a, closed))
    return false;
  for (int i = 0; i < LIFT_LOOP_COUNT; i++) {
    if (!lift_loop_is_free(i, stability->trim->state.system.rig))
      continue;
    stability->loops[i] = lift_loop_gain_new(system, closed, i);
    if (!stability->loops[i])
      return false;
    if (stability->verdict == LIFT_DIVERGES)
      stability->loops[i]->margins.delay = NAN;
  }
  return true;
}

static bool solve(LiftStability *stability, const LiftClosedLoop *system) {
  stability->open_poles = lift_modes_find(stability->model->a, 0, stability->model->families);
  stability->closed_poles = lift_modes_find(system->a, system->period, system->families);
  if (!stability->open_poles || !stability->closed_poles)
    return false;
  stability->verdict = lift_modes_judge(stability->closed_poles);
  return break_loops(stability, system);
}

LiftStability *lift_stability_new(const LiftState *subject, LiftFrame frame, GError **error) {
  g_autoptr(LiftStability) stability = g_new0(LiftStability, 1);
  stability->frame = frame;
  stability->trim = lift_trim_new(subject, error);
  g_autoptr(LiftClosedLoop) system = stability->trim ? close_loops(stability->trim, error) : NULL;
  if (!system)
    return NULL;
  stability->model = lift_linear_model_new(stability->trim, frame);
  if (solve(stability, system))
    return g_steal_pointer(&stability);
  lift_fail(error, LIFT_ERROR_FAILED,
            _("Its poles cannot be computed, as its numbers are too far apart. Check its gains and "
              "its inertia."));
  return NULL;
}

void lift_stability_free(LiftStability *stability) {
  for (int i = 0; i < LIFT_LOOP_COUNT; i++)
    g_clear_pointer(&stability->loops[i], lift_loop_gain_free);
  g_clear_pointer(&stability->open_poles, g_array_unref);
  g_clear_pointer(&stability->closed_poles, g_array_unref);
  g_clear_pointer(&stability->model, lift_linear_model_free);
  g_free(stability->trim);
  g_free(stability);
}
