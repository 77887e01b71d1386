#include "app/flight-scene.h"

#include "physics/daylight.h"

static const double trail_spacing = 0.025; /* s */

/* Its points keep their times from frame to frame, so that its corners do not crawl. */
static void fill_trail(LiftScene *scene, const LiftHistory *history, int x_column) {
  double last = floor(lift_history_get_end(history) / trail_spacing - 1e-9);
  scene->trail_count = (int)CLAMP(last + 2, 1, LIFT_TRAIL_POINTS);
  for (int i = 0; i < scene->trail_count - 1; i++) {
    double time = (last - (scene->trail_count - 2 - i)) * trail_spacing;
    scene->trail[i] = lift_vec3(lift_history_value(history, x_column, time),
                                lift_history_value(history, x_column + 1, time),
                                lift_history_value(history, x_column + 2, time));
  }
  scene->trail[scene->trail_count - 1] = scene->position;
}

static void fill_rotors(LiftScene *scene, const LiftState *state) {
  const LiftMultirotor *craft = &state->craft;
  /* Without gravity, arrows are sized as on Earth. */
  double gravity = state->around.gravity > 0.1 ? state->around.gravity : 9.81;
  double share = craft->mass.mass * gravity / craft->shape.rotor_count;
  for (int i = 0; i < craft->shape.rotor_count; i++) {
    double speed = state->rotors.speeds[i];
    double thrust = lift_multirotor_rotor_thrust(craft, &state->around, &state->body, i, speed);
    scene->rotors[i] = (LiftSceneRotor){state->rotors.angles[i], speed, thrust / share};
  }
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
  fill_rotors(scene, state);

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
  scene->wireframe = world->terrain.style == LIFT_TERRAIN_WIREFRAME;
  scene->has_sea = lift_given(world->sea_level);
  scene->sea_level = lift_given_or(world->sea_level, 0);
  scene->sun = lift_daylight_find_sun(state->time_of_day);
  scene->cast = state->cast;
  scene->wind = state->around.wind;
  fill_trail(scene, lift_session_get_history(session),
             lift_signals_find(lift_session_get_signals(session), "position.x"));
}
