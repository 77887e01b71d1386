/* The gallery on its own, and the flights behind its pictures. */
#include "app/booth.h"
#include "app/gallery.h"
#include "app/preview-view.h"
#include "app/preview.h"
#include "app/top-view.h"

typedef struct {
  GtkWindow *window; /* NULL once it is gone */
  char *chosen;
} Fixture;

static void on_chosen(Fixture *fixture, const char *name) {
  g_assert_null(fixture->chosen);
  fixture->chosen = g_strdup(name);
}

static void set_up(Fixture *fixture, G_GNUC_UNUSED gconstpointer data) {
  booth_use_dark_style(false);
  g_set_weak_pointer(&fixture->window, lift_gallery_new());
  g_signal_connect_swapped(fixture->window, "chosen", G_CALLBACK(on_chosen), fixture);
  booth_present(fixture->window);
}

static void tear_down(Fixture *fixture, G_GNUC_UNUSED gconstpointer data) {
  if (fixture->window)
    gtk_window_close(fixture->window);
  WAIT_UNTIL(!fixture->window);
  g_free(fixture->chosen);
}

/* By a widget's name or a label's text; or NULL. */
static GtkWidget *search(GtkWidget *widget, const char *text) {
  if (g_str_equal(gtk_widget_get_name(widget), text) ||
      (GTK_IS_LABEL(widget) && g_str_equal(gtk_label_get_text(GTK_LABEL(widget)), text)))
    return widget;
  GtkWidget *found = NULL;
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !found;
       child = gtk_widget_get_next_sibling(child))
    found = search(child, text);
  return found;
}

static GtkWidget *find(void *within, const char *text) {
  GtkWidget *found = search(within, text);
  if (!found)
    g_error("nothing is called “%s”", text);
  return found;
}

static bool is_in_view(const Fixture *fixture, GtkWidget *widget) {
  GtkWidget *view = driver_find_type(fixture->window, GTK_TYPE_VIEWPORT);
  graphene_rect_t bounds;
  g_assert_true(gtk_widget_compute_bounds(widget, view, &bounds));
  return bounds.origin.y >= 0 &&
         bounds.origin.y + bounds.size.height <= (float)gtk_widget_get_height(view);
}

static bool is_painted(GtkWidget *picture) {
  g_auto(Photo) photo = photo_take(picture);
  return photo_get_pixel(&photo, 0, 0) != 0;
}

static Photo take_picture(const Fixture *fixture, const char *name) {
  GtkWidget *picture = driver_find_type(find(fixture->window, name), LIFT_TYPE_PREVIEW_VIEW);
  WAIT_UNTIL(is_painted(picture));
  return photo_take(picture);
}

static void test_has_every_file(Fixture *fixture, G_GNUC_UNUSED gconstpointer data) {
  g_assert_cmpint(gtk_widget_get_width(GTK_WIDGET(fixture->window)), <=, 1024);
  g_assert_cmpint(gtk_widget_get_height(GTK_WIDGET(fixture->window)), <=, 600);
  for (LiftTopic topic = LIFT_TOPIC_SCENARIO; topic <= LIFT_TOPIC_VEHICLE; topic++) {
    g_auto(GStrv) names = lift_builtin_list(topic);
    for (char **name = names; *name; name++) {
      g_autoptr(LiftScenario) scenario = lift_scenario_load(*name, NULL, NULL);
      GtkWidget *card = find(fixture->window, *name);
      g_assert_cmpstr(scenario->setup.description.text, !=, "");
      find(card, lift_scenario_get_title(scenario));
      find(card, scenario->setup.description.text);
    }
  }
}

static void test_shows_a_vehicle(Fixture *fixture, G_GNUC_UNUSED gconstpointer data) {
  GtkWidget *card = find(fixture->window, "firefly");
  find(card, "1.53 kg");
  find(card, "Thrust to weight");
  find(card, "Endurance");
  g_auto(Photo) photo = photo_take(driver_find_type(card, LIFT_TYPE_TOP_VIEW));
  g_assert_cmpfloat(photo_find(&photo, lift_palette_rotor(5)).area, >, 50);
  g_assert_cmpfloat(photo_find(&photo, lift_palette_rotor(7)).area, ==, 0);
}

static void test_pictures_differ(Fixture *fixture, G_GNUC_UNUSED gconstpointer data) {
  g_auto(GStrv) names = lift_builtin_list(LIFT_TOPIC_SCENARIO);
  for (int i = 0; names[i]; i++) {
    g_auto(Photo) photo = take_picture(fixture, names[i]);
    for (int j = 0; j < i; j++) {
      g_auto(Photo) other = take_picture(fixture, names[j]);
      /* Columns can differ in width by a pixel. */
      photo.width = other.width = MIN(photo.width, other.width);
      g_assert_cmpfloat(photo_compare(&photo, &other), >, 0.05);
    }
  }

  g_auto(Photo) light = take_picture(fixture, "tour");
  booth_use_dark_style(true);
  g_auto(Photo) dark = take_picture(fixture, "tour");
  g_assert_cmpfloat(photo_compare(&light, &dark), >, 0.8);
}

/* The mean height of the trail in one half of a picture, in pixels from the top. */
static double measure_trail(const Photo *photo, bool right) {
  double sum = 0;
  int count = 0;
  for (int y = 0; y < photo->height; y++)
    for (int x = 0; x < photo->width; x++)
      if ((2 * x > photo->width) == right && photo_has_color(photo, x, y, lift_palette_single())) {
        sum += y;
        count++;
      }
  g_assert_cmpint(count, >, 0);
  return sum / count;
}

static void test_pictures_follow_the_flight(Fixture *fixture, G_GNUC_UNUSED gconstpointer data) {
  g_auto(Photo) island = take_picture(fixture, "island");
  guint32 sea = photo_get_pixel(&island, island.width / 8, island.height * 7 / 8);
  guint32 land = photo_get_pixel(&island, island.width / 2, island.height * 7 / 10);
  g_assert_true((sea & 0xff) > (sea >> 8 & 0xff) && (land & 0xff) < (land >> 8 & 0xff));

  g_auto(Photo) fall = take_picture(fixture, "motor-failure");
  g_assert_cmpfloat(measure_trail(&fall, true), >, measure_trail(&fall, false) + 15);
  g_auto(Photo) east_then_up = take_picture(fixture, "step");
  g_assert_cmpfloat(measure_trail(&east_then_up, true), <, measure_trail(&east_then_up, false) - 8);
}

static void test_click(Fixture *fixture, G_GNUC_UNUSED gconstpointer data) {
  booth_point(find(fixture->window, "backflip"), (LiftPoint){50, 50}, "click 1");
  WAIT_UNTIL(!fixture->window);
  g_assert_cmpstr(fixture->chosen, ==, "backflip");
}

static void test_scroll_and_click(Fixture *fixture, G_GNUC_UNUSED gconstpointer data) {
  GtkWidget *view = driver_find_type(find(fixture->window, "crazyflie"), LIFT_TYPE_TOP_VIEW);
  g_assert_false(is_in_view(fixture, view));
  WAIT_UNTIL(
      (booth_point(fixture->window, (LiftPoint){300, 300}, "click 5"), is_in_view(fixture, view)));
  booth_point(view, (LiftPoint){80, 50}, "click 1");
  WAIT_UNTIL(!fixture->window);
  g_assert_cmpstr(fixture->chosen, ==, "crazyflie");
}

static const char *get_focus(const Fixture *fixture) {
  return gtk_widget_get_name(gtk_window_get_focus(fixture->window));
}

static void test_keys(Fixture *fixture, G_GNUC_UNUSED gconstpointer data) {
  g_assert_cmpstr(get_focus(fixture), ==, LIFT_DEFAULT_SCENARIO);
  booth_press(fixture->window, "End Down");
  g_assert_cmpstr(get_focus(fixture), ==, LIFT_DEFAULT_VEHICLE);
  WAIT_UNTIL(is_in_view(fixture, gtk_window_get_focus(fixture->window)));

  booth_press(fixture->window, "Up Home Right");
  GtkWidget *second = gtk_widget_get_next_sibling(find(fixture->window, LIFT_DEFAULT_SCENARIO));
  g_autofree char *name = g_strdup(gtk_widget_get_name(second));
  booth_press(fixture->window, "Return");
  WAIT_UNTIL(!fixture->window);
  g_assert_cmpstr(fixture->chosen, ==, name);
}

static void test_escape(Fixture *fixture, G_GNUC_UNUSED gconstpointer data) {
  /* One that is closed before its flights end leaves nothing behind to draw on. */
  gtk_window_destroy(lift_gallery_new());
  booth_press(fixture->window, "Escape");
  WAIT_UNTIL(!fixture->window);
  g_assert_null(fixture->chosen);
}

static void test_owner_destroys_it(Fixture *fixture, G_GNUC_UNUSED gconstpointer data) {
  g_signal_connect(fixture->window, "chosen", G_CALLBACK(gtk_window_destroy), NULL);
  booth_press(fixture->window, "space");
  WAIT_UNTIL(!fixture->window);
  g_assert_cmpstr(fixture->chosen, ==, LIFT_DEFAULT_SCENARIO);
}

static LiftPreview *fly(const char *name, const char *override) {
  g_autoptr(GError) error = NULL;
  g_autoptr(LiftScenario) scenario = lift_scenario_load(name, LIFT_WORDS(override), &error);
  g_assert_no_error(error);
  return lift_preview_fly(scenario, NULL);
}

static void test_flights_are_capped(void) {
  static const struct {
    const char *override;
    double end;
  } cases[] = {
      {"duration=0", 0}, {"duration=0.03", 0.03}, {"duration=3600", 60}, {"step=1e-5", 0.6}};
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree LiftPreview *preview = fly("hover", cases[i].override);
    g_assert_cmpint(preview->kind, ==, LIFT_PREVIEW_CLOSE_UP);
    lift_assert_near(preview->samples[preview->count - 1].time, cases[i].end, 1e-9);
  }
}

static void test_a_cancelled_flight_stops(void) {
  g_autoptr(LiftScenario) scenario = lift_scenario_load("hover", NULL, NULL);
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  g_cancellable_cancel(cancellable);
  g_autofree LiftPreview *preview = lift_preview_fly(scenario, cancellable);
  g_assert_cmpint(preview->count, ==, 1);
}

static void test_strobe_keeps_the_flip(void) {
  g_autofree LiftPreview *preview = fly("backflip", NULL);
  g_assert_cmpint(preview->kind, ==, LIFT_PREVIEW_STROBE);
  g_assert_cmpfloat(preview->samples[preview->count - 1].time - preview->samples[0].time, <, 1);
  g_assert_cmpfloat(lift_quat_to_matrix(preview->samples[0].body.attitude).z.z, >, 0.9);
  double lowest = 1;
  for (int i = 0; i < preview->count; i++)
    lowest = fmin(lowest, lift_quat_to_matrix(preview->samples[i].body.attitude).z.z);
  g_assert_cmpfloat(lowest, <, -0.9);
}

#define ADD(name, test) g_test_add("/gallery/" name, Fixture, NULL, set_up, test, tear_down)

int main(int argc, char **argv) {
  g_setenv("GSK_RENDERER", "cairo", TRUE);
  g_test_init(&argc, &argv, NULL);
  driver_start_application();
  g_object_set(gtk_settings_get_default(), "gtk-enable-animations", FALSE, NULL);
  ADD("escape", test_escape);
  ADD("has-every-file", test_has_every_file);
  ADD("shows-a-vehicle", test_shows_a_vehicle);
  ADD("pictures-differ", test_pictures_differ);
  ADD("pictures-follow-the-flight", test_pictures_follow_the_flight);
  ADD("click", test_click);
  ADD("scroll-and-click", test_scroll_and_click);
  ADD("keys", test_keys);
  ADD("owner-destroys-it", test_owner_destroys_it);
  g_test_add_func("/gallery/flights-are-capped", test_flights_are_capped);
  g_test_add_func("/gallery/strobe-keeps-the-flip", test_strobe_keeps_the_flip);
  g_test_add_func("/gallery/a-cancelled-flight-stops", test_a_cancelled_flight_stops);
  return g_test_run();
}
