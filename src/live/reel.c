#include "live/reel.h"

#include "live/keyframe.h"

enum {
  SPACING = 1024, /* ticks between keyframes */
};

struct LiftReel {
  GPtrArray *keyframes, *deeds; /* in the order of their ticks */
  size_t size, budget;

  /* For filming. */
  LiftState *base;
  LiftScenario *scenario; /* the earliest that plays as the flight's does, since each is large */
  bool is_cut;
};

LiftReel *lift_reel_new(size_t budget) {
  LiftReel *reel = g_new(LiftReel, 1);
  *reel = (LiftReel){g_ptr_array_new_with_free_func(lift_keyframe_unref), lift_deeds_new(),
                     .budget = budget, .is_cut = true};
  return reel;
}

void lift_reel_free(LiftReel *reel) {
  g_ptr_array_unref(reel->keyframes);
  g_ptr_array_unref(reel->deeds);
  g_clear_pointer(&reel->base, g_atomic_rc_box_release);
  lift_scenario_keep(&reel->scenario, NULL);
  g_free(reel);
}

GPtrArray *lift_reel_get_deeds(const LiftReel *reel) {
  return reel->deeds;
}

size_t lift_reel_get_size(const LiftReel *reel) {
  return reel->size;
}

static void append(LiftReel *reel, LiftKeyframe *keyframe) {
  guint count = reel->keyframes->len;
  reel->size += lift_keyframe_get_size(keyframe, count ? reel->keyframes->pdata[count - 1] : NULL);
  g_ptr_array_add(reel->keyframes, keyframe);
}

/* Drops every second one in the older three quarters. */
static void thin(LiftReel *reel, bool spares_needed) {
  g_autoptr(GPtrArray) all = reel->keyframes;
  reel->keyframes = g_ptr_array_new_with_free_func(lift_keyframe_unref);
  reel->size = 0;
  for (guint i = 0; i < all->len; i++) {
    LiftKeyframe *keyframe = all->pdata[i];
    if (i % 2 == 0 || i >= all->len / 4 * 3 || (spares_needed && keyframe->is_needed))
      append(reel, g_atomic_rc_box_acquire(keyframe));
  }
}

/* Without a keyframe that was needed, the flight is only about right until the next. */
static void keep_to_budget(LiftReel *reel) {
  if (reel->size <= reel->budget)
    return;
  thin(reel, true);
  if (reel->size > reel->budget / 10 * 9)
    thin(reel, false);
}

void lift_reel_watch(LiftReel *reel, const LiftFlight *flight) {
  if (!reel->is_cut && flight->state.tick % SPACING != 0)
    return;
  if (reel->is_cut &&
      !(reel->scenario && lift_scenario_plays_like(reel->scenario, flight->scenario)))
    lift_scenario_keep(&reel->scenario, (LiftScenario *)flight->scenario);
  append(reel, lift_keyframe_new(&flight->state, reel->scenario, reel->is_cut, &reel->base));
  reel->is_cut = false;
  keep_to_budget(reel);
}

void lift_reel_cut(LiftReel *reel) {
  reel->is_cut = true;
}

void lift_reel_move(LiftReel *to, LiftReel *from) {
  for (guint i = 0; i < from->keyframes->len; i++)
    append(to, g_atomic_rc_box_acquire(from->keyframes->pdata[i]));
  g_ptr_array_set_size(from->keyframes, 0);
  from->size = 0;
  lift_deeds_move(to->deeds, from->deeds);
  keep_to_budget(to);
}

/* Of keyframes or deeds, which both begin with their tick: how many are at or before one. */
static guint count_up_to(const GPtrArray *items, gint64 tick) {
  guint low = 0;
  for (guint high = items->len; low < high;) {
    guint middle = low + (high - low) / 2;
    if (*(const gint64 *)items->pdata[middle] <= tick)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

LiftReel *lift_reel_copy(const LiftReel *reel, gint64 tick) {
  LiftReel *copy = lift_reel_new(reel->budget);
  for (guint i = 0, end = count_up_to(reel->keyframes, tick); i < end; i++)
    append(copy, g_atomic_rc_box_acquire(reel->keyframes->pdata[i]));
  for (guint i = 0, end = count_up_to(reel->deeds, tick); i < end; i++)
    g_ptr_array_add(copy->deeds, g_atomic_rc_box_acquire(reel->deeds->pdata[i]));
  return copy;
}

/* Playing. */

/* `next` is the index of the first deed that is not done, and moves on. */
static void act(LiftPlayer *player, const GPtrArray *deeds, guint *next) {
  g_autoptr(GArray) commands = NULL;
  for (; *next < deeds->len; ++*next) {
    const LiftDeed *deed = deeds->pdata[*next];
    if (deed->tick > player->flight.state.tick)
      break;
    commands = commands ? commands : g_array_new(FALSE, FALSE, sizeof(LiftCommand));
    g_array_append_val(commands, deed->command);
  }
  if (commands)
    lift_flight_command(&player->flight, (const LiftCommand *)commands->data, (int)commands->len);
  player->has_acted = true;
}

void lift_player_leave(LiftPlayer *player, const LiftReel *reel, gint64 tick) {
  const LiftKeyframe *keyframe = reel->keyframes->pdata[count_up_to(reel->keyframes, tick) - 1];
  const LiftState *state = &player->flight.state;
  if (!player->scenario || state->tick > tick ||
      state->tick + player->has_acted <= keyframe->tick) {
    lift_keyframe_restore(keyframe, &player->flight.state);
    lift_scenario_keep(&player->scenario, keyframe->scenario);
    player->flight.scenario = player->scenario;
    player->has_acted = true;
  }
  guint next = count_up_to(reel->deeds, state->tick - !player->has_acted);
  act(player, reel->deeds, &next);
  while (state->tick < tick && lift_flight_step(&player->flight))
    act(player, reel->deeds, &next);
}

void lift_player_arrive(LiftPlayer *player, const LiftReel *reel, gint64 tick) {
  lift_player_leave(player, reel, MAX(tick - 1, 0));
  if (tick > 0)
    player->has_acted = !lift_flight_step(&player->flight);
}

void lift_player_clear(LiftPlayer *player) {
  lift_scenario_keep(&player->scenario, NULL);
}
