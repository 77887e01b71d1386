/* Describes one column of a flight's samples. A row holds ENU values in the units that people read.
 */
#pragma once

#include "base/frame.h"
#include "base/units.h"

#include <stdbool.h>

#define LIFT_USUAL_RATE 100.0 /* samples a second, in a file */

/* A value in another frame, from the row's columns. Only a quaternion needs the second term. */
typedef struct {
  int column;
  double scale, offset;
  int second_column;
  double second_scale;
} LiftSignalMap;

enum {
  LIFT_MAX_SIGNAL_NAME = 127
};

typedef struct {
  char name[LIFT_MAX_SIGNAL_NAME + 1];
  LiftUnit unit;
  const char *help;          /* to be translated */
  const char *const *labels; /* of a signal that is text: its value counts among these */
  double period;             /* the full turn of an angle that wraps about zero, else 0 */
  bool has_frame;            /* whether it means something else in NED */
  LiftSignalMap maps[2];     /* by LiftFrame */
} LiftSignal;

/* From the values of the two columns of its map. */
static inline double lift_signal_combine(const LiftSignal *signal, LiftFrame frame, double first,
                                         double second) {
  const LiftSignalMap *map = &signal->maps[frame];
  double value = first * map->scale + map->offset;
  if (map->second_scale != 0)
    value += second * map->second_scale;
  if (signal->period != 0 && fabs(value) > signal->period / 2)
    value = remainder(value, signal->period);
  return value;
}

static inline double lift_signal_read(const LiftSignal *signal, const double *row,
                                      LiftFrame frame) {
  const LiftSignalMap *map = &signal->maps[frame];
  return lift_signal_combine(signal, frame, row[map->column], row[map->second_column]);
}

/* The text that a value stands for; empty if there is none. */
const char *lift_signal_get_label(const LiftSignal *signal, double value);

/* The column with this name, or -1. */
int lift_signal_find(const LiftSignal *signals, int count, const char *name);

/* The columns, as ints, that a comma-separated list of names and globs asks for, in its order and
 * each once. "position" is short for "position.*". Fails if one of them matches nothing. */
GArray *lift_signal_select(const LiftSignal *signals, int count, const char *patterns,
                           GError **error);
