/* The formats that a ULog file defines, which may nest and come in any order. */
#pragma once

#include "log/builder.h"

typedef struct LiftUlogFormats LiftUlogFormats;

LiftUlogFormats *lift_ulog_formats_new(void);
void lift_ulog_formats_free(LiftUlogFormats *formats);

/* Takes a definition such as "name:float[3] xyz;". The first of a name counts. */
void lift_ulog_formats_add(LiftUlogFormats *formats, const char *text, size_t size);

/* The bytes of a record: whole, and without the padding at its end, which may be left out. */
typedef struct {
  size_t whole, least;
} LiftUlogSize;

/* Zeros if the format is unknown, holds itself, or is too large for a message. */
LiftUlogSize lift_ulog_formats_measure(LiftUlogFormats *formats, const char *name);

/* Gives a stream the fields of the format of its name, which must have a size. */
gboolean lift_ulog_formats_add_fields(LiftUlogFormats *formats, LiftLog *log, LiftStream *stream,
                                      GError **error);

/* Of "float" and its like; none for any other name. */
LiftFieldType lift_ulog_find_type(const char *name);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LiftUlogFormats, lift_ulog_formats_free)
