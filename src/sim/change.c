#include "sim/change.h"

#include "schema/reader.h"

typedef struct {
  LiftProblems *problems;
  GArray *slots;
  bool live;
} Change;

static void hear(LiftSlot slot, const char *path, const LiftNode *node, void *data) {
  Change *change = data;
  lift_problems_set_origin(change->problems, path, node->place);
  g_array_append_val(change->slots, slot);
  change->live &= (slot.param->flags & LIFT_LIVE) != 0;
}

bool lift_change_read(LiftModel *model, const char *path, const LiftPlace *place,
                      const LiftNode *value, LiftProblems *problems, GArray *slots) {
  Change change = {problems, slots, true};
  LiftReader reader = {model, &lift_model_section, "", problems, hear, &change};
  lift_reader_read_path(&reader, path, place, value);
  return change.live;
}
