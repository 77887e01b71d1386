/* The stretch of a session's time that its charts show, and the two cursors in it.
 *
 * Signals:
 *   "moved"     The stretch has changed, other than by following the flight.
 *   "selected"  The cursors have changed, or the chart that they are for. */
#pragma once

#include "app/session.h"
#include "plot/chart-plan.h"

#define LIFT_TYPE_SCOPE (lift_scope_get_type())
G_DECLARE_FINAL_TYPE(LiftScope, lift_scope, LIFT, SCOPE, GObject)

/* Borrows the session. */
LiftScope *lift_scope_new(LiftSession *session);
LiftSession *lift_scope_get_session(LiftScope *self);

/* Times are in s. */
LiftExtent lift_scope_get_shown(LiftScope *self);
bool lift_scope_is_following(LiftScope *self);

/* The end of the longest run that is shown. */
double lift_scope_get_length(LiftScope *self);

void lift_scope_set_span(LiftScope *self, double seconds);
/* By a factor on the span. A time keeps its place, unless the charts follow a flight under way. */
void lift_scope_zoom(LiftScope *self, double factor, double time);
void lift_scope_pan(LiftScope *self, double seconds);
void lift_scope_show(LiftScope *self, LiftExtent stretch);
void lift_scope_follow(LiftScope *self);

/* As when a file opens: a log is shown whole, and the flight after it with the span from before. */
void lift_scope_start_over(LiftScope *self);

/* Follows the flight from its latest moment, and plays unless it has ended. */
void lift_scope_return_to_live(LiftScope *self);

/* The cursors may come in either order; NaN removes them. The chart counts among the scenario's. */
void lift_scope_select(LiftScope *self, double first, double second, int chart);
/* Its ends are NaN if there is none. */
LiftExtent lift_scope_get_selection(LiftScope *self);
int lift_scope_get_chart(LiftScope *self);

/* Of the runs that are shown, which the array keeps track of, over a stretch. */
LiftShowing lift_scope_make_showing(LiftScope *self, const GPtrArray *runs, LiftExtent stretch);
