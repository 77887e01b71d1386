#include "app/dial.h"

#include "app/pen.h"
#include "base/number.h"

#include <glib/gi18n-lib.h>

enum {
  MARKS = 24,
  STEP = 5, /* degrees, for an arrow key or a notch of the wheel */
  PAGE = 45,
  LARGEST = 214, /* pixels: what large text leaves of a window that is 720 high */
};

struct _LiftDial {
  GtkWidget parent_instance;
  double direction;
  LiftFrame frame;
};

G_DEFINE_FINAL_TYPE(LiftDial, lift_dial, GTK_TYPE_WIDGET)

static guint turned_signal;

static double get_shown_degrees(const LiftDial *self) {
  double degrees =
      round(lift_frame_convert_heading(self->frame, self->direction) / LIFT_ONE_DEGREE);
  return degrees == -180 ? 180 : degrees;
}

void lift_dial_show(LiftDial *self, double direction, LiftFrame frame) {
  if (direction == self->direction && frame == self->frame)
    return;
  self->direction = direction;
  self->frame = frame;
  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_VALUE_NOW,
                                 get_shown_degrees(self), -1);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void turn_to(LiftDial *self, double direction) {
  lift_dial_show(self, lift_angle_wrap(round(direction / LIFT_ONE_DEGREE) * LIFT_ONE_DEGREE),
                 self->frame);
  g_signal_emit(self, turned_signal, 0, self->direction);
}

static void on_dragged(LiftDial *self, double right, double down, GtkGestureDrag *drag) {
  GtkWidget *widget = GTK_WIDGET(self);
  LiftPoint start = {0};
  gtk_gesture_drag_get_start_point(drag, &start.x, &start.y);
  double east = start.x + right - gtk_widget_get_width(widget) / 2.0;
  double north = gtk_widget_get_height(widget) / 2.0 - start.y - down;
  /* At the very centre, a pixel would swing it right round. */
  if (hypot(east, north) > 0.5 * lift_pen_measure_em(widget))
    turn_to(self, atan2(north, east));
}

static void on_pressed(LiftDial *self, double x G_GNUC_UNUSED, double y G_GNUC_UNUSED,
                       GtkGestureDrag *drag) {
  gtk_gesture_set_state(GTK_GESTURE(drag), GTK_EVENT_SEQUENCE_CLAIMED);
  gtk_widget_grab_focus(GTK_WIDGET(self));
  on_dragged(self, 0, 0, drag);
}

static gboolean on_scrolled(LiftDial *self, double right G_GNUC_UNUSED, double down) {
  turn_to(self, self->direction - down * STEP * LIFT_ONE_DEGREE);
  return TRUE;
}

static gboolean on_key(GtkWidget *widget, GVariant *clockwise, void *data G_GNUC_UNUSED) {
  LiftDial *self = LIFT_DIAL(widget);
  turn_to(self, self->direction - g_variant_get_int32(clockwise) * LIFT_ONE_DEGREE);
  return TRUE;
}

static void paint_compass(const LiftPen *pen, LiftPoint centre, double radius) {
  /* Translators: the points of the compass. */
  const char *points[] = {_("E"), _("S"), _("W"), _("N")};
  for (int i = 0; i < MARKS; i++) {
    double angle = 2 * G_PI * i / MARKS;
    bool is_main = i % (MARKS / 8) == 0;
    lift_pen_use_ink(pen, is_main ? 0.8 : 0.35);
    lift_pen_line(pen, lift_point_toward(centre, angle, radius + 0.3 * pen->em),
                  lift_point_toward(centre, angle, radius + (is_main ? 0.8 : 0.55) * pen->em),
                  is_main ? 2 : 1);
  }
  lift_pen_use_ink(pen, 1);
  for (int i = 0; i < 4; i++)
    lift_pen_label(pen, lift_point_toward(centre, i * G_PI_2, radius + 1.45 * pen->em), 0.5,
                   points[i]);
}

static void lift_dial_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  const LiftDial *self = LIFT_DIAL(widget);
  g_auto(LiftPen) pen = lift_pen_begin(widget, snapshot);
  LiftPoint centre = {pen.width / 2, pen.height / 2};
  double radius = fmin(centre.x, centre.y) - 2.1 * pen.em;
  paint_compass(&pen, centre, radius);
  lift_pen_use_shade(&pen, 0.04);
  lift_pen_dot(&pen, centre, radius);
  lift_pen_use_shade(&pen, 0.35);
  lift_pen_ring(&pen, centre, radius, 1.5);

  double angle = -self->direction;
  LiftPoint neck = lift_point_toward(centre, angle, radius - 1.2 * pen.em);
  lift_pen_use_color(&pen, lift_palette_single(), 1);
  lift_pen_line(&pen, lift_point_toward(centre, angle, 1.7 * pen.em), neck, 0.3 * pen.em);
  lift_pen_arrowhead(&pen, neck, angle, 1.1 * pen.em);

  g_autofree char *digits =
      g_strconcat(lift_number_fixed(get_shown_degrees(self), 0).text, "°", NULL);
  pen.em *= 1.3;
  lift_pen_use_ink(&pen, 1);
  lift_pen_label(&pen, centre, 0.5, digits);
}

static void lift_dial_measure(GtkWidget *widget, GtkOrientation orientation G_GNUC_UNUSED,
                              int for_size G_GNUC_UNUSED, int *minimum, int *natural,
                              int *minimum_baseline, int *natural_baseline) {
  *minimum = *natural = MIN((int)lround(15 * lift_pen_measure_em(widget)), LARGEST);
  *minimum_baseline = *natural_baseline = -1;
}

static void lift_dial_class_init(LiftDialClass *class) {
  static const struct {
    guint key;
    int clockwise;
  } keys[] = {{GDK_KEY_Right, STEP}, {GDK_KEY_Left, -STEP},     {GDK_KEY_Down, STEP},
              {GDK_KEY_Up, -STEP},   {GDK_KEY_Page_Down, PAGE}, {GDK_KEY_Page_Up, -PAGE}};
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  widget_class->snapshot = lift_dial_snapshot;
  widget_class->measure = lift_dial_measure;
  gtk_widget_class_set_css_name(widget_class, "dial");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_SLIDER);
  for (size_t i = 0; i < G_N_ELEMENTS(keys); i++)
    gtk_widget_class_add_binding(widget_class, keys[i].key, 0, on_key, "i", keys[i].clockwise);
  turned_signal = g_signal_new("turned", LIFT_TYPE_DIAL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, G_TYPE_DOUBLE);
}

static void lift_dial_init(LiftDial *self) {
  GtkWidget *widget = GTK_WIDGET(self);
  gtk_widget_set_focusable(widget, TRUE);
  gtk_widget_set_cursor_from_name(widget, "grab");
  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_VALUE_MIN, -180.0,
                                 GTK_ACCESSIBLE_PROPERTY_VALUE_MAX, 180.0,
                                 GTK_ACCESSIBLE_PROPERTY_VALUE_NOW, 0.0, -1);
  lift_pen_follow_style(widget);

  GtkGesture *drag = gtk_gesture_drag_new();
  g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_pressed), self);
  g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_dragged), self);
  gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(drag));
  GtkEventController *wheel = gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL |
                                                              GTK_EVENT_CONTROLLER_SCROLL_DISCRETE);
  g_signal_connect_swapped(wheel, "scroll", G_CALLBACK(on_scrolled), self);
  gtk_widget_add_controller(widget, wheel);
}
