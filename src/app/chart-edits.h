/* Changes to a scenario's charts. Each is an edit of its draft, which can be undone and is saved
 * with it. The first one writes the usual charts into the file too. */
#pragma once

#include "app/session.h"

/* The draft's charts, or else the usual ones of the vehicle that flies. */
LiftChartList *lift_chart_list_dup_shown(LiftSession *session);

/* These fail as lift_session_edit() does. Charts count from 0. */

/* An index past the last chart adds one. */
gboolean lift_chart_edit_put(LiftSession *session, int index, const LiftChartParams *chart,
                             GError **error);
/* Moves the chart of the same signals to the top, or else adds this one there. */
gboolean lift_chart_edit_raise(LiftSession *session, const LiftChartParams *chart, GError **error);
gboolean lift_chart_edit_remove(LiftSession *session, int index, GError **error);

/* Past the next chart that is drawn in the same group, down for 1 and up for -1. */
gboolean lift_chart_edit_move(LiftSession *session, int index, int direction, GError **error);

/* That chart's index, or -1. */
int lift_chart_list_find_neighbour(const LiftChartList *charts, int index, int direction);

gboolean lift_chart_edit_reset(LiftSession *session, GError **error);
