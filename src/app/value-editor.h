/* The entries, the switch or the list in which one parameter is edited, as its type calls for.
 *
 * Signal "entered" (const char *text, gboolean continues): the user has given a value; `continues`
 * if that is the same drag as last time. The handler returns whether it was taken. */
#pragma once

#include "schema/param.h"

#include <gtk/gtk.h>

#define LIFT_TYPE_VALUE_EDITOR (lift_value_editor_get_type())
G_DECLARE_FINAL_TYPE(LiftValueEditor, lift_value_editor, LIFT, VALUE_EDITOR, GtkGrid)

LiftValueEditor *lift_value_editor_new(const LiftParam *param);

/* Whether it needs a line of its own. */
bool lift_value_editor_is_wide(LiftValueEditor *self);

/* Shows a value, unless the user is typing another. That is no edit. */
void lift_value_editor_show(LiftValueEditor *self, const void *value);

/* What an unset number stands for just now, in SI, or NaN. */
void lift_value_editor_show_automatic(LiftValueEditor *self, double automatic);

/* Puts a text into the first entry as if the user had typed it, with the cursor after it. */
void lift_value_editor_type(LiftValueEditor *self, const char *text);

/* Enters what was typed, if anything was; returns false if that is refused. */
bool lift_value_editor_commit(LiftValueEditor *self);

/* Takes back what was typed and not taken; returns whether there was any. */
bool lift_value_editor_revert(LiftValueEditor *self);
