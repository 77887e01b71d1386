#include "app/record-options.h"

#include "app/recorder.h"
#include "app/widgets.h"

#include <glib/gi18n-lib.h>

enum {
  REFRESH_MILLISECONDS = 50
};

struct _LiftRecordOptions {
  GtkPopover parent_instance;
  GtkBox *sources;
  GtkLevelBar *meter;
  GtkLabel *remark;

  /* While it is open. */
  guint timer;
  char *choice; /* the microphone's name and the format, for which the next holds */
  LiftMicrophone *microphone;
};

G_DEFINE_FINAL_TYPE(LiftRecordOptions, lift_record_options, GTK_TYPE_POPOVER)

static void listen_to(LiftRecordOptions *self, const char *name, const LiftVideoFormat *format) {
  g_autoptr(GError) error = NULL;
  bool has_sound = !format || format->sound_codec;
  g_clear_pointer(&self->microphone, lift_microphone_free);
  if (has_sound && !g_str_equal(name, LIFT_NO_MICROPHONE))
    self->microphone = lift_microphone_new(*name ? name : NULL, &error);
  gtk_widget_set_sensitive(GTK_WIDGET(self->sources), has_sound);
  gtk_widget_set_visible(GTK_WIDGET(self->meter), self->microphone != NULL);
  lift_label_show_text(self->remark, error       ? error->message
                                     : has_sound ? NULL
                                                 : _("This format has no sound."));
}

static gboolean refresh(void *data) {
  LiftRecordOptions *self = data;
  GActionMap *window = G_ACTION_MAP(gtk_widget_get_root(data));
  g_autofree char *name = lift_action_dup_word(window, "record-microphone");
  g_autofree char *format = lift_action_dup_word(window, "record-format");
  char *choice = g_strconcat(format, " ", name, NULL);
  if (g_strcmp0(choice, self->choice) != 0)
    listen_to(self, name, lift_video_format_get(format));
  g_free(self->choice);
  self->choice = choice;
  if (self->microphone)
    gtk_level_bar_set_value(self->meter, lift_microphone_get_level(self->microphone));
  return G_SOURCE_CONTINUE;
}

static void add_source(LiftRecordOptions *self, const char *name, const char *text) {
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize",
                                  PANGO_ELLIPSIZE_MIDDLE, "max-width-chars", 32, NULL);
  GtkWidget *button = g_object_new(GTK_TYPE_CHECK_BUTTON, "child", label, NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
  gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", name);
  gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "win.record-microphone");
  gtk_box_append(self->sources, button);
}

static void list_sources(LiftRecordOptions *self) {
  g_autoptr(GPtrArray) sources = lift_microphone_list();
  lift_box_clear(self->sources);
  add_source(self, "", _("As the system"));
  for (guint i = 0; i < sources->len; i++) {
    const LiftSoundSource *source = sources->pdata[i];
    add_source(self, source->name, source->label);
  }
  add_source(self, LIFT_NO_MICROPHONE, _("None"));
}

static void show(GtkWidget *widget) {
  LiftRecordOptions *self = LIFT_RECORD_OPTIONS(widget);
  list_sources(self);
  refresh(self);
  self->timer = g_timeout_add(REFRESH_MILLISECONDS, refresh, self);
  GTK_WIDGET_CLASS(lift_record_options_parent_class)->show(widget);
}

static void unmap(GtkWidget *widget) {
  LiftRecordOptions *self = LIFT_RECORD_OPTIONS(widget);
  g_clear_handle_id(&self->timer, g_source_remove);
  g_clear_pointer(&self->microphone, lift_microphone_free);
  g_clear_pointer(&self->choice, g_free);
  GTK_WIDGET_CLASS(lift_record_options_parent_class)->unmap(widget);
}

static void lift_record_options_class_init(LiftRecordOptionsClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  widget_class->show = show;
  widget_class->unmap = unmap;
  gtk_widget_class_set_template_from_resource(widget_class, LIFT_UI_PATH("record-options.ui"));
  gtk_widget_class_bind_template_child(widget_class, LiftRecordOptions, sources);
  gtk_widget_class_bind_template_child(widget_class, LiftRecordOptions, meter);
  gtk_widget_class_bind_template_child(widget_class, LiftRecordOptions, remark);
  gtk_widget_class_bind_template_callback(widget_class, gtk_popover_popdown);
}

static void lift_record_options_init(LiftRecordOptions *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
