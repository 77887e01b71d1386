#include "app/driver.h"
#include "app/inertia-dialog.h"
#include "app/propeller-dialog.h"
#include "app/top-view.h"
#include "app/widgets.h"
#include "edit/roster.h"
#include "sim/kind.h"
#include "support/folder.h"

#define READ(name) lift_session_read(driver.session, name)
#define SCENARIO lift_session_get_scenario(driver.session)
#define TEXT (SCENARIO->document.source.text)
#define FLYING (driver_state(&driver)->system.vehicle.airframe)

static Driver open_flying(const char *source, const char *page) {
  Driver driver = driver_open(source, NULL);
  driver_act(&driver, "win.step(0.1)");
  WAIT_UNTIL(driver_state(&driver)->tick == 100);
  driver_click(&driver, page);
  return driver;
}

static void search(const Driver *driver, const char *words, const char *path) {
  driver_press("ctrl+f");
  driver_type(driver, "Search the Parameters", words);
  WAIT_UNTIL(driver_find(driver, path) && !driver_find(driver, "vehicle.name"));
}

static void enter(const Driver *driver, const char *row, const char *text) {
  driver_type(driver, row, text);
  driver_press("Return");
}

static void test_a_bad_value_is_marked_and_the_last_good_one_flies(void) {
  g_auto(Driver) driver = open_flying("hover", "Vehicle");
  GtkEditable *mass = driver_type(&driver, "vehicle.mass", "2 m");
  driver_press("Tab");
  WAIT_UNTIL(driver_find(&driver, "The unit “m” does not fit"));
  g_assert_true(gtk_widget_has_css_class(GTK_WIDGET(mass), "error") && FLYING.mass == 1.5);

  enter(&driver, "vehicle.mass", "1800 g");
  WAIT_UNTIL(FLYING.mass == 1.8 && g_str_equal(gtk_editable_get_text(mass), "1.8"));
  g_assert_true(driver_find(&driver, "5230 rpm") && !driver_find(&driver, "The unit"));
  g_assert_cmpint(driver_state(&driver)->tick, ==, 100);
  WAIT_UNTIL(
      gtk_widget_has_css_class(driver_find(&driver, "Tell the Controller"), "suggested-action"));
  driver_click(&driver, "Retune");
  WAIT_UNTIL(driver_state(&driver)->pilot.tuning.mass.mass == 1.8);

  driver_click(&driver, "Reset to 1.5 kg, as in its base");
  WAIT_UNTIL(FLYING.mass == 1.5 && !driver_find(&driver, "Reset to"));
}

static void test_undo_takes_back_typing_first(void) {
  g_auto(Driver) driver = open_flying("hover", "Vehicle");
  for (const char *const *mass = LIFT_WORDS("1.50", "2"); *mass; mass++) {
    enter(&driver, "vehicle.mass", *mass);
    GtkEditable *radius = driver_type(&driver, "vehicle.rotor.radius", "0.2");
    driver_press("ctrl+z");
    WAIT_UNTIL(g_str_equal(gtk_editable_get_text(radius), "0.12") &&
               FLYING.mass == g_ascii_strtod(*mass, NULL));
  }
}

static void test_search_finds_what_is_folded_away_or_elsewhere(void) {
  g_auto(Driver) driver = open_flying("hover", "Vehicle");
  WAIT_UNTIL(driver_find(&driver, "vehicle.mass"));
  g_assert_null(driver_find(&driver, "vehicle.rotor.inertia"));
  search(&driver, "ROTOR inertia", "vehicle.rotor.inertia");
  GtkEditable *tiny = driver_type(&driver, "vehicle.rotor.inertia", "0.0000000003");
  driver_press("Return");
  WAIT_UNTIL(g_str_equal(gtk_editable_get_text(tiny), "3e-10") && FLYING.rotor.inertia == 3e-10);

  search(&driver, "gravity", "No parameter here");
  driver_click(&driver, "Search in World");
  WAIT_UNTIL(driver_find(&driver, "world.gravity") && !driver_find(&driver, "world.wind"));
}

static void test_search_finds_a_choice(void) {
  g_auto(Driver) driver = open_flying("stick-flying", "World");
  WAIT_UNTIL(driver_find(&driver, "world.wind"));
  search(&driver, "wireframe", "Search the Parameters");
  WAIT_UNTIL(!driver_find(&driver, "world.wind"));
  g_assert_nonnull(driver_find(&driver, "world.terrain.style"));
}

static void unfold_all(const Driver *driver) {
  for (GtkWidget *more; (more = driver_find(driver, "Show More"));)
    gtk_widget_activate(gtk_widget_get_parent(more));
}

/* Adds an item, and looks for its rows. Those that it has no use for show only in a search. */
static void look_into_list(const Driver *driver, const LiftParam *list, const char *path) {
  g_assert_true(gtk_widget_activate_action(driver_find(driver, path), "items.add", NULL));
  g_autoptr(LiftScenario) scenario = lift_scenario_ref(lift_session_get_scenario(driver->session));
  LiftRoster roster = lift_roster_find(&scenario->setup, path);
  unfold_all(driver);
  for (const LiftParam *param = list->section->params; param->field; param++) {
    g_autofree char *inner =
        g_strdup_printf("%s.%d.%s", path, roster.count, lift_param_get_key(param));
    bool is_used = !list->uses || list->uses(lift_roster_get_item(roster, roster.count - 1),
                                             lift_param_get_key(param));
    if (is_used != (driver_find(driver, inner) != NULL))
      g_error("%s has %s", inner, is_used ? "no row" : "a row that it has no use for");
    if (!is_used) {
      search(driver, param->label, inner);
      driver_press("Escape");
      WAIT_UNTIL(!driver_find(driver, inner));
    }
    if (param->flags & LIFT_LIST)
      look_into_list(driver, param, inner);
  }
}

typedef struct {
  const Driver *driver;
  const char *page;
} Census;

static bool look_for_row(LiftSlot slot, const char *path, void *data) {
  const Census *census = data;
  bool is_own = g_str_has_prefix(path, census->page);
  bool is_fixed = g_strv_contains(LIFT_WORDS("liftscope", "events"), path);
  bool is_used = lift_vehicle_uses(&driver_state(census->driver)->system.vehicle, path);
  if (is_own && !slot.param->section && !is_fixed &&
      is_used != (driver_find(census->driver, path) != NULL))
    g_error("%s has %s", path, is_used ? "no row" : "a row that the vehicle has no use for");
  if (is_own && slot.param->section && slot.param->flags & LIFT_LIST && slot.param->example)
    look_into_list(census->driver, slot.param, path);
  const LiftSetup *setup = &lift_session_get_scenario(census->driver->session)->setup;
  bool is_absent = slot.param->flags & LIFT_OPTIONAL &&
                   lift_param_is_default(slot.param, lift_slot_get(slot, setup));
  return is_own && !is_absent && (*census->page || g_str_equal(path, "initial"));
}

static void test_every_parameter_has_a_row(void) {
  g_auto(Driver) driver = driver_open("hover", "world.terrain={columns: 3, rows: 3}");
  static const char *const pages[][3] = {{"Vehicle", "vehicle", "vehicle.mass"},
                                         {"World", "world", "world.wind"},
                                         {"Scenario", "", "title"}};
  for (size_t i = 0; i < G_N_ELEMENTS(pages); i++) {
    driver_click(&driver, pages[i][0]);
    WAIT_UNTIL(driver_find(&driver, pages[i][2]));
    unfold_all(&driver);
    lift_section_walk(&lift_setup_section, look_for_row, &(Census){&driver, pages[i][1]});
  }
}

static void test_rows_follow_the_kind(void) {
  g_auto(Driver) driver = driver_open("airplane", NULL);
  driver_click(&driver, "Vehicle");
  WAIT_UNTIL(driver_find(&driver, "loop_radius"));
  for (const char *const *base = LIFT_WORDS("airplane", "ingenuity", "ingenuity-basic"); *base;
       base++) {
    LiftEdit edit = {"vehicle.base", *base, LIFT_EDIT_SET};
    g_assert_true(lift_session_edit(driver.session, &edit, 1, false, NULL));
    WAIT_UNTIL(driver_state(&driver)->system.vehicle.kind ==
               lift_session_get_scenario(driver.session)->setup.system.vehicle.kind);
    driver_paint(&driver);
    unfold_all(&driver);
    lift_section_walk(&lift_setup_section, look_for_row, &(Census){&driver, "vehicle"});
    g_assert_null(driver_find(&driver, "From a Datasheet"));
  }
}

static void test_a_base_that_cannot_fly_the_script_is_refused_briefly(void) {
  g_auto(Driver) driver = driver_open("tour", NULL);
  driver_click(&driver, "Vehicle");
  WAIT_UNTIL(driver_find(&driver, "vehicle.base"));
  gtk_widget_activate_action(driver_find(&driver, "vehicle.base"), "base.choose", "s", "airplane");
  WAIT_UNTIL(driver_find(&driver, "The event at"));
  const char *text = gtk_label_get_text(GTK_LABEL(driver_find(&driver, "The event at")));
  g_assert_nonnull(strstr(text, "Further faults"));
}

static void test_a_drag_is_one_edit_and_the_shape_follows(void) {
  g_auto(Driver) driver = open_flying("hover", "Vehicle");
  search(&driver, "arm length", "vehicle.arm_length");
  GtkWidget *entry = driver_find_type(driver_find(&driver, "vehicle.arm_length"), GTK_TYPE_ENTRY);
  driver_drag(&driver, entry, 120, 0);
  WAIT_UNTIL(FLYING.arm_length == 0.44);
  lift_assert_near(lift_vec3_length(driver_state(&driver)->craft.shape.hubs[0]), 0.44, 1e-12);
  driver_press("ctrl+z");
  WAIT_UNTIL(FLYING.arm_length == 0.22);
  g_assert_false(lift_draft_can_travel(lift_session_get_draft(driver.session), LIFT_UNDO));

  driver_click_at(&driver, entry, 0.7);
  driver_press("Up");
  WAIT_UNTIL(FLYING.arm_length == 0.226);
}

static void count_slowly(int *count) {
  ++*count;
  g_usleep(G_USEC_PER_SEC / 4);
}

static void test_a_slow_drag_acts_at_its_end(void) {
  g_auto(Driver) driver = open_flying("hover", "Vehicle");
  search(&driver, "arm length", "vehicle.arm_length");
  GtkWidget *entry = driver_find_type(driver_find(&driver, "vehicle.arm_length"), GTK_TYPE_ENTRY);
  int edits = 0;
  g_signal_connect_swapped(driver.session, "edited", G_CALLBACK(count_slowly), &edits);
  driver_drag(&driver, entry, 120, 0);
  WAIT_UNTIL(FLYING.arm_length == 0.44);
  g_assert_cmpint(edits, <=, 2);
  g_signal_handlers_disconnect_by_data(driver.session, &edits);
  driver_press("ctrl+z");
  WAIT_UNTIL(FLYING.arm_length == 0.22);
}

static void test_what_needs_a_restart_says_so(void) {
  g_auto(Driver) driver = open_flying("hover", "Vehicle");
  enter(&driver, "vehicle.mass", "1.8");
  GtkWidget *layout = driver_find_type(driver_find(&driver, "vehicle.layout"), GTK_TYPE_DROP_DOWN);
  gtk_drop_down_set_selected(GTK_DROP_DOWN(layout), LIFT_LAYOUT_HEXA);
  WAIT_UNTIL(driver_find(&driver, "Acts after a restart") && FLYING.mass == 1.8);
  g_assert_true(driver_state(&driver)->tick == 100 &&
                driver_state(&driver)->craft.shape.rotor_count == 4);

  driver_click_at(&driver, gtk_widget_get_next_sibling(driver_find(&driver, "Some changes need")),
                  0.5);
  WAIT_UNTIL(driver_state(&driver)->craft.shape.rotor_count == 6 &&
             !driver_find(&driver, "Acts after"));
  g_assert_true(FLYING.mass == 1.8 && !driver_find(&driver, "Some changes need"));
}

static void test_the_battery_comes_and_goes_and_is_doubted(void) {
  g_auto(Driver) driver = driver_open("hover", NULL);
  driver_click(&driver, "Vehicle");
  search(&driver, "capacity", "vehicle.battery.capacity");
  enter(&driver, "vehicle.battery.capacity", "5000");
  WAIT_UNTIL(driver_find(&driver, "5000 Ah is implausible. Did you mean 5000 mAh?") &&
             driver_find(&driver, "Capacity: 5000 Ah"));

  GtkWidget *presence = driver_find_type(driver_find(&driver, "Battery"), GTK_TYPE_SWITCH);
  driver_click_at(&driver, presence, 0.5);
  WAIT_UNTIL(!lift_battery_exists(&FLYING.battery) && driver_find(&driver, "Without one"));
  driver_click_at(&driver, presence, 0.5);
  WAIT_UNTIL(FLYING.battery.capacity == 5000 * 3600);
}

static void test_a_refused_choice_says_why_and_changes_nothing(void) {
  lift_folder_write("a.yaml", "vehicle: {base: firefly, rotor: {kv: 700}, battery: {capacity: "
                              "6}}\nevents: [{at: 9, fail_rotor: 6}]");
  g_auto(Driver) driver = open_flying("a.yaml", "Vehicle");
  search(&driver, "capacity", "vehicle.battery.capacity");
  GtkWidget *presence = driver_find_type(driver_find(&driver, "Battery"), GTK_TYPE_SWITCH);
  driver_click_at(&driver, presence, 0.5);
  WAIT_UNTIL(driver_find(&driver, "Motor Kv: without a battery") &&
             gtk_switch_get_active(GTK_SWITCH(presence)));

  search(&driver, "arm length", "vehicle.layout");
  GtkWidget *layout = driver_find_type(driver_find(&driver, "vehicle.layout"), GTK_TYPE_DROP_DOWN);
  gtk_drop_down_set_selected(GTK_DROP_DOWN(layout), LIFT_LAYOUT_X);
  driver_paint(&driver);
  g_assert_nonnull(driver_find(&driver, "The event at 9 s: there is no rotor 6"));
  g_assert_cmpuint(gtk_drop_down_get_selected(GTK_DROP_DOWN(layout)), ==, LIFT_LAYOUT_HEXA);
  g_assert_false(lift_draft_is_modified(lift_session_get_draft(driver.session)));
}

static void test_a_long_number_is_rounded_for_show_alone(void) {
  g_auto(Driver) driver = driver_open("hover", "world.wind=[1, 0.000012345678, 0]");
  driver_click(&driver, "World");
  WAIT_UNTIL(driver_find(&driver, "world.wind"));
  GtkWidget *east = driver_find_type(driver_find(&driver, "world.wind"), GTK_TYPE_ENTRY);
  GtkEditable *north =
      GTK_EDITABLE(gtk_grid_get_child_at(GTK_GRID(gtk_widget_get_parent(east)), 1, 1));
  g_assert_cmpstr(gtk_editable_get_text(north), ==, "1.235e-5");
  driver_type(&driver, "world.wind", "2");
  driver_press("Tab");
  WAIT_UNTIL(g_str_equal(gtk_editable_get_text(north), "1.2345678e-05"));
  driver_write("3\n");
  WAIT_UNTIL(strstr(TEXT, "[2, 3, 0]"));
  driver_press("ctrl+z");
  WAIT_UNTIL(strstr(TEXT, "[2, 1.2345678e-05, 0]"));
}

/* The drawing must stay under the pointer when the first move turns the preset into a list. */
static void test_rotors_are_dragged_added_and_removed(void) {
  g_auto(Driver) driver = driver_open("lecture-quad", NULL);
  driver_click(&driver, "Vehicle");
  search(&driver, "arm length", "vehicle.layout");
  GtkWidget *view = driver_find_type(driver.window, LIFT_TYPE_TOP_VIEW);
  driver_paint(&driver);
  int top = driver_locate(&driver, view).y;
  gtk_widget_grab_focus(view);
  driver_press("1 Up");
  WAIT_UNTIL(FLYING.rotors.count == 4 && FLYING.rotors.items[0].position.x > 0.25);
  driver_paint(&driver);
  g_assert_cmpint(driver_locate(&driver, view).y, ==, top);
  driver_press("Return");
  WAIT_UNTIL(FLYING.rotors.items[0].spin == LIFT_SPIN_COUNTER_CLOCKWISE &&
             driver_find(&driver, "It cannot hover without"));

  driver_click(&driver, "Add a Rotor");
  WAIT_UNTIL(FLYING.rotors.count == 5 && driver_find(&driver, "Rotor 5"));
  enter(&driver, "position", "30 cm");
  WAIT_UNTIL(FLYING.rotors.items[4].position.x == 0.3);
  driver_click(&driver, "Remove This Rotor");
  WAIT_UNTIL(FLYING.rotors.count == 4);
  driver_click(&driver, "Reset All Rotors");
  WAIT_UNTIL(FLYING.layout == LIFT_LAYOUT_PLUS && FLYING.arm_length == 0.25);
}

static void test_events_are_added_changed_and_removed(void) {
  g_auto(Driver) driver = open_flying("hover", "Scenario");
  search(&driver, "events", "Add an Event");
  WAIT_UNTIL(!driver_find(&driver, "duration"));
  driver_click(&driver, "Add an Event");
  WAIT_UNTIL(driver_find(&driver, "Gust"));
  driver_press("g");
  enter(&driver, "events.1.set.world.wind", "-6,5");
  enter(&driver, "events.1.at", "0.3");
  WAIT_UNTIL(strstr(
      TEXT,
      "- {at: 0.3, set: {world.wind: [-6.5, 0, 0]}}\n  - {at: 4.2, set: {world.wind: [0, 0, 0]}}"));

  /* What is still to come needs no restart. */
  driver_act(&driver, "win.step(0.3)");
  WAIT_UNTIL(READ("wind.x") == -6.5);
  driver_click(&driver, "Add an Action");
  WAIT_UNTIL(driver_find(&driver, "Set: Mass"));
  driver_write("apti\n");
  WAIT_UNTIL(driver_find(&driver, "events.1.caption") && !driver_find(&driver, "Set: Mass"));
  driver_write("A <b>gust\n");
  WAIT_UNTIL(driver_find(&driver, "Wind -6.5, 0, 0 m/s · “A <b>gust”") &&
             driver_find(&driver, "These events act after"));

  gtk_widget_activate(driver_find(&driver, "Delete This Event"));
  WAIT_UNTIL(lift_script_count_events(SCENARIO->script) == 1 &&
             !driver_find(&driver, "events.1.at"));
  driver_click(&driver, "Undo");
  WAIT_UNTIL(driver_find(&driver, "Wind -6.5"));
}

static void test_auto_keeps_its_meaning_under_an_event(void) {
  const char *path = "vehicle.controller.attitude_gain";
  g_auto(Driver) driver =
      driver_open("hover", "events=[{at: 0.05, set: {vehicle.controller.attitude_gain: 7}}]");
  driver_click(&driver, "Vehicle");
  search(&driver, "attitude gain", path);
  GtkEntry *entry = GTK_ENTRY(driver_find_type(driver_find(&driver, path), GTK_TYPE_ENTRY));
  g_autofree char *before = g_strdup(gtk_entry_get_placeholder_text(entry));
  lift_assert_contains(before, "auto ");
  driver_act(&driver, "win.step(0.1)");
  WAIT_UNTIL(driver_find(&driver, "An event has set it to 7"));
  g_assert_cmpstr(gtk_entry_get_placeholder_text(entry), ==, before);
}

static void test_a_new_event_is_scrolled_into_view(void) {
  g_auto(Driver) driver = open_flying("tour", "Scenario");
  driver_click(&driver, "Add an Event");
  WAIT_UNTIL(driver_find(&driver, "Gust"));
  driver_press("w");
  WAIT_UNTIL(driver_find(&driver, "Delete This Event"));
  GtkWidget *button = driver_find(&driver, "Delete This Event");
  WAIT_UNTIL(gtk_widget_get_height(button) > 0 && driver_locate(&driver, button).y < 665);
}

static void test_a_long_list_of_events_has_pages(void) {
  g_autoptr(GString) text = g_string_new("vehicle: x500\nevents:\n");
  for (int i = 1000; i > 0; i--)
    g_string_append_printf(text, "- {at: %d, yaw: %d}\n", i, i);
  lift_folder_write("long.yaml", text->str);
  g_auto(Driver) driver = open_flying("long.yaml", "Scenario");
  driver_click(&driver, "Later Events");
  driver_click(&driver, "Heading 41°");
  enter(&driver, "events.960.at", "2000");
  WAIT_UNTIL(driver_find(&driver, "961 to 1000 of 1000") && driver_find(&driver, "events.960.yaw"));
}

static void click_within(const Driver *driver, const char *row, GType type) {
  GtkWidget *widget = driver_find_type(driver_find(driver, row), type);
  lift_widget_reveal(widget);
  driver_click_at(driver, widget, 0.5);
}

static void test_a_mission_is_built_in_the_forms(void) {
  g_auto(Driver) driver = open_flying("hover", "Scenario");
  WAIT_UNTIL(driver_find(&driver, "actors"));
  driver_paint(&driver);
  click_within(&driver, "actors", GTK_TYPE_BUTTON);
  enter(&driver, "actors.1.name", "jeep");
  WAIT_UNTIL(strstr(TEXT, "- {name: jeep, ") && driver_find(&driver, "Some changes need"));
  g_assert_null(driver_find(&driver, "These events act after"));
  search(&driver, "mission", "Add to Phases");
  WAIT_UNTIL(!driver_find(&driver, "actors"));
  driver_click(&driver, "Add to Phases");
  WAIT_UNTIL(driver_find(&driver, "phases.1.target") && driver_find(&driver, "phases.1.when"));
  driver_paint(&driver);
  click_within(&driver, "phases.1.target", GTK_TYPE_MENU_BUTTON);
  WAIT_UNTIL(driver_find(&driver, "jeep"));
  driver_write("ee\n");
  WAIT_UNTIL(strstr(TEXT, "target: jeep"));

  driver_paint(&driver);
  click_within(&driver, "phases.1.until", GTK_TYPE_MENU_BUTTON);
  WAIT_UNTIL(driver_find(&driver, "battery.charge "));
  driver_write("y.char\n");
  GtkWidget *until = driver_find_type(driver_find(&driver, "phases.1.until"), GTK_TYPE_ENTRY);
  WAIT_UNTIL(*gtk_editable_get_text(GTK_EDITABLE(until)));
  driver_write("< 50\n");
  WAIT_UNTIL(strstr(TEXT, "until: battery.charge < 50"));

  /* What is refused stays in its row, and never reaches the item that takes its place. */
  enter(&driver, "phases.1.duration", "-1");
  WAIT_UNTIL(driver_find(&driver, "“-1” is negative"));
  gtk_widget_activate(driver_find(&driver, "Duplicate"));
  enter(&driver, "phases.2.duration", "7");
  WAIT_UNTIL(SCENARIO->setup.phases.items[1].duration == 7);
  gtk_widget_activate(driver_find(&driver, "Move Up"));
  WAIT_UNTIL(driver_find(&driver, "phases.1.duration"));
  g_assert_cmpstr(SCENARIO->setup.phases.items[0].name.text, ==, "phase-2");
  g_assert_cmpfloat(SCENARIO->setup.phases.items[1].duration, ==, 30);

  driver_act(&driver, "win.restart");
  WAIT_UNTIL(driver_find(&driver, "Now"));
  g_assert_true(
      gtk_widget_is_ancestor(driver_find(&driver, "Now"), driver_find(&driver, "phases.1")));

  driver_press("ctrl+f");
  driver_type(&driver, "Search the Parameters", "phase-2");
  WAIT_UNTIL(driver_find(&driver, "phases.1") && !driver_find(&driver, "phases.2"));
  gtk_widget_activate(driver_find(&driver, "Reset the whole list"));
  WAIT_UNTIL(SCENARIO->setup.phases.count == 0);
}

static void test_another_base_is_a_new_flight(void) {
  g_auto(Driver) driver = open_flying("step", "Vehicle");
  WAIT_UNTIL(driver_find(&driver, "vehicle.base"));
  gtk_widget_activate_action(driver_find(&driver, "vehicle.base"), "base.choose", "s", "firefly");
  WAIT_UNTIL(driver_state(&driver)->craft.shape.rotor_count == 6 &&
             driver_find(&driver, "firefly"));
  lift_assert_contains(TEXT, "vehicle: firefly\n");
}

static bool offers(GtkWidget *row, const char *label) {
  GtkMenuButton *button = GTK_MENU_BUTTON(driver_find_type(row, GTK_TYPE_MENU_BUTTON));
  gtk_menu_button_popup(button);
  gtk_menu_button_popdown(button);
  GMenuModel *menu = gtk_menu_button_get_menu_model(button);
  g_autoptr(GMenuModel) files =
      g_menu_model_get_item_link(menu, g_menu_model_get_n_items(menu) - 1, G_MENU_LINK_SECTION);
  bool found = false;
  for (int i = 0; i < g_menu_model_get_n_items(files); i++) {
    g_autofree char *text = NULL;
    g_menu_model_get_item_attribute(files, i, G_MENU_ATTRIBUTE_LABEL, "s", &text);
    found |= g_str_equal(text, label);
  }
  return found;
}

static void test_a_file_is_not_offered_as_its_own_base(void) {
  lift_folder_write("first.yaml", "vehicle: x500");
  lift_folder_write("second.yaml", "vehicle: firefly");
  g_auto(Driver) driver = open_flying("first.yaml", "Vehicle");
  driver_act(&driver, "win.open::second.yaml");
  WAIT_UNTIL(driver_find(&driver, "firefly"));
  g_assert_true(offers(driver_find(&driver, "vehicle.base"), "first.yaml"));
  g_assert_false(offers(driver_find(&driver, "vehicle.base"), "second.yaml"));
}

static void test_mars_without_a_base_is_not_called_earth(void) {
  g_auto(Driver) driver = open_flying("mars-first-flight", "World");
  WAIT_UNTIL(driver_find(&driver, "world.base"));
  GtkWidget *row = driver_find(&driver, "world.base");
  GtkLabel *name =
      GTK_LABEL(driver_find_type(driver_find_type(row, GTK_TYPE_MENU_BUTTON), GTK_TYPE_LABEL));
  g_assert_cmpstr(gtk_label_get_text(name), ==, "mars");
  gtk_widget_activate_action(row, "base.choose", "s", "none");
  WAIT_UNTIL(!g_str_equal(gtk_label_get_text(name), "mars"));
  g_assert_cmpstr(gtk_label_get_text(name), ==, "nothing");
}

static void test_buttons_open_the_datasheet_dialogs(void) {
  g_auto(Driver) driver = driver_open("hover", NULL);
  driver_click(&driver, "Vehicle");
  driver_click(&driver, "Estimate from Parts");
  driver_wait_for_dialog(LIFT_TYPE_INERTIA_DIALOG);
  driver_press("Escape");
  driver_wait_for_focus(&driver);
  search(&driver, "thrust coefficient", "From a Datasheet");
  driver_click(&driver, "From a Datasheet");
  driver_wait_for_dialog(LIFT_TYPE_PROPELLER_DIALOG);
}

static void test_typing_never_reaches_the_next_flight(void) {
  g_auto(Driver) driver = driver_open("hover", NULL);
  driver_click(&driver, "Rotors");
  driver_click(&driver, "Link");
  driver_type(&driver, "Rotor 1:", "6000");
  driver_act(&driver, "win.restart");
  driver_act(&driver, "win.page::vehicle");
  GtkEditable *mass = driver_type(&driver, "vehicle.mass", "2");
  g_assert_false(driver_state(&driver)->by_hand);

  driver_act(&driver, "win.open::crazyflie");
  WAIT_UNTIL(strcmp(gtk_editable_get_text(mass), "0.027") == 0);
  enter(&driver, "vehicle.name", "Renamed");
  WAIT_UNTIL(strcmp(driver_state(&driver)->system.vehicle.name.text, "Renamed") == 0);
  g_assert_cmpfloat(driver_state(&driver)->craft.mass.mass, ==, 0.027);
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  driver_start_application();
  lift_folder_add_test("/forms/a-bad-value-is-marked-and-the-last-good-one-flies",
                       test_a_bad_value_is_marked_and_the_last_good_one_flies);
  lift_folder_add_test("/forms/undo-takes-back-typing-first", test_undo_takes_back_typing_first);
  lift_folder_add_test("/forms/search-finds-what-is-folded-away-or-elsewhere",
                       test_search_finds_what_is_folded_away_or_elsewhere);
  lift_folder_add_test("/forms/every-parameter-has-a-row", test_every_parameter_has_a_row);
  lift_folder_add_test("/forms/rows-follow-the-kind", test_rows_follow_the_kind);
  lift_folder_add_test("/forms/a-base-that-cannot-fly-the-script-is-refused-briefly",
                       test_a_base_that_cannot_fly_the_script_is_refused_briefly);
  lift_folder_add_test("/forms/a-drag-is-one-edit-and-the-shape-follows",
                       test_a_drag_is_one_edit_and_the_shape_follows);
  lift_folder_add_test("/forms/what-needs-a-restart-says-so", test_what_needs_a_restart_says_so);
  lift_folder_add_test("/forms/the-battery-comes-and-goes-and-is-doubted",
                       test_the_battery_comes_and_goes_and_is_doubted);
  lift_folder_add_test("/forms/a-refused-choice-says-why-and-changes-nothing",
                       test_a_refused_choice_says_why_and_changes_nothing);
  lift_folder_add_test("/forms/a-long-number-is-rounded-for-show-alone",
                       test_a_long_number_is_rounded_for_show_alone);
  lift_folder_add_test("/forms/rotors-are-dragged-added-and-removed",
                       test_rotors_are_dragged_added_and_removed);
  lift_folder_add_test("/forms/auto-keeps-its-meaning-under-an-event",
                       test_auto_keeps_its_meaning_under_an_event);
  lift_folder_add_test("/forms/events-are-added-changed-and-removed",
                       test_events_are_added_changed_and_removed);
  lift_folder_add_test("/forms/a-new-event-is-scrolled-into-view",
                       test_a_new_event_is_scrolled_into_view);
  lift_folder_add_test("/forms/a-long-list-of-events-has-pages",
                       test_a_long_list_of_events_has_pages);
  lift_folder_add_test("/forms/search-finds-a-choice", test_search_finds_a_choice);
  lift_folder_add_test("/forms/a-file-is-not-offered-as-its-own-base",
                       test_a_file_is_not_offered_as_its_own_base);
  lift_folder_add_test("/forms/mars-without-a-base-is-not-called-earth",
                       test_mars_without_a_base_is_not_called_earth);
  lift_folder_add_test("/forms/another-base-is-a-new-flight", test_another_base_is_a_new_flight);
  lift_folder_add_test("/forms/buttons-open-the-datasheet-dialogs",
                       test_buttons_open_the_datasheet_dialogs);
  lift_folder_add_test("/forms/typing-never-reaches-the-next-flight",
                       test_typing_never_reaches_the_next_flight);
  lift_folder_add_test("/forms/a-mission-is-built-in-the-forms",
                       test_a_mission_is_built_in_the_forms);
  lift_folder_add_test("/forms/a-slow-drag-acts-at-its-end", test_a_slow_drag_acts_at_its_end);
  return g_test_run();
}
