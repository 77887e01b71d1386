#include "log/motors.h"

#include <glib/gi18n-lib.h>

LiftMotors lift_motors_of_usual_frame(int count, bool is_plus) {
  static const LiftMotors frames[][2] = {
      {{4, true, {45, -135, -45, 135}}, {4, true, {90, -90, 0, 180}}},
      {{6, true, {90, -90, -30, 150, 30, -150}}, {6, true, {0, 180, -120, 60, -60, 120}}},
      {{8, true, {22.5, -157.5, 67.5, 157.5, -22.5, -112.5, -67.5, 112.5}},
       {8, true, {0, 180, 45, 135, -45, -135, -90, 90}}}};
  for (size_t i = 0; i < G_N_ELEMENTS(frames); i++)
    if (frames[i]->count == count)
      return frames[i][is_plus];
  return (LiftMotors){.count = count};
}

/* From a line a little further left than the first rotor of an x. */
static double get_turn(const LiftMotors *motors, int motor) {
  double turn = motors->bearings[motor] + 270.0 / motors->count;
  return turn - 360 * floor(turn / 360);
}

/* From 1. */
static int find_rotor(const LiftMotors *motors, int motor) {
  int rotor = 1;
  for (int other = 0; other < motors->count; other++) {
    double lead = motors->is_placed ? get_turn(motors, other) - get_turn(motors, motor) : 0;
    rotor += lead < 0 || (lead == 0 && other < motor);
  }
  return rotor;
}

bool lift_motors_map(const LiftMotors *motors, LiftLog *log, int motor, const char *quantity,
                     const LiftStream *stream, LiftField field) {
  if (motor < 0 || motor >= motors->count || !field.type)
    return false;
  /* All at once, so that they stand in our order. */
  for (int rotor = 1; rotor <= motors->count; rotor++) {
    g_autofree char *name = g_strdup_printf("rotor.%d.%s", rotor, quantity);
    lift_log_reserve(log, name);
  }
  g_autofree char *name = g_strdup_printf("rotor.%d.%s", find_rotor(motors, motor), quantity);
  return lift_log_map(log, name, LIFT_FRAME_ENU, stream, field);
}

void lift_motors_explain(const LiftMotors *motors, LiftLog *log) {
  g_autoptr(GString) order = g_string_new(NULL);
  log->craft.rotor_count = motors->count;
  for (int rotor = 1; rotor <= motors->count; rotor++)
    for (int motor = 0; motor < motors->count; motor++)
      if (find_rotor(motors, motor) == rotor) {
        g_string_append_printf(order, "%s%d", order->len ? ", " : "", motor + 1);
        log->craft.has_nose_rotor |= motors->is_placed && fabs(motors->bearings[motor]) < 10;
      }
  if (lift_log_find(log, "rotor.1.speed") < 0 && lift_log_find(log, "rotor.1.output") < 0)
    return;
  if (motors->is_placed)
    lift_log_assume(log, _("By their places, rotors 1 to %d are the autopilot's motors %s."),
                    motors->count, order->str);
  else
    lift_log_assume(log, _("The log does not tell where its motors are. The rotors keep the "
                           "autopilot's numbers, which are not those of a simulated vehicle."));
}
