/* Recording, takes, exports and presenting in the real window. */
#include "app/export-dialog.h"
#include "app/viewing.h"
#include "support/folder.h"
#include "support/movie.h"

#include "app/booth.h"

#include <glib/gstdio.h>
#include <sys/statvfs.h>
#include <unistd.h>

#define RECORDER lift_window_get_recorder(driver.window)
#define STATE lift_recorder_get_state(RECORDER)
#define SECONDS lift_recorder_get_tally(RECORDER).seconds
#define TITLE lift_scenario_get_title(lift_session_get_scenario(driver.session))

/* The linker sends the question for free space through here. */
static unsigned long free_megabytes = 100000;
/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
int __wrap_statvfs64(const char *path, struct statvfs *disk);
int __wrap_statvfs64(const char *path G_GNUC_UNUSED, struct statvfs *disk) {
  *disk = (struct statvfs){.f_frsize = 1000000, .f_blocks = 200000, .f_bavail = free_megabytes};
  return 0;
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

static char *find_file(const char *suffix) {
  g_autoptr(GDir) folder = g_dir_open(".", 0, NULL);
  for (const char *name; (name = g_dir_read_name(folder));)
    if (g_str_has_suffix(name, suffix) && !strstr(name, ".partial"))
      return g_strdup(name);
  g_assert_not_reached();
}

/* Returns a frame that shows the window as it is now. */
static int let_record(Driver driver) {
  driver_paint(&driver);
  double end = SECONDS + 0.3;
  gint64 late = -1;
  /* Until a stretch has passed in which the encoder kept up, or for long enough anyway. */
  for (int i = 0; i < 10 && late != lift_recorder_get_tally(RECORDER).late_count; i++) {
    late = lift_recorder_get_tally(RECORDER).late_count;
    WAIT_UNTIL(SECONDS > end);
    end = SECONDS + 0.15;
  }
  return (int)(SECONDS * 30) - 2;
}

static LiftMovie *stop(Driver driver, const char *suffix) {
  driver_press("ctrl+r");
  WAIT_UNTIL(driver_find(&driver, "Saved Liftscope 2") && driver_find(&driver, "Open the Folder"));
  g_autofree char *path = find_file(suffix);
  return lift_movie_new(path);
}

static bool is_grass(const guint8 *pixel) {
  return pixel[1] > pixel[2] + 15 && pixel[1] > pixel[0];
}

static void test_menus_dialogs_and_the_pointer_are_in_the_video(void) {
  g_auto(Driver) driver = driver_open("hover", NULL);
  driver_click(&driver, "Start Recording");
  WAIT_UNTIL(driver_find(&driver, "Recording without sound") && STATE == LIFT_RECORDER_COUNTING);
  XDOTOOL("mousemove 150 480");
  WAIT_UNTIL(SECONDS > 0);
  int plain = let_record(driver);
  XDOTOOL("mousedown 1");
  int held = let_record(driver);
  XDOTOOL("mouseup 1");

  driver_click(&driver, "Camera (1");
  WAIT_UNTIL(driver_find(&driver, "Onboard"));
  int menu = let_record(driver);
  driver_press("Escape F5");
  WAIT_UNTIL(!driver_find(&driver, "Onboard"));
  driver_act(&driver, "win.open('hover')");
  driver_act(&driver, "win.export-video");
  driver_wait_for_dialog(LIFT_TYPE_EXPORT_DIALOG);
  int dialog = let_record(driver);
  driver_press("ctrl+shift+r"); /* which works in a dialog too */
  WAIT_UNTIL(STATE == LIFT_RECORDER_PAUSED);
  driver_press("Escape");
  driver_wait_for_focus(&driver);

  g_autoptr(LiftMovie) movie = stop(driver, ".mp4");
  g_assert_true(is_grass(lift_movie_get_pixel(movie, 0, 560, 385))); /* and no countdown */
  g_assert_true(is_grass(lift_movie_get_pixel(movie, 0, 400, 650))); /* nor its notice */
  g_assert_true(is_grass(lift_movie_get_pixel(movie, plain, 440, 280)));
  g_assert_cmpint(lift_movie_compare_pixel(movie, plain, 153, 489, 0x000000), <, 40);
  g_assert_cmpint(lift_movie_get_pixel(movie, plain, 142, 476)[2], >, 230);
  g_assert_cmpint(lift_movie_get_pixel(movie, held, 142, 476)[2], <, 150);
  g_assert_false(is_grass(lift_movie_get_pixel(movie, menu, 440, 280)));
  g_assert_cmpint(lift_movie_compare_pixel(movie, dialog, 600, 500, 0xffffff), <, 30);
  g_assert_true(is_grass(lift_movie_get_pixel(movie, dialog, 370, 600)));
}

static void test_one_pane_with_a_pause_and_a_screenshot(void) {
  g_auto(Driver) driver = driver_open("hover", NULL);
  driver_act(&driver, "win.record-countdown");
  driver_act(&driver, "win.record-area('view')");
  driver_act(&driver, "win.record-format('webm')");
  GdkRectangle view = driver_locate(&driver, GTK_WIDGET(lift_window_get_view(driver.window)));
  driver_press("F12");
  WAIT_UNTIL(driver_find(&driver, "Saved Liftscope 2"));
  g_autofree char *path = find_file(".png");
  g_autoptr(LiftMovie) still = lift_movie_new(path);
  g_assert_cmpint(lift_movie_get_info(still)->width, ==, view.width);
  g_assert_true(is_grass(lift_movie_get_pixel(still, 0, 0, view.height - 1)));

  driver_press("ctrl+r");
  WAIT_UNTIL(SECONDS > 0.2 && driver_find(&driver, "Recording without sound"));
  driver_click(&driver, "Pause Recording");
  WAIT_UNTIL(STATE == LIFT_RECORDER_PAUSED);
  free_megabytes = 120;
  WAIT_UNTIL(driver_find(&driver, "Only 120.0"));
  free_megabytes = 100000;
  driver_click(&driver, "Resume Recording");
  WAIT_UNTIL(STATE == LIFT_RECORDER_RECORDING);
  g_autoptr(LiftMovie) movie = stop(driver, ".webm");
  g_assert_cmpint(lift_movie_get_info(movie)->height, ==, view.height + view.height % 2);
  lift_assert_near(lift_movie_get_info(movie)->duration, SECONDS, 0.04);
}

static void test_what_is_not_recorded_leaves_no_file(void) {
  g_auto(Driver) driver = driver_open("hover", NULL);
  driver_act(&driver, "win.record-format('frames')");
  driver_press("ctrl+r");
  WAIT_UNTIL(STATE == LIFT_RECORDER_COUNTING);
  driver_press("ctrl+r");
  WAIT_UNTIL(STATE == LIFT_RECORDER_IDLE);
  driver_act(&driver, "win.record-area('charts')");
  driver_press("shift+F9 ctrl+r");
  WAIT_UNTIL(driver_find(&driver, "The charts are to be recorded"));
  g_assert_cmpint(lift_folder_count_files(), ==, 0);
  driver_press("shift+F9 ctrl+r shift+F9");
  WAIT_UNTIL(driver_find(&driver, "What is being recorded is hidden"));
}

static void test_only_abandoned_recordings_are_rescued(void) {
  g_auto(Driver) driver = driver_open("hover", NULL);
  lift_folder_write("Liftscope 2026-01-02 03-04-05.partial.mp4", "cut short");
  lift_folder_write("holiday.partial.mp4", "not ours");
  driver_act(&driver, "win.record-countdown");
  driver_press("ctrl+r");
  WAIT_UNTIL(lift_recorder_get_tally(RECORDER).byte_count > 0 && SECONDS > 1.5);
  lift_window_rescue_recording(driver.window);
  WAIT_UNTIL(driver_find(&driver, "Saved Liftscope 2026-01-02 03-04-05.mp4"));
  g_assert_true(g_file_test("holiday.partial.mp4", G_FILE_TEST_EXISTS));
  g_assert_no_errno(g_unlink("Liftscope 2026-01-02 03-04-05.mp4"));
  driver_press("ctrl+r");
  WAIT_UNTIL(STATE == LIFT_RECORDER_IDLE);
  g_autofree char *path = find_file(".mp4");
  g_assert_cmpint(lift_movie_count_fragments(path), ==, 0);
}

static void test_a_failure_is_told_before_closing(void) {
  g_auto(Driver) driver = driver_open("hover", NULL);
  g_assert_no_errno(g_mkdir("disk", 0700));
  g_assert_true(lift_recorder_start(
      RECORDER, &(LiftRecordRequest){GTK_WIDGET(driver.window), .path = "disk/a.mp4"}, NULL));
  WAIT_UNTIL(SECONDS > 0.7);
  g_assert_no_errno(g_rename("disk", "gone"));
  driver_press("ctrl+w");
  driver_wait_for_dialog(ADW_TYPE_MESSAGE_DIALOG);
  driver_press("Escape");
  driver_wait_for_end(&driver);
}

static void test_a_take_is_saved_and_exported(void) {
  g_auto(Driver) driver = driver_open("hover", NULL);
  driver_press("4 f greater greater greater");
  WAIT_UNTIL(driver_state(&driver)->tick == 300);
  LiftBody end = driver_state(&driver)->body;

  driver_press("ctrl+e");
  driver_wait_for_dialog(LIFT_TYPE_EXPORT_DIALOG);
  driver_press("Return");
  driver_choose_file("flip");
  WAIT_UNTIL(driver_find(&driver, "Saved flip.mp4"));
  g_autoptr(LiftMovie) movie = lift_movie_new("flip.mp4");
  g_assert_cmpint(lift_movie_get_info(movie)->frame_count, ==, 9);
  g_assert_cmpint(lift_movie_get_info(movie)->width, ==, 1920);

  driver_wait_for_focus(&driver);
  driver_act(&driver, "win.save-take");
  driver_choose_file("flip");
  driver_wait_for_focus(&driver);
  WAIT_UNTIL(driver_find(&driver, "Saved flip.lift.yaml"));
  g_autofree char *text = lift_folder_read("flip.lift.yaml");
  lift_assert_contains(text, "camera: top");
  driver_click(&driver, "Open");
  WAIT_UNTIL(lift_draft_get_path(lift_session_get_draft(driver.session)) &&
             driver_state(&driver)->tick == 300);
  g_assert_cmpmem(&driver_state(&driver)->body, sizeof end, &end, sizeof end);
}

static void test_presenting_steps_through_a_folder(void) {
  lift_folder_write("1.lift.yaml", "title: One\nvehicle: camera-quad\nduration: 9\n");
  lift_folder_write("2.lift.yaml", "title: [Two\n");
  lift_folder_write("3.lift.yaml", "title: Three\nvehicle: crazyflie\nduration: 9\n");
  g_auto(Driver) driver = driver_open("1.lift.yaml", NULL);
  GtkWidget *window = GTK_WIDGET(driver.window);
  double em = lift_pen_measure_em(window);
  driver_press("Next F8");
  WAIT_UNTIL(lift_pen_measure_em(window) > 1.3 * em);
  g_assert_cmpfloat(lift_viewing_get(window).boldness, >, 0.5);
  g_assert_cmpstr(TITLE, ==, "One");

  driver_press("Next");
  WAIT_UNTIL(strcmp(TITLE, "Three") == 0);
  g_assert_false(lift_session_is_playing(driver.session));
  g_assert_nonnull(driver_find_type(window, g_type_from_name("LiftBanner")));
  driver_press("Next");
  WAIT_UNTIL(driver_find(&driver, "This is the lesson's last"));
  driver_press("space Prior");
  WAIT_UNTIL(strcmp(TITLE, "One") == 0 && lift_session_is_playing(driver.session));
  driver_press("Escape");
  WAIT_UNTIL(lift_pen_measure_em(window) == em);
  g_assert_cmpfloat(lift_viewing_get(window).boldness, ==, 0);
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  driver_start_application();
  lift_folder_add_test("/lecture/menus-dialogs-and-the-pointer-are-in-the-video",
                       test_menus_dialogs_and_the_pointer_are_in_the_video);
  lift_folder_add_test("/lecture/one-pane-with-a-pause-and-a-screenshot",
                       test_one_pane_with_a_pause_and_a_screenshot);
  lift_folder_add_test("/lecture/what-is-not-recorded-leaves-no-file",
                       test_what_is_not_recorded_leaves_no_file);
  lift_folder_add_test("/lecture/a-failure-is-told-before-closing",
                       test_a_failure_is_told_before_closing);
  lift_folder_add_test("/lecture/only-abandoned-recordings-are-rescued",
                       test_only_abandoned_recordings_are_rescued);
  lift_folder_add_test("/lecture/a-take-is-saved-and-exported", test_a_take_is_saved_and_exported);
  lift_folder_add_test("/lecture/presenting-steps-through-a-folder",
                       test_presenting_steps_through_a_folder);
  return g_test_run();
}
