/* The popover that lists a session's runs, to name, pin, hide, forget and return to them. */
#pragma once

#include "app/session.h"

#include <gtk/gtk.h>

#define LIFT_TYPE_RUN_LIST (lift_run_list_get_type())
G_DECLARE_FINAL_TYPE(LiftRunList, lift_run_list, LIFT, RUN_LIST, GtkPopover)

GtkWidget *lift_run_list_new(LiftSession *session);

/* Its own name, or else its number. */
char *lift_run_list_name(const LiftRun *run);

/* Of one of several runs: its own name, or else how it differs from the first. */
char *lift_run_list_name_for_legend(const GPtrArray *runs, guint index);
