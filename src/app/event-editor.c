#include "app/event-editor.h"

#include "app/draft-row.h"
#include "app/picker.h"
#include "app/widgets.h"
#include "edit/agenda.h"
#include "edit/graft.h"
#include "sim/kind.h"

struct _LiftEventEditor {
  GtkListBoxRow parent_instance;
  GtkListBox *rows;
  GtkLabel *fault, *warning;
  GtkBox *tools;

  LiftSession *session;
  int index;
};

G_DEFINE_FINAL_TYPE(LiftEventEditor, lift_event_editor, GTK_TYPE_LIST_BOX_ROW)

static GtkWidget *get_row(LiftEventEditor *self, guint index) {
  return GTK_WIDGET(gtk_list_box_get_row_at_index(self->rows, (int)index));
}

static bool has_rows_for(LiftEventEditor *self, const GArray *actions) {
  for (guint i = 0; i < actions->len; i++)
    if (!get_row(self, i) || !g_str_equal(gtk_widget_get_name(get_row(self, i)),
                                          g_array_index(actions, LiftAction, i).path))
      return false;
  return !get_row(self, actions->len);
}

static void clear_rows(LiftEventEditor *self) {
  for (GtkWidget *row; (row = get_row(self, 0));) {
    lift_form_row_revert(LIFT_FORM_ROW(row));
    gtk_list_box_remove(self->rows, row);
  }
}

/* Rows stay while they can, and with them the focus and any drag. */
static void build_rows(LiftEventEditor *self, const GArray *actions) {
  if (has_rows_for(self, actions))
    return;
  clear_rows(self);
  for (guint i = 0; i < actions->len; i++) {
    const LiftAction *action = &g_array_index(actions, LiftAction, i);
    GtkWidget *row =
        lift_form_row_new(action->param, action->path, lift_draft_row_edit, self->session);
    if (i > 0 && actions->len > 2)
      lift_form_row_make_removable(LIFT_FORM_ROW(row));
    gtk_list_box_append(self->rows, row);
  }
}

void lift_event_editor_show(LiftEventEditor *self, int index) {
  const LiftScenario *scenario = lift_session_get_scenario(self->session);
  self->index = index;
  if (index < 0)
    clear_rows(self);
  gtk_widget_set_visible(GTK_WIDGET(self), index >= 0);
  if (index < 0)
    return;

  g_autoptr(GArray) actions = lift_agenda_list_actions(scenario, index);
  build_rows(self, actions);
  for (guint i = 0; i < actions->len; i++)
    lift_form_row_show(LIFT_FORM_ROW(get_row(self, i)),
                       g_array_index(actions, LiftAction, i).value);

  g_autofree char *path = g_strdup_printf("events.%d", index + 1);
  g_autofree char *warning = lift_draft_row_dup_warning(self->session, path);
  lift_label_show_text(self->warning, warning);
  lift_label_show_text(self->fault, NULL);
}

/* On a row with a path, or else on the first action. */
static void focus_row(LiftEventEditor *self, const char *path) {
  guint index = 1;
  while (path && get_row(self, index) &&
         !g_str_equal(gtk_widget_get_name(get_row(self, index)), path))
    index++;
  if (get_row(self, index))
    lift_form_row_focus(LIFT_FORM_ROW(get_row(self, index)));
  lift_widget_after_layout(self, G_CALLBACK(lift_widget_reveal));
}

void lift_event_editor_focus(LiftEventEditor *self) {
  focus_row(self, NULL);
}

static void on_picked(LiftEventEditor *self, const char *key) {
  const LiftScenario *scenario = lift_session_get_scenario(self->session);
  g_autofree char *path = g_strdup_printf("events.%d.%s", self->index + 1, key);
  g_autofree char *text = lift_agenda_suggest_value(scenario, self->index, path);
  if (lift_graft_get(scenario->root, path) ||
      lift_draft_row_try(self->session, &(LiftEdit){path, text, LIFT_EDIT_SET}, 1, false,
                         self->fault))
    focus_row(self, path);
}

static void on_delete(LiftEventEditor *self) {
  g_autofree char *path = g_strdup_printf("events.%d", self->index + 1);
  lift_draft_row_try(self->session, &(LiftEdit){path, NULL, LIFT_EDIT_REMOVE}, 1, false,
                     self->fault);
}

typedef struct {
  LiftPicker *picker;
  const LiftVehicle *vehicle;
} Offer;

static bool offer_key(LiftSlot slot, const char *path, void *data) {
  const Offer *offer = data;
  const LiftParam *param = slot.param;
  if (!param->example || !lift_script_event_suits(offer->vehicle, path))
    return false;
  if (!param->section)
    lift_picker_add(offer->picker, _(param->label), path);
  for (const LiftParam *inner = param->section ? param->section->params : NULL;
       inner && inner->field; inner++) {
    g_autofree char *label = g_strdup_printf(_("%s: %s"), _(param->label), _(inner->label));
    g_autofree char *key = lift_path_join(path, lift_param_get_key(inner));
    lift_picker_add(offer->picker, label, key);
  }
  return false;
}

static bool offer_parameter(LiftSlot slot, const char *path, void *data) {
  const Offer *offer = data;
  g_autofree char *label = g_strdup_printf(_("Set: %s"), _(slot.param->label));
  g_autofree char *key = lift_path_join("set", path);
  if (slot.param->flags & LIFT_LIVE && !slot.param->section &&
      lift_vehicle_uses(offer->vehicle, path))
    lift_picker_add(offer->picker, label, key);
  return true;
}

static void on_opening(LiftEventEditor *self, LiftPicker *picker) {
  Offer offer = {picker, &lift_session_get_scenario(self->session)->setup.system.vehicle};
  lift_picker_clear(picker);
  lift_section_walk(&lift_script_event_section, offer_key, &offer);
  lift_section_walk(&lift_system_section, offer_parameter, &offer);
}

static void lift_event_editor_class_init(LiftEventEditorClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, LIFT_UI_PATH("event-editor.ui"));
  gtk_widget_class_bind_template_child(widget_class, LiftEventEditor, rows);
  gtk_widget_class_bind_template_child(widget_class, LiftEventEditor, fault);
  gtk_widget_class_bind_template_child(widget_class, LiftEventEditor, warning);
  gtk_widget_class_bind_template_child(widget_class, LiftEventEditor, tools);
  gtk_widget_class_bind_template_callback(widget_class, on_delete);
}

static void lift_event_editor_init(LiftEventEditor *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  LiftPicker *picker = lift_picker_new(_("Add an Action"), false);
  g_signal_connect_swapped(picker, "opening", G_CALLBACK(on_opening), self);
  g_signal_connect_swapped(picker, "picked", G_CALLBACK(on_picked), self);
  gtk_box_prepend(self->tools, GTK_WIDGET(picker));
}

LiftEventEditor *lift_event_editor_new(LiftSession *session) {
  LiftEventEditor *self = g_object_new(LIFT_TYPE_EVENT_EDITOR, NULL);
  self->session = session;
  return self;
}
