#include "live/reenactment.h"

#include "base/error.h"
#include "base/number.h"
#include "edit/links.h"
#include "live/stand-in.h"
#include "schema/yaml-write.h"
#include "sim/kind.h"

static const double least_spacing = 0.02, slope_time = 0.2; /* s */
static const double most_events = 50000;

/* The signal that each of LiftLoggedOrders takes. */
static const char *const needs[] = {NULL, "setpoint.x", "setpoint.roll", "position.z"};

typedef struct {
  const LiftLog *log;
  const LiftState *start; /* of the stand-in */
  const LiftTerrain *terrain;
  LiftReenactment wish;
} Source;

static double read_exactly(const LiftLog *log, const char *name, double time) {
  int index = lift_log_find(log, name);
  return index < 0 ? (double)NAN : lift_log_read(log, index, time);
}

/* The first signal where it has a value, and else the second, as it last was. */
static double read_either(const LiftLog *log, const char *first, const char *second, double time) {
  double value = first ? read_exactly(log, first, time) : (double)NAN;
  int index = lift_log_find(log, second);
  value = isfinite(value) || index < 0 ? value : lift_log_read_held(log, index, time);
  return isfinite(value) ? value : 0;
}

/* The share of the stretch in which it has a value. */
static double find_cover(const Source *source, const char *name) {
  const int looks = 200;
  int count = 0;
  for (int i = 0; i < looks; i++)
    count += isfinite(read_exactly(
        source->log, name, source->wish.from + (source->wish.to - source->wish.from) * i / looks));
  return (double)count / looks;
}

/* To a ten-thousandth. */
static void append_list(GString *text, const char *key, const double *values) {
  g_string_append_printf(text, "%s: ", key);
  for (int i = 0; i < 3; i++)
    g_string_append_printf(text, "%s%s", i == 0 ? "[" : ", ",
                           lift_number_text(round(values[i] * 1e4) / 1e4).text);
  g_string_append_c(text, ']');
}

static void append_signals(GString *text, const char *key, const LiftLog *log,
                           const char *const *wanted, const char *const *had, double time) {
  double values[3];
  for (int i = 0; i < 3; i++)
    values[i] = read_either(log, wanted ? wanted[i] : NULL, had[i], time);
  append_list(text, key, values);
}

#define PLACE LIFT_WORDS("position.x", "position.y", "position.z")
#define WANTED_PLACE LIFT_WORDS("setpoint.x", "setpoint.y", "setpoint.z")
#define ANGLES LIFT_WORDS("attitude.roll", "attitude.pitch", "attitude.yaw")

/* It stays clear of the ground, at which a target would land it. */
static void find_place(const Source *source, bool is_wanted, double time, double *place) {
  is_wanted = is_wanted && isfinite(read_exactly(source->log, *WANTED_PLACE, time));
  for (int i = 0; i < 3; i++)
    place[i] = read_either(source->log, is_wanted ? WANTED_PLACE[i] : NULL, PLACE[i], time);
  LiftScenery scenery = lift_state_get_scenery(source->start, source->terrain);
  double lowest = lift_scenery_get_surface(&scenery, lift_vec3(place[0], place[1], 0)) -
                  1.5 * source->start->craft.shape.feet[0].z + 0.05;
  place[2] = lift_log_find(source->log, "position.z") < 0 ? source->start->body.position.z
                                                          : fmax(place[2], lowest);
}

/* Autopilots feed the setpoint's velocity forward. Of its slopes before and after, the smaller is
 * taken, so that a step has none. */
static void append_course(GString *text, const Source *source, bool is_wanted, double time) {
  double places[3][3];
  double velocity[3];
  for (int i = 0; i < 3; i++)
    find_place(source, is_wanted, time + (i - 1) * slope_time, places[i]);
  for (int i = 0; i < 3; i++) {
    double before = (places[1][i] - places[0][i]) / slope_time;
    double after = (places[2][i] - places[1][i]) / slope_time;
    velocity[i] =
        before * after <= 0 ? 0 : CLAMP(fabs(before) < fabs(after) ? before : after, -100, 100);
  }
  append_list(text, "goto", places[1]);
  if (velocity[0] != 0 || velocity[1] != 0 || velocity[2] != 0)
    append_list(g_string_append(text, ", "), "velocity", velocity);
}

static void append_start(GString *text, const Source *source) {
  double time = source->wish.from;
  double place[3];
  find_place(source, false, time, place);
  append_list(g_string_append(text, "initial:\n  "), "position", place);
  append_signals(g_string_append(text, "\n  "), "velocity", source->log, NULL,
                 LIFT_WORDS("velocity.x", "velocity.y", "velocity.z"), time);
  append_signals(g_string_append(text, "\n  "), "attitude", source->log, NULL, ANGLES, time);
  append_signals(g_string_append(text, "\n  "), "rates", source->log, NULL,
                 LIFT_WORDS("rate.p", "rate.q", "rate.r"), time);
}

static void append_order(GString *text, const Source *source, double time) {
  LiftLoggedOrders orders = source->wish.orders;
  if (orders == LIFT_ORDERS_ATTITUDE) {
    append_signals(text, "attitude", source->log,
                   LIFT_WORDS("setpoint.roll", "setpoint.pitch", "setpoint.yaw"), ANGLES, time);
    return;
  }
  append_course(text, source, orders == LIFT_ORDERS_POSITION, time);
  double yaw = read_either(source->log, orders == LIFT_ORDERS_POSITION ? "setpoint.yaw" : NULL,
                           "attitude.yaw", time);
  g_string_append_printf(text, ", yaw: %s, follower: off", lift_number_format(yaw, 5).text);
}

static void append_events(GString *text, const Source *source) {
  double length = source->wish.to - source->wish.from;
  double spacing = fmax((source->wish.orders == LIFT_ORDERS_ATTITUDE ? 1 : 2.5) * least_spacing,
                        ceil(100 * length / most_events) / 100);
  g_autoptr(GString) before = g_string_new(NULL);
  g_autoptr(GString) order = g_string_new(NULL);
  g_string_append(text, "\nevents:\n");
  for (int i = 0; i * spacing < length; i++) {
    append_order(g_string_truncate(order, 0), source, source->wish.from + i * spacing);
    if (!g_string_equal(order, before))
      g_string_append_printf(text, "  - {at: %s, %s}\n", lift_number_text(i * spacing).text,
                             order->str);
    g_string_assign(before, order->str);
  }
}

static void append_heading(GString *text, const Source *source) {
  static const char *const orders[] = {[LIFT_ORDERS_POSITION] = N_("its position setpoints"),
                                       [LIFT_ORDERS_ATTITUDE] =
                                           N_("its attitude setpoints, at a steady height"),
                                       [LIFT_ORDERS_PATH] = N_("its path as setpoints")};
  g_autoptr(LiftNodePool) pool = lift_node_pool_new();
  const char *whole = source->log->name;
  const char *end = NULL;
  g_utf8_validate(whole, (gssize)strnlen(whole, LIFT_MAX_NAME / 2 + 8), &end);
  g_autofree char *name = g_strdup_printf("%.*s%s", (int)(end - whole), whole, *end ? "…" : "");
  g_autofree char *title = g_strdup_printf(_("Flying %s"), name);
  g_autoptr(GString) description = g_string_new(NULL);
  g_string_printf(description, _("Starts at %s s of the log, and follows %s."),
                  lift_number_text(source->wish.from).text, _(orders[source->wish.orders]));
  int lacking = (int)round(100 * (1 - find_cover(source, needs[source->wish.orders])));
  if (source->wish.orders != LIFT_ORDERS_PATH && lacking > 1)
    g_string_append_printf(
        description, _(" For %d %% of the time it has none, and what it did stands in."), lacking);
  lift_yaml_append(g_string_append(text, "title: "),
                   lift_node_new_scalar(pool, (LiftPlace){0}, title));
  lift_yaml_append(g_string_append(text, "\ndescription: "),
                   lift_node_new_scalar(pool, (LiftPlace){0}, description->str));
  g_string_append_printf(text, "\nduration: %s\n",
                         lift_number_format(source->wish.to - source->wish.from, 7).text);
}

static gboolean settle(Source *source, GError **error) {
  LiftReenactment *wish = &source->wish;
  const LiftLog *log = source->log;
  for (guint i = 0; i < log->events->len && isnan(wish->from); i++)
    if (g_str_equal(g_array_index(log->events, LiftLogEvent, i).name, "takeoff"))
      wish->from = g_array_index(log->events, LiftLogEvent, i).time;
  int height = lift_log_find(log, "position.z");
  const LiftStream *places = height < 0 ? NULL : lift_log_get_channel(log, height)->stream;
  wish->from = round(fmax(wish->from, 0) * 1000) / 1000;
  if (places) /* which may start late */
    wish->from = fmax(wish->from, ceil(lift_stream_get_time(places, 0) * 1000) / 1000);
  wish->to = fmin(fmin(wish->to, log->duration), wish->from + LIFT_MAX_DURATION);
  if (!(wish->to - wish->from >= least_spacing))
    return lift_fail(error, LIFT_ERROR_INPUT,
                     _("That stretch of the log is empty. Choose one between 0 and %s s."),
                     lift_number_format(log->duration, 6).text);
  if (!lift_state_can(source->start, LIFT_CAN_HOVER))
    return lift_fail(error, LIFT_ERROR_INPUT,
                     _("This vehicle has no autopilot to follow setpoints. Choose a rotorcraft."));
  for (const char *const *name = PLACE; *name; name++)
    if (fabs(read_either(log, NULL, *name, wish->from)) > LIFT_FARTHEST_ORIGIN)
      return lift_fail(error, LIFT_ERROR_INPUT,
                       _("Its “%s” is over 900 km, too far for a scenario. Count its positions "
                         "from a nearer origin."),
                       *name);
  for (int orders = LIFT_ORDERS_POSITION; orders <= LIFT_ORDERS_PATH && !wish->orders; orders++)
    wish->orders = find_cover(source, needs[orders]) > 0.5 ? orders : LIFT_ORDERS_AUTO;
  if (height < 0 && lift_log_find(log, "setpoint.roll") < 0 && lift_log_find(log, "setpoint.x") < 0)
    return lift_fail(error, LIFT_ERROR_INPUT,
                     _("The log has neither setpoints nor a position to fly by. Compare it with a "
                       "scenario instead."));
  return (wish->orders && lift_log_find(log, needs[wish->orders]) >= 0) ||
         lift_fail(error, LIFT_ERROR_INPUT,
                   _("The log has no “%s” to fly by. Choose other orders, or another stretch."),
                   needs[wish->orders ? wish->orders : LIFT_ORDERS_PATH]);
}

static const LiftNode *put_logged(const Source *source, LiftNodePool *pool, const LiftNode *root,
                                  const char *signal, const char *const *keys, double most) {
  double value = read_exactly(source->log, signal, source->wish.from);
  const LiftNode *section = lift_node_find(root, *keys);
  if (section && section->kind == LIFT_NODE_SCALAR && value > 0) /* it is short for its base */
    root = lift_node_put(pool, root, LIFT_WORDS(*keys, "base"), section);
  const LiftNode *changed =
      value > 0 && value <= most
          ? lift_node_put(
                pool, root, keys,
                lift_node_new_scalar(pool, (LiftPlace){0}, lift_number_format(value, 5).text))
          : NULL;
  return changed ? changed : root;
}

/* The stand-in's text keeps its vehicle and its world, and the rest is added to it. */
LiftScenario *lift_reenactment_new(LiftReenactment *wish, const LiftLog *log,
                                   const LiftScenario *stand_in, const char *folder,
                                   GError **error) {
  g_autofree LiftState *start = g_new(LiftState, 1);
  lift_state_init(start, &stand_in->setup, stand_in->terrain);
  Source source = {log, start, stand_in->terrain, *wish};
  if (!settle(&source, error))
    return NULL;
  *wish = source.wish;

  g_autoptr(LiftNodePool) pool = lift_node_pool_new();
  g_autoptr(GString) text = g_string_new(NULL);
  g_autoptr(GRefString) moved = lift_links_move(stand_in, stand_in->root, folder, error);
  g_auto(LiftSource) kept = {moved ? g_ref_string_acquire(moved) : NULL, g_intern_string(log->name),
                             NULL, g_intern_string(folder)};
  g_autoptr(LiftProblems) problems = lift_problems_new();
  const LiftNode *root = moved ? lift_source_parse(&kept, pool, problems) : NULL;
  if (!lift_problems_check(problems, error) || !root)
    return NULL;
  if (lift_vehicle_has_battery(&stand_in->setup.system.vehicle))
    root = put_logged(&source, pool, root, "battery.charge",
                      LIFT_WORDS("vehicle", "battery", "charge"), 100);
  root = put_logged(&source, pool, root, "time_of_day", LIFT_WORDS("world", "time_of_day"), 24);
  g_string_printf(text, "liftscope: %d\n", LIFT_FORMAT_VERSION);
  append_heading(text, &source);
  for (const char *const *key =
           LIFT_WORDS("vehicle", "world", "step", "seed", wish->keeps_charts ? "charts" : NULL);
       *key; key++)
    if (lift_node_find(root, *key)) {
      lift_yaml_append_entry(text, root, lift_node_find_key(root, *key), 0);
      g_string_append_c(text, '\n');
    }
  append_start(text, &source);
  append_events(text, &source);
  g_auto(LiftSource) whole = {g_ref_string_new(text->str), kept.name, NULL, kept.folder};
  return lift_scenario_new(&whole, stand_in, NULL, false, error);
}
