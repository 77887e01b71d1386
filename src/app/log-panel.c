#include "app/log-panel.h"

#include "app/widgets.h"
#include "base/number.h"

enum {
  MOST_EVENTS = 200
};

struct _LiftLogPanel {
  GtkBox parent_instance;
  GtkWidget *columns_button;
  GtkExpander *assumed, *events;
  GtkLabel *assumptions;
  GtkListBox *list;
  LiftSession *session;
  double shift; /* that the list has */
};

G_DEFINE_FINAL_TYPE(LiftLogPanel, lift_log_panel, GTK_TYPE_BOX)

static GtkWidget *make_event(const LiftLogEvent *event, double shift) {
  g_autofree char *time = g_strconcat(lift_number_fixed(event->time + shift, 1).text, " s", NULL);
  GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8));
  GtkWidget *name =
      lift_label_new(event->name, g_str_equal(event->source, "alarm") ? "error" : NULL);
  gtk_box_append(box, g_object_new(GTK_TYPE_LABEL, "label", time, "width-chars", 7, "xalign", 1.0,
                                   "yalign", 0.0, "css-classes", LIFT_WORDS("numeric", "dim-label"),
                                   NULL));
  gtk_widget_set_hexpand(name, TRUE);
  gtk_box_append(box, name);
  return GTK_WIDGET(box);
}

static void on_event(LiftLogPanel *self, GtkListBoxRow *row) {
  const LiftRun *run = lift_session_get_run(self->session);
  lift_session_seek(self->session,
                    g_array_index(run->events, LiftEvent, gtk_list_box_row_get_index(row)).time);
}

static void name_expander(GtkExpander *expander, const char *title, guint count) {
  g_autofree char *label = g_strdup_printf("%s (%u)", title, count);
  gtk_expander_set_label(expander, label);
  gtk_widget_set_visible(GTK_WIDGET(expander), count > 0);
}

static void list_events(LiftLogPanel *self) {
  const LiftRun *run = lift_session_get_run(self->session);
  guint count = run->log ? run->log->events->len : 0;
  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(self->list, 0));)
    gtk_list_box_remove(self->list, GTK_WIDGET(row));
  self->shift = run->shift;
  for (guint i = 0; i < MIN(count, MOST_EVENTS); i++)
    gtk_list_box_append(self->list,
                        make_event(&g_array_index(run->log->events, LiftLogEvent, i), run->shift));
  if (count > MOST_EVENTS)
    gtk_list_box_append(
        self->list,
        g_object_new(GTK_TYPE_LIST_BOX_ROW, "activatable", FALSE, "child",
                     lift_label_new(_("The later ones are marked on the timeline."), "dim-label"),
                     NULL));
}

static void on_runs_changed(LiftLogPanel *self) {
  if (lift_session_get_run(self->session)->shift != self->shift)
    list_events(self);
}

static void on_opened(LiftLogPanel *self) {
  const LiftLog *log = lift_session_get_log(self->session);
  list_events(self);
  if (!log)
    return;
  g_autofree char *text =
      log->assumptions->len > 0 ? g_strjoinv("\n\n", (char **)log->assumptions->pdata) : NULL;
  gtk_label_set_text(self->assumptions, text ? text : "");
  name_expander(self->assumed, _("Assumed"), log->assumptions->len);
  name_expander(self->events, _("Events"), log->events->len);
  gtk_expander_set_expanded(self->assumed, log->format == LIFT_LOG_CSV);
  gtk_expander_set_expanded(self->events, TRUE);
  gtk_widget_set_visible(self->columns_button, log->format == LIFT_LOG_CSV);
}

static void lift_log_panel_class_init(LiftLogPanelClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, LIFT_UI_PATH("log-panel.ui"));
  gtk_widget_class_bind_template_child(widget_class, LiftLogPanel, columns_button);
  gtk_widget_class_bind_template_child(widget_class, LiftLogPanel, assumed);
  gtk_widget_class_bind_template_child(widget_class, LiftLogPanel, assumptions);
  gtk_widget_class_bind_template_child(widget_class, LiftLogPanel, events);
  gtk_widget_class_bind_template_child(widget_class, LiftLogPanel, list);
  gtk_widget_class_bind_template_callback(widget_class, on_event);
}

static void lift_log_panel_init(LiftLogPanel *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *lift_log_panel_new(LiftSession *session) {
  LiftLogPanel *self = g_object_new(LIFT_TYPE_LOG_PANEL, NULL);
  self->session = session;
  lift_session_follow(session, "opened", on_opened, self);
  lift_session_follow(session, "runs-changed", on_runs_changed, self);
  return GTK_WIDGET(self);
}
