/* Nodes to YAML text. */
#pragma once

#include "schema/node.h"

/* Appends the node on one line. */
void lift_yaml_append(GString *text, const LiftNode *node);

/* Whether the node reads better with a line for each entry. */
bool lift_yaml_suits_block(const LiftNode *node);

void lift_yaml_start_line(GString *out, int indent);

/* What follows the colon of a key that has this indent. */
void lift_yaml_append_value(GString *out, const LiftNode *node, int indent);

/* A negative indent stands for a place between brackets. */
void lift_yaml_append_entry(GString *out, const LiftNode *node, int index, int indent);
