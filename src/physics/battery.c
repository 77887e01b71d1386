#include "physics/battery.h"

#define LIFT_OWNER LiftBatteryParams
const LiftSection lift_battery_section = LIFT_SECTION(LIFT_BATTERY_PARAMS);
#undef LIFT_OWNER

/* The voltages that hobbyists' charts give for a resting LiPo cell, in steps of 5 percent. */
const LiftNumbers lift_lipo_curve = {21, {3.27, 3.61, 3.69, 3.71, 3.73, 3.75, 3.77,
                                          3.79, 3.80, 3.82, 3.84, 3.85, 3.87, 3.91,
                                          3.95, 3.98, 4.02, 4.08, 4.11, 4.15, 4.20}};

double lift_battery_added_mass(const LiftBatteryParams *battery) {
  if (!lift_battery_exists(battery) || !lift_given(battery->specific_energy))
    return 0;
  const LiftNumbers *curve = lift_battery_get_curve(battery);
  double mean_voltage = 0;
  for (int i = 1; i < curve->count; i++)
    mean_voltage += (curve->values[i - 1] + curve->values[i]) / (2 * (curve->count - 1));
  return battery->cells * mean_voltage * battery->capacity / battery->specific_energy;
}
