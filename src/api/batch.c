/* Many simulations in one call. */
#include "api/handle.h"

#include "base/crew.h"

#include <stdatomic.h>

typedef struct {
  LiftscopeSim *const *sims;
  int count;
  int group_size; /* of those that one thread takes at a time */
  const LiftscopeBatch *batch;
  LiftCommandForm form;
  atomic_bool is_refused;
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

static gboolean blame(int index, GError **error) {
  g_prefix_error(error, _("simulation %d: "), index);
  return FALSE;
}

/* Up to the first that is missing or repeated. By open addressing: sorting would hold up the other
 * threads for several times as long. */
static int count_distinct(LiftscopeSim *const *sims, int count) {
  guint bits = g_bit_storage(count) + 1;
  size_t size = (size_t)1 << bits;
  g_autofree const LiftscopeSim **seen = g_new0(const LiftscopeSim *, size);
  for (int i = 0; i < count; i++) {
    size_t place = (guintptr)sims[i] * G_GUINT64_CONSTANT(0x9e3779b97f4a7c15) >> (64 - bits);
    while (seen[place] && seen[place] != sims[i])
      place = (place + 1) & (size - 1);
    if (seen[place] == sims[i]) /* which NULL always is */
      return i;
    seen[place] = sims[i];
  }
  return count;
}

static gboolean check_list(LiftscopeSim *const *sims, int count, GError **error) {
  int distinct = sims && count > 0 ? count_distinct(sims, count) : 0;
  if (distinct == count)
    return TRUE;
  lift_fail(error, LIFT_ERROR_INPUT, _("a simulation is missing, or there twice. Give each once."));
  return count > 0 && blame(distinct, error);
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

static gboolean check_some(const Job *job, int first, int end, GError **error) {
  for (int i = first; i < end; i++)
    if (!check_one(job, i, error))
      return blame(i, error);
  return TRUE;
}

static int find_start(const Job *job, int group) {
  return (int)MIN((gint64)group * job->group_size, job->count);
}

static void check_group(int group, void *data) {
  Job *job = data;
  if (!check_some(job, find_start(job, group), find_start(job, group + 1), NULL))
    job->is_refused = true;
}

static gboolean check_batch(Job *job, GError **error) {
  const LiftscopeBatch *batch = job->batch;
  if (batch->size != sizeof *batch)
    return lift_fail(
        error, LIFT_ERROR_INPUT,
        _("the batch's “size” is none that this version knows. Set it to sizeof(LiftscopeBatch)."));
  /* The others are compared with the first. */
  return check_list(job->sims, job->count, error) && lift_api_check_steps(batch->steps, error) &&
         (!batch->commands ||
          lift_api_find_form(&job->form, batch->level, batch->command_size, error)) &&
         check_some(job, 0, MIN(job->count, 1), error);
}

static void step_group(int group, void *data) {
  const Job *job = data;
  int first = find_start(job, group);
  int end = find_start(job, group + 1);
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

bool liftscope_step_many(LiftscopeSim *const *sims, int count, const LiftscopeBatch *batch,
                         LiftscopeError *error) {
  /* A thread must have this many steps to do, to make up for calling it. */
  const double least_steps = 200;
  g_autoptr(GError) cause = NULL;
  Job job = {.sims = sims, .count = count, .batch = batch};
  if (!check_batch(&job, &cause))
    return lift_api_answer(cause, error);
  int threads =
      (int)fmin(lift_crew_count(batch->threads), 1 + count * (double)batch->steps / least_steps);
  job.group_size = count / threads >= LIFT_ABREAST ? LIFT_ABREAST : 1;
  int groups = count / job.group_size + (count % job.group_size > 0);
  lift_crew_run_regularly(groups, threads, check_group, &job);
  if (job.is_refused)
    check_some(&job, 0, count, &cause);
  else
    lift_crew_run_regularly(groups, threads, step_group, &job);
  return lift_api_answer(cause, error);
}

typedef struct {
  LiftscopeSim *sim;
  gint64 seed;
  const char *const *settings;
  LiftScenario *scenario;
  GError *error;
} Reset;

static void prepare(int index, void *data) {
  Reset *reset = (Reset *)data + index;
  reset->scenario = lift_api_vary(reset->sim, reset->seed, reset->settings, &reset->error);
}

static void start(int index, void *data) {
  const Reset *reset = (Reset *)data + index;
  lift_api_start(reset->sim, reset->scenario);
}

bool liftscope_reset_many(LiftscopeSim *const *sims, int count, const int64_t *seeds,
                          const char *const *const *settings, int threads, LiftscopeError *error) {
  g_autoptr(GError) cause = NULL;
  if (!check_list(sims, count, &cause))
    return lift_api_answer(cause, error);
  g_autofree Reset *resets = g_new(Reset, count);
  for (int i = 0; i < count; i++)
    resets[i] = (Reset){sims[i], seeds ? seeds[i] : -1, settings ? settings[i] : NULL, NULL, NULL};
  threads = lift_crew_count(threads);
  lift_crew_run_regularly(count, threads, prepare, resets);
  for (int i = 0; i < count && !cause; i++)
    if ((cause = g_steal_pointer(&resets[i].error)))
      blame(i, &cause);
  if (!cause)
    lift_crew_run_regularly(count, threads, start, resets);
  for (int i = 0; i < count; i++) {
    g_clear_pointer(&resets[i].scenario, lift_scenario_unref);
    g_clear_error(&resets[i].error);
  }
  return lift_api_answer(cause, error);
}
