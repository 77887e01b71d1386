#include "app/list-editor.h"

#include "app/draft-row.h"
#include "app/form-group.h"
#include "app/item-editor.h"
#include "app/widgets.h"
#include "edit/roster-edits.h"
#include "edit/roster.h"

typedef struct {
  GtkWidget *row, *badge, *alert;
  GtkLabel *title, *summary;
} Line;

struct _LiftListEditor {
  GtkBox parent_instance;
  GtkListBox *list;
  GtkWidget *add_button, *reset_button;
  GtkLabel *heading, *help, *fault, *warning, *status;

  LiftSession *session;
  char *path;
  LiftItemEditor *editor;
  GArray *lines; /* as many as there have been items */
  char **words;  /* that a line must have; NULL for any */
  int count;     /* of items, as last shown */
  int open;      /* the index of the item that is edited, or -1 */

  LiftFlownFunc get_flown;
  const char *flown;
};

G_DEFINE_FINAL_TYPE(LiftListEditor, lift_list_editor, GTK_TYPE_BOX)

static LiftRoster get_roster(LiftListEditor *self) {
  return lift_roster_find(&lift_session_get_scenario(self->session)->setup, self->path);
}

static Line *get_line(LiftListEditor *self, int index) {
  return &g_array_index(self->lines, Line, index);
}

/* The editor comes after the line of its item. Sorting moves it without taking its focus. */
static int find_order(LiftListEditor *self, GtkListBoxRow *row) {
  for (int i = 0; i < (int)self->lines->len; i++)
    if (get_line(self, i)->row == GTK_WIDGET(row))
      return 2 * i;
  return 2 * self->open + 1;
}

static int compare_rows(GtkListBoxRow *a, GtkListBoxRow *b, void *self) {
  return find_order(self, a) - find_order(self, b);
}

static GtkLabel *add_label(GtkWidget *box, const char *const *styles) {
  GtkLabel *label = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END,
                                 "css-classes", styles, NULL);
  gtk_box_append(GTK_BOX(box), GTK_WIDGET(label));
  return label;
}

/* A name stands above its summary, and a number beside it. */
static void add_line(LiftListEditor *self, bool is_named) {
  GtkWidget *texts =
      gtk_box_new(is_named ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL, 0);
  gtk_widget_set_hexpand(texts, TRUE);
  Line line = {.title = add_label(texts, LIFT_WORDS("heading"))};
  line.summary =
      add_label(texts, is_named ? LIFT_WORDS("caption", "dim-label") : LIFT_WORDS("numeric"));
  gtk_label_set_width_chars(line.title, 4);
  line.alert = g_object_new(GTK_TYPE_IMAGE, "icon-name", "dialog-warning-symbolic", "css-classes",
                            LIFT_WORDS("warning"), NULL);
  line.badge = g_object_new(GTK_TYPE_LABEL, "label", _("Now"), "valign", GTK_ALIGN_CENTER,
                            "css-classes", LIFT_WORDS("caption-heading", "flown"), NULL);

  GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6));
  gtk_box_append(box, texts);
  gtk_box_append(box, line.alert);
  gtk_box_append(box, line.badge);
  g_autofree char *path = lift_roster_dup_item_path(self->path, (int)self->lines->len);
  line.row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, "name", path, NULL);
  g_array_append_val(self->lines, line);
  gtk_list_box_append(self->list, line.row);
}

static bool has_words(LiftRoster roster, int index, char **words) {
  g_autofree char *title = lift_roster_dup_title(roster, index);
  g_autofree char *summary = lift_roster_describe(roster, index);
  g_autofree char *line = g_strjoin(" ", title, summary, NULL);
  return lift_form_has_words(line, words);
}

static bool is_changed(LiftListEditor *self, LiftRoster roster, int index, const char *path) {
  const LiftSetup *reference =
      lift_draft_get_reference(lift_session_get_draft(self->session), path);
  g_autofree char *origin =
      lift_roster_trace(&lift_session_get_scenario(self->session)->setup, reference, path);
  int old_index = 0;
  const char *rest = NULL;
  LiftRoster old =
      origin ? lift_roster_find_around(reference, origin, &old_index, &rest) : (LiftRoster){0};
  return !old.param ||
         !lift_section_equal(roster.param->section, lift_roster_get_item(old, old_index),
                             lift_roster_get_item(roster, index));
}

static bool has_warning(LiftListEditor *self, const char *path) {
  const LiftProblems *problems = lift_session_get_scenario(self->session)->problems;
  const LiftProblem *problem = NULL;
  for (guint i = 0; (problem = lift_problems_get(problems, LIFT_SEVERITY_WARNING, i)); i++)
    if (g_str_has_prefix(problem->path, path) && !g_ascii_isdigit(problem->path[strlen(path)]))
      return true;
  return false;
}

static void show_line(LiftListEditor *self, LiftRoster roster, int index) {
  const Line *line = get_line(self, index);
  bool is_shown = index < roster.count &&
                  (!self->words || index == self->open || has_words(roster, index, self->words));
  gtk_widget_set_visible(line->row, is_shown);
  if (!is_shown)
    return;
  const char *path = gtk_widget_get_name(line->row);
  g_autofree char *title = lift_roster_dup_title(roster, index);
  g_autofree char *summary = lift_roster_describe(roster, index);
  lift_label_show_text(line->title, title);
  lift_label_show_text(line->summary, summary);
  gtk_widget_set_visible(line->alert, has_warning(self, path));
  gtk_widget_set_visible(line->badge, g_strcmp0(title, self->flown) == 0);
  lift_widget_set_style(line->row, "changed", is_changed(self, roster, index, path));
  lift_widget_set_style(line->row, "open", index == self->open);
}

static void show_notes(LiftListEditor *self) {
  g_autofree char *reset = lift_draft_row_describe_reset(self->session, self->path);
  g_autofree char *status = lift_draft_row_describe_flight(self->session, self->path);
  g_autofree char *warning = lift_draft_row_dup_warning(self->session, self->path);
  gtk_widget_set_visible(self->reset_button, reset != NULL);
  if (g_strcmp0(reset, gtk_widget_get_tooltip_text(self->reset_button)) != 0)
    gtk_widget_set_tooltip_text(self->reset_button, reset);
  lift_label_show_text(self->status, status);
  lift_label_show_text(self->warning, warning);
  lift_label_show_text(self->fault, NULL);
}

static void refresh(LiftListEditor *self) {
  LiftRoster roster = get_roster(self);
  if (roster.count != self->count)
    self->open = -1; /* its index may be another's now */
  self->count = roster.count;
  while ((int)self->lines->len < roster.count)
    add_line(self, lift_roster_get_name(roster, 0) != NULL);
  for (int i = 0; i < (int)self->lines->len; i++)
    show_line(self, roster, i);

  g_autofree char *path = self->open < 0 ? NULL : lift_roster_dup_item_path(self->path, self->open);
  lift_item_editor_show(self->editor, path);
  gtk_list_box_invalidate_sort(self->list);
  /* GTK 4.8 sorts only the places of rows, and would still round this one's corners as the first.
   */
  if (self->open >= 0)
    gtk_widget_insert_after(GTK_WIDGET(self->editor), GTK_WIDGET(self->list),
                            get_line(self, self->open)->row);
  gtk_widget_set_visible(GTK_WIDGET(self->list), roster.count > 0);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "items.move-up", self->open > 0);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "items.move-down", self->open < roster.count - 1);
  show_notes(self);
}

static void follow_flight(LiftListEditor *self) {
  const char *flown = self->get_flown(self->session);
  if (flown == self->flown)
    return;
  self->flown = flown;
  LiftRoster roster = get_roster(self);
  for (int i = 0; i < MIN(roster.count, (int)self->lines->len); i++)
    show_line(self, roster, i);
}

void lift_list_editor_mark_flown(LiftListEditor *self, LiftFlownFunc get_flown) {
  self->get_flown = get_flown;
  lift_session_follow(self->session, "readout", follow_flight, self);
  follow_flight(self);
}

static bool are_same_words(char **a, char **b) {
  return a && b ? g_strv_equal((const char *const *)a, (const char *const *)b) : a == b;
}

bool lift_list_editor_search(LiftListEditor *self, char **words) {
  LiftRoster roster = get_roster(self);
  LiftParam alone = *roster.param;
  alone.flags &= ~(unsigned)LIFT_LIST;
  bool narrows = words && *words && !lift_form_matches(&alone, self->path, words);
  bool any_line = false;
  for (int i = 0; narrows && i < roster.count && !any_line; i++)
    any_line = has_words(roster, i, words);
  bool any_row = narrows && lift_form_matches(roster.param, self->path, words);
  lift_item_editor_search(self->editor, any_row && !any_line ? words : NULL);

  char **line_words = any_line ? words : NULL;
  if (!are_same_words(line_words, self->words)) {
    g_strfreev(self->words);
    self->words = g_strdupv(line_words);
    refresh(self);
  }
  return any_line;
}

void lift_list_editor_close(LiftListEditor *self) {
  self->open = -1;
  lift_item_editor_show(self->editor, NULL);
}

static void reveal(LiftListEditor *self) {
  if (self->open >= 0)
    lift_widget_reveal_span(get_line(self, self->open)->row, GTK_WIDGET(self->editor));
}

static void reveal_new(LiftListEditor *self) {
  lift_item_editor_focus(self->editor);
  reveal(self);
}

static void open_item(LiftListEditor *self, int index, bool is_new) {
  self->open = index;
  refresh(self);
  lift_widget_after_layout(self, is_new ? G_CALLBACK(reveal_new) : G_CALLBACK(reveal));
}

static void on_activated(LiftListEditor *self, GtkListBoxRow *row) {
  int index = find_order(self, row) / 2;
  open_item(self, self->open == index ? -1 : index, false);
}

/* Returns the index of the item to open afterwards. */
static int prepare(LiftListEditor *self, const char *action, LiftEdits *edits) {
  const LiftScenario *scenario = lift_session_get_scenario(self->session);
  if (g_str_equal(action, "items.add"))
    return lift_roster_add(scenario, self->path, edits);
  if (g_str_equal(action, "items.duplicate"))
    return lift_roster_duplicate(scenario, self->path, self->open, edits);
  if (g_str_equal(action, "items.remove"))
    return lift_roster_remove(scenario, self->path, self->open, edits);
  if (g_str_has_prefix(action, "items.move"))
    return lift_roster_move(self->path, self->open,
                            self->open + (g_str_has_suffix(action, "up") ? -1 : 1), edits);
  lift_edits_add(edits, (LiftEdit){self->path, NULL, LIFT_EDIT_RESET});
  return -1;
}

static void change(LiftListEditor *self, const char *action, GtkLabel *fault) {
  g_auto(LiftEdits) edits = {0};
  int index = prepare(self, action, &edits);
  if (lift_draft_row_try(self->session, edits.items, edits.count, false, fault))
    open_item(self, index, edits.items->kind == LIFT_EDIT_INSERT);
}

static void on_list_action(GtkWidget *widget, const char *action, GVariant *value G_GNUC_UNUSED) {
  change(LIFT_LIST_EDITOR(widget), action, LIFT_LIST_EDITOR(widget)->fault);
}

static void on_item_action(GtkWidget *widget, const char *action, GVariant *value G_GNUC_UNUSED) {
  LiftListEditor *self = LIFT_LIST_EDITOR(widget);
  if (self->open >= 0)
    change(self, action, lift_item_editor_get_fault(self->editor));
}

static void finalize(GObject *object) {
  LiftListEditor *self = LIFT_LIST_EDITOR(object);
  g_array_unref(self->lines);
  g_strfreev(self->words);
  g_free(self->path);
  G_OBJECT_CLASS(lift_list_editor_parent_class)->finalize(object);
}

static void lift_list_editor_class_init(LiftListEditorClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = finalize;
  gtk_widget_class_install_action(widget_class, "items.add", NULL, on_list_action);
  gtk_widget_class_install_action(widget_class, "items.reset", NULL, on_list_action);
  gtk_widget_class_install_action(widget_class, "items.duplicate", NULL, on_item_action);
  gtk_widget_class_install_action(widget_class, "items.remove", NULL, on_item_action);
  gtk_widget_class_install_action(widget_class, "items.move-up", NULL, on_item_action);
  gtk_widget_class_install_action(widget_class, "items.move-down", NULL, on_item_action);
  gtk_widget_class_set_template_from_resource(widget_class, LIFT_UI_PATH("list-editor.ui"));
  gtk_widget_class_bind_template_child(widget_class, LiftListEditor, list);
  gtk_widget_class_bind_template_child(widget_class, LiftListEditor, add_button);
  gtk_widget_class_bind_template_child(widget_class, LiftListEditor, reset_button);
  gtk_widget_class_bind_template_child(widget_class, LiftListEditor, heading);
  gtk_widget_class_bind_template_child(widget_class, LiftListEditor, help);
  gtk_widget_class_bind_template_child(widget_class, LiftListEditor, fault);
  gtk_widget_class_bind_template_child(widget_class, LiftListEditor, warning);
  gtk_widget_class_bind_template_child(widget_class, LiftListEditor, status);
  gtk_widget_class_bind_template_callback(widget_class, on_activated);
}

static void lift_list_editor_init(LiftListEditor *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  self->lines = g_array_new(FALSE, FALSE, sizeof(Line));
  self->open = -1;
  gtk_list_box_set_sort_func(self->list, compare_rows, self, NULL);
}

GtkWidget *lift_list_editor_new(LiftSession *session, const char *path) {
  LiftListEditor *self = g_object_new(LIFT_TYPE_LIST_EDITOR, "name", path, NULL);
  const LiftParam *param = lift_section_find_path(&lift_setup_section, path).param;
  self->session = session;
  self->path = g_strdup(path);
  self->editor = lift_item_editor_new(session, param);
  gtk_list_box_append(self->list, GTK_WIDGET(self->editor));

  g_autofree char *tooltip = g_strdup_printf(_("Add to %s"), _(param->label));
  gtk_widget_set_tooltip_text(self->add_button, tooltip);
  lift_label_show_text(self->heading, strchr(path, '.') ? _(param->label) : NULL);
  lift_label_show_text(self->help, _(param->help));
  lift_draft_row_follow(session, self, G_CALLBACK(refresh));
  return GTK_WIDGET(self);
}
