#include "app/stick-panel.h"

#include "app/gamepad-dialog.h"
#include "app/stick-keys.h"
#include "app/stick-mix.h"
#include "app/stick-pad.h"
#include "app/widgets.h"
#include "base/number.h"
#include "sim/kind.h"

struct _LiftStickPanel {
  GtkBox parent_instance;
  GtkToggleButton *position, *angle, *rate;
  LiftStickPad *left_pad, *right_pad;
  GtkInscription *roll, *pitch, *yaw, *throttle;
  GtkLabel *hint, *device;
  GtkWidget *set_up;

  LiftSession *session;
  LiftStickKeys *keys; /* while it is in a window */
  LiftGamepads *gamepads;
  LiftStickMix mix;
  bool is_quiet;   /* what moves now is not the user's doing */
  bool is_stopped; /* the motors, as they were last seen */
};

G_DEFINE_FINAL_TYPE(LiftStickPanel, lift_stick_panel, GTK_TYPE_BOX)

/* All four axes go, so that none stays where the script left it. */
static void send_stick(LiftStickPanel *self) {
  LiftCommand command = {.kind = LIFT_COMMAND_STICK};
  memcpy(command.axes, self->mix.axes, sizeof command.axes);
  if (!self->is_quiet && !lift_session_get_log(self->session))
    lift_session_send(self->session, &command, 1);
}

static void on_pad_moved(LiftStickPanel *self, LiftStickPad *pad) {
  LiftPoint left = lift_stick_pad_get_deflection(self->left_pad);
  LiftPoint right = lift_stick_pad_get_deflection(self->right_pad);
  const double axes[LIFT_STICK_AXES] = {right.x, right.y, left.x, -left.y};
  bool held = lift_stick_pad_is_held(pad);
  if (lift_stick_mix_set(&self->mix, LIFT_SOURCE_POINTER, axes) || held)
    send_stick(self);
  lift_label_show_text(self->hint, held ? _("Move the pointer. Click again to let go.")
                                        : _("Click a pad to take hold of it."));
}

static void on_keys_moved(LiftStickPanel *self) {
  if (lift_stick_mix_set(&self->mix, LIFT_SOURCE_KEYS, lift_stick_keys_get_axes(self->keys)))
    send_stick(self);
}

static bool has_keyboard(LiftStickPanel *self) {
  GtkRoot *window = gtk_widget_get_root(GTK_WIDGET(self));
  return window && gtk_window_is_active(GTK_WINDOW(window));
}

/* Every window hears a gamepad, and only the active one obeys. */
static void on_gamepad_moved(LiftStickPanel *self) {
  const LiftGamepad *gamepad = lift_gamepads_get_current(self->gamepads);
  double axes[LIFT_STICK_AXES] = {0};
  if (gamepad && has_keyboard(self))
    lift_gamepad_get_stick(gamepad, axes);
  if (lift_stick_mix_set(&self->mix, LIFT_SOURCE_GAMEPAD, axes))
    send_stick(self);
}

static void on_gamepad_switched(LiftStickPanel *self) {
  const char *name = lift_gamepads_get_name(self->gamepads);
  gtk_label_set_text(self->device, name ? name : _("No gamepad or transmitter"));
  lift_widget_set_style(GTK_WIDGET(self->device), "dim-label", !name);
  gtk_widget_set_sensitive(self->set_up, name != NULL);
  on_gamepad_moved(self);
}

static void on_gamepad_failed(LiftStickPanel *self, const char *message) {
  lift_session_tell(self->session, message);
}

/* Without telling the flight. */
static void let_go_quietly(LiftStickPanel *self) {
  LiftGamepad *gamepad = lift_gamepads_get_current(self->gamepads);
  self->is_quiet = true;
  lift_stick_pad_let_go(self->left_pad);
  lift_stick_pad_let_go(self->right_pad);
  if (self->keys)
    lift_stick_keys_let_go(self->keys);
  if (gamepad)
    lift_gamepad_sleep(gamepad);
  on_gamepad_moved(self);
  self->is_quiet = false;
}

/* A stick that was centred already does not take the controls by this, nor one in the past. */
static void let_go(LiftStickPanel *self) {
  bool was_centred = lift_stick_mix_is_centred(&self->mix);
  let_go_quietly(self);
  if (!was_centred && !lift_session_is_rewound(self->session))
    send_stick(self);
}

/* Another window may have set the gamepad up meanwhile. */
static void on_window_switched(LiftStickPanel *self) {
  let_go(self);
  if (has_keyboard(self))
    lift_gamepads_reload(self->gamepads);
}

static void on_mode_clicked(LiftStickPanel *self, GtkToggleButton *button) {
  LiftStickMode mode = button == self->rate    ? LIFT_STICK_RATE
                       : button == self->angle ? LIFT_STICK_ANGLE
                                               : LIFT_STICK_POSITION;
  lift_session_send(self->session, &(LiftCommand){.kind = LIFT_COMMAND_STICK_MODE, .index = mode},
                    1);
}

static void on_set_up(LiftStickPanel *self) {
  lift_dialog_present(lift_gamepad_dialog_new(self->gamepads), self);
}

static void follow_flight(LiftStickPanel *self) {
  const LiftState *state = lift_session_get_state(self->session);
  const double *axes = state->pilot.stick.axes;
  lift_stick_pad_show(self->left_pad,
                      (LiftPoint){axes[LIFT_STICK_YAW], -axes[LIFT_STICK_THROTTLE]});
  lift_stick_pad_show(self->right_pad, (LiftPoint){axes[LIFT_STICK_ROLL], axes[LIFT_STICK_PITCH]});

  /* Or else a held throttle would start the motors again after a crash. */
  bool was_stopped = self->is_stopped;
  self->is_stopped = state->pilot.mode == LIFT_MODE_STOPPED;
  if (self->is_stopped && !was_stopped)
    let_go(self);
}

static void refresh(LiftStickPanel *self) {
  const LiftState *state = lift_session_get_state(self->session);
  const LiftStick *stick = &state->pilot.stick;
  GtkInscription *numbers[LIFT_STICK_AXES] = {self->roll, self->pitch, self->yaw, self->throttle};
  for (int i = 0; i < LIFT_STICK_AXES; i++)
    gtk_inscription_set_text(numbers[i], lift_number_fixed(100 * stick->axes[i], 0).text);

  bool hovers = lift_state_can(state, LIFT_CAN_HOVER);
  GtkToggleButton *modes[] = {hovers ? self->position : self->angle, self->angle, self->rate};
  gtk_widget_set_visible(GTK_WIDGET(self->position), hovers);
  if (lift_session_get_update(self->session)->settled)
    gtk_toggle_button_set_active(modes[stick->mode], TRUE);
}

static void start_over(LiftStickPanel *self) {
  let_go_quietly(self);
  follow_flight(self);
  refresh(self);
}

static void root(GtkWidget *widget) {
  LiftStickPanel *self = LIFT_STICK_PANEL(widget);
  GTK_WIDGET_CLASS(lift_stick_panel_parent_class)->root(widget);
  self->keys = lift_stick_keys_new(widget);
  g_signal_connect_swapped(self->keys, "moved", G_CALLBACK(on_keys_moved), self);
  g_signal_connect_object(gtk_widget_get_root(widget), "notify::is-active",
                          G_CALLBACK(on_window_switched), self, G_CONNECT_SWAPPED);
}

static void unroot(GtkWidget *widget) {
  g_signal_handlers_disconnect_by_data(gtk_widget_get_root(widget), widget);
  g_clear_object(&LIFT_STICK_PANEL(widget)->keys);
  GTK_WIDGET_CLASS(lift_stick_panel_parent_class)->unroot(widget);
}

static void dispose(GObject *object) {
  LiftStickPanel *self = LIFT_STICK_PANEL(object);
  g_clear_object(&self->gamepads);
  g_clear_object(&self->session);
  G_OBJECT_CLASS(lift_stick_panel_parent_class)->dispose(object);
}

static void lift_stick_panel_class_init(LiftStickPanelClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = dispose;
  widget_class->root = root;
  widget_class->unroot = unroot;
  g_type_ensure(LIFT_TYPE_STICK_PAD);
  gtk_widget_class_set_template_from_resource(widget_class, LIFT_UI_PATH("stick-panel.ui"));
  gtk_widget_class_bind_template_child(widget_class, LiftStickPanel, position);
  gtk_widget_class_bind_template_child(widget_class, LiftStickPanel, angle);
  gtk_widget_class_bind_template_child(widget_class, LiftStickPanel, rate);
  gtk_widget_class_bind_template_child(widget_class, LiftStickPanel, left_pad);
  gtk_widget_class_bind_template_child(widget_class, LiftStickPanel, right_pad);
  gtk_widget_class_bind_template_child(widget_class, LiftStickPanel, roll);
  gtk_widget_class_bind_template_child(widget_class, LiftStickPanel, pitch);
  gtk_widget_class_bind_template_child(widget_class, LiftStickPanel, yaw);
  gtk_widget_class_bind_template_child(widget_class, LiftStickPanel, throttle);
  gtk_widget_class_bind_template_child(widget_class, LiftStickPanel, hint);
  gtk_widget_class_bind_template_child(widget_class, LiftStickPanel, device);
  gtk_widget_class_bind_template_child(widget_class, LiftStickPanel, set_up);
  gtk_widget_class_bind_template_callback(widget_class, on_mode_clicked);
  gtk_widget_class_bind_template_callback(widget_class, on_pad_moved);
  gtk_widget_class_bind_template_callback(widget_class, on_set_up);
}

static void lift_stick_panel_init(LiftStickPanel *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  self->gamepads = lift_gamepads_new();
  g_signal_connect_object(self->gamepads, "moved", G_CALLBACK(on_gamepad_moved), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(self->gamepads, "switched", G_CALLBACK(on_gamepad_switched), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(self->gamepads, "failed", G_CALLBACK(on_gamepad_failed), self,
                          G_CONNECT_SWAPPED);
  on_gamepad_switched(self);
  on_pad_moved(self, self->right_pad);
}

GtkWidget *lift_stick_panel_new(LiftSession *session) {
  LiftStickPanel *self = g_object_new(LIFT_TYPE_STICK_PANEL, NULL);
  self->session = g_object_ref(session); /* a window that closes lets go of the stick */
  lift_session_follow(session, "started", start_over, self);
  lift_session_follow(session, "ordered", let_go, self);
  lift_session_follow(session, "advanced", follow_flight, self);
  lift_session_follow(session, "readout", refresh, self);
  return GTK_WIDGET(self);
}
