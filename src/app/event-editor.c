#include "app/event-editor.h"

#include "app/draft-row.h"
#include "app/widgets.h"
#include "edit/agenda.h"
#include "edit/graft.h"

struct _LiftEventEditor {
  GtkListBoxRow parent_instance;
  GtkListBox *rows;
  GtkLabel *fault, *warning;
  GtkDropDown *adder;

  LiftSession *session;
  int index;
  GPtrArray *offers; /* for each item of the adder but the first, its path within an event */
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
  const LiftProblem *problem = lift_problems_find(scenario->problems, LIFT_SEVERITY_WARNING, path);
  g_autofree char *warning = problem ? lift_form_capitalize(problem->text) : NULL;
  lift_label_show_text(self->warning, warning);
  lift_label_show_text(self->fault, NULL);
}

void lift_event_editor_focus(LiftEventEditor *self) {
  if (get_row(self, 1))
    gtk_widget_child_focus(get_row(self, 1), GTK_DIR_TAB_FORWARD);
  lift_widget_after_layout(self, G_CALLBACK(lift_widget_reveal));
}

static void send(LiftEventEditor *self, const LiftEdit *edit) {
  g_autoptr(GError) error = NULL;
  if (lift_session_edit(self->session, edit, 1, false, &error))
    return;
  g_autofree char *own = g_strdup_printf("events.%d", self->index + 1);
  g_autofree char *text = lift_form_phrase(error->message, own);
  lift_label_show_text(self->fault, text);
}

static void on_offer_taken(LiftEventEditor *self) {
  guint item = gtk_drop_down_get_selected(self->adder);
  if (item < 1 || item > self->offers->len)
    return;
  const LiftScenario *scenario = lift_session_get_scenario(self->session);
  const char *offer = self->offers->pdata[item - 1];
  g_autofree char *path = g_strdup_printf("events.%d.%s", self->index + 1, offer);
  g_autofree char *text = lift_agenda_suggest_value(scenario, self->index, path);
  gtk_drop_down_set_selected(self->adder, 0);
  if (!lift_graft_get(scenario->root, path))
    send(self, &(LiftEdit){path, text, LIFT_EDIT_SET});
}

static void on_delete(LiftEventEditor *self) {
  g_autofree char *path = g_strdup_printf("events.%d", self->index + 1);
  send(self, &(LiftEdit){path, NULL, LIFT_EDIT_REMOVE});
}

static void offer(LiftEventEditor *self, const char *label, char *path) {
  gtk_string_list_append(GTK_STRING_LIST(gtk_drop_down_get_model(self->adder)), label);
  g_ptr_array_add(self->offers, path);
}

static bool offer_key(LiftSlot slot, const char *path, void *self) {
  if (slot.param->example)
    offer(self, _(slot.param->label), g_strdup(path));
  return false;
}

static bool offer_parameter(LiftSlot slot, const char *path, void *self) {
  g_autofree char *label = g_strdup_printf(_("Set: %s"), _(slot.param->label));
  if (slot.param->flags & LIFT_LIVE && !slot.param->section)
    offer(self, label, g_strconcat("set.", path, NULL));
  return true;
}

static void finalize(GObject *object) {
  g_ptr_array_unref(LIFT_EVENT_EDITOR(object)->offers);
  G_OBJECT_CLASS(lift_event_editor_parent_class)->finalize(object);
}

static void lift_event_editor_class_init(LiftEventEditorClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = finalize;
  gtk_widget_class_set_template_from_resource(widget_class, LIFT_UI_PATH("event-editor.ui"));
  gtk_widget_class_bind_template_child(widget_class, LiftEventEditor, rows);
  gtk_widget_class_bind_template_child(widget_class, LiftEventEditor, fault);
  gtk_widget_class_bind_template_child(widget_class, LiftEventEditor, warning);
  gtk_widget_class_bind_template_child(widget_class, LiftEventEditor, adder);
  gtk_widget_class_bind_template_callback(widget_class, on_offer_taken);
  gtk_widget_class_bind_template_callback(widget_class, on_delete);
}

static void lift_event_editor_init(LiftEventEditor *self) {
  self->offers = g_ptr_array_new_with_free_func(g_free);
  gtk_widget_init_template(GTK_WIDGET(self));
  g_autoptr(GtkStringList) labels = gtk_string_list_new(LIFT_WORDS(_("Add an Action")));
  gtk_drop_down_set_model(self->adder, G_LIST_MODEL(labels));
  lift_section_walk(&lift_script_event_section, offer_key, self);
  lift_section_walk(&lift_system_section, offer_parameter, self);
}

LiftEventEditor *lift_event_editor_new(LiftSession *session) {
  LiftEventEditor *self = g_object_new(LIFT_TYPE_EVENT_EDITOR, NULL);
  self->session = session;
  return self;
}
