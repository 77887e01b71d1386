/* PATH=VALUE texts, as --set gives them, that override a scenario file. */
#pragma once

#include "schema/reader.h"
#include "sim/document.h"

/* Bases and events are not parameters, so their overrides change the tree before it is read. */
const LiftNode *lift_override_tree(LiftShelf *shelf, const LiftNode *root, const char *assignment);

/* All other overrides change the LiftSetup that the reader has read. */
void lift_override_setup(LiftShelf *shelf, const LiftReader *reader, const char *assignment);
