#include "app/stick-pad.h"

#include "app/widgets.h"

/* In logical pixels. */
static const double full_offset = 100;
static const double knob_radius = 10;

struct _LiftStickPad {
  GtkWidget parent_instance;
  GtkEventController *watch; /* of all that happens in the window, which owns it */
  bool held;
  GdkEventSequence *finger; /* that holds it; NULL for the pointer */
  LiftPoint origin;         /* of the first click, on the window's surface */
  LiftPoint deflection, shown;
};

G_DEFINE_FINAL_TYPE(LiftStickPad, lift_stick_pad, GTK_TYPE_WIDGET)

static void draw_scale(const LiftPen *pen, LiftPoint centre, double reach) {
  lift_pen_use_ink(pen, 0.13);
  lift_pen_ring(pen, centre, reach / 2, 1);
  lift_pen_ring(pen, centre, reach, 1);
  for (int i = 0; i < 4; i++) {
    double angle = i * G_PI_2;
    lift_pen_use_ink(pen, 0.25);
    lift_pen_line(pen, centre, lift_point_toward(centre, angle, reach), 1);
    lift_pen_use_ink(pen, 0.45);
    lift_pen_arrowhead(pen, lift_point_toward(centre, angle, reach), angle, 7);
  }
}

static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  LiftStickPad *self = LIFT_STICK_PAD(widget);
  g_auto(LiftPen) pen = lift_pen_begin(widget, snapshot);
  LiftPoint centre = {pen.width / 2, pen.height / 2};
  double reach = fmin(centre.x, centre.y) - knob_radius - 5;
  LiftPoint knob = {centre.x + reach * self->shown.x, centre.y + reach * self->shown.y};
  draw_scale(&pen, centre, reach);
  lift_pen_use_color(&pen, lift_palette_axis(2), 1);
  lift_pen_line(&pen, centre, knob, 4);
  lift_pen_dot(&pen, centre, 4);
  lift_pen_dot(&pen, knob, knob_radius);
  if (!self->held) {
    lift_pen_use_shade(&pen, 0);
    lift_pen_dot(&pen, knob, knob_radius - 3.5);
  }
}

/* While the pad is held, nothing else in the window lights up or shows a tooltip. */
static void set_held(LiftStickPad *self, bool held) {
  GtkWidget *window = gtk_event_controller_get_widget(self->watch);
  GtkWidget *content = gtk_window_get_child(GTK_WINDOW(window));
  self->held = held;
  self->deflection = (LiftPoint){0, 0};
  if (content)
    gtk_widget_set_can_target(content, !self->held);
  gtk_widget_set_cursor_from_name(window, self->held ? "crosshair" : NULL);
  lift_widget_set_style(GTK_WIDGET(self), "held", self->held);
  gtk_widget_queue_draw(GTK_WIDGET(self));
  g_signal_emit_by_name(self, "moved");
}

static void follow(LiftStickPad *self, GdkEvent *event) {
  LiftPoint place;
  GtkNative *window = gtk_widget_get_native(GTK_WIDGET(self));
  if (gdk_event_get_surface(event) != gtk_native_get_surface(window) ||
      !gdk_event_get_position(event, &place.x, &place.y))
    return;
  LiftPoint deflection = {CLAMP(round(place.x - self->origin.x) / full_offset, -1, 1),
                          CLAMP(round(place.y - self->origin.y) / full_offset, -1, 1)};
  if (lift_point_distance(deflection, self->deflection) == 0)
    return;
  self->deflection = deflection;
  g_signal_emit_by_name(self, "moved");
}

static gboolean on_window_event(LiftStickPad *self, GdkEvent *event) {
  if (!self->held)
    return FALSE;
  GdkEventType type = gdk_event_get_event_type(event);
  bool ends = type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN ||
              (type == GDK_KEY_PRESS && gdk_key_event_get_keyval(event) == GDK_KEY_Escape);
  bool is_own = gdk_event_get_event_sequence(event) == self->finger;
  if (ends || (is_own && (type == GDK_TOUCH_END || type == GDK_TOUCH_CANCEL)))
    lift_stick_pad_let_go(self);
  else if (is_own && (type == GDK_MOTION_NOTIFY || type == GDK_TOUCH_UPDATE))
    follow(self, event);
  /* A finger that steers must not scroll the side bar too. */
  return ends || type == GDK_TOUCH_UPDATE;
}

static void on_pressed(LiftStickPad *self, int count G_GNUC_UNUSED, double x G_GNUC_UNUSED,
                       double y G_GNUC_UNUSED, GtkEventController *click) {
  GdkEvent *event = gtk_event_controller_get_current_event(click);
  if (self->held || !gdk_event_get_position(event, &self->origin.x, &self->origin.y))
    return;
  gtk_widget_grab_focus(GTK_WIDGET(self));
  self->finger = gdk_event_get_event_sequence(event);
  set_held(self, true);
}

static void root(GtkWidget *widget) {
  LiftStickPad *self = LIFT_STICK_PAD(widget);
  GTK_WIDGET_CLASS(lift_stick_pad_parent_class)->root(widget);
  self->watch = gtk_event_controller_legacy_new();
  gtk_event_controller_set_propagation_phase(self->watch, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped(self->watch, "event", G_CALLBACK(on_window_event), self);
  gtk_widget_add_controller(GTK_WIDGET(gtk_widget_get_root(widget)), self->watch);
}

static void unroot(GtkWidget *widget) {
  gtk_widget_remove_controller(GTK_WIDGET(gtk_widget_get_root(widget)),
                               g_steal_pointer(&LIFT_STICK_PAD(widget)->watch));
  GTK_WIDGET_CLASS(lift_stick_pad_parent_class)->unroot(widget);
}

static void unmap(GtkWidget *widget) {
  lift_stick_pad_let_go(LIFT_STICK_PAD(widget));
  GTK_WIDGET_CLASS(lift_stick_pad_parent_class)->unmap(widget);
}

static void lift_stick_pad_class_init(LiftStickPadClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  widget_class->snapshot = snapshot;
  widget_class->root = root;
  widget_class->unroot = unroot;
  widget_class->unmap = unmap;
  gtk_widget_class_set_css_name(widget_class, "stickpad");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  g_signal_new("moved", LIFT_TYPE_STICK_PAD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
               0);
}

static void lift_stick_pad_init(LiftStickPad *self) {
  GtkWidget *widget = GTK_WIDGET(self);
  GtkGesture *click = gtk_gesture_click_new();
  g_signal_connect_swapped(click, "pressed", G_CALLBACK(on_pressed), self);
  gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(click));
  gtk_widget_set_focusable(widget, TRUE);
  gtk_widget_set_cursor_from_name(widget, "pointer");
  gtk_widget_add_css_class(widget, "card");
  lift_pen_follow_style(widget);
}

bool lift_stick_pad_is_held(LiftStickPad *self) {
  return self->held;
}

void lift_stick_pad_let_go(LiftStickPad *self) {
  if (self->held)
    set_held(self, false);
}

LiftPoint lift_stick_pad_get_deflection(LiftStickPad *self) {
  return self->deflection;
}

void lift_stick_pad_show(LiftStickPad *self, LiftPoint deflection) {
  if (lift_point_distance(deflection, self->shown) > 0)
    gtk_widget_queue_draw(GTK_WIDGET(self));
  self->shown = deflection;
}
