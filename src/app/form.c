#include "app/form.h"

#include "app/figures-panel.h"
#include "app/form-row.h"
#include "app/widgets.h"

struct _LiftForm {
  GtkBox parent_instance;
  LiftSession *session;
  const char *key;
  GtkBox *groups;
  LiftFiguresPanel *figures;
  GPtrArray *rows;    /* borrowed */
  char *outline;      /* of the rows that there are */
  int shown_revision; /* of the system; -1 if the rows need refreshing anyway */
};

G_DEFINE_FINAL_TYPE(LiftForm, lift_form, GTK_TYPE_BOX)

/* One row, or the heading of the rows that follow. */
typedef struct {
  char *path;
  char *heading; /* NULL for a row */
  const char *note;
  LiftSlot slot;
} Line;

static void clear_line(void *data) {
  Line *line = data;
  g_free(line->path);
  g_free(line->heading);
}

static bool is_editable(const LiftParam *param) {
  return !param->section && param->type != LIFT_PARAM_DIRECTIVE &&
         (!param->choices || param->choices[1]);
}

static void list_group(GArray *lines, const LiftSystem *system, LiftSlot group, const char *path,
                       const char *heading);

static void list_subgroup(GArray *lines, const LiftSystem *system, LiftSlot slot,
                          const char *path) {
  const LiftParam *param = slot.param;
  if (!(param->flags & LIFT_LIST)) {
    list_group(lines, system, slot, path, _(param->label));
    return;
  }
  for (int i = 0; i < *(const int *)lift_slot_get(slot, system); i++) {
    g_autofree char *item_path = g_strdup_printf("%s.%d", path, i + 1);
    g_autofree char *heading = g_strdup_printf("%s: %d", _(param->label), i + 1);
    list_group(lines, system, (LiftSlot){param, slot.offset + lift_param_item_offset(param, i)},
               item_path, heading);
  }
}

/* Its own values first, then its sections. */
static void list_group(GArray *lines, const LiftSystem *system, LiftSlot group, const char *path,
                       const char *heading) {
  bool absent = group.param->flags & LIFT_OPTIONAL &&
                lift_param_is_default(group.param, lift_slot_get(group, system));
  Line head = {g_strdup(path), g_strdup(heading), absent ? _(group.param->help) : NULL, group};
  g_array_append_val(lines, head);

  if (absent)
    return;

  g_autoptr(GArray) slots = lift_section_list(group.param->section);
  for (guint i = 0; i < slots->len; i++) {
    LiftSlot *slot = &g_array_index(slots, LiftSlot, i);
    slot->offset += group.offset;
    Line row = {.slot = *slot};
    if (is_editable(slot->param)) {
      row.path = lift_path_join(path, lift_param_get_key(slot->param));
      g_array_append_val(lines, row);
    }
  }
  for (guint i = 0; i < slots->len; i++) {
    LiftSlot slot = g_array_index(slots, LiftSlot, i);
    g_autofree char *own_path = lift_path_join(path, lift_param_get_key(slot.param));
    if (slot.param->section)
      list_subgroup(lines, system, slot, own_path);
  }
}

static GtkListBox *add_group(LiftForm *self, const Line *head) {
  gtk_box_append(self->groups, lift_label_new(head->heading, "heading"));
  if (head->note) {
    gtk_box_append(self->groups, lift_label_new(head->note, "dim-label"));
    return NULL;
  }
  GtkWidget *list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  gtk_widget_add_css_class(list, "boxed-list");
  gtk_box_append(self->groups, list);
  return GTK_LIST_BOX(list);
}

/* Rows are kept where they can be, and with them the focus and the place scrolled to. */
static void build(LiftForm *self, const LiftSystem *system) {
  g_autoptr(GArray) lines = g_array_new(FALSE, FALSE, sizeof(Line));
  g_array_set_clear_func(lines, clear_line);
  LiftSlot top = lift_section_find(&lift_system_section, self->key);
  list_group(lines, system, top, self->key, _(top.param->label));

  g_autoptr(GString) outline = g_string_new(NULL);
  for (guint i = 0; i < lines->len; i++)
    g_string_append(outline, g_array_index(lines, Line, i).path);
  if (g_strcmp0(outline->str, self->outline) == 0)
    return;
  g_free(self->outline);
  self->outline = g_strdup(outline->str);

  g_ptr_array_set_size(self->rows, 0);
  lift_box_clear(self->groups);
  GtkListBox *list = NULL;
  for (guint i = 0; i < lines->len; i++) {
    const Line *line = &g_array_index(lines, Line, i);
    if (line->heading) {
      list = add_group(self, line);
      continue;
    }
    GtkWidget *row = lift_form_row_new(self->session, line->path, line->slot);
    gtk_list_box_append(list, row);
    g_ptr_array_add(self->rows, row);
  }
}

/* A hidden form costs nothing. */
static void refresh(LiftForm *self) {
  const LiftUpdate *update = lift_session_get_update(self->session);
  const LiftSystem *system = &update->state.system;
  if (self->shown_revision == update->state.revision || !update->settled ||
      !gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;
  self->shown_revision = update->state.revision;
  lift_figures_panel_show(self->figures, system,
                          (const char *const *)lift_session_get_scenario(self->session)->warnings);
  build(self, system);
  LiftSystem filled_in = *system;
  filled_in.vehicle.controller = update->state.pilot.tuning.params;
  for (guint i = 0; i < self->rows->len; i++) {
    lift_form_row_refresh(self->rows->pdata[i], system);
    lift_form_row_explain(self->rows->pdata[i], system, &filled_in);
  }
}

/* What was being typed was meant for the last flight. */
static void start_over(LiftForm *self) {
  self->shown_revision = -1;
  for (guint i = 0; i < self->rows->len; i++)
    lift_form_row_revert(self->rows->pdata[i]);
}

static void finalize(GObject *object) {
  LiftForm *self = LIFT_FORM(object);
  g_ptr_array_unref(self->rows);
  g_free(self->outline);
  G_OBJECT_CLASS(lift_form_parent_class)->finalize(object);
}

static void lift_form_class_init(LiftFormClass *class) {
  G_OBJECT_CLASS(class)->finalize = finalize;
}

static void lift_form_init(LiftForm *self) {
  self->rows = g_ptr_array_new();
  self->groups = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 6));
  gtk_widget_add_css_class(GTK_WIDGET(self->groups), "form");
  gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
  gtk_box_append(GTK_BOX(self), g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                             GTK_POLICY_NEVER, "vexpand", TRUE, "child",
                                             g_object_new(GTK_TYPE_VIEWPORT, "scroll-to-focus",
                                                          TRUE, "child", self->groups, NULL),
                                             NULL));
  self->figures = LIFT_FIGURES_PANEL(lift_figures_panel_new());
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->figures));
  g_signal_connect_after(self, "map", G_CALLBACK(refresh), NULL);
}

GtkWidget *lift_form_new(LiftSession *session, const char *key) {
  LiftForm *self = g_object_new(LIFT_TYPE_FORM, NULL);
  self->session = session;
  self->key = key;
  lift_session_follow(session, "started", start_over, self);
  lift_session_follow(session, "readout", refresh, self);
  return GTK_WIDGET(self);
}
