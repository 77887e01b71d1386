/* The cameras of the 3D view. Each is a pose about the vehicle, and only the pose is smoothed, so
 * the vehicle stays in the picture however fast it moves or jumps. No clock is read: equal scenes
 * and time steps give equal views. */
#pragma once

#include "render/scene.h"
#include "render/view.h"
#include "sim/camera-mode.h"

/* Lengths are logarithms of multiples of the vehicle's reach, so that they blend evenly. */
typedef struct {
  double azimuth;  /* of the line of sight, measured like yaw */
  double dip;      /* of the line of sight, below the horizon */
  double distance; /* from the eye to the vehicle */
  double framing;  /* half the picture's shorter side, at the vehicle */
  double mounted;  /* 1 when the eye rides on the vehicle */
  double chasing;  /* 1 when the line of sight turns with the vehicle, in place of the two angles */
} LiftCameraPose;

/* All zeros is a follow camera that has yet to see a scene. Only `mode` is for reading. */
typedef struct {
  LiftCameraMode mode;
  bool started;
  double scene_time;

  LiftCameraPose blend; /* how far the last switch left the pose from the mode's own */
  double blend_left;    /* seconds */

  double heading[2];    /* the vehicle's, smoothed once and twice */
  LiftVec3 velocity[2]; /* likewise */
  double gaze[2];       /* the dip of its gimbal, likewise */
  LiftQuat attitude[2]; /* the vehicle's, likewise */
  double orbit_azimuth, orbit_dip;
  LiftVec3 station;       /* where the observer stands */
  double zoom, zoom_goal; /* logarithms; positive is further away */
} LiftCamera;

/* Starts a blend to another mode. Orbiting goes on from the present direction. */
void lift_camera_set_mode(LiftCamera *camera, const LiftScene *scene, LiftCameraMode mode);

/* Turns the orbit camera's line of sight to the left and downwards, in radians. */
void lift_camera_orbit(LiftCamera *camera, const LiftScene *scene, double turn, double dip);

/* Widens the picture by a factor, or narrows it by one below 1, within limits. */
void lift_camera_zoom(LiftCamera *camera, double factor);

/* Goes at once to where it would settle. The user's own orbit stays. The scene has a vehicle. */
void lift_camera_cut(LiftCamera *camera, const LiftScene *scene);

/* Lets seconds of watching pass. False once more time with this scene would change nothing. */
bool lift_camera_advance(LiftCamera *camera, const LiftScene *scene, double seconds);

/* For a picture of the given size in logical pixels. */
LiftView lift_camera_get_view(const LiftCamera *camera, const LiftScene *scene, double width,
                              double height);

/* The picture of the scene's gimbal camera, or without one the view from on board. */
LiftView lift_camera_get_gimbal_view(const LiftScene *scene, double width, double height);
