/* What the files of this folder share in using FFmpeg. Any thread. */
#pragma once

#include <glib.h>
#include <libavcodec/avcodec.h>

/* Keeps FFmpeg and its encoders off the terminal, for the whole process. */
void lift_ffmpeg_silence(void);

/* Whether the status that an FFmpeg call returned means success. If not, sets the error. */
gboolean lift_ffmpeg_check(int status, GError **error);

/* Passes on what FFmpeg allocated. Like GLib, ends the program if memory has run out. */
gpointer lift_ffmpeg_allocated(gpointer memory) G_GNUC_WARN_UNUSED_RESULT;

/* With room for its pixels, which are undefined. */
AVFrame *lift_ffmpeg_new_frame(int width, int height, enum AVPixelFormat format);

/* FFmpeg frees through a pointer to the pointer, which g_autoptr does not pass. */
static inline void lift_ffmpeg_free_packet(AVPacket *packet) {
  av_packet_free(&packet);
}

static inline void lift_ffmpeg_free_options(AVDictionary *options) {
  av_dict_free(&options);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(AVPacket, lift_ffmpeg_free_packet)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AVDictionary, lift_ffmpeg_free_options)
