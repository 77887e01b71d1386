#include "app/driver.h"

#include "app/application.h"

#include <gdk/x11/gdkx.h>

void driver_start_application(void) {
  /* The window looks for the command beside itself. */
  g_autofree char *beside = g_test_build_filename(G_TEST_BUILT, "liftscope", NULL);
  g_assert_true(symlink(g_getenv("LIFTSCOPE"), beside) == 0 || errno == EEXIST);
  /* Settings go to the display's own folder. */
  lift_outcome_free(lift_outcome_expect(
      lift_run_shell(
          "install -D -t \"${XDG_CONFIG_HOME:?}\" \"$G_TEST_SRCDIR/app/user-dirs.dirs\""),
      0));
  g_autoptr(GError) error = NULL;
  g_application_set_default(G_APPLICATION(lift_application_new(&error)));
  g_assert_no_error(error);
}

void driver_spin(gint64 deadline, const char *what) {
  if (g_get_monotonic_time() > deadline)
    g_error("waited in vain at %s", what);
  if (!g_main_context_iteration(NULL, FALSE))
    g_usleep(1000);
}

void driver_paint(const Driver *driver) {
  GdkFrameClock *clock = gtk_widget_get_frame_clock(GTK_WIDGET(driver->window));
  for (int i = 0; i < 2; i++) {
    gint64 frame = gdk_frame_clock_get_frame_counter(clock);
    gdk_frame_clock_request_phase(clock, GDK_FRAME_CLOCK_PHASE_PAINT);
    WAIT_UNTIL(gdk_frame_clock_get_frame_counter(clock) > frame);
  }
}

Driver driver_open(const char *source, const char *override) {
  g_autoptr(GError) error = NULL;
  g_autoptr(LiftScenario) scenario = lift_scenario_load(source, LIFT_WORDS(override), &error);
  g_assert_no_error(error);
  LiftWindow *window = lift_window_new(GTK_APPLICATION(g_application_get_default()),
                                       lift_draft_new(scenario, NULL), NULL);
  Driver driver = {window, lift_window_get_session(window)};
  driver_wait_for_focus(&driver);
  driver_paint(&driver);
  return driver;
}

/* The session and its worker must end with the window. */
void driver_wait_for_end(Driver *driver) {
  g_object_add_weak_pointer(G_OBJECT(driver->session), (void **)&driver->session);
  WAIT_UNTIL(!driver->session);
}

void driver_close(Driver *driver) {
  if (driver->session) {
    lift_window_end(driver->window);
    driver_wait_for_end(driver);
  }
  lift_outcome_free(
      lift_outcome_expect(lift_run_shell("rm -rf \"${XDG_STATE_HOME:?}/liftscope\""), 0));
}

static bool is_called(GtkWidget *widget, const char *text) {
  const char *tooltip = gtk_widget_get_tooltip_text(widget);
  return strcmp(gtk_widget_get_name(widget), text) == 0 ||
         (tooltip && g_str_has_prefix(tooltip, text)) ||
         (GTK_IS_LABEL(widget) && g_str_has_prefix(gtk_label_get_text(GTK_LABEL(widget)), text));
}

static GtkWidget *search(GtkWidget *widget, GType type, const char *text) {
  if (!gtk_widget_get_mapped(widget))
    return NULL;
  if (G_TYPE_CHECK_INSTANCE_TYPE(widget, type) && (!text || is_called(widget, text)))
    return widget;
  GtkWidget *found = NULL;
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !found;
       child = gtk_widget_get_next_sibling(child))
    found = search(child, type, text);
  return found;
}

GtkWidget *driver_find(const Driver *driver, const char *text) {
  return search(GTK_WIDGET(driver->window), GTK_TYPE_WIDGET, text);
}

GtkWidget *driver_find_type(void *within, GType type) {
  GtkWidget *found = search(within, type, NULL);
  g_assert_nonnull(found);
  return found;
}

GdkRectangle driver_locate(const Driver *driver, GtkWidget *widget) {
  graphene_rect_t bounds;
  double x = 0;
  double y = 0;
  gtk_native_get_surface_transform(GTK_NATIVE(driver->window), &x, &y);
  g_assert_true(gtk_widget_compute_bounds(widget, GTK_WIDGET(driver->window), &bounds));
  return (GdkRectangle){(int)(x + bounds.origin.x), (int)(y + bounds.origin.y),
                        (int)bounds.size.width, (int)bounds.size.height};
}

/* As a user would, if the widget's middle is below its pane's lower edge. */
static void scroll_down_to(const Driver *driver, GtkWidget *widget) {
  GtkWidget *pane = gtk_widget_get_ancestor(widget, GTK_TYPE_SCROLLED_WINDOW);
  if (!pane)
    return;
  GdkRectangle place = driver_locate(driver, widget);
  GdkRectangle view = driver_locate(driver, pane);
  if (place.y + place.height / 2 < view.y + view.height)
    return;
  GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(pane));
  gtk_adjustment_set_value(scroll, gtk_adjustment_get_value(scroll) + place.y + place.height -
                                       view.y - view.height);
  driver_paint(driver);
}

void driver_click_at(const Driver *driver, GtkWidget *widget, double fraction) {
  driver_paint(driver);
  scroll_down_to(driver, widget);
  GdkRectangle place = driver_locate(driver, widget);
  XDOTOOL("mousemove %d %d", place.x + (int)(fraction * place.width), place.y + place.height / 2);
  driver_paint(driver); /* for a tooltip to make way */
  XDOTOOL("click 1");
}

void driver_click(const Driver *driver, const char *text) {
  WAIT_UNTIL(driver_find(driver, text) && gtk_widget_is_sensitive(driver_find(driver, text)));
  driver_click_at(driver, driver_find(driver, text), 0.5);
}

void driver_drag(const Driver *driver, GtkWidget *widget, int x, int y) {
  driver_paint(driver);
  GdkRectangle place = driver_locate(driver, widget);
  place = (GdkRectangle){place.x + place.width / 2, place.y + place.height / 2, 0, 0};
  XDOTOOL("mousemove %d %d mousedown 1", place.x, place.y);
  for (int i = 1; i <= 8; i++) {
    driver_paint(driver);
    XDOTOOL("mousemove %d %d", place.x + x * i / 8, place.y + y * i / 8);
  }
  driver_paint(driver);
  XDOTOOL("mouseup 1");
}

void driver_press(const char *keys) {
  XDOTOOL("key %s", keys);
}

void driver_write(const char *text) {
  XDOTOOL("type -- '%.*s'", (int)strcspn(text, "\n"), text);
  if (strchr(text, '\n'))
    driver_press("Return");
}

/* There is no window manager, and the X server ignores GTK's own request for the keyboard whenever
 * that bears an older time than the last one. */
void driver_focus(GtkWindow *window) {
  gtk_window_present(window);
  WAIT_UNTIL(gtk_widget_get_mapped(GTK_WIDGET(window)) &&
             gtk_widget_get_width(GTK_WIDGET(window)) > 0);
  gdk_display_sync(gtk_widget_get_display(GTK_WIDGET(window)));
  Window id = gdk_x11_surface_get_xid(gtk_native_get_surface(GTK_NATIVE(window)));
  XDOTOOL("windowfocus --sync %lu", id);
  WAIT_UNTIL(gtk_window_is_active(window));
}

static GtkWindow *find_dialog(GType type) {
  g_autoptr(GList) windows = gtk_window_list_toplevels();
  for (GList *window = windows; window; window = window->next)
    if (G_TYPE_CHECK_INSTANCE_TYPE(window->data, type) && gtk_widget_get_mapped(window->data))
      return window->data;
  return NULL;
}

/* Windows open in the corner. */
void driver_wait_for_dialog(GType type) {
  XDOTOOL("mousemove 60 20");
  WAIT_UNTIL(find_dialog(type));
  driver_focus(find_dialog(type));
}

void driver_choose_file(const char *name) {
  g_autofree char *path = g_canonicalize_filename(name, NULL);
  g_autofree char *line = g_strconcat(path, "\n", NULL);
  driver_wait_for_dialog(GTK_TYPE_FILE_CHOOSER);
  driver_press("ctrl+a");
  driver_write(line);
}

void driver_wait_for_focus(const Driver *driver) {
  XDOTOOL("mousemove 600 400");
  WAIT_UNTIL(!find_dialog(ADW_TYPE_WINDOW) && !find_dialog(ADW_TYPE_MESSAGE_DIALOG) &&
             !find_dialog(GTK_TYPE_FILE_CHOOSER));
  driver_focus(GTK_WINDOW(driver->window));
}

GtkEditable *driver_type(const Driver *driver, const char *row, const char *text) {
  WAIT_UNTIL(driver_find(driver, row));
  GtkWidget *entry = driver_find_type(driver_find(driver, row), GTK_TYPE_EDITABLE);
  gtk_widget_grab_focus(entry);
  XDOTOOL("key ctrl+a type -- '%s'", text);
  WAIT_UNTIL(strcmp(gtk_editable_get_text(GTK_EDITABLE(entry)), text) == 0);
  return GTK_EDITABLE(entry);
}

void driver_act(const Driver *driver, const char *detailed_action) {
  g_autofree char *name = NULL;
  g_autoptr(GVariant) target = NULL;
  g_assert_true(g_action_parse_detailed_name(detailed_action, &name, &target, NULL));
  g_assert_true(gtk_widget_activate_action_variant(GTK_WIDGET(driver->window), name, target));
}
