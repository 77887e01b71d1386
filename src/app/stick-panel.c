#include "app/stick-panel.h"

struct _LiftStickPanel {
  GtkBox parent_instance;
  LiftSession *session;
};

G_DEFINE_FINAL_TYPE(LiftStickPanel, lift_stick_panel, GTK_TYPE_BOX)

static void lift_stick_panel_class_init(LiftStickPanelClass *class G_GNUC_UNUSED) {}

static void lift_stick_panel_init(LiftStickPanel *self G_GNUC_UNUSED) {}

GtkWidget *lift_stick_panel_new(LiftSession *session) {
  LiftStickPanel *self = g_object_new(LIFT_TYPE_STICK_PANEL, NULL);
  self->session = session;
  return GTK_WIDGET(self);
}
