#include "app/part-list.h"

#include "app/widgets.h"
#include "edit/grouping.h"

struct _LiftPartList {
  GtkBox parent_instance;
  GtkLabel *count;
  GtkWidget *list, *rotor_button, *group_button;
  GtkStringList *names;
  GtkSelectionModel *selection;

  LiftWorkbench *bench;
  bool is_showing; /* so a change of the selection is not the user's */
};

G_DEFINE_FINAL_TYPE(LiftPartList, lift_part_list, GTK_TYPE_BOX)

static int find_part(LiftPartList *self, guint position) {
  g_autoptr(GtkStringObject) name = g_list_model_get_item(G_LIST_MODEL(self->selection), position);
  return lift_mesh_find_part(lift_workbench_get_model(self->bench)->mesh,
                             gtk_string_object_get_string(name));
}

static void show_selection(LiftPartList *self) {
  guint count = g_list_model_get_n_items(G_LIST_MODEL(self->selection));
  g_autoptr(GtkBitset) old = gtk_selection_model_get_selection(self->selection);
  g_autoptr(GtkBitset) selected = gtk_bitset_new_empty();
  g_autoptr(GtkBitset) all = gtk_bitset_new_range(0, count);
  for (guint i = 0; i < count; i++)
    if (lift_workbench_get_marks(self->bench)[find_part(self, i)])
      gtk_bitset_add(selected, i);
  g_autoptr(GtkBitset) added = gtk_bitset_copy(selected);
  gtk_bitset_subtract(added, old);

  self->is_showing = true;
  gtk_selection_model_set_selection(self->selection, selected, all);
  self->is_showing = false;
  if (!gtk_bitset_is_empty(added))
    gtk_widget_activate_action(self->list, "list.scroll-to-item", "u",
                               gtk_bitset_get_minimum(added));
}

static void refresh(LiftPartList *self) {
  if (!lift_workbench_get_workpiece(self->bench))
    return;
  const LiftModel *model = lift_workbench_get_model(self->bench);
  int marked = lift_workbench_count_marks(self->bench);
  g_autofree char *text = marked > 0
                              ? g_strdup_printf(_("%d of %d"), marked, model->mesh->part_count)
                              : g_strdup_printf("%d", model->mesh->part_count);
  lift_label_show_text(self->count, text);
  bool can_group = marked > 0 && model->manifest->groups->len < LIFT_MAX_GROUPS;
  gtk_widget_set_sensitive(self->rotor_button, can_group);
  gtk_widget_set_sensitive(self->group_button, can_group);
  show_selection(self);
}

static void on_selected(LiftPartList *self) {
  if (self->is_showing)
    return;
  g_autofree bool *marks = g_new0(bool, lift_workbench_get_model(self->bench)->mesh->part_count);
  for (guint i = 0; i < g_list_model_get_n_items(G_LIST_MODEL(self->selection)); i++)
    marks[find_part(self, i)] = gtk_selection_model_is_selected(self->selection, i);
  lift_workbench_set_marks(self->bench, marks);
}

static void list_parts(LiftPartList *self) {
  self->is_showing = true;
  gtk_string_list_splice(self->names, 0, g_list_model_get_n_items(G_LIST_MODEL(self->names)),
                         lift_workbench_get_model(self->bench)->mesh->names);
  self->is_showing = false;
}

static void on_new_group(LiftPartList *self) {
  const LiftModel *model = lift_workbench_get_model(self->bench);
  LiftManifest *manifest = lift_manifest_copy(model->manifest);
  lift_grouping_add(manifest, model, lift_workbench_get_marks(self->bench))->hinge.limit = G_PI / 2;
  lift_workbench_edit(self->bench, manifest, (int)manifest->groups->len - 1, false);
}

static void on_new_rotors(LiftPartList *self) {
  const LiftModel *model = lift_workbench_get_model(self->bench);
  LiftManifest *manifest = lift_manifest_copy(model->manifest);
  int last = lift_grouping_add_rotors(manifest, model, lift_workbench_get_marks(self->bench));
  lift_workbench_edit(self->bench, manifest, last, false);
}

static void set_up_row(LiftPartList *self G_GNUC_UNUSED, GtkListItem *item) {
  GtkWidget *label =
      g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, NULL);
  g_object_bind_property(label, "label", label, "tooltip-text", 0);
  gtk_list_item_set_child(item, label);
}

static void bind_row(LiftPartList *self G_GNUC_UNUSED, GtkListItem *item) {
  gtk_label_set_text(GTK_LABEL(gtk_list_item_get_child(item)),
                     gtk_string_object_get_string(gtk_list_item_get_item(item)));
}

static void lift_part_list_class_init(LiftPartListClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, LIFT_UI_PATH("part-list.ui"));
  gtk_widget_class_bind_template_child(widget_class, LiftPartList, count);
  gtk_widget_class_bind_template_child(widget_class, LiftPartList, list);
  gtk_widget_class_bind_template_child(widget_class, LiftPartList, rotor_button);
  gtk_widget_class_bind_template_child(widget_class, LiftPartList, group_button);
  gtk_widget_class_bind_template_child(widget_class, LiftPartList, names);
  gtk_widget_class_bind_template_child(widget_class, LiftPartList, selection);
  gtk_widget_class_bind_template_callback(widget_class, refresh);
  gtk_widget_class_bind_template_callback(widget_class, on_selected);
  gtk_widget_class_bind_template_callback(widget_class, on_new_group);
  gtk_widget_class_bind_template_callback(widget_class, on_new_rotors);
  gtk_widget_class_bind_template_callback(widget_class, set_up_row);
  gtk_widget_class_bind_template_callback(widget_class, bind_row);
}

static void lift_part_list_init(LiftPartList *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *lift_part_list_new(LiftWorkbench *bench) {
  LiftPartList *self = g_object_new(LIFT_TYPE_PART_LIST, NULL);
  self->bench = bench;
  lift_workbench_follow(bench, "parts-changed", list_parts, self);
  lift_workbench_follow(bench, "changed", refresh, self);
  return GTK_WIDGET(self);
}
