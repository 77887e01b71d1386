#include "app/run-list.h"

#include "app/widgets.h"
#include "base/number.h"
#include "live/difference.h"

/* A row knows its run by number, since that may go while the popover is open. */
#define NUMBER "lift-run"

struct _LiftRunList {
  GtkPopover parent_instance;
  GtkListBox *list;
  LiftSession *session;
  bool is_changing; /* by one of its own rows, which are then right already */
};

G_DEFINE_FINAL_TYPE(LiftRunList, lift_run_list, GTK_TYPE_POPOVER)

static char *dup_usual_name(const LiftRun *run) {
  if (run->log || run->is_foreign)
    return g_strdup(run->log ? run->log->name : lift_scenario_get_title(run->start));
  return g_strdup_printf(_("Run %d"), run->number);
}

char *lift_run_list_name(const LiftRun *run) {
  return run->name ? g_strdup(run->name) : dup_usual_name(run);
}

char *lift_run_list_name_for_legend(const GPtrArray *runs, guint index) {
  const LiftRun *run = runs->pdata[index];
  g_autofree char *difference =
      index > 0 && !run->name ? lift_run_describe_difference(run, runs->pdata[0]) : NULL;
  const char *vehicle = run->start->setup.system.vehicle.name.text;
  if (index == 0 && !run->name && !run->log && *vehicle && runs->len > 1 &&
      ((const LiftRun *)runs->pdata[1])->log)
    return g_strdup(vehicle);
  return difference ? g_steal_pointer(&difference) : lift_run_list_name(run);
}

static LiftRun *find_run(LiftRunList *self, void *child) {
  int number = GPOINTER_TO_INT(
      g_object_get_data(G_OBJECT(gtk_widget_get_ancestor(child, GTK_TYPE_LIST_BOX_ROW)), NUMBER));
  const GPtrArray *ghosts = lift_session_get_ghosts(self->session);
  for (guint i = 0; i < ghosts->len; i++)
    if (((LiftRun *)ghosts->pdata[i])->number == number)
      return ghosts->pdata[i];
  return lift_session_get_run(self->session);
}

static void tell_of_change(LiftRunList *self) {
  self->is_changing = true;
  lift_session_runs_changed(self->session);
  self->is_changing = false;
}

static void on_named(LiftRunList *self, GtkEditable *entry) {
  LiftRun *run = find_run(self, entry);
  g_free(run->name);
  run->name = *gtk_editable_get_text(entry) ? g_strdup(gtk_editable_get_text(entry)) : NULL;
  tell_of_change(self);
}

static void on_shown(LiftRunList *self, GtkCheckButton *button) {
  find_run(self, button)->is_hidden = !gtk_check_button_get_active(button);
  tell_of_change(self);
}

static void on_pinned(LiftRunList *self, GtkToggleButton *button) {
  if (lift_session_pin(self->session, find_run(self, button), gtk_toggle_button_get_active(button)))
    return;
  g_autofree char *message =
      g_strdup_printf(_("At most %d runs can be pinned. Unpin or forget one."), LIFT_MOST_PINNED);
  gtk_toggle_button_set_active(button, FALSE);
  lift_session_tell(self->session, message);
}

static void on_return(LiftRunList *self, GtkButton *button) {
  lift_session_return(self->session, find_run(self, button));
}

static void on_forget(LiftRunList *self, GtkButton *button) {
  lift_session_forget(self->session, find_run(self, button));
}

static GtkWidget *add_button(LiftRunList *self, GtkBox *box, GType type, const char *icon,
                             const char *tip, GCallback on_click) {
  GtkWidget *button = g_object_new(type, "icon-name", icon, "tooltip-text", tip, "has-frame", FALSE,
                                   "valign", GTK_ALIGN_CENTER, "focus-on-click", FALSE, NULL);
  g_signal_connect_swapped(button, "clicked", on_click, self);
  gtk_box_append(box, button);
  return button;
}

static GtkWidget *make_texts(LiftRunList *self, const LiftRun *run, bool is_ghost) {
  g_autofree char *usual = dup_usual_name(run);
  g_autofree char *difference =
      run->log   ? g_strdup(lift_log_get_format_name(run->log))
      : is_ghost ? lift_run_describe_difference(run, lift_session_get_run(self->session))
                 : g_strdup(_("The one that flies"));
  g_autofree char *details =
      g_strdup_printf("%s s · %s", lift_number_fixed(lift_run_get_duration(run), 1).text,
                      difference ? difference : _("The same settings"));
  GtkWidget *entry =
      g_object_new(GTK_TYPE_ENTRY, "text", run->name ? run->name : "", "placeholder-text", usual,
                   "max-length", 60, "tooltip-text", _("Name the Run"), NULL);
  g_signal_connect_swapped(entry, "changed", G_CALLBACK(on_named), self);
  GtkWidget *label = lift_label_new(details, "caption");
  g_object_set(label, "max-width-chars", 36, "width-chars", 36, NULL);
  GtkBox *texts = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 2,
                               "hexpand", TRUE, NULL);
  gtk_box_append(texts, entry);
  gtk_box_append(texts, label);
  return GTK_WIDGET(texts);
}

static void add_row(LiftRunList *self, const LiftRun *run, bool is_ghost) {
  GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4));
  GtkWidget *shown = g_object_new(GTK_TYPE_CHECK_BUTTON, "active", !run->is_hidden, "sensitive",
                                  is_ghost, "tooltip-text", _("Show as a Ghost"), NULL);
  g_signal_connect_swapped(shown, "toggled", G_CALLBACK(on_shown), self);
  gtk_box_append(box, shown);
  gtk_box_append(box, make_texts(self, run, is_ghost));
  GtkWidget *pin =
      add_button(self, box, GTK_TYPE_TOGGLE_BUTTON, "view-pin-symbolic",
                 _("Pin: Keep It, Also When Another File Opens"), G_CALLBACK(on_pinned));
  gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(pin), run->is_pinned);
  gtk_widget_set_sensitive(add_button(self, box, GTK_TYPE_BUTTON, "edit-undo-symbolic",
                                      _("Return to This Run"), G_CALLBACK(on_return)),
                           is_ghost && lift_session_can_return(self->session, run));
  gtk_widget_set_sensitive(add_button(self, box, GTK_TYPE_BUTTON, "user-trash-symbolic",
                                      _("Forget This Run"), G_CALLBACK(on_forget)),
                           is_ghost);
  GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable", FALSE,
                                "focusable", FALSE, NULL);
  g_object_set_data(G_OBJECT(row), NUMBER, GINT_TO_POINTER(run->number));
  gtk_list_box_append(self->list, row);
}

static void fill(LiftRunList *self) {
  const GPtrArray *ghosts = lift_session_get_ghosts(self->session);
  for (GtkWidget *row; (row = gtk_widget_get_first_child(GTK_WIDGET(self->list)));)
    gtk_list_box_remove(self->list, row);
  add_row(self, lift_session_get_run(self->session), false);
  for (guint i = 0; i < ghosts->len; i++)
    add_row(self, ghosts->pdata[i], true);
}

static void on_runs_changed(LiftRunList *self) {
  if (!self->is_changing && gtk_widget_get_visible(GTK_WIDGET(self)))
    fill(self);
}

static void show(GtkWidget *widget) {
  fill(LIFT_RUN_LIST(widget));
  GTK_WIDGET_CLASS(lift_run_list_parent_class)->show(widget);
}

static void lift_run_list_class_init(LiftRunListClass *class) {
  GTK_WIDGET_CLASS(class)->show = show;
}

static void lift_run_list_init(LiftRunList *self) {
  self->list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, "css-classes",
                            LIFT_WORDS("runs"), NULL);
  GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 6));
  GtkBox *buttons = g_object_new(GTK_TYPE_BOX, "homogeneous", TRUE, "spacing", 6, NULL);
  gtk_box_append(box,
                 g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->list, "hscrollbar-policy",
                              GTK_POLICY_NEVER, "propagate-natural-height", TRUE,
                              "max-content-height", 420, NULL));
  gtk_box_append(box, GTK_WIDGET(buttons));
  const char *const actions[][2] = {{"win.compare-with", _("Add a Log…")},
                                    {"win.compare", _("Differences…")}};
  for (size_t i = 0; i < G_N_ELEMENTS(actions); i++) {
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "action-name", actions[i][0], "label", actions[i][1], NULL);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(gtk_popover_popdown), self);
    gtk_box_append(buttons, button);
  }
  gtk_popover_set_child(GTK_POPOVER(self), GTK_WIDGET(box));
}

GtkWidget *lift_run_list_new(LiftSession *session) {
  LiftRunList *self = g_object_new(LIFT_TYPE_RUN_LIST, NULL);
  self->session = session;
  lift_session_follow(session, "runs-changed", on_runs_changed, self);
  return GTK_WIDGET(self);
}
