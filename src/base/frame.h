/* The conventions in which a flight can be shown. Code and files always use ENU. */
#pragma once

typedef enum {
  LIFT_FRAME_ENU, /* east, north, up; the body's axes forward, left, up */
  LIFT_FRAME_NED, /* north, east, down; the body's axes forward, right, down */
} LiftFrame;

/* "ENU" or "NED" */
static inline const char *lift_frame_get_name(LiftFrame frame) {
  return frame == LIFT_FRAME_NED ? "NED" : "ENU";
}
