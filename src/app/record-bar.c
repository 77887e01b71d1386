#include "app/record-bar.h"

#include "app/record-options.h"
#include "app/tally-text.h"
#include "app/widgets.h"

#include <glib/gi18n-lib.h>

enum {
  REFRESH_MILLISECONDS = 100
};

struct _LiftRecordBar {
  GtkBox parent_instance;
  GtkWidget *button, *pause_button, *options_button;
  GtkImage *icon;
  GtkLabel *label;
  GtkWidget *gauges, *silence_icon;
  GtkInscription *time, *size;
  GtkLevelBar *meter;
  LiftRecorder *recorder;
  guint timer;
};

G_DEFINE_FINAL_TYPE(LiftRecordBar, lift_record_bar, GTK_TYPE_BOX)

static gboolean show_gauges(void *data) {
  LiftRecordBar *self = data;
  LiftTally tally = lift_recorder_get_tally(self->recorder);
  double level = lift_recorder_get_level(self->recorder);
  g_autofree char *time = lift_tally_format_time(tally.seconds);
  g_autofree char *size = g_format_size(tally.byte_count / 1000 * 1000);
  /* A size that changed ten times a second could not be read. */
  if (g_strcmp0(time, gtk_inscription_get_text(self->time)) != 0)
    gtk_inscription_set_text(self->size, tally.byte_count > 0 ? size : "");
  gtk_inscription_set_text(self->time, time);
  gtk_level_bar_set_value(self->meter, MAX(level, 0));
  gtk_widget_set_visible(GTK_WIDGET(self->meter), level >= 0);
  gtk_widget_set_visible(self->silence_icon, level < 0);
  return G_SOURCE_CONTINUE;
}

static void refresh(LiftRecordBar *self) {
  LiftRecorderState state = lift_recorder_get_state(self->recorder);
  bool is_paused = state == LIFT_RECORDER_PAUSED;
  bool is_on = state != LIFT_RECORDER_IDLE && state != LIFT_RECORDER_FINISHING;
  lift_widget_set_style(self->button, "destructive-action", state == LIFT_RECORDER_RECORDING);
  gtk_image_set_from_icon_name(self->icon,
                               is_on ? "media-playback-stop-symbolic" : "media-record-symbolic");
  gtk_widget_set_tooltip_text(self->button,
                              is_on ? _("Stop Recording (Ctrl+R)") : _("Start Recording (Ctrl+R)"));
  gtk_label_set_text(self->label, state == LIFT_RECORDER_IDLE ? _("Record") : _("Saving…"));
  gtk_widget_set_visible(GTK_WIDGET(self->label), !is_on);
  gtk_widget_set_visible(self->gauges, is_on);
  gtk_widget_set_visible(self->options_button, !is_on);

  gtk_widget_set_visible(self->pause_button, is_on);
  lift_widget_set_style(self->pause_button, "suggested-action", is_paused);
  if (is_paused)
    gtk_button_set_label(GTK_BUTTON(self->pause_button), _("Paused"));
  else
    gtk_button_set_icon_name(GTK_BUTTON(self->pause_button), "media-playback-pause-symbolic");
  gtk_widget_set_tooltip_text(self->pause_button, is_paused ? _("Resume Recording (Shift+Ctrl+R)")
                                                            : _("Pause Recording (Shift+Ctrl+R)"));

  g_clear_handle_id(&self->timer, g_source_remove);
  gtk_inscription_set_text(self->time, NULL);
  if (is_on) {
    self->timer = g_timeout_add(REFRESH_MILLISECONDS, show_gauges, self);
    show_gauges(self);
  }
}

void lift_record_bar_follow(LiftRecordBar *self, LiftRecorder *recorder) {
  self->recorder = recorder;
  g_signal_connect_object(recorder, "notify::state", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
  refresh(self);
}

static void dispose(GObject *object) {
  g_clear_handle_id(&LIFT_RECORD_BAR(object)->timer, g_source_remove);
  G_OBJECT_CLASS(lift_record_bar_parent_class)->dispose(object);
}

static void lift_record_bar_class_init(LiftRecordBarClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = dispose;
  g_type_ensure(LIFT_TYPE_RECORD_OPTIONS);
  gtk_widget_class_set_template_from_resource(widget_class, LIFT_UI_PATH("record-bar.ui"));
  gtk_widget_class_bind_template_child(widget_class, LiftRecordBar, button);
  gtk_widget_class_bind_template_child(widget_class, LiftRecordBar, pause_button);
  gtk_widget_class_bind_template_child(widget_class, LiftRecordBar, options_button);
  gtk_widget_class_bind_template_child(widget_class, LiftRecordBar, icon);
  gtk_widget_class_bind_template_child(widget_class, LiftRecordBar, label);
  gtk_widget_class_bind_template_child(widget_class, LiftRecordBar, gauges);
  gtk_widget_class_bind_template_child(widget_class, LiftRecordBar, silence_icon);
  gtk_widget_class_bind_template_child(widget_class, LiftRecordBar, time);
  gtk_widget_class_bind_template_child(widget_class, LiftRecordBar, size);
  gtk_widget_class_bind_template_child(widget_class, LiftRecordBar, meter);
}

static void lift_record_bar_init(LiftRecordBar *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
