/* One run of a sweep, and its reports. It is flown or analysed only if one of them needs that. Any
 * thread. */
#pragma once

#include "base/frame.h"
#include "sweep/report.h"

enum {
  LIFT_MEASURE_RISE = 5,
  LIFT_MEASURE_OVERSHOOT,
};
#define LIFT_MEASURE_NAMES \
  LIFT_WORDS("min", "max", "mean", "rms", "final", "rise", "overshoot", "settling")

enum {
  LIFT_FINDING_STABILITY = 6 /* those before it are of a loop */
};
#define LIFT_FINDING_NAMES                                                                    \
  LIFT_WORDS("gain_db", "gain_up_db", "gain_down_db", "phase_deg", "crossover_hz", "delay_s", \
             "stability", "least_damping")

typedef struct {
  GPtrArray *reports; /* LiftReport */
  LiftFrame frame;
  double from, to; /* s; the second may be NaN */
  double rate;     /* of samples, in Hz */
  int is_stopped;  /* atomic; another thread may set it, and the reports are then worthless */
} LiftTrialPlan;

/* Fills in a text for each report, to be freed, or NULL where it has no value. A run that fails may
 * still have some. */
gboolean lift_trial_run(const LiftTrialPlan *plan, const LiftScenario *scenario, char **cells,
                        GError **error);
