#include "app/booth.h"
#include "app/hud.h"
#include "app/scene-view.h"
#include "support/folder.h"

#define INSET "Swap the Two Pictures"
#define CAPTION "A caption that is too long to fit beside the inset in a narrow view of this kind"

static const LiftColor amber = {1, 0.75, 0.16};
static const LiftColor red = {1, 0.38, 0.33};

static bool has_camera(const Driver *driver, const char *name) {
  g_autoptr(GVariant) state =
      g_action_group_get_action_state(G_ACTION_GROUP(driver->window), "camera");
  return g_str_equal(g_variant_get_string(state, NULL), name);
}

static void assert_apart(const Driver *driver, const char *first, const char *second) {
  driver_paint(driver);
  GdkRectangle view = driver_locate(driver, driver_find_type(driver->window, LIFT_TYPE_SCENE_VIEW));
  GdkRectangle a = driver_locate(driver, driver_find(driver, first));
  GdkRectangle b = driver_locate(driver, driver_find(driver, second));
  g_assert_false(gdk_rectangle_intersect(&a, &b, NULL));
  gdk_rectangle_union(&a, &b, &a);
  gdk_rectangle_union(&a, &view, &a);
  g_assert_true(gdk_rectangle_equal(&a, &view));
}

/* The share of one column of a picture that is grass rather than sky. */
static double measure_grass(GtkWidget *picture) {
  g_auto(Photo) photo = photo_take(picture);
  int count = 0;
  for (int y = 0; y < photo.height; y++) {
    guint32 pixel = photo_get_pixel(&photo, photo.width / 5, y);
    count += (pixel >> 8 & 0xff) > (pixel & 0xff) + 10;
  }
  return (double)count / photo.height;
}

static void test_the_inset_swaps_with_the_view_and_keeps_clear(void) {
  lift_folder_write("a.yaml", "vehicle: camera-quad\ninitial: {position: [0, 0, 9]}\nphases:\n"
                              "- {name: down, do: goto, focus_point: [1, 0, 0], duration: 0.1, "
                              "caption: " CAPTION "}\n");
  g_auto(Driver) driver = driver_open("a.yaml", NULL);
  GtkWidget *view = driver_find_type(driver.window, LIFT_TYPE_SCENE_VIEW);
  GtkWidget *inset = driver_find_type(driver_find(&driver, INSET), GTK_TYPE_DRAWING_AREA);
  g_assert_true(measure_grass(inset) == 1 && measure_grass(view) < 0.9);
  driver_click(&driver, INSET);
  WAIT_UNTIL(has_camera(&driver, "gimbal"));
  g_assert_true(measure_grass(view) == 1 && measure_grass(inset) < 0.95);
  driver_click(&driver, INSET);
  WAIT_UNTIL(has_camera(&driver, "follow"));

  /* The last phase ends the flight. */
  driver_act(&driver, "win.play");
  WAIT_UNTIL(driver_find(&driver, "The scenario has ended"));
  g_assert_false(lift_session_is_playing(driver.session));
  for (int wide = 0; wide < 2; wide++) {
    assert_apart(&driver, INSET, CAPTION);
    assert_apart(&driver, INSET, "The scenario has ended");
    assert_apart(&driver, CAPTION, "The scenario has ended");
    driver_act(&driver, "win.charts");
  }

  driver_press("6");
  driver_act(&driver, "win.show-inset");
  WAIT_UNTIL(has_camera(&driver, "gimbal") && !driver_find(&driver, INSET));
  driver_act(&driver, "win.open::x500");
  WAIT_UNTIL(has_camera(&driver, "follow"));
  driver_act(&driver, "win.camera::gimbal");
  g_assert_true(has_camera(&driver, "follow") && !driver_find(&driver, INSET));
  g_assert_false(g_action_group_get_action_enabled(G_ACTION_GROUP(driver.window), "show-inset"));
}

static void test_a_scenario_opens_without_overlays_and_leaves_the_choice_of_them(void) {
  lift_folder_write("a.yaml",
                    "vehicle: camera-quad\ninitial: {position: [0, 0, 9]}\noverlays: off\n");
  g_auto(Driver) driver = driver_open("a.yaml", NULL);
  GActionGroup *actions = G_ACTION_GROUP(driver.window);
  GtkWidget *view = driver_find_type(driver.window, LIFT_TYPE_SCENE_VIEW);
  g_assert_false(g_action_group_get_action_enabled(actions, "show-axes"));
  g_auto(Photo) bare = photo_take(view);
  for (int shown = 1; shown >= 0; shown--) {
    driver_act(&driver, "win.show-overlays");
    driver_paint(&driver);
    g_auto(Photo) photo = photo_take(view);
    g_assert_true((photo_compare(&photo, &bare) > 0.005) == shown);
    g_assert_true(g_action_group_get_action_enabled(actions, "show-axes") == shown);
  }
  driver_act(&driver, "win.open::hover");
  WAIT_UNTIL(g_action_group_get_action_enabled(actions, "show-axes"));
}

static Photo draw_hud(LiftHudStyle style, const LiftHudFacts *facts) {
  Photo photo = {.width = style == LIFT_HUD_FULL ? 530 : 220, .scale = 1};
  photo.height = photo.width * 9 / 16;
  photo.image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, photo.width, photo.height);
  PangoContext *fonts = pango_font_map_create_context(pango_cairo_font_map_get_default());
  g_auto(LiftPen) pen = {cairo_create(photo.image), fonts, photo.width, photo.height, 14, false};
  lift_hud_drawing_paint(&pen, style, facts, 180);
  g_object_unref(fonts);
  cairo_surface_flush(photo.image);
  return photo;
}

static double measure_color(LiftHudStyle style, const LiftHudFacts *facts, LiftColor color) {
  g_auto(Photo) photo = draw_hud(style, facts);
  return photo_find(&photo, color).area;
}

static void test_the_hud_warns_and_holds_still(void) {
  for (LiftHudStyle style = LIFT_HUD_FULL; style <= LIFT_HUD_COMPACT; style++) {
    LiftHudFacts facts = {"crest", NAN, true, 16.8, 19.9, 1, 0.2, .limits = {1, 1.5, 0.5, 0.2}};
    g_auto(Photo) full = draw_hud(style, &facts);
    g_assert_cmpfloat(photo_find(&full, amber).area + photo_find(&full, red).area, ==, 0);
    facts.current = 1.1;
    g_auto(Photo) idle = draw_hud(style, &facts);
    g_assert_cmpfloat(photo_compare(&full, &idle), >, 0);
    full.width = idle.width = full.width - 70; /* all but the current */
    g_assert_cmpfloat(photo_compare(&full, &idle), ==, 0);

    facts.charge = 0.2;
    g_assert_cmpfloat(measure_color(style, &facts, amber), >, 10);
    facts.charge = 0.1;
    g_assert_cmpfloat(measure_color(style, &facts, red), >, 10);
    facts.has_battery = false;
    g_assert_cmpfloat(measure_color(style, &facts, red), ==, 0);
    facts.gimbal.stops = LIFT_STOP_ROLL;
    g_assert_cmpfloat(measure_color(style, &facts, amber), >, 1000);
    g_assert_cmpstr(lift_hud_drawing_get_notice(&facts), ==, "Gimbal at roll stop");
  }
}

static void test_sliders_span_the_terrain_and_rise_over_it(void) {
  lift_folder_write(
      "a.yaml", "vehicle: x500\ninitial: {position: [0, 0, 2505]}\nworld:\n  terrain: {columns: "
                "31, rows: 31, spacing: 50, offset: [0, 0, 2500],\n"
                "    hills: [{x: 750, height: 80, radius: 400, flatness: 0.5}]}\n");
  g_auto(Driver) driver = driver_open("a.yaml", NULL);
  const LiftVec3 *target = &driver_state(&driver)->pilot.target.position;
  GtkWidget *x = driver_find_type(driver_find(&driver, "Target x"), GTK_TYPE_SCALE);
  GtkWidget *z = driver_find_type(driver_find(&driver, "Target z"), GTK_TYPE_SCALE);
  gtk_widget_grab_focus(z);
  driver_press("End");
  WAIT_UNTIL(target->z != 2505);
  lift_assert_near(target->z, 2525, 1e-6);

  gtk_widget_grab_focus(x);
  driver_press("End");
  WAIT_UNTIL(target->x != 0);
  lift_assert_near(target->x, 775, 1e-6);
  lift_assert_near(target->z, 2582, 5);
}

static void test_the_hud_keeps_clear_of_wide_menus(void) {
  lift_folder_write("a.yaml", "vehicle: camera-quad\ninitial: {position: [0, 0, 9]}\nphases:\n"
                              "- {name: a-phase-whose-name-is-very-long, do: goto}\n");
  g_auto(Driver) driver = driver_open("a.yaml", NULL);
  GtkWidget *hud = driver_find_type(driver.window, LIFT_TYPE_HUD);
  g_auto(Photo) roomy = photo_take(hud);
  gtk_widget_set_size_request(gtk_widget_get_next_sibling(hud), gtk_widget_get_width(hud) - 120,
                              -1);
  driver_act(&driver, "win.camera::top");
  driver_paint(&driver);
  g_auto(Photo) tight = photo_take(hud);
  g_assert_cmpfloat(photo_compare(&roomy, &tight), >, 0);
}

static void test_a_new_flight_shows_before_it_advances(void) {
  g_auto(Driver) driver = driver_open("camera-quad", NULL);
  driver_act(&driver, "win.camera::gimbal");
  g_assert_true(has_camera(&driver, "gimbal"));
  g_autoptr(LiftScenario) scenario = lift_scenario_load("x500", NULL, NULL);
  lift_session_open(driver.session, lift_draft_new(scenario, NULL), NULL);
  g_assert_true(has_camera(&driver, "follow"));
}

static void test_a_far_position_leaves_a_gap_in_the_readout(void) {
  g_auto(Driver) driver = driver_open("hover", "initial.position=[-341.93, 0, 2]");
  GtkWidget *cell = driver_find_type(driver_find(&driver, "LiftTelemetry"), GTK_TYPE_INSCRIPTION);
  g_assert_cmpstr(gtk_inscription_get_text(GTK_INSCRIPTION(cell)), ==, "−341.9");
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  driver_start_application();
  lift_folder_add_test("/flight-view/the-inset-swaps-with-the-view-and-keeps-clear",
                       test_the_inset_swaps_with_the_view_and_keeps_clear);
  lift_folder_add_test(
      "/flight-view/a-scenario-opens-without-overlays-and-leaves-the-choice-of-them",
      test_a_scenario_opens_without_overlays_and_leaves_the_choice_of_them);
  lift_folder_add_test("/flight-view/the-hud-warns-and-holds-still",
                       test_the_hud_warns_and_holds_still);
  lift_folder_add_test("/flight-view/sliders-span-the-terrain-and-rise-over-it",
                       test_sliders_span_the_terrain_and_rise_over_it);
  lift_folder_add_test("/flight-view/the-hud-keeps-clear-of-wide-menus",
                       test_the_hud_keeps_clear_of_wide_menus);
  lift_folder_add_test("/flight-view/a-new-flight-shows-before-it-advances",
                       test_a_new_flight_shows_before_it_advances);
  lift_folder_add_test("/flight-view/a-far-position-leaves-a-gap-in-the-readout",
                       test_a_far_position_leaves_a_gap_in_the_readout);
  return g_test_run();
}
