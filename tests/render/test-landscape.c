/* The pixels of terrain, sea, actors and night. */
#include "render/camera.h"
#include "render/lighting.h"
#include "render/pictures.h"
#include "render/scenes.h"

static const LiftVec3 OUT_OF_SIGHT = {-500, -500, 100};
static const LiftVec3 NIGHT_SUN = {-0.95, 0.18, -0.26};

static double get_brightness(LiftColor color) {
  return (color.red + color.green + color.blue) / 3;
}

/* How many pixels the actor changes. */
static int measure_actor(gconstpointer canvas, LiftScene scene, const LiftView *view,
                         LiftActor actor) {
  g_autoptr(LiftImage) without = draw(canvas, &scene, view);
  scene.cast.items[scene.cast.count++] = actor;
  g_autoptr(LiftImage) with = draw(canvas, &scene, view);
  return find_change(without, with).count;
}

static void test_hills_hide(gconstpointer canvas) {
  g_autoptr(LiftTerrain) terrain = make_terrain(81, 4, get_ridge_height);
  LiftScene scene = make_hover(OUT_OF_SIGHT);
  scene.terrain = terrain;
  LiftView view = make_view(lift_vec3(0, 0, 5), 0, 0);
  const double heights[] = {8, 38, 50}; /* behind the ridge, half over it, and above it */
  int counts[G_N_ELEMENTS(heights)];
  for (size_t i = 0; i < G_N_ELEMENTS(heights); i++) {
    LiftActor ball = make_actor(LIFT_ACTOR_BALL, lift_vec3(120, 0, heights[i]));
    ball.size = lift_vec3(12, 12, 12);
    counts[i] = measure_actor(canvas, scene, &view, ball);
  }
  g_assert_cmpint(counts[0], ==, 0);
  g_assert_cmpint(counts[1], >, counts[2] / 4);
  g_assert_cmpint(counts[1], <, 3 * counts[2] / 4);

  g_autoptr(LiftImage) empty = draw(canvas, &scene, &view);
  scene.shape = make_shape(4, 2);
  for (int x = 20; x <= 80; x += 60) {
    LiftScene vehicle = scene;
    vehicle.position = lift_vec3(x, 0, 5);
    g_autoptr(LiftImage) with_vehicle = draw(canvas, &vehicle, &view);
    g_assert_cmpint(find_change(empty, with_vehicle).count > 0, ==, x < 50);

    /* It leads to a vehicle far to the side. */
    LiftScene trail = scene;
    trail.overlays = LIFT_OVERLAY_TRAIL;
    trail.trail_count = 2;
    trail.trail[0] = trail.trail[1] = lift_vec3(x, 0, 5);
    trail.position = lift_vec3(x, 100, 5);
    g_autoptr(LiftImage) with_trail = draw(canvas, &trail, &view);
    g_assert_cmpint(find_change(empty, with_trail).count > 0, ==, x < 50);
  }
}

/* Its row in a column, to a fraction of a pixel, from how blue the pixels around it are. */
static double find_skyline(const LiftImage *image, int x, int guess) {
  double sky = lift_image_get_color(image, x, guess - 5).blue;
  double land = lift_image_get_color(image, x, guess + 5).blue;
  double row = guess - 5;
  for (int y = guess - 5; y <= guess + 5; y++)
    row += CLAMP((lift_image_get_color(image, x, y).blue - land) / (sky - land), 0, 1);
  return row;
}

static double get_mesa_height(double x, double y) {
  return x > 0 ? 400 + y / 20 : 0;
}

/* A jagged skyline would stay in one row for twenty columns, and then jump. */
static void test_smooth_skyline(gconstpointer canvas) {
  g_autoptr(LiftTerrain) terrain = make_terrain(81, 100, get_mesa_height);
  LiftScene scene = make_hover(OUT_OF_SIGHT);
  scene.terrain = terrain;
  LiftView view = make_view(lift_vec3(-900, 0, 350), 0, 0);
  g_autoptr(LiftImage) image = draw(canvas, &scene, &view);
  int guess = 0;
  while (lift_image_get_color(image, 100, guess).blue > 0.7)
    guess++;
  double before = find_skyline(image, 100, guess);
  for (int x = 101; x < 220; x++) {
    double row = find_skyline(image, x, (int)before);
    g_assert_cmpfloat_with_epsilon(row, before, 0.8);
    before = row;
  }
}

static double get_level_height(G_GNUC_UNUSED double x, G_GNUC_UNUSED double y) {
  return 0;
}

/* The triangles there are thinner than a pixel, so multisampling may take their colours from far
 * outside them. */
static void test_horizon_does_not_sparkle(gconstpointer canvas) {
  g_autoptr(LiftTerrain) terrain = make_terrain(41, 100, get_level_height);
  LiftScene scene = make_hover(OUT_OF_SIGHT);
  scene.terrain = terrain;
  scene.wireframe = true;
  LiftView view = make_view(lift_vec3(0, 0, 150), 0, 0);
  view.axes = lift_quat_to_matrix(lift_quat_from_euler(lift_vec3(0.2, 0, 0)));
  g_autoptr(LiftImage) image = draw(canvas, &scene, &view);
  for (int step = -150; step < 150; step++) {
    LiftPoint horizon = project(&view, lift_vec3(1e6, 3e3 * step, 0));
    LiftColor sky = get_color(image, (LiftPoint){horizon.x, horizon.y - 3});
    for (int down = -1; down <= 0; down++) {
      LiftColor color = get_color(image, (LiftPoint){horizon.x, horizon.y + down});
      g_assert_cmpfloat_with_epsilon(color.blue, sky.blue - 0.08, 0.11);
    }
  }
}

static bool is_line(LiftColor color) {
  return color.green > 0.55;
}

/* From just above the ground, where most of the nearest triangles are behind the eye. */
static void test_wireframe(gconstpointer canvas) {
  g_autoptr(LiftTerrain) terrain = make_terrain(41, 100, get_level_height);
  LiftScene scene = make_hover(OUT_OF_SIGHT);
  scene.terrain = terrain;
  scene.wireframe = true;
  LiftVec3 corner = lift_terrain_get_point(terrain, 20, 20);
  LiftView view = make_view(lift_vec3_add(corner, lift_vec3(-1, 0.1, 0.2)), 0.5, 0.1);
  g_autoptr(LiftImage) image = draw(canvas, &scene, &view);

  int lines = 0;
  for (int y = 0; y < image->height; y++) {
    for (int x = 0; x < image->width; x++) {
      LiftVec3 seen = {view.focal_length, view.width / 2 - x - 0.5, view.height / 2 - y - 0.5};
      LiftVec3 ray = lift_mat3_apply(&view.axes, seen);
      LiftVec3 place =
          lift_vec3_sub(lift_vec3_add_scaled(view.eye, ray, -view.eye.z / ray.z), corner);
      if (y < 10 || !is_line(lift_image_get_color(image, x, y)))
        continue;
      double aside = lift_vec3_length(place) * fabs(remainder(atan2(place.y, place.x), G_PI / 3));
      g_assert_cmpfloat(aside, <, 0.015 * (place.x + 1) * (place.x + 2));
      lines++;
    }
  }
  g_assert_cmpint(lines, >, 500);
}

/* How far a place is from the nearest edge of a level mesh with a corner at the origin. */
static double get_gap_to_edge(LiftVec3 place, double spacing) {
  double least = INFINITY;
  for (int i = 0; i < 3; i++) {
    double across = place.y * cos(G_PI * i / 3) - place.x * sin(G_PI * i / 3);
    least = fmin(least, fabs(remainder(across, LIFT_TERRAIN_ROW_PITCH * spacing)));
  }
  return least;
}

/* Banked, 3 m up. Under the horizon every line is within two pixels of an edge. */
static void test_wireframe_from_cockpit(gconstpointer canvas) {
  g_autoptr(LiftTerrain) terrain = make_terrain(41, 100, get_level_height);
  LiftVec3 corner = lift_terrain_get_point(terrain, 20, 20);
  LiftScene scene = make_airplane(lift_vec3_add(corner, lift_vec3(-14, -2, 3)),
                                  lift_quat_from_euler(lift_vec3(0.4, 0.1, 0.3)));
  scene.terrain = terrain;
  scene.wireframe = true;
  LiftView view =
      lift_camera_get_view(&(LiftCamera){.mode = LIFT_CAMERA_ONBOARD}, &scene, 321, 300);
  g_autoptr(LiftImage) image = draw(canvas, &scene, &view);

  int lines = 0;
  for (int y = 0; y < image->height; y++) {
    for (int x = 0; x < image->width; x++) {
      LiftVec3 seen = {view.focal_length, view.width / 2 - x - 0.5, view.height / 2 - y - 0.5};
      LiftVec3 ray = lift_vec3_unit(lift_mat3_apply(&view.axes, seen));
      LiftColor color = lift_image_get_color(image, x, y);
      if (ray.z > -0.06 || !is_line(color) || color.green < color.red + 0.15)
        continue;
      double range = -view.eye.z / ray.z;
      LiftVec3 place = lift_vec3_sub(lift_vec3_add_scaled(view.eye, ray, range), corner);
      g_assert_cmpfloat(get_gap_to_edge(place, 100), <, 2 * range / view.focal_length / -ray.z);
      lines++;
    }
  }
  g_assert_cmpint(lines, >, 100);
  /* The red cowling, and the dark frame against the sky. */
  g_assert_cmpint(find_color(image, (LiftColor){0.88, 0.14, 0.11}).count, >, 500);
  double darkest = 1;
  for (int y = 0; y < 60; y++)
    darkest = fmin(darkest, lift_image_get_color(image, 160, y).blue);
  g_assert_cmpfloat(darkest, <, 0.3);
}

static bool is_rusty(LiftColor color) {
  return color.red > color.green && color.green > color.blue;
}

/* No pad, grid, grass, cloud or blue sky, on the plain or on a terrain. */
static void test_mars(gconstpointer canvas) {
  g_autoptr(LiftTerrain) terrain = make_terrain(81, 4, get_ridge_height);
  LiftScene scene = make_helicopter(OUT_OF_SIGHT);
  LiftView view = make_view(lift_vec3(-3, 0, 1), 0.1, 0);
  for (int hilly = 0; hilly <= 1; hilly++) {
    scene.terrain = hilly ? terrain : NULL;
    g_autoptr(LiftImage) image = draw(canvas, &scene, &view);
    for (int pixel = 0; pixel < image->width * image->height; pixel++)
      g_assert_true(
          is_rusty(lift_image_get_color(image, pixel % image->width, pixel / image->width)));
  }

  scene.terrain = NULL;
  scene.sun = lift_vec3_unit(lift_vec3(1, 0, 0.07));
  g_autoptr(LiftImage) sunset = draw(canvas, &scene, &view);
  LiftColor glow = get_color(sunset, project(&view, lift_vec3(1000, 0, 160)));
  g_assert_cmpfloat(glow.blue, >, glow.red + 0.15);

  scene.sun = NIGHT_SUN;
  view = make_view(view.eye, -0.3, -0.2);
  g_autoptr(LiftImage) night = draw(canvas, &scene, &view);
  LiftVec3 moon = lift_vec3_scale(lift_lighting_for_sun(NIGHT_SUN).light, 1e6);
  g_assert_cmpfloat(get_brightness(get_color(night, project(&view, moon))), <, 0.2);
}

static double get_shore_height(double x, G_GNUC_UNUSED double y) {
  return -x / 10;
}

static void test_shore(gconstpointer canvas) {
  g_autoptr(LiftTerrain) terrain = make_terrain(81, 5, get_shore_height);
  LiftScene scene = make_hover(OUT_OF_SIGHT);
  scene.terrain = terrain;
  scene.has_sea = true;
  LiftView view = make_view(lift_vec3(45, 0, 140), G_PI / 2, 0);
  g_autoptr(LiftImage) image = draw(canvas, &scene, &view);
  LiftColor sand = get_color(image, project(&view, lift_vec3(-10, 0, 1)));
  LiftColor shallows = get_color(image, project(&view, lift_vec3(16, 0, 0)));
  LiftColor deep = get_color(image, project(&view, lift_vec3(100, 0, 0)));
  g_assert_cmpfloat(sand.red, >, sand.blue + 0.15);
  g_assert_cmpfloat(shallows.green, >, shallows.red + 0.25);
  g_assert_cmpfloat(shallows.green, >, deep.green + 0.15);
  g_assert_cmpfloat(deep.blue, >, deep.green + 0.1);

  scene.time = 2;
  g_autoptr(LiftImage) later = draw(canvas, &scene, &view);
  Patch moved = find_change(image, later);
  g_assert_cmpint(moved.count, >, 1000);
  g_assert_cmpfloat(moved.center.y, <, project(&view, lift_vec3(0, 0, 0)).y);
}

static void test_sunk_car(gconstpointer canvas) {
  LiftScene scene = make_hover(OUT_OF_SIGHT);
  scene.has_sea = true;
  scene.sea_level = 4;
  LiftView view = make_view(lift_vec3(0, 0, 12), G_PI / 2, 0);
  LiftActor car = make_actor(LIFT_ACTOR_CAR, lift_vec3(0, 0, 0.75));
  g_assert_cmpint(measure_actor(canvas, scene, &view, car), >, 2000);

  scene.cast = (LiftCast){1, {car}};
  g_autoptr(LiftImage) sunk = draw(canvas, &scene, &view);
  scene.has_sea = false;
  g_autoptr(LiftImage) dry = draw(canvas, &scene, &view);
  LiftPoint bonnet = project(&view, lift_vec3(1.3, 0, 0.9));
  g_assert_cmpfloat(get_color(sunk, bonnet).red, <, get_color(dry, bonnet).red - 0.3);
  LiftPoint roof = project(&view, lift_vec3(-0.36, 0, 1.5));
  g_assert_cmpfloat(get_color(sunk, roof).red, <, 0.4 * get_color(dry, roof).red);
  g_assert_cmpfloat(get_color(sunk, roof).blue, >, get_color(sunk, roof).red + 0.2);
}

static void test_actors(gconstpointer canvas) {
  LiftScene scene = make_hover(OUT_OF_SIGHT);
  LiftView view = make_view(lift_vec3(0, -25, 12), 0.3, G_PI / 2);
  for (LiftActorShape shape = 0; shape <= LIFT_ACTOR_ROVER; shape++)
    g_assert_cmpint(measure_actor(canvas, scene, &view, make_actor(shape, lift_vec3(0, 0, 4))), >,
                    100);

  scene.cast = (LiftCast){2,
                          {make_actor(LIFT_ACTOR_BOAT, lift_vec3(9, 0, 1)),
                           make_actor(LIFT_ACTOR_CANOPY, lift_vec3(-8, 0, 9))}};
  g_autoptr(LiftImage) loose = draw(canvas, &scene, &view);
  scene.cast.items[1].towed_by = 0;
  g_autoptr(LiftImage) towed = draw(canvas, &scene, &view);
  g_assert_cmpint(find_change(loose, towed).count, >, 100);

  /* A building hides the vehicle. */
  scene.cast = (LiftCast){1, {make_actor(LIFT_ACTOR_BOX, lift_vec3(0, -18, 10))}};
  scene.cast.items[0].size = lift_vec3(9, 2, 20);
  g_autoptr(LiftImage) wall = draw(canvas, &scene, &view);
  scene.position = lift_vec3(0, -16, 10);
  g_autoptr(LiftImage) hidden = draw(canvas, &scene, &view);
  g_assert_cmpint(find_change(wall, hidden).count, ==, 0);
}

static LiftScene make_deck_scene(LiftVec3 position) {
  LiftScene scene = make_hover(position);
  scene.cast = (LiftCast){1, {make_actor(LIFT_ACTOR_BOX, lift_vec3(0, 0, 2))}};
  scene.cast.items[0].size = lift_vec3(20, 20, 4);
  return scene;
}

static void test_deck_hides_no_actor(gconstpointer canvas) {
  LiftView view = make_view(lift_vec3(-16, 0, 12), 0.45, 0);
  LiftActor car = make_actor(LIFT_ACTOR_CAR, lift_vec3(0, 4, 4.75));
  int above = measure_actor(canvas, make_deck_scene(lift_vec3(0, -2, 8)), &view, car);
  int landed = measure_actor(canvas, make_deck_scene(lift_vec3(0, -2, 4.1)), &view, car);
  g_assert_cmpint(above, >, 1000);
  g_assert_cmpint(landed, ==, above);
}

/* The sun is so placed that the shadow falls on the deck's edge, and the vehicle is out of view. */
static void test_shadow_on_deck(gconstpointer canvas) {
  LiftView view = make_view(lift_vec3(10, 0, 5), G_PI / 2, 0);
  LiftScene scene = make_deck_scene(OUT_OF_SIGHT);
  scene.sun = lift_vec3(0.8, 0, 0.6);
  g_autoptr(LiftImage) empty = draw(canvas, &scene, &view);
  scene.position = lift_vec3(14, 0, 7);
  g_autoptr(LiftImage) image = draw(canvas, &scene, &view);
  g_assert_cmpint(find_change(empty, image).count, >, 2000);
  LiftPoint on = project(&view, lift_vec3(9.97, 0, 4));
  LiftPoint off = project(&view, lift_vec3(10.03, 0, 4));
  g_assert_cmpfloat(get_color(image, on).red, <, 0.7 * get_color(empty, on).red);
  g_assert_cmpfloat(get_difference(get_color(image, off), get_color(empty, off)), <, 0.02);
}

static void test_night(gconstpointer canvas) {
  for (int sea = 0; sea <= 1; sea++) {
    LiftScene scene = make_hover(lift_vec3(20, 20, 3));
    scene.has_sea = sea;
    scene.sea_level = 1;
    scene.strobe = true;
    scene.time = 0.1;
    LiftView view = make_view(lift_vec3(23, 20, 3), -0.1, G_PI);
    g_autoptr(LiftImage) day = draw(canvas, &scene, &view);
    scene.sun = NIGHT_SUN;
    g_autoptr(LiftImage) night = draw(canvas, &scene, &view);
    scene.time = 0.05;
    g_autoptr(LiftImage) flash = draw(canvas, &scene, &view);

    LiftPoint below = {160, 295};
    double dark = get_brightness(get_color(night, below));
    g_assert_cmpfloat(dark, <, 0.6 * get_brightness(get_color(day, below)));
    g_assert_cmpfloat(dark, >, 0.08);
    g_assert_cmpfloat(get_brightness(get_color(flash, below)), >, dark + 0.04);

    int stars = 0;
    for (int pixel = 0; pixel < 100 * night->width; pixel++)
      stars += lift_image_get_color(night, pixel % night->width, pixel / night->width).red > 0.45;
    g_assert_cmpint(stars, >, 5);
    g_assert_cmpint(stars, <, 500);
  }
}

/* It shows neither its vehicle nor overlays, and leaves nothing behind for the main view. */
static void test_gimbal_inset(gconstpointer canvas) {
  g_autoptr(LiftTerrain) terrain = make_terrain(81, 4, get_ridge_height);
  LiftScene scene = make_circuit(0.5);
  scene.terrain = terrain;
  scene.has_gimbal = true;
  scene.field_of_view = 2;
  scene.gimbal_attitude = lift_quat_from_euler(lift_vec3(0, 0, G_PI));
  LiftView view = lift_camera_get_view(&(LiftCamera){0}, &scene, 321, 300);
  LiftView inset = lift_camera_get_gimbal_view(&scene, 256, 144);
  g_autoptr(LiftImage) first = draw(canvas, &scene, &view);
  g_autoptr(LiftImage) picture = draw(canvas, &scene, &inset);
  g_autoptr(LiftImage) second = draw(canvas, &scene, &view);
  g_assert_cmpint(find_change(first, second).count, ==, 0);

  scene.overlays = 0;
  scene.shape = make_shape(6, 0.1);
  g_autoptr(LiftImage) bare = draw(canvas, &scene, &inset);
  g_assert_cmpint(find_change(picture, bare).count, ==, 0);
}

int main(int argc, char **argv) {
  static const PictureTest tests[] = {
      {"hills-hide", test_hills_hide},
      {"smooth-skyline", test_smooth_skyline},
      {"wireframe", test_wireframe},
      {"wireframe-from-cockpit", test_wireframe_from_cockpit},
      {"mars", test_mars},
      {"horizon-does-not-sparkle", test_horizon_does_not_sparkle},
      {"shore", test_shore},
      {"sunk-car", test_sunk_car},
      {"actors", test_actors},
      {"deck-hides-no-actor", test_deck_hides_no_actor},
      {"shadow-on-deck", test_shadow_on_deck},
      {"night", test_night},
      {"gimbal-inset", test_gimbal_inset},
  };
  g_test_init(&argc, &argv, NULL);
  return run_picture_tests(tests, G_N_ELEMENTS(tests));
}
