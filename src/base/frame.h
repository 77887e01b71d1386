/* The conventions in which a flight can be shown. Code and files always use ENU. Each conversion
 * here is its own inverse. */
#pragma once

#include "base/rotation.h"

typedef enum {
  LIFT_FRAME_ENU, /* east, north, up; the body's axes forward, left, up */
  LIFT_FRAME_NED, /* north, east, down; the body's axes forward, right, down */
} LiftFrame;

/* "ENU" or "NED" */
static inline const char *lift_frame_get_name(LiftFrame frame) {
  return frame == LIFT_FRAME_NED ? "NED" : "ENU";
}

static inline LiftVec3 lift_frame_convert_world(LiftFrame frame, LiftVec3 vector) {
  return frame == LIFT_FRAME_NED ? lift_vec3(vector.y, vector.x, -vector.z) : vector;
}

static inline LiftVec3 lift_frame_convert_body(LiftFrame frame, LiftVec3 vector) {
  return frame == LIFT_FRAME_NED ? lift_vec3(vector.x, -vector.y, -vector.z) : vector;
}

static inline double lift_frame_convert_heading(LiftFrame frame, double yaw) {
  return frame == LIFT_FRAME_NED ? lift_angle_wrap(G_PI / 2 - yaw) : yaw;
}
