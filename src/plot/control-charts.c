#include "plot/control-charts.h"

#include "base/number.h"

static const LiftColor grey = {0.55, 0.55, 0.58};
/* In dB: a Bode plot shows no more of the gain than this either way. */
static const double gain_reach = 60;

typedef struct {
  const LiftFindings *findings, *ghost;
  double zoom;
  GPtrArray *charts;
  LiftXyChart *chart; /* the last */
  GArray *points;     /* of the series in hand */
} Drawing;

static LiftColor get_main_color(void) {
  return lift_palette_axis(2);
}

static LiftColor get_second_color(void) {
  return lift_palette_axis(0);
}

static void begin_chart(Drawing *drawing, const char *x_title, const char *y_title) {
  drawing->chart = lift_xy_chart_new(x_title, y_title);
  g_ptr_array_add(drawing->charts, drawing->chart);
}

static void add_point(const Drawing *drawing, double x, double y) {
  g_array_append_vals(drawing->points, &(LiftXyPoint){x, y}, 1);
}

static void finish_series(const Drawing *drawing, const char *label, LiftXyStyle style,
                          LiftColor color) {
  if (drawing->points->len > 0)
    lift_xy_chart_add(drawing->chart, label, style, color,
                      (const LiftXyPoint *)drawing->points->data, (int)drawing->points->len);
  g_array_set_size(drawing->points, 0);
}

static void add_segment(const Drawing *drawing, LiftXyPoint from, LiftXyPoint to) {
  add_point(drawing, from.x, from.y);
  add_point(drawing, to.x, to.y);
  add_point(drawing, NAN, NAN);
}

/* The s-plane. */

static void add_poles(const Drawing *drawing, const GArray *poles) {
  for (guint i = 0; poles && i < poles->len; i++)
    add_point(drawing, creal(lift_modes_get(poles, i)->value),
              cimag(lift_modes_get(poles, i)->value));
}

/* Fast poles of drives and delays would squeeze those of the body into a corner. */
static double find_reach(const LiftFindings *findings) {
  const GArray *poles = findings ? findings->stability->closed_poles : NULL;
  double reach = 1;
  for (guint i = 0; poles && i < poles->len; i++)
    if (lift_modes_get(poles, i)->moves_body || creal(lift_modes_get(poles, i)->value) > 0)
      reach = fmax(reach, cabs(lift_modes_get(poles, i)->value));
  return reach;
}

static void begin_plane(Drawing *drawing, const char *title, double reach) {
  g_autofree char *heading = g_strdup_printf(_("%s: imaginary part, rad/s"), title);
  const GArray *poles = drawing->findings->stability->closed_poles;
  double right = 0.15 * reach;
  for (guint i = 0; i < poles->len; i++)
    right = fmax(right, 1.1 * creal(lift_modes_get(poles, i)->value));
  reach *= drawing->zoom;
  begin_chart(drawing, _("Real part, rad/s"), heading);
  lift_xy_chart_set_axes(drawing->chart, (LiftXyAxes){.has_x = true,
                                                      .has_y = true,
                                                      .x = {-1.6 * reach, right * drawing->zoom},
                                                      .y = {-reach, reach}});
  add_segment(drawing, (LiftXyPoint){0, -DBL_MAX}, (LiftXyPoint){0, DBL_MAX});
  add_segment(drawing, (LiftXyPoint){-DBL_MAX, 0}, (LiftXyPoint){DBL_MAX, 0});
  finish_series(drawing, NULL, LIFT_XY_GUIDE, grey);
}

static void draw_poles(Drawing *drawing) {
  const LiftStability *stability = drawing->findings->stability;
  begin_plane(drawing, _("Poles"), fmax(find_reach(drawing->findings), find_reach(drawing->ghost)));
  add_poles(drawing, stability->open_poles);
  finish_series(drawing, _("open loop"), LIFT_XY_CROSSES, get_second_color());
  add_poles(drawing, drawing->ghost ? drawing->ghost->stability->closed_poles : NULL);
  finish_series(drawing, _("ghost"), LIFT_XY_CROSSES, grey);
  add_poles(drawing, stability->closed_poles);
  finish_series(drawing, _("closed loop"), LIFT_XY_CROSSES, get_main_color());
}

static void draw_locus(Drawing *drawing) {
  const LiftLocus *locus = drawing->findings->locus;
  const LiftLocusStop *stops = (const LiftLocusStop *)locus->stops->data;
  begin_plane(drawing, locus->label, 1.8 * find_reach(drawing->findings));
  for (int is_above = 0; is_above <= 1; is_above++) {
    for (guint i = 0; i < locus->stops->len; i++)
      if ((stops[i].value > locus->present) == is_above)
        add_poles(drawing, stops[i].poles);
    g_autofree char *end =
        lift_unit_format(locus->unit, stops[is_above ? locus->stops->len - 1 : 0].value, 3);
    g_autofree char *label = g_strdup_printf(is_above ? _("up to %s") : _("down to %s"), end);
    finish_series(drawing, label, LIFT_XY_DOTS,
                  is_above ? get_second_color() : lift_palette_axis(1));
  }
  g_autofree char *present = lift_unit_format(locus->unit, locus->present, 3);
  add_poles(drawing, drawing->findings->stability->closed_poles);
  finish_series(drawing, present, LIFT_XY_CROSSES, get_main_color());
}

/* Bode. */

static const LiftLoopGain *get_gain(const LiftFindings *findings, LiftLoop loop) {
  return findings ? findings->stability->loops[loop] : NULL;
}

/* Returns the extent of its values, as far as the gain is worth showing. */
static LiftExtent add_bode(const Drawing *drawing, const GArray *curve, bool is_phase) {
  LiftExtent extent = {is_phase ? -225 : -20, is_phase ? -135 : 20};
  for (guint i = 0; curve && i < curve->len; i++) {
    const LiftBodePoint *point = &g_array_index(curve, LiftBodePoint, i);
    double value = is_phase ? point->phase : point->gain;
    add_point(drawing, log10(point->frequency), value);
    extent = (LiftExtent){fmin(extent.low, value), fmax(extent.high, value)};
  }
  return is_phase ? (LiftExtent){fmax(extent.low, -450), fmin(extent.high, 90)}
                  : (LiftExtent){fmax(extent.low, -gain_reach), fmin(extent.high, gain_reach)};
}

/* A margin is a bar from the critical value to the curve. */
static void add_margin(const Drawing *drawing, double frequency, double critical, double margin) {
  if (lift_given(margin))
    add_segment(drawing, (LiftXyPoint){log10(frequency), critical},
                (LiftXyPoint){log10(frequency), critical + margin});
}

static char *describe_gain_margins(const LiftMargins *margins) {
  if (lift_given(margins->gain_down) && lift_given(margins->gain_up))
    return g_strdup_printf(_("margins %s and %s dB"), lift_number_fixed(margins->gain_down, 1).text,
                           lift_number_fixed(margins->gain_up, 1).text);
  return g_strdup_printf(_("margin %s dB"),
                         lift_number_fixed(lift_margins_get_gain(margins), 1).text);
}

static void draw_bode_half(Drawing *drawing, const GArray *curve, const GArray *ghost,
                           bool is_phase) {
  LiftLoop loop = drawing->findings->loop;
  const LiftMargins *margins = &get_gain(drawing->findings, loop)->margins;
  g_autofree char *title = g_strdup_printf(
      is_phase ? _("%s loop: phase, °") : _("%s loop: gain, dB"), lift_loop_get_title(loop));
  double critical = is_phase ? -180 : 0;
  begin_chart(drawing, _("Frequency, Hz"), title);
  LiftExtent decades = {log10(g_array_index(curve, LiftBodePoint, 0).frequency),
                        log10(g_array_index(curve, LiftBodePoint, curve->len - 1).frequency)};
  add_segment(drawing, (LiftXyPoint){decades.low - 1, critical},
              (LiftXyPoint){decades.high + 1, critical});
  finish_series(drawing, NULL, LIFT_XY_GUIDE, grey);
  add_bode(drawing, ghost, is_phase);
  finish_series(drawing, is_phase ? NULL : _("ghost"), LIFT_XY_LINE, grey);
  LiftExtent values = add_bode(drawing, curve, is_phase);
  finish_series(drawing, NULL, LIFT_XY_LINE, get_main_color());

  add_margin(drawing, margins->crossover, critical, is_phase ? margins->phase : (double)NAN);
  add_margin(drawing, margins->gain_up_frequency, critical,
             is_phase ? (double)NAN : -margins->gain_up);
  add_margin(drawing, margins->gain_down_frequency, critical,
             is_phase ? (double)NAN : -margins->gain_down);
  g_autofree char *label =
      is_phase
          ? g_strdup_printf(_("margin %s° at %s Hz"), lift_number_fixed(margins->phase, 0).text,
                            lift_number_format(margins->crossover, 3).text)
          : describe_gain_margins(margins);
  finish_series(drawing, label, LIFT_XY_LINE, get_second_color());
  lift_xy_chart_set_axes(
      drawing->chart,
      (LiftXyAxes){true, true, decades, values, .period = is_phase ? 360 : 0, .has_decades = true});
}

static void draw_bode(Drawing *drawing) {
  const LiftLoopGain *other = get_gain(drawing->ghost, drawing->findings->loop);
  g_autoptr(GArray) curve =
      lift_loop_gain_trace(get_gain(drawing->findings, drawing->findings->loop));
  g_autoptr(GArray) ghost = other ? lift_loop_gain_trace(other) : NULL;
  draw_bode_half(drawing, curve, ghost, false);
  draw_bode_half(drawing, curve, ghost, true);
}

/* Step. */

static double add_response(const Drawing *drawing, const LiftStepResponse *step,
                           const double *values) {
  LiftUnit unit = lift_loop_get_unit(step->loop, LIFT_INTO_SETPOINT);
  double highest = 0;
  for (int i = 0; i < step->count; i++) {
    add_point(drawing, i * step->spacing, lift_unit_from_si(unit, values[i]));
    highest = fmax(highest, lift_unit_from_si(unit, values[i]));
  }
  return highest;
}

static void draw_step(Drawing *drawing) {
  const LiftStepResponse *step = drawing->findings->step;
  LiftUnit unit = lift_loop_get_unit(step->loop, LIFT_INTO_SETPOINT);
  g_autofree char *title = g_strdup_printf(
      _("%s after a step, %s"), lift_loop_get_title(step->loop), lift_unit_get_symbol(unit));
  double size = lift_unit_from_si(unit, step->amplitude);
  double end = (step->count - 1) * step->spacing;
  begin_chart(drawing, _("Time, s"), title);
  add_segment(drawing, (LiftXyPoint){0, size}, (LiftXyPoint){2 * end, size});
  finish_series(drawing, NULL, LIFT_XY_GUIDE, grey);
  const LiftStepResponse *ghost = drawing->ghost ? drawing->ghost->step : NULL;
  double highest = ghost ? add_response(drawing, ghost, ghost->nonlinear) : 0;
  finish_series(drawing, _("ghost"), LIFT_XY_LINE, grey);
  highest = fmax(highest, add_response(drawing, step, step->nonlinear));
  finish_series(drawing, _("nonlinear"), LIFT_XY_LINE, get_main_color());
  highest = fmax(highest, add_response(drawing, step, step->linear));
  finish_series(drawing, _("linear"), LIFT_XY_DASHES, get_second_color());
  highest = CLAMP(highest, 1.15 * size, 4 * size);
  lift_xy_chart_set_axes(
      drawing->chart,
      (LiftXyAxes){true, true, {0, end}, .y = {fmin(0, 2 * size - highest), highest}});
}

GPtrArray *lift_control_charts_new(const LiftFindings *findings, const LiftFindings *ghost,
                                   double zoom) {
  static void (*const draw[])(Drawing *) = {draw_poles, draw_bode, draw_step, draw_locus};
  g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(LiftXyPoint));
  Drawing drawing = {findings, ghost,
                     zoom,     g_ptr_array_new_with_free_func((GDestroyNotify)lift_xy_chart_free),
                     NULL,     points};
  draw[findings->plot](&drawing);
  return drawing.charts;
}
