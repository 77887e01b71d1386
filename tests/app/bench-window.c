/* The whole window at 1280 x 720, beside the same window as GTK would draw it unasked. */
#include "support/models.h"

static void measure(void) {
  static const struct {
    const char *name, *environment, *arguments;
  } cases[] = {
      {"GTK's GL renderer", "GSK_RENDERER=gl", "tour"},
      {"as shipped", "", "tour"},
      {"50 times real time", "", "tour --speed 50"},
      {"island", "", "island"},
      {"island, all phases", "", "island --speed 28"},
      {"4,097 points a side", "", "big.yaml"},
      {"survey", "", "survey"},
      {"a million triangles", "", "torus.yaml"},
  };
  write_torus("torus.obj", 708);
  lift_folder_write("torus.yaml", "vehicle: {base: camera-quad, model: torus.obj}\n");
  lift_folder_write("big.yaml",
                    "vehicle: camera-quad\n"
                    "world: {terrain: {generator: hills, columns: 4097, rows: 4097, spacing: 2}}\n"
                    "phases: [{name: low, do: low-flight, position: [3000, 0, 0]}]\n");
  double baseline = 0;
  printf("%-20s %9s %6s %10s %7s %16s\n", "", "frames/s", "ratio", "median ms", "p99 ms",
         "simulated s / s");
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(LiftOutcome) run =
        lift_outcome_expect(lift_run_shell("%s \"$LIFTSCOPE\" --quit-after 20 --stats %s",
                                           cases[i].environment, cases[i].arguments),
                            0);
    double seconds = lift_outcome_get_number(run, "seconds");
    double rate = lift_outcome_get_number(run, "frames") / seconds;
    baseline = i == 0 ? rate : baseline;
    printf("%-20s %9.1f %6.1f %10.1f %7.1f %16.3f\n", cases[i].name, rate, rate / baseline,
           lift_outcome_get_number(run, "frame_ms_median"),
           lift_outcome_get_number(run, "frame_ms_p99"),
           lift_outcome_get_number(run, "simulated_seconds") / seconds);
  }
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  lift_folder_add_test("/window", measure);
  return g_test_run();
}
