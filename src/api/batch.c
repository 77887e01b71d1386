/* Many simulations in one call. */
#include "api/handle.h"

#include "base/crew.h"

/* Of the simulations, for one thread. */
typedef struct {
  int next, end;
  char apart[64]; /* from the next one's cache line */
} Share;

typedef struct {
  LiftscopeSim *const *sims;
  const LiftscopeBatch *batch;
  LiftCommandForm form;
  Share *shares;
  int share_count;
} Job;

static const double *get_command(const LiftscopeBatch *batch, int index) {
  return batch->commands + (ptrdiff_t)index * batch->command_size;
}

static gboolean check_signals(const Job *job, int index, GError **error) {
  const LiftscopeBatch *batch = job->batch;
  const LiftscopeSim *sim = job->sims[index];
  if (index > 0 && sim->origin == job->sims[0]->origin)
    return TRUE;
  if (!lift_api_check_signals(sim, batch->signals, batch->signal_count, error))
    return FALSE;
  for (int i = 0; i < batch->signal_count; i++) {
    const char *name = liftscope_signal_name(job->sims[0], batch->signals[i]);
    if (!g_str_equal(liftscope_signal_name(sim, batch->signals[i]), name))
      return lift_fail(
          error, LIFT_ERROR_INPUT,
          _("its signal %d is not “%s”, as the first one's is. Step it in another batch."),
          batch->signals[i], name);
  }
  return TRUE;
}

static int compare_addresses(const void *a, const void *b) {
  return (*(const guintptr *)a > *(const guintptr *)b) -
         (*(const guintptr *)a < *(const guintptr *)b);
}

static bool are_distinct(LiftscopeSim *const *sims, int count) {
  g_autofree guintptr *addresses = g_new(guintptr, count + 1);
  for (int i = 0; i <= count; i++)
    addresses[i] = i < count ? (guintptr)sims[i] : 0;
  qsort(addresses, count + 1, sizeof *addresses, compare_addresses);
  for (int i = 0; i < count; i++)
    if (addresses[i] == addresses[i + 1])
      return false;
  return true;
}

static gboolean check(Job *job, int count, GError **error) {
  const LiftscopeBatch *batch = job->batch;
  if (batch->size != sizeof *batch)
    return lift_fail(
        error, LIFT_ERROR_INPUT,
        _("the batch's “size” is none that this version knows. Set it to sizeof(LiftscopeBatch)."));
  if (count < 0 || !are_distinct(job->sims, count))
    return lift_fail(error, LIFT_ERROR_INPUT,
                     _("a simulation is missing, or there twice. Give each once."));
  if (!lift_api_check_steps(batch->steps, error) ||
      (batch->commands &&
       !lift_api_find_form(&job->form, batch->level, batch->command_size, error)))
    return FALSE;
  for (int i = 0; i < count; i++)
    if ((batch->commands &&
         !lift_api_check_command(job->sims[i], &job->form, get_command(batch, i), error)) ||
        !check_signals(job, i, error)) {
      g_prefix_error(error, _("simulation %d: "), i);
      return FALSE;
    }
  return TRUE;
}

static void step_one(const Job *job, int index) {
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

/* From call to call, a thread gets much the same simulations, which its cache still holds. When it
 * has done those, it helps the others. */
static void work(int first, void *data) {
  const Job *job = data;
  for (int i = 0; i < job->share_count; i++) {
    Share *share = &job->shares[(first + i) % job->share_count];
    for (int index; (index = g_atomic_int_add(&share->next, 1)) < share->end;)
      step_one(job, index);
  }
}

bool liftscope_step_many(LiftscopeSim *const *sims, int count, const LiftscopeBatch *batch,
                         LiftscopeError *error) {
  /* A thread must have this many steps to do, to make up for its start. */
  const double least_steps = 500;
  g_autoptr(GError) cause = NULL;
  Job job = {.sims = sims, .batch = batch};
  if (!check(&job, count, &cause))
    return lift_api_answer(cause, error);
  job.share_count = (int)fmin(MIN(lift_crew_count(batch->threads), count),
                              1 + count * (double)batch->steps / least_steps);
  g_autofree Share *shares = job.shares = g_new0(Share, job.share_count);
  for (gint64 i = 0; i < job.share_count; i++) {
    shares[i].next = (int)(count * i / job.share_count);
    shares[i].end = (int)(count * (i + 1) / job.share_count);
  }
  lift_crew_run(job.share_count, job.share_count, work, &job);
  return true;
}
