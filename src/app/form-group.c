#include "app/form-group.h"

#include "app/draft-row.h"
#include "app/widgets.h"
#include "schema/value.h"
#include "schema/yaml-write.h"

typedef struct {
  char *path;
  const LiftParam *param;
  GtkWidget *widget;
  bool stands_out; /* there has been something to say of it, so it does not fold away */
} Item;

struct _LiftFormGroup {
  GtkBox parent_instance;
  GtkLabel *heading, *note, *fault, *more_label;
  GtkSwitch *presence;
  GtkListBox *list;
  GtkWidget *more_row;

  LiftSession *session;
  char *path;
  LiftSlot optional; /* has no parameter unless the section is so */
  GArray *items;
  char **words;
  bool unfolded;
  LiftScenario *with, *without; /* just before and after the section was switched off */
};

G_DEFINE_FINAL_TYPE(LiftFormGroup, lift_form_group, GTK_TYPE_BOX)

bool lift_form_matches(const LiftParam *param, const char *path, char **words) {
  g_autofree char *all =
      g_strjoin(" ", _(param->label), _(param->help), path, lift_unit_get_symbol(param->unit),
                param->keywords ? _(param->keywords) : NULL, NULL);
  g_autofree char *folded = g_utf8_casefold(all, -1);
  for (; *words; words++)
    if (!strstr(folded, *words))
      return false;
  return true;
}

static bool is_present(LiftFormGroup *self, const LiftSetup *setup) {
  return !self->optional.param ||
         !lift_param_is_default(self->optional.param, lift_slot_get(self->optional, setup));
}

/* Returns whether anything matches. */
static bool choose_rows(LiftFormGroup *self) {
  bool present = is_present(self, &lift_session_get_scenario(self->session)->setup);
  bool searching = self->words && *self->words;
  bool any = false;
  bool any_row = false;
  int foldable = 0;
  for (guint i = 0; i < self->items->len; i++) {
    const Item *item = &g_array_index(self->items, Item, i);
    bool wanted = false;
    for (guint j = 0; j < self->items->len; j++) {
      const Item *twin = &g_array_index(self->items, Item, j);
      if (twin->widget == item->widget)
        wanted |= searching ? lift_form_matches(twin->param, twin->path, self->words)
                            : twin->param->flags & LIFT_COMMON || twin->stands_out;
    }
    foldable += !wanted && !searching;
    wanted |= !searching && self->unfolded;
    gtk_widget_set_visible(item->widget, wanted && present);
    any |= wanted;
    any_row |= wanted && GTK_IS_LIST_BOX_ROW(item->widget);
  }
  g_autofree char *more = g_strdup_printf(_("Show More (%d)"), foldable);
  lift_label_show_text(self->more_label, self->unfolded ? _("Show Fewer") : more);
  gtk_widget_set_visible(self->more_row, foldable > 0);
  gtk_widget_set_visible(GTK_WIDGET(self->list), present && (any_row || foldable > 0));
  gtk_widget_set_visible(GTK_WIDGET(self->note), !present);
  gtk_widget_set_visible(GTK_WIDGET(self), any || !searching);
  return any;
}

static void refresh(LiftFormGroup *self) {
  for (guint i = 0; i < self->items->len; i++) {
    Item *item = &g_array_index(self->items, Item, i);
    if (LIFT_IS_FORM_ROW(item->widget))
      item->stands_out |=
          lift_draft_row_refresh(LIFT_FORM_ROW(item->widget), self->session, item->path);
  }
  gtk_switch_set_active(self->presence,
                        is_present(self, &lift_session_get_scenario(self->session)->setup));
  lift_label_show_text(self->fault, NULL);
  choose_rows(self);
}

/* What was being typed was meant for the last draft. */
static void start_over(LiftFormGroup *self) {
  lift_scenario_keep(&self->with, NULL);
  for (guint i = 0; i < self->items->len; i++) {
    Item *item = &g_array_index(self->items, Item, i);
    item->stands_out = false;
    if (LIFT_IS_FORM_ROW(item->widget))
      lift_form_row_revert(LIFT_FORM_ROW(item->widget));
  }
}

bool lift_form_group_search(LiftFormGroup *self, char **words) {
  g_strfreev(self->words);
  self->words = g_strdupv(words);
  return choose_rows(self);
}

static void on_more(LiftFormGroup *self) {
  self->unfolded = !self->unfolded;
  choose_rows(self);
}

static bool switch_off(LiftFormGroup *self) {
  g_autoptr(LiftScenario) with = lift_scenario_ref(lift_session_get_scenario(self->session));
  if (!lift_draft_row_try(self->session, &(LiftEdit){self->path, "none", LIFT_EDIT_SET}, 1, false,
                          self->fault))
    return false;
  lift_scenario_keep(&self->with, with);
  lift_scenario_keep(&self->without, lift_session_get_scenario(self->session));
  return true;
}

/* A section comes back as it was, or else as its reference has it, or else as an example. */
static bool switch_on(LiftFormGroup *self) {
  LiftDraft *draft = lift_session_get_draft(self->session);
  if (self->without == lift_draft_get_scenario(draft) &&
      lift_draft_travel(draft, LIFT_UNDO, NULL)) {
    lift_session_draft_changed(self->session);
    return true;
  }
  const LiftParam *param = self->optional.param;
  g_autoptr(LiftNodePool) pool = lift_node_pool_new();
  g_autoptr(GString) text = g_string_new(self->with ? NULL : param->example);
  if (self->with)
    lift_yaml_append(
        text, lift_value_write(pool, param, lift_slot_get(self->optional, &self->with->setup)));
  bool resets = !self->with && is_present(self, lift_draft_get_reference(draft, self->path));
  return lift_draft_row_try(
      self->session, &(LiftEdit){self->path, text->str, resets ? LIFT_EDIT_RESET : LIFT_EDIT_SET},
      1, false, self->fault);
}

static void on_switched(LiftFormGroup *self) {
  bool present = is_present(self, &lift_session_get_scenario(self->session)->setup);
  if (present != (bool)gtk_switch_get_active(self->presence) &&
      !(present ? switch_off : switch_on)(self))
    gtk_switch_set_active(self->presence, present);
}

GtkWidget *lift_form_group_add(LiftFormGroup *self, const char *path, GtkWidget *editor) {
  const LiftParam *param = lift_section_find_path(&lift_setup_section, path).param;
  Item item = {g_strdup(path), param,
               editor ? editor : lift_form_row_new(param, path, lift_draft_row_edit, self->session),
               false};
  int position = 0;
  for (guint i = 0; i < self->items->len; i++) {
    const Item *earlier = &g_array_index(self->items, Item, i);
    position += GTK_IS_LIST_BOX_ROW(earlier->widget) && earlier->param->flags & LIFT_COMMON;
  }
  /* The row that unfolds the uncommon ones stands above them, and so stays under the pointer. */
  if (GTK_IS_LIST_BOX_ROW(item.widget))
    gtk_list_box_insert(self->list, item.widget, param->flags & LIFT_COMMON ? position : -1);
  else if (!gtk_widget_get_parent(item.widget))
    gtk_box_append(GTK_BOX(self), item.widget);
  g_array_append_val(self->items, item);
  return item.widget;
}

static void clear_item(void *item) {
  g_free(((Item *)item)->path);
}

static void finalize(GObject *object) {
  LiftFormGroup *self = LIFT_FORM_GROUP(object);
  g_array_unref(self->items);
  lift_scenario_keep(&self->with, NULL);
  lift_scenario_keep(&self->without, NULL);
  g_strfreev(self->words);
  g_free(self->path);
  G_OBJECT_CLASS(lift_form_group_parent_class)->finalize(object);
}

static void lift_form_group_class_init(LiftFormGroupClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = finalize;
  gtk_widget_class_set_template_from_resource(widget_class, LIFT_UI_PATH("form-group.ui"));
  gtk_widget_class_bind_template_child(widget_class, LiftFormGroup, heading);
  gtk_widget_class_bind_template_child(widget_class, LiftFormGroup, note);
  gtk_widget_class_bind_template_child(widget_class, LiftFormGroup, fault);
  gtk_widget_class_bind_template_child(widget_class, LiftFormGroup, presence);
  gtk_widget_class_bind_template_child(widget_class, LiftFormGroup, list);
  gtk_widget_class_bind_template_child(widget_class, LiftFormGroup, more_row);
  gtk_widget_class_bind_template_child(widget_class, LiftFormGroup, more_label);
  gtk_widget_class_bind_template_callback(widget_class, on_more);
  gtk_widget_class_bind_template_callback(widget_class, on_switched);
}

static void lift_form_group_init(LiftFormGroup *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  self->items = g_array_new(FALSE, FALSE, sizeof(Item));
  g_array_set_clear_func(self->items, clear_item);
}

LiftFormGroup *lift_form_group_new(LiftSession *session, const char *heading, const char *path) {
  LiftFormGroup *self = g_object_new(LIFT_TYPE_FORM_GROUP, "name", heading, NULL);
  LiftSlot slot = lift_section_find_path(&lift_setup_section, path);
  self->session = session;
  self->path = g_strdup(path);
  gtk_label_set_text(self->heading, heading);
  if (slot.param && slot.param->flags & LIFT_OPTIONAL) {
    self->optional = slot;
    gtk_label_set_text(self->note, _(slot.param->help));
    gtk_widget_set_visible(GTK_WIDGET(self->presence), TRUE);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->presence), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   heading, -1);
  }
  lift_session_follow(session, "opened", start_over, self);
  lift_draft_row_follow(session, self, G_CALLBACK(refresh));
  return self;
}
