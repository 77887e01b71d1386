#include "app/stats.h"

#include "base/json.h"

#include <math.h>

struct LiftStats {
  gint64 frames;
  gint64 first_time, last_time;
  gboolean was_playing;
  GArray *frame_times; /* floats, in ms */
};

LiftStats *lift_stats_new(void) {
  LiftStats *stats = g_new0(LiftStats, 1);
  stats->frame_times = g_array_new(FALSE, FALSE, sizeof(float));
  return stats;
}

void lift_stats_free(LiftStats *stats) {
  g_array_unref(stats->frame_times);
  g_free(stats);
}

void lift_stats_add_frame(LiftStats *stats, gint64 time, gboolean playing) {
  float milliseconds = (float)(time - stats->last_time) / 1000;
  if (stats->frames++ == 0)
    stats->first_time = time;
  else if (playing && stats->was_playing)
    g_array_append_val(stats->frame_times, milliseconds);
  stats->last_time = time;
  stats->was_playing = playing;
}

static int compare_floats(const void *a, const void *b) {
  return (*(const float *)a > *(const float *)b) - (*(const float *)a < *(const float *)b);
}

/* By the nearest rank, to the µs. */
static double find_percentile(const GArray *sorted, double fraction) {
  if (sorted->len == 0)
    return NAN;
  guint rank = (guint)ceil(fraction * sorted->len);
  return round(1000.0 * g_array_index(sorted, float, rank - 1)) / 1000;
}

void lift_stats_write(LiftStats *stats, gint64 now, double simulated_seconds, FILE *stream) {
  g_array_sort(stats->frame_times, compare_floats);
  LiftJson json = {.stream = stream};
  lift_json_begin_object(&json, NULL);
  lift_json_add_number(&json, "seconds",
                       stats->frames ? (double)(now - stats->first_time) / G_USEC_PER_SEC : 0);
  lift_json_add_number(&json, "frames", (double)stats->frames);
  lift_json_add_number(&json, "simulated_seconds", simulated_seconds);
  lift_json_add_number(&json, "frame_ms_median", find_percentile(stats->frame_times, 0.5));
  lift_json_add_number(&json, "frame_ms_p99", find_percentile(stats->frame_times, 0.99));
  lift_json_end_object(&json);
}
