#include "base/error.h"
#include "edit/assist.h"
#include "edit/drafts.h"
#include "edit/references.h"
#include "edit/roster-edits.h"
#include "edit/roster.h"
#include "support/folder.h"

#define SEED 71

#define CAR                                        \
  "  # It leads.\n"                                \
  "  - name: car\n"                                \
  "    shape: car\n"                               \
  "    path:\n"                                    \
  "      - {at: 0, position: [0, 9, 0]} # start\n" \
  "      - {at: 1 min, position: [60, 9.1, 0]}\n"
#define BOAT "  - {name: boat, shape: boat, position: [0, 30, 0], towed_by: car} # on a trailer\n"
#define PHASES                                               \
  "phases:\n"                                                \
  "  - {name: near, do: follow, target: car, duration: 5}\n" \
  "  - {name: car, do: formation, target: \"boat, car\", focus: boat}\n"
#define MISSION "vehicle: camera-quad\nactors:\n" CAR BOAT PHASES

static void apply(LiftDraft *draft, LiftEdits *edits) {
  g_autoptr(GError) error = NULL;
  lift_draft_edit(draft, edits->items, edits->count, false, &error);
  g_assert_no_error(error);
  lift_edits_clear(edits);
}

static void add(LiftDraft *draft, const char *path) {
  LiftEdits edits = {0};
  lift_roster_add(lift_draft_get_scenario(draft), path, &edits);
  apply(draft, &edits);
}

static void duplicate(LiftDraft *draft, const char *path, int index) {
  LiftEdits edits = {0};
  lift_roster_duplicate(lift_draft_get_scenario(draft), path, index, &edits);
  apply(draft, &edits);
}

static void take_out(LiftDraft *draft, const char *path, int index) {
  LiftEdits edits = {0};
  lift_roster_remove(lift_draft_get_scenario(draft), path, index, &edits);
  apply(draft, &edits);
}

static void move(LiftDraft *draft, const char *path, int index, int to) {
  LiftEdits edits = {0};
  lift_roster_move(path, index, to, &edits);
  apply(draft, &edits);
}

static void choose(LiftDraft *draft, const char *path, const char *text) {
  LiftEdits edits = {0};
  g_assert_true(lift_assist_complete(lift_draft_get_scenario(draft),
                                     &(LiftEdit){path, text, LIFT_EDIT_SET}, &edits, NULL));
  apply(draft, &edits);
}

static void test_new_items_get_names_of_their_own(void) {
  g_autoptr(LiftDraft) draft = open_draft(MISSION, NULL);
  add(draft, "actors");
  duplicate(draft, "actors", 2);
  duplicate(draft, "actors", 0);
  lift_assert_contains(text_of(draft), CAR "  - name: car-4\n    shape: car\n    path:\n"
                                           "      - {at: 0, position: [0, 9, 0]}\n"
                                           "      - {at: 1 min, position: [60, 9.1, 0]}\n" BOAT
                                           "  - {name: car-2, ");
  g_assert_cmpstr(setup_of(draft)->actors.items[4].name.text, ==, "car-3");
}

static void test_a_path_goes_on_from_where_it_is(void) {
  g_autoptr(LiftDraft) draft = open_draft(MISSION, NULL);
  add(draft, "actors.1.path");
  duplicate(draft, "actors.1.path", 0);
  lift_assert_contains(text_of(draft), "# start\n      - {at: 30, position: [30, 9.05, 0]}\n"
                                       "      - {at: 1 min, position: [60, 9.1, 0]}\n"
                                       "      - {at: 120, position: [120, 9.2, 0]}\n");

  add(draft, "actors.2.path");
  add(draft, "actors.2.path");
  lift_assert_contains(text_of(draft), "towed_by: car, path: [{at: 0, position: [0, 30, 0]}, "
                                       "{at: 10, position: [10, 30, 0]}]} # on a trailer");
  take_out(draft, "actors.2.path", 1);
  take_out(draft, "actors.2.path", 0);
  lift_assert_contains(text_of(draft), BOAT);
}

static void test_a_loop_stays_closed(void) {
  g_autoptr(LiftDraft) draft = open_draft(MISSION, NULL);
  add(draft, "actors.1.path");
  set(draft, "actors.1.path.3.position", "0; 9; 0");
  set(draft, "actors.1.loop", "on");
  add(draft, "actors.1.path");
  lift_assert_contains(text_of(draft), "- {at: 90, position: [30, 9.05, 0]}\n"
                                       "      - {at: 120, position: [0, 9, 0]}\n");
  duplicate(draft, "actors.1.path", 3);
  lift_assert_contains(text_of(draft), "- {at: 105, position: [15, 9.025, 0]}\n"
                                       "      - {at: 120, position: [0, 9, 0]}\n");
}

static void test_a_new_name_is_carried_along_in_one_step(void) {
  g_autoptr(LiftDraft) draft = open_draft(MISSION, NULL);
  set(draft, "phases.1.until", "actor.car.x > 9 or actor.boat.x > 9");
  set(draft, "actors.1.name", "jeep");
  lift_assert_contains(text_of(draft),
                       "towed_by: jeep} # on a trailer\nphases:\n"
                       "  - {name: near, do: follow, target: jeep, duration: 5, until: "
                       "actor.jeep.x > 9 or actor.boat.x > 9}\n"
                       "  - {name: car, do: formation, target: \"boat, jeep\", focus: boat}\n");
  g_assert_true(lift_draft_travel(draft, LIFT_UNDO, NULL));
  g_assert_true(lift_draft_travel(draft, LIFT_UNDO, NULL));
  g_assert_false(lift_draft_is_modified(draft));

  set(draft, "phases.2.name", "both"); /* which only shares an actor's name */
  g_assert_cmpstr(setup_of(draft)->phases.items[0].target.text, ==, "car");
  change(draft, LIFT_EDIT_RESET, "phases.2.name", NULL);
  set(draft, "actors.2.name", "ship");
  change(draft, LIFT_EDIT_RESET, "actors.2.name", NULL);
  g_assert_false(lift_draft_is_modified(draft));
}

static void test_a_value_is_reset_to_that_of_its_own_item(void) {
  g_autoptr(LiftDraft) draft = open_draft(MISSION, NULL);
  move(draft, "actors", 0, 1);
  set(draft, "actors.2.position", "1; 2; 3");
  set(draft, "actors.1.position", "1; 2; 3");
  change(draft, LIFT_EDIT_RESET, "actors.1.position", NULL);
  change(draft, LIFT_EDIT_RESET, "actors.2.position", NULL);
  lift_assert_contains(text_of(draft), "actors:\n" BOAT "  # It leads.\n");
  g_assert_cmpint(setup_of(draft)->actors.items[1].path.count, ==, 2);

  duplicate(draft, "actors", 0);
  const LiftSetup *saved = lift_draft_get_reference(draft, "actors");
  g_autofree char *origin = lift_roster_trace(setup_of(draft), saved, "actors.3.path.2.at");
  g_assert_cmpstr(origin, ==, "actors.1.path.2.at");
  g_assert_null(lift_roster_trace(setup_of(draft), saved, "actors.2.name"));
}

static void test_an_inherited_list_is_changed_as_a_whole(void) {
  lift_folder_write("isle.yaml", "world: {terrain: {hills: [{x: 900, height: 9, radius: 300}]}}");
  lift_folder_write("a.yaml", "vehicle: x500\nworld: isle.yaml\n");
  g_autoptr(LiftDraft) draft = open_draft("a.yaml", NULL);
  duplicate(draft, "world.terrain.hills", 0);
  set(draft, "world.terrain.hills.1.y", "5");
  set(draft, "world.terrain.hills.2.height", "20");
  change(draft, LIFT_EDIT_RESET, "world.terrain.hills.1.y", NULL);
  lift_assert_contains(text_of(draft), "      - {x: 900, height: 9, radius: 300}\n"
                                       "      - {x: 900, height: 20, radius: 300}\n");
  take_out(draft, "world.terrain.hills", 1);
  take_out(draft, "world.terrain.hills", 0);
  g_assert_cmpint(setup_of(draft)->system.world.terrain.hills.count, ==, 0);
  change(draft, LIFT_EDIT_RESET, "world.terrain.hills", NULL);
  g_assert_cmpfloat(setup_of(draft)->system.world.terrain.hills.items[0].height, ==, 9);
}

static void test_an_emptied_value_leaves_its_item(void) {
  g_autoptr(LiftDraft) draft = open_draft(MISSION, NULL);
  set(draft, "phases.1.distance", "7");
  set(draft, "phases.1.distance", "auto");
  set(draft, "phases.1.caption", "");
  g_assert_false(lift_draft_is_modified(draft));

  set(draft, "phases.2.focus_point", "1; 2; 3");
  set(draft, "phases.2.focus", "");
  g_assert_cmpfloat(setup_of(draft)->phases.items[1].focus_point.z, ==, 3);
}

static char *write_phases(const char *const *style, const int *order, int count) {
  GString *text = g_string_new("vehicle: x500\n");
  g_string_append(text, style[0]);
  for (int i = 0; i < count; i++) {
    g_autoptr(GString) item = g_string_new(style[1]);
    g_string_replace(item, "N", (char[]){(char)('a' + order[i]), 0}, 0);
    g_string_replace(item, ";", i + 1 < count ? "," : "", 0);
    g_string_append(text, item->str);
  }
  return g_string_free(g_string_append(text, style[2]), FALSE);
}

static void test_a_moved_item_takes_its_comments_along(void) {
  static const char *const styles[][3] = {
      {"phases: # all\n", "  # On N,\n  # twice.\n  - {name: N, do: goto} # N\n", "seed: 1\n"},
      {"phases:\n", "\n# On N.\n- name: N  # N\n  # within N\n  do: goto\n", ""},
      {"phases: [\n", "  {name: N, do: goto}; # N\n", "  ]\n"},
      {"phases: [", " {name: N,  do: 'goto'};", "]"},
  };
  g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
  for (size_t style = 0; style < G_N_ELEMENTS(styles); style++) {
    int order[] = {0, 1, 2, 3, 4};
    int count = G_N_ELEMENTS(order);
    g_autofree char *first = write_phases(styles[style], order, count);
    g_autoptr(LiftDraft) draft = open_draft(first, NULL);
    for (int round = 0; round < 12; round++) {
      int from = g_rand_int_range(random, 0, count);
      int to = g_rand_int_range(random, 0, count);
      move(draft, "phases", from, to);
      int moved = order[from];
      for (int step = to > from ? 1 : -1; from != to; from += step)
        order[from] = order[from + step];
      order[to] = moved;
      g_autofree char *wanted = write_phases(styles[style], order, count);
      g_assert_cmpstr(text_of(draft), ==, wanted);
    }
  }
}

static void test_an_alias_can_move_before_its_anchor(void) {
  g_autoptr(LiftDraft) draft =
      open_draft("vehicle: x500\nphases:\n# On a.\n- {name: a, do: goto, duration: &long 9} # a\n"
                 "# On b.\n- {name: b, do: goto, duration: *long} # b\n",
                 NULL);
  move(draft, "phases", 1, 0);
  lift_assert_contains(text_of(draft), "# On b.\n- {name: b, do: goto, duration: 9} # b\n"
                                       "# On a.\n- {name: a, do: goto, duration: &long 9} # a\n");
  change(draft, LIFT_EDIT_RESET, "phases", NULL);
  g_assert_false(lift_draft_is_modified(draft));
}

static void test_an_item_and_its_alias_keep_their_own_comments(void) {
  g_autoptr(LiftDraft) draft = open_draft("vehicle: x500\nevents:\n- &go {at: 1, caption: a} # 1\n"
                                          "- {at: 1, caption: b} # 2\n- *go # 3\n",
                                          NULL);
  change(draft, LIFT_EDIT_REMOVE, "events.1", NULL);
  lift_assert_contains(text_of(draft),
                       "events:\n- {at: 1, caption: b} # 2\n- {at: 1, caption: a} # 3\n");
}

static void test_a_reset_list_loses_an_alias_whose_anchor_has_changed(void) {
  g_autoptr(LiftDraft) draft =
      open_draft("vehicle: x500\nduration: &long 9\nphases:\n"
                 "- {name: a, do: goto, duration: *long} # a\n- {name: b, do: goto} # b\n",
                 NULL);
  take_out(draft, "phases", 0);
  set(draft, "duration", "20");
  change(draft, LIFT_EDIT_RESET, "phases", NULL);
  lift_assert_contains(text_of(draft), "duration: 9} # a\n- {name: b, do: goto} # b\n");
}

static void test_a_reset_path_gets_its_comments_back(void) {
  g_autoptr(LiftDraft) draft = open_draft(MISSION, NULL);
  move(draft, "actors", 0, 1);
  take_out(draft, "actors.2.path", 0);
  change(draft, LIFT_EDIT_RESET, "actors.2.path", NULL);
  lift_assert_contains(text_of(draft), BOAT CAR);
  set(draft, "actors.2.position", "1; 2; 3");
  change(draft, LIFT_EDIT_RESET, "actors.2.position", NULL);
  lift_assert_contains(text_of(draft), BOAT CAR);
}

static void test_references_follow_a_reset(void) {
  g_autoptr(LiftDraft) draft = open_draft(MISSION, NULL);
  set(draft, "actors.1.name", "jeep");
  move(draft, "actors", 0, 1);
  g_autofree char *renamed = g_strdup(text_of(draft));
  take_out(draft, "phases", 0);
  change(draft, LIFT_EDIT_RESET, "phases", NULL);
  g_assert_cmpstr(text_of(draft), ==, renamed);
  change(draft, LIFT_EDIT_RESET, "actors", NULL);
  g_assert_cmpstr(text_of(draft), ==, MISSION);
}

static int press_any_button(const LiftScenario *scenario, const char *path, GRand *random,
                            LiftEdits *edits) {
  int count = lift_roster_find(&scenario->setup, path).count;
  int index = count > 0 ? g_rand_int_range(random, 0, count) : 0;
  switch (count > 0 ? g_rand_int_range(random, 0, 4) : 0) {
  case 0:
    lift_roster_add(scenario, path, edits);
    return count + 1;
  case 1:
    lift_roster_duplicate(scenario, path, index, edits);
    return count + 1;
  case 2:
    lift_roster_remove(scenario, path, index, edits);
    return count - 1;
  default:
    lift_roster_move(path, index, g_rand_int_range(random, 0, count), edits);
    return count;
  }
}

/* An edit may be refused for what it means, but never for how the file is laid out. */
static void test_any_buttons_work_on_the_island_and_are_undone(void) {
  const char *const *paths = LIFT_WORDS("actors", "phases", "actors.1.path", "actors.2.path");
  g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
  g_autoptr(LiftDraft) draft = open_draft("island", NULL);
  g_autofree char *saved = g_strdup(text_of(draft));
  int taken = 0;
  for (int round = 0; round < 120; round++) {
    const char *path = paths[round % 4];
    g_auto(LiftEdits) edits = {0};
    g_autoptr(GError) error = NULL;
    int count = press_any_button(lift_draft_get_scenario(draft), path, random, &edits);
    taken += lift_draft_edit(draft, edits.items, edits.count, false, &error);
    if (error)
      g_assert_cmpint(error->code, ==, LIFT_ERROR_INPUT);
    else
      g_assert_cmpint(lift_roster_find(setup_of(draft), path).count, ==, count);
  }
  g_assert_cmpint(taken, >, 80);
  const LiftEdit resets[] = {{"phases", NULL, LIFT_EDIT_RESET}, {"actors", NULL, LIFT_EDIT_RESET}};
  g_assert_true(lift_draft_edit(draft, resets, G_N_ELEMENTS(resets), false, NULL));
  g_assert_cmpstr(text_of(draft), ==, saved);
  while (lift_draft_can_travel(draft, LIFT_UNDO))
    g_assert_true(lift_draft_travel(draft, LIFT_UNDO, NULL));
  g_assert_false(lift_draft_is_modified(draft));
}

/* Each phase that is still there from the file stands whole in the text, and in its turn. All other
 * comments have gone. */
static void assert_own_comments(const LiftDraft *draft, const char *item_style) {
  g_autoptr(GString) others = g_string_new(text_of(draft));
  g_string_replace(others, "},", "}", 0);
  g_string_replace(others, " # all\n", "\n", 0);
  LiftRoster roster = lift_roster_find(setup_of(draft), "phases");
  gssize least = 0;
  for (int i = 0; i < roster.count; i++) {
    const char *name = lift_roster_get_name(roster, i);
    if (strlen(name) > 1)
      continue;
    g_autoptr(GString) item = g_string_new(item_style + (*item_style == '\n'));
    g_string_replace(item, "N", name, 0);
    g_string_replace(item, ";", "", 0);
    lift_assert_contains(others->str + least, item->str);
    least = strstr(others->str, item->str) - others->str;
    g_string_erase(others, least, (gssize)item->len);
  }
  g_assert_cmpstr(strchr(others->str, '#'), ==, NULL);
}

static void test_every_item_keeps_its_comments_through_any_buttons(void) {
  static const char *const styles[][3] = {
      {"phases: # all\n", "  # On N,\n  # twice.\n  - {name: N, do: goto} # N\n", ""},
      {"phases:\n", "  # On N.\n  - name: N\n    do: goto # N\n    # duration: N\n", "seed: 1\n"},
      {"phases:\n", "\n# On N.\n- name: N\n  # within N\n  do: goto\n\n  # after N\n", ""},
      {"phases: [\n", "  # On N.\n  {name: N, do: goto}; # N\n    # after N\n", "  ]\n"},
  };
  g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
  for (int round = 0; round < 80; round++) {
    const char *const *style = styles[round % G_N_ELEMENTS(styles)];
    g_autofree char *saved = write_phases(style, (int[]){0, 1, 2, 3}, 2 + round % 3);
    g_autoptr(LiftDraft) draft = open_draft(saved, NULL);
    bool was_emptied = false;
    for (int step = g_rand_int_range(random, 1, 9); step > 0; step--) {
      LiftEdits edits = {0};
      if (g_rand_int_range(random, 0, 8) == 0 && !strstr(text_of(draft), "name: new,"))
        lift_edits_add(&edits, (LiftEdit){"phases.1", "{name: new, do: goto}", LIFT_EDIT_INSERT});
      else
        was_emptied |= !press_any_button(lift_draft_get_scenario(draft), "phases", random, &edits);
      apply(draft, &edits);
      assert_own_comments(draft, style[1]);
    }
    change(draft, LIFT_EDIT_RESET, "phases", NULL);
    lift_assert_contains(text_of(draft), was_emptied ? style[0] : saved);
    assert_own_comments(draft, style[1]);
  }
}

static void test_items_are_named_and_summed_up(void) {
  g_autoptr(LiftDraft) draft = open_draft(MISSION, "phases.1.speed=9");
  g_autofree char *phase = lift_roster_describe(lift_roster_find(setup_of(draft), "phases"), 0);
  g_assert_cmpstr(phase, ==, "follow · Target car · Duration 5 s · Speed limit 9 m/s");
  g_autofree char *name = lift_roster_name_path(setup_of(draft), "actors.1.path.2.at");
  g_assert_cmpstr(name, ==, "Actors › car › Path › 2 › Time");

  g_auto(GStrv) focus = lift_references_list_offers(
      lift_draft_get_scenario(draft), lift_section_find(&lift_phase_section, "focus").param);
  g_assert_cmpstrv(focus, LIFT_WORDS("ahead", "car", "boat"));
}

static void test_examples_make_a_mission_from_the_top_down(void) {
  g_autoptr(LiftScenario) start = lift_draft_begin(LIFT_TOPIC_SCENARIO, NULL);
  g_autoptr(LiftDraft) draft = lift_draft_new(start, NULL);
  set(draft, "world.terrain", "{generator: hills}");
  g_assert_null(
      lift_problems_get(lift_draft_get_scenario(draft)->problems, LIFT_SEVERITY_WARNING, 0));
  add(draft, "phases");
  g_auto(LiftEdits) edits = {0};
  g_autoptr(GError) error = NULL;
  lift_assist_complete(lift_draft_get_scenario(draft),
                       &(LiftEdit){"phases.1.do", "follow", LIFT_EDIT_SET}, &edits, &error);
  lift_assert_contains(error->message, "Add one under Actors");

  add(draft, "actors");
  add(draft, "actors.1.path");
  add(draft, "actors");
  lift_assert_contains(text_of(draft), "{name: car-2, shape: car, position: [20, 20, 0]}");
  choose(draft, "phases.1.do", "formation");
  lift_assert_contains(text_of(draft), "do: formation, target: car, duration: 30}");
  choose(draft, "phases.1.do", "land");
  lift_assert_contains(text_of(draft), "do: land, target: car}");
}

static void test_an_actor_in_use_says_where(void) {
  g_autoptr(LiftDraft) draft = open_draft(MISSION, NULL);
  g_autoptr(GError) error = NULL;
  g_assert_false(
      lift_draft_edit(draft, &(LiftEdit){"actors.1", NULL, LIFT_EDIT_REMOVE}, 1, false, &error));
  lift_assert_contains(error->message, "actors.1: it is still used in Phases › near › Target.");
  lift_assert_contains(error->message, "Actors › boat › Towed by");
}

static void test_a_rule_comes_first_in_its_line(void) {
  g_autoptr(LiftDraft) draft = open_draft("vehicle: x500\nphases: [{name: a, do: goto}, {name: b, "
                                          "do: goto, until: never, when: height < 1}]",
                                          NULL);
  g_autofree char *line = lift_roster_describe(lift_roster_find(setup_of(draft), "phases"), 1);
  g_assert_cmpstr(line, ==, "goto · Breaks in when height < 1 · Until never");
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  lift_folder_add_test("/lists/new-items-get-names-of-their-own",
                       test_new_items_get_names_of_their_own);
  lift_folder_add_test("/lists/a-path-goes-on-from-where-it-is",
                       test_a_path_goes_on_from_where_it_is);
  lift_folder_add_test("/lists/a-new-name-is-carried-along-in-one-step",
                       test_a_new_name_is_carried_along_in_one_step);
  lift_folder_add_test("/lists/a-value-is-reset-to-that-of-its-own-item",
                       test_a_value_is_reset_to_that_of_its_own_item);
  lift_folder_add_test("/lists/an-emptied-value-leaves-its-item",
                       test_an_emptied_value_leaves_its_item);
  lift_folder_add_test("/lists/a-moved-item-takes-its-comments-along",
                       test_a_moved_item_takes_its_comments_along);
  lift_folder_add_test("/lists/an-alias-can-move-before-its-anchor",
                       test_an_alias_can_move_before_its_anchor);
  lift_folder_add_test("/lists/items-are-named-and-summed-up", test_items_are_named_and_summed_up);
  lift_folder_add_test("/lists/an-inherited-list-is-changed-as-a-whole",
                       test_an_inherited_list_is_changed_as_a_whole);
  lift_folder_add_test("/lists/any-buttons-work-on-the-island-and-are-undone",
                       test_any_buttons_work_on_the_island_and_are_undone);
  lift_folder_add_test("/lists/a-loop-stays-closed", test_a_loop_stays_closed);
  lift_folder_add_test("/lists/an-item-and-its-alias-keep-their-own-comments",
                       test_an_item_and_its_alias_keep_their_own_comments);
  lift_folder_add_test("/lists/a-reset-list-loses-an-alias-whose-anchor-has-changed",
                       test_a_reset_list_loses_an_alias_whose_anchor_has_changed);
  lift_folder_add_test("/lists/a-reset-path-gets-its-comments-back",
                       test_a_reset_path_gets_its_comments_back);
  lift_folder_add_test("/lists/references-follow-a-reset", test_references_follow_a_reset);
  lift_folder_add_test("/lists/every-item-keeps-its-comments-through-any-buttons",
                       test_every_item_keeps_its_comments_through_any_buttons);
  lift_folder_add_test("/lists/examples-make-a-mission-from-the-top-down",
                       test_examples_make_a_mission_from_the_top_down);
  lift_folder_add_test("/lists/an-actor-in-use-says-where", test_an_actor_in_use_says_where);
  lift_folder_add_test("/lists/a-rule-comes-first-in-its-line",
                       test_a_rule_comes_first_in_its_line);
  return g_test_run();
}
