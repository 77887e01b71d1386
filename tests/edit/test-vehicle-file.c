/* A vehicle that was edited in a scenario, saved as a file of its own. */
#include "edit/drafts.h"
#include "edit/vehicle-file.h"
#include "sim/builtin.h"
#include "support/folder.h"

#include <glib/gstdio.h>

#define QUAD(mass, more)                                                           \
  "# Ours\ntitle: The quad\nvehicle:\n  base: x500\n  mass: " mass "  # weighed\n" \
  "  battery:\n    cells: 4\n" more

static void save(const LiftDraft *draft, const char *path) {
  g_autoptr(GError) error = NULL;
  lift_vehicle_file_save(lift_draft_get_scenario(draft), path, &error);
  g_assert_no_error(error);
}

static void assert_holds(const char *path, const char *expected) {
  g_autofree char *text = lift_folder_read(path);
  g_assert_cmpstr(text, ==, expected);
}

static void assert_refused(const LiftDraft *draft, const char *path, const char *reason) {
  g_autofree char *before = lift_folder_read(path);
  g_autoptr(GError) error = NULL;
  g_assert_false(lift_vehicle_file_save(lift_draft_get_scenario(draft), path, &error));
  lift_assert_contains(error->message, reason);
  assert_holds(path, before);
}

static LiftDraft *open_fitted(void) {
  g_mkdir("parts", 0700);
  lift_folder_write("parts/quad.yaml", QUAD("2 kg", ""));
  lift_folder_write("fit.yaml", "liftscope: 1\nduration: 9\nvehicle:\n  base: parts/quad.yaml\n"
                                "  battery: {charge: 60}\nworld: {wind: [1, 0, 0]}\n");
  LiftDraft *draft = open_draft("fit.yaml", NULL);
  set(draft, "vehicle.mass", "2.2 kg");
  set(draft, "vehicle.battery.resistance", "0.05");
  return draft;
}

static void test_its_base_takes_the_changes_and_keeps_the_rest(void) {
  g_autoptr(LiftDraft) draft = open_fitted();
  const char *base = lift_vehicle_file_find_base(lift_draft_get_scenario(draft));
  g_assert_true(g_str_has_suffix(base, "/parts/quad.yaml"));
  save(draft, base);
  assert_holds("parts/quad.yaml", QUAD("2.2 kg", "    resistance: 0.05\n"));
}

static void test_a_new_file_has_only_the_vehicle(void) {
  g_autoptr(LiftDraft) draft = open_fitted();
  save(draft, "parts/new.yaml");
  assert_holds("parts/new.yaml", "liftscope: 1\nvehicle:\n  base: quad.yaml\n  mass: 2.2 kg\n"
                                 "  battery: {resistance: 0.05}\n");
  assert_holds("parts/quad.yaml", QUAD("2 kg", ""));
}

static void test_no_other_of_its_files_is_replaced(void) {
  g_autoptr(LiftDraft) draft = open_fitted();
  assert_refused(draft, "fit.yaml", "fit.yaml");
  lift_folder_write("on-top.yaml", "vehicle: fit.yaml\nduration: 1\n");
  g_autoptr(LiftDraft) on_top = open_draft("on-top.yaml", NULL);
  assert_refused(on_top, "parts/quad.yaml", "quad.yaml");
}

/* Once the file has changed again, the changes would be made to what it no longer holds. */
static void test_a_base_that_changed_on_disk_is_kept(void) {
  g_autoptr(LiftDraft) draft = open_fitted();
  lift_folder_write("parts/quad.yaml", QUAD("3 kg", "# New\n"));
  assert_refused(draft, "parts/quad.yaml", "changed on disk");
}

static void test_each_built_in_vehicle_comes_out_whole(void) {
  for (LiftTopic topic = LIFT_TOPIC_SCENARIO; topic <= LIFT_TOPIC_WORLD; topic++) {
    g_auto(GStrv) names = lift_builtin_list(topic);
    for (char **name = names; *name; name++) {
      g_autoptr(LiftDraft) draft = open_draft(*name, NULL);
      g_assert_null(lift_vehicle_file_find_base(lift_draft_get_scenario(draft)));
      save(draft, "v.yaml");
      g_autoptr(LiftDraft) read = open_draft("v.yaml", NULL);
      g_assert_cmpint(lift_draft_get_scenario(read)->topic, ==, LIFT_TOPIC_VEHICLE);
      g_assert_true(lift_section_equal(&lift_vehicle_section, &setup_of(read)->system.vehicle,
                                       &setup_of(draft)->system.vehicle));
    }
  }
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  lift_folder_add_test("/vehicle-file/its-base-takes-the-changes-and-keeps-the-rest",
                       test_its_base_takes_the_changes_and_keeps_the_rest);
  lift_folder_add_test("/vehicle-file/a-new-file-has-only-the-vehicle",
                       test_a_new_file_has_only_the_vehicle);
  lift_folder_add_test("/vehicle-file/no-other-of-its-files-is-replaced",
                       test_no_other_of_its_files_is_replaced);
  lift_folder_add_test("/vehicle-file/a-base-that-changed-on-disk-is-kept",
                       test_a_base_that_changed_on_disk_is_kept);
  lift_folder_add_test("/vehicle-file/each-built-in-vehicle-comes-out-whole",
                       test_each_built_in_vehicle_comes_out_whole);
  return g_test_run();
}
