#include "app/window-private.h"

#include "app/form.h"
#include "app/inertia-dialog.h"
#include "app/model-menu.h"
#include "app/propeller-dialog.h"
#include "app/viewer.h"
#include "app/widgets.h"
#include "base/number.h"
#include "sim/kind.h"

static const double speeds[] = {LIFT_LEAST_SPEED, 0.1, 0.25, 0.5, 1, 2, 5, 10, 20, LIFT_MOST_SPEED};

/* The actions that only send a command. */
static const struct {
  const char *name;
  LiftCommand command;
} orders[] = {
    {"stop-motors", {.kind = LIFT_COMMAND_STOP}},
    {"hold", {.kind = LIFT_COMMAND_HOLD}},
    {"land", {.kind = LIFT_COMMAND_LAND}},
    {"flip", {.kind = LIFT_COMMAND_FLIP, .index = LIFT_FLIP_BACK}},
    {"hover-speed", {.kind = LIFT_COMMAND_ROTOR_SPEED, .index = LIFT_ALL_ROTORS, .number = NAN}},
    {"resume", {.kind = LIFT_COMMAND_RESUME}},
    {"retune", {.kind = LIFT_COMMAND_RETUNE}},
};

LIFT_ACTION(on_order) {
  for (size_t i = 0; i < G_N_ELEMENTS(orders); i++)
    if (strcmp(orders[i].name, g_action_get_name(G_ACTION(action))) == 0)
      lift_session_send(LIFT_WINDOW(data)->session, &orders[i].command, 1);
}

LIFT_ACTION(on_restart) {
  LiftSession *session = LIFT_WINDOW(data)->session;
  bool is_held = lift_session_is_held(session);
  lift_session_restart(session);
  lift_session_set_playing(session, !is_held);
}

LIFT_ACTION(on_play) {
  LiftSession *session = LIFT_WINDOW(data)->session;
  lift_session_set_playing(session, !lift_session_is_playing(session));
}

LIFT_ACTION(on_step) {
  lift_session_step(LIFT_WINDOW(data)->session, g_variant_get_double(value));
}

/* To the next speed in the menu, up for 1 and down for -1. */
LIFT_ACTION(on_change_speed) {
  LiftSession *session = LIFT_WINDOW(data)->session;
  int direction = g_variant_get_int32(value);
  int last = G_N_ELEMENTS(speeds) - 1;
  int i = direction > 0 ? 0 : last;
  while ((speeds[i] - lift_session_get_speed(session)) * direction <= 0 &&
         i != (direction > 0 ? last : 0))
    i += direction;
  g_object_set(session, "speed", speeds[i], NULL);
}

LIFT_ACTION(on_fly_on) {
  LiftSession *session = LIFT_WINDOW(data)->session;
  if (lift_session_get_log(session)) {
    lift_window_fly_log(data, lift_state_get_time(lift_session_get_state(session)), NAN, 0);
    return;
  }
  g_object_set(session, "what-if", FALSE, NULL);
  lift_session_fly_on(session);
  lift_scope_follow(LIFT_WINDOW(data)->scope);
  lift_session_set_playing(session, true);
}

LIFT_ACTION(on_live) {
  lift_scope_return_to_live(LIFT_WINDOW(data)->scope);
}

LIFT_ACTION(on_search) {
  LiftWindow *self = data;
  gtk_widget_set_visible(self->sidebar, TRUE);
  if (!LIFT_IS_FORM(gtk_stack_get_visible_child(self->pages)))
    gtk_stack_set_visible_child_name(self->pages, "vehicle");
  lift_form_start_search(LIFT_FORM(gtk_stack_get_visible_child(self->pages)));
}

LIFT_ACTION(on_fit_propeller) {
  lift_dialog_present(lift_propeller_dialog_new(LIFT_WINDOW(data)->session), data);
}

LIFT_ACTION(on_estimate_inertia) {
  lift_dialog_present(lift_inertia_dialog_new(LIFT_WINDOW(data)->session), data);
}

static void view_model(void *self, const char *source) {
  if (source)
    lift_viewer_present(self, source);
}

LIFT_ACTION(on_view_model) {
  view_model(data, g_variant_get_string(value, NULL));
}

LIFT_ACTION(on_browse_models) {
  lift_model_menu_browse(data, view_model);
}

LIFT_ACTION(on_view_own_model) {
  const LiftScenario *scenario = lift_session_get_scenario(LIFT_WINDOW(data)->session);
  const char *source = scenario->setup.system.vehicle.model.fitting.file.text;
  if (*source)
    view_model(data, source);
  else
    lift_model_menu_browse(data, view_model);
}

LIFT_ACTION(on_time_span) {
  if (!(g_variant_get_double(value) >= 1 && g_variant_get_double(value) <= LIFT_MAX_DURATION))
    return;
  g_simple_action_set_state(action, value);
  lift_scope_set_span(LIFT_WINDOW(data)->scope, g_variant_get_double(value));
}

LIFT_ACTION(on_fullscreen) {
  g_object_set(data, "fullscreened", !gtk_window_is_fullscreen(data), NULL);
}

static const GActionEntry entries[] = {
    {"play", .activate = on_play},
    {"restart", .activate = on_restart},
    {"step", on_step, .parameter_type = "d"},
    {"change-speed", on_change_speed, .parameter_type = "i"},
    {"fly-on", .activate = on_fly_on},
    {"live", .activate = on_live},
    {"search", .activate = on_search},
    {"fit-propeller", .activate = on_fit_propeller},
    {"estimate-inertia", .activate = on_estimate_inertia},
    {"view-model", on_view_model, .parameter_type = "s"},
    {"browse-models", .activate = on_browse_models},
    {"view-own-model", .activate = on_view_own_model},
    {"time-span", .parameter_type = "d", "10.0", on_time_span},
    {"fullscreen", .activate = on_fullscreen},
};

static void add_property(LiftWindow *self, const char *name, void *object, const char *property) {
  g_autoptr(GPropertyAction) action = g_property_action_new(name, object, property);
  g_action_map_add_action(G_ACTION_MAP(self), G_ACTION(action));
}

static void list_speeds(GMenu *menu) {
  for (size_t i = 0; i < G_N_ELEMENTS(speeds); i++) {
    g_autofree char *label = g_strconcat(lift_number_text(speeds[i]).text, "×", NULL);
    g_autoptr(GMenuItem) item = g_menu_item_new(label, NULL);
    g_menu_item_set_action_and_target(item, "win.speed", "d", speeds[i]);
    g_menu_append_item(menu, item);
  }
}

void lift_window_enable(LiftWindow *self, const char *action, bool enabled) {
  g_simple_action_set_enabled(
      G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self), action)), enabled);
}

static void enable_orders(LiftWindow *self) {
  const LiftState *state = lift_session_get_state(self->session);
  for (size_t i = 0; i < G_N_ELEMENTS(orders); i++) {
    LiftCommandKind kind = orders[i].command.kind;
    lift_window_enable(self, orders[i].name,
                       lift_session_get_log(self->session) ? false
                       : kind == LIFT_COMMAND_RESUME
                           ? state->by_hand
                           : lift_vehicle_takes(&state->system.vehicle, kind));
  }
}

/* Both dialogs reckon with propellers on arms. */
static void enable_dialogs(LiftWindow *self) {
  bool suit = lift_vehicle_can(&lift_session_get_scenario(self->session)->setup.system.vehicle,
                               LIFT_CAN_MIX_ROTORS);
  lift_window_enable(self, "fit-propeller", suit);
  lift_window_enable(self, "estimate-inertia", suit);
}

void lift_window_add_actions(LiftWindow *self) {
  GActionMap *map = G_ACTION_MAP(self);
  g_action_map_add_action_entries(map, entries, G_N_ELEMENTS(entries), self);
  for (size_t i = 0; i < G_N_ELEMENTS(orders); i++)
    g_action_map_add_action_entries(map, &(GActionEntry){orders[i].name, .activate = on_order}, 1,
                                    self);
  add_property(self, "speed", self->session, "speed");
  add_property(self, "what-if", self->session, "what-if");
  add_property(self, "ned", self->session, "ned");
  add_property(self, "sidebar", self->sidebar, "visible");
  add_property(self, "charts", self->charts_pane, "visible");
  add_property(self, "page", self->pages, "visible-child-name");
  lift_session_follow(self->session, "readout", enable_orders, self);
  lift_session_follow(self->session, "edited", enable_dialogs, self);

  list_speeds(self->speed_menu);
}
