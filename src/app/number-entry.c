#include "app/number-entry.h"

#include "app/widgets.h"
#include "base/number.h"
#include "schema/value.h"

/* In pixels. */
static const double slack = 4;
static const double doubling = 120;
static const double whole_step = 16;
static const double key_step = 5;

/* An edit that takes longer, as of a large terrain, would freeze a drag at every step. */
static const gint64 longest_step = 200 * G_TIME_SPAN_MILLISECOND;

/* Presses that follow each other within this are one edit, as a drag is. */
static const gint64 key_pause = G_USEC_PER_SEC;

struct _LiftNumberEntry {
  GtkEntry parent_instance;
  const LiftParam *param;
  double origin;
  double start; /* of the drag, in the parameter's unit */
  bool dragging, stepped;
  bool is_slow; /* the last step was */
  bool is_held; /* the text has a step that waits for the end of the drag */
  gint64 key_time;
};

G_DEFINE_FINAL_TYPE(LiftNumberEntry, lift_number_entry, GTK_TYPE_ENTRY)

static guint stepped_signal;

void lift_number_entry_set_origin(LiftNumberEntry *self, double origin) {
  self->origin = origin;
}

static double find_start(LiftNumberEntry *self) {
  const LiftParam *param = self->param;
  double si = self->origin;
  lift_value_parse_number(param, gtk_editable_get_text(GTK_EDITABLE(self)), &si, NULL);
  return lift_given_or(lift_unit_from_si(param->unit, si),
                       param->step > 0 ? 0 : sqrt(param->usual[0] * param->usual[1]));
}

/* Without a step of its own a drag multiplies, which suits a value of any size but zero. */
static double find_value(const LiftParam *param, double start, double pixels) {
  if (param->flags & LIFT_WHOLE)
    return start + round(pixels / whole_step);
  if (param->step > 0)
    return (round(start / param->step) + round(pixels)) * param->step;
  if (start == 0)
    return pixels > 0 ? 1e-6 * exp2(pixels / 20) : 0;
  return start * exp2(copysign(1, start) * pixels / doubling);
}

/* The handler may take the entry out of its window. */
static void tell_of_step(LiftNumberEntry *entry) {
  g_autoptr(LiftNumberEntry) self = g_object_ref(entry);
  gboolean continues = self->stepped;
  self->stepped = true;
  self->is_held = false;
  gint64 start = g_get_monotonic_time();
  g_signal_emit(self, stepped_signal, 0, continues);
  self->is_slow = g_get_monotonic_time() - start > longest_step;
}

static void move(LiftNumberEntry *self, double pixels, bool may_wait) {
  const LiftParam *param = self->param;
  double value = CLAMP(find_value(param, self->start, pixels), param->min, param->max);
  if (value == param->min && param->flags & LIFT_ABOVE_MIN)
    return;
  if (param->step == 0 && !(param->flags & LIFT_WHOLE))
    value = g_ascii_strtod(lift_number_format(value, 3).text, NULL);
  LiftDigits digits = lift_number_text(value);
  if (g_str_equal(digits.text, gtk_editable_get_text(GTK_EDITABLE(self))))
    return;
  gtk_editable_set_text(GTK_EDITABLE(self), digits.text);
  self->is_held = may_wait && self->is_slow;
  if (!self->is_held)
    tell_of_step(self);
}

static bool has_focus(LiftNumberEntry *self) {
  return gtk_widget_get_state_flags(GTK_WIDGET(self)) & GTK_STATE_FLAG_FOCUS_WITHIN;
}

/* While one types in it, the pointer selects text, except on the grip. */
static void on_drag_begin(LiftNumberEntry *self, double x, double y, GtkGesture *gesture) {
  bool drags = !has_focus(self) || gtk_entry_get_icon_at_pos(GTK_ENTRY(self), (int)x, (int)y) >= 0;
  gtk_gesture_set_state(gesture, drags ? GTK_EVENT_SEQUENCE_CLAIMED : GTK_EVENT_SEQUENCE_DENIED);
  self->start = find_start(self);
  self->dragging = false;
  self->stepped = false;
}

static void on_drag_update(LiftNumberEntry *self, double x) {
  self->dragging |= fabs(x) > slack;
  if (self->dragging)
    move(self, x, true);
}

static void on_drag_end(LiftNumberEntry *self) {
  if (self->is_held)
    tell_of_step(self);
  else if (!self->dragging && !has_focus(self))
    gtk_widget_grab_focus(GTK_WIDGET(self));
}

static gboolean on_key(LiftNumberEntry *self, guint key) {
  if (key != GDK_KEY_Up && key != GDK_KEY_Down)
    return FALSE;
  double pixels = self->param->flags & LIFT_WHOLE ? whole_step : key_step;
  self->start = find_start(self);
  self->stepped &= g_get_monotonic_time() - self->key_time < key_pause;
  self->key_time = g_get_monotonic_time();
  move(self, key == GDK_KEY_Up ? pixels : -pixels, false);
  gtk_editable_set_position(GTK_EDITABLE(self), -1);
  return TRUE;
}

static void choose_cursor(LiftNumberEntry *self) {
  GtkEditable *text = gtk_editable_get_delegate(GTK_EDITABLE(self));
  gtk_widget_set_cursor_from_name(GTK_WIDGET(text), has_focus(self) ? "text" : "ew-resize");
}

static void lift_number_entry_class_init(LiftNumberEntryClass *class) {
  stepped_signal = g_signal_new("stepped", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_BOOLEAN);
}

static void lift_number_entry_init(LiftNumberEntry *self) {
  GtkWidget *widget = GTK_WIDGET(self);
  self->origin = NAN;
  g_object_set(self, "xalign", 1.0, "primary-icon-name", "lift-drag-symbolic",
               "primary-icon-activatable", FALSE, "primary-icon-tooltip-text",
               _("Drag Sideways to Change"), NULL);
  gtk_widget_add_css_class(widget, "numeric");
  gtk_widget_set_cursor_from_name(widget, "ew-resize");
  g_signal_connect_after(self, "state-flags-changed", G_CALLBACK(choose_cursor), NULL);

  GtkEventController *drag = GTK_EVENT_CONTROLLER(gtk_gesture_drag_new());
  g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
  g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), self);
  g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_end), self);
  GtkEventController *keys = gtk_event_controller_key_new();
  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
  GtkEventController *controllers[] = {drag, keys};
  for (size_t i = 0; i < G_N_ELEMENTS(controllers); i++) {
    gtk_event_controller_set_propagation_phase(controllers[i], GTK_PHASE_CAPTURE);
    gtk_widget_add_controller(widget, controllers[i]);
  }
}

GtkWidget *lift_number_entry_new(const LiftParam *param) {
  LiftNumberEntry *self = g_object_new(LIFT_TYPE_NUMBER_ENTRY, NULL);
  self->param = param;
  return GTK_WIDGET(self);
}
