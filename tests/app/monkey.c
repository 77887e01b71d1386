/* Random clicks, drags and keys in the window, for build-aux/monkey.
 *
 *   monkey SECONDS SEED
 *
 * File choosers are answered with names in its own folder, and never clicked in. */
#include "app/booth.h"
#include "log/logs.h"
#include "support/folder.h"
#include "support/models.h"

#include <gdk/x11/gdkx.h>

#define PICK(list) ((list)[g_random_int_range(0, G_N_ELEMENTS(list))])

static const double visit = 40; /* s with one scenario */

static const char *const scenarios[] = {"tour",      "test-stand",       "island",
                                        "mars-lift", "stick-flying",     "survey",
                                        "step",      "mars-first-flight"};
static const char *const files[] = {"a.ulg", "a.csv", "a.lift.yaml", "a.obj", "a.asc", "stand.csv"};
static const char *const keys[] = {"Tab",
                                   "Tab Tab Tab",
                                   "shift+Tab",
                                   "Return",
                                   "Return",
                                   "Escape",
                                   "Escape",
                                   "space",
                                   "Up",
                                   "Down Down",
                                   "Left",
                                   "Right",
                                   "Home",
                                   "End",
                                   "Page_Up",
                                   "Page_Down",
                                   "Delete",
                                   "BackSpace",
                                   "Menu",
                                   "F3",
                                   "F4",
                                   "F5",
                                   "F8",
                                   "F9",
                                   "shift+F9",
                                   "F10",
                                   "F12",
                                   "alt+1",
                                   "alt+2",
                                   "alt+3",
                                   "alt+4",
                                   "alt+Left",
                                   "ctrl+z",
                                   "ctrl+shift+z",
                                   "ctrl+s",
                                   "ctrl+o",
                                   "ctrl+n",
                                   "ctrl+g",
                                   "ctrl+f",
                                   "ctrl+i",
                                   "ctrl+k",
                                   "ctrl+r",
                                   "ctrl+Return",
                                   "ctrl+Left",
                                   "ctrl+plus",
                                   "ctrl+Page_Down",
                                   "ctrl+w",
                                   "comma",
                                   "greater",
                                   "plus",
                                   "minus",
                                   "h",
                                   "f",
                                   "l",
                                   "r",
                                   "i",
                                   "o",
                                   "w",
                                   "2",
                                   "5",
                                   "6"};
static const char *const texts[] = {
    "0",    "-1",    "2,5",    "1e9",        "0.001",          "nan", "3 kg", "auto",
    "none", "1 2 3", "<b>&%s", "position.z", "sqrt(rate.p)/0", "12"};

static double seconds;

/* Once Mesa has told libgcc of a compiled shader, unwinding allocates under a lock, which deadlocks
 * with a sanitizer that unwinds at each allocation. These stand in for libgcc's. */
void ignore_shader(void *frames) __asm__("__register_frame");
void forget_shader(void *frames) __asm__("__deregister_frame");
void ignore_shader(void *frames G_GNUC_UNUSED) {}
void forget_shader(void *frames G_GNUC_UNUSED) {}

static void write_files(void) {
  write_px4_flight("a.ulg", 6);
  write_helicopter("a.obj");
  lift_folder_write("a.csv", "t,x,y,z\n0,1,2,-3\n0.5,1,2,-4\n1,1,2,-3\n");
  lift_folder_write("a.lift.yaml", "vehicle: firefly\n");
  lift_folder_write("a.asc", "ncols 2\nnrows 2\nxllcorner 0\nyllcorner 0\ncellsize 90\n1 2\n3 4\n");
  lift_folder_write("stand.csv", "rpm,thrust (N)\n2000,1\n4000,4\n6000,9\n");
}

static void wait_a_little(void) {
  for (gint64 end = g_get_monotonic_time() + 60000; g_get_monotonic_time() < end;)
    driver_spin(G_MAXINT64, NULL);
}

/* The latest one to have opened; but a modal one or a chooser comes first. */
static GtkWindow *find_top_window(void) {
  GListModel *all = gtk_window_get_toplevels();
  GtkWindow *top = NULL;
  for (guint i = 0; i < g_list_model_get_n_items(all); i++) {
    g_autoptr(GtkWindow) window = g_list_model_get_item(all, i);
    if (gtk_widget_get_mapped(GTK_WIDGET(window)) &&
        (!top || gtk_window_get_modal(window) ||
         !(gtk_window_get_modal(top) || GTK_IS_FILE_CHOOSER(top))))
      top = window;
  }
  return top;
}

/* An open menu hides all else. */
static bool gather(GtkWidget *widget, GPtrArray *targets) {
  if (!gtk_widget_get_mapped(widget) || !gtk_widget_is_sensitive(widget) ||
      GTK_IS_WINDOW_CONTROLS(widget))
    return false;
  bool is_menu = GTK_IS_POPOVER(widget);
  if (is_menu)
    g_ptr_array_set_size(targets, 0);
  if (gtk_widget_get_focusable(widget) || g_str_has_prefix(G_OBJECT_TYPE_NAME(widget), "Lift"))
    g_ptr_array_add(targets, widget);
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
       child = gtk_widget_get_next_sibling(child))
    if (gather(child, targets))
      return true;
  return is_menu;
}

static Window get_id(GtkWidget *widget) {
  return gdk_x11_surface_get_xid(gtk_native_get_surface(gtk_widget_get_native(widget)));
}

/* The window may go while a command is on its way, so none has to succeed. */
#define TRY(...) lift_outcome_free(lift_run_shell("xdotool " __VA_ARGS__))

static void point_somewhere(GtkWindow *window) {
  g_autoptr(GPtrArray) targets = g_ptr_array_new();
  gather(GTK_WIDGET(window), targets);
  for (int i = 0; i < 20 && targets->len > 0; i++) {
    GtkWidget *widget = targets->pdata[g_random_int_range(0, (int)targets->len)];
    GtkNative *native = gtk_widget_get_native(widget);
    double x = 0;
    double y = 0;
    gtk_widget_translate_coordinates(widget, GTK_WIDGET(native),
                                     g_random_double() * gtk_widget_get_width(widget),
                                     g_random_double() * gtk_widget_get_height(widget), &x, &y);
    GtkWidget *hit = gtk_widget_pick(GTK_WIDGET(native), x, y, GTK_PICK_DEFAULT);
    if (!hit || (hit != widget && !gtk_widget_is_ancestor(hit, widget)))
      continue;
    double left = 0;
    double top = 0;
    gtk_native_get_surface_transform(native, &left, &top);
    TRY("mousemove --window %lu %d %d", get_id(widget), (int)(left + x), (int)(top + y));
    return;
  }
}

static void answer(GtkWindow *chooser) {
  bool saves =
      gtk_file_chooser_get_action(GTK_FILE_CHOOSER(chooser)) == GTK_FILE_CHOOSER_ACTION_SAVE;
  g_autofree char *name = saves ? g_strdup_printf("new-%u", g_random_int()) : g_strdup(PICK(files));
  g_autofree char *path = g_canonicalize_filename(name, NULL);
  if (g_random_int_range(0, 4) == 0) {
    gtk_window_close(chooser);
    return;
  }
  TRY("key ctrl+a type --delay 1 '%s'", path);
  wait_a_little();
  TRY("key Return");
}

static void drag(void) {
  const char *const holds[] = {"", "", "keydown shift", "keydown ctrl"};
  TRY("%s mousedown 1", PICK(holds));
  for (int i = 0; i < 3; i++) {
    TRY("mousemove_relative -- %d %d", g_random_int_range(-60, 60), g_random_int_range(-30, 30));
    wait_a_little();
  }
  TRY("mouseup 1 keyup shift keyup ctrl");
}

static void act(GtkWindow *window) {
  int die = g_random_int_range(0, 100);
  if (!gtk_window_is_active(window))
    TRY("windowraise %lu windowfocus %lu", get_id(GTK_WIDGET(window)), get_id(GTK_WIDGET(window)));
  if (GTK_IS_FILE_CHOOSER(window)) {
    answer(window);
  } else if (die < 28) {
    TRY("key %s", PICK(keys));
  } else if (die < 50 && GTK_IS_TEXT(gtk_window_get_focus(window))) {
    TRY("key ctrl+a type --delay 1 -- '%s'", PICK(texts));
    TRY("key Return");
  } else {
    const char *const clicks[] = {"1",
                                  "1",
                                  "1",
                                  "1",
                                  "1",
                                  "1",
                                  "1",
                                  "--repeat 2 1",
                                  "3",
                                  "--repeat 3 --delay 1 4",
                                  "--repeat 5 --delay 1 5"};
    point_somewhere(window);
    if (die < 88)
      TRY("click --delay 1 %s", PICK(clicks));
    else
      drag();
  }
  wait_a_little();
}

static void close_all(Driver *driver) {
  if (driver->window)
    lift_window_end(driver->window);
  WAIT_UNTIL(!driver->window);
  for (GtkWindow *window; (window = find_top_window());)
    gtk_window_destroy(window);
}

static void run(void) {
  g_autoptr(GTimer) timer = g_timer_new();
  int count = 0;
  write_files();
  while (g_timer_elapsed(timer, NULL) < seconds) {
    const char *scenario = PICK(scenarios);
    g_test_message("%s, after %d actions", scenario, count);
    Driver driver = driver_open(scenario, NULL);
    g_object_add_weak_pointer(G_OBJECT(driver.window), (void **)&driver.window);
    lift_session_set_playing(driver.session, g_random_boolean());
    double end = g_timer_elapsed(timer, NULL) + visit;
    for (; driver.window && find_top_window() && g_timer_elapsed(timer, NULL) < end; count++)
      act(find_top_window());
    close_all(&driver);
  }
  for (int i = 0; i < 30; i++)
    wait_a_little(); /* for work in the background to hand its memory back */
  g_test_message("%d actions in all", count);
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  g_assert_cmpint(count, ==, 3);
  seconds = g_ascii_strtod(arguments[1], NULL);
  g_random_set_seed((guint32)g_ascii_strtoull(arguments[2], NULL, 10));
  g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL);
  driver_start_application();
  lift_folder_add_test("/monkey", run);
  return g_test_run();
}
