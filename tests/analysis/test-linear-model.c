/* Trim, A and B, against a derivation by hand and against the flight. */
#include "analysis/subjects.h"

#define UNIFORM "world.atmosphere=uniform"

enum {
  X,
  Y,
  Z,
  VX,
  VY,
  VZ,
  ROLL,
  PITCH,
  YAW,
  P,
  Q,
  R,
  SPEED
};

static const char *const names[] = {"position.x",   "position.y", "position.z",    "velocity.x",
                                    "velocity.y",   "velocity.z", "attitude.roll", "attitude.pitch",
                                    "attitude.yaw", "rate.p",     "rate.q",        "rate.r"};

/* What each rotor's speed does to lecture-quad, from a column on. Its rotors stand at the front,
 * right, back and left, 0.25 m out, and the first turns clockwise. */
static void fill_rotors(gsl_matrix *matrix, int first) {
  double speed = sqrt(9.81 / (4 * 1e-5));
  for (int i = 0; i < 4; i++) {
    *lift_at(matrix, VZ, first + i) = 2e-5 * speed;
    *lift_at(matrix, P, first + i) = 2e-5 * speed * 0.25 / 0.01 * (const int[]){0, -1, 0, 1}[i];
    *lift_at(matrix, Q, first + i) = 2e-5 * speed * 0.25 / 0.01 * (const int[]){-1, 0, 1, 0}[i];
    *lift_at(matrix, R, first + i) = 4e-7 * speed / 0.02 * (i % 2 ? -1 : 1);
  }
}

static void check_by_hand(const char *override, double lag) {
  g_autoptr(LiftTrial) trial = lift_trial_new("lecture-quad", UNIFORM, override, NULL);
  g_autoptr(LiftStability) stability = analyse(trial);
  const LiftLinearModel *model = stability->model;
  int count = lag > 0 ? SPEED + 4 : SPEED;
  g_assert_true(model->state_count == count && model->input_count == 4);
  for (int i = 0; i < SPEED; i++)
    g_assert_cmpstr(model->states[i].text, ==, names[i]);
  g_assert_cmpstr(model->inputs[3].text, ==, "rotor.4.command");

  g_autoptr(gsl_matrix) a = lift_algebra_new(count, count);
  g_autoptr(gsl_matrix) b = lift_algebra_new(count, 4);
  for (int i = 0; i < 3; i++)
    *lift_at(a, X + i, VX + i) = *lift_at(a, ROLL + i, P + i) = 1;
  *lift_at(a, VY, ROLL) = -(*lift_at(a, VX, PITCH) = 9.81);
  fill_rotors(lag > 0 ? a : b, lag > 0 ? SPEED : 0);
  for (int i = SPEED; i < count; i++)
    *lift_at(a, i, i) = -(*lift_at(b, i, i - SPEED) = 1 / lag);
  lift_algebra_add_block(a, 0, 0, model->a, -1);
  lift_algebra_add_block(b, 0, 0, model->b, -1);
  double error = fmax(lift_algebra_find_largest(a), lift_algebra_find_largest(b));
  g_test_message("A and B are within %.1e of those derived by hand", error);
  g_assert_cmpfloat(error, <, 1e-6);

  g_assert_cmpint(stability->open_poles->len, ==, count);
  for (int i = 0; i < count; i++)
    g_assert_cmpfloat(
        cabs(lift_modes_get(stability->open_poles, i)->value + (i < SPEED ? 0 : 1 / lag)), <, 1e-6);
  if (lag > 0) {
    g_assert_cmpstr(model->states[SPEED].text, ==, "rotor.1.speed");
    g_assert_cmpstr(lift_modes_get(stability->open_poles, SPEED)->name.text, ==, "Motor lag");
  }
}

static void test_the_lecture_quad_by_hand(void) {
  check_by_hand(NULL, 0);
  check_by_hand("vehicle.rotor.time_constant=0.04", 0.04);
}

static void test_ned_has_the_aerospace_signs(void) {
  g_autoptr(LiftTrial) trial =
      lift_trial_new("lecture-quad", UNIFORM, "initial.attitude=[0,0,90]", NULL);
  g_autoptr(LiftStability) stability = analyse_in(trial, LIFT_FRAME_NED);
  const LiftLinearModel *model = stability->model;
  lift_assert_near(model->trim_states[YAW], 0, 1e-9);
  lift_assert_near(model->trim_states[Z], -2, 1e-9);
  lift_assert_near(*lift_at(model->a, VX, PITCH), -9.81, 1e-6);
  lift_assert_near(*lift_at(model->a, VY, ROLL), 9.81, 1e-6);
  g_assert_true(*lift_at(model->b, VZ, 0) < 0 && *lift_at(model->b, Q, 0) > 0);
}

static void test_a_trim_in_wind_is_where_the_flight_settles(void) {
  for (const char *const *name = LIFT_WORDS("camera-quad", "firefly", "ingenuity"); *name; name++) {
    g_autoptr(LiftTrial) trial = lift_trial_new(*name, "world.wind=[6,-4,0]", NULL);
    g_autoptr(LiftStability) stability = analyse(trial);
    const LiftLinearModel *model = stability->model;
    lift_trial_fly(trial, 25);
    g_assert_cmpfloat(fabs(model->trim_states[PITCH]), >, 0.002);
    for (int i = ROLL; i <= PITCH; i++)
      lift_assert_near(lift_trial_read(trial, names[i]) * G_PI / 180, model->trim_states[i], 2e-4);
  }
}

static void test_a_stand_leaves_its_own_states(void) {
  g_autoptr(LiftTrial) trial = lift_trial_new("lecture-quad", "rig=pitch", NULL);
  g_autoptr(LiftStability) stability = analyse(trial);
  g_assert_cmpint(stability->model->state_count, ==, 2);
  g_assert_cmpstr(stability->model->states[1].text, ==, "rate.q");
  for (int i = 0; i < LIFT_LOOP_COUNT; i++)
    g_assert_true((stability->loops[i] != NULL) == (i == LIFT_LOOP_PITCH));
}

static void test_no_trim_has_a_reason(void) {
  static const char *const cases[][3] = {
      {"x500", "vehicle.mass=9", "of its weight"},
      {"x500", "world.wind=[40,0,0]", "wind of 40 m/s"},
      {"airplane", NULL, "cannot hover"},
      {"ingenuity-basic", NULL, "no attitude to control"},
      {"ingenuity", "world.density=0.001", "of its weight"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(LiftTrial) trial = lift_trial_new(cases[i][0], cases[i][1], NULL);
    g_autofree LiftState *subject = lift_trim_dup_subject(trial->scenario, NULL);
    g_autoptr(GError) error = NULL;
    g_assert_null(lift_stability_new(subject, LIFT_FRAME_ENU, &error));
    lift_assert_contains(error->message, cases[i][2]);
  }
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  g_test_add_func("/linear-model/the-lecture-quad-by-hand", test_the_lecture_quad_by_hand);
  g_test_add_func("/linear-model/ned", test_ned_has_the_aerospace_signs);
  g_test_add_func("/linear-model/trim-in-wind", test_a_trim_in_wind_is_where_the_flight_settles);
  g_test_add_func("/linear-model/stand", test_a_stand_leaves_its_own_states);
  g_test_add_func("/linear-model/no-trim", test_no_trim_has_a_reason);
  return g_test_run();
}
