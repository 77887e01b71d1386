#include "app/flight-scene.h"

#include "physics/daylight.h"
#include "sim/kind.h"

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

/* Without gravity, arrows are sized as on Earth. */
static double get_scale_gravity(const LiftState *state) {
  return state->around.gravity > 0.1 ? state->around.gravity : 9.81;
}

static void fill_rotors(LiftScene *scene, const LiftState *state) {
  const LiftCraft *craft = &state->craft;
  double thrusts[LIFT_MAX_ROTORS];
  lift_state_get_kind(state)->find_loads(state, thrusts);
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
  fill_rotors(scene, state);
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
  fill_trail(scene, lift_session_get_history(session),
             lift_signals_find(lift_session_get_signals(session), "position.x"));
}
