/* Keyframes of a flight and the user's deeds between them, from which any of its moments is flown
 * again to the bit. One thread at a time; a copy shares nothing that changes. */
#pragma once

#include "sim/flight.h"
#include "sim/take.h"

/* Past this many bytes of keyframes, the older ones are thinned, and take longer to fly from. */
#define LIFT_REEL_BUDGET ((size_t)96 << 20)

typedef struct LiftReel LiftReel;

LiftReel *lift_reel_new(size_t budget);
void lift_reel_free(LiftReel *reel);

/* Filming. The flight's `deeds` must be the reel's. */

GPtrArray *lift_reel_get_deeds(const LiftReel *reel);

/* Call it before each step. */
void lift_reel_watch(LiftReel *reel, const LiftFlight *flight);

/* Says that the flight has changed other than by steps and deeds. */
void lift_reel_cut(LiftReel *reel);

/* Moves what has been filmed to the end of another reel. The first can film on. */
void lift_reel_move(LiftReel *to, LiftReel *from);

/* All that led to a tick, with the deeds of that tick. */
LiftReel *lift_reel_copy(const LiftReel *reel, gint64 tick);

size_t lift_reel_get_size(const LiftReel *reel);

/* Playing. A player starts zeroed, and serves one reel, which may grow. Going on from where it is
 * costs least. Ticks must have been reached, and the reel must have seen a step. */

typedef struct {
  LiftFlight flight;      /* but for its terrain, which the caller sets */
  LiftScenario *scenario; /* the flight's; NULL before the first moment */
  bool has_acted;         /* on the deeds of its tick */
} LiftPlayer;

/* As the flight left a tick. */
void lift_player_leave(LiftPlayer *player, const LiftReel *reel, gint64 tick);

/* As it arrived there, which is when its signals were sampled. */
void lift_player_arrive(LiftPlayer *player, const LiftReel *reel, gint64 tick);

void lift_player_clear(LiftPlayer *player);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LiftReel, lift_reel_free)
