#include "app/flight-view.h"

#include "app/cockpit.h"
#include "app/flight-scene.h"
#include "app/hud.h"
#include "app/scene-view.h"
#include "app/widgets.h"
#include "base/words.h"
#include "sim/kind.h"

static const char *const *const camera_names = LIFT_CAMERA_CHOICES;
static const char *const camera_labels[] = {
    [LIFT_CAMERA_FOLLOW] = N_("Follow"),     [LIFT_CAMERA_ORBIT] = N_("Orbit"),
    [LIFT_CAMERA_OBSERVER] = N_("Observer"), [LIFT_CAMERA_TOP] = N_("Top"),
    [LIFT_CAMERA_ONBOARD] = N_("Onboard"),   [LIFT_CAMERA_GIMBAL] = N_("Gimbal")};

/* In the order of LiftOverlay's bits. */
static const char *const overlay_actions[] = {"show-axes", "show-thrust", "show-setpoint",
                                              "show-wind", "show-trail",  NULL};

enum {
  GAP = 10 /* pixels between the edges, the inset, the caption and the notice */
};

struct _LiftFlightView {
  AdwBin parent_instance;
  LiftSceneView *view;
  GtkWidget *menus;
  GtkButton *gear_button;
  GtkMenuButton *camera_button;
  GtkLabel *caption, *behind;
  LiftNotice *notice;
  GtkWidget *inset;
  GtkDrawingArea *inset_picture;
  LiftHud *hud, *inset_hud;
  LiftCockpit *cockpit;

  LiftSession *session;
  LiftWardrobe *wardrobe;
  GActionMap *actions;                   /* borrowed */
  GAction *camera_action, *inset_action; /* borrowed */
  LiftCameraMode camera;
  bool has_cockpit;

  /* What the scenario asks for. The user's choice holds until that changes. */
  bool suits_inset, suits_overlays;
  LiftCameraMode scripted_camera;
  LiftCameraMode taken_camera; /* that a replay of the take would have now */

  LiftScene scene; /* its terrain is the flight's, and its costumes the wardrobe's */
};

G_DEFINE_FINAL_TYPE(LiftFlightView, lift_flight_view, ADW_TYPE_BIN)

static void choose_camera(LiftFlightView *self, LiftCameraMode mode) {
  g_action_change_state(self->camera_action, g_variant_new_string(camera_names[mode]));
}

static const char *name_camera(LiftFlightView *self, LiftCameraMode mode) {
  return mode == LIFT_CAMERA_ONBOARD && self->has_cockpit ? _("Cockpit") : _(camera_labels[mode]);
}

static void show_pictures(LiftFlightView *self) {
  bool works = lift_scene_view_can_draw(self->view);
  bool films = self->camera == LIFT_CAMERA_GIMBAL;
  lift_hud_set_style(self->hud, films && works ? LIFT_HUD_FULL : LIFT_HUD_PLAIN);
  gtk_widget_set_visible(GTK_WIDGET(self->inset_hud), !films);
  gtk_widget_set_visible(GTK_WIDGET(self->cockpit),
                         self->has_cockpit && self->camera == LIFT_CAMERA_ONBOARD);
  gtk_widget_set_visible(self->inset, works && self->scene.has_gimbal &&
                                          lift_action_is_on(self->actions, "show-inset"));
}

/* The take gets the cameras that the script does not choose by itself. */
static void note_camera(LiftFlightView *self) {
  if (self->camera != self->taken_camera)
    lift_session_note(self->session,
                      &(LiftCommand){.kind = LIFT_COMMAND_CAMERA, .index = (int)self->camera});
  self->taken_camera = self->camera;
}

static void on_camera(GSimpleAction *action, GVariant *name, void *data) {
  LiftFlightView *self = data;
  int mode = lift_words_find(g_variant_get_string(name, NULL), camera_names);
  g_return_if_fail(mode >= 0);
  if (mode == LIFT_CAMERA_GIMBAL && !self->scene.has_gimbal)
    return;
  self->camera = mode;
  note_camera(self);
  g_simple_action_set_state(action, name);
  gtk_menu_button_set_label(self->camera_button, name_camera(self, mode));
  lift_scene_view_set_camera(self->view, mode);
  show_pictures(self);
}

static void on_swap(LiftFlightView *self) {
  choose_camera(self, self->camera == LIFT_CAMERA_GIMBAL ? LIFT_CAMERA_FOLLOW : LIFT_CAMERA_GIMBAL);
}

static void on_inset(GSimpleAction *action, GVariant *shown, void *self) {
  g_simple_action_set_state(action, shown);
  show_pictures(self);
}

static void on_orbit_requested(LiftFlightView *self) {
  choose_camera(self, LIFT_CAMERA_ORBIT);
}

static void on_overlay(GSimpleAction *action, GVariant *shown, void *data) {
  LiftFlightView *self = data;
  g_simple_action_set_state(action, shown);
  bool any = lift_action_is_on(self->actions, "show-overlays");
  self->scene.overlays = 0;
  for (int i = 0; overlay_actions[i]; i++) {
    self->scene.overlays |=
        any && lift_action_is_on(self->actions, overlay_actions[i]) ? 1U << i : 0;
    g_simple_action_set_enabled(
        G_SIMPLE_ACTION(g_action_map_lookup_action(self->actions, overlay_actions[i])), any);
  }
  lift_scene_view_set_scene(self->view, &self->scene);
}

static void suit_scenario(LiftFlightView *self, const char *action, bool *suited, bool suits) {
  if (*suited != suits)
    g_action_change_state(g_action_map_lookup_action(self->actions, action),
                          g_variant_new_boolean(suits));
  *suited = suits;
}

static void offer_cameras(LiftFlightView *self) {
  g_autoptr(GMenu) menu = g_menu_new();
  for (int i = 0; camera_names[i]; i++) {
    g_autofree char *action = g_strconcat("win.camera::", camera_names[i], NULL);
    if (i != LIFT_CAMERA_GIMBAL || self->scene.has_gimbal)
      g_menu_append(menu, name_camera(self, i), action);
  }
  gtk_menu_button_set_menu_model(self->camera_button, G_MENU_MODEL(menu));
  g_simple_action_set_enabled(G_SIMPLE_ACTION(self->inset_action), self->scene.has_gimbal);
  choose_camera(self, self->camera == LIFT_CAMERA_GIMBAL ? LIFT_CAMERA_FOLLOW : self->camera);
}

static void on_gear(LiftFlightView *self) {
  bool is_up = lift_session_get_state(self->session)->gear.up;
  lift_session_send(self->session, &(LiftCommand){.kind = LIFT_COMMAND_GEAR, .index = !is_up}, 1);
}

static void show_gear(LiftFlightView *self, const LiftState *state) {
  const char *label = state->gear.up ? _("Lower Gear") : _("Raise Gear");
  if (g_strcmp0(label, gtk_button_get_label(self->gear_button)) != 0)
    gtk_button_set_label(self->gear_button, label);
  gtk_widget_set_visible(GTK_WIDGET(self->gear_button), lift_wardrobe_has_gear(self->wardrobe));
}

static void refresh(LiftFlightView *self) {
  const LiftUpdate *update = lift_session_get_update(self->session);
  const LiftState *state = &update->state;
  bool had_gimbal = self->scene.has_gimbal;
  bool had_cockpit = self->has_cockpit;
  self->has_cockpit = !lift_state_can(state, LIFT_CAN_HOVER);
  lift_flight_scene_fill(&self->scene, self->session);
  lift_wardrobe_fill(self->wardrobe, &self->scene);
  lift_scene_view_set_scene(self->view, &self->scene);
  show_gear(self, state);
  if (self->scene.has_gimbal != had_gimbal || self->has_cockpit != had_cockpit)
    offer_cameras(self);
  /* Only phases give the gimbal something to look at. */
  suit_scenario(self, "show-inset", &self->suits_inset,
                update->course.scenario->setup.phases.count > 0);
  suit_scenario(self, "show-overlays", &self->suits_overlays, update->course.flown.overlays);

  /* A caption tells of the script's flying, not the user's. */
  lift_label_show_text(
      self->caption, state->by_hand ? "" : lift_flight_get_caption(update->course.scenario, state));
  gtk_widget_set_visible(GTK_WIDGET(self->behind), update->behind);
  if (state->camera != self->scripted_camera)
    choose_camera(self, self->scripted_camera = self->taken_camera = state->camera);
}

/* A camera that glided to each answer would lag behind the hand, and its frames would hold up the
 * next. */
static void on_runs_changed(LiftFlightView *self) {
  refresh(self);
  if (lift_session_is_what_if(self->session))
    lift_scene_view_cut(self->view);
}

static void on_started(LiftFlightView *self) {
  self->taken_camera = lift_session_get_state(self->session)->camera;
  refresh(self);
  note_camera(self);
}

/* Layout: any cockpit at the bottom, then the inset in the corner, the caption beside or above it,
 * and the notice above both. */

static GdkRectangle place_inset(LiftFlightView *self, int width, int height) {
  if (!gtk_widget_get_visible(self->inset))
    return (GdkRectangle){width, height, 0, 0};
  double em = lift_pen_measure_em(self->inset);
  double wanted = fmax(fmin(0.42 * width, 0.26 * height * 16 / 9), 13 * em);
  int across = MAX((int)fmin(wanted, width - 2 * GAP), 64);
  int down = across * 9 / 16;
  return (GdkRectangle){width - GAP - across, height - GAP - down, across, down};
}

/* Centred between the left edge and `right`, and just above `bottom`. */
static GdkRectangle place_text(GtkWidget *text, int right, int bottom) {
  if (!gtk_widget_get_visible(text))
    return (GdkRectangle){0, bottom, 0, 0};
  int least = 0;
  GdkRectangle place = {0};
  gtk_widget_measure(text, GTK_ORIENTATION_HORIZONTAL, -1, &least, &place.width, NULL, NULL);
  place.width = MAX(MIN(place.width, right - 2 * GAP), least);
  gtk_widget_measure(text, GTK_ORIENTATION_VERTICAL, place.width, NULL, &place.height, NULL, NULL);
  place.x = (right - place.width) / 2;
  place.y = bottom - GAP - place.height;
  return place;
}

static GdkRectangle place_caption(LiftFlightView *self, int width, int height, GdkRectangle inset) {
  GdkRectangle beside = place_text(GTK_WIDGET(self->caption), inset.x, height);
  bool fits = inset.height == 0 || (beside.y >= inset.y && beside.x + beside.width <= inset.x &&
                                    inset.x >= 14 * lift_pen_measure_em(self->inset));
  return fits ? beside : place_text(GTK_WIDGET(self->caption), width, inset.y);
}

static gboolean place_child(LiftFlightView *self, GtkWidget *child, GdkRectangle *place,
                            GtkWidget *overlay) {
  int width = gtk_widget_get_width(overlay);
  int height = gtk_widget_get_height(overlay);
  GdkRectangle cockpit = place_text(GTK_WIDGET(self->cockpit), width, height);
  height = cockpit.y;
  GdkRectangle inset = place_inset(self, width, height);
  if (child == GTK_WIDGET(self->cockpit))
    *place = cockpit;
  else if (child == self->inset)
    *place = inset;
  else if (child == GTK_WIDGET(self->caption))
    *place = place_caption(self, width, height, inset);
  else if (child == GTK_WIDGET(self->notice))
    *place = place_text(child, width, MIN(place_caption(self, width, height, inset).y, inset.y));
  else
    return FALSE;
  return TRUE;
}

static void add_actions(LiftFlightView *self, GActionMap *actions) {
  const GActionEntry entries[] = {{"camera", NULL, "s", "'follow'", on_camera, {0}},
                                  {"show-inset", NULL, NULL, "false", on_inset, {0}},
                                  {"show-overlays", NULL, NULL, "true", on_overlay, {0}}};
  self->actions = actions;
  self->suits_overlays = true;
  g_action_map_add_action_entries(actions, entries, G_N_ELEMENTS(entries), self);
  self->inset_action = g_action_map_lookup_action(actions, "show-inset");
  self->camera_action = g_action_map_lookup_action(actions, "camera");
  for (int i = 0; overlay_actions[i]; i++) {
    GActionEntry overlay = {overlay_actions[i], NULL, NULL, "true", on_overlay, {0}};
    g_action_map_add_action_entries(actions, &overlay, 1, self);
    self->scene.overlays |= 1U << i;
  }
  offer_cameras(self);
}

static void lift_flight_view_class_init(LiftFlightViewClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  g_type_ensure(LIFT_TYPE_COCKPIT);
  g_type_ensure(LIFT_TYPE_HUD);
  g_type_ensure(LIFT_TYPE_NOTICE);
  g_type_ensure(LIFT_TYPE_SCENE_VIEW);
  gtk_widget_class_set_template_from_resource(widget_class, LIFT_UI_PATH("flight-view.ui"));
  gtk_widget_class_bind_template_child(widget_class, LiftFlightView, view);
  gtk_widget_class_bind_template_child(widget_class, LiftFlightView, menus);
  gtk_widget_class_bind_template_child(widget_class, LiftFlightView, gear_button);
  gtk_widget_class_bind_template_child(widget_class, LiftFlightView, camera_button);
  gtk_widget_class_bind_template_child(widget_class, LiftFlightView, caption);
  gtk_widget_class_bind_template_child(widget_class, LiftFlightView, behind);
  gtk_widget_class_bind_template_child(widget_class, LiftFlightView, notice);
  gtk_widget_class_bind_template_child(widget_class, LiftFlightView, inset);
  gtk_widget_class_bind_template_child(widget_class, LiftFlightView, inset_picture);
  gtk_widget_class_bind_template_child(widget_class, LiftFlightView, hud);
  gtk_widget_class_bind_template_child(widget_class, LiftFlightView, inset_hud);
  gtk_widget_class_bind_template_child(widget_class, LiftFlightView, cockpit);
  gtk_widget_class_bind_template_callback(widget_class, place_child);
  gtk_widget_class_bind_template_callback(widget_class, show_pictures);
  gtk_widget_class_bind_template_callback(widget_class, on_swap);
  gtk_widget_class_bind_template_callback(widget_class, on_gear);
  gtk_widget_class_bind_template_callback(widget_class, on_orbit_requested);
}

static void lift_flight_view_init(LiftFlightView *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  lift_hud_keep_clear_of(self->hud, self->menus);
  lift_hud_set_style(self->inset_hud, LIFT_HUD_COMPACT);
  lift_scene_view_lend_picture(self->view, self->inset_picture);
}

LiftFlightView *lift_flight_view_new(LiftSession *session, LiftWardrobe *wardrobe,
                                     GActionMap *actions) {
  LiftFlightView *self = g_object_new(LIFT_TYPE_FLIGHT_VIEW, NULL);
  self->session = session;
  self->wardrobe = wardrobe;
  g_signal_connect_object(wardrobe, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
  add_actions(self, actions);
  lift_session_follow(session, "started", on_started, self);
  lift_session_follow(session, "advanced", refresh, self);
  lift_session_follow(session, "runs-changed", on_runs_changed, self);
  lift_cockpit_follow(self->cockpit, session);
  lift_hud_follow(self->hud, session);
  lift_hud_follow(self->inset_hud, session);
  return self;
}

LiftNotice *lift_flight_view_get_notice(LiftFlightView *self) {
  return self->notice;
}

bool lift_flight_view_can_draw(LiftFlightView *self) {
  return lift_scene_view_can_draw(self->view);
}

bool lift_flight_view_is_loading(LiftFlightView *self) {
  return lift_wardrobe_is_loading(self->wardrobe);
}

const char *lift_flight_view_get_faults(LiftFlightView *self) {
  return lift_wardrobe_get_faults(self->wardrobe);
}

void lift_flight_view_pass_time(LiftFlightView *self, double seconds) {
  lift_scene_view_pass_time(self->view, seconds);
  lift_notice_pass_time(self->notice, seconds);
}
