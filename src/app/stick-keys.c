#include "app/stick-keys.h"

#include "app/stick-mix.h"

static const guint ramp_period = 16; /* milliseconds */

/* Letters go by their place, which is Linux's code of the key plus 8 on X11 and Wayland alike. */
static const struct {
  guint symbol, place;
  LiftStickAxis axis;
  int direction;
} keys[] = {
    {GDK_KEY_Left, 0, LIFT_STICK_ROLL, -1},   {GDK_KEY_Right, 0, LIFT_STICK_ROLL, 1},
    {GDK_KEY_Up, 0, LIFT_STICK_PITCH, -1},    {GDK_KEY_Down, 0, LIFT_STICK_PITCH, 1},
    {GDK_KEY_a, 38, LIFT_STICK_YAW, -1},      {GDK_KEY_d, 40, LIFT_STICK_YAW, 1},
    {GDK_KEY_s, 39, LIFT_STICK_THROTTLE, -1}, {GDK_KEY_w, 25, LIFT_STICK_THROTTLE, 1},
};

struct _LiftStickKeys {
  GObject parent_instance;
  GtkWidget *panel;
  bool down[G_N_ELEMENTS(keys)];
  double axes[LIFT_STICK_AXES];
  guint ramp;    /* runs only while an axis is on its way */
  gint64 ramped; /* when it last did */
};

G_DEFINE_FINAL_TYPE(LiftStickKeys, lift_stick_keys, G_TYPE_OBJECT)

static gboolean ramp(void *data) {
  LiftStickKeys *self = data;
  gint64 now = g_get_monotonic_time();
  double wanted[LIFT_STICK_AXES] = {0};
  for (size_t i = 0; i < G_N_ELEMENTS(keys); i++)
    wanted[keys[i].axis] += self->down[i] ? keys[i].direction : 0;
  bool goes_on = false;
  for (int i = 0; i < LIFT_STICK_AXES; i++) {
    self->axes[i] =
        lift_stick_ramp(self->axes[i], wanted[i], (double)(now - self->ramped) / G_USEC_PER_SEC);
    goes_on |= self->axes[i] != wanted[i];
  }
  self->ramped = now;
  if (!goes_on)
    self->ramp = 0;
  g_signal_emit_by_name(self, "moved");
  return goes_on;
}

/* Returns whether it is one of the keys. GDK has a held key repeat without releases. */
static bool set_key(LiftStickKeys *self, guint symbol, guint place, bool down) {
  for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
    if (keys[i].place ? keys[i].place != place : keys[i].symbol != symbol)
      continue;
    if (self->down[i] != down && !self->ramp) {
      self->ramped = g_get_monotonic_time();
      self->ramp = g_timeout_add(ramp_period, ramp, self);
    }
    self->down[i] = down;
    return true;
  }
  return false;
}

/* Also while the whole side bar is hidden. */
static bool is_chosen(GtkWidget *panel) {
  for (GtkWidget *widget = panel; gtk_widget_get_parent(widget);
       widget = gtk_widget_get_parent(widget))
    if (!gtk_widget_get_child_visible(widget))
      return false;
  return gtk_widget_get_visible(panel);
}

static gboolean on_pressed(LiftStickKeys *self, guint symbol, guint place,
                           GdkModifierType modifiers) {
  GtkRoot *window = gtk_widget_get_root(self->panel);
  GtkWidget *focus = gtk_root_get_focus(window);
  if (focus && (GTK_IS_TEXT(focus) || gtk_widget_get_native(focus) != GTK_NATIVE(window)))
    return FALSE;
  if (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK) || !is_chosen(self->panel))
    return FALSE;
  return set_key(self, symbol, place, true);
}

static void on_released(LiftStickKeys *self, guint symbol, guint place) {
  set_key(self, symbol, place, false);
}

/* A menu that opens gets the releases of the keys that are down. */
static void on_focus_moved(LiftStickKeys *self, GParamSpec *property G_GNUC_UNUSED,
                           GtkRoot *window) {
  GtkWidget *focus = gtk_root_get_focus(window);
  if (focus && gtk_widget_get_native(focus) != GTK_NATIVE(window))
    lift_stick_keys_let_go(self);
}

static void add_listener(LiftStickKeys *self, GtkPropagationPhase phase, const char *signal,
                         GCallback function) {
  GtkEventController *controller = gtk_event_controller_key_new();
  gtk_event_controller_set_propagation_phase(controller, phase);
  g_signal_connect_object(controller, signal, function, self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller(GTK_WIDGET(gtk_widget_get_root(self->panel)), controller);
}

static void finalize(GObject *object) {
  g_clear_handle_id(&LIFT_STICK_KEYS(object)->ramp, g_source_remove);
  G_OBJECT_CLASS(lift_stick_keys_parent_class)->finalize(object);
}

static void lift_stick_keys_class_init(LiftStickKeysClass *class) {
  G_OBJECT_CLASS(class)->finalize = finalize;
  g_signal_new("moved", LIFT_TYPE_STICK_KEYS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
               0);
}

static void lift_stick_keys_init(LiftStickKeys *self G_GNUC_UNUSED) {}

LiftStickKeys *lift_stick_keys_new(GtkWidget *panel) {
  LiftStickKeys *self = g_object_new(LIFT_TYPE_STICK_KEYS, NULL);
  self->panel = panel;
  /* It hears of a press last, and of a release first. */
  add_listener(self, GTK_PHASE_BUBBLE, "key-pressed", G_CALLBACK(on_pressed));
  add_listener(self, GTK_PHASE_CAPTURE, "key-released", G_CALLBACK(on_released));
  g_signal_connect_object(gtk_widget_get_root(panel), "notify::focus-widget",
                          G_CALLBACK(on_focus_moved), self, G_CONNECT_SWAPPED);
  return self;
}

const double *lift_stick_keys_get_axes(LiftStickKeys *self) {
  return self->axes;
}

void lift_stick_keys_let_go(LiftStickKeys *self) {
  g_clear_handle_id(&self->ramp, g_source_remove);
  memset(self->down, 0, sizeof self->down);
  memset(self->axes, 0, sizeof self->axes);
  g_signal_emit_by_name(self, "moved");
}
