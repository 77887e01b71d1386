#include "sim/figures.h"

#include "sim/kind.h"

LiftSystem lift_figures_find_site(const LiftSetup *setup, const LiftTerrain *terrain) {
  LiftSystem system = setup->system;
  lift_system_strip(&system);
  LiftVec3 start = lift_given(setup->initial.position.x) ? setup->initial.position : (LiftVec3){0};
  double surface =
      lift_scenery_get_surface(&(LiftScenery){terrain, system.world.sea_level, NULL}, start);
  system.world.density = lift_world_sample(&system.world, surface).density;
  return system;
}

LiftHover lift_figures_find_hover(const LiftSystem *system) {
  return lift_kind_of(&system->vehicle)->find_hover(system);
}

LiftFigures lift_figures_compute(const LiftSystem *system) {
  const LiftVehicle *vehicle = &system->vehicle;
  LiftHover hover = lift_figures_find_hover(system);
  double pack = lift_battery_added_mass(&vehicle->airframe.battery);
  double weight = hover.mass * system->world.gravity;
  double speed = lift_vehicle_uses(vehicle, "vehicle.airplane") ? vehicle->airframe.airplane.speed
                                                                : (double)NAN;
  double turn = lift_given(speed) ? 2 * G_PI : (double)NAN;
  return (LiftFigures){{
      {"mass", N_("Take-off mass"), N_("Mass"), LIFT_KILOGRAM, hover.mass},
      {"pack_mass", N_("Of which the pack"), N_("Pack"), LIFT_KILOGRAM,
       pack > 0 ? pack : (double)NAN},
      {"weight", N_("Weight"), N_("Weight"), LIFT_NEWTON, weight},
      {"hover_speed", N_("Hover speed"), N_("Rotors"), LIFT_RPM, hover.speed},
      {"hover_collective", N_("Hover collective"), N_("Collective"), LIFT_DEGREE, hover.collective},
      {"hover_throttle", N_("Hover throttle"), N_("Throttle"), LIFT_PERCENT, hover.throttle},
      {"top_speed", N_("Top speed under load"), N_("Top speed"), LIFT_RPM, hover.top_speed},
      {"top_thrust", N_("Full thrust"), N_("Full thrust"), LIFT_NEWTON, hover.top_thrust},
      {"thrust_to_weight", N_("Thrust to weight"), N_("Thrust/weight"), LIFT_UNITLESS,
       hover.thrust_to_weight},
      {"top_acceleration", N_("Acceleration flat out"), N_("Flat out"),
       LIFT_METRE_PER_SECOND_SQUARED, (hover.top_thrust - weight) / hover.mass},
      {"hover_power", N_("Hover power"), N_("Power"), LIFT_WATT, hover.power},
      {"hover_current", N_("Hover current"), N_("Current"), LIFT_AMPERE, hover.current},
      {"top_current", N_("Full-throttle current"), N_("Top current"), LIFT_AMPERE,
       hover.top_current},
      {"endurance", N_("Endurance"), N_("Endurance"), LIFT_SECOND, hover.endurance},
      {"cruise_speed", N_("Speed"), N_("Speed"), LIFT_METRE_PER_SECOND, speed},
      {"loop_radius", N_("Radius of a loop"), N_("Loop radius"), LIFT_METRE,
       speed / vehicle->stick.pitch_rate},
      {"loop_time", N_("Time for a loop"), N_("Loop"), LIFT_SECOND,
       turn / vehicle->stick.pitch_rate},
      {"roll_time", N_("Time for a roll"), N_("Roll"), LIFT_SECOND,
       turn / vehicle->stick.roll_rate},
  }};
}

const LiftFigure *lift_figures_find(const LiftFigures *figures, const char *key) {
  for (int i = 0; i < LIFT_FIGURE_COUNT; i++)
    if (g_str_equal(figures->items[i].key, key))
      return &figures->items[i];
  return NULL;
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
