#include "app/stick-keys.h"

#include "app/stick-mix.h"

static const guint ramp_period = 16;       /* milliseconds */
static const double shortest_press = 0.05; /* seconds */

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

typedef struct {
  bool is_down;
  bool is_spent; /* it was down when the stick was let go */
  double owed;   /* the seconds for which its press still counts, even if it is up */
} Key;

struct _LiftStickKeys {
  GObject parent_instance;
  GtkWidget *panel;
  GtkEventController *presses, *releases; /* the window owns them */
  Key states[G_N_ELEMENTS(keys)];
  double axes[LIFT_STICK_AXES];
  guint ramp;    /* runs only while an axis is on its way */
  gint64 ramped; /* when it last did */
};

G_DEFINE_FINAL_TYPE(LiftStickKeys, lift_stick_keys, G_TYPE_OBJECT)

static gboolean ramp(void *data) {
  LiftStickKeys *self = data;
  gint64 now = g_get_monotonic_time();
  double elapsed = (double)(now - self->ramped) / G_USEC_PER_SEC;
  double seconds[LIFT_STICK_AXES] = {elapsed, elapsed, elapsed, elapsed};
  double wanted[LIFT_STICK_AXES] = {0};
  bool goes_on = false;
  for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
    Key *key = &self->states[i];
    bool was_tapped = !key->is_down && key->owed > 0;
    if (was_tapped || (key->is_down && !key->is_spent))
      wanted[keys[i].axis] += keys[i].direction;
    if (was_tapped)
      seconds[keys[i].axis] = fmin(elapsed, key->owed);
    key->owed = fmax(key->owed - elapsed, 0);
    goes_on |= was_tapped;
  }
  for (int i = 0; i < LIFT_STICK_AXES; i++) {
    self->axes[i] = lift_stick_ramp(self->axes[i], wanted[i], seconds[i]);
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
    Key *key = &self->states[i];
    if (keys[i].place ? keys[i].place != place : keys[i].symbol != symbol)
      continue;
    if (key->is_down == down)
      return true;
    *key = (Key){.is_down = down, .owed = down ? shortest_press : key->owed};
    if (!self->ramp) {
      self->ramped = g_get_monotonic_time();
      self->ramp = g_timeout_add(ramp_period, ramp, self);
    }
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

/* A menu or another window gets the releases of the keys that are down. */
static void on_focus_moved(LiftStickKeys *self, GParamSpec *property G_GNUC_UNUSED,
                           GtkRoot *window) {
  GtkWidget *focus = gtk_root_get_focus(window);
  if (gtk_window_is_active(GTK_WINDOW(window)) &&
      (!focus || gtk_widget_get_native(focus) == GTK_NATIVE(window)))
    return;
  memset(self->states, 0, sizeof self->states);
  lift_stick_keys_let_go(self);
}

static GtkEventController *add_listener(LiftStickKeys *self, GtkPropagationPhase phase,
                                        const char *signal, GCallback function) {
  GtkEventController *controller = gtk_event_controller_key_new();
  gtk_event_controller_set_propagation_phase(controller, phase);
  g_signal_connect_swapped(controller, signal, function, self);
  gtk_widget_add_controller(GTK_WIDGET(gtk_widget_get_root(self->panel)), controller);
  return controller;
}

static void finalize(GObject *object) {
  LiftStickKeys *self = LIFT_STICK_KEYS(object);
  GtkWidget *window = gtk_event_controller_get_widget(self->presses);
  gtk_widget_remove_controller(window, self->presses);
  gtk_widget_remove_controller(window, self->releases);
  g_clear_handle_id(&self->ramp, g_source_remove);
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
  self->presses = add_listener(self, GTK_PHASE_BUBBLE, "key-pressed", G_CALLBACK(on_pressed));
  self->releases = add_listener(self, GTK_PHASE_CAPTURE, "key-released", G_CALLBACK(on_released));
  g_signal_connect_object(gtk_widget_get_root(panel), "notify::focus-widget",
                          G_CALLBACK(on_focus_moved), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(gtk_widget_get_root(panel), "notify::is-active",
                          G_CALLBACK(on_focus_moved), self, G_CONNECT_SWAPPED);
  return self;
}

const double *lift_stick_keys_get_axes(LiftStickKeys *self) {
  return self->axes;
}

void lift_stick_keys_let_go(LiftStickKeys *self) {
  g_clear_handle_id(&self->ramp, g_source_remove);
  for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
    bool is_down = self->states[i].is_down;
    self->states[i] = (Key){.is_down = is_down, .is_spent = is_down};
  }
  memset(self->axes, 0, sizeof self->axes);
  g_signal_emit_by_name(self, "moved");
}
