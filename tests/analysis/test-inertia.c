#include "analysis/inertia.h"
#include "support/asserts.h"

static LiftAirframe make_airframe(LiftChoice layout) {
  LiftAirframe airframe;
  lift_section_reset(&lift_airframe_section, &airframe);
  airframe.layout = layout;
  airframe.arm_length = 0.25;
  return airframe;
}

static const LiftVehicleParts usual_parts = {
    .frame_mass = 0.6,
    .motor_mass = 0.08,
    .battery_mass = 0.4,
    .arm_share = 0.25,
    .body_size = {0.2, 0.1, 0.05},
    .battery_size = {0.14, 0.04, 0.03},
};

/* Points m L², rods about their ends m L²/3, and boxes m (a² + b²)/12. On a circle, half of what
 * counts about z counts about x. */
static void test_closed_forms(void) {
  static const int counts[] = {4, 4, 6, 8};
  for (LiftChoice layout = LIFT_LAYOUT_PLUS; layout <= LIFT_LAYOUT_OCTO; layout++) {
    LiftAirframe airframe = make_airframe(layout);
    LiftInertiaEstimate found = lift_inertia_estimate(&usual_parts, &airframe);
    double motors = counts[layout] * 0.08 * 0.0625;
    double ring = motors + 0.15 * 0.0625 / 3;
    const double *moments = found.inertia.values;
    g_assert_cmpint(found.inertia.count, ==, 3);
    lift_assert_near(found.mass, 1 + counts[layout] * 0.08, 1e-15);
    lift_assert_near(moments[0], ring / 2 + (0.45 * 0.0125 + 0.4 * 0.0025) / 12, 1e-15);
    lift_assert_near(moments[1], ring / 2 + (0.45 * 0.0425 + 0.4 * 0.0205) / 12, 1e-15);
    lift_assert_near(moments[2], ring + (0.45 * 0.05 + 0.4 * 0.0212) / 12, 1e-15);
    lift_assert_near(found.yaw_shares[LIFT_MASS_MOTORS], motors / moments[2], 1e-12);
  }
}

/* Two bodies a distance d apart add m₁ m₂ / (m₁ + m₂) d². */
static void test_hanging_battery(void) {
  LiftAirframe airframe = make_airframe(LIFT_LAYOUT_X);
  LiftVehicleParts parts = usual_parts;
  parts.arm_share = 0;
  LiftNumbers level = lift_inertia_estimate(&parts, &airframe).inertia;
  parts.battery_height = -0.1;
  LiftNumbers hanging = lift_inertia_estimate(&parts, &airframe).inertia;
  lift_assert_near(hanging.values[0] - level.values[0], 0.24 * 0.01, 1e-15);
  lift_assert_near(hanging.values[2], level.values[2], 1e-15);
}

static void test_sizes_that_are_not_given(void) {
  LiftAirframe airframe = make_airframe(LIFT_LAYOUT_X);
  LiftVehicleParts parts = usual_parts;
  parts.body_size = parts.battery_size = lift_vec3(NAN, NAN, NAN);
  double usual = lift_inertia_estimate(&usual_parts, &airframe).inertia.values[2];
  lift_assert_near(lift_inertia_estimate(&parts, &airframe).inertia.values[2] / usual, 1, 0.05);
}

typedef struct {
  LiftVec3 axis, first_moment;
  double moment;
} Sum;

static void add_grain(Sum *sum, double mass, LiftVec3 at) {
  sum->first_moment = lift_vec3_add_scaled(sum->first_moment, at, mass);
  sum->moment += mass * pow(lift_vec3_length(lift_vec3_cross(sum->axis, at)), 2);
}

/* Gauss's two points to a side are exact for squares. */
static void add_grains_of_box(Sum *sum, double mass, LiftVec3 middle, LiftVec3 size) {
  for (int i = 0; i < 8; i++) {
    LiftVec3 corner = lift_vec3(i & 1 ? 1 : -1, i & 2 ? 1 : -1, i & 4 ? 1 : -1);
    add_grain(sum, mass / 8,
              lift_vec3_add_scaled(middle, lift_vec3_multiply(corner, size), 1 / sqrt(12)));
  }
}

static Sum sum_grains(const LiftVehicleParts *parts, const LiftMounts *mounts, LiftVec3 middle,
                      LiftVec3 axis) {
  Sum sum = {.axis = axis};
  double arms = parts->frame_mass * parts->arm_share;
  for (int i = 0; i < mounts->count; i++) {
    LiftVec3 hub = mounts->items[i].position;
    add_grain(&sum, parts->motor_mass, hub);
    for (int side = -1; side <= 1; side += 2)
      add_grain(&sum, arms / mounts->count / 2,
                lift_vec3_add_scaled(middle, lift_vec3_sub(hub, middle), 0.5 + side / sqrt(12)));
  }
  add_grains_of_box(&sum, parts->frame_mass - arms, middle, parts->body_size);
  middle.z += parts->battery_height;
  add_grains_of_box(&sum, parts->battery_mass, middle, parts->battery_size);
  return sum;
}

static void test_any_layout_agrees_with_a_sum_of_grains(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  for (int trial = 0; trial < 200; trial++) {
    LiftAirframe airframe = make_airframe(-1);
    airframe.rotors.count = g_rand_int_range(random, 1, 9);
    for (int i = 0; i < airframe.rotors.count; i++)
      airframe.rotors.items[i].position = lift_random_vec3(random, 0.5);
    LiftVehicleParts parts = usual_parts;
    parts.arm_share = g_rand_double_range(random, 0, 0.95);
    parts.battery_height = g_rand_double_range(random, -0.2, 0.2);
    LiftInertiaEstimate found = lift_inertia_estimate(&parts, &airframe);

    /* Shift the body until the whole balances. */
    LiftVec3 axis = lift_vec3_unit(lift_random_vec3(random, 1));
    LiftVec3 middle = {0};
    Sum sum;
    for (int i = 0; i < 100; i++) {
      sum = sum_grains(&parts, &airframe.rotors, middle, axis);
      middle = lift_vec3_add_scaled(middle, sum.first_moment, -1 / found.mass);
    }
    LiftMat3 tensor = lift_inertia_tensor(&found.inertia);
    lift_assert_near(lift_vec3_dot(axis, lift_mat3_apply(&tensor, axis)), sum.moment, 1e-12);
  }
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  g_test_add_func("/inertia/closed-forms", test_closed_forms);
  g_test_add_func("/inertia/hanging-battery", test_hanging_battery);
  g_test_add_func("/inertia/sizes-that-are-not-given", test_sizes_that_are_not_given);
  g_test_add_func("/inertia/any-layout-agrees-with-a-sum-of-grains",
                  test_any_layout_agrees_with_a_sum_of_grains);
  return g_test_run();
}
