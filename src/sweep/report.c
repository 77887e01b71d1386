#include "sweep/report.h"

#include "base/error.h"
#include "schema/formula.h"
#include "sim/event.h"
#include "sim/figures.h"
#include "sim/script-event.h"
#include "sim/signals.h"
#include "sweep/trial.h"

static gboolean read_measure(LiftReport *report, const char *word, const LiftScenario *scenario,
                             GError **error) {
  g_autoptr(LiftSignals) signals = lift_signals_new(&scenario->setup);
  g_autoptr(LiftFormula) formula =
      lift_formula_new(report->subject, signals->list, signals->count, error);
  g_autofree char *remedy = lift_words_suggest(word, LIFT_MEASURE_NAMES);
  int column = lift_signals_find(signals, report->subject);
  report->row = lift_words_find(word, LIFT_MEASURE_NAMES);
  if (formula && report->row < 0)
    return lift_fail(error, LIFT_ERROR_USAGE, _("“%s” is no measure of a signal. %s"),
                     lift_words_excerpt(word).text, remedy);
  report->has_frame = column >= 0 && signals->list[column].has_frame;
  report->unit = report->row == LIFT_MEASURE_OVERSHOOT ? "%"
                 : report->row >= LIFT_MEASURE_RISE    ? "s"
                 : column < 0                          ? ""
                              : lift_unit_get_name(signals->list[column].unit);
  return formula != NULL;
}

/* "margins.roll.gain_db", as in the JSON, or the same without its first word. */
static bool read_analysis(LiftReport *report) {
  const char *text =
      report->subject + (g_str_has_prefix(report->subject, "margins.") ? strlen("margins.") : 0);
  g_auto(GStrv) keys = g_strsplit(text, ".", 2);
  bool is_margin = *keys && keys[1];
  report->kind = LIFT_REPORT_ANALYSIS;
  report->unit = "";
  report->loop = is_margin ? lift_words_find(*keys, LIFT_LOOP_CHOICES) : 0;
  report->row = lift_words_find(is_margin ? keys[1] : text, LIFT_FINDING_NAMES);
  return report->loop >= 0 && report->row >= 0 &&
         is_margin == (report->row < LIFT_FINDING_STABILITY);
}

static bool read_figure(LiftReport *report, const LiftFigures *figures) {
  const LiftFigure *figure = lift_figures_find(figures, report->subject);
  report->kind = LIFT_REPORT_FIGURE;
  report->unit = figure ? lift_unit_get_name(figure->unit) : "";
  return figure != NULL;
}

static void add_events(GPtrArray *names, const LiftSetup *setup) {
  for (int i = 0; i < setup->phases.count; i++)
    g_ptr_array_add(names, (void *)setup->phases.items[i].name.text);
  for (LiftEventKind kind = LIFT_EVENT_TAKEOFF; kind <= LIFT_EVENT_INVALID_STATE; kind++)
    g_ptr_array_add(names, (void *)lift_event_get_name(&(LiftEvent){.kind = kind}));
  for (const LiftParam *param = lift_script_event_section.params; param->field; param++)
    g_ptr_array_add(names, (void *)lift_param_get_key(param));
}

static bool read_event(LiftReport *report, const char *const *names) {
  report->kind = LIFT_REPORT_EVENT;
  report->unit = "s";
  return lift_words_find(report->subject, names) >= 0;
}

static gboolean read_name(LiftReport *report, bool is_event, const LiftScenario *scenario,
                          GError **error) {
  LiftSystem site = lift_scenario_get_site(scenario);
  LiftFigures figures = lift_figures_compute(&site);
  g_autoptr(GPtrArray) names = g_ptr_array_new_null_terminated(64, NULL, TRUE);
  add_events(names, &scenario->setup);
  if ((!is_event && (read_figure(report, &figures) || read_analysis(report))) ||
      read_event(report, (const char *const *)names->pdata))
    return TRUE;
  for (int i = 0; i < LIFT_FIGURE_COUNT; i++)
    g_ptr_array_add(names, (void *)figures.items[i].key);
  const char *meant = lift_words_nearest(report->subject, (const char *const *)names->pdata);
  if (meant)
    return lift_fail(error, LIFT_ERROR_USAGE, _("it is no event or figure. Did you mean “%s”?"),
                     meant);
  return lift_fail(error, LIFT_ERROR_USAGE,
                   _("it is no event or figure. Give one such as position.z:max, crash, endurance "
                     "or roll.phase_deg."));
}

LiftReport *lift_report_new(const char *text, const LiftScenario *scenario, GError **error) {
  const char *colon = strrchr(text, ':');
  bool is_event = g_str_has_prefix(text, "event:");
  LiftReport *report = g_new0(LiftReport, 1);
  report->title = g_strdup(text);
  report->subject =
      is_event ? g_strdup(text + strlen("event:"))
               : g_strstrip(g_strndup(text, colon ? (size_t)(colon - text) : strlen(text)));
  if (colon && !is_event ? read_measure(report, colon + 1, scenario, error)
                         : read_name(report, is_event, scenario, error))
    return report;
  g_prefix_error(error, "%s: ", lift_words_excerpt(text).text);
  lift_report_free(report);
  return NULL;
}

void lift_report_free(LiftReport *report) {
  g_free(report->title);
  g_free(report->subject);
  g_free(report);
}
