#include "analysis/inertia.h"

#define LIFT_OWNER LiftVehicleParts
const LiftSection lift_vehicle_parts_section = LIFT_SECTION(LIFT_PARTS_PARAMS);
#undef LIFT_OWNER

/* A lithium polymer pack: in kg/m³, and its length, width and height against each other. */
#define PACK_DENSITY 2100.0
#define PACK_PROPORTIONS lift_vec3(4, 1.3, 1)

/* Products of inertia below this part of the moments are rounding. */
#define NEGLIGIBLE 1e-9

/* The second moments of mass, which add up part by part. */
typedef struct {
  LiftVec3 squares;  /* ∫x² dm, ∫y² dm, ∫z² dm */
  LiftVec3 products; /* ∫xy dm, ∫xz dm, ∫yz dm */
} Moments;

static void add_point(Moments *moments, double mass, LiftVec3 at) {
  LiftVec3 products = lift_vec3(at.x * at.y, at.x * at.z, at.y * at.z);
  moments->squares = lift_vec3_add_scaled(moments->squares, lift_vec3_multiply(at, at), mass);
  moments->products = lift_vec3_add_scaled(moments->products, products, mass);
}

/* About its middle, a rod has the moments of a twelfth of its mass one length away. */
static void add_rod(Moments *moments, double mass, LiftVec3 from, LiftVec3 to) {
  add_point(moments, mass, lift_vec3_scale(lift_vec3_add(from, to), 0.5));
  add_point(moments, mass / 12, lift_vec3_sub(to, from));
}

static void add_box(Moments *moments, double mass, LiftVec3 middle, LiftVec3 size) {
  add_point(moments, mass, middle);
  moments->squares =
      lift_vec3_add_scaled(moments->squares, lift_vec3_multiply(size, size), mass / 12);
}

static LiftVec3 get_battery_size(const LiftVehicleParts *parts) {
  if (lift_given(parts->battery_size.x))
    return parts->battery_size;
  LiftVec3 shape = PACK_PROPORTIONS;
  double volume = parts->battery_mass / PACK_DENSITY;
  return lift_vec3_scale(shape, cbrt(volume / (shape.x * shape.y * shape.z)));
}

/* Where the body's middle must be for the first moment of all parts to vanish. Half of each arm
 * counts as being at its hub, and half at the body. */
static LiftVec3 find_balance(const LiftVehicleParts *parts, const LiftShape *shape) {
  double arms = parts->frame_mass * parts->arm_share;
  double at_each_hub = parts->motor_mass + arms / 2 / shape->rotor_count;
  LiftVec3 moment = lift_vec3(0, 0, parts->battery_mass * parts->battery_height);
  for (int i = 0; i < shape->rotor_count; i++)
    moment = lift_vec3_add_scaled(moment, shape->hubs[i], at_each_hub);
  return lift_vec3_scale(moment, -1 / (parts->frame_mass - arms / 2 + parts->battery_mass));
}

static LiftNumbers to_inertia(const Moments *moments) {
  LiftVec3 squares = moments->squares;
  double noise = NEGLIGIBLE * (squares.x + squares.y + squares.z);
  LiftNumbers inertia = {3, {squares.y + squares.z, squares.x + squares.z, squares.x + squares.y}};
  const double products[] = {moments->products.x, moments->products.y, moments->products.z};
  for (int i = 0; i < 3; i++)
    if (fabs(products[i]) > noise) {
      inertia.count = 6;
      inertia.values[3 + i] = -products[i];
    }
  return inertia;
}

LiftInertiaEstimate lift_inertia_estimate(const LiftVehicleParts *parts,
                                          const LiftAirframe *airframe) {
  LiftShape shape = lift_airframe_get_shape(airframe);
  LiftVec3 middle = find_balance(parts, &shape);
  double arms = parts->frame_mass * parts->arm_share;

  Moments groups[LIFT_MASS_COUNT] = {0};
  for (int i = 0; i < shape.rotor_count; i++) {
    add_point(&groups[LIFT_MASS_MOTORS], parts->motor_mass, shape.hubs[i]);
    add_rod(&groups[LIFT_MASS_ARMS], arms / shape.rotor_count, middle, shape.hubs[i]);
  }
  add_box(&groups[LIFT_MASS_BODY], parts->frame_mass - arms, middle,
          lift_given(parts->body_size.x) ? parts->body_size : lift_vec3_scale(shape.body, 2));
  add_box(&groups[LIFT_MASS_BATTERY], parts->battery_mass,
          lift_vec3_add(middle, lift_vec3(0, 0, parts->battery_height)), get_battery_size(parts));

  Moments whole = {0};
  for (int i = 0; i < LIFT_MASS_COUNT; i++) {
    whole.squares = lift_vec3_add(whole.squares, groups[i].squares);
    whole.products = lift_vec3_add(whole.products, groups[i].products);
  }
  LiftInertiaEstimate estimate = {
      .mass = parts->frame_mass + shape.rotor_count * parts->motor_mass + parts->battery_mass,
      .inertia = to_inertia(&whole),
  };
  for (int i = 0; i < LIFT_MASS_COUNT; i++)
    estimate.yaw_shares[i] =
        (groups[i].squares.x + groups[i].squares.y) / estimate.inertia.values[2];
  return estimate;
}
