#include "app/chart-actions.h"

#include "app/chart-dialog.h"
#include "app/chart-edits.h"
#include "app/chart-export.h"
#include "app/widgets.h"

#define KEY "lift-chart-actions"

typedef struct {
  LiftChartsPane *pane;
  LiftScope *scope;
  LiftSession *session;
  GActionMap *map;
  GtkWidget *menu;
  int chart;
} Actions;

static const LiftChartList *get_charts(const Actions *self) {
  return lift_charts_pane_get_charts(self->pane);
}

static int get_index(const Actions *self) {
  return MIN(self->chart, get_charts(self)->count - 1);
}

static LiftChartParams get_chart(const Actions *self) {
  return get_charts(self)->items[get_index(self)];
}

static void tell(const Actions *self, const GError *error) {
  if (error)
    lift_session_tell(self->session, error->message);
}

static void put(const Actions *self, int index, LiftChartParams chart) {
  g_autoptr(GError) error = NULL;
  lift_chart_edit_put(self->session, index, &chart, &error);
  tell(self, error);
}

/* One chart. */

LIFT_ACTION(on_edit) {
  const Actions *self = data;
  lift_dialog_present(lift_chart_dialog_new(self->session, get_index(self)), self->pane);
}

LIFT_ACTION(on_large) {
  LiftChartParams chart = get_chart(data);
  chart.large = g_variant_get_boolean(value);
  put(data, get_index(data), chart);
}

LIFT_ACTION(on_unwrap) {
  LiftChartParams chart = get_chart(data);
  chart.unwrap = g_variant_get_boolean(value);
  put(data, get_index(data), chart);
}

LIFT_ACTION(on_lock) {
  const Actions *self = data;
  LiftChartParams chart = get_chart(self);
  LiftExtent range;
  chart.range = (LiftNumbers){0};
  if (g_variant_get_boolean(value) &&
      lift_charts_pane_get_range(self->pane, get_index(self), &range))
    chart.range = (LiftNumbers){2,
                                {g_ascii_strtod(lift_number_text(range.low).text, NULL),
                                 g_ascii_strtod(lift_number_text(range.high).text, NULL)}};
  put(self, get_index(self), chart);
}

LIFT_ACTION(on_spectrum) {
  put(data, LIFT_MAX_CHARTS,
      lift_chart_plan_make_chart(get_chart(data).signals.text, LIFT_CHART_SPECTRUM));
}

LIFT_ACTION(on_move) {
  const Actions *self = data;
  g_autoptr(GError) error = NULL;
  int direction = g_str_has_suffix(g_action_get_name(G_ACTION(action)), "up") ? -1 : 1;
  int index = get_index(self);
  int place = lift_chart_list_find_neighbour(get_charts(self), index, direction);
  LiftScope *scope = self->scope;
  LiftExtent selection = lift_scope_get_selection(scope);
  if (lift_chart_edit_move(self->session, index, direction, &error) && place >= 0 &&
      lift_scope_get_chart(scope) == index)
    lift_scope_select(scope, selection.low, selection.high, place);
  tell(self, error);
}

LIFT_ACTION(on_remove) {
  const Actions *self = data;
  g_autoptr(GError) error = NULL;
  lift_chart_edit_remove(self->session, get_index(self), &error);
  tell(self, error);
}

/* Without cursors in sight, over the middle half of what is shown and has been flown. */
LIFT_ACTION(on_measure) {
  const Actions *self = data;
  LiftExtent shown = lift_scope_get_shown(self->scope);
  double quarter = (fmin(shown.high, lift_scope_get_length(self->scope)) - shown.low) / 4;
  LiftExtent selection = lift_scope_get_selection(self->scope);
  if (!(selection.low >= shown.low && selection.high <= shown.high))
    selection = (LiftExtent){shown.low + quarter, shown.low + 3 * quarter};
  lift_scope_show(self->scope, shown);
  lift_scope_select(self->scope, selection.low, selection.high, get_index(self));
}

/* Puts A or B at the moment that is shown. A lone one reaches to the edge of the charts. */
LIFT_ACTION(on_cursor) {
  const Actions *self = data;
  LiftExtent shown = lift_scope_get_shown(self->scope);
  LiftExtent selection = lift_scope_get_selection(self->scope);
  double time = lift_state_get_time(lift_session_get_state(self->session));
  int chart = isnan(selection.low) ? get_index(self) : lift_scope_get_chart(self->scope);
  if (g_str_equal(g_variant_get_string(value, NULL), "a"))
    lift_scope_select(self->scope, time, selection.high > time ? selection.high : shown.high,
                      chart);
  else
    lift_scope_select(self->scope, selection.low < time ? selection.low : shown.low, time, chart);
}

/* All charts. */

static int choose_index(const Actions *self, GSimpleAction *action) {
  return g_str_has_prefix(g_action_get_name(G_ACTION(action)), "charts-") ? LIFT_ALL_CHARTS
                                                                          : get_index(self);
}

LIFT_ACTION(on_export) {
  lift_chart_export_figure(((Actions *)data)->pane, choose_index(data, action));
}

LIFT_ACTION(on_copy) {
  lift_chart_export_copy(((Actions *)data)->pane, choose_index(data, action));
}

LIFT_ACTION(on_export_csv) {
  lift_chart_export_csv(((Actions *)data)->pane, choose_index(data, action));
}

LIFT_ACTION(on_add) {
  const Actions *self = data;
  lift_dialog_present(lift_chart_dialog_new(self->session, LIFT_MAX_CHARTS), self->pane);
}

LIFT_ACTION(on_reset) {
  const Actions *self = data;
  g_autoptr(GError) error = NULL;
  lift_chart_edit_reset(self->session, &error);
  tell(self, error);
}

LIFT_ACTION(on_show_all) {
  const Actions *self = data;
  lift_scope_show(self->scope,
                  (LiftExtent){0, fmax(1.002 * lift_scope_get_length(self->scope), 1)});
}

LIFT_ACTION(on_zoom) {
  const Actions *self = data;
  lift_scope_zoom(self->scope, g_variant_get_double(value),
                  lift_state_get_time(lift_session_get_state(self->session)));
}

LIFT_ACTION(on_zoom_to_selection) {
  const Actions *self = data;
  LiftExtent selection = lift_scope_get_selection(self->scope);
  double margin = 0.05 * (selection.high - selection.low);
  if (margin > 0)
    lift_scope_show(self->scope, (LiftExtent){selection.low - margin, selection.high + margin});
}

static const GActionEntry entries[] = {
    {"chart-edit", .activate = on_edit},
    {"chart-large", .state = "false", on_large},
    {"chart-unwrap", .state = "false", on_unwrap},
    {"chart-lock", .state = "false", on_lock},
    {"chart-spectrum", .activate = on_spectrum},
    {"chart-measure", .activate = on_measure},
    {"chart-up", .activate = on_move},
    {"chart-down", .activate = on_move},
    {"chart-remove", .activate = on_remove},
    {"chart-export", .activate = on_export},
    {"chart-copy", .activate = on_copy},
    {"chart-csv", .activate = on_export_csv},
    {"charts-export", .activate = on_export},
    {"charts-copy", .activate = on_copy},
    {"charts-csv", .activate = on_export_csv},
    {"charts-cursor", on_cursor, .parameter_type = "s"},
    {"charts-add", .activate = on_add},
    {"charts-reset", .activate = on_reset},
    {"charts-show-all", .activate = on_show_all},
    {"charts-zoom", on_zoom, .parameter_type = "d"},
    {"charts-zoom-to-selection", .activate = on_zoom_to_selection},
};

/* The menu. */

static GSimpleAction *find(const Actions *self, const char *name) {
  return G_SIMPLE_ACTION(g_action_map_lookup_action(self->map, name));
}

static bool has_angles(const Actions *self, const LiftChartParams *chart) {
  const LiftSignals *all = lift_session_get_signals(self->session);
  g_auto(GStrv) names = lift_chart_params_expand(chart, all->list, all->count, NULL);
  for (char **name = names; name && *name; name++)
    if (lift_signals_find(all, *name) >= 0 && all->list[lift_signals_find(all, *name)].period != 0)
      return true;
  return false;
}

static void suit_chart(const Actions *self) {
  const LiftChartList *charts = get_charts(self);
  LiftChartParams chart = get_chart(self);
  bool is_strip = chart.kind == LIFT_CHART_TIME;
  g_simple_action_set_state(find(self, "chart-large"), g_variant_new_boolean(chart.large));
  g_simple_action_set_state(find(self, "chart-unwrap"), g_variant_new_boolean(chart.unwrap));
  g_simple_action_set_state(find(self, "chart-lock"), g_variant_new_boolean(chart.range.count > 0));
  g_simple_action_set_enabled(find(self, "chart-unwrap"), has_angles(self, &chart));
  g_simple_action_set_enabled(find(self, "chart-lock"), is_strip || chart.range.count > 0);
  g_simple_action_set_enabled(find(self, "chart-spectrum"), is_strip);
  g_simple_action_set_enabled(find(self, "chart-remove"), charts->count > 1);
  g_simple_action_set_enabled(find(self, "chart-up"),
                              lift_chart_list_find_neighbour(charts, get_index(self), -1) >= 0);
  g_simple_action_set_enabled(find(self, "chart-down"),
                              lift_chart_list_find_neighbour(charts, get_index(self), 1) >= 0);
}

static void show_menu(Actions *self, int chart, double x, double y) {
  if (!self->menu) {
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(LIFT_UI_PATH("chart-menu.ui"));
    self->menu =
        gtk_popover_menu_new_from_model(G_MENU_MODEL(gtk_builder_get_object(builder, "menu")));
    g_object_set(self->menu, "has-arrow", FALSE, "position", GTK_POS_LEFT, NULL);
    gtk_widget_set_parent(self->menu, GTK_WIDGET(self->pane));
  }
  self->chart = chart;
  suit_chart(self);
  gtk_popover_set_pointing_to(GTK_POPOVER(self->menu), &(GdkRectangle){(int)x, (int)y, 1, 1});
  gtk_popover_popup(GTK_POPOVER(self->menu));
}

static void on_right_click(Actions *self, int count G_GNUC_UNUSED, double x, double y) {
  show_menu(self, lift_charts_pane_get_chart_at(self->pane, y), x, y);
}

/* Beside the chart, once the menu that asked for it has gone. */
static void show_chosen_menu(GtkWidget *pane) {
  Actions *self = g_object_get_data(G_OBJECT(pane), KEY);
  int y = 0;
  while (y < gtk_widget_get_height(pane) &&
         lift_charts_pane_get_chart_at(self->pane, y) != get_index(self))
    y++;
  if (gtk_widget_get_mapped(pane))
    show_menu(self, get_index(self), 0, y + 20);
}

LIFT_ACTION(on_menu) {
  Actions *self = data;
  self->chart =
      (int)CLAMP(g_ascii_strtoll(g_variant_get_string(value, NULL), NULL, 10), 0, LIFT_MAX_CHARTS);
  g_action_change_state(g_action_map_lookup_action(self->map, "charts"),
                        g_variant_new_boolean(TRUE));
  gtk_widget_queue_allocate(GTK_WIDGET(self->pane));
  lift_widget_after_layout(self->pane, G_CALLBACK(show_chosen_menu));
}

void lift_chart_actions_add(LiftChartsPane *pane, GActionMap *actions) {
  Actions *self = g_new(Actions, 1);
  LiftScope *scope = lift_charts_pane_get_scope(pane);
  *self = (Actions){pane, scope, lift_scope_get_session(scope), .map = actions};
  g_object_set_data_full(G_OBJECT(pane), KEY, self, g_free);
  g_action_map_add_action_entries(actions, entries, G_N_ELEMENTS(entries), self);
  g_action_map_add_action_entries(
      actions, &(GActionEntry){"chart-menu", on_menu, .parameter_type = "s"}, 1, self);

  GtkGesture *click = gtk_gesture_click_new();
  gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(click), GDK_BUTTON_SECONDARY);
  g_signal_connect_swapped(click, "pressed", G_CALLBACK(on_right_click), self);
  gtk_widget_add_controller(GTK_WIDGET(pane), GTK_EVENT_CONTROLLER(click));
}
