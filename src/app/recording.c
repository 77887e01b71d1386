#include "app/recording.h"

#include "app/alarm.h"
#include "app/capture.h"

#include <math.h>

enum {
  RATE = 30, /* frames a second */
};

/* Times are monotonic, in µs. */
static const gint64 longest_rest = G_USEC_PER_SEC / 4;
static const gint64 first_picture_wait = G_USEC_PER_SEC / 200;
static const gint64 paint_patience = G_USEC_PER_SEC / 2;

struct LiftRecording {
  GtkWidget *area;   /* weak */
  int width, height; /* in pixels, before the start */
  bool was_shown;
  bool shows_pointer, is_still, has_sound, is_ended;
  LiftVideo *video;
  LiftMicrophone *microphone;
  LiftCapture *capture; /* only while it runs */
  LiftCapture *standby; /* until the first picture: has what was painted before the start */
  GSource *alarm;       /* and not the frame clock, which stops for a hidden window */

  /* The latest stretch without a pause, and the length of those before it. */
  gint64 start_time; /* 0 before it has started */
  gint64 stop_time;  /* G_MAXINT64 while it runs */
  gint64 earlier_length;

  gint64 next_frame; /* the first that has not been looked at */
  gint64 picture_count, still_count;
};

static double get_seconds_at(const LiftRecording *self, gint64 time) {
  return (double)(self->earlier_length + time - self->start_time) / G_USEC_PER_SEC;
}

static double get_seconds(const LiftRecording *self) {
  return self->start_time ? get_seconds_at(self, MIN(g_get_monotonic_time(), self->stop_time)) : 0;
}

/* A frame is taken in the middle of its time, so that no change shows more than half a frame off.
 */
static gint64 get_time_to_take(const LiftRecording *self, gint64 frame) {
  return self->start_time - self->earlier_length + (2 * frame + 1) * G_USEC_PER_SEC / 2 / RATE;
}

/* Only what was heard during the latest stretch. */
static void add_sound(const float *samples, int count, gint64 time, void *data) {
  const LiftRecording *self = data;
  double rate = (double)LIFT_SOUND_RATE / G_USEC_PER_SEC;
  int first = (int)CLAMP((double)(self->start_time - time) * rate, 0, count);
  int end = (int)CLAMP((double)(self->stop_time - time) * rate, 0, count);
  if (self->start_time && first < end)
    lift_video_add_sound(self->video, samples + first, end - first,
                         get_seconds_at(self, time) + (double)first / LIFT_SOUND_RATE);
}

static void take_sound(LiftRecording *self) {
  if (self->microphone)
    lift_microphone_read(self->microphone, add_sound, self);
}

/* The sound needs a picture to go with, though the window was hidden before it could be painted. */
static void stand_in(LiftRecording *self, gint64 frame) {
  int width = 0;
  int height = 0;
  bool has_old = lift_capture_look(self->standby, &width, &height);
  LiftPicture *picture = lift_video_borrow_picture(self->video, has_old ? width : self->width,
                                                   has_old ? height : self->height);
  if (!picture)
    return;
  if (has_old)
    lift_capture_draw(self->standby, picture);
  lift_video_add_picture(self->video, picture, frame); /* a new one is black */
  self->picture_count++;
  self->still_count--;
}

static void take_frame(LiftRecording *self, gint64 now) {
  int width = 0;
  int height = 0;
  bool has_changed = lift_capture_look(self->capture, &width, &height);
  if (!self->start_time && !has_changed)
    return;
  self->start_time = self->start_time ? self->start_time : now;
  gint64 frame = MAX((gint64)(get_seconds_at(self, now) * RATE), self->next_frame);
  self->next_frame = frame + 1;
  self->still_count += !has_changed;

  /* While the encoder is behind, the change waits for a later frame and costs nothing. */
  LiftPicture *picture = has_changed ? lift_video_borrow_picture(self->video, width, height) : NULL;
  if (picture) {
    lift_capture_draw(self->capture, picture);
    lift_video_add_picture(self->video, picture, frame);
    self->picture_count++;
  } else if (self->picture_count == 0 && now - self->start_time > paint_patience) {
    stand_in(self, frame);
  }
  if (self->picture_count > 0)
    g_clear_pointer(&self->standby, lift_capture_free);
  lift_video_extend(self->video, frame);
}

static gboolean on_alarm(void *data) {
  LiftRecording *self = data;
  gint64 now = g_get_monotonic_time();
  take_sound(self);
  if (self->capture)
    take_frame(self, now);
  if (self->is_still && self->picture_count > 0) {
    lift_recording_end(self);
    return G_SOURCE_CONTINUE;
  }

  /* Input and painting get as much time as capturing took. The limit keeps a stall of the whole
   * process from freezing the video for twice as long. */
  gint64 end = g_get_monotonic_time();
  gint64 next = MAX(get_time_to_take(self, self->next_frame), end + MIN(end - now, longest_rest));
  g_source_set_ready_time(self->alarm, !self->capture     ? end + longest_rest
                                       : self->start_time ? next
                                                          : end + first_picture_wait);
  return G_SOURCE_CONTINUE;
}

void lift_recording_set_running(LiftRecording *self, bool runs) {
  if (runs == (self->capture != NULL) || (runs && (self->is_ended || !self->area)))
    return;
  gint64 now = g_get_monotonic_time();
  take_sound(self);
  if (runs && self->start_time)
    self->earlier_length += self->stop_time - self->start_time;
  if (runs && (self->start_time || self->was_shown))
    self->start_time = now;
  self->stop_time = runs ? G_MAXINT64 : now;
  /* A new capture has nothing to show until the window has repainted what told of the pause. */
  g_clear_pointer(&self->capture, lift_capture_free);
  self->capture = runs ? lift_capture_new(self->area, self->shows_pointer) : NULL;
  if (runs)
    g_source_set_ready_time(self->alarm,
                            self->start_time ? get_time_to_take(self, self->next_frame) : now);
}

static gint64 count_frames(const LiftRecording *self) {
  return self->is_still ? self->picture_count
                        : MAX(llround(get_seconds(self) * RATE), self->next_frame);
}

void lift_recording_end(LiftRecording *self) {
  lift_recording_set_running(self, false);
  take_sound(self);
  self->is_ended = true;
  g_source_set_ready_time(self->alarm, -1);
  g_clear_pointer(&self->microphone, lift_microphone_free);
  lift_video_end(self->video, count_frames(self));
}

gboolean lift_recording_finish(LiftRecording *self, GError **error) {
  lift_recording_end(self);
  return lift_video_finish(self->video, error);
}

LiftTally lift_recording_get_tally(const LiftRecording *self) {
  gint64 frames = count_frames(self);
  return (LiftTally){.seconds = get_seconds(self),
                     .byte_count = lift_video_count_bytes(self->video),
                     .frame_count = frames,
                     .repeat_count = frames - self->picture_count,
                     .late_count = self->next_frame - self->picture_count - self->still_count,
                     .has_sound = self->has_sound};
}

bool lift_recording_is_blind(const LiftRecording *self) {
  return self->area && !GTK_IS_WINDOW(self->area) && !gtk_widget_get_visible(self->area);
}

LiftMicrophone *lift_recording_get_microphone(const LiftRecording *self) {
  return self->microphone;
}

static bool is_shown(GtkWidget *area) {
  return gtk_widget_get_mapped(area) && gtk_widget_get_width(area) > 0;
}

static void measure(GtkWidget *area, int *width, int *height) {
  *width = gtk_widget_get_width(area);
  *height = gtk_widget_get_height(area);
  if (GTK_IS_WINDOW(area) && !is_shown(area))
    gtk_window_get_default_size(GTK_WINDOW(area), width, height);
  int scale = lift_capture_choose_scale(area, *width, *height);
  *width = MAX(*width * scale, 1);
  *height = MAX(*height * scale, 1);
}

LiftRecording *lift_recording_new(const char *path, GtkWidget *area, bool shows_pointer,
                                  LiftMicrophone *microphone, LiftVideoDone done, void *data,
                                  GError **error) {
  g_autoptr(LiftMicrophone) own = microphone;
  const LiftVideoSettings settings = {.rate = RATE, .is_live = true, .has_sound = own != NULL};
  int width = 0;
  int height = 0;
  measure(area, &width, &height);
  LiftVideo *video = lift_video_check_size(width, height, error)
                         ? lift_video_new(path, &settings, done, data, error)
                         : NULL;
  if (!video)
    return NULL;
  LiftRecording *self = g_new(LiftRecording, 1);
  *self =
      (LiftRecording){.width = width,
                      .height = height,
                      .was_shown = is_shown(area),
                      .standby = lift_capture_new(area, false),
                      .shows_pointer = shows_pointer,
                      .is_still = lift_video_format_is_still(lift_video_format_find(path, NULL)),
                      .has_sound = settings.has_sound,
                      .video = video,
                      .microphone = g_steal_pointer(&own),
                      .alarm = lift_alarm_new(on_alarm, self)};
  g_set_weak_pointer(&self->area, area);
  lift_capture_look(self->standby, &width, &height); /* from here on it follows the painting */
  return self;
}

void lift_recording_free(LiftRecording *self) {
  lift_recording_end(self);
  lift_video_free(self->video);
  g_clear_pointer(&self->standby, lift_capture_free);
  lift_alarm_free(self->alarm);
  g_clear_weak_pointer(&self->area);
  g_free(self);
}
