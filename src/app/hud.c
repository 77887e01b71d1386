#include "app/hud.h"

struct _LiftHud {
  GtkWidget parent_instance;
  LiftSession *session;
  GtkWidget *menus; /* borrowed; NULL for none */
  LiftHudStyle style;
  LiftHudFacts facts;
};

G_DEFINE_FINAL_TYPE(LiftHud, lift_hud, GTK_TYPE_WIDGET)

static LiftHudFacts gather(LiftSession *session) {
  const LiftState *state = lift_session_get_state(session);
  const LiftBatteryParams *battery = &state->system.vehicle.airframe.battery;
  const LiftWorld *world = &state->system.world;
  return (LiftHudFacts){
      .phase = lift_session_get_phase(session),
      .time_of_day = world->time_lapse > 0 ? state->time_of_day : (double)NAN,
      .has_battery = lift_battery_exists(battery),
      .voltage = lift_session_read(session, "battery.voltage"),
      .current = lift_session_read(session, "battery.current"),
      .charge = state->supply.charge,
      .reserve = battery->reserve,
      .locked = state->gimbal.locked,
      .gimbal = lift_state_get_gimbal_pose(state),
      .limits = state->system.vehicle.gimbal,
  };
}

static bool is_blank(const LiftHud *self) {
  return self->style == LIFT_HUD_PLAIN && !self->facts.phase &&
         !lift_given(self->facts.time_of_day);
}

static void refresh(LiftHud *self) {
  LiftHudFacts before = self->facts;
  bool was_blank = is_blank(self);
  self->facts = gather(self->session);
  if (!was_blank || !is_blank(self))
    gtk_widget_queue_draw(GTK_WIDGET(self));

  const char *notice = lift_hud_drawing_get_notice(&self->facts);
  if (before.phase == self->facts.phase && notice == lift_hud_drawing_get_notice(&before))
    return;
  g_autofree char *label = g_strjoin(" ", self->facts.phase ? self->facts.phase : "", notice, NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
}

static void lift_hud_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  LiftHud *self = LIFT_HUD(widget);
  if (is_blank(self))
    return;
  graphene_rect_t menus = {0};
  bool has_menus = self->menus && gtk_widget_compute_bounds(self->menus, widget, &menus);
  g_auto(LiftPen) pen = lift_pen_begin(widget, snapshot);
  lift_hud_drawing_paint(&pen, self->style, &self->facts,
                         has_menus ? (double)(menus.origin.x + menus.size.width) : 0);
}

static void lift_hud_class_init(LiftHudClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  widget_class->snapshot = lift_hud_snapshot;
  gtk_widget_class_set_css_name(widget_class, "hud");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_STATUS);
}

static void lift_hud_init(LiftHud *self) {
  self->facts.time_of_day = NAN;
  gtk_widget_set_can_target(GTK_WIDGET(self), FALSE);
}

void lift_hud_follow(LiftHud *self, LiftSession *session) {
  self->session = session;
  lift_session_follow(session, "readout", refresh, self);
}

void lift_hud_keep_clear_of(LiftHud *self, GtkWidget *menus) {
  self->menus = menus;
}

void lift_hud_set_style(LiftHud *self, LiftHudStyle style) {
  self->style = style;
  gtk_widget_queue_draw(GTK_WIDGET(self));
}
