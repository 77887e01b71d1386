#include "sim/edit.h"

#include "schema/value.h"
#include "sim/change.h"
#include "sim/check.h"

#include <string.h>

/* An emptied field asks for its default, where there is a word for that. */
static const LiftNode *parse(LiftNodePool *pool, const char *path, const char *text,
                             LiftProblems *problems) {
  const LiftParam *param = lift_section_find_path(&lift_model_section, path).param;
  if (param && param->unset && !text[strspn(text, " ")])
    text = param->unset;
  return lift_value_read_typed(pool, param, text, (LiftPlace){0}, problems);
}

static GArray *make_commands(const LiftModel *model, const GArray *slots, const LiftModel *flying,
                             LiftProblems *problems) {
  g_autofree LiftModel *result = g_memdup2(flying, sizeof *flying);
  GArray *commands = g_array_new(FALSE, FALSE, sizeof(LiftCommand));
  for (guint i = 0; i < slots->len; i++) {
    LiftCommand command = lift_command_set(g_array_index(slots, LiftSlot, i), model);
    memcpy(lift_slot_get(command.slot, result), command.value, command.slot.param->size);
    g_array_append_val(commands, command);
  }
  lift_check_model(result, problems);
  return commands;
}

LiftEdit *lift_edit_new(const LiftSetup *setup, const LiftModel *flying, const char *path,
                        const char *text, GError **error) {
  g_autoptr(LiftNodePool) pool = lift_node_pool_new();
  g_autoptr(LiftProblems) problems = lift_problems_new();
  g_autoptr(GArray) slots = g_array_new(FALSE, FALSE, sizeof(LiftSlot));
  g_autoptr(LiftEdit) edit = g_new0(LiftEdit, 1);
  edit->setup = *setup;

  const LiftNode *value = parse(pool, path, text, problems);
  bool live =
      value && lift_change_read(&edit->setup.model, path, &value->place, value, problems, slots);
  if (lift_problems_count_errors(problems) == 0)
    lift_check_setup(&edit->setup, problems);
  if (lift_problems_count_errors(problems) == 0 && live)
    edit->commands = make_commands(&edit->setup.model, slots, flying, problems);
  if (!lift_problems_check(problems, error))
    return NULL;
  edit->warnings = lift_problems_dup_warnings(problems);
  return g_steal_pointer(&edit);
}

void lift_edit_free(LiftEdit *edit) {
  g_strfreev(edit->warnings);
  g_clear_pointer(&edit->commands, g_array_unref);
  g_free(edit);
}
