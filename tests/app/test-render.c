/* `liftscope render`, checked by decoding what it writes. */
#include "support/asserts.h"
#include "support/folder.h"
#include "support/movie.h"
#include "support/process.h"

#define RENDER "G_DEBUG=fatal-warnings exec \"$LIFTSCOPE\" render "

static void assert_quiet(LiftOutcome *taken) {
  g_autoptr(LiftOutcome) outcome = taken;
  g_assert_cmpstr(outcome->err, ==, "");
  g_assert_cmpint(outcome->status, ==, 0);
}

static bool is_marked(int frame) {
  return frame % 7 == 0 || frame % 31 == 1 || frame == 299;
}

/* A caption shows for 4 ms around the times of some frames. */
static void write_blinking_scenario(void) {
  g_autoptr(GString) text = g_string_new("vehicle: camera-quad\nduration: 10\n"
                                         "initial: {position: [0, 0, 2]}\nevents:\n");
  for (int frame = 0; frame < 300; frame++)
    if (is_marked(frame))
      g_string_append_printf(text,
                             "  - {at: %f, caption: '.          .'}\n  - {at: %f, caption: ''}\n",
                             MAX(frame / 30.0 - 0.002, 0), frame / 30.0 + 0.002);
  lift_folder_write("blink.lift.yaml", text->str);
}

static void test_frame_n_shows_its_time(void) {
  write_blinking_scenario();
  assert_quiet(lift_run_shell(RENDER "blink.lift.yaml -o a.mp4"));
  g_autoptr(LiftMovie) movie = lift_movie_new("a.mp4");
  const LiftMovieInfo *info = lift_movie_get_info(movie);
  g_assert_cmpint(info->frame_count, ==, 300);
  g_assert_cmpfloat(info->rate, ==, 30);
  g_assert_cmpint(info->width, ==, 1280);
  g_assert_cmpint(info->height, ==, 720);
  g_assert_cmpstr(info->matrix, ==, "bt709");
  for (int frame = 0; frame < 300; frame++)
    g_assert_cmpint(lift_movie_get_pixel(movie, frame, 600, 654)[1] < 55, ==, is_marked(frame));
}

/* The second has no display, and a user's settings that must not count. */
static void test_two_renders_are_identical(void) {
  const char *arguments = "survey --speed 4 --fps 4 --duration 8 --size 1100x620";
  assert_quiet(lift_run_shell(RENDER "%s -o a/%%05d.png", arguments));
  assert_quiet(
      lift_run_shell("mkdir liftscope; printf '[window]\\ncharts=false\\n' > liftscope/window.ini; "
                     "unset DISPLAY; XDG_STATE_HOME=$PWD " RENDER "%s -o b/%%05d.png",
                     arguments));
  assert_quiet(lift_run_shell("diff -r a b && test $(ls a | wc -l) = 8 && "
                              "! cmp -s a/00006.png a/00007.png"));
}

static double find_knob(const char *path, int zoom) {
  g_autoptr(LiftMovie) movie = lift_movie_new(path);
  for (int x = 84 * zoom; x < 250 * zoom; x++)
    if (lift_movie_compare_pixel(movie, 0, x, 203 * zoom, 0xffffff) <= 1)
      return (double)x / zoom;
  g_assert_not_reached();
}

/* The display is 1600 × 1000. */
static void test_sliders_move_at_any_size(void) {
  assert_quiet(lift_run_shell(RENDER "tour -o before.png --at 1"));
  assert_quiet(lift_run_shell(RENDER "tour -o after.png --at 3"));
  assert_quiet(lift_run_shell(RENDER "tour -o large.png --at 3 --size 3840x2160"));
  g_assert_cmpfloat(find_knob("after.png", 1), >, find_knob("before.png", 1) + 20);
  assert_quiet(lift_run_shell(RENDER "tour -o part/%%05d.png --from 3 --duration 0.01"));
  g_assert_cmpfloat(find_knob("part/00000.png", 1), ==, find_knob("after.png", 1));
  lift_assert_near(find_knob("large.png", 3), find_knob("after.png", 1), 2);

  assert_quiet(
      lift_run_shell(RENDER "tour -o odd.png --at 0 --size 333x77 --style dark --area charts"));
  g_autoptr(LiftMovie) odd = lift_movie_new("odd.png");
  g_assert_cmpint(lift_movie_get_info(odd)->width, ==, 333);
  g_assert_cmpint(lift_movie_get_info(odd)->height, ==, 77);
  g_assert_cmpint(lift_movie_get_pixel(odd, 0, 332, 40)[1], <, 60);
}

static void test_formats_and_ends(void) {
  lift_folder_write("phases.lift.yaml",
                    "vehicle: camera-quad\ninitial: {position: [0, 0, 2]}\n"
                    "phases:\n  - {name: wait, do: goto, position: [0, 0, 2], duration: 0.45}\n");
  assert_quiet(
      lift_run_shell(RENDER "phases.lift.yaml -o a.webm --area view --size 320x180 --fps 10"));
  assert_quiet(lift_run_shell(RENDER "hover --set duration=0.1 --duration 0.4 -o a.gif --area view "
                                     "--size 320x180 --fps 50 --presenting"));
  assert_quiet(lift_run_shell(RENDER
                              "airplane --set duration=30 --set initial.position=0,0,20 "
                              "--set initial.attitude=0,40,0 -o crash.mp4 --area charts --fps 10"));
  g_autoptr(LiftMovie) crash = lift_movie_new("crash.mp4");
  g_assert_cmpint(lift_movie_get_info(crash)->frame_count, <, 20);
  g_autoptr(LiftMovie) webm = lift_movie_new("a.webm");
  g_autoptr(LiftMovie) gif = lift_movie_new("a.gif");
  g_assert_cmpint(lift_movie_get_info(webm)->frame_count, ==, 6);
  g_assert_cmpint(lift_movie_get_info(gif)->frame_count, ==, 20);
  const guint8 *grass = lift_movie_get_pixel(gif, 19, 5, 175);
  g_assert_cmpint(grass[1], >, grass[2] + 20);
}

static void test_an_interruption_keeps_the_old_file(void) {
  lift_folder_write("a.mp4", "old");
  g_autoptr(LiftOutcome) outcome = lift_outcome_expect(
      lift_run_shell("(" RENDER "tour -o a.mp4) & until [ -s a.partial.mp4 ]; do sleep 0.05; done; "
                     "kill $!; wait $!"),
      1);
  g_autofree char *old = lift_folder_read("a.mp4");
  g_autoptr(LiftMovie) movie = lift_movie_new("a.partial.mp4");
  lift_assert_contains(outcome->err, "interrupted. What was written so far is in a.partial.mp4");
  g_assert_cmpstr(old, ==, "old");
}

static void test_refusals(void) {
  static const struct {
    const char *setting, *arguments;
    int status;
    const char *message;
  } cases[] = {
      {"", "tour", 2, "-o is missing"},
      {"", "tour -o a.png", 2, "--at"},
      {"", "tour -o a.mp4 --at 2", 2, "one picture"},
      {"", "tour -o a.mp4 --fps 121", 2, "120"},
      {"", "tour -o a.mp4 --size 7682x100", 2, "7680x4320"},
      {"", "tour -o a.mp4 --area chart", 2, "charts"},
      {"", "tour -o a.gif --fps 60", 1, "at most 50 frames"},
      {"", "tour -o a.avi", 1, ".webm"},
      {"", "tour -o absent/a.mp4", 1, "absent/a.mp4: cannot write"},
      {"", "tuor -o a.mp4", 1, "“tour”"},
      {"GDK_DEBUG=gl-disable GDK_DISABLE=gl", "tour -o a.mp4", 1, "--area charts"},
      {"DISPLAY= PATH=/nonexistent", "tour -o a.mp4", 1, "the package is xvfb"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(LiftOutcome) outcome = lift_outcome_expect(
        lift_run_shell("%s exec \"$LIFTSCOPE\" render %s", cases[i].setting, cases[i].arguments),
        cases[i].status);
    lift_assert_contains(outcome->err, cases[i].message);
  }
  g_assert_cmpint(lift_folder_count_files(), ==, 0);
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  lift_folder_add_test("/render/frame-n-shows-its-time", test_frame_n_shows_its_time);
  lift_folder_add_test("/render/two-renders-are-identical", test_two_renders_are_identical);
  lift_folder_add_test("/render/sliders-move-at-any-size", test_sliders_move_at_any_size);
  lift_folder_add_test("/render/formats-and-ends", test_formats_and_ends);
  lift_folder_add_test("/render/an-interruption-keeps-the-old-file",
                       test_an_interruption_keeps_the_old_file);
  lift_folder_add_test("/render/refusals", test_refusals);
  return g_test_run();
}
