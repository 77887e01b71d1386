/* The ways in which a window offers 3D models. */
#pragma once

#include "app/chooser.h"

/* Keeps a section of a button's menu filled with the library's models, as it is whenever the menu
 * opens. Each has the action "win.view-model", with its name as the target. */
void lift_model_menu_follow(GtkMenuButton *button, GMenu *section);

/* Asks for a model's file, or a bundle's manifest. */
void lift_model_menu_browse(void *owner, LiftChosenFunc chosen);
