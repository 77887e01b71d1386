#include "physics/water.h"

#include <glib.h>

/* Of the weight, when all is under water. */
static const double buoyancy = 2;
/* The damping ratio of its bobbing, and the part of its drift that it loses in a second. */
static const double bobbing_damping = 0.7;
static const double drift_damping = 3;

/* One step in the water. Four floats above the feet, level with the centre of mass, share the work.
 */
typedef struct {
  const LiftMass *mass;
  LiftBody *body;
  LiftMat3 axes;
  double step;
} Bath;

/* Pushes a float with a force that falls by `resistance` for each m/s of its speed. Taking that
 * speed from the end of the step keeps any vehicle stable at any step. */
static void push(const Bath *bath, LiftVec3 arm_body, LiftVec3 direction_world, double force,
                 double resistance) {
  LiftBody *body = bath->body;
  LiftVec3 lever =
      lift_vec3_cross(arm_body, lift_mat3_apply_transposed(&bath->axes, direction_world));
  LiftVec3 turn = lift_mat3_apply(&bath->mass->inverse_inertia, lever);
  double yield = 1 / bath->mass->mass + lift_vec3_dot(lever, turn);
  double speed = lift_vec3_dot(body->velocity, direction_world) + lift_vec3_dot(body->rate, lever);
  double impulse =
      (force - resistance * speed) * bath->step / (1 + resistance * bath->step * yield);
  body->velocity =
      lift_vec3_add_scaled(body->velocity, direction_world, impulse / bath->mass->mass);
  body->rate = lift_vec3_add_scaled(body->rate, turn, impulse);
}

static double get_thickness(const LiftShape *shape) {
  return shape->body.z - shape->feet[0].z;
}

bool lift_water_float(const LiftShape *shape, const LiftMass *mass, double sea_level,
                      double gravity, LiftBody *body, double step) {
  if (!(body->position.z - LIFT_WATER_REACHES * shape->reach < sea_level))
    return false;
  Bath bath = {mass, body, lift_quat_to_matrix(body->attitude), step};
  LiftVec3 free_velocity = body->velocity;
  LiftVec3 up = {0, 0, 1};
  double displaced[LIFT_FOOT_COUNT]; /* masses of water */
  bool wet = false;
  for (int i = 0; i < LIFT_FOOT_COUNT; i++) {
    LiftVec3 arm = lift_vec3_horizontal(shape->feet[i]);
    double bottom = body->position.z + lift_mat3_apply(&bath.axes, arm).z + shape->feet[i].z;
    double under = (sea_level - bottom) / get_thickness(shape);
    displaced[i] = CLAMP(under, 0, 1) * buoyancy * mass->mass / LIFT_FOOT_COUNT;
    push(&bath, arm, up, displaced[i] * gravity, 0);
    wet |= under > 0;
  }

  /* Drag that grows with the square of the speed stops a plunge within a few times its size. */
  double drag = lift_vec3_length(body->velocity) / (8 * get_thickness(shape));
  double frequency = sqrt(buoyancy * gravity / get_thickness(shape));
  for (int i = 0; i < LIFT_FOOT_COUNT; i++) {
    LiftVec3 arm = lift_vec3_horizontal(shape->feet[i]);
    push(&bath, arm, up, 0, displaced[i] * (2 * bobbing_damping * frequency + drag));
    push(&bath, arm, lift_vec3(1, 0, 0), 0, displaced[i] * (drift_damping + drag));
    push(&bath, arm, lift_vec3(0, 1, 0), 0, displaced[i] * (drift_damping + drag));
  }
  body->position =
      lift_vec3_add_scaled(body->position, lift_vec3_sub(body->velocity, free_velocity), step / 2);
  return wet;
}

double lift_water_get_freeboard(const LiftShape *shape) {
  return -shape->feet[0].z - get_thickness(shape) / buoyancy;
}
