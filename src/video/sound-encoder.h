/* Turns sound into packets, whose first sample is at time 0. One thread at a time. */
#pragma once

#include <glib.h>
#include <libavcodec/avcodec.h>

typedef struct LiftSoundEncoder LiftSoundEncoder;

/* The name is FFmpeg's. NULL if it has no such encoder. */
LiftSoundEncoder *lift_sound_encoder_new(const char *name);

/* Describes the stream, for a muxer. Its frame_size is the number of samples in a block. */
const AVCodecContext *lift_sound_encoder_get_codec(const LiftSoundEncoder *encoder);

/* Takes a block of samples, or NULL after the last one. */
gboolean lift_sound_encoder_feed(LiftSoundEncoder *encoder, const float *samples, GError **error);

/* Fills an empty packet. False if it must be fed first. */
gboolean lift_sound_encoder_take(LiftSoundEncoder *encoder, AVPacket *packet);

void lift_sound_encoder_free(LiftSoundEncoder *encoder);
