/* Reads all rows of a table into columns, a line at a time. */
#pragma once

#include "log/csv-column.h"
#include "log/csv-head.h"

typedef struct {
  /* To be set. */
  const LiftTable *head;
  int time_column; /* -1 to count the rows */
  LiftMark mark;   /* unknown to take that of the first number */
  const bool *has_words;

  LiftCsvColumn *columns;
  LiftRecords times; /* doubles, from the first; in s if they were on a clock */
  double first_time;
  bool is_on_clock;
} LiftCsvRows;

/* What it leaves out becomes a warning of the log's. */
gboolean lift_csv_rows_read(LiftCsvRows *rows, LiftIntake *intake, LiftLog *log, GError **error);
void lift_csv_rows_clear(LiftCsvRows *rows);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LiftCsvRows, lift_csv_rows_clear)
