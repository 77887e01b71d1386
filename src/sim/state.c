#include "sim/state.h"

#include <string.h>

static LiftQuat find_attitude(const LiftInitial *initial) {
  const double *parts = initial->quaternion.values;
  if (initial->quaternion.count > 0)
    return lift_quat_unit((LiftQuat){parts[0], parts[1], parts[2], parts[3]});
  return lift_quat_from_euler(initial->attitude);
}

static void place_body(LiftState *state, const LiftInitial *initial) {
  LiftBody *body = &state->body;
  *body = (LiftBody){lift_given(initial->position.x) ? initial->position : (LiftVec3){0},
                     initial->velocity, find_attitude(initial), initial->rates};
  double clearance = lift_contact_clearance(&state->craft.shape, body);
  state->started_high = state->watch.airborne = clearance > 1e-9;
  state->contact.touching = !state->started_high;

  body->position.z -= MIN(clearance, 0);
  state->home = (LiftTarget){body->position, lift_quat_to_euler(body->attitude).z};
}

static void spin_rotors(LiftState *state, const LiftNumbers *given) {
  double usual = state->started_high ? lift_state_get_hover_speed(state) : 0;
  for (int i = 0; i < state->craft.shape.rotor_count; i++)
    state->rotors.speeds[i] = given->count > 0 ? given->values[MIN(i, given->count - 1)] : usual;
}

/* The ground carries what the rotors do not. */
static void stand(LiftState *state) {
  LiftLoads loads =
      lift_multirotor_loads(&state->craft, &state->around, &state->body, state->rotors.speeds);
  double lift = lift_quat_rotate(state->body.attitude, loads.force).z / state->craft.mass.mass;
  state->contact.acceleration.z = fmax(state->around.gravity - lift, 0);
}

void lift_state_set_duration(LiftState *state, double duration) {
  state->end_tick = lift_given(duration) ? lift_tick_at(duration, state->step) : G_MAXINT64;
}

void lift_state_init(LiftState *state, const LiftSetup *setup) {
  memset(state, 0, sizeof *state);
  state->step = setup->step;
  state->system = setup->system;
  lift_state_set_duration(state, setup->duration);
  state->caption = -1;
  state->gimbal.field_of_view = setup->system.vehicle.gimbal.field_of_view;

  const LiftAirframe *airframe = &state->system.vehicle.airframe;
  lift_multirotor_init(&state->craft, airframe);
  place_body(state, &setup->initial);
  state->around = lift_world_sample(&state->system.world, state->body.position.z);
  lift_state_retune(state);
  spin_rotors(state, &setup->initial.rotor_speeds);
  lift_supply_init(
      &state->supply, &airframe->battery, &state->craft,
      lift_multirotor_shaft_power(&state->craft, state->around.density, state->rotors.speeds));

  if (state->started_high) {
    LiftSituation situation = lift_state_get_situation(state);
    memcpy(state->pilot.speeds, state->rotors.speeds, sizeof state->pilot.speeds);
    lift_autopilot_engage(&state->pilot, &situation);
  } else {
    stand(state);
  }
  lift_state_command_rotors(state);
}

void lift_state_refresh(LiftState *state) {
  const LiftVehicle *vehicle = &state->system.vehicle;
  lift_multirotor_init(&state->craft, &vehicle->airframe);
  state->lag = lift_multirotor_get_lag(&state->craft, state->step);
  state->around = lift_world_sample(&state->system.world, state->body.position.z);
  state->contact.resting = false;
  lift_tuning_init(&state->pilot.tuning, &vehicle->controller, &state->pilot.belief, state->step);
}

void lift_state_retune(LiftState *state) {
  LiftAutopilot *pilot = &state->pilot;
  pilot->belief =
      (LiftBelief){state->system.vehicle.airframe, state->around.gravity, state->around.density};
  state->revision++;
  lift_state_refresh(state);
  /* What it had learnt made up for the old belief. */
  lift_integral_reset(&pilot->integral, &state->body,
                      lift_mixer_unmix(&pilot->tuning.mixer, state->rotors.speeds));
}

LiftSystem lift_state_fill_in(const LiftState *state) {
  const LiftTuning *tuning = &state->pilot.tuning;
  LiftSystem system = state->system;
  system.vehicle.controller = tuning->params;
  system.vehicle.controller.rate = 1 / tuning->period;
  system.vehicle.controller.nominal.mass = tuning->mass.mass;
  system.vehicle.controller.nominal.time_constant = tuning->motor_lag;
  system.vehicle.airframe.leg_length = -state->craft.shape.feet[0].z;
  system.world.density = lift_world_sample(&state->system.world, 0).density;
  return system;
}

bool lift_state_surprises_controller(const LiftState *state) {
  const LiftBelief *belief = &state->pilot.belief;
  return belief->gravity != state->around.gravity ||
         !lift_section_equal(&lift_airframe_section, &belief->airframe,
                             &state->system.vehicle.airframe);
}

LiftSituation lift_state_get_situation(const LiftState *state) {
  return (LiftSituation){
      .body = &state->body,
      .rotor_speeds = state->rotors.speeds,
      .min_speed = MIN(state->craft.min_speed, state->supply.top_speed),
      .top_speed = state->supply.top_speed,
      .standing_height = -state->craft.shape.feet[0].z,
      .on_ground = state->contact.touching,
  };
}

void lift_state_command_rotors(LiftState *state) {
  LiftRotors *rotors = &state->rotors;
  bool running = state->pilot.mode != LIFT_MODE_STOPPED;
  for (int i = 0; i < state->craft.shape.rotor_count; i++) {
    double speed = MAX(state->pilot.speeds[i], state->craft.min_speed);
    rotors->commands[i] = running && !rotors->failed[i] ? MIN(speed, state->supply.top_speed) : 0;
  }
  lift_supply_limit(&state->supply, &state->craft, state->around.density, rotors->commands);
}

double lift_state_get_hover_speed(const LiftState *state) {
  return fmin(lift_multirotor_hover_speed(&state->craft, &state->around), state->craft.max_speed);
}
