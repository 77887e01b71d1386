#include "app/bundle-panel.h"

#include "app/input-list.h"
#include "app/widgets.h"
#include "base/number.h"

struct _LiftBundlePanel {
  GtkBox parent_instance;
  LiftInputList *inputs;
  GtkLabel *size, *facts;
  LiftWorkbench *bench;
};

G_DEFINE_FINAL_TYPE(LiftBundlePanel, lift_bundle_panel, GTK_TYPE_BOX)

static LiftDigits format_length(double metres) {
  return metres >= 100 && metres < 1e7 ? lift_number_fixed(metres, 0)
                                       : lift_number_format(metres, 3);
}

char *lift_bundle_panel_describe_size(const LiftModel *model) {
  LiftMat3 turn = lift_quat_to_matrix(lift_upright_get_turn(lift_model_get_up(model), 0));
  LiftVec3 size = lift_vec3_scale(lift_mat3_apply(&turn, lift_box_get_size(model->mesh->box)),
                                  model->manifest->params.factor);
  double dust = 1e-9 * lift_vec3_length(size);
  return g_strdup_printf("%s × %s × %s m",
                         format_length(fabs(size.x) > dust ? fabs(size.x) : 0).text,
                         format_length(fabs(size.y) > dust ? fabs(size.y) : 0).text,
                         format_length(fabs(size.z) > dust ? fabs(size.z) : 0).text);
}

static void refresh(LiftBundlePanel *self) {
  const LiftModel *model = lift_workbench_get_model(self->bench);
  const LiftModelOrigin *origin = &model->origin;
  g_autofree char *size = lift_bundle_panel_describe_size(model);
  g_autofree char *path =
      lift_model_file_is_built_in(origin->geometry)
          ? g_strdup(_("Built in"))
          : g_filename_display_name(origin->manifest ? origin->manifest : origin->geometry);
  g_autofree char *facts =
      g_strdup_printf(_("Triangles: %d\nTextures: %d\n%s"), model->mesh->triangles,
                      model->mesh->texture_count, path);
  lift_input_list_show(self->inputs, &model->manifest->params);
  lift_label_show_text(self->size, size);
  lift_label_show_text(self->facts, facts);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "bundle.invert",
                                model->manifest->params.factor != 1);
}

static void set_params(LiftBundlePanel *self, const LiftBundleParams *params, bool continues) {
  LiftManifest *manifest = lift_manifest_copy(lift_workbench_get_model(self->bench)->manifest);
  manifest->params = *params;
  lift_workbench_edit(self->bench, manifest, lift_workbench_get_group(self->bench), continues);
}

static void on_typed(LiftBundlePanel *self) {
  set_params(self, lift_input_list_get_values(self->inputs),
             lift_input_list_is_dragging(self->inputs));
}

/* Without a value, it inverts the factor. */
static void on_factor(GtkWidget *widget, const char *action G_GNUC_UNUSED, GVariant *value) {
  LiftBundlePanel *self = LIFT_BUNDLE_PANEL(widget);
  LiftBundleParams params = *(const LiftBundleParams *)lift_input_list_get_values(self->inputs);
  params.factor = value ? g_variant_get_double(value) : 1 / params.factor;
  set_params(self, &params, false);
}

static void on_turn(GtkWidget *widget, const char *action G_GNUC_UNUSED,
                    GVariant *value G_GNUC_UNUSED) {
  LiftBundlePanel *self = LIFT_BUNDLE_PANEL(widget);
  LiftBundleParams params = *(const LiftBundleParams *)lift_input_list_get_values(self->inputs);
  params.yaw =
      lift_unit_to_si(LIFT_DEGREE, remainder(lift_unit_from_si(LIFT_DEGREE, params.yaw) + 45, 360));
  set_params(self, &params, false);
}

static void lift_bundle_panel_class_init(LiftBundlePanelClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  g_type_ensure(LIFT_TYPE_INPUT_LIST);
  gtk_widget_class_install_action(widget_class, "bundle.unit", "d", on_factor);
  gtk_widget_class_install_action(widget_class, "bundle.invert", NULL, on_factor);
  gtk_widget_class_install_action(widget_class, "bundle.turn", NULL, on_turn);
  gtk_widget_class_set_template_from_resource(widget_class, LIFT_UI_PATH("bundle-panel.ui"));
  gtk_widget_class_bind_template_child(widget_class, LiftBundlePanel, inputs);
  gtk_widget_class_bind_template_child(widget_class, LiftBundlePanel, size);
  gtk_widget_class_bind_template_child(widget_class, LiftBundlePanel, facts);
  gtk_widget_class_bind_template_callback(widget_class, on_typed);
}

static void lift_bundle_panel_init(LiftBundlePanel *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  lift_input_list_set_section(self->inputs, &lift_bundle_section);
  lift_form_row_add_action(lift_input_list_get_row(self->inputs, "yaw"), _("Turn by 45°"),
                           "bundle.turn");
}

GtkWidget *lift_bundle_panel_new(LiftWorkbench *bench) {
  LiftBundlePanel *self = g_object_new(LIFT_TYPE_BUNDLE_PANEL, NULL);
  self->bench = bench;
  lift_workbench_follow(bench, "changed", refresh, self);
  return GTK_WIDGET(self);
}
