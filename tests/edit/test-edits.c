#include "base/number.h"
#include "edit/agenda.h"
#include "edit/drafts.h"
#include "edit/layout.h"
#include "edit/roster-edits.h"
#include "edit/roster.h"
#include "schema/value.h"
#include "sim/kind.h"
#include "sim/layers.h"
#include "support/folder.h"
#include "support/trial.h"

#define SEED 67

#define HAND_WRITTEN(mass, arm, more)      \
  "# For the second lesson.\n"             \
  "vehicle:\n"                             \
  "    Arm Length: " arm "   # measured\n" \
  "    base: camera-quad\n"                \
  "    mass: " mass "\n" more "\n"         \
  "world: {wind: [10 kn, 0, 0]}  # from the west\n"

static void test_comments_order_and_units_stay(void) {
  g_autoptr(LiftDraft) draft = open_draft(HAND_WRITTEN("1800 g", "220mm", ""), NULL);
  set(draft, "vehicle.mass", "2,1");
  set(draft, "vehicle.arm_length", "0.25");
  set(draft, "world.wind", "5.144444444; 0; 0"); /* as the form shows it */
  g_assert_cmpstr(text_of(draft), ==, HAND_WRITTEN("2100 g", "250mm", ""));

  set(draft, "vehicle.arm_length", "10 in");
  set(draft, "vehicle.battery.capacity", "2860 mAh");
  g_assert_cmpstr(text_of(draft), ==,
                  HAND_WRITTEN("2100 g", "10 in", "    battery:\n      capacity: 2860 mAh\n"));
  change(draft, LIFT_EDIT_RESET, "vehicle.battery.capacity", NULL);
  g_assert_cmpstr(text_of(draft), ==, HAND_WRITTEN("2100 g", "10 in", ""));
}

static void test_a_slip_is_not_vouched_for_by_the_old_unit(void) {
  g_autoptr(LiftDraft) draft =
      open_draft("vehicle: {base: x500, battery: {capacity: 4000 mAh}}", NULL);
  set(draft, "vehicle.battery.capacity", "5000");
  lift_assert_contains(lift_draft_get_scenario(draft)->warnings[0], "Did you mean 5000 mAh?");
}

static void test_lists_as_people_type_them(void) {
  g_autoptr(LiftDraft) draft = open_draft("hover", NULL);
  for (const char *const *text =
           LIFT_WORDS("1,5; −2; 3", "1,5 -2 3", "1,5, -2, 3", "1.5,-2,3", "[1.5, -2, 3]");
       *text; text++) {
    set(draft, "world.wind", "0; 0; 0");
    set(draft, "world.wind", *text);
    lift_assert_contains(text_of(draft), "wind: [1.5, -2, 3]");
  }
}

static void test_no_other_value_changes(void) {
  static const char *const cases[][3] = {
      {"vehicle: {base: camera-quad, drag: none}", "vehicle.drag.rate_damping", "0.001"},
      {"vehicle: x500", "world.gravity", "9"}, /* and still starts in the air */
      {"world: earth", "vehicle.mass", "2"},
      {"vehicle: x500\nworld:\n", "world.gravity", "9"},
      {"vehicle: {base: x500, battery: none}", "vehicle.battery", "{cells: 3, capacity: 2}"},
      {"vehicle: {base: x500, rotor: {max_speed: 9000}}", "vehicle.rotor.kv", "700"},
      {"vehicle: x500\ninitial: {attitude: [0, 0, 9]}", "initial.quaternion", "0, 0, 0, 1"},
      {"vehicle: x500", "vehicle.battery", "none"},
      {"vehicle: x500", "vehicle.rotor.radius", "none"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *override = g_strjoin("=", cases[i][1], cases[i][2], NULL);
    g_autoptr(LiftScenario) wanted =
        lift_scenario_parse(cases[i][0], "f", LIFT_WORDS(override), NULL);
    g_autoptr(LiftDraft) edited = open_draft(cases[i][0], NULL);
    g_autoptr(LiftDraft) overridden = open_draft(cases[i][0], override);
    set(edited, cases[i][1], cases[i][2]);
    g_assert_true(lift_section_equal(&lift_setup_section, setup_of(edited), &wanted->setup));
    g_assert_true(lift_section_equal(&lift_setup_section, setup_of(overridden), &wanted->setup));
    g_assert_false(lift_draft_is_modified(overridden));
  }
}

static void test_overrides_become_text(void) {
  g_autoptr(LiftScenario) wanted = lift_scenario_load(
      "tour",
      LIFT_WORDS("vehicle=crazyflie", "vehicle.rotors.2.position.z=1 cm", "events.1.at=0.5",
                 "initial.attitude.3=1 rad", "vehicle.rotor.min_speed=100 rad/s"),
      NULL);
  g_autoptr(LiftDraft) draft = lift_draft_new(wanted, NULL);
  g_assert_true(lift_draft_save(draft, "a.yaml", NULL));
  g_autoptr(LiftScenario) read = lift_scenario_load("a.yaml", NULL, NULL);
  g_assert_true(lift_section_equal(&lift_setup_section, &read->setup, &wanted->setup));
  g_assert_false(g_regex_match_simple("\\d (in|ft)\\b", text_of(draft), 0, 0));
  g_assert_true(lift_script_agrees(read->script, wanted->script, G_MAXINT32, 0.001));
}

/* Every parameter, by the tables. */

typedef struct {
  LiftDraft *draft;
  GRand *random;
  int count;
} Sweep;

/* A factor near 1 keeps the scenario flyable, and has all the digits that a double can. */
static char *vary_numbers(const LiftParam *param, const void *value, GRand *random) {
  int count = 0;
  const double *numbers = lift_param_get_numbers(param, value, &count);
  bool is_set = lift_param_is_set(param, value);
  int wanted = param->type == LIFT_PARAM_NUMBERS && !is_set ? param->least_count : count;
  double factor = g_rand_double_range(random, 0.9, 0.99);
  GString *text = g_string_new(NULL);
  for (int i = 0; i < wanted; i++) {
    double old = is_set ? lift_unit_from_si(param->unit, numbers[i]) : 0;
    double typical = is_set ? old : sqrt(param->usual[0] * param->usual[1]);
    double number =
        (typical != 0 ? typical : MAX(2 * param->min, MIN(1e-3 * param->max, 1e-3)) * (i + 1)) *
        factor;
    number = number < param->min ? number / (factor * factor) : number;
    g_string_append_printf(
        text, "%s%s", i ? "; " : "",
        lift_number_format(param->flags & LIFT_WHOLE ? MAX(old, param->min) + 1 : number, 17).text);
  }
  return g_string_free(text, FALSE);
}

static char *vary(const LiftParam *param, const void *value, GRand *random) {
  if (param->type == LIFT_PARAM_SWITCH)
    return g_strdup(*(const bool *)value ? "off" : "on");
  if (param->patterns)
    return g_strdup(param->flags & LIFT_MODEL ? "models/a b.obj" : "heights.csv");
  if (param->type == LIFT_PARAM_MATRIX)
    return g_strdup("[[0.1234567890123456, -1e-9], [3 in, 0]]");
  if (param->refers_to)
    return g_strdup("other");
  if (param->flags & LIFT_CONDITION)
    return g_strdup("height <= 0.1234567890123456");
  if (param->type == LIFT_PARAM_TEXT && param->flags & LIFT_REQUIRED)
    return g_strdup_printf("n%u", g_rand_int(random));
  if (param->type == LIFT_PARAM_TEXT)
    return g_strdup_printf("- %u: \"é\", #1 {x} \\n", g_rand_int(random));
  if (param->type == LIFT_PARAM_CHOICE)
    return g_strdup(param->choices[*(const LiftChoice *)value == 0]);
  if (param->flags & LIFT_LIST)
    return g_strdup("[{position: [0.1234567890123456, 1e-9, 3 in], spin: ccw}]");
  return vary_numbers(param, value, random);
}

static bool save_and_load(LiftSlot slot, const char *path, void *data);

typedef struct {
  Sweep *sweep;
  const char *path;
} ListSweep;

/* Each parameter gets a new item, in which no other has been varied. */
static bool sweep_in_item(LiftSlot slot, const char *key, void *data) {
  const ListSweep *list = data;
  LiftDraft *draft = list->sweep->draft;
  if (lift_param_is_group(slot.param))
    return true;
  g_auto(LiftEdits) edits = {0};
  int index = lift_roster_add(lift_draft_get_scenario(draft), list->path, &edits);
  g_assert_true(lift_draft_edit(draft, edits.items, edits.count, false, NULL));
  g_autofree char *item = lift_roster_dup_item_path(list->path, index);
  g_autofree char *inner = lift_path_join(item, key);
  save_and_load(lift_section_find_path(&lift_setup_section, inner), inner, list->sweep);
  change(draft, LIFT_EDIT_REMOVE, item, NULL);
  return false;
}

static bool save_and_load(LiftSlot slot, const char *path, void *data) {
  Sweep *sweep = data;
  const LiftParam *param = slot.param;
  /* Another kind needs other keys, and each built-in kind has its own sweep. */
  if (g_str_equal(path, "vehicle.kind") ||
      !lift_vehicle_uses(&setup_of(sweep->draft)->system.vehicle, path))
    return false;
  if (param->flags & LIFT_LIST && param->example) {
    lift_section_walk(param->section, sweep_in_item, &(ListSweep){sweep, path});
    return false;
  }
  if (lift_param_is_group(param) || param->type == LIFT_PARAM_DIRECTIVE ||
      (param->choices && !param->choices[1]) || g_str_equal(path, "liftscope"))
    return true;
  LiftSetup before = *setup_of(sweep->draft);
  g_autofree char *text = vary(param, lift_slot_get(slot, &before), sweep->random);
  g_autofree char *override = g_strjoin("=", path, text, NULL);
  g_autoptr(GError) error = NULL;
  g_autoptr(LiftScenario) wanted =
      lift_scenario_parse(text_of(sweep->draft), "f", LIFT_WORDS(override), &error);
  g_assert_no_error(error);
  g_assert_false(
      lift_param_equal(param, lift_slot_get(slot, &before), lift_slot_get(slot, &wanted->setup)));

  set(sweep->draft, path, text);
  g_assert_true(lift_draft_save(sweep->draft, "all.lift.yaml", NULL));
  g_autoptr(LiftDraft) read = open_draft("all.lift.yaml", NULL);
  if (!lift_section_equal(&lift_setup_section, setup_of(read), &wanted->setup))
    g_error("%s did not survive in\n%s", override, text_of(read));
  sweep->count++;
  /* A landscape would settle the size of the mesh. */
  if (param->type == LIFT_PARAM_MATRIX)
    set(sweep->draft, path, "none");
  return false;
}

static void test_every_parameter_survives_a_save_exactly(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
  lift_folder_write("heights.csv", "0,0\n0,0.01\n");
  g_auto(GStrv) names = lift_builtin_list(LIFT_TOPIC_VEHICLE);
  for (char **name = names; *name; name++) {
    g_autoptr(LiftDraft) draft =
        open_draft(*name, "actors=[{name: other, shape: ball, position: [9, 9, 0]}]");
    Sweep sweep = {draft, random, 0};
    lift_section_walk(&lift_setup_section, save_and_load, &sweep);
    bool mixes = lift_vehicle_can(&setup_of(draft)->system.vehicle, LIFT_CAN_MIX_ROTORS);
    g_assert_cmpint(sweep.count, >=, mixes ? 130 : 50);
  }
}

static void test_a_vehicle_without_its_base_is_the_same(void) {
  g_auto(GStrv) names = lift_builtin_list(LIFT_TOPIC_ANY);
  for (char **name = names; *name; name++) {
    g_autoptr(LiftDraft) draft = open_draft(*name, NULL);
    LiftSetup before = *setup_of(draft);
    set(draft, "vehicle.base", "none");
    g_assert_null(
        lift_heir_find_base(lift_heir_find("vehicle.base"), lift_draft_get_scenario(draft)->root));
    g_assert_true(lift_section_equal(&lift_setup_section, setup_of(draft), &before));
  }
}

static void test_any_number_is_written_exactly(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
  for (int i = 0; i < 20000; i++) {
    LiftUnit unit = i % LIFT_UNIT_COUNT;
    g_autofree char *all = lift_unit_dup_alternatives(unit);
    g_auto(GStrv) symbols = g_strsplit(all, ", ", -1);
    double number = pow(10, g_rand_double_range(random, -12, 6));
    g_autofree char *typed =
        g_strjoin(" ", lift_number_format(number, g_rand_int_range(random, 1, 18)).text,
                  symbols[g_rand_int_range(random, 0, (int)g_strv_length(symbols))], NULL);
    double value = 0;
    double again = 0;
    g_assert_true(lift_unit_parse(unit, typed, &value, NULL));
    g_autofree char *written = lift_unit_write(unit, value);
    g_assert_true(lift_unit_parse(unit, written, &again, NULL));
    g_assert_cmpfloat(again, ==, value);
  }
}

static void test_reset_goes_to_the_base_or_to_the_saved_file(void) {
  g_autoptr(LiftDraft) based = open_draft("x500", NULL);
  LiftSetup original = *setup_of(based);
  set(based, "vehicle.rotor.kv", "700");
  set(based, "vehicle.rotors", "[{position: [1, 0, 0], spin: cw}]");
  change(based, LIFT_EDIT_RESET, "vehicle.rotor.kv", NULL);
  change(based, LIFT_EDIT_RESET, "vehicle.rotors", NULL);
  g_assert_true(lift_section_equal(&lift_setup_section, setup_of(based), &original));
  g_assert_cmpstr(text_of(based), ==, "liftscope: 1\nvehicle:\n  base: x500\n");

  lift_folder_write("own.yaml", lift_builtin_get_text(LIFT_TOPIC_VEHICLE, "crazyflie"));
  g_autoptr(LiftDraft) own = open_draft("own.yaml", NULL);
  set(own, "vehicle.mass", "0.03");
  set(own, "vehicle.crash_speed", "1");
  g_assert_cmpfloat(lift_draft_get_reference(own, "vehicle.mass")->system.vehicle.airframe.mass, ==,
                    0.027);
  change(own, LIFT_EDIT_RESET, "vehicle.mass", NULL);
  change(own, LIFT_EDIT_RESET, "vehicle.crash_speed", NULL);
  g_assert_false(lift_draft_is_modified(own));
}

static void test_new_ones_fly_without_warnings(void) {
  for (LiftTopic topic = LIFT_TOPIC_SCENARIO; topic <= LIFT_TOPIC_VEHICLE; topic++) {
    g_autoptr(LiftScenario) scenario = lift_draft_begin(topic, NULL);
    g_autoptr(LiftTrial) trial = lift_trial_new(scenario->document.source.text, NULL);
    g_assert_true(scenario->topic == topic && !scenario->warnings[0]);
    lift_trial_assert_holds(trial, lift_vec3(0, 0, 2), 0, 2);
  }
}

static void test_a_refused_edit_changes_nothing(void) {
  static const char *const cases[][3] = {
      {"vehicle.mass", "1,500", "vehicle.mass: “1,500” could mean two things"},
      {"", "1", "keys with values belong here"},
      {"vehicle.mass", "nan", "vehicle.mass: “nan” is not a number"},
      {"vehicle.mass", "[1", "vehicle.mass: “[1” is not a number"},
      {"vehicle.layout", "x", "events.1: there is no rotor 6"},
      {"vehicle.inertia", "0; 1; 1", "vehicle.inertia: it is zero"},
      {"Vehicle.Base", "nowhere.yaml", "“nowhere.yaml” is neither"},
      {"events.1.at", "-1", "events.1.at: “-1” is negative"},
  };
  g_autoptr(LiftDraft) draft =
      open_draft("vehicle: firefly\nevents: [{at: 1, fail_rotor: 6}]", NULL);
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GError) error = NULL;
    g_assert_false(lift_draft_edit(draft, &(LiftEdit){cases[i][0], cases[i][1], LIFT_EDIT_SET}, 1,
                                   false, &error));
    if (!g_str_has_prefix(error->message, cases[i][2]))
      g_error("%s", error->message);
    g_assert_false(lift_draft_is_modified(draft) || lift_draft_can_travel(draft, LIFT_UNDO));
  }
}

static void test_a_drag_is_one_step_to_undo(void) {
  g_autoptr(LiftDraft) draft = open_draft("hover", NULL);
  set(draft, "vehicle.mass", "2");
  for (const char *const *text = LIFT_WORDS("2", "2.1", "-1", "2.2", "2.3"); *text; text++)
    lift_draft_edit(draft, &(LiftEdit){"vehicle.mass", *text, LIFT_EDIT_SET}, 1,
                    strcmp(*text, "2") != 0, NULL);
  g_assert_true(lift_draft_travel(draft, LIFT_UNDO, NULL));
  g_assert_cmpfloat(airframe_of(draft)->mass, ==, 2);
  g_assert_true(lift_draft_travel(draft, LIFT_UNDO, NULL));
  g_assert_false(lift_draft_is_modified(draft) || lift_draft_can_travel(draft, LIFT_UNDO));
  g_assert_true(lift_draft_travel(draft, LIFT_REDO, NULL) &&
                lift_draft_travel(draft, LIFT_REDO, NULL));
  g_assert_cmpfloat(airframe_of(draft)->mass, ==, 2.3);

  g_assert_true(lift_draft_travel(draft, LIFT_UNDO, NULL));
  set(draft, "vehicle.mass", "3");
  g_assert_false(lift_draft_can_travel(draft, LIFT_REDO));
}

static void change_layout(LiftDraft *draft, LiftEditKind kind, const char *path, const char *text) {
  g_auto(LiftEdits) all = lift_layout_prepare(airframe_of(draft), &(LiftEdit){path, text, kind});
  g_assert_true(lift_draft_edit(draft, all.items, all.count, false, NULL));
}

static void test_rotors_from_a_preset_and_back(void) {
  g_autoptr(LiftDraft) draft = open_draft("lecture-quad", NULL);
  change_layout(draft, LIFT_EDIT_SET, "vehicle.rotors.2.spin", "cw");
  change_layout(draft, LIFT_EDIT_REMOVE, "vehicle.rotors.3", NULL);
  g_autofree char *missing = lift_layout_suggest_rotor(airframe_of(draft));
  change_layout(draft, LIFT_EDIT_INSERT, "vehicle.rotors.4", missing);
  lift_assert_contains(text_of(draft), "  rotors:\n    - {position: [0.25, 0, 0], spin: cw}\n"
                                       "    - {position: [0, -0.25, 0], spin: cw}\n"
                                       "    - {position: [0, 0.25, 0], spin: ccw}\n"
                                       "    - {position: [-0.25, 0, 0], spin: ccw}\n");
  g_assert_true(lift_draft_save(draft, "frame.yaml", NULL));

  g_autoptr(LiftDraft) heir = open_draft("vehicle: frame.yaml", NULL);
  change_layout(heir, LIFT_EDIT_SET, "vehicle.rotors.1.position", "0.45; 0; 0");
  g_assert_true(airframe_of(heir)->rotors.count == 4 &&
                airframe_of(heir)->rotors.items[3].position.x == -0.25);
  change_layout(heir, LIFT_EDIT_SET, "vehicle.layout", "hexa");
  g_assert_cmpstr(text_of(heir), ==,
                  "vehicle:\n  base: frame.yaml\n  layout: hexa\n  arm_length: 0.3");
}

static void test_events(void) {
  g_autoptr(LiftDraft) draft =
      open_draft("vehicle: x500\nevents:\n  # up\n  - at: 500 ms\n    goto: [0, 0, 9 ft]\n"
                 "  - {at: 9, land: yes} # down\n",
                 NULL);
  change(draft, LIFT_EDIT_INSERT, "events.2", "{at: 3, set: {world.wind.x: 8}}");
  set(draft, "events.2.set.vehicle.mass", "2,5");
  set(draft, "events.1.at", "0.7");
  set(draft, "events.1.caption", "Up, up: away");
  set(draft, "events.1.goto", "1; 0; 2.7432");
  g_assert_cmpstr(
      text_of(draft), ==,
      "vehicle: x500\nevents:\n  # up\n  - at: 700 ms\n    goto: [1, 0, 9 ft]\n    caption: \"Up, "
      "up: away\"\n"
      "  - {at: 3, set: {world.wind.x: 8, vehicle.mass: 2.5}}\n  - {at: 9, land: yes} # down\n");
  g_autofree char *line = lift_agenda_describe(lift_draft_get_scenario(draft), 1);
  g_assert_cmpstr(line, ==, "world.wind.x 8 · Mass 2.5 kg");

  change(draft, LIFT_EDIT_REMOVE, "events.2", NULL);
  change(draft, LIFT_EDIT_REMOVE, "events.1", NULL);
  lift_assert_contains(text_of(draft), "  - {at: 9, land: yes} # down\n");
  change(draft, LIFT_EDIT_REMOVE, "events.1", NULL);
  g_assert_null(strstr(text_of(draft), "events"));
}

static void insert_pattern(LiftDraft *draft, const LiftEventPattern *pattern, double time) {
  g_auto(LiftEdits) edits = {0};
  lift_agenda_insert(lift_draft_get_scenario(draft), pattern, time, &edits);
  g_assert_true(lift_draft_edit(draft, edits.items, edits.count, false, NULL));
}

static void test_a_gust_adds_to_the_wind_and_moves_no_comment(void) {
  g_autoptr(LiftDraft) draft =
      open_draft("vehicle: x500\nworld: {wind: [0, 4, 0]}\nevents:\n- {at: 2, yaw: 9} # a\n"
                 "- {at: 3, set: {vehicle.mass: 3}} # b\n- {at: 9, land: on} # c\n",
                 NULL);
  insert_pattern(draft, &lift_event_patterns[1], 1);
  lift_assert_contains(text_of(draft),
                       "events:\n- {at: 1, set: {world.wind: [8, 4, 0]}}\n- {at: 2, yaw: 9} # a\n"
                       "- {at: 3, set: {vehicle.mass: 3}} # b\n"
                       "- {at: 5, set: {world.wind: [0, 4, 0]}}\n- {at: 9, land: on} # c\n");
  g_autofree char *mass =
      lift_agenda_suggest_value(lift_draft_get_scenario(draft), 4, "events.5.set.vehicle.mass");
  g_assert_cmpstr(mass, ==, "3");
}

static char *shuffle(GRand *random, const char *const *lines) {
  g_autoptr(GPtrArray) order = g_ptr_array_new_null_terminated(0, NULL, TRUE);
  for (; *lines; lines++)
    g_ptr_array_insert(order, g_rand_int_range(random, 0, (int)order->len + 1), (void *)*lines);
  return g_strjoinv("", (char **)order->pdata);
}

/* Each line's comment is its path. */
static void test_an_edit_leaves_all_other_lines_as_they_are(void) {
  static const char *const edits[][2] = {{"vehicle.battery", "none"},
                                         {"vehicle.rotor.radius", "none"},
                                         {"vehicle.rotor.radius", NULL},
                                         {"vehicle.mass", "2"},
                                         {"vehicle.mass", NULL},
                                         {"vehicle.leg_length", "auto"},
                                         {"vehicle.name", "New"},
                                         {"vehicle.rotor.min_speed", "50"},
                                         {"vehicle.drag.rate_damping", "0.01"},
                                         {"duration", "none"},
                                         {"title", "T"}};
  g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
  for (int round = 0; round < 220; round++) {
    g_autofree char *rotor =
        shuffle(random, LIFT_WORDS("    radius: 5 in # vehicle.rotor.radius\n",
                                   "    # tested\n    max_speed: 9000 # vehicle.rotor.max_speed\n",
                                   "    time_constant: 40ms # vehicle.rotor.time_constant\n"));
    g_autofree char *rotor_part = g_strconcat("  rotor: # motors\n", rotor, NULL);
    g_autofree char *vehicle = shuffle(
        random,
        LIFT_WORDS("  base: camera-quad # vehicle.base\n", "  mass: 1800 g # vehicle.mass\n",
                   rotor_part, "  leg_length: 0.1 # vehicle.leg_length\n",
                   "  battery: # vehicle.battery\n    cells: 4 # vehicle.battery.cells\n"));
    g_autofree char *before =
        g_strconcat("vehicle: # ours\n", vehicle, "duration: 9 # duration\n", NULL);
    const char *const *edit = edits[round % G_N_ELEMENTS(edits)];
    g_autoptr(LiftDraft) draft = open_draft(before, NULL);
    change(draft, edit[1] ? LIFT_EDIT_SET : LIFT_EDIT_RESET, edit[0], edit[1]);

    const char *rest = text_of(draft);
    g_auto(GStrv) lines = g_strsplit(before, "\n", -1);
    for (char **line = lines; **line; line++)
      if (!g_str_has_prefix(strchr(*line, '#') + 2, edit[0]) && !(rest = strstr(rest, *line)))
        g_error("%s lost or moved “%s”:\n%s", edit[0], *line, text_of(draft));
  }
}

static void apply(LiftDraft *draft, LiftEdit edit) {
  g_autoptr(GError) error = NULL;
  lift_draft_edit(draft, &edit, 1, false, &error);
  g_assert_no_error(error);
}

static void test_the_stick_is_edited_by_its_axes(void) {
  g_autoptr(LiftDraft) draft = open_draft("stick-flying", "events=[{at: 1, stick: {roll: 20}}]");
  const char *path = "events.1.stick.pitch";
  g_autofree char *value = lift_agenda_suggest_value(lift_draft_get_scenario(draft), 0, path);
  apply(draft, (LiftEdit){path, value, LIFT_EDIT_SET});
  apply(draft, (LiftEdit){"events.1.stick.roll", NULL, LIFT_EDIT_REMOVE});
  g_autofree char *line = lift_agenda_describe(lift_draft_get_scenario(draft), 0);
  g_assert_cmpstr(line, ==, "Stick: Pitch 50 %");
}

static void test_an_edited_vehicle_keeps_its_place(void) {
  g_autoptr(LiftDraft) helicopter = open_draft("ingenuity", NULL);
  apply(helicopter, (LiftEdit){"vehicle.mass", "1.9", LIFT_EDIT_SET});
  g_assert_cmpint(setup_of(helicopter)->system.world.planet, ==, LIFT_PLANET_MARS);
  apply(helicopter, (LiftEdit){"world.wind", "3, 0, 0", LIFT_EDIT_SET});
  g_assert_cmpint(setup_of(helicopter)->system.world.planet, ==, LIFT_PLANET_MARS);

  g_autoptr(LiftDraft) airplane = open_draft("airplane", NULL);
  double height = setup_of(airplane)->initial.position.z;
  apply(airplane, (LiftEdit){"vehicle.airplane.speed", "30", LIFT_EDIT_SET});
  apply(airplane, (LiftEdit){"duration", "30", LIFT_EDIT_SET});
  g_assert_cmpmem(&height, sizeof height, &setup_of(airplane)->initial.position.z, sizeof height);
}

static void test_all_that_the_event_list_offers_can_be_added(void) {
  for (const LiftEventPattern *pattern = lift_event_patterns; pattern->name; pattern++) {
    int takers = 0;
    for (const char *const *name = LIFT_WORDS("hover", "ingenuity", "ingenuity-basic", "airplane");
         *name; name++) {
      g_autoptr(LiftDraft) draft = open_draft(*name, "events=[]");
      if (!lift_event_pattern_suits(pattern, &setup_of(draft)->system.vehicle))
        continue;
      insert_pattern(draft, pattern, 1);
      g_assert_nonnull(lift_script_get_cue(lift_draft_get_scenario(draft)->script, 0));
      takers++;
    }
    g_assert_cmpint(takers, >, 0);
  }
  for (const LiftParam *param = lift_script_event_section.params; param->field; param++) {
    bool needs_target = g_str_equal(param->field, "follower");
    bool needs_turn = g_str_equal(param->field, "thrust");
    g_autoptr(LiftDraft) draft =
        open_draft("hover", needs_target ? "events=[{at: 1, yaw: 5}]"
                            : needs_turn ? "events=[{at: 1, rates: [0, 0, 0]}]"
                                         : "events=[{at: 1, set: {world.gravity: 9}}]");
    for (const char *const *base = LIFT_WORDS("ingenuity", "ingenuity-basic");
         !lift_script_event_suits(&setup_of(draft)->system.vehicle, lift_param_get_key(param));
         base++) {
      g_assert_nonnull(*base);
      set(draft, "vehicle.base", *base);
    }
    g_autofree char *before = g_strdup(text_of(draft));
    g_autofree char *path = lift_path_join("events.1", lift_param_get_key(param));
    if (param->example)
      set(draft, path, param->example);
    g_assert_cmpint(!g_str_equal(text_of(draft), before), ==,
                    !(param->flags & LIFT_REQUIRED) && param->type != LIFT_PARAM_DIRECTIVE);
  }
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  lift_folder_add_test("/edits/comments-order-and-units-stay", test_comments_order_and_units_stay);
  lift_folder_add_test("/edits/a-slip-is-not-vouched-for-by-the-old-unit",
                       test_a_slip_is_not_vouched_for_by_the_old_unit);
  lift_folder_add_test("/edits/lists-as-people-type-them", test_lists_as_people_type_them);
  lift_folder_add_test("/edits/no-other-value-changes", test_no_other_value_changes);
  lift_folder_add_test("/edits/overrides-become-text", test_overrides_become_text);
  lift_folder_add_test("/edits/every-parameter-survives-a-save-exactly",
                       test_every_parameter_survives_a_save_exactly);
  lift_folder_add_test("/edits/a-vehicle-without-its-base-is-the-same",
                       test_a_vehicle_without_its_base_is_the_same);
  lift_folder_add_test("/edits/any-number-is-written-exactly", test_any_number_is_written_exactly);
  lift_folder_add_test("/edits/reset-goes-to-the-base-or-to-the-saved-file",
                       test_reset_goes_to_the_base_or_to_the_saved_file);
  lift_folder_add_test("/edits/new-ones-fly-without-warnings", test_new_ones_fly_without_warnings);
  lift_folder_add_test("/edits/a-refused-edit-changes-nothing",
                       test_a_refused_edit_changes_nothing);
  lift_folder_add_test("/edits/a-drag-is-one-step-to-undo", test_a_drag_is_one_step_to_undo);
  lift_folder_add_test("/edits/rotors-from-a-preset-and-back", test_rotors_from_a_preset_and_back);
  lift_folder_add_test("/edits/events", test_events);
  lift_folder_add_test("/edits/a-gust-adds-to-the-wind-and-moves-no-comment",
                       test_a_gust_adds_to_the_wind_and_moves_no_comment);
  lift_folder_add_test("/edits/an-edit-leaves-all-other-lines-as-they-are",
                       test_an_edit_leaves_all_other_lines_as_they_are);
  lift_folder_add_test("/edits/the-stick-is-edited-by-its-axes",
                       test_the_stick_is_edited_by_its_axes);
  lift_folder_add_test("/edits/an-edited-vehicle-keeps-its-place",
                       test_an_edited_vehicle_keeps_its_place);
  lift_folder_add_test("/edits/all-that-the-event-list-offers-can-be-added",
                       test_all_that_the_event_list_offers_can_be_added);
  return g_test_run();
}
