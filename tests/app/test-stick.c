#include "app/booth.h"
#include "app/stick-pad.h"
#include "support/folder.h"
#include "support/process.h"

#define XDOTOOL(...) \
  lift_outcome_free(lift_outcome_expect(lift_run_shell("xdotool " __VA_ARGS__), 0))

static bool has_stick(const Driver *driver, double roll, double pitch, double yaw,
                      double throttle) {
  const double *axes = driver_state(driver)->pilot.stick.axes;
  return axes[0] == roll && axes[1] == pitch && axes[2] == yaw && axes[3] == throttle;
}

static LiftStickPad *find_pad(const Driver *driver, const char *name) {
  WAIT_UNTIL(driver_find(driver, name));
  driver_paint(driver);
  return LIFT_STICK_PAD(driver_find(driver, name));
}

static void take_hold(const Driver *driver, LiftStickPad *pad) {
  booth_point(pad, (LiftPoint){60, 60}, "click 1");
  booth_point(pad, (LiftPoint){110, 35}, "");
  WAIT_UNTIL(has_stick(driver, 0.5, -0.25, 0, 0));
}

static void test_the_pointer_rolls_the_airplane(void) {
  g_auto(Driver) driver = driver_open("stick-flying", NULL);
  LiftStickPad *pad = find_pad(&driver, "right-pad");
  g_assert_null(driver_find(&driver, "The Stick Sets a Velocity"));
  take_hold(&driver, pad);
  booth_point(pad, (LiftPoint){600, 60}, "");
  WAIT_UNTIL(has_stick(&driver, 1, 0, 0, 0));
  g_assert_true(driver_state(&driver)->by_hand);
  g_auto(Photo) photo = photo_take(pad);
  Patch line = photo_find(&photo, lift_palette_axis(2));
  g_assert_cmpfloat(line.right, >, gtk_widget_get_width(GTK_WIDGET(pad)) - 10);
  lift_session_step(driver.session, 0.3);
  WAIT_UNTIL(lift_session_read(driver.session, "attitude.roll") > 10);

  /* The button under the second click is not pressed. */
  booth_point(driver_find(&driver, "The Stick Sets Roll"), (LiftPoint){9, 9}, "click 1");
  WAIT_UNTIL(has_stick(&driver, 0, 0, 0, 0) && lift_session_get_update(driver.session)->settled);
  g_assert_false(lift_stick_pad_is_held(pad));
  g_assert_cmpint(driver_state(&driver)->pilot.stick.mode, ==, LIFT_STICK_RATE);
  driver_click(&driver, "The Stick Sets Roll");
  WAIT_UNTIL(driver_state(&driver)->pilot.stick.mode == LIFT_STICK_ANGLE);
}

static void test_escape_focus_and_a_restart_let_go(void) {
  g_auto(Driver) driver = driver_open("stick-flying", NULL);
  LiftStickPad *pad = find_pad(&driver, "right-pad");
  take_hold(&driver, pad);
  driver_press("Escape");
  WAIT_UNTIL(has_stick(&driver, 0, 0, 0, 0));

  take_hold(&driver, pad);
  driver_act(&driver, "win.restart");
  booth_point(pad, (LiftPoint){130, 35}, "");
  WAIT_UNTIL(lift_session_get_update(driver.session)->settled);
  g_assert_false(lift_stick_pad_is_held(pad) || driver_state(&driver)->by_hand);

  take_hold(&driver, pad);
  XDOTOOL("keydown w");
  WAIT_UNTIL(has_stick(&driver, 0.5, -0.25, 0, 1));
  GtkWindow *other = GTK_WINDOW(gtk_window_new());
  booth_present(other);
  WAIT_UNTIL(has_stick(&driver, 0, 0, 0, 0));
  XDOTOOL("keyup w");
  gtk_window_destroy(other);
}

static void test_keys_fly_a_multirotor(void) {
  g_auto(Driver) driver = driver_open("hover", NULL);
  driver_press("w");
  booth_settle(driver.window);
  g_assert_false(driver_state(&driver)->by_hand);
  driver_click(&driver, "Stick");
  LiftStickPad *pad = find_pad(&driver, "left-pad");
  GtkWidget *scroller = gtk_widget_get_ancestor(GTK_WIDGET(pad), GTK_TYPE_SCROLLED_WINDOW);
  GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(scroller));
  g_assert_cmpfloat(gtk_adjustment_get_upper(scroll), <=, gtk_adjustment_get_page_size(scroll));

  /* An entry keeps its keys, also those for which it has no use. */
  GtkWidget *entry = gtk_entry_new();
  gtk_box_append(GTK_BOX(gtk_widget_get_parent(GTK_WIDGET(pad))), entry);
  gtk_widget_grab_focus(entry);
  XDOTOOL("key w keydown Up");
  WAIT_UNTIL(g_str_equal(gtk_editable_get_text(GTK_EDITABLE(entry)), "w"));
  driver_paint(&driver);
  XDOTOOL("keyup Up");
  booth_settle(entry);
  g_assert_false(driver_state(&driver)->by_hand);
  gtk_widget_grab_focus(GTK_WIDGET(pad));

  LiftVec3 start = driver_state(&driver)->body.position;
  XDOTOOL("keydown w keydown Up");
  WAIT_UNTIL(has_stick(&driver, 0, -1, 0, 1));
  lift_session_step(driver.session, 2);
  WAIT_UNTIL(driver_state(&driver)->body.position.z > start.z + 1 &&
             driver_state(&driver)->body.position.x > start.x + 1);
  XDOTOOL("keyup w keyup Up keydown s keydown a keydown Right");
  WAIT_UNTIL(has_stick(&driver, 1, 0, -1, -1));
  XDOTOOL("keyup s keyup a keyup Right");
  WAIT_UNTIL(has_stick(&driver, 0, 0, 0, 0));

  /* A pad that is still held must not undo an order. */
  take_hold(&driver, find_pad(&driver, "right-pad"));
  driver_press("r");
  WAIT_UNTIL(!driver_find(&driver, "right-pad"));
  driver_paint(&driver);
  WAIT_UNTIL(lift_session_get_update(driver.session)->settled);
  g_assert_false(driver_state(&driver)->by_hand);
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  driver_start_application();
  lift_folder_add_test("/stick/the-pointer-rolls-the-airplane",
                       test_the_pointer_rolls_the_airplane);
  lift_folder_add_test("/stick/escape-focus-and-a-restart-let-go",
                       test_escape_focus_and_a_restart_let_go);
  lift_folder_add_test("/stick/keys-fly-a-multirotor", test_keys_fly_a_multirotor);
  return g_test_run();
}
