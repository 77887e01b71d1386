#include "mesh/bundle.h"
#include "mesh/library.h"
#include "support/models.h"

#include <locale.h>

#define SEED 6
#define GROUP(inner)                                               \
  "<PSS_GEO_BUNDLE>\n<ARTICULATION>\n<ARTICULATION_GROUP>\n" inner \
  "\n</ARTICULATION_GROUP>\n</ARTICULATION>\n</PSS_GEO_BUNDLE>\n"
#define OF_SHIN "<GROUP_NAME>Shin</GROUP_NAME>\n"

static const LiftVec3 toe = {3, 0, 0};
static const LiftVec3 knee = {2, 0, 0};
static const LiftVec3 raised_toe = {1 + G_SQRT2 / 2, 1 + G_SQRT2 / 2, 0};

enum {
  BODY,
  THIGH,
  SHIN
};

static LiftVec3 place(const LiftPose *pose, int part, LiftVec3 point) {
  g_autofree LiftMotion *motions = lift_pose_dup_motions(pose);
  return lift_motion_apply(motions[part], point);
}

static void assert_leg_bends(const char *source) {
  g_autoptr(LiftModel) model = load_model(source);
  g_autoptr(LiftPose) pose = lift_pose_new(model);
  g_assert_cmpstr(model->origin.warnings, ==, "");
  g_assert_true(lift_pose_set_value(pose, "1", 1, NULL));
  lift_assert_vec3_near(place(pose, SHIN, toe), raised_toe, 1e-12);
  lift_assert_vec3_near(place(pose, THIGH, knee), lift_vec3(1, 1, 0), 1e-12);
  lift_assert_vec3_near(place(pose, BODY, knee), knee, 0);
}

static void test_a_shin_takes_both_turns(void) {
  copy_lander();
  for (const char *const *source =
           LIFT_WORDS("lander", "lander/", "lander/manifest.xml", "lander/lander.obj");
       *source; source++)
    assert_leg_bends(*source);
  SHELL("sed -i 's|>lander.obj|>./../lander/lander.obj|' lander/manifest.xml");
  assert_leg_bends("lander/lander.obj");
}

static void test_parts_move_by_name(void) {
  copy_lander();
  g_autoptr(LiftModel) model = load_model("lander");
  g_autoptr(LiftPose) pose = lift_pose_new(model);
  g_assert_true(lift_pose_set_value(pose, "Thigh", 0.5, NULL));
  lift_assert_vec3_near(place(pose, THIGH, knee), lift_vec3(1 + G_SQRT2 / 2, G_SQRT2 / 2, 0),
                        1e-12);
  lift_assert_vec3_near(place(pose, SHIN, toe), toe, 0);
  g_assert_true(lift_pose_set_value(pose, "shin", 1, NULL));
  lift_assert_vec3_near(place(pose, SHIN, toe), raised_toe, 1e-12);

  g_autoptr(GError) error = NULL;
  g_assert_false(lift_pose_set_value(pose, "Body", 1, &error));
  lift_assert_contains(error->message, "in no group");
  g_clear_error(&error);
  g_assert_false(lift_pose_set_value(pose, "Foot", 1, &error));
  lift_assert_contains(error->message, "Its IDs are: 1. Its parts are: Body, Thigh, Shin.");
}

static void test_any_quaternion_or_matrix(void) {
  copy_lander();
  g_autoptr(LiftModel) model = load_model("lander");
  g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
  for (int i = 0; i < 200; i++) {
    g_autoptr(LiftPose) pose = lift_pose_new(model);
    LiftQuat turn = lift_random_attitude(random);
    LiftMat3 matrix = lift_quat_to_matrix(turn);
    g_assert_true(
        lift_pose_set_quaternion(pose, "Shin", lift_quat_add_scaled(turn, turn, 2), NULL));
    lift_assert_vec3_near(place(pose, SHIN, toe), lift_vec3_add(knee, matrix.x), 1e-12);

    g_assert_true(lift_pose_set_matrix(pose, "1", &matrix, NULL));
    LiftVec3 bent_knee = lift_vec3_add(lift_vec3(1, 0, 0), matrix.x);
    lift_assert_vec3_near(place(pose, SHIN, toe),
                          lift_vec3_add(bent_knee, lift_mat3_apply(&matrix, matrix.x)), 1e-12);
    lift_assert_vec3_near(lift_motion_apply(lift_pose_get_carrier(pose, 1), knee), bent_knee,
                          1e-12);

    matrix.z = lift_vec3_scale(matrix.z, i % 2 ? -1 : 1.2);
    g_assert_false(lift_pose_set_matrix(pose, "1", &matrix, NULL));
    g_assert_false(lift_pose_set_quaternion(pose, "1", (LiftQuat){0}, NULL));
  }
}

static void test_defaults(void) {
  copy_lander();
  lift_folder_write("lander/manifest.xml", GROUP(OF_SHIN "<AXIS>0 0 7</AXIS>"));
  g_autoptr(LiftModel) model = load_model("lander");
  g_autoptr(LiftPose) pose = lift_pose_new(model);
  g_assert_true(lift_pose_set_value(pose, "Shin", 0.25, NULL));
  lift_assert_vec3_near(place(pose, SHIN, toe), lift_vec3(0, 3, 0), 1e-12);

  lift_folder_write("lander/manifest.xml", GROUP(OF_SHIN));
  g_autoptr(LiftModel) bare = load_model("lander");
  g_autoptr(LiftPose) other = lift_pose_new(bare);
  g_assert_false(lift_pose_set_value(other, "Shin", 1, NULL));
  g_assert_true(lift_pose_set_quaternion(other, "Shin", (LiftQuat){0, 0, 1, 0}, NULL));
  lift_assert_vec3_near(place(other, SHIN, toe), lift_vec3(-3, 0, 0), 1e-12);
}

static void test_a_ray_meets_the_posed_part(void) {
  copy_lander();
  g_autoptr(LiftModel) model = load_model("lander");
  g_autoptr(LiftPose) pose = lift_pose_new(model);
  const LiftVec3 spot = {2.25, 0, 0.25};
  const LiftVec3 north = {0, 2, 0};
  g_assert_cmpint(lift_probe_cast_ray(pose, lift_vec3(2.25, -5, 0.25), north).part, ==, 2);
  g_assert_cmpint(lift_probe_cast_ray(pose, lift_vec3(2.25, 5, 0.25), north).part, ==, -1);
  lift_pose_set_value(pose, "1", 1, NULL);
  g_assert_cmpint(lift_probe_cast_ray(pose, lift_vec3(2.25, -5, 0.25), north).part, ==, -1);
  LiftHit hit = lift_probe_cast_ray(pose, lift_vec3_sub(place(pose, SHIN, spot), north), north);
  g_assert_cmpint(hit.part, ==, 2);
  lift_assert_vec3_near(hit.point, spot, 1e-12);
}

static void test_saving_changes_nothing(void) {
  copy_lander();
  g_autoptr(LiftModel) model = load_model("lander");
  g_autofree char *text = lift_manifest_dup_text(model->manifest);
  lift_folder_write("lander/manifest.xml", text);
  assert_leg_bends("lander");

  g_autoptr(LiftModel) written = lift_bundle_write(model, "copy", NULL);
  g_autoptr(LiftModel) copy = load_model("copy");
  assert_leg_bends("copy");
  assert_same_meshes(copy->mesh, model->mesh);
  g_assert_cmpstr(copy->origin.manifest_text, ==, written->origin.manifest_text);
  g_autoptr(GError) error = NULL;
  g_assert_null(lift_bundle_write(model, "copy", &error));
  lift_assert_contains(error->message, "exists already");
  g_assert_cmpint(lift_folder_count_files(), ==, 2);
}

static void test_our_own_tags_and_those_of_others_are_kept(void) {
  g_autofree char *path = g_test_build_filename(G_TEST_DIST, "mesh/formats/1-own-tags.xml", NULL);
  g_autoptr(LiftModel) model = load_model(path);
  g_autofree char *text = lift_manifest_dup_text(model->manifest);
  g_assert_cmpstr(text, ==, model->origin.manifest_text);
  g_assert_cmpstr(model->manifest->params.name.text, ==, "Leg <2>");
  g_assert_cmpint(lift_model_get_up(model), ==, LIFT_AXIS_MINUS_Z);
  lift_assert_near(model->manifest->params.yaw, G_PI / 8, 1e-15);
  lift_assert_contains(model->origin.warnings, "1-own-tags.xml:4: <AUTHOR>: this tag is unknown");
  lift_assert_contains(
      model->origin.warnings,
      ":21: <GROUP_TYPE>: this tag is unknown, and has no effect. Did you mean <GROUP_NAME>?");
}

static void test_random_manifests_come_back(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
  for (int i = 0; i < 300; i++) {
    g_autoptr(LiftManifest) manifest = lift_manifest_new();
    manifest->params.factor = pow(10, g_rand_double_range(random, -9, 9));
    LiftGroup *group = lift_manifest_add_group(manifest);
    lift_group_add_member(group, "a <&\"é'> b", 0);
    group->pivot = lift_random_vec3(random, manifest->params.factor);
    group->hinge.axis = lift_random_vec3(random, 5);
    group->hinge.limit = g_rand_double_range(random, -7, 7);
    g_autofree char *text = lift_manifest_dup_text(manifest);
    g_autoptr(LiftManifest) read = lift_manifest_parse(text, "m", NULL, NULL);
    g_autofree char *again = lift_manifest_dup_text(read);
    g_assert_cmpstr(again, ==, text);
    const LiftGroup *back = lift_manifest_get_group(read, 0);
    lift_assert_vec3_near(back->pivot, group->pivot, 1e-14 * manifest->params.factor);
    lift_assert_near(back->hinge.limit, group->hinge.limit, 1e-13);
    g_assert_cmpstr(lift_group_get_member(back, 0)->name, ==, "a <&\"é'> b");
  }
}

static void test_as_people_save_them(void) {
  static const char *const changes[] = {
      "sed -i 's/$/\\r/; 1s/^/\\xef\\xbb\\xbf/' *",
      "for f in *; do iconv -t UTF-16 $f > t && mv t $f; done",
      "mv manifest.xml MANIFEST.XML && mv lander.obj Lander.OBJ && mv lander.mtl LANDER.mtl",
      "mkdir Sub && mv lander.* Sub && sed -i 's/>lander\\./>.\\\\sub\\\\lander./' manifest.xml",
      "sed -i 's/>lander\\./>C:\\\\Users\\\\x\\\\lander./' manifest.xml",
      "sed -i 's/0 0 1</ 0, 0, 2.5 </; s/>1 0 0</>1,0,0</; s/>2 0 0</>2,0 0,0 0,0</' manifest.xml",
      "sed -i 's/>90</>\\n  90 deg\\n</; s/GROUP_ID/group_id/g; s/>Thigh</> THIGH </' manifest.xml",
      "sed -i '1i <?xml version=\"1.0\"?>\\n<!DOCTYPE x>' manifest.xml",
      ("sed -i 's/g Thigh/g Leg Thigh\\no mesh/; s/g Shin/g Leg  Shin # lower/' lander.obj && sed "
       "-i '0,/>Shin</{/>Shin</d}; s/>Thigh</>Leg</' manifest.xml"),
      "sed -i '/_FILE/d' manifest.xml && sed -i '1i mtllib lander.mtl' lander.obj",
  };
  for (size_t i = 0; i < G_N_ELEMENTS(changes); i++) {
    copy_lander();
    SHELL("cd lander && %s", changes[i]);
    assert_leg_bends("lander");
    SHELL("rm -r lander");
  }
}

static void test_a_decimal_comma_locale(void) {
  copy_lander();
  SHELL("localedef -i de_DE -f UTF-8 ./de_DE.UTF-8");
  g_setenv("LOCPATH", ".", TRUE);
  g_setenv("LC_ALL", "de_DE.UTF-8", TRUE);
  g_assert_nonnull(setlocale(LC_NUMERIC, ""));
  g_autoptr(LiftModel) model = load_model("lander");
  g_autoptr(LiftModel) written = lift_bundle_write(model, "copy", NULL);
  g_autoptr(LiftModel) copy = load_model("copy");
  setlocale(LC_NUMERIC, "C");
  g_setenv("LC_ALL", "C.UTF-8", TRUE);
  g_unsetenv("LOCPATH");
  g_assert_nonnull(written);
  g_assert_cmpfloat(copy->mesh->box.high.z, ==, 0.5);
  SHELL("grep -q 0.75 copy/model.mtl && ! grep -r , copy");
}

static void test_faults_name_line_and_tag(void) {
  static const char *const cases[][2] = {
      {GROUP(OF_SHIN "<AXIS>0 0</AXIS>"), "manifest.xml:5: <AXIS>: “0 0” is not three numbers"},
      {GROUP(OF_SHIN "<AXIS>0, 0, up</AXIS>"), ":5: <AXIS>: “up”"},
      {GROUP(OF_SHIN "<LIMIT>nan</LIMIT>"), ":5: <LIMIT>: “nan”"},
      {GROUP(OF_SHIN "<LIMIT>1</LIMIT>\n<LIMIT>2</LIMIT>"),
       ":6: <LIMIT>: it is given twice, first on line 5"},
      {GROUP(OF_SHIN "<LIMIT>1\n<AXIS>0 0 1</AXIS>"),
       ":6: <AXIS>: it does not belong within the <LIMIT> of line 5"},
      {GROUP(OF_SHIN "<LIMIT>1</AXIS>"), ":5: <LIMIT>: this is not well-formed XML"},
      {GROUP(OF_SHIN "LIMIT>90\n\n"),
       ":5: <ARTICULATION_GROUP>: “LIMIT>90” stands in it outside any tag"},
      {GROUP("<LIMIT>1</LIMIT>"), ":3: <ARTICULATION_GROUP>: it names no part"},
      {GROUP("<GROUP_NAME>Foot</GROUP_NAME>"),
       ":4: <GROUP_NAME>: the model has no part “Foot”. Use one of: Body, Thigh, Shin."},
      {"<PSS_GEO_BUNDLE>\n<METERS_TO_UNITS>0</METERS_TO_UNITS>", ":2: <METERS_TO_UNITS>: “0”"},
      {"<PSS_GEO_BUNDLE>\n<OBJ_FILE>x.obj</OBJ_FILE></PSS_GEO_BUNDLE>",
       ":2: <OBJ_FILE>: there is no file “x.obj”"},
      {"<PSS_GEO_BUNDLE>\n<ARTICULATION>\n", ":2: <ARTICULATION>: this is not well-formed XML"},
      {"<html></html>", ":1: <html>: this is no geobundle's manifest"},
      {"", ":1: <PSS_GEO_BUNDLE>: "},
  };
  copy_lander();
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    lift_folder_write("lander/manifest.xml", cases[i][0]);
    assert_model_refused("lander", cases[i][1]);
  }
}

static void test_damage_is_refused_or_saved_stably(void) {
  g_autofree char *path = g_test_build_filename(G_TEST_DIST, "mesh/formats/1-own-tags.xml", NULL);
  g_autofree char *sample = lift_folder_read(path);
  g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
  const char *const *pieces =
      LIFT_WORDS("", "<", ">", "</", "&", "<X>", "<X/>", "<!--", "-->", ",", "1e999", "\n");
  int read_count = 0;
  for (int i = 0; i < 3000; i++) {
    g_autoptr(GString) text = g_string_new(sample);
    int at = g_rand_int_range(random, 0, (int)text->len - 30);
    g_string_erase(text, at, g_rand_int_range(random, 0, i % 2 ? 2 : 30));
    g_string_insert(text, at, pieces[g_rand_int_range(random, 0, 12)]);
    g_autoptr(GError) error = NULL;
    g_autoptr(LiftManifest) manifest = lift_manifest_parse(text->str, "m", NULL, &error);
    if (error) {
      g_assert_true(g_regex_match_simple("^m:\\d+: <[^>]+>: ", error->message, 0, 0));
      continue;
    }
    g_autofree char *saved = lift_manifest_dup_text(manifest);
    g_autoptr(LiftManifest) read = lift_manifest_parse(saved, "m", NULL, &error);
    g_assert_no_error(error);
    g_autofree char *again = lift_manifest_dup_text(read);
    g_assert_cmpstr(again, ==, saved);
    read_count++;
  }
  g_assert_cmpint(read_count, >, 100);
}

static void test_the_library_knows_bundles_by_name(void) {
  copy_lander();
  g_autofree char *folder = lift_library_dup_folder();
  SHELL("mkdir -p '%s' && for n in a lander z; do cp -r lander '%s'/$n; done && rm -r lander && "
        "echo broken > '%s/z/manifest.xml'",
        folder, folder, folder);
  g_autoptr(GArray) entries = lift_library_list();
  const char *const *names = LIFT_WORDS("Surveyor", "a", "Lander", "z");
  g_assert_cmpuint(entries->len, ==, 4);
  for (guint i = 0; i < entries->len; i++)
    g_assert_cmpstr(g_array_index(entries, LiftLibraryEntry, i).name, ==, names[i]);
  SHELL("mkdir lander"); /* which is no bundle */
  assert_leg_bends("lander");
  assert_leg_bends("a");
  assert_model_refused("z", "z/manifest.xml:1:");
  assert_model_refused("Landre", "Did you mean “Lander”?");
  g_autofree char *free_name = lift_library_dup_free_name("lander");
  g_assert_cmpstr(free_name, ==, "lander 2");
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  lift_folder_add_test("/pose/a-shin-takes-both-turns", test_a_shin_takes_both_turns);
  lift_folder_add_test("/pose/parts-move-by-name", test_parts_move_by_name);
  lift_folder_add_test("/pose/any-quaternion-or-matrix", test_any_quaternion_or_matrix);
  lift_folder_add_test("/pose/a-ray-meets-the-posed-part", test_a_ray_meets_the_posed_part);
  lift_folder_add_test("/manifest/defaults", test_defaults);
  lift_folder_add_test("/manifest/saving-changes-nothing", test_saving_changes_nothing);
  g_test_add_func("/manifest/our-own-tags-and-those-of-others-are-kept",
                  test_our_own_tags_and_those_of_others_are_kept);
  g_test_add_func("/manifest/random-manifests-come-back", test_random_manifests_come_back);
  lift_folder_add_test("/manifest/as-people-save-them", test_as_people_save_them);
  lift_folder_add_test("/manifest/a-decimal-comma-locale", test_a_decimal_comma_locale);
  lift_folder_add_test("/manifest/faults-name-line-and-tag", test_faults_name_line_and_tag);
  g_test_add_func("/manifest/damage-is-refused-or-saved-stably",
                  test_damage_is_refused_or_saved_stably);
  lift_folder_add_test("/library/knows-bundles-by-name", test_the_library_knows_bundles_by_name);
  return lift_folder_run_with_own_data();
}
