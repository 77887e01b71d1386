/* The signal flow and the analysis, by pointer and keyboard. */
#include "app/analysis-page.h"
#include "app/booth.h"
#include "app/flow-view.h"
#include "support/folder.h"

#define FLOW LIFT_FLOW_VIEW(driver_find_type(driver.window, LIFT_TYPE_FLOW_VIEW))
#define DIAGRAM lift_flow_view_get_diagram(FLOW)
#define ANSWER                   \
  lift_analysis_page_get_answer( \
      LIFT_ANALYSIS_PAGE(driver_find_type(driver.window, LIFT_TYPE_ANALYSIS_PAGE)))
#define SETUP (&lift_session_get_scenario(driver.session)->setup)

static void click_item(LiftFlowView *view, int item) {
  GdkRectangle box = lift_flow_view_locate(view, item);
  booth_point(view, (LiftPoint){box.x + box.width / 2.0, box.y + box.height / 2.0}, "click 1");
}

static int find_wire(const LiftDiagram *diagram, const char *signals) {
  int wire = 0;
  while (!g_str_equal(diagram->wires[wire].signals, signals))
    g_assert_cmpint(++wire, <, diagram->flow.wire_count);
  return wire;
}

static void test_the_diagram_follows_the_timeline_and_is_exported(void) {
  g_auto(Driver) driver = driver_open("backflip", NULL);
  driver_click(&driver, "Signal Flow");
  lift_session_step(driver.session, 6);
  WAIT_UNTIL(driver_state(&driver)->tick == 6000 && gtk_widget_get_mapped(GTK_WIDGET(FLOW)));
  g_assert_false(DIAGRAM->flow.blocks[1].is_bypassed);
  lift_session_seek(driver.session, 2.6);
  g_assert_true(DIAGRAM->flow.blocks[1].is_bypassed);
  g_assert_cmpfloat(DIAGRAM->wires[find_wire(DIAGRAM, "measured.rate")].traces[1].value, ==,
                    lift_session_read(driver.session, "rate.q"));

  gtk_widget_activate_action(GTK_WIDGET(FLOW), "flow.export", NULL);
  driver_choose_file("flow.svg");
  WAIT_UNTIL(g_file_test("flow.svg", G_FILE_TEST_EXISTS));
  g_autofree char *svg = lift_folder_read("flow.svg");
  lift_assert_contains(svg, "<title>Signal flow</title>");
  g_assert_null(strstr(svg, "<image"));
  driver_wait_for_focus(&driver);
  driver_press("F3");
  WAIT_UNTIL(lift_window_get_pane(driver.window).pane == LIFT_PANE_NONE);
}

static void test_a_wire_is_charted_once_and_keys_reach_blocks(void) {
  g_auto(Driver) driver = driver_open("hover", NULL);
  driver_act(&driver, "win.pane::flow");
  driver_paint(&driver);
  for (int i = 0; i < 2; i++)
    click_item(FLOW, DIAGRAM->flow.block_count + find_wire(DIAGRAM, "demand.moment"));
  g_assert_cmpint(SETUP->charts.count, ==, 5);
  g_assert_cmpstr(SETUP->charts.items[0].signals.text, ==, "demand.moment");

  gtk_widget_grab_focus(GTK_WIDGET(FLOW));
  booth_point(driver.window, (LiftPoint){600, 20}, "");
  booth_press(FLOW, "Left Right Right Return");
  WAIT_UNTIL(driver_find(&driver, "Close the Block"));
  driver_click(&driver, "Close the Block");
  WAIT_UNTIL(driver_find(&driver, "Hold"));
}

static void test_the_plots_follow_a_dragged_gain(void) {
  g_auto(Driver) driver = driver_open("step", NULL);
  driver_act(&driver, "win.pane::flow");
  driver_act(&driver, "win.what-if");
  driver_paint(&driver);
  click_item(FLOW, lift_flow_find_block(&DIAGRAM->flow, LIFT_JOB_ATTITUDE));
  driver_click(&driver, "Analysis");
  WAIT_UNTIL(driver_find(&driver, "Stable"));
  driver_click(&driver, "Bode");
  WAIT_UNTIL(ANSWER->findings->plot == LIFT_PLOT_BODE);
  double margin = ANSWER->findings->stability->loops[LIFT_LOOP_ROLL]->margins.phase;

  GtkWidget *row = driver_find(&driver, "vehicle.controller.attitude_gain");
  driver_drag(&driver, driver_find_type(row, GTK_TYPE_ENTRY), 60, 0);
  WAIT_UNTIL(ANSWER->ghost &&
             ANSWER->findings->stability->trim->state.system.vehicle.controller.attitude_gain ==
                 SETUP->system.vehicle.controller.attitude_gain);
  g_assert_cmpfloat(ANSWER->findings->stability->loops[LIFT_LOOP_ROLL]->margins.phase, <,
                    margin - 1);
  lift_assert_near(ANSWER->ghost->stability->loops[LIFT_LOOP_ROLL]->margins.phase, margin, 1e-9);

  g_assert_true(lift_session_edit(
      driver.session, &(LiftEdit){"vehicle.controller.law", "pid", LIFT_EDIT_SET}, 1, false, NULL));
  WAIT_UNTIL(driver_find(&driver, "vehicle.controller.pid.angle_p"));
}

static void test_a_failed_rotor_gives_the_reason_and_a_model_is_exported(void) {
  g_auto(Driver) driver = driver_open("motor-failure", NULL);
  LiftPaneOption pane = {0};
  g_assert_true(lift_pane_option_read(&pane, "locus:vehicle.mass", NULL));
  lift_window_set_pane(driver.window, &pane);
  WAIT_UNTIL(driver_find(&driver, "Stable"));
  g_assert_cmpstr(ANSWER->findings->locus->path, ==, "vehicle.mass");
  pane = lift_window_get_pane(driver.window);
  g_autofree char *written = lift_pane_option_write(&pane);
  g_assert_cmpstr(written, ==, "locus:vehicle.mass");

  gtk_widget_activate_action(driver_find(&driver, "Stable"), "analysis.export-model", "s", "m");
  driver_choose_file("model");
  WAIT_UNTIL(g_file_test("model.m", G_FILE_TEST_EXISTS));
  lift_session_step(driver.session, 3.2);
  WAIT_UNTIL(ANSWER->reason);
  g_assert_nonnull(driver_find(&driver, ANSWER->reason->message));
  g_assert_null(driver_find(&driver, "Stable"));
}

static void test_equations_are_sound_markup(void) {
  static const char *const cases[][2] = {{"hover", NULL},
                                         {"hover", "vehicle.controller.law=pid"},
                                         {"hover", "vehicle.controller.law=lqr"},
                                         {"ingenuity", NULL},
                                         {"ingenuity-basic", NULL},
                                         {"airplane", NULL}};
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(LiftScenario) scenario =
        lift_scenario_load(cases[i][0], LIFT_WORDS(cases[i][1]), NULL);
    g_autoptr(LiftRun) run = lift_run_fly(scenario, 0.01, 0, NULL, NULL);
    g_autofree LiftDiagram *diagram = lift_diagram_new(run, &run->end, LIFT_FRAME_ENU);
    for (int j = 0; j < diagram->flow.block_count; j++) {
      const char *equation = diagram->flow.blocks[j].block->equation;
      g_assert_true(!equation || pango_parse_markup(equation, -1, 0, NULL, NULL, NULL, NULL));
    }
    /* So nothing covers anything else. */
    for (int item = 0; item < lift_diagram_count_items(diagram); item++) {
      cairo_rectangle_t box = lift_diagram_get_box(diagram, item);
      for (int corner = 0; corner < 4 && box.width > 0; corner++)
        g_assert_cmpint(
            lift_diagram_find(diagram, (LiftXyPoint){box.x + corner % 2 * box.width,
                                                     box.y + (corner > 1) * box.height}),
            ==, item);
    }
  }
}

static void test_a_ghost_has_the_poles_of_the_moment(void) {
  g_auto(Driver) driver = driver_open("test-stand", NULL);
  driver_act(&driver, "win.pane::analysis");
  driver_act(&driver, "win.what-if");
  WAIT_UNTIL(lift_session_get_run(driver.session)->end.tick == 16000);
  LiftAnalysisPage *page =
      LIFT_ANALYSIS_PAGE(driver_find_type(driver.window, LIFT_TYPE_ANALYSIS_PAGE));
  const LiftAnswer *answer = lift_analysis_page_get_answer(page);
  WAIT_UNTIL(answer->findings);
  double margin = answer->findings->stability->loops[LIFT_LOOP_ROLL]->margins.phase;
  g_assert_true(lift_session_edit(
      driver.session, &(LiftEdit){"vehicle.controller.attitude_gain", "65", LIFT_EDIT_SET}, 1,
      false, NULL));
  WAIT_UNTIL(answer->ghost);
  lift_assert_near(answer->ghost->stability->loops[LIFT_LOOP_ROLL]->margins.phase, margin, 1e-6);
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  driver_start_application();
  lift_folder_add_test("/control/the-diagram-follows-the-timeline",
                       test_the_diagram_follows_the_timeline_and_is_exported);
  lift_folder_add_test("/control/wires-and-keys",
                       test_a_wire_is_charted_once_and_keys_reach_blocks);
  lift_folder_add_test("/control/the-plots-follow-a-dragged-gain",
                       test_the_plots_follow_a_dragged_gain);
  lift_folder_add_test("/control/the-reason-and-the-model",
                       test_a_failed_rotor_gives_the_reason_and_a_model_is_exported);
  g_test_add_func("/control/equations-and-layout", test_equations_are_sound_markup);
  lift_folder_add_test("/control/a-ghost-has-the-poles-of-the-moment",
                       test_a_ghost_has_the_poles_of_the_moment);
  return g_test_run();
}
