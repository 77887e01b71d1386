#include "app/lesson-panel.h"

#include "app/dial.h"
#include "app/slider-row.h"
#include "app/widgets.h"
#include "sim/kind.h"

/* Of the hover speed: Start turns the rotors, and leaves the lift-off to the learner. */
static const double first_share = 0.8;

struct _LiftLessonPanel {
  GtkBox parent_instance;
  GtkWidget *start_button, *stop_button;
  GtkBox *rows_box;
  GtkSizeGroup *labels;
  LiftDial *dial;
  LiftSliderRow *speed, *angle;
  LiftSession *session;
  bool has_speed; /* the slider has been given one for this draft */
};

G_DEFINE_FINAL_TYPE(LiftLessonPanel, lift_lesson_panel, GTK_TYPE_BOX)

static void send_number(LiftLessonPanel *self, LiftCommandKind kind, double number) {
  lift_session_send(self->session,
                    &(LiftCommand){.kind = kind, .index = LIFT_ALL_ROTORS, .number = number}, 1);
}

static void on_start(LiftLessonPanel *self) {
  send_number(self, LIFT_COMMAND_ROTOR_SPEED, lift_slider_row_get_value(self->speed));
}

/* While the motors are off, the slider only says what Start will do. */
static void on_speed_moved(LiftLessonPanel *self, double speed) {
  const LiftUpdate *update = lift_session_get_update(self->session);
  lift_slider_row_set_value(self->speed, CLAMP(speed, 0, update->state.craft.max_speed));
  if (update->state.pilot.mode != LIFT_MODE_STOPPED)
    on_start(self);
}

/* The dial says which way, so the angle is never negative. */
static void on_angle_moved(LiftLessonPanel *self, double angle) {
  double most = lift_unit_to_si(LIFT_DEGREE, LIFT_MAX_BLADE_ANGLE);
  send_number(self, LIFT_COMMAND_BLADE_ANGLE, CLAMP(angle, 0, most));
}

static void on_turned(LiftLessonPanel *self, double direction) {
  send_number(self, LIFT_COMMAND_DIRECTION, direction);
}

static void refresh(LiftLessonPanel *self) {
  const LiftState *state = lift_session_get_state(self->session);
  if (!lift_session_get_update(self->session)->settled ||
      !lift_state_can(state, LIFT_CAN_TILT_LIFT))
    return;
  bool runs = state->pilot.mode != LIFT_MODE_STOPPED;
  double hover = lift_state_get_hover_speed(state);
  double hundred = lift_unit_to_si(LIFT_RPM, 100);
  double waiting = self->has_speed ? lift_slider_row_get_value(self->speed)
                                   : round(first_share * hover / hundred) * hundred;
  self->has_speed = true;
  lift_slider_row_set_range(self->speed, 0, state->craft.max_speed, NAN);
  lift_slider_row_set_mark(self->speed, hover < state->craft.max_speed ? hover : (double)NAN,
                           _("hover"));
  lift_slider_row_set_value(self->speed, runs ? state->rotors.asked[0] : waiting);
  lift_slider_row_set_value(self->angle, state->blades.angle);
  lift_dial_show(self->dial, state->blades.direction, lift_session_get_frame(self->session));
  gtk_widget_set_sensitive(self->start_button, !runs);
  gtk_widget_set_sensitive(self->stop_button, runs);
}

static void on_stop(LiftLessonPanel *self) {
  lift_session_send(self->session, &(LiftCommand){.kind = LIFT_COMMAND_STOP}, 1);
}

static void start_over(LiftLessonPanel *self) {
  lift_slider_row_revert(self->speed);
  lift_slider_row_revert(self->angle);
}

static void forget_speed(LiftLessonPanel *self) {
  self->has_speed = false;
}

static void lift_lesson_panel_class_init(LiftLessonPanelClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  g_type_ensure(LIFT_TYPE_DIAL);
  gtk_widget_class_set_template_from_resource(widget_class, LIFT_UI_PATH("lesson-panel.ui"));
  gtk_widget_class_bind_template_child(widget_class, LiftLessonPanel, start_button);
  gtk_widget_class_bind_template_child(widget_class, LiftLessonPanel, stop_button);
  gtk_widget_class_bind_template_child(widget_class, LiftLessonPanel, rows_box);
  gtk_widget_class_bind_template_child(widget_class, LiftLessonPanel, labels);
  gtk_widget_class_bind_template_child(widget_class, LiftLessonPanel, dial);
  gtk_widget_class_bind_template_callback(widget_class, on_start);
  gtk_widget_class_bind_template_callback(widget_class, on_stop);
  gtk_widget_class_bind_template_callback(widget_class, on_turned);
}

static LiftSliderRow *add_row(LiftLessonPanel *self, LiftSliderLook look, GCallback on_moved) {
  LiftSliderRow *row = lift_slider_row_new(&look, self->labels);
  g_signal_connect_swapped(row, "moved", on_moved, self);
  gtk_box_append(self->rows_box, GTK_WIDGET(row));
  return row;
}

static void lift_lesson_panel_init(LiftLessonPanel *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  self->speed = add_row(self,
                        (LiftSliderLook){_("rpm"), _("Speed of both rotors, in rpm"),
                                         lift_palette_rotor(0), LIFT_RPM, 0, 10},
                        G_CALLBACK(on_speed_moved));
  self->angle = add_row(self,
                        (LiftSliderLook){_("angle, °"), _("Blade angle, in degrees"),
                                         lift_palette_single(), LIFT_DEGREE, 1, 0.5},
                        G_CALLBACK(on_angle_moved));
  lift_slider_row_set_range(self->angle, 0, lift_unit_to_si(LIFT_DEGREE, LIFT_MAX_BLADE_ANGLE),
                            NAN);
}

GtkWidget *lift_lesson_panel_new(LiftSession *session) {
  LiftLessonPanel *self = g_object_new(LIFT_TYPE_LESSON_PANEL, NULL);
  self->session = session;
  lift_session_follow(session, "opened", forget_speed, self);
  lift_session_follow(session, "started", start_over, self);
  lift_session_follow(session, "readout", refresh, self);
  return GTK_WIDGET(self);
}
