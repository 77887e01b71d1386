#include "support/movie.h"

#include <libavcodec/avcodec.h>
#include <libavformat/avformat.h>
#include <libavutil/pixdesc.h>
#include <libswscale/swscale.h>

enum {
  PIXEL_BYTES = 3,
  FIXED_POINT_ONE = 1 << 16,
};

struct LiftMovie {
  char *url;
  LiftMovieInfo info;
  AVFormatContext *input;
  AVCodecContext *decoder;
  AVPacket *packet;
  AVFrame *frame;
  int frames_decoded;
  guint8 *rgb; /* of the last frame decoded, once it has been asked for */
};

static void close_file(LiftMovie *movie) {
  avcodec_free_context(&movie->decoder);
  avformat_close_input(&movie->input);
  movie->frames_decoded = 0;
}

static void open_file(LiftMovie *movie) {
  int status = avformat_open_input(&movie->input, movie->url, NULL, NULL);
  if (status < 0)
    g_error("%s: %s", movie->url, av_err2str(status));
  g_assert_cmpuint(movie->input->nb_streams, ==, 1);

  const AVCodecParameters *parameters = movie->input->streams[0]->codecpar;
  movie->decoder = avcodec_alloc_context3(avcodec_find_decoder(parameters->codec_id));
  g_assert_cmpint(avcodec_parameters_to_context(movie->decoder, parameters), >=, 0);
  /* A damaged stream must fail the test, not be papered over. */
  movie->decoder->err_recognition = AV_EF_EXPLODE | AV_EF_BITSTREAM | AV_EF_COMPLIANT;
  g_assert_cmpint(avcodec_open2(movie->decoder, NULL, NULL), ==, 0);
}

/* A file that was cut short ends with its last whole packet. */
static gboolean read_packet(LiftMovie *movie) {
  av_packet_unref(movie->packet);
  return av_read_frame(movie->input, movie->packet) >= 0 &&
         !(movie->packet->flags & AV_PKT_FLAG_CORRUPT);
}

static void decode_frame(LiftMovie *movie) {
  int status;
  while ((status = avcodec_receive_frame(movie->decoder, movie->frame)) == AVERROR(EAGAIN)) {
    const AVPacket *packet = read_packet(movie) ? movie->packet : NULL;
    g_assert_cmpint(avcodec_send_packet(movie->decoder, packet), ==, 0);
  }
  g_assert_cmpint(status, ==, 0);
  g_assert_cmpint(movie->frame->decode_error_flags, ==, 0);
  movie->frames_decoded++;
  g_clear_pointer(&movie->rgb, g_free);
}

static void measure_frames(LiftMovie *movie) {
  LiftMovieInfo *info = &movie->info;
  gint64 first = 0, end = 0, step = 0;
  gboolean is_steady = TRUE;
  for (; read_packet(movie); info->frame_count++) {
    if (info->frame_count == 0) {
      first = end = movie->packet->dts;
      step = movie->packet->duration;
    }
    is_steady = is_steady && movie->packet->dts == end && movie->packet->duration == step;
    end = movie->packet->dts + movie->packet->duration;
  }
  g_assert_cmpint(info->frame_count, >, 0);

  double ticks_per_second = av_q2d(av_inv_q(movie->input->streams[0]->time_base));
  info->duration = (double)(end - first) / ticks_per_second;
  info->rate = is_steady ? ticks_per_second / (double)step : 0;
}

static void describe_frames(LiftMovie *movie) {
  const AVFrame *frame = movie->frame;
  LiftMovieInfo *info = &movie->info;
  info->width = frame->width;
  info->height = frame->height;
  info->codec = avcodec_get_name(movie->decoder->codec_id);
  info->pixel_format = av_get_pix_fmt_name(frame->format);
  info->matrix = av_color_space_name(frame->colorspace);
  info->primaries = av_color_primaries_name(frame->color_primaries);
  info->transfer = av_color_transfer_name(frame->color_trc);
  info->range = av_color_range_name(frame->color_range);
}

LiftMovie *lift_movie_new(const char *path) {
  LiftMovie *movie = g_new0(LiftMovie, 1);
  movie->url = g_strconcat("file:", path, NULL);
  movie->packet = av_packet_alloc();
  movie->frame = av_frame_alloc();
  open_file(movie);
  measure_frames(movie);
  close_file(movie);
  open_file(movie);
  decode_frame(movie);
  describe_frames(movie);
  return movie;
}

const LiftMovieInfo *lift_movie_get_info(const LiftMovie *movie) {
  return &movie->info;
}

static guint8 *convert_to_rgb(const AVFrame *frame) {
  struct SwsContext *converter = sws_getContext(
      frame->width, frame->height, frame->format, frame->width, frame->height, AV_PIX_FMT_RGB24,
      SWS_POINT | SWS_ACCURATE_RND | SWS_FULL_CHR_H_INT, NULL, NULL, NULL);
  g_assert_nonnull(converter);
  const int *matrix = sws_getCoefficients(frame->colorspace);
  sws_setColorspaceDetails(converter, matrix, frame->color_range == AVCOL_RANGE_JPEG, matrix, TRUE,
                           0, FIXED_POINT_ONE, FIXED_POINT_ONE);

  int strides[AV_NUM_DATA_POINTERS] = {frame->width * PIXEL_BYTES};
  guint8 *planes[AV_NUM_DATA_POINTERS] = {
      g_malloc((gsize)strides[0] * frame->height + AV_INPUT_BUFFER_PADDING_SIZE)};
  sws_scale(converter, (const guint8 *const *)frame->data, frame->linesize, 0, frame->height,
            planes, strides);
  sws_freeContext(converter);
  return planes[0];
}

const guint8 *lift_movie_get_frame(LiftMovie *movie, int frame) {
  g_assert_cmpint(frame, >=, 0);
  g_assert_cmpint(frame, <, movie->info.frame_count);
  if (frame + 1 < movie->frames_decoded) {
    close_file(movie);
    open_file(movie);
  }
  while (movie->frames_decoded <= frame)
    decode_frame(movie);
  g_assert_cmpint(movie->frame->width, ==, movie->info.width);
  g_assert_cmpint(movie->frame->height, ==, movie->info.height);
  if (!movie->rgb)
    movie->rgb = convert_to_rgb(movie->frame);
  return movie->rgb;
}

const guint8 *lift_movie_get_pixel(LiftMovie *movie, int frame, int x, int y) {
  g_assert_true(x >= 0 && x < movie->info.width && y >= 0 && y < movie->info.height);
  return lift_movie_get_frame(movie, frame) + ((gsize)y * movie->info.width + x) * PIXEL_BYTES;
}

int lift_movie_compare_pixel(LiftMovie *movie, int frame, int x, int y, guint32 color) {
  const guint8 *pixel = lift_movie_get_pixel(movie, frame, x, y);
  int largest = 0;
  for (int i = 0; i < PIXEL_BYTES; i++)
    largest = MAX(largest, abs(pixel[i] - (guint8)(color >> (16 - 8 * i))));
  return largest;
}

void lift_movie_free(LiftMovie *movie) {
  close_file(movie);
  av_frame_free(&movie->frame);
  av_packet_free(&movie->packet);
  g_free(movie->rgb);
  g_free(movie->url);
  g_free(movie);
}

int lift_movie_count_fragments(const char *path) {
  g_autofree char *bytes = NULL;
  gsize size;
  g_assert_true(g_file_get_contents(path, &bytes, &size, NULL));

  /* The file is a row of boxes, each headed by its length and its type. */
  struct {
    guint32 length;
    char type[4];
  } box;
  int count = 0;
  for (gsize start = 0; start + sizeof box <= size; start += GUINT32_FROM_BE(box.length)) {
    memcpy(&box, bytes + start, sizeof box);
    g_assert_cmpuint(box.length, >, 0);
    count += memcmp(box.type, "moof", sizeof box.type) == 0;
  }
  return count;
}
