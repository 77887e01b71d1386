/* Numbers as text, the same in every locale. */
#pragma once

#include <glib.h>

typedef struct {
  char text[G_ASCII_DTOSTR_BUF_SIZE];
} LiftDigits;

/* With at most so many significant digits, a decimal point and no negative zero. Use the text
 * within the same expression, or keep the struct. */
LiftDigits lift_number_format(double value, int digits);

/* The ten digits that files and JSON get. */
static inline LiftDigits lift_number_text(double value) {
  return lift_number_format(value, 10);
}

/* With a fixed count of decimals and a true minus sign, for readouts. */
LiftDigits lift_number_fixed(double value, int decimals);

/* Reads the finite number that the UTF-8 text starts with, as people type it: a decimal comma and a
 * Unicode minus are fine, but "1,500" could mean two things and is refused. `rest` gets what
 * follows, without leading space. The error gives the cause and the remedy, not the place. */
gboolean lift_number_parse(const char *text, double *value, const char **rest, GError **error);

/* Cuts a typed list of numbers at semicolons, or else at commas with a space, spaces, or commas
 * alone: so the numbers may have decimal commas if anything else parts them. */
char **lift_number_split(const char *text);
