#include "live/comparison.h"

#include "analysis/correlation.h"
#include "base/error.h"
#include "live/sampling.h"

enum {
  MOST_SAMPLES = 1000000,
  COARSE_SAMPLES = 3000,
  FINE_LAGS = 25, /* to a coarse one */
};

static LiftFormula *compile(const LiftRun *run, const char *quantity) {
  return lift_formula_new(quantity, run->signals->list, run->signals->count, NULL);
}

static double get_period(const LiftRun *run, const char *quantity) {
  int column = lift_signals_find(run->signals, quantity);
  return column < 0 ? 0 : run->signals->list[column].period;
}

LiftDeviation lift_comparison_measure(const LiftComparison *comparison, const char *quantity) {
  g_autoptr(LiftFormula) first = compile(comparison->first, quantity);
  g_autoptr(LiftFormula) second = compile(comparison->second, quantity);
  double period = get_period(comparison->first, quantity);
  double from = fmax(fmax(comparison->from, 0), comparison->shift);
  double to = fmin(fmin(comparison->to, lift_run_get_duration(comparison->first)),
                   lift_run_get_duration(comparison->second) + comparison->shift);
  double step = comparison->first->end.step;
  step *= fmax(ceil((to - from) / step /
                    (comparison->most_samples ? comparison->most_samples : MOST_SAMPLES)),
               1);
  LiftDeviation sums = {0};
  double count = 0;
  for (int i = 0; first && second && from + i * step <= to + 1e-9; i++) {
    double time = from + i * step;
    double gap =
        lift_run_read(comparison->second, second, comparison->frame, time - comparison->shift) -
        lift_run_read(comparison->first, first, comparison->frame, time);
    gap = period != 0 ? remainder(gap, period) : gap;
    if (isfinite(gap)) {
      sums =
          (LiftDeviation){sums.rms + gap * gap, sums.mean + gap, fmax(sums.largest, fabs(gap)), 0};
      count++;
    }
  }
  if (count == 0)
    return (LiftDeviation){NAN, NAN, NAN, 0};
  return (LiftDeviation){sqrt(sums.rms / count), sums.mean / count, sums.largest,
                         (count - 1) * step};
}

static bool has_samples(const LiftRun *run, const char *quantity) {
  g_autoptr(LiftFormula) formula = compile(run, quantity);
  int column = lift_signals_find(run->signals, quantity);
  return formula && (column < 0 || !run->log || lift_log_find(run->log, quantity) >= 0 ||
                     run->signals->list[column].has_frame);
}

char **lift_comparison_list_shared(const LiftComparison *comparison, const char *signals,
                                   GError **error) {
  const LiftSignals *all = comparison->first->signals;
  g_autoptr(GStrvBuilder) shared = g_strv_builder_new();
  const char *const *usual = LIFT_WORDS("position", "velocity", "attitude", "rate", "rotor.*.speed",
                                        "battery.voltage", "battery.current");
  for (const char *const *list = signals ? LIFT_WORDS(signals) : usual; *list; list++) {
    g_auto(GStrv) names =
        lift_formula_expand_list(*list, all->list, all->count, signals ? error : NULL);
    if (signals && !names)
      return NULL;
    for (char **name = names; name && *name; name++)
      if (has_samples(comparison->first, *name) && has_samples(comparison->second, *name))
        g_strv_builder_add(shared, *name);
  }
  return g_strv_builder_end(shared);
}

/* Aligning. */

typedef struct {
  LiftSampling samples[LIFT_MOST_CORRELATED];
  LiftSequences sequences;
} Stretch;

static void stretch_clear(Stretch *stretch) {
  for (int i = 0; i < LIFT_MOST_CORRELATED; i++)
    lift_sampling_clear(&stretch->samples[i]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Stretch, stretch_clear)

static Stretch sample(const LiftRun *run, char **quantities, double from, double to, double step) {
  Stretch stretch = {.sequences.length = (int)fmax((to - from) / step + 1, 0)};
  for (int i = 0; i < LIFT_MOST_CORRELATED && quantities[i]; i++) {
    g_autoptr(LiftFormula) formula = compile(run, quantities[i]);
    stretch.samples[i] =
        lift_run_sample_at(run, formula, LIFT_FRAME_ENU, from, step, stretch.sequences.length);
    lift_sampling_unwrap(&stretch.samples[i], get_period(run, quantities[i]));
    stretch.sequences.signals[stretch.sequences.signal_count++] =
        (const double *)stretch.samples[i].values->data;
  }
  return stretch;
}

/* Over all shifts at which two fifths of the shorter one overlap, and then closely around the best.
 */
static double align_by(LiftComparison *comparison, char **quantities) {
  double from = fmax(comparison->from, 0);
  double to = fmin(comparison->to, lift_run_get_duration(comparison->first));
  double length = lift_run_get_duration(comparison->second);
  double step = fmax(fmax(to - from, length) / COARSE_SAMPLES, 1e-3);
  g_auto(Stretch) first = sample(comparison->first, quantities, from, to, step);
  g_auto(Stretch) second = sample(comparison->second, quantities, 0, length, step);
  int counts[] = {first.sequences.length, second.sequences.length};
  LiftMatch coarse = lift_correlation_match(&first.sequences, &second.sequences, -counts[1],
                                            counts[0], MIN(counts[0], counts[1]) * 2 / 5);
  if (isnan(coarse.likeness))
    return NAN;
  double shift = from + coarse.lag * step;
  double fine = fmax(step / FINE_LAGS, 1e-3);
  int margin = (int)ceil(1.5 * step / fine);
  from = fmax(from, shift);
  to = fmin(to, shift + length);
  g_auto(Stretch) wide =
      sample(comparison->first, quantities, from - margin * fine, to + margin * fine, fine);
  g_auto(Stretch) narrow = sample(comparison->second, quantities, from - shift, to - shift, fine);
  LiftMatch close = lift_correlation_match(&wide.sequences, &narrow.sequences, 0, 2 * margin, 0);
  comparison->shift = round((shift + (close.lag - margin) * fine) * 1000) / 1000;
  return close.likeness;
}

gboolean lift_comparison_align(LiftComparison *comparison, const char *signals, double *likeness,
                               GError **error) {
  const char *const *usual =
      LIFT_WORDS("attitude.roll,attitude.pitch", "position", "velocity", "rate");
  *likeness = NAN;
  for (const char *const *list = signals ? LIFT_WORDS(signals) : usual;
       *list && !(*likeness >= LIFT_FAIR_LIKENESS); list++) {
    g_auto(GStrv) quantities =
        lift_comparison_list_shared(comparison, *list, signals ? error : NULL);
    if (signals && !quantities)
      return FALSE;
    LiftComparison tried = *comparison;
    double own = quantities && *quantities ? align_by(&tried, quantities) : (double)NAN;
    if (own > *likeness || isnan(*likeness)) {
      *likeness = own;
      comparison->shift = tried.shift;
    }
  }
  return !isnan(*likeness) ||
         lift_fail(
             error, LIFT_ERROR_INPUT,
             _("No such signal moves in both flights, so they cannot be aligned by it. Choose "
               "other signals, or give the shift."));
}
