#include "log/ulog-writer.h"

#include "config.h"
#include "log/readers.h"
#include "log/saved.h"

enum {
  MOST_FLOATS = 9,
  LONGEST_PIECE = 32768,
  ROWS_BETWEEN_SYNCS = 256,
};

/* Floats in NED, each a signal times a factor. */
static const struct {
  const char *name, *fields;
  const char *signals[MOST_FLOATS + 1];
  double factors[3]; /* which repeat */
} topics[] = {
    {"vehicle_local_position",
     "float x;float y;float z;float vx;float vy;float vz;float ax;float ay;float az;",
     {"position.x", "position.y", "position.z", "velocity.x", "velocity.y", "velocity.z",
      "acceleration.x", "acceleration.y", "acceleration.z"},
     {1, 1, 1}},
    {"vehicle_attitude",
     "float[4] q;",
     {"quaternion.w", "quaternion.x", "quaternion.y", "quaternion.z"},
     {1, 1, 1}},
    {"vehicle_angular_velocity",
     "float[3] xyz;",
     {"rate.p", "rate.q", "rate.r"},
     {LIFT_ONE_DEGREE, LIFT_ONE_DEGREE, LIFT_ONE_DEGREE}},
    {"vehicle_local_position_setpoint",
     "float x;float y;float z;",
     {"setpoint.x", "setpoint.y", "setpoint.z"},
     {1, 1, 1}},
    {"vehicle_attitude_setpoint",
     "float roll_body;float pitch_body;float yaw_body;",
     {"setpoint.roll", "setpoint.pitch", "setpoint.yaw"},
     {LIFT_ONE_DEGREE, LIFT_ONE_DEGREE, LIFT_ONE_DEGREE}},
    {"vehicle_rates_setpoint",
     "float roll;float pitch;float yaw;",
     {"setpoint.p", "setpoint.q", "setpoint.r"},
     {LIFT_ONE_DEGREE, LIFT_ONE_DEGREE, LIFT_ONE_DEGREE}},
    {"battery_status",
     "float voltage_v;float current_a;float remaining;",
     {"battery.voltage", "battery.current", "battery.charge"},
     {1, 1, 0.01}},
};

struct LiftUlogWriter {
  FILE *stream;
  LiftColumns columns;
  const LiftSignal *sources[G_N_ELEMENTS(topics)][MOST_FLOATS + 1]; /* none if one is not chosen */
  GByteArray *body;
  guint64 size, row_count;
  size_t row_size;
  bool has_subscribed;
};

static void append(LiftUlogWriter *writer, const void *bytes, size_t size) {
  g_byte_array_append(writer->body, bytes, (guint)size);
}

static void append_time(LiftUlogWriter *writer, double time) {
  append(writer, &(guint64){(guint64)llround(time * 1e6)}, sizeof(guint64));
}

/* The body becomes a message. */
static void send(LiftUlogWriter *writer, char kind) {
  guint size = writer->body->len;
  fwrite((const guint8[]){size & 255, (size >> 8) & 255, kind}, 1, 3, writer->stream);
  fwrite(writer->body->data, 1, size, writer->stream);
  writer->size += 3 + size;
  g_byte_array_set_size(writer->body, 0);
}

static void append_keyed(LiftUlogWriter *writer, const char *type, const char *name,
                         const void *value, size_t size) {
  g_autofree char *key =
      type ? g_strdup_printf("%s %s", type, name) : g_strdup_printf("char[%zu] %s", size, name);
  append(writer, &(guint8){(guint8)strlen(key)}, 1);
  append(writer, key, strlen(key));
  append(writer, value, size);
}

/* Text, if it has no type. */
static void inform(LiftUlogWriter *writer, const char *type, const char *name, const void *value) {
  append_keyed(writer, type, name, value, type ? sizeof(guint32) : strlen(value));
  send(writer, 'I');
}

/* In pieces that each end with a whole character. */
static void inform_at_length(LiftUlogWriter *writer, const char *name, const char *text) {
  for (const char *at = text, *end = NULL; *at; at = end) {
    g_utf8_validate(at, (gssize)strnlen(at, LONGEST_PIECE), &end);
    end += end == at;
    append(writer, &(guint8){at > text}, 1);
    append_keyed(writer, NULL, name, at, end - at);
    send(writer, 'M');
  }
}

static void write_header(LiftUlogWriter *writer) {
  guint parts[3] = {0};
  char *at = (char *)LIFT_VERSION;
  for (int i = 0; i < 3; i++, at += *at == '.')
    parts[i] = (guint)g_ascii_strtoull(at, &at, 10);
  writer->size = fwrite(LIFT_ULOG_MAGIC "\1\0\0\0\0\0\0\0", 1, 16, writer->stream);
  append(writer, (const guint8[40]){0}, 40);
  send(writer, 'B');
  inform(writer, NULL, "sys_name", "Liftscope");
  inform(writer, NULL, "ver_sw", LIFT_VERSION);
  inform(writer, NULL, "ver_hw", "Simulation");
  inform(writer, "uint32_t", "ver_sw_release",
         &(guint32){parts[0] << 24 | parts[1] << 16 | parts[2] << 8 | 255});
  inform(writer, "uint32_t", LIFT_SAVED_FORMAT, &(guint32){LIFT_SAVED_VERSION});
}

static void define(LiftUlogWriter *writer, const char *name, const char *fields) {
  g_autofree char *format = g_strconcat(name, ":uint64_t timestamp;", fields, NULL);
  append(writer, format, strlen(format));
  send(writer, 'F');
}

/* A field's name is an identifier, and one that an actor's name made the same gets its number. */
static void define_ours(LiftUlogWriter *writer) {
  g_autoptr(GString) fields = g_string_new(NULL);
  g_autoptr(GString) lines = g_string_new(NULL);
  for (int i = 0; i < writer->columns.count; i++) {
    const LiftSignal *signal = lift_columns_get_signal(&writer->columns, i);
    g_autofree char *name =
        g_strcanon(g_strdup(signal->name), G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS, '_');
    g_autofree char *field = g_strdup_printf("double %s;", name);
    if (strstr(fields->str, field))
      g_string_append_printf(fields, "double %s_%d;", name, i);
    else
      g_string_append(fields, field);
    g_string_append(lines, signal->name);
    for (const char *const *label = signal->labels; label && *label; label++) {
      g_autofree char *line = lift_field_dup_line(*label, strlen(*label));
      g_string_append_printf(lines, "\t%s", line);
    }
    g_string_append_c(lines, '\n');
  }
  define(writer, LIFT_SAVED_TOPIC, fields->str);
  inform_at_length(writer, LIFT_SAVED_SIGNALS, lines->str);
  writer->row_size = 13 + writer->columns.count * sizeof(double);
}

static const LiftSignal *find_chosen(const LiftColumns *columns, const char *name) {
  for (int i = 0; i < columns->count; i++)
    if (g_str_equal(lift_columns_get_signal(columns, i)->name, name))
      return lift_columns_get_signal(columns, i);
  return NULL;
}

static void define_px4(LiftUlogWriter *writer, size_t topic) {
  const LiftSignal **sources = writer->sources[topic];
  size_t count = 0;
  for (; topics[topic].signals[count]; count++)
    if (!(sources[count] = find_chosen(&writer->columns, topics[topic].signals[count]))) {
      *sources = NULL;
      return;
    }
  define(writer, topics[topic].name, topics[topic].fields);
  writer->row_size += 13 + count * sizeof(float);
}

LiftUlogWriter *lift_ulog_writer_new(FILE *stream, const LiftColumns *columns) {
  LiftUlogWriter *writer = g_new(LiftUlogWriter, 1);
  *writer = (LiftUlogWriter){stream, *columns, .body = g_byte_array_new()};
  write_header(writer);
  define_ours(writer);
  for (size_t i = 0; i < G_N_ELEMENTS(topics); i++)
    define_px4(writer, i);
  return writer;
}

void lift_ulog_writer_free(LiftUlogWriter *writer) {
  g_byte_array_unref(writer->body);
  g_free(writer);
}

/* This ends the definitions. Ids count from 0, which is ours. */
static void subscribe(LiftUlogWriter *writer) {
  guint16 id = 0;
  for (size_t i = 0; i <= G_N_ELEMENTS(topics) && !writer->has_subscribed; i++) {
    const char *name = i == 0 ? LIFT_SAVED_TOPIC : topics[i - 1].name;
    if (i > 0 && !*writer->sources[i - 1])
      continue;
    append(writer, "", 1);
    append(writer, &id, sizeof id);
    append(writer, name, strlen(name));
    send(writer, 'A');
    id++;
  }
  writer->has_subscribed = true;
}

void lift_ulog_writer_add_scenario(LiftUlogWriter *writer, const char *text) {
  g_autofree char *ended = g_strconcat(text, LIFT_SAVED_SCENARIO_END, NULL);
  inform_at_length(writer, LIFT_SAVED_SCENARIO, ended);
}

void lift_ulog_writer_add_row(LiftUlogWriter *writer, const double *row) {
  guint16 id = 0;
  subscribe(writer);
  append(writer, &id, sizeof id);
  append_time(writer, *row);
  for (int i = 0; i < writer->columns.count; i++)
    append(writer, &row[writer->columns.chosen[i]], sizeof *row);
  send(writer, 'D');
  for (size_t topic = 0; topic < G_N_ELEMENTS(topics); topic++) {
    if (!*writer->sources[topic])
      continue;
    append(writer, &(guint16){++id}, sizeof id);
    append_time(writer, *row);
    for (int i = 0; writer->sources[topic][i]; i++) {
      double value = lift_signal_read(writer->sources[topic][i], row, LIFT_FRAME_NED);
      append(writer, &(float){(float)(value * topics[topic].factors[i % 3])}, sizeof(float));
    }
    send(writer, 'D');
  }
  if (++writer->row_count % ROWS_BETWEEN_SYNCS == 0) {
    append(writer, LIFT_ULOG_SYNC, 8);
    send(writer, 'S');
  }
}

void lift_ulog_writer_add_event(LiftUlogWriter *writer, LiftSummaryEvent event, bool is_alarm) {
  g_autofree char *text = g_strconcat("[", event.source, "] ", event.name,
                                      event.actor ? ": " : NULL, event.actor, NULL);
  subscribe(writer);
  append(writer, is_alarm ? "4" : "6", 1);
  append_time(writer, event.time);
  append(writer, text, strlen(text));
  send(writer, 'L');
}

guint64 lift_ulog_writer_get_size(const LiftUlogWriter *writer) {
  return writer->size;
}

size_t lift_ulog_writer_get_row_size(const LiftUlogWriter *writer) {
  return writer->row_size + 1; /* with its share of the syncs */
}
