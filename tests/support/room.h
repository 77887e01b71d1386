/* A PulseAudio server of the test's own, whose only source hears what is played into a null sink.
 * The process uses it from then on. */
#pragma once

#include <glib.h>

typedef struct LiftRoom LiftRoom;

/* Its files are in the working folder. */
LiftRoom *lift_room_new(void);

/* Plays 50 ms of a tone at half of full scale. Returns as it begins, with that monotonic time. */
gint64 lift_room_beep(LiftRoom *room);

void lift_room_free(LiftRoom *room);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LiftRoom, lift_room_free)
