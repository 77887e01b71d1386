/* The paths by which a file names others, which must follow it when it moves. */
#pragma once

#include "sim/scenario.h"

/* A file that a document names. */
typedef struct {
  const LiftNode *name;
  const char *path;         /* absolute, and interned */
  const LiftDocument *base; /* NULL if it is data, such as heights */
  bool is_model;
  bool is_named; /* as a bundle in the user's data folder, and not by its path */
} LiftLink;

/* The name by which the new document should call it, or NULL to leave it. */
typedef char *(*LiftRenameFunc)(const LiftLink *link, void *data);

/* The text of a document once it says what `root` says, with its links renamed. Returns a
 * GRefString. */
char *lift_links_rewrite(const LiftDocument *document, const LiftNode *root, LiftShelf *shelf,
                         LiftRenameFunc rename, void *data, GError **error);

/* The same for a scenario's file in another folder, or the same one, that finds the same files. */
char *lift_links_move(const LiftScenario *scenario, const LiftNode *root, const char *folder,
                      GError **error);

/* A LiftRenameFunc. */
char *lift_links_make_absolute(const LiftLink *link, void *data);

/* The document's tree with absolute paths for its data. Those of its bases stay. */
const LiftNode *lift_links_anchor_data(LiftNodePool *pool, const LiftDocument *document);

/* A path as the name of a base, so that it is not taken for a built-in one. */
char *lift_links_mark_as_path(const char *path);
