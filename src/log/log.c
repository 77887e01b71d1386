#include "log/log.h"

/* In s. Times are rounded on their way through files. */
static const double same_time = 1e-9;

/* In spacings: what a dropout must have cost a stream to be a gap in it, and how long the last
 * sample counts. */
static const double least_loss = 2.5, afterglow = 1.5;

LiftLog *lift_log_ref(LiftLog *log) {
  return g_atomic_rc_box_acquire(log);
}

static void clear_log(void *data) {
  LiftLog *log = data;
  GArray *arrays[] = {log->signals, log->channels, log->events, log->dropouts, log->uses};
  for (size_t i = 0; i < G_N_ELEMENTS(arrays); i++)
    g_array_unref(arrays[i]);
  g_ptr_array_unref(log->warnings);
  g_ptr_array_unref(log->assumptions);
  g_ptr_array_unref(log->streams);
  g_ptr_array_unref(log->labels);
  g_hash_table_unref(log->parameters);
  g_string_chunk_free(log->texts);
  lift_csv_options_clear(&log->options);
  g_free(log->scenario);
  g_free(log->path);
  g_free(log->name);
}

void lift_log_unref(LiftLog *log) {
  g_atomic_rc_box_release_full(log, clear_log);
}

const char *lift_log_get_format_name(const LiftLog *log) {
  static const char *const names[] = {"ULog", "DataFlash", "DataFlash text", "CSV"};
  return names[log->format];
}

int lift_log_find(const LiftLog *log, const char *name) {
  int index = lift_signal_find(lift_log_get_signal(log, 0), (int)log->signals->len, name);
  return index >= 0 && lift_log_get_channel(log, index)->stream ? index : -1;
}

const LiftStream *lift_log_get_stream(const LiftLog *log, int index, LiftFrame frame) {
  return lift_log_get_channel(log, lift_log_get_signal(log, index)->maps[frame].column)->stream;
}

static bool has_dropout(const LiftLog *log, double from, double to) {
  const LiftDropout *all = (const LiftDropout *)log->dropouts->data;
  guint low = 0;
  for (guint high = log->dropouts->len; low < high;) {
    guint middle = low + (high - low) / 2;
    if (all[middle].to <= from)
      low = middle + 1;
    else
      high = middle;
  }
  return low < log->dropouts->len && all[low].from < to;
}

static bool bridges(const LiftLog *log, const LiftStream *stream, double from, double to) {
  return to - from <= least_loss * stream->spacing || isinf(stream->longest_gap) ||
         (to - from <= stream->longest_gap && !has_dropout(log, from, to));
}

bool lift_log_locate(const LiftLog *log, const LiftStream *stream, double time, size_t *row,
                     double *share) {
  size_t count = stream ? lift_stream_count_up_to(stream, time + same_time) : 0;
  if (count == 0)
    return false;
  *row = count - 1;
  *share = 0;
  double from = lift_stream_get_time(stream, *row);
  if (time - from <= same_time || stream->spacing == 0)
    return true;
  if (count == stream->count)
    return time - from <= afterglow * stream->spacing;
  double to = lift_stream_get_time(stream, count);
  *share = (time - from) / (to - from);
  return bridges(log, stream, from, to);
}

double lift_log_read(const LiftLog *log, int index, double time) {
  const LiftLogChannel *channel = lift_log_get_channel(log, index);
  size_t row = 0;
  double share = 0;
  if (index == 0)
    return time;
  return lift_log_locate(log, channel->stream, time, &row, &share)
             ? lift_channel_blend(channel, row, share)
             : (double)NAN;
}

/* In strides that double, so that a long gap costs little. */
static double find_finite(const LiftLogChannel *channel, size_t row, int direction) {
  size_t room = direction < 0 ? row : channel->stream->count - 1 - row;
  size_t far = 0;
  size_t near = 0;
  while (!isfinite(lift_channel_read(channel, row + direction * far))) {
    if (far == room)
      return NAN;
    near = far + 1;
    far = MIN(2 * far + 1, room);
  }
  while (near < far) {
    size_t middle = near + (far - near) / 2;
    if (isfinite(lift_channel_read(channel, row + direction * middle)))
      far = middle;
    else
      near = middle + 1;
  }
  return lift_channel_read(channel, row + direction * far);
}

double lift_log_read_held(const LiftLog *log, int index, double time) {
  const LiftLogChannel *channel = lift_log_get_channel(log, index);
  double value = lift_log_read(log, index, time);
  if (isfinite(value) || !channel->stream)
    return value;
  size_t row = MAX(lift_stream_count_up_to(channel->stream, time), 1) - 1;
  value = find_finite(channel, row, -1);
  return isfinite(value) ? value : find_finite(channel, row, 1);
}
