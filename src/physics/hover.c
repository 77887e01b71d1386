#include "physics/hover.h"

typedef struct {
  const LiftMultirotor *model;
  const LiftBatteryParams *battery;
  double density;
  double factors[LIFT_MAX_ROTORS]; /* of each rotor's speed */
  double greatest_factor;
} Vehicle;

static double power_at(const Vehicle *vehicle, double speed) {
  double speeds[LIFT_MAX_ROTORS];
  for (int i = 0; i < LIFT_MAX_ROTORS; i++)
    speeds[i] = speed * vehicle->factors[i];
  double shaft = lift_multirotor_shaft_power(vehicle->model, vehicle->density, speeds);
  return lift_battery_exists(vehicle->battery) ? lift_battery_demand(vehicle->battery, shaft)
                                               : shaft;
}

/* Whether all rotors can hold a speed, given the sag that it causes. */
static bool can_hold(const Vehicle *vehicle, double charge, double speed) {
  const LiftBatteryParams *battery = vehicle->battery;
  double demand = power_at(vehicle, speed);
  LiftDraw draw = lift_battery_draw(battery, charge, demand);
  return charge > 0 && draw.power >= demand &&
         speed * vehicle->greatest_factor * lift_battery_resting_voltage(battery, 1) <=
             vehicle->model->max_speed * draw.voltage;
}

static double find_top_speed(const Vehicle *vehicle) {
  double low = 0;
  double high = vehicle->model->max_speed;
  for (int i = 0; i < 60; i++) {
    double middle = (low + high) / 2;
    *(can_hold(vehicle, vehicle->battery->charge, middle) ? &low : &high) = middle;
  }
  return low;
}

static double find_endurance(const Vehicle *vehicle, const LiftHover *hover) {
  enum {
    SLICES = 1000
  };
  const LiftBatteryParams *battery = vehicle->battery;
  double slice = MAX(battery->charge - battery->reserve, 0) / SLICES;
  double seconds = 0;
  for (int i = 0; i < SLICES; i++) {
    double charge = battery->charge - (i + 0.5) * slice;
    if (!can_hold(vehicle, charge, hover->speed))
      break;
    seconds += slice * battery->capacity / lift_battery_draw(battery, charge, hover->power).current;
  }
  return seconds;
}

static void share_out(Vehicle *vehicle, const double *loads) {
  vehicle->greatest_factor = 1;
  for (int i = 0; i < vehicle->model->shape.rotor_count; i++) {
    vehicle->factors[i] = loads ? sqrt(fmax(loads[i], 0)) : 1;
    vehicle->greatest_factor = fmax(vehicle->greatest_factor, vehicle->factors[i]);
  }
}

LiftHover lift_hover_compute(const LiftAirframe *airframe, const LiftWorld *world,
                             const double *loads) {
  LiftMultirotor model;
  lift_multirotor_init(&model, airframe);
  LiftSurroundings around = lift_world_sample(world, 0);
  const LiftBatteryParams *battery = &airframe->battery;
  Vehicle vehicle = {.model = &model, .battery = battery, .density = around.density};
  LiftHover hover = {.mass = model.mass.mass,
                     .speed = lift_multirotor_hover_speed(&model, &around),
                     .top_speed = model.max_speed,
                     .current = NAN,
                     .top_current = NAN,
                     .endurance = NAN};
  share_out(&vehicle, NULL);
  if (lift_battery_exists(battery)) {
    hover.top_speed = find_top_speed(&vehicle);
    hover.top_current =
        lift_battery_draw(battery, battery->charge, power_at(&vehicle, hover.top_speed)).current;
  }
  hover.thrust_to_weight = pow(hover.top_speed / hover.speed, 2);

  share_out(&vehicle, loads);
  hover.power = power_at(&vehicle, hover.speed);
  hover.throttle = hover.speed * vehicle.greatest_factor / model.max_speed;
  if (lift_battery_exists(battery) ? !can_hold(&vehicle, battery->charge, hover.speed)
                                   : !(hover.throttle <= 1)) {
    hover.throttle = NAN;
  } else if (lift_battery_exists(battery)) {
    LiftDraw draw = lift_battery_draw(battery, battery->charge, hover.power);
    hover.current = draw.current;
    hover.throttle *= lift_battery_resting_voltage(battery, 1) / draw.voltage;
    hover.endurance = find_endurance(&vehicle, &hover);
  }
  return hover;
}
