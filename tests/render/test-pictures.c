/* The pixels of the vehicle and its overlays over the flat field. */
#include "render/camera.h"
#include "render/lighting.h"
#include "render/pictures.h"
#include "render/scenes.h"

enum {
  WIDTH = 321, /* odd, as the coarse backdrop is half the size */
  HEIGHT = 300
};

static LiftView get_view(const LiftScene *scene, LiftCameraMode mode) {
  return lift_camera_get_view(&(LiftCamera){.mode = mode}, scene, WIDTH, HEIGHT);
}

/* With the vehicle out of sight. */
static LiftImage *draw_empty(gconstpointer canvas, const LiftView *view) {
  LiftScene scene = make_hover(lift_vec3(-500, -500, 1));
  return draw(canvas, &scene, view);
}

static void test_sky_and_ground(gconstpointer canvas) {
  const LiftVec3 places[] = {{3, 3, 2}, {7000, -7000, 0.1}, {7000, 7000, 1000}};
  for (size_t i = 0; i < G_N_ELEMENTS(places); i++) {
    LiftScene scene = make_hover(places[i]);
    LiftView view = get_view(&scene, LIFT_CAMERA_FOLLOW);
    g_autoptr(LiftImage) image = draw(canvas, &scene, &view);
    g_assert_true(is_sky(lift_image_get_color(image, WIDTH - 1, 0)));
    LiftColor near = lift_image_get_color(image, WIDTH - 1, HEIGHT - 1);
    LiftColor far = lift_image_get_color(image, WIDTH - 1, HEIGHT / 6);
    g_assert_true(is_grass(near));
    g_assert_cmpfloat(far.blue, >, near.blue + 0.1);
    for (int pixel = 0; pixel < WIDTH * HEIGHT; pixel++)
      g_assert_cmphex(image->pixels[pixel] >> 24, ==, 0xff);
  }
}

/* The ground changes with a step, and far from the origin does not jitter with a hair's breadth. */
static void test_ground_shows_motion(gconstpointer canvas) {
  LiftScene scene = make_hover(lift_vec3(10000.3, 0, 0.3));
  LiftView view = get_view(&scene, LIFT_CAMERA_TOP);
  g_autoptr(LiftImage) first = draw_empty(canvas, &view);
  view.eye.x += 1e-5;
  g_autoptr(LiftImage) crept = draw_empty(canvas, &view);
  view.eye.x += 0.1;
  g_autoptr(LiftImage) stepped = draw_empty(canvas, &view);
  g_assert_cmpint(find_change(first, crept).count, ==, 0);
  g_assert_cmpint(find_change(first, stepped).count, >, WIDTH * HEIGHT / 5);
}

static void test_vehicle(gconstpointer canvas) {
  /* One renderer draws them in turn, and so has to notice each change of shape. */
  const LiftShape shapes[] = {make_shape(4, 0.04), make_shape(3, 0.04), make_shape(4, 1.2)};
  for (size_t i = 0; i < G_N_ELEMENTS(shapes); i++) {
    LiftScene scene = make_hover(lift_vec3(10000, 10, 30));
    scene.shape = shapes[i];
    memset(scene.rotors, 0, sizeof scene.rotors);
    LiftView view = get_view(&scene, LIFT_CAMERA_TOP);
    g_autoptr(LiftImage) image = draw(canvas, &scene, &view);
    for (int rotor = 0; rotor < scene.shape.rotor_count; rotor++) {
      Patch patch = find_color(image, lift_palette_rotor(rotor));
      LiftPoint hub = project(&view, lift_vec3_add(scene.position, scene.shape.hubs[rotor]));
      g_assert_cmpint(patch.count, >, 10);
      g_assert_cmpfloat(get_gap(patch.center, hub), <, 20);
    }
    g_assert_cmpfloat(find_color(image, lift_palette_axis(0)).center.x, >, WIDTH / 2.0 + 5);
  }
}

/* Moving by a quarter of a pixel changes no pixel by much, where a jagged edge would flip some. */
static void test_smooth_edges(gconstpointer canvas) {
  LiftScene scene = make_hover(lift_vec3(0, 0, 500));
  LiftView view = get_view(&scene, LIFT_CAMERA_TOP);
  g_autoptr(LiftImage) before = draw(canvas, &scene, &view);
  scene.position.x += 0.25 * (view.eye.z - scene.position.z) / view.focal_length;
  g_autoptr(LiftImage) after = draw(canvas, &scene, &view);

  int flipped = 0;
  for (int y = 0; y < HEIGHT; y++) {
    for (int x = 0; x < WIDTH; x++)
      flipped += get_difference(lift_image_get_color(before, x, y),
                                lift_image_get_color(after, x, y)) > 0.5;
  }
  g_assert_cmpint(find_change(before, after).count, >, 100);
  g_assert_cmpint(flipped, <, 3);
}

/* A positive roll lowers the right side, and from on board tilts the horizon the other way. */
static void test_roll_direction(gconstpointer canvas) {
  const int front_left = 0;
  const int rear_right = 2;
  for (int sign = -1; sign <= 1; sign += 2) {
    LiftScene scene = make_hover(lift_vec3(5, 5, 20));
    scene.attitude = lift_quat_from_euler(lift_vec3(0.7 * sign, 0, 0));
    LiftView view = {.eye = {3.7, 5, 20},
                     .axes = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
                     .width = WIDTH,
                     .height = HEIGHT,
                     .focal_length = 400};
    g_autoptr(LiftImage) behind = draw(canvas, &scene, &view);
    Patch left = find_color(behind, lift_palette_rotor(front_left));
    Patch right = find_color(behind, lift_palette_rotor(rear_right));
    g_assert_cmpint(MIN(left.count, right.count), >, 0);
    g_assert_cmpfloat(left.center.x, <, right.center.x);
    g_assert_cmpfloat(sign * (right.center.y - left.center.y), >, 30);

    view = get_view(&scene, LIFT_CAMERA_ONBOARD);
    g_autoptr(LiftImage) onboard = draw(canvas, &scene, &view);
    int low_side = sign > 0 ? WIDTH - 1 : 0;
    g_assert_true(is_grass(lift_image_get_color(onboard, low_side, HEIGHT / 3)));
    g_assert_true(is_sky(lift_image_get_color(onboard, WIDTH - 1 - low_side, HEIGHT / 3)));
  }
}

static void test_shadow_shows_height(gconstpointer canvas) {
  int last_count = G_MAXINT;
  for (int height = 2; height <= 8; height *= 2) {
    LiftScene scene = make_hover(lift_vec3(5, 5, height));
    LiftView view = get_view(&scene, LIFT_CAMERA_FOLLOW);
    g_autoptr(LiftImage) image = draw(canvas, &scene, &view);
    g_autoptr(LiftImage) empty = draw_empty(canvas, &view);

    LiftVec3 sun = lift_lighting_for_sun(scene.sun).sun;
    LiftPoint spot = project(&view, lift_vec3_add_scaled(scene.position, sun, -height / sun.z));
    g_assert_cmpfloat(get_color(image, spot).green, <, 0.8 * get_color(empty, spot).green);
    int count = find_change(empty, image).count;
    g_assert_cmpint(count, <, last_count);
    last_count = count;
  }
}

static void test_overlays(gconstpointer canvas) {
  LiftScene scene = make_circuit(0.5);
  LiftView view = get_view(&scene, LIFT_CAMERA_FOLLOW);
  LiftVec3 up = lift_quat_to_matrix(scene.attitude).z;
  LiftVec3 hub =
      lift_vec3_add(scene.position, lift_quat_rotate(scene.attitude, scene.shape.hubs[1]));
  const struct {
    LiftOverlay overlay;
    LiftPoint place;
    LiftColor color;
  } marks[] = {
      {LIFT_OVERLAY_AXES, project(&view, lift_vec3_add_scaled(scene.position, up, 0.265)),
       lift_palette_axis(2)},
      {LIFT_OVERLAY_THRUST, project(&view, lift_vec3_add_scaled(hub, up, 0.15)),
       lift_palette_rotor(1)},
      {LIFT_OVERLAY_SETPOINT, project(&view, scene.setpoint), {1, 1, 1}},
      {LIFT_OVERLAY_WIND, {WIDTH - 44, 38}, {1, 1, 1}},
      {LIFT_OVERLAY_TRAIL, project(&view, scene.trail[LIFT_TRAIL_POINTS - 10]), {1, 0.88, 0.3}},
  };

  for (size_t shown = 0; shown < G_N_ELEMENTS(marks); shown++) {
    scene.overlays = marks[shown].overlay;
    g_autoptr(LiftImage) image = draw(canvas, &scene, &view);
    for (size_t i = 0; i < G_N_ELEMENTS(marks); i++) {
      bool is_there = get_difference(get_color(image, marks[i].place), marks[i].color) < 0.18;
      if (is_there != (i == shown))
        g_test_fail_printf("With overlay %zu, the mark of overlay %zu is wrong", shown, i);
    }
  }
}

static void test_idle_overlays(gconstpointer canvas) {
  LiftScene scene = make_hover(lift_vec3(0, 0, 1));
  LiftView view = get_view(&scene, LIFT_CAMERA_FOLLOW);
  g_autoptr(LiftImage) bare = draw(canvas, &scene, &view);
  scene.overlays = LIFT_OVERLAY_SETPOINT | LIFT_OVERLAY_WIND | LIFT_OVERLAY_TRAIL;
  g_autoptr(LiftImage) idle = draw(canvas, &scene, &view);
  g_assert_cmpint(find_change(bare, idle).count, ==, 0);
}

static void test_sizes(gconstpointer data) {
  LiftCanvas *canvas = (LiftCanvas *)data;
  LiftScene scene = make_circuit(0.5);
  LiftView view = get_view(&scene, LIFT_CAMERA_FOLLOW);
  g_autoptr(LiftImage) plain = lift_canvas_draw(canvas, &scene, &view, 1);
  g_autoptr(LiftImage) dense = lift_canvas_draw(canvas, &scene, &view, 2);
  LiftPoint nose = find_color(plain, lift_palette_axis(0)).center;
  LiftPoint dense_nose = find_color(dense, lift_palette_axis(0)).center;
  g_assert_cmpfloat(get_gap(dense_nose, (LiftPoint){2 * nose.x, 2 * nose.y}), <, 10);

  LiftView speck = lift_camera_get_view(&(LiftCamera){0}, &scene, 1, 1);
  g_autoptr(LiftImage) pixel = lift_canvas_draw(canvas, &scene, &speck, 1);
  g_assert_cmphex(pixel->pixels[0] >> 24, ==, 0xff);

  /* Nothing is left over from other pictures. */
  g_autoptr(LiftImage) again = lift_canvas_draw(canvas, &scene, &view, 1);
  g_assert_cmpint(find_change(plain, again).count, ==, 0);
}

int main(int argc, char **argv) {
  static const PictureTest tests[] = {
      {"sky-and-ground", test_sky_and_ground},
      {"ground-shows-motion", test_ground_shows_motion},
      {"vehicle", test_vehicle},
      {"smooth-edges", test_smooth_edges},
      {"roll-direction", test_roll_direction},
      {"shadow-shows-height", test_shadow_shows_height},
      {"overlays", test_overlays},
      {"idle-overlays", test_idle_overlays},
      {"sizes", test_sizes},
  };
  g_test_init(&argc, &argv, NULL);
  return run_picture_tests(tests, G_N_ELEMENTS(tests));
}
