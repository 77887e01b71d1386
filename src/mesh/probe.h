/* Measures a posed model. All is in its own coordinates. */
#pragma once

#include "mesh/pose.h"

/* The tightest box around each part. Free them with g_free(). */
LiftBox *lift_probe_dup_boxes(const LiftPose *pose);

typedef struct {
  int part;       /* -1 for a miss */
  LiftVec3 point; /* where the spot that was hit lies at rest */
} LiftHit;

/* What a ray meets first. */
LiftHit lift_probe_cast_ray(const LiftPose *pose, LiftVec3 origin, LiftVec3 direction);
