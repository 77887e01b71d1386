#include "sim/take.h"

#include <string.h>

/* More than a file has room for. */
static const guint most_deeds = 4 << 20;

GPtrArray *lift_deeds_new(void) {
  return g_ptr_array_new_with_free_func(g_atomic_rc_box_release);
}

static void add(GPtrArray *deeds, LiftCommand command, gint64 tick) {
  size_t size = command.kind == LIFT_COMMAND_SET ? command.slot.param->size : 0;
  LiftDeed *deed = g_atomic_rc_box_alloc(sizeof *deed + size);
  if (size > 0)
    command.value = memcpy(deed + 1, command.value, size);
  *deed = (LiftDeed){tick, command};
  g_ptr_array_add(deeds, deed);
}

static void add_each(GPtrArray *deeds, LiftCommandKind kind, const double *numbers, int first,
                     int count, gint64 tick) {
  const LiftDeed *last = deeds->len >= (guint)count ? deeds->pdata[deeds->len - 1] : NULL;
  if (last && last->tick == tick && last->command.kind == kind &&
      last->command.index == first + count - 1)
    g_ptr_array_set_size(deeds, (int)deeds->len - count); /* they are overtaken at once */
  for (int i = first; i < first + count; i++)
    add(deeds, (LiftCommand){.kind = kind, .index = i, .number = numbers[i]}, tick);
}

void lift_deeds_add(GPtrArray *deeds, const LiftCommand *command, const LiftState *state) {
  LiftCommandKind kind = command->kind;
  if (lift_command_sets_one_rotor(command))
    add_each(deeds, kind, state->rotors.asked, 0, state->craft.shape.rotor_count, state->tick);
  else if (kind == LIFT_COMMAND_BLADE_PITCH)
    add_each(deeds, kind, state->blades.asked.angles, command->index / 2 * 2, 2, state->tick);
  else
    add(deeds, *command, state->tick);
}

void lift_deeds_move(GPtrArray *to, GPtrArray *from) {
  for (guint i = 0; i < from->len && to->len < most_deeds; i++)
    g_ptr_array_add(to, g_atomic_rc_box_acquire(from->pdata[i]));
  g_ptr_array_set_size(from, 0);
}

LiftTake *lift_take_new(LiftScenario *start, LiftScenario *course, const GPtrArray *deeds,
                        const LiftState *state) {
  LiftTake *take = g_new(LiftTake, 1);
  *take = (LiftTake){lift_scenario_ref(start), lift_scenario_ref(course), lift_deeds_new(),
                     state->tick, state->body.position};
  for (guint i = 0; i < deeds->len; i++)
    g_ptr_array_add(take->deeds, g_atomic_rc_box_acquire(deeds->pdata[i]));
  return take;
}

void lift_take_free(LiftTake *take) {
  lift_scenario_unref(take->start);
  lift_scenario_unref(take->course);
  g_ptr_array_unref(take->deeds);
  g_free(take);
}
