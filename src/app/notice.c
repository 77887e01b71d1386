#include "app/notice.h"

#include "app/widgets.h"

enum {
  SECONDS_SHOWN = 7
};

struct _LiftNotice {
  GtkBox parent_instance;
  GtkLabel *label;
  GtkWidget *restart_button;
  guint timer;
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

void lift_notice_show(LiftNotice *self, const char *text, gboolean offers_restart) {
  gtk_label_set_text(self->label, text);
  gtk_widget_set_visible(self->restart_button, offers_restart);
  gtk_widget_set_visible(GTK_WIDGET(self), TRUE);
  g_clear_handle_id(&self->timer, g_source_remove);
  self->timer = g_timeout_add_seconds(SECONDS_SHOWN, expire, self);
}

static void dispose(GObject *object) {
  g_clear_handle_id(&LIFT_NOTICE(object)->timer, g_source_remove);
  G_OBJECT_CLASS(lift_notice_parent_class)->dispose(object);
}

static void lift_notice_class_init(LiftNoticeClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = dispose;
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_ALERT);
  gtk_widget_class_set_template_from_resource(widget_class, LIFT_UI_PATH("notice.ui"));
  gtk_widget_class_bind_template_child(widget_class, LiftNotice, label);
  gtk_widget_class_bind_template_child(widget_class, LiftNotice, restart_button);
  gtk_widget_class_bind_template_callback(widget_class, lift_notice_hide);
}

static void lift_notice_init(LiftNotice *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
