/* ULog files as the specification allows them and as cards and radios damage them. */
#include "log/logs.h"
#include "log/view.h"

static GString *make_counter(int count) {
  GString *file = ulog_new(0);
  ulog_define(file, "a:uint64_t timestamp;int32_t n;");
  ulog_subscribe(file, 0, 0, "a");
  for (int i = 0; i < count; i++)
    ulog_record(file, 0, 1000 * (guint64)i, BYTES(gint32, i));
  return file;
}

enum {
  COUNTER_SIZE = 17
};

static void test_ned_becomes_enu(void) {
  g_autoptr(GString) file = make_px4_flight(4);
  g_autoptr(LiftLog) log = read_file(file);
  lift_assert_near(log->duration, 4, 1e-12);
  lift_assert_near(value_at(log, "position.x", 0), 4, 1e-6);
  lift_assert_near(value_at(log, "position.y", 0), 5, 1e-6);
  lift_assert_near(value_at(log, "position.z", 0), 5, 1e-6);
  lift_assert_near(value_at(log, "log.vehicle_local_position.z", 0), -5, 1e-6);
  lift_assert_near(value_at(log, "attitude.yaw", 0), 90, 1e-4);
  lift_assert_near(value_at(log, "attitude.pitch", 0), -0.5 / 9.81 * 180 / G_PI, 1e-4);
  lift_assert_near(find_event(log, "Mission")->time, 2, 1e-9);
  g_assert_cmpuint(log->warnings->len, ==, 0);
}

static void test_formats_nest_in_any_order_with_padding(void) {
  g_autoptr(GString) file = ulog_new(0);
  ulog_define(
      file,
      "outer:uint64_t timestamp;inner[2] part;char[2] name;int8_t last;uint8_t[5] _padding0;");
  ulog_define(file, "inner:int16_t[2] v;uint8_t[2] _padding0;");
  ulog_define(file, "loop:uint64_t timestamp;loop self;");
  ulog_add(file, 'Z', "future", 6, "", 0);
  ulog_subscribe(file, 7, 1, "outer");
  ulog_subscribe(file, 8, 0, "loop");
  ulog_record(file, 8, 0, "", 0);
  ulog_record(file, 7, 0, BYTES(gint8, 1, 0, 2, 0, 9, 9, 3, 0, -4, -1, 9, 9, 'h', 'i', -5));
  ulog_record(file, 7, 5,
              BYTES(gint8, 1, 0, 2, 0, 9, 9, 3, 0, -4, -1, 9, 9, 'h', 'i', -6, 0, 0, 0, 0, 0));
  g_autoptr(LiftLog) log = read_file(file);
  g_assert_cmpfloat(value_at(log, "log.outer.1.part[1].v[1]", 0), ==, -4);
  g_assert_cmpfloat(value_at(log, "log.outer.1.last", 5e-6), ==, -6);
  g_assert_cmpuint(log->signals->len, ==, 1 + 6);
  g_assert_true(log->warnings->len == 1 && says(log->warnings, "“loop”"));
}

static void test_a_cut_gives_every_whole_message(void) {
  g_autoptr(GString) file = make_counter(30);
  for (size_t cut = 1; cut <= 200; cut++) {
    g_autoptr(LiftLog) log = read_bytes(file->str, file->len - cut, NULL);
    g_assert_cmpuint(count_samples(log, "log.a.n"), ==,
                     30 - (cut + COUNTER_SIZE - 1) / COUNTER_SIZE);
    g_assert_cmpint(says(log->warnings, "cut short"), ==, cut % COUNTER_SIZE != 0);
  }
  for (size_t size = 8; size < file->len - (size_t)29 * COUNTER_SIZE; size++)
    assert_refused(file->str, size, NULL, "no whole sample");
}

static void test_damage_costs_only_what_it_hits(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  for (int round = 0; round < 300; round++) {
    g_autoptr(GString) file = make_counter(200);
    int first = g_rand_int_range(random, 10, 150);
    int count = g_rand_int_range(random, 1, 20);
    char *start = file->str + file->len - (size_t)(200 - first) * COUNTER_SIZE;
    for (int i = 0; i < count * COUNTER_SIZE; i++)
      start[i] = (char)(round % 3 == 0 ? 0 : g_rand_int(random));
    g_autoptr(LiftLog) log = read_file(file);
    g_assert_cmpuint(count_samples(log, "log.a.n"), ==, 200 - count);
    g_assert_cmpfloat(value_at(log, "log.a.n", 0.199), ==, 199);
    g_assert_true(says(log->warnings, "damaged"));
  }
}

static void test_appended_data_and_unknown_flags(void) {
  g_autoptr(GString) file = make_counter(10);
  guint64 seam = file->len - 6;
  g_string_truncate(file, seam);
  ulog_record(file, 0, 10000, BYTES(gint32, 77));
  file->str[16 + 3 + 8] = 1;
  memcpy(file->str + 16 + 3 + 16, &seam, sizeof seam);
  g_autoptr(LiftLog) log = read_file(file);
  g_assert_true(count_samples(log, "log.a.n") == 10 && value_at(log, "log.a.n", 0.01) == 77);
  g_assert_cmpuint(log->warnings->len, ==, 0);
  file->str[16 + 3 + 9] = 1;
  assert_refused(file->str, file->len, NULL, "newer");
}

static void test_a_dropout_is_a_gap_and_a_stray_time_no_end(void) {
  g_autoptr(GString) file = make_counter(50);
  ulog_add(file, 'O', BYTES(guint16, 4), "", 0);
  for (guint64 i = 54; i < 100; i += i == 70 ? 5 : 1)
    ulog_record(file, 0, 1000 * i, BYTES(gint32, 1));
  ulog_record(file, 0, 1200000000, BYTES(gint32, 1));
  g_autoptr(LiftLog) log = read_file(file);
  g_assert_true(isnan(value_at(log, "log.a.n", 0.052)));
  g_assert_cmpfloat(value_at(log, "log.a.n", 0.073), ==, 1); /* late, but not lost */
  lift_assert_near(log->duration, 0.099, 1e-12);

  for (guint64 i = 1; i < 100; i++)
    ulog_record(file, 0, 1200000000 + 1000 * i, BYTES(gint32, 2));
  g_autoptr(LiftLog) two_flights = read_file(file);
  lift_assert_near(two_flights->duration, 1200.099, 1e-9);
}

static void test_narrow_time_stamps_wrap(void) {
  g_autoptr(GString) file = ulog_new(0);
  ulog_define(file, "a:uint8_t n;uint16_t timestamp;");
  ulog_subscribe(file, 0, 0, "a");
  for (int i = 0; i < 100; i++)
    ulog_add(file, 'D', BYTES(guint8, 0, 0, (guint8)i), BYTES(guint16, (guint16)(i * 10000)));
  g_autoptr(LiftLog) log = read_file(file);
  g_assert_cmpfloat(value_at(log, "log.a.n", 0.99), ==, 99);
}

static GString *make_motors(bool is_placed) {
  static const float places[][2] = {{1, 1}, {-1, -1}, {1, -1}, {-1, 1}};
  GString *file = ulog_new(0);
  ulog_define(file, "esc_report:int16_t esc_rpm;int16_t actuator_function;");
  ulog_define(file, "esc_status:uint64_t timestamp;esc_report[4] esc;");
  ulog_define(file, "actuator_outputs:uint64_t timestamp;int16_t[4] output;");
  ulog_set(file, is_placed ? "CA_ROTOR_COUNT" : "MAV_TYPE", is_placed ? 4 : 2);
  for (int i = 0; i < 8; i++) {
    g_autofree char *name = g_strdup_printf("CA_ROTOR%d_P%c", i / 2, "XY"[i % 2]);
    ulog_set(file, name, places[i / 2][i % 2]);
  }
  ulog_subscribe(file, 0, 0, "esc_status");
  ulog_subscribe(file, 1, 0, "actuator_outputs");
  ulog_subscribe(file, 2, 1, "actuator_outputs");
  for (gint16 i = 0; i < 2; i++) {
    ulog_record(file, 0, i,
                BYTES(gint16, 2000 + i, 102, 4000 + i, 104, 1000 + i, 101, 3000 + i, 103));
    ulog_record(file, 1, i, BYTES(gint16, 0, 0, 0, 0));
    ulog_record(file, 2, i, BYTES(gint16, 1100 + i, 1200 + i, 1300 + i, 1400 + i));
  }
  return file;
}

static void test_motors_are_matched_by_their_places(void) {
  g_autoptr(GString) placed = make_motors(true);
  g_autoptr(LiftLog) log = read_file(placed);
  const int motors[] = {3, 1, 4, 2}; /* front left, and on clockwise */
  for (int i = 0; i < 4; i++) {
    g_autofree char *speed = g_strdup_printf("rotor.%d.speed", i + 1);
    g_autofree char *output = g_strdup_printf("rotor.%d.output", i + 1);
    g_assert_cmpfloat(value_at(log, speed, 0), ==, 1000 * motors[i]);
    g_assert_cmpfloat(value_at(log, output, 0), ==, 1000 + 100 * motors[i]);
    g_assert_cmpint(lift_log_get_signal(log, find_signal(log, output))->unit, ==, LIFT_UNITLESS);
  }
  g_autoptr(GString) unplaced = make_motors(false);
  g_autoptr(LiftLog) other = read_file(unplaced);
  g_assert_cmpfloat(value_at(other, "rotor.1.speed", 0), ==, 1000);
  g_assert_true(says(other->assumptions, "does not tell where"));
}

static void test_a_view_keeps_every_spike(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(2);
  g_autoptr(GString) file = make_counter(0);
  gint32 values[3000];
  for (int i = 0; i < 3000; i++)
    values[i] = g_rand_int_range(random, -1000000, 1000000);
  for (int i = 0; i < 3000; i++) /* out of order, too */
    ulog_record(file, 0, 1000 * (guint64)(i * 7 % 3000), BYTES(gint32, values[i * 7 % 3000]));
  g_autoptr(LiftLog) log = read_file(file);
  g_autoptr(LiftHistory) view = lift_log_view_new(log, 2, 0.001, 5000);
  g_assert_true(says(log->warnings, "sorted") && isnan(lift_history_value(view, 2, 1.5)));
  for (int round = 0; round < 300; round++) {
    int first = g_rand_int_range(random, 0, 2999);
    int last = g_rand_int_range(random, first, 3000);
    LiftSpan span =
        lift_history_span(view, find_signal(log, "log.a.n"), 2 + first * 1e-3, 2 + last * 1e-3);
    gint32 high = values[first];
    for (int i = first; i <= last; i++)
      high = MAX(high, values[i]);
    g_assert_true(span.high == high && span.first == values[first] && span.last == values[last]);
  }
}

static bool refuse(double share G_GNUC_UNUSED, void *data G_GNUC_UNUSED) {
  return false;
}

static void test_limits_strangers_and_cancelling(void) {
  g_autoptr(GString) file = ulog_new(0);
  g_autofree char *zeros = g_malloc0(20001);
  ulog_define(file, "a:uint64_t timestamp;uint8_t[20001] n;");
  ulog_subscribe(file, 0, 0, "a");
  ulog_record(file, 0, 0, zeros, 20001);
  assert_refused(file->str, file->len, NULL, "limit of 20000");
  assert_refused("PK\3\4....", 8, NULL, "ZIP");
  assert_refused("H Product:Blackbox flight", 25, NULL, "Blackbox");
  assert_refused("\1\2\3\4\5\6", 6, NULL, "binary");

  g_autoptr(FILE) stream = fmemopen(file->str, file->len, "rb");
  g_autoptr(GError) large = NULL;
  g_autoptr(GError) cancelled = NULL;
  g_assert_null(lift_log_read_stream(stream, LIFT_MAX_LOG_BYTES + 1, NULL, NULL, NULL, &large));
  lift_assert_contains(large->message, "4 GiB");
  g_assert_null(lift_log_read_stream(stream, file->len, NULL, refuse, NULL, &cancelled));
  lift_assert_contains(cancelled->message, "cancelled");
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  g_test_add_func("/ulog/frames", test_ned_becomes_enu);
  g_test_add_func("/ulog/formats", test_formats_nest_in_any_order_with_padding);
  g_test_add_func("/ulog/cut", test_a_cut_gives_every_whole_message);
  g_test_add_func("/ulog/damage", test_damage_costs_only_what_it_hits);
  g_test_add_func("/ulog/appended", test_appended_data_and_unknown_flags);
  g_test_add_func("/ulog/gaps", test_a_dropout_is_a_gap_and_a_stray_time_no_end);
  g_test_add_func("/ulog/narrow-times", test_narrow_time_stamps_wrap);
  g_test_add_func("/ulog/motors", test_motors_are_matched_by_their_places);
  g_test_add_func("/ulog/view", test_a_view_keeps_every_spike);
  g_test_add_func("/ulog/limits", test_limits_strangers_and_cancelling);
  return g_test_run();
}
