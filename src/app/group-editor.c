#include "app/group-editor.h"

#include "app/input-list.h"
#include "app/picker.h"
#include "app/slider-row.h"
#include "app/widgets.h"
#include "edit/grouping.h"
#include "sim/roles.h"

/* The sliders reach beyond the model by this share of its size. */
static const double margin = 0.1;
static const gint64 longest_pause = G_TIME_SPAN_SECOND; /* within one drag */

struct _LiftGroupEditor {
  GtkBox parent_instance;
  GtkWidget *advice, *editor, *pick_button;
  GtkLabel *members, *pivot_heading;
  GtkBox *slider_box;
  GtkSizeGroup *labels;
  LiftInputList *inputs;

  LiftWorkbench *bench;
  LiftSliderRow *sliders[3];

  /* The last move of one, which the next may continue; only to compare. */
  const LiftSliderRow *moved;
  const LiftModel *moved_to;
  gint64 move_time;
};

G_DEFINE_FINAL_TYPE(LiftGroupEditor, lift_group_editor, GTK_TYPE_BOX)

static int get_index(LiftGroupEditor *self) {
  return lift_workbench_get_group(self->bench);
}

static LiftManifest *copy_manifest(LiftGroupEditor *self) {
  return lift_manifest_copy(lift_workbench_get_model(self->bench)->manifest);
}

static double *get_numbers(LiftVec3 *vector) {
  return (double *)vector;
}

static const char *name_pivot(double factor) {
  return factor == 1        ? _("Pivot, m")
         : factor == 0.01   ? _("Pivot, cm")
         : factor == 0.001  ? _("Pivot, mm")
         : factor == 0.0254 ? _("Pivot, in")
                            : _("Pivot");
}

/* Which signals there are depends on the flight, so only a slip of a usual one can be told. */
static void doubt_signal(LiftGroupEditor *self, const char *signal) {
  bool is_known =
      lift_words_find(signal, LIFT_USUAL_SIGNALS) >= 0 || lift_roles_read_rotor(signal) >= 0;
  const char *meant = is_known ? NULL : lift_words_nearest(signal, LIFT_USUAL_SIGNALS);
  g_autofree char *text = meant ? g_strdup_printf(_("Did you mean “%s”?"), meant) : NULL;
  lift_form_row_show_notes(lift_input_list_get_row(self->inputs, "signal"),
                           &(LiftRowNotes){.warning = text, .automatic = NAN});
}

static void refresh(LiftGroupEditor *self) {
  const LiftModel *model = lift_workbench_get_model(self->bench);
  GtkWidget *widget = GTK_WIDGET(self);
  int index = get_index(self);
  gtk_widget_set_visible(self->advice, index < 0);
  gtk_widget_set_visible(self->editor, index >= 0);
  if (index < 0)
    return;

  LiftGroup *group = lift_manifest_get_group(model->manifest, index);
  g_autofree char *members = lift_group_dup_members(group);
  lift_label_show_text(self->members, lift_words_excerpt(members).text);
  for (int i = 0; i < 3; i++) {
    bool moves = lift_slider_row_get_value(self->sliders[i]) != get_numbers(&group->pivot)[i];
    lift_slider_row_set_value(self->sliders[i], get_numbers(&group->pivot)[i]);
    if (moves)
      lift_slider_row_revert(self->sliders[i]);
  }
  lift_input_list_show(self->inputs, &group->hinge);
  doubt_signal(self, group->hinge.signal.text);
  lift_label_show_text(self->pivot_heading, name_pivot(model->manifest->params.factor));

  bool has_marks = lift_workbench_count_marks(self->bench) > 0;
  gtk_widget_action_set_enabled(
      widget, "group.take-parts",
      has_marks && lift_grouping_find(model, lift_workbench_get_marks(self->bench)) != index);
  gtk_widget_action_set_enabled(widget, "group.earlier", index > 0);
  gtk_widget_action_set_enabled(widget, "group.later",
                                index + 1 < (int)model->manifest->groups->len);
}

/* The pivot */

static void on_moved(LiftGroupEditor *self, double value, double previous G_GNUC_UNUSED,
                     LiftSliderRow *slider) {
  const LiftModel *model = lift_workbench_get_model(self->bench);
  if (get_index(self) < 0)
    return;
  LiftVec3 pivot = lift_manifest_get_group(model->manifest, get_index(self))->pivot;
  for (int i = 0; i < 3; i++)
    if (slider == self->sliders[i])
      get_numbers(&pivot)[i] = value;
  gint64 now = g_get_monotonic_time();
  bool continues =
      slider == self->moved && model == self->moved_to && now - self->move_time < longest_pause;
  lift_workbench_set_pivot(self->bench, pivot, continues);
  self->moved = slider;
  self->moved_to = lift_workbench_get_model(self->bench);
  self->move_time = now;
}

/* Their ranges and steps follow the model's size. */
static void make_sliders(LiftGroupEditor *self) {
  static const char *const labels[] = {"x", "y", "z"};
  static const char *const names[] = {N_("Pivot x"), N_("Pivot y"), N_("Pivot z")};
  LiftBox box = lift_workbench_get_model(self->bench)->mesh->box;
  double size = lift_box_get_diagonal(box);
  int decimals = 3 - (int)floor(log10(size));
  lift_box_clear(self->slider_box);
  for (int i = 0; i < 3; i++) {
    LiftSliderLook look = {labels[i],     _(names[i]),      lift_palette_axis(i),
                           LIFT_UNITLESS, MAX(decimals, 0), pow(10, -decimals)};
    LiftSliderRow *slider = self->sliders[i] = lift_slider_row_new(&look, self->labels);
    gtk_widget_set_name(GTK_WIDGET(slider), names[i]);
    lift_slider_row_set_range(slider, get_numbers(&box.low)[i] - margin * size,
                              get_numbers(&box.high)[i] + margin * size, NAN);
    g_signal_connect_swapped(slider, "moved", G_CALLBACK(on_moved), self);
    gtk_box_append(self->slider_box, GTK_WIDGET(slider));
  }
}

static void on_snap(GtkWidget *widget, const char *action G_GNUC_UNUSED,
                    GVariant *value G_GNUC_UNUSED) {
  LiftWorkbench *bench = LIFT_GROUP_EDITOR(widget)->bench;
  if (lift_workbench_count_marks(bench) == 0)
    lift_workbench_open_group(bench, lift_workbench_get_group(bench));
  if (lift_workbench_count_marks(bench) > 0) /* its parts may all be missing */
    lift_workbench_set_pivot(bench,
                             lift_grouping_find_center(lift_workbench_get_model(bench)->mesh,
                                                       lift_workbench_get_marks(bench)),
                             false);
}

/* The turn */

static void set_hinge(LiftGroupEditor *self, const LiftHinge *hinge, bool continues) {
  if (get_index(self) < 0)
    return;
  LiftManifest *manifest = copy_manifest(self);
  lift_manifest_get_group(manifest, get_index(self))->hinge = *hinge;
  lift_workbench_edit(self->bench, manifest, get_index(self), continues);
}

static void on_typed(LiftGroupEditor *self) {
  set_hinge(self, lift_input_list_get_values(self->inputs),
            lift_input_list_is_dragging(self->inputs));
}

/* The same one again turns it round. */
static void on_axis(GtkWidget *widget, const char *action G_GNUC_UNUSED, GVariant *index) {
  LiftGroupEditor *self = LIFT_GROUP_EDITOR(widget);
  LiftHinge hinge = *(const LiftHinge *)lift_input_list_get_values(self->inputs);
  LiftAxis axis = g_variant_get_int32(index);
  bool is_repeated =
      lift_vec3_distance(lift_vec3_unit(hinge.axis), lift_axis_get_vector(axis)) == 0;
  hinge.axis = lift_axis_get_vector(is_repeated ? axis + LIFT_AXIS_MINUS_X : axis);
  set_hinge(self, &hinge, false);
}

static void on_signal_picked(LiftGroupEditor *self, const char *signal) {
  LiftHinge hinge = *(const LiftHinge *)lift_input_list_get_values(self->inputs);
  lift_name_set(&hinge.signal, signal);
  set_hinge(self, &hinge, false);
}

static GtkWidget *make_picker(LiftGroupEditor *self) {
  LiftPicker *picker = lift_picker_new(_("Choose a Signal"), true);
  lift_picker_add(picker, _("nothing"), "");
  for (const char *const *signal = LIFT_USUAL_SIGNALS; *signal; signal++)
    lift_picker_add(picker, *signal, *signal);
  for (int rotor = 1; rotor <= 8; rotor++) {
    g_autofree char *signal = g_strdup_printf("rotor.%d.angle", rotor);
    lift_picker_add(picker, signal, signal);
  }
  g_signal_connect_swapped(picker, "picked", G_CALLBACK(on_signal_picked), self);
  return GTK_WIDGET(picker);
}

/* The group as a whole */

static void on_take_parts(GtkWidget *widget, const char *action G_GNUC_UNUSED,
                          GVariant *value G_GNUC_UNUSED) {
  LiftGroupEditor *self = LIFT_GROUP_EDITOR(widget);
  LiftManifest *manifest = copy_manifest(self);
  lift_grouping_set_members(lift_manifest_get_group(manifest, get_index(self)),
                            lift_workbench_get_model(self->bench)->mesh,
                            lift_workbench_get_marks(self->bench));
  lift_workbench_edit(self->bench, manifest, get_index(self), false);
}

static void on_reorder(GtkWidget *widget, const char *action, GVariant *value G_GNUC_UNUSED) {
  LiftGroupEditor *self = LIFT_GROUP_EDITOR(widget);
  LiftManifest *manifest = copy_manifest(self);
  int place = get_index(self) + (g_str_equal(action, "group.later") ? 1 : -1);
  g_ptr_array_insert(manifest->groups, place,
                     g_ptr_array_steal_index(manifest->groups, get_index(self)));
  lift_workbench_edit(self->bench, manifest, place, false);
}

static void on_remove(GtkWidget *widget, const char *action G_GNUC_UNUSED,
                      GVariant *value G_GNUC_UNUSED) {
  LiftGroupEditor *self = LIFT_GROUP_EDITOR(widget);
  LiftManifest *manifest = copy_manifest(self);
  g_ptr_array_remove_index(manifest->groups, get_index(self));
  lift_workbench_edit(self->bench, manifest, get_index(self), false);
}

static void lift_group_editor_class_init(LiftGroupEditorClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  g_type_ensure(LIFT_TYPE_INPUT_LIST);
  gtk_widget_class_install_action(widget_class, "group.snap", NULL, on_snap);
  gtk_widget_class_install_action(widget_class, "group.axis", "i", on_axis);
  gtk_widget_class_install_action(widget_class, "group.take-parts", NULL, on_take_parts);
  gtk_widget_class_install_action(widget_class, "group.earlier", NULL, on_reorder);
  gtk_widget_class_install_action(widget_class, "group.later", NULL, on_reorder);
  gtk_widget_class_install_action(widget_class, "group.remove", NULL, on_remove);
  gtk_widget_class_set_template_from_resource(widget_class, LIFT_UI_PATH("group-editor.ui"));
  gtk_widget_class_bind_template_child(widget_class, LiftGroupEditor, advice);
  gtk_widget_class_bind_template_child(widget_class, LiftGroupEditor, editor);
  gtk_widget_class_bind_template_child(widget_class, LiftGroupEditor, pick_button);
  gtk_widget_class_bind_template_child(widget_class, LiftGroupEditor, members);
  gtk_widget_class_bind_template_child(widget_class, LiftGroupEditor, pivot_heading);
  gtk_widget_class_bind_template_child(widget_class, LiftGroupEditor, slider_box);
  gtk_widget_class_bind_template_child(widget_class, LiftGroupEditor, labels);
  gtk_widget_class_bind_template_child(widget_class, LiftGroupEditor, inputs);
  gtk_widget_class_bind_template_callback(widget_class, on_typed);
}

static void lift_group_editor_init(LiftGroupEditor *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  lift_input_list_set_section(self->inputs, &lift_hinge_section);
  lift_form_row_add_tool(lift_input_list_get_row(self->inputs, "signal"), make_picker(self));
}

GtkWidget *lift_group_editor_new(LiftWorkbench *bench) {
  LiftGroupEditor *self = g_object_new(LIFT_TYPE_GROUP_EDITOR, NULL);
  self->bench = bench;
  g_object_bind_property(bench, "picking", self->pick_button, "active", G_BINDING_BIDIRECTIONAL);
  lift_workbench_follow(bench, "opened", make_sliders, self);
  lift_workbench_follow(bench, "changed", refresh, self);
  return GTK_WIDGET(self);
}
