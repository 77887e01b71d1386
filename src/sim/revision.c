#include "sim/revision.h"

#include "sim/change.h"
#include "sim/check.h"

#include <string.h>

typedef struct {
  LiftSetup *flown;
  const LiftSetup *wanted;
  LiftSystem flying;
  GArray *slots; /* that change together */
  GArray *commands;
} Follower;

static bool differs(const Follower *follower, LiftSlot slot) {
  return !lift_param_equal(slot.param, lift_slot_get(slot, follower->flown),
                           lift_slot_get(slot, follower->wanted));
}

/* An optional section comes and goes as a whole, at a restart. */
static bool can_enter(const Follower *follower, LiftSlot group) {
  return !(group.param->flags & LIFT_OPTIONAL) ||
         (!lift_param_is_default(group.param, lift_slot_get(group, follower->flown)) &&
          !lift_param_is_default(group.param, lift_slot_get(group, follower->wanted)));
}

static bool gather(LiftSlot slot, const char *path G_GNUC_UNUSED, void *data) {
  Follower *follower = data;
  if (lift_param_is_group(slot.param))
    return can_enter(follower, slot);
  if (slot.param->flags & LIFT_LIVE && differs(follower, slot))
    g_array_append_val(follower->slots, slot);
  return false;
}

static void copy(LiftSlot slot, void *to, const void *from) {
  memcpy(lift_slot_get(slot, to), lift_slot_get(slot, from), slot.param->size);
}

/* Has a slot of a setup count from its system, and returns whether it lies there. */
static bool enter_system(LiftSlot *slot) {
  slot->offset -= offsetof(LiftSetup, system); /* wraps round for what comes before it */
  return slot->offset < sizeof(LiftSystem);
}

/* Takes the gathered slots if the flight can bear them, and forgets them. */
static bool take(Follower *follower) {
  g_autoptr(GArray) slots = follower->slots;
  g_autoptr(LiftProblems) problems = lift_problems_new();
  follower->slots = g_array_new(FALSE, FALSE, sizeof(LiftSlot));
  LiftSystem tried = follower->flying;
  for (guint i = 0; i < slots->len; i++) {
    LiftSlot slot = g_array_index(slots, LiftSlot, i);
    if (enter_system(&slot))
      copy(slot, &tried, &follower->wanted->system);
  }
  lift_check_system(&tried, problems);
  if (lift_problems_has_errors(problems) || !lift_change_keeps_build(&follower->flying, &tried))
    return false;

  follower->flying = tried;
  for (guint i = 0; i < slots->len; i++) {
    LiftSlot slot = g_array_index(slots, LiftSlot, i);
    copy(slot, follower->flown, follower->wanted);
    if (enter_system(&slot)) {
      LiftCommand command = lift_command_set(slot, &follower->flown->system);
      g_array_append_val(follower->commands, command);
    }
  }
  return true;
}

/* Each parameter on its own, but for the neighbours that it cancels or voids. */
static bool take_singly(LiftSlot slot, const char *path, void *data) {
  Follower *follower = data;
  bool enters = gather(slot, path, follower);
  if (follower->slots->len == 0)
    return enters;
  const char *neighbours[] = {slot.param->cancels, slot.param->voids};
  for (size_t i = 0; i < G_N_ELEMENTS(neighbours); i++) {
    g_autofree char *other = neighbours[i] ? lift_path_beside(path, neighbours[i]) : NULL;
    if (other)
      gather(lift_section_find_path(&lift_setup_section, other), other, follower);
  }
  take(follower);
  return false;
}

void lift_revision_follow(LiftSetup *flown, const LiftSetup *wanted, const LiftSystem *flying,
                          GArray *commands) {
  Follower follower = {flown, wanted, *flying, g_array_new(FALSE, FALSE, sizeof(LiftSlot)),
                       commands};
  lift_section_walk(&lift_setup_section, gather, &follower);
  if (!take(&follower))
    lift_section_walk(&lift_setup_section, take_singly, &follower);
  g_array_unref(follower.slots);
}
