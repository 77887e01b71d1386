/* Writes packets to an output in one of FFmpeg's file formats. The bytes pass through us, so FFmpeg
 * never sees a name that it could take for a URL. One thread at a time. */
#pragma once

#include "base/output.h"

#include <libavformat/avformat.h>

typedef struct LiftMuxer LiftMuxer;

/* The format is FFmpeg's name for it. Borrows the output, and does not commit it. */
LiftMuxer *lift_muxer_new(LiftOutput *output, const char *format, GError **error);

/* Adds a stream, for the caller to describe before beginning. */
AVStream *lift_muxer_add_stream(LiftMuxer *muxer);

/* The options are those of the format, as "name=value:name=value". */
gboolean lift_muxer_begin(LiftMuxer *muxer, const char *options, GError **error);

/* Writes and empties a packet, whose times are in its own time_base. */
gboolean lift_muxer_write(LiftMuxer *muxer, AVPacket *packet, GError **error);

gboolean lift_muxer_end(LiftMuxer *muxer, GError **error);

void lift_muxer_free(LiftMuxer *muxer);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LiftMuxer, lift_muxer_free)
