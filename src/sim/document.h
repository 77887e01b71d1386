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

/* A source that is parsed once, for any number of readings on any threads. It is counted by
 * reference, and keeps the problems of parsing it, which every reading must report. */
const LiftDocument *lift_document_new(const LiftSource *source);
const LiftDocument *lift_document_ref(const LiftDocument *document);
void lift_document_unref(const LiftDocument *document);
void lift_document_report(const LiftDocument *document, LiftProblems *problems);

/* Holds the documents that one reading of a scenario opens. */
typedef struct LiftShelf LiftShelf;

/* It starts with the documents that an earlier shelf lent, if there are any, so that a change on
 * disk never slips into an edit. */
LiftShelf *lift_shelf_new(const GPtrArray *documents);
void lift_shelf_free(LiftShelf *shelf);

/* References to the documents that were opened, which never change and so can be shared by threads.
 */
GPtrArray *lift_shelf_lend(const LiftShelf *shelf);

/* As lift_source_read(); NULL after adding an error. */
const LiftDocument *lift_shelf_open(LiftShelf *shelf, const char *name, LiftTopic topic,
                                    const char *folder, const LiftPlace *place,
                                    LiftProblems *problems);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LiftSource, lift_source_clear)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LiftShelf, lift_shelf_free)
