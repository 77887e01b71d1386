/* The earlier runs that a session keeps. */
#include "app/session-private.h"

static LiftRun *get_ghost(LiftSession *self, guint index) {
  return self->ghosts->pdata[index];
}

/* It has a name, or cannot be had again from its scenario. */
static bool is_dear(const LiftRun *run) {
  return run->name || run->is_foreign || run->end.by_hand;
}

/* The index of the ghost to go if more than so many are not pinned, or else -1. It is the oldest,
 * unless that is dear and another is not; the newest is spared. */
static int find_spare(LiftSession *self, int room) {
  int oldest = -1;
  int oldest_cheap = -1;
  for (guint i = 0; i < self->ghosts->len; i++) {
    if (get_ghost(self, i)->is_pinned)
      continue;
    room--;
    oldest_cheap = oldest >= 0 && !is_dear(get_ghost(self, i)) ? (int)i : oldest_cheap;
    oldest = (int)i;
  }
  return room >= 0 ? -1 : oldest_cheap >= 0 ? oldest_cheap : oldest;
}

/* Another ghost beside it would be taken for a measurement. */
static bool shows_log(LiftSession *self) {
  for (guint i = 0; i < self->ghosts->len; i++)
    if (get_ghost(self, i)->log && !get_ghost(self, i)->is_hidden)
      return true;
  return false;
}

void lift_session_retire(LiftSession *self, LiftSuccession succession, GPtrArray *gone) {
  LiftRun *run = g_steal_pointer(&self->run);
  bool haunts = run && run->end.tick > 0 &&
                (succession == LIFT_SUCCESSION_HAUNTS || run->is_pinned || run->name);
  if (haunts)
    g_ptr_array_insert(self->ghosts, 0, run);
  else if (run)
    g_ptr_array_add(gone, run);
  if (succession == LIFT_SUCCESSION_CLEARS)
    self->first_of_draft = self->run_count + 1;

  for (guint i = 0; haunts && i < self->ghosts->len; i++)
    if (!get_ghost(self, i)->is_pinned && !get_ghost(self, i)->is_foreign)
      get_ghost(self, i)->is_hidden = i > 0 || shows_log(self);
  int room = succession == LIFT_SUCCESSION_CLEARS ? 0 : LIFT_MOST_UNPINNED;
  for (int spare; (spare = find_spare(self, room)) >= 0;)
    g_ptr_array_add(gone, g_ptr_array_steal_index(self->ghosts, spare));
}

LiftRun *lift_session_get_run(LiftSession *self) {
  return self->run;
}

const GPtrArray *lift_session_get_ghosts(LiftSession *self) {
  return self->ghosts;
}

void lift_session_runs_changed(LiftSession *self) {
  g_signal_emit_by_name(self, "runs-changed");
}

GPtrArray *lift_session_list_shown_runs(LiftSession *self) {
  GPtrArray *runs = g_ptr_array_new();
  g_ptr_array_add(runs, self->run);
  for (guint i = 0; i < self->ghosts->len; i++)
    if (!get_ghost(self, i)->is_hidden)
      g_ptr_array_add(runs, get_ghost(self, i));
  return runs;
}

void lift_session_add_ghost(LiftSession *self, LiftRun *run) {
  g_autoptr(GPtrArray) gone = g_ptr_array_new_with_free_func((GDestroyNotify)lift_run_free);
  run->number = ++self->run_count;
  run->is_foreign = true;
  g_ptr_array_insert(self->ghosts, 0, run);
  for (int spare; (spare = find_spare(self, LIFT_MOST_UNPINNED)) >= 0;)
    g_ptr_array_add(gone, g_ptr_array_steal_index(self->ghosts, spare));
  lift_session_runs_changed(self);
}

bool lift_session_pin(LiftSession *self, LiftRun *run, bool is_pinned) {
  int count = self->run->is_pinned;
  for (guint i = 0; i < self->ghosts->len; i++)
    count += get_ghost(self, i)->is_pinned;
  if (is_pinned && !run->is_pinned && count >= LIFT_MOST_PINNED)
    return false;
  run->is_pinned = is_pinned;
  return true;
}

static LiftRun *take_ghost(LiftSession *self, LiftRun *ghost) {
  guint index = 0;
  g_ptr_array_find(self->ghosts, ghost, &index);
  return g_ptr_array_steal_index(self->ghosts, index);
}

void lift_session_forget(LiftSession *self, LiftRun *ghost) {
  g_autoptr(LiftRun) gone G_GNUC_UNUSED = take_ghost(self, ghost);
  lift_session_runs_changed(self);
}

bool lift_session_can_return(LiftSession *self, const LiftRun *ghost) {
  return ghost->number >= self->first_of_draft && !ghost->is_foreign;
}

void lift_session_return(LiftSession *self, LiftRun *ghost) {
  lift_session_set_what_if(self, false);
  lift_session_set_playing(self, false);
  ghost->is_hidden = false;
  lift_session_replace_run(self, take_ghost(self, ghost), LIFT_SUCCESSION_HAUNTS);
}
