/* The stretch of time that charts show. Pixel columns are numbered from time 0, so a column stands
 * for the same moment wherever it has scrolled to, and what was drawn in it stays valid. */
#pragma once

#include <glib.h>

typedef struct {
  double column_time; /* in s */
  gint64 first;       /* the column at the left edge */
  int width;          /* in columns */
} LiftViewport;

/* Where a column lies in a ring of so many, for negative columns too. */
static inline int lift_viewport_slot(gint64 column, int count) {
  int slot = (int)(column % count);
  return slot < 0 ? slot + count : slot;
}
