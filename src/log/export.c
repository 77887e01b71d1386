#include "log/export.h"

#include "base/number.h"
#include "series/csv.h"

enum {
  BLOCK = 512, /* records, which stay in the cache while each of their fields is read */
  CELLS_AT_A_TIME = 1 << 16,
};

GArray *lift_log_select(const LiftLog *log, const char *patterns, LiftFrame frame, GError **error) {
  g_autoptr(GArray) asked = lift_signal_select(lift_log_get_signal(log, 0), (int)log->signals->len,
                                               patterns ? patterns : "*", error);
  if (!asked)
    return NULL;
  GArray *choice = g_array_new(FALSE, TRUE, sizeof(int));
  g_array_set_size(choice, 1);
  for (guint i = 0; i < asked->len; i++) {
    int index = g_array_index(asked, int, i);
    if (index > 0 && (patterns || lift_log_get_stream(log, index, frame)))
      g_array_append_val(choice, index);
  }
  return choice;
}

static const LiftStream *get_stream(const LiftLog *log, const LiftColumns *columns, int index) {
  return lift_log_get_stream(log, columns->chosen[index], columns->frame);
}

/* The summary. */

static void read_block(const LiftLog *log, const LiftSignal *signal, LiftFrame frame, size_t first,
                       size_t count, double *values) {
  const LiftSignalMap *map = &signal->maps[frame];
  const LiftLogChannel *second = lift_log_get_channel(log, map->second_column);
  bool has_second = second->stream == lift_log_get_channel(log, map->column)->stream;
  lift_channel_read_many(lift_log_get_channel(log, map->column), first, count, values);
  for (size_t i = 0; frame != LIFT_FRAME_ENU && signal->has_frame && i < count; i++)
    values[i] = lift_signal_combine(
        signal, frame, values[i],
        map->second_scale != 0 && has_second ? lift_channel_read(second, first + i) : (double)NAN);
}

LiftSummary *lift_log_summarize(const LiftLog *log, const LiftColumns *columns) {
  LiftSummary *summary = lift_summary_new(columns);
  double values[BLOCK];
  for (int start = 0, end = 0; start < columns->count; start = end) {
    const LiftStream *stream = get_stream(log, columns, start);
    while (end < columns->count && get_stream(log, columns, end) == stream)
      end++;
    for (size_t first = 0; stream && first < stream->count; first += BLOCK)
      for (int i = start; i < end; i++) {
        size_t count = MIN(stream->count - first, BLOCK);
        read_block(log, lift_columns_get_signal(columns, i), columns->frame, first, count, values);
        lift_summary_add_values(summary, i, values, count);
      }
  }
  for (guint i = 0; i < log->events->len; i++) {
    const LiftLogEvent *event = &g_array_index(log->events, LiftLogEvent, i);
    lift_summary_add_event(
        summary, (LiftSummaryEvent){event->time, event->name, event->source, event->actor});
  }
  return summary;
}

/* CSV. */

double lift_log_get_usual_rate(const LiftLog *log) {
  return log->format == LIFT_LOG_CSV || log->scenario ? LIFT_AS_LOGGED : LIFT_USUAL_RATE;
}

/* Where a stream is at the time of a row. */
typedef struct {
  const LiftStream *stream;
  size_t row, next;
  double share;
  bool is_there;
} Cursor;

typedef struct {
  const LiftLog *log;
  const LiftLogExport *export;
  GArray *cursors;
  guint *own; /* each column's cursor */
  FILE *stream;
} Writing;

static Cursor *get_cursor(const Writing *writing, guint index) {
  return &g_array_index(writing->cursors, Cursor, index);
}

static void make_cursors(Writing *writing) {
  const LiftColumns *columns = &writing->export->columns;
  for (int i = 1; i < columns->count; i++) {
    const LiftStream *stream = get_stream(writing->log, columns, i);
    guint index = writing->cursors->len;
    while (index > 0 && get_cursor(writing, index - 1)->stream != stream)
      index--;
    size_t next = stream ? lift_stream_count_up_to(stream, writing->export->from - 1e-9) : 0;
    if (index == 0)
      g_array_append_vals(writing->cursors, &(Cursor){stream, .next = next}, 1);
    writing->own[i] = (index == 0 ? writing->cursors->len : index) - 1;
  }
}

static void write_cell(const Writing *writing, const LiftSignal *signal, const Cursor *cursor) {
  LiftFrame frame = writing->export->columns.frame;
  const LiftLogChannel *channel = lift_log_get_channel(writing->log, signal->maps[frame].column);
  const LiftLogChannel *second =
      lift_log_get_channel(writing->log, signal->maps[frame].second_column);
  bool has_second = signal->maps[frame].second_scale != 0 && second->stream == channel->stream;
  double value = lift_signal_combine(
      signal, frame, lift_channel_blend(channel, cursor->row, cursor->share),
      has_second ? lift_channel_blend(second, cursor->row, cursor->share) : (double)NAN);
  if (signal->labels)
    lift_csv_write_text(writing->stream, lift_signal_get_label(signal, value));
  else if (channel->holds && lift_field_is_whole(channel->fields))
    fputs(lift_field_write_whole(channel->fields, cursor->row).text, writing->stream);
  else if (isfinite(value))
    fputs(lift_number_text(value).text, writing->stream);
}

static void write_row(const Writing *writing, double time) {
  const LiftColumns *columns = &writing->export->columns;
  fputs(lift_number_text(time).text, writing->stream);
  for (int i = 1; i < columns->count; i++) {
    fputc(',', writing->stream);
    if (get_cursor(writing, writing->own[i])->is_there)
      write_cell(writing, lift_columns_get_signal(columns, i),
                 get_cursor(writing, writing->own[i]));
  }
  fputc('\n', writing->stream);
}

static double get_next_time(const Cursor *cursor) {
  return cursor->stream && cursor->next < cursor->stream->count
             ? lift_stream_get_time(cursor->stream, cursor->next)
             : (double)INFINITY;
}

/* Returns the time of the row. */
static double move_to_next_sample(const Writing *writing) {
  double time = INFINITY;
  for (guint i = 0; i < writing->cursors->len; i++)
    time = fmin(time, get_next_time(get_cursor(writing, i)));
  for (guint i = 0; i < writing->cursors->len; i++) {
    Cursor *cursor = get_cursor(writing, i);
    cursor->is_there = get_next_time(cursor) == time;
    cursor->row = cursor->next;
    cursor->next += cursor->is_there;
  }
  return time;
}

/* The last row is at the end. */
static double move_to_row(const Writing *writing, gint64 row) {
  const LiftLogExport *export = writing->export;
  if (row > 0 && export->from + (double)(row - 1) / export->rate >= export->to - 1e-9)
    return INFINITY;
  double time = fmin(export->from + (double)row / export->rate, export->to);
  for (guint i = 0; i < writing->cursors->len; i++) {
    Cursor *cursor = get_cursor(writing, i);
    cursor->is_there =
        lift_log_locate(writing->log, cursor->stream, time, &cursor->row, &cursor->share);
  }
  return time;
}

gboolean lift_log_write_csv(const LiftLog *log, const LiftLogExport *export, LiftOutput *output,
                            LiftGoOnFunc go_on, void *data, GError **error) {
  g_autoptr(GArray) cursors = g_array_new(FALSE, FALSE, sizeof(Cursor));
  g_autofree guint *own = g_new0(guint, export->columns.count);
  Writing writing = {log, export, cursors, own, lift_output_get_stream(output)};
  make_cursors(&writing);
  lift_csv_write_header(writing.stream, &export->columns);
  gint64 rows_at_a_time = CELLS_AT_A_TIME / export->columns.count + 1;
  for (gint64 row = 0;; row++) {
    double time = export->rate > 0 ? move_to_row(&writing, row) : move_to_next_sample(&writing);
    if (time > export->to + 1e-9)
      return lift_output_check(output, error);
    write_row(&writing, time);
    if (row % rows_at_a_time == 0 &&
        (!lift_output_check(output, error) ||
         (go_on && !go_on((time - export->from) / fmax(export->to - export->from, 1e-9), data))))
      return FALSE;
  }
}
