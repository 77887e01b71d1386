#include "app/form-row.h"

#include "app/value-editor.h"
#include "app/widgets.h"

struct _LiftFormRow {
  GtkListBoxRow parent_instance;
  GtkBox *column, *line, *wide_line;
  GtkLabel *label, *help, *status, *warning, *fault;
  GtkWidget *reset_button, *remove_button;

  LiftValueEditor *editor;
  LiftEditFunc edit;
  void *data;
  char *path;
  const LiftParam *param;
  void *value; /* as last shown */
};

G_DEFINE_FINAL_TYPE(LiftFormRow, lift_form_row, GTK_TYPE_LIST_BOX_ROW)

char *lift_form_capitalize(const char *text) {
  GString *sentence = g_string_new(NULL);
  if (*text)
    g_string_append(g_string_append_unichar(sentence, g_unichar_totitle(g_utf8_get_char(text))),
                    g_utf8_next_char(text));
  return g_string_free(sentence, FALSE);
}

static void show_fault(LiftFormRow *self, const GError *error) {
  g_autofree char *text = error ? lift_form_capitalize(error->message) : NULL;
  lift_label_show_text(self->fault, text);
}

/* The edit may take the row out of its form. */
static gboolean send(LiftFormRow *row, LiftEditKind kind, const char *text, bool continues) {
  g_autoptr(LiftFormRow) self = g_object_ref(row);
  g_autoptr(GError) error = NULL;
  self->edit(self->data, &(LiftEdit){self->path, text, kind}, continues, &error);
  show_fault(self, error);
  return !error;
}

static gboolean on_entered(LiftFormRow *self, const char *text, gboolean continues) {
  return send(self, LIFT_EDIT_SET, text, continues);
}

static void on_reset(LiftFormRow *self) {
  lift_form_row_revert(self);
  send(self, LIFT_EDIT_RESET, NULL, false);
}

static void on_remove(LiftFormRow *self) {
  lift_form_row_revert(self);
  send(self, LIFT_EDIT_REMOVE, NULL, false);
}

bool lift_form_row_revert(LiftFormRow *self) {
  show_fault(self, NULL);
  return lift_value_editor_revert(self->editor);
}

static gboolean on_take_back(GtkWidget *row, GVariant *arguments G_GNUC_UNUSED,
                             void *data G_GNUC_UNUSED) {
  return lift_form_row_revert(LIFT_FORM_ROW(row));
}

static LiftFormRow *find_focused(GtkWidget *widget) {
  GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(widget));
  return focus ? LIFT_FORM_ROW(gtk_widget_get_ancestor(focus, LIFT_TYPE_FORM_ROW)) : NULL;
}

bool lift_form_row_revert_focused(void *widget) {
  LiftFormRow *self = find_focused(widget);
  return self && lift_form_row_revert(self);
}

bool lift_form_row_commit_focused(void *widget) {
  LiftFormRow *self = find_focused(widget);
  return !self || lift_value_editor_commit(self->editor);
}

void lift_form_row_show(LiftFormRow *self, const void *value) {
  if (!lift_param_equal(self->param, value, self->value))
    show_fault(self, NULL);
  memcpy(self->value, value, self->param->size);
  lift_value_editor_show(self->editor, value);
}

void lift_form_row_show_notes(LiftFormRow *self, const LiftRowNotes *notes) {
  lift_widget_set_style(GTK_WIDGET(self), "changed", notes->reset != NULL);
  gtk_widget_set_visible(self->reset_button, notes->reset != NULL);
  if (g_strcmp0(notes->reset, gtk_widget_get_tooltip_text(self->reset_button)) != 0)
    gtk_widget_set_tooltip_text(self->reset_button, notes->reset);
  lift_label_show_text(self->status, notes->status);
  lift_label_show_text(self->warning, notes->warning);
  lift_value_editor_show_automatic(self->editor, notes->automatic);
}

void lift_form_row_focus(LiftFormRow *self) {
  gtk_widget_child_focus(GTK_WIDGET(self->editor), GTK_DIR_TAB_FORWARD);
}

void lift_form_row_make_removable(LiftFormRow *self) {
  gtk_widget_set_visible(self->remove_button, TRUE);
}

void lift_form_row_add_action(LiftFormRow *self, const char *label, const char *action) {
  GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "label", label, "action-name", action, "halign",
                                   GTK_ALIGN_START, NULL);
  g_object_bind_property(button, "sensitive", button, "visible", G_BINDING_SYNC_CREATE);
  gtk_box_append(self->column, button);
}

void lift_form_row_add_tool(LiftFormRow *self, GtkWidget *tool) {
  gtk_box_append(self->wide_line, tool);
}

void lift_form_row_type(LiftFormRow *self, const char *text) {
  lift_value_editor_type(self->editor, text);
}

void lift_form_row_enter(LiftFormRow *self, const char *text) {
  lift_form_row_revert(self);
  send(self, LIFT_EDIT_SET, text, false);
}

static void finalize(GObject *object) {
  g_free(LIFT_FORM_ROW(object)->path);
  g_free(LIFT_FORM_ROW(object)->value);
  G_OBJECT_CLASS(lift_form_row_parent_class)->finalize(object);
}

static void lift_form_row_class_init(LiftFormRowClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = finalize;
  gtk_widget_class_add_binding(widget_class, GDK_KEY_Escape, 0, on_take_back, NULL);
  gtk_widget_class_set_template_from_resource(widget_class, LIFT_UI_PATH("form-row.ui"));
  gtk_widget_class_bind_template_child(widget_class, LiftFormRow, column);
  gtk_widget_class_bind_template_child(widget_class, LiftFormRow, line);
  gtk_widget_class_bind_template_child(widget_class, LiftFormRow, wide_line);
  gtk_widget_class_bind_template_child(widget_class, LiftFormRow, label);
  gtk_widget_class_bind_template_child(widget_class, LiftFormRow, help);
  gtk_widget_class_bind_template_child(widget_class, LiftFormRow, status);
  gtk_widget_class_bind_template_child(widget_class, LiftFormRow, warning);
  gtk_widget_class_bind_template_child(widget_class, LiftFormRow, fault);
  gtk_widget_class_bind_template_child(widget_class, LiftFormRow, reset_button);
  gtk_widget_class_bind_template_child(widget_class, LiftFormRow, remove_button);
  gtk_widget_class_bind_template_callback(widget_class, on_reset);
  gtk_widget_class_bind_template_callback(widget_class, on_remove);
}

static void lift_form_row_init(LiftFormRow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  /* For when the window has nothing to undo, and so lets the key through. */
  GtkEventController *undo =
      lift_key_controller_new(GDK_KEY_z, GDK_CONTROL_MASK, on_take_back, NULL);
  gtk_event_controller_set_propagation_phase(undo, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller(GTK_WIDGET(self), undo);
}

GtkWidget *lift_form_row_new(const LiftParam *param, const char *path, LiftEditFunc edit,
                             void *data) {
  LiftFormRow *self = g_object_new(LIFT_TYPE_FORM_ROW, "name", path, NULL);
  self->edit = edit;
  self->data = data;
  self->path = g_strdup(path);
  self->param = param;
  self->value = g_malloc0(param->size);

  const char *symbol = lift_unit_get_symbol(param->unit);
  g_autofree char *markup =
      g_markup_printf_escaped("%s<span alpha='60%%'>%s<span allow_breaks='false'>%s</span></span>",
                              _(param->label), *symbol ? ", " : "", symbol);
  gtk_label_set_markup(self->label, markup);
  gtk_widget_set_tooltip_text(GTK_WIDGET(self->label), path);
  lift_label_show_text(self->help, _(param->help));

  self->editor = lift_value_editor_new(param);
  g_signal_connect_swapped(self->editor, "entered", G_CALLBACK(on_entered), self);
  gtk_widget_set_visible(GTK_WIDGET(self->wide_line), lift_value_editor_is_wide(self->editor));
  if (lift_value_editor_is_wide(self->editor))
    gtk_box_append(self->wide_line, GTK_WIDGET(self->editor));
  else
    gtk_box_insert_child_after(self->line, GTK_WIDGET(self->editor), self->reset_button);
  return GTK_WIDGET(self);
}
