/* Sound from PulseAudio or PipeWire, taken in on a thread of its own and kept until it is asked
 * for. Use a microphone from one thread. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct LiftMicrophone LiftMicrophone;

typedef struct {
  char *name, *label;
} LiftSoundSource;

/* The LiftSoundSource of each input, microphones first; none without a sound server. */
GPtrArray *lift_microphone_list(void);

/* By a source's name, or NULL for the system's choice. Waits two seconds at most. */
LiftMicrophone *lift_microphone_new(const char *name, GError **error);
void lift_microphone_free(LiftMicrophone *self);

/* Gets a block of samples, with the monotonic time in µs at which the first was heard. */
typedef void (*LiftSoundFunc)(const float *samples, int count, gint64 time, void *data);

/* Hands over all that has come since the last call, or the last half minute of it. */
void lift_microphone_read(LiftMicrophone *self, LiftSoundFunc take, void *data);

/* The loudest of the last moments, for a meter: from 0 at -60 dB to 1 where it clips. */
double lift_microphone_get_level(LiftMicrophone *self);

/* The name of the source that it hears, which the server may change; NULL once that or the server
 * has gone. */
char *lift_microphone_dup_source(LiftMicrophone *self);

/* Whether a source only repeats what loudspeakers play. */
static inline bool lift_sound_source_is_monitor(const char *name) {
  return g_str_has_suffix(name, ".monitor");
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LiftMicrophone, lift_microphone_free)
