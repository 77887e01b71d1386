#include "app/input-list.h"

#include "schema/reader.h"
#include "schema/value.h"

struct _LiftInputList {
  AdwBin parent_instance;
  const LiftSection *section;
  void *values;
  GPtrArray *rows; /* borrowed; one for each parameter */
  bool dragging;
};

G_DEFINE_FINAL_TYPE(LiftInputList, lift_input_list, ADW_TYPE_BIN)

static guint changed_signal;

static LiftFormRow *get_row(LiftInputList *self, LiftSlot slot) {
  return self->rows->pdata[slot.param - self->section->params];
}

static gboolean edit(void *data, const LiftEdit *typed, bool continues, GError **error) {
  LiftInputList *self = data;
  LiftSlot slot = lift_section_find(self->section, typed->path);
  g_autoptr(LiftNodePool) pool = lift_node_pool_new();
  g_autoptr(LiftProblems) problems = lift_problems_new();
  g_autofree void *values = g_memdup2(self->values, self->section->size);
  LiftReader reader = {
      .values = values, .section = self->section, .prefix = "", .problems = problems};
  LiftPlace place = {0};
  const LiftNode *node = lift_value_read_typed(pool, slot.param, typed->text, place, problems);
  if (node)
    lift_reader_read_path(&reader, typed->path, &place, node);
  if (!lift_problems_check_unplaced(problems, error))
    return FALSE;

  lift_value_doubt(slot.param, typed->path, node, problems);
  const LiftProblem *doubt = lift_problems_get(problems, LIFT_SEVERITY_WARNING, 0);
  memcpy(self->values, values, self->section->size);
  lift_form_row_show(get_row(self, slot), lift_slot_get(slot, self->values));
  lift_form_row_show_notes(
      get_row(self, slot),
      &(LiftRowNotes){.warning = doubt ? doubt->text : NULL, .automatic = NAN});
  self->dragging = continues;
  g_signal_emit(self, changed_signal, 0);
  return TRUE;
}

void lift_input_list_set_section(LiftInputList *self, const LiftSection *section) {
  g_return_if_fail(!self->section);
  self->section = section;
  self->values = g_malloc0(section->size);
  lift_section_reset(section, self->values);

  GtkWidget *list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, "valign",
                                 GTK_ALIGN_START, NULL);
  gtk_widget_add_css_class(list, "boxed-list");
  for (const LiftParam *param = section->params; param->field; param++) {
    GtkWidget *row = lift_form_row_new(param, lift_param_get_key(param), edit, self);
    lift_form_row_show(LIFT_FORM_ROW(row), (char *)self->values + param->offset);
    gtk_list_box_append(GTK_LIST_BOX(list), row);
    g_ptr_array_add(self->rows, row);
  }
  adw_bin_set_child(ADW_BIN(self), list);
}

const void *lift_input_list_get_values(LiftInputList *self) {
  return self->values;
}

void lift_input_list_show(LiftInputList *self, const void *values) {
  memcpy(self->values, values, self->section->size);
  for (const LiftParam *param = self->section->params; param->field; param++)
    lift_form_row_show(get_row(self, (LiftSlot){param, 0}), (char *)self->values + param->offset);
}

bool lift_input_list_is_dragging(LiftInputList *self) {
  return self->dragging;
}

LiftFormRow *lift_input_list_get_row(LiftInputList *self, const char *key) {
  return get_row(self, lift_section_find(self->section, key));
}

bool lift_input_list_is_complete(LiftInputList *self) {
  for (const LiftParam *param = self->section->params; param->field; param++)
    if (param->flags & LIFT_REQUIRED &&
        !lift_param_is_set(param, (char *)self->values + param->offset))
      return false;
  return true;
}

void lift_input_list_preset(LiftInputList *self, const char *key, double value) {
  LiftSlot slot = lift_section_find(self->section, key);
  g_return_if_fail(slot.param && slot.param->type == LIFT_PARAM_NUMBER);
  *(double *)lift_slot_get(slot, self->values) = value;
  lift_form_row_show(get_row(self, slot), &value);
}

void lift_input_list_set_editable(LiftInputList *self, const char *key, bool editable) {
  LiftSlot slot = lift_section_find(self->section, key);
  g_return_if_fail(slot.param);
  gtk_widget_set_sensitive(GTK_WIDGET(get_row(self, slot)), editable);
}

static void finalize(GObject *object) {
  g_free(LIFT_INPUT_LIST(object)->values);
  g_ptr_array_unref(LIFT_INPUT_LIST(object)->rows);
  G_OBJECT_CLASS(lift_input_list_parent_class)->finalize(object);
}

static void lift_input_list_class_init(LiftInputListClass *class) {
  G_OBJECT_CLASS(class)->finalize = finalize;
  changed_signal = g_signal_new("changed", LIFT_TYPE_INPUT_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
}

static void lift_input_list_init(LiftInputList *self) {
  self->rows = g_ptr_array_new();
}
