#include "app/notice.h"

#include "app/viewing.h"
#include "app/widgets.h"

#include <glib/gi18n-lib.h>

enum {
  SECONDS_SHOWN = 7,
  SECONDS_OFFERED = 30,
};

struct _LiftNotice {
  GtkBox parent_instance;
  GtkLabel *label, *details;
  GtkWidget *restart_button, *open_button, *folder_button, *close_button;
  GFile *file; /* that is offered */
  guint timer;
  double age; /* s, on film */
};

G_DEFINE_FINAL_TYPE(LiftNotice, lift_notice, GTK_TYPE_BOX)

void lift_notice_hide(LiftNotice *self) {
  g_clear_handle_id(&self->timer, g_source_remove);
  gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
}

static gboolean expire(void *self) {
  lift_notice_hide(self);
  return G_SOURCE_REMOVE;
}

static void show(LiftNotice *self, const char *text, const char *details, bool offers_restart,
                 const char *path) {
  bool is_filmed = lift_viewing_get(GTK_WIDGET(self)).is_filmed;
  g_clear_object(&self->file);
  self->file = path ? g_file_new_for_path(path) : NULL;
  self->age = 0;
  gtk_label_set_text(self->label, text);
  lift_label_show_text(self->details, details);
  gtk_widget_set_visible(self->restart_button, offers_restart && !is_filmed);
  gtk_widget_set_visible(self->open_button, path != NULL);
  gtk_widget_set_visible(self->folder_button, path != NULL);
  gtk_widget_set_visible(self->close_button, !is_filmed);
  gtk_widget_set_visible(GTK_WIDGET(self), TRUE);
  g_clear_handle_id(&self->timer, g_source_remove);
  if (!is_filmed)
    self->timer = g_timeout_add_seconds(path ? SECONDS_OFFERED : SECONDS_SHOWN, expire, self);
}

void lift_notice_show(LiftNotice *self, const char *text, gboolean offers_restart) {
  /* A recording is often stopped just before the flight ends, and its file matters more. */
  if (!(offers_restart && self->file && gtk_widget_get_visible(GTK_WIDGET(self))))
    show(self, text, NULL, offers_restart, NULL);
}

void lift_notice_offer_file(LiftNotice *self, const char *text, const char *details,
                            const char *path) {
  g_autofree char *folder = g_path_get_dirname(path);
  g_autofree char *name = g_filename_display_name(folder);
  g_autofree char *tip = g_strdup_printf(_("Open the Folder %s"), name);
  gtk_widget_set_tooltip_text(self->folder_button, tip);
  show(self, text, details, false, path);
}

void lift_notice_pass_time(LiftNotice *self, double seconds) {
  self->age += seconds;
  if (self->age > SECONDS_SHOWN)
    lift_notice_hide(self);
}

static void launch(LiftNotice *self, GFile *file) {
  g_autofree char *uri = g_file_get_uri(file);
  gtk_widget_activate_action(GTK_WIDGET(self), "win.launch", "s", uri);
}

static void on_open(LiftNotice *self) {
  launch(self, self->file);
}

static void on_show_folder(LiftNotice *self) {
  g_autoptr(GFile) folder = g_file_get_parent(self->file);
  launch(self, folder);
}

static void dispose(GObject *object) {
  g_clear_handle_id(&LIFT_NOTICE(object)->timer, g_source_remove);
  g_clear_object(&LIFT_NOTICE(object)->file);
  G_OBJECT_CLASS(lift_notice_parent_class)->dispose(object);
}

static void lift_notice_class_init(LiftNoticeClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = dispose;
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_ALERT);
  gtk_widget_class_set_template_from_resource(widget_class, LIFT_UI_PATH("notice.ui"));
  gtk_widget_class_bind_template_child(widget_class, LiftNotice, label);
  gtk_widget_class_bind_template_child(widget_class, LiftNotice, restart_button);
  gtk_widget_class_bind_template_child(widget_class, LiftNotice, details);
  gtk_widget_class_bind_template_child(widget_class, LiftNotice, open_button);
  gtk_widget_class_bind_template_child(widget_class, LiftNotice, folder_button);
  gtk_widget_class_bind_template_child(widget_class, LiftNotice, close_button);
  gtk_widget_class_bind_template_callback(widget_class, lift_notice_hide);
  gtk_widget_class_bind_template_callback(widget_class, on_open);
  gtk_widget_class_bind_template_callback(widget_class, on_show_folder);
}

static void lift_notice_init(LiftNotice *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
