#include "control/sensors.h"

#define LIFT_OWNER LiftSensorParams
const LiftSection lift_sensor_section = LIFT_SECTION(LIFT_SENSOR_PARAMS);
#undef LIFT_OWNER

const LiftBlock lift_sensor_block = {
    LIFT_JOB_SENSE,
    N_("Sensors"),
    N_("What the controller is told of the motion. With all of these at zero, it is the truth."),
    "<i>y</i>(<i>t</i>) = <i>x</i>(<i>t</i> − delay) + bias + noise",
    LIFT_WORDS("vehicle.sensors"),
    {NULL, NULL},
    {NULL, NULL},
};

void lift_sensors_adjust(LiftSensors *sensors, const LiftSensorParams *params) {
  sensors->params = *params;
  sensors->are_ideal = lift_section_equal(&lift_sensor_section, params, &(LiftSensorParams){0});
}

void lift_sensors_start(LiftSensors *sensors, const LiftBody *body) {
  sensors->line.count = 0;
  sensors->reading = *body;
}

/* Each noise keeps its numbers when another is switched on. */
static LiftVec3 add_noise(LiftRandom *random, LiftVec3 vector, double deviation) {
  LiftRandom own = {lift_random_bits(random)};
  if (deviation == 0)
    return vector;
  vector.x += deviation * lift_random_normal(&own);
  vector.y += deviation * lift_random_normal(&own);
  vector.z += deviation * lift_random_normal(&own);
  return vector;
}

static LiftBody delay(LiftSensors *sensors, LiftBody body, double periods) {
  double numbers[sizeof body / sizeof(double)];
  memcpy(numbers, &body, sizeof body);
  lift_delay_line_pass(&sensors->line, sensors->slots, G_N_ELEMENTS(numbers), periods, numbers);
  memcpy(&body, numbers, sizeof body);
  return body;
}

void lift_sensors_measure(LiftSensors *sensors, const LiftBody *body, double period) {
  const LiftSensorParams *params = &sensors->params;
  LiftRandom *random = &sensors->random;
  LiftBody old = params->delay > 0 ? delay(sensors, *body, params->delay / period) : *body;
  LiftBody *reading = &sensors->reading;
  reading->position =
      add_noise(random, lift_vec3_add(old.position, params->position_bias), params->position_noise);
  reading->velocity =
      add_noise(random, lift_vec3_add(old.velocity, params->velocity_bias), params->velocity_noise);
  LiftVec3 askew = add_noise(random, params->attitude_bias, params->attitude_noise);
  reading->attitude = lift_quat_unit(lift_quat_multiply(old.attitude, lift_quat_from_euler(askew)));
  reading->rate = add_noise(random, lift_vec3_add(old.rate, params->rate_bias), params->rate_noise);
}
