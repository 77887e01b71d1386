/* The files that were opened or saved lately, in the desktop's own list. */
#pragma once

#include "app/session.h"

#include <gtk/gtk.h>

/* Notes each file of the session, and keeps the menu filled with "win.open" items. */
void lift_recent_follow(LiftSession *session, GMenu *menu);

/* Fills a menu once, with items for an action that takes a path. It leaves out one path, which may
 * be NULL. */
void lift_recent_list_scenarios(GMenu *menu, const char *action, const char *left_out);
