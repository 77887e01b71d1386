#include "support/movie.h"

#include <libavcodec/avcodec.h>
#include <libavformat/avformat.h>
#include <libavutil/pixdesc.h>
#include <libswscale/swscale.h>
#include <math.h>

enum {
  PIXEL_BYTES = 3,
  FIXED_POINT_ONE = 1 << 16,
};

struct LiftMovie {
  char *url;
  LiftMovieInfo info;
  int stream; /* pictures come first, and then any sound */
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
  const AVCodecParameters *parameters = movie->input->streams[movie->stream]->codecpar;
  movie->decoder = avcodec_alloc_context3(avcodec_find_decoder(parameters->codec_id));
  g_assert_cmpint(avcodec_parameters_to_context(movie->decoder, parameters), >=, 0);
  /* A damaged stream must fail the test, not be papered over. */
  movie->decoder->err_recognition = AV_EF_EXPLODE | AV_EF_BITSTREAM | AV_EF_COMPLIANT;
  g_assert_cmpint(avcodec_open2(movie->decoder, NULL, NULL), ==, 0);
}

/* A file that was cut short ends with its last whole packet. */
static gboolean read_packet(LiftMovie *movie) {
  do {
    av_packet_unref(movie->packet);
    if (av_read_frame(movie->input, movie->packet) < 0)
      return FALSE;
  } while (movie->packet->stream_index != movie->stream);
  return !(movie->packet->flags & AV_PKT_FLAG_CORRUPT);
}

static int receive_frame(LiftMovie *movie) {
  int status;
  while ((status = avcodec_receive_frame(movie->decoder, movie->frame)) == AVERROR(EAGAIN)) {
    const AVPacket *packet = read_packet(movie) ? movie->packet : NULL;
    g_assert_cmpint(avcodec_send_packet(movie->decoder, packet), ==, 0);
  }
  return status;
}

static void decode_frame(LiftMovie *movie) {
  g_assert_cmpint(receive_frame(movie), ==, 0);
  g_assert_cmpint(movie->frame->decode_error_flags, ==, 0);
  movie->frames_decoded++;
  g_clear_pointer(&movie->rgb, g_free);
}

/* WebM and GIF have ticks too coarse for most rates, so each frame is on the nearest. */
static void measure_frames(LiftMovie *movie) {
  LiftMovieInfo *info = &movie->info;
  double tick = av_q2d(movie->input->streams[0]->time_base);
  g_autoptr(GArray) times = g_array_new(FALSE, FALSE, sizeof(double));
  while (read_packet(movie)) {
    double time = (double)movie->packet->pts * tick;
    g_array_append_val(times, time);
    info->duration =
        av_q2d(av_mul_q((AVRational){(int)(movie->packet->pts + movie->packet->duration), 1},
                        movie->input->streams[0]->time_base));
  }
  info->frame_count = (int)times->len;
  g_assert_cmpint(info->frame_count, >, 0);

  info->rate = round(info->frame_count / info->duration);
  for (guint i = 0; i < times->len && info->rate > 0; i++)
    if (fabs(g_array_index(times, double, i) - i / info->rate) > 0.51 * tick)
      info->rate = 0;
  info->sound_codec = movie->input->nb_streams > 1
                          ? avcodec_get_name(movie->input->streams[1]->codecpar->codec_id)
                          : NULL;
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

static LiftMovie *open_stream(const char *path, int stream) {
  LiftMovie *movie = g_new0(LiftMovie, 1);
  movie->stream = stream;
  movie->url = g_strconcat("file:", path, NULL);
  movie->packet = av_packet_alloc();
  movie->frame = av_frame_alloc();
  open_file(movie);
  return movie;
}

LiftMovie *lift_movie_new(const char *path) {
  LiftMovie *movie = open_stream(path, 0);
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

GArray *lift_movie_read_sound(const char *path) {
  g_autoptr(LiftMovie) movie = open_stream(path, 1);
  GArray *samples = g_array_new(FALSE, TRUE, sizeof(float));
  const AVFrame *frame = movie->frame;
  while (receive_frame(movie) == 0) {
    g_assert_cmpint(av_get_packed_sample_fmt(frame->format), ==, AV_SAMPLE_FMT_FLT);
    g_assert_cmpint(frame->sample_rate, ==, 48000);
    if (samples->len == 0 && frame->pts > 0)
      g_array_set_size(samples, (guint)av_rescale_q(frame->pts, movie->input->streams[1]->time_base,
                                                    (AVRational){1, frame->sample_rate}));
    g_array_append_vals(samples, frame->data[0], frame->nb_samples);
  }
  return samples;
}

double lift_movie_find_sound(const GArray *samples, double from) {
  for (guint i = (guint)(MAX(from, 0) * 48000); i < samples->len; i++)
    if (fabsf(g_array_index(samples, float, i)) > 0.2F)
      return i / 48000.0;
  return INFINITY;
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
