/* The views that a scenario or the user can choose. */
#pragma once

typedef enum {
  LIFT_CAMERA_FOLLOW,
  LIFT_CAMERA_ORBIT,
  LIFT_CAMERA_OBSERVER,
  LIFT_CAMERA_TOP,
  LIFT_CAMERA_ONBOARD,
  LIFT_CAMERA_GIMBAL,
} LiftCameraMode;

/* Their names in files, in the same order. */
#define LIFT_CAMERA_CHOICES LIFT_WORDS("follow", "orbit", "observer", "top", "onboard", "gimbal")
