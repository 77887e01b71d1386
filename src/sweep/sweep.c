#include "sweep/sweep.h"

#include "base/crew.h"
#include "series/csv.h"
#include "sweep/results.h"

#include <stdlib.h>

static const gint64 patience = G_USEC_PER_SEC / 10;

static const LiftVariation *get_variation(const LiftSweep *sweep, guint index) {
  return sweep->variations->pdata[index];
}

double lift_sweep_count_rows(const LiftSweep *sweep) {
  double count = MAX(sweep->repeats, 1);
  for (guint i = 0; i < sweep->variations->len; i++)
    count *= get_variation(sweep, i)->count;
  return count;
}

static void write_title(FILE *stream, const char *name, const char *unit, bool is_ned) {
  g_autofree char *inner = g_strstrip(g_strconcat(unit, is_ned ? " NED" : "", NULL));
  g_autofree char *title = *inner ? g_strdup_printf("%s [%s]", name, inner) : g_strdup(name);
  lift_csv_write_text(stream, title);
  fputc(',', stream);
}

void lift_sweep_write_header(const LiftSweep *sweep, FILE *stream) {
  for (guint i = 0; i < sweep->variations->len; i++)
    write_title(stream, get_variation(sweep, i)->path,
                lift_unit_get_name(get_variation(sweep, i)->unit), false);
  if (sweep->repeats > 0)
    write_title(stream, "seed", "", false);
  for (guint i = 0; i < sweep->plan.reports->len; i++) {
    const LiftReport *report = sweep->plan.reports->pdata[i];
    write_title(stream, report->title, report->unit,
                report->has_frame && sweep->plan.frame == LIFT_FRAME_NED);
  }
  fputs(LIFT_RESULTS_LAST_TITLE "\n", stream);
}

/* One row. */

/* Each point of a grid gets the same seeds and draws, so that they differ by that point alone. */
static char **list_settings(const LiftSweep *sweep, int row) {
  guint count = sweep->variations->len;
  int repeats = MAX(sweep->repeats, 1);
  guint32 seed = (guint32)sweep->scenario->setup.seed + (guint32)(row % repeats);
  char **settings = g_new0(char *, count + 2);
  row /= repeats;
  for (guint i = count; i-- > 0;) {
    const LiftVariation *variation = get_variation(sweep, i);
    LiftRandom random = lift_random_begin(seed, variation->path);
    g_autofree char *value = lift_variation_dup_value(variation, row % variation->count, &random);
    settings[i] = g_strconcat(variation->path, "=", value, NULL);
    row /= variation->count;
  }
  settings[count] = sweep->repeats > 0 ? g_strdup_printf("seed=%u", seed) : NULL;
  return settings;
}

char **lift_sweep_dup_warnings(const LiftSweep *sweep) {
  g_auto(GStrv) settings = list_settings(sweep, 0);
  g_autoptr(LiftScenario) first =
      lift_scenario_vary(sweep->scenario, (const char *const *)settings, NULL);
  return first ? g_strdupv(first->warnings) : NULL;
}

static void write_cell(FILE *stream, const char *text) {
  char *end = NULL;
  if (text && isfinite(g_ascii_strtod(text, &end)) && !*end)
    fputs(text, stream);
  else if (text)
    lift_csv_write_text(stream, text);
  fputc(',', stream);
}

typedef struct {
  char *text; /* for free(); NULL until it is done */
  bool has_failed;
} Row;

static Row make_row(const LiftSweep *sweep, int index) {
  guint count = sweep->plan.reports->len;
  g_auto(GStrv) settings = list_settings(sweep, index);
  g_autofree char **cells = g_new0(char *, count);
  g_autoptr(GError) error = NULL;
  g_autoptr(LiftScenario) scenario =
      lift_scenario_vary(sweep->scenario, (const char *const *)settings, &error);
  Row row = {NULL, !scenario || !lift_trial_run(&sweep->plan, scenario, cells, &error)};

  size_t size = 0;
  FILE *stream = open_memstream(&row.text, &size);
  for (char **setting = settings; *setting; setting++)
    write_cell(stream, strchr(*setting, '=') + 1);
  for (guint i = 0; i < count; i++) {
    write_cell(stream, cells[i]);
    g_free(cells[i]);
  }
  if (error)
    lift_csv_write_text(stream, g_strdelimit(error->message, "\n", ' '));
  fputc('\n', stream);
  fclose(stream);
  return row;
}

/* All rows. */

typedef struct {
  LiftSweep *sweep;
  const LiftSweepShare *share;
  GMutex lock; /* for the rest */
  GCond has_row;
  Row *rows;
  int done;
} Work;

static void work_on_row(int index, void *data) {
  Work *work = data;
  if (g_atomic_int_get(&work->sweep->plan.is_stopped))
    return;
  Row row = make_row(work->sweep, work->share->first + index);
  g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&work->lock);
  work->rows[index] = row;
  work->done++;
  g_cond_signal(&work->has_row);
}

static void *lead_crew(void *data) {
  Work *work = data;
  lift_crew_run(work->share->count, work->share->threads, work_on_row, work);
  return NULL;
}

/* It may come back without a text, so that the user can be asked meanwhile. */
static Row take_row(Work *work, int index, double *progress) {
  g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&work->lock);
  if (!work->rows[index].text)
    g_cond_wait_until(&work->has_row, &work->lock, g_get_monotonic_time() + patience);
  *progress = (double)work->done / work->share->count;
  return (Row){g_steal_pointer(&work->rows[index].text), work->rows[index].has_failed};
}

bool lift_sweep_write_rows(LiftSweep *sweep, const LiftSweepShare *share, FILE *stream,
                           int *failures) {
  Work work = {sweep, share, .rows = g_new0(Row, share->count)};
  g_mutex_init(&work.lock);
  g_cond_init(&work.has_row);
  GThread *leader = g_thread_new("sweep", lead_crew, &work);
  int written = 0;
  for (double progress = 0;
       written < share->count && !ferror(stream) && share->go_on(progress, share->data);) {
    Row row = take_row(&work, written, &progress);
    if (row.text) {
      fputs(row.text, stream);
      fflush(stream);
      *failures += row.has_failed;
      written++;
    }
    free(row.text);
  }
  g_atomic_int_set(&sweep->plan.is_stopped, written < share->count);
  g_thread_join(leader);
  for (int i = written; i < share->count; i++)
    free(work.rows[i].text);
  g_free(work.rows);
  g_cond_clear(&work.has_row);
  g_mutex_clear(&work.lock);
  return written == share->count;
}
