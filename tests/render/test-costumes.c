#include "render/pictures.h"
#include "render/scenes.h"
#include "support/models.h"

#include <glib/gstdio.h>

static const LiftColor RED = {1, 0, 0};
static const LiftColor BLUE = {0, 0, 1};
static const LiftColor MAGENTA = {1, 0, 1};

/* A board that faces west, red below and blue above by its texture; and a magenta flag that folds
 * down from its top, with its back to the west. */
static LiftCostume *costume;

static void make_costume(void) {
  static const guint8 texture[] = {[2] = 2, [12] = 1, 0,   4,   0, 24, 0,   0, 0, 255,
                                   0,       0,        255, 255, 0, 0,  255, 0, 0};
  g_assert_true(g_file_set_contents("a.tga", (const char *)texture, sizeof texture, NULL));
  lift_folder_write("a.mtl", "newmtl board\nKd 1 1 1\nmap_Kd a.tga\nnewmtl flag\nKd 1 0 1\n");
  lift_folder_write("a.obj", "mtllib a.mtl\nv 0 1 0\nv 0 -1 0\nv 0 -1 2\nv 0 1 2\nv 0 0 3\n"
                             "vt 0 0.2\nvt 0 0.8\ng board\nusemtl board\nf 1/1 2/1 3/2 4/2\n"
                             "g flag\nusemtl flag\nf 4 5 3\n");
  lift_folder_write(
      "manifest.xml",
      "<PSS_GEO_BUNDLE><ARTICULATION><ARTICULATION_GROUP><GROUP_NAME>flag</GROUP_NAME>"
      "<LOCAL_POINT>0 0 2</LOCAL_POINT><AXIS>0 -1 0</AXIS></ARTICULATION_GROUP>"
      "</ARTICULATION></PSS_GEO_BUNDLE>");
  g_autoptr(LiftModel) model = load_model(".");
  costume = lift_costume_new(model);
  costume->scale = 0.5;
  costume->seat = LIFT_MOTION_NONE;
  costume->reach = 1.5;
  g_array_append_vals(costume->levers, &(LiftLever){.gain = 1, .least = -9, .most = 9}, 1);
  lift_costume_finish(costume);
}

static const LiftView view = {.eye = {-4, 0, 2.5},
                              .axes = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
                              .width = 240,
                              .height = 240,
                              .focal_length = 300};

static void assert_shows(const LiftImage *image, LiftVec3 place, LiftColor paint) {
  LiftColor seen = get_color(image, project(&view, place));
  g_assert_cmpfloat(fmax(seen.red, seen.blue), >, 0.45);
  g_assert_cmpfloat(
      get_difference(lift_color_mix((LiftColor){0}, paint, fmax(seen.red, seen.blue)), seen), <,
      0.1);
}

static void assert_board_is_worn(gconstpointer canvas, LiftScene *scene, LiftWorn *worn) {
  worn->costume = costume;
  g_autoptr(LiftImage) raised = draw(canvas, scene, &view);
  assert_shows(raised, lift_vec3(0, 0, 2.1), RED);
  assert_shows(raised, lift_vec3(0, 0, 2.9), BLUE);
  assert_shows(raised, lift_vec3(0, 0, 3.2), MAGENTA);

  worn->readings[0] = 3;
  g_autoptr(LiftImage) folded = draw(canvas, scene, &view);
  assert_shows(folded, lift_vec3(0, 0, 2.9), MAGENTA);
  g_assert_true(is_sky(get_color(folded, project(&view, lift_vec3(0, 0, 3.4)))));
}

static void test_a_vehicle(gconstpointer canvas) {
  LiftScene scene = make_hover(lift_vec3(0, 0, 2));
  assert_board_is_worn(canvas, &scene, &scene.worn[0]);
}

static void test_an_actor_over_the_sea(gconstpointer canvas) {
  LiftScene scene = make_hover(lift_vec3(0, 50, 2));
  scene.has_sea = true;
  scene.sea_level = 0.5;
  scene.cast = (LiftCast){
      1,
      {{.size = {1, 1, 1}, .towed_by = -1, .position = {0, 0, 2}, .attitude = LIFT_QUAT_IDENTITY}}};
  assert_board_is_worn(canvas, &scene, &scene.worn[1]);
}

int main(int count, char **arguments) {
  static const PictureTest tests[] = {{"a-vehicle", test_a_vehicle},
                                      {"an-actor-over-the-sea", test_an_actor_over_the_sea}};
  static const GTestFunc prepare = make_costume;
  g_test_init(&count, &arguments, NULL);
  g_autofree char *home = g_get_current_dir();
  lift_folder_run_test(&prepare);
  g_assert_no_errno(g_chdir(home));
  return run_picture_tests(tests, G_N_ELEMENTS(tests));
}
