#include "render/camera.h"
#include "render/scenes.h"

static const double FRAME_TIME = 1.0 / 60;
static const double WIDTH = 560;
static const double HEIGHT = 620;

typedef LiftScene (*Flight)(double time);

static LiftView get_view(const LiftCamera *camera, const LiftScene *scene) {
  return lift_camera_get_view(camera, scene, WIDTH, HEIGHT);
}

static LiftPoint find_in_picture(const LiftView *view, LiftVec3 position) {
  LiftVec3 seen = lift_view_see(view, position);
  g_assert_cmpfloat(seen.x, >, 0);
  return lift_view_project(view, seen);
}

/* In pixels, of the sphere around the vehicle. */
static double get_span(const LiftView *view, const LiftScene *scene) {
  return 2 * scene->shape.reach * view->focal_length / lift_view_see(view, scene->position).x;
}

/* The further that the forward or the upward axis has turned, in radians if it is small. */
static double get_turn(const LiftView *before, const LiftView *after) {
  return fmax(lift_vec3_distance(before->axes.x, after->axes.x),
              lift_vec3_distance(before->axes.z, after->axes.z));
}

static void settle(LiftCamera *camera, const LiftScene *scene) {
  for (int frame = 0; lift_camera_advance(camera, scene, FRAME_TIME); frame++)
    g_assert_cmpfloat(frame * FRAME_TIME, <, 10);
}

static void assert_framed(const LiftCamera *camera, const LiftScene *scene) {
  LiftView view = get_view(camera, scene);
  g_assert_cmpfloat(view.eye.z, >, 0.1 * scene->shape.reach);
  if (camera->mode == LIFT_CAMERA_ONBOARD) {
    g_assert_cmpfloat(lift_vec3_distance(view.eye, scene->position), <, scene->shape.reach);
    return;
  }
  LiftPoint center = find_in_picture(&view, scene->position);
  double span = get_span(&view, scene);
  g_assert_cmpfloat(span, >, 0.3 * WIDTH);
  g_assert_cmpfloat(fabs(center.x - WIDTH / 2) + span / 2, <, WIDTH / 2);
  g_assert_cmpfloat(fabs(center.y - HEIGHT / 2) + span / 2, <, HEIGHT / 2);
}

/* Flights */

static LiftScene rest(double time) {
  LiftScene scene = make_hover(lift_vec3(0, 0, 0.1));
  scene.time = time;
  return scene;
}

static LiftScene lie_upside_down(double time) {
  LiftScene scene = rest(time);
  scene.position.z = 0.04;
  scene.attitude = lift_quat_from_euler(lift_vec3(G_PI, 0, 1));
  return scene;
}

static LiftScene flip(double time) {
  LiftScene scene = rest(time);
  scene.position.z = 2;
  scene.attitude = lift_quat_from_axis_angle(lift_vec3(0, 1, 0), 6 * time);
  return scene;
}

static LiftScene spin(double time) {
  LiftScene scene = rest(time);
  scene.position.z = 2;
  scene.attitude = lift_quat_from_axis_angle(lift_vec3(0, 0, 1), 3.3 * time);
  return scene;
}

/* At 50 times real time it is 1000 m up and 10 km out after four seconds. */
static LiftScene leave(double time) {
  LiftScene scene = rest(time);
  scene.velocity = lift_vec3(40, 30, 5);
  scene.position = lift_vec3_add_scaled(scene.position, scene.velocity, time);
  return scene;
}

static LiftScene crash(double time) {
  LiftScene scene = rest(time);
  scene.position.z = fmax(20 - 20 * time, 0.1);
  scene.velocity.z = time < 1 ? -20 : 0;
  return scene;
}

static void fly(LiftCameraMode mode, Flight flight, double playback) {
  LiftCamera camera = {.mode = mode};
  LiftView before = {0};
  for (int frame = 0; frame < 5 * 60; frame++) {
    LiftScene scene = flight(playback * frame * FRAME_TIME);
    lift_camera_advance(&camera, &scene, FRAME_TIME);
    assert_framed(&camera, &scene);

    /* The other two are bound to the vehicle's bearing or attitude, however fast that changes. */
    bool is_free = mode != LIFT_CAMERA_OBSERVER && mode != LIFT_CAMERA_ONBOARD;
    LiftView view = get_view(&camera, &scene);
    if (frame > 0 && is_free)
      g_assert_cmpfloat(get_turn(&before, &view), <, 2.5 * FRAME_TIME);
    before = view;
  }
}

static void test_flights(void) {
  const Flight flights[] = {rest, lie_upside_down, flip, spin, leave, crash, make_circuit};
  for (LiftCameraMode mode = 0; mode <= LIFT_CAMERA_ONBOARD; mode++) {
    for (size_t i = 0; i < G_N_ELEMENTS(flights); i++) {
      fly(mode, flights[i], 1);
      fly(mode, flights[i], 50);
    }
  }
}

static void test_share_of_view(void) {
  const double arms[] = {0.04, 0.22, 1.5};
  const LiftPoint sizes[] = {{560, 620}, {1920, 1080}, {300, 800}};
  for (size_t i = 0; i < G_N_ELEMENTS(arms); i++) {
    for (size_t j = 0; j < G_N_ELEMENTS(sizes); j++) {
      LiftScene scene = make_hover(lift_vec3(0, 0, 5));
      scene.shape = make_shape(4, arms[i]);
      LiftView view = lift_camera_get_view(&(LiftCamera){0}, &scene, sizes[j].x, sizes[j].y);
      double side = fmin(sizes[j].x, sizes[j].y);
      double share = G_PI / 4 * pow(get_span(&view, &scene) / side, 2);
      g_assert_cmpfloat_with_epsilon(share, 0.25, 0.05);
    }
  }
}

static void test_follow_turns_behind(void) {
  LiftCamera camera = {0};
  LiftScene scene = make_hover(lift_vec3(0, 0, 5));
  settle(&camera, &scene);
  scene.attitude = lift_quat_from_euler(lift_vec3(0, 0, G_PI));
  settle(&camera, &scene);
  g_assert_cmpfloat(get_view(&camera, &scene).axes.x.x, <, -0.8);
}

static void test_follow_holds_through_flip(void) {
  LiftCamera camera = {0};
  LiftScene scene = flip(0);
  LiftView first = get_view(&camera, &scene);
  for (int frame = 0; frame < 120; frame++) {
    scene = flip(frame * FRAME_TIME);
    lift_camera_advance(&camera, &scene, FRAME_TIME);
    LiftView view = get_view(&camera, &scene);
    g_assert_cmpfloat(get_turn(&first, &view), <, 1e-6);
  }
}

static void test_top_is_a_map(void) {
  LiftScene scene = make_circuit(2);
  LiftView view = get_view(&(LiftCamera){.mode = LIFT_CAMERA_TOP}, &scene);
  LiftPoint north = find_in_picture(&view, lift_vec3_add(scene.position, lift_vec3(0, 0.3, 0)));
  LiftPoint east = find_in_picture(&view, lift_vec3_add(scene.position, lift_vec3(0.3, 0, 0)));
  g_assert_cmpfloat_with_epsilon(north.x, WIDTH / 2, 0.01);
  g_assert_cmpfloat(north.y, <, HEIGHT / 2 - 100);
  g_assert_cmpfloat(east.x, >, WIDTH / 2 + 100);
}

static void test_observer_stands_still(void) {
  LiftCamera camera = {.mode = LIFT_CAMERA_OBSERVER};
  LiftScene scene = make_circuit(0);
  LiftVec3 station = get_view(&camera, &scene).eye;
  g_assert_cmpfloat(station.z, >, scene.position.z); /* so the ground is behind the vehicle */
  /* Forwards, and then wound back. */
  for (int frame = -300; frame <= 300; frame++) {
    scene = make_circuit((300 - abs(frame)) * FRAME_TIME);
    lift_camera_advance(&camera, &scene, FRAME_TIME);
    LiftView view = get_view(&camera, &scene);
    g_assert_cmpfloat(lift_vec3_distance(view.eye, station), <, scene.shape.reach / 2);
  }
}

static void test_restart(void) {
  for (LiftCameraMode mode = 0; mode <= LIFT_CAMERA_ONBOARD; mode++) {
    LiftCamera camera = {.mode = mode};
    LiftScene scene = leave(200);
    scene.attitude = lift_quat_from_euler(lift_vec3(0, 0, 2));
    settle(&camera, &scene);

    scene = rest(0);
    lift_camera_advance(&camera, &scene, 0);
    assert_framed(&camera, &scene);
    LiftView view = get_view(&camera, &scene);
    LiftView fresh = get_view(&(LiftCamera){.mode = mode}, &scene);
    g_assert_cmpint(get_turn(&view, &fresh) < 1e-9, ==, mode != LIFT_CAMERA_ORBIT);
  }
}

static void test_a_cut_leaves_nothing_to_glide_to(void) {
  for (LiftCameraMode mode = 0; mode <= LIFT_CAMERA_ONBOARD; mode++) {
    LiftCamera camera = {.mode = mode};
    LiftScene scene = rest(0);
    settle(&camera, &scene);
    scene = leave(5);
    scene.attitude = lift_quat_from_euler(lift_vec3(0, 0, 2));
    LiftCamera gliding = camera;
    g_assert_true(lift_camera_advance(&gliding, &scene, 0.01));
    lift_camera_cut(&camera, &scene);
    g_assert_false(lift_camera_advance(&camera, &scene, 0.01));
  }
}

static void switch_modes(const LiftScene *scene, LiftCameraMode from, LiftCameraMode to) {
  LiftCamera camera = {.mode = from};
  settle(&camera, scene);
  LiftView before = get_view(&camera, scene);
  lift_camera_set_mode(&camera, scene, to);
  for (int frame = 0; frame < 90; frame++) {
    LiftView view = get_view(&camera, scene);
    double step = lift_vec3_distance(before.eye, view.eye);
    g_assert_cmpfloat(step, <, frame == 0 ? 1e-9 : 0.8 * scene->shape.reach);
    g_assert_cmpfloat(get_turn(&before, &view), <, frame == 0 ? 1e-9 : 0.12);
    g_assert_cmpfloat(view.eye.z, >, 0);
    before = view;
    lift_camera_advance(&camera, scene, FRAME_TIME);
  }
  g_assert_false(lift_camera_advance(&camera, scene, FRAME_TIME));
  if (to != LIFT_CAMERA_ORBIT)
    assert_framed(&camera, scene);
}

static void test_switching(void) {
  const LiftScene scenes[] = {rest(0), make_circuit(4), lie_upside_down(0)};
  for (size_t i = 0; i < G_N_ELEMENTS(scenes); i++) {
    for (LiftCameraMode from = 0; from <= LIFT_CAMERA_ONBOARD; from++) {
      for (LiftCameraMode to = 0; to <= LIFT_CAMERA_ONBOARD; to++)
        switch_modes(&scenes[i], from, to);
    }
  }
}

static void test_orbit_stops_at_ground(void) {
  LiftCamera camera = {.mode = LIFT_CAMERA_ORBIT};
  LiftScene scene = rest(0);
  settle(&camera, &scene);
  lift_camera_orbit(&camera, &scene, 1, -10);
  assert_framed(&camera, &scene);
  double lowest = get_view(&camera, &scene).eye.z;
  g_assert_cmpfloat(lowest, <, scene.position.z);

  lift_camera_orbit(&camera, &scene, 0, 0.05);
  g_assert_cmpfloat(get_view(&camera, &scene).eye.z, >, lowest + 0.03);
}

static void test_zoom(void) {
  LiftCamera camera = {0};
  LiftScene scene = make_hover(lift_vec3(0, 0, 5));
  LiftView near = get_view(&camera, &scene);
  lift_camera_zoom(&camera, 2);
  settle(&camera, &scene);
  LiftView far = get_view(&camera, &scene);
  g_assert_cmpfloat_with_epsilon(get_span(&near, &scene) / get_span(&far, &scene), 2, 0.01);

  lift_camera_zoom(&camera, 1e-9);
  settle(&camera, &scene);
  double distance = lift_vec3_distance(get_view(&camera, &scene).eye, scene.position);
  g_assert_cmpfloat(distance, >, 1.5 * scene.shape.reach);
}

static void test_diverged_flight(void) {
  LiftCamera camera = {0};
  LiftScene scene = rest(0);
  settle(&camera, &scene);
  scene.velocity.x = NAN;
  g_assert_false(lift_camera_advance(&camera, &scene, FRAME_TIME));
  scene = rest(1);
  lift_camera_advance(&camera, &scene, FRAME_TIME);
  assert_framed(&camera, &scene);
}

/* Along a circle through hills and bays, a metre above them. */
static void cross_landscape(LiftTerrain *terrain, LiftCameraMode mode, double zoom) {
  LiftCamera camera = {.mode = mode};
  lift_camera_zoom(&camera, zoom);
  LiftView before = {0};
  for (int frame = 0; frame < 900; frame++) {
    double angle = frame * FRAME_TIME * 17 / 150;
    LiftScene scene = make_hover(lift_vec3(150 * sin(angle), -150 * cos(angle), 0));
    scene.terrain = terrain;
    scene.has_sea = true;
    scene.sea_level = -8;
    scene.position.z = lift_scene_get_floor(&scene, scene.position) + 1;
    scene.attitude = lift_quat_from_euler(lift_vec3(0, 0, angle));
    lift_camera_advance(&camera, &scene, FRAME_TIME);

    LiftView view = get_view(&camera, &scene);
    g_assert_cmpfloat(view.eye.z, >, lift_scene_get_floor(&scene, view.eye));
    for (int i = 0; i < 100; i++) {
      LiftVec3 point =
          lift_vec3_add_scaled(scene.position, lift_vec3_sub(view.eye, scene.position), i / 100.0);
      g_assert_cmpfloat(point.z, >, lift_scene_get_floor(&scene, point) - scene.shape.reach);
    }
    if (frame > 60 && mode != LIFT_CAMERA_OBSERVER)
      g_assert_cmpfloat(get_turn(&before, &view), <, 0.1);
    before = view;
  }
}

static void test_hills_and_water(void) {
  g_autoptr(LiftTerrain) terrain = make_terrain(121, 5, get_rough_height);
  for (LiftCameraMode mode = 0; mode <= LIFT_CAMERA_GIMBAL; mode++) {
    cross_landscape(terrain, mode, 1);
    cross_landscape(terrain, mode, 40);
  }
}

static void test_gimbal(void) {
  LiftScene scene = make_circuit(1);
  LiftView onboard = get_view(&(LiftCamera){.mode = LIFT_CAMERA_ONBOARD}, &scene);
  LiftView view = lift_camera_get_gimbal_view(&scene, WIDTH, HEIGHT);
  g_assert_cmpfloat(get_turn(&onboard, &view), ==, 0);
  g_assert_false(view.bare);

  scene.has_gimbal = true;
  scene.field_of_view = G_PI / 2;
  scene.gimbal_attitude = lift_quat_from_euler(lift_vec3(0, 0, G_PI / 2));
  view = get_view(&(LiftCamera){.mode = LIFT_CAMERA_GIMBAL}, &scene);
  LiftPoint edge = find_in_picture(&view, lift_vec3_add(scene.position, lift_vec3(5, 5, 0)));
  g_assert_cmpfloat_with_epsilon(edge.x, WIDTH, 1e-6);
  g_assert_cmpfloat_with_epsilon(edge.y, HEIGHT / 2, 1e-6);
  g_assert_true(view.bare);

  scene.has_sea = true;
  scene.sea_level = scene.position.z + 0.02;
  g_assert_cmpfloat(lift_camera_get_gimbal_view(&scene, 256, 144).eye.z, >, scene.sea_level);
}

static void test_follow_shows_subject(void) {
  for (int height = -14; height <= 7; height += 7) {
    LiftCamera camera = {0};
    LiftScene scene = make_hover(lift_vec3(0, 0, 20));
    scene.has_gimbal = true;
    scene.gimbal_attitude = LIFT_QUAT_IDENTITY;
    scene.cast = (LiftCast){1, {make_actor(LIFT_ACTOR_BALL, lift_vec3(15, 0, 20 + height))}};
    settle(&camera, &scene);
    scene.gimbal_attitude = lift_quat_from_euler(lift_vec3(0, atan2(-height, 15), 0));
    settle(&camera, &scene);
    LiftView view = get_view(&camera, &scene);
    LiftPoint subject = find_in_picture(&view, scene.cast.items[0].position);
    g_assert_cmpfloat(fabs(subject.x - WIDTH / 2), <, WIDTH / 2);
    g_assert_cmpfloat(fabs(subject.y - HEIGHT / 2), <, HEIGHT / 2);
  }
}

static void test_follow_keeps_subject_at_speed(void) {
  LiftCamera camera = {0};
  LiftScene scene = make_hover(lift_vec3(0, 0, 20));
  scene.has_gimbal = true;
  scene.playback = 15;
  for (int frame = 0; frame < 120; frame++) {
    double heading = 0.3 * scene.playback * frame / 30;
    scene.gimbal_attitude = scene.attitude = lift_quat_from_euler(lift_vec3(0, 0, heading));
    scene.cast = (LiftCast){
        1, {make_actor(LIFT_ACTOR_BALL, lift_vec3(15 * cos(heading), 15 * sin(heading), 20))}};
    lift_camera_advance(&camera, &scene, 1.0 / 30);
    LiftView view = get_view(&camera, &scene);
    g_assert_cmpfloat(fabs(find_in_picture(&view, scene.cast.items[0].position).x - WIDTH / 2), <,
                      WIDTH / 2);
  }
}

static void test_orbit_stops_at_deck(void) {
  LiftScene scene = make_hover(lift_vec3(0, 0, 4.1));
  scene.cast = (LiftCast){1, {make_actor(LIFT_ACTOR_BOX, lift_vec3(0, 0, 2))}};
  scene.cast.items[0].size = lift_vec3(20, 20, 4);
  LiftCamera camera = {.mode = LIFT_CAMERA_ORBIT};
  settle(&camera, &scene);
  lift_camera_orbit(&camera, &scene, 0, -1.5);
  g_assert_cmpfloat(get_view(&camera, &scene).eye.z, >, 4);
}

/* A loop whose bottom is just above the ground. */
static LiftScene fly_loop(double time) {
  double angle = 0.9 * time;
  LiftScene scene = make_airplane(lift_vec3(44 * sin(angle), 0, 46 - 44 * cos(angle)),
                                  lift_quat_from_axis_angle(lift_vec3(0, -1, 0), angle));
  scene.time = time;
  return scene;
}

static LiftScene fly_rolls(double time) {
  LiftScene scene = make_airplane(lift_vec3(40 * time, 0, 100),
                                  lift_quat_from_euler(lift_vec3(2.5 * time, 0, 0)));
  scene.time = time;
  return scene;
}

static void chase(Flight flight, double rate, double playback) {
  LiftCamera camera = {0};
  LiftView before = {0};
  for (int frame = 0; frame < 8 * 60; frame++) {
    LiftScene scene = flight(playback * frame * FRAME_TIME);
    lift_camera_advance(&camera, &scene, FRAME_TIME);
    assert_framed(&camera, &scene);
    LiftView view = get_view(&camera, &scene);
    g_assert_cmpfloat(lift_vec3_dot(view.axes.x, lift_vec3_unit(scene.velocity)), >, 0);
    if (frame > 0)
      g_assert_cmpfloat(get_turn(&before, &view), <, 1.3 * rate * playback * FRAME_TIME);
    before = view;
  }
}

static void test_chase(void) {
  chase(fly_loop, 0.9, 1);
  chase(fly_rolls, 2.5, 1);
  chase(fly_loop, 0.9, 10);
  chase(fly_rolls, 2.5, 10);
}

static void test_chase_settles(void) {
  LiftCamera camera = {0};
  LiftScene scene = fly_loop(0);
  settle(&camera, &scene);
  scene = fly_loop(G_PI / 2 / 0.9);
  settle(&camera, &scene);
  g_assert_cmpfloat(get_view(&camera, &scene).axes.x.z, >, 0.95);
}

static void test_cockpit_turns_with_airplane(void) {
  LiftCamera camera = {.mode = LIFT_CAMERA_ONBOARD};
  for (int frame = 0; frame < 8 * 60; frame++) {
    LiftScene scene = fly_loop(frame * FRAME_TIME);
    lift_camera_advance(&camera, &scene, FRAME_TIME);
    LiftView view = get_view(&camera, &scene);
    LiftMat3 body = lift_quat_to_matrix(scene.attitude);
    g_assert_cmpfloat(lift_vec3_distance(view.axes.x, body.x), <, 0.11);
    g_assert_cmpfloat(lift_vec3_distance(view.axes.y, body.y), <, 1e-9);
    g_assert_cmpfloat(lift_vec3_distance(view.eye, scene.position), <, 1);
  }
}

/* Beside the helicopter and not behind it, on the ground and in a hover. */
static void test_follow_shows_rover(void) {
  for (int height = 0; height <= 3; height++) {
    LiftScene scene = make_helicopter(lift_vec3(0, 0, 0.24 + height));
    LiftView view = get_view(&(LiftCamera){0}, &scene);
    LiftPoint rover = find_in_picture(&view, lift_vec3(14, 5.5, 1.1));
    g_assert_cmpfloat_with_epsilon(rover.x, 0.25 * WIDTH, 0.1 * WIDTH);
    g_assert_cmpfloat_with_epsilon(rover.y, 0.4 * HEIGHT, 0.25 * HEIGHT);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/camera/flights", test_flights);
  g_test_add_func("/camera/share-of-view", test_share_of_view);
  g_test_add_func("/camera/follow-turns-behind", test_follow_turns_behind);
  g_test_add_func("/camera/follow-holds-through-flip", test_follow_holds_through_flip);
  g_test_add_func("/camera/top-is-a-map", test_top_is_a_map);
  g_test_add_func("/camera/observer-stands-still", test_observer_stands_still);
  g_test_add_func("/camera/restart", test_restart);
  g_test_add_func("/camera/cut", test_a_cut_leaves_nothing_to_glide_to);
  g_test_add_func("/camera/switching", test_switching);
  g_test_add_func("/camera/orbit-stops-at-ground", test_orbit_stops_at_ground);
  g_test_add_func("/camera/orbit-stops-at-deck", test_orbit_stops_at_deck);
  g_test_add_func("/camera/zoom", test_zoom);
  g_test_add_func("/camera/diverged-flight", test_diverged_flight);
  g_test_add_func("/camera/hills-and-water", test_hills_and_water);
  g_test_add_func("/camera/follow-keeps-subject-at-speed", test_follow_keeps_subject_at_speed);
  g_test_add_func("/camera/gimbal", test_gimbal);
  g_test_add_func("/camera/follow-shows-subject", test_follow_shows_subject);
  g_test_add_func("/camera/follow-shows-rover", test_follow_shows_rover);
  g_test_add_func("/camera/chase", test_chase);
  g_test_add_func("/camera/chase-settles", test_chase_settles);
  g_test_add_func("/camera/cockpit-turns-with-airplane", test_cockpit_turns_with_airplane);
  return g_test_run();
}
