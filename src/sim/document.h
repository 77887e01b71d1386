/* Finds scenario files, by built-in name or by path, and turns them into trees. */
#pragma once

#include "schema/node.h"
#include "sim/builtin.h"

typedef struct {
  const LiftNode *root; /* a map; NULL after an error */
  const char *path;     /* of its file, with links resolved; NULL if it has none */
  const char *folder;   /* from which the paths in it count */
} LiftDocument;

/* Owns the documents of a scenario and of all that edits make of it. It reads each file once, so a
 * later change on disk never slips into an edit. One thread at a time. */
typedef struct {
  LiftNodePool *pool;
  GHashTable *opened; /* what was asked for, to its LiftDocument */
  GPtrArray *files;   /* the path of each file that was read */
  GStringChunk *folders;
} LiftShelf;

LiftShelf *lift_shelf_new(void);
LiftShelf *lift_shelf_ref(LiftShelf *shelf);
void lift_shelf_unref(LiftShelf *shelf);

/* Opens a built-in file of the topic, or else a path from `folder`. `place` is where the name
 * stands, or NULL if the user gave it. */
LiftDocument lift_shelf_open(LiftShelf *shelf, const char *name, LiftTopic topic,
                             const char *folder, const LiftPlace *place, LiftProblems *problems);

/* The same for UTF-8 text that has no file; `name` stands for it in messages. */
LiftDocument lift_shelf_parse(LiftShelf *shelf, const char *text, const char *name,
                              LiftProblems *problems);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LiftShelf, lift_shelf_unref)
