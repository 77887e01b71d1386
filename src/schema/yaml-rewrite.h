/* Changes to a YAML text that leave the rest of it as it was written. Each result is parsed to
 * prove it right. */
#pragma once

#include "schema/node.h"

/* Makes a text say what the map `wanted` says. `root` is the map that was parsed from it. Comments,
 * order, quotes and spacing stay wherever the two trees agree; an item that moves or goes takes its
 * comments along, and what is new takes the style of its surroundings. NULL if the text is too odd
 * for that. */
char *lift_yaml_rewrite(const char *text, const LiftNode *root, const LiftNode *wanted);

/* The text has been rewritten to `wanted`, which took lists from the tree of an earlier text. This
 * gives those their earlier spelling and comments. NULL if there are none, or they do not fit. */
char *lift_yaml_restore_lists(const char *text, const LiftNode *wanted, const char *earlier_text,
                              const LiftNode *earlier_root);
