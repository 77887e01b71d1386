/* The figures of one chart between the two cursors, for a corner of the 3D view. It shows only
 * while there are cursors. */
#pragma once

#include "app/scope.h"

#include <gtk/gtk.h>

#define LIFT_TYPE_SELECTION_CARD (lift_selection_card_get_type())
G_DECLARE_FINAL_TYPE(LiftSelectionCard, lift_selection_card, LIFT, SELECTION_CARD, GtkBox)

GtkWidget *lift_selection_card_new(LiftScope *scope);
