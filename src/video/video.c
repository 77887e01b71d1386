#include "video/video.h"

#include "base/error.h"
#include "video/dub.h"
#include "video/encoder.h"
#include "video/ffmpeg.h"
#include "video/sink.h"
#include "video/sound-encoder.h"

#include <glib/gi18n-lib.h>
#include <math.h>
#include <pthread.h>

enum {
  SLOT_COUNT = 3, /* a picture being encoded, one waiting and one being filled */
  /* Pictures reach the disk only with their sound, so they wait no longer than this for it. */
  LATEST_SOUND = LIFT_SOUND_RATE * 8 / 10,
};

typedef struct {
  LiftPicture picture;
  gint64 frame;
} Slot;

/* What the thread does next: bring the video to a length, then show a picture or finish. */
typedef struct {
  gint64 frame_count;
  LiftPicture *picture;
  gboolean is_last;
} Job;

struct LiftVideo {
  char *name; /* of the file, for messages */
  const LiftVideoFormat *format;
  LiftVideoSettings settings;
  LiftVideoDone done;
  gpointer done_data;
  GThread *thread;

  /* Shared, under the mutex. The slots are a ring: the thread owns those from `shown` up to
   * `added`, and the caller the others. */
  pthread_mutex_t mutex; /* not GLib's, which the thread sanitizer cannot see */
  pthread_cond_t changed;
  Slot slots[SLOT_COUNT];
  gint64 added, shown;
  gint64 frame_count;
  gboolean is_ended;
  GError *reason; /* for which it was abandoned; set only with its end */
  LiftDub dub;
  gint64 byte_count;

  /* The thread's own, until it is joined. */
  LiftSink *sink;
  LiftEncoder *encoder;            /* from the first picture on */
  LiftSoundEncoder *sound_encoder; /* NULL without sound */
  AVPacket *packet;
  gint64 frames_written;
  GError *error;
};

/* A lock is held to the end of its block. */

typedef pthread_mutex_t Lock;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Lock, pthread_mutex_unlock)

static Lock *take_lock(LiftVideo *video) {
  pthread_mutex_lock(&video->mutex);
  return &video->mutex;
}

/* The video's thread. */

static gboolean has_job(const LiftVideo *video) {
  return video->shown < video->added || video->is_ended ||
         (video->encoder && video->frames_written < video->frame_count);
}

static Job wait_for_job(LiftVideo *video) {
  g_autoptr(Lock) lock = take_lock(video);
  while (!has_job(video))
    pthread_cond_wait(&video->changed, &video->mutex);
  if (video->shown == video->added)
    return (Job){.frame_count = video->frame_count, .is_last = video->is_ended};
  Slot *slot = &video->slots[video->shown % SLOT_COUNT];
  return (Job){.frame_count = slot->frame, .picture = &slot->picture};
}

static void count_bytes(LiftVideo *video, int count) {
  g_autoptr(Lock) lock = take_lock(video);
  video->byte_count += count;
}

static gboolean write_packet(LiftVideo *video, int stream, GError **error) {
  count_bytes(video, video->packet->size);
  video->packet->stream_index = stream;
  return video->sink->write(video->sink, video->packet, error);
}

static gboolean encode_sound(LiftVideo *video, const float *block, GError **error) {
  if (!lift_sound_encoder_feed(video->sound_encoder, block, error))
    return FALSE;
  while (lift_sound_encoder_take(video->sound_encoder, video->packet))
    if (!write_packet(video, LIFT_SOUND_STREAM, error))
      return FALSE;
  return TRUE;
}

/* Takes the next block if the frames so far have passed its middle, unless it may yet come. */
static bool take_sound(LiftVideo *video, float *block, int count, int patience) {
  g_autoptr(Lock) lock = take_lock(video);
  gint64 due = video->frames_written * LIFT_SOUND_RATE / video->settings.rate;
  gint64 end = video->dub.start + count;
  gint64 middle = end - count / 2;
  if (middle > due || (end > lift_dub_get_end(&video->dub) && middle > due - patience))
    return false;
  lift_dub_take(&video->dub, block, count);
  return true;
}

static gboolean write_sound(LiftVideo *video, int patience, GError **error) {
  int count = lift_sound_encoder_get_codec(video->sound_encoder)->frame_size;
  g_autofree float *block = g_new(float, count);
  while (take_sound(video, block, count, patience))
    if (!encode_sound(video, block, error))
      return FALSE;
  return TRUE;
}

static gboolean write_frames(LiftVideo *video, gint64 frame_count, GError **error) {
  while (video->frames_written < frame_count) {
    gint64 backlog = frame_count - ++video->frames_written;
    if (!lift_encoder_encode(video->encoder, backlog, video->packet, error) ||
        !write_packet(video, LIFT_PICTURE_STREAM, error) ||
        (video->sound_encoder && !write_sound(video, LATEST_SOUND, error)))
      return FALSE;
  }
  return TRUE;
}

static gboolean begin(LiftVideo *video, const LiftPicture *first, GError **error) {
  LiftVideoSettings settings = video->settings;
  if (settings.width == 0) {
    settings.width = first->width;
    settings.height = first->height;
  }
  if (!lift_video_check_size(settings.width, settings.height, error))
    return FALSE;
  video->encoder = lift_encoder_new(video->format->codec, &settings, error);
  const LiftSoundEncoder *sound = video->sound_encoder;
  return video->encoder &&
         video->sink->begin(video->sink, lift_encoder_get_codec(video->encoder),
                            sound ? lift_sound_encoder_get_codec(sound) : NULL, error);
}

static gboolean show(LiftVideo *video, LiftPicture *picture, GError **error) {
  if ((!video->encoder && !begin(video, picture, error)) ||
      !lift_encoder_show(video->encoder, picture, error))
    return FALSE;
  g_autoptr(Lock) lock = take_lock(video);
  video->shown++;
  pthread_cond_broadcast(&video->changed);
  return TRUE;
}

static gboolean write_file(LiftVideo *video, GError **error) {
  Job job;
  do {
    job = wait_for_job(video);
    if (video->encoder && !write_frames(video, job.frame_count, error))
      return FALSE;
    if (job.picture && !show(video, job.picture, error))
      return FALSE;
  } while (!job.is_last);

  if (video->reason) {
    g_propagate_error(error, g_error_copy(video->reason));
    return FALSE;
  }
  if (!video->encoder)
    return lift_fail(error, LIFT_ERROR_FAILED,
                     _("%s: the recording ended before its first frame. Record for longer."),
                     video->name);
  if (video->sound_encoder && !(write_sound(video, 0, error) && encode_sound(video, NULL, error)))
    return FALSE;
  return video->sink->commit(video->sink, error);
}

static gpointer run(gpointer data) {
  LiftVideo *video = data;
  if (!write_file(video, &video->error))
    video->sink->abandon(video->sink, &video->error);
  g_clear_pointer(&video->encoder, lift_encoder_free);
  g_clear_pointer(&video->sound_encoder, lift_sound_encoder_free);
  video->sink->free(video->sink);

  lift_video_end(video, 0); /* after a failure, so that no more pictures are lent */
  if (video->done)
    video->done(video->done_data);
  return NULL;
}

/* The caller's thread. */

gboolean lift_video_check_size(int width, int height, GError **error) {
  if (width <= LIFT_VIDEO_MAX_WIDTH && height <= LIFT_VIDEO_MAX_HEIGHT)
    return TRUE;
  return lift_fail(error, LIFT_ERROR_INPUT,
                   _("Cannot make a video of %d × %d pixels: the limit is %d × %d. Choose a "
                     "smaller size."),
                   width, height, LIFT_VIDEO_MAX_WIDTH, LIFT_VIDEO_MAX_HEIGHT);
}

static gboolean check_settings(const char *name, const LiftVideoFormat *format,
                               const LiftVideoSettings *settings, GError **error) {
  if (settings->rate > format->most_rate && !lift_video_format_is_still(format))
    return lift_fail(error, LIFT_ERROR_INPUT,
                     _("%s: such a file shows at most %d frames a second. Choose a lower rate."),
                     name, format->most_rate);
  return lift_video_check_size(settings->width, settings->height, error) &&
         lift_video_format_check(format, error);
}

static gboolean open_file(LiftVideo *video, const char *path, GError **error) {
  const char *sound_codec = video->settings.has_sound ? video->format->sound_codec : NULL;
  video->sound_encoder = sound_codec ? lift_sound_encoder_new(sound_codec) : NULL;
  if (sound_codec && !video->sound_encoder)
    return lift_fail(error, LIFT_ERROR_FAILED,
                     _("FFmpeg has no %s encoder here. Choose another format, or no microphone."),
                     sound_codec);
  video->sink = lift_video_format_is_numbered(video->format)
                    ? lift_frame_files_new(path, error)
                    : lift_container_new(path, video->format, error);
  return video->sink != NULL;
}

LiftVideo *lift_video_new(const char *path, const LiftVideoSettings *settings, LiftVideoDone done,
                          gpointer data, GError **error) {
  g_return_val_if_fail(path && settings->rate > 0, NULL);
  g_autoptr(LiftVideo) video = g_new0(LiftVideo, 1);
  video->name = g_filename_display_name(path);
  video->settings = *settings;
  video->done = done;
  video->done_data = data;
  video->packet = lift_ffmpeg_allocated(av_packet_alloc());
  lift_dub_init(&video->dub);
  pthread_mutex_init(&video->mutex, NULL);
  pthread_cond_init(&video->changed, NULL);
  video->format = lift_video_format_find(path, error);
  if (!video->format || !check_settings(video->name, video->format, settings, error) ||
      !open_file(video, path, error))
    return NULL;
  video->thread = g_thread_new("video", run, video);
  return g_steal_pointer(&video);
}

static Slot *find_free_slot(LiftVideo *video, bool waits) {
  g_autoptr(Lock) lock = take_lock(video);
  while (waits && !video->is_ended && video->added - video->shown == SLOT_COUNT)
    pthread_cond_wait(&video->changed, &video->mutex);
  if (video->is_ended || video->added - video->shown == SLOT_COUNT)
    return NULL;
  return &video->slots[video->added % SLOT_COUNT];
}

static LiftPicture *lend(Slot *slot, int width, int height) {
  g_return_val_if_fail(width > 0 && height > 0, NULL);
  if (!slot)
    return NULL;
  lift_picture_resize(&slot->picture, width, height);
  return &slot->picture;
}

LiftPicture *lift_video_borrow_picture(LiftVideo *video, int width, int height) {
  return lend(find_free_slot(video, false), width, height);
}

LiftPicture *lift_video_await_picture(LiftVideo *video, int width, int height) {
  return lend(find_free_slot(video, true), width, height);
}

void lift_video_add_picture(LiftVideo *video, LiftPicture *picture, gint64 frame) {
  g_autoptr(Lock) lock = take_lock(video);
  Slot *slot = &video->slots[video->added % SLOT_COUNT];
  g_return_if_fail(picture == &slot->picture && frame >= video->frame_count);
  slot->frame = frame;
  video->added++;
  video->frame_count = frame + 1;
  pthread_cond_broadcast(&video->changed);
}

void lift_video_add_sound(LiftVideo *video, const float *samples, int count, double seconds) {
  g_autoptr(Lock) lock = take_lock(video);
  lift_dub_add(&video->dub, samples, count, llround(seconds * LIFT_SOUND_RATE));
}

gint64 lift_video_count_bytes(LiftVideo *video) {
  g_autoptr(Lock) lock = take_lock(video);
  return video->byte_count;
}

void lift_video_extend(LiftVideo *video, gint64 frame_count) {
  g_autoptr(Lock) lock = take_lock(video);
  if (!video->is_ended)
    video->frame_count = MAX(video->frame_count, frame_count);
  pthread_cond_broadcast(&video->changed);
}

void lift_video_end(LiftVideo *video, gint64 frame_count) {
  lift_video_extend(video, frame_count);
  g_autoptr(Lock) lock = take_lock(video);
  video->is_ended = TRUE;
  pthread_cond_broadcast(&video->changed);
}

void lift_video_abandon(LiftVideo *video, const GError *reason) {
  g_autoptr(Lock) lock = take_lock(video);
  if (!video->is_ended)
    video->reason = g_error_copy(reason);
  video->is_ended = TRUE;
  pthread_cond_broadcast(&video->changed);
}

gboolean lift_video_finish(LiftVideo *video, GError **error) {
  lift_video_end(video, 0);
  if (video->thread)
    g_thread_join(g_steal_pointer(&video->thread));
  if (!video->error)
    return TRUE;
  g_propagate_error(error, g_error_copy(video->error));
  return FALSE;
}

void lift_video_free(LiftVideo *video) {
  lift_video_finish(video, NULL);
  for (int i = 0; i < SLOT_COUNT; i++)
    lift_picture_clear(&video->slots[i].picture);
  g_clear_pointer(&video->sound_encoder, lift_sound_encoder_free);
  av_packet_free(&video->packet);
  lift_dub_clear(&video->dub);
  g_clear_error(&video->reason);
  g_clear_error(&video->error);
  pthread_cond_destroy(&video->changed);
  pthread_mutex_destroy(&video->mutex);
  g_free(video->name);
  g_free(video);
}
