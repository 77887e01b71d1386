#include "edit/agenda.h"

#include "base/number.h"
#include "base/words.h"
#include "edit/graft.h"
#include "schema/reader.h"
#include "schema/value.h"
#include "schema/yaml-write.h"
#include "sim/kind.h"

const LiftEventPattern lift_event_patterns[] = {
    {"waypoint", N_("_Waypoint"), "goto: [5, 0, 3]"},
    {"gust", N_("_Gust"), NULL},
    {"failure", N_("Motor _Failure"), "fail_rotor: 1"},
    {"caption", N_("_Caption"), "caption: \"\""},
    {"flip", N_("Fli_p"), "flip: back"},
    {"landing", N_("_Landing"), "land: on"},
    {"stick", N_("_Stick"), "stick: {roll: 50}"},
    {"mode", N_("Stick _Mode"), "mode: angle"},
    {"speed", N_("_Rotor Speed"), "rotor_speeds: hover"},
    {"collective", N_("C_ollective"), "collective: 9"},
    {"cyclic", N_("C_yclic"), "cyclic: [0.1, 0]"},
    {"tilt", N_("_Blade Angle and Direction"), "blade_angle: 5, direction: 90"},
    {"gear", N_("G_ear"), "gear: up"},
    {"camera", N_("C_amera"), "camera: observer"},
    {0},
};

static const LiftVec3 gust = {8, 0, 0};

static const char half_stick[] = "50";

static const LiftParam raw_param = {.type = LIFT_PARAM_TEXT,
                                    .field = "value",
                                    .size = sizeof(LiftText),
                                    .label = N_("Set"),
                                    .help = N_("The new value, as in the file.")};

bool lift_event_pattern_suits(const LiftEventPattern *pattern, const LiftVehicle *vehicle) {
  if (!pattern->actions)
    return lift_vehicle_uses(vehicle, "vehicle.drag");
  g_autofree char *key = g_strndup(pattern->actions, strcspn(pattern->actions, ":"));
  return lift_script_event_suits(vehicle, key);
}

static void clear_action(void *data) {
  LiftAction *action = data;
  g_free(action->path);
  g_free(action->value);
}

static void read_value(const LiftAction *action, const LiftNode *node) {
  if (action->param == &raw_param) {
    g_autoptr(GString) text = g_string_new(NULL);
    lift_yaml_append(text, node);
    g_autofree char *start =
        g_utf8_make_valid(text->str, MIN((gssize)text->len, LIFT_MAX_TEXT - 3));
    g_strlcpy(((LiftText *)action->value)->text, start, sizeof(LiftText));
    return;
  }
  LiftParam alone[] = {*action->param, {0}};
  alone->offset = 0;
  alone->cancels = alone->voids = NULL;
  g_autoptr(LiftProblems) problems = lift_problems_new();
  LiftReader reader = {action->value, &(LiftSection){alone, alone->size}, "", problems, NULL, NULL,
                       NULL};
  lift_reader_read_path(&reader, lift_param_get_key(alone), &node->place, node);
}

/* Takes the path. */
static void add_action(GArray *actions, char *path, const LiftNode *node) {
  const LiftParam *param = lift_graft_find_param(path);
  if (!param || param->section || param->type == LIFT_PARAM_DIRECTIVE)
    param = &raw_param;
  LiftAction action = {path, param, g_malloc0(param->size)};
  read_value(&action, node);
  g_array_append_val(actions, action);
}

GArray *lift_agenda_list_actions(const LiftScenario *scenario, int index) {
  const LiftNode *event = lift_node_find(scenario->root, "events")->items[index];
  GArray *actions = g_array_new(FALSE, FALSE, sizeof(LiftAction));
  g_array_set_clear_func(actions, clear_action);
  for (const LiftParam *param = lift_script_event_section.params; param->field; param++) {
    const char *key = lift_param_get_key(param);
    const LiftNode *node = lift_node_find(event, key);
    bool has_parts = node && node->kind == LIFT_NODE_MAP;
    if (node && !has_parts && param->type != LIFT_PARAM_DIRECTIVE)
      add_action(actions, g_strdup_printf("events.%d.%s", index + 1, key), node);
    for (int i = 0; has_parts && i < node->count; i += 2)
      add_action(actions, g_strdup_printf("events.%d.%s.%s", index + 1, key, node->items[i]->text),
                 node->items[i + 1]);
  }
  return actions;
}

static void append_action(GString *line, const LiftAction *action) {
  const LiftParam *param = action->param;
  g_autofree char *value = lift_value_format(param, action->value);
  g_auto(GStrv) keys = lift_setup_split_path(action->path);
  const char *symbol =
      lift_param_is_set(param, action->value) ? lift_unit_get_symbol(param->unit) : "";
  const LiftParam *holder = lift_section_find(&lift_script_event_section, keys[2]).param;
  if (keys[3] && holder->section)
    g_string_append_printf(line, "%s: ", _(holder->label));
  if (param == &raw_param)
    g_string_append_printf(line, "%s %s", keys[3] ? keys[3] : keys[2], value);
  else if (param->type == LIFT_PARAM_TEXT)
    g_string_append_printf(line, *value ? _("“%s”") : _("Clear the caption%s"), value);
  else if (param->type == LIFT_PARAM_SWITCH && !keys[3] && *(const bool *)action->value)
    g_string_append(line, _(param->label));
  else
    g_string_append_printf(line, "%s %s%s%s", _(param->label), value,
                           *symbol && !g_str_has_prefix(symbol, "°") ? " " : "", symbol);
}

char *lift_agenda_describe(const LiftScenario *scenario, int index) {
  g_autoptr(GArray) actions = lift_agenda_list_actions(scenario, index);
  GString *line = g_string_new(NULL);
  for (guint i = 1; i < actions->len; i++)
    append_action(g_string_append(line, i > 1 ? " · " : ""),
                  &g_array_index(actions, LiftAction, i));
  return g_strdelimit(g_string_free(line, FALSE), "\n", ' ');
}

static LiftSystem find_system(const LiftScenario *scenario, double time) {
  LiftSystem system = scenario->setup.system;
  lift_script_change_system(scenario->script, time, &system);
  return system;
}

char *lift_agenda_suggest_value(const LiftScenario *scenario, int index, const char *path) {
  g_auto(GStrv) keys = lift_setup_split_path(path);
  if (!keys[3])
    return g_strdup(lift_graft_find_param(path)->example);
  if (lift_words_equal(keys[2], "stick"))
    return g_strdup(half_stick);
  g_autoptr(GArray) actions = lift_agenda_list_actions(scenario, index);
  LiftSystem system =
      find_system(scenario, *(const double *)g_array_index(actions, LiftAction, 0).value);
  LiftSlot slot = lift_section_find_path(&lift_system_section, keys[3]);
  return lift_value_format(slot.param, lift_slot_get(slot, &system));
}

/* The index at which an event of this time goes into the file. */
static int find_room(const LiftScenario *scenario, double time) {
  const LiftScript *script = scenario->script;
  int rank = lift_script_count_events(script);
  while (rank > 0 && lift_script_get_event_time(script, rank - 1) > time)
    rank--;
  return rank > 0 ? lift_script_get_event_index(script, rank - 1) + 1 : 0;
}

static void insert_event(LiftEdits *edits, int index, double time, const char *actions) {
  g_autofree char *path = g_strdup_printf("events.%d", index + 1);
  g_autofree char *text = g_strdup_printf("{at: %s, %s}", lift_number_text(time).text, actions);
  lift_edits_add(edits, (LiftEdit){path, text, LIFT_EDIT_INSERT});
}

static void insert_wind(LiftEdits *edits, int index, double time, LiftVec3 wind) {
  g_autofree char *value =
      lift_value_format(lift_section_find(&lift_world_section, "wind").param, &wind);
  g_autofree char *actions = g_strdup_printf("set: {world.wind: [%s]}", value);
  insert_event(edits, index, time, actions);
}

int lift_agenda_insert(const LiftScenario *scenario, const LiftEventPattern *pattern, double time,
                       LiftEdits *edits) {
  int index = find_room(scenario, time);
  if (pattern->actions) {
    insert_event(edits, index, time, pattern->actions);
    return index;
  }
  double end = time + LIFT_EVENT_SPACING;
  insert_wind(edits, index, time, lift_vec3_add(find_system(scenario, time).world.wind, gust));
  insert_wind(edits, MAX(find_room(scenario, end), index) + 1, end,
              find_system(scenario, end).world.wind);
  return index;
}
