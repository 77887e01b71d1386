/* One quantity as a slider, beside digits that can be typed over. Values are in SI.
 *
 * The signal "moved" (double value, double previous) comes only from the user's own changes. */
#pragma once

#include "base/palette.h"
#include "base/units.h"

#include <gtk/gtk.h>

typedef struct {
  const char *label;
  const char *name; /* in full, for the tooltip and for screen readers */
  LiftColor color;
  LiftUnit unit;
  int decimals;
  double key_step; /* in that unit */
} LiftSliderLook;

#define LIFT_TYPE_SLIDER_ROW (lift_slider_row_get_type())
G_DECLARE_FINAL_TYPE(LiftSliderRow, lift_slider_row, LIFT, SLIDER_ROW, GtkBox)

/* The labels of all rows in the size group are equally wide. */
LiftSliderRow *lift_slider_row_new(const LiftSliderLook *look, GtkSizeGroup *labels);

/* What the slider spans. A value that is typed or set may lie beyond. Around `fine`, if
 * that is within the range, the slider moves its value in small steps. */
void lift_slider_row_set_range(LiftSliderRow *self, double low, double high, double fine);

/* Marks one value within the range, at which a drag catches; NaN for none. */
void lift_slider_row_set_mark(LiftSliderRow *self, double value, const char *label);

/* Leaves alone what the user is typing. */
void lift_slider_row_set_value(LiftSliderRow *self, double value);
double lift_slider_row_get_value(LiftSliderRow *self);

/* Takes back what was typed and not entered. */
void lift_slider_row_revert(LiftSliderRow *self);
