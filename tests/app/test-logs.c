/* Logs in the window, by pointer and keyboard. */
#include "app/compare-dialog.h"
#include "app/driver.h"
#include "app/import-dialog.h"
#include "log/logs.h"
#include "support/folder.h"

#define LOG lift_session_get_log(driver.session)
#define GHOST ((LiftRun *)lift_session_get_ghosts(driver.session)->pdata[0])

static GtkWindow *find_dialog(GType type) {
  g_autoptr(GList) all = gtk_window_list_toplevels();
  for (GList *item = all; item; item = item->next)
    if (G_OBJECT_TYPE(item->data) == type)
      return item->data;
  return NULL;
}

static void test_a_log_is_replayed_and_flown(void) {
  write_px4_flight("a.ulg", 6);
  g_auto(Driver) driver = driver_open("hover", NULL);
  driver_act(&driver, "win.pane::flow");
  lift_window_open(driver.window, "a.ulg");
  WAIT_UNTIL(LOG && driver_find(&driver, "As logged"));
  lift_session_seek(driver.session, 3);
  g_assert_nonnull(driver_find(&driver, "As logged: Mission"));
  lift_assert_near(driver_state(&driver)->body.position.x, value_at(LOG, "position.x", 3), 1e-9);
  driver_act(&driver, "win.ned");
  lift_assert_near(lift_session_read(driver.session, "position.z"), -5, 1e-6);

  driver_act(&driver, "win.what-if");
  g_assert_true(lift_session_edit(
      driver.session, &(LiftEdit){"vehicle.base", "firefly", LIFT_EDIT_SET}, 1, false, NULL));
  driver_paint(&driver);
  g_assert_true(LOG && driver_state(&driver)->tick == 3000 &&
                driver_state(&driver)->craft.shape.rotor_count == 6);
  g_object_set(driver.session, "speed", 50.0, "playing", TRUE, NULL);
  WAIT_UNTIL(!lift_session_is_playing(driver.session));
  g_assert_cmpint(driver_state(&driver)->tick, ==, 6000);

  lift_session_seek(driver.session, 2);
  driver_click(&driver, "Fly On");
  WAIT_UNTIL(!LOG && driver_state(&driver)->tick == 4000);
  g_assert_true(GHOST->log && GHOST->shift == -2 &&
                driver_state(&driver)->craft.shape.rotor_count == 6);
  driver_act(&driver, "win.restart");
  g_autoptr(GPtrArray) shown = lift_session_list_shown_runs(driver.session);
  g_assert_true(shown->len == 2 && ((LiftRun *)shown->pdata[1])->log);
  g_assert_cmpuint(lift_session_get_ghosts(driver.session)->len, ==, 2);
}

static void test_a_ghost_is_aligned(void) {
  write_px4_flight("a.ulg", 20);
  lift_outcome_free(
      lift_outcome_expect(lift_run("convert a.ulg --from 6 --to 16 -o a.lift.yaml"), 0));
  g_auto(Driver) driver = driver_open("a.lift.yaml", NULL);
  lift_session_step(driver.session, 10);
  WAIT_UNTIL(driver_state(&driver)->tick == 10000);
  driver_act(&driver, "win.compare-with");
  driver_choose_file("a.ulg");
  driver_wait_for_dialog(LIFT_TYPE_COMPARE_DIALOG);
  GtkDropDown *by = GTK_DROP_DOWN(driver_find_type(
      driver_find_type(find_dialog(LIFT_TYPE_COMPARE_DIALOG), GTK_TYPE_GRID), GTK_TYPE_DROP_DOWN));
  gtk_drop_down_set_selected(by, 1);
  driver_press("alt+a");
  WAIT_UNTIL(GHOST->shift != 0);
  lift_assert_near(GHOST->shift, -6, 0.3);
}

static void test_a_log_shows_the_forces_that_it_has(void) {
  lift_outcome_free(lift_outcome_expect(
      lift_run("run mars-lift --duration 1 --signals height,position -o a.ulg"), 0));
  g_auto(Driver) driver = driver_open("hover", NULL);
  lift_window_open(driver.window, "a.ulg");
  WAIT_UNTIL(LOG && driver_find(&driver, "Height of centre"));
  GtkWidget *cell = gtk_widget_get_parent(driver_find(&driver, "Height of centre"));
  lift_assert_contains(
      gtk_inscription_get_text(GTK_INSCRIPTION(driver_find_type(cell, GTK_TYPE_INSCRIPTION))),
      "0.24");
}

static void test_a_table_is_asked_about_once(void) {
  lift_folder_write("a.csv", "t,x,y,z\n0,1,2,-3\n0.5,1,2,-3\n1,1,2,-3\n");
  lift_folder_write("b.csv", "t,x,y,z\n0,1,2,-7\n0.5,1,2,-7\n1,1,2,-7\n");
  g_auto(Driver) driver = driver_open("hover", NULL);
  lift_window_open(driver.window, "a.csv");
  driver_wait_for_dialog(LIFT_TYPE_IMPORT_DIALOG);
  GtkWindow *dialog = find_dialog(LIFT_TYPE_IMPORT_DIALOG);
  GtkDropDown *frame =
      GTK_DROP_DOWN(driver_find_type(driver_find_type(dialog, GTK_TYPE_GRID), GTK_TYPE_DROP_DOWN));
  gtk_drop_down_set_selected(frame, 1);
  WAIT_UNTIL(gtk_widget_get_sensitive(gtk_window_get_default_widget(dialog)));
  driver_press("alt+o");
  WAIT_UNTIL(LOG && !find_dialog(LIFT_TYPE_IMPORT_DIALOG));
  g_assert_cmpfloat(value_at(LOG, "position.z", 0), ==, -3);
  lift_window_open(driver.window, "b.csv");
  WAIT_UNTIL(value_at(LOG, "position.z", 0) == -7);
  lift_folder_write("c.ulg", "<html>");
  lift_window_open(driver.window, "c.ulg");
  WAIT_UNTIL(driver_find(&driver, "c.ulg: this is a web page"));
}

static void test_a_flight_is_saved_with_what_the_user_did(void) {
  g_auto(Driver) driver = driver_open("hover", NULL);
  lift_session_step(driver.session, 1);
  WAIT_UNTIL(driver_state(&driver)->tick == 1000);
  driver_act(&driver, "win.flip");
  lift_session_step(driver.session, 1.234);
  WAIT_UNTIL(driver_state(&driver)->tick == 2234);
  double height = lift_session_read(driver.session, "position.z");
  driver_act(&driver, "win.save-flight");
  driver_choose_file("mine");
  WAIT_UNTIL(g_file_test("mine.ulg", G_FILE_TEST_EXISTS));
  lift_window_open(driver.window, "mine.ulg");
  WAIT_UNTIL(LOG);
  g_assert_cmpfloat(value_at(LOG, "position.z", 2.234), ==, height);
  lift_assert_contains(LOG->scenario, "flip: back");
}

static void test_a_killed_flight_is_offered_back(void) {
  lift_outcome_free(lift_outcome_expect(
      lift_run_shell(
          "\"$LIFTSCOPE\" hover --speed 50 & "
          "until [ -n \"$(find \"$XDG_STATE_HOME\" -name '*.partial.ulg' -size +1500k)\" ]; do "
          "kill -0 $! || exit; sleep 0.1; done; kill -9 $!; wait; true"),
      0));
  g_auto(Driver) driver = driver_open("hover", NULL);
  driver_click(&driver, "Open Flight");
  WAIT_UNTIL(LOG);
  g_assert_true(LOG->duration > 10 && LOG->scenario);
}

static void test_a_log_is_plotted_and_rendered(void) {
  write_px4_flight("<b>&.ulg", 2);
  g_autoptr(LiftOutcome) outcome = lift_outcome_expect(
      lift_run_shell(
          "\"$LIFTSCOPE\" plot hover '<b>&.ulg' --shift 1 --to 3 -o a.pdf && pdftotext a.pdf - && "
          "\"$LIFTSCOPE\" render '<b>&.ulg' --fps 2 --size 320x180 --area view -o f/%%05d.png && "
          "ls f && "
          "! cmp -s f/00001.png f/00003.png"),
      0);
  lift_assert_contains(outcome->out, "<b>&.ulg");
  g_assert_true(strstr(outcome->out, "00003.png") && !strstr(outcome->out, "00005.png"));
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  driver_start_application();
  lift_folder_add_test("/logs/replayed-and-flown", test_a_log_is_replayed_and_flown);
  lift_folder_add_test("/logs/aligned", test_a_ghost_is_aligned);
  lift_folder_add_test("/logs/a-log-shows-the-forces-that-it-has",
                       test_a_log_shows_the_forces_that_it_has);
  lift_folder_add_test("/logs/a-table", test_a_table_is_asked_about_once);
  lift_folder_add_test("/logs/saved", test_a_flight_is_saved_with_what_the_user_did);
  lift_folder_add_test("/logs/killed", test_a_killed_flight_is_offered_back);
  lift_folder_add_test("/logs/plotted-and-rendered", test_a_log_is_plotted_and_rendered);
  return g_test_run();
}
