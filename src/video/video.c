#include "video/video.h"

#include "base/error.h"
#include "video/encoder.h"
#include "video/ffmpeg.h"
#include "video/mp4.h"

#include <glib/gi18n-lib.h>
#include <pthread.h>

enum {
  SLOT_COUNT = 3, /* a picture being encoded, one waiting and one being filled */
  PROBE_SIDE = 16,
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
  int rate;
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

  /* The thread's own, until it is joined. */
  LiftMp4 *file;
  LiftEncoder *encoder; /* from the first picture on */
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

static gboolean write_frames(LiftVideo *video, gint64 frame_count, GError **error) {
  g_autoptr(AVPacket) packet = lift_ffmpeg_allocated(av_packet_alloc());
  for (; video->frames_written < frame_count; video->frames_written++) {
    gint64 backlog = frame_count - video->frames_written - 1;
    if (!lift_encoder_encode(video->encoder, backlog, packet, error) ||
        !lift_mp4_write(video->file, packet, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean begin(LiftVideo *video, int width, int height, GError **error) {
  if (!lift_video_check_size(width, height, error))
    return FALSE;
  video->encoder = lift_encoder_new(width, height, video->rate, error);
  return video->encoder &&
         lift_mp4_begin(video->file, lift_encoder_get_codec(video->encoder), error);
}

static gboolean show(LiftVideo *video, LiftPicture *picture, GError **error) {
  lift_picture_make_even(picture);
  if (!video->encoder && !begin(video, picture->width, picture->height, error))
    return FALSE;
  if (!lift_encoder_show(video->encoder, picture, error))
    return FALSE;
  g_autoptr(Lock) lock = take_lock(video);
  video->shown++;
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

  if (!video->encoder)
    return lift_fail(error, LIFT_ERROR_FAILED,
                     _("%s: the recording ended before its first frame. Record for longer."),
                     video->name);
  return lift_mp4_commit(video->file, error);
}

static gpointer run(gpointer data) {
  LiftVideo *video = data;
  if (!write_file(video, &video->error))
    lift_mp4_name_remains(video->file, &video->error);
  g_clear_pointer(&video->encoder, lift_encoder_free);
  g_clear_pointer(&video->file, lift_mp4_free);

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

static gboolean check_name(const char *name, GError **error) {
  const char *extension = strrchr(name, '.');
  if (extension && g_ascii_strcasecmp(extension, ".mp4") == 0)
    return TRUE;
  return lift_fail(error, LIFT_ERROR_INPUT,
                   _("%s: videos are written as MP4. Choose a name that ends in .mp4."), name);
}

static gboolean check_encoder(int rate, GError **error) {
  g_autoptr(LiftEncoder) probe = lift_encoder_new(PROBE_SIDE, PROBE_SIDE, rate, error);
  return probe != NULL;
}

LiftVideo *lift_video_new(const char *path, int rate, LiftVideoDone done, gpointer data,
                          GError **error) {
  g_return_val_if_fail(path && rate > 0, NULL);
  g_autofree char *name = g_filename_display_name(path);
  if (!check_name(name, error) || !check_encoder(rate, error))
    return NULL;
  LiftMp4 *file = lift_mp4_new(path, error);
  if (!file)
    return NULL;

  LiftVideo *video = g_new0(LiftVideo, 1);
  video->name = g_steal_pointer(&name);
  video->rate = rate;
  video->done = done;
  video->done_data = data;
  video->file = file;
  pthread_mutex_init(&video->mutex, NULL);
  pthread_cond_init(&video->changed, NULL);
  video->thread = g_thread_new("video", run, video);
  return video;
}

static Slot *find_free_slot(LiftVideo *video) {
  g_autoptr(Lock) lock = take_lock(video);
  if (video->is_ended || video->added - video->shown == SLOT_COUNT)
    return NULL;
  return &video->slots[video->added % SLOT_COUNT];
}

LiftPicture *lift_video_borrow_picture(LiftVideo *video, int width, int height) {
  g_return_val_if_fail(width > 0 && height > 0, NULL);
  Slot *slot = find_free_slot(video);
  if (!slot)
    return NULL;
  lift_picture_resize(&slot->picture, width, height);
  return &slot->picture;
}

void lift_video_add_picture(LiftVideo *video, LiftPicture *picture, gint64 frame) {
  g_autoptr(Lock) lock = take_lock(video);
  Slot *slot = &video->slots[video->added % SLOT_COUNT];
  g_return_if_fail(picture == &slot->picture && frame >= video->frame_count);
  slot->frame = frame;
  video->added++;
  video->frame_count = frame + 1;
  pthread_cond_signal(&video->changed);
}

void lift_video_extend(LiftVideo *video, gint64 frame_count) {
  g_autoptr(Lock) lock = take_lock(video);
  if (!video->is_ended)
    video->frame_count = MAX(video->frame_count, frame_count);
  pthread_cond_signal(&video->changed);
}

void lift_video_end(LiftVideo *video, gint64 frame_count) {
  lift_video_extend(video, frame_count);
  g_autoptr(Lock) lock = take_lock(video);
  video->is_ended = TRUE;
  pthread_cond_signal(&video->changed);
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
  g_clear_error(&video->error);
  pthread_cond_destroy(&video->changed);
  pthread_mutex_destroy(&video->mutex);
  g_free(video->name);
  g_free(video);
}
