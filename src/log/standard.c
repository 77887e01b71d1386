#include "log/standard.h"

#include "base/words.h"
#include "sim/signals.h"

static const double earth_radius = 6378137; /* m, at the equator in WGS 84 */
static const double eccentricity_squared = 0.00669438;

static LiftLogChannel *get_channel(const LiftLog *log, int index) {
  return &g_array_index(log->channels, LiftLogChannel, index);
}

int lift_log_reserve(LiftLog *log, const char *name) {
  int index = lift_signal_find(lift_log_get_signal(log, 0), (int)log->signals->len, name);
  if (index >= 0)
    return index;
  LiftSignal group[LIFT_LARGEST_GROUP];
  int first = (int)log->signals->len;
  int count = lift_signals_describe(name, first, group);
  g_array_append_vals(log->signals, group, count);
  g_array_set_size(log->channels, log->signals->len);
  return count > 0 ? first + lift_signal_find(group, count, name) : -1;
}

static bool fill(LiftLog *log, int index, LiftLogChannel channel) {
  if (index <= 0 || get_channel(log, index)->stream)
    return false;
  channel.period = lift_log_get_signal(log, index)->period;
  *get_channel(log, index) = channel;
  return true;
}

static bool are_numbers(const LiftField *fields, int count) {
  for (int i = 0; i < count; i++)
    if (!fields[i].type || fields[i].type == LIFT_FIELD_TEXT)
      return false;
  return true;
}

/* The map to NED is its own inverse. */
static bool map_at(LiftLog *log, int index, LiftFrame frame, const LiftStream *stream,
                   LiftField field) {
  LiftSignalMap map = lift_log_get_signal(log, index)->maps[frame];
  if (map.second_scale != 0)
    return false;
  field.scale *= map.scale;
  field.zero -= map.offset / field.scale;
  if (!fill(log, map.column, (LiftLogChannel){stream, .fields = {field}, .holds = field.labels}))
    return false;
  g_array_index(log->signals, LiftSignal, map.column).labels = field.labels;
  return true;
}

bool lift_log_map(LiftLog *log, const char *signal, LiftFrame frame, const LiftStream *stream,
                  LiftField field) {
  int index = are_numbers(&field, 1) ? lift_log_reserve(log, signal) : -1;
  return index > 0 && map_at(log, index, frame, stream, field);
}

bool lift_log_map_vector(LiftLog *log, const char *signal, LiftFrame frame,
                         const LiftStream *stream, const char *const *names, double factor) {
  LiftField fields[3];
  for (int i = 0; i < 3; i++)
    fields[i] = lift_field_scale(lift_stream_find_field(stream, names[i]), factor);
  if (!are_numbers(fields, 3))
    return false;
  int first = lift_log_reserve(log, signal);
  bool is_new = false;
  for (int i = 0; i < 3; i++)
    is_new |= map_at(log, first + i, frame, stream, fields[i]);
  return is_new;
}

static bool fill_parts(LiftLog *log, const char *signal, int count, LiftLogChannel channel) {
  int first = lift_log_reserve(log, signal);
  bool is_new = false;
  for (channel.part = 0; channel.part < count; channel.part++)
    is_new |= fill(log, first + channel.part, channel);
  return is_new;
}

bool lift_log_map_quaternion(LiftLog *log, const char *signal, LiftFrame frame,
                             const LiftStream *stream, const LiftField *fields) {
  if (!are_numbers(fields, 4))
    return false;
  LiftLogChannel channel = {
      stream, LIFT_DERIVE_EULER, {fields[0], fields[1], fields[2], fields[3]}, .frame = frame};
  bool is_new = fill_parts(log, signal, 3, channel);
  channel.derivation = LIFT_DERIVE_QUATERNION;
  return (g_str_equal(signal, "attitude.roll") && fill_parts(log, "quaternion.w", 4, channel)) ||
         is_new;
}

void lift_log_require_fix(LiftLog *log, const char *signal, const LiftStream *stream,
                          LiftField latitude, LiftField longitude) {
  LiftLogChannel *channel = get_channel(log, lift_log_find(log, signal));
  if (channel->stream != stream || channel->derivation != LIFT_DERIVE_PLAIN)
    return;
  channel->derivation = LIFT_DERIVE_FIX;
  channel->fields[1] = latitude;
  channel->fields[2] = longitude;
}

/* On the plane that touches the ellipsoid there: within 10 cm over a kilometre. */
bool lift_log_map_globe(LiftLog *log, const LiftStream *stream, LiftField latitude,
                        LiftField longitude) {
  if (!are_numbers((LiftField[]){latitude, longitude}, 2))
    return false;
  size_t row = 0;
  while (row < stream->count &&
         !(fabs(lift_field_read(&latitude, row)) > 0 && fabs(lift_field_read(&longitude, row)) > 0))
    row++;
  double north = row < stream->count ? lift_field_read(&latitude, row) : (double)NAN;
  if (!(fabs(north) < 90))
    return false;
  double curving = 1 - eccentricity_squared * pow(sin(north / LIFT_DEGREES), 2);
  double across = earth_radius / sqrt(curving) / LIFT_DEGREES;
  LiftField fix[] = {latitude, longitude};
  longitude.zero += lift_field_read(&longitude, row) / longitude.scale;
  latitude.zero += north / latitude.scale;
  if (!lift_log_map(log, "position.x", LIFT_FRAME_ENU, stream,
                    lift_field_scale(longitude, across * cos(north / LIFT_DEGREES))))
    return false;
  lift_log_map(log, "position.y", LIFT_FRAME_ENU, stream,
               lift_field_scale(latitude, across * (1 - eccentricity_squared) / curving));
  for (const char *const *name = LIFT_WORDS("position.x", "position.y"); *name; name++)
    lift_log_require_fix(log, *name, stream, fix[0], fix[1]);
  get_channel(log, lift_log_find(log, "position.x"))->period =
      360 * across * cos(north / LIFT_DEGREES);
  return true;
}

/* Of signals that are plain fields of one stream. */
static bool combine(const LiftLog *log, const char *const *names, LiftLogChannel *channel) {
  for (int i = 0; names[i]; i++) {
    int index = lift_log_find(log, names[i]);
    const LiftLogChannel *part = index < 0 ? NULL : get_channel(log, index);
    if (!part || part->derivation != LIFT_DERIVE_PLAIN ||
        (i > 0 && part->stream != channel->stream))
      return false;
    channel->stream = part->stream;
    channel->fields[i] = part->fields[0];
  }
  return true;
}

void lift_log_map_the_rest(LiftLog *log) {
  LiftLogChannel attitude = {.derivation = LIFT_DERIVE_QUATERNION};
  LiftLogChannel speed = {.derivation = LIFT_DERIVE_SIZE};
  LiftLogChannel power = {.derivation = LIFT_DERIVE_PRODUCT};
  if (combine(log, (const char *[]){"attitude.roll", "attitude.pitch", "attitude.yaw", NULL},
              &attitude))
    fill_parts(log, "quaternion.w", 4, attitude);
  if (combine(log, (const char *[]){"velocity.x", "velocity.y", "velocity.z", NULL}, &speed))
    fill_parts(log, "speed", 1, speed);
  if (combine(log, (const char *[]){"battery.voltage", "battery.current", NULL}, &power))
    fill_parts(log, "battery.power", 1, power);
}

bool lift_log_field_varies(const LiftStream *stream, LiftField field) {
  double first = NAN;
  for (size_t row = 0; field.type && row < stream->count; row++) {
    double value = lift_field_read(&field, row);
    if (value < first || value > first)
      return true;
    first = isnan(first) ? value : first;
  }
  return false;
}

void lift_log_watch(LiftLog *log, const LiftStream *stream, const char *field,
                    LiftChangeFunc on_change) {
  LiftField watched = lift_stream_find_field(stream, field);
  double before = NAN;
  for (size_t row = 0; watched.type && row < stream->count; row++) {
    double value = lift_field_read(&watched, row);
    if (!isfinite(value) || value == before)
      continue;
    on_change(log, lift_stream_get_time(stream, row), value, isnan(before));
    before = value;
  }
}
