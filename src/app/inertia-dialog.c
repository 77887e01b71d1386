#include "app/inertia-dialog.h"

#include "analysis/inertia.h"
#include "app/input-list.h"
#include "app/proposal.h"
#include "app/widgets.h"
#include "sim/kind.h"

struct _LiftInertiaDialog {
  AdwWindow parent_instance;
  LiftInputList *parts;
  LiftProposal *proposal;
  GtkGrid *shares; /* in each row a name, a bar and a percentage */

  LiftSession *session;
};

G_DEFINE_FINAL_TYPE(LiftInertiaDialog, lift_inertia_dialog, ADW_TYPE_WINDOW)

static double get_entry(const LiftNumbers *inertia, int index) {
  if (inertia->count == 0)
    return NAN;
  return index < inertia->count ? inertia->values[index] : 0;
}

static void show_lines(LiftProposal *proposal, const LiftAirframe *airframe,
                       const LiftInertiaEstimate *estimate) {
  static const char *const labels[] = {N_("Roll, Ixx"),   N_("Pitch, Iyy"),  N_("Yaw, Izz"),
                                       N_("Product Ixy"), N_("Product Ixz"), N_("Product Iyz")};
  lift_proposal_add_line(proposal, _("Take-off mass"), LIFT_KILOGRAM,
                         airframe->mass + lift_battery_added_mass(&airframe->battery),
                         estimate->mass);
  for (int i = 0; i < MAX(airframe->inertia.count, estimate->inertia.count); i++)
    lift_proposal_add_line(proposal, _(labels[i]), LIFT_KILOGRAM_SQUARE_METRE,
                           get_entry(&airframe->inertia, i), get_entry(&estimate->inertia, i));
}

static void add_share_rows(GtkGrid *grid) {
  static const char *const names[LIFT_MASS_COUNT] = {[LIFT_MASS_MOTORS] = N_("Motors"),
                                                     [LIFT_MASS_ARMS] = N_("Arms"),
                                                     [LIFT_MASS_BODY] = N_("Body"),
                                                     [LIFT_MASS_BATTERY] = N_("Battery")};
  for (int i = 0; i < LIFT_MASS_COUNT; i++) {
    GtkWidget *bar =
        g_object_new(GTK_TYPE_PROGRESS_BAR, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(bar), GTK_ACCESSIBLE_PROPERTY_LABEL, _(names[i]),
                                   -1);
    gtk_grid_attach(grid, lift_label_new(_(names[i]), NULL), 0, i, 1, 1);
    gtk_grid_attach(grid, bar, 1, i, 1, 1);
    gtk_grid_attach(grid, g_object_new(GTK_TYPE_LABEL, "xalign", 1.0, "width-chars", 5, NULL), 2, i,
                    1, 1);
  }
}

static void show_shares(GtkGrid *grid, const LiftInertiaEstimate *estimate) {
  for (int i = 0; i < LIFT_MASS_COUNT; i++) {
    double share = estimate->yaw_shares[i];
    g_autofree char *text = lift_unit_format(LIFT_PERCENT, round(100 * share) / 100, 3);
    gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(gtk_grid_get_child_at(grid, 1, i)), share);
    gtk_label_set_text(GTK_LABEL(gtk_grid_get_child_at(grid, 2, i)),
                       lift_given(estimate->mass) ? text : "–");
  }
}

static void propose(LiftProposal *proposal, const LiftAirframe *airframe,
                    const LiftInertiaEstimate *estimate) {
  double mass = estimate->mass - lift_battery_added_mass(&airframe->battery);
  lift_proposal_add_edit(proposal, "vehicle.mass", LIFT_KILOGRAM, &mass, 1);
  lift_proposal_add_edit(proposal, "vehicle.inertia", LIFT_KILOGRAM_SQUARE_METRE,
                         estimate->inertia.values, estimate->inertia.count);
}

static void refresh(LiftInertiaDialog *self) {
  if (!self->session)
    return;
  if (!lift_vehicle_can(&lift_session_get_scenario(self->session)->setup.system.vehicle,
                        LIFT_CAN_MIX_ROTORS)) {
    lift_window_destroy_soon(GTK_WINDOW(self));
    return;
  }
  const LiftAirframe *airframe =
      &lift_session_get_scenario(self->session)->setup.system.vehicle.airframe;
  double pack_mass = lift_battery_added_mass(&airframe->battery);
  lift_input_list_set_editable(self->parts, "battery_mass", pack_mass == 0);
  if (pack_mass > 0)
    lift_input_list_preset(self->parts, "battery_mass", pack_mass);

  bool is_complete = lift_input_list_is_complete(self->parts);
  LiftInertiaEstimate estimate = {.mass = NAN};
  if (is_complete)
    estimate = lift_inertia_estimate(lift_input_list_get_values(self->parts), airframe);

  lift_proposal_clear(self->proposal);
  show_lines(self->proposal, airframe, &estimate);
  show_shares(self->shares, &estimate);
  if (is_complete)
    propose(self->proposal, airframe, &estimate);
  else
    lift_proposal_add_note(self->proposal,
                           _("Enter the masses of the frame, a motor and the battery."), NULL);
  if (pack_mass > 0)
    lift_proposal_add_note(self->proposal,
                           _("The battery’s mass follows from its specific energy. The model adds "
                             "it, so it is left out of the vehicle’s own mass."),
                           "dim-label");
}

static void on_apply(LiftInertiaDialog *self) {
  lift_proposal_apply(self->proposal, self->session);
}

static void dispose(GObject *object) {
  g_clear_object(&LIFT_INERTIA_DIALOG(object)->session);
  G_OBJECT_CLASS(lift_inertia_dialog_parent_class)->dispose(object);
}

static void lift_inertia_dialog_class_init(LiftInertiaDialogClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = dispose;
  g_type_ensure(LIFT_TYPE_INPUT_LIST);
  g_type_ensure(LIFT_TYPE_PROPOSAL);
  gtk_widget_class_set_template_from_resource(widget_class, LIFT_UI_PATH("inertia-dialog.ui"));
  gtk_widget_class_bind_template_child(widget_class, LiftInertiaDialog, parts);
  gtk_widget_class_bind_template_child(widget_class, LiftInertiaDialog, proposal);
  gtk_widget_class_bind_template_child(widget_class, LiftInertiaDialog, shares);
  gtk_widget_class_bind_template_callback(widget_class, refresh);
  gtk_widget_class_bind_template_callback(widget_class, on_apply);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void lift_inertia_dialog_init(LiftInertiaDialog *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  lift_input_list_set_section(self->parts, &lift_vehicle_parts_section);
  add_share_rows(self->shares);
}

GtkWindow *lift_inertia_dialog_new(LiftSession *session) {
  LiftInertiaDialog *self = g_object_new(LIFT_TYPE_INERTIA_DIALOG, NULL);
  self->session = g_object_ref(session);
  lift_session_follow(session, "edited", refresh, self);
  refresh(self);
  return GTK_WINDOW(self);
}
