/* What PX4's topics mean. All are in NED and FRD. Where a later version has renamed a field, the
 * newer name comes first. */
#include "base/words.h"
#include "log/motors.h"
#include "log/readers.h"

#include <glib/gi18n-lib.h>

enum {
  FIRST_MOTOR_FUNCTION = 101,
  MOST_ESCS = 16,
  MOST_OUTPUT_INSTANCES = 4,
};

static const LiftStream *find(const LiftLog *log, const char *topic) {
  return lift_log_find_stream(log, topic, -1);
}

G_GNUC_PRINTF(2, 3)
static LiftField find_field(const LiftStream *stream, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *name = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  return lift_stream_find_field(stream, name);
}

static void map_quaternion(LiftLog *log, const char *signal, const char *topic, const char *name) {
  LiftField fields[4];
  for (int i = 0; i < 4; i++)
    fields[i] = find_field(find(log, topic), "%s[%d]", name, i);
  lift_log_map_quaternion(log, signal, LIFT_FRAME_NED, find(log, topic), fields);
}

static void map_motion(LiftLog *log) {
  static const struct {
    const char *signal, *topic, *names[3];
    double factor;
  } vectors[] = {
      {"position.x", "vehicle_local_position", {"x", "y", "z"}, 1},
      {"velocity.x", "vehicle_local_position", {"vx", "vy", "vz"}, 1},
      {"acceleration.x", "vehicle_local_position", {"ax", "ay", "az"}, 1},
      {"rate.p", "vehicle_angular_velocity", {"xyz[0]", "xyz[1]", "xyz[2]"}, LIFT_DEGREES},
      {"rate.p", "vehicle_attitude", {"rollspeed", "pitchspeed", "yawspeed"}, LIFT_DEGREES},
      {"rate.p", "sensor_combined", {"gyro_rad[0]", "gyro_rad[1]", "gyro_rad[2]"}, LIFT_DEGREES},
      {"accelerometer.x",
       "sensor_combined",
       {"accelerometer_m_s2[0]", "accelerometer_m_s2[1]", "accelerometer_m_s2[2]"},
       1},
      {"setpoint.x", "vehicle_local_position_setpoint", {"x", "y", "z"}, 1},
      {"setpoint.x", "trajectory_setpoint", {"position[0]", "position[1]", "position[2]"}, 1},
      {"setpoint.x", "trajectory_setpoint", {"x", "y", "z"}, 1},
      {"setpoint.roll",
       "vehicle_attitude_setpoint",
       {"roll_body", "pitch_body", "yaw_body"},
       LIFT_DEGREES},
      {"setpoint.p", "vehicle_rates_setpoint", {"roll", "pitch", "yaw"}, LIFT_DEGREES},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(vectors); i++) {
    lift_log_map_vector(log, vectors[i].signal, LIFT_FRAME_NED, find(log, vectors[i].topic),
                        vectors[i].names, vectors[i].factor);
    if (i == 2) /* where a simulated flight has it */
      map_quaternion(log, "attitude.roll", "vehicle_attitude", "q");
  }
  map_quaternion(log, "setpoint.roll", "vehicle_attitude_setpoint", "q_d");
}

static void map_battery(LiftLog *log) {
  const LiftStream *pack = find(log, "battery_status");
  lift_log_map(log, "battery.voltage", LIFT_FRAME_ENU, pack, find_field(pack, "voltage_v"));
  lift_log_map(log, "battery.current", LIFT_FRAME_ENU, pack, find_field(pack, "current_a"));
  lift_log_map(log, "battery.charge", LIFT_FRAME_ENU, pack,
               lift_field_scale(find_field(pack, "remaining"), 100));
}

/* Motors. */

/* By control allocation, from 1.14 on; or else by the generic airframes, or MAVLink's type. */
static LiftMotors find_motors(const LiftLog *log) {
  double count = lift_log_get_parameter(log, "CA_ROTOR_COUNT");
  if (count >= 1 && count <= LIFT_MAX_ROTORS &&
      lift_log_get_parameter(log, "SYS_CTRL_ALLOC") != 0) {
    LiftMotors motors = {(int)count, true, {0}};
    for (int i = 0; i < motors.count; i++) {
      double forward = lift_log_get_parameter(log, "CA_ROTOR%d_PX", i);
      double right = lift_log_get_parameter(log, "CA_ROTOR%d_PY", i);
      motors.bearings[i] = atan2(right, forward) * LIFT_DEGREES;
      motors.is_placed &= hypot(forward, right) > 0 && isfinite(motors.bearings[i]);
    }
    return motors;
  }
  double airframe = lift_log_get_parameter(log, "SYS_AUTOSTART");
  for (int i = 0; i < 6; i++)
    if (airframe == 4001 + 1000 * i)
      return lift_motors_of_usual_frame(4 + i / 2 * 2, i % 2);
  double type = lift_log_get_parameter(log, "MAV_TYPE");
  return (LiftMotors){.count = type == 2 ? 4 : type == 13 ? 6 : type == 14 ? 8 : 0};
}

static int count_escs(const LiftStream *escs) {
  int count = 0;
  for (int i = 0; i < MOST_ESCS; i++)
    count = lift_log_field_varies(escs, find_field(escs, "esc[%d].esc_rpm", i)) ? i + 1 : count;
  return count;
}

/* An ESC names its motor from 1.14 on. */
static void map_speeds(LiftLog *log, const LiftMotors *motors, const LiftStream *escs) {
  for (int i = 0, count = count_escs(escs); i < count; i++) {
    LiftField function = find_field(escs, "esc[%d].actuator_function", i);
    double motor =
        function.type ? lift_field_read(&function, escs->count - 1) - FIRST_MOTOR_FUNCTION : -1;
    lift_motors_map(motors, log, motor >= 0 && motor < LIFT_MAX_ROTORS ? (int)motor : i, "speed",
                    escs, find_field(escs, "esc[%d].esc_rpm", i));
  }
}

static bool map_outputs(LiftLog *log, const LiftMotors *motors, const LiftStream *stream,
                        const char *name) {
  for (int i = 0; i < motors->count; i++)
    if (!lift_log_field_varies(stream, find_field(stream, "%s[%d]", name, i)))
      return false;
  for (int i = 0; i < motors->count; i++)
    lift_motors_map(motors, log, i, "output", stream, find_field(stream, "%s[%d]", name, i));
  return motors->count > 0;
}

static void map_motors(LiftLog *log) {
  const LiftStream *escs = find(log, "esc_status");
  LiftMotors motors = find_motors(log);
  motors.count = motors.count > 0 ? motors.count : count_escs(escs);
  map_speeds(log, &motors, escs);
  bool has_outputs = map_outputs(log, &motors, find(log, "actuator_motors"), "control");
  if (has_outputs)
    lift_log_assume(log, _("“rotor.N.output” is the share of full thrust that was asked for."));
  for (int i = 0; i < MOST_OUTPUT_INSTANCES && !has_outputs; i++) {
    has_outputs =
        map_outputs(log, &motors, lift_log_find_stream(log, "actuator_outputs", i), "output");
    if (has_outputs)
      lift_log_assume(
          log,
          _("“rotor.N.output” is from instance %d of “actuator_outputs”, the first that "
            "moves, and in its driver's own unit."),
          i);
  }
  lift_motors_explain(&motors, log);
}

/* Events. */

static void on_mode(LiftLog *log, double time, double value, bool is_first G_GNUC_UNUSED) {
  static const char *const modes[] = {
      "Manual",         "Altitude",      "Position",       "Mission",        "Hold",
      "Return",         "Position slow", [10] = "Acro",    [12] = "Descend", "Termination",
      "Offboard",       "Stabilized",    [17] = "Takeoff", "Land",           "Follow",
      "Precision land", "Orbit",         "VTOL takeoff"};
  const char *name = value >= 0 && value < G_N_ELEMENTS(modes) + 0.0 ? modes[(int)value] : NULL;
  g_autofree char *other = g_strdup_printf("Mode %.0f", value);
  lift_log_add_event(log, (LiftLogEvent){time, name ? name : other, "mode", NULL});
}

static void on_arming(LiftLog *log, double time, double value, bool is_first) {
  if (value == 2 || (value == 1 && !is_first))
    lift_log_add_event(log,
                       (LiftLogEvent){time, value == 2 ? "armed" : "disarmed", "flight", NULL});
}

static void on_landed(LiftLog *log, double time, double value, bool is_first) {
  if (!is_first)
    lift_log_add_event(log,
                       (LiftLogEvent){time, value != 0 ? "touchdown" : "takeoff", "flight", NULL});
}

static void on_reset(LiftLog *log, double time, double value G_GNUC_UNUSED, bool is_first) {
  if (!is_first)
    lift_log_add_event(log, (LiftLogEvent){time, "position reset", "flight", NULL});
}

static void on_validity(LiftLog *log, double time G_GNUC_UNUSED, double value,
                        bool is_first G_GNUC_UNUSED) {
  if (value == 0)
    lift_log_assume(log, _("The position is shown also where the estimator did not trust it. See "
                           "“log.vehicle_local_position.xy_valid”."));
}

void lift_px4_interpret(LiftLog *log) {
  double type = lift_log_get_parameter(log, "MAV_TYPE");
  log->craft.is_airplane = type == 1 || (type >= 19 && type <= 25); /* those take off upright */
  map_motion(log);
  map_motors(log);
  map_battery(log);
  lift_log_map_the_rest(log);
  lift_log_watch(log, find(log, "vehicle_status"), "nav_state", on_mode);
  lift_log_watch(log, find(log, "vehicle_status"), "arming_state", on_arming);
  lift_log_watch(log, find(log, "vehicle_land_detected"), "landed", on_landed);
  const LiftStream *position = find(log, "vehicle_local_position");
  lift_log_watch(log, position, "xy_reset_counter", on_reset);
  lift_log_watch(log, position, "z_reset_counter", on_reset);
  lift_log_watch(log, position, "xy_valid", on_validity);
}
