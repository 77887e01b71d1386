#include "app/chart-edits.h"

#include "base/error.h"
#include "plot/chart-plan.h"
#include "schema/value.h"
#include "schema/yaml-write.h"

LiftChartList *lift_chart_list_dup_shown(LiftSession *session) {
  return lift_chart_plan_dup_charts_for(
      &lift_session_get_scenario(session)->setup.charts,
      &lift_session_get_run(session)->start->setup.system.vehicle);
}

static gboolean write_list(LiftSession *session, const LiftChartList *charts, GError **error) {
  g_autoptr(LiftNodePool) pool = lift_node_pool_new();
  g_autoptr(GString) text = g_string_new(NULL);
  lift_yaml_append(
      text, lift_value_write(pool, lift_section_find(&lift_setup_section, "charts").param, charts));
  return lift_session_edit(session, &(LiftEdit){"charts", text->str, LIFT_EDIT_SET}, 1, false,
                           error);
}

static gboolean check_room(int index, GError **error) {
  return index < LIFT_MAX_CHARTS ||
         lift_fail(error, LIFT_ERROR_INPUT, _("A scenario has at most %d charts. Remove one."),
                   LIFT_MAX_CHARTS);
}

gboolean lift_chart_edit_put(LiftSession *session, int index, const LiftChartParams *chart,
                             GError **error) {
  g_autofree LiftChartList *charts = lift_chart_list_dup_shown(session);
  index = MIN(index, charts->count);
  if (!check_room(index, error))
    return FALSE;
  charts->items[index] = *chart;
  charts->count = MAX(charts->count, index + 1);
  return write_list(session, charts, error);
}

gboolean lift_chart_edit_raise(LiftSession *session, const LiftChartParams *chart, GError **error) {
  g_autofree LiftChartList *charts = lift_chart_list_dup_shown(session);
  int index = 0;
  while (index < charts->count &&
         (charts->items[index].kind != chart->kind ||
          !g_str_equal(charts->items[index].signals.text, chart->signals.text)))
    index++;
  if (!check_room(index, error))
    return FALSE;
  if (index == 0 && charts->count > 0)
    return TRUE;
  LiftChartParams raised = index < charts->count ? charts->items[index] : *chart;
  memmove(charts->items + 1, charts->items, index * sizeof raised);
  charts->items[0] = raised;
  charts->count = MAX(charts->count, index + 1);
  return write_list(session, charts, error);
}

gboolean lift_chart_edit_remove(LiftSession *session, int index, GError **error) {
  g_autofree LiftChartList *charts = lift_chart_list_dup_shown(session);
  charts->count--;
  for (int i = index; i < charts->count; i++)
    charts->items[i] = charts->items[i + 1];
  return write_list(session, charts, error);
}

int lift_chart_list_find_neighbour(const LiftChartList *charts, int index, int direction) {
  bool is_strip = charts->items[index].kind == LIFT_CHART_TIME;
  for (int i = index + direction; i >= 0 && i < charts->count; i += direction)
    if ((charts->items[i].kind == LIFT_CHART_TIME) == is_strip)
      return i;
  return -1;
}

gboolean lift_chart_edit_move(LiftSession *session, int index, int direction, GError **error) {
  g_autofree LiftChartList *charts = lift_chart_list_dup_shown(session);
  int other = lift_chart_list_find_neighbour(charts, index, direction);
  if (other < 0)
    return TRUE;
  LiftChartParams moved = charts->items[index];
  charts->items[index] = charts->items[other];
  charts->items[other] = moved;
  return write_list(session, charts, error);
}

gboolean lift_chart_edit_reset(LiftSession *session, GError **error) {
  return lift_session_get_scenario(session)->setup.charts.count == 0 ||
         lift_session_edit(session, &(LiftEdit){"charts", "none", LIFT_EDIT_SET}, 1, false, error);
}
