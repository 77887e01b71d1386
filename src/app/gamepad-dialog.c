#include "app/gamepad-dialog.h"

#include "app/widgets.h"
#include "base/number.h"

static const struct {
  const char *name, *request;
} texts[LIFT_STICK_AXES] = {
    {N_("Roll"), N_("Now move roll all the way to the right.")},
    {N_("Pitch"), N_("Now pull pitch all the way back.")},
    {N_("Yaw"), N_("Now move yaw all the way to the right.")},
    {N_("Throttle"), N_("Now move the throttle all the way up, and press Done while it is there.")},
};

typedef struct {
  GtkLevelBar *bar;
  GtkInscription *number;
  GtkToggleButton *learn;
  GtkCheckButton *invert;
} Row;

struct _LiftGamepadDialog {
  AdwWindow parent_instance;
  AdwWindowTitle *heading;
  GtkGrid *grid;
  GtkAdjustment *dead_zone;
  GtkLabel *request, *fault;
  Row rows[LIFT_STICK_AXES];
  LiftGamepads *gamepads;
  bool is_refreshing;
};

G_DEFINE_FINAL_TYPE(LiftGamepadDialog, lift_gamepad_dialog, ADW_TYPE_WINDOW)

/* -1 if there is none. */
static int find_learning_axis(LiftGamepadDialog *self) {
  for (int i = 0; i < LIFT_STICK_AXES; i++)
    if (gtk_toggle_button_get_active(self->rows[i].learn))
      return i;
  return -1;
}

/* A throttle may have to come down before it can go up, so its first push settles nothing. */
static bool waits_for_done(int axis) {
  return axis == LIFT_STICK_THROTTLE;
}

static void refresh(LiftGamepadDialog *self) {
  const LiftGamepad *gamepad = lift_gamepads_get_current(self->gamepads);
  int learning = find_learning_axis(self);
  self->is_refreshing = true;
  for (int i = 0; i < LIFT_STICK_AXES; i++) {
    double value = lift_gamepad_read(gamepad, i);
    gtk_level_bar_set_value(self->rows[i].bar, (value + 1) / 2);
    gtk_inscription_set_text(self->rows[i].number, lift_number_fixed(100 * value, 0).text);
    gtk_check_button_set_active(self->rows[i].invert, gamepad->map.inverted[i]);
    gtk_button_set_label(GTK_BUTTON(self->rows[i].learn),
                         i == learning && waits_for_done(i) ? _("Done") : _("Learn"));
  }
  gtk_adjustment_set_value(self->dead_zone, gamepad->map.dead_zone);
  self->is_refreshing = false;
  lift_label_show_text(self->request, learning < 0 ? _("Right, back and up should fill the bars.")
                                                   : _(texts[learning].request));
  lift_widget_set_style(GTK_WIDGET(self->request), "accent", learning >= 0);
}

static void store(LiftGamepadDialog *self) {
  g_autoptr(GError) error = NULL;
  lift_gamepads_store(self->gamepads, &error);
  lift_label_show_text(self->fault, error ? error->message : NULL);
}

static void on_edited(LiftGamepadDialog *self) {
  if (self->is_refreshing)
    return;
  LiftGamepadMap *map = &lift_gamepads_get_current(self->gamepads)->map;
  for (int i = 0; i < LIFT_STICK_AXES; i++)
    map->inverted[i] = gtk_check_button_get_active(self->rows[i].invert);
  map->dead_zone = (int)lround(gtk_adjustment_get_value(self->dead_zone));
  store(self);
  refresh(self);
}

static void on_learn(LiftGamepadDialog *self, GtkToggleButton *button) {
  for (int i = 0; i < LIFT_STICK_AXES; i++)
    if (self->rows[i].learn != button)
      gtk_toggle_button_set_active(self->rows[i].learn, FALSE);
  lift_gamepad_sleep(lift_gamepads_get_current(self->gamepads));
  refresh(self);
}

static void on_moved(LiftGamepadDialog *self) {
  int axis = find_learning_axis(self);
  if (axis >= 0 && lift_gamepad_learn(lift_gamepads_get_current(self->gamepads), axis)) {
    gtk_toggle_button_set_active(self->rows[axis].learn, waits_for_done(axis));
    store(self);
  }
  refresh(self);
}

/* Or else the next edit would undo what another window has stored. */
static void reload(LiftGamepadDialog *self) {
  if (self->is_refreshing)
    return;
  lift_gamepads_reload(self->gamepads);
  refresh(self);
}

static void on_switched(LiftGamepadDialog *self) {
  self->is_refreshing = true; /* an entry that loses the focus has no device to edit */
  g_signal_handlers_disconnect_by_data(self->gamepads, self);
  gtk_window_destroy(GTK_WINDOW(self));
}

static Row add_row(LiftGamepadDialog *self, int axis) {
  GtkWidget *name = lift_label_new(_(texts[axis].name), NULL);
  GtkWidget *cells[] = {gtk_level_bar_new(), lift_readout_new(4, 1),
                        gtk_check_button_new_with_label(_("Invert")),
                        gtk_toggle_button_new_with_label(_("Learn"))};
  gtk_grid_attach(self->grid, name, 0, axis, 1, 1);
  for (int i = 0; i < (int)G_N_ELEMENTS(cells); i++) {
    gtk_widget_set_valign(cells[i], GTK_ALIGN_CENTER);
    gtk_accessible_update_property(GTK_ACCESSIBLE(cells[i]), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   _(texts[axis].name), -1);
    gtk_grid_attach(self->grid, cells[i], i + 1, axis, 1, 1);
  }
  Row row = {.bar = GTK_LEVEL_BAR(cells[0]),
             .number = GTK_INSCRIPTION(cells[1]),
             .invert = GTK_CHECK_BUTTON(cells[2]),
             .learn = GTK_TOGGLE_BUTTON(cells[3])};
  gtk_widget_set_hexpand(GTK_WIDGET(row.bar), TRUE);
  /* No level is a warning. */
  gtk_level_bar_remove_offset_value(row.bar, GTK_LEVEL_BAR_OFFSET_LOW);
  gtk_level_bar_remove_offset_value(row.bar, GTK_LEVEL_BAR_OFFSET_FULL);
  g_signal_connect_swapped(row.invert, "toggled", G_CALLBACK(on_edited), self);
  g_signal_connect_swapped(row.learn, "clicked", G_CALLBACK(on_learn), self);
  return row;
}

static void dispose(GObject *object) {
  LiftGamepadDialog *self = LIFT_GAMEPAD_DIALOG(object);
  self->is_refreshing = true;
  if (self->gamepads)
    g_signal_handlers_disconnect_by_data(self->gamepads, self);
  g_clear_object(&self->gamepads);
  G_OBJECT_CLASS(lift_gamepad_dialog_parent_class)->dispose(object);
}

static void lift_gamepad_dialog_class_init(LiftGamepadDialogClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = dispose;
  gtk_widget_class_set_template_from_resource(widget_class, LIFT_UI_PATH("gamepad-dialog.ui"));
  gtk_widget_class_bind_template_child(widget_class, LiftGamepadDialog, heading);
  gtk_widget_class_bind_template_child(widget_class, LiftGamepadDialog, grid);
  gtk_widget_class_bind_template_child(widget_class, LiftGamepadDialog, dead_zone);
  gtk_widget_class_bind_template_child(widget_class, LiftGamepadDialog, request);
  gtk_widget_class_bind_template_child(widget_class, LiftGamepadDialog, fault);
  gtk_widget_class_bind_template_callback(widget_class, on_edited);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void lift_gamepad_dialog_init(LiftGamepadDialog *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_adjustment_set_upper(self->dead_zone, LIFT_MAX_DEAD_ZONE);
  for (int i = 0; i < LIFT_STICK_AXES; i++)
    self->rows[i] = add_row(self, i);
}

GtkWindow *lift_gamepad_dialog_new(LiftGamepads *gamepads) {
  LiftGamepadDialog *self = g_object_new(LIFT_TYPE_GAMEPAD_DIALOG, NULL);
  self->gamepads = g_object_ref(gamepads);
  adw_window_title_set_subtitle(self->heading, lift_gamepads_get_name(gamepads));
  g_signal_connect_swapped(gamepads, "moved", G_CALLBACK(on_moved), self);
  g_signal_connect_swapped(gamepads, "switched", G_CALLBACK(on_switched), self);
  g_signal_connect(self, "notify::is-active", G_CALLBACK(reload), NULL);
  reload(self);
  return GTK_WINDOW(self);
}
