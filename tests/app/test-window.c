#include "app/charts-view.h"
#include "app/driver.h"
#include "app/scene-view.h"
#include "base/palette.h"
#include "support/folder.h"
#include "support/movie.h"

#define READ(name) lift_session_read(driver.session, name)
#define PLAYING lift_session_is_playing(driver.session)

/* Rectangles of a video's frame. */

static int count_color(LiftMovie *movie, int frame, GdkRectangle area, LiftColor color) {
  guint32 rgb = (guint32)lround(color.red * 255) << 16 | (guint32)lround(color.green * 255) << 8 |
                (guint32)lround(color.blue * 255);
  int count = 0;
  for (int y = area.y; y < area.y + area.height; y++)
    for (int x = area.x; x < area.x + area.width; x++)
      count += lift_movie_compare_pixel(movie, frame, x, y, rgb) < 45;
  return count;
}

static int count_changes(LiftMovie *movie, int first, int last, GdkRectangle area) {
  const LiftMovieInfo *info = lift_movie_get_info(movie);
  g_autofree guint8 *before =
      g_memdup2(lift_movie_get_frame(movie, first), (size_t)3 * info->width * info->height);
  const guint8 *after = lift_movie_get_frame(movie, last);
  int count = 0;
  for (int y = area.y; y < area.y + area.height; y++)
    for (int x = area.x; x < area.x + area.width; x++) {
      int green = 3 * (y * info->width + x) + 1;
      count += abs(before[green] - after[green]) > 40;
    }
  return count;
}

static void assert_shows_the_journey(const Driver *driver, const char *path) {
  g_autoptr(LiftMovie) movie = lift_movie_new(path);
  const LiftMovieInfo *info = lift_movie_get_info(movie);
  int last = info->frame_count - 1;
  g_assert_cmpstr(info->codec, ==, "h264");
  g_assert_true(info->width == 1280 && info->height == 720);
  lift_assert_near(info->duration,
                   lift_recorder_get_tally(lift_window_get_recorder(driver->window)).seconds, 0.05);

  /* The controls: each slider's colour key, and a knob that moved in one row alone. */
  for (int i = 0; i < 4; i++) {
    g_autofree char *name = g_strdup_printf("Rotor %d:", i + 1);
    GtkWidget *row = driver_find(driver, name);
    int moved = count_changes(movie, 0, last, driver_locate(driver, row));
    g_assert_cmpint(count_color(movie, last, driver_locate(driver, row), lift_palette_rotor(i)), >,
                    30);
    g_assert_cmpint(moved > 20, ==, i == 3);
  }

  /* The 3D view: sky above, grass below, and a vehicle that turned. */
  GdkRectangle view = driver_locate(driver, driver_find_type(driver->window, LIFT_TYPE_SCENE_VIEW));
  const guint8 *sky = lift_movie_get_pixel(movie, 0, view.x + view.width - 20, view.y + 20);
  const guint8 *grass = lift_movie_get_pixel(movie, 0, view.x + 20, view.y + view.height - 100);
  g_assert_true(sky[2] > 200 && sky[2] > sky[0]);
  g_assert_true(grass[1] > grass[0] && grass[1] > grass[2] + 20);
  GdkRectangle middle = {view.x + view.width / 4, view.y + view.height / 3, view.width / 2,
                         view.height / 3};
  g_assert_cmpint(count_changes(movie, 0, last, middle), >, 1000);

  /* The charts: below each legend, a trace that grew. */
  GdkRectangle charts =
      driver_locate(driver, driver_find_type(driver->window, LIFT_TYPE_CHARTS_VIEW));
  const LiftColor colors[] = {lift_palette_axis(2), lift_palette_axis(0), lift_palette_rotor(3),
                              lift_palette_single()};
  for (int i = 0; i < 4; i++) {
    GdkRectangle plot = {charts.x, charts.y + i * (charts.height - 24) / 4 + 32, charts.width,
                         charts.height / 4 - 38};
    g_assert_cmpint(count_color(movie, last, plot, colors[i]), >,
                    count_color(movie, 0, plot, colors[i]) + 30);
  }
}

static void keep_path(char **kept, const char *path, const GError *error) {
  g_assert_no_error(error);
  *kept = g_strdup(path);
}

static void record_for(LiftRecorder *recorder, double seconds) {
  double end = lift_recorder_get_tally(recorder).seconds + seconds;
  WAIT_UNTIL(lift_recorder_get_tally(recorder).seconds > end);
}

static void test_a_slider_rolls_the_vehicle_on_video(void) {
  g_auto(Driver) driver = driver_open("rotor-sliders", "duration=0.6");
  LiftRecorder *recorder = lift_window_get_recorder(driver.window);
  g_autofree char *path = NULL;
  g_signal_connect_swapped(recorder, "finished", G_CALLBACK(keep_path), &path);
  driver_act(&driver, "win.time-span(2.0)");
  driver_act(&driver, "win.record-countdown");
  driver_click(&driver, "Start Recording");
  record_for(recorder, 0.2);

  /* More thrust on the left rolls it right side down, and it slides off to the right. */
  driver_click_at(&driver, driver_find_type(driver_find(&driver, "Rotor 4: left"), GTK_TYPE_SCALE),
                  0.62);
  WAIT_UNTIL(driver_state(&driver)->by_hand);
  driver_click(&driver, "Play");
  WAIT_UNTIL(READ("time") > 0.59 && !PLAYING);
  double left = READ("rotor.4.speed") * G_PI / 30;
  double right = READ("rotor.2.speed") * G_PI / 30;
  double by_hand = 0.25 * 1e-5 * (left * left - right * right) / 0.01 * 0.6 * 0.6 / 2;
  g_assert_cmpfloat(READ("attitude.roll"), >, 10);
  lift_assert_near(READ("attitude.roll"), by_hand * 180 / G_PI, 0.5);
  g_assert_cmpfloat(READ("velocity.y"), <, 0);

  /* A level trace can lie across two rows of the video's colour samples, and fade in both. With a
   * lag, the rotor's trace curves. */
  LiftEdit lag = {"vehicle.rotor.time_constant", "0.4", LIFT_EDIT_SET};
  g_assert_true(lift_session_edit(driver.session, &lag, 1, false, NULL));
  driver_click_at(&driver, driver_find_type(driver_find(&driver, "Rotor 4: left"), GTK_TYPE_SCALE),
                  0.7);
  WAIT_UNTIL(driver_state(&driver)->rotors.commands[3] > left + 10);
  driver_act(&driver, "win.step(0.6)");
  WAIT_UNTIL(READ("time") > 1.19);

  driver_paint(&driver);
  record_for(recorder, 1);
  driver_click(&driver, "Stop Recording");
  WAIT_UNTIL(path);
  assert_shows_the_journey(&driver, path);
}

static void test_transport(void) {
  g_auto(Driver) driver = driver_open("hover", NULL);
  driver_click(&driver, "One Step");
  driver_press("period greater");
  WAIT_UNTIL(driver_state(&driver)->tick == 102);

  /* Space plays, whichever button has the focus. */
  gtk_widget_grab_focus(driver_find(&driver, "Controls and Forms"));
  driver_press("space plus plus");
  WAIT_UNTIL(PLAYING && lift_session_get_speed(driver.session) == 5 && READ("time") > 1);
  driver_click(&driver, "Stop Motors");
  WAIT_UNTIL(driver_find(&driver, "Crashed at"));
  driver_press("space F5");
  WAIT_UNTIL(READ("time") == 0 && !PLAYING && !driver_find(&driver, "Crashed at"));
}

static void test_target_and_resume_in_both_frames(void) {
  g_auto(Driver) driver = driver_open("hover", NULL);
  const LiftTarget *target = &driver_state(&driver)->pilot.target;
  driver_type(&driver, "Target x", "150 cm");
  driver_press("Return");
  WAIT_UNTIL(target->position.x == 1.5);

  driver_act(&driver, "win.ned");
  WAIT_UNTIL(driver_find(&driver, "State, NED"));
  driver_type(&driver, "Target z", "-7");
  driver_type(&driver, "Target heading", "30");
  driver_press("Return");
  WAIT_UNTIL(fabs(target->heading - G_PI / 3) < 1e-9);
  lift_assert_vec3_near(target->position, lift_vec3(1.5, 0, 7), 1e-9);

  driver_click(&driver, "Resume");
  WAIT_UNTIL(!driver_state(&driver)->by_hand);
  lift_assert_vec3_near(target->position, lift_vec3(0, 0, 2), 1e-9);
}

static void test_linked_sliders_and_hover_speed(void) {
  g_auto(Driver) driver = driver_open("rotor-sliders", NULL);
  const double *commands = driver_state(&driver)->rotors.commands;
  double hover = commands[0];
  driver_type(&driver, "Rotor 1:", "5000");
  driver_press("Return");
  driver_click(&driver, "Link");
  driver_press("Right Right");
  WAIT_UNTIL(fabs(commands[0] * 30 / G_PI - 5020) < 1e-6);
  lift_assert_near((commands[2] - hover) * 30 / G_PI, 20, 1e-6);

  driver_click(&driver, "Set All Rotors to Hover Speed");
  WAIT_UNTIL(commands[0] == hover && commands[2] == hover);
}

static void test_a_nudge_is_small_and_goes_the_right_way(void) {
  g_auto(Driver) driver = driver_open("rotor-sliders", NULL);
  const double *commands = driver_state(&driver)->rotors.commands;
  for (int i = 0; i < 2; i++) {
    GtkWidget *row = driver_find(&driver, i ? "Rotor 2:" : "Rotor 1:");
    driver_drag(&driver, driver_find_type(row, GTK_TYPE_SCALE), i ? -2 : 2, 0);
    WAIT_UNTIL(commands[i] != commands[3] && lift_session_get_update(driver.session)->settled);
    lift_assert_near((commands[i] - commands[3]) * 30 / G_PI, i ? -10 : 10, 8);
  }
}

static bool reads(const Driver *driver, const char *signal, const char *text) {
  GtkWidget *cell = driver_find(driver, signal);
  return cell && g_strcmp0(gtk_inscription_get_text(GTK_INSCRIPTION(cell)), text) == 0;
}

static void test_the_lesson_by_hand(void) {
  g_auto(Driver) driver = driver_open("mars-lift", NULL);
  const LiftState *state = driver_state(&driver);
  driver_type(&driver, "Speed of both rotors", "2400");
  driver_press("Return");
  driver_click(&driver, "One Step");
  WAIT_UNTIL(state->tick == 1 && reads(&driver, "thrust", "0.000 N"));
  g_assert_true(reads(&driver, "net_force", "−6.680 N") &&
                reads(&driver, "ground_force", "6.680 N"));
  driver_click(&driver, "Turn the Rotors");
  WAIT_UNTIL(state->by_hand);
  driver_act(&driver, "win.step(1.0)");
  WAIT_UNTIL(READ("time") > 1 && reads(&driver, "thrust", "8.016 N") &&
             reads(&driver, "acceleration.z", "0.742 m/s²"));

  /* To the west of the dial, up to its north, and a step clockwise. */
  GtkWidget *dial = driver_find(&driver, "Direction towards");
  driver_click_at(&driver, dial, 0.2);
  WAIT_UNTIL(fabs(fabs(state->blades.direction) - G_PI) < 0.04);
  driver_drag(&driver, dial, 0, -80);
  WAIT_UNTIL(fabs(state->blades.direction - G_PI_2) < 0.02);
  driver_press("Next");
  WAIT_UNTIL(fabs(state->blades.direction - G_PI_4) < 0.02);
  driver_type(&driver, "Blade angle, in", "10");
  driver_press("Return");
  WAIT_UNTIL(state->blades.angle > 0);
  driver_act(&driver, "win.step(1.0)");
  WAIT_UNTIL(READ("time") > 2);
  double sideways = 8.016 / 1.8 * sin(G_PI / 18) * G_SQRT2 / 2;
  lift_assert_near(READ("velocity.x"), sideways, 0.02);
  lift_assert_near(READ("velocity.y"), sideways, 0.02);
  driver_type(&driver, "Blade angle, in", "-10");
  driver_press("Return");
  WAIT_UNTIL(state->blades.angle <= 0);
  g_assert_cmpfloat(state->blades.angle, ==, 0);

  driver_click(&driver, "Cut the Motors");
  WAIT_UNTIL(state->pilot.mode == LIFT_MODE_STOPPED && driver_find(&driver, "Motors off"));
  driver_click(&driver, "Turn the Rotors");
  WAIT_UNTIL(fabs(state->rotors.commands[1] * 30 / G_PI - 2400) < 1e-6);
}

static void test_the_lessons_line_fits_a_small_screen_in_large_text(void) {
  g_auto(Driver) driver = driver_open("mars-lift", NULL);
  driver_act(&driver, "app.large-text");
  lift_window_force_size(driver.window, 1024, 600);
  WAIT_UNTIL(gtk_widget_get_width(GTK_WIDGET(driver.window)) <= 1024);
  driver_paint(&driver);
  int edge = 0;
  GtkWidget *cell = gtk_widget_get_parent(driver_find(&driver, "rotor.1.speed"));
  for (; cell; cell = gtk_widget_get_next_sibling(cell)) {
    GtkRequisition wanted;
    gtk_widget_get_preferred_size(cell, NULL, &wanted);
    g_assert_cmpint(gtk_widget_get_width(cell), >=, wanted.width);
    GdkRectangle place = driver_locate(&driver, cell);
    g_assert_cmpint(place.x, >, edge + 4);
    edge = place.x + place.width;
  }
  g_assert_cmpint(edge, <=, 1024);
  driver_act(&driver, "app.large-text");
}

static void test_a_lesson_opens_on_its_controls(void) {
  g_auto(Driver) driver = driver_open("hover", NULL);
  driver_act(&driver, "win.page::world");
  lift_window_end(driver.window);
  driver_wait_for_end(&driver);
  driver = driver_open("mars-lift", NULL);
  g_assert_nonnull(driver_find(&driver, "Turn the Rotors"));

  driver_act(&driver, "win.page::world");
  driver_act(&driver, "win.open::mars-first-flight");
  WAIT_UNTIL(driver_find(&driver, "First flight on Mars"));
  g_assert_nonnull(driver_find(&driver, "world.wind"));
  driver_act(&driver, "win.sidebar");
  driver_act(&driver, "win.open::rotor-sliders");
  WAIT_UNTIL(driver_find(&driver, "Rotor 1:"));
}

static void test_an_airplanes_crash_is_the_last_word(void) {
  g_auto(Driver) driver =
      driver_open("airplane", "initial={position: [0, 0, 9], attitude: [0, 60, 0]}");
  driver_act(&driver, "win.play");
  WAIT_UNTIL(driver_state(&driver)->watch.crashed && !PLAYING);
  g_assert_nonnull(driver_find(&driver, "Crashed at"));
}

static void test_controls_suit_the_vehicle_and_follow_who_flies(void) {
  g_auto(Driver) driver = driver_open("ingenuity", "initial.position=[0, 0, 3]");
  WAIT_UNTIL(driver_find(&driver, "Target x"));
  g_assert_null(driver_find(&driver, "Fly a Backflip"));
  driver_click(&driver, "Blades");
  WAIT_UNTIL(driver_find(&driver, "Collective of the lower"));
  driver_paint(&driver);
  driver_type(&driver, "Collective of the lower", "12");
  driver_press("Return");
  const double *asked = driver_state(&driver)->blades.asked.angles;
  WAIT_UNTIL(fabs(asked[LIFT_BLADE_LOWER] - 12 * G_PI / 180) < 1e-9 &&
             driver_find(&driver, "Rotors as set"));
  double difference = asked[LIFT_BLADE_LOWER] - asked[LIFT_BLADE_UPPER];
  driver_click(&driver, "Link");
  driver_press("Right Right");
  WAIT_UNTIL(fabs(asked[LIFT_BLADE_LOWER] - 12.1 * G_PI / 180) < 1e-9);
  lift_assert_near(asked[LIFT_BLADE_LOWER] - asked[LIFT_BLADE_UPPER], difference, 1e-9);
  driver_act(&driver, "win.hold");
  WAIT_UNTIL(driver_find(&driver, "Target x"));

  driver_act(&driver, "win.open::airplane");
  driver_act(&driver, "win.camera::onboard");
  WAIT_UNTIL(driver_find(&driver, "Cockpit") && !driver_find(&driver, "Stop Motors") &&
             !driver_find(&driver, "Autopilot"));
}

static void test_help_opens_without_warnings(void) {
  g_auto(Driver) driver = driver_open("hover", NULL);
  GtkWidget *help =
      GTK_WIDGET(gtk_application_window_get_help_overlay(GTK_APPLICATION_WINDOW(driver.window)));
  driver_press("ctrl+question");
  WAIT_UNTIL(gtk_widget_get_width(help) > 0);
}

static void test_files_and_their_texts(void) {
  lift_folder_write("bad.yaml", "vehicle: {base: x500, <b>: 1}\n");
  lift_folder_write("good.yaml", "title: <i> & co\nvehicle: {base: firefly, battery: none}\n"
                                 "events: [{at: 0, caption: a <b> c, camera: top}]\n");
  g_auto(Driver) driver = driver_open("hover", NULL);
  driver_act(&driver, "win.open::bad.yaml");
  WAIT_UNTIL(driver_find(&driver, "bad.yaml:1:23: vehicle: unknown key “<b>”"));
  g_assert_cmpfloat(driver_state(&driver)->craft.mass.mass, ==, 1.5);

  driver_act(&driver, "win.open::good.yaml");
  WAIT_UNTIL(driver_find(&driver, "a <b> c") && driver_find(&driver, "<i> & co") &&
             driver_find(&driver, "Top") && !driver_find(&driver, "bad.yaml") && PLAYING);
}

static void test_notices_in_quick_succession(void) {
  g_auto(Driver) driver = driver_open("hover", "vehicle.battery.charge=0.3");
  driver_act(&driver, "win.speed(5.0)");
  driver_act(&driver, "win.play");
  WAIT_UNTIL(driver_find(&driver, "Crashed at") && READ("time") > 5);
  driver_click(&driver, "Dismiss");
  WAIT_UNTIL(!driver_find(&driver, "Crashed at"));
}

static void test_fits_a_small_screen_and_draws_with_cairo(void) {
  g_auto(Driver) driver = driver_open("firefly", NULL);
  GtkWidget *window = GTK_WIDGET(driver.window);
  GtkRequisition least;
  for (const char *const *page = LIFT_WORDS("vehicle", "world", "scenario"); *page; page++)
    gtk_widget_activate_action(window, "win.page", "s", *page);
  driver_act(&driver, "app.large-text");
  driver_paint(&driver);
  gtk_widget_get_preferred_size(window, &least, NULL);
  driver_act(&driver, "app.large-text");
  g_assert_cmpint(least.width, <=, 1024);
  g_assert_cmpint(least.height, <=, 600);
  /* The choice goes through a key that GTK does not document. */
  g_assert_true(GSK_IS_CAIRO_RENDERER(gtk_native_get_renderer(GTK_NATIVE(window))));
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  driver_start_application();
  lift_folder_add_test("/window/a-slider-rolls-the-vehicle-on-video",
                       test_a_slider_rolls_the_vehicle_on_video);
  lift_folder_add_test("/window/transport", test_transport);
  lift_folder_add_test("/window/target-and-resume-in-both-frames",
                       test_target_and_resume_in_both_frames);
  lift_folder_add_test("/window/linked-sliders-and-hover-speed",
                       test_linked_sliders_and_hover_speed);
  lift_folder_add_test("/window/a-nudge-is-small-and-goes-the-right-way",
                       test_a_nudge_is_small_and_goes_the_right_way);
  lift_folder_add_test("/window/the-lesson-by-hand", test_the_lesson_by_hand);
  lift_folder_add_test("/window/the-lessons-line-fits-a-small-screen-in-large-text",
                       test_the_lessons_line_fits_a_small_screen_in_large_text);
  lift_folder_add_test("/window/a-lesson-opens-on-its-controls",
                       test_a_lesson_opens_on_its_controls);
  lift_folder_add_test("/window/an-airplanes-crash-is-the-last-word",
                       test_an_airplanes_crash_is_the_last_word);
  lift_folder_add_test("/window/controls-suit-the-vehicle-and-follow-who-flies",
                       test_controls_suit_the_vehicle_and_follow_who_flies);
  lift_folder_add_test("/window/help-opens-without-warnings", test_help_opens_without_warnings);
  lift_folder_add_test("/window/files-and-their-texts", test_files_and_their_texts);
  lift_folder_add_test("/window/notices-in-quick-succession", test_notices_in_quick_succession);
  lift_folder_add_test("/window/fits-a-small-screen-and-draws-with-cairo",
                       test_fits_a_small_screen_and_draws_with_cairo);
  return g_test_run();
}
