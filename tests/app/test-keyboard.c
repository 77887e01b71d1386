/* What is otherwise done with the pointer. */
#include "app/booth.h"
#include "app/scene-view.h"
#include "support/folder.h"

static void test_cursors_go_to_the_moment_shown(void) {
  g_auto(Driver) driver = driver_open("step", NULL);
  LiftScope *scope = lift_window_get_scope(driver.window);
  lift_session_step(driver.session, 6);
  WAIT_UNTIL(driver_state(&driver)->tick == 6000);
  driver_press("less o alt+Left i");
  WAIT_UNTIL(lift_scope_get_selection(scope).low > 0);
  lift_assert_near(lift_scope_get_selection(scope).low, 0.9, 1e-9);
  lift_assert_near(lift_scope_get_selection(scope).high, 5.9, 1e-9);
}

static void test_each_chart_has_its_menu(void) {
  g_auto(Driver) driver = driver_open("step", NULL);
  const LiftChartList *charts = NULL;
  driver_act(&driver, "win.chart-menu::1");
  WAIT_UNTIL(driver_find(&driver, "Large"));
  driver_paint(&driver);
  driver_press("alt+l");
  WAIT_UNTIL((charts = &lift_session_get_scenario(driver.session)->setup.charts)->count > 1);
  g_assert_true(charts->items[1].large && !charts->items[0].large);
}

static void test_the_view_orbits(void) {
  g_auto(Driver) driver = driver_open("hover", NULL);
  GtkWidget *view = driver_find_type(driver.window, LIFT_TYPE_SCENE_VIEW);
  driver_press("ctrl+Left");
  WAIT_UNTIL(driver_find(&driver, "Orbit"));
  driver_press("ctrl+Left ctrl+Left ctrl+Down ctrl+minus");
  booth_settle(view);
  g_assert_cmpfloat(lift_session_get_speed(driver.session), ==, 1);
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  driver_start_application();
  lift_folder_add_test("/keyboard/cursors-go-to-the-moment-shown",
                       test_cursors_go_to_the_moment_shown);
  lift_folder_add_test("/keyboard/each-chart-has-its-menu", test_each_chart_has_its_menu);
  lift_folder_add_test("/keyboard/the-view-orbits", test_the_view_orbits);
  return g_test_run();
}
