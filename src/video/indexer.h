/* Reduces frames to the 255 colours of a GIF. It keeps a palette for as long as that serves, and
 * dithers in a fixed pattern, so what stands still neither flickers nor takes room in the file. One
 * thread at a time. */
#pragma once

#include <glib.h>
#include <libavutil/frame.h>

typedef struct LiftIndexer LiftIndexer;

LiftIndexer *lift_indexer_new(int width, int height);

/* From an RGBA frame of that size. */
gboolean lift_indexer_draw(LiftIndexer *indexer, const AVFrame *from, GError **error);

/* The last one drawn, in the format PAL8. */
AVFrame *lift_indexer_get_frame(LiftIndexer *indexer);

void lift_indexer_free(LiftIndexer *indexer);
