#include "sim/script.h"

#include "sim/script-compiler.h"

#include <string.h>

LiftScript *lift_script_new(const LiftNode *events, const LiftSetup *setup,
                            const LiftTerrain *terrain, LiftProblems *problems) {
  LiftScript *script = g_new(LiftScript, 1);
  *script =
      (LiftScript){g_array_new(FALSE, FALSE, sizeof(LiftScriptEntry)),
                   g_array_new(FALSE, FALSE, sizeof(LiftCue)),
                   g_ptr_array_new_with_free_func(g_free), g_ptr_array_new_with_free_func(g_free)};
  if (!events || lift_node_is(events, "") || lift_node_is(events, "none"))
    return script;

  if (events->kind != LIFT_NODE_LIST)
    lift_problems_error(problems, &events->place, "events",
                        _("a list belongs here. Start each item with “- ”."));
  else
    lift_script_compile(script, events, setup, terrain, problems);
  return script;
}

void lift_script_free(LiftScript *script) {
  g_array_unref(script->entries);
  g_array_unref(script->cues);
  g_ptr_array_unref(script->captions);
  g_ptr_array_unref(script->values);
  g_free(script);
}

const LiftCue *lift_script_get_cue(const LiftScript *script, int index) {
  return index < (int)script->cues->len ? &g_array_index(script->cues, LiftCue, index) : NULL;
}

const char *lift_script_get_caption(const LiftScript *script, int index) {
  return index < 0 ? "" : script->captions->pdata[index];
}

int lift_script_count_events(const LiftScript *script) {
  return (int)script->entries->len;
}

double lift_script_get_end(const LiftScript *script) {
  return script->cues->len ? lift_script_get_cue(script, (int)script->cues->len - 1)->time : 0;
}

void lift_script_change_system(const LiftScript *script, double time, LiftSystem *system) {
  const LiftCue *cue = NULL;
  for (int i = 0; (cue = lift_script_get_cue(script, i)) && cue->time <= time; i++)
    if (cue->command.kind == LIFT_COMMAND_SET)
      memcpy(lift_slot_get(cue->command.slot, system), cue->command.value,
             cue->command.slot.param->size);
}

static bool numbers_agree(const double *a, const double *b, int count) {
  for (int i = 0; i < count; i++)
    if (a[i] != b[i] && !(isnan(a[i]) && isnan(b[i])))
      return false;
  return true;
}

static bool commands_agree(const LiftScript *script, const LiftCommand *a, const LiftScript *other,
                           const LiftCommand *b) {
  if (a->kind != b->kind || a->index != b->index || a->raw != b->raw)
    return false;
  switch (a->kind) {
  case LIFT_COMMAND_SET:
    return a->slot.offset == b->slot.offset && lift_param_equal(a->slot.param, a->value, b->value);
  case LIFT_COMMAND_CAPTION:
    return g_str_equal(lift_script_get_caption(script, a->index),
                       lift_script_get_caption(other, b->index));
  case LIFT_COMMAND_GO_TO:
  case LIFT_COMMAND_MOVE_ON:
    return lift_vec3_distance(a->vector, b->vector) == 0;
  case LIFT_COMMAND_ATTITUDE:
  case LIFT_COMMAND_RATES:
  case LIFT_COMMAND_MOMENT:
    return lift_vec3_distance(a->vector, b->vector) == 0 &&
           numbers_agree(&a->thrust, &b->thrust, 1);
  case LIFT_COMMAND_STICK:
    return numbers_agree(a->axes, b->axes, LIFT_STICK_AXES);
  case LIFT_COMMAND_TURN_TO:
  case LIFT_COMMAND_BLADE_PITCH:
  case LIFT_COMMAND_BLADE_ANGLE:
  case LIFT_COMMAND_DIRECTION:
  case LIFT_COMMAND_ROTOR_SPEED:
    return numbers_agree(&a->number, &b->number, 1);
  default:
    return true;
  }
}

bool lift_script_agrees(const LiftScript *script, const LiftScript *other, gint64 tick,
                        double step) {
  for (int i = 0;; i++) {
    const LiftCue *a = lift_script_get_cue(script, i);
    const LiftCue *b = lift_script_get_cue(other, i);
    bool a_is_past = a && lift_tick_at(a->time, step) <= tick;
    bool b_is_past = b && lift_tick_at(b->time, step) <= tick;
    if (!a_is_past || !b_is_past)
      return a_is_past == b_is_past;
    if (a->time != b->time || a->by_hand != b->by_hand ||
        !commands_agree(script, &a->command, other, &b->command))
      return false;
  }
}

int lift_script_get_event_index(const LiftScript *script, int rank) {
  return g_array_index(script->entries, LiftScriptEntry, rank).index;
}

double lift_script_get_event_time(const LiftScript *script, int rank) {
  return g_array_index(script->entries, LiftScriptEntry, rank).time;
}
