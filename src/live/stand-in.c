#include "live/stand-in.h"

#include "base/number.h"
#include "schema/yaml-write.h"
#include "sim/kind.h"

static const double one_cell = 4.5;   /* V */
static const double stillness = 0.15; /* m within a second */

static double read_or(const LiftLog *log, const char *name, double time, double other) {
  int index = lift_log_find(log, name);
  double value = index < 0 ? (double)NAN : lift_log_read_held(log, index, time);
  return fabs(value) < LIFT_FARTHEST_ORIGIN ? value : other;
}

static const char *choose_vehicle(const LiftLog *log) {
  const LiftLoggedCraft *craft = &log->craft;
  if (craft->is_airplane)
    return "airplane";
  if (craft->rotor_count == 6 || craft->rotor_count == 8)
    return craft->rotor_count == 6 ? "firefly" : "{base: x500, layout: octo}";
  double voltage = read_or(log, "battery.voltage", log->duration / 2, NAN);
  if (voltage > 0 && voltage < one_cell)
    return "crazyflie";
  return craft->has_nose_rotor ? "{base: x500, layout: plus}" : "x500";
}

/* Of the vehicle as it stands. A log that starts in the air gets ground below all of it. */
static double find_rest_height(const LiftLog *log) {
  int index = lift_log_find(log, "position.z");
  for (guint i = 0; i < log->events->len; i++) {
    const LiftLogEvent *event = &g_array_index(log->events, LiftLogEvent, i);
    if (g_str_equal(event->name, "takeoff"))
      return read_or(log, "position.z", event->time, 0);
  }
  double first = read_or(log, "position.z", 0, 0);
  double low = 0;
  if (index >= 0)
    lift_channel_find_range(lift_log_get_channel(log, index), &low, &(double){0});
  bool starts_at_rest =
      fabs(read_or(log, "position.z", 1, 0) - first) < stillness && first < low + 1;
  return starts_at_rest ? first : fabs(low) < LIFT_FARTHEST_ORIGIN ? fmin(low, 0) : 0;
}

/* Whether one of a log's own fields is the time, or the source of one of our signals. */
static bool is_taken(const LiftLog *log, int index) {
  const LiftLogChannel *own = lift_log_get_channel(log, index);
  for (int i = 1; !g_str_has_prefix(lift_log_get_signal(log, i)->name, "log."); i++)
    for (size_t j = 0; j < G_N_ELEMENTS(own->fields); j++)
      if (lift_log_get_channel(log, i)->fields[j].first == own->fields->first)
        return true;
  return g_strcmp0(own->fields->name, own->stream->time.name) == 0;
}

/* The usual four as far as it has them, and else whatever it has. */
static void add_charts(GString *text, const LiftLog *log) {
  static const char *const wanted[][2] = {{"position.", "position"},
                                          {"attitude.", "attitude"},
                                          {"rotor.1.speed", "rotor.*.speed"},
                                          {"rotor.1.output", "rotor.*.output"},
                                          {"battery.voltage", "battery.voltage"},
                                          {"velocity.", "velocity.*"},
                                          {"rate.", "rate.*"},
                                          {"battery.current", "battery.current"},
                                          {"accelerometer.", "accelerometer.*"}};
  g_autoptr(LiftNodePool) pool = lift_node_pool_new();
  g_autoptr(GPtrArray) chosen = g_ptr_array_new();
  for (size_t i = 0; i < G_N_ELEMENTS(wanted); i++) {
    bool is_there = false;
    for (int j = 0; j < (int)log->signals->len; j++)
      is_there |= g_str_has_prefix(lift_log_get_signal(log, j)->name, wanted[i][0]);
    if (is_there && !(i == 3 && lift_log_find(log, wanted[2][0]) >= 0))
      g_ptr_array_add(chosen, (void *)wanted[i][1]);
  }
  for (int i = 1; i < (int)log->signals->len && chosen->len < LIFT_KIND_CHARTS; i++) {
    const LiftSignal *signal = lift_log_get_signal(log, i);
    double low = 0;
    double high = 0;
    if (g_str_has_prefix(signal->name, "log.") && !strstr(signal->name, "time") && !signal->labels)
      lift_channel_find_range(lift_log_get_channel(log, i), &low, &high);
    if (high > low && !is_taken(log, i))
      g_ptr_array_add(chosen, (void *)signal->name);
  }
  for (guint i = 0; i < MIN(chosen->len, LIFT_KIND_CHARTS); i++) {
    g_string_append(text, i == 0 ? "charts:\n  - signals: " : "  - signals: ");
    lift_yaml_append(text, lift_node_new_scalar(pool, (LiftPlace){0}, chosen->pdata[i]));
    g_string_append_c(text, '\n');
  }
}

static double find_legs(const char *vehicle) {
  g_autofree char *text = g_strconcat("vehicle: ", vehicle, NULL);
  g_autoptr(LiftScenario) scenario = lift_scenario_parse(text, "", NULL, NULL);
  const LiftVehicle *own = &scenario->setup.system.vehicle;
  return -lift_kind_of(own)->get_craft(&own->airframe).shape.feet[0].z;
}

static char *describe(const LiftLog *log) {
  GString *text = g_string_new(NULL);
  const char *vehicle = choose_vehicle(log);
  bool has_height = lift_log_find(log, "position.z") >= 0;
  double ground = has_height ? find_rest_height(log) - find_legs(vehicle) : 0;
  g_string_printf(text, "liftscope: %d\nvehicle: %s\ninitial: {position: [0, 0, %s]}\n",
                  LIFT_FORMAT_VERSION, vehicle, lift_number_format(ground + 2, 7).text);
  if (ground != 0)
    g_string_append_printf(text,
                           "world:\n  terrain: {landscape: [[0, 0], [0, 0]], offset: [0, 0, %s]}\n",
                           lift_number_format(ground, 7).text);
  add_charts(text, log);
  return g_string_free(text, FALSE);
}

LiftScenario *lift_stand_in_new(const LiftLog *log, const char *const *overrides, char **doubt,
                                GError **error) {
  g_autoptr(GError) cause = NULL;
  g_autoptr(LiftScenario) own =
      log->scenario ? lift_scenario_parse(log->scenario, log->name, NULL, &cause) : NULL;
  if (own)
    return lift_scenario_parse(log->scenario, log->name, overrides, error);
  if (cause)
    *doubt = g_strdup_printf(
        _("Its scenario does not open here, so it is shown with a stand-in. %s"), cause->message);
  g_autofree char *text = describe(log);
  return lift_scenario_parse(text, log->name, overrides, error);
}
