/* Single values of parameters as text, in the units that people read. `value` points to the
 * parameter's own field. */
#pragma once

#include "schema/node.h"
#include "schema/param.h"

/* Reads one number of a number, a vector or a list of numbers, and checks its range. The error
 * gives the cause and the remedy, not the place. */
gboolean lift_value_parse_number(const LiftParam *param, const char *text, double *number,
                                 GError **error);

/* Whether a text is a bare number outside the parameter's usual range. */
bool lift_value_is_unusual(const LiftParam *param, const char *text);

/* Warns of each such number in a node that has been read, with the unit that was likely meant. */
void lift_value_doubt(const LiftParam *param, const char *path, const LiftNode *node,
                      LiftProblems *problems);

/* Reads a number, a switch, a choice or a text. After a failure the value is as it was. */
gboolean lift_value_parse(const LiftParam *param, const char *text, void *value, GError **error);

/* The absolute path that a scalar names; NULL if it is empty or "none". What was typed rather than
 * written in a file counts from the working folder, as all does if `folder` is NULL. The name of a
 * model stays as it is, unless a bundle there has it. */
char *lift_value_find_file(const LiftParam *param, const LiftNode *node, const char *folder);

/* The node for what somebody typed on one line, which is YAML but for two liberties: text needs no
 * quotes, and a list of numbers no brackets. Such a list may have decimal commas, if semicolons or
 * spaces part its numbers. `param` may be NULL. NULL after adding an error. */
const LiftNode *lift_value_read_typed(LiftNodePool *pool, const LiftParam *param, const char *text,
                                      LiftPlace place, LiftProblems *problems);

/* Whether the text asks for the parameter's default: "none", or its word for being unset. */
bool lift_value_is_reset(const LiftParam *param, const char *text);

/* As one would type it, with ten digits and no brackets; NULL for a section. */
char *lift_value_format(const LiftParam *param, const void *value);

/* The node that reads back as exactly this value. */
const LiftNode *lift_value_write(LiftNodePool *pool, const LiftParam *param, const void *value);

/* Such as "0 to 2 s". */
char *lift_value_format_range(const LiftParam *param);
