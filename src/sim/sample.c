#include "sim/sample.h"

#include "physics/daylight.h"
#include "sim/kind.h"

#include <string.h>

static void take_plain(LiftSample *sample, const LiftState *state) {
  const LiftBody *body = &state->body;
  sample->time = lift_state_get_time(state);
  sample->position = body->position;
  sample->velocity = body->velocity;
  sample->speed = lift_vec3_length(body->velocity);
  sample->height = body->position.z - state->around.surface;
  sample->quaternion = body->attitude;
  sample->rate = body->rate;
  for (int i = 0; i < state->craft.shape.rotor_count; i++) {
    sample->speeds[i] = state->rotors.speeds[i];
    sample->commands[i] = state->rotors.commands[i];
  }
  memcpy(sample->stick, state->pilot.stick.axes, sizeof sample->stick);
  sample->pitch = state->blades.pitch;
  sample->blade_angle = state->blades.angle;
  sample->direction = state->blades.direction;
  sample->draw = state->supply.draw;
  sample->charge = state->supply.charge;
  sample->wind = state->around.wind;
  sample->density = lift_surroundings_density(&state->around, body->position.z);
  sample->gear = lift_gear_get_position(&state->gear, sample->time);
  sample->time_of_day = state->time_of_day;
  for (int i = 0; i < state->cast.count; i++)
    sample->actors[i] = state->cast.items[i].position;
  sample->phase = state->plan.phase;
}

static bool do_sensors_err(const LiftAutopilot *pilot) {
  return lift_autopilot_is_engaged(pilot) && !pilot->sensors.are_ideal;
}

/* While the controller is off, it wants nothing other than what is. */
static void take_control(LiftSample *sample, const LiftState *state) {
  const LiftAutopilot *pilot = &state->pilot;
  const LiftBody *body = &state->body;
  bool engaged = lift_autopilot_is_engaged(pilot);
  sample->control.target = engaged ? pilot->target.position : body->position;
  sample->control.setpoint = engaged ? lift_autopilot_get_setpoint(pilot).position : body->position;
  sample->control.velocity = engaged ? pilot->demands.velocity : body->velocity;
  sample->control.acceleration = engaged ? pilot->demands.acceleration : (LiftVec3){0};
  sample->control.rate = engaged ? pilot->demands.rate : body->rate;
  sample->control.wrench = engaged ? pilot->demands.wrench : (LiftWrench){0};
  sample->control.sensed = do_sensors_err(pilot) ? pilot->sensors.reading : *body;

  const LiftTestParams *test = &state->system.test;
  sample->control.test_signal =
      pilot->nudge.is_on ? lift_unit_from_si(lift_loop_get_unit(test->loop, test->into),
                                             pilot->nudge.amounts[test->into][test->loop])
                         : 0;
}

static void take_forces(LiftSample *sample, const LiftState *state) {
  double mass = state->craft.mass.mass;
  LiftLoads loads = lift_state_get_kind(state)->find_loads(state, sample->forces.thrusts);
  sample->forces.thrust = 0;
  for (int i = 0; i < state->craft.shape.rotor_count; i++)
    sample->forces.thrust += sample->forces.thrusts[i];

  LiftMat3 axes = lift_quat_to_matrix(state->body.attitude);
  LiftVec3 force = lift_mat3_apply(&axes, loads.force);
  LiftVec3 felt = lift_vec3_add_scaled(state->contact.acceleration, force, 1 / mass);
  sample->forces.moment = loads.moment;
  sample->forces.weight = mass * state->around.gravity;
  sample->forces.net = force.z - sample->forces.weight;
  sample->forces.ground = mass * state->contact.acceleration.z;
  sample->forces.accelerometer = lift_mat3_apply_transposed(&axes, felt);
  sample->forces.acceleration = lift_vec3(felt.x, felt.y, felt.z - state->around.gravity);
}

static LiftVec3 find_wanted_angles(const LiftAutopilot *pilot) {
  /* The loops take a large turn in parts; what they are heading for is the whole of it. */
  bool has_heading = pilot->mode != LIFT_MODE_ATTITUDE && pilot->mode != LIFT_MODE_RATES &&
                     pilot->mode != LIFT_MODE_MOMENT;
  if (!has_heading || pilot->flip.stage != LIFT_FLIP_IDLE)
    return lift_mat3_to_euler(&pilot->demands.axes);
  LiftVec3 euler = lift_mat3_to_tilt(&pilot->demands.axes);
  euler.z = lift_angle_wrap(lift_autopilot_get_setpoint(pilot).heading);
  return euler;
}

static void take_angles(LiftSample *sample, const LiftState *state) {
  const LiftAutopilot *pilot = &state->pilot;
  LiftVec3 euler = sample->angles.euler = lift_quat_to_euler(state->body.attitude);
  sample->angles.demand = lift_autopilot_is_engaged(pilot) ? find_wanted_angles(pilot) : euler;
  sample->angles.sensed =
      do_sensors_err(pilot) ? lift_quat_to_euler(pilot->sensors.reading.attitude) : euler;

  LiftGimbalPose gimbal =
      lift_gimbal_get_pose(&state->gimbal, &state->system.vehicle.gimbal, euler);
  sample->angles.gimbal_pitch = gimbal.pitch;
  sample->angles.gimbal_roll = gimbal.roll;
  sample->angles.gimbal_at_stop = gimbal.stops != 0;
}

void lift_sample_take(LiftSample *sample, const LiftState *state, unsigned parts) {
  take_plain(sample, state);
  if (parts & LIFT_SAMPLE_CONTROL)
    take_control(sample, state);
  if (parts & LIFT_SAMPLE_FORCES)
    take_forces(sample, state);
  if (parts & LIFT_SAMPLE_ANGLES)
    take_angles(sample, state);
  if (parts & LIFT_SAMPLE_SUN)
    sample->sun_elevation = asin(lift_daylight_find_sun(state->time_of_day).z);
  for (int i = 0; parts & LIFT_SAMPLE_LAW && i < LIFT_LAW_SIGNALS; i++)
    sample->of_law[i] =
        lift_autopilot_is_engaged(&state->pilot) ? state->pilot.memory.signals[i] : 0;
}
