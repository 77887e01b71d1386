#include "plot/gauging.h"

#include "analysis/measures.h"
#include "live/sampling.h"

static double read_step(const LiftLine *line, const LiftShowing *showing, double time) {
  LiftRun *run = showing->runs[line->run];
  time = fmin(floor(time / run->end.step + 1e-6) * run->end.step, lift_run_get_duration(run));
  g_auto(LiftSampling) one = lift_run_sample(run, line->quantity, showing->frame, time, time, 1);
  return one.values->len > 0 ? g_array_index(one.values, double, 0) : (double)NAN;
}

/* Thinned samples get their ends exactly. */
static LiftSampling sample(const LiftChartPlan *plan, const LiftLine *line,
                           const LiftShowing *showing) {
  LiftSampling sampling =
      lift_run_sample(showing->runs[line->run], line->quantity, showing->frame,
                      showing->selection.low, showing->selection.high, LIFT_HISTORY_ROWS);
  double *all = (double *)sampling.values->data;
  guint count = sampling.values->len;
  if (count > 0 && !sampling.is_exact) {
    all[0] = read_step(line, showing, sampling.start);
    all[count - 1] = read_step(line, showing, showing->selection.high);
  }
  if (plan->params.unwrap)
    lift_sampling_unwrap(&sampling, line->period);
  if (line->trace.unwraps && count > 0) {
    double turns =
        360 * round((lift_trace_read(&line->trace, NULL, sampling.start) - all[0]) / 360);
    for (guint i = 0; i < count; i++)
      all[i] += turns;
  }
  return sampling;
}

/* From the history, which never loses them. That cannot tell those of an angle that wraps. */
static bool find_extremes(const LiftLine *line, const LiftShowing *showing, LiftMeasures *taken) {
  if (!line->trace.history)
    return false;
  LiftSpan span =
      lift_trace_read_span(&line->trace, NULL, showing->selection.low, showing->selection.high);
  if (line->trace.period != 0 && fmax(-span.low, span.high) > line->trace.period / 2)
    return false;
  taken->min = fmin(taken->min, span.low);
  taken->max = fmax(taken->max, span.high);
  return true;
}

LiftGauging lift_line_gauge(const LiftChartPlan *plan, const LiftLine *line,
                            const LiftShowing *showing) {
  g_auto(LiftSampling) sampling = sample(plan, line, showing);
  LiftMeasures taken = lift_measures_take((const double *)sampling.values->data,
                                          (int)sampling.values->len, sampling.step);
  bool has_extremes = sampling.is_exact || find_extremes(line, showing, &taken);
  /* A change too small to show is rounding, and no step. */
  double step = fabs(taken.last - taken.first) >= pow(10, -plan->decimals) ? 1 : (double)NAN;
  LiftGauging gauging = {.values = {taken.first, taken.last, taken.last - taken.first, taken.min,
                                    taken.max, taken.mean, taken.rms, step * taken.rise_time,
                                    step * 100 * taken.overshoot, step * taken.settling_time}};
  for (int i = LIFT_GAUGE_LOWEST; i < LIFT_GAUGE_COUNT; i++)
    gauging.is_rough[i] =
        i <= LIFT_GAUGE_HIGHEST
            ? !has_extremes
            : !sampling.is_exact || (i >= LIFT_GAUGE_RISE && isnan(taken.settling_time));
  return gauging;
}
