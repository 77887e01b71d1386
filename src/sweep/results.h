/* A sweep's table, read back to be drawn. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#define LIFT_RESULTS_LAST_TITLE "error"

typedef struct {
  char *name, *unit;
  GArray *numbers;  /* a double for each row; NaN where it has none */
  GPtrArray *texts; /* the same as they are written */
  bool has_words;
} LiftResultColumn;

typedef struct {
  GArray *columns; /* LiftResultColumn: the varied paths, and then the reports */
  int varied_count, row_count;
} LiftResults;

/* By its header. */
bool lift_results_recognize(const char *path);

/* Joins tables with the same header, such as shards. */
LiftResults *lift_results_read(const char *const *paths, GError **error);
void lift_results_free(LiftResults *results);

static inline const LiftResultColumn *lift_results_get_column(const LiftResults *results,
                                                              int index) {
  return &g_array_index(results->columns, LiftResultColumn, index);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LiftResults, lift_results_free)
