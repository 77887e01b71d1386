/* The window's command line. */
#include "support/asserts.h"
#include "support/folder.h"
#include "support/movie.h"
#include "support/process.h"

#define STRICT "G_DEBUG=fatal-criticals exec \"$LIFTSCOPE\" "

static void test_record_size_speed_and_stats(void) {
  g_autoptr(LiftOutcome) run = lift_outcome_expect(
      lift_run_shell(STRICT "hover --set duration=0.5 --speed 50 --size 1101x651 --frame ned "
                            "--record a.mp4 --quit-after 2 --stats"),
      0);
  g_autoptr(LiftMovie) movie = lift_movie_new("a.mp4");
  const LiftMovieInfo *info = lift_movie_get_info(movie);
  g_assert_true(
      g_regex_match_simple("^liftscope: warning: Recording without sound. No sound server.*\n"
                           "liftscope: a.mp4: 0:0. · .* · no sound\n"
                           "liftscope: a.mp4: \\d+ of \\d+ frames repeat, .*\n$",
                           run->err, 0, 0));
  lift_assert_near(info->width, 1101, 1.5);
  lift_assert_near(info->height, 651, 1.5);
  g_assert_cmpfloat(lift_outcome_get_number(run, "seconds"), >=, 2);
  lift_assert_near(info->duration, lift_outcome_get_number(run, "seconds"), 0.5);
  g_assert_cmpfloat(lift_outcome_get_number(run, "simulated_seconds"), ==, 0.5);
  g_assert_cmpfloat(lift_outcome_get_number(run, "frames"), >=, 2);
  g_assert_nonnull(lift_outcome_get_node(run, "frame_ms_median"));
  g_assert_nonnull(lift_outcome_get_node(run, "frame_ms_p99"));
  g_assert_cmpint(lift_folder_count_files(), ==, 1);
}

static void test_it_runs_on_wayland_with_gles(void) {
  g_autoptr(LiftOutcome) run = lift_outcome_expect(
      lift_run_shell(
          "unset DISPLAY; export XDG_RUNTIME_DIR=\"$PWD\" WAYLAND_DISPLAY=own GDK_BACKEND=wayland; "
          "weston --no-config --backend=headless-backend.so --shell=kiosk-shell.so --socket=own "
          "--width=1280 --height=720 >/dev/null 2>&1 & "
          "trap 'kill $!' EXIT; until [ -S own ]; do kill -0 $! || exit; sleep 0.05; done; "
          "(MESA_SHADER_CACHE_DISABLE=true GDK_DEBUG=gl-gles GDK_DISABLE=gl-api " STRICT
          "hover --record a.mp4 --quit-after 1)"),
      0);
  g_autoptr(LiftMovie) movie = lift_movie_new("a.mp4");
  const guint8 *grass =
      lift_movie_get_pixel(movie, lift_movie_get_info(movie)->frame_count - 1, 400, 520);
  g_assert_cmpint(grass[1], >, grass[2] + 20);
}

static void test_a_signal_finishes_the_recording(void) {
  lift_outcome_free(lift_outcome_expect(
      lift_run_shell("(" STRICT
                     "--record a.mp4) & until [ -s a.partial.mp4 ]; do sleep 0.05; done; "
                     "kill $!; wait $!"),
      0));
  g_autoptr(LiftMovie) movie = lift_movie_new("a.mp4");
  g_assert_cmpint(lift_movie_get_info(movie)->frame_count, >, 0);
  g_assert_cmpint(lift_folder_count_files(), ==, 1);
}

static void test_a_killed_recording_plays(void) {
  lift_outcome_free(lift_outcome_expect(
      lift_run_shell(
          "(" STRICT "--record a.mp4) & "
          "until [ $(grep -aos moof a.partial.mp4 | wc -l) -gt 2 ]; do sleep 0.05; done; "
          "kill -KILL $!; wait $!"),
      128 + 9));
  g_autoptr(LiftMovie) movie = lift_movie_new("a.partial.mp4");
  const guint8 *grass = lift_movie_get_pixel(movie, 59, 400, 600);
  g_assert_cmpint(grass[1], >, grass[2] + 20);
}

static void test_flies_and_records_without_opengl(void) {
  g_autoptr(LiftOutcome) run =
      lift_outcome_expect(lift_run_shell("GDK_DEBUG=gl-disable GDK_DISABLE=gl " STRICT
                                         "--record a.mp4 --quit-after 1 --stats"),
                          0);
  g_autoptr(LiftMovie) movie = lift_movie_new("a.mp4");
  g_assert_cmpfloat(lift_outcome_get_number(run, "simulated_seconds"), >, 0);
  /* Where there would be grass, there is the window's own grey. */
  const guint8 *pixel = lift_movie_get_pixel(movie, 0, 340, 600);
  lift_assert_near(pixel[1], pixel[2], 5);
}

static void assert_fails(LiftOutcome *taken, const char *expected) {
  g_autoptr(LiftOutcome) outcome = lift_outcome_expect(taken, 1);
  lift_assert_contains(outcome->err, expected);
}

static void test_failures(void) {
  assert_fails(lift_run("--record absent/a.mp4"), "absent/a.mp4: cannot write");
  assert_fails(lift_run("--record a.avi"), ".mp4");
  assert_fails(lift_run("--set vehicle.mass=-1"), "is negative");
  assert_fails(lift_run_shell("unset DISPLAY; " STRICT), "there is no display");
  g_assert_cmpint(lift_folder_count_files(), ==, 0);
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  lift_folder_add_test("/launch/record-size-speed-and-stats", test_record_size_speed_and_stats);
  lift_folder_add_test("/launch/a-signal-finishes-the-recording",
                       test_a_signal_finishes_the_recording);
  lift_folder_add_test("/launch/flies-and-records-without-opengl",
                       test_flies_and_records_without_opengl);
  lift_folder_add_test("/launch/a-killed-recording-plays", test_a_killed_recording_plays);
  lift_folder_add_test("/launch/it-runs-on-wayland-with-gles", test_it_runs_on_wayland_with_gles);
  lift_folder_add_test("/launch/failures", test_failures);
  return g_test_run();
}
