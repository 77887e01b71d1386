/* Nodes to YAML text, and changes to a text that leave the rest of it as it was written. */
#pragma once

#include "schema/node.h"

/* Appends the node on one line. */
void lift_yaml_append(GString *text, const LiftNode *node);

/* Makes a text say what the map `wanted` says. `root` is the map that was parsed from it. Comments,
 * order, quotes and spacing stay wherever the two trees agree; an item that moves takes its
 * comments along, and what is new takes the style of its surroundings. The result is parsed to
 * prove it right, and is NULL if the text is too odd for that. */
char *lift_yaml_rewrite(const char *text, const LiftNode *root, const LiftNode *wanted);
