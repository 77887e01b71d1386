#include "app/rotor-panel.h"

#include "app/slider-row.h"
#include "app/widgets.h"

struct _LiftRotorPanel {
  GtkBox parent_instance;
  GtkBox *rows_box;
  GtkSizeGroup *labels;
  GtkToggleButton *link;
  LiftSliderRow *rows[LIFT_MAX_ROTORS];
  int count;
  LiftSession *session;
};

G_DEFINE_FINAL_TYPE(LiftRotorPanel, lift_rotor_panel, GTK_TYPE_BOX)

/* Linked sliders keep their differences. */
static void on_moved(LiftRotorPanel *self, double value, double previous, LiftSliderRow *moved) {
  double top_speed = lift_session_get_state(self->session)->craft.max_speed;
  bool linked = gtk_toggle_button_get_active(self->link);
  LiftCommand commands[LIFT_MAX_ROTORS];
  int count = 0;
  for (int i = 0; i < self->count; i++) {
    if (self->rows[i] != moved && !linked)
      continue;
    double speed = self->rows[i] == moved
                       ? value
                       : value + (lift_slider_row_get_value(self->rows[i]) - previous);
    speed = CLAMP(speed, 0, top_speed);
    lift_slider_row_set_value(self->rows[i], speed);
    commands[count++] =
        (LiftCommand){.kind = LIFT_COMMAND_ROTOR_SPEED, .index = i, .number = speed};
  }
  lift_session_send(self->session, commands, count);
}

static void refresh(LiftRotorPanel *self) {
  const LiftState *state = lift_session_get_state(self->session);
  if (!lift_session_get_update(self->session)->settled)
    return;
  for (int i = 0; i < self->count; i++) {
    lift_slider_row_set_range(self->rows[i], 0, state->craft.max_speed,
                              lift_state_get_hover_speed(state));
    lift_slider_row_set_value(self->rows[i], state->rotors.failed[i] ? 0 : state->rotors.asked[i]);
    gtk_widget_set_sensitive(GTK_WIDGET(self->rows[i]), !state->rotors.failed[i]);
  }
}

/* Where a rotor stands, to the nearest eighth of a turn. */
static const char *name_place(LiftVec3 hub) {
  const char *names[] = {_("front"), _("front left"), _("left"),  _("rear left"),
                         _("rear"),  _("rear right"), _("right"), _("front right")};
  if (hub.x == 0 && hub.y == 0)
    return _("centre");
  /* Halfway between two, the diagonal is the more telling. */
  double eighths = atan2(hub.y, hub.x) / (G_PI / 4);
  int square = 2 * (int)lround(eighths / 2);
  int nearest = fabs(eighths - square) < 0.25 ? square : square + (eighths > square ? 1 : -1);
  return names[(nearest + 8) % 8];
}

static void rebuild(LiftRotorPanel *self) {
  const LiftShape *shape = &lift_session_get_state(self->session)->craft.shape;
  for (int i = 0; i < self->count; i++)
    lift_slider_row_revert(self->rows[i]);
  lift_box_clear(self->rows_box);
  self->count = shape->rotor_count;
  for (int i = 0; i < self->count; i++) {
    const char *place = name_place(shape->hubs[i]);
    g_autofree char *label = g_strdup_printf("%d %s", i + 1, place);
    g_autofree char *name =
        g_strdup_printf(_("Rotor %d: %s, %s from above"), i + 1, place,
                        shape->spins[i] > 0 ? _("clockwise") : _("counter-clockwise"));
    LiftSliderLook look = {label, name, lift_palette_rotor(i), LIFT_RPM, 0, 10};
    self->rows[i] = lift_slider_row_new(&look, self->labels);
    g_signal_connect_swapped(self->rows[i], "moved", G_CALLBACK(on_moved), self);
    gtk_box_append(self->rows_box, GTK_WIDGET(self->rows[i]));
  }
}

static void lift_rotor_panel_class_init(LiftRotorPanelClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, LIFT_UI_PATH("rotor-panel.ui"));
  gtk_widget_class_bind_template_child(widget_class, LiftRotorPanel, rows_box);
  gtk_widget_class_bind_template_child(widget_class, LiftRotorPanel, labels);
  gtk_widget_class_bind_template_child(widget_class, LiftRotorPanel, link);
}

static void lift_rotor_panel_init(LiftRotorPanel *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *lift_rotor_panel_new(LiftSession *session) {
  LiftRotorPanel *self = g_object_new(LIFT_TYPE_ROTOR_PANEL, NULL);
  self->session = session;
  lift_session_follow(session, "started", rebuild, self);
  lift_session_follow(session, "readout", refresh, self);
  return GTK_WIDGET(self);
}
