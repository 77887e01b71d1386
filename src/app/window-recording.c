/* The window's actions that make videos, pictures and takes, and what it says of their results. */
#include "app/window-private.h"

#include "app/chooser.h"
#include "app/export-dialog.h"
#include "app/take-task.h"
#include "app/tally-text.h"
#include "app/video-folder.h"
#include "app/widgets.h"
#include "base/error.h"
#include "base/number.h"

enum {
  COUNTDOWN_SECONDS = 3
};

static const double largest_unnoticed_miss = 0.001; /* m */

static void show_fault(LiftWindow *self, const GError *error) {
  lift_banner_show(self->banner, error ? error->message : NULL, true);
}

static void offer_result(LiftWindow *self, const char *path, const char *details) {
  g_autofree char *result = lift_video_path_get_result(path);
  g_autofree char *name = g_filename_display_basename(result);
  g_autofree char *heading = g_strdup_printf(_("Saved %s"), name);
  lift_notice_offer_file(self->notice, heading, details, result);
}

/* Recording. */

/* A state may come from a file that was edited, so it need not be one that is offered. */
static char *dup_word(LiftWindow *self, const char *action) {
  g_autoptr(GVariant) state = g_action_group_get_action_state(G_ACTION_GROUP(self), action);
  return g_variant_dup_string(state, NULL);
}

static GtkWidget *get_chosen_area(LiftWindow *self, GError **error) {
  g_autofree char *name = dup_word(self, "record-area");
  LiftArea choice = MAX(lift_words_find(name, LIFT_AREA_CHOICES), LIFT_AREA_WINDOW);
  GtkWidget *area =
      choice == LIFT_AREA_WINDOW ? GTK_WIDGET(self) : lift_window_get_area(self, choice);
  if (gtk_widget_get_visible(area) || choice == LIFT_AREA_WINDOW)
    return area;
  lift_fail(error, LIFT_ERROR_INPUT,
            _("The charts are to be recorded, but they are hidden. Show them with Shift+F9, or "
              "choose another area beside the Record button."));
  return NULL;
}

static gboolean start_recording(LiftWindow *self, GError **error) {
  g_autofree char *microphone = dup_word(self, "record-microphone");
  g_autofree char *format_name = dup_word(self, "record-format");
  const LiftVideoFormat *format = lift_video_format_get(format_name);
  LiftRecordRequest request = {
      .area = get_chosen_area(self, error),
      .format = format ? format : lift_video_format_get("mp4"),
      .microphone = *microphone ? microphone : NULL,
      .countdown =
          lift_action_is_on(G_ACTION_MAP(self), "record-countdown") ? COUNTDOWN_SECONDS : 0,
      .shows_pointer = lift_action_is_on(G_ACTION_MAP(self), "record-pointer"),
  };
  return request.area && lift_recorder_start(self->recorder, &request, error);
}

LIFT_ACTION(on_record) {
  LiftWindow *self = data;
  g_autoptr(GError) error = NULL;
  if (lift_recorder_get_state(self->recorder) != LIFT_RECORDER_IDLE) {
    lift_recorder_stop(self->recorder);
    return;
  }
  show_fault(self, NULL);
  if (!start_recording(self, &error))
    show_fault(self, error);
}

LIFT_ACTION(on_pause) {
  LiftRecorder *recorder = LIFT_WINDOW(data)->recorder;
  lift_recorder_set_paused(recorder, lift_recorder_get_state(recorder) != LIFT_RECORDER_PAUSED);
}

/* What was said before has no place in the video. */
static void on_counted(LiftWindow *self, int seconds) {
  lift_label_show_text(self->countdown, seconds > 0 ? lift_number_text(seconds).text : NULL);
  if (seconds == 0)
    lift_notice_hide(self->notice);
}

static void on_warning(LiftWindow *self, const char *message, gboolean is_urgent) {
  if (is_urgent)
    lift_banner_show(self->banner, message, false);
  else
    lift_notice_show(self->notice, message, FALSE);
}

static void on_recorded(LiftWindow *self, const char *path, const GError *error,
                        LiftRecorder *recorder) {
  g_autofree char *details =
      recorder == self->recorder ? lift_tally_describe(lift_recorder_get_tally(recorder)) : NULL;
  /* A notice of a screenshot would be in the video. */
  bool is_quiet = lift_recorder_get_state(self->recorder) == LIFT_RECORDER_RECORDING;
  if (error)
    show_fault(self, error);
  else if (path && !is_quiet)
    offer_result(self, path, details);
  if (self->closing && recorder == self->recorder)
    gtk_window_destroy(GTK_WINDOW(self));
}

LIFT_ACTION(on_screenshot) {
  LiftWindow *self = data;
  g_autoptr(GError) error = NULL;
  if (lift_recorder_get_state(self->photographer) != LIFT_RECORDER_IDLE)
    return;
  LiftRecordRequest request = {get_chosen_area(self, &error),
                               .format = lift_video_format_get("still")};
  lift_notice_hide(self->notice);
  if (!request.area || !lift_recorder_start(self->photographer, &request, &error))
    show_fault(self, error);
}

/* Takes and exports. */

static void on_take_saved(void *data, const char *path, double miss, const GError *error) {
  LiftWindow *self = data;
  g_autofree char *doubt = g_strdup_printf(_("It ends %s m from where this flight did: a file "
                                             "cannot tell when its phases or actors were "
                                             "edited."),
                                           lift_number_format(miss, 2).text);
  show_fault(self, error);
  if (!error)
    offer_result(self, path, miss > largest_unnoticed_miss ? doubt : NULL);
}

static void on_take_chosen(void *data, const char *path) {
  LiftWindow *self = data;
  g_autoptr(LiftTake) take = g_steal_pointer(&self->take);
  if (path)
    lift_take_task_start(self, g_steal_pointer(&take), path, on_take_saved);
}

/* The take ends now, though the flight goes on behind the chooser. */
LIFT_ACTION(on_save_take) {
  LiftWindow *self = data;
  g_autofree char *stem = lift_files_dup_stem(self->files);
  g_autofree char *name = g_strdup_printf(_("%s-take"), stem);
  g_clear_pointer(&self->take, lift_take_free);
  self->take = lift_session_dup_take(self->session);
  if (self->take->end_tick == 0)
    lift_session_tell(self->session, _("Nothing has been flown yet. Fly, and then save the take."));
  else
    lift_files_choose_new(self->files, _("Save Take as Scenario"), name, self, on_take_chosen);
}

/* Most that end early were cancelled, which is no fault. */
static void on_exported(void *self, const char *path, const GError *error) {
  if (error)
    lift_banner_show(LIFT_WINDOW(self)->banner, error->message, false);
  else
    offer_result(self, path, NULL);
}

LIFT_ACTION(on_export_video) {
  LiftWindow *self = data;
  g_autofree char *stem = lift_files_dup_stem(self->files);
  lift_dialog_present(lift_export_dialog_new(self, stem, on_exported), self);
}

/* Opening a result. */

static void on_launched(GObject *source G_GNUC_UNUSED, GAsyncResult *result, void *window) {
  g_autoptr(LiftWindow) self = window;
  g_autoptr(GError) error = NULL;
  if (g_app_info_launch_default_for_uri_finish(result, &error) || self->closing)
    return;
  g_autofree char *message = g_strdup_printf(
      _("No program here could open it: %s. Install a video player or a file manager."),
      error->message);
  lift_banner_show(self->banner, message, true);
}

LIFT_ACTION(on_launch) {
  LiftWindow *self = data;
  const char *uri = g_variant_get_string(value, NULL);
  g_autofree char *path = g_filename_from_uri(uri, NULL, NULL);
  g_autoptr(GdkAppLaunchContext) context =
      gdk_display_get_app_launch_context(gtk_widget_get_display(data));
  if (path && lift_files_names_scenario(path))
    lift_files_open(self->files, path);
  else
    g_app_info_launch_default_for_uri_async(uri, G_APP_LAUNCH_CONTEXT(context), NULL, on_launched,
                                            g_object_ref(self));
}

static const GActionEntry entries[] = {
    {"record", .activate = on_record},
    {"pause-recording", .activate = on_pause},
    {"screenshot", .activate = on_screenshot},
    {"save-take", .activate = on_save_take},
    {"export-video", .activate = on_export_video},
    {"launch", on_launch, .parameter_type = "s"},
    {"record-area", .parameter_type = "s", "'window'"},
    {"record-format", .parameter_type = "s", "'mp4'"},
    {"record-microphone", .parameter_type = "s", "''"},
    {"record-countdown", .state = "true"},
    {"record-pointer", .state = "true"},
};

static void follow(LiftWindow *self, LiftRecorder *recorder, const char *signal,
                   GCallback handler) {
  /* After the owner's handlers, because one of these may end the window. */
  g_signal_connect_object(recorder, signal, handler, self, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

void lift_window_add_recording(LiftWindow *self) {
  self->recorder = lift_recorder_new();
  self->photographer = lift_recorder_new();
  lift_record_bar_follow(self->record_bar, self->recorder);
  follow(self, self->recorder, "counted", G_CALLBACK(on_counted));
  follow(self, self->recorder, "warning", G_CALLBACK(on_warning));
  follow(self, self->recorder, "finished", G_CALLBACK(on_recorded));
  follow(self, self->photographer, "finished", G_CALLBACK(on_recorded));
  g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
}
