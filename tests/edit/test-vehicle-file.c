/* A vehicle that was edited in a scenario, saved as a file of its own or into its base. */
#include "edit/drafts.h"
#include "edit/vehicle-file.h"
#include "sim/builtin.h"
#include "support/folder.h"

#include <glib/gstdio.h>

#define BASE "parts/quad.yaml"
#define QUAD(more) "# Ours\ntitle: The quad\nvehicle:\n  base: x500\n" more
#define ROTOR(x, y, spin, name) "    - {position: [" x ", " y ", 0], spin: " spin "} # " name "\n"
#define FRONT ROTOR("17 cm", "0", "cw", "front")
#define CENTRE ROTOR("0", "0", "cw", "centre")
#define OTHERS                       \
  ROTOR("0", "17 cm", "ccw", "left") \
  ROTOR("-17 cm", "0", "cw", "back") ROTOR("0", "-17 cm", "ccw", "right")

static void save(const LiftDraft *draft, const char *path) {
  g_autoptr(GError) error = NULL;
  lift_vehicle_file_save(lift_draft_get_scenario(draft), path, &error);
  g_assert_no_error(error);
}

static LiftDraft *open_based(const char *base) {
  g_mkdir("parts", 0700);
  lift_folder_write(BASE, base);
  lift_folder_write("fit.yaml", "# A lesson\nduration: 9\nvehicle:\n  base: " BASE "\n"
                                "  battery: {charge: 60}\n# Its end\n");
  return open_draft("fit.yaml", NULL);
}

static LiftDraft *revise(const LiftDraft *draft, GError **error) {
  const LiftScenario *scenario = lift_draft_get_scenario(draft);
  g_autoptr(LiftScenario) base =
      lift_scenario_load(lift_vehicle_file_find_base(scenario), NULL, NULL);
  return lift_vehicle_file_revise(base, scenario, error);
}

static void test_its_base_takes_each_kind_of_change(void) {
  static const struct {
    const char *before;
    LiftEdit edit;
    const char *after;
  } cases[] = {
      {QUAD("  mass: 1800 g  # weighed\n"),
       {"vehicle.mass", "2.2", LIFT_EDIT_SET},
       QUAD("  mass: 2200 g  # weighed\n")},
      {QUAD("  rotor: {kv: 700, radius: 0.1}\n"),
       {"vehicle.rotor.max_speed", "9000", LIFT_EDIT_SET},
       QUAD("  rotor: {max_speed: 9000, radius: 0.1}\n")},
      {QUAD("  rotor: {max_speed: 9000, radius: 0.1}\n"),
       {"vehicle.rotor.kv", "700", LIFT_EDIT_SET},
       QUAD("  rotor: {kv: 700, radius: 0.1}\n")},
      {QUAD("  model: surveyor\n"),
       {"vehicle.model.scale", "2", LIFT_EDIT_SET},
       QUAD("  model:\n    file: surveyor\n    scale: 2\n")},
      {QUAD(""), {"vehicle.battery", "none", LIFT_EDIT_SET}, QUAD("  battery: none\n")},
      {QUAD("  rotors:\n" CENTRE FRONT OTHERS),
       {"vehicle.rotors.1", NULL, LIFT_EDIT_REMOVE},
       QUAD("  rotors:\n" FRONT OTHERS)},
      {QUAD("  rotors:\n" FRONT OTHERS),
       {"vehicle.rotors.2", "{position: [0, 0, 0], spin: cw}", LIFT_EDIT_INSERT},
       QUAD("  rotors:\n" FRONT "    - {position: [0, 0, 0], spin: cw}\n" OTHERS)},
      {QUAD("  rotors:\n" FRONT OTHERS),
       {"vehicle.rotors.1.position", "0.2, 0, 0", LIFT_EDIT_SET},
       QUAD("  rotors:\n" ROTOR("20 cm", "0", "cw", "front") OTHERS)},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(LiftDraft) draft = open_based(cases[i].before);
    change(draft, cases[i].edit.kind, cases[i].edit.path, cases[i].edit.text);
    g_autoptr(GError) error = NULL;
    g_autoptr(LiftDraft) base = revise(draft, &error);
    g_assert_no_error(error);
    g_assert_cmpstr(text_of(base), ==, cases[i].after);
    lift_folder_assert_holds(BASE, cases[i].before);
  }
}

static void test_any_built_in_vehicle_can_become_any_of_its_kind(void) {
  g_auto(GStrv) names = lift_builtin_list(LIFT_TOPIC_VEHICLE);
  for (char **from = names; *from; from++) {
    lift_folder_write("base.yaml", lift_builtin_get_text(LIFT_TOPIC_VEHICLE, *from));
    g_autoptr(LiftScenario) base = lift_scenario_load("base.yaml", NULL, NULL);
    for (char **to = names; *to; to++) {
      g_autoptr(LiftScenario) wanted = lift_scenario_load(*to, NULL, NULL);
      if (wanted->setup.system.vehicle.kind != base->setup.system.vehicle.kind)
        continue;
      g_autoptr(GError) error = NULL;
      g_autoptr(LiftDraft) revised = lift_vehicle_file_revise(base, wanted, &error);
      g_assert_no_error(error);
      g_assert_true(lift_section_equal(&lift_vehicle_section, &setup_of(revised)->system.vehicle,
                                       &wanted->setup.system.vehicle));
    }
  }
}

static void test_the_scenario_then_relies_on_its_base(void) {
  g_autoptr(LiftDraft) draft = open_based(QUAD(""));
  set(draft, "vehicle.mass", "2.2");
  set(draft, "vehicle.battery.resistance", "0.05");
  g_autoptr(LiftScenario) before = lift_scenario_ref(lift_draft_get_scenario(draft));
  g_autoptr(LiftDraft) base = revise(draft, NULL);
  g_assert_true(lift_draft_save(base, NULL, NULL) && lift_vehicle_file_rely(draft, NULL));
  g_assert_true(lift_scenario_flies_like(lift_draft_get_scenario(draft), before));
  g_assert_true(!strstr(text_of(draft), "mass") && !strstr(text_of(draft), "resistance"));
  g_assert_null(strstr(text_of(base), "charge"));
  g_assert_true(lift_draft_travel(draft, LIFT_UNDO, NULL));
  g_assert_cmpstr(text_of(draft), ==, before->document.source.text);
}

static void test_a_refusal_has_its_reason(void) {
  g_autoptr(LiftDraft) draft = open_based(QUAD("events: [{at: 1, fail_rotor: 4}]\n"));
  change(draft, LIFT_EDIT_SET, "vehicle.rotors", "[{position: [0, 0, 0], spin: cw}]");
  g_autoptr(GError) error = NULL;
  g_assert_null(revise(draft, &error));
  lift_assert_contains(error->message, "there is no rotor 4");
}

static void test_a_new_file_has_only_the_vehicle(void) {
  g_autoptr(LiftDraft) draft = open_based(QUAD(""));
  set(draft, "vehicle.mass", "2.2 kg");
  save(draft, "parts/new.yaml");
  lift_folder_assert_holds("parts/new.yaml",
                           "liftscope: 1\nvehicle:\n  base: quad.yaml\n  mass: 2.2 kg\n");
  for (const char *const *own = LIFT_WORDS(BASE, "fit.yaml"); *own; own++) {
    g_autoptr(GError) error = NULL;
    g_assert_false(lift_vehicle_file_save(lift_draft_get_scenario(draft), *own, &error));
    lift_assert_contains(error->message, "is also an input");
  }
  lift_folder_assert_holds(BASE, QUAD(""));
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
  lift_folder_add_test("/vehicle-file/its-base-takes-each-kind-of-change",
                       test_its_base_takes_each_kind_of_change);
  lift_folder_add_test("/vehicle-file/any-built-in-vehicle-can-become-any-of-its-kind",
                       test_any_built_in_vehicle_can_become_any_of_its_kind);
  lift_folder_add_test("/vehicle-file/the-scenario-then-relies-on-its-base",
                       test_the_scenario_then_relies_on_its_base);
  lift_folder_add_test("/vehicle-file/a-refusal-has-its-reason", test_a_refusal_has_its_reason);
  lift_folder_add_test("/vehicle-file/a-new-file-has-only-the-vehicle",
                       test_a_new_file_has_only_the_vehicle);
  lift_folder_add_test("/vehicle-file/each-built-in-vehicle-comes-out-whole",
                       test_each_built_in_vehicle_comes_out_whole);
  return g_test_run();
}
