/* Analyses the vehicle that a session flies, and that of its first ghost, off the main thread. Only
 * the newest question counts. A filmed session gets its answers at once.
 *
 * Signal "answered": the findings are others. */
#pragma once

#include "analysis/inquiry.h"
#include "app/session.h"

#define LIFT_TYPE_ANALYST (lift_analyst_get_type())
G_DECLARE_FINAL_TYPE(LiftAnalyst, lift_analyst, LIFT, ANALYST, GObject)

LiftAnalyst *lift_analyst_new(LiftSession *session);

/* It costs little if neither the inquiry nor a vehicle has changed. */
void lift_analyst_ask(LiftAnalyst *self, const LiftInquiry *inquiry);

typedef struct {
  LiftFindings *findings, *ghost; /* the first is NULL if there is a reason, the second may be */
  GError *reason;
} LiftAnswer;

/* Empty before the first. It lasts until the next. */
const LiftAnswer *lift_analyst_get_answer(LiftAnalyst *self);

/* For g_free(). */
LiftState *lift_analyst_dup_subject(LiftAnalyst *self);
