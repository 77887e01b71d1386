/* Where the entries of a parsed node stand in its text, and which comments are theirs. */
#pragma once

#include "schema/node.h"

/* How the entries of a node are set apart. */
typedef struct {
  bool has_lines, has_commas;
  int indent;
} LiftYamlStyle;

/* The node must have an entry. */
LiftYamlStyle lift_yaml_find_style(const char *text, const LiftNode *node);

/* An entry owns the rest of its last line, and the comments below that are indented deeper than it
 * is. An item of a list also owns the other comments just above it; those above a key often head a
 * whole section. */
typedef struct {
  size_t start;        /* with those above, and with the indent if it has its own line */
  LiftByteRange entry; /* from the dash or key to the end of the value */
  size_t tail;         /* after a comma that ends the entry */
  size_t end;          /* before the last line's break */
  bool has_own_line;   /* not so after a dash, or among others between brackets */
} LiftYamlPassage;

LiftYamlPassage lift_yaml_find_passage(const char *text, const LiftNode *node, LiftYamlStyle style,
                                       int index);
