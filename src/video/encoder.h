/* Turns pictures into H.264 packets, one for each frame and without delay. Packets are timed in
 * frames from 0. One thread at a time. */
#pragma once

#include "video/picture.h"

#include <libavcodec/avcodec.h>

typedef struct LiftEncoder LiftEncoder;

/* The sides are even, and the rate is in frames a second. */
LiftEncoder *lift_encoder_new(int width, int height, int rate, GError **error);

/* Describes the stream, for a muxer. */
const AVCodecContext *lift_encoder_get_codec(const LiftEncoder *encoder);

/* Sets what the following frames show: a picture with even sides, of any size. */
gboolean lift_encoder_show(LiftEncoder *encoder, const LiftPicture *picture, GError **error);

/* Fills an empty packet with the next frame. `backlog` counts the frames of the same picture that
 * are due after it. However many those are, only the first and one more take time. */
gboolean lift_encoder_encode(LiftEncoder *encoder, gint64 backlog, AVPacket *packet,
                             GError **error);

void lift_encoder_free(LiftEncoder *encoder);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LiftEncoder, lift_encoder_free)
