#include "app/flight-scene.h"

#include "live/replay.h"
#include "physics/daylight.h"
#include "sim/kind.h"

static const double trail_spacing = 0.025; /* s */

static LiftVec3 read_vector(const LiftRun *run, const char *first, double time) {
  int column = lift_signals_find(run->signals, first);
  return lift_vec3(lift_history_value(run->history, column, time),
                   lift_history_value(run->history, column + 1, time),
                   lift_history_value(run->history, column + 2, time));
}

static LiftVec3 locate(const LiftRun *run, double time) {
  return run->log ? lift_replay_locate(run, time) : read_vector(run, "position.x", time);
}

/* Not a unit one past its end. */
static LiftQuat orient(const LiftRun *run, double time) {
  if (run->log)
    return time <= lift_run_get_duration(run) ? lift_replay_orient(run, time) : (LiftQuat){0};
  LiftVec3 axis = read_vector(run, "quaternion.x", time);
  int column = lift_signals_find(run->signals, "quaternion.w");
  return (LiftQuat){lift_history_value(run->history, column, time), axis.x, axis.y, axis.z};
}

/* Its points keep their times from frame to frame, so that its corners do not crawl. */
static void fill_trail(LiftScene *scene, const LiftRun *run) {
  double last = floor(scene->time / trail_spacing - 1e-9);
  scene->trail_count = (int)CLAMP(last + 2, 1, LIFT_TRAIL_POINTS);
  for (int i = 0; i < scene->trail_count - 1; i++) {
    double time = (last - (scene->trail_count - 2 - i)) * trail_spacing;
    scene->trail[i] = locate(run, time);
  }
  scene->trail[scene->trail_count - 1] = scene->position;
}

/* Within this time of the scene's, and at times that stay the same as that moves. */
static void fill_path(LiftSceneFlight *flight, const LiftRun *run, double time) {
  const double reach = 30;
  double end = lift_run_get_duration(run);
  double spacing = fmin(end, 2 * reach) / (LIFT_PATH_POINTS - 2);
  double first = end <= 2 * reach ? 0 : ceil(CLAMP(time - reach, 0, end - 2 * reach) / spacing);
  flight->path_count = LIFT_PATH_POINTS;
  for (int i = 0; i < LIFT_PATH_POINTS; i++)
    flight->path[i] = locate(run, fmin((first + i) * spacing, end));
}

/* A ghost has the vehicle's own shape, so one of another vehicle shows only its path. */
static void fill_body(LiftSceneFlight *flight, const LiftRun *run, const LiftScene *scene) {
  flight->position = locate(run, scene->time);
  LiftQuat attitude = orient(run, scene->time);
  const LiftShape *shape = &run->end.craft.shape;
  flight->has_body = lift_quat_length(attitude) > 0.5 && shape->build == scene->shape.build &&
                     shape->rotor_count == scene->shape.rotor_count &&
                     lift_vec3_distance(flight->position, scene->position) > 0.02 * shape->reach;
  flight->attitude = flight->has_body ? lift_quat_unit(attitude) : LIFT_QUAT_IDENTITY;
}

/* The run's own path shows where it has a future. */
static void fill_flights(LiftScene *scene, LiftSession *session) {
  g_autoptr(GPtrArray) runs = lift_session_list_shown_runs(session);
  scene->flight_count = 0;
  for (guint i = lift_session_is_rewound(session) ? 0 : 1;
       i < runs->len && scene->flight_count < LIFT_MAX_OTHERS; i++) {
    LiftSceneFlight *flight = &scene->flights[scene->flight_count++];
    flight->is_ghost = i > 0;
    flight->has_body = false;
    fill_path(flight, runs->pdata[i], scene->time);
    if (flight->is_ghost)
      fill_body(flight, runs->pdata[i], scene);
  }
}

/* Without gravity, arrows are sized as on Earth. */
static double get_scale_gravity(const LiftState *state) {
  return state->around.gravity > 0.1 ? state->around.gravity : 9.81;
}

/* A log has arrows only if it has thrusts. */
static void fill_rotors(LiftScene *scene, LiftSession *session) {
  const LiftState *state = lift_session_get_state(session);
  const LiftCraft *craft = &state->craft;
  double thrusts[LIFT_MAX_ROTORS];
  lift_state_get_kind(state)->find_loads(state, thrusts);
  for (int i = 0; lift_session_get_log(session) && i < craft->shape.rotor_count; i++) {
    g_autofree char *name = g_strdup_printf("rotor.%d.thrust", i + 1);
    thrusts[i] = lift_given_or(lift_session_read(session, name), 0);
  }
  double share = craft->mass.mass * get_scale_gravity(state) / craft->shape.rotor_count;
  for (int i = 0; i < craft->shape.rotor_count; i++)
    scene->rotors[i] =
        (LiftSceneRotor){.angle = state->rotors.angles[i],
                         .speed = state->rotors.speeds[i],
                         .thrust = thrusts[i] / share,
                         .collective = i < LIFT_BLADE_ROLL ? state->blades.pitch.angles[i] : 0};
}

static void fill_steering(LiftScene *scene, const LiftState *state) {
  const LiftBlades *blades = &state->blades;
  const double *stick = state->pilot.stick.axes;
  scene->cyclic_roll = blades->pitch.angles[LIFT_BLADE_ROLL];
  scene->cyclic_pitch = blades->pitch.angles[LIFT_BLADE_PITCH];
  scene->stick =
      (LiftSceneStick){stick[LIFT_STICK_ROLL], stick[LIFT_STICK_PITCH], stick[LIFT_STICK_YAW]};
  scene->has_forces = lift_state_can(state, LIFT_CAN_TILT_LIFT);
  scene->disc_normal = scene->lift = scene->weight = (LiftVec3){0};
  if (!scene->has_forces)
    return;
  scene->disc_normal = lift_vec3(sin(blades->angle) * cos(blades->direction),
                                 sin(blades->angle) * sin(blades->direction), cos(blades->angle));
  scene->lift =
      lift_vec3_scale(scene->disc_normal, (scene->rotors[0].thrust + scene->rotors[1].thrust) / 2);
  scene->weight = lift_vec3(0, 0, -state->around.gravity / get_scale_gravity(state));
}

void lift_flight_scene_fill(LiftScene *scene, LiftSession *session) {
  const LiftState *state = lift_session_get_state(session);
  const LiftAutopilot *pilot = &state->pilot;
  scene->time = lift_state_get_time(state);
  scene->playback = lift_session_is_playing(session) ? lift_session_get_speed(session) : 0;
  scene->frame = lift_session_get_frame(session);

  scene->shape = state->craft.shape;
  scene->position = state->body.position;
  scene->velocity = state->body.velocity;
  scene->attitude = state->body.attitude;
  scene->rig = state->system.rig;
  fill_rotors(scene, session);
  fill_steering(scene, state);

  scene->has_target = pilot->mode == LIFT_MODE_POSITION || pilot->mode == LIFT_MODE_LANDING;
  scene->target = pilot->target.position;
  scene->target_heading = pilot->target.heading;
  scene->setpoint = pilot->setpoint.position;
  scene->strobe = state->system.vehicle.strobe && !state->gimbal.locked;
  scene->has_gimbal = lift_gimbal_exists(&state->system.vehicle.gimbal);
  scene->gimbal_attitude =
      lift_gimbal_get_attitude(lift_state_get_gimbal_pose(state), state->body.attitude);
  scene->field_of_view = state->gimbal.field_of_view;

  const LiftWorld *world = &state->system.world;
  scene->terrain = lift_session_get_update(session)->course.terrain;
  scene->mars = world->planet == LIFT_PLANET_MARS;
  scene->wireframe = world->terrain.style == LIFT_TERRAIN_WIREFRAME;
  scene->has_sea = lift_given(world->sea_level);
  scene->sea_level = lift_given_or(world->sea_level, 0);
  scene->sun = lift_daylight_find_sun(state->time_of_day);
  scene->cast = state->cast;
  scene->wind = state->around.wind;
  fill_trail(scene, lift_session_get_run(session));
  fill_flights(scene, session);
}
