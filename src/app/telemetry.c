#include "app/telemetry.h"

#include "app/reading.h"
#include "app/widgets.h"
#include "sim/kind.h"

enum {
  COLUMNS = 3,
  DIGITS = 4 /* which leave a gap to the next cell */
};

static const struct {
  const char *label;
  const char *signals[COLUMNS];
  int decimals[COLUMNS];
  bool own_units;    /* each cell has one, and the label none */
  const char *needs; /* the path of a section that the vehicle must use, or NULL */
} lines[] = {
    {N_("Position, m"), {"position.x", "position.y", "position.z"}, {2, 2, 2}, false, NULL},
    {N_("Velocity, m/s"), {"velocity.x", "velocity.y", "velocity.z"}, {2, 2, 2}, false, NULL},
    {N_("Attitude, °"),
     {"attitude.roll", "attitude.pitch", "attitude.yaw"},
     {1, 1, 1},
     false,
     NULL},
    {N_("Rates, °/s"), {"rate.p", "rate.q", "rate.r"}, {1, 1, 1}, false, NULL},
    {N_("Battery"),
     {"battery.voltage", "battery.current", "battery.charge"},
     {2, 1, 0},
     true,
     "vehicle.battery"},
};

struct _LiftTelemetry {
  GtkGrid parent_instance;
  GtkLabel *title;
  GtkInscription *cells[G_N_ELEMENTS(lines)][COLUMNS];
  LiftSession *session;
};

G_DEFINE_FINAL_TYPE(LiftTelemetry, lift_telemetry, GTK_TYPE_GRID)

static char *format_cell(LiftSession *session, const char *name, int decimals, bool with_unit) {
  const LiftSignals *signals = lift_session_get_signals(session);
  int column = lift_signals_find(signals, name);
  if (column < 0)
    return g_strdup("–");
  return lift_reading_format(lift_session_read(session, name), decimals, DIGITS,
                             with_unit ? signals->list[column].unit : LIFT_UNITLESS);
}

static void refresh(LiftTelemetry *self) {
  for (size_t line = 0; line < G_N_ELEMENTS(lines); line++)
    for (int i = 0; i < COLUMNS; i++) {
      g_autofree char *text = format_cell(self->session, lines[line].signals[i],
                                          lines[line].decimals[i], lines[line].own_units);
      gtk_inscription_set_text(self->cells[line][i], text);
    }
}

static void choose_lines(LiftTelemetry *self) {
  const LiftVehicle *vehicle = &lift_session_get_state(self->session)->system.vehicle;
  for (int line = 0; line < (int)G_N_ELEMENTS(lines); line++)
    for (int i = 0; lines[line].needs && i <= COLUMNS; i++)
      gtk_widget_set_visible(gtk_grid_get_child_at(GTK_GRID(self), i, line + 1),
                             lift_session_get_log(self->session) ||
                                 lift_vehicle_uses(vehicle, lines[line].needs));
}

static void show_frame(LiftTelemetry *self) {
  LiftFrame frame = lift_session_get_frame(self->session);
  g_autofree char *title = g_strdup_printf(_("State, %s"), lift_frame_get_name(frame));
  gtk_label_set_text(self->title, title);
  gtk_widget_set_tooltip_text(
      GTK_WIDGET(self->title),
      frame == LIFT_FRAME_NED
          ? _("x north, y east, z down. Positive pitch is nose up, and yaw 0 faces north.")
          : _("x east, y north, z up. Positive pitch is nose down, and yaw 0 faces east."));
}

static void lift_telemetry_class_init(LiftTelemetryClass *class G_GNUC_UNUSED) {}

static void lift_telemetry_init(LiftTelemetry *self) {
  const char *heads[COLUMNS] = {_("x, roll"), _("y, pitch"), _("z, yaw")};
  GtkGrid *grid = GTK_GRID(self);
  gtk_widget_add_css_class(GTK_WIDGET(self), "telemetry");
  gtk_grid_set_row_spacing(grid, 3);
  self->title = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, NULL);
  gtk_widget_add_css_class(GTK_WIDGET(self->title), "heading");
  gtk_grid_attach(grid, GTK_WIDGET(self->title), 0, 0, 1, 1);
  for (int i = 0; i < COLUMNS; i++) {
    GtkWidget *head = g_object_new(GTK_TYPE_LABEL, "label", heads[i], "xalign", 1.0, "hexpand",
                                   TRUE, "css-classes", LIFT_WORDS("caption", "dim-label"), NULL);
    gtk_grid_attach(grid, head, i + 1, 0, 1, 1);
  }

  for (int line = 0; line < (int)G_N_ELEMENTS(lines); line++) {
    GtkWidget *label =
        g_object_new(GTK_TYPE_LABEL, "label", _(lines[line].label), "xalign", 0.0, NULL);
    gtk_grid_attach(grid, label, 0, line + 1, 1, 1);
    for (int i = 0; i < COLUMNS; i++) {
      self->cells[line][i] = GTK_INSCRIPTION(lift_readout_new(7, 1));
      gtk_grid_attach(grid, GTK_WIDGET(self->cells[line][i]), i + 1, line + 1, 1, 1);
    }
  }
}

GtkWidget *lift_telemetry_new(LiftSession *session) {
  LiftTelemetry *self = g_object_new(LIFT_TYPE_TELEMETRY, NULL);
  self->session = session;
  lift_session_follow(session, "started", choose_lines, self);
  lift_session_follow(session, "advanced", refresh, self);
  lift_session_follow(session, "notify::ned", show_frame, self);
  show_frame(self);
  return GTK_WIDGET(self);
}
