/* The first lines of a table, from which the general reader (base/table.h) learns its separator,
 * its header and where its rows begin. */
#pragma once

#include "base/table.h"

#include <stdio.h>

/* Reads from the start of the file, and leaves it there. */
LiftTable *lift_csv_head_read(FILE *file, GError **error);

/* The decimal mark that most of its numbers are sure of; unknown if none is. */
LiftMark lift_csv_head_find_mark(const LiftTable *head);

/* Whether a column holds mostly words. */
bool lift_csv_head_has_words(const LiftTable *head, int column);

/* 1 for "True" and 0 for "False", in any case and as German and French spreadsheets say it; else
 * -1. */
int lift_csv_read_truth(const char *cell);
