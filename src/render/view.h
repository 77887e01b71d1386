/* A pinhole camera's picture of the world. Positions stay doubles until the eye has been taken from
 * them, so nothing jitters far from the origin. */
#pragma once

#include "base/rotation.h"

#include <stdbool.h>

typedef struct {
  LiftVec3 eye;
  LiftMat3 axes;        /* forward, left and up, like a body's */
  double width, height; /* in logical pixels */
  double focal_length;  /* in logical pixels */
  double boldness;      /* the share by which lines and labels are larger than usual */
  bool onboard;         /* the eye is so near the vehicle that arrows on it would blind it */
  bool bare;            /* a camera's own picture, which shows neither the vehicle nor overlays */
} LiftView;

/* In logical pixels from the top left corner. */
typedef struct {
  double x, y;
} LiftPoint;

/* A rectangle of the picture and a range of depths, in metres. */
typedef struct {
  double left, top, right, bottom;
  double near, far;
} LiftFrustum;

/* An affine map into the world. */
typedef struct {
  LiftMat3 basis;
  LiftVec3 origin;
} LiftPlacement;

/* By columns, as OpenGL takes it. */
typedef struct {
  float cells[16];
} LiftClipMatrix;

static inline LiftVec3 lift_placement_apply(const LiftPlacement *placement, LiftVec3 point) {
  return lift_vec3_add(placement->origin, lift_mat3_apply(&placement->basis, point));
}

/* A world position as seen from the eye: x is its depth, y is to the left and z is up. */
LiftVec3 lift_view_see(const LiftView *view, LiftVec3 position);

/* Where a seen position of positive depth falls in the picture. */
LiftPoint lift_view_project(const LiftView *view, LiftVec3 seen);

/* Cuts off the part of a seen segment that is nearer than a depth. False if nothing is left. */
bool lift_view_cut_segment(LiftVec3 *from, LiftVec3 *to, double near);

/* Maps a placed object into clip space, so that the frustum fills the viewport. */
LiftClipMatrix lift_view_get_matrix(const LiftView *view, const LiftFrustum *frustum,
                                    const LiftPlacement *placement);
