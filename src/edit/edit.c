#include "edit/edit.h"

static LiftEdit copy(LiftEdit edit) {
  return (LiftEdit){g_strdup(edit.path), g_strdup(edit.text), edit.kind};
}

static void clear(void *data) {
  const LiftEdit *edit = data;
  g_free((char *)edit->path);
  g_free((char *)edit->text);
}

void lift_edits_add(LiftEdits *edits, LiftEdit edit) {
  g_assert(edits->count < (int)G_N_ELEMENTS(edits->items));
  edits->items[edits->count++] = copy(edit);
}

void lift_edits_clear(LiftEdits *edits) {
  while (edits->count > 0)
    clear(&edits->items[--edits->count]);
}

GArray *lift_edit_array_new(void) {
  GArray *edits = g_array_new(FALSE, FALSE, sizeof(LiftEdit));
  g_array_set_clear_func(edits, clear);
  return edits;
}

void lift_edit_array_add(GArray *edits, LiftEdit edit) {
  LiftEdit own = copy(edit);
  g_array_append_val(edits, own);
}
