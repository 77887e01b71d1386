#include "sim/change.h"

#include "schema/reader.h"
#include "schema/value.h"
#include "sim/check.h"
#include "sim/kind.h"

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
