#include "base/frame.h"
#include "support/asserts.h"

#define SEED 11

static void assert_same_turn(LiftQuat a, LiftQuat b, double tolerance) {
  LiftQuat between = lift_quat_multiply(lift_quat_conjugate(a), b);
  lift_assert_vec3_near(lift_vec3(between.x, between.y, between.z), lift_vec3(0, 0, 0), tolerance);
}

static void test_conventions(void) {
  LiftVec3 nose = {1, 0, 0};
  LiftVec3 left = {0, 1, 0};
  double right_angle = G_PI / 2;
  lift_assert_vec3_near(lift_quat_rotate(lift_quat_from_euler(lift_vec3(0, 0, right_angle)), nose),
                        lift_vec3(0, 1, 0), 1e-15);
  g_assert_cmpfloat(lift_quat_rotate(lift_quat_from_euler(lift_vec3(0, 0.1, 0)), nose).z, <, 0);
  g_assert_cmpfloat(lift_quat_rotate(lift_quat_from_euler(lift_vec3(0.1, 0, 0)), left).z, >, 0);
  /* Roll comes last, so it never moves the nose. */
  lift_assert_vec3_near(lift_quat_rotate(lift_quat_from_euler(lift_vec3(1, 0.5, 2)), nose),
                        lift_vec3(cos(2) * cos(0.5), sin(2) * cos(0.5), -sin(0.5)), 1e-15);
}

static void test_round_trips(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
  for (int i = 0; i < 5000; i++) {
    LiftQuat turn = lift_random_attitude(random);
    LiftMat3 matrix = lift_quat_to_matrix(turn);
    assert_same_turn(turn, lift_quat_from_matrix(&matrix), 1e-14);
    assert_same_turn(turn, lift_quat_from_euler(lift_quat_to_euler(turn)), 1e-12);
    lift_assert_near(lift_mat3_determinant(&matrix), 1, 1e-14);
  }
}

static void test_nose_straight_up_or_down(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
  for (int i = 0; i < 2000; i++) {
    LiftVec3 euler = lift_random_vec3(random, G_PI);
    euler.y = copysign(G_PI / 2 - (i % 2 ? 0 : pow(10, -(i % 16))), euler.y);
    LiftQuat turn = lift_quat_from_euler(euler);
    assert_same_turn(turn, lift_quat_from_euler(lift_quat_to_euler(turn)), 1e-6);
  }
}

static void test_inverse_and_eigenvalues(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
  for (int i = 0; i < 2000; i++) {
    LiftMat3 axes = lift_quat_to_matrix(lift_random_attitude(random));
    LiftVec3 moments = {1, 1 + (i % 3 ? g_rand_double(random) : 0), 3 + g_rand_double(random)};
    LiftMat3 tensor = {
        lift_mat3_apply_transposed(&axes, lift_vec3_multiply(moments, axes.x)),
        lift_mat3_apply_transposed(&axes, lift_vec3_multiply(moments, axes.y)),
        lift_mat3_apply_transposed(&axes, lift_vec3_multiply(moments, axes.z)),
    };
    LiftMat3 inverse = lift_mat3_inverse(&tensor);
    LiftVec3 vector = lift_random_vec3(random, 1);
    lift_assert_vec3_near(lift_mat3_eigenvalues(&tensor), moments, 1e-7);
    lift_assert_vec3_near(lift_mat3_apply(&inverse, lift_mat3_apply(&tensor, vector)), vector,
                          1e-14);
  }
}

static void test_ned(void) {
  lift_assert_vec3_near(lift_frame_convert_world(LIFT_FRAME_NED, lift_vec3(1, 2, 3)),
                        lift_vec3(2, 1, -3), 0);
  lift_assert_vec3_near(lift_frame_convert_body(LIFT_FRAME_NED, lift_vec3(1, 2, 3)),
                        lift_vec3(1, -2, -3), 0);
  lift_assert_near(lift_frame_convert_heading(LIFT_FRAME_NED, -0.75 * G_PI), -0.75 * G_PI, 1e-15);
  lift_assert_near(lift_frame_convert_heading(LIFT_FRAME_NED, 0), G_PI / 2, 1e-15);
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  g_test_add_func("/rotation/conventions", test_conventions);
  g_test_add_func("/rotation/round-trips", test_round_trips);
  g_test_add_func("/rotation/nose-straight-up-or-down", test_nose_straight_up_or_down);
  g_test_add_func("/rotation/inverse-and-eigenvalues", test_inverse_and_eigenvalues);
  g_test_add_func("/rotation/ned", test_ned);
  return g_test_run();
}
