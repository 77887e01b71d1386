#include "live/excerpt.h"

#include "base/number.h"
#include "base/output.h"
#include "live/curves.h"
#include "live/replay.h"
#include "series/csv.h"

struct LiftRunExcerpt {
  LiftRun *run; /* with nothing but the reel or the log */
  char **quantities;
  LiftFrame frame;
  gint64 first, last;
};

LiftRunExcerpt *lift_run_excerpt_new(const LiftRun *run, const char *const *quantities,
                                     LiftFrame frame, double from, double to) {
  double step = run->end.step;
  LiftRunExcerpt *excerpt = g_new(LiftRunExcerpt, 1);
  *excerpt =
      (LiftRunExcerpt){run->log ? lift_replay_new(run->log, run->start) : lift_run_new(run->start),
                       g_strdupv((char **)quantities), frame, lift_tick_at(fmax(from, 0), step),
                       (gint64)fmin(floor(to / step + 1e-6), (double)run->end.tick)};
  if (run->log)
    lift_replay_set_shift(excerpt->run, run->shift);
  lift_reel_free(excerpt->run->reel);
  excerpt->run->reel = lift_reel_copy(run->reel, excerpt->last);
  return excerpt;
}

/* Returns the formula of each column. */
static GPtrArray *write_header(const LiftRunExcerpt *excerpt, FILE *stream) {
  const LiftSignals *signals = excerpt->run->signals;
  GPtrArray *formulas = g_ptr_array_new_with_free_func((GDestroyNotify)lift_formula_free);
  for (char **quantity = excerpt->quantities; *quantity; quantity++) {
    LiftFormula *formula = lift_formula_new(*quantity, signals->list, signals->count, NULL);
    int column = lift_signals_find(signals, *quantity);
    if (!formula)
      continue;
    fputs(formulas->len > 0 ? "," : "", stream);
    if (column < 0)
      lift_csv_write_text(stream, *quantity);
    else
      lift_csv_write_title(stream, &signals->list[column], excerpt->frame);
    g_ptr_array_add(formulas, formula);
  }
  fputc('\n', stream);
  return formulas;
}

static void write_cell(FILE *stream, double value, bool is_last) {
  fputs(isfinite(value) ? lift_number_text(value).text : "", stream);
  fputc(is_last ? '\n' : ',', stream);
}

static void write_steps(const LiftRunExcerpt *excerpt, const GPtrArray *formulas, FILE *stream) {
  LiftRun *run = excerpt->run;
  g_autofree double *row = g_new(double, run->signals->count);
  for (gint64 tick = excerpt->first; tick <= excerpt->last && !ferror(stream); tick++) {
    lift_player_arrive(&run->player, run->reel, tick);
    lift_signals_sample(run->signals, &run->player.flight.state, row);
    for (guint i = 0; i < formulas->len; i++)
      write_cell(stream, lift_formula_evaluate_row(formulas->pdata[i], excerpt->frame, row),
                 i + 1 == formulas->len);
  }
}

/* At the times of the column whose samples are closest. */
static void write_samples(const LiftRunExcerpt *excerpt, const GPtrArray *formulas, FILE *stream) {
  const LiftRun *run = excerpt->run;
  const LiftStream *clock = NULL;
  for (guint i = 0; i < formulas->len; i++) {
    const LiftStream *own = lift_replay_find_stream(run, formulas->pdata[i], excerpt->frame);
    clock = own && (!clock || own->spacing < clock->spacing) ? own : clock;
  }
  double from = (double)excerpt->first * run->end.step - run->shift - 1e-9;
  double to = (double)excerpt->last * run->end.step - run->shift + 1e-9;
  size_t end = clock ? lift_stream_count_up_to(clock, to) : 0;
  for (size_t row = clock ? lift_stream_count_up_to(clock, from) : 0; row < end && !ferror(stream);
       row++)
    for (guint i = 0; i < formulas->len; i++)
      write_cell(stream,
                 lift_run_read(run, formulas->pdata[i], excerpt->frame,
                               lift_stream_get_time(clock, row) + run->shift),
                 i + 1 == formulas->len);
}

gboolean lift_run_excerpt_write(LiftRunExcerpt *excerpt, const char *path, GError **error) {
  g_autoptr(LiftOutput) output =
      lift_run_check_output(excerpt->run, path, error) ? lift_output_new(path, error) : NULL;
  if (!output)
    return FALSE;
  FILE *stream = lift_output_get_stream(output);
  g_autoptr(GPtrArray) formulas = write_header(excerpt, stream);
  (excerpt->run->log ? write_samples : write_steps)(excerpt, formulas, stream);
  return lift_output_finish(output, TRUE, error);
}

void lift_run_excerpt_free(LiftRunExcerpt *excerpt) {
  lift_run_free(excerpt->run);
  g_strfreev(excerpt->quantities);
  g_free(excerpt);
}
