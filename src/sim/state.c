#include "sim/state.h"

#include "physics/water.h"
#include "sim/kind.h"

#include <string.h>

static const double usual_beat = 0.01; /* s */
/* At which a vehicle that cannot stand starts, unless it is given a place. */
static const double flying_start = 100;
/* Of a stand that holds its place, in m or in reaches of the vehicle, whichever is more. */
static const double stand_height = 1, stand_reaches = 1.5;
static const double usual_test_start = 1; /* s */

static LiftQuat find_attitude(const LiftInitial *initial) {
  const double *parts = initial->quaternion.values;
  if (initial->quaternion.count > 0)
    return lift_quat_unit((LiftQuat){parts[0], parts[1], parts[2], parts[3]});
  return lift_quat_from_euler(initial->attitude);
}

/* One that is given no roll or pitch stands with all its feet on a slope. */
static void set_down(LiftBody *body, const LiftShape *shape, const LiftTerrain *terrain) {
  LiftVec3 up = lift_quat_to_matrix(body->attitude).z;
  LiftVec3 normal = lift_terrain_get_facet(terrain, body->position.x, body->position.y).normal;
  if (up.x == 0 && up.y == 0 && up.z > 0 && normal.z < 1)
    body->attitude = lift_quat_multiply(
        lift_quat_from_axis_angle(lift_vec3_unit(lift_vec3_cross(up, normal)), acos(normal.z)),
        body->attitude);
  body->position.z -= lift_contact_clearance(shape, body, terrain);
}

static void place_body(LiftState *state, const LiftInitial *initial, const LiftScenery *scenery) {
  const LiftShape *shape = &state->craft.shape;
  LiftBody *body = &state->body;
  LiftVec3 position = initial->position;
  if (initial->above_surface)
    position.z += lift_scenery_get_surface(scenery, position);
  if (!lift_given(position.x) && !lift_state_can(state, LIFT_CAN_STAND))
    position = lift_vec3(0, 0, lift_scenery_get_surface(scenery, (LiftVec3){0}) + flying_start);
  if (!lift_given(position.x) && lift_rig_get_moves(state->system.rig).z == 0)
    position = lift_vec3(0, 0,
                         lift_scenery_get_surface(scenery, (LiftVec3){0}) +
                             fmax(stand_height, stand_reaches * shape->reach));
  bool is_given = lift_given(position.x);
  *body = (LiftBody){is_given ? position : (LiftVec3){0}, initial->velocity, find_attitude(initial),
                     initial->rates};
  lift_rig_hold(state->system.rig, body->position, body);
  bool stands = !is_given || lift_contact_clearance(shape, body, scenery->terrain) <= 1e-9;
  if (stands)
    set_down(body, shape, scenery->terrain);

  double afloat = scenery->sea_level + lift_water_get_freeboard(shape);
  if (body->position.z < afloat) {
    *body = (LiftBody){lift_vec3(body->position.x, body->position.y, afloat), body->velocity,
                       find_attitude(initial), body->rate};
    stands = false;
  }
  state->contact.touching = stands;
  state->contact.wet = body->position.z + shape->feet[0].z < scenery->sea_level;
  state->started_high = state->watch.airborne = !stands && !state->contact.wet;
  state->around.surface = lift_scenery_get_surface(scenery, body->position);
  state->home =
      (LiftTarget){.position = body->position, .heading = lift_quat_to_euler(body->attitude).z};
}

static void spin_rotors(LiftState *state, const LiftNumbers *given) {
  LiftRotors *rotors = &state->rotors;
  for (int i = 0; i < state->craft.shape.rotor_count; i++) {
    double usual = state->started_high ? lift_state_get_hover_speed(state) : 0;
    rotors->asked[i] = rotors->speeds[i] =
        given->count > 0 ? given->values[MIN(i, given->count - 1)] : usual;
  }
}

/* The ground carries what the rotors do not. */
static void stand(LiftState *state) {
  double thrusts[LIFT_MAX_ROTORS];
  LiftLoads loads = lift_state_get_kind(state)->find_loads(state, thrusts);
  double lift = lift_quat_rotate(state->body.attitude, loads.force).z / state->craft.mass.mass;
  state->contact.acceleration.z = fmax(state->around.gravity - lift, 0);
}

static void find_end(LiftState *state) {
  LiftEnding ending = state->plan.ending;
  bool counts = ending == LIFT_ENDING_FINAL ||
                (ending != LIFT_ENDING_NONE && state->duration_tick == G_MAXINT64);
  state->end_tick = state->duration_tick;
  if (counts && (state->plan.ending_tick < state->end_tick || state->end_tick < state->tick))
    state->end_tick = state->plan.ending_tick;
}

void lift_state_set_duration(LiftState *state, double duration) {
  state->duration_tick = lift_given(duration) ? lift_tick_at(duration, state->step) : G_MAXINT64;
  find_end(state);
}

void lift_state_set_ending(LiftState *state, LiftEnding ending, gint64 tick) {
  state->plan.ending = ending;
  state->plan.ending_tick = tick;
  find_end(state);
}

void lift_state_sample_air(LiftState *state) {
  double surface = state->around.surface;
  state->around = lift_world_sample(&state->system.world, state->body.position.z);
  state->around.surface = surface;
  state->around.wind = lift_vec3_add(state->around.wind, state->gust);
}

void lift_state_init(LiftState *state, const LiftSetup *setup, const LiftTerrain *terrain) {
  memset(state, 0, sizeof *state);
  state->step = setup->step;
  state->beat_steps = (int)fmax(round(usual_beat / setup->step), 1);
  state->system = setup->system;
  lift_system_strip(&state->system);
  lift_state_set_duration(state, setup->duration);
  state->caption = LIFT_CAPTION_NONE;
  state->plan.phase = -1;
  state->time_of_day = setup->system.world.time_of_day;
  state->gimbal.elevation = LIFT_GIMBAL_AHEAD;
  state->gimbal.field_of_view = state->system.vehicle.gimbal.field_of_view;
  lift_turbulence_init(&state->turbulence, (guint64)setup->seed);
  state->pilot.sensors.random = lift_random_begin((guint64)setup->seed, "sensors");
  state->test_start = usual_test_start;

  const LiftVehicle *vehicle = &state->system.vehicle;
  const LiftKind *kind = lift_kind_of(vehicle);
  LiftScenery scenery = lift_state_get_scenery(state, terrain);
  state->pilot.stick.mode = lift_vehicle_get_stick_mode(vehicle);
  state->craft = kind->get_craft(&vehicle->airframe);
  place_body(state, &setup->initial, &scenery);
  lift_state_sample_air(state);
  lift_state_retune(state);
  spin_rotors(state, &setup->initial.rotor_speeds);
  kind->start(state);
  lift_supply_init(&state->supply, &vehicle->airframe.battery, &state->feed,
                   kind->find_power(state, state->rotors.speeds));

  if (!state->started_high) {
    stand(state);
  } else if (kind->abilities & LIFT_CAN_HOVER) {
    LiftSituation situation = lift_state_get_situation(state, terrain);
    lift_autopilot_engage(&state->pilot, &situation);
  }
  lift_state_command_rotors(state);
}

void lift_state_refresh(LiftState *state) {
  const LiftVehicle *vehicle = &state->system.vehicle;
  const LiftKind *kind = lift_kind_of(vehicle);
  state->craft = kind->get_craft(&vehicle->airframe);
  lift_rig_clamp(state->system.rig, &state->craft.mass);
  state->feed = lift_supply_get_feed(&vehicle->airframe.battery, &state->craft, state->step);
  lift_sensors_adjust(&state->pilot.sensors, &vehicle->sensors);
  state->pilot.stick.params = vehicle->stick;
  if (!state->system.world.turbulence)
    state->gust = (LiftVec3){0};
  lift_state_sample_air(state);
  state->contact.resting = false;
  if (kind->abilities & LIFT_CAN_HOVER)
    kind->refresh(state);
}

static LiftWrench get_wrench(const LiftState *state) {
  return lift_state_can(state, LIFT_CAN_HOVER) ? lift_state_get_kind(state)->get_wrench(state)
                                               : (LiftWrench){0};
}

void lift_state_retune(LiftState *state) {
  LiftAutopilot *pilot = &state->pilot;
  pilot->belief =
      (LiftBelief){state->system.vehicle.airframe, state->around.gravity, state->around.density};
  state->revision++;
  lift_state_refresh(state);
  /* What it had learnt made up for the old belief. */
  lift_integral_reset(&pilot->integral, &state->body, get_wrench(state));
}

LiftSystem lift_state_fill_in(const LiftState *state) {
  const LiftTuning *tuning = &state->pilot.tuning;
  LiftSystem system = state->system;
  system.vehicle.stick.mode = lift_state_get_kind(state)->stick_mode;
  system.world.density = lift_world_sample(&state->system.world, 0).density;
  if (!lift_state_can(state, LIFT_CAN_HOVER))
    return system;
  system.vehicle.controller = tuning->params;
  system.test.amplitude = lift_unit_from_si(
      lift_loop_get_unit(system.test.loop, system.test.into),
      lift_loop_choose_amplitude(system.test.loop, system.test.into, &tuning->mass));
  system.vehicle.controller.rate = 1 / tuning->period;
  LiftNominal *nominal = &system.vehicle.controller.nominal;
  LiftRotorParams believed = lift_belief_get_airframe(&state->pilot.belief, nominal).rotor;
  nominal->mass = tuning->mass.mass;
  nominal->time_constant = tuning->motor_lag;
  nominal->thrust_coefficient = believed.thrust_coefficient;
  nominal->torque_coefficient = believed.torque_coefficient;
  system.vehicle.airframe.leg_length = -state->craft.shape.feet[0].z;
  return system;
}

bool lift_state_surprises_controller(const LiftState *state) {
  const LiftBelief *belief = &state->pilot.belief;
  return belief->gravity != state->around.gravity ||
         !lift_section_equal(&lift_airframe_section, &belief->airframe,
                             &state->system.vehicle.airframe);
}

LiftGimbalPose lift_state_get_gimbal_pose(const LiftState *state) {
  const LiftGimbalParams *params = &state->system.vehicle.gimbal;
  return lift_gimbal_exists(params) ? lift_gimbal_get_pose(&state->gimbal, params,
                                                           lift_quat_to_euler(state->body.attitude))
                                    : (LiftGimbalPose){0};
}

LiftSituation lift_state_get_situation(const LiftState *state, const LiftTerrain *terrain) {
  double leg_length = -state->craft.shape.feet[0].z;
  double support = state->around.surface;
  if (state->cast.count > 0)
    support = fmax(support, lift_cast_find_deck(&state->cast, state->body.position));
  return (LiftSituation){
      .body = &state->body,
      .delivered = lift_autopilot_is_engaged(&state->pilot) ? (LiftWrench){0} : get_wrench(state),
      .scenery = lift_state_get_scenery(state, terrain),
      .leg_length = leg_length,
      .standing_height = support + leg_length,
      .on_ground = lift_contact_is_down(&state->contact),
  };
}

LIFT_IN_PLACE void limit_speeds(int count, LiftRotors *rotors, double least, double most) {
#pragma GCC unroll 1 /* so that one instruction does several */
  for (int i = 0; i < count; i++) {
    double speed = MAX(rotors->asked[i], least);
    rotors->commands[i] = MIN(speed, most);
  }
  for (int i = 0; i < count; i++)
    if (rotors->failed[i])
      rotors->commands[i] = 0;
}

void lift_state_command_rotors(LiftState *state) {
  LiftRotors *rotors = &state->rotors;
  bool running = state->pilot.mode != LIFT_MODE_STOPPED;
  if (rotors->running && !running)
    state->blades.asked = state->blades.flat;
  rotors->running = running;
  if (!running)
    memset(rotors->asked, 0, sizeof rotors->asked);
  LIFT_FOR_ROTORS(limit_speeds, state->craft.shape.rotor_count, rotors, state->craft.min_speed,
                  running ? state->supply.top_speed : 0);
  lift_supply_limit(&state->supply, &state->craft,
                    lift_state_get_kind(state)->find_power(state, rotors->commands),
                    rotors->commands);
}

double lift_state_get_hover_speed(const LiftState *state) {
  if (!lift_state_can(state, LIFT_CAN_HOVER))
    return 0;
  return fmin(lift_state_get_kind(state)->find_hover_speed(state), state->craft.max_speed);
}
