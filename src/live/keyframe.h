/* A flight's state as it left a tick, with all commands of that tick done. It is kept as its
 * difference from an earlier state, and never changes, so threads can share it. */
#pragma once

#include "sim/flight.h"

typedef struct {
  gint64 tick;
  bool is_needed;         /* the deeds alone would not lead here */
  LiftScenario *scenario; /* whose events, phases and actors it follows */
  LiftState *base;        /* shared */
  guint count;            /* of words that differ from that */
  guint64 words[];        /* then their places, as guint16 */
} LiftKeyframe;

/* `base` starts as NULL, and is replaced whenever the state has come too far from it. It is freed
 * with g_atomic_rc_box_release(). */
LiftKeyframe *lift_keyframe_new(const LiftState *state, LiftScenario *scenario, bool is_needed,
                                LiftState **base);
void lift_keyframe_unref(void *keyframe);

void lift_keyframe_restore(const LiftKeyframe *keyframe, LiftState *state);

/* Its bytes, with those of what it does not share with the one before, which may be NULL. */
size_t lift_keyframe_get_size(const LiftKeyframe *keyframe, const LiftKeyframe *before);
