/* Boxes along the axes, and the motions of rigid things. */
#pragma once

#include "base/rotation.h"

typedef struct {
  LiftVec3 low, high;
} LiftBox;

#define LIFT_BOX_EMPTY \
  ((LiftBox){{INFINITY, INFINITY, INFINITY}, {-INFINITY, -INFINITY, -INFINITY}})

static inline LiftBox lift_box_unite(LiftBox a, LiftBox b) {
  return (LiftBox){{MIN(a.low.x, b.low.x), MIN(a.low.y, b.low.y), MIN(a.low.z, b.low.z)},
                   {MAX(a.high.x, b.high.x), MAX(a.high.y, b.high.y), MAX(a.high.z, b.high.z)}};
}

static inline LiftBox lift_box_include(LiftBox box, LiftVec3 point) {
  return lift_box_unite(box, (LiftBox){point, point});
}

/* About the origin, by a positive factor. */
static inline LiftBox lift_box_scale(LiftBox box, double factor) {
  return (LiftBox){lift_vec3_scale(box.low, factor), lift_vec3_scale(box.high, factor)};
}

static inline LiftVec3 lift_box_get_size(LiftBox box) {
  return lift_vec3_sub(box.high, box.low);
}

static inline LiftVec3 lift_box_get_middle(LiftBox box) {
  return lift_vec3_scale(lift_vec3_add(box.low, box.high), 0.5);
}

static inline double lift_box_get_diagonal(LiftBox box) {
  return lift_vec3_distance(box.low, box.high);
}

/* The bits of `corner`, from 0 to 7, choose the high side in x, y and z. */
static inline LiftVec3 lift_box_get_corner(LiftBox box, int corner) {
  return lift_vec3(corner & 1 ? box.high.x : box.low.x, corner & 2 ? box.high.y : box.low.y,
                   corner & 4 ? box.high.z : box.low.z);
}

/* A turn about the origin, and then a shift. */
typedef struct {
  LiftQuat turn;
  LiftVec3 shift;
} LiftMotion;

#define LIFT_MOTION_NONE ((LiftMotion){{1, 0, 0, 0}, {0, 0, 0}})

static inline LiftVec3 lift_motion_apply(LiftMotion motion, LiftVec3 point) {
  return lift_vec3_add(lift_quat_rotate(motion.turn, point), motion.shift);
}

static inline LiftMotion lift_motion_about(LiftVec3 pivot, LiftQuat turn) {
  return (LiftMotion){turn, lift_vec3_sub(pivot, lift_quat_rotate(turn, pivot))};
}

/* The same motion in a model that is larger by a factor. */
static inline LiftMotion lift_motion_scale(LiftMotion motion, double factor) {
  return (LiftMotion){motion.turn, lift_vec3_scale(motion.shift, factor)};
}

static inline LiftMotion lift_motion_after(LiftMotion second, LiftMotion first) {
  return (LiftMotion){lift_quat_multiply(second.turn, first.turn),
                      lift_motion_apply(second, first.shift)};
}
