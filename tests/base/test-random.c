#include "base/random.h"
#include "support/asserts.h"

enum {
  DRAWS = 200000
};

/* The first outputs of the reference implementation from a state of 0. */
static void test_it_is_splitmix64(void) {
  LiftRandom random = {0};
  g_assert_cmphex(lift_random_bits(&random), ==, 0xe220a8397b1dcdafU);
  g_assert_cmphex(lift_random_bits(&random), ==, 0x6e789e6aa1b965f4U);
}

static void test_moments(void) {
  LiftRandom random = lift_random_begin(0, "one");
  LiftRandom others[] = {lift_random_begin(0, "two"), lift_random_begin(1, "one")};
  double sums[6] = {0};
  for (int i = 0; i < DRAWS; i++) {
    double normal = lift_random_normal(&random);
    sums[0] += normal;
    sums[1] += normal * normal;
    sums[2] += pow(normal, 4);
    sums[3] += normal * lift_random_normal(&others[0]);
    sums[4] += normal * lift_random_normal(&others[1]);
  }
  for (int i = 0; i < DRAWS; i++)
    sums[5] += lift_random_uniform(&random);
  static const double expected[][2] = {{0, 0.01}, {1, 0.015}, {3, 0.1},
                                       {0, 0.01}, {0, 0.01},  {0.5, 0.003}};
  for (size_t i = 0; i < G_N_ELEMENTS(sums); i++)
    lift_assert_near(sums[i] / DRAWS, expected[i][0], expected[i][1]);
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  g_test_add_func("/random/it-is-splitmix64", test_it_is_splitmix64);
  g_test_add_func("/random/moments", test_moments);
  return g_test_run();
}
