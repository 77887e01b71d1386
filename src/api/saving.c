/* Writes what a simulation has flown. */
#include "api/handle.h"

#include "base/input-file.h"
#include "edit/take-file.h"
#include "live/flight-file.h"

/* Flies it again, and this time notes its deeds. */
static LiftTake *dup_take(const LiftscopeSim *sim) {
  g_autoptr(GPtrArray) deeds = lift_deeds_new();
  LiftscopeSim *again = liftscope_copy(sim);
  lift_api_start(again, sim->scenario);
  again->flight.deeds = deeds;
  lift_api_repeat(again, &sim->ledger);
  liftscope_close(again);
  return lift_take_new(sim->scenario, sim->scenario, deeds, &sim->flight.state);
}

static gboolean save(const LiftscopeSim *sim, const char *path, GError **error) {
  if (!lift_input_file_is_yaml(path) && !lift_input_file_ends_in(path, ".ulg"))
    return lift_fail(error, LIFT_ERROR_INPUT, _("%s: end the name in .ulg or .lift.yaml."), path);
  if (sim->flight.state.tick == 0)
    return lift_fail(error, LIFT_ERROR_FAILED,
                     _("Nothing has been flown yet. Fly, and then save."));
  if (sim->has_forgotten)
    return lift_fail(error, LIFT_ERROR_FAILED,
                     _("it has had more than the limit of a million commands since its last reset. "
                       "Save sooner."));
  g_autoptr(LiftTake) take = dup_take(sim);
  if (lift_input_file_is_yaml(path))
    return lift_take_save(take, path, &(double){0}, error);
  g_autoptr(LiftFlightPiece) piece = lift_flight_piece_new_of_take(take);
  return lift_flight_piece_save(piece, path, error);
}

bool liftscope_save(const LiftscopeSim *sim, const char *path, LiftscopeError *error) {
  g_autoptr(GError) cause = NULL;
  save(sim, path, &cause);
  return lift_api_answer(cause, error);
}
