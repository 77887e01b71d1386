/* How soon the window answers a what-if and a rewind, and what a long flight costs in memory. */
#include "app/driver.h"
#include "support/timing.h"

enum {
  TRIES = 41,
  WHAT_IFS = 401, /* half a minute of them, since a shared machine's speed drifts */
  HOUR = 3600
};

/* Returns the median. Without a baseline it is its own. */
static double report(const char *name, double *times, int count, double baseline) {
  LiftSpread spread = lift_timing_spread(times, count);
  printf("%-44s %7.1f %7.1f %7.1f %6.2f\n", name, spread.least, spread.median, spread.most,
         baseline > 0 ? spread.median / baseline : 1);
  return spread.median;
}

static double get_resident_megabytes(void) {
  g_autofree char *status = NULL;
  g_file_get_contents("/proc/self/status", &status, NULL, NULL);
  return g_ascii_strtod(strstr(status, "VmRSS:") + strlen("VmRSS:"), NULL) * 1024 / 1e6;
}

static void count_paint(int *count) {
  ++*count;
}

/* Unlike the tests' waits, this sleeps only until something happens. */
static void await_paint(const Driver *driver) {
  GdkFrameClock *clock = gtk_widget_get_frame_clock(GTK_WIDGET(driver->window));
  int count = 0;
  g_signal_connect_swapped(clock, "after-paint", G_CALLBACK(count_paint), &count);
  gdk_frame_clock_request_phase(clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
  while (count == 0)
    g_main_context_iteration(NULL, TRUE);
  g_signal_handlers_disconnect_by_data(clock, &count);
}

static void time_what_if(const void *moment) {
  g_auto(Driver) driver = driver_open("tour", "duration=20");
  LiftSession *session = driver.session;
  g_object_set(session, "what-if", TRUE, NULL);
  WAIT_UNTIL(lift_session_get_run(session)->end.tick == 20000);
  lift_session_seek(session, GPOINTER_TO_INT(moment));
  await_paint(&driver);
  double bare[WHAT_IFS];
  double flown[WHAT_IFS];
  double shown[WHAT_IFS];
  for (int i = 0; i < WHAT_IFS; i++) {
    g_autofree LiftFlight *flight = g_new(LiftFlight, 1);
    double start = lift_timing_now();
    lift_flight_init(flight, lift_session_get_scenario(session), NULL, NULL);
    lift_flight_advance(flight, 20000);
    bare[i] = lift_timing_now() - start;

    g_autofree char *mass = g_strdup_printf("%d g", 1501 + i);
    start = lift_timing_now();
    lift_session_edit(session, &(LiftEdit){"vehicle.mass", mass, LIFT_EDIT_SET}, 1, i > 0, NULL);
    while (lift_session_get_run(session)->start != lift_session_get_scenario(session))
      g_main_context_iteration(NULL, TRUE);
    flown[i] = lift_timing_now() - start;
    await_paint(&driver);
    shown[i] = lift_timing_now() - start;
  }
  printf("Seen at %d s\n", GPOINTER_TO_INT(moment));
  double baseline = report("flying 20 s, bare", bare, WHAT_IFS, 0);
  report("a what-if on 20 s", flown, WHAT_IFS, baseline);
  report("the same, until it is painted", shown, WHAT_IFS, baseline);
}

static void fly_to_hour(const Driver *driver, int hour) {
  gint64 tick = (gint64)hour * HOUR * 1000;
  g_assert_true(lift_session_fly_to(driver->session, tick, NULL));
  await_paint(driver);
}

static void time_rewinds(const Driver *driver, int hours) {
  g_autoptr(GRand) random = g_rand_new_with_seed(8);
  double steps[TRIES];
  double found[TRIES];
  double painted[TRIES];
  for (int i = 0; i < TRIES; i++) {
    double time = g_rand_double_range(random, 1, hours * HOUR);
    double start = lift_timing_now();
    lift_session_seek(driver->session, time);
    found[i] = lift_timing_now() - start;
    await_paint(driver);
    painted[i] = lift_timing_now() - start;

    start = lift_timing_now();
    lift_session_seek(driver->session, time + 0.001);
    await_paint(driver);
    steps[i] = lift_timing_now() - start;
  }
  double baseline = report("one step on, until it is painted", steps, TRIES, 0);
  report("a rewind to anywhere", found, TRIES, baseline);
  report("the same, until it is painted", painted, TRIES, baseline);
  lift_session_seek(driver->session, INFINITY);
}

static void fly_long(void) {
  g_auto(Driver) driver = driver_open("hover", "world={turbulence: on, wind: [5, 1, 0]}");
  g_assert_true(lift_session_edit(driver.session,
                                  &(LiftEdit){"vehicle.battery.capacity", "9999 Ah", LIFT_EDIT_SET},
                                  1, false, NULL));
  lift_session_restart(driver.session);
  lift_session_set_playing(driver.session, false);
  await_paint(&driver);
  double before = get_resident_megabytes();
  for (const int *hours = (const int[]){1, 12, 0}; *hours; hours++) {
    fly_to_hour(&driver, *hours);
    printf("After %d h, %.0f MB more than the %.0f MB at the start\n", *hours,
           get_resident_megabytes() - before, before);
    time_rewinds(&driver, *hours);
  }
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  driver_start_application();
  printf("%-44s %7s %7s %7s %6s\n", "Wall time in ms", "least", "median", "worst", "ratio");
  g_test_add_data_func("/what-if/on-the-way", GINT_TO_POINTER(6), time_what_if);
  g_test_add_data_func("/what-if/at-the-end", GINT_TO_POINTER(20), time_what_if);
  g_test_add_func("/long-flight", fly_long);
  return g_test_run();
}
