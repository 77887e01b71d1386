#include "app/form-group.h"

#include "app/draft-row.h"
#include "app/list-editor.h"
#include "app/row-tools.h"
#include "app/widgets.h"
#include "edit/roster.h"
#include "schema/value.h"
#include "schema/yaml-write.h"
#include "sim/kind.h"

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

bool lift_form_has_words(const char *text, char **words) {
  g_autofree char *folded = g_utf8_casefold(text, -1);
  for (; *words; words++)
    if (!strstr(folded, *words))
      return false;
  return true;
}

bool lift_form_matches(const LiftParam *param, const char *path, char **words) {
  for (const LiftParam *inner = param->flags & LIFT_LIST ? param->section->params : NULL;
       inner && inner->field; inner++) {
    g_autofree char *inner_path = lift_path_join(path, lift_param_get_key(inner));
    if (lift_form_matches(inner, inner_path, words))
      return true;
  }
  g_autofree char *choices =
      param->choices ? g_strjoinv(" ", (char **)param->choices) : g_strdup("");
  g_autofree char *all = g_strjoin(" ", _(param->label), _(param->help), path, choices,
                                   lift_unit_get_symbol(param->unit),
                                   param->keywords ? _(param->keywords) : NULL, NULL);
  return lift_form_has_words(all, words);
}

static bool is_present(LiftFormGroup *self, const LiftSetup *setup) {
  return !self->optional.param ||
         !lift_param_is_default(self->optional.param, lift_slot_get(self->optional, setup));
}

static bool is_given(const LiftSetup *setup, const char *path) {
  LiftSlot slot = lift_section_find_path(&lift_setup_section, path);
  return !lift_param_is_default(slot.param, lift_slot_get(slot, setup));
}

/* Whether a row of a list's item could mean nothing: the item has no use for it, or a list stands
 * in for it. */
static bool is_idle(const Item *item, const LiftSetup *setup) {
  int index = 0;
  const char *rest = NULL;
  LiftRoster roster = lift_roster_find_around(setup, item->path, &index, &rest);
  if (!roster.param || is_given(setup, item->path))
    return false;
  if (roster.param->uses &&
      !roster.param->uses(lift_roster_get_item(roster, index), lift_param_get_key(item->param)))
    return true;
  g_autofree char *cancelled =
      item->param->cancels ? lift_path_beside(item->path, item->param->cancels) : NULL;
  return cancelled && lift_roster_find(setup, cancelled).count > 0;
}

/* Whether the vehicle has no use for any of the paths that a widget serves, and none is set. A NULL
 * widget asks this of the whole group. */
static bool is_unused(LiftFormGroup *self, const GtkWidget *widget, const LiftSetup *setup) {
  for (guint i = 0; i < self->items->len; i++) {
    const Item *item = &g_array_index(self->items, Item, i);
    if ((!widget || item->widget == widget) &&
        (lift_vehicle_uses(&setup->system.vehicle, item->path) || is_given(setup, item->path)))
      return false;
  }
  return !self->optional.param || !is_present(self, setup);
}

bool lift_form_group_is_unused(LiftFormGroup *self) {
  return self->items->len > 0 &&
         is_unused(self, NULL, &lift_session_get_scenario(self->session)->setup);
}

static bool is_wanted(LiftFormGroup *self, const Item *item, bool searching) {
  bool wanted = false;
  for (guint i = 0; i < self->items->len; i++) {
    const Item *twin = &g_array_index(self->items, Item, i);
    if (twin->widget == item->widget)
      wanted |= searching ? lift_form_matches(twin->param, twin->path, self->words)
                          : twin->param->flags & LIFT_COMMON || twin->stands_out;
  }
  if (LIFT_IS_LIST_EDITOR(item->widget))
    return lift_list_editor_search(LIFT_LIST_EDITOR(item->widget), self->words) || wanted;
  return wanted;
}

/* Returns whether anything matches. */
static bool choose_rows(LiftFormGroup *self) {
  const LiftSetup *setup = &lift_session_get_scenario(self->session)->setup;
  bool present = is_present(self, setup);
  bool searching = self->words && *self->words;
  bool any = false;
  bool any_row = false;
  int foldable = 0;
  for (guint i = 0; i < self->items->len; i++) {
    const Item *item = &g_array_index(self->items, Item, i);
    if (!searching && (is_idle(item, setup) || is_unused(self, item->widget, setup))) {
      gtk_widget_set_visible(item->widget, FALSE);
      continue;
    }
    bool wanted = is_wanted(self, item, searching);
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
  gtk_widget_set_visible(GTK_WIDGET(self), searching ? any : !lift_form_group_is_unused(self));
  return any;
}

void lift_form_group_wake(LiftFormGroup *self) {
  if (!gtk_widget_get_visible(GTK_WIDGET(self)))
    choose_rows(self);
}

static void refresh(LiftFormGroup *self) {
  const LiftSetup *setup = &lift_session_get_scenario(self->session)->setup;
  int index = 0;
  const char *rest = NULL;
  bool is_item = lift_roster_find_around(setup, self->path, &index, &rest).param;
  for (guint i = 0; i < self->items->len; i++) {
    Item *item = &g_array_index(self->items, Item, i);
    if (LIFT_IS_FORM_ROW(item->widget))
      item->stands_out |=
          lift_draft_row_refresh(LIFT_FORM_ROW(item->widget), self->session, item->path);
    item->stands_out |= is_item && is_given(setup, item->path);
  }
  gtk_switch_set_active(self->presence, is_present(self, setup));
  lift_label_show_text(self->fault, NULL);
  choose_rows(self);
}

void lift_form_group_revert(LiftFormGroup *self) {
  for (guint i = 0; i < self->items->len; i++) {
    GtkWidget *widget = g_array_index(self->items, Item, i).widget;
    if (LIFT_IS_FORM_ROW(widget))
      lift_form_row_revert(LIFT_FORM_ROW(widget));
    else if (LIFT_IS_LIST_EDITOR(widget))
      lift_list_editor_close(LIFT_LIST_EDITOR(widget));
  }
}

/* What was being typed was meant for the last draft. */
static void start_over(LiftFormGroup *self) {
  lift_scenario_keep(&self->with, NULL);
  for (guint i = 0; i < self->items->len; i++)
    g_array_index(self->items, Item, i).stands_out = false;
  lift_form_group_revert(self);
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

static GtkWidget *make_editor(LiftFormGroup *self, const LiftParam *param, const char *path) {
  if (param->flags & LIFT_LIST)
    return lift_list_editor_new(self->session, path);
  GtkWidget *row = lift_form_row_new(param, path, lift_draft_row_edit, self->session);
  lift_row_tools_add(LIFT_FORM_ROW(row), self->session, param);
  return row;
}

GtkWidget *lift_form_group_add(LiftFormGroup *self, const char *path, GtkWidget *editor) {
  const LiftParam *param = lift_section_find_path(&lift_setup_section, path).param;
  Item item = {g_strdup(path), param, editor ? editor : make_editor(self, param, path), false};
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
  gtk_widget_set_visible(gtk_widget_get_parent(GTK_WIDGET(self->heading)), heading != NULL);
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
