/* The widget in a window of its own at scale factor 2, with an owner that grants every change.
 * Rotors are found by their colours, as a user finds them. */
#include "app/booth.h"
#include "app/top-plan.h"
#include "app/top-view.h"

enum {
  WIDTH = 290,
  HEIGHT = 240,
};

static const double arm = 0.25;
static const double radius = 0.1;

typedef struct {
  GtkWindow *window;
  LiftTopView *view;
  LiftAirframe airframe;
  GString *log; /* a word for each signal */
} Fixture;

static void on_selected(Fixture *fixture) {
  g_string_append_printf(fixture->log, "select%d ", lift_top_view_get_selected(fixture->view));
}

static void on_moved(Fixture *fixture, int rotor, double x, double y, gboolean continues) {
  g_string_append_printf(fixture->log, "%s%d ", continues ? "continue" : "move", rotor);
  fixture->airframe.rotors.items[rotor].position.x = x;
  fixture->airframe.rotors.items[rotor].position.y = y;
  lift_top_view_show(fixture->view, &fixture->airframe);
}

static void on_reversed(Fixture *fixture, int rotor) {
  g_string_append_printf(fixture->log, "reverse%d ", rotor);
  LiftMount *mount = &fixture->airframe.rotors.items[rotor];
  mount->spin = !mount->spin;
  lift_top_view_show(fixture->view, &fixture->airframe);
}

#define assert_emitted(fixture, words)               \
  G_STMT_START {                                     \
    g_assert_cmpstr((fixture)->log->str, ==, words); \
    g_string_truncate((fixture)->log, 0);            \
  }                                                  \
  G_STMT_END

/* Clockwise from the front, with so many rotors above one another at each place. */
static LiftAirframe make_ring(int count, int stacked, double size, double rotor_radius) {
  LiftAirframe airframe = {
      .layout = -1, .leg_length = NAN, .rotors.count = count, .rotor.radius = rotor_radius};
  for (int i = 0; i < count; i++) {
    double bearing = -2 * G_PI * (i - i % stacked) / count;
    airframe.rotors.items[i] =
        (LiftMount){{size * cos(bearing), size * sin(bearing), -0.1 * size * (i % stacked)}, i % 2};
  }
  return airframe;
}

static void show(Fixture *fixture, LiftAirframe airframe) {
  fixture->airframe = airframe;
  lift_top_view_show(fixture->view, &airframe);
}

static void set_up(Fixture *fixture, gconstpointer read_only) {
  booth_use_dark_style(false);
  fixture->log = g_string_new(NULL);
  fixture->view = LIFT_TOP_VIEW(lift_top_view_new(!read_only));
  g_signal_connect_swapped(fixture->view, "selected", G_CALLBACK(on_selected), fixture);
  g_signal_connect_swapped(fixture->view, "moved", G_CALLBACK(on_moved), fixture);
  g_signal_connect_swapped(fixture->view, "reversed", G_CALLBACK(on_reversed), fixture);
  fixture->window = g_object_new(GTK_TYPE_WINDOW, "child", fixture->view, "decorated", FALSE,
                                 "default-width", WIDTH, "default-height", HEIGHT, NULL);
  booth_present(fixture->window);
  show(fixture, make_ring(4, 1, arm, radius));
}

static void tear_down(Fixture *fixture, G_GNUC_UNUSED gconstpointer data) {
  assert_emitted(fixture, "");
  gtk_window_destroy(fixture->window);
  g_string_free(fixture->log, TRUE);
}

/* Not for rotor 3, whose colour the y axis has too. */
static Patch find_rotor(const Fixture *fixture, int rotor) {
  g_auto(Photo) photo = photo_take(fixture->view);
  Patch patch = photo_find(&photo, lift_palette_rotor(rotor));
  g_assert_cmpfloat(patch.area, >, 50);
  return patch;
}

/* Pixels to a metre, while rotors 0 and 2 are where they started. */
static double measure_scale(const Fixture *fixture) {
  return (find_rotor(fixture, 2).middle.y - find_rotor(fixture, 0).middle.y) / (2 * arm);
}

static const char *get_cursor(const Fixture *fixture) {
  GdkCursor *cursor = gtk_widget_get_cursor(GTK_WIDGET(fixture->view));
  return cursor ? gdk_cursor_get_name(cursor) : NULL;
}

static void test_draws_to_scale(Fixture *fixture, G_GNUC_UNUSED gconstpointer data) {
  static const double sizes[] = {0.06, 1, 140};
  for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++) {
    show(fixture, make_ring(4, 1, arm * sizes[i], radius * sizes[i]));
    double scale = measure_scale(fixture);
    Patch front = find_rotor(fixture, 0);
    Patch right = find_rotor(fixture, 1);
    g_assert_cmpfloat(2 * (arm + radius) * scale, >, 0.75 * HEIGHT);
    lift_assert_near(front.middle.x, WIDTH / 2.0, 1);
    lift_assert_near(right.middle.x, WIDTH / 2.0 + arm * scale, 1.5);
    lift_assert_near(right.middle.y, HEIGHT / 2.0, 1);
    lift_assert_near(front.right - front.left, 2 * radius * scale, 2);
  }
  g_auto(Photo) photo = photo_take(fixture->view);
  g_assert_cmpfloat(photo_find(&photo, lift_palette_axis(0)).bottom, <, HEIGHT / 2.0);
}

/* How much of the colour between the badge and the rim lies right of the hub, less left of it. */
static int weigh_arrow(const Fixture *fixture, int rotor) {
  Patch disc = find_rotor(fixture, rotor);
  g_auto(Photo) photo = photo_take(fixture->view);
  int weight = 0;
  for (int y = 0; y < photo.height; y++)
    for (int x = 0; x < photo.width; x++) {
      LiftPoint place = {(x + 0.5) / photo.scale, (y + 0.5) / photo.scale};
      double out = 2 * lift_point_distance(place, disc.middle) / (disc.right - disc.left);
      if (out > 0.45 && out < 0.9 && photo_has_color(&photo, x, y, lift_palette_rotor(rotor)))
        weight += place.x > disc.middle.x ? 1 : -1;
    }
  return weight;
}

/* The front rotor's arrow arches over its hub, so a clockwise one has its head on the right. */
static void test_reverses(Fixture *fixture, G_GNUC_UNUSED gconstpointer data) {
  g_assert_cmpint(fixture->airframe.rotors.items[0].spin, ==, LIFT_SPIN_CLOCKWISE);
  g_assert_cmpint(weigh_arrow(fixture, 0), >, 20);
  booth_point(fixture->view, find_rotor(fixture, 0).middle, "click --repeat 2 --delay 20 1");
  assert_emitted(fixture, "select0 reverse0 ");
  g_assert_cmpint(weigh_arrow(fixture, 0), <, -20);
  booth_press(fixture->view, "Return");
  assert_emitted(fixture, "reverse0 ");
}

static void test_selects(Fixture *fixture, G_GNUC_UNUSED gconstpointer data) {
  Patch before = find_rotor(fixture, 1);
  /* An unsteady hand makes no drag. */
  booth_point(fixture->view, (LiftPoint){before.right - 4, before.middle.y},
              "mousedown 1 mousemove_relative 3 2 mouseup 1");
  assert_emitted(fixture, "select1 ");
  g_assert_cmpstr(get_cursor(fixture), ==, "grab");
  booth_point(fixture->view, (LiftPoint){20, 20}, "click 1");
  g_assert_null(get_cursor(fixture));
  g_assert_cmpfloat(find_rotor(fixture, 1).area, >, 1.2 * before.area);

  lift_top_view_select(fixture->view, 3);
  show(fixture, make_ring(6, 1, arm, radius));
  g_assert_cmpint(lift_top_view_get_selected(fixture->view), ==, 3);
  show(fixture, make_ring(3, 1, arm, radius));
  g_assert_cmpint(lift_top_view_get_selected(fixture->view), ==, -1);
}

static void test_drags(Fixture *fixture, G_GNUC_UNUSED gconstpointer data) {
  const LiftVec3 *hub = &fixture->airframe.rotors.items[1].position;
  double scale = measure_scale(fixture);
  LiftPoint start = find_rotor(fixture, 1).middle;
  booth_point(fixture->view, start, "mousedown 1");
  booth_point(fixture->view, (LiftPoint){start.x + 20, start.y - 30}, "");
  booth_point(fixture->view, (LiftPoint){start.x + 40, start.y - 85}, "");
  assert_emitted(fixture, "select1 move1 continue1 ");
  g_assert_cmpstr(get_cursor(fixture), ==, "grabbing");
  lift_assert_near(hub->x, 85 / scale, 0.008);
  lift_assert_near(hub->y, -arm - 40 / scale, 0.008);
  g_assert_cmpfloat(hub->x, ==, round(hub->x * 100) / 100);
  g_assert_cmpfloat(hub->y, ==, round(hub->y * 100) / 100);
  lift_assert_near(measure_scale(fixture), scale, 0.5);

  /* The hub stays in view, and afterwards all of its disc comes back. */
  booth_point(fixture->view, (LiftPoint){2 * WIDTH, start.y}, "");
  booth_point(fixture->view, (LiftPoint){2 * WIDTH, start.y}, "mouseup 1");
  assert_emitted(fixture, "continue1 ");
  g_assert_cmpfloat(-hub->y * scale, <, WIDTH / 2.0);
  g_assert_cmpfloat(measure_scale(fixture), <, 0.9 * scale);
  g_assert_cmpfloat(find_rotor(fixture, 1).right, <, WIDTH - 10);

  start = find_rotor(fixture, 1).middle;
  booth_point(fixture->view, start, "mousedown 1 mousemove_relative -- -40 0 mouseup 1");
  assert_emitted(fixture, "move1 ");
}

static void test_loses_a_dragged_rotor(Fixture *fixture, G_GNUC_UNUSED gconstpointer data) {
  booth_point(fixture->view, find_rotor(fixture, 2).middle, "mousedown 1");
  show(fixture, make_ring(2, 1, arm, radius));
  booth_point(fixture->view, (LiftPoint){30, 30}, "mouseup 1");
  assert_emitted(fixture, "select2 ");
}

static void test_keys(Fixture *fixture, G_GNUC_UNUSED gconstpointer data) {
  const LiftVec3 *hub = &fixture->airframe.rotors.items[1].position;
  booth_press(fixture->view, "Tab Return Page_Up Page_Down Page_Down Page_Up 9 3 2");
  assert_emitted(fixture, "select3 select0 select1 select0 select2 select1 ");
  booth_press(fixture->view, "Up Up Left");
  assert_emitted(fixture, "move1 move1 move1 ");
  g_assert_cmpfloat(hub->x, ==, 0.02);
  g_assert_cmpfloat(hub->y, ==, -0.24);
  booth_press(fixture->view, "Down Right Right");
  assert_emitted(fixture, "move1 move1 move1 ");
  g_assert_cmpfloat(hub->x, ==, 0.01);
  g_assert_cmpfloat(hub->y, ==, -0.26);

  /* No further than a file may say. */
  show(fixture, make_ring(4, 1, 100, 20));
  booth_press(fixture->view, "Right");
}

static void test_stacked_rotors(Fixture *fixture, G_GNUC_UNUSED gconstpointer data) {
  show(fixture, make_ring(8, 2, arm, radius));
  Patch upper = find_rotor(fixture, 0);
  Patch lower = find_rotor(fixture, 1);
  lift_assert_near(upper.middle.x, lower.middle.x, 1.5);
  g_assert_cmpfloat(upper.middle.y, <, lower.middle.y - 10);
  booth_point(fixture->view, lower.middle, "click 1");
  booth_point(fixture->view, upper.middle, "click 1");
  assert_emitted(fixture, "select1 select0 ");
}

static void assert_badges_are_clear(const LiftAirframe *airframe) {
  LiftShape shape = lift_airframe_get_shape(airframe);
  LiftTopFrame frame = lift_top_frame_fit(&shape, 290, 220, 14);
  LiftTopPlan plan = lift_top_plan_make(&shape, &frame);
  for (int i = 0; i < plan.rotor_count; i++) {
    LiftPoint badge = plan.rotors[i].badge;
    g_assert_cmpint(lift_top_plan_pick(&plan, badge), ==, i);
    g_assert_cmpfloat(fabs(badge.x - frame.width / 2) + plan.badge_radius, <, frame.width / 2);
    g_assert_cmpfloat(fabs(badge.y - frame.height / 2) + plan.badge_radius, <, frame.height / 2);
    for (int j = 0; j < i; j++)
      g_assert_cmpfloat(lift_point_distance(badge, plan.rotors[j].badge), >, 2 * plan.badge_radius);
  }
}

static void test_every_number_shows(void) {
  static const double sizes[] = {0, 0.02, 50};
  static const double radii[] = {NAN, 0.001, 50};
  for (int count = 1; count <= LIFT_MAX_ROTORS; count++)
    for (int stacked = 1; stacked <= count; stacked++)
      for (size_t i = 0; i < G_N_ELEMENTS(sizes) * G_N_ELEMENTS(radii); i++) {
        LiftAirframe airframe = make_ring(count, stacked, sizes[i % G_N_ELEMENTS(sizes)],
                                          radii[i / G_N_ELEMENTS(sizes)]);
        assert_badges_are_clear(&airframe);
      }
}

static void test_follows_the_style(Fixture *fixture, G_GNUC_UNUSED gconstpointer data) {
  /* The axis behind the rear rotor is a tint of the text's colour, and two device pixels wide. */
  for (int dark = 0; dark < 2; dark++) {
    booth_use_dark_style(dark);
    g_auto(Photo) photo = photo_take(fixture->view);
    int y = photo.height - 28;
    guint32 axis = photo_get_pixel(&photo, WIDTH, y);
    g_assert_cmphex(axis >> 24, >, 0);
    g_assert_cmphex(axis & 0xff, ==, dark ? axis >> 24 : 0);
    g_assert_cmphex(photo_get_pixel(&photo, WIDTH + 1, y), ==, axis);
    g_assert_cmphex(photo_get_pixel(&photo, WIDTH - 1, y), ==, 0);
    g_assert_cmphex(photo_get_pixel(&photo, WIDTH + 2, y), ==, 0);
  }

  double area = find_rotor(fixture, 0).area;
  g_object_set(gtk_settings_get_default(), "gtk-xft-dpi", 144 * 1024, NULL);
  WAIT_UNTIL(gtk_widget_get_height(GTK_WIDGET(fixture->view)) > HEIGHT);
  g_assert_cmpfloat(find_rotor(fixture, 0).area, >, 1.3 * area);
  g_object_set(gtk_settings_get_default(), "gtk-xft-dpi", 96 * 1024, NULL);
}

static void test_read_only(Fixture *fixture, G_GNUC_UNUSED gconstpointer data) {
  booth_point(fixture->view, find_rotor(fixture, 0).middle,
              "click 1 mousedown 1 mousemove_relative 20 20 mouseup 1");
  booth_press(fixture->view, "Tab 1 Up Return");
  g_assert_null(get_cursor(fixture));
  g_assert_cmpint(lift_top_view_get_selected(fixture->view), ==, -1);
}

#define ADD(name, data, test) g_test_add("/top-view/" name, Fixture, data, set_up, test, tear_down)

int main(int argc, char **argv) {
  g_setenv("GDK_SCALE", "2", TRUE);
  g_setenv("GSK_RENDERER", "cairo", TRUE);
  g_test_init(&argc, &argv, NULL);
  adw_init();
  g_object_set(gtk_settings_get_default(), "gtk-font-name", "Cantarell 11", "gtk-xft-dpi",
               96 * 1024, NULL);
  ADD("draws-to-scale", NULL, test_draws_to_scale);
  ADD("reverses", NULL, test_reverses);
  ADD("selects", NULL, test_selects);
  ADD("drags", NULL, test_drags);
  ADD("loses-a-dragged-rotor", NULL, test_loses_a_dragged_rotor);
  ADD("keys", NULL, test_keys);
  ADD("stacked-rotors", NULL, test_stacked_rotors);
  ADD("follows-the-style", NULL, test_follows_the_style);
  ADD("read-only", "read-only", test_read_only);
  g_test_add_func("/top-view/every-number-shows", test_every_number_shows);
  return g_test_run();
}
