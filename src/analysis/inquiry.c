#include "analysis/inquiry.h"

#include "base/error.h"

static LiftLoop find_free_loop(const LiftStability *stability) {
  int loop = 0;
  while (!stability->loops[loop])
    loop++;
  return loop;
}

const char *lift_inquiry_get_path(const LiftInquiry *inquiry, const LiftState *subject) {
  return *inquiry->path.text ? inquiry->path.text
                             : lift_law_get(subject->system.vehicle.controller.law)->main_gain;
}

LiftFindings *lift_findings_new(const LiftState *subject, LiftFrame frame,
                                const LiftInquiry *inquiry, GError **error) {
  g_autoptr(LiftFindings) findings = g_new0(LiftFindings, 1);
  const LiftStability *stability = findings->stability = lift_stability_new(subject, frame, error);
  if (!stability)
    return NULL;
  findings->plot = inquiry->plot;
  bool takes_loop = inquiry->plot == LIFT_PLOT_BODE || inquiry->plot == LIFT_PLOT_STEP;
  findings->loop =
      takes_loop && inquiry->loop >= 0 ? (LiftLoop)inquiry->loop : find_free_loop(stability);
  if (!stability->loops[findings->loop]) {
    lift_fail(error, LIFT_ERROR_INPUT,
              _("The test stand holds the “%s” loop. Choose another loop or stand."),
              LIFT_LOOP_CHOICES[findings->loop]);
    return NULL;
  }
  if (inquiry->plot == LIFT_PLOT_STEP) {
    findings->step = lift_step_response_new(stability, findings->loop, inquiry->amplitude, error);
    return findings->step ? g_steal_pointer(&findings) : NULL;
  }
  if (inquiry->plot == LIFT_PLOT_LOCUS) {
    findings->locus = lift_locus_new(subject, lift_inquiry_get_path(inquiry, subject),
                                     inquiry->from, inquiry->to, error);
    return findings->locus ? g_steal_pointer(&findings) : NULL;
  }
  return g_steal_pointer(&findings);
}

void lift_findings_free(LiftFindings *findings) {
  g_clear_pointer(&findings->stability, lift_stability_free);
  g_clear_pointer(&findings->locus, lift_locus_free);
  g_free(findings->step);
  g_free(findings);
}

char *lift_findings_describe(const LiftFindings *findings) {
  if (findings->locus)
    return lift_locus_describe(findings->locus);
  if (findings->plot == LIFT_PLOT_BODE && findings->stability->verdict == LIFT_DIVERGES)
    return g_strdup(_("So its margins are no headroom, but only the way to the next crossing."));
  return lift_stability_describe_trim(findings->stability);
}
