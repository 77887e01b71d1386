#include "app/recorder.h"

#include "app/alarm.h"
#include "app/video-folder.h"

#include <glib/gi18n-lib.h>

/* About ten minutes of a busy window. */
static const gint64 comfortable_room = (gint64)500 * 1000 * 1000;

struct _LiftRecorder {
  GObject parent_instance;
  LiftRecorderState state;
  GSource *done_alarm; /* rung by the video's thread */
  LiftTally last_tally;

  /* Unless idle. */
  char *path;
  LiftRecording *recording;
  guint timer; /* each second */
  int countdown;
  bool has_told_of_disk, was_blind;
  char *source; /* of the sound; NULL if there is none, or no longer */
};

G_DEFINE_ENUM_TYPE(LiftRecorderState, lift_recorder_state,
                   G_DEFINE_ENUM_VALUE(LIFT_RECORDER_IDLE, "idle"),
                   G_DEFINE_ENUM_VALUE(LIFT_RECORDER_COUNTING, "counting"),
                   G_DEFINE_ENUM_VALUE(LIFT_RECORDER_RECORDING, "recording"),
                   G_DEFINE_ENUM_VALUE(LIFT_RECORDER_PAUSED, "paused"),
                   G_DEFINE_ENUM_VALUE(LIFT_RECORDER_FINISHING, "finishing"))

G_DEFINE_FINAL_TYPE(LiftRecorder, lift_recorder, G_TYPE_OBJECT)

enum {
  PROPERTY_STATE = 1,
};

static void set_state(LiftRecorder *self, LiftRecorderState state) {
  self->state = state;
  g_object_notify(G_OBJECT(self), "state");
}

static void warn(LiftRecorder *self, const char *message, gboolean is_urgent) {
  g_signal_emit_by_name(self, "warning", message, is_urgent);
}

/* Watching. */

static void watch_disk(LiftRecorder *self) {
  gint64 room = lift_video_path_measure_room(self->path);
  bool is_copied = lift_video_format_find(self->path, NULL)->needs_index;
  gint64 copy = is_copied ? lift_recording_get_tally(self->recording).byte_count : 0;
  if (self->has_told_of_disk || room - copy >= comfortable_room)
    return;
  self->has_told_of_disk = true;
  g_autofree char *size = g_format_size(room);
  g_autofree char *message = g_strdup_printf(
      _("Only %s are free on the recording's disk. Free some space, or stop soon. What has been "
        "recorded is safe."),
      size);
  warn(self, message, TRUE);
}

static void watch_sound(LiftRecorder *self) {
  LiftMicrophone *microphone = lift_recording_get_microphone(self->recording);
  g_autofree char *before = g_steal_pointer(&self->source);
  self->source = microphone ? lift_microphone_dup_source(microphone) : NULL;
  if (!before || g_strcmp0(before, self->source) == 0)
    return;
  warn(self,
       self->source && !lift_sound_source_is_monitor(self->source)
           ? _("The sound now comes from another microphone. Check its level on the Record button.")
           : _("The microphone has gone, so the recording goes on without your voice. To have it "
               "back, start a new one."),
       TRUE);
}

static void watch_area(LiftRecorder *self) {
  bool is_blind = lift_recording_is_blind(self->recording);
  if (is_blind && !self->was_blind)
    warn(self, _("What is being recorded is hidden, so the video stands still. Show it again."),
         TRUE);
  self->was_blind = is_blind;
}

static void count(LiftRecorder *self, int seconds) {
  self->countdown = seconds;
  g_signal_emit_by_name(self, "counted", seconds);
  if (seconds > 0)
    return;
  set_state(self, LIFT_RECORDER_RECORDING);
  lift_recording_set_running(self->recording, true);
}

static gboolean on_second(void *data) {
  LiftRecorder *self = data;
  if (self->countdown > 0)
    count(self, self->countdown - 1);
  watch_disk(self);
  watch_sound(self);
  watch_area(self);
  return G_SOURCE_CONTINUE;
}

/* Starting and ending. */

static char *choose_path(const LiftRecordRequest *request, GString *remarks) {
  if (request->path)
    return g_strdup(request->path);
  const LiftVideoFormat *format = lift_video_format_or_fallback(request->format);
  if (format != request->format)
    g_string_append_printf(remarks, "%s\n", _("FFmpeg here lacks that format, so this is WebM."));
  return lift_video_folder_name_file(format);
}

static LiftMicrophone *open_microphone(const char *name, const char *path, GString *remarks) {
  const LiftVideoFormat *format = lift_video_format_find(path, NULL);
  if (!format || !format->sound_codec || g_strcmp0(name, LIFT_NO_MICROPHONE) == 0)
    return NULL;
  g_autoptr(GError) error = NULL;
  LiftMicrophone *microphone = lift_microphone_new(name, &error);
  g_autofree char *source = microphone ? lift_microphone_dup_source(microphone) : NULL;
  if (!name && source && lift_sound_source_is_monitor(source))
    g_string_append(remarks, _("Recording without your voice: the system's input is no microphone, "
                               "and only repeats the loudspeakers. Plug one in, or choose one."));
  if (!microphone)
    g_string_append_printf(remarks, _("Recording without sound. %s"), error->message);
  return microphone;
}

gboolean lift_recorder_start(LiftRecorder *self, const LiftRecordRequest *request, GError **error) {
  g_return_val_if_fail(self->state == LIFT_RECORDER_IDLE, FALSE);
  g_autoptr(GString) remarks = g_string_new(NULL);
  g_autofree char *path = choose_path(request, remarks);
  self->recording = lift_recording_new(path, request->area, request->shows_pointer,
                                       open_microphone(request->microphone, path, remarks),
                                       lift_alarm_ring, self->done_alarm, error);
  if (!self->recording)
    return FALSE;

  self->path = g_steal_pointer(&path);
  self->has_told_of_disk = false;
  g_clear_pointer(&self->source, g_free);
  watch_sound(self);
  self->timer = g_timeout_add(1000, on_second, self);
  if (remarks->len > 0)
    warn(self, g_strchomp(remarks->str), FALSE);
  watch_disk(self);
  if (request->countdown > 0)
    set_state(self, LIFT_RECORDER_COUNTING);
  count(self, request->countdown);
  return TRUE;
}

void lift_recorder_set_paused(LiftRecorder *self, bool is_paused) {
  if (self->state != (is_paused ? LIFT_RECORDER_RECORDING : LIFT_RECORDER_PAUSED))
    return;
  set_state(self, is_paused ? LIFT_RECORDER_PAUSED : LIFT_RECORDER_RECORDING);
  lift_recording_set_running(self->recording, !is_paused);
}

void lift_recorder_stop(LiftRecorder *self) {
  if (self->state == LIFT_RECORDER_IDLE || self->state == LIFT_RECORDER_FINISHING)
    return;
  g_clear_handle_id(&self->timer, g_source_remove);
  lift_recording_end(self->recording);
  if (self->countdown > 0)
    g_signal_emit_by_name(self, "counted", 0);
  set_state(self, LIFT_RECORDER_FINISHING);
}

static gboolean on_done(void *data) {
  g_autoptr(LiftRecorder) self = g_object_ref(data); /* a handler may drop the last other one */
  g_autofree char *path = g_steal_pointer(&self->path);
  g_autoptr(GError) error = NULL;
  g_clear_handle_id(&self->timer, g_source_remove);
  lift_recording_finish(self->recording, &error);
  self->last_tally = lift_recording_get_tally(self->recording);
  g_clear_pointer(&self->recording, lift_recording_free);

  bool was_called_off = self->countdown > 0;
  set_state(self, LIFT_RECORDER_IDLE);
  g_signal_emit_by_name(self, "finished", was_called_off ? NULL : path,
                        was_called_off ? NULL : error);
  return G_SOURCE_CONTINUE;
}

LiftRecorderState lift_recorder_get_state(LiftRecorder *self) {
  return self->state;
}

LiftTally lift_recorder_get_tally(LiftRecorder *self) {
  return self->recording ? lift_recording_get_tally(self->recording) : self->last_tally;
}

double lift_recorder_get_level(LiftRecorder *self) {
  LiftMicrophone *microphone =
      self->recording ? lift_recording_get_microphone(self->recording) : NULL;
  return microphone && self->source ? lift_microphone_get_level(microphone) : -1;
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
  g_clear_handle_id(&self->timer, g_source_remove);
  g_clear_pointer(&self->recording, lift_recording_free);
  g_clear_pointer(&self->path, g_free);
  g_clear_pointer(&self->source, g_free);
  self->state = LIFT_RECORDER_IDLE;
  g_clear_pointer(&self->done_alarm, lift_alarm_free);
  G_OBJECT_CLASS(lift_recorder_parent_class)->dispose(object);
}

static void add_signal(const char *name, guint count, GType first, GType second) {
  g_signal_new(name, LIFT_TYPE_RECORDER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, count,
               first, second);
}

static void lift_recorder_class_init(LiftRecorderClass *class) {
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  object_class->get_property = get_property;
  object_class->dispose = dispose;

  g_object_class_install_property(object_class, PROPERTY_STATE,
                                  g_param_spec_enum("state", NULL, NULL, LIFT_TYPE_RECORDER_STATE,
                                                    LIFT_RECORDER_IDLE,
                                                    G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));
  add_signal("counted", 1, G_TYPE_INT, G_TYPE_NONE);
  add_signal("warning", 2, G_TYPE_STRING, G_TYPE_BOOLEAN);
  add_signal("finished", 2, G_TYPE_STRING, G_TYPE_ERROR);
}

static void lift_recorder_init(LiftRecorder *self) {
  self->done_alarm = lift_alarm_new(on_done, self);
}

LiftRecorder *lift_recorder_new(void) {
  return g_object_new(LIFT_TYPE_RECORDER, NULL);
}
