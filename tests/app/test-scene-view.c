/* GTK settles on a kind of OpenGL when it starts, so each test has a process of its own. */
#include "app/scene-view.h"
#include "render/scenes.h"

#include <adwaita.h>

enum {
  WIDTH = 320,
  HEIGHT = 300
};

typedef struct {
  GtkWindow *window;
  LiftSceneView *view;
  GdkPaintable *paintable;
  int redraws;
} Pane;

typedef struct {
  const char *path;
  void (*run)(Pane *pane);
  const char *environment[7]; /* names and values in turn */
} Case;

static void count(int *counter) {
  ++*counter;
}

static GdkFrameClock *get_clock(const Pane *pane) {
  return gtk_widget_get_frame_clock(GTK_WIDGET(pane->view));
}

static void pass_frame(const Pane *pane) {
  int frames = 0;
  GdkFrameClock *clock = get_clock(pane);
  gulong handler = g_signal_connect_swapped(clock, "after-paint", G_CALLBACK(count), &frames);
  gdk_frame_clock_request_phase(clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
  while (frames == 0 || g_main_context_pending(NULL))
    g_main_context_iteration(NULL, TRUE);
  g_signal_handler_disconnect(clock, handler);
}

static bool is_ticking(const Pane *pane) {
  return g_signal_handler_find(get_clock(pane), G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, pane->view);
}

static void settle(const Pane *pane) {
  while (is_ticking(pane))
    g_main_context_iteration(NULL, TRUE);
  pass_frame(pane);
}

/* As the window's own renderer draws it: 0xAARRGGBB. */
static guint32 get_pixel(const Pane *pane, int x, int y) {
  GtkSnapshot *snapshot = gtk_snapshot_new();
  gdk_paintable_snapshot(pane->paintable, snapshot, WIDTH, HEIGHT);
  g_autoptr(GskRenderNode) node = gtk_snapshot_free_to_node(snapshot);
  g_assert_nonnull(node);
  g_autoptr(GdkTexture) texture =
      gsk_renderer_render_texture(gtk_native_get_renderer(GTK_NATIVE(pane->window)), node,
                                  &GRAPHENE_RECT_INIT(0, 0, WIDTH, HEIGHT));
  g_autofree guint32 *pixels = g_new(guint32, (size_t)WIDTH * HEIGHT);
  gdk_texture_download(texture, (guchar *)pixels, WIDTH * sizeof *pixels);
  return pixels[y * WIDTH + x];
}

static bool shows_sky(const Pane *pane, int y) {
  guint32 pixel = get_pixel(pane, WIDTH - 5, y);
  guint8 red = (guint8)(pixel >> 16);
  guint8 green = (guint8)(pixel >> 8);
  guint8 blue = (guint8)pixel;
  g_assert_cmphex(pixel >> 24, ==, 0xff);
  g_assert_cmpuint(green, >, red); /* in both sky and grass */
  return blue > green;
}

static GtkWidget *find_child(const Pane *pane, GType type) {
  GtkWidget *child = gtk_widget_get_first_child(GTK_WIDGET(pane->view));
  while (!G_TYPE_CHECK_INSTANCE_TYPE(child, type))
    child = gtk_widget_get_next_sibling(child);
  return child;
}

static void show_hover(const Pane *pane, double height) {
  LiftScene scene = make_hover(lift_vec3(3, 3, height));
  lift_scene_view_set_scene(pane->view, &scene);
}

static void assert_draws(const Pane *pane, const char *renderer, bool embedded) {
  g_assert_nonnull(
      strstr(G_OBJECT_TYPE_NAME(gtk_native_get_renderer(GTK_NATIVE(pane->window))), renderer));
  GtkGLArea *area = GTK_GL_AREA(find_child(pane, GTK_TYPE_GL_AREA));
  g_assert_cmpint(gdk_gl_context_get_use_es(gtk_gl_area_get_context(area)), ==, embedded);
  g_assert_false(gtk_widget_get_visible(find_child(pane, ADW_TYPE_STATUS_PAGE)));

  show_hover(pane, 2);
  settle(pane);
  g_assert_true(shows_sky(pane, 3));
  g_assert_false(shows_sky(pane, HEIGHT - 3));

  /* The blend runs to its end though no scene follows. */
  lift_scene_view_set_camera(pane->view, LIFT_CAMERA_TOP);
  settle(pane);
  g_assert_false(shows_sky(pane, 3));
}

static void assert_rests(Pane *pane) {
  pane->redraws = 0;
  show_hover(pane, 2);
  show_hover(pane, NAN);
  lift_scene_view_set_camera(pane->view, LIFT_CAMERA_TOP);
  g_assert_false(is_ticking(pane));
  pass_frame(pane);
  pass_frame(pane);
  g_assert_cmpint(pane->redraws, ==, 0);

  show_hover(pane, 3);
  g_assert_true(is_ticking(pane));
  settle(pane);
  g_assert_cmpint(pane->redraws, ==, 1);
}

static double get_pit_height(double x, double y) {
  return 3 * fmax(hypot(x, y) - 20, 0);
}

static void test_terrain(Pane *pane) {
  LiftScene scene = make_hover(lift_vec3(3, 3, 2));
  scene.terrain = make_terrain(41, 5, get_pit_height);
  lift_scene_view_set_scene(pane->view, &scene);
  settle(pane);
  guint32 wall = get_pixel(pane, WIDTH - 5, 3);
  lift_terrain_unref(scene.terrain);
  g_autoptr(LiftTerrain) next G_GNUC_UNUSED = lift_terrain_new(41, 41, 5, lift_vec3(0, 0, -99));
  gtk_widget_queue_draw(GTK_WIDGET(pane->view));
  settle(pane);
  g_assert_cmphex(get_pixel(pane, WIDTH - 5, 3), ==, wall);
}

static void choose_orbit(LiftSceneView *view) {
  lift_scene_view_set_camera(view, LIFT_CAMERA_ORBIT);
}

static void assert_drag_orbits(const Pane *pane) {
  g_autoptr(GListModel) controllers =
      gtk_widget_observe_controllers(find_child(pane, GTK_TYPE_GL_AREA));
  g_autoptr(GObject) drag = NULL;
  for (guint i = 0; !GTK_IS_GESTURE_DRAG(drag); i++) {
    g_clear_object(&drag);
    drag = g_list_model_get_item(controllers, i);
    g_assert_nonnull(drag);
  }

  int requests = 0;
  g_signal_connect(pane->view, "orbit-requested", G_CALLBACK(choose_orbit), NULL);
  g_signal_connect_swapped(pane->view, "orbit-requested", G_CALLBACK(count), &requests);
  g_signal_emit_by_name(drag, "drag-begin", 100.0, 280.0);
  g_signal_emit_by_name(drag, "drag-update", 1.0, 1.0);
  g_assert_cmpint(requests, ==, 0);
  g_signal_emit_by_name(drag, "drag-update", 0.0, -100.0);
  g_signal_emit_by_name(drag, "drag-update", 0.0, -250.0);
  g_assert_cmpint(requests, ==, 1);
  g_signal_handlers_disconnect_by_data(pane->view, &requests);
  settle(pane);
  g_assert_true(shows_sky(pane, HEIGHT / 2));
}

/* Folding the pane away may take its context from it. */
static void assert_survives_removal(const Pane *pane) {
  g_autoptr(LiftSceneView) view = g_object_ref(pane->view);
  gtk_window_set_child(pane->window, NULL);
  lift_scene_view_set_camera(view, LIFT_CAMERA_TOP);
  gtk_window_set_child(pane->window, GTK_WIDGET(view));
  settle(pane);
  g_assert_false(shows_sky(pane, 3));
}

static void test_cairo(Pane *pane) {
  assert_draws(pane, "Cairo", false);
  assert_rests(pane);
  assert_drag_orbits(pane);
  assert_survives_removal(pane);
}

static void test_cairo_gles(Pane *pane) {
  assert_draws(pane, "Cairo", true);
}

static void test_gl(Pane *pane) {
  assert_draws(pane, "GL", false);
  assert_rests(pane);
}

static void test_gles(Pane *pane) {
  assert_draws(pane, "GL", true);
}

static void test_notice(Pane *pane) {
  show_hover(pane, 2);
  lift_scene_view_set_camera(pane->view, LIFT_CAMERA_TOP);
  g_assert_false(is_ticking(pane));
  pass_frame(pane);

  GtkWidget *notice = find_child(pane, ADW_TYPE_STATUS_PAGE);
  g_assert_true(gtk_widget_get_mapped(notice));
  g_assert_false(gtk_widget_get_mapped(find_child(pane, GTK_TYPE_GL_AREA)));
  const char *description = adw_status_page_get_description(ADW_STATUS_PAGE(notice));
  g_assert_nonnull(strstr(description, "needs OpenGL"));
  g_assert_nonnull(strstr(description, "Install"));
}

static void run_in_window(const Case *test) {
  g_unsetenv("GSK_RENDERER");
  /* With its cache, Mesa can accept a desktop-only shader under GLES. */
  g_setenv("MESA_SHADER_CACHE_DISABLE", "true", TRUE);
  for (const char *const *pair = test->environment; *pair; pair += 2)
    g_setenv(pair[0], pair[1], TRUE);
  /* GTK warns about the missing drivers that these tests are about. */
  g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL);
  adw_init();
  lift_scene_view_prepare_display(gdk_display_get_default());

  Pane pane = {.window = g_object_new(GTK_TYPE_WINDOW, "decorated", FALSE, NULL),
               .view = g_object_new(LIFT_TYPE_SCENE_VIEW, NULL)};
  pane.paintable = gtk_widget_paintable_new(GTK_WIDGET(pane.view));
  g_signal_connect_swapped(pane.paintable, "invalidate-contents", G_CALLBACK(count), &pane.redraws);
  gtk_window_set_child(pane.window, GTK_WIDGET(pane.view));
  gtk_window_set_default_size(pane.window, WIDTH, HEIGHT);
  gtk_window_present(pane.window);
  while (gtk_widget_get_width(GTK_WIDGET(pane.view)) != WIDTH)
    g_main_context_iteration(NULL, TRUE);

  test->run(&pane);
  g_object_unref(pane.paintable);
  gtk_window_destroy(pane.window);
}

static void run_case(gconstpointer test) {
  if (g_test_subprocess()) {
    run_in_window(test);
    return;
  }
  g_test_trap_subprocess(NULL, 0, G_TEST_SUBPROCESS_INHERIT_STDERR);
  g_test_trap_assert_passed();
}

int main(int argc, char **argv) {
  static const Case cases[] = {
      {"/scene-view/cairo", test_cairo, {NULL}},
      {"/scene-view/cairo-gles",
       test_cairo_gles,
       {"GDK_DEBUG", "gl-gles", "GDK_DISABLE", "gl-api"}},
      {"/scene-view/gl", test_gl, {"GSK_RENDERER", "gl"}},
      {"/scene-view/gles",
       test_gles,
       {"GSK_RENDERER", "gl", "GDK_DEBUG", "gl-gles", "GDK_DISABLE", "gl-api"}},
      {"/scene-view/keeps-its-terrain", test_terrain, {NULL}},
      {"/scene-view/no-opengl", test_notice, {"GDK_DEBUG", "gl-disable", "GDK_DISABLE", "gl"}},
      {"/scene-view/old-opengl",
       test_notice,
       {"MESA_GL_VERSION_OVERRIDE", "2.1", "MESA_GLES_VERSION_OVERRIDE", "2.0"}},
  };
  g_test_init(&argc, &argv, NULL);
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
    g_test_add_data_func(cases[i].path, &cases[i], run_case);
  return g_test_run();
}
