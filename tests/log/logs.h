/* Logs that tests write byte by byte, and read from memory. */
#pragma once

#include "base/input-file.h"
#include "log/open.h"
#include "support/asserts.h"

#define BYTES(type, ...) ((const type[]){__VA_ARGS__}), sizeof((const type[]){__VA_ARGS__})

static inline GString *put(GString *file, const void *bytes, size_t size) {
  return g_string_append_len(file, bytes, (gssize)size);
}

/* ULog. A message is a head and a tail. */

static inline void ulog_add(GString *file, char kind, const void *head, size_t head_size,
                            const void *tail, size_t tail_size) {
  put(file, BYTES(guint16, (guint16)(head_size + tail_size)));
  put(put(g_string_append_c(file, kind), head, head_size), tail, tail_size);
}

static inline GString *ulog_new(guint64 start) {
  GString *file = put(g_string_new("ULog\x01\x12\x35\x01"), &start, sizeof start);
  ulog_add(file, 'B', BYTES(guint64, 0, 0, 0, 0, 0), "", 0);
  return file;
}

static inline void ulog_define(GString *file, const char *format) {
  ulog_add(file, 'F', format, strlen(format), "", 0);
}

static inline void ulog_subscribe(GString *file, guint8 id, guint8 instance, const char *name) {
  ulog_add(file, 'A', BYTES(guint8, instance, id, 0), name, strlen(name));
}

static inline void ulog_set(GString *file, const char *name, float value) {
  g_autofree char *key = g_strdup_printf("%cfloat %s", (char)(strlen(name) + 6), name);
  ulog_add(file, 'P', key, strlen(key), &value, sizeof value);
}

static inline void ulog_record(GString *file, guint16 id, guint64 time, const void *rest,
                               size_t size) {
  char head[10];
  memcpy(head, &id, sizeof id);
  memcpy(head + 2, &time, sizeof time);
  ulog_add(file, 'D', head, sizeof head, rest, size);
}

/* DataFlash. */

static inline void flash_define(GString *file, guint8 type, guint8 size, const char *name,
                                const char *format, const char *columns) {
  char texts[4 + 16 + 64 + 1] = "";
  g_strlcpy(texts, name, 5);
  g_strlcpy(texts + 4, format, 17);
  g_strlcpy(texts + 20, columns, 65);
  put(put(file, BYTES(guint8, 0xa3, 0x95, 128, type, (guint8)(size + 3))), texts, sizeof texts - 1);
}

/* The caller adds the rest. */
static inline GString *flash_record(GString *file, guint8 type, guint64 time) {
  return put(put(file, BYTES(guint8, 0xa3, 0x95, type)), &time, sizeof time);
}

/* Reading. */

static inline LiftLog *try_to_read(const char *bytes, size_t size, const LiftCsvOptions *options,
                                   GError **error) {
  g_autoptr(FILE) file = fmemopen((void *)bytes, size, "rb");
  return lift_log_read_stream(file, size, options ? options : &(LiftCsvOptions){0}, NULL, NULL,
                              error);
}

static inline LiftLog *read_bytes(const char *bytes, size_t size, const LiftCsvOptions *options) {
  g_autoptr(GError) error = NULL;
  LiftLog *log = try_to_read(bytes, size, options, &error);
  g_assert_no_error(error);
  return log;
}

static inline LiftLog *read_file(const GString *file) {
  return read_bytes(file->str, file->len, NULL);
}

static inline void assert_refused(const char *bytes, size_t size, const LiftCsvOptions *options,
                                  const char *part) {
  g_autoptr(GError) error = NULL;
  g_assert_null(try_to_read(bytes, size, options, &error));
  lift_assert_contains(error->message, part);
}

static inline int find_signal(const LiftLog *log, const char *name) {
  if (lift_log_find(log, name) < 0)
    g_error("the log has no “%s”", name);
  return lift_log_find(log, name);
}

static inline double value_at(const LiftLog *log, const char *name, double time) {
  return lift_log_read(log, find_signal(log, name), time);
}

static inline size_t count_samples(const LiftLog *log, const char *name) {
  return lift_log_get_channel(log, find_signal(log, name))->stream->count;
}

static inline bool says(const GPtrArray *sentences, const char *part) {
  for (guint i = 0; i < sentences->len; i++)
    if (strstr(sentences->pdata[i], part))
      return true;
  return false;
}

static inline const LiftLogEvent *find_event(const LiftLog *log, const char *name) {
  for (guint i = 0; i < log->events->len; i++)
    if (g_str_equal(g_array_index(log->events, LiftLogEvent, i).name, name))
      return &g_array_index(log->events, LiftLogEvent, i);
  g_error("the log has no event “%s”", name);
}

/* So many seconds of a PX4 quadcopter that circles north-east of its origin, 5 m up and nose north,
 * leaning the way that it accelerates. */
static inline GString *make_px4_flight(int seconds) {
  GString *file = ulog_new(1000000);
  ulog_define(file, "vehicle_local_position:uint64_t timestamp;float x;float y;float z;");
  ulog_define(file, "vehicle_local_position_setpoint:uint64_t timestamp;float x;float y;float z;");
  ulog_define(file, "vehicle_attitude:uint64_t timestamp;float[4] q;");
  ulog_define(file, "vehicle_status:uint64_t timestamp;uint8_t nav_state;uint8_t[7] _padding0;");
  const char *const topics[] = {"vehicle_local_position", "vehicle_local_position_setpoint",
                                "vehicle_attitude", "vehicle_status"};
  for (guint8 id = 0; id < 4; id++)
    ulog_subscribe(file, id, 0, topics[id]);
  for (int i = 0; i <= 50 * seconds; i++) {
    guint64 time = 1000000 + 20000 * (guint64)i;
    double turn = 0.02 * i * (0.5 + 0.0004 * i);
    double pull = 2 * pow(0.5 + 0.0008 * i, 2) / 9.81;
    LiftQuat q = lift_quat_from_euler(lift_vec3(-pull * sin(turn), pull * cos(turn), 0));
    for (guint16 id = 0; id < 2; id++)
      ulog_record(file, id, time,
                  BYTES(float, (float)(3 + 2 * cos(turn)), (float)(4 + 2 * sin(turn)), -5));
    ulog_record(file, 2, time, BYTES(float, (float)q.w, (float)q.x, (float)q.y, (float)q.z));
    ulog_record(file, 3, time, BYTES(guint8, i < 100 ? 2 : 3));
  }
  return file;
}

static inline void write_px4_flight(const char *path, int seconds) {
  g_autoptr(GString) file = make_px4_flight(seconds);
  g_assert_true(g_file_set_contents(path, file->str, (gssize)file->len, NULL));
}
