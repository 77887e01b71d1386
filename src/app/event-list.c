#include "app/event-list.h"

#include "app/draft-row.h"
#include "app/event-editor.h"
#include "app/widgets.h"
#include "edit/agenda.h"

enum {
  PAGE_SIZE = 40
};

typedef struct {
  GtkWidget *row;
  GtkLabel *time, *summary;
} Line;

struct _LiftEventList {
  GtkBox parent_instance;
  GtkListBox *list;
  GtkMenuButton *add_button;
  GtkWidget *pager, *earlier_button, *later_button;
  GtkLabel *range, *fault, *status;

  LiftSession *session;
  LiftEventEditor *editor;
  Line lines[PAGE_SIZE];
  int first;     /* the rank of the first line */
  int count;     /* of events, as last shown */
  int open;      /* the index in the file of the event that is edited, or -1 */
  int open_rank; /* its rank, or -1 */
};

G_DEFINE_FINAL_TYPE(LiftEventList, lift_event_list, GTK_TYPE_BOX)

static const LiftScript *get_script(LiftEventList *self) {
  return lift_session_get_scenario(self->session)->script;
}

/* The editor comes after the line of its event. Sorting moves it without ending a drag in it. */
static int find_order(LiftEventList *self, GtkListBoxRow *row) {
  for (int i = 0; i < PAGE_SIZE; i++)
    if (self->lines[i].row == GTK_WIDGET(row))
      return 2 * i;
  return 2 * (self->open_rank - self->first) + 1;
}

static int compare_rows(GtkListBoxRow *a, GtkListBoxRow *b, void *self) {
  return find_order(self, a) - find_order(self, b);
}

static void make_line(LiftEventList *self, Line *line) {
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 10);
  line->time = g_object_new(GTK_TYPE_LABEL, "xalign", 1.0, "yalign", 0.0, "width-chars", 5, NULL);
  gtk_widget_set_css_classes(GTK_WIDGET(line->time), (const char *[]){"heading", "numeric", NULL});
  line->summary = GTK_LABEL(lift_label_new("", NULL));
  g_object_set(line->summary, "hexpand", TRUE, "lines", 2, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  gtk_box_append(GTK_BOX(box), GTK_WIDGET(line->time));
  gtk_box_append(GTK_BOX(box), GTK_WIDGET(line->summary));
  line->row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);
  gtk_list_box_append(self->list, line->row);
}

static void show_line(LiftEventList *self, Line *line, int rank) {
  if (rank < self->count && !line->row)
    make_line(self, line);
  if (line->row)
    gtk_widget_set_visible(line->row, rank < self->count);
  if (rank >= self->count)
    return;
  g_autofree char *time =
      lift_unit_format(LIFT_SECOND, lift_script_get_event_time(get_script(self), rank), 7);
  g_autofree char *summary =
      lift_agenda_describe(lift_session_get_scenario(self->session),
                           lift_script_get_event_index(get_script(self), rank));
  lift_label_show_text(line->time, time);
  lift_label_show_text(line->summary, summary);
  lift_widget_set_style(line->row, "open", rank == self->open_rank);
}

static void show_pager(LiftEventList *self) {
  int end = MIN(self->first + PAGE_SIZE, self->count);
  g_autofree char *range = g_strdup_printf(_("%d to %d of %d"), self->first + 1, end, self->count);
  lift_label_show_text(self->range, range);
  gtk_widget_set_visible(self->pager, self->count > PAGE_SIZE);
  gtk_widget_set_sensitive(self->earlier_button, self->first > 0);
  gtk_widget_set_sensitive(self->later_button, end < self->count);
}

static void refresh(LiftEventList *self) {
  const LiftCourse *course = &lift_session_get_update(self->session)->course;
  int count = lift_script_count_events(get_script(self));
  if (count != self->count)
    self->open = -1; /* its index may be another's now */
  self->count = count;

  self->open_rank = self->open < 0 ? -1 : count - 1;
  while (self->open >= 0 &&
         lift_script_get_event_index(get_script(self), self->open_rank) != self->open)
    self->open_rank--;
  self->first = (self->open >= 0 ? self->open_rank : CLAMP(count - 1, 0, self->first)) / PAGE_SIZE *
                PAGE_SIZE;
  for (int i = 0; i < PAGE_SIZE; i++)
    show_line(self, &self->lines[i], self->first + i);
  lift_event_editor_show(self->editor, self->open);
  gtk_list_box_invalidate_sort(self->list);
  gtk_widget_set_visible(GTK_WIDGET(self->list), count > 0);
  show_pager(self);
  lift_label_show_text(self->fault, NULL);
  bool are_flown = lift_node_equal(lift_node_find(course->scenario->root, "events"),
                                   lift_node_find(course->revision->root, "events"));
  lift_label_show_text(self->status, are_flown ? NULL : _("These events act after a restart."));
}

static void close_event(LiftEventList *self) {
  self->open = -1;
}

static void on_activated(LiftEventList *self, GtkListBoxRow *row) {
  int index =
      lift_script_get_event_index(get_script(self), self->first + find_order(self, row) / 2);
  self->open = self->open == index ? -1 : index;
  refresh(self);
  lift_widget_after_layout(self->editor, G_CALLBACK(lift_widget_reveal));
}

static void on_page(GtkWidget *widget, const char *action G_GNUC_UNUSED, GVariant *direction) {
  LiftEventList *self = LIFT_EVENT_LIST(widget);
  self->first += g_variant_get_int32(direction) * PAGE_SIZE;
  close_event(self);
  refresh(self);
}

/* One who has paused the flight means that moment, and then the ones after it. */
static double choose_time(LiftEventList *self) {
  double now = lift_state_get_time(lift_session_get_state(self->session));
  if (lift_session_is_playing(self->session) || now == 0)
    return self->count > 0 ? ceil(lift_script_get_end(get_script(self))) + LIFT_EVENT_SPACING : 1;
  double time = floor(now * 10 + 1) / 10;
  for (int rank = 0; rank < self->count; rank++)
    if (fabs(lift_script_get_event_time(get_script(self), rank) - time) < 1e-6)
      time += LIFT_EVENT_SPACING;
  return time;
}

static void on_add(GtkWidget *widget, const char *action G_GNUC_UNUSED, GVariant *name) {
  LiftEventList *self = LIFT_EVENT_LIST(widget);
  const LiftEventPattern *pattern = lift_event_patterns;
  while (pattern[1].name && !g_str_equal(pattern->name, g_variant_get_string(name, NULL)))
    pattern++;

  g_auto(LiftEdits) edits = {0};
  int index = lift_agenda_insert(lift_session_get_scenario(self->session), pattern,
                                 choose_time(self), &edits);
  if (!lift_draft_row_try(self->session, edits.items, edits.count, false, self->fault))
    return;
  self->open = index;
  refresh(self);
  lift_widget_after_layout(self->editor, G_CALLBACK(lift_event_editor_focus));
}

static void list_patterns(GtkMenuButton *button, void *data) {
  const LiftScenario *scenario = lift_session_get_scenario(LIFT_EVENT_LIST(data)->session);
  g_autoptr(GMenu) menu = g_menu_new();
  for (const LiftEventPattern *pattern = lift_event_patterns; pattern->name; pattern++) {
    g_autofree char *action = g_strconcat("events.add::", pattern->name, NULL);
    if (lift_event_pattern_suits(pattern, &scenario->setup.system.vehicle))
      g_menu_append(menu, _(pattern->label), action);
  }
  gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

static void lift_event_list_class_init(LiftEventListClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_install_action(widget_class, "events.add", "s", on_add);
  gtk_widget_class_install_action(widget_class, "events.page", "i", on_page);
  gtk_widget_class_set_template_from_resource(widget_class, LIFT_UI_PATH("event-list.ui"));
  gtk_widget_class_bind_template_child(widget_class, LiftEventList, list);
  gtk_widget_class_bind_template_child(widget_class, LiftEventList, add_button);
  gtk_widget_class_bind_template_child(widget_class, LiftEventList, pager);
  gtk_widget_class_bind_template_child(widget_class, LiftEventList, earlier_button);
  gtk_widget_class_bind_template_child(widget_class, LiftEventList, later_button);
  gtk_widget_class_bind_template_child(widget_class, LiftEventList, range);
  gtk_widget_class_bind_template_child(widget_class, LiftEventList, fault);
  gtk_widget_class_bind_template_child(widget_class, LiftEventList, status);
  gtk_widget_class_bind_template_callback(widget_class, on_activated);
}

static void lift_event_list_init(LiftEventList *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_list_box_set_sort_func(self->list, compare_rows, self, NULL);
  close_event(self);
  gtk_menu_button_set_create_popup_func(self->add_button, list_patterns, self, NULL);
}

GtkWidget *lift_event_list_new(LiftSession *session) {
  LiftEventList *self = g_object_new(LIFT_TYPE_EVENT_LIST, NULL);
  self->session = session;
  self->editor = lift_event_editor_new(session);
  gtk_list_box_append(self->list, GTK_WIDGET(self->editor));
  lift_session_follow(session, "opened", close_event, self);
  lift_draft_row_follow(session, self, G_CALLBACK(refresh));
  return GTK_WIDGET(self);
}
