#include "app/propeller-dialog.h"

#include "app/input-list.h"
#include "app/proposal.h"
#include "app/rotor-curves.h"
#include "app/stand-page.h"
#include "app/widgets.h"
#include "app/xy-view.h"
#include "sim/figures.h"
#include "sim/kind.h"

struct _LiftPropellerDialog {
  AdwWindow parent_instance;
  GtkStack *ways;
  LiftInputList *propeller, *point;
  LiftStandPage *stand;
  LiftXyView *thrust_view, *torque_view;
  LiftProposal *proposal;

  LiftSession *session;
};

G_DEFINE_FINAL_TYPE(LiftPropellerDialog, lift_propeller_dialog, ADW_TYPE_WINDOW)

/* What the chosen way has found. Until it is complete, the coefficients are NaN. */
typedef struct {
  LiftCoefficients coefficients;
  double radius;                            /* NaN if it does not tell */
  const char *request;                      /* what it needs to be complete */
  const double *speeds, *thrusts, *torques; /* measured */
  int count;
} Finding;

static Finding find(LiftPropellerDialog *self, double density) {
  const char *way = gtk_stack_get_visible_child_name(self->ways);
  Finding finding = {.coefficients = {NAN, NAN, density}, .radius = NAN};
  if (g_str_equal(way, "propeller")) {
    const LiftPropeller *propeller = lift_input_list_get_values(self->propeller);
    finding.request = _("Enter the propeller’s diameter and both of its numbers.");
    if (lift_input_list_is_complete(self->propeller)) {
      finding.coefficients = lift_coefficients_from_propeller(propeller, density);
      finding.radius = propeller->diameter / 2;
    }
  } else if (g_str_equal(way, "point")) {
    const LiftThrustPoint *point = lift_input_list_get_values(self->point);
    finding.request = _("Enter a thrust, and the speed at which the rotor gives it.");
    if (lift_input_list_is_complete(self->point))
      finding = (Finding){lift_coefficients_from_point(point),
                          NAN,
                          NULL,
                          &point->speed,
                          &point->thrust,
                          &point->torque,
                          1};
  } else {
    const LiftStandFit *fit = lift_stand_page_get_fit(self->stand);
    finding.request = _("Open a table with columns of speed and thrust.");
    if (fit)
      finding = (Finding){fit->coefficients,
                          NAN,
                          NULL,
                          fit->values[LIFT_STAND_SPEED],
                          fit->values[LIFT_STAND_THRUST],
                          fit->values[LIFT_STAND_TORQUE],
                          fit->row_count};
  }
  return finding;
}

/* A vehicle's rotor, and how it hovers. */
typedef struct {
  LiftRotorParams rotor;
  LiftHover hover;
} Version;

static Version propose(const LiftSystem *system, const Finding *finding) {
  if (!lift_given(finding->coefficients.thrust))
    return (Version){.rotor = {.thrust_coefficient = NAN, .torque_coefficient = NAN, .radius = NAN},
                     .hover = {.speed = NAN, .thrust_to_weight = NAN, .power = NAN}};
  LiftSystem changed = *system;
  LiftRotorParams *rotor = &changed.vehicle.airframe.rotor;
  *rotor = lift_coefficients_apply(finding->coefficients, *rotor);
  rotor->radius = lift_given_or(finding->radius, rotor->radius);
  return (Version){*rotor, lift_figures_find_hover(&changed)};
}

static void show_charts(LiftPropellerDialog *self, const Finding *finding, const Version *now,
                        const Version *proposed) {
  double to_test_air = finding->coefficients.density / now->rotor.reference_density;
  LiftRotorCurves curves = {
      .title = _("Thrust"),
      .unit = LIFT_NEWTON,
      .now = now->rotor.thrust_coefficient * to_test_air,
      .proposed = finding->coefficients.thrust,
      .top_speed = finding->count > 1 ? 0 : now->hover.top_speed,
      .hover_speed = isfinite(proposed->hover.speed) ? proposed->hover.speed : NAN,
      .speeds = finding->speeds,
      .loads = finding->thrusts,
      .count = finding->count,
  };
  lift_xy_view_set_chart(self->thrust_view, lift_rotor_curves_make_chart(&curves));

  curves.title = _("Torque");
  curves.unit = LIFT_NEWTON_METRE;
  curves.now = now->rotor.torque_coefficient * to_test_air;
  curves.proposed = finding->coefficients.torque;
  curves.loads = finding->torques;
  lift_xy_view_set_chart(self->torque_view, lift_given(curves.proposed)
                                                ? lift_rotor_curves_make_chart(&curves)
                                                : NULL);
}

static void show_lines(LiftProposal *proposal, const Finding *finding, const Version *now,
                       const Version *proposed) {
  lift_proposal_add_line(proposal, _("Thrust coefficient"), LIFT_THRUST_COEFFICIENT,
                         now->rotor.thrust_coefficient, proposed->rotor.thrust_coefficient);
  lift_proposal_add_line(proposal, _("Torque coefficient"), LIFT_TORQUE_COEFFICIENT,
                         now->rotor.torque_coefficient, proposed->rotor.torque_coefficient);
  if (lift_given(finding->radius))
    lift_proposal_add_line(proposal, _("Radius"), LIFT_METRE, now->rotor.radius, finding->radius);
  lift_proposal_add_line(proposal, _("Hover speed"), LIFT_RPM, now->hover.speed,
                         proposed->hover.speed);
  lift_proposal_add_line(proposal, _("Hover power"), LIFT_WATT, now->hover.power,
                         proposed->hover.power);
  lift_proposal_add_line(proposal, _("Thrust to weight"), LIFT_UNITLESS,
                         now->hover.thrust_to_weight, proposed->hover.thrust_to_weight);
}

static void show_notes(LiftProposal *proposal, const Finding *finding, const Version *now,
                       const Version *proposed) {
  double growth = proposed->rotor.thrust_coefficient / now->rotor.thrust_coefficient;
  if (fabs(log2(growth)) > 1 && (now->rotor.drag.count > 0 || now->rotor.inertia > 0))
    lift_proposal_add_note(proposal,
                           _("Rotor drag and rotor inertia stay those of a propeller of another "
                             "size. Change or empty them too."),
                           "warning");
  if (proposed->hover.thrust_to_weight < 1)
    lift_proposal_add_note(proposal, _("These rotors cannot lift the vehicle at their top speed."),
                           "warning");
  if (!lift_given(finding->coefficients.torque))
    lift_proposal_add_note(proposal,
                           _("No torque was measured, so it keeps its present ratio to thrust."),
                           "dim-label");
  if (finding->coefficients.density != proposed->rotor.reference_density) {
    g_autofree char *density =
        lift_unit_format(LIFT_KILOGRAM_PER_CUBIC_METRE, proposed->rotor.reference_density, 4);
    g_autofree char *note = g_strdup_printf(
        _("The coefficients are converted to the vehicle’s reference density, %s."), density);
    lift_proposal_add_note(proposal, note, "dim-label");
  }
}

static void refresh(LiftPropellerDialog *self) {
  if (!self->session)
    return;
  if (!lift_vehicle_can(&lift_session_get_scenario(self->session)->setup.system.vehicle,
                        LIFT_CAN_MIX_ROTORS)) {
    lift_window_destroy_soon(GTK_WINDOW(self));
    return;
  }
  const LiftSystem *system = &lift_session_get_scenario(self->session)->setup.system;
  const LiftAirframe *airframe = &system->vehicle.airframe;
  Finding finding = find(self, airframe->rotor.reference_density);
  Version now = {airframe->rotor, lift_figures_find_hover(system)};
  Version proposed = propose(system, &finding);

  show_charts(self, &finding, &now, &proposed);
  lift_proposal_clear(self->proposal);
  show_lines(self->proposal, &finding, &now, &proposed);
  if (!lift_given(finding.coefficients.thrust)) {
    lift_proposal_add_note(self->proposal, finding.request, "dim-label");
    return;
  }
  show_notes(self->proposal, &finding, &now, &proposed);
  lift_proposal_add_edit(self->proposal, "vehicle.rotor.thrust_coefficient",
                         LIFT_THRUST_COEFFICIENT, &proposed.rotor.thrust_coefficient, 1);
  lift_proposal_add_edit(self->proposal, "vehicle.rotor.torque_coefficient",
                         LIFT_TORQUE_COEFFICIENT, &proposed.rotor.torque_coefficient, 1);
  if (lift_given(finding.radius))
    lift_proposal_add_edit(self->proposal, "vehicle.rotor.radius", LIFT_METRE, &finding.radius, 1);
}

static void on_apply(LiftPropellerDialog *self) {
  lift_proposal_apply(self->proposal, self->session);
}

static void dispose(GObject *object) {
  g_clear_object(&LIFT_PROPELLER_DIALOG(object)->session);
  G_OBJECT_CLASS(lift_propeller_dialog_parent_class)->dispose(object);
}

static void lift_propeller_dialog_class_init(LiftPropellerDialogClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = dispose;
  g_type_ensure(LIFT_TYPE_INPUT_LIST);
  g_type_ensure(LIFT_TYPE_PROPOSAL);
  g_type_ensure(LIFT_TYPE_STAND_PAGE);
  g_type_ensure(LIFT_TYPE_XY_VIEW);
  gtk_widget_class_set_template_from_resource(widget_class, LIFT_UI_PATH("propeller-dialog.ui"));
  gtk_widget_class_bind_template_child(widget_class, LiftPropellerDialog, ways);
  gtk_widget_class_bind_template_child(widget_class, LiftPropellerDialog, propeller);
  gtk_widget_class_bind_template_child(widget_class, LiftPropellerDialog, point);
  gtk_widget_class_bind_template_child(widget_class, LiftPropellerDialog, stand);
  gtk_widget_class_bind_template_child(widget_class, LiftPropellerDialog, thrust_view);
  gtk_widget_class_bind_template_child(widget_class, LiftPropellerDialog, torque_view);
  gtk_widget_class_bind_template_child(widget_class, LiftPropellerDialog, proposal);
  gtk_widget_class_bind_template_callback(widget_class, refresh);
  gtk_widget_class_bind_template_callback(widget_class, on_apply);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void lift_propeller_dialog_init(LiftPropellerDialog *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  lift_input_list_set_section(self->propeller, &lift_propeller_section);
  lift_input_list_set_section(self->point, &lift_thrust_point_section);
}

GtkWindow *lift_propeller_dialog_new(LiftSession *session) {
  LiftPropellerDialog *self = g_object_new(LIFT_TYPE_PROPELLER_DIALOG, NULL);
  self->session = g_object_ref(session);
  const LiftAirframe *airframe = &lift_session_get_scenario(session)->setup.system.vehicle.airframe;
  lift_input_list_preset(self->propeller, "diameter", 2 * airframe->rotor.radius);
  lift_session_follow(session, "edited", refresh, self);
  refresh(self);
  return GTK_WINDOW(self);
}
