#include "app/form-row.h"

#include "app/widgets.h"
#include "schema/value.h"

struct _LiftFormRow {
  GtkListBoxRow parent_instance;
  GtkBox *line;
  GtkLabel *label, *unit, *fault;
  GtkWidget *editor;

  LiftSession *session;
  char *path;
  LiftSlot slot;
  char *shown; /* the system's value as the editor last showed it */
  bool refreshing;
};

G_DEFINE_FINAL_TYPE(LiftFormRow, lift_form_row, GTK_TYPE_LIST_BOX_ROW)

/* Under its own row, a fault needs no path. */
static void show_fault(LiftFormRow *self, const char *message) {
  g_autofree char *own = g_strconcat(self->path, ": ", NULL);
  g_autoptr(GString) text = g_string_new(message);
  if (g_str_has_prefix(text->str, own)) {
    g_string_replace(text, own, "", 0);
    text->str[0] = g_ascii_toupper(text->str[0]);
  }
  lift_label_show_text(self->fault, text->str);
  lift_widget_set_style(self->editor, "error", message != NULL);
}

static bool edit(LiftFormRow *self, const char *text) {
  g_autoptr(GError) error = NULL;
  if (!self->refreshing) {
    lift_session_edit(self->session, self->path, text, &error);
    show_fault(self, error ? error->message : NULL);
  }
  return !error;
}

static bool has_typing(LiftFormRow *self) {
  return GTK_IS_ENTRY(self->editor) && self->shown &&
         strcmp(gtk_editable_get_text(GTK_EDITABLE(self->editor)), self->shown) != 0;
}

static void on_entered(LiftFormRow *self) {
  g_autofree char *text = g_strdup(gtk_editable_get_text(GTK_EDITABLE(self->editor)));
  /* An emptied entry asks for the default, where there is a word for that. */
  const char *unset = self->slot.param->unset;
  if (edit(self, unset && !text[strspn(text, " ")] ? unset : text)) {
    g_free(self->shown);
    self->shown = g_steal_pointer(&text);
  }
}

static void on_left(LiftFormRow *self) {
  if (has_typing(self))
    on_entered(self);
  else
    show_fault(self, NULL);
  gtk_editable_select_region(GTK_EDITABLE(self->editor), 0, 0);
}

void lift_form_row_revert(LiftFormRow *self) {
  if (has_typing(self))
    gtk_editable_set_text(GTK_EDITABLE(self->editor), self->shown);
  show_fault(self, NULL);
}

static gboolean on_escape(GtkWidget *entry G_GNUC_UNUSED, GVariant *arguments G_GNUC_UNUSED,
                          void *data) {
  LiftFormRow *self = data;
  lift_form_row_revert(self);
  lift_form_row_refresh(self, &lift_session_get_state(self->session)->system);
  return TRUE;
}

static void on_switched(LiftFormRow *self) {
  edit(self, gtk_switch_get_active(GTK_SWITCH(self->editor)) ? "on" : "off");
}

static void on_chosen(LiftFormRow *self) {
  GtkStringObject *choice = gtk_drop_down_get_selected_item(GTK_DROP_DOWN(self->editor));
  if (choice && !edit(self, gtk_string_object_get_string(choice)))
    lift_form_row_refresh(self, &lift_session_get_state(self->session)->system);
}

static GtkWidget *make_entry(LiftFormRow *self, bool wide) {
  GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "width-chars", 9, "max-width-chars", 9, "xalign",
                                  wide ? 0.0 : 1.0, NULL);
  gtk_widget_add_css_class(entry, "numeric");
  g_signal_connect_swapped(entry, "activate", G_CALLBACK(on_entered), self);

  GtkEventController *focus = gtk_event_controller_focus_new();
  g_signal_connect_swapped(focus, "leave", G_CALLBACK(on_left), self);
  gtk_widget_add_controller(entry, focus);
  gtk_widget_add_controller(entry, lift_key_controller_new(GDK_KEY_Escape, on_escape, self));

  if (wide)
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self->line), GTK_ORIENTATION_VERTICAL);
  return entry;
}

static GtkWidget *make_editor(LiftFormRow *self, const LiftParam *param) {
  GtkWidget *editor = NULL;
  if (param->type == LIFT_PARAM_SWITCH) {
    editor = gtk_switch_new();
    g_signal_connect_swapped(editor, "notify::active", G_CALLBACK(on_switched), self);
  } else if (param->type == LIFT_PARAM_CHOICE) {
    editor = gtk_drop_down_new_from_strings(param->choices);
    if (param->unset)
      gtk_string_list_append(GTK_STRING_LIST(gtk_drop_down_get_model(GTK_DROP_DOWN(editor))),
                             param->unset);
    g_signal_connect_swapped(editor, "notify::selected", G_CALLBACK(on_chosen), self);
  } else {
    editor = make_entry(self, param->type != LIFT_PARAM_NUMBER);
  }
  return editor;
}

static void show_text(LiftFormRow *self, const void *value) {
  g_free(self->shown);
  self->shown = lift_value_format(self->slot.param, value);
  if (strcmp(self->shown, gtk_editable_get_text(GTK_EDITABLE(self->editor))) != 0)
    gtk_editable_set_text(GTK_EDITABLE(self->editor), self->shown);
}

void lift_form_row_refresh(LiftFormRow *self, const LiftSystem *system) {
  const void *value = lift_slot_get(self->slot, system);
  self->refreshing = true;
  if (GTK_IS_SWITCH(self->editor)) {
    gtk_switch_set_active(GTK_SWITCH(self->editor), *(const bool *)value);
  } else if (GTK_IS_DROP_DOWN(self->editor)) {
    LiftChoice choice = *(const LiftChoice *)value;
    guint unset = g_strv_length((char **)self->slot.param->choices);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(self->editor), choice < 0 ? unset : (guint)choice);
  } else if (!has_typing(self)) {
    show_text(self, value);
  }
  self->refreshing = false;
}

void lift_form_row_explain(LiftFormRow *self, const LiftSystem *system,
                           const LiftSystem *filled_in) {
  const LiftParam *param = self->slot.param;
  const double *automatic = lift_slot_get(self->slot, filled_in);
  g_autofree char *text = NULL;
  if (param->type == LIFT_PARAM_NUMBER && lift_given(*automatic) &&
      !lift_param_is_set(param, lift_slot_get(self->slot, system))) {
    g_autofree char *value = lift_unit_format_round(param->unit, *automatic);
    text = g_strdup_printf(_("now %s"), value);
  }
  lift_label_show_text(self->unit, text ? text : lift_unit_get_symbol(param->unit));
}

static void finalize(GObject *object) {
  g_free(LIFT_FORM_ROW(object)->path);
  g_free(LIFT_FORM_ROW(object)->shown);
  G_OBJECT_CLASS(lift_form_row_parent_class)->finalize(object);
}

static void lift_form_row_class_init(LiftFormRowClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = finalize;
  gtk_widget_class_set_template_from_resource(widget_class, LIFT_UI_PATH("form-row.ui"));
  gtk_widget_class_bind_template_child(widget_class, LiftFormRow, line);
  gtk_widget_class_bind_template_child(widget_class, LiftFormRow, label);
  gtk_widget_class_bind_template_child(widget_class, LiftFormRow, unit);
  gtk_widget_class_bind_template_child(widget_class, LiftFormRow, fault);
}

static void lift_form_row_init(LiftFormRow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *lift_form_row_new(LiftSession *session, const char *path, LiftSlot slot) {
  const LiftParam *param = slot.param;
  g_autofree char *tooltip =
      g_strjoin("\n", _(param->help), path,
                param->flags & LIFT_LIVE ? NULL : _("Changing it restarts the flight."), NULL);
  LiftFormRow *self = g_object_new(LIFT_TYPE_FORM_ROW, "name", path, "tooltip-text", tooltip, NULL);
  self->session = session;
  self->path = g_strdup(path);
  self->slot = slot;
  gtk_label_set_text(self->label, _(param->label));

  self->editor = make_editor(self, param);
  gtk_widget_set_valign(self->editor, GTK_ALIGN_CENTER);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->editor), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 _(param->label), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                 _(param->help), -1);
  gtk_box_append(self->line, self->editor);
  return GTK_WIDGET(self);
}
