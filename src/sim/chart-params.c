#include "sim/chart-params.h"

#include "base/error.h"
#include "schema/formula.h"

#define LIFT_OWNER LiftChartParams
const LiftSection lift_chart_section = LIFT_SECTION(LIFT_CHART_PARAMS);
#undef LIFT_OWNER

char **lift_chart_params_expand(const LiftChartParams *chart, const LiftSignal *signals, int count,
                                GError **error) {
  g_auto(GStrv) quantities = lift_formula_expand_list(chart->signals.text, signals, count, error);
  if (quantities && chart->kind == LIFT_CHART_XY && !quantities[1])
    lift_fail(error, LIFT_ERROR_INPUT,
              _("an x-y chart needs two signals. Give both, as in “position.x, position.y”."));
  else if (quantities && chart->range.count > 0 && chart->range.values[0] >= chart->range.values[1])
    lift_fail(error, LIFT_ERROR_INPUT, _("its range does not rise. Give the low end first."));
  else
    return g_steal_pointer(&quantities);
  return NULL;
}
