#include "app/top-view.h"

#include "app/top-drawing.h"
#include "base/units.h"

#include <glib/gi18n-lib.h>

#define DRAG_THRESHOLD 3.0 /* pixels */
#define FARTHEST_HUB 100.0 /* m, along either axis, as files allow */

typedef struct {
  int rotor;          /* -1 while there is no drag */
  LiftTopFrame frame; /* held, so that the scale stays under the pointer */
  LiftVec3 start, last;
  bool begun; /* the pointer has passed the threshold */
  bool moved; /* a move has been emitted */
} Drag;

struct _LiftTopView {
  GtkWidget parent_instance;
  bool editable;
  LiftShape shape; /* without rotors until one is shown */
  int selected, hovered;
  int last_pressed;
  Drag drag;
};

G_DEFINE_FINAL_TYPE(LiftTopView, lift_top_view, GTK_TYPE_WIDGET)

static guint selected_signal, moved_signal, reversed_signal;

static LiftTopFrame get_frame(LiftTopView *self) {
  GtkWidget *widget = GTK_WIDGET(self);
  if (self->drag.rotor >= 0)
    return self->drag.frame;
  return lift_top_frame_fit(&self->shape, gtk_widget_get_width(widget),
                            gtk_widget_get_height(widget), lift_pen_measure_em(widget));
}

static LiftTopPlan get_plan(LiftTopView *self) {
  LiftTopFrame frame = get_frame(self);
  return lift_top_plan_make(&self->shape, &frame);
}

static int pick(LiftTopView *self, double x, double y) {
  if (self->shape.rotor_count == 0)
    return -1;
  LiftTopPlan plan = get_plan(self);
  return lift_top_plan_pick(&plan, (LiftPoint){x, y});
}

static char *describe_rotor(const LiftShape *shape, int rotor) {
  g_autofree char *x = lift_unit_format(LIFT_METRE, shape->hubs[rotor].x, 4);
  g_autofree char *y = lift_unit_format(LIFT_METRE, shape->hubs[rotor].y, 4);
  g_autofree char *z = lift_unit_format(LIFT_METRE, shape->hubs[rotor].z, 4);
  return g_strdup_printf(shape->spins[rotor] > 0
                             ? _("Rotor %d, clockwise, at x %s, y %s, z %s")
                             : _("Rotor %d, counter-clockwise, at x %s, y %s, z %s"),
                         rotor + 1, x, y, z);
}

void lift_top_view_select(LiftTopView *self, int rotor) {
  g_return_if_fail(LIFT_IS_TOP_VIEW(self));
  self->selected = rotor >= 0 && rotor < self->shape.rotor_count ? rotor : -1;
  g_autofree char *text = self->selected >= 0 ? describe_rotor(&self->shape, rotor) : NULL;
  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                 text ? text : "", -1);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

int lift_top_view_get_selected(LiftTopView *self) {
  g_return_val_if_fail(LIFT_IS_TOP_VIEW(self), -1);
  return self->selected;
}

static void choose(LiftTopView *self, int rotor) {
  if (rotor == self->selected)
    return;
  lift_top_view_select(self, rotor);
  g_signal_emit(self, selected_signal, 0);
}

static void hover(LiftTopView *self, int rotor) {
  bool dragging = self->drag.rotor >= 0 && self->drag.begun;
  const char *cursor = rotor >= 0 ? "grab" : NULL;
  gtk_widget_set_cursor_from_name(GTK_WIDGET(self), dragging ? "grabbing" : cursor);
  if (rotor != self->hovered)
    gtk_widget_queue_draw(GTK_WIDGET(self));
  self->hovered = rotor;
}

void lift_top_view_show(LiftTopView *self, const LiftAirframe *airframe) {
  g_return_if_fail(LIFT_IS_TOP_VIEW(self));
  self->shape = lift_airframe_get_shape(airframe);
  if (self->drag.rotor >= self->shape.rotor_count)
    self->drag.rotor = -1;
  if (self->hovered >= self->shape.rotor_count)
    hover(self, -1);
  lift_top_view_select(self, self->selected);
}

static void on_motion(LiftTopView *self, double x, double y) {
  hover(self, self->drag.rotor >= 0 ? self->drag.rotor : pick(self, x, y));
}

static void on_leave(LiftTopView *self) {
  hover(self, -1);
}

static void on_pressed(LiftTopView *self, int count, double x, double y) {
  int rotor = pick(self, x, y);
  bool twice = count % 2 == 0 && rotor == self->last_pressed;
  self->last_pressed = rotor;
  gtk_widget_grab_focus(GTK_WIDGET(self));
  if (rotor < 0)
    return;
  choose(self, rotor);
  if (twice)
    g_signal_emit(self, reversed_signal, 0, rotor);
}

static void on_drag_begin(LiftTopView *self, double x, double y, GtkGesture *gesture) {
  int rotor = pick(self, x, y);
  if (rotor < 0)
    return;
  LiftVec3 hub = self->shape.hubs[rotor];
  self->drag = (Drag){.rotor = rotor, .frame = get_frame(self), .start = hub, .last = hub};
  /* Or else a finger would scroll the panel around the view. */
  gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_CLAIMED);
}

/* A coordinate of a dragged hub, which stays within a view of this size along its axis. */
static double confine(const LiftTopFrame *frame, double metres, double size) {
  double limit = fmin((size / 2 - frame->em) / frame->scale, FARTHEST_HUB);
  return lift_top_frame_snap(frame, CLAMP(metres, -limit, limit));
}

static void on_drag_update(LiftTopView *self, double right, double down) {
  Drag *drag = &self->drag;
  drag->begun |= hypot(right, down) > DRAG_THRESHOLD;
  if (drag->rotor < 0 || !drag->begun)
    return;
  hover(self, drag->rotor);

  const LiftTopFrame *frame = &drag->frame;
  double x = confine(frame, drag->start.x - down / frame->scale, frame->height);
  double y = confine(frame, drag->start.y - right / frame->scale, frame->width);
  if (x == drag->last.x && y == drag->last.y)
    return;
  gboolean continues = drag->moved;
  drag->moved = true;
  drag->last = lift_vec3(x, y, drag->start.z);
  g_signal_emit(self, moved_signal, 0, drag->rotor, x, y, continues);
}

static void on_drag_end(LiftTopView *self) {
  self->drag.rotor = -1;
  hover(self, self->hovered);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

/* A coordinate that the key does not move keeps all its digits. */
static double advance(const LiftTopFrame *frame, double metres, int steps) {
  if (steps == 0)
    return metres;
  double moved = lift_top_frame_snap(frame, metres + steps * lift_top_frame_get_step(frame));
  return CLAMP(moved, -FARTHEST_HUB, FARTHEST_HUB);
}

static gboolean on_move_key(GtkWidget *widget, GVariant *steps, void *data G_GNUC_UNUSED) {
  LiftTopView *self = LIFT_TOP_VIEW(widget);
  if (self->selected < 0 || self->drag.rotor >= 0)
    return FALSE;
  int forward = 0;
  int left = 0;
  g_variant_get(steps, "(ii)", &forward, &left);
  LiftTopFrame frame = get_frame(self);
  LiftVec3 hub = self->shape.hubs[self->selected];
  double x = advance(&frame, hub.x, forward);
  double y = advance(&frame, hub.y, left);
  if (x != hub.x || y != hub.y)
    g_signal_emit(self, moved_signal, 0, self->selected, x, y, FALSE);
  return TRUE;
}

static gboolean on_page_key(GtkWidget *widget, GVariant *direction, void *data G_GNUC_UNUSED) {
  LiftTopView *self = LIFT_TOP_VIEW(widget);
  int count = self->shape.rotor_count;
  int next = self->selected + g_variant_get_int32(direction);
  if (count > 0)
    choose(self, next < 0 ? count - 1 : next % count);
  return count > 0;
}

static gboolean on_digit_key(GtkWidget *widget, GVariant *digit, void *data G_GNUC_UNUSED) {
  LiftTopView *self = LIFT_TOP_VIEW(widget);
  int rotor = g_variant_get_int32(digit) - 1;
  if (rotor < self->shape.rotor_count)
    choose(self, rotor);
  return TRUE;
}

static gboolean on_enter_key(GtkWidget *widget, GVariant *none G_GNUC_UNUSED,
                             void *data G_GNUC_UNUSED) {
  LiftTopView *self = LIFT_TOP_VIEW(widget);
  if (self->selected < 0)
    return FALSE;
  g_signal_emit(self, reversed_signal, 0, self->selected);
  return TRUE;
}

/* Beside the rotors, GTK shows the tooltip that was set. */
static gboolean on_query_tooltip(LiftTopView *self, int x, int y, gboolean by_keyboard,
                                 GtkTooltip *tooltip) {
  int rotor = by_keyboard ? self->selected : pick(self, x, y);
  if (rotor < 0)
    return FALSE;
  g_autofree char *facts = describe_rotor(&self->shape, rotor);
  g_autofree char *text =
      g_strjoin("\n", facts, _("Drag to move it; double-click to reverse it"), NULL);
  gtk_tooltip_set_text(tooltip, text);
  return TRUE;
}

static void lift_top_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  LiftTopView *self = LIFT_TOP_VIEW(widget);
  if (self->shape.rotor_count == 0)
    return;
  g_auto(LiftPen) pen = lift_pen_begin(widget, snapshot);
  LiftTopPlan plan = get_plan(self);
  lift_top_drawing_paint(&pen, &self->shape, &plan, self->selected, self->hovered);
}

/* A scrolling panel gives it only its least height, so that is a useful one. */
static void lift_top_view_measure(GtkWidget *widget, GtkOrientation orientation,
                                  int for_size G_GNUC_UNUSED, int *minimum, int *natural,
                                  int *minimum_baseline, int *natural_baseline) {
  double em = lift_pen_measure_em(widget);
  bool editable = LIFT_TOP_VIEW(widget)->editable;
  if (orientation == GTK_ORIENTATION_HORIZONTAL) {
    *minimum = (int)lround(11 * em);
    *natural = (int)lround((editable ? 20 : 14.5) * em);
  } else {
    *minimum = *natural = (int)lround((editable ? 16 : 11) * em);
  }
  *minimum_baseline = *natural_baseline = -1;
}

static void bind_keys(GtkWidgetClass *class) {
  static const struct {
    guint key;
    int forward, left;
  } arrows[] = {
      {GDK_KEY_Up, 1, 0}, {GDK_KEY_Down, -1, 0}, {GDK_KEY_Left, 0, 1}, {GDK_KEY_Right, 0, -1}};
  for (size_t i = 0; i < G_N_ELEMENTS(arrows); i++)
    gtk_widget_class_add_binding(class, arrows[i].key, 0, on_move_key, "(ii)", arrows[i].forward,
                                 arrows[i].left);
  for (int digit = 1; digit <= 9; digit++) {
    gtk_widget_class_add_binding(class, GDK_KEY_0 + digit, 0, on_digit_key, "i", digit);
    gtk_widget_class_add_binding(class, GDK_KEY_KP_0 + digit, 0, on_digit_key, "i", digit);
  }
  gtk_widget_class_add_binding(class, GDK_KEY_Page_Down, 0, on_page_key, "i", 1);
  gtk_widget_class_add_binding(class, GDK_KEY_Page_Up, 0, on_page_key, "i", -1);
  gtk_widget_class_add_binding(class, GDK_KEY_Return, 0, on_enter_key, NULL);
  gtk_widget_class_add_binding(class, GDK_KEY_KP_Enter, 0, on_enter_key, NULL);
}

static void lift_top_view_class_init(LiftTopViewClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  widget_class->snapshot = lift_top_view_snapshot;
  widget_class->measure = lift_top_view_measure;
  gtk_widget_class_set_css_name(widget_class, "topview");
  bind_keys(widget_class);

  selected_signal = g_signal_new("selected", LIFT_TYPE_TOP_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  moved_signal =
      g_signal_new("moved", LIFT_TYPE_TOP_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                   4, G_TYPE_INT, G_TYPE_DOUBLE, G_TYPE_DOUBLE, G_TYPE_BOOLEAN);
  reversed_signal = g_signal_new("reversed", LIFT_TYPE_TOP_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_INT);
}

static void lift_top_view_init(LiftTopView *self) {
  self->selected = self->hovered = self->last_pressed = self->drag.rotor = -1;
  lift_pen_follow_style(GTK_WIDGET(self));
  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 _("Rotors from above"), -1);
}

static void follow_pointer(LiftTopView *self) {
  GtkEventController *motion = gtk_event_controller_motion_new();
  g_signal_connect_swapped(motion, "enter", G_CALLBACK(on_motion), self);
  g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), self);
  g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), self);
  gtk_widget_add_controller(GTK_WIDGET(self), motion);

  GtkGesture *click = gtk_gesture_click_new();
  g_signal_connect_swapped(click, "pressed", G_CALLBACK(on_pressed), self);
  gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(click));

  GtkGesture *drag = gtk_gesture_drag_new();
  g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
  g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), self);
  g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_end), self);
  gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(drag));
  gtk_gesture_group(drag, click);
}

GtkWidget *lift_top_view_new(bool editable) {
  GtkWidget *widget =
      g_object_new(LIFT_TYPE_TOP_VIEW, "focusable", (gboolean)editable, "accessible-role",
                   editable ? GTK_ACCESSIBLE_ROLE_GROUP : GTK_ACCESSIBLE_ROLE_IMG, NULL);
  if (!editable)
    return widget;
  LIFT_TOP_VIEW(widget)->editable = true;
  follow_pointer(LIFT_TOP_VIEW(widget));
  gtk_widget_add_css_class(widget, "card");
  gtk_widget_set_tooltip_text(widget, _("Click a rotor or type its number to select it.\n"
                                        "Arrow keys move it, and Enter reverses it."));
  g_signal_connect(widget, "query-tooltip", G_CALLBACK(on_query_tooltip), NULL);
  return widget;
}
