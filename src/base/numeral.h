/* A number as a cell of a table writes it. Unlike a typed value (number.h) it may have its
 * thousands grouped, so that "1,500" has two readings, between which the rest of the table decides.
 */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Which character is the decimal mark; a set of them. */
typedef enum {
  LIFT_MARK_UNKNOWN = 0,
  LIFT_MARK_POINT = 1 << 0,
  LIFT_MARK_COMMA = 1 << 1,
  LIFT_MARK_EITHER = LIFT_MARK_POINT | LIFT_MARK_COMMA,
} LiftMark;

typedef enum {
  LIFT_CELL_GAP, /* empty, or a stand-in such as "n/a", "NaN" or "#DIV/0!" */
  LIFT_CELL_NUMBER,
  LIFT_CELL_TEXT,
} LiftCellKind;

typedef struct {
  LiftCellKind kind;
  /* The rest is for numbers. */
  LiftMark marks;   /* under which it is well formed; unknown if it has no point or comma */
  const char *unit; /* what follows it in the cell; often empty */
  char plain[80];   /* in ASCII */
} LiftNumeral;

/* The cell is UTF-8 without surrounding space, and must outlive the result. */
LiftNumeral lift_numeral_scan(const char *cell);

/* The value with one of its marks taken as the decimal mark. It may be infinite. */
double lift_numeral_get_value(const LiftNumeral *numeral, LiftMark mark);

/* Whether the text starts with what a spreadsheet shows for a failed formula, such as "#N/A". */
bool lift_numeral_is_formula_error(const char *text);
