#include "sweep/trial.h"

#include "analysis/measures.h"
#include "analysis/stability.h"
#include "base/error.h"
#include "base/number.h"
#include "schema/formula.h"
#include "sim/figures.h"
#include "sim/flight.h"
#include "sim/signals.h"

typedef struct {
  LiftFormula *formula;
  GArray *samples; /* double */
} Probe;

typedef struct {
  const LiftTrialPlan *plan;
  char **cells;
  LiftSignals *signals;
  double *row;    /* of their values; NULL if no report measures any */
  GArray *probes; /* one for each report, and empty for those that are no measure */
  LiftFlight flight;
  char *breakdown;
  bool has_crashed;
} Trial;

static const LiftReport *get_report(const LiftTrialPlan *plan, guint index) {
  return plan->reports->pdata[index];
}

static bool needs(const LiftTrialPlan *plan, LiftReportKind kind) {
  for (guint i = 0; i < plan->reports->len; i++)
    if (get_report(plan, i)->kind == kind)
      return true;
  return false;
}

static char *format(double value) {
  return isfinite(value) ? g_strdup(lift_number_text(value).text) : NULL;
}

/* Flying. */

static void clear_probe(void *data) {
  Probe *probe = data;
  g_clear_pointer(&probe->formula, lift_formula_free);
  g_clear_pointer(&probe->samples, g_array_unref);
}

static void trial_free(Trial *trial) {
  g_array_unref(trial->probes);
  lift_signals_free(trial->signals);
  g_free(trial->row);
  g_free(trial->breakdown);
  g_free(trial);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Trial, trial_free)

static void hear_event(const LiftEvent *event, void *data) {
  Trial *trial = data;
  trial->has_crashed |= event->kind == LIFT_EVENT_CRASH;
  if (event->kind == LIFT_EVENT_INVALID_STATE)
    trial->breakdown = lift_event_dup_timed_message(event);
  for (guint i = 0; i < trial->probes->len && event->time >= trial->plan->from - 1e-9; i++) {
    const LiftReport *report = get_report(trial->plan, i);
    if (report->kind == LIFT_REPORT_EVENT && !trial->cells[i] &&
        lift_words_equal(report->subject, lift_event_get_name(event)))
      trial->cells[i] = format(event->time);
  }
}

static gboolean place_probes(Trial *trial, GError **error) {
  const LiftSignals *signals = trial->signals;
  for (guint i = 0; i < trial->plan->reports->len; i++) {
    const LiftReport *report = get_report(trial->plan, i);
    Probe probe = {0};
    if (report->kind == LIFT_REPORT_MEASURE) {
      if (!(probe.formula =
                lift_formula_new(report->subject, signals->list, signals->count, error)))
        return FALSE;
      probe.samples = g_array_new(FALSE, FALSE, sizeof(double));
      if (!trial->row)
        trial->row = g_new(double, signals->count);
    }
    g_array_append_val(trial->probes, probe);
  }
  return TRUE;
}

static void sample(Trial *trial) {
  if (!trial->row)
    return;
  lift_signals_sample(trial->signals, &trial->flight.state, trial->row);
  for (guint i = 0; i < trial->probes->len; i++) {
    const Probe *probe = &g_array_index(trial->probes, Probe, i);
    if (probe->formula)
      g_array_append_vals(
          probe->samples,
          &(double){lift_formula_evaluate_row(probe->formula, trial->plan->frame, trial->row)}, 1);
  }
}

/* Samples fall as those of `liftscope run` do, but count from the first time. */
static gboolean fly(Trial *trial, double steps_per_sample, GError **error) {
  const LiftTrialPlan *plan = trial->plan;
  const LiftState *state = &trial->flight.state;
  gint64 first = lift_tick_at(plan->from, state->step);
  gint64 last = lift_tick_at(
      lift_given_or(plan->to, lift_scenario_get_longest(trial->flight.scenario)), state->step);
  for (gint64 samples = 0; !g_atomic_int_get(&plan->is_stopped); samples++) {
    gint64 due = first + lift_signals_find_due_tick(samples, steps_per_sample, last - first);
    while (state->tick < MIN(due, state->end_tick) && !g_atomic_int_get(&plan->is_stopped))
      if (!lift_flight_step(&trial->flight))
        return lift_fail(error, LIFT_ERROR_FAILED, "%s", trial->breakdown);
    if (state->tick < first)
      return lift_fail(error, LIFT_ERROR_FAILED, _("the flight ends at %s s, before --from."),
                       lift_number_text(lift_state_get_time(state)).text);
    sample(trial);
    if (state->tick >= MIN(last, state->end_tick))
      break;
  }
  return TRUE;
}

/* In a table, nobody sees that a step has not settled, or has come to rest as a wreck. */
static double measure(const Trial *trial, const GArray *samples, double spacing, int row) {
  LiftMeasures all = lift_measures_take((const double *)samples->data, (int)samples->len, spacing);
  if (trial->has_crashed)
    all.rise_time = all.settling_time = NAN;
  return (const double[]){all.min,
                          all.max,
                          all.mean,
                          all.rms,
                          all.last,
                          all.rise_time,
                          isnan(all.settling_time) ? (double)NAN : 100 * all.overshoot,
                          all.settling_time}[row];
}

static gboolean report_flight(const LiftTrialPlan *plan, const LiftScenario *scenario, char **cells,
                              GError **error) {
  double step = scenario->setup.step;
  double steps_per_sample = fmax(1 / (plan->rate * step), 1);
  g_autoptr(Trial) trial = g_new0(Trial, 1);
  trial->plan = plan;
  trial->cells = cells;
  trial->signals = lift_signals_new(&scenario->setup);
  trial->probes = g_array_new(FALSE, FALSE, sizeof(Probe));
  g_array_set_clear_func(trial->probes, clear_probe);
  if (!place_probes(trial, error))
    return FALSE;
  lift_flight_init(&trial->flight, scenario, hear_event, trial);
  if (!fly(trial, steps_per_sample, error))
    return FALSE;
  for (guint i = 0; i < trial->probes->len; i++) {
    const GArray *samples = g_array_index(trial->probes, Probe, i).samples;
    if (samples)
      cells[i] = format(measure(trial, samples, steps_per_sample * step, get_report(plan, i)->row));
  }
  return TRUE;
}

/* Without flying. */

static void report_figures(const LiftTrialPlan *plan, const LiftScenario *scenario, char **cells) {
  LiftSystem site = lift_scenario_get_site(scenario);
  LiftFigures figures = lift_figures_compute(&site);
  for (guint i = 0; i < plan->reports->len; i++)
    if (get_report(plan, i)->kind == LIFT_REPORT_FIGURE) {
      const LiftFigure *figure = lift_figures_find(&figures, get_report(plan, i)->subject);
      cells[i] = format(lift_unit_from_si(figure->unit, figure->value));
    }
}

static char *describe_finding(const LiftStability *stability, const LiftReport *report) {
  if (report->row == LIFT_FINDING_STABILITY)
    return g_strdup(LIFT_VERDICT_NAMES[stability->verdict]);
  if (report->row > LIFT_FINDING_STABILITY) {
    double least = NAN;
    for (guint i = 0; i < stability->closed_poles->len; i++)
      least = fmin(least, lift_pole_get_damping(lift_modes_get(stability->closed_poles, i)));
    return format(least);
  }
  if (!stability->loops[report->loop])
    return NULL;
  const LiftMargins *own = &stability->loops[report->loop]->margins;
  return format((const double[]){lift_margins_get_gain(own), own->gain_up, own->gain_down,
                                 own->phase, own->crossover, own->delay}[report->row]);
}

static gboolean report_analysis(const LiftTrialPlan *plan, const LiftScenario *scenario,
                                char **cells, GError **error) {
  g_autofree LiftState *subject = lift_trim_dup_subject(scenario, NULL);
  g_autoptr(LiftStability) stability = lift_stability_new(subject, plan->frame, error);
  for (guint i = 0; stability && i < plan->reports->len; i++)
    if (get_report(plan, i)->kind == LIFT_REPORT_ANALYSIS)
      cells[i] = describe_finding(stability, get_report(plan, i));
  return stability != NULL;
}

gboolean lift_trial_run(const LiftTrialPlan *plan, const LiftScenario *scenario, char **cells,
                        GError **error) {
  if (needs(plan, LIFT_REPORT_FIGURE))
    report_figures(plan, scenario, cells);
  gboolean flew = !(needs(plan, LIFT_REPORT_MEASURE) || needs(plan, LIFT_REPORT_EVENT)) ||
                  report_flight(plan, scenario, cells, error);
  return (!needs(plan, LIFT_REPORT_ANALYSIS) ||
          report_analysis(plan, scenario, cells, flew ? error : NULL)) &&
         flew;
}
