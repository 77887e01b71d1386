/* The window without a pointer, and to a screen reader. */
#include "app/booth.h"
#include "app/scene-view.h"
#include "support/folder.h"

static void test_cursors_go_to_the_moment_shown(void) {
  g_auto(Driver) driver = driver_open("step", NULL);
  LiftScope *scope = lift_window_get_scope(driver.window);
  lift_session_step(driver.session, 6);
  WAIT_UNTIL(driver_state(&driver)->tick == 6000);
  driver_press("less o alt+Left i");
  WAIT_UNTIL(lift_scope_get_selection(scope).low > 0);
  lift_assert_near(lift_scope_get_selection(scope).low, 0.9, 1e-9);
  lift_assert_near(lift_scope_get_selection(scope).high, 5.9, 1e-9);
}

static void test_each_chart_has_its_menu(void) {
  g_auto(Driver) driver = driver_open("step", NULL);
  const LiftChartList *charts = NULL;
  driver_act(&driver, "win.chart-menu::1");
  WAIT_UNTIL(driver_find(&driver, "Large"));
  driver_paint(&driver);
  driver_press("Down Return");
  WAIT_UNTIL((charts = &lift_session_get_scenario(driver.session)->setup.charts)->count > 1);
  g_assert_true(charts->items[1].large && !charts->items[0].large);
}

static void test_the_view_orbits(void) {
  g_auto(Driver) driver = driver_open("hover", NULL);
  GtkWidget *view = driver_find_type(driver.window, LIFT_TYPE_SCENE_VIEW);
  driver_press("ctrl+Left");
  WAIT_UNTIL(driver_find(&driver, "Orbit"));
  driver_press("ctrl+Left ctrl+Left ctrl+Down ctrl+minus");
  booth_settle(view);
  g_assert_cmpfloat(lift_session_get_speed(driver.session), ==, 1);
}

static void test_fields_and_sliders_give_the_keys_back(void) {
  g_auto(Driver) driver = driver_open("rotor-sliders", NULL);
  GtkRoot *root = GTK_ROOT(driver.window);
  gtk_widget_grab_focus(driver_find_type(driver_find(&driver, "Rotor 1"), GTK_TYPE_SCALE));
  driver_press("minus");
  WAIT_UNTIL(lift_session_get_speed(driver.session) == 0.5);
  g_assert_false(driver_state(&driver)->by_hand);

  driver_press("ctrl+f");
  WAIT_UNTIL(GTK_IS_TEXT(gtk_root_get_focus(root)));
  driver_click_at(&driver, driver_find_type(root, LIFT_TYPE_SCENE_VIEW), 0.5);
  driver_press("minus");
  WAIT_UNTIL(lift_session_get_speed(driver.session) == 0.25);

  driver_press("ctrl+f");
  driver_write("attitude gain\n");
  driver_press("Up Up Escape plus");
  WAIT_UNTIL(lift_session_get_speed(driver.session) == 0.5);
  g_assert_true(lift_draft_is_modified(lift_session_get_draft(driver.session)));
}

/* GTK has an icon button labelled by its image, which has no name. */
static bool has_name(GtkWidget *widget) {
  bool is_icon = GTK_IS_BUTTON(widget) && gtk_button_get_icon_name(GTK_BUTTON(widget));
  return gtk_test_accessible_has_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL) ||
         (!is_icon && gtk_test_accessible_has_relation(GTK_ACCESSIBLE(widget),
                                                       GTK_ACCESSIBLE_RELATION_LABELLED_BY));
}

/* Returns how many there are. Those that GTK builds within others go by the outer one's name. */
static int check_controls(GtkWidget *widget, const char *owner) {
  if (!gtk_widget_get_mapped(widget) || GTK_IS_WINDOW_CONTROLS(widget))
    return 0;
  bool is_ours = g_str_has_prefix(G_OBJECT_TYPE_NAME(widget), "Lift");
  bool is_whole = GTK_IS_EDITABLE(widget) || GTK_IS_DROP_DOWN(widget) || GTK_IS_RANGE(widget);
  bool is_control = (is_whole && !GTK_IS_SCROLLBAR(gtk_widget_get_parent(widget))) ||
                    GTK_IS_BUTTON(widget) || GTK_IS_CHECK_BUTTON(widget) || GTK_IS_SWITCH(widget) ||
                    GTK_IS_LEVEL_BAR(widget) || GTK_IS_FLOW_BOX_CHILD(widget) ||
                    (is_ours && gtk_widget_get_focusable(widget));
  int count = is_control;
  if (is_control && !has_name(widget))
    g_test_fail_printf("a %s in %s has no name", G_OBJECT_TYPE_NAME(widget), owner);
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !is_whole;
       child = gtk_widget_get_next_sibling(child))
    count += check_controls(child, is_ours ? G_OBJECT_TYPE_NAME(widget) : owner);
  return count;
}

/* Then it closes all but the main one. */
static void check_windows(const Driver *driver) {
  driver_paint(driver);
  g_autoptr(GList) all = gtk_window_list_toplevels();
  for (GList *window = all; window; window = window->next) {
    if (!gtk_widget_get_visible(window->data))
      continue;
    WAIT_UNTIL(gtk_widget_get_mapped(window->data));
    g_assert_cmpint(check_controls(window->data, "a window"), >, 0);
    if (window->data != driver->window)
      gtk_window_close(window->data);
  }
}

static void test_controls_have_names(void) {
  static const char *const visits[][14] = {
      {"island", "win.page::vehicle", "win.page::world", "win.page::scenario", "win.pane::flow",
       "win.pane::analysis", "win.charts-add", "win.gallery", "win.export-video",
       "win.fit-propeller", "win.estimate-inertia", "win.view-model::surveyor"},
      {"rotor-sliders"},
      {"stick-flying"},
      {"mars-lift"},
      {"ingenuity"}};
  if (!gtk_check_version(4, 12, 0)) {
    g_test_skip("this GTK works names out by itself, and does not tell them");
    return;
  }
  for (size_t i = 0; i < G_N_ELEMENTS(visits); i++) {
    g_auto(Driver) driver = driver_open(visits[i][0], NULL);
    check_windows(&driver);
    for (const char *const *action = visits[i] + 1; *action; action++) {
      driver_act(&driver, *action);
      check_windows(&driver);
    }
  }
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  g_setenv("GTK_A11Y", "test", TRUE);
  driver_start_application();
  lift_folder_add_test("/keyboard/controls-have-names", test_controls_have_names);
  lift_folder_add_test("/keyboard/cursors-go-to-the-moment-shown",
                       test_cursors_go_to_the_moment_shown);
  lift_folder_add_test("/keyboard/each-chart-has-its-menu", test_each_chart_has_its_menu);
  lift_folder_add_test("/keyboard/the-view-orbits", test_the_view_orbits);
  lift_folder_add_test("/keyboard/fields-and-sliders-give-the-keys-back",
                       test_fields_and_sliders_give_the_keys_back);
  return g_test_run();
}
