#include "app/blade-panel.h"

#include "app/slider-row.h"
#include "app/widgets.h"
#include "sim/kind.h"

enum {
  SPEED = LIFT_BLADE_AXES,
  ROW_COUNT
};

struct _LiftBladePanel {
  GtkBox parent_instance;
  GtkBox *speed_box, *collective_box, *cyclic_box;
  GtkSizeGroup *labels;
  GtkToggleButton *link;
  LiftSliderRow *rows[ROW_COUNT];
  LiftSession *session;
};

G_DEFINE_FINAL_TYPE(LiftBladePanel, lift_blade_panel, GTK_TYPE_BOX)

static void on_speed_moved(LiftBladePanel *self, double speed) {
  double top_speed = lift_session_get_state(self->session)->craft.max_speed;
  LiftCommand command = {.kind = LIFT_COMMAND_ROTOR_SPEED,
                         .index = LIFT_ALL_ROTORS,
                         .number = CLAMP(speed, 0, top_speed)};
  lift_session_send(self->session, &command, 1);
}

/* Linked collectives keep their difference, which is what yaws it. */
static void on_pitch_moved(LiftBladePanel *self, double value, double previous,
                           LiftSliderRow *moved) {
  bool linked = gtk_toggle_button_get_active(self->link) &&
                (moved == self->rows[LIFT_BLADE_UPPER] || moved == self->rows[LIFT_BLADE_LOWER]);
  LiftCommand commands[LIFT_BLADE_AXES];
  int count = 0;
  for (int i = 0; i < LIFT_BLADE_AXES; i++) {
    LiftSliderRow *row = self->rows[i];
    if (row != moved && !(linked && i < LIFT_BLADE_ROLL))
      continue;
    double pitch = row == moved ? value : value + (lift_slider_row_get_value(row) - previous);
    lift_slider_row_set_value(row, pitch);
    commands[count++] =
        (LiftCommand){.kind = LIFT_COMMAND_BLADE_PITCH, .index = i, .number = pitch};
  }
  lift_session_send(self->session, commands, count);
}

static void refresh(LiftBladePanel *self) {
  const LiftState *state = lift_session_get_state(self->session);
  const LiftCoaxialParams *params = &state->system.vehicle.airframe.coaxial;
  if (!lift_session_get_update(self->session)->settled ||
      !lift_state_can(state, LIFT_CAN_PITCH_BLADES))
    return;
  LiftBladePitch pitch = lift_coaxial_limit_pitch(params, state->blades.asked);
  for (int i = 0; i < LIFT_BLADE_AXES; i++) {
    if (i < LIFT_BLADE_ROLL)
      lift_slider_row_set_range(self->rows[i], params->min_collective, params->max_collective, NAN);
    else
      lift_slider_row_set_range(self->rows[i], -params->max_cyclic, params->max_cyclic, 0);
    lift_slider_row_set_value(self->rows[i], pitch.angles[i]);
  }
  lift_slider_row_set_range(self->rows[SPEED], 0, state->craft.max_speed, NAN);
  lift_slider_row_set_value(self->rows[SPEED],
                            fmax(state->rotors.asked[0], state->rotors.asked[1]));
}

static void start_over(LiftBladePanel *self) {
  for (int i = 0; i < ROW_COUNT; i++)
    lift_slider_row_revert(self->rows[i]);
}

static void lift_blade_panel_class_init(LiftBladePanelClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, LIFT_UI_PATH("blade-panel.ui"));
  gtk_widget_class_bind_template_child(widget_class, LiftBladePanel, speed_box);
  gtk_widget_class_bind_template_child(widget_class, LiftBladePanel, collective_box);
  gtk_widget_class_bind_template_child(widget_class, LiftBladePanel, cyclic_box);
  gtk_widget_class_bind_template_child(widget_class, LiftBladePanel, labels);
  gtk_widget_class_bind_template_child(widget_class, LiftBladePanel, link);
}

static void lift_blade_panel_init(LiftBladePanel *self) {
  const LiftSliderLook looks[ROW_COUNT] = {
      {_("upper"), _("Collective of the upper rotor, in degrees"), lift_palette_rotor(0),
       LIFT_DEGREE, 2, 0.05},
      {_("lower"), _("Collective of the lower rotor, in degrees"), lift_palette_rotor(1),
       LIFT_DEGREE, 2, 0.05},
      {_("roll"), _("Cyclic that rolls it right, in degrees"), lift_palette_axis(0), LIFT_DEGREE, 2,
       0.02},
      {_("pitch"), _("Cyclic that pitches it nose down, in degrees"), lift_palette_axis(1),
       LIFT_DEGREE, 2, 0.02},
      {_("both"), _("Speed of both rotors, in rpm"), lift_palette_single(), LIFT_RPM, 0, 10},
  };
  gtk_widget_init_template(GTK_WIDGET(self));
  GtkBox *boxes[ROW_COUNT] = {self->collective_box, self->collective_box, self->cyclic_box,
                              self->cyclic_box, self->speed_box};
  for (int i = 0; i < ROW_COUNT; i++) {
    self->rows[i] = lift_slider_row_new(&looks[i], self->labels);
    g_signal_connect_swapped(self->rows[i], "moved",
                             i == SPEED ? G_CALLBACK(on_speed_moved) : G_CALLBACK(on_pitch_moved),
                             self);
    gtk_box_append(boxes[i], GTK_WIDGET(self->rows[i]));
  }
}

GtkWidget *lift_blade_panel_new(LiftSession *session) {
  LiftBladePanel *self = g_object_new(LIFT_TYPE_BLADE_PANEL, NULL);
  self->session = session;
  lift_session_follow(session, "started", start_over, self);
  lift_session_follow(session, "readout", refresh, self);
  return GTK_WIDGET(self);
}
