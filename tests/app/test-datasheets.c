/* The propeller and inertia dialogs, over the real window. */
#include "app/booth.h"
#include "app/inertia-dialog.h"
#include "app/propeller-dialog.h"
#include "app/stand-page.h"
#include "app/xy-view.h"
#include "support/folder.h"

typedef struct {
  Driver main;
  Driver dialog; /* whose window is NULL once it is gone */
} Fixture;

static void fixture_open(Fixture *fixture, GtkWindow *(*make)(LiftSession *),
                         const char *override) {
  fixture->main = driver_open("x500", override);
  GtkWindow *dialog = make(fixture->main.session);
  gtk_window_set_transient_for(dialog, GTK_WINDOW(fixture->main.window));
  /* The driver needs no more of a window than that it is one. */
  fixture->dialog = (Driver){(LiftWindow *)dialog, fixture->main.session};
  g_object_add_weak_pointer(G_OBJECT(dialog), (void **)&fixture->dialog.window);
  booth_present(dialog);
}

static void fixture_close(Fixture *fixture) {
  driver_close(&fixture->main);
  WAIT_UNTIL(!fixture->dialog.window);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Fixture, fixture_close)

static LiftAirframe get_airframe(const Fixture *fixture) {
  return lift_session_get_scenario(fixture->main.session)->setup.system.vehicle.airframe;
}

static void enter(const Fixture *fixture, const char *row, const char *text) {
  driver_type(&fixture->dialog, row, text);
  booth_press(fixture->dialog.window, "Return");
}

static void apply(const Fixture *fixture) {
  driver_click(&fixture->dialog, "Apply");
  WAIT_UNTIL(driver_find(&fixture->dialog, "The vehicle now has the new values"));
}

static void assert_fits_a_small_screen(const Fixture *fixture) {
  booth_settle(fixture->dialog.window);
  g_assert_cmpint(gtk_widget_get_width(GTK_WIDGET(fixture->dialog.window)), <=, 1024);
  g_assert_cmpint(gtk_widget_get_height(GTK_WIDGET(fixture->dialog.window)), <=, 600);
}

static void test_propeller_numbers(void) {
  g_auto(Fixture) fixture = {0};
  fixture_open(&fixture, lift_propeller_dialog_new, "vehicle.rotor.reference_density=1.2");
  LiftAirframe before = get_airframe(&fixture);
  driver_click(&fixture.dialog, "Apply");
  WAIT_UNTIL(driver_find(&fixture.dialog, "There are no new values"));

  enter(&fixture, "diameter", "10");
  WAIT_UNTIL(driver_find(&fixture.dialog, "10 m is"));
  enter(&fixture, "diameter", "25 cm");
  enter(&fixture, "ct", "0,1");
  driver_type(&fixture.dialog, "cp", "0.04"); /* Apply takes it as it stands */
  apply(&fixture);
  assert_fits_a_small_screen(&fixture);

  /* At 100 revolutions a second, 4.6875 N and 46.875 W. */
  LiftRotorParams rotor = get_airframe(&fixture).rotor;
  lift_assert_near(rotor.thrust_coefficient * pow(200 * G_PI, 2), 4.6875, 1e-4);
  lift_assert_near(rotor.torque_coefficient * pow(200 * G_PI, 3), 46.875, 1e-3);
  g_assert_cmpfloat(rotor.radius, ==, 0.125);
  g_assert_cmpfloat(rotor.reference_density, ==, 1.2);

  g_assert_true(lift_draft_travel(lift_session_get_draft(fixture.main.session), LIFT_UNDO, NULL));
  lift_session_draft_changed(fixture.main.session);
  g_assert_cmpfloat(get_airframe(&fixture).rotor.radius, ==, before.rotor.radius);
  g_assert_cmpfloat(get_airframe(&fixture).rotor.thrust_coefficient, ==,
                    before.rotor.thrust_coefficient);
}

/* A quarter of the vehicle's mass at 5000 rpm is a hover at 5000 rpm. */
static void test_one_point(void) {
  g_auto(Fixture) fixture = {0};
  fixture_open(&fixture, lift_propeller_dialog_new, "vehicle.mass=2");
  LiftRotorParams before = get_airframe(&fixture).rotor;
  driver_click(&fixture.dialog, "One Point");
  enter(&fixture, "thrust", "500 g");
  enter(&fixture, "speed", "5000");
  WAIT_UNTIL(driver_find(&fixture.dialog, "No torque was measured"));
  g_assert_nonnull(driver_find(&fixture.dialog, "500"));
  apply(&fixture);
  LiftRotorParams after = get_airframe(&fixture).rotor;
  lift_assert_near(after.thrust_coefficient * pow(5000 * G_PI / 30, 2), 0.5 * 9.80665, 1e-4);
  lift_assert_near(after.torque_coefficient / after.thrust_coefficient,
                   before.torque_coefficient / before.thrust_coefficient, 1e-6);
  g_assert_cmpfloat(after.radius, ==, before.radius);
}

static LiftStandPage *show_stand_page(const Fixture *fixture) {
  driver_click(&fixture->dialog, "Table");
  WAIT_UNTIL(driver_find(&fixture->dialog, "No table"));
  return LIFT_STAND_PAGE(driver_find_type(fixture->dialog.window, LIFT_TYPE_STAND_PAGE));
}

static void test_table(void) {
  g_auto(Fixture) fixture = {0};
  fixture_open(&fixture, lift_propeller_dialog_new, NULL);
  LiftStandPage *page = show_stand_page(&fixture);
  lift_stand_page_open(page, "absent.csv");
  WAIT_UNTIL(driver_find(&fixture.dialog, "Cannot read"));

  lift_folder_write("a&b.csv", "Speed (rad/s);<b>Thrust;Torque (Nm)\n500;2,5;0,05\n1000;10;0,2\n");
  lift_stand_page_open(page, "a&b.csv");
  WAIT_UNTIL(driver_find(&fixture.dialog, "“<b>Thrust” has no unit"));
  enter(&fixture, "thrust_unit", "N");
  WAIT_UNTIL(driver_find(&fixture.dialog, "“<b>Thrust” in N"));
  assert_fits_a_small_screen(&fixture);
  g_auto(Photo) chart = photo_take(driver_find_type(fixture.dialog.window, LIFT_TYPE_XY_VIEW));
  g_assert_cmpfloat(photo_find(&chart, lift_palette_axis(2)).area, >, 100);

  apply(&fixture);
  lift_assert_near(get_airframe(&fixture).rotor.thrust_coefficient, 1e-5, 1e-15);
  lift_assert_near(get_airframe(&fixture).rotor.torque_coefficient, 2e-7, 1e-17);
}

static void test_escape_closes_while_a_table_is_read(void) {
  g_auto(Fixture) fixture = {0};
  fixture_open(&fixture, lift_propeller_dialog_new, NULL);
  g_autoptr(GString) text = g_string_new("rpm,thrust_g\n");
  for (int i = 0; i < 500000; i++)
    g_string_append(text, "3000,100\n");
  lift_folder_write("long.csv", text->str);
  lift_stand_page_open(show_stand_page(&fixture), "long.csv");
  driver_press("Escape");
  WAIT_UNTIL(!fixture.dialog.window);
}

static void test_inertia_follows_the_vehicle(void) {
  g_auto(Fixture) fixture = {0};
  fixture_open(&fixture, lift_inertia_dialog_new, NULL);
  enter(&fixture, "frame_mass", "900 g");
  enter(&fixture, "motor_mass", "100 g");
  enter(&fixture, "battery_mass", "0.5");
  apply(&fixture);
  assert_fits_a_small_screen(&fixture);
  LiftAirframe first = get_airframe(&fixture);
  lift_assert_near(first.mass, 1.8, 1e-12);
  g_assert_cmpfloat(first.inertia.values[2], >, 0.4 * 0.246 * 0.246);

  LiftEdit longer = {"vehicle.arm_length", "0.492", LIFT_EDIT_SET};
  g_assert_true(lift_session_edit(fixture.main.session, &longer, 1, false, NULL));
  g_assert_null(driver_find(&fixture.dialog, "The vehicle now has"));
  apply(&fixture);
  lift_assert_near(get_airframe(&fixture).inertia.values[2] / first.inertia.values[2], 4, 0.1);

  /* A pack that is 1 m long has 1/12 kg·m² for each kilogram. */
  double before = get_airframe(&fixture).inertia.values[2];
  driver_type(&fixture.dialog, "battery_size", "1");
  booth_press(fixture.dialog.window, "Tab 1 c m Tab 1 c m Return");
  apply(&fixture);
  lift_assert_near(get_airframe(&fixture).inertia.values[2] - before, 0.5 / 12, 0.002);

  driver_press("Escape");
  WAIT_UNTIL(!fixture.dialog.window);
}

static void test_a_pack_that_the_model_adds_counts_once(void) {
  g_auto(Fixture) fixture = {0};
  fixture_open(&fixture, lift_inertia_dialog_new, "vehicle.battery.specific_energy=150");
  g_assert_false(gtk_widget_is_sensitive(driver_find(&fixture.dialog, "battery_mass")));
  enter(&fixture, "frame_mass", "0.9");
  enter(&fixture, "motor_mass", "0.1");
  apply(&fixture);
  lift_assert_near(get_airframe(&fixture).mass, 1.3, 1e-12);
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  driver_start_application();
  g_object_set(gtk_settings_get_default(), "gtk-enable-animations", FALSE, NULL);
  lift_folder_add_test("/datasheets/propeller-numbers", test_propeller_numbers);
  lift_folder_add_test("/datasheets/one-point", test_one_point);
  lift_folder_add_test("/datasheets/table", test_table);
  lift_folder_add_test("/datasheets/escape-closes-while-a-table-is-read",
                       test_escape_closes_while_a_table_is_read);
  lift_folder_add_test("/datasheets/inertia-follows-the-vehicle", test_inertia_follows_the_vehicle);
  lift_folder_add_test("/datasheets/a-pack-that-the-model-adds-counts-once",
                       test_a_pack_that_the_model_adds_counts_once);
  return g_test_run();
}
