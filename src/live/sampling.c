#include "live/sampling.h"

#include "live/replay.h"

LiftSampling lift_run_sample(LiftRun *run, const char *quantity, LiftFrame frame, double from,
                             double to, int most) {
  double step = run->end.step;
  gint64 first = MAX(lift_tick_at(fmax(from, 0), step), lift_history_get_origin(run->history));
  gint64 last = (gint64)fmin(floor(to / step + 1e-6), (double)run->end.tick);
  gint64 stride = MAX((last - first) / most + 1, 1);
  LiftSampling samples = {g_array_new(FALSE, FALSE, sizeof(double)), (double)first * step,
                          (double)stride * step, stride == 1};
  g_autoptr(LiftFormula) formula =
      lift_formula_new(quantity, run->signals->list, run->signals->count, NULL);
  const LiftRun *source = samples.is_exact ? lift_run_glance(run, first, last) : run;
  for (gint64 tick = first; formula && tick <= last; tick += stride) {
    double value = lift_run_read(source, formula, frame, (double)tick * step);
    g_array_append_val(samples.values, value);
  }
  return samples;
}

LiftSampling lift_run_sample_at(const LiftRun *run, const LiftFormula *formula, LiftFrame frame,
                                double from, double step, int count) {
  LiftSampling samples = {g_array_sized_new(FALSE, FALSE, sizeof(double), count), from, step,
                          false};
  for (int i = 0; i < count; i++)
    g_array_append_vals(samples.values,
                        &(double){lift_run_read(run, formula, frame, from + i * step)}, 1);
  return samples;
}

/* A median is one of the clock's ticks; the mean of those near it is the true spacing. */
static double find_spacing(const LiftStream *stream, size_t first) {
  double sum = 0;
  int count = 0;
  for (size_t row = first; row + 1 < MIN(stream->count, first + LIFT_HISTORY_ROWS); row++) {
    double spacing = lift_stream_get_time(stream, row + 1) - lift_stream_get_time(stream, row);
    sum += spacing < 1.5 * stream->spacing ? spacing : 0;
    count += spacing < 1.5 * stream->spacing;
  }
  return sum > 0 ? sum / count : stream->spacing;
}

LiftSampling lift_run_sample_finely(LiftRun *run, const char *quantity, LiftFrame frame,
                                    double from, double to) {
  g_autoptr(LiftFormula) formula =
      run->log ? lift_formula_new(quantity, run->signals->list, run->signals->count, NULL) : NULL;
  const LiftStream *stream = formula ? lift_replay_find_stream(run, formula, frame) : NULL;
  to = fmin(to, lift_run_get_duration(run));
  from = fmax(from, to - (LIFT_HISTORY_ROWS - 4) * (stream ? stream->spacing : run->end.step));
  if (!stream)
    return lift_run_sample(run, quantity, frame, from, to, LIFT_HISTORY_ROWS);
  size_t first = MIN(lift_stream_count_up_to(stream, from - run->shift - 1e-9), stream->count - 1);
  double step = find_spacing(stream, first);
  from = lift_stream_get_time(stream, first) + run->shift;
  return lift_run_sample_at(run, formula, frame, from, step,
                            (int)CLAMP((to - from) / step + 1 + 1e-6, 0, LIFT_HISTORY_ROWS));
}

void lift_sampling_clear(LiftSampling *samples) {
  g_clear_pointer(&samples->values, g_array_unref);
}

void lift_sampling_unwrap(LiftSampling *samples, double period) {
  double before = NAN;
  for (guint i = 0; period != 0 && i < samples->values->len; i++) {
    double *value = &g_array_index(samples->values, double, i);
    if (isfinite(before))
      *value = before + remainder(*value - before, period);
    before = isfinite(*value) ? *value : before;
  }
}
