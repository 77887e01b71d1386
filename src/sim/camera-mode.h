/* The views that a scenario or the user can choose. */
#pragma once

typedef enum {
  LIFT_CAMERA_FOLLOW,
  LIFT_CAMERA_ORBIT,
  LIFT_CAMERA_OBSERVER,
  LIFT_CAMERA_TOP,
  LIFT_CAMERA_ONBOARD,
} LiftCameraMode;
