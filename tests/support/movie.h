/* Decodes a video file for a test to look at. A file that cannot be decoded fails the test. */
#pragma once

#include <glib.h>

typedef struct LiftMovie LiftMovie;

/* Names are FFmpeg's, such as "h264", "yuv420p", "bt709" and "tv". */
typedef struct {
  int width, height;
  int frame_count; /* whole frames in the file, whatever its header claims */
  double duration; /* s, to the end of the last frame */
  double rate;     /* frames a second; 0 unless all frames are equally far apart, from time 0 */
  const char *codec, *pixel_format;
  const char *sound_codec; /* NULL without sound */
  const char *matrix, *primaries, *transfer, *range;
} LiftMovieInfo;

LiftMovie *lift_movie_new(const char *path);

const LiftMovieInfo *lift_movie_get_info(const LiftMovie *movie);

/* A frame, counted from 0, as rows of red, green and blue bytes without padding, converted as the
 * file's colour tags say. Valid until another frame is asked for. Going forward is cheap; going
 * back decodes from the start. */
const guint8 *lift_movie_get_frame(LiftMovie *movie, int frame);

/* The red, green and blue bytes of one pixel of the same. */
const guint8 *lift_movie_get_pixel(LiftMovie *movie, int frame, int x, int y);

/* By how many levels that pixel differs from a colour 0xRRGGBB, in the channel that differs most.
 */
int lift_movie_compare_pixel(LiftMovie *movie, int frame, int x, int y, guint32 color);

void lift_movie_free(LiftMovie *movie);

/* The floats of its first channel, 48,000 a second from time 0. */
GArray *lift_movie_read_sound(const char *path);

/* The time in s of the first loud sample from a time on, or infinity. */
double lift_movie_find_sound(const GArray *samples, double from);

/* The fragments, of a second each, that an MP4 file has so far. A finished file has none. */
int lift_movie_count_fragments(const char *path);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LiftMovie, lift_movie_free)
