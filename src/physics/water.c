#include "physics/water.h"

#include <glib.h>

/* Of the weight, when all is under water. */
static const double buoyancy = 2;
/* The damping ratio of its bobbing, and the part of its drift that it loses in a second. */
static const double bobbing_damping = 0.7;
static const double drift_damping = 3;

/* Four floats above the feet, level with the centre of mass, share the work. */
typedef struct {
  double depth;     /* from the surface down to its bottom */
  double thickness; /* from its bottom to its top */
  LiftVec3 arm;     /* from the centre of mass, body frame */
} Float;

/* Pushes along a direction in the body frame with a force that is `force` now, and falls by
 * `resistance` for each m/s of the float's speed. Taking that speed from the end of the step keeps
 * any vehicle stable at any step. */
static void push(const LiftMass *mass, const LiftMat3 *axes, LiftVec3 arm, LiftVec3 direction_world,
                 double force, double resistance, LiftBody *body, double step) {
  LiftVec3 lever = lift_vec3_cross(arm, lift_mat3_apply_transposed(axes, direction_world));
  LiftVec3 turn = lift_mat3_apply(&mass->inverse_inertia, lever);
  double yield = 1 / mass->mass + lift_vec3_dot(lever, turn);
  double speed = lift_vec3_dot(body->velocity, direction_world) + lift_vec3_dot(body->rate, lever);
  double impulse = (force - resistance * speed) * step / (1 + resistance * step * yield);
  body->velocity = lift_vec3_add_scaled(body->velocity, direction_world, impulse / mass->mass);
  body->rate = lift_vec3_add_scaled(body->rate, turn, impulse);
}

static void bear(const Float *part, const LiftMass *mass, const LiftMat3 *axes, double gravity,
                 LiftBody *body, double step) {
  double share = mass->mass / LIFT_FOOT_COUNT;
  double wet = fmin(part->depth / part->thickness, 1);
  double stiffness = buoyancy * gravity / part->thickness; /* per unit mass */
  /* Drag that grows with the square of the speed stops a plunge within a few times its size. */
  double drag = lift_vec3_length(body->velocity) / (4 * part->thickness);
  double sideways = share * wet * (buoyancy * drift_damping + drag);
  double upwards = share * wet * (buoyancy * 2 * bobbing_damping * sqrt(stiffness) + drag);
  push(mass, axes, part->arm, lift_vec3(0, 0, 1), share * buoyancy * gravity * wet,
       upwards + share * stiffness * step, body, step);
  push(mass, axes, part->arm, lift_vec3(1, 0, 0), 0, sideways, body, step);
  push(mass, axes, part->arm, lift_vec3(0, 1, 0), 0, sideways, body, step);
}

bool lift_water_float(const LiftShape *shape, const LiftMass *mass, double sea_level,
                      double gravity, LiftBody *body, double step) {
  if (!(body->position.z - 2 * shape->reach < sea_level))
    return false;
  LiftMat3 axes = lift_quat_to_matrix(body->attitude);
  bool wet = false;
  for (int i = 0; i < LIFT_FOOT_COUNT; i++) {
    LiftVec3 foot = shape->feet[i];
    Float part = {0, shape->body.z - foot.z, lift_vec3_horizontal(foot)};
    part.depth = sea_level - (body->position.z + lift_mat3_apply(&axes, part.arm).z + foot.z);
    if (part.depth > 0)
      bear(&part, mass, &axes, gravity, body, step);
    wet |= part.depth > 0;
  }
  return wet;
}

double lift_water_get_freeboard(const LiftShape *shape) {
  return -shape->feet[0].z - (shape->body.z - shape->feet[0].z) / buoyancy;
}
