/* The analysis of a trial's scenario. */
#pragma once

#include "analysis/inquiry.h"
#include "support/trial.h"

static inline LiftStability *analyse_in(const LiftTrial *trial, LiftFrame frame) {
  g_autoptr(GError) error = NULL;
  g_autofree LiftState *subject = lift_trim_dup_subject(trial->scenario, NULL);
  LiftStability *stability = lift_stability_new(subject, frame, &error);
  g_assert_no_error(error);
  return stability;
}

static inline LiftStability *analyse(const LiftTrial *trial) {
  return analyse_in(trial, LIFT_FRAME_ENU);
}
