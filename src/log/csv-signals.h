/* Makes our signals of a table's columns. What its header and the user leave open is judged from
 * the values, and each such guess is noted. */
#pragma once

#include "log/csv-roles.h"
#include "log/standard.h"

/* The log is sealed. The roles end up as they were used. */
void lift_csv_signals_map(LiftLog *log, LiftCsvRole *roles, const LiftTable *head,
                          const LiftCsvOptions *options);
