/* Repeats a frame of an H.264 stream without the encoder.
 *
 * An encoder takes milliseconds to find that a picture has not changed, and a machine that is
 * already late does not have them. Yet the result is always the same dozen bytes: a slice that
 * skips every macroblock. So we write those ourselves. They decode to an exact copy of the frame
 * before, which leaves the encoder's next prediction valid; only its frame numbers need correcting.
 *
 * Streams are in Annex B form, with one slice a frame. Sections are those of ITU-T H.264. One
 * thread at a time. */
#pragma once

#include <glib.h>
#include <libavcodec/avcodec.h>

typedef struct {
  guint macroblock_count;
  guint frame_number; /* frames since the last keyframe */
} LiftRepeater;

/* Returns false unless the parameter sets of the open encoder describe a stream that we can add to:
 * Baseline, with one reference frame, and frames shown in the order of their four-bit numbers. */
gboolean lift_repeater_init(LiftRepeater *repeater, const AVCodecContext *codec);

/* Takes each of the encoder's packets in turn, and numbers it to follow the repeats before it. */
gboolean lift_repeater_renumber(LiftRepeater *repeater, AVPacket *packet, GError **error);

/* Fills an empty packet with a frame that shows the one before it again. */
gboolean lift_repeater_repeat(LiftRepeater *repeater, AVPacket *packet, GError **error);
