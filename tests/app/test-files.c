#include "app/driver.h"
#include "app/files.h"
#include "cli/program.h"
#include "support/folder.h"
#include "support/process.h"

#include <locale.h>
#include <signal.h>

#define READ(name) lift_session_read(driver.session, name)
#define DRAFT lift_session_get_draft(driver.session)
#define MASS (driver_state(&driver)->craft.mass.mass)
#define LESSON(mass) \
  "# Week 2\nvehicle:\n  base: camera-quad\n  mass: " mass "  # with the camera\n"

static bool holds(const char *path, const char *text) {
  g_autofree char *found = NULL;
  return g_file_get_contents(path, &found, NULL, NULL) && g_str_equal(found, text);
}

static void type_mass(const Driver *driver, const char *text) {
  driver_press("alt+2");
  WAIT_UNTIL(driver_find(driver, "vehicle.mass"));
  driver_click_at(driver, driver_find_type(driver_find(driver, "vehicle.mass"), GTK_TYPE_ENTRY),
                  0.7);
  driver_write(text);
}

static Driver open_edited(void) {
  lift_folder_write("a.lift.yaml", LESSON("1600 g"));
  Driver driver = driver_open("a.lift.yaml", NULL);
  type_mass(&driver, "2\n");
  WAIT_UNTIL(MASS == 2);
  return driver;
}

static void answer(const char *keys) {
  driver_wait_for_dialog(ADW_TYPE_MESSAGE_DIALOG);
  driver_press(keys);
}

static void change_undo_save_and_reopen(const char *mass) {
  g_auto(Driver) driver = driver_open("hover", NULL);
  driver_act(&driver, "win.speed(5.0)");
  driver_click(&driver, "Play");
  WAIT_UNTIL(READ("time") > 0.5);
  double light = READ("rotor.1.speed");
  type_mass(&driver, mass);
  WAIT_UNTIL(fabs(READ("rotor.1.speed") / light - sqrt(2.066 / 1.5)) < 1e-3 &&
             fabs(READ("velocity.z")) < 1e-3);

  driver_press("ctrl+z");
  WAIT_UNTIL(MASS == 1.5 && fabs(READ("rotor.1.speed") / light - 1) < 1e-3);
  driver_press("ctrl+shift+z");
  WAIT_UNTIL(MASS == 2.066 && driver_find(&driver, "• Hover"));
  driver_press("space ctrl+s");
  driver_choose_file("schwer");
  WAIT_UNTIL(!lift_draft_is_modified(DRAFT));
  g_autofree char *text = lift_folder_read("schwer.lift.yaml");
  lift_assert_contains(text, "\n  mass: 2.066");

  LiftSetup saved = lift_session_get_scenario(driver.session)->setup;
  driver_close(&driver);
  driver = driver_open("tour", NULL);
  driver_click(&driver, "File");
  WAIT_UNTIL(driver_find(&driver, "schwer.lift.yaml"));
  driver_press("Up Return");
  WAIT_UNTIL(MASS == 2.066);
  g_assert_true(lift_section_equal(&lift_setup_section, &saved,
                                   &lift_session_get_scenario(driver.session)->setup));
}

static void test_change_undo_save_and_reopen(void) {
  change_undo_save_and_reopen("2.066\n");
}

static void test_the_same_in_german(void) {
  if (g_test_subprocess()) {
    g_assert_cmpstr(setlocale(LC_MONETARY, NULL), ==, "de_DE.UTF-8");
    change_undo_save_and_reopen("2,0660\n");
    return;
  }
  lift_outcome_free(
      lift_outcome_expect(lift_run_shell("localedef -i de_DE -f UTF-8 ./de_DE.UTF-8"), 0));
  g_autofree char *here = g_get_current_dir();
  g_autofree char *old_data = g_strdup(g_getenv("XDG_DATA_HOME"));
  g_setenv("XDG_DATA_HOME", here, TRUE);
  g_setenv("LOCPATH", here, TRUE);
  g_setenv("LC_ALL", "de_DE.UTF-8", TRUE);
  g_test_trap_subprocess(NULL, 0, G_TEST_SUBPROCESS_INHERIT_STDERR);
  g_setenv("XDG_DATA_HOME", old_data, TRUE);
  g_setenv("LC_ALL", "C.UTF-8", TRUE);
  g_unsetenv("LOCPATH");
  g_test_trap_assert_passed();
}

static void test_save_takes_what_is_being_typed(void) {
  g_auto(Driver) driver = open_edited();
  driver_type(&driver, "vehicle.mass", "2.2");
  driver_press("ctrl+s");
  WAIT_UNTIL(holds("a.lift.yaml", LESSON("2200 g")));
}

static void test_closing_and_opening_ask_first(void) {
  g_auto(Driver) driver = open_edited();
  driver_act(&driver, "win.open::crazyflie");
  answer("Escape");
  driver_wait_for_focus(&driver);
  g_assert_true(MASS == 2 && lift_draft_is_modified(DRAFT));

  driver_press("ctrl+w");
  answer("alt+s");
  driver_wait_for_end(&driver);
  g_assert_true(holds("a.lift.yaml", LESSON("2000 g")));

  driver = open_edited();
  driver_press("ctrl+q");
  answer("alt+d");
  driver_wait_for_end(&driver);
  g_assert_true(holds("a.lift.yaml", LESSON("1600 g")));
  driver = driver_open("hover", NULL);
  g_assert_null(driver_find(&driver, "Restore"));
}

static void test_a_save_that_fails_keeps_the_window_open(void) {
  lift_outcome_free(
      lift_outcome_expect(lift_run_shell("mkdir gone && echo 'vehicle: x500' > gone/a.yaml"), 0));
  g_auto(Driver) driver = driver_open("gone/a.yaml", NULL);
  type_mass(&driver, "3\n");
  WAIT_UNTIL(MASS == 3);
  lift_outcome_free(lift_outcome_expect(lift_run_shell("rm -r gone"), 0));
  driver_press("ctrl+w");
  answer("alt+s");
  WAIT_UNTIL(driver_find(&driver, g_get_tmp_dir()));
  g_assert_true(lift_draft_is_modified(DRAFT));
}

static void test_a_file_reloads_but_never_over_edits(void) {
  lift_folder_write("frame.yaml", "vehicle: x500");
  lift_folder_write("a.yaml", "vehicle: frame.yaml");
  g_auto(Driver) driver = driver_open("a.yaml", NULL);
  lift_folder_write("frame.yaml", "vehicle: {base: x500, mass: 2.5}");
  WAIT_UNTIL(MASS == 2.5);
  lift_folder_write("a.yaml", "vehicle: {base: x500, mas: 3}");
  WAIT_UNTIL(driver_find(&driver, "A file has changed on disk"));
  g_assert_true(g_file_set_contents("a.yaml", LESSON("1.7"), -1, NULL));
  WAIT_UNTIL(MASS == 1.7 && !driver_find(&driver, "A file has changed"));

  type_mass(&driver, "2\n");
  WAIT_UNTIL(MASS == 2);
  lift_folder_write("a.yaml", LESSON("1.9"));
  WAIT_UNTIL(driver_find(&driver, "The file has changed on disk, and you"));
  driver_press("ctrl+s");
  answer("Escape");
  driver_wait_for_focus(&driver);
  g_assert_true(MASS == 2 && holds("a.yaml", LESSON("1.9")));
  driver_click_at(&driver,
                  driver_find_type(gtk_widget_get_ancestor(
                                       driver_find(&driver, "The file has changed"), GTK_TYPE_BOX),
                                   GTK_TYPE_BUTTON),
                  0.5);
  WAIT_UNTIL(MASS == 1.9 && !driver_find(&driver, "The file has changed"));
  driver_press("ctrl+z");
  WAIT_UNTIL(MASS == 2);
}

static bool has_kept_edits(void) {
  g_autoptr(LiftOutcome) found =
      lift_run_shell("grep -qs '2000 g' \"$XDG_STATE_HOME\"/liftscope/unsaved/*.yaml");
  return found->status == 0;
}

static void test_edits_come_back_after_a_kill(void) {
  if (g_test_subprocess()) {
    open_edited();
    WAIT_UNTIL(has_kept_edits());
    raise(SIGKILL);
  }
  g_test_trap_subprocess(NULL, 0, G_TEST_SUBPROCESS_INHERIT_STDERR);
  g_test_trap_assert_failed();

  g_auto(Driver) driver = driver_open("tour", NULL);
  driver_click(&driver, "Restore");
  WAIT_UNTIL(MASS == 2 && !driver_find(&driver, "Restore"));
  g_assert_true(holds("a.lift.yaml", LESSON("1600 g")) && has_kept_edits());
  driver_press("ctrl+s");
  WAIT_UNTIL(holds("a.lift.yaml", LESSON("2000 g")) && !has_kept_edits());
}

static void test_a_vehicle_is_saved_on_its_own(void) {
  g_auto(Driver) driver = driver_open("step", "vehicle.mass=2kg");
  driver_act(&driver, "win.save-vehicle");
  driver_choose_file("heavy.yaml");
  WAIT_UNTIL(driver_find(&driver, "Saved the vehicle in heavy.lift.yaml"));
  g_autofree char *text = lift_folder_read("heavy.lift.yaml");
  lift_assert_contains(text, "mass: 2\n");
  g_assert_null(strstr(text, "events"));
}

static void test_a_vehicle_is_saved_into_its_base(void) {
  lift_folder_write("base.yaml", LESSON("1600 g"));
  lift_folder_write("a.yaml", "vehicle: {base: base.yaml, mass: 2}\nduration: 9\n");
  g_auto(Driver) driver = driver_open("a.yaml", NULL);
  driver_act(&driver, "win.save-vehicle");
  answer("Return");
  WAIT_UNTIL(holds("base.yaml", LESSON("2000 g")));
  driver_wait_for_focus(&driver);
  WAIT_UNTIL(driver_find(&driver, "Saved the vehicle in base.yaml"));
  lift_folder_write("base.yaml", LESSON("1700 g"));
  WAIT_UNTIL(MASS == 1.7 && driver_find(&driver, "Reloaded from disk."));
}

static void test_a_base_that_catches_up_reloads_in_silence(void) {
  lift_folder_write("base.yaml", LESSON("1600 g"));
  lift_folder_write("a.yaml", "vehicle: {base: base.yaml, mass: 2}\nduration: 9\n");
  g_auto(Driver) driver = driver_open("a.yaml", NULL);
  lift_folder_write("base.yaml", LESSON("2 kg"));
  WAIT_UNTIL(lift_draft_get_scenario(DRAFT)->inherited.system.vehicle.airframe.mass == 2);
  driver_paint(&driver);
  g_assert_null(driver_find(&driver, "Reloaded"));
}

static void test_new_gallery_and_export(void) {
  g_auto(Driver) driver = driver_open("hover", NULL);
  driver_press("ctrl+g");
  driver_wait_for_dialog(ADW_TYPE_WINDOW);
  driver_press("Return");
  WAIT_UNTIL(driver_find(&driver, "Tour"));
  driver_wait_for_focus(&driver);
  driver_press("ctrl+n");
  WAIT_UNTIL(driver_find(&driver, "My scenario") && driver_find(&driver, "Add an Event"));
  driver_act(&driver, "win.export");
  driver_choose_file("week 3");
  WAIT_UNTIL(driver_find(&driver, "Exported."));
  g_assert_true(holds("week 3/week 3.lift.yaml",
                      lift_session_get_scenario(driver.session)->document.source.text));
}

static void drop(const Driver *driver, const char *path) {
  g_autoptr(GFile) file = g_file_new_for_path(path);
  g_autofree char *uri = g_file_get_uri(file);
  g_autoptr(GBytes) list = g_bytes_new_take(g_strconcat(uri, "\r\n", NULL), strlen(uri) + 2);
  g_autoptr(GdkContentProvider) content = gdk_content_provider_new_for_bytes("text/uri-list", list);
  GtkWidget *handle = driver_find(driver, "Following the script");
  gtk_widget_add_controller(handle, g_object_new(GTK_TYPE_DRAG_SOURCE, "content", content, NULL));
  driver_drag(driver, handle, 400, 200);
}

static void test_a_dropped_file_opens(void) {
  lift_folder_write("é b.yaml", LESSON("1.7"));
  g_auto(Driver) driver = driver_open("hover", NULL);
  drop(&driver, "é b.yaml");
  WAIT_UNTIL(MASS == 1.7);
}

static void test_heights_are_dropped_or_browsed_for(void) {
  lift_folder_write("high.CSV", "2500,2500\n2500,2500\n");
  lift_folder_write("low.csv", "7,7\n7,7\n");
  g_auto(Driver) driver = driver_open("hover", "world.terrain={generator: dunes, relief: 1}");
  drop(&driver, "high.CSV");
  WAIT_UNTIL(driver_find(&driver, "world.terrain.file"));
  g_assert_cmpfloat(lift_session_get_update(driver.session)->course.terrain->highest, ==, 2500);
  g_assert_cmpfloat(driver_state(&driver)->body.position.z, >, 2500);

  gtk_widget_activate(gtk_widget_get_parent(driver_find(&driver, "Browse")));
  driver_choose_file("low.csv");
  WAIT_UNTIL(lift_session_get_scenario(driver.session)->terrain->highest == 7);
}

static bool says(GtkWidget *widget, const char *text) {
  if (!gtk_widget_get_visible(widget))
    return false;
  bool found = GTK_IS_LABEL(widget) && strstr(gtk_label_get_text(GTK_LABEL(widget)), text);
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
       child = gtk_widget_get_next_sibling(child))
    found |= says(child, text);
  return found;
}

static bool warns_of(const Driver *driver, const char *text) {
  return says(driver_find_type(driver->window, LIFT_TYPE_FILES), text);
}

static void test_reloaded_heights_bring_their_warnings_and_offer_a_restart(void) {
  lift_folder_write("h.csv", "20000,20000\n20000,20000\n");
  g_auto(Driver) driver = driver_open("hover", "world.terrain.file=h.csv");
  g_assert_true(warns_of(&driver, "reach 20000 m"));
  lift_session_step(driver.session, 0);
  WAIT_UNTIL(driver_state(&driver)->tick > 0);
  lift_folder_write("h.csv", "30000,30000\n30000,30000\n");
  WAIT_UNTIL(warns_of(&driver, "reach 30000 m") && driver_find(&driver, "Some changes need"));
  g_assert_true(driver_find(&driver, "Target x"));
  lift_folder_write("h.csv", "7,7\n7,7\n");
  WAIT_UNTIL(!warns_of(&driver, "reach"));
}

static void test_the_layout_is_remembered(void) {
  g_auto(Driver) driver = driver_open("hover", NULL);
  GtkPaned *panes = GTK_PANED(driver_find_type(driver.window, GTK_TYPE_PANED));
  gtk_paned_set_position(panes, 400);
  gtk_window_set_default_size(GTK_WINDOW(driver.window), 1100, 650);
  driver_press("alt+3 shift+F9");
  WAIT_UNTIL(driver_find(&driver, "world.wind") && !driver_find(&driver, "LiftChartsView") &&
             gtk_widget_get_height(GTK_WIDGET(driver.window)) <= 650);
  driver_press("ctrl+w");
  driver_wait_for_end(&driver);

  driver = driver_open("hover", NULL);
  GdkSurface *surface = gtk_native_get_surface(GTK_NATIVE(driver.window));
  g_assert_true(gdk_surface_get_width(surface) == 1100 && gdk_surface_get_height(surface) == 650);
  g_assert_cmpint(
      gtk_paned_get_position(GTK_PANED(driver_find_type(driver.window, GTK_TYPE_PANED))), ==, 400);
  g_assert_true(driver_find(&driver, "world.wind") && !driver_find(&driver, "LiftChartsView"));
}

static void test_a_layout_of_format_1_opens(void) {
  lift_outcome_free(
      lift_outcome_expect(lift_run_shell("install -D \"$G_TEST_SRCDIR/app/formats/window-1.ini\" "
                                         "\"$XDG_STATE_HOME/liftscope/window.ini\""),
                          0));
  g_auto(Driver) driver = driver_open("hover", NULL);
  g_autoptr(GVariant) span =
      g_action_group_get_action_state(G_ACTION_GROUP(driver.window), "time-span");
  g_assert_true(driver_find(&driver, "Add an Event") && g_variant_get_double(span) == 60);
  g_autoptr(GVariant) format =
      g_action_group_get_action_state(G_ACTION_GROUP(driver.window), "record-format");
  g_assert_cmpstr(g_variant_get_string(format, NULL), ==, "webm");
}

static void test_a_damaged_layout_is_passed_over(void) {
  lift_outcome_free(lift_outcome_expect(
      lift_run_shell(
          "mkdir -p \"$XDG_STATE_HOME/liftscope\" && cd \"$XDG_STATE_HOME/liftscope\" && printf "
          "\"[window]\\nwidth=-4\\npage=x\\nstyle='y'\\ntime-span=-1.0\\ncharts=7\\n\" > "
          "window.ini"),
      0));
  g_auto(Driver) driver = driver_open("hover", NULL);
  g_assert_true(driver_find(&driver, "Target x") && driver_find(&driver, "LiftChartsView"));
}

static void test_chosen_heights_replace_the_example_of_terrain(void) {
  lift_folder_write("low.csv", "7,7\n7,7\n");
  g_auto(Driver) driver = driver_open("hover", "world.terrain={generator: hills}");
  driver_act(&driver, "win.page::world");
  WAIT_UNTIL(driver_find(&driver, "Browse"));
  gtk_widget_activate(gtk_widget_get_parent(driver_find(&driver, "Browse")));
  driver_choose_file("low.csv");
  WAIT_UNTIL(lift_session_get_scenario(driver.session)->terrain->highest == 7);
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  lift_program_start();
  driver_start_application();
  lift_folder_add_test("/files/change-undo-save-and-reopen", test_change_undo_save_and_reopen);
  lift_folder_add_test("/files/the-same-in-german", test_the_same_in_german);
  lift_folder_add_test("/files/save-takes-what-is-being-typed",
                       test_save_takes_what_is_being_typed);
  lift_folder_add_test("/files/closing-and-opening-ask-first", test_closing_and_opening_ask_first);
  lift_folder_add_test("/files/a-save-that-fails-keeps-the-window-open",
                       test_a_save_that_fails_keeps_the_window_open);
  lift_folder_add_test("/files/a-file-reloads-but-never-over-edits",
                       test_a_file_reloads_but_never_over_edits);
  lift_folder_add_test("/files/edits-come-back-after-a-kill", test_edits_come_back_after_a_kill);
  lift_folder_add_test("/files/a-vehicle-is-saved-on-its-own", test_a_vehicle_is_saved_on_its_own);
  lift_folder_add_test("/files/a-base-that-catches-up-reloads-in-silence",
                       test_a_base_that_catches_up_reloads_in_silence);
  lift_folder_add_test("/files/a-vehicle-is-saved-into-its-base",
                       test_a_vehicle_is_saved_into_its_base);
  lift_folder_add_test("/files/new-gallery-and-export", test_new_gallery_and_export);
  lift_folder_add_test("/files/a-dropped-file-opens", test_a_dropped_file_opens);
  lift_folder_add_test("/files/the-layout-is-remembered", test_the_layout_is_remembered);
  lift_folder_add_test("/files/a-layout-of-format-1-opens", test_a_layout_of_format_1_opens);
  lift_folder_add_test("/files/a-damaged-layout-is-passed-over",
                       test_a_damaged_layout_is_passed_over);
  lift_folder_add_test("/files/heights-are-dropped-or-browsed-for",
                       test_heights_are_dropped_or_browsed_for);
  lift_folder_add_test("/files/reloaded-heights-bring-their-warnings-and-offer-a-restart",
                       test_reloaded_heights_bring_their_warnings_and_offer_a_restart);
  lift_folder_add_test("/files/chosen-heights-replace-the-example-of-terrain",
                       test_chosen_heights_replace_the_example_of_terrain);
  return g_test_run();
}
