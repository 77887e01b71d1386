/* A held vehicle as a sampled linear system in delta form, taken from one period of the very code
 * that flies it. So it has the controller's rate, its integral action and its mixer.
 *
 * The sensors' delay is counted in with the controller's: both hold back all signals alike, so
 * their place in a loop makes no difference to it. */
#pragma once

#include "analysis/hold.h"
#include "linear/algebra.h"

typedef struct {
  double period, delay;
  gsl_matrix *a;
  /* A column for each LiftLoop's setpoint, in SI, and then for each one's output. */
  gsl_matrix *b;
  /* A row for each loop's output, in the unit of that column and without what is added to it. Then
   * one for what each loop controls, in SI. */
  gsl_matrix *c;
  const char **families; /* of the states */
} LiftClosedLoop;

LiftClosedLoop *lift_closed_loop_new(const LiftTrim *trim, const LiftHold *hold);
void lift_closed_loop_free(LiftClosedLoop *system);

/* A, with one loop broken at its output and the others closed. */
gsl_matrix *lift_closed_loop_open(const LiftClosedLoop *system, LiftLoop loop);

/* What a loop controls, as a change from the hold's. Angles wrap. */
double lift_closed_loop_read(const LiftHold *hold, const LiftBody *body, LiftLoop loop);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LiftClosedLoop, lift_closed_loop_free)
