#include "app/timeline.h"

#include "app/pen.h"
#include "base/number.h"
#include "live/replay.h"

#include <adwaita.h>

/* In logical pixels. */
static const double inset = 9, snap = 4;
static const double least_length = 10; /* s */
static const LiftColor alarm_color = {0.88, 0.11, 0.14};

struct _LiftTimeline {
  GtkWidget parent_instance;
  LiftScope *scope;
  LiftSession *session;
  double drag_x;
};

G_DEFINE_FINAL_TYPE(LiftTimeline, lift_timeline, GTK_TYPE_WIDGET)

static const LiftRun *get_run(LiftTimeline *self) {
  return lift_session_get_run(self->session);
}

static double get_time(LiftTimeline *self) {
  return lift_state_get_time(lift_session_get_state(self->session));
}

/* Seconds to a pixel. */
static double get_scale(LiftTimeline *self) {
  double planned =
      get_run(self)->log
          ? 0
          : lift_given_or(lift_session_get_scenario(self->session)->setup.duration, least_length);
  return fmax(fmax(planned, lift_scope_get_length(self->scope)), 1e-3) /
         fmax(gtk_widget_get_width(GTK_WIDGET(self)) - 2 * inset, 1);
}

static const LiftEvent *get_event(const LiftRun *run, guint index) {
  return &g_array_index(run->events, LiftEvent, index);
}

/* Drawing. */

static void draw_bar(const LiftPen *pen, double from, double to, double thickness) {
  cairo_rectangle(pen->cr, inset + from, round((pen->height - thickness) / 2), to - from,
                  thickness);
  cairo_fill(pen->cr);
}

/* Each is a band, with its name if that fits. */
static void draw_phases(const LiftPen *pen, const LiftRun *run, double scale) {
  double end = lift_run_get_duration(run) / scale;
  for (guint i = run->events->len; i > 0; i--) {
    const LiftEvent *event = get_event(run, i - 1);
    if (event->kind != LIFT_EVENT_PHASE)
      continue;
    double start = event->time / scale;
    if (end - start >= 3) {
      lift_pen_use_color(pen, LIFT_ACCENT_COLOR, 0.16);
      draw_bar(pen, start + 1, end - 1, pen->height - 2);
    }
    if (end - start > 0.55 * pen->em * (double)g_utf8_strlen(event->detail, -1) + 12) {
      lift_pen_use_ink(pen, 0.8);
      lift_pen_label(pen, (LiftPoint){inset + start + 6, 0.32 * pen->height}, 0, event->detail);
    }
    end = start;
  }
}

/* One mark to a pixel, however many events there are, and one for a stream of orders. */
static void draw_events(const LiftPen *pen, const LiftRun *run, double scale, double middle) {
  double last = -1;
  double scripted = -INFINITY;
  for (guint i = 0; i < run->events->len; i++) {
    const LiftEvent *event = get_event(run, i);
    double x = round(inset + event->time / scale);
    bool is_mishap = lift_event_is_mishap(event);
    bool is_in_stream = event->kind == LIFT_EVENT_SCRIPTED && event->time - scripted < 0.15;
    scripted = event->kind == LIFT_EVENT_SCRIPTED ? event->time : scripted;
    if (event->kind == LIFT_EVENT_PHASE || is_in_stream || (x == last && !is_mishap))
      continue;
    last = x;
    if (is_mishap)
      lift_pen_use_color(pen, alarm_color, 1);
    else
      lift_pen_use_ink(pen, 0.55);
    cairo_rectangle(pen->cr, x - 1, middle - (is_mishap ? 7 : 5), 2, is_mishap ? 14 : 10);
    cairo_fill(pen->cr);
  }
}

static void snapshot_line(GtkWidget *widget, GtkSnapshot *snapshot) {
  LiftTimeline *self = LIFT_TIMELINE(widget);
  const LiftRun *run = get_run(self);
  double scale = get_scale(self);
  LiftPen pen = lift_pen_begin(widget, snapshot);
  bool has_bands = run->log ? lift_replay_get_mode(run, INFINITY) != NULL
                            : run->course.scenario->plan->count > 0;
  double middle = round((has_bands ? 0.74 : 0.5) * pen.height);
  double now = inset + get_time(self) / scale;
  draw_phases(&pen, run, scale);
  lift_pen_use_ink(&pen, 0.12);
  lift_pen_line(&pen, (LiftPoint){inset, middle}, (LiftPoint){pen.width - inset, middle}, 4);
  lift_pen_use_color(&pen, LIFT_ACCENT_COLOR, 0.4);
  lift_pen_line(&pen, (LiftPoint){inset, middle},
                (LiftPoint){inset + lift_run_get_duration(run) / scale, middle}, 4);
  lift_pen_use_color(&pen, LIFT_ACCENT_COLOR, 1);
  lift_pen_line(&pen, (LiftPoint){inset, middle}, (LiftPoint){now, middle}, 4);
  draw_events(&pen, run, scale, middle);
  lift_pen_use_color(&pen, LIFT_ACCENT_COLOR, 1);
  lift_pen_dot(&pen, (LiftPoint){now, middle}, 6.5);
  lift_pen_end(&pen);
}

static void refresh(LiftTimeline *self) {
  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_VALUE_MIN, 0.0,
                                 GTK_ACCESSIBLE_PROPERTY_VALUE_MAX,
                                 lift_run_get_duration(get_run(self)),
                                 GTK_ACCESSIBLE_PROPERTY_VALUE_NOW, get_time(self), -1);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

/* The user's hand. */

static const LiftEvent *find_event(LiftTimeline *self, double x) {
  const LiftRun *run = get_run(self);
  double time = (x - inset) * get_scale(self);
  double reach = snap * get_scale(self);
  const LiftEvent *nearest = NULL;
  for (guint i = 0; i < run->events->len; i++)
    if (fabs(get_event(run, i)->time - time) < reach) {
      nearest = get_event(run, i);
      reach = fabs(nearest->time - time);
    }
  return nearest;
}

static gboolean query_tooltip(GtkWidget *widget, int x, int y G_GNUC_UNUSED, gboolean by_keyboard,
                              GtkTooltip *tooltip) {
  const LiftEvent *event = by_keyboard ? NULL : find_event(LIFT_TIMELINE(widget), x);
  g_autofree char *text = event
                              ? g_strdup_printf("%s s: %s", lift_number_fixed(event->time, 2).text,
                                                lift_event_get_name(event))
                              : g_strdup(_("Drag to Rewind (, and .)"));
  gtk_tooltip_set_text(tooltip, text);
  return TRUE;
}

/* A click near an event goes right to it. */
static void on_drag_begin(LiftTimeline *self, double x) {
  const LiftEvent *event = find_event(self, x);
  self->drag_x = x;
  lift_session_seek(self->session, event ? event->time : (x - inset) * get_scale(self));
}

static void on_drag_update(LiftTimeline *self, double x) {
  if (x != 0)
    lift_session_seek(self->session, (self->drag_x + x - inset) * get_scale(self));
}

static void lift_timeline_class_init(LiftTimelineClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  widget_class->snapshot = snapshot_line;
  widget_class->query_tooltip = query_tooltip;
  gtk_widget_class_set_css_name(widget_class, "timeline");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_SLIDER);
}

static void lift_timeline_init(LiftTimeline *self) {
  GtkWidget *widget = GTK_WIDGET(self);
  /* It never has the focus, as the arrow keys belong to the stick. The window has keys for it. */
  gtk_widget_set_has_tooltip(widget, TRUE);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Timeline"),
                                 -1);
  lift_pen_follow_style(widget);
  GtkGesture *drag = gtk_gesture_drag_new();
  g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
  g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), self);
  gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(drag));
}

void lift_timeline_follow(LiftTimeline *self, LiftScope *scope) {
  self->scope = scope;
  self->session = lift_scope_get_session(scope);
  lift_session_follow(self->session, "readout", refresh, self);
  lift_session_follow(self->session, "runs-changed", refresh, self);
}
