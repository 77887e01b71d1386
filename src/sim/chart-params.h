/* The charts that a scenario shows, as its file describes them. They have no say in the flight. */
#pragma once

#include "schema/param.h"
#include "schema/problems.h"
#include "schema/signal-spec.h"

enum {
  LIFT_MAX_CHARTS = 12
};

typedef enum {
  LIFT_CHART_TIME,
  LIFT_CHART_XY,
  LIFT_CHART_SPECTRUM,
} LiftChartKind;

#define LIFT_CHART_CHOICES LIFT_WORDS("time", "xy", "spectrum")

/* clang-format off */
#define LIFT_CHART_PARAMS(X)                                                                       \
  X(LiftText, signals, N_("Signals"),                                                              \
    N_("Names, globs and formulas, with commas between them."),                                    \
    .flags = LIFT_REQUIRED | LIFT_COMMON)                                                          \
  X(LiftChoice, kind, N_("Kind"),                                                                  \
    N_("Against time; the others against the first; or amplitudes against frequency."),            \
    .choices = LIFT_CHART_CHOICES, .flags = LIFT_COMMON)                                           \
  X(LiftName, title, N_("Title"), N_("In place of the one made from its signals."))                \
  X(LiftNumbers, range, N_("Range"), N_("Locks the vertical axis, in the signals' own unit."),     \
    .unset = "auto", .min = -1e30, .max = 1e30, .least_count = 2, .most_count = 2,                 \
    .parts = LIFT_WORDS(N_("low"), N_("high")))                                                    \
  X(bool, unwrap, N_("Unwrap"), N_("Lets angles count on past half a turn."))                      \
  X(bool, large, N_("Large"), N_("Gives it three times the height of the others."))
/* clang-format on */

typedef struct {
  LIFT_CHART_PARAMS(LIFT_AS_FIELD)
} LiftChartParams;

typedef struct {
  int count;
  LiftChartParams items[LIFT_MAX_CHARTS];
} LiftChartList;

extern const LiftSection lift_chart_section;

/* Its quantities, as lift_formula_expand_list() gives them. Fails for a chart that cannot be drawn
 * from these signals. */
char **lift_chart_params_expand(const LiftChartParams *chart, const LiftSignal *signals, int count,
                                GError **error);
