/* Conditions on a flight's signals, such as "height < 3 and battery.charge <= 15 %". */
#pragma once

#include "sim/signals.h"

enum {
  LIFT_MAX_TERMS = 8
};

typedef enum {
  LIFT_TERM_NEVER,
  LIFT_TERM_ARRIVAL,
  LIFT_TERM_BELOW,
  LIFT_TERM_AT_MOST,
  LIFT_TERM_EQUAL,
  LIFT_TERM_AT_LEAST,
  LIFT_TERM_ABOVE,
} LiftTermKind;

typedef struct {
  LiftTermKind kind;
  bool alternative; /* "or" stands before it; "and" binds more tightly */
  LiftSignalSource signal;
  double value; /* in the signal's unit */
} LiftTerm;

/* One without terms never holds. */
typedef struct {
  int count;
  LiftTerm terms[LIFT_MAX_TERMS];
} LiftCondition;

/* The error gives the cause and the remedy, not the place. */
gboolean lift_condition_parse(LiftCondition *condition, const char *text,
                              const LiftSignals *signals, GError **error);

bool lift_condition_has(const LiftCondition *condition, LiftTermKind kind);

/* Signals are taken in ENU. */
bool lift_condition_holds(const LiftCondition *condition, const LiftState *state);
