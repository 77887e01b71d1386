#include "sim/rehearsal.h"

#include "mesh/loading.h"
#include "sim/dress.h"
#include "sim/flight.h"

/* Each source once; NULL for one that fails. */
static const LiftModel *load(GHashTable *models, const char *source, GString *faults) {
  if (g_hash_table_contains(models, source))
    return g_hash_table_lookup(models, source);
  g_autoptr(GError) error = NULL;
  LiftModel *model = lift_model_load(source, NULL, &error);
  const char *text = model ? model->origin.warnings : error->message;
  g_string_append_printf(faults, "%s%s", text, *text ? "\n" : "");
  g_hash_table_insert(models, (void *)source, model);
  return model;
}

static void drop_model(void *model) {
  if (model)
    lift_model_unref(model);
}

char *lift_rehearsal_dup_faults(const LiftScenario *scenario) {
  g_autofree LiftFlight *flight = g_new(LiftFlight, 1);
  lift_flight_init(flight, scenario, NULL, NULL);
  g_autoptr(LiftSignals) signals = lift_signals_new(&scenario->setup);
  g_autoptr(GHashTable) models = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, drop_model);
  GString *faults = g_string_new(NULL);
  LiftRole roles[LIFT_MAX_ROLES];
  int count = lift_roles_list(&flight->state.system, &scenario->setup.actors, roles);
  for (int i = 0; i < MIN(count, 1 + flight->state.cast.count); i++) {
    const char *source = roles[i].fitting->file.text;
    const LiftModel *model = *source && !lift_role_is_missing(&roles[i], scenario->problems)
                                 ? load(models, source, faults)
                                 : NULL;
    g_auto(LiftDress) dress = {0};
    LiftWearer wearer = lift_roles_get_wearer(roles, i, &flight->state);
    if (model)
      lift_dress_init(&dress, model, &roles[i], &wearer, signals, faults);
  }
  return g_strchomp(g_string_free(faults, FALSE));
}
