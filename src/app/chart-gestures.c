#include "app/chart-gestures.h"

#include "app/view-input.h"

static const double zoom_per_notch = 1.25, pan_per_notch = 0.1; /* of the span */
static const double grip = 6;                                   /* pixels */

typedef enum {
  DRAG_REWINDS,
  DRAG_SELECTS,
  DRAG_PANS,
} DragKind;

typedef struct {
  LiftChartsPane *pane;
  LiftChartsView *strips;
  LiftScope *scope;
  double pointer_x;

  /* Of the drag in hand. The axis is kept from its start, as the drag may move it. */
  DragKind kind;
  bool has_moved;
  double start_time, time_per_pixel;
  double anchor; /* the other cursor */
  LiftExtent shown;
  int chart;
} Gestures;

static void on_motion(Gestures *self, double x) {
  self->pointer_x = x;
  lift_charts_pane_set_pointer(self->pane, x);
}

static void on_leave(Gestures *self) {
  lift_charts_pane_set_pointer(self->pane, NAN);
}

static bool is_near(const Gestures *self, double time) {
  return fabs(time - self->start_time) < grip * self->time_per_pixel;
}

static void on_drag_begin(Gestures *self, double x, double y, GtkGesture *drag) {
  GdkModifierType keys = gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(drag));
  guint button = gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(drag));
  LiftExtent selection = lift_scope_get_selection(self->scope);
  self->start_time = lift_charts_view_get_time_at(self->strips, x);
  self->time_per_pixel = lift_charts_view_get_time_at(self->strips, x + 1) - self->start_time;
  self->shown = lift_scope_get_shown(self->scope);
  self->chart = lift_charts_pane_get_chart_at(self->pane, y);
  self->has_moved = false;
  if (button == GDK_BUTTON_SECONDARY || isnan(self->start_time)) {
    gtk_gesture_set_state(drag, GTK_EVENT_SEQUENCE_DENIED);
    return;
  }
  bool grips = is_near(self, selection.low) || is_near(self, selection.high);
  self->anchor = !grips                          ? self->start_time
                 : is_near(self, selection.high) ? selection.low
                                                 : selection.high;
  self->kind = button == GDK_BUTTON_MIDDLE || keys & GDK_CONTROL_MASK ? DRAG_PANS
               : grips || keys & GDK_SHIFT_MASK                       ? DRAG_SELECTS
                                                                      : DRAG_REWINDS;
}

static void on_drag_update(Gestures *self, double x) {
  double shift = x * self->time_per_pixel;
  double time = CLAMP(self->start_time + shift, self->shown.low, self->shown.high);
  if (!self->has_moved && fabs(x) < LIFT_DRAG_THRESHOLD)
    return;
  /* What is worked on must not scroll away. */
  if (!self->has_moved && self->kind != DRAG_PANS)
    lift_scope_show(self->scope, self->shown);
  self->has_moved = true;
  if (self->kind == DRAG_PANS)
    lift_scope_show(self->scope, (LiftExtent){self->shown.low - shift, self->shown.high - shift});
  else if (self->kind == DRAG_SELECTS)
    lift_scope_select(self->scope, self->anchor, time, self->chart);
  else
    lift_session_seek(lift_scope_get_session(self->scope), time);
}

/* A click turns the figures of a selection to its chart, or else moves a playhead that is there. */
static void on_drag_end(Gestures *self, double x G_GNUC_UNUSED, double y G_GNUC_UNUSED,
                        GtkGesture *drag) {
  LiftSession *session = lift_scope_get_session(self->scope);
  LiftExtent selection = lift_scope_get_selection(self->scope);
  if (self->has_moved || isnan(self->start_time) ||
      gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(drag)) != GDK_BUTTON_PRIMARY)
    return;
  if (!isnan(selection.low))
    lift_scope_select(self->scope, selection.low, selection.high, self->chart);
  else if (!lift_session_is_playing(session))
    lift_session_seek(session, self->start_time);
}

static gboolean on_scroll(Gestures *self, double x, double y, GtkEventControllerScroll *scroll) {
  bool is_shifted =
      gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(scroll)) & GDK_SHIFT_MASK;
  LiftExtent shown = lift_scope_get_shown(self->scope);
  double time = lift_charts_view_get_time_at(self->strips, self->pointer_x);
  if (is_shifted || fabs(x) > fabs(y))
    lift_scope_pan(self->scope, lift_scroll_count_notches(scroll, x + y) * pan_per_notch *
                                    (shown.high - shown.low));
  else
    lift_scope_zoom(self->scope, pow(zoom_per_notch, lift_scroll_count_notches(scroll, y)),
                    fmin(fmax(time, shown.low), shown.high));
  return GDK_EVENT_STOP;
}

void lift_chart_gestures_add(LiftChartsPane *pane) {
  Gestures *self = g_new(Gestures, 1);
  *self = (Gestures){pane, lift_charts_pane_get_strips(pane),
                     .scope = lift_charts_pane_get_scope(pane)};
  GtkWidget *strips = GTK_WIDGET(self->strips);
  g_object_set_data_full(G_OBJECT(strips), "lift-gestures", self, g_free);

  GtkEventController *motion = gtk_event_controller_motion_new();
  g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), self);
  g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), self);
  gtk_widget_add_controller(strips, motion);

  GtkGesture *drag = gtk_gesture_drag_new();
  gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(drag), 0);
  g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
  g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), self);
  g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_end), self);
  gtk_widget_add_controller(strips, GTK_EVENT_CONTROLLER(drag));

  GtkEventController *scroll =
      gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
  g_signal_connect_swapped(scroll, "scroll", G_CALLBACK(on_scroll), self);
  gtk_widget_add_controller(strips, scroll);
}
