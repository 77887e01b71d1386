/* A text file line by line, for one that is too large to hold. It takes any line ends, a byte-order
 * mark and UTF-16; other bytes come as they are, and need not be UTF-8. One thread at a time. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdio.h>

typedef struct LiftLines LiftLines;

/* Borrows the stream. */
LiftLines *lift_lines_new(FILE *stream);
void lift_lines_free(LiftLines *lines);

/* From here on a zero byte is damage to its line, which gets a DEL in its place, and no error. */
void lift_lines_forgive_zeros(LiftLines *lines);

/* The next line without its end, which lasts until the next call. NULL at the end of the file, or
 * with an error that does not name the file. */
char *lift_lines_next(LiftLines *lines, GError **error);

/* Of the last line, from 1. */
int lift_lines_get_number(const LiftLines *lines);

/* Whether the file has ended within a line. */
bool lift_lines_was_unended(const LiftLines *lines);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LiftLines, lift_lines_free)
