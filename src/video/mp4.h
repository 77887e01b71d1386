/* An MP4 file that is playable at every moment of its making. It grows as NAME.partial.mp4 in
 * fragments of a second, and is then copied into the ordinary form, index first, that editors and
 * slide programs expect. One thread at a time. */
#pragma once

#include <glib.h>
#include <libavcodec/avcodec.h>

typedef struct LiftMp4 LiftMp4;

/* Fails at once if the path cannot be written. */
LiftMp4 *lift_mp4_new(const char *path, GError **error);

/* Describes the stream, once, before its first packet. */
gboolean lift_mp4_begin(LiftMp4 *mp4, const AVCodecContext *codec, GError **error);

/* Writes and empties a packet. */
gboolean lift_mp4_write(LiftMp4 *mp4, AVPacket *packet, GError **error);

/* Puts the finished file in its place, and only then removes the fragments. */
gboolean lift_mp4_commit(LiftMp4 *mp4, GError **error);

/* Adds to an error's message where the fragments are, if there are any. */
void lift_mp4_name_remains(LiftMp4 *mp4, GError **error);

void lift_mp4_free(LiftMp4 *mp4);
