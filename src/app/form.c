#include "app/form.h"

#include "app/base-row.h"
#include "app/draft-row.h"
#include "app/event-list.h"
#include "app/figures-panel.h"
#include "app/form-group.h"
#include "app/layout-editor.h"
#include "app/list-editor.h"
#include "app/restart-bar.h"
#include "app/widgets.h"
#include "sim/layers.h"

#define SCENARIO_PAGE "scenario"

struct _LiftForm {
  GtkBox parent_instance;
  GtkEditable *search;
  GtkMenuButton *jump_button;
  GtkScrolledWindow *scroller;
  GtkBox *column;
  GtkWidget *nothing, *elsewhere_button;

  LiftSession *session;
  const char *page;
  GPtrArray *groups;     /* borrowed, in the order shown */
  const char *elsewhere; /* the page that has what was searched for in vain */
};

G_DEFINE_FINAL_TYPE(LiftForm, lift_form, GTK_TYPE_BOX)

/* Parameters that one editor serves in a group of its own, in place of the usual rows. */
static const struct {
  const char *heading;
  GtkWidget *(*make)(LiftSession *session);
  const char *const *paths;
} editors[] = {
    {N_("Layout"), lift_layout_editor_new,
     LIFT_WORDS("vehicle.layout", "vehicle.arm_length", "vehicle.rotors")},
    {N_("Events"), lift_event_list_new, LIFT_WORDS("events")},
};

static const struct {
  const char *path, *label, *action;
} helpers[] = {
    {"vehicle.inertia", N_("Estimate from Parts…"), "win.estimate-inertia"},
    {"vehicle.rotor.thrust_coefficient", N_("From a Datasheet…"), "win.fit-propeller"},
    {"vehicle.model.file", N_("Model Viewer…"), "win.view-own-model"},
};

/* Lists of which one item is being flown. */
static const struct {
  const char *path;
  LiftFlownFunc get_flown;
} sequences[] = {
    {"phases", lift_session_get_phase},
};

static const char *find_page(const char *path) {
  for (const LiftHeir *heir = lift_heirs; heir->key; heir++)
    if (lift_path_starts_with(path, heir->key))
      return heir->key;
  return SCENARIO_PAGE;
}

static const char *get_page_title(const char *page) {
  const LiftParam *section = lift_section_find(&lift_system_section, page).param;
  return section ? _(section->label) : _("Scenario");
}

/* Building. */

typedef struct {
  LiftForm *form;
  GHashTable *groups; /* by the path of their section */
  guint common_count; /* of the groups, which come first */
  LiftFormGroup *editor_groups[G_N_ELEMENTS(editors)];
  GtkWidget *editor_widgets[G_N_ELEMENTS(editors)];
} Builder;

static LiftFormGroup *add_group(Builder *builder, const char *heading, const char *path,
                                bool is_common) {
  LiftForm *self = builder->form;
  LiftFormGroup *group = lift_form_group_new(self->session, heading, path);
  g_ptr_array_insert(self->groups, is_common ? (int)builder->common_count++ : -1, group);
  g_hash_table_insert(builder->groups, g_strdup(path), group);
  return group;
}

static bool add_to_editor(Builder *builder, const char *path) {
  for (size_t i = 0; i < G_N_ELEMENTS(editors); i++) {
    if (!g_strv_contains(editors[i].paths, path))
      continue;
    if (!builder->editor_groups[i]) {
      builder->editor_groups[i] = add_group(builder, _(editors[i].heading), path, true);
      builder->editor_widgets[i] = editors[i].make(builder->form->session);
    }
    lift_form_group_add(builder->editor_groups[i], path, builder->editor_widgets[i]);
    return true;
  }
  return false;
}

static bool has_a_choice(const LiftParam *param) {
  return param->choices ? param->choices[1] != NULL
                        : param->type != LIFT_PARAM_NUMBER || param->min < param->max;
}

static void add_row(Builder *builder, const LiftParam *param, const char *path) {
  const char *dot = strrchr(path, '.');
  g_autofree char *parent = g_strndup(path, dot ? dot - path : 0);
  GtkWidget *row =
      lift_form_group_add(g_hash_table_lookup(builder->groups, parent), path,
                          param->type == LIFT_PARAM_DIRECTIVE
                              ? lift_base_row_new(builder->form->session, g_intern_string(path))
                              : NULL);
  for (size_t i = 0; i < G_N_ELEMENTS(helpers); i++)
    if (g_str_equal(helpers[i].path, path))
      lift_form_row_add_action(LIFT_FORM_ROW(row), _(helpers[i].label), helpers[i].action);
}

static void add_list(Builder *builder, const LiftParam *param, const char *path) {
  LiftFormGroup *group = add_group(builder, _(param->label), path, param->flags & LIFT_COMMON);
  GtkWidget *editor = lift_form_group_add(group, path, NULL);
  for (size_t i = 0; i < G_N_ELEMENTS(sequences); i++)
    if (g_str_equal(sequences[i].path, path))
      lift_list_editor_mark_flown(LIFT_LIST_EDITOR(editor), sequences[i].get_flown);
}

static bool add_param(LiftSlot slot, const char *path, void *data) {
  Builder *builder = data;
  const LiftParam *param = slot.param;
  if (!g_str_equal(find_page(path), builder->form->page) || add_to_editor(builder, path))
    return false;
  if (param->flags & LIFT_LIST && !strchr(path, '.'))
    add_list(builder, param, path);
  else if (lift_param_is_group(param))
    add_group(builder, _(param->label), path,
              param->flags & LIFT_COMMON || g_str_equal(path, builder->form->page));
  else if (has_a_choice(param))
    add_row(builder, param, path);
  return true;
}

static void build(LiftForm *self) {
  g_autoptr(GHashTable) groups = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  Builder builder = {.form = self, .groups = groups};
  if (g_str_equal(self->page, SCENARIO_PAGE))
    add_group(&builder, get_page_title(self->page), "", true);
  lift_section_walk(&lift_setup_section, add_param, &builder);

  for (guint i = 0; i < self->groups->len; i++)
    gtk_box_append(self->column, self->groups->pdata[i]);
  gtk_widget_set_visible(GTK_WIDGET(self->jump_button), self->groups->len > 1);
}

static void list_groups(GtkMenuButton *button, void *data) {
  LiftForm *self = data;
  g_autoptr(GMenu) menu = g_menu_new();
  for (guint i = 0; i < self->groups->len; i++) {
    g_autofree char *action = g_strdup_printf("form.jump(%u)", i);
    if (!lift_form_group_is_unused(self->groups->pdata[i]))
      g_menu_append(menu, gtk_widget_get_name(self->groups->pdata[i]), action);
  }
  gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

static void refresh(LiftForm *self) {
  if (self->groups->len == 0)
    build(self);
  for (guint i = 0; i < self->groups->len; i++)
    lift_form_group_wake(self->groups->pdata[i]);
}

/* Searching. */

typedef struct {
  char **words;
  const char *own_page;
  bool by_label; /* alone, when this page has matches too */
  const char *page;
} Search;

static bool look_for_page(LiftSlot slot, const char *path, void *data) {
  Search *search = data;
  const LiftParam label_alone = {.label = slot.param->label, .help = slot.param->label};
  if (!search->page && !lift_param_is_group(slot.param) &&
      !g_str_equal(find_page(path), search->own_page) &&
      lift_form_matches(search->by_label ? &label_alone : slot.param, search->by_label ? "" : path,
                        search->words))
    search->page = find_page(path);
  return true;
}

static void on_searched(LiftForm *self) {
  g_autofree char *folded = g_strstrip(g_utf8_casefold(gtk_editable_get_text(self->search), -1));
  g_auto(GStrv) words = g_strsplit(folded, " ", -1);
  bool found = !*words;
  for (guint i = 0; i < self->groups->len; i++)
    found |= lift_form_group_search(self->groups->pdata[i], words);

  Search search = {words, self->page, found, NULL};
  lift_section_walk(&lift_setup_section, look_for_page, &search);
  self->elsewhere = *words ? search.page : NULL;
  g_autofree char *label =
      self->elsewhere ? g_strdup_printf(_("Search in %s"), get_page_title(search.page)) : NULL;
  g_object_set(self->elsewhere_button, "label", label ? label : "", "visible", label != NULL, NULL);
  gtk_widget_set_visible(self->nothing, !found);
  gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->scroller), 0);
}

static void stop_search(LiftForm *self) {
  gtk_editable_set_text(self->search, "");
  on_searched(self);
}

static void on_search_escaped(LiftForm *self) {
  stop_search(self);
  gtk_root_set_focus(gtk_widget_get_root(GTK_WIDGET(self)), NULL);
}

static void on_search_entered(LiftForm *self) {
  on_searched(self);
  gtk_widget_child_focus(GTK_WIDGET(self->column), GTK_DIR_TAB_FORWARD);
}

static void on_elsewhere(LiftForm *self) {
  GtkStack *pages = GTK_STACK(gtk_widget_get_parent(GTK_WIDGET(self)));
  LiftForm *other = LIFT_FORM(gtk_stack_get_child_by_name(pages, self->elsewhere));
  gtk_stack_set_visible_child(pages, GTK_WIDGET(other));
  gtk_editable_set_text(other->search, gtk_editable_get_text(self->search));
  on_searched(other);
  stop_search(self);
}

void lift_form_start_search(LiftForm *self) {
  gtk_widget_grab_focus(GTK_WIDGET(self->search));
}

static void scroll_to(GtkWidget *group) {
  LiftForm *self = LIFT_FORM(gtk_widget_get_ancestor(group, LIFT_TYPE_FORM));
  graphene_rect_t bounds;
  if (gtk_widget_compute_bounds(group, GTK_WIDGET(self->column), &bounds))
    gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->scroller), bounds.origin.y);
}

static void on_jump(GtkWidget *widget, const char *action G_GNUC_UNUSED, GVariant *index) {
  LiftForm *self = LIFT_FORM(widget);
  stop_search(self);
  lift_widget_after_layout(self->groups->pdata[g_variant_get_int32(index)], G_CALLBACK(scroll_to));
}

static void finalize(GObject *object) {
  g_ptr_array_unref(LIFT_FORM(object)->groups);
  G_OBJECT_CLASS(lift_form_parent_class)->finalize(object);
}

static void lift_form_class_init(LiftFormClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = finalize;
  gtk_widget_class_install_action(widget_class, "form.jump", "i", on_jump);
  gtk_widget_class_set_template_from_resource(widget_class, LIFT_UI_PATH("form.ui"));
  gtk_widget_class_bind_template_child(widget_class, LiftForm, search);
  gtk_widget_class_bind_template_child(widget_class, LiftForm, jump_button);
  gtk_widget_class_bind_template_child(widget_class, LiftForm, scroller);
  gtk_widget_class_bind_template_child(widget_class, LiftForm, column);
  gtk_widget_class_bind_template_child(widget_class, LiftForm, nothing);
  gtk_widget_class_bind_template_child(widget_class, LiftForm, elsewhere_button);
  gtk_widget_class_bind_template_callback(widget_class, on_searched);
  gtk_widget_class_bind_template_callback(widget_class, on_search_escaped);
  gtk_widget_class_bind_template_callback(widget_class, on_search_entered);
  gtk_widget_class_bind_template_callback(widget_class, on_elsewhere);
}

static void lift_form_init(LiftForm *self) {
  self->groups = g_ptr_array_new();
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_menu_button_set_create_popup_func(self->jump_button, list_groups, self, NULL);
}

static LiftForm *add_page(GtkStack *pages, LiftSession *session, const char *page) {
  LiftForm *self = g_object_new(LIFT_TYPE_FORM, NULL);
  self->session = session;
  gtk_box_append(GTK_BOX(self), lift_restart_bar_new(session));
  self->page = page;
  lift_draft_row_follow(session, self, G_CALLBACK(refresh));
  gtk_stack_add_titled(pages, GTK_WIDGET(self), page, get_page_title(page));
  return self;
}

void lift_form_add_pages(GtkStack *pages, LiftSession *session) {
  for (const LiftHeir *heir = lift_heirs; heir->key; heir++)
    gtk_box_append(GTK_BOX(add_page(pages, session, heir->key)), lift_figures_panel_new(session));
  add_page(pages, session, SCENARIO_PAGE);
}
