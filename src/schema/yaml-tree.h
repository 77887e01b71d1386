/* YAML text to nodes. */
#pragma once

#include "schema/node.h"

enum {
  LIFT_YAML_MAX_BYTES = 64 << 20, /* also with aliases expanded */
  LIFT_YAML_MAX_DEPTH = 32,
  LIFT_YAML_MAX_ITEMS = 1000000 /* of one list or map */
};

/* Parses one document of UTF-8 text; an empty one gives an empty scalar. `source` names it in
 * places, which have lines only if `has_lines`. Returns NULL after adding an error. */
const LiftNode *lift_yaml_parse(LiftNodePool *pool, const char *typed, const char *source,
                                bool has_lines, LiftProblems *problems);
