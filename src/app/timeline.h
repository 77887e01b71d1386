/* A session's run from end to end, with its phases and events. Dragging it rewinds. */
#pragma once

#include "app/scope.h"

#include <gtk/gtk.h>

#define LIFT_TYPE_TIMELINE (lift_timeline_get_type())
G_DECLARE_FINAL_TYPE(LiftTimeline, lift_timeline, LIFT, TIMELINE, GtkWidget)

/* Borrows the scope. */
void lift_timeline_follow(LiftTimeline *self, LiftScope *scope);
