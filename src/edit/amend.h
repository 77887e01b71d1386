/* Turns what a form asks for into the tree of a file that says so. */
#pragma once

#include "sim/scenario.h"

typedef enum {
  LIFT_EDIT_SET,    /* the path gets the text, as a user may type it */
  LIFT_EDIT_RESET,  /* the parameter goes back to its reference */
  LIFT_EDIT_INSERT, /* the text becomes a new item of a list, at the position that ends the path */
  LIFT_EDIT_REMOVE, /* an item of a list, or a key of an event */
} LiftEditKind;

/* Paths are those of --set. A base's path counts from the working folder. */
typedef struct {
  const char *path, *text;
  LiftEditKind kind;
} LiftEdit;

/* What the parameter at a path is compared with and reset to: its base if its section has one, and
 * otherwise the file as it was saved. */
const LiftSetup *lift_amend_get_reference(const LiftScenario *scenario, const LiftScenario *saved,
                                          const char *path);

/* The scenario's tree with its overrides and then the edits, in which no other value has changed.
 * NULL if an edit cannot be read; the tree as a whole is not checked. */
const LiftNode *lift_amend(LiftNodePool *pool, const LiftScenario *scenario,
                           const LiftScenario *saved, const LiftEdit *edits, int count,
                           GError **error);
