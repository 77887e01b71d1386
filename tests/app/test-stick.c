#include "app/booth.h"
#include "app/stick-pad.h"
#include "app/stick-panel.h"
#include "support/folder.h"
#include "support/process.h"

/* Xvfb has no touchscreen and GDK lets nobody make events, so the linker puts this in the place of
 * the function that our code calls. While `lifting` is set, the pointer passes for a finger. */
static GdkEventType lifting;
GdkEventType __real_gdk_event_get_event_type(GdkEvent *event);
GdkEventType __wrap_gdk_event_get_event_type(GdkEvent *event);
GdkEventType __wrap_gdk_event_get_event_type(GdkEvent *event) {
  GdkEventType type = __real_gdk_event_get_event_type(event);
  if (lifting && type == GDK_MOTION_NOTIFY)
    return GDK_TOUCH_UPDATE;
  return lifting && type == GDK_BUTTON_RELEASE ? lifting : type;
}

static void count_up(void *count) {
  ++*(int *)count;
}

/* Until the flight shows what all input so far has done. Timers fire in order, so one that is
 * longer than a step of the keys' ramp comes after it. */
static void settle(const Driver *driver) {
  int fired = 0;
  booth_settle(driver->window);
  g_timeout_add_once(50, count_up, &fired);
  WAIT_UNTIL(fired);
  lift_session_poll(driver->session);
  WAIT_UNTIL(lift_session_get_update(driver->session)->settled);
}

/* The window sees the press and the release at once. */
static bool tap_takes_the_controls(const Driver *driver, const char *key) {
  XDOTOOL("key --delay 0 %s", key);
  settle(driver);
  return driver_state(driver)->by_hand;
}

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
  settle(&driver);
  g_assert_false(lift_stick_pad_is_held(pad) || driver_state(&driver)->by_hand);

  take_hold(&driver, pad);
  XDOTOOL("keydown w");
  WAIT_UNTIL(has_stick(&driver, 0.5, -0.25, 0, 1));
  GtkWindow *other = GTK_WINDOW(gtk_window_new());
  booth_present(other);
  WAIT_UNTIL(has_stick(&driver, 0, 0, 0, 0));
  XDOTOOL("keyup w");
  booth_settle(other);
  gtk_window_destroy(other);

  /* The release went to the other window, and yet the next press counts. */
  driver_wait_for_focus(&driver);
  XDOTOOL("keydown w");
  WAIT_UNTIL(has_stick(&driver, 0, 0, 0, 1));
  XDOTOOL("keyup w");
}

static void test_a_finger_holds_until_it_is_lifted(void) {
  g_auto(Driver) driver = driver_open("stick-flying", NULL);
  LiftStickPad *pad = find_pad(&driver, "right-pad");
  const GdkEventType ends[] = {GDK_TOUCH_END, GDK_TOUCH_CANCEL};
  for (size_t i = 0; i < G_N_ELEMENTS(ends); i++) {
    booth_point(pad, (LiftPoint){60, 60}, "mousedown 1");
    lifting = ends[i];
    booth_point(pad, (LiftPoint){110, 35}, "");
    WAIT_UNTIL(has_stick(&driver, 0.5, -0.25, 0, 0));
    XDOTOOL("mouseup 1");
    settle(&driver);
    lifting = 0;
    g_assert_false(lift_stick_pad_is_held(pad));
    g_assert_true(has_stick(&driver, 0, 0, 0, 0));
  }
}

static void test_a_tap_counts_only_where_it_is_meant(void) {
  g_auto(Driver) driver = driver_open("hover", NULL);
  g_assert_false(tap_takes_the_controls(&driver, "w"));
  driver_click(&driver, "Stick");
  GtkWidget *pad = GTK_WIDGET(find_pad(&driver, "left-pad"));
  g_assert_false(tap_takes_the_controls(&driver, "ctrl+d"));

  /* An entry keeps its keys, also those for which it has no use. */
  GtkWidget *entry = gtk_entry_new();
  gtk_box_append(GTK_BOX(gtk_widget_get_parent(pad)), entry);
  gtk_widget_grab_focus(entry);
  g_assert_false(tap_takes_the_controls(&driver, "w"));
  g_assert_cmpstr(gtk_editable_get_text(GTK_EDITABLE(entry)), ==, "w");
  g_assert_false(tap_takes_the_controls(&driver, "Up"));

  gtk_widget_grab_focus(pad);
  g_assert_true(tap_takes_the_controls(&driver, "w"));
  WAIT_UNTIL(has_stick(&driver, 0, 0, 0, 0));
}

static void test_keys_fly_a_multirotor(void) {
  g_auto(Driver) driver = driver_open("hover", NULL);
  driver_click(&driver, "Stick");
  LiftStickPad *pad = find_pad(&driver, "left-pad");
  GtkWidget *scroller = gtk_widget_get_ancestor(GTK_WIDGET(pad), GTK_TYPE_SCROLLED_WINDOW);
  GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(scroller));
  g_assert_cmpfloat(gtk_adjustment_get_upper(scroll), <=, gtk_adjustment_get_page_size(scroll));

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
}

static void test_a_held_pad_does_not_undo_an_order(void) {
  const struct {
    const char *action;
    LiftMode mode;
    bool by_hand;
  } orders[] = {{"win.hold", LIFT_MODE_POSITION, true},
                {"win.resume", LIFT_MODE_POSITION, false},
                {"win.stop-motors", LIFT_MODE_STOPPED, true},
                {"win.flip", LIFT_MODE_STICK, true}};
  g_auto(Driver) driver = driver_open("hover", "initial.position=[0, 0, 5]");
  for (size_t i = 0; i < G_N_ELEMENTS(orders); i++) {
    driver_click(&driver, "Stick");
    LiftStickPad *pad = find_pad(&driver, "left-pad");
    booth_point(pad, (LiftPoint){60, 60}, "click 1");
    booth_point(pad, (LiftPoint){60, 10}, "");
    WAIT_UNTIL(has_stick(&driver, 0, 0, 0, 0.5));
    driver_act(&driver, "win.retune"); /* which is no order */
    g_assert_true(lift_stick_pad_is_held(pad));

    XDOTOOL("mousemove_relative 0 3"); /* is heard before the flight's answer */
    driver_act(&driver, orders[i].action);
    g_assert_false(lift_stick_pad_is_held(pad));
    settle(&driver);
    g_assert_cmpint(driver_state(&driver)->pilot.mode, ==, orders[i].mode);
    g_assert_cmpint(driver_state(&driver)->by_hand, ==, orders[i].by_hand);
    g_assert_true(has_stick(&driver, 0, 0, 0, 0));
  }
}

static gboolean count_press(void *count) {
  count_up(count);
  return FALSE;
}

static void test_a_repeating_key_does_not_undo_an_order(void) {
  int presses = 0;
  g_auto(Driver) driver = driver_open("hover", NULL);
  GtkEventController *counter = gtk_event_controller_key_new();
  gtk_event_controller_set_propagation_phase(counter, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped(counter, "key-pressed", G_CALLBACK(count_press), &presses);
  gtk_widget_add_controller(GTK_WIDGET(driver.window), counter);
  driver_click(&driver, "Stick");
  find_pad(&driver, "left-pad");
  XDOTOOL("keydown w");
  WAIT_UNTIL(has_stick(&driver, 0, 0, 0, 1));

  driver_act(&driver, "win.stop-motors");
  presses = 0;
  WAIT_UNTIL(presses >= 5);
  settle(&driver);
  g_assert_cmpint(driver_state(&driver)->pilot.mode, ==, LIFT_MODE_STOPPED);
  g_assert_true(has_stick(&driver, 0, 0, 0, 0));

  XDOTOOL("keyup w keydown w");
  WAIT_UNTIL(driver_state(&driver)->pilot.mode == LIFT_MODE_STICK);
  XDOTOOL("keyup w");
}

static void test_a_crash_lets_go(void) {
  g_auto(Driver) driver =
      driver_open("hover", "initial={position: [0, 0, 1], velocity: [0, 0, -20]}");
  driver_click(&driver, "Stick");
  LiftStickPad *pad = find_pad(&driver, "right-pad");
  take_hold(&driver, pad);
  lift_session_step(driver.session, 0.5);
  WAIT_UNTIL(driver_state(&driver)->watch.crashed);
  g_assert_false(lift_stick_pad_is_held(pad));
}

static void test_letting_go_in_the_past_makes_no_branch(void) {
  g_auto(Driver) driver = driver_open("stick-flying", NULL);
  LiftStickPad *pad = find_pad(&driver, "right-pad");
  take_hold(&driver, pad);
  lift_session_step(driver.session, 0.5);
  WAIT_UNTIL(driver_state(&driver)->tick == 500);
  lift_session_seek(driver.session, 0.2);
  g_object_notify(G_OBJECT(driver.window), "is-active");
  g_assert_false(lift_stick_pad_is_held(pad));
  g_assert_true(lift_session_is_rewound(driver.session));
}

static void test_the_panel_leaves_nothing_in_its_window(void) {
  g_auto(Driver) driver = driver_open("hover", NULL);
  GtkWindow *window = GTK_WINDOW(gtk_window_new());
  g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(GTK_WIDGET(window));
  guint count = g_list_model_get_n_items(controllers);
  gtk_window_set_child(window, lift_stick_panel_new(driver.session));
  booth_present(window);
  LiftStickPad *pad = LIFT_STICK_PAD(driver_find_type(window, LIFT_TYPE_STICK_PAD));
  booth_point(pad, (LiftPoint){30, 30}, "click 1");
  g_assert_true(lift_stick_pad_is_held(pad));
  gtk_window_set_child(window, NULL);
  g_assert_cmpuint(g_list_model_get_n_items(controllers), ==, count);
  g_clear_object(&controllers);
  gtk_window_destroy(window);
}

static bool lists_keys(GtkWidget *widget, const char *keys) {
  g_autofree char *listed = NULL;
  if (GTK_IS_SHORTCUTS_SHORTCUT(widget) && gtk_widget_get_mapped(widget))
    g_object_get(widget, "accelerator", &listed, NULL);
  bool lists = g_strcmp0(listed, keys) == 0;
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !lists;
       child = gtk_widget_get_next_sibling(child))
    lists = lists_keys(child, keys);
  return lists;
}

static void test_the_shortcuts_list_the_keys_on_one_small_page(void) {
  g_auto(Driver) driver = driver_open("hover", NULL);
  GtkWidget *help =
      GTK_WIDGET(gtk_application_window_get_help_overlay(GTK_APPLICATION_WINDOW(driver.window)));
  driver_act(&driver, "win.show-help-overlay");
  WAIT_UNTIL(gtk_widget_get_height(help) > 0);
  g_assert_true(lists_keys(help, "w a s d") && lists_keys(help, "Up Left Down Right"));
  g_assert_true(lists_keys(help, "<Control>g <Control>f")); /* the last of all */
  g_assert_cmpint(gtk_widget_get_height(help), <=, 590);
  g_assert_cmpint(gtk_widget_get_width(help), <=, 1014);
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  driver_start_application();
  lift_folder_add_test("/stick/the-pointer-rolls-the-airplane",
                       test_the_pointer_rolls_the_airplane);
  lift_folder_add_test("/stick/escape-focus-and-a-restart-let-go",
                       test_escape_focus_and_a_restart_let_go);
  lift_folder_add_test("/stick/letting-go-in-the-past",
                       test_letting_go_in_the_past_makes_no_branch);
  lift_folder_add_test("/stick/keys-fly-a-multirotor", test_keys_fly_a_multirotor);
  lift_folder_add_test("/stick/a-finger-holds-until-it-is-lifted",
                       test_a_finger_holds_until_it_is_lifted);
  lift_folder_add_test("/stick/a-tap-counts-only-where-it-is-meant",
                       test_a_tap_counts_only_where_it_is_meant);
  lift_folder_add_test("/stick/a-held-pad-does-not-undo-an-order",
                       test_a_held_pad_does_not_undo_an_order);
  lift_folder_add_test("/stick/a-repeating-key-does-not-undo-an-order",
                       test_a_repeating_key_does_not_undo_an_order);
  lift_folder_add_test("/stick/a-crash-lets-go", test_a_crash_lets_go);
  lift_folder_add_test("/stick/the-panel-leaves-nothing-in-its-window",
                       test_the_panel_leaves_nothing_in_its_window);
  lift_folder_add_test("/stick/the-shortcuts-list-the-keys-on-one-small-page",
                       test_the_shortcuts_list_the_keys_on_one_small_page);
  return g_test_run();
}
