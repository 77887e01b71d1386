/* Where encoded packets go. What has been written plays at every moment, under a name with
 * ".partial" in it, and takes its real name only once it is whole. One thread at a time. */
#pragma once

#include "video/format.h"

#include <libavcodec/avcodec.h>

enum {
  LIFT_PICTURE_STREAM,
  LIFT_SOUND_STREAM,
};

typedef struct LiftSink LiftSink;

struct LiftSink {
  /* Describes the streams, once, before the first packet. The sound may be NULL. */
  gboolean (*begin)(LiftSink *sink, const AVCodecContext *pictures, const AVCodecContext *sound,
                    GError **error);

  /* Writes and empties a packet, whose times are in its own time_base. */
  gboolean (*write)(LiftSink *sink, AVPacket *packet, GError **error);

  gboolean (*commit)(LiftSink *sink, GError **error);

  /* In place of that, or after it has failed: adds to the message what is left, and where. */
  void (*abandon)(LiftSink *sink, GError **error);

  void (*free)(LiftSink *sink);
};

/* Both fail at once if the path cannot be written. */

/* One file. */
LiftSink *lift_container_new(const char *path, const LiftVideoFormat *format, GError **error);

/* A file for each frame, in a folder that is made if need be. */
LiftSink *lift_frame_files_new(const char *path, GError **error);
