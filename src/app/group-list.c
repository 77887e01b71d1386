#include "app/group-list.h"

#include "app/widgets.h"
#include "base/number.h"

typedef struct {
  GtkListBoxRow *row;
  GtkLabel *title, *angle;
  GtkRange *slider;
} Row;

struct _LiftGroupList {
  AdwBin parent_instance;
  GtkListBox *list;
  LiftWorkbench *bench;
  GArray *rows;
  bool is_showing; /* so what changes is not the user's doing */
};

G_DEFINE_FINAL_TYPE(LiftGroupList, lift_group_list, ADW_TYPE_BIN)

static void on_slid(LiftGroupList *self, GtkRange *slider) {
  GtkWidget *row = gtk_widget_get_ancestor(GTK_WIDGET(slider), GTK_TYPE_LIST_BOX_ROW);
  if (!self->is_showing)
    lift_workbench_set_value(self->bench, gtk_list_box_row_get_index(GTK_LIST_BOX_ROW(row)),
                             gtk_range_get_value(slider));
}

static void on_activated(LiftGroupList *self, GtkListBoxRow *row) {
  lift_workbench_open_group(self->bench, gtk_list_box_row_get_index(row));
}

static void add_row(LiftGroupList *self) {
  Row row = {
      GTK_LIST_BOX_ROW(gtk_list_box_row_new()),
      g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, "hexpand", TRUE,
                   "max-width-chars", 1, NULL),
      g_object_new(GTK_TYPE_LABEL, "xalign", 1.0, "width-chars", 5, NULL),
      GTK_RANGE(gtk_scale_new_with_range(GTK_ORIENTATION_HORIZONTAL, 0, 1, 0.01)),
  };
  g_object_set(row.slider, "width-request", 120, "round-digits", -1, "tooltip-text",
               _("Try the Turn"), NULL);
  lift_range_ignore_gestures(row.slider);
  gtk_widget_add_css_class(GTK_WIDGET(row.angle), "numeric");
  g_signal_connect_swapped(row.slider, "value-changed", G_CALLBACK(on_slid), self);

  GtkBox *line = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0));
  gtk_widget_add_css_class(GTK_WIDGET(line), "slider-row");
  gtk_box_append(line, GTK_WIDGET(row.title));
  gtk_box_append(line, GTK_WIDGET(row.slider));
  gtk_box_append(line, GTK_WIDGET(row.angle));
  gtk_list_box_row_set_child(row.row, GTK_WIDGET(line));
  gtk_list_box_append(self->list, GTK_WIDGET(row.row));
  g_array_append_val(self->rows, row);
}

static void show_row(const Row *row, const LiftGroup *group, double value) {
  const LiftHinge *hinge = &group->hinge;
  g_autofree char *members = lift_group_dup_members(group);
  g_autofree char *title = g_strconcat(hinge->id.text, *hinge->id.text ? " · " : "",
                                       lift_words_excerpt(members).text, NULL);
  double degrees = lift_unit_from_si(LIFT_DEGREE, value * lift_hinge_get_travel(hinge));
  g_autofree char *angle = g_strconcat(lift_number_fixed(degrees, 0).text, "°", NULL);
  lift_label_show_text(row->title, title);
  lift_label_show_text(row->angle, angle);
  gtk_range_set_value(row->slider, value);
  gtk_widget_set_sensitive(GTK_WIDGET(row->slider), lift_hinge_has_axis(hinge));
  gtk_accessible_update_property(GTK_ACCESSIBLE(row->slider), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                 -1);
}

static void refresh(LiftGroupList *self) {
  const LiftManifest *manifest = lift_workbench_get_model(self->bench)->manifest;
  guint count = manifest->groups->len;
  self->is_showing = true;
  for (; self->rows->len > count; g_array_set_size(self->rows, self->rows->len - 1))
    gtk_list_box_remove(self->list,
                        GTK_WIDGET(g_array_index(self->rows, Row, self->rows->len - 1).row));
  while (self->rows->len < count)
    add_row(self);
  for (guint i = 0; i < count; i++)
    show_row(&g_array_index(self->rows, Row, i), lift_manifest_get_group(manifest, i),
             lift_workbench_get_value(self->bench, (int)i));
  self->is_showing = false;

  GtkListBoxRow *open =
      gtk_list_box_get_row_at_index(self->list, lift_workbench_get_group(self->bench));
  if (open && !gtk_list_box_row_is_selected(open)) {
    gtk_list_box_select_row(self->list, open);
    lift_widget_after_layout(open, G_CALLBACK(lift_widget_reveal));
  }
  gtk_widget_set_visible(GTK_WIDGET(self), count > 0);
}

static void finalize(GObject *object) {
  g_array_unref(LIFT_GROUP_LIST(object)->rows);
  G_OBJECT_CLASS(lift_group_list_parent_class)->finalize(object);
}

static void lift_group_list_class_init(LiftGroupListClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = finalize;
  gtk_widget_class_set_template_from_resource(widget_class, LIFT_UI_PATH("group-list.ui"));
  gtk_widget_class_bind_template_child(widget_class, LiftGroupList, list);
  gtk_widget_class_bind_template_callback(widget_class, on_activated);
}

static void lift_group_list_init(LiftGroupList *self) {
  self->rows = g_array_new(FALSE, FALSE, sizeof(Row));
  gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *lift_group_list_new(LiftWorkbench *bench) {
  LiftGroupList *self = g_object_new(LIFT_TYPE_GROUP_LIST, NULL);
  self->bench = bench;
  lift_workbench_follow(bench, "changed", refresh, self);
  return GTK_WIDGET(self);
}
