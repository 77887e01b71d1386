#include "flight.h"

#include "base/rotation.h"

enum {
  POSITION = 0,
  POSITION_SETPOINT = 3,
  ANGLES = 6,
  ANGLES_SETPOINT = 9,
  BATTERY = 12,
  ROTORS = 13,
};

#define DEGREES (180 / G_PI)

static void describe_traces(Flight *flight) {
  static const char *const axes[] = {"x", "y", "z"};
  static const char *const angles[] = {"roll", "pitch", "yaw"};
  for (int i = 0; i < 6; i++) {
    bool dashed = i >= 3;
    LiftColor color = lift_palette_axis(i % 3);
    flight->position[i] = (LiftTrace){.column = POSITION + i,
                                      .scale = 1,
                                      .label = dashed ? NULL : axes[i],
                                      .color = color,
                                      .dashed = dashed};
    flight->angles[i] = (LiftTrace){.column = ANGLES + i,
                                    .scale = DEGREES,
                                    .period = 360,
                                    .label = dashed ? NULL : angles[i],
                                    .color = color,
                                    .dashed = dashed};
  }
  for (int i = 0; i < FLIGHT_MOST_ROTORS; i++) {
    g_snprintf(flight->rotor_labels[i], sizeof flight->rotor_labels[i], "%d", i + 1);
    flight->rotors[i] = (LiftTrace){.column = ROTORS + i,
                                    .scale = 1,
                                    .label = flight->rotor_labels[i],
                                    .color = lift_palette_rotor(i)};
  }
  flight->battery =
      (LiftTrace){.column = BATTERY, .scale = 1, .label = "", .color = lift_palette_single()};
}

Flight *flight_new(int rotor_count) {
  double periods[FLIGHT_COLUMN_COUNT] = {0};
  for (int i = 0; i < 6; i++)
    periods[ANGLES + i] = 2 * G_PI;

  Flight *flight = g_new0(Flight, 1);
  flight->history = lift_history_new(FLIGHT_COLUMN_COUNT, periods, FLIGHT_STEP);
  flight->random = g_rand_new_with_seed(1);
  describe_traces(flight);
  flight->charts[0] = (LiftChart){.title = "Position, m",
                                  .traces = flight->position,
                                  .trace_count = 6,
                                  .decimals = 2,
                                  .least_span = 1};
  flight->charts[1] = (LiftChart){.title = "Euler angles, °",
                                  .traces = flight->angles,
                                  .trace_count = 6,
                                  .decimals = 1,
                                  .least_span = 10};
  flight->charts[2] = (LiftChart){.title = "Rotor speeds, rpm",
                                  .traces = flight->rotors,
                                  .trace_count = rotor_count,
                                  .least_span = 500};
  flight->charts[3] = (LiftChart){.title = "Battery, V",
                                  .traces = &flight->battery,
                                  .trace_count = 1,
                                  .decimals = 2,
                                  .least_span = 0.5};
  return flight;
}

void flight_free(Flight *flight) {
  lift_history_free(flight->history);
  g_rand_free(flight->random);
  g_free(flight);
}

/* The step response of a second-order system, and the same there and back. */
static double settle(double time) {
  return time <= 0 ? 0 : 1 - exp(-2 * time) * (cos(2.5 * time) + 0.8 * sin(2.5 * time));
}

static double excursion(double time, double start, double end) {
  return settle(time - start) - settle(time - end);
}

static double wobble(double time) {
  return time <= 0 ? 0 : exp(-2 * time) * sin(4 * time);
}

static void put_vector(double *values, LiftVec3 vector) {
  values[0] = vector.x;
  values[1] = vector.y;
  values[2] = vector.z;
}

static void fill_row(Flight *flight, double time, double *row) {
  double t = fmod(time, 20);
  put_vector(row + POSITION,
             lift_vec3(4 * excursion(t, 2.5, 13), -2 * excursion(t, 4, 15),
                       3 * excursion(t, 0.3, 16.5) + 1.5 * wobble((t - 8.2) * 0.8)));
  put_vector(row + POSITION_SETPOINT,
             lift_vec3(4 * (t > 2.5 && t < 13), -2 * (t > 4 && t < 15), 3 * (t > 0.3 && t < 16.5)));

  double flip = CLAMP((t - 8.5) / 0.8, 0, 1);
  double lean = wobble(t - 2.5) - wobble(t - 13);
  double bank = wobble(t - 4) - wobble(t - 15);
  LiftVec3 euler = {0.6 * bank, 0.9 * lean - 2 * G_PI * flip * flip * (3 - 2 * flip),
                    1.2 * excursion(t, 5.5, 17) + 1.9 * excursion(t, 11, 17)};
  put_vector(row + ANGLES, lift_quat_to_euler(lift_quat_from_euler(euler)));
  put_vector(row + ANGLES_SETPOINT,
             lift_vec3(0.7 * (wobble(t - 3.9) - wobble(t - 14.9)),
                       wobble(t - 2.4) - wobble(t - 12.9),
                       1.2 * (t > 5.5 && t < 17) + 1.9 * (t > 11 && t < 17)));

  double effort = wobble(t - 0.3) + 1.5 * wobble(2 * (t - 8.2)) - wobble(t - 16.5);
  int rotor_count = flight->charts[2].trace_count;
  for (int i = 0; i < rotor_count; i++) {
    double angle = 2 * G_PI * (i + 0.5) / rotor_count;
    double turn = (i % 2 ? 1 : -1) * (wobble(t - 5.5) + wobble(t - 11));
    row[ROTORS + i] = (rotor_count > 4 ? 11000 : 5200) + 2500 * effort + 900 * turn +
                      1500 * (lean * cos(angle) + bank * sin(angle)) +
                      g_rand_double_range(flight->random, -25, 25);
  }
  row[BATTERY] = 16.3 - 0.02 * t - 0.7 * effort;
}

void flight_advance(Flight *flight, int row_count) {
  for (int i = 0; i < row_count; i++) {
    double row[FLIGHT_COLUMN_COUNT] = {0};
    fill_row(flight, (double)flight->row_count++ * FLIGHT_STEP, row);
    lift_history_append(flight->history, row, 1);
  }
}
