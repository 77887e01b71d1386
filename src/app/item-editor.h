/* The rows of the one item of a list that is open, under buttons for the "items." actions of the
 * list's editor. */
#pragma once

#include "app/session.h"

#include <gtk/gtk.h>

#define LIFT_TYPE_ITEM_EDITOR (lift_item_editor_get_type())
G_DECLARE_FINAL_TYPE(LiftItemEditor, lift_item_editor, LIFT, ITEM_EDITOR, GtkListBoxRow)

/* The parameter is the list's. */
LiftItemEditor *lift_item_editor_new(LiftSession *session, const LiftParam *param);

/* Builds the rows of an item, unless it has them. NULL hides it, and drops what was being typed. */
void lift_item_editor_show(LiftItemEditor *self, const char *path);

/* As lift_form_group_search(), for this item and those to come. The words may be NULL. */
void lift_item_editor_search(LiftItemEditor *self, char **words);

/* Gives its first row the keyboard. */
void lift_item_editor_focus(LiftItemEditor *self);

/* Where the buttons' faults are shown. */
GtkLabel *lift_item_editor_get_fault(LiftItemEditor *self);
