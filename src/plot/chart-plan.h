/* What one of a scenario's charts shows of some runs: its title, and its lines with their labels
 * and colours. Strip charts and figures are both made from this. */
#pragma once

#include "live/run.h"
#include "plot/chart.h"

enum {
  LIFT_MOST_QUANTITIES = LIFT_MAX_ROTORS /* in a chart; any more are left out */
};

/* The first run decides what is shown. The others are compared with it. */
typedef struct {
  LiftRun *const *runs;
  int run_count;
  LiftFrame frame;
  bool names_frame;
  double from, to;      /* s; old flight is flown again for a short stretch */
  LiftExtent selection; /* if it is not empty, charts with axes of their own show that instead */
} LiftShowing;

typedef struct {
  int run;
  char *quantity;
  char *label;     /* empty for the only quantity, and NULL for a setpoint */
  double period;   /* of an angle, else 0 */
  LiftTrace trace; /* of a chart against time, it borrows from the run until that is refocused */
} LiftLine;

typedef struct {
  LiftChartParams params;
  char *title;
  char *empty; /* why there are no lines, if there are none */
  int decimals;
  double least_span;
  GArray *lines; /* by run and then by quantity; setpoints come last */
} LiftChartPlan;

LiftChartPlan *lift_chart_plan_new(const LiftChartParams *params, const LiftShowing *showing);
void lift_chart_plan_free(LiftChartPlan *plan);

static inline const LiftLine *lift_chart_plan_get_line(const LiftChartPlan *plan, guint index) {
  return &g_array_index(plan->lines, LiftLine, index);
}

/* As a strip chart, for lift_chart_free(). */
LiftChart *lift_chart_plan_dup_chart(const LiftChartPlan *plan);

/* Such as ", m/s" for these quantities; empty if they have no unit. */
char *lift_chart_plan_name_unit(const LiftRun *run, const char *const *quantities);

/* A scenario's own charts, or else the usual ones of its vehicle. */
LiftChartList *lift_chart_plan_dup_charts_for(const LiftChartList *charts,
                                              const LiftVehicle *vehicle);

static inline LiftChartList *lift_chart_plan_dup_charts(const LiftSetup *setup) {
  return lift_chart_plan_dup_charts_for(&setup->charts, &setup->system.vehicle);
}

LiftChartParams lift_chart_plan_make_chart(const char *signals, LiftChartKind kind);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LiftChartPlan, lift_chart_plan_free)
