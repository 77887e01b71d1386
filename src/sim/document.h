/* Finds scenario files, by built-in name or by path, and turns them into trees. */
#pragma once

#include "schema/node.h"
#include "sim/builtin.h"

/* A scenario's text, and where it belongs. The other strings are interned. */
typedef struct {
  char *text;         /* a GRefString of UTF-8; NULL after an error */
  const char *name;   /* in messages */
  const char *path;   /* of its file, with links resolved; NULL if it has none */
  const char *folder; /* from which the paths in it count */
} LiftSource;

/* Reads a built-in file of the topic, or else a path from `folder`. `place` is where the name
 * stands, or NULL if the user gave it. */
LiftSource lift_source_read(const char *name, LiftTopic topic, const char *folder,
                            const LiftPlace *place, LiftProblems *problems);

/* Without a text, for one that is or will be in the file at a path. */
LiftSource lift_source_locate(const char *path);

LiftSource lift_source_copy(const LiftSource *source);
void lift_source_clear(LiftSource *source);

typedef struct {
  LiftSource source;
  const LiftNode *root; /* a map; NULL after an error */
} LiftDocument;

/* The tree of a source that has a text; NULL after adding an error. */
const LiftNode *lift_source_parse(const LiftSource *source, LiftNodePool *pool,
                                  LiftProblems *problems);

/* Owns the documents on which a scenario and all its edits are based. It reads each file once, so a
 * later change on disk never slips into an edit. One thread at a time. */
typedef struct LiftShelf LiftShelf;

LiftShelf *lift_shelf_new(void);
LiftShelf *lift_shelf_ref(LiftShelf *shelf);
void lift_shelf_unref(LiftShelf *shelf);

/* As lift_source_read(); NULL after adding an error. */
const LiftDocument *lift_shelf_open(LiftShelf *shelf, const char *name, LiftTopic topic,
                                    const char *folder, const LiftPlace *place,
                                    LiftProblems *problems);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LiftSource, lift_source_clear)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LiftShelf, lift_shelf_unref)
