/* The whole window at 1280 x 720, beside a like one of Tk and Matplotlib. */
#include "support/models.h"
#include "support/timing.h"

#include <sys/resource.h>

#define WINDOW "\"$LIFTSCOPE\" --stats "

enum {
  STARTS = 7
};

typedef struct {
  LiftOutcome *outcome;
  double wall, used; /* ms; the latter of the processor, with the start */
} Showing;

static void showing_clear(Showing *showing) {
  lift_outcome_free(showing->outcome);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Showing, showing_clear)

static double get_childrens_time(void) {
  struct rusage usage;
  getrusage(RUSAGE_CHILDREN, &usage);
  return 1e3 * (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
         1e-3 * (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec);
}

static Showing show(const char *environment, const char *arguments, double seconds) {
  double start = lift_timing_now();
  double used = get_childrens_time();
  LiftOutcome *outcome = lift_outcome_expect(
      lift_run_shell("%s " WINDOW "--quit-after %g %s", environment, seconds, arguments), 0);
  return (Showing){outcome, lift_timing_now() - start, get_childrens_time() - used};
}

/* All the time but that after the first frame, so the exit counts too. */
static double time_start(void) {
  g_auto(Showing) showing = show("", "tour", 0.5);
  return showing.wall - 1000 * lift_outcome_get_number(showing.outcome, "seconds");
}

static void measure_start(void) {
  double first = time_start();
  double times[STARTS];
  for (int i = 0; i < STARTS; i++)
    times[i] = time_start();
  printf("From the start to the first frame: %.0f ms, and %.0f ms the first time ever\n",
         lift_timing_spread(times, STARTS).median, first);
}

/* It pauses at the scenario's end, and after a while takes its notice of that away. */
static void measure_rest(void) {
  g_autoptr(LiftOutcome) ticks = lift_outcome_expect(
      lift_run_shell(WINDOW
                     "tour --set duration=2 --quit-after 40 >/dev/null & "
                     "used() { awk '{ print $14 + $15 }' /proc/$!/stat; }; "
                     "sleep 15; before=$(used); sleep 20; echo $(($(used) - before)); wait $!"),
      0);
  printf("Paused and untouched for 20 s: %.2f %% of a core\n",
         100 * g_ascii_strtod(ticks->out, NULL) / (double)sysconf(_SC_CLK_TCK) / 20);
}

static void measure_frames(void) {
  static const struct {
    const char *name, *environment, *arguments;
  } cases[] = {
      {"tour", "", "tour"},
      {"GTK's GL renderer", "GSK_RENDERER=gl", "tour"},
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
  g_autoptr(LiftOutcome) dashboard = lift_outcome_expect(
      lift_run_shell("/usr/bin/python3 \"$G_TEST_SRCDIR/baselines/dashboard.py\""), 0);
  double baseline = g_ascii_strtod(dashboard->out, NULL);
  printf("%-20s %9s %10s %7s %13s %6s %16s\n", "", "frames/s", "median ms", "p99 ms",
         "processor ms", "ratio", "simulated s / s");
  printf("%-20s %42.1f %6.2f\n", "Tk and Matplotlib", baseline, 1.0);
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_auto(Showing) showing = show(cases[i].environment, cases[i].arguments, 20);
    LiftOutcome *run = showing.outcome;
    double seconds = lift_outcome_get_number(run, "seconds");
    double frames = lift_outcome_get_number(run, "frames");
    printf("%-20s %9.1f %10.1f %7.1f %13.1f %6.2f %16.3f\n", cases[i].name, frames / seconds,
           lift_outcome_get_number(run, "frame_ms_median"),
           lift_outcome_get_number(run, "frame_ms_p99"), showing.used / frames,
           showing.used / frames / baseline,
           lift_outcome_get_number(run, "simulated_seconds") / seconds);
  }
}

static void measure(void) {
  measure_start();
  measure_rest();
  measure_frames();
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  lift_folder_add_test("/window", measure);
  return g_test_run();
}
