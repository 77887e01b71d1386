/* The island flight, judged by what `liftscope run` prints. */
#include "support/asserts.h"
#include "support/process.h"

#define RATE 50
#define SIGNALS                                                                                \
  "position,velocity,height,attitude,setpoint.[xyz],rotor.*.command,battery,gimbal,sun,actor," \
  "phase"

static const char *const order[] = {"intro",          "orbit",  "chase",     "low-flight",
                                    "crest",          "dive",   "formation", "return",
                                    "forced-landing", "afloat", "shutdown",  NULL};

static LiftSamples *flight; /* flown once for all tests */

typedef struct {
  int first, last;
} Rows;

static double get(int row, const char *column) {
  return lift_samples_get(flight, row, column);
}

static LiftVec3 get_vector(int row, const char *name, const char *unit) {
  double parts[3];
  for (int i = 0; i < 3; i++) {
    char column[64];
    g_snprintf(column, sizeof column, "%s.%c [%s]", name, 'x' + i, unit);
    parts[i] = get(row, column);
  }
  return lift_vec3(parts[0], parts[1], parts[2]);
}

static LiftVec3 get_place(int row, const char *name) {
  return get_vector(row, name, "m");
}

static double get_speed(int row) {
  return lift_vec3_length(lift_vec3_horizontal(get_vector(row, "velocity", "m/s")));
}

/* Without the seconds that it takes to settle. */
static Rows find_rows(const char *phase, double settling) {
  Rows rows = {-1, -1};
  for (int row = 0; row < flight->row_count; row++)
    if (g_str_equal(flight->phases->pdata[row], phase))
      rows = (Rows){rows.first < 0 ? row + (int)(settling * RATE) : rows.first, row};
  g_assert_cmpint(rows.first, >=, 0);
  g_assert_cmpint(rows.last, >, rows.first);
  return rows;
}

static double find_event(LiftOutcome *summary, const char *name) {
  JsonArray *events = json_node_get_array(lift_outcome_get_node(summary, "events"));
  for (guint i = 0; i < json_array_get_length(events); i++) {
    JsonObject *event = json_array_get_object_element(events, i);
    if (g_str_equal(json_object_get_string_member(event, "name"), name))
      return json_object_get_double_member(event, "time");
  }
  return NAN;
}

static void test_phases_come_in_order(void) {
  g_autoptr(LiftOutcome) summary = lift_outcome_expect(lift_run("run island --summary"), 0);
  int next = 0;
  for (int i = 0; order[i]; i++) {
    Rows rows = find_rows(order[i], 0);
    g_assert_cmpint(rows.first, ==, next);
    lift_assert_near(find_event(summary, order[i]), get(rows.first, "time [s]"), 1.0 / RATE);
    next = rows.last + 1;
  }
  g_assert_cmpint(next, ==, flight->row_count);
  g_assert_cmpstr(json_node_get_string(lift_outcome_get_node(summary, "signals/phase/final")), ==,
                  "shutdown");
  g_assert_true(isnan(find_event(summary, "crash")) && isnan(find_event(summary, "collision")));
}

static void test_descends_steadily_to_the_moving_car(void) {
  Rows rows = find_rows("intro", 2);
  lift_assert_near(get(rows.last + 1, "time [s]"), 15, 1e-9);
  for (int row = rows.first; row <= rows.last - RATE; row++)
    lift_assert_near(get(row, "velocity.z [m/s]"), -3.5, 0.05);
  g_assert_cmpfloat(
      lift_vec3_distance(get_place(rows.last, "actor.car"), get_place(0, "actor.car")), >, 50);
  g_assert_cmpfloat(
      lift_vec3_distance(get_place(rows.last, "actor.car"), get_place(rows.last, "position")), <,
      16);
}

typedef LiftVec3 (*Centre)(int row);

/* Asserts the radius throughout, and returns the mean rate in degrees a second. */
static double assert_circles(Rows rows, Centre centre, double radius, double tolerance) {
  double turned = 0;
  double before = NAN;
  for (int row = rows.first; row <= rows.last; row++) {
    LiftVec3 arm = lift_vec3_sub(get_place(row, "position"), centre(row));
    lift_assert_near(hypot(arm.x, arm.y), radius, tolerance);
    turned += isnan(before) ? 0 : lift_angle_wrap(atan2(arm.y, arm.x) - before);
    before = atan2(arm.y, arm.x);
  }
  return turned * 180 / G_PI * RATE / (rows.last - rows.first);
}

static LiftVec3 get_car(int row) {
  return get_place(row, "actor.car");
}

static LiftVec3 get_crest(int row G_GNUC_UNUSED) {
  return lift_vec3(325, -35, 0);
}

static LiftVec3 get_midpoint(int row) {
  return lift_vec3_scale(
      lift_vec3_add(get_place(row, "actor.boat"), get_place(row, "actor.canopy")), 0.5);
}

/* How far a place is from the middle of the gimbal's picture, in degrees. */
static double find_aiming_error(int row, LiftVec3 place) {
  double degree = G_PI / 180;
  LiftVec3 euler = {get(row, "attitude.roll [deg]"), get(row, "attitude.pitch [deg]"),
                    get(row, "attitude.yaw [deg]")};
  double pitch = get(row, "gimbal.pitch [deg]") * degree;
  double roll = get(row, "gimbal.roll [deg]") * degree;
  LiftVec3 sight =
      lift_quat_rotate(lift_quat_from_euler(lift_vec3_scale(euler, degree)),
                       lift_vec3(cos(pitch), -sin(pitch) * sin(roll), sin(pitch) * cos(roll)));
  LiftVec3 wanted = lift_vec3_unit(lift_vec3_sub(place, get_place(row, "position")));
  return acos(fmin(lift_vec3_dot(sight, wanted), 1)) / degree;
}

static void test_circles_the_car_and_follows_the_ball(void) {
  Rows orbit = find_rows("orbit", 10);
  lift_assert_near(assert_circles(orbit, get_car, 12, 0.6), 18, 0.1);
  for (int row = orbit.first; row <= orbit.last; row++)
    g_assert_cmpfloat(find_aiming_error(row, get_car(row)), <, 4);
  for (int row = orbit.last + RATE; row <= find_rows("chase", 0).last; row += RATE / 5)
    g_assert_cmpfloat(find_aiming_error(row, get_place(row, "actor.ball")), <, 15);
  Rows chase = find_rows("chase", 15);
  for (int row = chase.first; row <= chase.last; row++) {
    lift_assert_near(lift_vec3_distance(get_place(row, "position"), get_place(row, "actor.ball")),
                     hypot(12, 3.5), 1);
    g_assert_cmpfloat(find_aiming_error(row, get_place(row, "actor.ball")), <, 4);
  }
}

/* The ground below the flight itself tells what lay ahead of each moment. */
static double find_steepest_ahead(int row, int last) {
  double steepest = 0;
  for (int from = row, to = row; to <= last; to++) {
    double run = lift_vec3_length(lift_vec3_horizontal(
        lift_vec3_sub(get_place(to, "position"), get_place(from, "position"))));
    if (run < 10)
      continue;
    double rise = (get(to, "position.z [m]") - get(to, "height [m]")) -
                  (get(from, "position.z [m]") - get(from, "height [m]"));
    steepest = fmax(steepest, rise / run);
    from = to;
    if (lift_vec3_distance(get_place(to, "position"), get_place(row, "position")) > 70)
      break;
  }
  return steepest;
}

static void test_low_flight_slows_only_for_steep_slopes(void) {
  Rows rows = find_rows("low-flight", 0);
  int row = rows.first;
  while (get_speed(row) < 16.9)
    g_assert_cmpint(++row, <, rows.first + 12 * RATE);

  int fast_over_hills = 0;
  int slow = 0;
  /* The last 70 m are for braking. */
  for (; lift_vec3_distance(get_place(row, "position"), get_place(rows.last, "position")) > 70;
       row += 5) {
    double steepest = find_steepest_ahead(row, rows.last);
    g_assert_cmpfloat(get_speed(row), <, 17.4);
    g_assert_cmpfloat(get(row, "height [m]"), >, 2.5);
    bool speeds_up = get_speed(row + 5) > get_speed(row);
    if (get_speed(row) < 16.5 && !speeds_up)
      g_assert_cmpfloat(steepest, >, 4.0 / 17);
    fast_over_hills += get_speed(row) > 16.9 && steepest > 0.05;
    slow += get_speed(row) < 12;
  }
  g_assert_cmpint(fast_over_hills, >, 20);
  g_assert_cmpint(slow, >, 5);
}

static void test_crest_circle_lasts_until_dusk(void) {
  Rows rows = find_rows("crest", 2);
  lift_assert_near(360 / assert_circles(rows, get_crest, 12, 0.3), 60, 0.3);
  g_assert_cmpint((rows.last - rows.first) / RATE, >=, 60);
  g_assert_cmpfloat(get(rows.first, "sun.elevation [deg]"), >, 10);
  lift_assert_near(get(rows.last, "sun.elevation [deg]"), -3, 0.01);
}

static void test_dive_catches_the_canopy(void) {
  Rows rows = find_rows("dive", 0);
  LiftVec3 before =
      lift_vec3_sub(get_place(rows.last - 5, "actor.canopy"), get_place(rows.last - 5, "position"));
  LiftVec3 gap =
      lift_vec3_sub(get_place(rows.last, "actor.canopy"), get_place(rows.last, "position"));
  g_assert_cmpfloat(
      lift_vec3_distance(get_place(rows.first, "actor.canopy"), get_place(rows.first, "position")),
      >, 200);
  g_assert_cmpfloat(get(rows.first, "position.z [m]") - get(rows.last, "position.z [m]"), >, 15);
  lift_assert_near(lift_vec3_length(gap), 15, 1.2);
  lift_assert_near(lift_vec3_length(gap), lift_vec3_length(before), 0.12);
  g_assert_cmpfloat(get_speed(rows.last), >, 3);
}

static void test_formation_turns_at_night(void) {
  Rows rows = find_rows("formation", 10);
  lift_assert_near(assert_circles(rows, get_midpoint, 32, 0.5), 9, 0.02);
  for (int row = rows.first; row <= rows.last; row++) {
    g_assert_cmpfloat(get(row, "sun.elevation [deg]"), <, -6);
    g_assert_cmpfloat(find_aiming_error(row, get_midpoint(row)), <, 2);
  }
}

static void test_returns_to_the_sunk_car(void) {
  Rows rows = find_rows("return", 0);
  LiftVec3 car = get_car(rows.last);
  LiftVec3 way =
      lift_vec3_unit(lift_vec3_horizontal(lift_vec3_sub(get_place(rows.last, "actor.jetty"), car)));
  LiftVec3 spot = lift_vec3_add_scaled(lift_vec3(car.x, car.y, 2.5), way, 8);
  g_assert_cmpfloat(car.z + 0.75, <, 0);
  for (int row = rows.first + 24 * RATE; row <= rows.last; row++)
    lift_assert_vec3_near(get_place(row, "position"), spot, 0.1);
  g_assert_cmpint(rows.last, >, rows.first + 24 * RATE);
}

static void test_keeps_clear_and_smooth(void) {
  int landing = find_rows("forced-landing", 0).first;
  int stopped = 0;
  for (int row = 2; row < flight->row_count - 1; row++) {
    LiftVec3 move = lift_vec3_sub(get_place(row, "setpoint"), get_place(row - 1, "setpoint"));
    LiftVec3 last = lift_vec3_sub(get_place(row - 1, "setpoint"), get_place(row - 2, "setpoint"));
    g_assert_cmpfloat(lift_vec3_length(move) * RATE, <, 17.6);
    if (row < landing) {
      g_assert_cmpfloat(get(row, "height [m]"), >, 1.5);
      g_assert_cmpfloat(lift_vec3_distance(move, last) * RATE * RATE, <, 5.1);
    }
    double pitch = get(row, "gimbal.pitch [deg]");
    double roll = fabs(get(row, "gimbal.roll [deg]"));
    g_assert_true(pitch >= -90 && pitch <= 30 && roll <= 15);
    g_assert_cmpint((int)get(row, "gimbal.at_stop"), ==, pitch == -90 || pitch == 30 || roll == 15);
    stopped += (int)get(row, "gimbal.at_stop");
  }
  g_assert_cmpint(stopped, >, 0);
}

static void test_charge_ends_the_flight(void) {
  int returning = find_rows("return", 0).first;
  int shutdown = find_rows("shutdown", 0).first;
  lift_assert_near(get(returning, "time [s]"), 487, 0.03 * 487);
  lift_assert_near(get(returning, "battery.charge [%]"), 15, 0.01);
  lift_assert_near(get(find_rows("forced-landing", 0).first, "battery.charge [%]"), 10, 0.01);
  lift_assert_near(get(shutdown, "battery.charge [%]"), 8, 0.01);
  lift_assert_near(get(-1, "time [s]") - get(shutdown, "time [s]"), 2, 1.01 / RATE);
  g_test_message("15 %% after %.1f s", get(returning, "time [s]"));

  g_autoptr(LiftOutcome) smaller = lift_outcome_expect(
      lift_run("run island --set vehicle.battery.capacity=2.6 --signals phase --summary"), 0);
  lift_assert_near(find_event(smaller, "return") / get(returning, "time [s]"), 2.6 / 2.86, 0.01);
  g_assert_cmpfloat(find_event(smaller, "splashdown"), >, find_event(smaller, "forced-landing"));
  lift_assert_near(lift_outcome_get_number(smaller, "duration") - find_event(smaller, "shutdown"),
                   2, 1e-6);
}

static void test_lands_on_the_water_and_floats(void) {
  Rows landing = find_rows("forced-landing", 1);
  for (int row = landing.first; row < landing.last; row++) {
    bool in_ground_effect = get(row, "height [m]") < 0.25;
    lift_assert_near(get(row, "velocity.z [m/s]"), -0.4, in_ground_effect ? 0.05 : 0.01);
    g_assert_cmpfloat(get(row, "rotor.1.command [rpm]"), >, 4000);
  }
  lift_assert_near(get(landing.last, "position.z [m]"), 0.099, 0.015); /* the length of its legs */

  Rows afloat = find_rows("afloat", 3);
  for (int row = afloat.first; row < flight->row_count; row++) {
    lift_assert_near(get(row, "position.z [m]"), 0.034, 0.005);
    lift_assert_near(get(row, "attitude.roll [deg]"), 0, 0.5);
    g_assert_cmpfloat(get(row, "rotor.1.command [rpm]"), ==, 0);
    lift_assert_near(get(row, "battery.power [W]"), 22, 1e-6);
  }
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  g_autoptr(LiftOutcome) run =
      lift_outcome_expect(lift_run("run island --rate %d --signals '" SIGNALS "'", RATE), 0);
  g_autoptr(LiftSamples) samples = flight = lift_samples_new(run->out);
  g_test_add_func("/island/phases-come-in-order", test_phases_come_in_order);
  g_test_add_func("/island/descends-steadily-to-the-moving-car",
                  test_descends_steadily_to_the_moving_car);
  g_test_add_func("/island/circles-the-car-and-follows-the-ball",
                  test_circles_the_car_and_follows_the_ball);
  g_test_add_func("/island/low-flight-slows-only-for-steep-slopes",
                  test_low_flight_slows_only_for_steep_slopes);
  g_test_add_func("/island/crest-circle-lasts-until-dusk", test_crest_circle_lasts_until_dusk);
  g_test_add_func("/island/dive-catches-the-canopy", test_dive_catches_the_canopy);
  g_test_add_func("/island/formation-turns-at-night", test_formation_turns_at_night);
  g_test_add_func("/island/returns-to-the-sunk-car", test_returns_to_the_sunk_car);
  g_test_add_func("/island/keeps-clear-and-smooth", test_keeps_clear_and_smooth);
  g_test_add_func("/island/charge-ends-the-flight", test_charge_ends_the_flight);
  g_test_add_func("/island/lands-on-the-water-and-floats", test_lands_on_the_water_and_floats);
  return g_test_run();
}
