/* A button that opens a long list, with a search for any part of an item's label.
 *
 * Signals: "picked" (const char *id), and "opening", for items that change. */
#pragma once

#include <adwaita.h>

#define LIFT_TYPE_PICKER (lift_picker_get_type())
G_DECLARE_FINAL_TYPE(LiftPicker, lift_picker, LIFT, PICKER, AdwBin)

/* A button that is only an arrow has its label as a tooltip. */
LiftPicker *lift_picker_new(const char *label, bool is_arrow);
void lift_picker_set_label(LiftPicker *self, const char *label);
void lift_picker_add(LiftPicker *self, const char *label, const char *id);
void lift_picker_clear(LiftPicker *self);
