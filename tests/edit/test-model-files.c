#include "edit/drafts.h"
#include "edit/export.h"
#include "edit/grouping.h"
#include "edit/workpiece.h"
#include "mesh/bundle.h"
#include "mesh/library.h"
#include "support/models.h"

static const bool upper[] = {false, false, true};

static LiftWorkpiece *open_workpiece(const char *source) {
  g_autoptr(LiftModel) model = load_model(source);
  return lift_workpiece_new(model);
}

static const LiftManifest *manifest_of(const LiftWorkpiece *workpiece) {
  return lift_workpiece_get_model(workpiece)->manifest;
}

static void add_group(LiftWorkpiece *workpiece, const bool *marks) {
  LiftManifest *manifest = lift_manifest_copy(manifest_of(workpiece));
  lift_grouping_add(manifest, lift_workpiece_get_model(workpiece), marks);
  lift_workpiece_edit(workpiece, manifest, false);
}

static void set_factor(LiftWorkpiece *workpiece, double factor, bool continues) {
  LiftManifest *manifest = lift_manifest_copy(manifest_of(workpiece));
  manifest->params.factor = factor;
  lift_workpiece_edit(workpiece, manifest, continues);
}

static void test_a_drag_is_one_step(void) {
  g_autoptr(LiftWorkpiece) workpiece = open_workpiece("surveyor");
  set_factor(workpiece, 0.001, false);
  g_assert_false(lift_workpiece_can_travel(workpiece, LIFT_UNDO));
  for (int i = 2; i < 9; i++)
    set_factor(workpiece, i, i != 2 && i != 5);
  lift_workpiece_travel(workpiece, LIFT_UNDO);
  g_assert_cmpfloat(manifest_of(workpiece)->params.factor, ==, 4);
  lift_workpiece_travel(workpiece, LIFT_UNDO);
  g_assert_false(lift_workpiece_is_modified(workpiece));
  lift_workpiece_travel(workpiece, LIFT_REDO);
  g_assert_true(lift_workpiece_is_modified(workpiece));
  g_assert_cmpint(lift_workpiece_find_home(workpiece), ==, LIFT_HOME_NONE);
}

static void test_a_manifest_goes_beside_its_file(void) {
  write_helicopter("h.obj");
  write_helicopter("other.obj");
  g_autoptr(LiftWorkpiece) workpiece = open_workpiece("h.obj");
  add_group(workpiece, upper);
  g_assert_cmpint(lift_grouping_find(lift_workpiece_get_model(workpiece), upper), ==, 0);
  g_assert_cmpint(
      lift_grouping_find(lift_workpiece_get_model(workpiece), (const bool[]){true, false, true}),
      ==, -1);
  g_assert_cmpint(lift_workpiece_find_home(workpiece), ==, LIFT_HOME_BESIDE);
  g_assert_true(lift_workpiece_save(workpiece, NULL));
  g_assert_false(lift_workpiece_is_modified(workpiece));
  g_autoptr(LiftModel) read = load_model("h.obj");
  lift_assert_vec3_near(lift_manifest_get_group(read->manifest, 0)->pivot, lift_vec3(2, 1.5, 0), 0);

  lift_workpiece_travel(workpiece, LIFT_UNDO);
  g_assert_true(lift_workpiece_is_modified(workpiece));
  g_assert_cmpstr(manifest_of(workpiece)->geometry.text, ==, "h.obj");
  g_assert_cmpint(lift_workpiece_find_home(workpiece), ==, LIFT_HOME_OWN);
  SHELL("echo >> manifest.xml");
  g_assert_cmpint(lift_workpiece_find_home(workpiece), ==, LIFT_HOME_STALE);
  g_autoptr(LiftWorkpiece) neighbour = open_workpiece("other.obj");
  g_assert_cmpint(lift_workpiece_find_home(neighbour), ==, LIFT_HOME_NONE);
}

static void test_one_part_becomes_four_rotors(void) {
  g_autoptr(GString) obj = g_string_new(NULL);
  add_box(obj, "body", lift_vec3(0, 0, 0), lift_vec3(1, 1, 0.2));
  for (int i = 0; i < 4; i++) {
    LiftVec3 hub = {i & 1 ? 1 : -1, i & 2 ? 1 : -1, 0.2};
    add_box(obj, "props", hub, lift_vec3(1, 0.1, 0.02));
    add_box(obj, "props", hub, lift_vec3(0.05, 0.05, 0.1));
  }
  lift_folder_write("q.obj", obj->str);
  g_autoptr(LiftWorkpiece) workpiece = open_workpiece("q.obj");
  add_group(workpiece, (const bool[]){true, true});
  g_assert_null(lift_workpiece_split(workpiece, (const bool[]){true, false}, NULL));
  g_autofree bool *pieces = lift_workpiece_split(workpiece, (const bool[]){false, true}, NULL);
  const LiftModel *split = lift_workpiece_get_model(workpiece);
  g_assert_cmpint(split->mesh->part_count, ==, 9);
  g_assert_cmpstr(split->mesh->names[8], ==, "props.8");
  g_assert_cmpint(split->joint_count, ==, 9);
  g_assert_cmpint(lift_workpiece_find_home(workpiece), ==, LIFT_HOME_NONE);

  for (int twice = 0; twice < 2; twice++) {
    LiftManifest *manifest = lift_manifest_copy(manifest_of(workpiece));
    g_assert_cmpint(lift_grouping_add_rotors(manifest, lift_workpiece_get_model(workpiece), pieces),
                    ==, 4);
    lift_workpiece_edit(workpiece, manifest, false);
  }
  g_autoptr(LiftModel) written =
      lift_bundle_write(lift_workpiece_get_model(workpiece), "copy", NULL);
  lift_workpiece_move(workpiece, written);
  g_assert_false(lift_workpiece_is_modified(workpiece));
  g_autoptr(LiftModel) copy = load_model("copy");
  assert_same_meshes(copy->mesh, written->mesh);
  for (int i = 0; i < 4; i++)
    lift_assert_vec3_near(lift_manifest_get_group(copy->manifest, i + 1)->pivot,
                          lift_vec3(i & 1 ? 1 : -1, i & 2 ? 1 : -1, 0.2), 0);

  /* The parts as they were must not get a manifest beside the split ones. */
  lift_workpiece_travel(workpiece, LIFT_UNDO);
  lift_workpiece_travel(workpiece, LIFT_UNDO);
  g_assert_cmpint(lift_workpiece_get_model(workpiece)->mesh->part_count, ==, 2);
  g_assert_cmpint(lift_workpiece_find_home(workpiece), ==, LIFT_HOME_NONE);
}

static void test_a_group_of_a_renamed_part_can_be_repaired(void) {
  copy_lander();
  SHELL("sed -i 's/g Shin/g Shin_v2/' lander/lander.obj");
  g_autoptr(LiftModel) model = lift_model_load_for_repair("lander", NULL, NULL);
  lift_assert_contains(model->origin.warnings, "Use one of: Body, Thigh, Shin_v2.");
  g_autoptr(LiftPose) pose = lift_pose_new(model);
  lift_assert_vec3_near(lift_pose_get_carrier(pose, 1).shift, lift_vec3(0, 0, 0), 0);
  g_autoptr(LiftWorkpiece) workpiece = lift_workpiece_new(model);
  for (int i = 0; i < 2; i++) {
    LiftManifest *manifest = lift_manifest_copy(manifest_of(workpiece));
    lift_grouping_set_members(lift_manifest_get_group(manifest, i), model->mesh,
                              (const bool[]){false, i == 0, true});
    lift_workpiece_edit(workpiece, manifest, false);
  }
  g_assert_true(lift_workpiece_save(workpiece, NULL));
  g_autoptr(LiftModel) repaired = load_model("lander");
  g_assert_cmpfloat(lift_model_get_group(repaired, 2)->pivot.x, ==, 2);
}

static void test_a_full_disk_loses_nothing(void) {
  if (!g_test_subprocess()) {
    copy_lander();
    g_test_trap_subprocess(NULL, 0, G_TEST_SUBPROCESS_INHERIT_STDERR);
    g_test_trap_assert_passed();
    SHELL("diff -r lander \"$G_TEST_SRCDIR/mesh/formats/lander\"");
    g_assert_cmpint(lift_folder_count_files(), ==, 1);
    return;
  }
  g_autoptr(LiftWorkpiece) workpiece = open_workpiece("lander");
  set_factor(workpiece, 2, false);
  lift_folder_limit_file_size(100);
  g_assert_false(lift_workpiece_save(workpiece, NULL));
  g_assert_true(lift_workpiece_is_modified(workpiece));
  g_assert_null(lift_bundle_write(lift_workpiece_get_model(workpiece), "copy", NULL));
}

static void test_a_vehicle_takes_a_model_without_the_last_ones_fit(void) {
  copy_lander();
  g_autoptr(LiftDraft) draft =
      open_draft("{vehicle: {base: x500, model: {file: surveyor, scale: 3}}}", NULL);
  const char *sources[] = {"surveyor", "copy", "lander"};
  for (int i = 0; i < 3; i++) {
    g_autoptr(LiftWorkpiece) workpiece = open_workpiece(i < 2 ? "surveyor" : "lander");
    g_autoptr(LiftModel) copy =
        i == 1 ? lift_bundle_write(lift_workpiece_get_model(workpiece), "copy", NULL) : NULL;
    if (copy)
      lift_workpiece_move(workpiece, copy);
    g_auto(LiftEdits) edits = {0};
    lift_workpiece_dress_vehicle(workpiece, lift_draft_get_scenario(draft), &edits);
    g_assert_true(edits.count == 0 ||
                  lift_draft_edit(draft, edits.items, edits.count, false, NULL));
    const LiftFitting *fitting = &setup_of(draft)->system.vehicle.model.fitting;
    g_assert_true(g_str_has_suffix(fitting->file.text, sources[i]));
    g_assert_cmpint(lift_given(fitting->scale), ==, i < 2);
  }
}

static void test_models_follow_save_as_and_export(void) {
  copy_lander();
  write_helicopter("h.obj");
  g_autofree char *library = lift_library_dup_folder();
  SHELL("mkdir -p deep '%s' && cp -r lander '%s/x' && sed -i s/Lander/Mine/ '%s/x/manifest.xml'",
        library, library, library);
  lift_folder_write(
      "a.lift.yaml",
      "vehicle: {base: x500, model: h.obj}\n"
      "world: {props: [{shape: box, position: [9, 0, 0], model: surveyor}]}\n"
      "actors:\n"
      "  - {name: a, shape: box, position: [0, 9, 0], model: {file: lander, scale: 2}}\n"
      "  - {name: b, shape: box, position: [9, 9, 0], model: Mine}\n");
  g_autoptr(LiftDraft) draft = open_draft("a.lift.yaml", NULL);
  g_assert_true(lift_draft_save(draft, "deep/b.lift.yaml", NULL));
  for (const char *const *part =
           LIFT_WORDS("model: ../h.obj", "model: surveyor", "file: ../lander", "model: Mine");
       *part; part++)
    lift_assert_contains(text_of(draft), *part);

  g_autofree char *path = lift_export(lift_draft_get_scenario(draft), "class", NULL);
  SHELL("rm -r lander h.obj deep '%s'", library);
  g_autoptr(LiftDraft) handed = open_draft(path, NULL);
  const LiftSetup *setup = setup_of(handed);
  g_assert_cmpstr(lift_draft_get_scenario(handed)->warnings[0], ==, NULL);
  g_assert_cmpstr(setup->system.world.props.items[0].model.file.text, ==, "surveyor");
  g_autoptr(LiftModel) helicopter = load_model(setup->system.vehicle.model.fitting.file.text);
  g_assert_cmpstrv(helicopter->mesh->names, LIFT_WORDS("body", "lower", "upper"));
  for (int i = 0; i < 2; i++) {
    g_autoptr(LiftModel) model = load_model(setup->actors.items[i].model.fitting.file.text);
    g_assert_cmpstr(model->manifest->params.name.text, ==, i ? "Mine" : "Lander");
    g_assert_cmpint(model->joint_count, ==, 3);
  }
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  lift_folder_add_test("/model-files/a-drag-is-one-step", test_a_drag_is_one_step);
  lift_folder_add_test("/model-files/a-manifest-goes-beside-its-file",
                       test_a_manifest_goes_beside_its_file);
  lift_folder_add_test("/model-files/one-part-becomes-four-rotors",
                       test_one_part_becomes_four_rotors);
  lift_folder_add_test("/model-files/a-group-of-a-renamed-part-can-be-repaired",
                       test_a_group_of_a_renamed_part_can_be_repaired);
  lift_folder_add_test("/model-files/a-full-disk-loses-nothing", test_a_full_disk_loses_nothing);
  lift_folder_add_test("/model-files/a-vehicle-takes-a-model-without-the-last-ones-fit",
                       test_a_vehicle_takes_a_model_without_the_last_ones_fit);
  lift_folder_add_test("/model-files/models-follow-save-as-and-export",
                       test_models_follow_save_as_and_export);
  return lift_folder_run_with_own_data();
}
