/* Many simulations in one call. */
#include "api/handle.h"

#include "base/crew.h"

typedef struct {
  LiftscopeSim *const *sims;
  const LiftscopeBatch *batch;
  LiftCommandForm form;
} Job;

static const double *get_command(const LiftscopeBatch *batch, int index) {
  return batch->commands + (ptrdiff_t)index * batch->command_size;
}

static gboolean check_one(const Job *job, int index, GError **error) {
  const LiftscopeBatch *batch = job->batch;
  LiftscopeSim *sim = job->sims[index];
  if (!sim || sim->is_in_batch)
    return lift_fail(error, LIFT_ERROR_INPUT, _("it is missing, or there twice. Give each once."));
  sim->is_in_batch = true;
  return (!batch->commands ||
          lift_api_check_command(sim, &job->form, get_command(batch, index), error)) &&
         ((index > 0 && sim->origin == job->sims[0]->origin) ||
          lift_api_check_signals(sim, batch->signals, batch->signal_count, error));
}

static gboolean check(Job *job, int count, GError **error) {
  const LiftscopeBatch *batch = job->batch;
  if (!lift_api_check_steps(batch->steps, error) ||
      (batch->commands &&
       !lift_api_find_form(&job->form, batch->level, batch->command_size, error)))
    return FALSE;
  int good = 0;
  while (good < count && check_one(job, good, error))
    good++;
  for (int i = 0; i < MIN(good + 1, count); i++)
    if (job->sims[i])
      job->sims[i]->is_in_batch = false;
  g_prefix_error(error, _("simulation %d: "), good);
  return good >= count;
}

static void work(int index, void *data) {
  const Job *job = data;
  const LiftscopeBatch *batch = job->batch;
  LiftscopeSim *sim = job->sims[index];
  if (batch->commands)
    lift_api_command(sim, &job->form, get_command(batch, index));
  lift_api_advance(sim, batch->steps);
  if (batch->signal_count > 0)
    lift_signals_sample_some(sim->origin->signals, &sim->flight.state, batch->signals,
                             batch->signal_count,
                             batch->values + (ptrdiff_t)index * batch->signal_count);
  if (batch->statuses)
    batch->statuses[index] = liftscope_status(sim);
}

bool liftscope_step_many(LiftscopeSim *const *sims, int count, const LiftscopeBatch *batch,
                         LiftscopeError *error) {
  /* A thread must have this many steps to do, to make up for its start. */
  const double least_steps = 500;
  g_autoptr(GError) cause = NULL;
  Job job = {sims, batch, {0}};
  double worthwhile = 1 + count * (double)batch->steps / least_steps;
  if (check(&job, count, &cause))
    lift_crew_run(count, (int)fmin(lift_crew_count(batch->threads), worthwhile), work, &job);
  return lift_api_answer(cause, error);
}
