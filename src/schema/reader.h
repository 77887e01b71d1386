/* Lays nodes over a struct of parameters: what they name changes, and the rest stays. */
#pragma once

#include "schema/node.h"
#include "schema/param.h"

/* Hears of each parameter that the nodes name, once its value has changed. Of a section it hears
 * only when that is a list. */
typedef void (*LiftReadFunc)(LiftSlot slot, const char *path, const LiftNode *node, void *data);

typedef struct {
  void *values; /* the struct; offsets of slots count from here */
  const LiftSection *section;
  const char *prefix; /* the struct's own path in messages */
  LiftProblems *problems;
  LiftReadFunc heard;
  void *data;
  const char
      *folder; /* from which the paths that stand in a file count; NULL for the working one */
} LiftReader;

/* Reads a map of the section's keys. Whatever is wrong is added to the problems and skipped. */
void lift_reader_read(const LiftReader *reader, const LiftNode *node);

/* Reads a node into a dotted path, in which list items count from 1. `place` is the path's own. */
void lift_reader_read_path(const LiftReader *reader, const char *path, const LiftPlace *place,
                           const LiftNode *node);

/* Whether a parameter or a section counts at all. It gets the reader's data. */
typedef bool (*LiftCountsFunc)(const char *path, const void *data);

/* Adds an error for each required parameter that counts and is still unset. */
void lift_reader_require(const LiftReader *reader, LiftCountsFunc counts);
