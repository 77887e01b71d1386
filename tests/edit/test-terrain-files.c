/* A file of heights, through edits, moves and exports of the scenario that names it. */
#include "edit/drafts.h"
#include "edit/export.h"
#include "sim/course.h"
#include "support/folder.h"
#include "support/trial.h"

#include <glib/gstdio.h>

static void write_files(void) {
  for (const char *const *folder = LIFT_WORDS("worlds/maps", "lesson", "far/away"); *folder;
       folder++)
    g_mkdir_with_parents(*folder, 0777);
  lift_folder_write("worlds/maps/h.csv", "5,5\n5,5\n");
  lift_folder_write("lesson/h.csv", "7,7\n7,7\n");
  lift_folder_write("h.csv", "9,9\n9,9\n");
  lift_folder_write("worlds/w.lift.yaml", "world:\n  terrain: maps\\h.csv # from Windows\n");
  lift_folder_write("lesson/based.lift.yaml", "vehicle: x500\nworld: ../worlds/w.lift.yaml\n");
  lift_folder_write("lesson/own.lift.yaml",
                    "vehicle: x500\nworld: {base: ../worlds/w.lift.yaml, terrain: h.csv}\n");
}

static LiftTerrain *terrain_of(const LiftDraft *draft) {
  return lift_draft_get_scenario(draft)->terrain;
}

static void assert_ground(const char *path, const char *override, double height) {
  g_autoptr(LiftDraft) draft = open_draft(path, override);
  g_assert_cmpfloat(lift_terrain_get_height(terrain_of(draft), 0, 0), ==, height);
}

static void test_a_path_counts_from_where_it_stands(void) {
  write_files();
  assert_ground("lesson/based.lift.yaml", NULL, 5);
  assert_ground("lesson/own.lift.yaml", NULL, 7);
  assert_ground("lesson/own.lift.yaml", "world.terrain=h.csv", 9);
  assert_ground("lesson/own.lift.yaml", "world.terrain.file=h.csv", 9);
  assert_ground("lesson/based.lift.yaml", "world.terrain.height_scale=2", 10);
  assert_ground("lesson/based.lift.yaml", "world.terrain.file=none", 0);

  g_autoptr(LiftDraft) draft = open_draft("lesson/own.lift.yaml", NULL);
  set(draft, "world.terrain.height_scale", "2");
  lift_assert_contains(text_of(draft), "{file: h.csv, height_scale: 2}");
  set(draft, "world.terrain.file", "h.csv");
  lift_assert_contains(text_of(draft), "file: ../h.csv");
  g_assert_cmpfloat(terrain_of(draft)->highest, ==, 18);
}

static void test_it_follows_a_scenario_that_moves(void) {
  write_files();
  g_autoptr(LiftDraft) draft = open_draft("lesson/own.lift.yaml", NULL);
  g_autoptr(LiftTerrain) terrain = lift_terrain_ref(terrain_of(draft));
  g_assert_true(lift_draft_save(draft, "far/away/moved.lift.yaml", NULL));
  lift_assert_contains(text_of(draft), "terrain: ../../lesson/h.csv");
  assert_file_matches("far/away/moved.lift.yaml", draft);
  g_assert_true(terrain_of(draft) == terrain);

  g_autoptr(GError) error = NULL;
  g_assert_false(lift_draft_save(draft, "lesson/h.csv", &error));
  lift_assert_contains(error->message, "also an input");
}

static void test_it_outlives_the_base_that_named_it(void) {
  write_files();
  lift_folder_write("worlds/w.lift.yaml",
                    "world: {terrain: {file: maps/h.csv, landscape: [[1, 0.1], [1 ft, 4]]}}\n");
  g_autoptr(LiftDraft) draft = open_draft("lesson/based.lift.yaml", NULL);
  g_autoptr(LiftTerrain) terrain = lift_terrain_ref(terrain_of(draft));
  set(draft, "world.base", "none");
  lift_assert_contains(text_of(draft), "file: ../worlds/maps/h.csv");
  g_assert_true(terrain_of(draft) == terrain);
}

static void test_heights_open_alone_as_a_hover(void) {
  write_files();
  g_autoptr(LiftDraft) draft = open_draft("lesson/h.csv", NULL);
  g_assert_null(lift_draft_get_path(draft));
  set(draft, "world.gravity", "5");
  g_assert_true(lift_draft_save(draft, "far/w.lift.yaml", NULL));
  lift_assert_contains(text_of(draft), "  terrain: ../lesson/h.csv\n");
  for (const char *const *path = LIFT_WORDS("lesson/h.csv", "far/w.lift.yaml"); *path; path++) {
    g_autoptr(LiftTrial) trial = lift_trial_new(*path, NULL);
    g_assert_null(trial->scenario->warnings[0]);
    lift_trial_assert_holds(trial, lift_vec3(0, 0, 9), 0, 1);
  }
}

static int export(const char *path, const char *folder) {
  g_autoptr(LiftDraft) draft = open_draft(path, NULL);
  g_free(lift_export(lift_draft_get_scenario(draft), folder, NULL));
  g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
  int count = 0;
  while (g_dir_read_name(listing))
    count++;
  return count;
}

static void test_an_export_takes_the_heights_that_are_used(void) {
  write_files();
  g_assert_cmpint(export("lesson/based.lift.yaml", "one"), ==, 3);
  g_assert_cmpint(export("lesson/own.lift.yaml", "two"), ==, 3);

  g_autoptr(LiftDraft) draft = open_draft("lesson/own.lift.yaml", NULL);
  g_assert_true(g_rename("worlds", "gone") == 0 && g_rename("lesson", "lost") == 0);
  assert_ground("one/based.lift.yaml", NULL, 5);
  assert_ground("two/own.lift.yaml", NULL, 7);

  int count = lift_folder_count_files();
  g_autoptr(GError) error = NULL;
  g_assert_null(lift_export(lift_draft_get_scenario(draft), "three", &error));
  lift_assert_contains(error->message, "h.csv: cannot copy");
  g_assert_cmpint(lift_folder_count_files(), ==, count);
}

static void test_edits_share_the_mesh_and_only_a_reload_reads(void) {
  write_files();
  g_autoptr(LiftDraft) draft = open_draft("lesson/own.lift.yaml", NULL);
  g_autoptr(LiftTerrain) terrain = lift_terrain_ref(terrain_of(draft));
  lift_folder_write("lesson/h.csv", "8,8\n8,8\n");
  set(draft, "vehicle.mass", "2");
  set(draft, "world.terrain.style", "wireframe");
  set(draft, "seed", "3");
  g_assert_true(lift_draft_travel(draft, LIFT_UNDO, NULL));
  g_assert_true(terrain_of(draft) == terrain);

  set(draft, "world.terrain.offset", "0, 0, 100");
  g_assert_cmpfloat(terrain_of(draft)->highest, ==, 107);
  g_assert_true(lift_draft_reload(draft, false, NULL));
  g_assert_cmpfloat(terrain_of(draft)->highest, ==, 108);

  set(draft, "world.terrain.generator", "hills");
  g_autoptr(LiftTerrain) seeded = lift_terrain_ref(terrain_of(draft));
  set(draft, "seed", "4");
  g_assert_false(lift_terrain_equal(terrain_of(draft), seeded));
}

static void test_only_changed_heights_need_a_restart(void) {
  write_files();
  g_autoptr(LiftTrial) trial = lift_trial_new("lesson/own.lift.yaml", NULL);
  LiftCourse course;
  lift_course_init(&course, trial->scenario);
  for (int changed = 0; changed < 2; changed++) {
    lift_folder_write("lesson/h.csv", changed ? "7,7\n7,8\n" : "7;7\n7;7\n");
    g_autoptr(LiftScenario) read = lift_scenario_load("lesson/own.lift.yaml", NULL, NULL);
    lift_course_revise(&course, &trial->flight, read);
    g_assert_cmpint(course.needs_restart, ==, changed);
  }
  lift_course_clear(&course);
}

static void test_a_cut_number_and_a_list_of_points_are_told(void) {
  static const char *const cases[][2] = {{"2010,2020,2030,2040\n2010,2020,2030,20", "cut short"},
                                         {"2010,2020,2030,2040\n2010,2020,2030,20\n", NULL},
                                         {"2010,2020,2030,2040\n2010,2020,2030,2041", NULL},
                                         {"90,60,30,20\n90,60,30,0", NULL}};
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    lift_folder_write("h.csv", cases[i][0]);
    g_autoptr(LiftDraft) draft = open_draft("hover", "world.terrain.file=h.csv");
    const LiftProblem *warning =
        lift_problems_get(lift_draft_get_scenario(draft)->problems, LIFT_SEVERITY_WARNING, 0);
    g_assert_true(cases[i][1] ? warning && strstr(warning->text, cases[i][1]) : !warning);
  }
  lift_folder_write("h.csv", "500000,4400000,100\n500010,4400000,101\n");
  g_autoptr(GError) error = NULL;
  g_assert_null(lift_scenario_load("hover", LIFT_WORDS("world.terrain.file=h.csv"), &error));
  lift_assert_contains(error->message, "look like x, y and z");
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  lift_folder_add_test("/terrain-files/only-changed-heights-need-a-restart",
                       test_only_changed_heights_need_a_restart);
  lift_folder_add_test("/terrain-files/a-path-counts-from-where-it-stands",
                       test_a_path_counts_from_where_it_stands);
  lift_folder_add_test("/terrain-files/it-follows-a-scenario-that-moves",
                       test_it_follows_a_scenario_that_moves);
  lift_folder_add_test("/terrain-files/it-outlives-the-base-that-named-it",
                       test_it_outlives_the_base_that_named_it);
  lift_folder_add_test("/terrain-files/heights-open-alone-as-a-hover",
                       test_heights_open_alone_as_a_hover);
  lift_folder_add_test("/terrain-files/an-export-takes-the-heights-that-are-used",
                       test_an_export_takes_the_heights_that_are_used);
  lift_folder_add_test("/terrain-files/edits-share-the-mesh-and-only-a-reload-reads",
                       test_edits_share_the_mesh_and_only_a_reload_reads);
  lift_folder_add_test("/terrain-files/a-cut-number-and-a-list-of-points-are-told",
                       test_a_cut_number_and_a_list_of_points_are_told);
  return g_test_run();
}
