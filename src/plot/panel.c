#include "plot/panel.h"

#include "analysis/spectrum.h"
#include "live/sampling.h"

enum {
  TIME_COLUMNS = 2000, /* more than a page has pixels */
  MOST_XY_POINTS = 20000,
  SPECTRUM_COLUMNS = 800,
};

static const double faintest_line = 0.01; /* of a spectrum's highest, that its axis must reach */
static const LiftColor key_color = {0.45, 0.45, 0.45};
static const LiftXyStyle run_styles[] = {LIFT_XY_LINE, LIFT_XY_DASHES, LIFT_XY_DOTTED,
                                         LIFT_XY_DASH_DOT};

typedef struct {
  const LiftChartPlan *plan;
  const LiftShowing *showing;
  const char *const *names;
  LiftXyChart *chart;
  GArray *points;      /* of the line in hand */
  bool lacks_run_keys; /* the legend tells quantities by colour, and has yet to tell runs by dashes
                        */
} Panel;

static void add_point(const Panel *panel, double x, double y) {
  g_array_append_vals(panel->points, &(LiftXyPoint){x, y}, 1);
}

static bool compares(const Panel *panel) {
  return panel->names && panel->showing->run_count > 1;
}

static LiftXyStyle get_setpoint_style(const Panel *panel) {
  return compares(panel) ? LIFT_XY_FAINT : LIFT_XY_DASHES;
}

/* Makes a series of the points. The remark, which may be NULL, goes into its label. */
static void finish_line(Panel *panel, const LiftLine *line, const char *own, const char *remark) {
  LiftXyStyle style = line->trace.dashed ? get_setpoint_style(panel)
                      : panel->names     ? run_styles[line->run % G_N_ELEMENTS(run_styles)]
                      : line->run > 0    ? LIFT_XY_FAINT
                                         : LIFT_XY_LINE;
  bool is_alone = own && !*own;
  bool has_two_keys =
      compares(panel) && !is_alone && panel->plan->params.kind != LIFT_CHART_SPECTRUM;
  const char *texts[] = {compares(panel) && !has_two_keys ? panel->names[line->run] : NULL,
                         has_two_keys && line->run > 0 ? NULL : own, remark};
  panel->lacks_run_keys |= has_two_keys;
  g_autoptr(GString) label = g_string_new(NULL);
  for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
    if (texts[i] && *texts[i])
      g_string_append_printf(label, "%s%s", label->len > 0 ? ": " : "", texts[i]);
  lift_xy_chart_add(panel->chart, label->len > 0 && style != LIFT_XY_FAINT ? label->str : NULL,
                    style,
                    is_alone && compares(panel) ? lift_palette_rotor(line->run) : line->trace.color,
                    (const LiftXyPoint *)panel->points->data, (int)panel->points->len);
  g_array_set_size(panel->points, 0);
}

/* Against time. */

/* An angle that passes the seam breaks its line. */
static void add_shown(const Panel *panel, double period, double time, double value) {
  value = period != 0 && fabs(value) > period / 2 ? remainder(value, period) : value;
  guint count = panel->points->len;
  if (period != 0 && count > 0 &&
      fabs(g_array_index(panel->points, LiftXyPoint, count - 1).y - value) > 0.51 * period)
    add_point(panel, NAN, NAN);
  add_point(panel, time, value);
}

/* Each column has its extremes, so that no spike is lost. */
static void trace_time(const Panel *panel, const LiftLine *line) {
  const LiftTrace *trace = &line->trace;
  double from = panel->showing->from;
  double to = fmin(panel->showing->to, lift_history_get_end(trace->history));
  double width = (panel->showing->to - from) / TIME_COLUMNS;
  for (int i = 0; i < TIME_COLUMNS && from + i * width < to; i++) {
    double start = from + i * width;
    double end = fmin(start + width, to);
    LiftSpan span = lift_trace_read_span(trace, NULL, start, end);
    bool rises = span.last >= span.first;
    if (i == 0)
      add_shown(panel, trace->period, start, span.first);
    if ((rises ? span.low : span.high) != span.first)
      add_shown(panel, trace->period, (start + end) / 2, rises ? span.low : span.high);
    if ((rises ? span.high : span.low) != span.last)
      add_shown(panel, trace->period, (start + end) / 2, rises ? span.high : span.low);
    add_shown(panel, trace->period, end, span.last);
  }
}

static void fill_time(Panel *panel, LiftXyAxes *axes) {
  const LiftChartPlan *plan = panel->plan;
  panel->chart = lift_xy_chart_new(_("Time, s"), plan->title);
  axes->has_x = true;
  axes->x = (LiftExtent){panel->showing->from, panel->showing->to};
  bool has_setpoints = false;
  for (guint i = 0; i < plan->lines->len; i++) {
    const LiftLine *line = lift_chart_plan_get_line(plan, i);
    axes->period = i == 0 || axes->period == line->trace.period ? line->trace.period : 0;
    has_setpoints |= line->trace.dashed;
    lift_run_complete(panel->showing->runs[line->run], line->trace.history);
    trace_time(panel, line);
    finish_line(panel, line, line->label, NULL);
  }
  if (has_setpoints)
    lift_xy_chart_add(panel->chart, _("setpoint"), get_setpoint_style(panel), key_color, NULL, 0);
}

/* Against another quantity. */

static LiftSampling sample(const Panel *panel, const LiftLine *line, double from, int most) {
  const LiftShowing *showing = panel->showing;
  LiftRun *run = showing->runs[line->run];
  LiftSampling sampling =
      lift_run_sample(run, line->quantity, showing->frame, from, showing->to, most);
  if (panel->plan->params.unwrap)
    lift_sampling_unwrap(&sampling, line->period);
  return sampling;
}

static void trace_xy(const Panel *panel, const LiftLine *across, const LiftLine *up) {
  g_auto(LiftSampling) x = sample(panel, across, panel->showing->from, MOST_XY_POINTS);
  g_auto(LiftSampling) y = sample(panel, up, panel->showing->from, MOST_XY_POINTS);
  const double *xs = (const double *)x.values->data;
  for (guint i = 0; i < MIN(x.values->len, y.values->len); i++) {
    if (i > 0 && across->trace.period != 0 && fabs(xs[i] - xs[i - 1]) > across->trace.period / 2)
      add_point(panel, NAN, NAN);
    add_shown(panel, up->trace.period, xs[i], g_array_index(y.values, double, i));
  }
}

static void fill_xy(Panel *panel, LiftXyAxes *axes) {
  const LiftChartPlan *plan = panel->plan;
  const LiftRun *run = panel->showing->runs[0];
  g_autoptr(GPtrArray) names = g_ptr_array_new_null_terminated(4, NULL, TRUE);
  for (guint i = 0; i < plan->lines->len && lift_chart_plan_get_line(plan, i)->run == 0; i++)
    g_ptr_array_add(names, lift_chart_plan_get_line(plan, i)->quantity);
  const char *const *all = (const char *const *)names->pdata;
  g_autofree char *x_unit = lift_chart_plan_name_unit(run, LIFT_WORDS(all[0]));
  g_autofree char *y_unit = lift_chart_plan_name_unit(run, all + 1);
  g_autofree char *y_names = g_strjoinv(", ", (char **)all + 1);
  g_autofree char *x_title = g_strconcat(all[0], x_unit, NULL);
  g_autofree char *y_title =
      g_strconcat(y_names, y_unit, ", ", lift_frame_get_name(panel->showing->frame), NULL);
  panel->chart = lift_xy_chart_new(x_title, *plan->params.title.text ? plan->title : y_title);
  axes->same_scale = *x_unit && g_str_equal(x_unit, y_unit) && !axes->has_y;

  const LiftLine *across = NULL;
  for (guint i = 0; i < plan->lines->len; i++) {
    const LiftLine *line = lift_chart_plan_get_line(plan, i);
    if (g_str_equal(line->quantity, all[0]) && !(across && across->run == line->run)) {
      across = line;
    } else if (across && across->run == line->run) {
      trace_xy(panel, across, line);
      finish_line(panel, line, names->len > 2 ? line->label : "", NULL);
    }
  }
}

/* Against frequency. */

static double find_reach(const LiftSpectrum *spectrum) {
  int peak = lift_spectrum_find_peak(spectrum);
  int last = spectrum->count - 1;
  while (peak >= 0 && spectrum->amplitudes[last] < faintest_line * spectrum->amplitudes[peak])
    last--;
  return peak < 0 ? 0 : fmin(1.25 * last, spectrum->count - 1) * spectrum->spacing;
}

/* Each column shows its highest, at its own frequency. */
static void trace_spectrum(const Panel *panel, const LiftSpectrum *spectrum, double reach) {
  int count = spectrum->count ? (int)fmin(2 * reach / spectrum->spacing + 1, spectrum->count) : 0;
  int stride = count / (2 * SPECTRUM_COLUMNS) + 1;
  for (int start = 0; start < count; start += stride) {
    int best = start;
    for (int i = start; i < MIN(start + stride, count); i++)
      best = spectrum->amplitudes[i] > spectrum->amplitudes[best] ? i : best;
    add_point(panel, best * spectrum->spacing, spectrum->amplitudes[best]);
  }
}

/* Of the end of the stretch, if that is longer than can be flown again at once. */
static LiftSpectrum take_spectrum(const Panel *panel, const LiftLine *line) {
  const LiftShowing *showing = panel->showing;
  g_auto(LiftSampling) sampling = lift_run_sample_finely(
      showing->runs[line->run], line->quantity, showing->frame, showing->from, showing->to);
  lift_sampling_unwrap(&sampling, line->period);
  return lift_spectrum_take((const double *)sampling.values->data, (int)sampling.values->len,
                            sampling.step);
}

static void fill_spectrum(Panel *panel, LiftXyAxes *axes) {
  const LiftChartPlan *plan = panel->plan;
  g_autofree char *title = g_strdup_printf(_("Spectrum: %s"), plan->title);
  g_autofree LiftSpectrum *spectra = g_new(LiftSpectrum, plan->lines->len);
  panel->chart =
      lift_xy_chart_new(_("Frequency, Hz"), *plan->params.title.text ? plan->title : title);
  double highest = 0;
  for (guint i = 0; i < plan->lines->len; i++) {
    spectra[i] = take_spectrum(panel, lift_chart_plan_get_line(plan, i));
    int peak = lift_spectrum_find_peak(&spectra[i]);
    highest = peak < 0 ? highest : fmax(highest, spectra[i].amplitudes[peak]);
  }
  /* What is only rounding has no say, and no peak. */
  double floor = fmax(faintest_line * highest, 1e-4 * plan->least_span);
  double reach = 1;
  for (guint i = 0; i < plan->lines->len; i++) {
    int peak = lift_spectrum_find_peak(&spectra[i]);
    if (peak >= 0 && spectra[i].amplitudes[peak] >= floor)
      reach = fmax(reach, find_reach(&spectra[i]));
  }
  for (guint i = 0; i < plan->lines->len; i++) {
    const LiftLine *line = lift_chart_plan_get_line(plan, i);
    int peak = lift_spectrum_find_peak(&spectra[i]);
    g_autofree char *remark =
        peak < 0 || spectra[i].amplitudes[peak] < floor
            ? NULL
            : g_strdup_printf(_("peak at %s Hz"),
                              lift_number_format(peak * spectra[i].spacing, 3).text);
    trace_spectrum(panel, &spectra[i], reach);
    finish_line(panel, line, line->label, remark);
    lift_spectrum_clear(&spectra[i]);
  }
  axes->has_x = true;
  axes->x = (LiftExtent){0, reach};
  axes->least_span = 0;
  axes->y = axes->has_y ? axes->y : (LiftExtent){0, fmax(highest, 100 * floor * (highest < floor))};
  axes->has_y = true;
}

LiftXyChart *lift_panel_new(const LiftChartParams *params, const LiftShowing *showing,
                            const char *const *names) {
  static void (*const fill[])(Panel *, LiftXyAxes *) = {[LIFT_CHART_TIME] = fill_time,
                                                        [LIFT_CHART_XY] = fill_xy,
                                                        [LIFT_CHART_SPECTRUM] = fill_spectrum};
  LiftShowing own = *showing;
  showing = &own;
  if (params->kind != LIFT_CHART_TIME && own.selection.high > own.selection.low) {
    own.from = own.selection.low;
    own.to = own.selection.high;
  }
  g_autoptr(LiftChartPlan) plan = lift_chart_plan_new(params, showing);
  g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(LiftXyPoint));
  bool is_locked = params->range.count > 0;
  LiftXyAxes axes = {.has_y = is_locked,
                     .y = {params->range.values[0], params->range.values[1]},
                     .least_span = is_locked ? 0 : plan->least_span,
                     .empty = plan->empty};
  Panel panel = {plan, showing, names, NULL, points, false};
  fill[plan->empty ? LIFT_CHART_TIME : params->kind](&panel, &axes);
  for (int i = 0; panel.lacks_run_keys && i < showing->run_count; i++)
    lift_xy_chart_add(panel.chart, names[i], run_styles[i % G_N_ELEMENTS(run_styles)], key_color,
                      NULL, 0);
  lift_xy_chart_set_axes(panel.chart, axes);
  return panel.chart;
}
