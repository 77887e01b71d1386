/* What ArduPilot's records mean. All are in NED and FRD. Of several sources, the newer comes first.
 */
#include "base/words.h"
#include "log/motors.h"
#include "log/readers.h"

#include <glib/gi18n-lib.h>

enum {
  CHANNELS = 14,             /* in RCOU */
  FIRST_MOTOR_FUNCTION = 33, /* of eight */
};

static const LiftStream *find(const LiftLog *log, const char *name) {
  return lift_log_find_stream(log, name, -1);
}

static bool map_one(LiftLog *log, const char *signal, const char *record, const char *column,
                    double factor) {
  const LiftStream *stream = find(log, record);
  return lift_log_map(log, signal, LIFT_FRAME_NED, stream,
                      lift_field_scale(lift_stream_find_field(stream, column), factor));
}

static bool map_three(LiftLog *log, const char *signal, const char *record,
                      const char *const *columns, double factor) {
  return lift_log_map_vector(log, signal, LIFT_FRAME_NED, find(log, record), columns, factor);
}

/* Parameters and the firmware. */

static void read_parameters(LiftLog *log) {
  const LiftStream *stream = find(log, "PARM");
  LiftField name = lift_stream_find_field(stream, "Name");
  LiftField value = lift_stream_find_field(stream, "Value");
  for (size_t row = 0; name.type && value.type && row < stream->count; row++) {
    g_autofree char *text = lift_field_dup_text(&name, row);
    lift_log_set_parameter(log, text, lift_field_read(&value, row));
  }
}

/* Returns the number of motors that they name, or 0. */
static int read_messages(LiftLog *log) {
  const LiftStream *stream = find(log, "MSG");
  LiftField message = lift_stream_find_field(stream, "Message");
  int count = 0;
  for (size_t row = 0; message.type && row < stream->count; row++) {
    g_autofree char *text = lift_field_dup_text(&message, row);
    lift_log_add_event(log,
                       (LiftLogEvent){lift_stream_get_time(stream, row), text, "message", NULL});
    if (!log->writer && (g_str_has_prefix(text, "Ardu") || g_str_has_prefix(text, "APM:")))
      log->writer = lift_log_keep(log, text);
    const char *const *frames = LIFT_WORDS("Frame: QUAD", "Frame: HEXA", "Frame: OCTA");
    for (int i = 0; frames[i]; i++)
      count = g_str_equal(text, frames[i]) ? 4 + 2 * i : count;
  }
  log->craft.is_airplane = log->writer && strstr(log->writer, "Plane");
  return count;
}

/* Motion. */

static void map_position(LiftLog *log) {
  for (const char *const *filter = LIFT_WORDS("XKF1", "NKF1", "EKF1"); *filter; filter++) {
    map_three(log, "position.x", *filter, LIFT_WORDS("PN", "PE", "PD"), 1);
    map_three(log, "velocity.x", *filter, LIFT_WORDS("VN", "VE", "VD"), 1);
  }
  for (const char *const *name = LIFT_WORDS("POS", "GPS"); *name; name++)
    if (lift_log_map_globe(log, find(log, *name), lift_stream_find_field(find(log, *name), "Lat"),
                           lift_stream_find_field(find(log, *name), "Lng")))
      lift_log_assume(log, _("The position is from “%s”, and counts from its first fix."), *name);
  map_one(log, "position.z", "POS", "RelHomeAlt", -1);
  map_one(log, "position.z", "CTUN", "Alt", -1);
  map_one(log, "position.z", "BARO", "Alt", -1);
}

static double find_size(const LiftStream *stream, const char *column) {
  LiftField field = lift_stream_find_field(stream, column);
  double sum = 0;
  for (size_t row = 0; field.type && row < stream->count; row++)
    sum += fabs(lift_field_read(&field, row)) / (double)stream->count;
  return sum;
}

/* Up to 3.3, RATE is in hundredths of a degree, which only the gyro's own record gives away. */
static void map_rates(LiftLog *log) {
  double gyro = find_size(find(log, "IMU"), "GyrX") * LIFT_DEGREES;
  double factor = gyro > 0 && find_size(find(log, "RATE"), "R") > 10 * gyro ? 0.01 : 1;
  map_three(log, "rate.p", "IMU", LIFT_WORDS("GyrX", "GyrY", "GyrZ"), LIFT_DEGREES);
  map_three(log, "rate.p", "RATE", LIFT_WORDS("R", "P", "Y"), factor);
  map_three(log, "setpoint.p", "RATE", LIFT_WORDS("RDes", "PDes", "YDes"), factor);
}

static void map_setpoints(LiftLog *log) {
  map_one(log, "setpoint.x", "PSCN", "TPN", 1);
  map_one(log, "setpoint.y", "PSCE", "TPE", 1);
  map_one(log, "setpoint.z", "PSCD", "TPD", 1);
  map_one(log, "setpoint.x", "PSC", "TPX", 1);
  map_one(log, "setpoint.y", "PSC", "TPY", 1);
  map_one(log, "setpoint.x", "NTUN", "DPosX", 0.01);
  map_one(log, "setpoint.y", "NTUN", "DPosY", 0.01);
  map_one(log, "setpoint.z", "CTUN", "DAlt", -1);
  map_one(log, "setpoint.roll", "ATT", "DesRoll", 1);
  map_one(log, "setpoint.pitch", "ATT", "DesPitch", 1);
  if (!log->craft.is_airplane) /* for which it is a steady 0 */
    map_one(log, "setpoint.yaw", "ATT", "DesYaw", 1);
}

/* Up to 3.3, these are whole hundredths. */
static void map_battery(LiftLog *log) {
  for (const char *const *name = LIFT_WORDS("BAT", "CURR"); *name; name++) {
    LiftField voltage = lift_stream_find_field(find(log, *name), "Volt");
    double factor = lift_field_is_whole(&voltage) ? 0.01 : 1;
    map_one(log, "battery.voltage", *name, "Volt", factor);
    map_one(log, "battery.current", *name, "Curr", factor);
    map_one(log, "battery.charge", *name, "RemPct", 1);
  }
}

/* Motors. */

static LiftField find_channel(const LiftStream *outputs, int channel) {
  LiftField field = {0};
  for (const char *const *stem = LIFT_WORDS("C", "Ch", "Chan"); *stem && !field.type; stem++) {
    g_autofree char *name = g_strdup_printf("%s%d", *stem, channel + 1);
    field = lift_stream_find_field(outputs, name);
  }
  return field;
}

/* Before there were classes, each had a firmware of its own. Types 2 and 3 are the V and the H. */
static LiftMotors find_motors(const LiftLog *log, int named_count) {
  static const LiftMotors others[] = {{4, true, {135, 45, -135, -45}},  /* 12: Betaflight's */
                                      {4, true, {45, -45, -135, 135}},  /* 13: DJI's */
                                      {4, true, {45, 135, -135, -45}}}; /* 14: clockwise */
  const char *prefix = log->craft.is_airplane ? "Q_" : "";
  double class = lift_log_get_parameter(log, "%sFRAME_CLASS", prefix);
  double type = lift_log_get_parameter(log, "%sFRAME_TYPE", prefix);
  type = isnan(type) ? lift_log_get_parameter(log, "FRAME") : type;
  int count = class == 1 || class == 2 || class == 3 ? 2 + 2 * (int)class : named_count;
  if (type == 0 || type == 1 || (count == 4 && (type == 2 || type == 3)))
    return lift_motors_of_usual_frame(count, type == 0);
  if (count == 4 && type >= 12 && type <= 14)
    return others[(int)type - 12];
  return (LiftMotors){.count = count};
}

static int find_motor(const LiftLog *log, int channel) {
  double function = lift_log_get_parameter(log, "SERVO%d_FUNCTION", channel + 1);
  if (isnan(function))
    return channel;
  return function >= FIRST_MOTOR_FUNCTION && function < FIRST_MOTOR_FUNCTION + 8
             ? (int)function - FIRST_MOTOR_FUNCTION
             : -1;
}

static void map_motors(LiftLog *log, int named_count) {
  const LiftStream *outputs = find(log, "RCOU");
  LiftMotors motors = find_motors(log, named_count);
  for (int i = 0; motors.count == i && i < 8 && !motors.is_placed && !log->craft.is_airplane; i++)
    motors.count += lift_log_field_varies(outputs, find_channel(outputs, i));
  for (int channel = 0; channel < CHANNELS; channel++) {
    const LiftStream *esc = lift_log_find_stream(log, "ESC", channel);
    lift_motors_map(&motors, log, find_motor(log, channel), "speed", esc,
                    lift_stream_find_field(esc, "RPM"));
  }
  for (int channel = 0; channel < CHANNELS; channel++)
    if (lift_motors_map(&motors, log, find_motor(log, channel), "output", outputs,
                        find_channel(outputs, channel)))
      lift_log_assume(log, _("“rotor.N.output” is the width of the pulse to the motor, in µs."));
  lift_motors_explain(&motors, log);
}

/* Events. */

static const char *name_mode(const LiftLog *log, double mode) {
  static const char *const names[][28] = {
      {"Stabilize", "Acro",     "AltHold", "Auto",   "Guided",   "Loiter",     "RTL",
       "Circle",    "Position", "Land",    NULL,     "Drift",    NULL,         "Sport",
       "Flip",      "AutoTune", "PosHold", "Brake",  "Throw",    "Avoid ADSB", "Guided NoGPS",
       "Smart RTL", "FlowHold", "Follow",  "ZigZag", "SystemID", "Autorotate", "Auto RTL"},
      {"Manual",     "Circle",    "Stabilize",    "Training",   "Acro",   "FBWA",    "FBWB",
       "Cruise",     "Autotune",  NULL,           "Auto",       "RTL",    "Loiter",  "Takeoff",
       "Avoid ADSB", "Guided",    "Initialising", "QStabilize", "QHover", "QLoiter", "QLand",
       "QRTL",       "QAutotune", "QAcro",        "Thermal"}};
  bool is_known = log->craft.is_airplane || !log->writer || strstr(log->writer, "Copter");
  return is_known && mode >= 0 && mode < 28 ? names[log->craft.is_airplane][(int)mode] : NULL;
}

static void add_modes(LiftLog *log) {
  const LiftStream *stream = find(log, "MODE");
  LiftField mode = lift_stream_find_field(stream, "Mode");
  g_autofree char *before = NULL;
  for (size_t row = 0; mode.type && row < stream->count; row++) {
    g_autofree char *text = lift_field_dup_text(&mode, row);
    double number =
        g_ascii_isdigit(*text) ? g_ascii_strtod(text, NULL) : lift_field_read(&mode, row);
    g_autofree char *other = g_strdup_printf("Mode %.0f", number);
    const char *name = isnan(number)            ? text
                       : name_mode(log, number) ? name_mode(log, number)
                                                : other;
    if (g_strcmp0(name, before) != 0)
      lift_log_add_event(log,
                         (LiftLogEvent){lift_stream_get_time(stream, row), name, "mode", NULL});
    g_free(before);
    before = g_strdup(name);
  }
}

static void on_event(LiftLog *log, double time, double id, bool is_first G_GNUC_UNUSED) {
  const char *name = id == 10   ? "armed"
                     : id == 11 ? "disarmed"
                     : id == 18 ? "touchdown"
                     : id == 28 ? "takeoff"
                                : NULL;
  if (name)
    lift_log_add_event(log, (LiftLogEvent){time, name, "flight", NULL});
}

/* By ArduPilot's LogErrorSubsystem, which counts from 1. */
static const char *name_subsystem(double number) {
  static const char *const names[] = {"main",
                                      "radio",
                                      "compass",
                                      "optical flow",
                                      "radio failsafe",
                                      "battery failsafe",
                                      "GPS failsafe",
                                      "ground station failsafe",
                                      "fence failsafe",
                                      "flight mode",
                                      "GPS",
                                      "crash check",
                                      "flip",
                                      "autotune",
                                      "parachute",
                                      "EKF check",
                                      "EKF failsafe",
                                      "barometer",
                                      "processor",
                                      "ADS-B failsafe",
                                      "terrain",
                                      "navigation",
                                      "terrain failsafe",
                                      "primary EKF",
                                      "thrust loss check",
                                      "sensor failsafe",
                                      "leak failsafe",
                                      "pilot input",
                                      "vibration failsafe",
                                      "internal error",
                                      "dead reckoning failsafe"};
  return number >= 1 && number <= G_N_ELEMENTS(names) ? names[(int)number - 1] : "unknown";
}

/* A code of 0 says that an error is over. */
static void add_errors(LiftLog *log) {
  const LiftStream *stream = find(log, "ERR");
  LiftField part = lift_stream_find_field(stream, "Subsys");
  LiftField code = lift_stream_find_field(stream, "ECode");
  for (size_t row = 0; part.type && code.type && row < stream->count; row++) {
    double subsystem = lift_field_read(&part, row);
    g_autofree char *text = g_strdup_printf("ERR %s (%.0f), code %.0f", name_subsystem(subsystem),
                                            subsystem, lift_field_read(&code, row));
    lift_log_add_event(log, (LiftLogEvent){lift_stream_get_time(stream, row), text,
                                           lift_field_read(&code, row) != 0 ? "alarm" : "message",
                                           NULL});
  }
}

void lift_ardupilot_interpret(LiftLog *log) {
  read_parameters(log);
  int named_count = read_messages(log);
  map_position(log);
  map_three(log, "attitude.roll", "ATT", LIFT_WORDS("Roll", "Pitch", "Yaw"), 1);
  map_three(log, "attitude.roll", "AHR2", LIFT_WORDS("Roll", "Pitch", "Yaw"), 1);
  map_rates(log);
  map_three(log, "accelerometer.x", "IMU", LIFT_WORDS("AccX", "AccY", "AccZ"), 1);
  map_setpoints(log);
  map_motors(log, named_count);
  map_battery(log);
  lift_log_map_the_rest(log);
  add_modes(log);
  lift_log_watch(log, find(log, "EV"), "Id", on_event);
  add_errors(log);
}
