/* A costume, with the signals of a flight that move it. */
#pragma once

#include "sim/roles.h"
#include "sim/signals.h"

/* All zeros is none. */
typedef struct {
  LiftCostume *costume;
  LiftSignalSource sources[LIFT_MAX_READINGS];
  int source_count;
} LiftDress;

/* What cannot be bound stays still, and gets a line in `warnings`. The signals are those of the
 * flight's setup. */
void lift_dress_init(LiftDress *dress, const LiftModel *model, const LiftRole *role,
                     const LiftWearer *wearer, const LiftSignals *signals, GString *warnings);
void lift_dress_clear(LiftDress *dress);

void lift_dress_read(const LiftDress *dress, const LiftState *state,
                     double readings[LIFT_MAX_READINGS]);

/* Whether a signal moves any of it. */
bool lift_dress_follows(const LiftDress *dress, LiftSignalSource source);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LiftDress, lift_dress_clear)
