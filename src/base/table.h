/* The one reader of delimited text: tables of numbers as editors, loggers and spreadsheets save
 * them. docs/datasheets.md lists what it takes. Time and memory are linear in the input. Rows and
 * columns count from 0. Errors name the line and the column, but not the file. Any thread. */
#pragma once

#include "base/numeral.h"
#include "base/units.h"

#define LIFT_TABLE_MOST_BYTES ((size_t)256 << 20)

typedef struct LiftTable LiftTable;

/* These are empty where the table does not say. */
typedef struct {
  char *title; /* as the header has it: "Thrust (gf)" */
  char *name;  /* "Thrust" */
  char *unit;  /* "gf": from a row of units, the title or the cells. It may be one unknown to us */
} LiftColumn;

/* A table has one row and one column at least. */
LiftTable *lift_table_read(const char *path, GError **error);
/* The same for text as lift_text_decode() leaves it. */
LiftTable *lift_table_parse(const char *text, GError **error);
void lift_table_free(LiftTable *table);

int lift_table_count_rows(const LiftTable *table);
int lift_table_count_columns(const LiftTable *table);
const LiftColumn *lift_table_get_column(const LiftTable *table, int column);

/* The column's title in quotes, or else its number, for a message. */
char *lift_table_dup_column_label(const LiftTable *table, int column);

/* By its title, its name or its number from 1, as people type them; -1 after an error. */
int lift_table_find_column(const LiftTable *table, const char *typed, GError **error);

/* Without quotes and padding; empty for a cell that the row lacks. */
const char *lift_table_get_text(const LiftTable *table, int row, int column);
/* Where the row is in the file, from 1. */
int lift_table_get_line(const LiftTable *table, int row);
/* The line after its header, or without one that of its first row. */
int lift_table_get_first_line(const LiftTable *table);
/* As the grid has it (grid.h). */
char lift_table_get_separator(const LiftTable *table);
/* The lines among and below the data that were left out as remarks or footers. */
const int *lift_table_get_skipped_lines(const LiftTable *table, int *count);

/* Whether the column has a number other than zero. */
bool lift_table_has_values(const LiftTable *table, int column);

typedef struct {
  LiftUnit kind;
  const char *unit; /* of cells that carry none; NULL or empty for the kind's own */
  LiftMark mark;    /* for numbers such as "1,500" that their column does not settle */
} LiftReading;

/* One value in SI for each row, with NaN for gaps. Any other text is an error. Free with g_free. */
double *lift_table_dup_numbers(const LiftTable *table, int column, const LiftReading *reading,
                               GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LiftTable, lift_table_free)
