#include "app/controls.h"

#include "app/restart-bar.h"
#include "app/rotor-panel.h"
#include "app/target-panel.h"
#include "app/telemetry.h"
#include "app/widgets.h"

struct _LiftControls {
  GtkBox parent_instance;
  GtkLabel *status;
  GtkBox *panels;
  LiftSession *session;
};

G_DEFINE_FINAL_TYPE(LiftControls, lift_controls, GTK_TYPE_BOX)

static const char *describe(const LiftState *state) {
  if (state->pilot.flip.stage != LIFT_FLIP_IDLE)
    return _("Flipping");
  switch (state->pilot.mode) {
  case LIFT_MODE_STOPPED:
    return state->watch.crashed ? _("Crashed, motors off") : _("Motors off");
  case LIFT_MODE_ROTORS:
    return state->watch.crashed ? _("Crashed, rotors as set") : _("Rotors as set");
  case LIFT_MODE_ATTITUDE:
    return _("Holding an attitude");
  case LIFT_MODE_LANDING:
    return _("Landing");
  default:
    return state->by_hand ? _("Following your target") : _("Following the script");
  }
}

static void refresh(LiftControls *self) {
  lift_label_show_text(self->status, describe(lift_session_get_state(self->session)));
}

static void lift_controls_class_init(LiftControlsClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, LIFT_UI_PATH("controls.ui"));
  gtk_widget_class_bind_template_child(widget_class, LiftControls, status);
  gtk_widget_class_bind_template_child(widget_class, LiftControls, panels);
}

static void lift_controls_init(LiftControls *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *lift_controls_new(LiftSession *session) {
  LiftControls *self = g_object_new(LIFT_TYPE_CONTROLS, NULL);
  self->session = session;
  gtk_box_append(self->panels, lift_target_panel_new(session));
  gtk_box_append(self->panels, lift_rotor_panel_new(session));
  gtk_box_append(GTK_BOX(self), lift_telemetry_new(session));
  gtk_box_append(GTK_BOX(self), lift_restart_bar_new(session));
  lift_session_follow(session, "readout", refresh, self);
  return GTK_WIDGET(self);
}
