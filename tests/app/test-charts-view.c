/* The widget, in a window of its own at scale factor 2. */
#include "app/charts-view.h"
#include "plot/drawing.h"
#include "plot/flight.h"

#include <adwaita.h>

enum {
  WIDTH = 360,
  HEIGHT = 480,
  SCALE = 2,
};

typedef struct {
  Flight *flight;
  GtkWidget *window;
  LiftChartsView *view;
  GdkPaintable *paintable;
  int repaint_count;
} Fixture;

static void count(int *counter) {
  (*counter)++;
}

static void wait_for_repaint(Fixture *fixture) {
  int before = fixture->repaint_count;
  while (fixture->repaint_count == before)
    g_main_context_iteration(NULL, TRUE);
}

/* Runs the frame clock, which by itself repaints nothing. */
static void pass_frames(Fixture *fixture) {
  GdkFrameClock *clock = gtk_widget_get_frame_clock(fixture->window);
  gint64 last = gdk_frame_clock_get_frame_counter(clock) + 3;
  gdk_frame_clock_begin_updating(clock);
  while (gdk_frame_clock_get_frame_counter(clock) < last)
    g_main_context_iteration(NULL, TRUE);
  gdk_frame_clock_end_updating(clock);
}

static void set_up(Fixture *fixture, G_GNUC_UNUSED gconstpointer data) {
  adw_style_manager_set_color_scheme(adw_style_manager_get_default(), ADW_COLOR_SCHEME_FORCE_LIGHT);
  fixture->flight = flight_new(4);
  flight_advance(fixture->flight, 13000);
  fixture->view = g_object_new(LIFT_TYPE_CHARTS_VIEW, NULL);
  lift_charts_view_set_charts(fixture->view, fixture->flight->history, fixture->flight->charts,
                              FLIGHT_CHART_COUNT);
  fixture->window = g_object_new(GTK_TYPE_WINDOW, "child", fixture->view, "decorated", FALSE,
                                 "default-width", WIDTH, "default-height", HEIGHT, NULL);
  fixture->paintable = gtk_widget_paintable_new(GTK_WIDGET(fixture->view));
  g_signal_connect_swapped(fixture->paintable, "invalidate-contents", G_CALLBACK(count),
                           &fixture->repaint_count);
  gtk_window_present(GTK_WINDOW(fixture->window));
  wait_for_repaint(fixture);
  pass_frames(fixture);
}

static void tear_down(Fixture *fixture, G_GNUC_UNUSED gconstpointer data) {
  g_signal_handlers_disconnect_by_data(fixture->paintable, &fixture->repaint_count);
  g_object_unref(fixture->paintable);
  gtk_window_destroy(GTK_WINDOW(fixture->window));
  flight_free(fixture->flight);
}

static Sheet *take_picture(const Fixture *fixture) {
  Sheet *sheet = sheet_new(WIDTH, HEIGHT, SCALE);
  GtkSnapshot *snapshot = gtk_snapshot_new();
  gdk_paintable_snapshot(fixture->paintable, snapshot, sheet->width, sheet->height);
  g_autoptr(GskRenderNode) node = gtk_snapshot_free_to_node(snapshot);
  cairo_t *cr = cairo_create(sheet->image);
  if (node)
    gsk_render_node_draw(node, cr);
  cairo_destroy(cr);
  cairo_surface_flush(sheet->image);
  return sheet;
}

/* The widget's plots are those of a stack, pixel for pixel, so nothing has blurred them. */
static void assert_shows(const Fixture *fixture, bool dark, double time_span) {
  g_autoptr(Sheet) expected = sheet_new(WIDTH, HEIGHT, SCALE);
  lift_stack_set_style(expected->stack, &(LiftStyle){"Cantarell", 16, SCALE, .dark = dark});
  lift_stack_set_charts(expected->stack, fixture->flight->history, fixture->flight->charts,
                        FLIGHT_CHART_COUNT);
  lift_stack_set_time_span(expected->stack, time_span);
  sheet_draw(expected);

  g_autoptr(Sheet) actual = take_picture(fixture);
  for (int chart = 0; chart < FLIGHT_CHART_COUNT; chart++) {
    cairo_rectangle_int_t area = sheet_get_area(expected, chart);
    for (int y = area.y; y < area.y + area.height; y++)
      for (int x = 0; x < expected->width; x++)
        g_assert_cmphex(sheet_get_pixel(actual, x, y), ==, sheet_get_pixel(expected, x, y));
  }
}

static void test_follows_its_settings(Fixture *fixture, G_GNUC_UNUSED gconstpointer data) {
  assert_shows(fixture, false, LIFT_STACK_DEFAULT_TIME_SPAN);
  lift_charts_view_set_time_span(fixture->view, 30);
  pass_frames(fixture);
  assert_shows(fixture, false, 30);
  adw_style_manager_set_color_scheme(adw_style_manager_get_default(), ADW_COLOR_SCHEME_FORCE_DARK);
  pass_frames(fixture);
  assert_shows(fixture, true, 30);
}

static void test_repaints_only_for_news(Fixture *fixture, G_GNUC_UNUSED gconstpointer data) {
  int before = fixture->repaint_count;
  lift_charts_view_refresh(fixture->view);
  pass_frames(fixture);
  g_assert_cmpint(fixture->repaint_count, ==, before);

  flight_advance(fixture->flight, 100);
  lift_charts_view_refresh(fixture->view);
  wait_for_repaint(fixture);
  assert_shows(fixture, false, LIFT_STACK_DEFAULT_TIME_SPAN);
}

static void test_can_be_cleared(Fixture *fixture, G_GNUC_UNUSED gconstpointer data) {
  lift_charts_view_set_charts(fixture->view, NULL, NULL, 0);
  lift_charts_view_refresh(fixture->view);
  wait_for_repaint(fixture);
  g_autoptr(Sheet) sheet = take_picture(fixture);
  cairo_rectangle_int_t all = {0, 0, sheet->width, sheet->height};
  g_assert_cmpint(sheet_count_ink(sheet, all), ==, 0);
}

int main(int argc, char **argv) {
  g_setenv("GDK_SCALE", "2", TRUE);
  g_setenv("GSK_RENDERER", "cairo", TRUE);
  g_test_init(&argc, &argv, NULL);
  adw_init();
  g_object_set(gtk_settings_get_default(), "gtk-font-name", "Cantarell 12", "gtk-xft-dpi",
               96 * 1024, NULL);
  g_test_add("/charts-view/follows-its-settings", Fixture, NULL, set_up, test_follows_its_settings,
             tear_down);
  g_test_add("/charts-view/repaints-only-for-news", Fixture, NULL, set_up,
             test_repaints_only_for_news, tear_down);
  g_test_add("/charts-view/can-be-cleared", Fixture, NULL, set_up, test_can_be_cleared, tear_down);
  return g_test_run();
}
