/* What a form can ask of a scenario. */
#pragma once

#include <glib.h>

typedef enum {
  LIFT_EDIT_SET,    /* the path gets the text, as a user may type it */
  LIFT_EDIT_RESET,  /* the parameter goes back to its reference */
  LIFT_EDIT_INSERT, /* the text becomes a new item of a list, at the position that ends the path */
  LIFT_EDIT_REMOVE, /* an item of a list, or a key of an event */
  LIFT_EDIT_MOVE,   /* an item of a list goes to the position that the text gives */
} LiftEditKind;

/* Paths are those of --set. A base's path counts from the working folder. */
typedef struct {
  const char *path, *text;
  LiftEditKind kind;
} LiftEdit;

/* A few edits that own their strings. It starts zeroed. */
typedef struct {
  LiftEdit items[4];
  int count;
} LiftEdits;

void lift_edits_add(LiftEdits *edits, LiftEdit edit);
void lift_edits_clear(LiftEdits *edits);

/* The same for any number of LiftEdit. */
GArray *lift_edit_array_new(void);
void lift_edit_array_add(GArray *edits, LiftEdit edit);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LiftEdits, lift_edits_clear)
