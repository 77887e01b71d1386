#include "support/trial.h"

#define SEED 31
#define PLAIN_AIR "world.atmosphere=uniform", "vehicle.rotor.ground_effect=off"

static LiftWrench mix_and_fly(LiftTrial *trial, LiftWrench wanted, double top_speed) {
  const LiftState *state = trial->state;
  double speeds[LIFT_MAX_ROTORS];
  lift_mixer_mix(&state->drive.multirotor.mixer, &wanted, 0, top_speed, speeds);
  for (int i = 0; i < state->craft.shape.rotor_count; i++)
    g_assert_true(speeds[i] >= 0 && speeds[i] <= top_speed * (1 + 1e-12));
  LiftLoads loads = lift_multirotor_loads(&state->drive.multirotor.model, &state->around,
                                          &state->body, speeds, NULL);
  return (LiftWrench){loads.force.z, loads.moment};
}

static char *draw_layout(GRand *random) {
  GString *text = g_string_new("vehicle.rotors=[");
  int count = g_rand_int_range(random, 2, 17) * 2 - g_rand_int_range(random, 0, 2);
  count = MAX(count, 4);
  for (int i = 0; i < count; i++) {
    LiftVec3 off = lift_random_vec3(random, 0.03);
    double bearing = 2 * G_PI * i / count;
    g_string_append_printf(text, "{position: [%f, %f, %f], spin: %s},", 0.3 * cos(bearing) + off.x,
                           0.3 * sin(bearing) + off.y, off.z, i % 2 ? "cw" : "ccw");
  }
  return g_string_free(g_string_append_c(text, ']'), FALSE);
}

static void test_inverts_the_model_for_any_layout(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
  for (int i = 0; i < 100; i++) {
    g_autofree char *layout = i == 0 ? g_strdup("vehicle.layout=x") : draw_layout(random);
    g_autoptr(LiftTrial) trial = lift_trial_new("camera-quad", layout, PLAIN_AIR, NULL);
    LiftWrench wanted = {
        g_rand_double_range(random, 12, 20),
        lift_vec3_multiply(lift_random_vec3(random, 1), lift_vec3(0.3, 0.3, 0.03))};
    LiftWrench got = mix_and_fly(trial, wanted, 2000);
    lift_assert_near(got.thrust, wanted.thrust, 1e-10);
    lift_assert_vec3_near(got.moment, wanted.moment, 1e-10);
  }
}

static void test_gives_up_yaw_first_and_tilt_last(void) {
  g_autoptr(LiftTrial) trial = lift_trial_new("camera-quad", PLAIN_AIR, NULL);
  LiftWrench got = mix_and_fly(trial, (LiftWrench){15, {0.4, -0.2, 5}}, 800);
  lift_assert_near(got.thrust, 15, 1e-10);
  lift_assert_vec3_near(lift_vec3_horizontal(got.moment), lift_vec3(0.4, -0.2, 0), 1e-10);
  g_assert_true(got.moment.z > 0.1 && got.moment.z < 1);

  for (int thrust = 0; thrust <= 100; thrust += 100) {
    got = mix_and_fly(trial, (LiftWrench){thrust, {0.4, -0.2, 0.1}}, 800);
    lift_assert_vec3_near(lift_vec3_horizontal(got.moment), lift_vec3(0.4, -0.2, 0), 1e-10);
  }

  got = mix_and_fly(trial, (LiftWrench){15, {40, -20, 0}}, 800);
  g_assert_cmpfloat(got.moment.x, >, 1);
  lift_assert_near(got.moment.x / got.moment.y, -2, 1e-9);
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  g_test_add_func("/mixer/inverts-the-model-for-any-layout", test_inverts_the_model_for_any_layout);
  g_test_add_func("/mixer/gives-up-yaw-first-and-tilt-last", test_gives_up_yaw_first_and_tilt_last);
  return g_test_run();
}
