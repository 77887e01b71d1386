/* A tree of text values that remember where they were written. */
#pragma once

#include "schema/problems.h"

#include <stdbool.h>

typedef enum {
  LIFT_NODE_SCALAR,
  LIFT_NODE_LIST,
  LIFT_NODE_MAP,
} LiftNodeKind;

typedef struct LiftNode LiftNode;

/* Nodes never change once they are in a tree, so trees can share them. */
struct LiftNode {
  LiftNodeKind kind;
  int count; /* of items: a map's are its scalar keys and their values in turn */
  LiftPlace place;
  const char *text; /* a scalar's, empty for YAML's null */
  const LiftNode *items[];
};

/* Owns nodes. */
typedef struct LiftNodePool LiftNodePool;

LiftNodePool *lift_node_pool_new(void);
void lift_node_pool_free(LiftNodePool *pool);

const LiftNode *lift_node_new_scalar(LiftNodePool *pool, LiftPlace place, const char *text);
LiftNode *lift_node_new(LiftNodePool *pool, LiftPlace place, LiftNodeKind kind,
                        const LiftNode *const *items, int count);

/* Whether the node is a scalar that says this word; "" asks whether it is empty. */
bool lift_node_is(const LiftNode *node, const char *word);

/* The value of a key, or NULL if the node is NULL, is not a map or has no such key. */
const LiftNode *lift_node_find(const LiftNode *map, const char *key);

/* Reads a list position that counts from 1, and returns it counting from 0, or -1. */
int lift_node_parse_index(const char *text, int count);

/* A tree like `root`, which may be NULL, but with `value` at a NULL-terminated path of keys and
 * list positions. The position after a list's last item adds one. NULL if there is no such place.
 */
const LiftNode *lift_node_put(LiftNodePool *pool, const LiftNode *root, const char *const *path,
                              const LiftNode *value);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LiftNodePool, lift_node_pool_free)
