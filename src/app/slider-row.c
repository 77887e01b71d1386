#include "app/slider-row.h"

#include "app/widgets.h"
#include "base/number.h"
#include "schema/value.h"

struct _LiftSliderRow {
  GtkBox parent_instance;
  GtkLabel *label;
  GtkRange *scale;
  GtkEditable *entry;
  GtkEventControllerFocus *focus;

  LiftUnit unit;
  int decimals;
  double value;
  LiftDigits shown;
};

G_DEFINE_FINAL_TYPE(LiftSliderRow, lift_slider_row, GTK_TYPE_BOX)

static guint moved_signal;

static void show_digits(LiftSliderRow *self) {
  self->shown = lift_number_fixed(lift_unit_from_si(self->unit, self->value), self->decimals);
  if (strcmp(self->shown.text, gtk_editable_get_text(self->entry)) != 0)
    gtk_editable_set_text(self->entry, self->shown.text);
  gtk_widget_remove_css_class(GTK_WIDGET(self->entry), "error");
}

void lift_slider_row_set_value(LiftSliderRow *self, double value) {
  self->value = value;
  double scale = pow(10, self->decimals);
  gtk_range_set_value(self->scale, round(lift_unit_from_si(self->unit, value) * scale) / scale);
  if (!gtk_event_controller_focus_contains_focus(self->focus))
    show_digits(self);
}

double lift_slider_row_get_value(LiftSliderRow *self) {
  return self->value;
}

void lift_slider_row_set_range(LiftSliderRow *self, double low, double high) {
  GtkAdjustment *adjustment = gtk_range_get_adjustment(self->scale);
  gtk_adjustment_set_lower(adjustment, lift_unit_from_si(self->unit, low));
  gtk_adjustment_set_upper(adjustment, lift_unit_from_si(self->unit, high));
}

static void move(LiftSliderRow *self, double value) {
  double previous = self->value;
  lift_slider_row_set_value(self, value);
  show_digits(self);
  g_signal_emit(self, moved_signal, 0, value, previous);
}

static gboolean on_slid(LiftSliderRow *self, GtkScrollType scroll G_GNUC_UNUSED, double shown) {
  GtkAdjustment *adjustment = gtk_range_get_adjustment(self->scale);
  double step = gtk_adjustment_get_step_increment(adjustment);
  shown = CLAMP(round(shown / step) * step, gtk_adjustment_get_lower(adjustment),
                gtk_adjustment_get_upper(adjustment));
  move(self, lift_unit_to_si(self->unit, shown));
  return TRUE;
}

/* Returns false if the text is no number, which the entry then says. */
static bool take_typed(LiftSliderRow *self) {
  const LiftParam range = {.unit = self->unit, .min = -1e6, .max = 1e6};
  g_autoptr(GError) error = NULL;
  double value = 0;
  if (lift_value_parse_number(&range, gtk_editable_get_text(self->entry), &value, &error))
    move(self, value);
  lift_widget_set_style(GTK_WIDGET(self->entry), "error", error != NULL);
  gtk_widget_set_tooltip_text(GTK_WIDGET(self->entry), error ? error->message : NULL);
  return !error;
}

static void on_entered(LiftSliderRow *self) {
  if (take_typed(self))
    gtk_widget_grab_focus(GTK_WIDGET(self->scale));
}

static void on_left(LiftSliderRow *self) {
  if (strcmp(self->shown.text, gtk_editable_get_text(self->entry)) != 0)
    take_typed(self);
  show_digits(self);
  gtk_widget_set_tooltip_text(GTK_WIDGET(self->entry), NULL);
  gtk_editable_select_region(self->entry, 0, 0);
}

static void lift_slider_row_class_init(LiftSliderRowClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, LIFT_UI_PATH("slider-row.ui"));
  gtk_widget_class_bind_template_child(widget_class, LiftSliderRow, label);
  gtk_widget_class_bind_template_child(widget_class, LiftSliderRow, scale);
  gtk_widget_class_bind_template_child(widget_class, LiftSliderRow, entry);
  gtk_widget_class_bind_template_child(widget_class, LiftSliderRow, focus);
  gtk_widget_class_bind_template_callback(widget_class, on_slid);
  gtk_widget_class_bind_template_callback(widget_class, on_entered);
  gtk_widget_class_bind_template_callback(widget_class, on_left);
  moved_signal = g_signal_new("moved", LIFT_TYPE_SLIDER_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 2, G_TYPE_DOUBLE, G_TYPE_DOUBLE);
}

static void lift_slider_row_init(LiftSliderRow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

/* A wheel turned over the panel should scroll it, not take the controls from the script. */
static void ignore_wheel(GtkWidget *widget) {
  g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(widget);
  for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
    g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);
    if (GTK_IS_EVENT_CONTROLLER_SCROLL(controller))
      gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(controller), GTK_PHASE_NONE);
  }
}

LiftSliderRow *lift_slider_row_new(const LiftSliderLook *look, GtkSizeGroup *labels) {
  LiftSliderRow *self = g_object_new(LIFT_TYPE_SLIDER_ROW, "tooltip-text", look->name, NULL);
  self->unit = look->unit;
  self->decimals = look->decimals;
  gtk_label_set_text(self->label, look->label);
  gtk_size_group_add_widget(labels, GTK_WIDGET(self->label));
  gtk_box_prepend(GTK_BOX(self), lift_color_key_new(look->color));
  gtk_range_set_increments(self->scale, look->key_step, 10 * look->key_step);
  ignore_wheel(GTK_WIDGET(self->scale));
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->scale), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 look->name, -1);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->entry), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 look->name, -1);
  return self;
}
