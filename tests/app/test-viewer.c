#include "app/booth.h"
#include "app/model-view.h"
#include "app/scene-view.h"
#include "app/viewer.h"
#include "app/wardrobe.h"
#include "cli/program.h"
#include "support/models.h"

#define WORKPIECE lift_workbench_get_workpiece(lift_viewer_get_workbench(viewer))
#define MANIFEST lift_workpiece_get_model(WORKPIECE)->manifest
#define GROUP(index) lift_manifest_get_group(MANIFEST, index)

static LiftViewer *viewer; /* weak */

/* The driver's functions serve any window. */
static Driver drive(void *window) {
  return (Driver){window, NULL};
}

static void click(void *window, const char *text) {
  Driver driver = drive(window);
  driver_click(&driver, text);
}

static bool shows(void *window, const char *text) {
  Driver driver = drive(window);
  return driver_find(&driver, text) != NULL;
}

static void take_viewer(void) {
  driver_wait_for_dialog(LIFT_TYPE_VIEWER);
  g_set_weak_pointer(&viewer, LIFT_VIEWER(gtk_application_get_active_window(
                                  GTK_APPLICATION(g_application_get_default()))));
}

static void open_viewer(const char *source) {
  gtk_window_present(
      GTK_WINDOW(lift_viewer_new(GTK_APPLICATION(g_application_get_default()), source)));
  take_viewer();
}

static void close_viewer(void) {
  gtk_window_close(GTK_WINDOW(viewer));
  WAIT_UNTIL(!viewer);
}

static void click_model(LiftVec3 point, const char *commands) {
  LiftModelView *view = LIFT_MODEL_VIEW(driver_find_type(viewer, LIFT_TYPE_MODEL_VIEW));
  booth_settle(view);
  booth_point(view, lift_model_view_locate(view, point), commands);
}

static void answer(const char *keys) {
  driver_wait_for_dialog(ADW_TYPE_MESSAGE_DIALOG);
  driver_press(keys);
}

static const LiftCostume *get_costume(const Driver *driver) {
  static LiftScene scene;
  lift_wardrobe_fill(LIFT_WARDROBE(driver_find_type(driver->window, LIFT_TYPE_WARDROBE)), &scene);
  return scene.worn[0].costume;
}

static void test_a_helicopter_by_clicks_alone(void) {
  write_helicopter("Chopper.obj");
  g_auto(Driver) driver = driver_open("mars-first-flight", NULL);
  GtkWidget *pane = driver_find_type(driver.window, LIFT_TYPE_SCENE_VIEW);
  g_auto(Photo) before = photo_take(pane);
  driver_act(&driver, "win.view-model::Chopper.obj");
  take_viewer();
  WAIT_UNTIL(shows(viewer, "1.2 × 1.2 × 0.51 m"));
  click_model(lift_vec3(2.5, 1.51, 0), "click 1");
  click(viewer, "Spin as a Rotor");
  WAIT_UNTIL(shows(viewer, "1 · upper"));
  click(viewer, "lower");
  WAIT_UNTIL(lift_workbench_get_marks(lift_viewer_get_workbench(viewer))[1]);
  click(viewer, "Spin as a Rotor");
  WAIT_UNTIL(shows(viewer, "2 · lower"));
  click(viewer, "Use for This Vehicle");

  WAIT_UNTIL(get_costume(&driver));
  g_assert_cmpstr(driver_state(&driver)->system.vehicle.model.fitting.file.text, ==, "Chopper");
  const GArray *levers = get_costume(&driver)->levers;
  g_assert_cmpuint(levers->len, ==, 2);
  for (int i = 0; i < 2; i++) {
    g_assert_cmpint(g_array_index(levers, LiftLever, i).source, ==, i);
    g_assert_cmpfloat(g_array_index(levers, LiftLever, i).gain, ==, i ? -1 : 1);
  }
  g_auto(Photo) after = photo_take(pane);
  g_assert_cmpfloat(photo_compare(&before, &after), >, 0.01);
  g_assert_cmpint(lift_folder_count_files(), ==, 1);

  /* The flight follows what the viewer saves. */
  driver_focus(GTK_WINDOW(viewer));
  click(viewer, "Remove This Group");
  WAIT_UNTIL(MANIFEST->groups->len == 1);
  driver_press("ctrl+s");
  WAIT_UNTIL(get_costume(&driver)->levers->len == 1);
  close_viewer();
}

static void test_a_knee_is_made_undone_and_saved(void) {
  copy_lander();
  SHELL("rm lander/manifest.xml");
  open_viewer("lander/lander.obj");
  Driver driver = drive(viewer);
  WAIT_UNTIL(WORKPIECE);
  click_model(lift_vec3(1.2, 0, 0.2), "click 1");
  click_model(lift_vec3(2.2, 0, 0.2), "keydown ctrl click 1 keyup ctrl");
  click(viewer, "New Group");
  WAIT_UNTIL(shows(viewer, "1 · Thigh, Shin"));
  lift_assert_vec3_near(GROUP(0)->pivot, lift_vec3(11.0 / 6, 0, 1.0 / 6), 1e-6);

  driver_drag(&driver, driver_find_type(driver_find(&driver, "Pivot y"), GTK_TYPE_SCALE), 40, 0);
  WAIT_UNTIL(GROUP(0)->pivot.y > 0.4);
  booth_settle(viewer);
  driver_press("ctrl+z");
  WAIT_UNTIL(GROUP(0)->pivot.y == 0);
  click(viewer, "Put the Pivot Where");
  click_model(lift_vec3(1.1, 0, 0.1), "click 1");
  lift_assert_vec3_near(GROUP(0)->pivot, lift_vec3(1.1, 0, 0.1), 0.03);
  click_model(lift_vec3(0, 0, 0), "click 1");
  click(viewer, "To Centre");
  WAIT_UNTIL(lift_vec3_length(GROUP(0)->pivot) == 0);
  click(viewer, "Turn About z");
  WAIT_UNTIL(GROUP(0)->hinge.axis.z == -1);

  GtkWidget *view = driver_find_type(viewer, LIFT_TYPE_MODEL_VIEW);
  g_auto(Photo) at_rest = photo_take(view);
  driver_click_at(&driver, driver_find(&driver, "Try the Turn"), 0.99);
  WAIT_UNTIL(shows(viewer, "90°"));
  g_auto(Photo) turned = photo_take(view);
  g_assert_cmpfloat(photo_compare(&at_rest, &turned), >, 0.002);

  /* What is still being typed is saved too. */
  driver_type(&driver, "limit", "45");
  gtk_window_close(GTK_WINDOW(viewer));
  answer("Escape");
  driver_wait_for_focus(&driver);
  driver_press("ctrl+s");
  answer("alt+b");
  WAIT_UNTIL(!lift_workpiece_is_modified(WORKPIECE));
  close_viewer();
  g_autoptr(LiftOutcome) info = lift_run("info lander --json --pose 1=1");
  lift_assert_near(lift_outcome_get_number(info, "bounds/0/1"), -3 * G_SQRT2 / 2, 1e-6);
}

static void test_the_size_follows_the_unit(void) {
  open_viewer("surveyor");
  WAIT_UNTIL(shows(viewer, "0.534 × 0.48 × 0.212 m"));
  Driver driver = drive(viewer);
  driver_click_at(&driver, driver_find_type(viewer, GTK_TYPE_STACK_SWITCHER), 0.75);
  click(viewer, "Invert");
  WAIT_UNTIL(shows(viewer, "534"));
  g_assert_cmpfloat(MANIFEST->params.factor, ==, 1000);
  click(viewer, "The Model Is in Centimetres");
  WAIT_UNTIL(shows(viewer, "5.34 × 4.8 × 2.12 m"));
  gtk_window_close(GTK_WINDOW(viewer));
  answer("Return");
  WAIT_UNTIL(!viewer);
  g_autoptr(LiftModel) copy = load_model("Surveyor 2");
  g_assert_cmpfloat(copy->manifest->params.factor, ==, 0.01);
}

static void test_a_slow_load_shows_progress_and_can_be_cancelled(void) {
  write_helicopter("a.obj");
  replace_importer("echo 40; exec sleep 1000");
  open_viewer("a.obj");
  WAIT_UNTIL(shows(viewer, "Loading a.obj"));
  GtkProgressBar *bar = GTK_PROGRESS_BAR(driver_find_type(viewer, GTK_TYPE_PROGRESS_BAR));
  WAIT_UNTIL(gtk_progress_bar_get_fraction(bar) == 0.4);
  click(viewer, "Cancel");
  WAIT_UNTIL(shows(viewer, "No Model"));
  close_viewer();

  open_viewer("a.obj");
  close_viewer(); /* while it loads */
  replace_importer(NULL);
}

static void test_a_flight_outlives_a_reader_that_crashes(void) {
  write_helicopter("a.obj");
  replace_importer("kill -SEGV $$");
  g_auto(Driver) driver = driver_open("hover", "vehicle.model=a.obj");
  GtkWidget *wardrobe = driver_find_type(driver.window, LIFT_TYPE_WARDROBE);
  WAIT_UNTIL(gtk_widget_get_height(wardrobe) > 0 && !shows(driver.window, "Loading"));
  g_assert_null(get_costume(&driver));
  replace_importer(NULL);
  write_helicopter("a.obj");
  WAIT_UNTIL(get_costume(&driver) && gtk_widget_get_height(wardrobe) == 0);

  lift_folder_write("a.obj", "v 0 0\n");
  WAIT_UNTIL(gtk_widget_get_height(wardrobe) > 0);
  g_assert_nonnull(get_costume(&driver));
}

static void test_the_gear_has_a_button(void) {
  g_auto(Driver) driver = driver_open("hover", NULL);
  g_assert_null(driver_find(&driver, "Raise Gear"));
  g_assert_true(lift_session_edit(driver.session,
                                  &(LiftEdit){"vehicle.model.file", "surveyor", LIFT_EDIT_SET}, 1,
                                  false, NULL));
  driver_click(&driver, "Raise Gear");
  WAIT_UNTIL(driver_state(&driver)->gear.up && driver_find(&driver, "Lower Gear"));
  g_assert_false(driver_state(&driver)->by_hand);
}

static void test_shortcuts_work_after_the_menu(void) {
  g_auto(Driver) driver = driver_open("hover", NULL);
  driver_click(&driver, "New, Open");
  WAIT_UNTIL(driver_find(&driver, "3D Models"));
  gtk_widget_activate(gtk_widget_get_parent(driver_find(&driver, "3D Models")));
  WAIT_UNTIL(driver_find(&driver, "Surveyor"));
  GtkWidget *item = gtk_widget_get_parent(driver_find(&driver, "Surveyor"));
  gtk_widget_grab_focus(item);
  gtk_widget_activate(item);
  take_viewer();
  WAIT_UNTIL(shows(viewer, "leg_left"));
  close_viewer();
  driver_wait_for_focus(&driver);
  driver_paint(&driver);
  driver_press("space");
  WAIT_UNTIL(lift_session_is_playing(driver.session));
}

static void test_from_the_command_line(void) {
  g_autoptr(LiftOutcome) good =
      lift_outcome_expect(lift_run("surveyor --quit-after 0.3 --stats"), 0);
  g_assert_cmpfloat(lift_outcome_get_number(good, "frames"), >=, 1);
  g_autoptr(LiftOutcome) missing = lift_outcome_expect(lift_run("gone.glb"), 1);
  lift_assert_contains(missing->err, "gone.glb: there is no such file");
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  lift_program_start();
  driver_start_application();
  lift_folder_add_test("/viewer/a-helicopter-by-clicks-alone", test_a_helicopter_by_clicks_alone);
  lift_folder_add_test("/viewer/a-knee-is-made-undone-and-saved",
                       test_a_knee_is_made_undone_and_saved);
  lift_folder_add_test("/viewer/the-size-follows-the-unit", test_the_size_follows_the_unit);
  lift_folder_add_test("/viewer/a-slow-load-shows-progress-and-can-be-cancelled",
                       test_a_slow_load_shows_progress_and_can_be_cancelled);
  lift_folder_add_test("/viewer/a-flight-outlives-a-reader-that-crashes",
                       test_a_flight_outlives_a_reader_that_crashes);
  lift_folder_add_test("/viewer/the-gear-has-a-button", test_the_gear_has_a_button);
  lift_folder_add_test("/viewer/shortcuts-work-after-the-menu", test_shortcuts_work_after_the_menu);
  lift_folder_add_test("/viewer/from-the-command-line", test_from_the_command_line);
  return g_test_run();
}
