/* The real libmanette, libevdev and libudev, on devices that umockdev emulates. */
#include "app/booth.h"
#include "app/gamepad-dialog.h"
#include "app/gamepad-file.h"
#include "support/folder.h"

#include <linux/input.h>
#include <umockdev.h>
#include <unistd.h>

#define NODE "/dev/input/event7"
#define PLACE "/devices/virtual/input/input7/event7"
#define RADIO "EdgeTX Test Joystick"

enum {
  LOW = 0,
  MIDDLE = 1024,
  HIGH = 2047
};

/* Of the dialog's grid. */
enum {
  BAR_COLUMN = 1,
  INVERT_COLUMN = 3,
  LEARN_COLUMN
};

/* A line of an ioctl recording: what the request returns, and its data padded to a size. */
static void add_answer(GString *text, const char *request, const void *data, size_t length,
                       size_t size) {
  g_string_append_printf(text, "%s 0 ", request);
  for (size_t i = 0; i < size; i++)
    g_string_append_printf(text, "%02X", i < length ? ((const guint8 *)data)[i] : 0);
  g_string_append_c(text, '\n');
}

/* All that libevdev asks of a device with six axes and a button. */
static char *dup_answers(const char *name, struct input_id id) {
  static const struct {
    const char *request;
    size_t size;
  } blanks[] = {{"EVIOCGPHYS", 255},   {"EVIOCGUNIQ", 255},  {"EVIOCGVERSION", 4},
                {"EVIOCGPROP", 8},     {"EVIOCGBIT(2)", 8},  {"EVIOCGBIT(4)", 8},
                {"EVIOCGBIT(5)", 8},   {"EVIOCGBIT(17)", 8}, {"EVIOCGBIT(18)", 8},
                {"EVIOCGBIT(21)", 16}, {"EVIOCGKEY", 96},    {"EVIOCGLED", 8},
                {"EVIOCGSW", 8}};
  const guint8 buttons[96] = {[BTN_GAMEPAD / 8] = 1};
  const struct input_absinfo range = {.value = MIDDLE, .maximum = HIGH};
  GString *text = g_string_new("@DEV " NODE "\n");
  for (size_t i = 0; i < G_N_ELEMENTS(blanks); i++)
    add_answer(text, blanks[i].request, NULL, 0, blanks[i].size);
  add_answer(text, "EVIOCGNAME", name, strlen(name), 255);
  add_answer(text, "EVIOCGID", &id, sizeof id, sizeof id);
  add_answer(text, "EVIOCGBIT(0)", &(guint8){1 << EV_SYN | 1 << EV_KEY | 1 << EV_ABS}, 1, 8);
  add_answer(text, "EVIOCGBIT(1)", buttons, sizeof buttons, sizeof buttons);
  add_answer(text, "EVIOCGBIT(3)", &(guint8){0x3f}, 1, 8);
  for (int axis = ABS_X; axis <= ABS_RZ; axis++) {
    g_autofree char *request = g_strdup_printf("EVIOCGABS(%d)", axis);
    add_answer(text, request, &range, sizeof range, sizeof range);
  }
  return g_string_free(text, FALSE);
}

static void plug_in(UMockdevTestbed *bed, const char *name, struct input_id id) {
  g_autoptr(GError) error = NULL;
  g_autofree char *answers = dup_answers(name, id);
  lift_folder_write("device.ioctl", answers);
  umockdev_testbed_add_from_string(bed,
                                   "P: " PLACE "\nN: input/event7\nE: SUBSYSTEM=input\n"
                                   "E: DEVNAME=" NODE "\nE: ID_INPUT_JOYSTICK=1\nA: dev=13:71\n",
                                   &error);
  g_assert_no_error(error);
  umockdev_testbed_load_ioctl(bed, NODE, "device.ioctl", &error);
  g_assert_no_error(error);
}

static void move(UMockdevTestbed *bed, guint16 axis, int from, int to) {
  const struct input_event events[] = {{.type = EV_ABS, .code = axis, .value = from},
                                       {.type = EV_SYN},
                                       {.type = EV_ABS, .code = axis, .value = to},
                                       {.type = EV_SYN}};
  g_assert_cmpint(write(umockdev_testbed_get_dev_fd(bed, NODE), events, sizeof events), ==,
                  sizeof events);
}

static double read_stick(const Driver *driver, LiftStickAxis axis) {
  return driver_state(driver)->pilot.stick.axes[axis];
}

static GtkWindow *find_dialog(void) {
  g_autoptr(GList) windows = gtk_window_list_toplevels();
  for (GList *window = windows; window; window = window->next)
    if (LIFT_IS_GAMEPAD_DIALOG(window->data))
      return window->data;
  return NULL;
}

/* With no map stored. */
static Driver open_with_radio(UMockdevTestbed *bed, const char *source) {
  g_autofree char *path = lift_gamepad_file_dup_path();
  unlink(path);
  plug_in(bed, RADIO, (struct input_id){BUS_USB, 0x1209, 0x4f54, 1});
  Driver driver = driver_open(source, NULL);
  if (!driver_find(&driver, "left-pad"))
    driver_click(&driver, "Stick");
  WAIT_UNTIL(driver_find(&driver, RADIO));
  return driver;
}

static GtkGrid *open_dialog(const Driver *driver) {
  driver_click(driver, "Set Up");
  driver_wait_for_dialog(LIFT_TYPE_GAMEPAD_DIALOG);
  return GTK_GRID(driver_find_type(find_dialog(), GTK_TYPE_GRID));
}

static void store_map(LiftGamepadMap map) {
  g_autofree char *path = lift_gamepad_file_dup_path();
  g_assert_true(lift_gamepad_file_save(path, RADIO, &map, NULL));
}

static LiftGamepadMap load_map(const char *name) {
  g_autofree char *path = lift_gamepad_file_dup_path();
  LiftGamepadMap map = {0};
  g_assert_true(lift_gamepad_file_load(path, name, &map, NULL));
  return map;
}

static void test_a_transmitter_is_plugged_in_flies_and_is_unplugged(void) {
  g_autoptr(UMockdevTestbed) bed = umockdev_testbed_new();
  g_auto(Driver) driver = open_with_radio(bed, "stick-flying");

  /* Now that the first look for devices is over, only their coming and going can be heard. */
  umockdev_testbed_uevent(bed, "/sys" PLACE, "remove");
  WAIT_UNTIL(driver_find(&driver, "No gamepad") && !driver_find(&driver, RADIO));
  umockdev_testbed_uevent(bed, "/sys" PLACE, "add");
  WAIT_UNTIL(driver_find(&driver, RADIO));

  /* The throttle rests at the top, and trembles. */
  move(bed, ABS_Z, HIGH, HIGH - 9);
  move(bed, ABS_X, MIDDLE + 9, HIGH);
  WAIT_UNTIL(read_stick(&driver, LIFT_STICK_ROLL) == 1);
  g_assert_true(read_stick(&driver, LIFT_STICK_THROTTLE) == 0);
  move(bed, ABS_Z, MIDDLE, LOW);
  WAIT_UNTIL(read_stick(&driver, LIFT_STICK_THROTTLE) == -1);

  driver_act(&driver, "win.resume");
  WAIT_UNTIL(!driver_state(&driver)->by_hand);
  driver_act(&driver, "win.play");
  WAIT_UNTIL(driver_state(&driver)->tick > 300);
  move(bed, ABS_Z, LOW + 9, LOW + 5);
  move(bed, ABS_Y, MIDDLE + 9, LOW);
  WAIT_UNTIL(read_stick(&driver, LIFT_STICK_PITCH) == 1);
  g_assert_true(read_stick(&driver, LIFT_STICK_THROTTLE) == 0);

  umockdev_testbed_uevent(bed, "/sys" PLACE, "remove");
  WAIT_UNTIL(driver_find(&driver, "No gamepad") && read_stick(&driver, LIFT_STICK_PITCH) == 0);
}

static void test_a_known_gamepad_is_remapped(void) {
  g_autoptr(UMockdevTestbed) bed = umockdev_testbed_new();
  plug_in(bed, "Test Pad", (struct input_id){BUS_USB, 0x045e, 0x028e, 0x0114});
  g_auto(Driver) driver = driver_open("stick-flying", NULL);
  WAIT_UNTIL(driver_find(&driver, "Test Pad"));
  g_assert_false(driver_state(&driver)->by_hand);
  move(bed, ABS_RX, MIDDLE + 9, HIGH);
  WAIT_UNTIL(read_stick(&driver, LIFT_STICK_ROLL) == 1);

  GtkGrid *grid = open_dialog(&driver);
  WAIT_UNTIL(read_stick(&driver, LIFT_STICK_ROLL) == 0);
  GtkWidget *learn = driver_find_type(grid, GTK_TYPE_TOGGLE_BUTTON);
  booth_point(learn, (LiftPoint){9, 9}, "click 1");
  g_assert_true(gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(learn)));
  move(bed, ABS_Y, MIDDLE - 9, LOW);
  WAIT_UNTIL(!gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(learn)));
  g_assert_true(
      gtk_level_bar_get_value(GTK_LEVEL_BAR(driver_find_type(grid, GTK_TYPE_LEVEL_BAR))) == 1);
  g_assert_true(read_stick(&driver, LIFT_STICK_ROLL) == 0);

  LiftGamepadMap map = load_map("Test Pad");
  g_assert_true(map.channels[LIFT_STICK_ROLL] == ABS_Y && map.inverted[LIFT_STICK_ROLL]);
  umockdev_testbed_uevent(bed, "/sys" PLACE, "remove");
  WAIT_UNTIL(!find_dialog());

  driver_wait_for_focus(&driver);
  umockdev_testbed_uevent(bed, "/sys" PLACE, "add");
  WAIT_UNTIL(driver_find(&driver, "Test Pad"));
  move(bed, ABS_Y, MIDDLE + 9, HIGH);
  WAIT_UNTIL(read_stick(&driver, LIFT_STICK_ROLL) == -1);
}

static void test_a_trembling_throttle_does_not_undo_stop_motors(void) {
  g_autoptr(UMockdevTestbed) bed = umockdev_testbed_new();
  g_auto(Driver) driver = open_with_radio(bed, "hover");
  move(bed, ABS_Z, MIDDLE + 9, HIGH);
  WAIT_UNTIL(read_stick(&driver, LIFT_STICK_THROTTLE) == 1);
  driver_act(&driver, "win.play");

  move(bed, ABS_Z, HIGH - 9, HIGH - 5);
  driver_act(&driver, "win.stop-motors");
  /* Roll starts no motors, and shows that the trembling before it has been heard. */
  for (int i = 0; read_stick(&driver, LIFT_STICK_ROLL) != 1; i++) {
    move(bed, ABS_X, MIDDLE + 9, HIGH);
    driver_paint(&driver);
    g_assert_cmpint(i, <, 1000);
  }
  g_assert_cmpint(driver_state(&driver)->pilot.mode, ==, LIFT_MODE_STOPPED);
  g_assert_true(read_stick(&driver, LIFT_STICK_THROTTLE) == 0);
}

static void test_a_throttle_that_first_goes_down_is_learned_upright(void) {
  g_autoptr(UMockdevTestbed) bed = umockdev_testbed_new();
  g_auto(Driver) driver = open_with_radio(bed, "stick-flying");
  GtkWidget *learn = gtk_grid_get_child_at(open_dialog(&driver), LEARN_COLUMN, LIFT_STICK_THROTTLE);
  booth_point(learn, (LiftPoint){9, 9}, "click 1");
  move(bed, ABS_RZ, MIDDLE - 9, LOW);
  WAIT_UNTIL(load_map(RADIO).channels[LIFT_STICK_THROTTLE] == ABS_RZ);
  g_assert_cmpstr(gtk_button_get_label(GTK_BUTTON(learn)), ==, "Done");
  move(bed, ABS_RZ, MIDDLE + 9, HIGH);
  WAIT_UNTIL(!load_map(RADIO).inverted[LIFT_STICK_THROTTLE]);
  booth_point(learn, (LiftPoint){9, 9}, "click 1");
  g_assert_cmpstr(gtk_button_get_label(GTK_BUTTON(learn)), ==, "Learn");

  GtkWidget *bar = gtk_grid_get_child_at(GTK_GRID(gtk_widget_get_parent(learn)), BAR_COLUMN,
                                         LIFT_STICK_THROTTLE);
  move(bed, ABS_RZ, MIDDLE - 9, LOW);
  WAIT_UNTIL(gtk_level_bar_get_value(GTK_LEVEL_BAR(bar)) == 0);
}

static void invert(GtkGrid *grid, LiftStickAxis axis) {
  booth_point(gtk_grid_get_child_at(grid, INVERT_COLUMN, axis), (LiftPoint){9, 9}, "click 1");
}

static void test_what_another_window_stores_is_kept(void) {
  g_autoptr(UMockdevTestbed) bed = umockdev_testbed_new();
  g_auto(Driver) driver = open_with_radio(bed, "stick-flying");
  store_map((LiftGamepadMap){{5, 1, 3, 2}, .dead_zone = 7});
  GtkGrid *grid = open_dialog(&driver);
  invert(grid, LIFT_STICK_YAW);
  LiftGamepadMap map = load_map(RADIO);
  g_assert_true(map.inverted[LIFT_STICK_YAW] && map.channels[0] == 5 && map.dead_zone == 7);

  /* While the dialog is open. */
  booth_present(GTK_WINDOW(driver.window));
  store_map((LiftGamepadMap){{4, 1, 3, 2}, .dead_zone = 8});
  booth_present(find_dialog());
  invert(grid, LIFT_STICK_PITCH);
  map = load_map(RADIO);
  g_assert_true(map.inverted[LIFT_STICK_PITCH] && map.channels[0] == 4 && map.dead_zone == 8);

  /* The window flies by it too. */
  gtk_window_destroy(find_dialog());
  store_map((LiftGamepadMap){{5, 1, 3, 2}, .dead_zone = 9});
  driver_wait_for_focus(&driver);
  move(bed, ABS_RZ, MIDDLE + 9, HIGH);
  WAIT_UNTIL(read_stick(&driver, LIFT_STICK_ROLL) == 1);
}

int main(int count, char **arguments) {
  if (!g_getenv("LIFT_DEVICES_ARE_EMULATED")) {
    g_setenv("LIFT_DEVICES_ARE_EMULATED", "1", TRUE);
    g_setenv("LD_PRELOAD", "libumockdev-preload.so.0", TRUE);
    return execv(arguments[0], arguments);
  }
  g_test_init(&count, &arguments, NULL);
  driver_start_application();
  lift_folder_add_test("/gamepads/a-transmitter-is-plugged-in-flies-and-is-unplugged",
                       test_a_transmitter_is_plugged_in_flies_and_is_unplugged);
  lift_folder_add_test("/gamepads/a-known-gamepad-is-remapped", test_a_known_gamepad_is_remapped);
  lift_folder_add_test("/gamepads/a-trembling-throttle-does-not-undo-stop-motors",
                       test_a_trembling_throttle_does_not_undo_stop_motors);
  lift_folder_add_test("/gamepads/a-throttle-that-first-goes-down-is-learned-upright",
                       test_a_throttle_that_first_goes_down_is_learned_upright);
  lift_folder_add_test("/gamepads/what-another-window-stores-is-kept",
                       test_what_another_window_stores_is_kept);
  return g_test_run();
}
