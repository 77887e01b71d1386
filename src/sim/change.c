#include "sim/change.h"

#include "schema/reader.h"
#include "schema/value.h"
#include "sim/check.h"
#include "sim/kind.h"

#include <string.h>

typedef struct {
  const LiftSystem *system;
  LiftProblems *problems;
  GArray *commands;
  bool live;
} Change;

static void hear(LiftSlot slot, const char *path, const LiftNode *node, void *data) {
  Change *change = data;
  LiftCommand command = lift_command_set(slot, change->system);
  lift_problems_set_origin(change->problems, path, node->place);
  if (!lift_param_is_default(slot.param, command.value))
    lift_value_doubt(slot.param, path, node, change->problems);
  if (lift_vehicle_uses(&change->system->vehicle, path))
    g_array_append_val(change->commands, command);
  else if (!lift_param_is_default(slot.param, command.value)) /* as one that was cancelled is */
    lift_problems_warning(change->problems, &node->place, path,
                          _("it has no effect on a vehicle of this kind. Remove it."));
  /* Saving and exporting follow no path within an event; a model's name will do. */
  change->live &=
      slot.param->flags & LIFT_LIVE && !(slot.param->patterns && g_path_is_absolute(command.value));
}

void lift_change_read(LiftSystem *system, const char *path, const LiftPlace *place,
                      const LiftNode *value, LiftProblems *problems, GArray *commands) {
  Change change = {system, problems, commands, true};
  LiftReader reader = {system, &lift_system_section, "", problems, hear, &change, NULL};
  lift_reader_read_path(&reader, path, place, value);
  if (!change.live)
    lift_problems_error(problems, place, path,
                        _("this cannot change in flight. Set it from the start."));
}

bool lift_change_keeps_build(const LiftSystem *before, const LiftSystem *after) {
  const LiftVehicle *old = &before->vehicle;
  const LiftVehicle *later = &after->vehicle;
  return old->kind == later->kind &&
         lift_vehicle_count_rotors(old) == lift_vehicle_count_rotors(later) &&
         lift_vehicle_has_battery(old) == lift_vehicle_has_battery(later) &&
         lift_vehicle_has_gimbal(old) == lift_vehicle_has_gimbal(later) &&
         lift_vehicle_get_law(old)->signals == lift_vehicle_get_law(later)->signals;
}

void lift_change_check(const LiftSystem *before, const LiftSystem *after, const LiftPlace *place,
                       const char *path, LiftProblems *problems) {
  if (lift_change_keeps_build(before, after))
    lift_check_system(after, problems);
  else
    lift_problems_error(
        problems, place, path,
        _("the number of rotors and the presence of a battery, a gimbal or a controller's own "
          "signals cannot change in flight. Set them from the start."));
}

typedef struct {
  LiftSetup *flown;
  const LiftSetup *wanted;
  LiftSetup flying; /* of which only the system is used */
  GArray *slots;    /* that change together */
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

static void copy(LiftSlot slot, LiftSetup *to, const LiftSetup *from) {
  memcpy(lift_slot_get(slot, to), lift_slot_get(slot, from), slot.param->size);
}

/* Takes the gathered slots if the flight can bear them, and forgets them. */
static bool take(Follower *follower) {
  g_autoptr(GArray) slots = follower->slots;
  g_autoptr(LiftProblems) problems = lift_problems_new();
  follower->slots = g_array_new(FALSE, FALSE, sizeof(LiftSlot));
  LiftSetup tried = follower->flying;
  for (guint i = 0; i < slots->len; i++)
    copy(g_array_index(slots, LiftSlot, i), &tried, follower->wanted);
  lift_check_system(&tried.system, problems);
  if (lift_problems_has_errors(problems) ||
      !lift_change_keeps_build(&follower->flying.system, &tried.system))
    return false;

  follower->flying = tried;
  for (guint i = 0; i < slots->len; i++) {
    LiftSlot slot = g_array_index(slots, LiftSlot, i);
    copy(slot, follower->flown, follower->wanted);
    slot.offset -= offsetof(LiftSetup, system); /* wraps round for what comes before it */
    if (slot.offset < sizeof(LiftSystem)) {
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

void lift_change_follow(LiftSetup *flown, const LiftSetup *wanted, const LiftSystem *flying,
                        GArray *commands) {
  Follower follower = {
      flown, wanted, {.system = *flying}, g_array_new(FALSE, FALSE, sizeof(LiftSlot)), commands};
  lift_section_walk(&lift_setup_section, gather, &follower);
  if (!take(&follower))
    lift_section_walk(&lift_setup_section, take_singly, &follower);
  g_array_unref(follower.slots);
}
