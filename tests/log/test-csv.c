/* Tables as loggers and spreadsheets write them. */
#include "base/number.h"
#include "base/plain-number.h"
#include "log/logs.h"

static LiftLog *read_text(const char *text) {
  return read_bytes(text, strlen(text), NULL);
}

static LiftLog *read_with(const char *text, LiftCsvOptions options) {
  return read_bytes(text, strlen(text), &options);
}

static void test_the_same_flight_in_many_forms(void) {
  static const char *const forms[] = {
      "time,z\n0,0.1\n0.1,0.77\n0.2,1\n",
      "\xef\xbb\xbfTime (s);Z (m)\r\n0;0,1\r\n0,1;0,77\r\n0,2;1\r\n",
      "Flight 3, by the lake\n\n# time_ms\tz_cm\n0\t10\n# gust\n100\t77\n200\t100",
      "\"time\",\"z\"\n\"0\",\"0,1\"\n\"0,1\",\"0,77\"\n\"0,2\",\"1\"\n",
      "z,TimeUS\nm,us\n0.1,5000000\n0.77,5100000\n1,5200000\n",
      "  t     z\n  0.0   0.10\n  0.1   0.77\n  0.2   1.00\n",
      "sep=|\ntime|z\n0|1e-1\n1E-01|7.7e-1\n.2|+1\n",
      "timestamp,z\n1772421496948165178,0.1\n1772421497048165178,0.77\n1772421497148165178,1\n",
      "timestamp,z\n1772421496948,0.1\n1772421497048,0.77\n1772421497148,1\n",
      "time,z,x2\n2026-02-28T23:59:59.9Z,0.1,1\n2026-03-01T01:00:00+01:00,0.77,1\n2026-03-01 "
      "00:00:00.1,1,1\n",
      "Zeit;z;b\n28.02.2026 23:59:59,9;0,1;1\n01.03.2026 00:00:00,0;0,77;1\n01.03.2026 "
      "00:00:00,1;1;1\n",
      "time,z,b\n2/28/2026 11:59:59.9 PM,0.1,1\n3/1/2026 12:00:00.0 AM,0.77,1\n3/1/2026 12:00:00.1 "
      "AM,1,1\n",
      "time,z,,\n0,0.1,,\n,,,\n0.1,0.77,,\n0.2,1,,\n",
  };
  for (size_t i = 0; i < G_N_ELEMENTS(forms); i++) {
    g_autofree char *wide = g_convert(forms[i], -1, "UTF-16LE", "UTF-8", NULL, NULL, NULL);
    for (int is_wide = 0; is_wide < 2; is_wide++) {
      g_test_message("form %zu", i);
      g_autoptr(LiftLog) log =
          is_wide ? read_bytes(wide, 2 * g_utf8_strlen(forms[i], -1), NULL) : read_text(forms[i]);
      lift_assert_near(log->duration, 0.2, 1e-8);
      const LiftLogChannel *z = lift_log_get_channel(log, find_signal(log, "position.z"));
      lift_assert_near(lift_stream_get_time(z->stream, 1), 0.1, 1e-8);
      lift_assert_near(fabs(lift_channel_read(z, 1)), 0.77, 1e-7);
      g_assert_cmpuint(log->warnings->len, ==, 0);
    }
  }
}

static void test_empty_cells_are_gaps_and_integers_keep_their_digits(void) {
  g_autoptr(GString) text = g_string_new("timestamp,late,slow,mode,ok\n");
  for (int i = 0; i < 40; i++)
    g_string_append_printf(text, "17724214969%08d,%s,%s,%s,%s\n", 1000001 * i,
                           i < 5 || i == 20 ? "" : "2.5", i % 4 ? "" : "7",
                           i < 30 ? "hold" : "=land()", i ? "True" : "FALSE");
  g_autoptr(LiftLog) log = read_text(text->str);
  const LiftLogChannel *stamps = lift_log_get_channel(log, find_signal(log, "log.timestamp"));
  g_assert_cmpstr(lift_field_write_whole(stamps->fields, 39).text, ==, "1772421496939000039");
  lift_assert_near(log->duration, 0.039000039, 1e-12);
  g_assert_true(isnan(value_at(log, "log.late", 0.002)) &&
                isnan(value_at(log, "log.late", 0.0201)));
  g_assert_cmpfloat(value_at(log, "log.late", 0.0301), ==, 2.5);
  g_assert_true(value_at(log, "log.slow", 0.002) == 7 && count_samples(log, "log.slow") == 10);
  g_assert_true(value_at(log, "log.ok", 0) == 0 && value_at(log, "log.ok", 0.02) == 1);
  const LiftSignal *mode = lift_log_get_signal(log, find_signal(log, "log.mode"));
  g_assert_cmpstr(lift_signal_get_label(mode, value_at(log, "log.mode", 0.035)), ==, "=land()");
}

static void test_every_guess_is_said_and_can_be_overruled(void) {
  static const char text[] = "t,x,y,z,q0,q1,q2,q3\n0,1,2,-3,0,0,0,1\n10,1,2,-3,0,0,0.6,0.8\n";
  g_autoptr(LiftLog) guessed = read_text(text);
  for (const char *const *part =
           LIFT_WORDS("taken in ms", "position in m", "taken as NED", "order x, y, z, w");
       *part; part++)
    g_assert_true(says(guessed->assumptions, *part));
  g_assert_true(value_at(guessed, "position.z", 0) == 3 && value_at(guessed, "position.x", 0) == 2);
  lift_assert_near(value_at(guessed, "attitude.yaw", 0), 90, 1e-9);

  g_auto(GStrv) columns = g_strsplit("time=t:s position=y,x,4:ft", " ", -1);
  g_autoptr(LiftLog) told = read_with(text, (LiftCsvOptions){columns, .frame = 1, .order = 1});
  g_assert_cmpuint(told->assumptions->len, ==, 0);
  lift_assert_near(told->duration, 10, 1e-12);
  lift_assert_near(value_at(told, "position.x", 0), 2 * 0.3048, 1e-12);
  lift_assert_near(fabs(value_at(told, "attitude.yaw", 0)), 180, 1e-9);
}

static void test_units_and_frames_in_titles(void) {
  g_autoptr(LiftLog) log =
      read_text("time(millisecond),latitude,longitude,height_above_takeoff(feet),roll(degrees),"
                "pitch(degrees),"
                "compass_heading(degrees),voltage(v),rpm1,rpm2,pwm1,pwm2,vx (furlongs),vy,vz\n"
                "0,47.0,8.0,10,1,2,0,15,900,901,1100,1101,0,0,0\n100,47.0,8.0,10,1,2,0,15,900,901,"
                "1100,1101,0,0,0\n");
  lift_assert_near(value_at(log, "position.z", 0.1), 3.048, 1e-12);
  g_assert_true(value_at(log, "attitude.pitch", 0) == -2 && value_at(log, "attitude.yaw", 0) == 90);
  g_assert_true(value_at(log, "rotor.2.speed", 0) == 901 &&
                value_at(log, "rotor.2.output", 0) == 1101);
  g_assert_true(value_at(log, "log.height_above_takeoff_feet", 0) == 10 &&
                says(log->warnings, "furlongs"));

  g_autoptr(LiftLog) ours =
      read_text("time [s],position.x [m NED],attitude.yaw [deg NED]\n0,1,10\n1,1,10\n");
  g_assert_true(value_at(ours, "position.y", 0) == 1 && value_at(ours, "attitude.yaw", 0) == 80);
  g_assert_true(ours->assumptions->len == 0 && lift_log_find(ours, "position.x") < 0);
}

static void test_damage_is_never_silent(void) {
  static const char *const cases[][2] = {{"0.5,1.234.567,1\n", "no number"},
                                         {"0.5,oops,1\n", "“oops”"},
                                         {"0.5,1,2,3\n", "do not fit"},
                                         {"0.5,1\n", "too few cells"},
                                         {"0.5,1", "do not fit"},
                                         {"-1,1,1\n", "backwards"},
                                         {"0.5,\"1,5\",1\n", "decimal point"}};
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GString) text = g_string_new("time,a,b\n");
    for (int row = 0; row < 20; row++)
      g_string_append_printf(text, "0.%02d,0.25,1\n", row);
    g_autoptr(LiftLog) log = read_text(g_string_append(text, cases[i][0])->str);
    g_assert_true(says(log->warnings, cases[i][1]));
    g_assert_cmpfloat(value_at(log, "log.a", 1.19 - (i != 5)), ==, 0.25);
  }
  static const char zeros[] = "time,a\n0,1\n1,2\n2,3\n\0\0\0\0";
  g_autoptr(LiftLog) log = read_bytes(zeros, sizeof zeros, NULL);
  g_assert_true(count_samples(log, "log.a") == 3 && log->warnings->len == 1);
}

static void test_clocks_that_start_again(void) {
  static const char *const cases[][2] = {
      {"time,a\n00:58,1\n00:59.5,1\n01:00,1\n", "minutes and seconds"},
      {"time,a\n59:59.0,1\n00:00.0,1\n00:01.0,1\n", "minutes and seconds"},
      {"time,a\n12/30/2026 23:59:59,1\n12/31/2026 00:00:00,1\n12/31/2026 00:00:01,1\n",
       "next day"}};
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(LiftLog) log = read_text(cases[i][0]);
    lift_assert_near(log->duration, 2, 1e-9);
    g_assert_true(says(log->assumptions, cases[i][1]) && log->warnings->len == 0);
  }
  g_autoptr(LiftLog) log = read_text("time,a\n12/30/2026 10:00:01,1\n12/31/2026 10:00:02,1\n");
  lift_assert_near(log->duration, 86401, 1e-9);
}

static void test_no_row_is_lost_in_silence(void) {
  g_autoptr(GString) text = g_string_new("no,time [s],two_in_three,sparse\n");
  for (int i = 0; i < 75; i++)
    g_string_append_printf(text, "%s%d,%d,%s,%s\n", i == 70 ? "#" : "", i, i < 15 ? i : i + 5000,
                           i % 3 == 1 ? "" : "4", i % 9 ? "" : "1");
  g_autoptr(LiftLog) log = read_text(text->str);
  g_assert_true(log->duration == 5074 && count_samples(log, "log.no") == 75);
  g_assert_cmpfloat(value_at(log, "log.two_in_three", 1.2), ==, 4);

  g_autoptr(LiftLog) slow = read_text("time [s],a,b\n0,1,1\n100,1,\n200,1,\n300,1,\n400,1,\n");
  g_assert_cmpfloat(slow->duration, ==, 400);
  g_autoptr(LiftLog) early = read_text("time [s],a\n0,1\n900,1\n901,1\n902,1\n903,1\n904,1\n");
  g_assert_true(says(early->warnings, "far from all others"));
  g_autoptr(LiftLog) cut = read_text("time [s],a\n0,123.4\n1,123.5\n2,1");
  g_assert_true(says(cut->warnings, "may have been cut"));
}

static void test_a_lost_fix_is_a_gap_that_holds_the_place(void) {
  g_autoptr(LiftLog) log = read_text("time [s],lat,lon\n0,0,0\n1,60,179.9999\n2,60,-179.9999\n"
                                     "3,0,0\n4,0,0\n5,0,0\n6,60,-179.9997\n");
  int x = find_signal(log, "position.x");
  lift_assert_near(lift_log_read(log, x, 2), 11.16, 0.01);
  g_assert_true(isnan(lift_log_read(log, x, 5)));
  lift_assert_near(lift_log_read_held(log, x, 5), 11.16, 0.01);
  g_assert_cmpfloat(lift_log_read_held(log, x, 0), ==, 0);
}

static void test_a_gentle_hover_is_in_degrees_and_has_no_height_before_its_fix(void) {
  g_autoptr(LiftLog) log =
      read_text("time [s],lat,lon,alt,roll,pitch,yaw\n0,0,0,0,4,3,1\n1,47,8,422,-4,-3,1\n");
  g_assert_true(value_at(log, "attitude.roll", 0) == 4 && isnan(value_at(log, "position.z", 0)));
}

static void test_a_roll_from_rest_has_its_w_last(void) {
  g_autoptr(LiftLog) log =
      read_text("time [s],q0,q1,q2,q3\n0,0,0,0,1\n1,0.0871557,0,0,0.9961947\n");
  lift_assert_near(value_at(log, "attitude.roll", 1), 10, 1e-4);
}

static void test_refusals_name_the_remedy(void) {
  static const char *const cases[][3] = {
      {"a,b\n1,2\n3,4\n", NULL, "--column time="},
      {"time,z\n1.77242E+18,1\n1.77242E+18,2\n", NULL, "spreadsheet"},
      {"time [ticks],z\n1,1\n2,2\n", NULL, "unit of"},
      {"time,z\n1,1\n2,2\n", "position.z=w", "no column “w”"},
      {"time,z\n1,1\n2,2\n", "position.z=z:volt", "Use one of: m"},
      {"time,z\n1,1\n2,2\n", "position=z", "takes 3 columns"},
      {"time,z\n1,1\n2,2\n", "positon.z=z", "“position.z”"}};
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
    assert_refused(cases[i][0], strlen(cases[i][0]),
                   &(LiftCsvOptions){.columns = (char *[]){(char *)cases[i][1], NULL}},
                   cases[i][2]);
  g_autoptr(LiftLog) log = read_with("1,2\n3,4\n5,6\n", (LiftCsvOptions){.rate = 4});
  g_assert_cmpfloat(value_at(log, "log.column2", 0.5), ==, 6);
}

static void test_numbers_go_both_ways_as_the_c_library_has_them(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(3);
  for (int round = 0; round < 100000; round++) {
    double value = g_rand_double_range(random, -1, 1) * pow(10, g_rand_int_range(random, -12, 14));
    value = round % 4 ? value : (double)(gint64)(value * 1000) / 1000;
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    LiftPlainNumber number;
    g_ascii_formatd(text, sizeof text, "%.10g", value + 0.0);
    g_assert_cmpstr(lift_number_text(value).text, ==, text);
    g_ascii_formatd(text, sizeof text, round % 2 ? "%.17g" : "%.22f", value);
    g_assert_true(lift_plain_number_scan(text, strchr(text, '\0'), &number));
    double wanted = g_ascii_strtod(text, NULL);
    g_assert_cmpfloat(fabs((double)lift_plain_number_get_value(&number) - wanted), <=,
                      2.3e-16 * fabs(wanted));
  }
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  g_test_add_func("/csv/forms", test_the_same_flight_in_many_forms);
  g_test_add_func("/csv/cells", test_empty_cells_are_gaps_and_integers_keep_their_digits);
  g_test_add_func("/csv/guesses", test_every_guess_is_said_and_can_be_overruled);
  g_test_add_func("/csv/titles", test_units_and_frames_in_titles);
  g_test_add_func("/csv/damage", test_damage_is_never_silent);
  g_test_add_func("/csv/clocks", test_clocks_that_start_again);
  g_test_add_func("/csv/rows", test_no_row_is_lost_in_silence);
  g_test_add_func("/csv/fix", test_a_lost_fix_is_a_gap_that_holds_the_place);
  g_test_add_func("/csv/hover", test_a_gentle_hover_is_in_degrees_and_has_no_height_before_its_fix);
  g_test_add_func("/csv/order", test_a_roll_from_rest_has_its_w_last);
  g_test_add_func("/csv/refusals", test_refusals_name_the_remedy);
  g_test_add_func("/csv/numbers", test_numbers_go_both_ways_as_the_c_library_has_them);
  return g_test_run();
}
