/* Writes a simulated flight as ULog: all its signals in a topic of ours, and what PX4 also has in
 * PX4's topics, where the field's tools look for it. Whatever has reached the file can be read. One
 * thread at a time. */
#pragma once

#include "series/columns.h"
#include "series/summary.h"

#include <stdio.h>

typedef struct LiftUlogWriter LiftUlogWriter;

/* Borrows the stream and what the columns borrow. Their first is the time; their frame has no say.
 */
LiftUlogWriter *lift_ulog_writer_new(FILE *stream, const LiftColumns *columns);
void lift_ulog_writer_free(LiftUlogWriter *writer);

/* A later one takes the place of an earlier. */
void lift_ulog_writer_add_scenario(LiftUlogWriter *writer, const char *text);
void lift_ulog_writer_add_row(LiftUlogWriter *writer, const double *row);
void lift_ulog_writer_add_event(LiftUlogWriter *writer, LiftSummaryEvent event, bool is_alarm);

/* In bytes: what has been written, and what each row adds. */
guint64 lift_ulog_writer_get_size(const LiftUlogWriter *writer);
size_t lift_ulog_writer_get_row_size(const LiftUlogWriter *writer);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LiftUlogWriter, lift_ulog_writer_free)
