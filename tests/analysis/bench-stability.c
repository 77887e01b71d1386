/* What an analysis costs, beside flying the same vehicle for 10 s in the same run. */
#include "analysis/subjects.h"
#include "support/timing.h"

#include <stdio.h>

enum {
  ROUNDS = 20
};

static double time_plot(const LiftState *subject, LiftPlot plot) {
  LiftInquiry inquiry = LIFT_USUAL_INQUIRY;
  inquiry.plot = plot;
  double start = lift_timing_used();
  for (int i = 0; i < ROUNDS; i++)
    lift_findings_free(lift_findings_new(subject, LIFT_FRAME_ENU, &inquiry, NULL));
  return (lift_timing_used() - start) / ROUNDS;
}

static void measure(const char *name, const char *override) {
  g_autoptr(LiftTrial) trial = lift_trial_new(name, override, NULL);
  g_autofree LiftState *subject = lift_trim_dup_subject(trial->scenario, NULL);
  double start = lift_timing_used();
  lift_trial_fly(trial, 10 * ROUNDS);
  double flying = (lift_timing_used() - start) / ROUNDS;
  double whole = time_plot(subject, LIFT_PLOT_BODE);
  printf("%-13s %-30s %8.1f %8.1f %6.2f %8.1f %8.1f\n", name, override ? override : "", flying,
         whole, whole / flying, time_plot(subject, LIFT_PLOT_STEP),
         time_plot(subject, LIFT_PLOT_LOCUS));
}

int main(void) {
  printf("%-44s %8s %8s %6s %8s %8s\n", "in ms", "baseline", "analysis", "ratio", "step", "locus");
  measure("lecture-quad", NULL);
  measure("camera-quad", NULL);
  measure("camera-quad", "world.wind=[6,3,0]");
  measure("camera-quad", "vehicle.controller.law=lqr");
  measure("camera-quad", "vehicle.controller.delay=0.02");
  measure("firefly", NULL);
  measure("ingenuity", NULL);
  return 0;
}
