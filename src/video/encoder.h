/* Turns pictures into packets, one for each frame and without delay. Packets are timed in frames
 * from 0. One thread at a time. */
#pragma once

#include "video/format.h"
#include "video/picture.h"
#include "video/settings.h"

#include <libavcodec/avcodec.h>

typedef struct LiftEncoder LiftEncoder;

/* The settings give the size. */
LiftEncoder *lift_encoder_new(LiftCodec codec, const LiftVideoSettings *settings, GError **error);

/* Describes the stream, for a muxer. */
const AVCodecContext *lift_encoder_get_codec(const LiftEncoder *encoder);

/* Sets what the following frames show: a picture of any size, which may be made even. */
gboolean lift_encoder_show(LiftEncoder *encoder, LiftPicture *picture, GError **error);

/* Fills an empty packet with the next frame. `backlog` counts the frames of the same picture that
 * are due after it. In a live video, however many those are, only the first and one more take time.
 */
gboolean lift_encoder_encode(LiftEncoder *encoder, gint64 backlog, AVPacket *packet,
                             GError **error);

void lift_encoder_free(LiftEncoder *encoder);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LiftEncoder, lift_encoder_free)
