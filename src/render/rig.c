#include "render/rig.h"

static const LiftColor STEEL = {0.62, 0.65, 0.7};
static const LiftColor BEARING = {0.95, 0.72, 0.1};
static const LiftVec3 UP = {0, 0, 1};

/* Lengths are in the vehicle's reach. */
static const double POST_RADIUS = 0.03;
static const double HALF_SPAN = 1.15;

typedef struct {
  GArray *parts;
  const LiftScene *scene;
  double reach;
} Builder;

static void add_rod(const Builder *builder, LiftVec3 from, LiftVec3 to, double radius,
                    LiftColor color) {
  lift_parts_add_rod(builder->parts, from, to, radius * builder->reach, color);
}

static void add_bearing(const Builder *builder, LiftVec3 place, LiftVec3 axis) {
  LiftVec3 half = lift_vec3_scale(axis, 0.05 * builder->reach);
  add_rod(builder, lift_vec3_sub(place, half), lift_vec3_add(place, half), 2 * POST_RADIUS,
          BEARING);
}

/* From a plate on the ground. */
static void add_post(const Builder *builder, LiftVec3 top) {
  LiftVec3 foot = {top.x, top.y, lift_scene_get_floor(builder->scene, top)};
  add_rod(builder, foot, top, POST_RADIUS, STEEL);
  add_rod(builder, foot, lift_vec3_add_scaled(foot, UP, 0.04 * builder->reach), 0.35, STEEL);
}

/* A bar through the vehicle between two posts, which go on up for a rail. */
static void add_gantry(const Builder *builder, LiftVec3 body_axis, bool is_rail) {
  const LiftScene *scene = builder->scene;
  LiftVec3 axis = lift_quat_rotate(scene->attitude, body_axis);
  LiftVec3 ends[2];
  for (int i = 0; i < 2; i++) {
    ends[i] =
        lift_vec3_add_scaled(scene->position, axis, (i ? 1 : -1) * HALF_SPAN * builder->reach);
    add_post(builder, lift_vec3_add_scaled(ends[i], UP, is_rail ? 12 * builder->reach : 0));
    add_bearing(builder, ends[i], is_rail ? UP : axis);
  }
  add_rod(builder, ends[0], ends[1], POST_RADIUS / 2, STEEL);
}

void lift_rig_add_parts(GArray *parts, const LiftScene *scene) {
  const Builder builder = {parts, scene, scene->shape.reach};
  switch (scene->rig) {
  case LIFT_RIG_NONE:
    break;
  case LIFT_RIG_ROLL:
    add_gantry(&builder, lift_vec3(1, 0, 0), false);
    break;
  case LIFT_RIG_PITCH:
  case LIFT_RIG_HEIGHT:
    add_gantry(&builder, lift_vec3(0, 1, 0), scene->rig == LIFT_RIG_HEIGHT);
    break;
  case LIFT_RIG_YAW:
  case LIFT_RIG_ATTITUDE:
    add_post(&builder, scene->position);
    add_bearing(&builder, lift_vec3_add_scaled(scene->position, UP, -scene->shape.body.z), UP);
    break;
  }
}
