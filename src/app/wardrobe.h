/* Dresses a session's vehicle and cast in the 3D models that they name. Each keeps its usual looks
 * until its model is there. It is the banner that shows the loading, and what went wrong.
 *
 * Signal "changed": the same state would now give another scene. */
#pragma once

#include "app/session.h"
#include "render/scene.h"

#include <gtk/gtk.h>

#define LIFT_TYPE_WARDROBE (lift_wardrobe_get_type())
G_DECLARE_FINAL_TYPE(LiftWardrobe, lift_wardrobe, LIFT, WARDROBE, GtkBox)

LiftWardrobe *lift_wardrobe_new(LiftSession *session);

/* For a scene that has the session's state. Its costumes last until the next call. */
void lift_wardrobe_fill(LiftWardrobe *self, LiftScene *scene);

/* Whether the vehicle wears landing gear that folds. */
bool lift_wardrobe_has_gear(LiftWardrobe *self);

/* Whether a model that is wanted has yet to come, or to fail. */
bool lift_wardrobe_is_loading(LiftWardrobe *self);

/* The lines of its banner; NULL or empty if all is well. */
const char *lift_wardrobe_get_faults(LiftWardrobe *self);
