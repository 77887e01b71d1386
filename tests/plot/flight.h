/* A made-up flight with the four usual charts: steps, a turn through 180°, a flip and noise. It
 * repeats every 20 s. */
#pragma once

#include "plot/chart.h"
#include "series/history.h"

enum {
  FLIGHT_CHART_COUNT = 4,
  FLIGHT_MOST_ROTORS = 32,
  FLIGHT_COLUMN_COUNT = 60,
};

#define FLIGHT_STEP 0.001 /* s */

typedef struct {
  LiftHistory *history;
  LiftChart charts[FLIGHT_CHART_COUNT];
  LiftTrace position[6], angles[6], rotors[FLIGHT_MOST_ROTORS], battery;
  char rotor_labels[FLIGHT_MOST_ROTORS][12];
  gint64 row_count;
  GRand *random;
} Flight;

Flight *flight_new(int rotor_count);
void flight_free(Flight *flight);

/* Appends so many rows to the history. */
void flight_advance(Flight *flight, int row_count);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Flight, flight_free)
