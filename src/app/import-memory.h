/* What the user has said about tables, kept by their titles for the next with the same. */
#pragma once

#include "base/table.h"
#include "log/csv-options.h"

/* False if there is nothing for such a table. */
bool lift_import_memory_recall(const LiftTable *head, LiftCsvOptions *options);

gboolean lift_import_memory_keep(const LiftTable *head, const LiftCsvOptions *options,
                                 GError **error);
