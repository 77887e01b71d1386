#include "sim/change.h"

#include "schema/reader.h"
#include "schema/value.h"
#include "sim/check.h"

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
  g_array_append_val(change->commands, command);
  change->live &= (slot.param->flags & LIFT_LIVE) != 0;
}

bool lift_change_read(LiftSystem *system, const char *path, const LiftPlace *place,
                      const LiftNode *value, LiftProblems *problems, GArray *commands) {
  Change change = {system, problems, commands, true};
  LiftReader reader = {system, &lift_system_section, "", problems, hear, &change};
  lift_reader_read_path(&reader, path, place, value);
  return change.live;
}

gboolean lift_change_type(LiftSystem *system, const char *path, const char *text, GArray *commands,
                          GError **error) {
  g_autoptr(LiftNodePool) pool = lift_node_pool_new();
  g_autoptr(LiftProblems) problems = lift_problems_new();
  const LiftParam *param = lift_section_find_path(&lift_system_section, path).param;
  const LiftNode *value = lift_value_read_typed(pool, param, text, (LiftPlace){0}, problems);
  if (value && lift_change_read(system, path, &value->place, value, problems, commands))
    lift_check_system(system, problems);
  else
    g_array_set_size(commands, 0);
  return lift_problems_check(problems, error);
}
