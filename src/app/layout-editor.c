#include "app/layout-editor.h"

#include "app/draft-row.h"
#include "app/top-view.h"
#include "app/widgets.h"
#include "base/number.h"
#include "edit/layout.h"

#define ROTORS "vehicle.rotors"

struct _LiftLayoutEditor {
  GtkBox parent_instance;
  GtkListBox *presets, *details;
  GtkLabel *selection, *fault, *warning;
  GtkWidget *add_button, *remove_button, *reset_button;

  LiftSession *session;
  LiftTopView *view;
  LiftFormRow *layout_row, *arm_row, *position_row, *spin_row;
};

G_DEFINE_FINAL_TYPE(LiftLayoutEditor, lift_layout_editor, GTK_TYPE_BOX)

static const LiftAirframe *get_airframe(LiftLayoutEditor *self) {
  return &lift_session_get_scenario(self->session)->setup.system.vehicle.airframe;
}

static void refresh(LiftLayoutEditor *self) {
  const LiftAirframe *airframe = get_airframe(self);
  const LiftSetup *reference =
      lift_draft_get_reference(lift_session_get_draft(self->session), ROTORS);
  LiftMounts mounts = lift_airframe_get_mounts(airframe);
  lift_top_view_show(self->view, airframe);
  lift_draft_row_refresh(self->layout_row, self->session, "vehicle.layout");
  lift_draft_row_refresh(self->arm_row, self->session, "vehicle.arm_length");
  gtk_widget_set_visible(GTK_WIDGET(self->arm_row), lift_given(airframe->arm_length));

  int rotor = lift_top_view_get_selected(self->view);
  g_autofree char *name = g_strdup_printf(_("Rotor %d"), rotor + 1);
  lift_label_show_text(self->selection, rotor >= 0 ? name : _("Drag a rotor, or select it"));
  lift_widget_set_style(GTK_WIDGET(self->selection), "dim-label", rotor < 0);
  gtk_widget_set_visible(GTK_WIDGET(self->details), rotor >= 0);
  gtk_widget_set_sensitive(self->remove_button, rotor >= 0 && mounts.count > 1);
  gtk_widget_set_sensitive(self->add_button, mounts.count < LIFT_MAX_ROTORS);
  gtk_widget_set_visible(
      self->reset_button,
      !lift_param_equal(lift_section_find(&lift_airframe_section, "rotors").param,
                        &airframe->rotors, &reference->system.vehicle.airframe.rotors));
  if (rotor >= 0) {
    lift_form_row_show(self->position_row, &mounts.items[rotor].position);
    lift_form_row_show(self->spin_row, &mounts.items[rotor].spin);
  }

  g_autofree char *warning = lift_draft_row_dup_warning(self->session, ROTORS);
  lift_label_show_text(self->warning, warning);
}

static gboolean edit_layout(void *data, const LiftEdit *edit, bool continues, GError **error) {
  LiftLayoutEditor *self = data;
  g_auto(LiftEdits) all = lift_layout_prepare(get_airframe(self), edit);
  return lift_session_edit(self->session, all.items, all.count, continues, error) ||
         lift_draft_row_reword(self->session, edit->path, error);
}

/* The rows of the selected rotor have its keys as their paths. */
static gboolean edit_selected(void *data, const LiftEdit *edit, bool continues, GError **error) {
  LiftLayoutEditor *self = data;
  g_autofree char *path =
      g_strdup_printf(ROTORS ".%d.%s", lift_top_view_get_selected(self->view) + 1, edit->path);
  return edit_layout(self, &(LiftEdit){path, edit->text, edit->kind}, continues, error);
}

static void clear_fault(LiftLayoutEditor *self) {
  lift_label_show_text(self->fault, NULL);
}

/* `key` is NULL for the rotor as a whole. */
static void change(LiftLayoutEditor *self, LiftEditKind kind, int rotor, const char *key,
                   const char *text, bool continues) {
  g_autoptr(GError) error = NULL;
  g_autofree char *path =
      g_strdup_printf(ROTORS ".%d%s%s", rotor + 1, key ? "." : "", key ? key : "");
  if (!edit_layout(self, &(LiftEdit){path, text, kind}, continues, &error))
    lift_label_show_text(self->fault, error->message);
}

static void on_moved(LiftLayoutEditor *self, int rotor, double x, double y, gboolean continues) {
  double z = lift_airframe_get_mounts(get_airframe(self)).items[rotor].position.z;
  g_autofree char *text = g_strjoin("; ", lift_number_text(x).text, lift_number_text(y).text,
                                    lift_number_text(z).text, NULL);
  change(self, LIFT_EDIT_SET, rotor, "position", text, continues);
}

static void on_reversed(LiftLayoutEditor *self, int rotor) {
  LiftChoice spin = lift_airframe_get_mounts(get_airframe(self)).items[rotor].spin;
  change(self, LIFT_EDIT_SET, rotor, "spin", LIFT_SPIN_CHOICES[!spin], false);
}

static void on_selected(LiftLayoutEditor *self) {
  lift_form_row_revert(self->position_row);
  refresh(self);
}

static void on_add(LiftLayoutEditor *self) {
  int count = lift_airframe_get_mounts(get_airframe(self)).count;
  g_autofree char *rotor = lift_layout_suggest_rotor(get_airframe(self));
  change(self, LIFT_EDIT_INSERT, count, NULL, rotor, false);
  lift_top_view_select(self->view, count);
  on_selected(self);
}

static void on_remove(LiftLayoutEditor *self) {
  int rotor = lift_top_view_get_selected(self->view);
  int count = lift_airframe_get_mounts(get_airframe(self)).count;
  change(self, LIFT_EDIT_REMOVE, rotor, NULL, NULL, false);
  if (lift_airframe_get_mounts(get_airframe(self)).count < count && rotor < count - 1)
    lift_session_tell(self->session,
                      _("The later rotors have new numbers. Check any event that names one."));
}

static void on_reset(LiftLayoutEditor *self) {
  g_autoptr(GError) error = NULL;
  if (!edit_layout(self, &(LiftEdit){ROTORS, NULL, LIFT_EDIT_RESET}, false, &error))
    lift_label_show_text(self->fault, error->message);
}

static void lift_layout_editor_class_init(LiftLayoutEditorClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, LIFT_UI_PATH("layout-editor.ui"));
  gtk_widget_class_bind_template_child(widget_class, LiftLayoutEditor, presets);
  gtk_widget_class_bind_template_child(widget_class, LiftLayoutEditor, details);
  gtk_widget_class_bind_template_child(widget_class, LiftLayoutEditor, selection);
  gtk_widget_class_bind_template_child(widget_class, LiftLayoutEditor, fault);
  gtk_widget_class_bind_template_child(widget_class, LiftLayoutEditor, warning);
  gtk_widget_class_bind_template_child(widget_class, LiftLayoutEditor, add_button);
  gtk_widget_class_bind_template_child(widget_class, LiftLayoutEditor, remove_button);
  gtk_widget_class_bind_template_child(widget_class, LiftLayoutEditor, reset_button);
  gtk_widget_class_bind_template_callback(widget_class, on_add);
  gtk_widget_class_bind_template_callback(widget_class, on_remove);
  gtk_widget_class_bind_template_callback(widget_class, on_reset);
}

static void lift_layout_editor_init(LiftLayoutEditor *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  self->view = LIFT_TOP_VIEW(lift_top_view_new(true));
  /* First, so that rows which come and go cannot move it under the pointer. */
  gtk_box_prepend(GTK_BOX(self), GTK_WIDGET(self->view));
  g_signal_connect_swapped(self->view, "moved", G_CALLBACK(on_moved), self);
  g_signal_connect_swapped(self->view, "reversed", G_CALLBACK(on_reversed), self);
  g_signal_connect_swapped(self->view, "selected", G_CALLBACK(on_selected), self);
}

static LiftFormRow *add_row(LiftLayoutEditor *self, GtkListBox *list, const LiftSection *section,
                            const char *path, LiftEditFunc edit) {
  GtkWidget *row = lift_form_row_new(lift_section_find_path(section, path).param, path, edit, self);
  gtk_list_box_append(list, row);
  return LIFT_FORM_ROW(row);
}

GtkWidget *lift_layout_editor_new(LiftSession *session) {
  LiftLayoutEditor *self = g_object_new(LIFT_TYPE_LAYOUT_EDITOR, NULL);
  const LiftSection *setup = &lift_setup_section;
  const LiftSection *mount = lift_section_find_path(setup, ROTORS).param->section;
  self->session = session;
  self->layout_row = add_row(self, self->presets, setup, "vehicle.layout", edit_layout);
  self->arm_row = add_row(self, self->presets, setup, "vehicle.arm_length", edit_layout);
  self->position_row = add_row(self, self->details, mount, "position", edit_selected);
  self->spin_row = add_row(self, self->details, mount, "spin", edit_selected);
  lift_draft_row_follow(session, self, G_CALLBACK(refresh));
  lift_session_follow(session, "edited", clear_fault, self);
  return GTK_WIDGET(self);
}
