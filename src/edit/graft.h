/* Paths into a scenario's tree, and changes there that leave it as a person would write it. */
#pragma once

#include "schema/node.h"
#include "schema/param.h"

/* The parameter that a path names, also within an event or its `set`; NULL if it names none. */
const LiftParam *lift_graft_find_param(const char *path);

/* The node at a path, or NULL. */
const LiftNode *lift_graft_get(const LiftNode *root, const char *path);

/* A tree with the value at the path, or without the path if the value is NULL. A new key goes where
 * its table has it, a name alone becomes the `base` of its section, and what is left empty goes. */
const LiftNode *lift_graft_put(LiftNodePool *pool, const LiftNode *root, const char *path,
                               const LiftNode *value);
