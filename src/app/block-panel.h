/* One block of the signal flow as a page of the side pane: what it does, its equation and its
 * parameters. When another law takes over, it shows the block that has the job then.
 *
 * Signal "closed". */
#pragma once

#include "app/session.h"
#include "schema/block.h"

#include <gtk/gtk.h>

#define LIFT_TYPE_BLOCK_PANEL (lift_block_panel_get_type())
G_DECLARE_FINAL_TYPE(LiftBlockPanel, lift_block_panel, LIFT, BLOCK_PANEL, GtkBox)

LiftBlockPanel *lift_block_panel_new(LiftSession *session);
void lift_block_panel_show(LiftBlockPanel *self, const LiftBlock *block);
