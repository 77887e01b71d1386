#include "app/rotor-curves.h"

enum {
  CURVE_POINTS = 49,
  MOST_DOTS_ON_TOP = 60, /* more would hide the curve */
};

#define GREY ((LiftColor){0.55, 0.55, 0.55})

static LiftXyPoint to_point(const LiftRotorCurves *curves, double speed, double load) {
  return (LiftXyPoint){lift_unit_from_si(LIFT_RPM, speed), lift_unit_from_si(curves->unit, load)};
}

static void add_curve(LiftXyChart *chart, const LiftRotorCurves *curves, double top_speed,
                      bool is_proposed) {
  LiftXyPoint points[CURVE_POINTS];
  for (int i = 0; i < CURVE_POINTS; i++) {
    double speed = top_speed * i / (CURVE_POINTS - 1);
    points[i] =
        to_point(curves, speed, (is_proposed ? curves->proposed : curves->now) * speed * speed);
  }
  if (is_proposed)
    lift_xy_chart_add(chart, _("New"), LIFT_XY_LINE, lift_palette_axis(2), points, CURVE_POINTS);
  else
    lift_xy_chart_add(chart, _("Now"), LIFT_XY_DASHES, GREY, points, CURVE_POINTS);
}

LiftXyChart *lift_rotor_curves_make_chart(const LiftRotorCurves *curves) {
  g_autofree char *x_title = g_strdup_printf(_("Rotor speed, %s"), lift_unit_get_symbol(LIFT_RPM));
  g_autofree char *y_title =
      g_strdup_printf("%s, %s", curves->title, lift_unit_get_symbol(curves->unit));
  LiftXyChart *chart = lift_xy_chart_new(x_title, y_title);

  bool has_table = curves->count > 1;
  double top_speed = fmax(curves->top_speed, has_table ? 0 : curves->hover_speed);
  g_autofree LiftXyPoint *measured = g_new(LiftXyPoint, curves->count);
  for (int i = 0; i < curves->count; i++) {
    measured[i] = to_point(curves, curves->speeds[i], curves->loads[i]);
    top_speed = fmax(top_speed, curves->speeds[i]);
  }

  /* A far stronger rotor is cut short, or it would flatten the new one. */
  add_curve(chart, curves, top_speed * fmin(1, sqrt(1.5 * curves->proposed / curves->now)), false);
  bool is_crowded = curves->count > MOST_DOTS_ON_TOP;
  if (lift_given(curves->proposed) && !is_crowded)
    add_curve(chart, curves, top_speed, true);
  if (curves->count > 0)
    lift_xy_chart_add(chart, _("Measured"), LIFT_XY_DOTS, lift_palette_axis(0), measured,
                      curves->count);
  if (is_crowded)
    add_curve(chart, curves, top_speed, true);
  LiftXyPoint hover =
      to_point(curves, curves->hover_speed, curves->proposed * pow(curves->hover_speed, 2));
  if (isfinite(hover.y) && curves->hover_speed <= 1.2 * top_speed)
    lift_xy_chart_add(chart, _("Hover"), LIFT_XY_RINGS, lift_palette_axis(1), &hover, 1);
  return chart;
}
