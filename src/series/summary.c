#include "series/summary.h"

#include <math.h>

typedef struct {
  gint64 count;
  double min, max, final;
  /* Summing differences from the first sample keeps the mean of a steady signal exact. */
  double first, sum;
} Figures;

struct LiftSummary {
  LiftColumns columns;
  GArray *events;
  Figures figures[];
};

LiftSummary *lift_summary_new(const LiftColumns *columns) {
  LiftSummary *summary = g_malloc(sizeof *summary + columns->count * sizeof(Figures));
  summary->columns = *columns;
  summary->events = g_array_new(FALSE, FALSE, sizeof(LiftSummaryEvent));
  for (int i = 0; i < columns->count; i++)
    summary->figures[i] = (Figures){0, HUGE_VAL, -HUGE_VAL, NAN, NAN, 0};
  return summary;
}

void lift_summary_free(LiftSummary *summary) {
  g_array_unref(summary->events);
  g_free(summary);
}

static inline void add(Figures *figures, double value) {
  if (!isfinite(value))
    return;
  if (figures->count++ == 0)
    figures->first = value;
  figures->min = MIN(figures->min, value);
  figures->max = MAX(figures->max, value);
  figures->final = value;
  figures->sum += value - figures->first;
}

void lift_summary_add_row(LiftSummary *summary, const double *row) {
  for (int i = 0; i < summary->columns.count; i++)
    add(&summary->figures[i], lift_columns_read(&summary->columns, i, row));
}

void lift_summary_add_values(LiftSummary *summary, int index, const double *values, size_t count) {
  Figures figures = summary->figures[index];
  for (size_t i = 0; i < count; i++)
    add(&figures, values[i]);
  summary->figures[index] = figures;
}

void lift_summary_add_event(LiftSummary *summary, LiftSummaryEvent event) {
  g_array_append_val(summary->events, event);
}

void lift_summary_get_range(const LiftSummary *summary, int index, double *low, double *high) {
  *low = summary->figures[index].min;
  *high = summary->figures[index].max;
}

static void write_signal(LiftJson *json, const LiftSignal *signal, const Figures *figures) {
  lift_json_begin_object(json, signal->name);
  lift_json_add_text(json, "unit", lift_unit_get_name(signal->unit));
  lift_json_add_number(json, "count", (double)figures->count);
  double mean = figures->first + figures->sum / (double)figures->count;
  lift_json_add_number(json, "min", signal->labels ? (double)NAN : figures->min);
  lift_json_add_number(json, "max", signal->labels ? (double)NAN : figures->max);
  lift_json_add_number(json, "mean", signal->labels ? (double)NAN : mean);
  if (signal->labels)
    lift_json_add_text(json, "final", lift_signal_get_label(signal, figures->final));
  else
    lift_json_add_number(json, "final", figures->final);
  lift_json_end_object(json);
}

void lift_summary_write(const LiftSummary *summary, LiftJson *json) {
  lift_json_add_text(json, "frame", lift_frame_get_name(summary->columns.frame));
  lift_json_begin_array(json, "events");
  for (guint i = 0; i < summary->events->len; i++) {
    const LiftSummaryEvent *event = &g_array_index(summary->events, LiftSummaryEvent, i);
    lift_json_begin_object(json, NULL);
    lift_json_add_number(json, "time", event->time);
    lift_json_add_text(json, "name", event->name);
    lift_json_add_text(json, "source", event->source);
    if (event->actor)
      lift_json_add_text(json, "actor", event->actor);
    lift_json_end_object(json);
  }
  lift_json_end_array(json);

  lift_json_begin_object(json, "signals");
  for (int i = 0; i < summary->columns.count; i++)
    write_signal(json, lift_columns_get_signal(&summary->columns, i), &summary->figures[i]);
  lift_json_end_object(json);
}
