/* The speed of `liftscope run`, with its start, beside a bare loop and MuJoCo in the same run. */
#include "baselines/baselines.h"
#include "support/folder.h"
#include "support/process.h"
#include "support/timing.h"

enum {
  ROUNDS = 21,
  BARE = 0,
  MUJOCO = 1
};

static const struct {
  const char *name, *arguments;
  int seconds; /* so that each takes about as long, and none runs out of charge */
  void (*fly)(int steps);
} cases[] = {
    [BARE] = {"bare loop", NULL, 1500, lift_baseline_fly_bare},
    [MUJOCO] = {"MuJoCo", NULL, 40, lift_baseline_fly_mujoco},
    {"hover, summary of one signal", "hover --summary --signals position.z", 600, NULL},
    {"hover, summary of all", "hover --summary", 600, NULL},
    {"firefly, summary of all", "firefly --summary", 300, NULL},
};

static double find_speed(size_t index) {
  double start = lift_timing_now();
  if (cases[index].fly)
    cases[index].fly(1000 * cases[index].seconds);
  else
    lift_outcome_free(lift_outcome_expect(
        lift_run("run %s --duration %d", cases[index].arguments, cases[index].seconds), 0));
  return 1000 * cases[index].seconds / (lift_timing_now() - start);
}

/* The cases take turns, so that a machine whose speed drifts treats them alike. */
static void measure(void) {
  double speeds[G_N_ELEMENTS(cases)][ROUNDS];
  for (int round = 0; round < ROUNDS; round++)
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
      speeds[i][round] = find_speed(i);

  printf("%-30s %7s %7s %7s %17s %10s\n", "times real time", "least", "median", "most",
         "of the bare loop", "of MuJoCo");
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    LiftSpread own = lift_timing_spread(speeds[i], ROUNDS);
    printf("%-30s %7.0f %7.0f %7.0f %17.3f %10.1f\n", cases[i].name, own.least, own.median,
           own.most, own.median / lift_timing_spread(speeds[BARE], ROUNDS).median,
           own.median / lift_timing_spread(speeds[MUJOCO], ROUNDS).median);
  }
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  lift_folder_add_test("/run", measure);
  return g_test_run();
}
