#include "app/recorder.h"

#include "app/alarm.h"
#include "app/capture.h"
#include "video/video.h"

#include <math.h>

enum {
  RATE = 30,              /* frames a second */
  IDLE_FRAMES = RATE / 2, /* how often the file is extended while nothing is repainted */
  LONGEST_REST = G_USEC_PER_SEC / 4,
};

struct _LiftRecorder {
  GObject parent_instance;
  GtkWindow *window; /* weak */
  LiftRecorderState state;

  /* Alarms and not the frame clock, which stops for a hidden window. */
  GSource *tick_alarm;
  GSource *done_alarm; /* rung by the video's thread */

  /* Unless idle. */
  char *path;
  LiftVideo *video;
  LiftCapture *capture; /* only while recording */

  /* Times are monotonic, in µs. */
  gint64 start_time; /* of the first frame; 0 before it */
  gint64 stop_time;
  gint64 next_capture_time; /* the earliest allowed */
  gboolean is_repainted;
};

G_DEFINE_ENUM_TYPE(LiftRecorderState, lift_recorder_state,
                   G_DEFINE_ENUM_VALUE(LIFT_RECORDER_IDLE, "idle"),
                   G_DEFINE_ENUM_VALUE(LIFT_RECORDER_RECORDING, "recording"),
                   G_DEFINE_ENUM_VALUE(LIFT_RECORDER_FINISHING, "finishing"))

G_DEFINE_FINAL_TYPE(LiftRecorder, lift_recorder, G_TYPE_OBJECT)

enum {
  PROPERTY_STATE = 1,
};

static void set_state(LiftRecorder *self, LiftRecorderState state) {
  self->state = state;
  g_object_notify(G_OBJECT(self), "state");
}

/* Recording. */

static gint64 get_frame_at(const LiftRecorder *self, gint64 time) {
  return (time - self->start_time) * RATE / G_USEC_PER_SEC;
}

static gint64 get_time_of(const LiftRecorder *self, gint64 frame) {
  return self->start_time + (frame * G_USEC_PER_SEC + RATE - 1) / RATE;
}

static void capture_frame(LiftRecorder *self, gint64 now) {
  int width, height;
  if (!lift_capture_get_size(self->capture, &width, &height)) {
    self->is_repainted = FALSE; /* and hidden since */
    return;
  }
  if (!self->start_time)
    self->start_time = now;
  gint64 frame = get_frame_at(self, now);

  /* While the encoder is behind, the repaint waits for a later frame and costs nothing. */
  LiftPicture *picture = lift_video_borrow_picture(self->video, width, height);
  if (picture) {
    lift_capture_draw(self->capture, picture);
    lift_video_add_picture(self->video, picture, frame);
    self->is_repainted = FALSE;
  }

  /* Input and painting get as much time as capturing took. The limit keeps a stall of the whole
   * process from freezing the video for twice as long. */
  gint64 end = g_get_monotonic_time();
  self->next_capture_time = MAX(get_time_of(self, frame + 1), end + MIN(end - now, LONGEST_REST));
}

static gboolean tick(gpointer data) {
  LiftRecorder *self = data;
  gint64 now = g_get_monotonic_time();
  if (self->is_repainted && now >= self->next_capture_time)
    capture_frame(self, now);
  if (!self->start_time)
    return G_SOURCE_CONTINUE;

  gint64 frame = get_frame_at(self, now);
  lift_video_extend(self->video, frame);
  g_source_set_ready_time(self->tick_alarm, self->is_repainted
                                                ? self->next_capture_time
                                                : get_time_of(self, frame + IDLE_FRAMES));
  return G_SOURCE_CONTINUE;
}

static void note_repaint(gpointer data) {
  LiftRecorder *self = data;
  self->is_repainted = TRUE;
  g_source_set_ready_time(self->tick_alarm, self->next_capture_time);
}

static void end_recording(LiftRecorder *self) {
  self->stop_time = g_get_monotonic_time();
  g_clear_pointer(&self->capture, lift_capture_free);
  g_source_set_ready_time(self->tick_alarm, -1);
  lift_video_end(self->video, llround(lift_recorder_get_seconds(self) * RATE));
}

static gboolean finish(gpointer data) {
  g_autoptr(LiftRecorder) self = g_object_ref(data); /* a handler may drop the last other one */
  if (self->capture)
    end_recording(self);
  g_autofree char *path = g_steal_pointer(&self->path);
  g_autoptr(GError) error = NULL;
  lift_video_finish(self->video, &error);
  g_clear_pointer(&self->video, lift_video_free);

  set_state(self, LIFT_RECORDER_IDLE);
  g_signal_emit_by_name(self, "finished", path, error);
  return G_SOURCE_CONTINUE;
}

/* Starting. */

/* A partial file takes a name too: its recording may still be going. */
static gboolean is_name_taken(const char *stem) {
  g_autofree char *path = g_strconcat(stem, ".mp4", NULL);
  g_autofree char *partial_path = g_strconcat(stem, ".partial.mp4", NULL);
  return g_file_test(path, G_FILE_TEST_EXISTS) || g_file_test(partial_path, G_FILE_TEST_EXISTS);
}

static char *choose_path(void) {
  const char *folder = g_get_user_special_dir(G_USER_DIRECTORY_VIDEOS);
  if (!folder || !g_file_test(folder, G_FILE_TEST_IS_DIR))
    folder = g_get_home_dir();
  g_autoptr(GDateTime) now = g_date_time_new_now_local();
  g_autofree char *name = g_date_time_format(now, "Liftscope %Y-%m-%d %H-%M-%S");

  for (int attempt = 1;; attempt++) {
    g_autofree char *stem = attempt == 1 ? g_build_filename(folder, name, NULL)
                                         : g_strdup_printf("%s/%s (%d)", folder, name, attempt);
    if (!is_name_taken(stem))
      return g_strconcat(stem, ".mp4", NULL);
  }
}

static gboolean check_size(GtkWindow *window, GError **error) {
  GtkWidget *widget = GTK_WIDGET(window);
  int width = gtk_widget_get_width(widget), height = gtk_widget_get_height(widget);
  if (!gtk_widget_get_mapped(widget) || width == 0)
    gtk_window_get_default_size(window, &width, &height);
  int scale = gtk_widget_get_scale_factor(widget);
  return lift_video_check_size(width * scale, height * scale, error);
}

gboolean lift_recorder_start(LiftRecorder *self, const char *path, GError **error) {
  g_return_val_if_fail(LIFT_IS_RECORDER(self), FALSE);
  g_return_val_if_fail(self->window && self->state == LIFT_RECORDER_IDLE, FALSE);
  if (!check_size(self->window, error))
    return FALSE;
  g_autofree char *chosen_path = path ? g_strdup(path) : choose_path();
  self->video = lift_video_new(chosen_path, RATE, lift_alarm_ring, self->done_alarm, error);
  if (!self->video)
    return FALSE;

  self->path = g_steal_pointer(&chosen_path);
  self->start_time = self->stop_time = self->next_capture_time = 0;
  self->capture = lift_capture_new(self->window, note_repaint, self);
  set_state(self, LIFT_RECORDER_RECORDING);
  return TRUE;
}

void lift_recorder_stop(LiftRecorder *self) {
  g_return_if_fail(LIFT_IS_RECORDER(self));
  if (self->state != LIFT_RECORDER_RECORDING)
    return;
  end_recording(self);
  set_state(self, LIFT_RECORDER_FINISHING);
}

LiftRecorderState lift_recorder_get_state(LiftRecorder *self) {
  g_return_val_if_fail(LIFT_IS_RECORDER(self), LIFT_RECORDER_IDLE);
  return self->state;
}

double lift_recorder_get_seconds(LiftRecorder *self) {
  g_return_val_if_fail(LIFT_IS_RECORDER(self), 0);
  if (!self->start_time)
    return 0;
  gint64 end = self->stop_time ? self->stop_time : g_get_monotonic_time();
  return (double)(end - self->start_time) / G_USEC_PER_SEC;
}

/* The object. */

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec) {
  if (id == PROPERTY_STATE)
    g_value_set_enum(value, (int)LIFT_RECORDER(object)->state);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
}

static void dispose(GObject *object) {
  LiftRecorder *self = LIFT_RECORDER(object);
  if (self->capture)
    end_recording(self);
  g_clear_pointer(&self->video, lift_video_free);
  g_clear_pointer(&self->path, g_free);
  self->state = LIFT_RECORDER_IDLE;
  g_clear_pointer(&self->tick_alarm, lift_alarm_free);
  g_clear_pointer(&self->done_alarm, lift_alarm_free);
  g_clear_weak_pointer(&self->window);
  G_OBJECT_CLASS(lift_recorder_parent_class)->dispose(object);
}

static void lift_recorder_class_init(LiftRecorderClass *class) {
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  object_class->get_property = get_property;
  object_class->dispose = dispose;

  g_object_class_install_property(object_class, PROPERTY_STATE,
                                  g_param_spec_enum("state", NULL, NULL, LIFT_TYPE_RECORDER_STATE,
                                                    LIFT_RECORDER_IDLE,
                                                    G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));
  g_signal_new("finished", LIFT_TYPE_RECORDER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
               2, G_TYPE_STRING, G_TYPE_ERROR);
}

static void lift_recorder_init(LiftRecorder *self) {
  self->tick_alarm = lift_alarm_new(tick, self);
  self->done_alarm = lift_alarm_new(finish, self);
}

LiftRecorder *lift_recorder_new(GtkWindow *window) {
  g_return_val_if_fail(GTK_IS_WINDOW(window), NULL);
  LiftRecorder *self = g_object_new(LIFT_TYPE_RECORDER, NULL);
  g_set_weak_pointer(&self->window, window);
  return self;
}
