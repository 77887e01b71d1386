/* The 3D pane of the model viewer. A drag turns the model, one with another button or with Shift
 * moves it, and the wheel zooms. A click selects a part, with Ctrl or Shift beside the others. */
#pragma once

#include "app/workbench.h"
#include "render/view.h"

#include <gtk/gtk.h>

#define LIFT_TYPE_MODEL_VIEW (lift_model_view_get_type())
G_DECLARE_FINAL_TYPE(LiftModelView, lift_model_view, LIFT, MODEL_VIEW, GtkWidget)

LiftModelView *lift_model_view_new(LiftWorkbench *bench);

void lift_model_view_show_all(LiftModelView *self);

/* Where a point of the model at rest is in the pane. */
LiftPoint lift_model_view_locate(LiftModelView *self, LiftVec3 point);
