/* A tree of text values that remember where they were written. */
#pragma once

#include "schema/problems.h"

#include <stdbool.h>

typedef enum {
  LIFT_NODE_SCALAR,
  LIFT_NODE_LIST,
  LIFT_NODE_MAP,
} LiftNodeKind;

/* Bytes of a text. */
typedef struct {
  guint32 start, end;
} LiftByteRange;

typedef struct LiftNode LiftNode;

/* Nodes never change once they are in a tree, so trees can share them. */
struct LiftNode {
  LiftNodeKind kind : 8;
  bool is_flow : 1; /* it stands between brackets */
  bool is_copy : 1; /* it was spliced */
  int count;        /* of items: a map's are its scalar keys and their values in turn */
  LiftPlace place;
  union {
    const char *text;           /* a scalar's, empty for YAML's null */
    const LiftByteRange *spans; /* where each item stands, if the node was parsed */
    const LiftNode *origin;     /* a copy's */
  };
  const LiftNode *items[];
};

/* Owns nodes. */
typedef struct LiftNodePool LiftNodePool;

LiftNodePool *lift_node_pool_new(void);
void lift_node_pool_free(LiftNodePool *pool);

const LiftNode *lift_node_new_scalar(LiftNodePool *pool, LiftPlace place, const char *text);
/* Copies the items, and their spans unless those are NULL. */
LiftNode *lift_node_new(LiftNodePool *pool, LiftPlace place, LiftNodeKind kind,
                        const LiftNode *const *items, const LiftByteRange *spans, int count);

/* A copy in which new items take the place of `removed` old ones from `index` on. */
const LiftNode *lift_node_splice(LiftNodePool *pool, const LiftNode *node, int index, int removed,
                                 const LiftNode *const *items, int count);

/* The node that this one comes from by any number of splices, also none. */
static inline const LiftNode *lift_node_get_origin(const LiftNode *node) {
  return node->is_copy ? node->origin : node;
}

/* An entry is an item of a list, or a key of a map with its value. */
static inline int lift_node_get_entry_size(const LiftNode *node) {
  return node->kind == LIFT_NODE_MAP ? 2 : 1;
}

/* Whether two trees say the same, wherever they stand. */
bool lift_node_equal(const LiftNode *a, const LiftNode *b);

/* Whether the node is a scalar that says this word; "" asks whether it is empty. */
bool lift_node_is(const LiftNode *node, const char *word);

/* The value of a key, or NULL if the node is NULL, is not a map or has no such key. */
const LiftNode *lift_node_find(const LiftNode *map, const char *key);

/* The same, but the index of the key among the items, or -1. */
int lift_node_find_key(const LiftNode *map, const char *key);

/* The node at a NULL-terminated path of keys and list positions, or NULL. */
const LiftNode *lift_node_find_path(const LiftNode *root, const char *const *path);

/* Reads a list position that counts from 1, and returns it counting from 0, or -1. */
int lift_node_parse_index(const char *text, int count);

/* A tree like `root`, which may be NULL, but with `value` at a NULL-terminated path of keys and
 * list positions. The position after a list's last item adds one. NULL if there is no such place.
 */
const LiftNode *lift_node_put(LiftNodePool *pool, const LiftNode *root, const char *const *path,
                              const LiftNode *value);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LiftNodePool, lift_node_pool_free)
