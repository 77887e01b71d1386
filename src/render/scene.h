/* All that one picture of the 3D view shows. SI units and the ENU world frame. */
#pragma once

#include "base/frame.h"
#include "base/rotation.h"
#include "mesh/costume.h"
#include "physics/actor.h"
#include "physics/rig.h"
#include "physics/shape.h"
#include "physics/terrain.h"

#include <stdbool.h>

typedef enum {
  LIFT_OVERLAY_AXES = 1 << 0,
  LIFT_OVERLAY_THRUST = 1 << 1,
  LIFT_OVERLAY_SETPOINT = 1 << 2,
  LIFT_OVERLAY_WIND = 1 << 3,
  LIFT_OVERLAY_TRAIL = 1 << 4,
} LiftOverlay;

enum {
  LIFT_TRAIL_POINTS = 512,
  LIFT_PATH_POINTS = 400,
  LIFT_MAX_OTHERS = 4,
};

typedef struct {
  double angle;      /* turned so far in its own direction, not wrapped */
  double speed;      /* never negative */
  double thrust;     /* as a multiple of its share of the weight: 1 in a hover */
  double collective; /* the pitch of its blades, if that can change */
} LiftSceneRotor;

/* From -1 to 1. Positive rolls right, raises the nose and turns right. */
typedef struct {
  double roll, pitch, yaw;
} LiftSceneStick;

/* A user's model in place of the usual looks. */
typedef struct {
  LiftCostume *costume; /* borrowed; NULL for none */
  double readings[LIFT_MAX_READINGS];
} LiftWorn;

/* A whole flight's way, and for a ghost where it is at the scene's time. */
typedef struct {
  LiftVec3 path[LIFT_PATH_POINTS];
  int path_count;
  bool is_ghost, has_body;
  LiftVec3 position;
  LiftQuat attitude;
} LiftSceneFlight;

typedef struct {
  double time;     /* simulated */
  double playback; /* simulated seconds to a second of watching; 0 while paused */

  LiftShape shape;
  LiftVec3 position;
  LiftVec3 velocity;
  LiftQuat attitude;
  LiftSceneRotor rotors[LIFT_MAX_ROTORS];
  LiftRig rig;

  /* The swing of blade pitch in a turn. Positive lowers the right side, and the nose. */
  double cyclic_roll, cyclic_pitch;
  LiftVec3 disc_normal; /* the unit vector to which coaxial rotors lean; zero if they do not */
  LiftSceneStick stick; /* moves an airplane's control surfaces */

  bool has_forces;       /* these two and their sum are shown in place of each rotor's thrust */
  LiftVec3 lift, weight; /* in multiples of the weight */

  bool has_target; /* false while the autopilot is not flying to a place */
  LiftVec3 target;
  double target_heading;
  LiftVec3 setpoint; /* the point on the way that the controller is holding now */

  bool strobe; /* it has one, with power */
  bool has_gimbal;
  LiftQuat gimbal_attitude; /* of its camera, whose x is the line of sight */
  double field_of_view;     /* across that camera's picture */

  bool mars;            /* its sky and ground, in place of Earth's */
  LiftTerrain *terrain; /* borrowed; NULL for the plane z = 0 */
  bool wireframe;
  bool has_sea;
  double sea_level;
  LiftVec3 sun; /* the unit vector towards it, which is below the horizon at night; or zero */
  LiftCast cast;
  LiftWorn worn[1 + LIFT_MAX_ACTORS]; /* by the vehicle, and then by each of the cast */

  LiftVec3 wind;
  LiftVec3 trail[LIFT_TRAIL_POINTS]; /* the last seconds, evenly spaced in time, oldest first */
  int trail_count;
  LiftSceneFlight flights[LIFT_MAX_OTHERS];
  int flight_count;

  unsigned overlays; /* LiftOverlay flags */
  LiftFrame frame;   /* which way the body axes are drawn */
} LiftScene;

/* False for a scene of all zeros, and for a flight that has diverged. Neither can be drawn. */
bool lift_scene_has_vehicle(const LiftScene *scene);

/* Copies a scene into one that keeps what it borrows alive. That starts as all zeros, and is
 * released by a NULL scene. */
void lift_scene_keep(LiftScene *kept, const LiftScene *scene);

static inline const LiftWorn *lift_scene_get_worn(const LiftScene *scene, int actor) {
  return &scene->worn[1 + actor];
}

/* World z, or minus infinity without a sea. */
static inline double lift_scene_get_sea(const LiftScene *scene) {
  return scene->has_sea ? scene->sea_level : -INFINITY;
}

/* The world z of the land or the water at a place, whichever is higher. */
double lift_scene_get_floor(const LiftScene *scene, LiftVec3 place);

/* These leave out what is unused, such as rotors beyond the count. */
bool lift_scene_equal(const LiftScene *a, const LiftScene *b);
bool lift_scene_shapes_equal(const LiftShape *a, const LiftShape *b);
