/* The linear analysis of a vehicle in a hover: trim, model, poles and margins. It never changes, so
 * threads can share it. docs/control.md has the method. */
#pragma once

#include "analysis/linear-model.h"
#include "analysis/margins.h"

typedef struct {
  LiftFrame frame;
  LiftTrim *trim;
  LiftLinearModel *model;
  GArray *open_poles, *closed_poles; /* LiftPole */
  LiftVerdict verdict;
  LiftLoopGain *loops[LIFT_LOOP_COUNT]; /* NULL for those that a stand holds */
} LiftStability;

/* The subject is from lift_trim_dup_subject(). The error is a sentence that says why there is no
 * such hover. */
LiftStability *lift_stability_new(const LiftState *subject, LiftFrame frame, GError **error);
void lift_stability_free(LiftStability *stability);

/* The closed loop's poles alone, without names, and sooner. NULL if there is no such hover. */
GArray *lift_stability_find_poles(const LiftState *subject);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LiftStability, lift_stability_free)
