#include "physics/airframe.h"

#define LIFT_OWNER LiftMount
static const LiftSection lift_mount_section = LIFT_SECTION(LIFT_MOUNT_PARAMS);
#undef LIFT_OWNER

#define LIFT_OWNER LiftRotorParams
static const LiftSection lift_rotor_section = LIFT_SECTION(LIFT_ROTOR_PARAMS);
#undef LIFT_OWNER

#define LIFT_OWNER LiftDragParams
static const LiftSection lift_drag_section = LIFT_SECTION(LIFT_DRAG_PARAMS);
#undef LIFT_OWNER

#define LIFT_OWNER LiftAirframe
const LiftSection lift_airframe_section = LIFT_SECTION(LIFT_AIRFRAME_PARAMS);
#undef LIFT_OWNER

/* The cosine of so many degrees, with the circle's symmetries exact, so that equal rotors balance
 * to the last bit. */
static double symmetric_cosine(double degrees) {
  double angle = fabs(remainder(degrees, 360));
  return sin((90 - angle) * G_PI / 180);
}

LiftMounts lift_airframe_get_mounts(const LiftAirframe *airframe) {
  static const int counts[] = {
      [LIFT_LAYOUT_PLUS] = 4, [LIFT_LAYOUT_X] = 4, [LIFT_LAYOUT_HEXA] = 6, [LIFT_LAYOUT_OCTO] = 8};
  if (airframe->layout < 0)
    return airframe->rotors;

  LiftMounts mounts = {.count = counts[airframe->layout]};
  double first = airframe->layout == LIFT_LAYOUT_PLUS ? 0 : 180.0 / mounts.count;
  for (int i = 0; i < mounts.count; i++) {
    double bearing = first - 360.0 * i / mounts.count;
    LiftVec3 direction = {symmetric_cosine(bearing), symmetric_cosine(bearing - 90), 0};
    mounts.items[i].position = lift_vec3_scale(direction, airframe->arm_length);
    mounts.items[i].spin = i % 2 ? LIFT_SPIN_COUNTER_CLOCKWISE : LIFT_SPIN_CLOCKWISE;
  }
  return mounts;
}

/* For a vehicle that gives none: as large as leaves a gap between neighbours. */
static double guess_rotor_radius(const LiftShape *shape, double arm) {
  double radius = 0.55 * arm;
  for (int i = 0; i < shape->rotor_count; i++)
    for (int j = 0; j < i; j++) {
      LiftVec3 apart = lift_vec3_horizontal(lift_vec3_sub(shape->hubs[i], shape->hubs[j]));
      double spacing = lift_vec3_length(apart);
      if (spacing > 0.1 * arm) /* else one is stacked on the other */
        radius = MIN(radius, 0.45 * spacing);
    }
  return radius;
}

LiftShape lift_airframe_get_shape(const LiftAirframe *airframe) {
  LiftMounts mounts = lift_airframe_get_mounts(airframe);
  LiftShape shape = {.rotor_count = mounts.count};
  double arm = 0.02;
  double lowest_hub = 0;
  for (int i = 0; i < mounts.count; i++) {
    shape.hubs[i] = mounts.items[i].position;
    shape.spins[i] = mounts.items[i].spin == LIFT_SPIN_CLOCKWISE ? 1 : -1;
    arm = fmax(arm, lift_vec3_length(lift_vec3_horizontal(shape.hubs[i])));
    lowest_hub = MIN(lowest_hub, shape.hubs[i].z);
  }

  /* All else takes the proportions of a common camera drone. */
  double leg = lift_given_or(airframe->leg_length, 0.45 * arm - lowest_hub);
  shape.rotor_radius = lift_given_or(airframe->rotor.radius, guess_rotor_radius(&shape, arm));
  shape.rotor_rise = 0.16 * arm;
  shape.body = lift_vec3(0.39 * arm, 0.23 * arm, fmin(0.135 * arm, 0.8 * leg));
  double stance = MAX(0.45 * arm, 0.8 * leg);
  for (int i = 0; i < LIFT_FOOT_COUNT; i++)
    shape.feet[i] = lift_vec3(i < 2 ? stance : -stance, i % 3 == 0 ? stance : -stance, -leg);

  shape.reach = lift_vec3_length(shape.feet[0]);
  for (int i = 0; i < mounts.count; i++) {
    double out = lift_vec3_length(lift_vec3_horizontal(shape.hubs[i])) + shape.rotor_radius;
    shape.reach = fmax(shape.reach, hypot(out, shape.hubs[i].z + shape.rotor_rise));
  }
  return shape;
}

LiftCraft lift_airframe_get_craft(const LiftAirframe *airframe, const LiftShape *shape) {
  LiftMat3 inertia = lift_inertia_tensor(&airframe->inertia);
  return (LiftCraft){*shape,
                     {airframe->mass + lift_battery_added_mass(&airframe->battery), inertia,
                      lift_mat3_inverse(&inertia)},
                     airframe->crash_speed,
                     airframe->rotor.min_speed,
                     lift_airframe_get_max_speed(airframe),
                     airframe->rotor.time_constant};
}

double lift_airframe_get_max_speed(const LiftAirframe *airframe) {
  if (lift_given(airframe->rotor.kv))
    return airframe->rotor.kv * lift_battery_resting_voltage(&airframe->battery, 1);
  return airframe->rotor.max_speed;
}

LiftMat3 lift_inertia_tensor(const LiftNumbers *inertia) {
  const double *entries = inertia->values;
  LiftVec3 products = {0};
  if (inertia->count == 6)
    products = lift_vec3(entries[3], entries[4], entries[5]);
  return (LiftMat3){
      {entries[0], products.x, products.y},
      {products.x, entries[1], products.z},
      {products.y, products.z, entries[2]},
  };
}
