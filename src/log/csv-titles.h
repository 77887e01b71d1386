/* The titles that other programs give their columns. */
#pragma once

#include "log/csv-roles.h"

/* Gives roles to columns that have none, where no other has that role. */
void lift_csv_titles_recognize(const LiftTable *head, LiftCsvRole *roles);

/* Gives a column a role, with the header's unit if that fits. */
void lift_csv_titles_cast(LiftCsvRole *role, const char *signal, const LiftColumn *column);
