/* An entry for one number, which can also be dragged sideways, or stepped with the up and down
 * keys.
 *
 * Signal "stepped" (gboolean continues): the text has changed in one of those ways. While its
 * handlers are slow, a drag emits it only at the end. */
#pragma once

#include "schema/param.h"

#include <gtk/gtk.h>

#define LIFT_TYPE_NUMBER_ENTRY (lift_number_entry_get_type())
G_DECLARE_FINAL_TYPE(LiftNumberEntry, lift_number_entry, LIFT, NUMBER_ENTRY, GtkEntry)

GtkWidget *lift_number_entry_new(const LiftParam *param);

/* Where a drag starts while the entry holds no number, in SI; NaN leaves that to the entry. */
void lift_number_entry_set_origin(LiftNumberEntry *self, double origin);
