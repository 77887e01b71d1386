#include "app/picker.h"

#include "app/widgets.h"

struct _LiftPicker {
  AdwBin parent_instance;
  GtkMenuButton *button;
  GtkEditable *search;
  GtkListBox *list;
};

G_DEFINE_FINAL_TYPE(LiftPicker, lift_picker, ADW_TYPE_BIN)

static guint picked_signal, opening_signal;

static gboolean matches(GtkListBoxRow *row, void *data) {
  LiftPicker *self = data;
  g_autofree char *label =
      g_utf8_casefold(gtk_label_get_text(GTK_LABEL(gtk_list_box_row_get_child(row))), -1);
  g_autofree char *typed = g_utf8_casefold(gtk_editable_get_text(self->search), -1);
  return strstr(label, g_strstrip(typed)) != NULL;
}

static void on_typed(LiftPicker *self) {
  gtk_list_box_invalidate_filter(self->list);
}

static void close_list(LiftPicker *self) {
  gtk_menu_button_popdown(self->button);
}

static void on_shown(LiftPicker *self) {
  gtk_editable_set_text(self->search, "");
}

static void on_activated(LiftPicker *self, GtkListBoxRow *row) {
  close_list(self);
  g_signal_emit(self, picked_signal, 0, gtk_widget_get_name(GTK_WIDGET(row)));
}

static void on_entered(LiftPicker *self) {
  GtkListBoxRow *row = NULL;
  for (int i = 0; (row = gtk_list_box_get_row_at_index(self->list, i)) && !matches(row, self);)
    i++;
  if (row)
    on_activated(self, row);
}

void lift_picker_add(LiftPicker *self, const char *label, const char *id) {
  gtk_list_box_append(self->list, g_object_new(GTK_TYPE_LIST_BOX_ROW, "name", id, "child",
                                               lift_label_new(label, NULL), NULL));
}

void lift_picker_set_label(LiftPicker *self, const char *label) {
  gtk_menu_button_set_always_show_arrow(self->button, TRUE);
  gtk_menu_button_set_child(self->button, g_object_new(GTK_TYPE_LABEL, "label", label, "ellipsize",
                                                       PANGO_ELLIPSIZE_END, NULL));
}

void lift_picker_clear(LiftPicker *self) {
  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(self->list, 0));)
    gtk_list_box_remove(self->list, GTK_WIDGET(row));
}

static void announce(GtkMenuButton *button G_GNUC_UNUSED, void *self) {
  g_signal_emit(self, opening_signal, 0);
}

static void lift_picker_class_init(LiftPickerClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, LIFT_UI_PATH("picker.ui"));
  gtk_widget_class_bind_template_child(widget_class, LiftPicker, button);
  gtk_widget_class_bind_template_child(widget_class, LiftPicker, search);
  gtk_widget_class_bind_template_child(widget_class, LiftPicker, list);
  gtk_widget_class_bind_template_callback(widget_class, on_typed);
  gtk_widget_class_bind_template_callback(widget_class, on_shown);
  gtk_widget_class_bind_template_callback(widget_class, on_activated);
  gtk_widget_class_bind_template_callback(widget_class, on_entered);
  gtk_widget_class_bind_template_callback(widget_class, close_list);
  picked_signal = g_signal_new("picked", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  opening_signal = g_signal_new("opening", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 0);
}

static void lift_picker_init(LiftPicker *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_list_box_set_filter_func(self->list, matches, self, NULL);
  gtk_menu_button_set_create_popup_func(self->button, announce, self, NULL);
}

LiftPicker *lift_picker_new(const char *label, bool is_arrow) {
  LiftPicker *self = g_object_new(LIFT_TYPE_PICKER, NULL);
  g_object_set(self->button, is_arrow ? "tooltip-text" : "label", label, NULL);
  gtk_widget_set_hexpand(GTK_WIDGET(self), !is_arrow);
  return self;
}
