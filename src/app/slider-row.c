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
  double key_step; /* SI, as are the next */
  double low, high;
  double fine;             /* NaN on an even scale */
  double mark, mark_place; /* NaN for none */
  double value;
  LiftDigits shown;
};

G_DEFINE_FINAL_TYPE(LiftSliderRow, lift_slider_row, GTK_TYPE_BOX)

/* By how much a key would move the knob, which tells how many steps it asks for. */
#define KEY_PLACE 0.01

/* From how far a mark catches the knob: about two pixels. */
#define MARK_REACH 0.025

static guint moved_signal;

void lift_slider_row_revert(LiftSliderRow *self) {
  double value = lift_unit_from_si(self->unit, self->value);
  self->shown = lift_number_fixed(value, self->decimals);
  if (g_utf8_strlen(self->shown.text, -1) > gtk_editable_get_width_chars(self->entry))
    self->shown = lift_number_fixed(value, 0);
  if (strcmp(self->shown.text, gtk_editable_get_text(self->entry)) != 0) {
    gtk_editable_set_text(self->entry, self->shown.text);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->scale), GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT,
                                   self->shown.text, -1);
  }
  gtk_widget_remove_css_class(GTK_WIDGET(self->entry), "error");
}

/* The knob's place runs from -1 to 1. On an uneven scale the fine value is at 0, and the value
 * leaves it at this share of the even slope. */
static const double fine_share = 0.06;

static double find_value(const LiftSliderRow *self, double place) {
  if (isnan(self->fine))
    return self->low + (self->high - self->low) * (place + 1) / 2;
  double span = place > 0 ? self->high - self->fine : self->fine - self->low;
  return self->fine + span * place * (fine_share + (1 - fine_share) * place * place);
}

/* To a part in 8,000, so that a steady value's last digits cause no redraws. */
static double find_place(const LiftSliderRow *self, double value) {
  double place = -1;
  for (int steps = 1; steps < 8192; steps *= 2)
    if (find_value(self, place + 1.0 / steps - 1.0 / 8192) <= value)
      place += 1.0 / steps;
  return place;
}

void lift_slider_row_set_value(LiftSliderRow *self, double value) {
  self->value = value;
  gtk_range_set_value(self->scale, find_place(self, value));
  if (!gtk_event_controller_focus_contains_focus(self->focus))
    lift_slider_row_revert(self);
}

double lift_slider_row_get_value(LiftSliderRow *self) {
  return self->value;
}

void lift_slider_row_set_range(LiftSliderRow *self, double low, double high, double fine) {
  self->low = low;
  self->high = high;
  self->fine = fine > low && fine < high ? fine : (double)NAN;
}

void lift_slider_row_set_mark(LiftSliderRow *self, double value, const char *label) {
  double place = isnan(value) ? (double)NAN : find_place(self, value);
  bool stays = place == self->mark_place || (isnan(place) && isnan(self->mark_place));
  self->mark = value;
  self->mark_place = place;
  if (stays)
    return;
  g_autofree char *markup = g_markup_escape_text(label, -1);
  gtk_scale_clear_marks(GTK_SCALE(self->scale));
  if (!isnan(place))
    gtk_scale_add_mark(GTK_SCALE(self->scale), place, GTK_POS_BOTTOM, markup);
}

static void move(LiftSliderRow *self, double value) {
  double previous = self->value;
  lift_slider_row_set_value(self, value);
  lift_slider_row_revert(self);
  g_signal_emit(self, moved_signal, 0, value, previous);
}

static gboolean on_slid(LiftSliderRow *self, GtkScrollType scroll, double place) {
  double value = find_value(self, CLAMP(place, -1, 1));
  double steps = (place - gtk_range_get_value(self->scale)) / KEY_PLACE;
  if (scroll != GTK_SCROLL_JUMP && scroll != GTK_SCROLL_START && scroll != GTK_SCROLL_END)
    value = self->value + round(steps) * self->key_step;
  else if (fabs(place - self->mark_place) < MARK_REACH)
    value = self->mark;
  else if (isnan(self->fine))
    value = round(value / self->key_step) * self->key_step;
  move(self, CLAMP(value, self->low, self->high));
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
  lift_slider_row_revert(self);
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
  self->mark_place = NAN;
  gtk_widget_init_template(GTK_WIDGET(self));
}

LiftSliderRow *lift_slider_row_new(const LiftSliderLook *look, GtkSizeGroup *labels) {
  LiftSliderRow *self = g_object_new(LIFT_TYPE_SLIDER_ROW, "tooltip-text", look->name, NULL);
  self->unit = look->unit;
  self->decimals = look->decimals;
  gtk_label_set_text(self->label, look->label);
  gtk_size_group_add_widget(labels, GTK_WIDGET(self->label));
  gtk_box_prepend(GTK_BOX(self), lift_color_key_new(look->color));
  self->key_step = lift_unit_to_si(look->unit, look->key_step);
  gtk_range_set_range(self->scale, -1, 1);
  gtk_range_set_increments(self->scale, KEY_PLACE, 10 * KEY_PLACE);
  lift_range_ignore_gestures(self->scale);
  int width = MAX(gtk_editable_get_width_chars(self->entry), look->decimals + 4);
  g_object_set(self->entry, "width-chars", width, "max-width-chars", width, NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->scale), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 look->name, -1);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->entry), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 look->name, -1);
  return self;
}
