/* Keeps a copy of a session's unsaved edits, and is the banner that offers back those of a window
 * that did not close in good order. */
#pragma once

#include "app/files.h"

#define LIFT_TYPE_KEEPER (lift_keeper_get_type())
G_DECLARE_FINAL_TYPE(LiftKeeper, lift_keeper, LIFT, KEEPER, GtkBox)

LiftKeeper *lift_keeper_new(LiftSession *session, LiftFiles *files);

/* As the window closes: leaves a copy of any unsaved edits, or none. */
void lift_keeper_finish(LiftKeeper *self, bool keeps_edits);
