/* The window's actions for live recordings and screenshots. Their options come back from a file
 * that may have been edited, so they need not be ones that are offered. */
#include "app/window-private.h"

#include "app/global-key.h"
#include "app/tally-text.h"
#include "app/widgets.h"
#include "base/error.h"
#include "base/number.h"

enum {
  COUNTDOWN_SECONDS = 3
};

static void show_fault(LiftWindow *self, const GError *error) {
  lift_banner_show(self->banner, error ? error->message : NULL, true);
}

static GtkWidget *get_chosen_area(LiftWindow *self, GError **error) {
  g_autofree char *name = lift_action_dup_word(G_ACTION_MAP(self), "record-area");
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
  g_autofree char *microphone = lift_action_dup_word(G_ACTION_MAP(self), "record-microphone");
  g_autofree char *format_name = lift_action_dup_word(G_ACTION_MAP(self), "record-format");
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
  lift_notice_hide(self->notice);
  if (!start_recording(self, &error))
    show_fault(self, error);
}

LIFT_ACTION(on_pause) {
  LiftRecorder *recorder = LIFT_WINDOW(data)->recorder;
  lift_recorder_set_paused(recorder, lift_recorder_get_state(recorder) != LIFT_RECORDER_PAUSED);
}

/* What was said during the countdown has no place in the video. */
static void on_counted(LiftWindow *self, int seconds) {
  if (seconds == 0 && gtk_widget_get_visible(GTK_WIDGET(self->countdown)))
    lift_notice_hide(self->notice);
  lift_label_show_text(self->countdown, seconds > 0 ? lift_number_text(seconds).text : NULL);
}

static void on_warning(LiftWindow *self, const char *message, gboolean is_urgent) {
  if (is_urgent)
    lift_banner_show(self->banner, message, false);
  else
    lift_notice_show(self->notice, message, FALSE);
}

static void tell_before_closing(LiftWindow *self, const GError *error) {
  GtkWidget *dialog =
      adw_message_dialog_new(GTK_WINDOW(self), _("The Recording Was Not Finished"), error->message);
  adw_message_dialog_add_response(ADW_MESSAGE_DIALOG(dialog), "close", _("_Close"));
  g_signal_connect_object(dialog, "response", G_CALLBACK(lift_window_destroy_soon), self,
                          G_CONNECT_SWAPPED);
  gtk_window_present(GTK_WINDOW(dialog));
}

static void on_recorded(LiftWindow *self, const char *path, const GError *error,
                        LiftRecorder *recorder) {
  g_autofree char *details =
      recorder == self->recorder ? lift_tally_describe(lift_recorder_get_tally(recorder)) : NULL;
  /* A notice of a screenshot would be in the video. */
  bool is_quiet = lift_recorder_get_state(self->recorder) == LIFT_RECORDER_RECORDING;
  if (error || recorder == self->recorder)
    show_fault(self, error); /* its warnings are over */
  if (path && !error && !is_quiet)
    lift_window_offer_result(self, path, details);
  if (!self->closing || recorder != self->recorder)
    return;
  if (error && self->is_attended)
    tell_before_closing(self, error);
  else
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

static const GActionEntry entries[] = {
    {"record", .activate = on_record},
    {"pause-recording", .activate = on_pause},
    {"screenshot", .activate = on_screenshot},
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
  lift_global_key_add(GTK_WINDOW(self), "<Control>r", "win.record");
  lift_global_key_add(GTK_WINDOW(self), "<Shift><Control>r", "win.pause-recording");
  lift_global_key_add(GTK_WINDOW(self), "F12", "win.screenshot");
}
