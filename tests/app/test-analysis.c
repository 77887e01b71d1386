/* The timeline, ghosts, what if and the charts, by pointer and keyboard. */
#include "app/booth.h"
#include "app/chart-dialog.h"
#include "app/charts-pane.h"
#include "app/timeline.h"
#include "support/folder.h"
#include "support/trial.h"

#define READ(name) lift_session_read(driver.session, name)
#define RUN lift_session_get_run(driver.session)
#define GHOSTS lift_session_get_ghosts(driver.session)
#define SCENARIO lift_session_get_scenario(driver.session)
#define PANE LIFT_CHARTS_PANE(driver_find_type(driver.window, LIFT_TYPE_CHARTS_PANE))
#define SCOPE lift_charts_pane_get_scope(PANE)

static void fly_for(const Driver *driver, int seconds) {
  gint64 tick = driver_state(driver)->tick + (gint64)1000 * seconds;
  lift_session_step(driver->session, seconds);
  WAIT_UNTIL(driver_state(driver)->tick == tick);
  driver_paint(driver);
}

/* At a time, in the first chart. */
static void point_at(const Driver *driver, double time, const char *commands) {
  LiftChartsView *strips =
      LIFT_CHARTS_VIEW(driver_find_type(driver->window, LIFT_TYPE_CHARTS_VIEW));
  booth_point(strips, (LiftPoint){lift_charts_view_locate(strips, time), 80}, commands);
}

static void test_the_past_is_shown_and_repeated(void) {
  g_auto(Driver) driver = driver_open("tour", "world={turbulence: on, wind: [5, 1, 0]}");
  fly_for(&driver, 6);
  g_autofree LiftState *end = g_memdup2(driver_state(&driver), sizeof *end);
  driver_click_at(&driver, driver_find_type(driver.window, LIFT_TYPE_TIMELINE), 0.05);
  WAIT_UNTIL(lift_session_is_rewound(driver.session) && READ("position.x") < 4);
  point_at(&driver, 2, "mousedown 1");
  point_at(&driver, 4, "mouseup 1");
  lift_assert_near(READ("time"), 4, 0.1);
  gint64 tick = driver_state(&driver)->tick;
  driver_press("comma");
  WAIT_UNTIL(driver_state(&driver)->tick == tick - 1);
  g_assert_cmpuint(GHOSTS->len, ==, 0);

  driver_click(&driver, "Fly On");
  WAIT_UNTIL(GHOSTS->len == 1 && RUN->end.tick >= 6001);
  lift_session_seek(driver.session, 6);
  lift_assert_same_state(driver_state(&driver), end);
  driver_press("End");
  WAIT_UNTIL(!lift_session_is_rewound(driver.session));
}

static void test_an_order_in_the_past_branches_and_restarts_keep_ghosts(void) {
  g_auto(Driver) driver = driver_open("tour", NULL);
  fly_for(&driver, 6);
  LiftRun *first = RUN;
  lift_session_seek(driver.session, 3);
  driver_click(&driver, "Land");
  WAIT_UNTIL(GHOSTS->len == 1 && driver_find(&driver, "Ghost: "));
  g_assert_true(GHOSTS->pdata[0] == first && first->end.tick == 6000 && RUN->end.tick == 3000);

  g_assert_true(lift_session_pin(driver.session, first, true));
  LiftRun *by_hand = RUN;
  for (int i = 0; i < 6; i++) {
    fly_for(&driver, 1);
    lift_session_restart(driver.session);
    lift_session_set_playing(driver.session, false);
    WAIT_UNTIL(lift_session_get_update(driver.session)->settled);
  }
  g_autoptr(GPtrArray) shown = lift_session_list_shown_runs(driver.session);
  g_assert_true(GHOSTS->len == 1 + LIFT_MOST_UNPINNED && shown->len == 3);
  g_assert_true(GHOSTS->pdata[2] == by_hand && by_hand->end.by_hand);
  lift_session_return(driver.session, first);
  driver_paint(&driver);
  g_assert_true(RUN == first && READ("time") == 6);
}

static double get_flown_mass(const LiftRun *run) {
  return run->end.system.vehicle.airframe.mass;
}

static void test_one_drag_is_one_undo_and_one_ghost(void) {
  g_auto(Driver) driver = driver_open("step", NULL);
  double mass = SCENARIO->setup.system.vehicle.airframe.mass;
  driver_click(&driver, "Vehicle");
  driver_click(&driver, "What If");
  WAIT_UNTIL(RUN->end.tick > 0 && RUN->end.tick == RUN->end.end_tick);
  guint ghosts = GHOSTS->len;
  WAIT_UNTIL(driver_find(&driver, "vehicle.mass"));
  driver_drag(&driver, driver_find_type(driver_find(&driver, "vehicle.mass"), GTK_TYPE_ENTRY), 60,
              0);
  booth_settle(driver.window);
  WAIT_UNTIL(get_flown_mass(RUN) > mass &&
             get_flown_mass(RUN) == SCENARIO->setup.system.vehicle.airframe.mass);
  g_assert_cmpint(RUN->end.tick, ==, RUN->end.end_tick);
  g_assert_cmpuint(GHOSTS->len, ==, ghosts + 1);
  g_assert_cmpfloat(get_flown_mass(GHOSTS->pdata[0]), ==, mass);
  driver_press("ctrl+z");
  WAIT_UNTIL(get_flown_mass(RUN) == mass);
}

static void test_a_slow_what_if_is_stale_and_can_be_left(void) {
  g_auto(Driver) driver = driver_open("hover", "duration=3600");
  driver_press("ctrl+i");
  WAIT_UNTIL(lift_session_is_stale(driver.session));
  g_assert_true(lift_session_edit(driver.session, &(LiftEdit){"duration", "2", LIFT_EDIT_SET}, 1,
                                  false, NULL));
  WAIT_UNTIL(RUN->end.tick == 2000 && !lift_session_is_stale(driver.session));
}

static void set_mass(const Driver *driver, const char *mass) {
  g_assert_true(lift_session_edit(driver->session, &(LiftEdit){"vehicle.mass", mass, LIFT_EDIT_SET},
                                  1, false, NULL));
}

/* No answer can come between two calls, since that needs the main loop. One that is overtaken still
 * comes if the flight is short. */
static void test_an_answer_under_way_is_undone_or_awaited(void) {
  g_auto(Driver) driver = driver_open("hover", "duration=2");
  lift_session_set_what_if(driver.session, true);
  for (const char *const *duration = LIFT_WORDS("400", "2"); *duration; duration++) {
    g_assert_true(lift_session_edit(
        driver.session, &(LiftEdit){"duration", *duration, LIFT_EDIT_SET}, 1, false, NULL));
    WAIT_UNTIL(RUN->start == SCENARIO);
    set_mass(&driver, "1.7");
    set_mass(&driver, "1.5");
    WAIT_UNTIL(RUN->start == SCENARIO);
    g_assert_false(GHOSTS->len > 0 &&
                   lift_scenario_flies_like(((LiftRun *)GHOSTS->pdata[0])->start, SCENARIO));
  }
  set_mass(&driver, "1.8");
  g_object_set(driver.session, "what-if", FALSE, NULL);
  WAIT_UNTIL(!lift_session_is_what_if(driver.session));
  g_assert_cmpfloat(RUN->start->setup.system.vehicle.airframe.mass, ==, 1.8);
}

static void test_cursors_measure_and_the_wheel_zooms(void) {
  g_auto(Driver) driver = driver_open("step", NULL);
  fly_for(&driver, 9);
  point_at(&driver, 0.5, "keydown shift mousedown 1");
  point_at(&driver, 4, "mouseup 1 keyup shift");
  lift_assert_near(lift_scope_get_selection(SCOPE).low, 0.5, 0.1);
  lift_assert_near(lift_scope_get_selection(SCOPE).high, 4, 0.1);
  WAIT_UNTIL(driver_find(&driver, "Overshoot") && driver_find(&driver, "2.000"));

  point_at(&driver, 3, "click 4 click 4");
  LiftExtent shown = lift_scope_get_shown(SCOPE);
  lift_assert_near(shown.high - shown.low, 6.4, 1e-9);
  lift_assert_near(shown.low, 3 * 0.36, 0.1);
  driver_click(&driver, "Back to the Latest");
  WAIT_UNTIL(lift_scope_is_following(SCOPE));
}

/* Of the chart at a share of the pane's height. */
static void choose_from_menu(const Driver *driver, double share, const char *action) {
  GtkWidget *pane = driver_find_type(driver->window, LIFT_TYPE_CHARTS_PANE);
  booth_point(pane, (LiftPoint){200, share * gtk_widget_get_height(pane)}, "click 3");
  WAIT_UNTIL(driver_find_type(pane, GTK_TYPE_POPOVER_MENU));
  gtk_popover_popdown(GTK_POPOVER(driver_find_type(pane, GTK_TYPE_POPOVER_MENU)));
  driver_act(driver, action);
  driver_paint(driver);
}

static void test_charts_are_edited_saved_and_exported(void) {
  g_auto(Driver) driver = driver_open("step", NULL);
  fly_for(&driver, 2);
  driver_act(&driver, "win.charts-add");
  driver_wait_for_dialog(LIFT_TYPE_CHART_DIALOG);
  driver_write("hypot(velocity.x, velocity.y)\n");
  WAIT_UNTIL(lift_charts_pane_get_charts(PANE)->count == 5);
  driver_wait_for_focus(&driver);
  lift_assert_contains(SCENARIO->document.source.text, "hypot(velocity.x, velocity.y)");

  choose_from_menu(&driver, 0.9, "win.chart-spectrum");
  choose_from_menu(&driver, 0.64, "win.chart-up");
  const LiftChartList *charts = lift_charts_pane_get_charts(PANE);
  g_assert_cmpstr(charts->items[3].signals.text, ==, "hypot(velocity.x, velocity.y)");
  g_assert_cmpint(charts->items[5].kind, ==, LIFT_CHART_SPECTRUM);
  g_assert_true(RUN->end.tick == 2000 && GHOSTS->len == 0);

  driver_act(&driver, "win.charts-export");
  driver_choose_file("all.pdf");
  WAIT_UNTIL(g_file_test("all.pdf", G_FILE_TEST_EXISTS));
  g_autoptr(LiftOutcome) text = lift_run_shell("pdftotext all.pdf -");
  lift_assert_contains(text->out, "Spectrum: hypot(velocity.x, velocity.y)");
  driver_wait_for_focus(&driver);

  driver_act(&driver, "win.charts-csv");
  driver_choose_file("range.csv");
  WAIT_UNTIL(g_file_test("range.csv", G_FILE_TEST_EXISTS));
  g_autoptr(LiftOutcome) lines = lift_run_shell("wc -l < range.csv");
  g_assert_cmpstr(lines->out, ==, "2002\n");
  g_autoptr(LiftOutcome) header = lift_run_shell("head -n 1 range.csv");
  lift_assert_contains(header->out, "setpoint.x [m]");
  driver_wait_for_focus(&driver);

  driver_act(&driver, "win.charts-copy");
  GdkClipboard *clipboard = gtk_widget_get_clipboard(GTK_WIDGET(driver.window));
  WAIT_UNTIL(
      gdk_content_formats_contain_mime_type(gdk_clipboard_get_formats(clipboard), "image/png"));
  driver_act(&driver, "win.charts-reset");
  WAIT_UNTIL(lift_charts_pane_get_charts(PANE)->count == 4);
  driver_press("ctrl+z");
  WAIT_UNTIL(lift_charts_pane_get_charts(PANE)->count == 6);
}

static void test_a_branch_keeps_an_edited_duration(void) {
  g_auto(Driver) driver = driver_open("step", NULL);
  fly_for(&driver, 3);
  g_assert_true(lift_session_edit(driver.session, &(LiftEdit){"duration", "2", LIFT_EDIT_SET}, 1,
                                  false, NULL));
  WAIT_UNTIL(lift_session_get_update(driver.session)->settled);
  gint64 end = RUN->end.end_tick;
  lift_session_seek(driver.session, 2.5);
  lift_session_fly_on(driver.session);
  fly_for(&driver, 1);
  g_assert_cmpint(RUN->end.end_tick, ==, end);
}

/* Too long to sample at every step; the spike lasts for one. */
static void test_a_long_selection_has_its_ends_and_extremes(void) {
  g_assert_true(g_file_set_contents("spike.lift.yaml",
                                    "vehicle: lecture-quad\n"
                                    "initial: {position: [0, 0, 5]}\n"
                                    "charts: [{signals: height}, {signals: wind.x}]\n"
                                    "events:\n"
                                    "  - {at: 7.001, set: {world.wind: [17, 0, 0]}}\n"
                                    "  - {at: 7.002, set: {world.wind: [0, 0, 0]}}\n"
                                    "  - {at: 199.999, set: {world.wind: [3, 0, 0]}}\n",
                                    -1, NULL));
  g_auto(Driver) driver = driver_open("spike.lift.yaml", NULL);
  g_assert_true(lift_session_fly_to(driver.session, 200000, NULL));
  lift_scope_select(SCOPE, 0, 199.999, 1);
  WAIT_UNTIL(driver_find(&driver, "17.0000") && driver_find(&driver, "3.0000"));

  choose_from_menu(&driver, 0.8, "win.chart-up");
  g_assert_cmpint(lift_scope_get_chart(SCOPE), ==, 0);
}

static void test_a_close_look_keeps_the_readout(void) {
  g_auto(Driver) driver = driver_open("hover", "charts=[{signals: height}]");
  g_assert_true(lift_session_fly_to(driver.session, 70000, NULL));
  LiftRun *run = RUN;
  g_autoptr(LiftChartPlan) plan = lift_chart_plan_new(lift_charts_pane_get_charts(PANE)->items,
                                                      &(LiftShowing){&run, 1, .from = 1, .to = 2});
  const LiftTrace *trace = &g_array_index(plan->lines, LiftLine, 0).trace;
  g_assert_true(trace->history != run->history);
  lift_assert_near(lift_trace_read(trace, NULL, 70), READ("height"), 1e-6);
}

static void test_twelve_charts_scroll(void) {
  g_autoptr(GString) charts = g_string_new("charts=[{signals: rate, kind: spectrum}");
  for (int i = 1; i < LIFT_MAX_CHARTS; i++)
    g_string_append(charts, ", {signals: velocity}");
  g_auto(Driver) driver = driver_open("step", g_string_append_c(charts, ']')->str);
  fly_for(&driver, 1);
  g_assert_true(lift_charts_pane_get_range(PANE, LIFT_MAX_CHARTS - 1, &(LiftExtent){0}));
  g_assert_cmpint(gtk_widget_get_height(GTK_WIDGET(driver.window)), <=, 720);
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  driver_start_application();
  lift_folder_add_test("/analysis/the-past-is-shown-and-repeated",
                       test_the_past_is_shown_and_repeated);
  lift_folder_add_test("/analysis/branches-and-restarts-keep-ghosts",
                       test_an_order_in_the_past_branches_and_restarts_keep_ghosts);
  lift_folder_add_test("/analysis/one-drag-is-one-undo-and-one-ghost",
                       test_one_drag_is_one_undo_and_one_ghost);
  lift_folder_add_test("/analysis/a-slow-what-if-is-stale",
                       test_a_slow_what_if_is_stale_and_can_be_left);
  lift_folder_add_test("/analysis/an-answer-under-way",
                       test_an_answer_under_way_is_undone_or_awaited);
  lift_folder_add_test("/analysis/a-close-look-keeps-the-readout",
                       test_a_close_look_keeps_the_readout);
  lift_folder_add_test("/analysis/cursors-measure-and-the-wheel-zooms",
                       test_cursors_measure_and_the_wheel_zooms);
  lift_folder_add_test("/analysis/charts-are-edited-saved-and-exported",
                       test_charts_are_edited_saved_and_exported);
  lift_folder_add_test("/analysis/a-branch-keeps-an-edited-duration",
                       test_a_branch_keeps_an_edited_duration);
  lift_folder_add_test("/analysis/a-long-selection",
                       test_a_long_selection_has_its_ends_and_extremes);
  lift_folder_add_test("/analysis/twelve-charts-scroll", test_twelve_charts_scroll);
  return g_test_run();
}
