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

/* A span follows an angle round, so the one from the start ends at all its turns. */
static double find_turns(const LiftTrace *trace, const LiftHistory *history, double time,
                         double value) {
  if (!trace->unwraps)
    return 0;
  return 360 *
         round((lift_history_span(history, trace->column, 0, fmax(time, 0)).last - value) / 360);
}

double lift_trace_read(const LiftTrace *trace, const LiftHistory *usual, double time) {
  const LiftHistory *history = lift_trace_get_history(trace, usual);
  double value = lift_history_value(history, trace->column, time);
  if (isnan(value) && trace->whole)
    value = lift_history_value(trace->whole, trace->column, time);
  return lift_trace_show(trace, value + find_turns(trace, history, time, value));
}

LiftSpan lift_trace_read_span(const LiftTrace *trace, const LiftHistory *usual, double from,
                              double to) {
  const LiftHistory *history = lift_trace_get_history(trace, usual);
  LiftSpan span = lift_history_span(history, trace->column, from, to);
  double turns = find_turns(trace, history, from, span.first);
  double first = lift_trace_show(trace, span.first + turns);
  /* An angle moves as a whole with its first value, so that it stays in one piece. */
  double offset =
      trace->period == 0 ? trace->offset + turns * trace->scale : first - span.first * trace->scale;
  double low = span.low * trace->scale + offset;
  double high = span.high * trace->scale + offset;
  return (LiftSpan){first, span.last * trace->scale + offset, MIN(low, high), MAX(low, high)};
}
