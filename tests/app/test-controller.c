/* A controller of the user's own, and a flight of the library's, in the window. */
#include "app/application.h"
#include "app/driver.h"
#include "plugin/plugin.h"
#include "sim/signals.h"
#include "support/folder.h"

#include <liftscope.h>

static char *dup_built(const char *name) {
  return g_test_build_filename(G_TEST_BUILT, "plugin", name, NULL);
}

static void test_picking_one_starts_over_unless_it_is_faulty(void) {
  lift_outcome_free(
      lift_outcome_expect(lift_run_shell("cp \"$G_TEST_BUILDDIR/plugin/static.so\" ."), 0));
  g_autofree char *faulty = g_canonicalize_filename("static.so", NULL);
  g_autofree char *good = dup_built("mine.so");
  LiftApplication *application = LIFT_APPLICATION(g_application_get_default());
  g_auto(Driver) driver = driver_open("step", NULL);
  g_autofree char *text = g_strconcat(faulty, ": it gives different outputs", NULL);
  driver_act(&driver, "win.load-controller");
  driver_choose_file(faulty);
  WAIT_UNTIL(driver_find(&driver, text));
  g_assert_null(lift_application_get_sequel(application));
  lift_window_pick_controller(driver.window, good);
  driver_wait_for_end(&driver);
  g_assert_cmpstrv(lift_application_get_sequel(application),
                   LIFT_WORDS("liftscope", "step", "--controller", good));
  g_assert_null(lift_plugin_get_path(0));
}

static void test_the_window_flies_as_the_library_does(void) {
  LiftscopeSim *sim =
      liftscope_open("x500", LIFT_WORDS("world.wind=3,0,0", "world.turbulence=on"), NULL);
  for (int i = 0; i < 50; i++)
    g_assert_true(
        liftscope_command(sim, LIFTSCOPE_RATES, (double[]){21, sin(i), cos(i), i}, 4, NULL) &&
        liftscope_step(sim, 20, NULL));
  g_assert_true(liftscope_save(sim, "a.lift.yaml", NULL));
  g_auto(Driver) driver = driver_open("a.lift.yaml", NULL);
  lift_session_step(driver.session, 1);
  WAIT_UNTIL(driver_state(&driver)->tick == 1000 && driver_find(&driver, "Holding body rates"));
  const LiftSignals *signals = lift_session_get_run(driver.session)->signals;
  g_autofree double *row = g_new(double, signals->count);
  lift_signals_sample(signals, driver_state(&driver), row);
  for (int i = 0; i < signals->count; i++) {
    double value = NAN;
    g_assert_true(liftscope_read(sim, &i, 1, &value, NULL));
    g_assert_cmpfloat(row[i], ==, value);
  }
  liftscope_close(sim);
}

/* Last, since it stays loaded. */
static void test_its_parameters_are_in_the_forms(void) {
  g_autofree char *path = dup_built("none.so");
  g_assert_nonnull(lift_plugin_load(path, NULL));
  g_auto(Driver) driver = driver_open("hover", "vehicle.controller.law=whole");
  driver_act(&driver, "win.pane::flow");
  driver_click(&driver, "Vehicle");
  driver_type(&driver, "vehicle.controller.whole.stiffness", "7");
  driver_press("Return");
  WAIT_UNTIL(driver_state(&driver)->pilot.tuning.params.added.values[0][0] == 7);
  g_assert_nonnull(driver_find(&driver, "<b>50% & µ"));
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  driver_start_application();
  lift_folder_add_test("/controller/picking", test_picking_one_starts_over_unless_it_is_faulty);
  lift_folder_add_test("/controller/library", test_the_window_flies_as_the_library_does);
  lift_folder_add_test("/controller/forms", test_its_parameters_are_in_the_forms);
  return g_test_run();
}
