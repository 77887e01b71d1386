#include "app/flight-view.h"

#include "app/flight-scene.h"
#include "app/scene-view.h"
#include "app/widgets.h"
#include "base/words.h"

static const char *const *const camera_names = LIFT_CAMERA_CHOICES;
static const char *const camera_labels[] = {
    [LIFT_CAMERA_FOLLOW] = N_("Follow"),     [LIFT_CAMERA_ORBIT] = N_("Orbit"),
    [LIFT_CAMERA_OBSERVER] = N_("Observer"), [LIFT_CAMERA_TOP] = N_("Top"),
    [LIFT_CAMERA_ONBOARD] = N_("Onboard"),   [LIFT_CAMERA_GIMBAL] = N_("Gimbal")};

/* In the order of LiftOverlay's bits. */
static const char *const overlay_actions[] = {"show-axes", "show-thrust", "show-setpoint",
                                              "show-wind", "show-trail",  NULL};

struct _LiftFlightView {
  AdwBin parent_instance;
  LiftSceneView *view;
  GtkMenuButton *camera_button;
  GtkLabel *caption, *behind;

  LiftSession *session;
  GAction *camera_action;         /* borrowed */
  LiftCameraMode scripted_camera; /* the user's choice holds until this changes */
  LiftScene scene;
};

G_DEFINE_FINAL_TYPE(LiftFlightView, lift_flight_view, ADW_TYPE_BIN)

static void choose_camera(LiftFlightView *self, LiftCameraMode mode) {
  g_action_change_state(self->camera_action, g_variant_new_string(camera_names[mode]));
}

static void on_camera(GSimpleAction *action, GVariant *name, void *data) {
  LiftFlightView *self = data;
  int mode = lift_words_find(g_variant_get_string(name, NULL), camera_names);
  g_return_if_fail(mode >= 0);
  g_simple_action_set_state(action, name);
  gtk_menu_button_set_label(self->camera_button, _(camera_labels[mode]));
  lift_scene_view_set_camera(self->view, mode);
}

static void on_orbit_requested(LiftFlightView *self) {
  choose_camera(self, LIFT_CAMERA_ORBIT);
}

static void on_overlay(GSimpleAction *action, GVariant *shown, void *data) {
  LiftFlightView *self = data;
  unsigned bit = 1U << lift_words_find(g_action_get_name(G_ACTION(action)), overlay_actions);
  g_simple_action_set_state(action, shown);
  self->scene.overlays = (self->scene.overlays & ~bit) | (g_variant_get_boolean(shown) ? bit : 0);
  lift_scene_view_set_scene(self->view, &self->scene);
}

static void refresh(LiftFlightView *self) {
  const LiftUpdate *update = lift_session_get_update(self->session);
  const LiftState *state = &update->state;
  lift_flight_scene_fill(&self->scene, self->session);
  lift_scene_view_set_scene(self->view, &self->scene);

  /* A caption tells of the script's flying, not the user's. */
  lift_label_show_text(
      self->caption, state->by_hand ? "" : lift_flight_get_caption(update->course.scenario, state));
  gtk_widget_set_visible(GTK_WIDGET(self->behind), update->behind);
  if (state->camera != self->scripted_camera)
    choose_camera(self, self->scripted_camera = state->camera);
}

static void add_actions(LiftFlightView *self, GActionMap *actions) {
  GActionEntry camera = {"camera", NULL, "s", "'follow'", on_camera, {0}};
  g_action_map_add_action_entries(actions, &camera, 1, self);
  self->camera_action = g_action_map_lookup_action(actions, "camera");
  for (int i = 0; overlay_actions[i]; i++) {
    GActionEntry overlay = {overlay_actions[i], NULL, NULL, "true", on_overlay, {0}};
    g_action_map_add_action_entries(actions, &overlay, 1, self);
    self->scene.overlays |= 1U << i;
  }

  g_autoptr(GMenu) menu = g_menu_new();
  for (int i = 0; camera_names[i]; i++) {
    g_autofree char *action = g_strconcat("win.camera::", camera_names[i], NULL);
    g_menu_append(menu, _(camera_labels[i]), action);
  }
  gtk_menu_button_set_menu_model(self->camera_button, G_MENU_MODEL(menu));
  choose_camera(self, LIFT_CAMERA_FOLLOW);
}

static void lift_flight_view_class_init(LiftFlightViewClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  g_type_ensure(LIFT_TYPE_SCENE_VIEW);
  gtk_widget_class_set_template_from_resource(widget_class, LIFT_UI_PATH("flight-view.ui"));
  gtk_widget_class_bind_template_child(widget_class, LiftFlightView, view);
  gtk_widget_class_bind_template_child(widget_class, LiftFlightView, camera_button);
  gtk_widget_class_bind_template_child(widget_class, LiftFlightView, caption);
  gtk_widget_class_bind_template_child(widget_class, LiftFlightView, behind);
  gtk_widget_class_bind_template_callback(widget_class, on_orbit_requested);
}

static void lift_flight_view_init(LiftFlightView *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *lift_flight_view_new(LiftSession *session, GActionMap *actions) {
  LiftFlightView *self = g_object_new(LIFT_TYPE_FLIGHT_VIEW, NULL);
  self->session = session;
  add_actions(self, actions);
  lift_session_follow(session, "advanced", refresh, self);
  return GTK_WIDGET(self);
}
