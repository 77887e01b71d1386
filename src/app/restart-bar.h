/* A bar that offers a restart while the flight lacks some of the draft's changes. */
#pragma once

#include "app/session.h"

#include <gtk/gtk.h>

GtkWidget *lift_restart_bar_new(LiftSession *session);
