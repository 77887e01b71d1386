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

LiftHover lift_hover_none(void) {
  return (LiftHover){NAN, NAN, NAN, NAN, NAN, NAN, NAN, NAN, NAN, NAN, NAN};
}

static bool suffices(LiftDraw draw, double power, double voltage) {
  return draw.power >= power && draw.voltage >= voltage;
}

bool lift_hover_can_feed(const LiftBatteryParams *battery, double charge, double power,
                         double speed_share) {
  return charge > 0 && suffices(lift_battery_draw(battery, charge, power), power,
                                speed_share * lift_battery_resting_voltage(battery, 1));
}

static double get_share(const Vehicle *vehicle, double speed) {
  return speed * vehicle->greatest_factor / vehicle->model->max_speed;
}

/* Whether all rotors can hold a speed, given the sag that it causes. */
static bool can_hold(const Vehicle *vehicle, double charge, double speed) {
  return lift_hover_can_feed(vehicle->battery, charge, power_at(vehicle, speed),
                             get_share(vehicle, speed));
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

/* Fills in current and endurance, for a pack that can feed the power at its start. */
static void add_pack(LiftHover *hover, const LiftBatteryParams *battery, double speed_share) {
  enum {
    SLICES = 1000
  };
  double slice = MAX(battery->charge - battery->reserve, 0) / SLICES;
  hover->current = lift_battery_draw(battery, battery->charge, hover->power).current;
  hover->endurance = 0;
  double voltage = speed_share * lift_battery_resting_voltage(battery, 1);
  for (int i = 0; i < SLICES; i++) {
    double charge = battery->charge - (i + 0.5) * slice;
    LiftDraw draw = lift_battery_draw(battery, charge, hover->power);
    if (!suffices(draw, hover->power, voltage))
      break;
    hover->endurance += slice * battery->capacity / draw.current;
  }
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
  LiftHover hover = lift_hover_none();
  hover.mass = model.mass.mass;
  hover.speed = lift_multirotor_hover_speed(&model, &around);
  hover.top_speed = model.max_speed;
  share_out(&vehicle, NULL);
  if (lift_battery_exists(battery)) {
    hover.top_speed = find_top_speed(&vehicle);
    hover.top_current =
        lift_battery_draw(battery, battery->charge, power_at(&vehicle, hover.top_speed)).current;
  }
  hover.thrust_to_weight = pow(hover.top_speed / hover.speed, 2);
  hover.top_thrust =
      model.shape.rotor_count * around.density * model.thrust_coefficient * pow(hover.top_speed, 2);

  share_out(&vehicle, loads);
  hover.power = power_at(&vehicle, hover.speed);
  hover.throttle = get_share(&vehicle, hover.speed);
  if (lift_battery_exists(battery) ? !can_hold(&vehicle, battery->charge, hover.speed)
                                   : !(hover.throttle <= 1)) {
    hover.throttle = NAN;
  } else if (lift_battery_exists(battery)) {
    add_pack(&hover, battery, hover.throttle);
    hover.throttle *= lift_battery_resting_voltage(battery, 1) /
                      lift_battery_draw(battery, battery->charge, hover.power).voltage;
  }
  return hover;
}
