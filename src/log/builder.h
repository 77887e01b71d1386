/* How the readers make a log: first its streams, then lift_log_seal(), then our signals, and last
 * lift_log_finish(). Until the seal, times are on the file's own clock. */
#pragma once

#include "log/intake.h"
#include "log/log.h"

LiftLog *lift_log_new(LiftLogFormat format);

/* A copy that lasts as long as the log. */
const char *lift_log_keep(LiftLog *log, const char *text);

/* Takes a list of such copies that ends with NULL. */
const char *const *lift_log_keep_labels(LiftLog *log, GPtrArray *labels);

/* The same sentence is kept once. */
void lift_log_warn(LiftLog *log, const char *format, ...) G_GNUC_PRINTF(2, 3);
void lift_log_assume(LiftLog *log, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* The warnings for what a binary file has lost. */
void lift_log_warn_of_damage(LiftLog *log, const LiftDamage *damage, bool is_cut);

LiftStream *lift_log_add_stream(LiftLog *log, const char *name, int instance);

/* Copies its name. Fails past the limit on signals. */
gboolean lift_log_add_field(LiftLog *log, LiftStream *stream, LiftField field, GError **error);

/* Copies its texts, but for the source. */
void lift_log_add_event(LiftLog *log, LiftLogEvent event);

/* The first value counts. */
void lift_log_set_parameter(LiftLog *log, const char *name, double value);
/* NaN if it has none. */
double lift_log_get_parameter(const LiftLog *log, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Orders the streams, and moves all times to count from the start, which the file may claim to
 * know; else that is NaN. Fails if there is no sample. */
gboolean lift_log_seal(LiftLog *log, double claimed_start, GError **error);

/* NULL if there is none. With an instance of -1, it is the lowest. */
const LiftStream *lift_log_find_stream(const LiftLog *log, const char *name, int instance);

/* Adds the fields as signals under "log.". */
void lift_log_finish(LiftLog *log);
