/* Recording `tour` with sound, and rendering it, at 1280 x 720, beside the same window doing
 * neither. */
#include "support/folder.h"
#include "support/movie.h"
#include "support/process.h"
#include "support/room.h"

#include <string.h>

enum {
  SECONDS = 15,
  RATE = 30
};

/* Those in which a row of the ground differs from the frame before. */
static int count_distinct(const char *path) {
  g_autoptr(LiftMovie) movie = lift_movie_new(path);
  guint8 last[3 * 400] = {0};
  int count = 0;
  for (int frame = 0; frame < lift_movie_get_info(movie)->frame_count; frame++) {
    const guint8 *row = lift_movie_get_pixel(movie, frame, 400, 450);
    count += memcmp(row, last, sizeof last) != 0;
    memcpy(last, row, sizeof last);
  }
  return count;
}

static double time_rendering(const char *arguments) {
  gint64 start = g_get_monotonic_time();
  lift_outcome_free(
      lift_outcome_expect(lift_run("render --duration %d %s", SECONDS, arguments), 0));
  return SECONDS * RATE / ((double)(g_get_monotonic_time() - start) / G_USEC_PER_SEC);
}

static void measure(void) {
  static const char *const files[] = {"a.mp4", "a.webm", "a.gif", "a/%05d.png"};
  g_autoptr(LiftRoom) room G_GNUC_UNUSED = lift_room_new();
  g_autoptr(LiftOutcome) plain =
      lift_outcome_expect(lift_run("tour --quit-after %d --stats", SECONDS), 0);
  double baseline = lift_outcome_get_number(plain, "frames") / SECONDS;
  printf("the window alone: %.1f frames/s\n%-12s %15s %6s %16s %16s %15s %6s\n", baseline, "",
         "window frames/s", "ratio", "simulated s / s", "distinct frames", "rendered / s", "ratio");
  for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
    g_autoptr(LiftOutcome) run = lift_outcome_expect(
        lift_run("tour --quit-after %d --stats --record %s", SECONDS, files[i]), 0);
    g_autofree char *arguments = g_strconcat("tour -o ", files[i], NULL);
    double seconds = lift_outcome_get_number(run, "seconds");
    double painted = lift_outcome_get_number(run, "frames") / seconds;
    double distinct = count_distinct(files[i]) / seconds;
    double rendered = time_rendering(arguments);
    printf("%-12s %15.1f %6.2f %16.3f %16.1f %15.1f %6.2f\n", files[i], painted, painted / baseline,
           lift_outcome_get_number(run, "simulated_seconds") / seconds, distinct, rendered,
           rendered / baseline);
  }
  double island = time_rendering("island -o a.mp4");
  printf("island, rendered: %.1f frames/s, ratio %.2f\n", island, island / baseline);
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  lift_folder_add_test("/video", measure);
  return g_test_run();
}
