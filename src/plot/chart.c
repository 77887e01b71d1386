#include "plot/chart.h"

#include <glib.h>
#include <math.h>

static char *dup_text(const char *text) {
  return text ? g_utf8_make_valid(text, -1) : NULL;
}

LiftChart *lift_chart_dup(const LiftChart *chart) {
  LiftTrace *traces = g_new(LiftTrace, chart->trace_count);
  for (int i = 0; i < chart->trace_count; i++) {
    traces[i] = chart->traces[i];
    traces[i].label = dup_text(traces[i].label);
  }
  LiftChart *copy = g_memdup2(chart, sizeof *chart);
  copy->title = dup_text(chart->title);
  copy->empty = dup_text(chart->empty);
  copy->traces = traces;
  return copy;
}

void lift_chart_free(LiftChart *chart) {
  if (!chart)
    return;
  for (int i = 0; i < chart->trace_count; i++)
    g_free((char *)chart->traces[i].label);
  g_free((LiftTrace *)chart->traces);
  g_free((char *)chart->title);
  g_free((char *)chart->empty);
  g_free(chart);
}

double lift_chart_get_period(const LiftChart *chart) {
  for (int i = 1; i < chart->trace_count; i++)
    if (chart->traces[i].period != chart->traces[0].period)
      return 0;
  return chart->trace_count > 0 ? chart->traces[0].period : 0;
}

double lift_trace_show(const LiftTrace *trace, double value) {
  double shown = value * trace->scale + trace->offset;
  if (trace->period == 0)
    return shown;
  shown = remainder(shown, trace->period);
  return shown + trace->period <= lift_trace_get_seam(trace) ? shown + trace->period : shown;
}
