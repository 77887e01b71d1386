/* Which entries of two versions of a node are the same. */
#pragma once

#include "schema/node.h"

/* For each entry of the old node, the index of the wanted one that it becomes, or -1. Keys go by
 * their names, and items by the nodes that they come from. Free with g_free(). */
int *lift_yaml_match(const LiftNode *old, const LiftNode *wanted);
