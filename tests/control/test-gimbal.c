#include "support/trial.h"

#define SEED 37
#define DEGREE (G_PI / 180)

static const LiftGimbalParams usual = {70 * DEGREE, 90 * DEGREE, 30 * DEGREE, 15 * DEGREE};

static void test_the_picture_is_level_and_on_target_within_the_stops(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
  int counts[2] = {0};
  for (int i = 0; i < 2000; i++) {
    LiftVec3 euler = lift_vec3_multiply(lift_random_vec3(random, 1), lift_vec3(0.5, 0.7, G_PI));
    LiftQuat airframe = lift_quat_from_euler(euler);
    LiftGimbal gimbal = {.elevation = g_rand_double_range(random, -1.5, 0.7)};
    LiftGimbalPose pose = lift_gimbal_get_pose(&gimbal, &usual, lift_quat_to_euler(airframe));
    LiftMat3 camera = lift_quat_to_matrix(lift_gimbal_get_attitude(pose, airframe));
    LiftVec3 sight = lift_vec3(cos(gimbal.elevation) * cos(euler.z),
                               cos(gimbal.elevation) * sin(euler.z), sin(gimbal.elevation));
    bool is_right = lift_vec3_distance(camera.x, sight) < 1e-9 && fabs(camera.y.z) < 1e-9;
    g_assert_true(is_right == !pose.stops);
    g_assert_true(pose.pitch >= -usual.max_down && pose.pitch <= usual.max_up &&
                  fabs(pose.roll) <= usual.max_roll);
    counts[is_right]++;
  }
  g_assert_cmpint(MIN(counts[0], counts[1]), >, 300);
}

static void test_on_its_stop_the_picture_tilts(void) {
  g_autoptr(LiftTrial) trial =
      lift_trial_new("hover", "events=[{at: 0, attitude: [25, 0, 0]}]", NULL);
  g_assert_cmpfloat(lift_trial_read(trial, "gimbal.at_stop"), ==, 0);
  lift_trial_fly(trial, 2);
  LiftGimbalPose pose = lift_state_get_gimbal_pose(trial->state);
  g_assert_cmpuint(pose.stops, ==, LIFT_STOP_ROLL);
  g_assert_cmpfloat(lift_trial_read(trial, "gimbal.at_stop"), ==, 1);
  lift_assert_near(lift_trial_read(trial, "gimbal.roll"), -15, 1e-9);
  lift_assert_near(
      lift_quat_to_matrix(lift_gimbal_get_attitude(pose, trial->state->body.attitude)).y.z,
      sin(10 * DEGREE), 0.01);
}

static void test_a_focus_too_high_leaves_it_on_the_upper_stop(void) {
  g_autoptr(LiftTrial) trial =
      lift_trial_new("hover",
                     "phases=[{name: low, do: goto, focus_point: [0, 10, -8], duration: 5}, {name: "
                     "high, do: goto, focus_point: [0, 10, 22], field_of_view: 30, duration: 9}]",
                     NULL);
  lift_trial_fly(trial, 4.9);
  lift_assert_near(lift_trial_read(trial, "gimbal.pitch"), -45, 0.2);
  lift_assert_near(lift_trial_read(trial, "attitude.yaw"), 90, 0.2);
  lift_trial_fly(trial, 13);
  lift_assert_near(lift_trial_read(trial, "gimbal.pitch"), 30, 1e-9);
  g_assert_cmpuint(lift_state_get_gimbal_pose(trial->state).stops, ==, LIFT_STOP_UP);
  lift_assert_near(trial->state->gimbal.field_of_view, 30 * DEGREE, 1e-3);
}

static void test_after_shutdown_it_turns_with_the_airframe(void) {
  g_autoptr(LiftTrial) trial =
      lift_trial_new("hover", "initial={position: [0, 0, 50], rates: [30, 40, 0]}",
                     "phases=[{name: off, do: shutdown, duration: 2}]", NULL);
  while (lift_trial_flies_until(trial, 1)) {
    lift_assert_near(lift_trial_read(trial, "gimbal.pitch"), -10, 1e-9);
    lift_assert_near(lift_trial_read(trial, "gimbal.roll"), 0, 1e-9);
  }
  g_assert_cmpfloat(lift_trial_read(trial, "attitude.pitch"), >, 20);
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  g_test_add_func("/gimbal/the-picture-is-level-and-on-target-within-the-stops",
                  test_the_picture_is_level_and_on_target_within_the_stops);
  g_test_add_func("/gimbal/on-its-stop-the-picture-tilts", test_on_its_stop_the_picture_tilts);
  g_test_add_func("/gimbal/a-focus-too-high-leaves-it-on-the-upper-stop",
                  test_a_focus_too_high_leaves_it_on_the_upper_stop);
  g_test_add_func("/gimbal/after-shutdown-it-turns-with-the-airframe",
                  test_after_shutdown_it_turns_with_the_airframe);
  return g_test_run();
}
