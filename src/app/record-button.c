#include "app/record-button.h"

#include "app/widgets.h"

#include <glib/gi18n-lib.h>

struct _LiftRecordButton {
  GtkButton parent_instance;
  GtkImage *icon;
  GtkLabel *label;
  LiftRecorder *recorder;
  guint timer;
};

G_DEFINE_FINAL_TYPE(LiftRecordButton, lift_record_button, GTK_TYPE_BUTTON)

static gboolean show_time(void *data) {
  LiftRecordButton *self = data;
  int seconds = (int)lift_recorder_get_seconds(self->recorder);
  g_autofree char *text = g_strdup_printf("%d:%02d", seconds / 60, seconds % 60);
  lift_label_show_text(self->label, text);
  return G_SOURCE_CONTINUE;
}

static void refresh(LiftRecordButton *self) {
  LiftRecorderState state = lift_recorder_get_state(self->recorder);
  gboolean recording = state == LIFT_RECORDER_RECORDING;
  lift_widget_set_style(GTK_WIDGET(self), "destructive-action", recording);
  gtk_image_set_from_icon_name(self->icon, recording ? "media-playback-stop-symbolic"
                                                     : "media-record-symbolic");
  gtk_widget_set_tooltip_text(GTK_WIDGET(self), recording ? _("Stop Recording (Ctrl+R)")
                                                          : _("Record This Window (Ctrl+R)"));
  gtk_label_set_text(self->label, state == LIFT_RECORDER_IDLE ? _("Record") : _("Saving…"));

  g_clear_handle_id(&self->timer, g_source_remove);
  if (recording) {
    self->timer = g_timeout_add(200, show_time, self);
    show_time(self);
  }
}

void lift_record_button_follow(LiftRecordButton *self, LiftRecorder *recorder) {
  self->recorder = recorder;
  g_signal_connect_object(recorder, "notify::state", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
  refresh(self);
}

static void dispose(GObject *object) {
  g_clear_handle_id(&LIFT_RECORD_BUTTON(object)->timer, g_source_remove);
  G_OBJECT_CLASS(lift_record_button_parent_class)->dispose(object);
}

static void lift_record_button_class_init(LiftRecordButtonClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = dispose;
  gtk_widget_class_set_template_from_resource(widget_class, LIFT_UI_PATH("record-button.ui"));
  gtk_widget_class_bind_template_child(widget_class, LiftRecordButton, icon);
  gtk_widget_class_bind_template_child(widget_class, LiftRecordButton, label);
}

static void lift_record_button_init(LiftRecordButton *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
