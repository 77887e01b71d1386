#include "app/banner.h"

#include "app/passage.h"
#include "app/widgets.h"

struct _LiftBanner {
  GtkBox parent_instance;
  GtkBox *column, *buttons;
  LiftPassage *passage;
};

G_DEFINE_FINAL_TYPE(LiftBanner, lift_banner, GTK_TYPE_BOX)

void lift_banner_show(LiftBanner *self, const char *text, bool is_error) {
  lift_passage_show(self->passage, text);
  lift_widget_set_style(GTK_WIDGET(self), "fault", is_error);
  gtk_widget_set_visible(GTK_WIDGET(self), text && *text);
}

void lift_banner_hide(LiftBanner *self) {
  lift_banner_show(self, NULL, false);
}

void lift_banner_add_button(LiftBanner *self, const char *label, GCallback function, void *object) {
  GtkWidget *button = gtk_button_new_with_label(label);
  g_signal_connect_object(button, "clicked", function, object, G_CONNECT_SWAPPED);
  gtk_box_append(self->buttons, button);
  gtk_widget_set_visible(GTK_WIDGET(self->buttons), TRUE);
}

static void lift_banner_class_init(LiftBannerClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_ALERT);
  gtk_widget_class_set_template_from_resource(widget_class, LIFT_UI_PATH("banner.ui"));
  gtk_widget_class_bind_template_child(widget_class, LiftBanner, column);
  gtk_widget_class_bind_template_child(widget_class, LiftBanner, buttons);
  gtk_widget_class_bind_template_callback(widget_class, lift_banner_hide);
}

static void lift_banner_init(LiftBanner *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  self->passage = lift_passage_new(150, "body");
  gtk_box_prepend(self->column, GTK_WIDGET(self->passage));
}

LiftBanner *lift_banner_new(void) {
  return g_object_new(LIFT_TYPE_BANNER, NULL);
}
