#include "app/force-strip.h"

#include "app/widgets.h"
#include "base/number.h"
#include "sim/kind.h"

static const struct {
  const char *label, *signal;
  int decimals, width_chars;
} cells[] = {
    {N_("Rotor speed"), "rotor.1.speed", 0, 8},
    {N_("Blade angle"), "blade_angle", 1, 6},
    {N_("Lift"), "thrust", 3, 8},
    {N_("Net force"), "net_force", 3, 8},
    {N_("Vertical acceleration"), "acceleration.z", 3, 11},
    {N_("Vertical speed"), "velocity.z", 2, 10},
    {N_("Height"), "height", 2, 9},
};

struct _LiftForceStrip {
  GtkBox parent_instance;
  GtkInscription *values[G_N_ELEMENTS(cells)];
  LiftSession *session;
};

G_DEFINE_FINAL_TYPE(LiftForceStrip, lift_force_strip, GTK_TYPE_BOX)

/* Up is positive in either frame, as it is for the net force. */
static char *format_cell(LiftSession *session, const char *name, int decimals) {
  const LiftSignals *signals = lift_session_get_signals(session);
  int column = lift_signals_find(signals, name);
  double value =
      lift_signal_source_sample(signals->sources[column], lift_session_get_state(session));
  const char *symbol = lift_unit_get_symbol(signals->list[column].unit);
  /* Large values give up their decimals, so that the cell holds them. */
  int room = 4 - (int)log10(fmax(fabs(value), 1));
  return g_strconcat(lift_number_fixed(value, CLAMP(room, 0, decimals)).text,
                     g_str_has_prefix(symbol, "°") ? "" : " ", symbol, NULL);
}

static void refresh(LiftForceStrip *self) {
  bool suits = lift_state_can(lift_session_get_state(self->session), LIFT_CAN_TILT_LIFT);
  gtk_widget_set_visible(GTK_WIDGET(self), suits);
  for (size_t i = 0; suits && i < G_N_ELEMENTS(cells); i++) {
    g_autofree char *text = format_cell(self->session, cells[i].signal, cells[i].decimals);
    gtk_inscription_set_text(self->values[i], text);
  }
}

static void lift_force_strip_class_init(LiftForceStripClass *class G_GNUC_UNUSED) {}

/* The digits end at the right of their cells, and so keep their places. */
static void lift_force_strip_init(LiftForceStrip *self) {
  gtk_widget_add_css_class(GTK_WIDGET(self), "force-strip");
  for (size_t i = 0; i < G_N_ELEMENTS(cells); i++) {
    GtkBox *cell =
        g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", TRUE, NULL);
    GtkWidget *value = lift_readout_new(cells[i].width_chars, 1);
    g_object_set(value, "name", cells[i].signal, "min-chars", 4, NULL);
    self->values[i] = GTK_INSCRIPTION(value);
    gtk_box_append(cell, g_object_new(GTK_TYPE_LABEL, "label", _(cells[i].label), "xalign", 1.0,
                                      "ellipsize", PANGO_ELLIPSIZE_END, NULL));
    gtk_box_append(cell, value);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(cell));
  }
}

GtkWidget *lift_force_strip_new(LiftSession *session) {
  LiftForceStrip *self = g_object_new(LIFT_TYPE_FORCE_STRIP, "visible", FALSE, NULL);
  self->session = session;
  lift_session_follow(session, "advanced", refresh, self);
  return GTK_WIDGET(self);
}
