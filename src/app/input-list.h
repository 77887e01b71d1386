/* A form for a dialog's own inputs, which are a section of parameters that no scenario has.
 *
 * Signals:
 *   "changed"  The user has changed a value.
 */
#pragma once

#include "app/form-row.h"

#include <adwaita.h>

#define LIFT_TYPE_INPUT_LIST (lift_input_list_get_type())
G_DECLARE_FINAL_TYPE(LiftInputList, lift_input_list, LIFT, INPUT_LIST, AdwBin)

/* Once. The section is flat and static; its values start at their defaults. */
void lift_input_list_set_section(LiftInputList *self, const LiftSection *section);

/* The section's struct. */
const void *lift_input_list_get_values(LiftInputList *self);

/* Takes all values from such a struct, which is no change by the user. */
void lift_input_list_show(LiftInputList *self, const void *values);

/* Whether the last change belongs to the same drag as the one before. */
bool lift_input_list_is_dragging(LiftInputList *self);

LiftFormRow *lift_input_list_get_row(LiftInputList *self, const char *key);

/* Whether all that is required has been given. */
bool lift_input_list_is_complete(LiftInputList *self);

/* Gives a number a value in SI, which is no change by the user. */
void lift_input_list_preset(LiftInputList *self, const char *key, double value);

/* Whether the user may change a value. */
void lift_input_list_set_editable(LiftInputList *self, const char *key, bool editable);
