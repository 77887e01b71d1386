#include "edit/edit.h"

void lift_edits_add(LiftEdits *edits, LiftEdit edit) {
  g_assert(edits->count < (int)G_N_ELEMENTS(edits->items));
  edits->items[edits->count++] = (LiftEdit){g_strdup(edit.path), g_strdup(edit.text), edit.kind};
}

void lift_edits_clear(LiftEdits *edits) {
  for (; edits->count > 0; edits->count--) {
    g_free((char *)edits->items[edits->count - 1].path);
    g_free((char *)edits->items[edits->count - 1].text);
  }
}
