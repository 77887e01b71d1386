#include "app/item-editor.h"

#include "app/draft-row.h"
#include "app/form-group.h"
#include "app/widgets.h"
#include "edit/roster.h"

struct _LiftItemEditor {
  GtkListBoxRow parent_instance;
  GtkBox *column;
  GtkWidget *up_button, *down_button, *duplicate_button;
  GtkLabel *fault, *warning;

  LiftSession *session;
  const LiftSection *section;
  char *path;
  char **words;
  LiftFormGroup *group; /* NULL while no item is open */
  GtkWidget *first_row;
};

G_DEFINE_FINAL_TYPE(LiftItemEditor, lift_item_editor, GTK_TYPE_LIST_BOX_ROW)

static bool add_row(LiftSlot slot, const char *key, void *data) {
  LiftItemEditor *self = data;
  g_autofree char *path = lift_path_join(self->path, key);
  GtkWidget *row =
      lift_param_is_group(slot.param) ? NULL : lift_form_group_add(self->group, path, NULL);
  self->first_row = self->first_row ? self->first_row : row;
  return true;
}

static void build(LiftItemEditor *self, const char *path) {
  if (self->group) {
    lift_form_group_revert(self->group);
    gtk_box_remove(self->column, GTK_WIDGET(g_steal_pointer(&self->group)));
  }
  g_free(self->path);
  self->path = g_strdup(path);
  self->first_row = NULL;
  if (!path)
    return;
  self->group = lift_form_group_new(self->session, NULL, path);
  lift_section_walk(self->section, add_row, self);
  lift_form_group_search(self->group, self->words);
  gtk_box_append(self->column, GTK_WIDGET(self->group));
}

void lift_item_editor_show(LiftItemEditor *self, const char *path) {
  if (g_strcmp0(path, self->path) != 0)
    build(self, path);
  g_autofree char *warning = path ? lift_draft_row_dup_warning(self->session, path) : NULL;
  lift_label_show_text(self->warning, warning);
  lift_label_show_text(self->fault, NULL);
  gtk_widget_set_visible(GTK_WIDGET(self), path != NULL);
}

void lift_item_editor_search(LiftItemEditor *self, char **words) {
  g_strfreev(self->words);
  self->words = g_strdupv(words);
  if (self->group)
    lift_form_group_search(self->group, words);
}

void lift_item_editor_focus(LiftItemEditor *self) {
  if (LIFT_IS_FORM_ROW(self->first_row))
    lift_form_row_focus(LIFT_FORM_ROW(self->first_row));
}

GtkLabel *lift_item_editor_get_fault(LiftItemEditor *self) {
  return self->fault;
}

static void finalize(GObject *object) {
  g_free(LIFT_ITEM_EDITOR(object)->path);
  g_strfreev(LIFT_ITEM_EDITOR(object)->words);
  G_OBJECT_CLASS(lift_item_editor_parent_class)->finalize(object);
}

static void lift_item_editor_class_init(LiftItemEditorClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = finalize;
  gtk_widget_class_set_template_from_resource(widget_class, LIFT_UI_PATH("item-editor.ui"));
  gtk_widget_class_bind_template_child(widget_class, LiftItemEditor, column);
  gtk_widget_class_bind_template_child(widget_class, LiftItemEditor, up_button);
  gtk_widget_class_bind_template_child(widget_class, LiftItemEditor, down_button);
  gtk_widget_class_bind_template_child(widget_class, LiftItemEditor, duplicate_button);
  gtk_widget_class_bind_template_child(widget_class, LiftItemEditor, fault);
  gtk_widget_class_bind_template_child(widget_class, LiftItemEditor, warning);
}

static void lift_item_editor_init(LiftItemEditor *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

LiftItemEditor *lift_item_editor_new(LiftSession *session, const LiftParam *param) {
  LiftItemEditor *self = g_object_new(LIFT_TYPE_ITEM_EDITOR, NULL);
  self->session = session;
  self->section = param->section;
  if (lift_roster_find_rising(param).param) {
    gtk_widget_set_visible(self->up_button, FALSE);
    gtk_widget_set_visible(self->down_button, FALSE);
    g_object_set(self->duplicate_button, "icon-name", "list-add-symbolic", "tooltip-text",
                 _("Insert One After This"), NULL);
  }
  return self;
}
