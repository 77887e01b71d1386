/* A pack as a voltage that follows its charge, behind a resistance. SI: capacity is in coulombs and
 * charge a fraction of it. */
#pragma once

#include "schema/param.h"

/* clang-format off */
#define LIFT_BATTERY_PARAMS(X)                                                                     \
  X(double, cells, N_("Cells"), N_("Number of cells in series."),                                  \
    .min = 1, .max = 300, .unit = LIFT_CELLS, .keywords = N_("voltage lipo"),                      \
    .flags = LIFT_REQUIRED | LIFT_WHOLE | LIFT_LIVE | LIFT_COMMON)                                 \
  X(double, capacity, N_("Capacity"), N_("Charge that a full pack holds."),                        \
    .unit = LIFT_AMPERE_HOUR, .max = 10000, .usual = {0.02, 120}, .keywords = N_("mAh"),           \
    .flags = LIFT_REQUIRED | LIFT_ABOVE_MIN | LIFT_LIVE | LIFT_COMMON)                             \
  X(double, resistance, N_("Resistance"),                                                          \
    N_("Of the whole pack. It makes the voltage sag under load."),                                 \
    .unit = LIFT_OHM, .max = 1000, .usual = {0.0005, 1.5}, .step = 0.001,                          \
    .flags = LIFT_LIVE | LIFT_COMMON)                                                              \
  X(double, charge, N_("Starting charge"), N_("Charge at the start of the flight."),               \
    .unit = LIFT_PERCENT, .fallback = 100, .max = 100, .step = 0.5)                                \
  X(double, reserve, N_("Reserve"), N_("Charge at which the endurance ends and a notice shows."),  \
    .unit = LIFT_PERCENT, .fallback = 20, .max = 100, .step = 0.5, .flags = LIFT_LIVE)             \
  X(double, avionics_power, N_("Avionics power"), N_("What all but the motors draw."),             \
    .unit = LIFT_WATT, .max = 100000, .step = 0.2, .flags = LIFT_LIVE)                             \
  X(double, efficiency, N_("Drive efficiency"), N_("Shaft power over the motors' electric power."),\
    .fallback = 1, .min = 0.01, .max = 1, .usual = {0.01, 1}, .step = 0.005,                       \
    .keywords = N_("motor ESC"), .flags = LIFT_LIVE | LIFT_COMMON)                                 \
  X(LiftNumbers, voltage_curve, N_("Voltage curve"),                                               \
    N_("A resting cell's voltage in equal steps from empty to full."),                             \
    .unit = LIFT_VOLT, .unset = "lipo", .max = 100, .least_count = 2,                              \
    .most_count = LIFT_MAX_NUMBERS, .usual = {0.5, 60}, .flags = LIFT_ABOVE_MIN | LIFT_LIVE)       \
  X(double, max_current, N_("Current rating"),                                                     \
    N_("The C rating times the capacity. Drawing more raises a notice."),                          \
    .unit = LIFT_AMPERE, .unset = "none", .max = 100000, .usual = {0.1, 2000},                     \
    .flags = LIFT_ABOVE_MIN | LIFT_LIVE | LIFT_COMMON)                                             \
  X(double, specific_energy, N_("Specific energy"),                                                \
    N_("If given, the pack's mass follows from it and is added to the vehicle's."),                \
    .unit = LIFT_WATT_HOUR_PER_KILOGRAM, .unset = "none", .min = 1, .max = 10000,                  \
    .usual = {20, 1500}, .keywords = N_("weight"), .flags = LIFT_LIVE | LIFT_COMMON)
/* clang-format on */

typedef struct {
  LIFT_BATTERY_PARAMS(LIFT_AS_FIELD)
} LiftBatteryParams;

extern const LiftSection lift_battery_section;

/* What a pack is giving. */
typedef struct {
  double voltage, current, power;
} LiftDraw;

/* A vehicle without a pack has an ideal supply. The functions below need a pack. */
static inline bool lift_battery_exists(const LiftBatteryParams *battery) {
  return lift_given(battery->cells);
}

extern const LiftNumbers lift_lipo_curve;

static inline const LiftNumbers *lift_battery_get_curve(const LiftBatteryParams *battery) {
  return battery->voltage_curve.count > 0 ? &battery->voltage_curve : &lift_lipo_curve;
}

static inline double lift_battery_resting_voltage(const LiftBatteryParams *battery, double charge) {
  const LiftNumbers *curve = lift_battery_get_curve(battery);
  double place = charge * (curve->count - 1);
  int index = MIN((int)place, curve->count - 2);
  const double *ends = &curve->values[index];
  return battery->cells * (ends[0] + (ends[1] - ends[0]) * (place - index));
}

/* A pack at one charge. */
typedef struct {
  double resting, resistance;
  double most_power; /* electric; none when it is empty */
} LiftCharged;

static inline LiftCharged lift_battery_at(const LiftBatteryParams *battery, double charge) {
  double resting = lift_battery_resting_voltage(battery, charge);
  double most = battery->resistance > 0 ? resting * resting / (4 * battery->resistance) : HUGE_VAL;
  return (LiftCharged){resting, battery->resistance, charge <= 0 ? 0 : most};
}

/* The electric power that motors with this much shaft power and the avionics ask for. */
static inline double lift_battery_demand(const LiftBatteryParams *battery, double shaft_power) {
  return shaft_power * (1 / battery->efficiency) + battery->avionics_power;
}

/* What the pack gives when asked for an electric power. */
static inline LiftDraw lift_charged_draw(LiftCharged pack, double demand) {
  double power = MIN(demand, pack.most_power);

  /* P = V I and V = E - I R, solved for V, which holds for R = 0 too. */
  double discriminant = pack.resting * pack.resting - 4 * pack.resistance * power;
  double voltage = (pack.resting + sqrt(MAX(discriminant, 0))) / 2;
  return (LiftDraw){voltage, power / voltage, power};
}

static inline LiftDraw lift_battery_draw(const LiftBatteryParams *battery, double charge,
                                         double demand) {
  return lift_charged_draw(lift_battery_at(battery, charge), demand);
}

/* The mass that the pack adds to the vehicle's: 0 without a specific energy, or without a pack. */
double lift_battery_added_mass(const LiftBatteryParams *battery);
