#include "app/time-bar.h"

#include "app/chart-edits.h"
#include "app/run-list.h"
#include "app/timeline.h"
#include "app/widgets.h"

struct _LiftTimeBar {
  GtkBox parent_instance;
  LiftTimeline *timeline;
  GtkWidget *fly_on_button, *live_button, *what_if_button;
  GtkMenuButton *runs_button, *charts_button;
  GMenu *single_menu;
  LiftScope *scope;
};

G_DEFINE_FINAL_TYPE(LiftTimeBar, lift_time_bar, GTK_TYPE_BOX)

static void refresh(LiftTimeBar *self) {
  LiftSession *session = lift_scope_get_session(self->scope);
  bool is_rewound = lift_session_is_rewound(session);
  bool is_log = lift_session_get_log(session);
  bool is_what_if = lift_session_is_what_if(session);
  gtk_widget_set_sensitive(self->fly_on_button, is_rewound);
  gtk_widget_set_sensitive(self->live_button,
                           !is_log && (is_rewound || !lift_scope_is_following(self->scope)));
  gtk_widget_set_sensitive(self->what_if_button, !is_log);
  lift_widget_set_style(self->what_if_button, "suggested-action", is_what_if);
  lift_widget_set_style(self->what_if_button, "flat", !is_what_if);
}

/* The label says what the last ghost differs in. It waits while its list is open, which would move.
 */
static void name_ghosts(LiftTimeBar *self) {
  if (gtk_widget_get_visible(GTK_WIDGET(gtk_menu_button_get_popover(self->runs_button))))
    return;
  g_autoptr(GPtrArray) runs = lift_session_list_shown_runs(lift_scope_get_session(self->scope));
  g_autofree char *label = runs->len == 2 ? lift_run_list_name_for_legend(runs, 1) : NULL;
  g_autofree char *text =
      label ? g_strdup_printf(_("Ghost: %s"), label)
      : runs->len > 2
          ? g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%d Ghost", "%d Ghosts", runs->len - 1),
                            (int)runs->len - 1)
          : g_strdup(_("Runs"));
  lift_label_show_text(GTK_LABEL(gtk_menu_button_get_child(self->runs_button)), text);
  const char *tip = label ? text : _("This Run and Its Ghosts");
  if (g_strcmp0(tip, gtk_widget_get_tooltip_text(GTK_WIDGET(self->runs_button))) != 0)
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->runs_button), tip); /* which asks the display */
}

static void list_charts(GtkMenuButton *button G_GNUC_UNUSED, void *data) {
  LiftTimeBar *self = data;
  g_autofree LiftChartList *charts = lift_chart_list_dup_shown(lift_scope_get_session(self->scope));
  LiftRun *run = lift_session_get_run(lift_scope_get_session(self->scope));
  LiftShowing showing = {&run, 1, .to = INFINITY};
  g_menu_remove_all(self->single_menu);
  for (int i = 0; i < charts->count; i++) {
    g_autoptr(LiftChartPlan) plan = lift_chart_plan_new(&charts->items[i], &showing);
    lift_menu_add_item(self->single_menu, plan->title, "win.chart-menu", lift_number_text(i).text);
  }
}

static void lift_time_bar_class_init(LiftTimeBarClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  g_type_ensure(LIFT_TYPE_TIMELINE);
  gtk_widget_class_set_template_from_resource(widget_class, LIFT_UI_PATH("time-bar.ui"));
  gtk_widget_class_bind_template_child(widget_class, LiftTimeBar, timeline);
  gtk_widget_class_bind_template_child(widget_class, LiftTimeBar, fly_on_button);
  gtk_widget_class_bind_template_child(widget_class, LiftTimeBar, live_button);
  gtk_widget_class_bind_template_child(widget_class, LiftTimeBar, what_if_button);
  gtk_widget_class_bind_template_child(widget_class, LiftTimeBar, runs_button);
  gtk_widget_class_bind_template_child(widget_class, LiftTimeBar, charts_button);
  gtk_widget_class_bind_template_child(widget_class, LiftTimeBar, single_menu);
}

static void lift_time_bar_init(LiftTimeBar *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *lift_time_bar_new(LiftScope *scope) {
  LiftTimeBar *self = g_object_new(LIFT_TYPE_TIME_BAR, NULL);
  LiftSession *session = lift_scope_get_session(scope);
  self->scope = scope;
  gtk_menu_button_set_create_popup_func(self->charts_button, list_charts, self, NULL);
  lift_timeline_follow(self->timeline, scope);
  gtk_menu_button_set_popover(self->runs_button, lift_run_list_new(session));
  g_signal_connect_object(gtk_menu_button_get_popover(self->runs_button), "notify::visible",
                          G_CALLBACK(name_ghosts), self, G_CONNECT_SWAPPED);
  lift_session_follow(session, "readout", refresh, self);
  lift_session_follow(session, "notify::what-if", refresh, self);
  lift_session_follow(session, "runs-changed", name_ghosts, self);
  lift_session_follow(session, "revised", name_ghosts, self);
  g_signal_connect_object(scope, "moved", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET(self);
}
