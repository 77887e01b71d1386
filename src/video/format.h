/* The kinds of file that pictures can go to. Any thread. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum {
  LIFT_CODEC_H264,
  LIFT_CODEC_VP9,
  LIFT_CODEC_GIF,
  LIFT_CODEC_PNG,
} LiftCodec;

typedef struct {
  const char *name, *suffix;
  LiftCodec codec;
  int most_rate; /* frames a second; 0 for a single picture */

  /* In FFmpeg's words. */
  const char *sound_codec;           /* NULL if it has no sound */
  const char *muxer, *muxer_options; /* NULL for a file to each frame */
  bool needs_index;                  /* which takes a copy of the whole file at the end */
} LiftVideoFormat;

/* By one of the names "mp4", "webm", "gif", "frames" and "still"; NULL for any other. */
const LiftVideoFormat *lift_video_format_get(const char *name);

/* By a path's suffix. A PNG file's name that holds a number's place, such as %05d, means frames. */
const LiftVideoFormat *lift_video_format_find(const char *path, GError **error);

/* Fails unless FFmpeg here can encode its pictures. */
gboolean lift_video_format_check(const LiftVideoFormat *format, GError **error);

/* The format itself if it works here, and otherwise WebM, which every FFmpeg can write. */
const LiftVideoFormat *lift_video_format_or_fallback(const LiftVideoFormat *format);

static inline bool lift_video_format_is_still(const LiftVideoFormat *format) {
  return format->most_rate == 0;
}

static inline bool lift_video_format_is_numbered(const LiftVideoFormat *format) {
  return !format->muxer;
}

/* The path with a frame's number in its place; NULL if it has no such place. */
char *lift_video_number_path(const char *path, gint64 frame);
