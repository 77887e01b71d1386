/* A shortcut that works wherever in the program the keyboard is: also in menus, drop-downs and
 * dialogs, where GTK's own do not. */
#pragma once

#include <gtk/gtk.h>

/* The keys are as GTK writes them, such as "<Control>r". They activate one of the window's actions
 * for as long as it lasts. */
void lift_global_key_add(GtkWindow *window, const char *keys, const char *action);
