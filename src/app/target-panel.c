#include "app/target-panel.h"

#include "app/slider-row.h"
#include "app/widgets.h"

enum {
  HEADING = 3,
  ROW_COUNT
};

/* The sliders span this many metres from the start, or the terrain up to the second figure, and
 * widen for a target beyond. */
static const double least_reach = 20;
static const double terrain_reach = 1000;

/* A target that is slid into a hill rises to stay this far above it. */
static const double least_clearance = 2;

struct _LiftTargetPanel {
  GtkBox parent_instance;
  GtkBox *rows_box;
  GtkSizeGroup *labels;
  LiftSliderRow *rows[ROW_COUNT];
  LiftSession *session;
  double reach, rise; /* sideways from the start, and above its height over the surface */
  double clearance;   /* of the target over the surface */
};

G_DEFINE_FINAL_TYPE(LiftTargetPanel, lift_target_panel, GTK_TYPE_BOX)

/* The world z of the land or water at a place. */
static double find_surface(LiftTargetPanel *self, LiftVec3 place) {
  const LiftUpdate *update = lift_session_get_update(self->session);
  LiftScenery scenery = lift_state_get_scenery(&update->state, update->course.terrain);
  return lift_scenery_get_surface(&scenery, place);
}

static void on_position_moved(LiftTargetPanel *self, double value G_GNUC_UNUSED,
                              double previous G_GNUC_UNUSED, LiftSliderRow *row) {
  LiftVec3 shown = {lift_slider_row_get_value(self->rows[0]),
                    lift_slider_row_get_value(self->rows[1]),
                    lift_slider_row_get_value(self->rows[2])};
  LiftVec3 target = lift_frame_convert_world(lift_session_get_frame(self->session), shown);
  double surface = find_surface(self, target);
  if (row != self->rows[2])
    target.z = fmax(target.z, surface + fmin(self->clearance, least_clearance));
  self->clearance = target.z - surface;
  lift_session_send(self->session, &(LiftCommand){.kind = LIFT_COMMAND_GO_TO, .vector = target}, 1);
}

static void on_heading_moved(LiftTargetPanel *self, double shown) {
  double heading = lift_frame_convert_heading(lift_session_get_frame(self->session), shown);
  lift_session_send(self->session, &(LiftCommand){.kind = LIFT_COMMAND_TURN_TO, .number = heading},
                    1);
}

static void show_position(LiftTargetPanel *self, LiftVec3 home, LiftVec3 target, LiftFrame frame) {
  LiftVec3 away = lift_vec3_sub(target, home);
  double surface = find_surface(self, target);
  double home_height = fmax(floor(home.z - find_surface(self, home)), 0);
  self->clearance = target.z - surface;
  while (fmax(fabs(away.x), fabs(away.y)) > self->reach * 1.001)
    self->reach *= 2;
  while (self->clearance > (home_height + self->rise) * 1.001)
    self->rise *= 2;
  double reach = self->reach;
  LiftVec3 low =
      lift_frame_convert_world(frame, lift_vec3(home.x - reach, home.y - reach, surface));
  LiftVec3 high = lift_frame_convert_world(
      frame, lift_vec3(home.x + reach, home.y + reach, surface + home_height + self->rise));
  LiftVec3 shown = lift_frame_convert_world(frame, target);

  lift_slider_row_set_range(self->rows[0], low.x, high.x, NAN);
  lift_slider_row_set_range(self->rows[1], low.y, high.y, NAN);
  lift_slider_row_set_range(self->rows[2], fmin(low.z, high.z), fmax(low.z, high.z), NAN);
  lift_slider_row_set_value(self->rows[0], shown.x);
  lift_slider_row_set_value(self->rows[1], shown.y);
  lift_slider_row_set_value(self->rows[2], shown.z);
}

/* With the autopilot off, the sliders follow the vehicle, so that it takes over from there. */
static void refresh(LiftTargetPanel *self) {
  const LiftState *state = lift_session_get_state(self->session);
  LiftFrame frame = lift_session_get_frame(self->session);
  LiftTarget target = state->pilot.target;
  if (!lift_session_get_update(self->session)->settled)
    return;
  if (!lift_autopilot_is_engaged(&state->pilot))
    target = (LiftTarget){.position = state->body.position,
                          .heading = lift_quat_to_euler(state->body.attitude).z};
  show_position(self, state->home.position, target.position, frame);
  lift_slider_row_set_value(self->rows[HEADING], lift_frame_convert_heading(frame, target.heading));
}

static void start_over(LiftTargetPanel *self) {
  const LiftTerrain *terrain = lift_session_get_update(self->session)->course.terrain;
  double half = lift_terrain_get_width(terrain) / 2;
  self->reach = CLAMP(half, least_reach, terrain_reach);
  self->rise = least_reach;
  for (int i = 0; i < ROW_COUNT; i++)
    lift_slider_row_revert(self->rows[i]);
}

static void lift_target_panel_class_init(LiftTargetPanelClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, LIFT_UI_PATH("target-panel.ui"));
  gtk_widget_class_bind_template_child(widget_class, LiftTargetPanel, rows_box);
  gtk_widget_class_bind_template_child(widget_class, LiftTargetPanel, labels);
}

static void lift_target_panel_init(LiftTargetPanel *self) {
  const LiftSliderLook looks[ROW_COUNT] = {
      {_("x, m"), _("Target x, in metres"), lift_palette_axis(0), LIFT_METRE, 1, 0.1},
      {_("y, m"), _("Target y, in metres"), lift_palette_axis(1), LIFT_METRE, 1, 0.1},
      {_("z, m"), _("Target z, in metres"), lift_palette_axis(2), LIFT_METRE, 1, 0.1},
      {_("yaw, °"), _("Target heading, in degrees"), lift_palette_axis(2), LIFT_DEGREE, 0, 1},
  };
  gtk_widget_init_template(GTK_WIDGET(self));
  for (int i = 0; i < ROW_COUNT; i++) {
    self->rows[i] = lift_slider_row_new(&looks[i], self->labels);
    g_signal_connect_swapped(
        self->rows[i], "moved",
        i == HEADING ? G_CALLBACK(on_heading_moved) : G_CALLBACK(on_position_moved), self);
    gtk_box_append(self->rows_box, GTK_WIDGET(self->rows[i]));
  }
  lift_slider_row_set_range(self->rows[HEADING], -G_PI, G_PI, NAN);
}

GtkWidget *lift_target_panel_new(LiftSession *session) {
  LiftTargetPanel *self = g_object_new(LIFT_TYPE_TARGET_PANEL, NULL);
  self->session = session;
  lift_session_follow(session, "started", start_over, self);
  lift_session_follow(session, "readout", refresh, self);
  return GTK_WIDGET(self);
}
