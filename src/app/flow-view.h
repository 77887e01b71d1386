/* The signal-flow diagram of the moment that a session shows. A click on a wire charts it. The left
 * and right keys go from item to item, and Enter stands for the click.
 *
 * Signals: "block-chosen" (const LiftBlock *block), and "charted" when a wire's chart has come to
 * the top. Actions: "flow.export" and "flow.copy". */
#pragma once

#include "app/session.h"
#include "plot/diagram.h"

#include <gtk/gtk.h>

#define LIFT_TYPE_FLOW_VIEW (lift_flow_view_get_type())
G_DECLARE_FINAL_TYPE(LiftFlowView, lift_flow_view, LIFT, FLOW_VIEW, GtkWidget)

LiftFlowView *lift_flow_view_new(LiftSession *session);

/* It lasts until the session's next readout. */
const LiftDiagram *lift_flow_view_get_diagram(LiftFlowView *self);

/* Where an item of that is, in the widget. */
GdkRectangle lift_flow_view_locate(LiftFlowView *self, int item);
