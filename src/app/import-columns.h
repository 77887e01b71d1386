/* A table's columns in a list: each with its first cells, its signal and its unit.
 *
 * Signal "chosen" (const char *choice): the user has set one, as --column would. */
#pragma once

#include "base/table.h"
#include "log/log.h"

#include <adwaita.h>

#define LIFT_TYPE_IMPORT_COLUMNS (lift_import_columns_get_type())
G_DECLARE_FINAL_TYPE(LiftImportColumns, lift_import_columns, LIFT, IMPORT_COLUMNS, AdwBin)

/* Borrows the table. */
void lift_import_columns_set_table(LiftImportColumns *self, const LiftTable *head);

/* Shows what a log has made of them. */
void lift_import_columns_show(LiftImportColumns *self, const LiftLog *log);
