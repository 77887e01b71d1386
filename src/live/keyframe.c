#include "live/keyframe.h"

#include <string.h>

enum {
  WORD = sizeof(guint64),
  WORD_COUNT = sizeof(LiftState) / WORD,
  MOST_DIFFERENT = WORD_COUNT / 4,
};

G_STATIC_ASSERT(sizeof(LiftState) % WORD == 0 && WORD_COUNT <= G_MAXUINT16);

static guint list_differences(const LiftState *state, const LiftState *base, guint16 *places) {
  guint count = 0;
  for (size_t i = 0; i < WORD_COUNT; i++)
    if (memcmp((const char *)state + i * WORD, (const char *)base + i * WORD, WORD) != 0)
      places[count++] = (guint16)i;
  return count;
}

static size_t measure(guint count) {
  return sizeof(LiftKeyframe) + count * (WORD + sizeof(guint16));
}

LiftKeyframe *lift_keyframe_new(const LiftState *state, LiftScenario *scenario, bool is_needed,
                                LiftState **base) {
  guint16 places[WORD_COUNT];
  guint count = *base ? list_differences(state, *base, places) : WORD_COUNT;
  if (count > MOST_DIFFERENT) {
    g_clear_pointer(base, g_atomic_rc_box_release);
    *base = g_atomic_rc_box_new(LiftState);
    memcpy(*base, state, sizeof *state);
    count = 0;
  }
  LiftKeyframe *keyframe = g_atomic_rc_box_alloc(measure(count));
  *keyframe = (LiftKeyframe){state->tick, is_needed, lift_scenario_ref(scenario),
                             g_atomic_rc_box_acquire(*base), count};
  for (guint i = 0; i < count; i++)
    memcpy(&keyframe->words[i], (const char *)state + (size_t)places[i] * WORD, WORD);
  memcpy(&keyframe->words[count], places, count * sizeof *places);
  return keyframe;
}

static void clear(void *data) {
  LiftKeyframe *keyframe = data;
  lift_scenario_unref(keyframe->scenario);
  g_atomic_rc_box_release(keyframe->base);
}

void lift_keyframe_unref(void *keyframe) {
  g_atomic_rc_box_release_full(keyframe, clear);
}

void lift_keyframe_restore(const LiftKeyframe *keyframe, LiftState *state) {
  const guint16 *places = (const guint16 *)&keyframe->words[keyframe->count];
  memcpy(state, keyframe->base, sizeof *state);
  for (guint i = 0; i < keyframe->count; i++)
    memcpy((char *)state + (size_t)places[i] * WORD, &keyframe->words[i], WORD);
}

size_t lift_keyframe_get_size(const LiftKeyframe *keyframe, const LiftKeyframe *before) {
  return measure(keyframe->count) +
         (before && before->base == keyframe->base ? 0 : sizeof(LiftState)) +
         (before && before->scenario == keyframe->scenario ? 0 : sizeof(LiftScenario));
}
