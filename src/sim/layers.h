/* Reads a document in layers onto one setup: the defaults, its bases, and then its own keys. */
#pragma once

#include "schema/reader.h"
#include "sim/document.h"
#include "sim/setup.h"

/* A top-level section that can have a base. */
typedef struct {
  const char *key;
  LiftTopic topic;
} LiftHeir;

extern const LiftHeir lift_heirs[]; /* ends with a NULL key */

/* The one that a dotted path lies within, or NULL. */
const LiftHeir *lift_heir_find(const char *path);

/* The node that names the section's base in a document's tree, or NULL. */
const LiftNode *lift_heir_find_base(const LiftHeir *heir, const LiftNode *root);

/* That base; NULL if there is none, or after adding an error. */
const LiftDocument *lift_heir_open_base(const LiftHeir *heir, const LiftDocument *document,
                                        LiftShelf *shelf, LiftProblems *problems);

LiftTopic lift_layers_find_topic(const LiftNode *root);

/* The reader for a layer, which notes where each value came from and doubts unusual ones. */
void lift_layers_init_reader(LiftReader *reader, LiftSetup *setup, LiftProblems *problems);

/* Reads all that lies under a document's own keys onto zeros, and readies the reader for those
 * keys. Returns false if a base is missing or cannot be parsed. */
bool lift_layers_inherit(LiftReader *reader, const LiftDocument *document, LiftTopic topic,
                         LiftShelf *shelf);
