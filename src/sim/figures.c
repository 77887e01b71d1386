#include "sim/figures.h"

LiftHover lift_figures_find_hover(const LiftSystem *system) {
  LiftMultirotor model;
  LiftMixer mixer;
  lift_multirotor_init(&model, &system->vehicle.airframe);
  lift_mixer_init(&mixer, &model, 1);
  double loads[LIFT_MAX_ROTORS];
  for (int i = 0; i < mixer.rotor_count; i++)
    loads[i] = lift_mixer_get_load(&mixer, i);
  return lift_hover_compute(&system->vehicle.airframe, &system->world, loads);
}

LiftFigures lift_figures_compute(const LiftSystem *system) {
  LiftHover hover = lift_figures_find_hover(system);
  double pack = lift_battery_added_mass(&system->vehicle.airframe.battery);
  return (LiftFigures){{
      {"mass", N_("Take-off mass"), LIFT_KILOGRAM, hover.mass},
      {"pack_mass", N_("Of which the pack"), LIFT_KILOGRAM, pack > 0 ? pack : (double)NAN},
      {"hover_speed", N_("Hover speed"), LIFT_RPM, hover.speed},
      {"hover_throttle", N_("Hover throttle"), LIFT_PERCENT, hover.throttle},
      {"top_speed", N_("Top speed under load"), LIFT_RPM, hover.top_speed},
      {"thrust_to_weight", N_("Thrust to weight"), LIFT_UNITLESS, hover.thrust_to_weight},
      {"hover_power", N_("Hover power"), LIFT_WATT, hover.power},
      {"hover_current", N_("Hover current"), LIFT_AMPERE, hover.current},
      {"top_current", N_("Full-throttle current"), LIFT_AMPERE, hover.top_current},
      {"endurance", N_("Endurance"), LIFT_SECOND, hover.endurance},
  }};
}

const LiftFigure *lift_figures_find(const LiftFigures *figures, const char *key) {
  for (int i = 0; i < LIFT_FIGURE_COUNT; i++)
    if (g_str_equal(figures->items[i].key, key))
      return &figures->items[i];
  g_return_val_if_reached(figures->items);
}

char *lift_figure_format(const LiftFigure *figure) {
  if (!isfinite(figure->value))
    return g_strdup("–");
  double seconds = round(figure->value);
  if (figure->unit == LIFT_SECOND && seconds >= 3600)
    return g_strdup_printf(_("%.0f h %.0f min"), floor(seconds / 3600),
                           floor(fmod(seconds, 3600) / 60));
  if (figure->unit == LIFT_SECOND && seconds >= 60)
    return g_strdup_printf(_("%.0f min %.0f s"), floor(seconds / 60), fmod(seconds, 60));
  if (figure->unit == LIFT_KILOGRAM)
    return lift_unit_format(figure->unit, figure->value, 4);
  return lift_unit_format_round(figure->unit, figure->value);
}
