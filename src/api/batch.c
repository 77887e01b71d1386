/* Many simulations in one call. */
#include "api/handle.h"

#include "base/crew.h"

/* Of the simulations, for one thread. They are taken LIFT_ABREAST at a time. */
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

/* By open addressing. Sorting would hold up the other threads for several times as long. */
static bool are_distinct(LiftscopeSim *const *sims, int count) {
  guint bits = g_bit_storage(count) + 1;
  size_t size = (size_t)1 << bits;
  g_autofree const LiftscopeSim **seen = g_new0(const LiftscopeSim *, size);
  for (int i = 0; i < count; i++) {
    size_t place = (guintptr)sims[i] * G_GUINT64_CONSTANT(0x9e3779b97f4a7c15) >> (64 - bits);
    while (seen[place] && seen[place] != sims[i])
      place = (place + 1) & (size - 1);
    if (seen[place] == sims[i]) /* which NULL always is */
      return false;
    seen[place] = sims[i];
  }
  return true;
}

/* Those of one origin have the same signals, and so take the same commands. */
static gboolean check_one(const Job *job, int index, GError **error) {
  const LiftscopeBatch *batch = job->batch;
  const LiftscopeSim *sim = job->sims[index];
  bool is_new = index == 0 || sim->origin != job->sims[index - 1]->origin;
  if (batch->commands && is_new && !lift_api_check_form(sim, &job->form, error))
    return FALSE;
  if (batch->commands && !lift_api_check_values(&job->form, get_command(batch, index), error))
    return FALSE;
  return !is_new || check_signals(job, index, error);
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
    if (!check_one(job, i, error)) {
      g_prefix_error(error, _("simulation %d: "), i);
      return FALSE;
    }
  return TRUE;
}

static void step_some(const Job *job, int first, int end) {
  const LiftscopeBatch *batch = job->batch;
  for (int i = first; batch->commands && i < end; i++)
    lift_api_command(job->sims[i], &job->form, get_command(batch, i));
  if (end - first == LIFT_ABREAST)
    lift_api_advance_abreast(job->sims + first, batch->steps);
  for (int i = first; i < end; i++) {
    LiftscopeSim *sim = job->sims[i];
    if (end - first < LIFT_ABREAST)
      lift_api_advance(sim, batch->steps);
    if (batch->signal_count > 0)
      lift_signals_sample_some(sim->origin->signals, &sim->flight.state, batch->signals,
                               batch->signal_count,
                               batch->values + (ptrdiff_t)i * batch->signal_count);
    if (batch->statuses)
      batch->statuses[i] = liftscope_status(sim);
  }
}

/* From call to call, a thread gets much the same simulations, which its cache still holds. When it
 * has done those, it helps the others. */
static void work(int first, void *data) {
  const Job *job = data;
  for (int i = 0; i < job->share_count; i++) {
    Share *share = &job->shares[(first + i) % job->share_count];
    for (int next; (next = g_atomic_int_add(&share->next, LIFT_ABREAST)) < share->end;)
      step_some(job, next, MIN(next + LIFT_ABREAST, share->end));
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
