/* Scenes for the tests of the 3D view. */
#pragma once

#include "render/scene.h"
#include "render/view.h"

/* Rotors evenly around a circle, none straight ahead, in the proportions of a camera drone. */
static inline LiftShape make_shape(int rotor_count, double arm) {
  LiftShape shape = {
      .rotor_count = rotor_count,
      .rotor_radius = arm * fmin(0.55, 0.9 * sin(G_PI / MAX(rotor_count, 2))),
      .rotor_rise = 0.16 * arm,
      .body = {0.39 * arm, 0.23 * arm, 0.14 * arm},
  };
  shape.reach = arm + shape.rotor_radius;
  for (int i = 0; i < rotor_count; i++) {
    double angle = G_PI * (2 * i + 1) / rotor_count;
    shape.hubs[i] = lift_vec3(arm * cos(angle), arm * sin(angle), 0);
    shape.spins[i] = i % 2 ? -1 : 1;
  }
  for (int i = 0; i < LIFT_FOOT_COUNT; i++)
    shape.feet[i] =
        lift_vec3_scale(lift_vec3(i & 1 ? 0.41 : -0.41, i & 2 ? 0.41 : -0.41, -0.45), arm);
  return shape;
}

/* A quadcopter that hovers facing east, without overlays. */
static inline LiftScene make_hover(LiftVec3 position) {
  LiftScene scene = {.playback = 1,
                     .shape = make_shape(4, 0.22),
                     .position = position,
                     .attitude = LIFT_QUAT_IDENTITY};
  for (int i = 0; i < LIFT_MAX_ROTORS; i++)
    scene.rotors[i] = (LiftSceneRotor){.speed = 550, .thrust = 1};
  return scene;
}

/* The Mars helicopter in a hover there, facing east. */
static inline LiftScene make_helicopter(LiftVec3 position) {
  LiftScene scene = make_hover(position);
  scene.mars = true;
  scene.shape = (LiftShape){
      .build = LIFT_BUILD_COAXIAL,
      .rotor_count = 2,
      .hubs = {{0, 0, 0.203}, {0, 0, 0.1}},
      .spins = {-1, 1},
      .rotor_radius = 0.605,
      .body = {0.068, 0.0975, 0.0815},
      .feet = {{0.24, 0.24, -0.24},
               {0.24, -0.24, -0.24},
               {-0.24, -0.24, -0.24},
               {-0.24, 0.24, -0.24}},
      .reach = 0.64,
  };
  return scene;
}

/* At 40 m/s along its nose. */
static inline LiftScene make_airplane(LiftVec3 position, LiftQuat attitude) {
  return (LiftScene){
      .playback = 1,
      .shape = {.build = LIFT_BUILD_AIRPLANE,
                .body = {2.4, 0.5, 0.7},
                .feet = {{2.4, 0, 0}, {0, -4, 0}, {-4.2, 0, 0}, {0, 4, 0}},
                .reach = 4.3},
      .position = position,
      .velocity = lift_quat_rotate(attitude, lift_vec3(40, 0, 0)),
      .attitude = attitude,
  };
}

typedef double (*HeightFunc)(double x, double y);

/* With its middle near the origin. */
static inline LiftTerrain *make_terrain(int points, double spacing, HeightFunc get_height) {
  double half = (points - 1) * spacing / 2;
  LiftTerrain *terrain = lift_terrain_new(points, points, spacing,
                                          lift_vec3(-half, -half * LIFT_TERRAIN_ROW_PITCH, 0));
  for (int row = 0; row < points; row++) {
    for (int column = 0; column < points; column++) {
      LiftVec3 point = lift_terrain_get_point(terrain, column, row);
      terrain->heights[(size_t)row * points + column] = (float)get_height(point.x, point.y);
    }
  }
  lift_terrain_finish(terrain);
  return terrain;
}

static inline double get_rough_height(double x, double y) {
  return 20 * sin(x / 70) * cos(y / 55) + 4 * sin(x / 9 + y / 13);
}

/* A ridge 20 m high along x = 50, on a plain at z = 0. */
static inline double get_ridge_height(double x, G_GNUC_UNUSED double y) {
  return fmax(20 - fabs(x - 50), 0);
}

/* Level, with the angles of a vehicle's attitude. */
static inline LiftView make_view(LiftVec3 eye, double dip, double azimuth) {
  return (LiftView){.eye = eye,
                    .axes = lift_quat_to_matrix(lift_quat_from_euler(lift_vec3(0, dip, azimuth))),
                    .width = 321,
                    .height = 300,
                    .focal_length = 330};
}

/* Of its usual size, facing east. */
static inline LiftActor make_actor(LiftActorShape shape, LiftVec3 position) {
  return (LiftActor){.shape = shape,
                     .size = lift_actor_get_usual_size(shape),
                     .towed_by = -1,
                     .position = position,
                     .attitude = LIFT_QUAT_IDENTITY};
}

/* A hover some seconds into a circuit, banked, in a wind and with every overlay. */
static inline LiftScene make_circuit(double time) {
  const double radius = 3;
  const double rate = 0.7;
  double angle = rate * time;
  LiftScene scene = make_hover(lift_vec3(radius * sin(angle), radius * (1 - cos(angle)), 1.5));
  scene.time = time;
  scene.velocity = lift_vec3_scale(lift_vec3(cos(angle), sin(angle), 0), radius * rate);
  scene.attitude = lift_quat_from_euler(lift_vec3(-0.2, 0.12, angle));
  for (int i = 0; i < LIFT_MAX_ROTORS; i++)
    scene.rotors[i].angle = scene.rotors[i].speed * time;

  scene.trail_count = LIFT_TRAIL_POINTS;
  for (int i = 0; i < LIFT_TRAIL_POINTS; i++) {
    double past = angle - 6.0 * (LIFT_TRAIL_POINTS - i) / LIFT_TRAIL_POINTS;
    scene.trail[i] = lift_vec3(radius * sin(past), radius * (1 - cos(past)), 1.5);
  }
  scene.has_target = true;
  scene.target = lift_vec3_add_scaled(scene.position, scene.velocity, 1.2);
  scene.setpoint = lift_vec3_add_scaled(scene.position, scene.velocity, 0.3);
  scene.wind = lift_vec3(-2, 4, 0);
  scene.overlays = LIFT_OVERLAY_AXES | LIFT_OVERLAY_THRUST | LIFT_OVERLAY_SETPOINT |
                   LIFT_OVERLAY_WIND | LIFT_OVERLAY_TRAIL;
  return scene;
}
