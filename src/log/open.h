/* Logs by their paths. Any thread. */
#pragma once

#include "base/go-on.h"
#include "base/table.h"
#include "log/csv-options.h"
#include "log/log.h"

#include <stdio.h>

/* Whether a file is meant as a log, by its first bytes or its name. A table is one if it has a
 * title that a flight's would have; any other holds heights. */
bool lift_log_recognize(const char *path);

/* The error names the file. `go_on` may be NULL. */
LiftLog *lift_log_open(const char *path, const LiftCsvOptions *options, LiftGoOnFunc go_on,
                       void *data, GError **error);

/* The same from a stream that can seek, and without a name. */
LiftLog *lift_log_read_stream(FILE *file, guint64 size, const LiftCsvOptions *options,
                              LiftGoOnFunc go_on, void *data, GError **error);

/* The first rows of a file that would be read as a table; NULL for any other. */
LiftTable *lift_log_dup_head(const char *path);

/* Fails if writing to the path would replace the log. */
gboolean lift_log_check_output(const LiftLog *log, const char *path, GError **error);
