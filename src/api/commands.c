/* What changes a simulation: commands and settings. */
#include "api/handle.h"

#include "base/number.h"
#include "schema/value.h"
#include "sim/change.h"
#include "sim/kind.h"
#include "sim/override.h"
#include "sim/script-event.h"

/* A file may have no more events, and a simulation that is never reset must not grow for ever. */
static const guint most_kept = 1000000;

/* Each is the events that a file would have for it, and so has their units and ranges. */
typedef struct {
  const char *name;
  LiftCommandKind kind;
  const char *key;        /* of the values */
  const char *other_key;  /* of one before or after them; may be NULL */
  int least_count, count; /* of values; 0 for one for each rotor */
} Level;

static const Level levels[] = {
    [LIFTSCOPE_ROTORS] = {"rotors", LIFT_COMMAND_ROTOR_SPEED, "rotor_speeds", NULL, 0, 0},
    [LIFTSCOPE_MOMENT] = {"moment", LIFT_COMMAND_MOMENT, "moment", "thrust", 4, 4},
    [LIFTSCOPE_RATES] = {"rates", LIFT_COMMAND_RATES, "rates", "thrust", 4, 4},
    [LIFTSCOPE_ATTITUDE] = {"attitude", LIFT_COMMAND_ATTITUDE, "attitude", "thrust", 4, 4},
    [LIFTSCOPE_POSITION] = {"position", LIFT_COMMAND_GO_TO, "goto", "yaw", 3, 4},
    [LIFTSCOPE_STICK] = {"stick", LIFT_COMMAND_STICK, "stick.roll", NULL, 4, 4},
    [LIFTSCOPE_ATTITUDE_HOLD] = {"attitude_hold", LIFT_COMMAND_ATTITUDE, "attitude", NULL, 3, 3},
};

gboolean lift_api_find_form(LiftCommandForm *form, LiftscopeLevel level, int count,
                            GError **error) {
  if (level < LIFTSCOPE_ROTORS || level >= G_N_ELEMENTS(levels))
    return lift_fail(error, LIFT_ERROR_INPUT,
                     _("%d is no level of command. Use one of LiftscopeLevel."), (int)level);
  const Level *own = &levels[level];
  const LiftParam *param = lift_section_find_path(&lift_script_event_section, own->key).param;
  *form = (LiftCommandForm){level, count, {0}};
  for (int i = 0; i < LIFT_MAX_ROTORS; i++)
    form->params[i] = param;
  if (own->other_key && count == 4)
    form->params[level == LIFTSCOPE_POSITION ? 3 : 0] =
        lift_section_find(&lift_script_event_section, own->other_key).param;
  return TRUE;
}

gboolean lift_api_check_form(const LiftscopeSim *sim, const LiftCommandForm *form, GError **error) {
  const LiftState *state = &sim->flight.state;
  const Level *level = &levels[form->level];
  int size = level->count ? level->count : state->craft.shape.rotor_count;
  if (!lift_vehicle_takes(&state->system.vehicle, level->kind))
    return lift_fail(
        error, LIFT_ERROR_INPUT,
        _("a vehicle of the kind “%s” takes no command of the level “%s”. Choose another."),
        LIFT_KIND_CHOICES[state->system.vehicle.kind], level->name);
  if (form->count != size && !(level->count && form->count == level->least_count))
    return lift_fail(error, LIFT_ERROR_INPUT,
                     _("a command of the level “%s” has %d values, not %d."), level->name, size,
                     form->count);
  return TRUE;
}

gboolean lift_api_check_values(const LiftCommandForm *form, const double *values, GError **error) {
  for (int i = 0; i < form->count; i++) {
    const LiftParam *param = form->params[i];
    if (!(values[i] >= param->min && values[i] <= param->max))
      return lift_fail(error, LIFT_ERROR_INPUT,
                       _("value %d of the command “%s” is %s. Give a number from %s to %s."), i,
                       levels[form->level].name,
                       isnan(values[i]) ? "NaN" : lift_number_text(values[i]).text,
                       lift_number_text(param->min).text, lift_number_text(param->max).text);
  }
  return TRUE;
}

/* A command with its values, or without a level, a setting's text in their place. */
typedef struct {
  gint64 tick;
  LiftscopeLevel level;
  int count;
  double values[];
} Record;

static void note(LiftscopeSim *sim, LiftscopeLevel level, int count, const void *data,
                 size_t size) {
  sim->has_forgotten |= sim->ledger.count == most_kept;
  if (sim->has_forgotten) {
    lift_ledger_clear(&sim->ledger);
    return;
  }
  Record *record = lift_ledger_add(&sim->ledger, sizeof *record + size);
  *record = (Record){sim->flight.state.tick, level, count};
  memcpy(record->values, data, size);
}

void lift_api_command(LiftscopeSim *sim, const LiftCommandForm *form, const double *values) {
  LiftCommand commands[LIFT_MAX_ROTORS];
  double si[LIFT_MAX_ROTORS] = {0};
  int count = 1;
  for (int i = 0; i < form->count; i++)
    si[i] = lift_unit_to_si(form->params[i]->unit, values[i]);
  commands[0] = (LiftCommand){.kind = levels[form->level].kind};
  switch (form->level) {
  case LIFTSCOPE_ROTORS:
    for (count = 0; count < form->count; count++)
      commands[count] =
          (LiftCommand){.kind = LIFT_COMMAND_ROTOR_SPEED, .index = count, .number = si[count]};
    break;
  case LIFTSCOPE_POSITION:
    commands[0].vector = lift_vec3_load(si);
    commands[1] = (LiftCommand){.kind = LIFT_COMMAND_TURN_TO, .number = si[3]};
    count = form->count - 2;
    break;
  case LIFTSCOPE_STICK:
    memcpy(commands[0].axes, si, sizeof commands[0].axes);
    break;
  default:
    commands[0].thrust = form->count == 4 ? si[0] : (double)NAN;
    commands[0].vector = lift_vec3_load(si + form->count - 3);
  }
  lift_flight_command(&sim->flight, commands, count);
  note(sim, form->level, form->count, values, form->count * sizeof *values);
}

bool liftscope_command(LiftscopeSim *sim, LiftscopeLevel level, const double *values, int count,
                       LiftscopeError *error) {
  g_autoptr(GError) cause = NULL;
  LiftCommandForm form = {0};
  if (lift_api_find_form(&form, level, count, &cause) && lift_api_check_form(sim, &form, &cause) &&
      lift_api_check_values(&form, values, &cause))
    lift_api_command(sim, &form, values);
  return lift_api_answer(cause, error);
}

static gboolean set(LiftscopeSim *sim, const char *setting, GError **error) {
  const LiftSystem *before = &sim->flight.state.system;
  const LiftPlace place = {"set", 0, 0};
  g_autofree char *path = g_strstrip(g_strndup(setting, strcspn(setting, "=")));
  g_autofree LiftSystem *system = g_memdup2(before, sizeof *before);
  g_autoptr(LiftNodePool) pool = lift_node_pool_new();
  g_autoptr(LiftProblems) problems = lift_problems_new();
  g_autoptr(GArray) commands = g_array_new(FALSE, FALSE, sizeof(LiftCommand));
  const LiftParam *param = lift_section_find_path(&lift_setup_section, path).param;
  if (param && (!lift_section_find_path(&lift_system_section, path).param ||
                param->type == LIFT_PARAM_DIRECTIVE))
    return lift_fail(error, LIFT_ERROR_INPUT,
                     _("%s: this cannot change in flight. Give it to a reset."), path);
  const LiftNode *value =
      lift_value_read_typed(pool, param, strchr(setting, '=') + 1, place, problems);
  if (value)
    lift_change_read(system, path, &place, value, problems, commands);
  if (!lift_problems_has_errors(problems))
    lift_change_check(before, system, &place, path, problems);
  if (!lift_problems_check_unplaced(problems, error))
    return FALSE;
  LiftChoice law = system->vehicle.controller.law;
  if (law != before->vehicle.controller.law && law >= sim->origin->law_count)
    return lift_fail(error, LIFT_ERROR_INPUT,
                     _("“%s” was loaded after this simulation was opened. Open it again."),
                     lift_law_names[law]);
  lift_flight_command(&sim->flight, (const LiftCommand *)commands->data, (int)commands->len);
  note(sim, 0, 0, setting, strlen(setting) + 1);
  return TRUE;
}

bool liftscope_set(LiftscopeSim *sim, const char *setting, LiftscopeError *error) {
  g_autoptr(GError) cause = NULL;
  if (lift_override_check(setting, &cause))
    set(sim, setting, &cause);
  return lift_api_answer(cause, error);
}

void lift_api_repeat(LiftscopeSim *sim, const LiftLedger *ledger) {
  g_autoptr(GPtrArray) records = lift_ledger_list(ledger);
  for (guint i = 0; i < records->len; i++) {
    const Record *record = records->pdata[i];
    lift_api_advance(sim, record->tick - sim->flight.state.tick);
    if (record->level)
      liftscope_command(sim, record->level, record->values, record->count, NULL);
    else
      liftscope_set(sim, (const char *)record->values, NULL);
  }
}
