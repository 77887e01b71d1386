/* What the controller is told of the motion: late, with an offset, and noisy. */
#pragma once

#include "base/random.h"
#include "control/delay-line.h"
#include "physics/body.h"
#include "schema/block.h"
#include "schema/param.h"

/* clang-format off */
#define LIFT_NOISE(noise_unit, drag) .unit = (noise_unit), .max = 1000, .step = (drag), .flags = LIFT_LIVE
#define LIFT_BIAS(bias_unit, drag, ...)                                                            \
  .unit = (bias_unit), .min = -1000, .max = 1000, .step = (drag), .flags = LIFT_LIVE,              \
  .parts = LIFT_WORDS(__VA_ARGS__)

#define LIFT_SENSOR_PARAMS(X)                                                                      \
  X(double, delay, N_("Sensor delay"), N_("The age of all that the controller reads."),            \
    .unit = LIFT_SECOND, .max = 2, .usual = {0, 0.99}, .step = 0.0002, .flags = LIFT_LIVE,         \
    .keywords = N_("latency"))                                                                     \
  X(double, position_noise, N_("Position noise"),                                                  \
    N_("The standard deviation of each reading, on each axis."), LIFT_NOISE(LIFT_METRE, 0.001))    \
  X(double, velocity_noise, N_("Velocity noise"), N_("The same for the velocity."),                \
    LIFT_NOISE(LIFT_METRE_PER_SECOND, 0.002))                                                      \
  X(double, attitude_noise, N_("Attitude noise"), N_("The same about each of the body's axes."),   \
    LIFT_NOISE(LIFT_DEGREE, 0.01))                                                                 \
  X(double, rate_noise, N_("Gyro noise"), N_("The same for the body rates."),                      \
    LIFT_NOISE(LIFT_DEGREE_PER_SECOND, 0.05))                                                      \
  X(LiftVec3, position_bias, N_("Position bias"), N_("Added to each reading of the position."),    \
    LIFT_BIAS(LIFT_METRE, 0.01, N_("east"), N_("north"), N_("up")))                                \
  X(LiftVec3, velocity_bias, N_("Velocity bias"), N_("The same for the velocity."),                \
    LIFT_BIAS(LIFT_METRE_PER_SECOND, 0.005, N_("east"), N_("north"), N_("up")))                    \
  X(LiftVec3, attitude_bias, N_("Attitude bias"), N_("By which the sensor is mounted askew."),     \
    LIFT_BIAS(LIFT_DEGREE, 0.05, N_("roll"), N_("pitch"), N_("yaw")))                              \
  X(LiftVec3, rate_bias, N_("Gyro bias"), N_("Added to each reading of the body rates."),          \
    LIFT_BIAS(LIFT_DEGREE_PER_SECOND, 0.05, "p", "q", "r"))
/* clang-format on */

typedef struct {
  LIFT_SENSOR_PARAMS(LIFT_AS_FIELD)
} LiftSensorParams;

extern const LiftSection lift_sensor_section;
extern const LiftBlock lift_sensor_block;

/* A plain struct without pointers. */
typedef struct {
  LiftSensorParams params;
  bool are_ideal;
  LiftRandom random;
  LiftBody reading; /* the last, unless they are ideal */
  LiftDelayLine line;
  double slots[LIFT_DELAY_SLOTS * sizeof(LiftBody) / sizeof(double)];
} LiftSensors;

void lift_sensors_adjust(LiftSensors *sensors, const LiftSensorParams *params);

/* Forgets all earlier readings. */
void lift_sensors_start(LiftSensors *sensors, const LiftBody *body);

/* Sets their reading, with all its errors. */
void lift_sensors_measure(LiftSensors *sensors, const LiftBody *body, double period);

/* Call once a period. The result is the body itself, or points into the sensors. */
static inline const LiftBody *lift_sensors_read(LiftSensors *sensors, const LiftBody *body,
                                                double period) {
  /* Not when it is set to 0, since a replay does not see what lasted less than a step. */
  if (sensors->params.delay == 0)
    sensors->line.count = 0;
  if (sensors->are_ideal)
    return body;
  lift_sensors_measure(sensors, body, period);
  return &sensors->reading;
}
