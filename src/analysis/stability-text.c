#include "analysis/stability-text.h"

#include "base/number.h"

const char *lift_loop_get_title(LiftLoop loop) {
  static const char *const titles[] = {N_("Roll"), N_("Pitch"), N_("Yaw"), N_("Height"),
                                       N_("Position")};
  return _(titles[loop]);
}

const char *lift_verdict_get_title(LiftVerdict verdict) {
  static const char *const titles[] = {N_("Stable"), N_("Neutral: it does not settle"),
                                       N_("Unstable")};
  return _(titles[verdict]);
}

char *lift_stability_describe_trim(const LiftStability *stability) {
  const LiftTrim *trim = stability->trim;
  LiftVec3 euler = lift_vec3_scale(lift_quat_to_euler(trim->state.body.attitude), 180 / G_PI);
  g_autofree char *height = lift_unit_format_round(LIFT_METRE, trim->height);
  if (trim->state.system.rig != LIFT_RIG_NONE)
    return g_strdup_printf(_("On the “%s” stand"), LIFT_RIG_CHOICES[trim->state.system.rig]);
  if (hypot(euler.x, euler.y) < 0.05)
    return g_strdup_printf(_("In a level hover at %s"), height);
  return g_strdup_printf(
      _("In a hover at %s, with roll %s° and pitch %s° (%s)"), height,
      lift_number_fixed(euler.x, 1).text,
      lift_number_fixed(stability->frame == LIFT_FRAME_NED ? -euler.y : euler.y, 1).text,
      lift_frame_get_name(stability->frame));
}

char **lift_stability_list_margins(const LiftMargins *margins) {
  if (!margins)
    return g_strdupv((char *[]){_("Crossover, Hz"), _("Phase, °"), _("Delay, ms"), _("Gain up, dB"),
                                _("Gain down, dB"), NULL});
  const double values[LIFT_MARGIN_COLUMNS] = {margins->crossover, margins->phase,
                                              1000 * margins->delay, margins->gain_up,
                                              margins->gain_down};
  char **cells = g_new0(char *, LIFT_MARGIN_COLUMNS + 1);
  for (int i = 0; i < LIFT_MARGIN_COLUMNS; i++)
    cells[i] = g_strdup(isnan(values[i]) ? "–" : lift_number_fixed(values[i], i == 0 ? 2 : 1).text);
  return cells;
}
