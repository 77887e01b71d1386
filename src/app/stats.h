/* How smoothly a window ran, for --stats. */
#pragma once

#include <glib.h>
#include <stdio.h>

typedef struct LiftStats LiftStats;

LiftStats *lift_stats_new(void);
void lift_stats_free(LiftStats *stats);

/* Notes a frame painted at a time in µs. The wait before it counts as a frame time only if the
 * flight was playing all through it. */
void lift_stats_add_frame(LiftStats *stats, gint64 time, gboolean playing);

/* Writes JSON. The seconds count from the first frame to `now`. */
void lift_stats_write(LiftStats *stats, gint64 now, double simulated_seconds, FILE *stream);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LiftStats, lift_stats_free)
