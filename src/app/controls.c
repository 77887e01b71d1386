#include "app/controls.h"

#include "app/blade-panel.h"
#include "app/lesson-panel.h"
#include "app/log-panel.h"
#include "app/restart-bar.h"
#include "app/rotor-panel.h"
#include "app/stick-panel.h"
#include "app/target-panel.h"
#include "app/telemetry.h"
#include "app/widgets.h"
#include "sim/kind.h"

#define AUTOPILOT_MODES \
  (1U << LIFT_MODE_POSITION | 1U << LIFT_MODE_ATTITUDE | 1U << LIFT_MODE_LANDING)

typedef struct {
  const char *name, *title;
  GtkWidget *(*make)(LiftSession *session);
  unsigned needs; /* a LiftAbility, or 0 */
  unsigned modes; /* a bit for each LiftMode in which it is what flies the vehicle */
} Panel;

/* A vehicle at rest opens on the first that it has. */
static const Panel panels[] = {
    {"lesson", N_("Lift"), lift_lesson_panel_new, LIFT_CAN_TILT_LIFT, 1U << LIFT_MODE_ROTORS},
    {"blades", N_("Blades"), lift_blade_panel_new, LIFT_CAN_PITCH_BLADES, 1U << LIFT_MODE_ROTORS},
    {"autopilot", N_("Autopilot"), lift_target_panel_new, LIFT_CAN_HOVER, AUTOPILOT_MODES},
    {"stick", N_("Stick"), lift_stick_panel_new, 0, 1U << LIFT_MODE_STICK},
    {"rotors", N_("Rotors"), lift_rotor_panel_new, LIFT_CAN_MIX_ROTORS, 1U << LIFT_MODE_ROTORS},
};

struct _LiftControls {
  GtkBox parent_instance;
  GtkLabel *status;
  GtkWidget *switcher, *resume_button, *log_panel;
  GtkStack *stack;
  GtkStackPage *pages[G_N_ELEMENTS(panels)];
  LiftSession *session;
  const LiftKind *kind; /* whose panels are offered; NULL for a new draft */
  const Panel *flying;  /* NULL while none is */
};

G_DEFINE_FINAL_TYPE(LiftControls, lift_controls, GTK_TYPE_BOX)

static const char *describe(const LiftState *state) {
  const char *stick = state->by_hand ? _("Following your stick") : _("Following the script");
  if (!lift_state_can(state, LIFT_CAN_STAND))
    return state->watch.crashed ? _("Crashed: restart to fly again") : stick;
  if (state->pilot.flip.stage != LIFT_FLIP_IDLE)
    return _("Flipping");
  switch (state->pilot.mode) {
  case LIFT_MODE_STOPPED:
    return state->watch.crashed ? _("Crashed, motors off") : _("Motors off");
  case LIFT_MODE_ROTORS:
    return state->watch.crashed ? _("Crashed, rotors as set") : _("Rotors as set");
  case LIFT_MODE_ATTITUDE:
    return _("Holding an attitude");
  case LIFT_MODE_RATES:
    return _("Holding body rates");
  case LIFT_MODE_MOMENT:
    return _("Thrust and moment as set");
  case LIFT_MODE_LANDING:
    return _("Landing");
  case LIFT_MODE_STICK:
    return stick;
  default:
    return state->by_hand ? _("Following your target") : _("Following the script");
  }
}

static bool suits(const Panel *panel, const LiftState *state) {
  return !panel->needs || lift_state_can(state, panel->needs);
}

static const Panel *find_flying(const LiftState *state) {
  for (size_t i = 0; i < G_N_ELEMENTS(panels); i++)
    if (suits(&panels[i], state) && panels[i].modes & 1U << state->pilot.mode)
      return &panels[i];
  return NULL;
}

static void offer_panels(LiftControls *self, const LiftState *state) {
  int count = 0;
  for (size_t i = 0; i < G_N_ELEMENTS(panels); i++) {
    gtk_stack_page_set_visible(self->pages[i], suits(&panels[i], state));
    if (suits(&panels[i], state) && count++ == 0)
      gtk_stack_set_visible_child_name(self->stack, panels[i].name);
  }
  gtk_widget_set_visible(self->switcher, count > 1);
  self->kind = lift_state_get_kind(state);
  self->flying = NULL;
}

/* The user's choice of a panel holds until another takes over the flying. */
static void refresh(LiftControls *self) {
  const LiftState *state = lift_session_get_state(self->session);
  if (lift_session_get_log(self->session)) {
    const char *mode = lift_session_get_phase(self->session);
    g_autofree char *text =
        mode ? g_strdup_printf(_("As logged: %s"), mode) : g_strdup(_("As logged"));
    lift_label_show_text(self->status, text);
    return;
  }
  lift_label_show_text(self->status, describe(state));
  if (self->kind != lift_state_get_kind(state))
    offer_panels(self, state);
  const Panel *flying = find_flying(state);
  if (flying && flying != self->flying)
    gtk_stack_set_visible_child_name(self->stack, flying->name);
  self->flying = flying;
}

/* One who restarts wants to try the same controls again. */
static void keep_panel(LiftControls *self) {
  self->flying = find_flying(lift_session_get_state(self->session));
}

static void start_over(LiftControls *self) {
  bool is_log = lift_session_get_log(self->session);
  self->kind = NULL;
  gtk_widget_set_visible(self->log_panel, is_log);
  gtk_widget_set_visible(self->resume_button, !is_log);
  gtk_widget_set_visible(GTK_WIDGET(self->stack), !is_log);
  if (is_log)
    gtk_widget_set_visible(self->switcher, FALSE);
}

static void lift_controls_class_init(LiftControlsClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, LIFT_UI_PATH("controls.ui"));
  gtk_widget_class_bind_template_child(widget_class, LiftControls, status);
  gtk_widget_class_bind_template_child(widget_class, LiftControls, switcher);
  gtk_widget_class_bind_template_child(widget_class, LiftControls, resume_button);
  gtk_widget_class_bind_template_child(widget_class, LiftControls, stack);
}

static void lift_controls_init(LiftControls *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *lift_controls_new(LiftSession *session) {
  LiftControls *self = g_object_new(LIFT_TYPE_CONTROLS, NULL);
  self->session = session;
  for (size_t i = 0; i < G_N_ELEMENTS(panels); i++)
    self->pages[i] = gtk_stack_add_titled(self->stack, panels[i].make(session), panels[i].name,
                                          _(panels[i].title));
  self->log_panel = lift_log_panel_new(session);
  gtk_box_append(GTK_BOX(gtk_widget_get_parent(GTK_WIDGET(self->stack))), self->log_panel);
  gtk_box_append(GTK_BOX(self), lift_telemetry_new(session));
  gtk_box_append(GTK_BOX(self), lift_restart_bar_new(session));
  lift_session_follow(session, "opened", start_over, self);
  lift_session_follow(session, "started", keep_panel, self);
  lift_session_follow(session, "readout", refresh, self);
  return GTK_WIDGET(self);
}
