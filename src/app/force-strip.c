#include "app/force-strip.h"

#include "app/reading.h"
#include "app/widgets.h"
#include "sim/kind.h"

enum {
  DIGITS = 4,
  GAP = 20 /* pixels between cells */
};

/* In a narrow window the whole line shrinks, down to this scale. */
static const double least_scale = 0.4;

static const struct {
  const char *label, *signal;
  int decimals, width_chars;
  const char *help; /* may be NULL */
} cells[] = {
    {N_("Rotor speed"), "rotor.1.speed", 0, 8, NULL},
    {N_("Blade angle"), "blade_angle", 1, 5, NULL},
    {N_("Lift"), "thrust", 3, 7, NULL},
    {N_("Net upward force"), "net_force", 3, 8, N_("The upward part of the lift, less the weight")},
    {N_("Ground’s push"), "ground_force", 3, 7,
     N_("While it stands, the ground carries the weight that the lift does not")},
    {N_("Vertical acceleration"), "acceleration.z", 3, 10, NULL},
    {N_("Vertical speed"), "velocity.z", 2, 9, NULL},
    {N_("Height of centre"), "height", 2, 7,
     N_("Of the centre of mass, which the legs hold above the ground")},
};

struct _LiftForceStrip {
  GtkWidget parent_instance;
  GtkWidget *line;
  GtkInscription *values[G_N_ELEMENTS(cells)];
  LiftSession *session;
};

G_DEFINE_FINAL_TYPE(LiftForceStrip, lift_force_strip, GTK_TYPE_WIDGET)

/* Up is positive in either frame, as it is for the net force. */
static char *format_cell(LiftSession *session, const char *name, int decimals) {
  const LiftSignals *signals = lift_session_get_signals(session);
  int column = lift_signals_find(signals, name);
  return column < 0 ? g_strdup("–")
                    : lift_reading_format(lift_session_read_in(session, name, LIFT_FRAME_ENU),
                                          decimals, DIGITS, signals->list[column].unit);
}

static void refresh(LiftForceStrip *self) {
  bool suits = lift_state_can(lift_session_get_state(self->session), LIFT_CAN_TILT_LIFT);
  gtk_widget_set_visible(GTK_WIDGET(self), suits);
  for (size_t i = 0; suits && i < G_N_ELEMENTS(cells); i++) {
    g_autofree char *text = format_cell(self->session, cells[i].signal, cells[i].decimals);
    gtk_inscription_set_text(self->values[i], text);
  }
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int across G_GNUC_UNUSED,
                    int *least, int *natural, int *least_baseline, int *natural_baseline) {
  gtk_widget_measure(LIFT_FORCE_STRIP(widget)->line, orientation, -1, NULL, natural, NULL, NULL);
  *least = orientation == GTK_ORIENTATION_HORIZONTAL ? (int)ceil(least_scale * *natural) : *natural;
  *least_baseline = *natural_baseline = -1;
}

static void size_allocate(GtkWidget *widget, int width, int height, int baseline G_GNUC_UNUSED) {
  GtkWidget *line = LIFT_FORCE_STRIP(widget)->line;
  int natural = 0;
  gtk_widget_measure(line, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &natural, NULL, NULL);
  int laid_out = MAX(width, natural);
  float scale = (float)MAX(width, 1) / (float)laid_out;
  gtk_widget_allocate(line, laid_out, (int)((float)height / scale), -1,
                      gsk_transform_scale(NULL, scale, scale));
}

static void dispose(GObject *object) {
  g_clear_pointer(&LIFT_FORCE_STRIP(object)->line, gtk_widget_unparent);
  G_OBJECT_CLASS(lift_force_strip_parent_class)->dispose(object);
}

static void lift_force_strip_class_init(LiftForceStripClass *class) {
  G_OBJECT_CLASS(class)->dispose = dispose;
  GTK_WIDGET_CLASS(class)->measure = measure;
  GTK_WIDGET_CLASS(class)->size_allocate = size_allocate;
}

/* The digits end at the right of their cells, and so keep their places. */
static void lift_force_strip_init(LiftForceStrip *self) {
  gtk_widget_add_css_class(GTK_WIDGET(self), "force-strip");
  self->line = g_object_new(GTK_TYPE_BOX, "spacing", GAP, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_widget_set_parent(self->line, GTK_WIDGET(self));
  for (size_t i = 0; i < G_N_ELEMENTS(cells); i++) {
    GtkBox *cell =
        g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", TRUE,
                     "tooltip-text", cells[i].help ? _(cells[i].help) : NULL, NULL);
    GtkWidget *value = lift_readout_new(cells[i].width_chars, 1);
    gtk_widget_set_name(value, cells[i].signal);
    self->values[i] = GTK_INSCRIPTION(value);
    gtk_box_append(cell,
                   g_object_new(GTK_TYPE_LABEL, "label", _(cells[i].label), "xalign", 1.0, NULL));
    gtk_box_append(cell, value);
    gtk_box_append(GTK_BOX(self->line), GTK_WIDGET(cell));
  }
}

GtkWidget *lift_force_strip_new(LiftSession *session) {
  LiftForceStrip *self = g_object_new(LIFT_TYPE_FORCE_STRIP, "visible", FALSE, NULL);
  self->session = session;
  lift_session_follow(session, "advanced", refresh, self);
  return GTK_WIDGET(self);
}
