#include "mesh/bundle.h"
#include "support/models.h"
#include "support/real-data.h"

#include <glib/gstdio.h>

#define RUN(status, ...) lift_outcome_expect(lift_run(__VA_ARGS__), status)

static LiftVec3 get_point(LiftOutcome *outcome, const char *path) {
  JsonArray *numbers = json_node_get_array(lift_outcome_get_node(outcome, path));
  return lift_vec3(json_array_get_double_element(numbers, 0),
                   json_array_get_double_element(numbers, 1),
                   json_array_get_double_element(numbers, 2));
}

static void test_poses(void) {
  static const struct {
    const char *options;
    LiftVec3 high; /* of the shin */
  } cases[] = {
      {"", {3, 0, 0.5}},
      {"--pose 1=1", {1.7071, 1.7071, 0.5}},
      {"--pose Shin=1 --pose Thigh=0,5", {1.7071, 1.7071, 0.5}},
      {"--pose Shin=1,0,0,1", {2, 1, 0.5}},
      {"--pose 'Shin=[0, -1, 0, 1, 0, 0, 0, 0, 1]'", {2, 1, 0.5}},
  };
  copy_lander();
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(LiftOutcome) info = RUN(0, "info lander --json %s", cases[i].options);
    g_assert_cmpfloat(lift_outcome_get_number(info, "triangles"), ==, 4);
    g_assert_cmpstr(json_node_get_string(lift_outcome_get_node(info, "parts/2/name")), ==, "Shin");
    lift_assert_vec3_near(get_point(info, "parts/2/bounds/1"), cases[i].high, 1e-4);
  }
  SHELL("sed -i 's/>1.0</>0.0254</' lander/manifest.xml");
  g_autoptr(LiftOutcome) scaled = RUN(0, "info lander --json --pose 1=1");
  lift_assert_vec3_near(get_point(scaled, "bounds/1"), lift_vec3_scale(cases[1].high, 0.0254),
                        1e-6);
}

static void test_what_is_said(void) {
  static const struct {
    const char *arguments;
    int status;
    const char *said;
  } cases[] = {
      {"info lander", 0, "Thigh, Shin: 90° about [0, 0, 1], at [1, 0, 0] m"},
      {"info surveyor --pose gear=1", 0, "moved by gear"},
      {"list", 0, "Surveyor"},
      {"info lander --pose 1=2", 1, "--pose 1: “2” is out of range"},
      {"info lander --pose 1", 2, "is not ID=VALUE"},
      {"info lander --pose 1=1,0,0", 2, "it has 3 numbers"},
      {"info lander --pose Foot=1", 1, "Its parts are: Body, Thigh, Shin."},
      {"info x500 --pose 1=1", 2, "only a 3D model"},
      {"info lander --set vehicle.mass=1", 2, "a 3D model has no parameters"},
      {"run hover --set 'events=[{at: 1, set: {vehicle.model.file: a.obj}}]'", 1,
       "cannot change in flight"},
      {"info x500 --set 'vehicle.model={file: lander, bind: [{part: Foot, signal: gear}]}'", 0,
       "warning: vehicle.model: the model has no group ID or part “Foot”"},
      {"info x500 --set vehicle.model=lander/lander.mtl", 0, "this format is not read"},
      {"run lander", 1, "needs a vehicle to fly"},
      {"lander --record a.mp4", 2, "does not record"},
      {"run hover --summary --duration 0 --set vehicle.model=gone.glb", 0, "there is no such file"},
      {"run hover --set vehicle.model=lander/lander.obj -o lander/lander.obj", 1, "also an input"},
  };
  copy_lander();
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(LiftOutcome) outcome = RUN(cases[i].status, "%s 2>&1", cases[i].arguments);
    lift_assert_contains(outcome->out, cases[i].said);
  }
}

typedef struct {
  const char *name;
  int textures; /* -1 if it may be refused */
} RealModel;

static void test_real_model(const void *data) {
  const RealModel *real = data;
  g_autofree char *name = g_build_filename("models", real->name, NULL);
  g_autofree char *path = lift_real_data_find(name);
  if (!path)
    return;
  g_autofree char *folder = g_build_filename(g_get_user_data_dir(), name, NULL);
  g_mkdir_with_parents(folder, 0700);
  g_assert_no_errno(g_chdir(folder));
  g_autoptr(LiftOutcome) info = lift_run("info '%s' --json", path);
  if (real->textures < 0) { /* newer versions of Assimp read it */
    lift_assert_contains(info->status ? info->err : info->out, info->status ? "Draco" : "rotor_0");
    return;
  }
  g_autoptr(LiftOutcome) expected = lift_run_shell("cat '%s.expected.json'", path);
  g_assert_cmpstr(info->err, ==, "");
  g_assert_cmpfloat(lift_outcome_get_number(info, "triangles"), ==,
                    lift_outcome_get_number(expected, "triangles"));
  g_assert_cmpfloat(lift_outcome_get_number(info, "textures"), ==, real->textures);
  lift_assert_vec3_near(get_point(info, "bounds/0"), get_point(expected, "bbox/0"), 3e-5);
  lift_assert_vec3_near(get_point(info, "bounds/1"), get_point(expected, "bbox/1"), 3e-5);

  g_autoptr(LiftModel) model = load_model(path);
  g_autoptr(LiftModel) written = lift_bundle_write(model, "copy", NULL);
  g_autoptr(LiftModel) copy = load_model(written->origin.manifest);
  assert_same_meshes(copy->mesh, model->mesh);
  g_assert_cmpint(copy->mesh->texture_count, ==, real->textures);
}

int main(int count, char **arguments) {
  static const RealModel reals[] = {
      {"crazyflie/cf2_assembly.stl", 0},
      {"crazyflie/cf2_assembly_with_props.dae", 0},
      {"gltf/x500.glb", -1},
      {"ingenuity/Ingenuity_v3.glb", 3},
      {"ingenuity/ingenuity_draco_webp.glb", 3},
      {"obj/arducopter/3dr_arducopter_quad_x.obj", 0},
      {"obj/concave_polygon/concave_polygon.obj", 0},
      {"obj/ingenuity_tga_derived/ingenuity.obj", 3},
      {"obj/quad/quad.obj", 0},
      {"obj/spider/spider.obj", 4},
  };
  g_test_init(&count, &arguments, NULL);
  lift_folder_add_test("/models/poses", test_poses);
  lift_folder_add_test("/models/what-is-said", test_what_is_said);
  for (size_t i = 0; i < G_N_ELEMENTS(reals); i++) {
    g_autofree char *path = g_strconcat("/models/real/", reals[i].name, NULL);
    g_test_add_data_func(path, &reals[i], test_real_model);
  }
  return lift_folder_run_with_own_data();
}
