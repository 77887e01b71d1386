/* ArduPilot's logs: a current binary one, and an old one as text. */
#include "log/logs.h"

static void set(GString *file, const char *name, float value) {
  char padded[16] = "";
  g_strlcpy(padded, name, sizeof padded);
  put(put(flash_record(file, 1, 5000000), padded, sizeof padded), &value, sizeof value);
}

static void mark_instance(GString *file, guint8 type) {
  put(put(flash_record(file, 2, 5000000), &type, 1), (const char[32]){"s#"}, 32);
}

/* A quadcopter in an x, whose first two outputs are swapped. */
static GString *make_current(void) {
  GString *file = g_string_new(NULL);
  flash_define(file, 1, 28, "PARM", "QNf", "TimeUS,Name,Value");
  flash_define(file, 2, 41, "FMTU", "QBNN", "TimeUS,FmtType,UnitIds,MultIds");
  flash_define(file, 3, 14, "ATT", "QccC", "TimeUS,Roll,Pitch,Yaw");
  flash_define(file, 4, 21, "XKF1", "QBfff", "TimeUS,C,PN,PE,PD");
  flash_define(file, 5, 13, "ESC", "QBf", "TimeUS,Instance,RPM");
  flash_define(file, 6, 9, "MODE", "QM", "TimeUS,Mode");
  flash_define(file, 7, 74, "ISBD", "Qga", "TimeUS,H,x");
  flash_define(file, 8, 10, "ERR", "QBB", "TimeUS,Subsys,ECode");
  mark_instance(file, 4);
  mark_instance(file, 5);
  set(file, "FRAME_CLASS", 1);
  set(file, "FRAME_TYPE", 1);
  set(file, "SERVO1_FUNCTION", 34);
  set(file, "SERVO2_FUNCTION", 33);
  put(flash_record(file, 6, 5000000), BYTES(guint8, 5));
  put(flash_record(file, 8, 5000000), BYTES(guint8, 16, 2));
  put(flash_record(file, 8, 5000001), BYTES(guint8, 32, 0));
  put(put(flash_record(file, 7, 5000000), BYTES(guint16, 0xc100)), (const gint16[32]){[31] = -7},
      64);
  for (guint64 time = 5000000; time < 6000000; time += 100000) {
    for (guint8 core = 2; core-- > 0;)
      put(put(flash_record(file, 4, time), &core, 1), BYTES(float, 1.0F + core, 2, -3));
    for (guint8 esc = 0; esc < 4; esc++)
      put(put(flash_record(file, 5, time), &esc, 1), BYTES(float, 1000.0F * (float)(esc + 1)));
    put(flash_record(file, 3, time), BYTES(gint16, 1050, 500, 3000));
  }
  return file;
}

static void test_a_current_log(void) {
  g_autoptr(GString) file = make_current();
  g_autoptr(LiftLog) log = read_file(file);
  const struct {
    const char *name;
    double value;
  } wanted[] = {{"position.x", 2},       {"position.y", 1},       {"position.z", 3},
                {"log.XKF1.1.PN", 2},    {"attitude.roll", 10.5}, {"attitude.pitch", -5},
                {"attitude.yaw", 60},    {"log.ATT.Yaw", 30},     {"rotor.1.speed", 3000},
                {"rotor.2.speed", 2000}, {"rotor.3.speed", 4000}, {"rotor.4.speed", 1000},
                {"log.ISBD.H", -2.5},    {"log.ISBD.x[31]", -7}};
  for (size_t i = 0; i < G_N_ELEMENTS(wanted); i++)
    lift_assert_near(value_at(log, wanted[i].name, 0.5), wanted[i].value, 1e-9);
  lift_assert_near(log->duration, 0.9, 1e-12);
  g_assert_cmpstr(find_event(log, "Loiter")->source, ==, "mode");
  g_assert_cmpstr(find_event(log, "ERR EKF check (16), code 2")->source, ==, "alarm");
  g_assert_cmpstr(find_event(log, "ERR unknown (32), code 0")->source, ==, "message");
  g_assert_cmpuint(log->warnings->len, ==, 0);
}

static void test_cuts_and_holes(void) {
  g_autoptr(GString) file = make_current();
  for (size_t cut = 1; cut < 17; cut++) {
    g_autoptr(LiftLog) log = read_bytes(file->str, file->len - cut, NULL);
    g_assert_true(count_samples(log, "attitude.roll") == 9 && says(log->warnings, "cut short"));
  }
  g_string_erase(file, (gssize)file->len - (17 + 4 * 16 + 2 * 24) - 5, 5);
  g_autoptr(LiftLog) log = read_file(file);
  g_assert_cmpuint(count_samples(log, "attitude.roll"), ==, 9);
  g_assert_cmpuint(count_samples(log, "log.XKF1.1.PN"), ==, 10);
  g_assert_true(says(log->warnings, "damaged"));
}

static void test_an_old_text_log(void) {
  static const char text[] = "ArduCopter V3.1\r\n\r\n"
                             "FMT, 130, 45, GPS, ILLI, TimeMS,Lat,Lng,T\r\n"
                             "FMT, 9, 23, CURR, Ihh, TimeMS,Volt,Curr\r\n"
                             "FMT, 3, 6, MODE, Mh, Mode,ThrCrs\r\n"
                             "FMT, 4, 6, MSG, Z, Message\r\n"
                             "FMT, 1, 19, ATT, IccC, TimeMS,Roll,Pitch,Yaw\r\n"
                             "MSG, one, two\r\nMODE, Alt_Hold, 424\r\n"
                             "GPS, 56674000, 0, 0, 1000\r\n"
                             "GPS, 56674200, 60.0, 10.0, 1200\r\n"
                             "CURR, 1200, 1516, 53\r\n"
                             "ATT, 1300, NaN, 1.5, 359.5\r\n"
                             "ATT, 1350, 1, oops\r\n"
                             "GPS, 56674400, 60.001, 10.001, 1400\r\n"
                             "ATT, 1500, 1, 2, 3";
  g_autoptr(LiftLog) log = read_bytes(text, strlen(text), NULL);
  lift_assert_near(log->duration, 0.4, 1e-12);
  lift_assert_near(value_at(log, "battery.voltage", 0.2), 15.16, 1e-9);
  lift_assert_near(value_at(log, "attitude.yaw", 0.3), 90.5, 1e-9);
  lift_assert_near(value_at(log, "position.y", 0.4), 111.41,
                   0.01);                                          /* a degree is 111,412 m there */
  lift_assert_near(value_at(log, "position.x", 0.4), 55.80, 0.01); /* and 55,800 m across */
  g_assert_true(isnan(value_at(log, "attitude.roll", 0.3)) &&
                isnan(value_at(log, "position.x", 0)));
  g_assert_true(find_event(log, "one, two")->time == 0 && find_event(log, "Alt_Hold")->time == 0);
  g_assert_true(says(log->warnings, "2, from line 14"));
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  g_test_add_func("/dataflash/current", test_a_current_log);
  g_test_add_func("/dataflash/cuts-and-holes", test_cuts_and_holes);
  g_test_add_func("/dataflash/old-text", test_an_old_text_log);
  return g_test_run();
}
