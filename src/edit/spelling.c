#include "edit/spelling.h"

#include "base/number.h"
#include "schema/value.h"

static LiftDigits show(const LiftParam *param, double si) {
  return lift_number_text(lift_unit_from_si(param->unit, si));
}

static const LiftNode *respell_number(LiftNodePool *pool, const LiftParam *param,
                                      const LiftNode *typed, const LiftNode *old) {
  double value = 0;
  double old_value = 0;
  if (!lift_value_parse_number(param, typed->text, &value, NULL))
    return typed; /* a word, or a fault that its reader will name */

  if (lift_unit_is_bare(typed->text) && old && old->kind == LIFT_NODE_SCALAR &&
      lift_value_parse_number(param, old->text, &old_value, NULL)) {
    if (g_str_equal(show(param, value).text, show(param, old_value).text))
      return old;
    /* A unit would vouch for a number that is probably a slip. */
    bool converts = !lift_unit_is_bare(old->text) && !lift_value_is_unusual(param, typed->text);
    g_autofree char *like = converts ? lift_unit_write_like(param->unit, value, old->text) : NULL;
    if (like)
      return lift_node_new_scalar(pool, typed->place, like);
  }
  g_autoptr(GString) text = g_string_new(typed->text);
  g_string_replace(text, ",", ".", 0);
  g_string_replace(text, "\u2212", "-", 0);
  g_string_replace(text, "\u2013", "-", 0);
  return lift_node_new_scalar(pool, typed->place, text->str);
}

const LiftNode *lift_respell(LiftNodePool *pool, const LiftParam *param, const LiftNode *typed,
                             const LiftNode *old) {
  if (!lift_param_is_numeric(param) || typed->kind == LIFT_NODE_MAP)
    return typed;
  if (typed->kind == LIFT_NODE_SCALAR)
    return respell_number(pool, param, typed, old);

  LiftNode *list =
      lift_node_new(pool, typed->place, LIFT_NODE_LIST, typed->items, NULL, typed->count);
  for (int i = 0; i < list->count; i++) {
    bool has_old = old && old->kind == LIFT_NODE_LIST && i < old->count;
    list->items[i] = lift_respell(pool, param, typed->items[i], has_old ? old->items[i] : NULL);
  }
  return list;
}
