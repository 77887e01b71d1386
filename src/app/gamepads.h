/* The gamepads and transmitters that are plugged in; the only user of libmanette. The one in use is
 * the one that was last moved, or else the first. Main thread only.
 *
 * Signals:
 *   "switched"  Another device is in use, or none.
 *   "moved"     The device in use has reported a channel.
 *   "failed"    (const char *message) A stored map could not be read.
 */
#pragma once

#include "app/gamepad.h"

#include <glib-object.h>

#define LIFT_TYPE_GAMEPADS (lift_gamepads_get_type())
G_DECLARE_FINAL_TYPE(LiftGamepads, lift_gamepads, LIFT, GAMEPADS, GObject)

/* It looks for devices a moment later, so that the window need not wait. */
LiftGamepads *lift_gamepads_new(void);

/* Of the device in use, until "switched"; NULL if there is none. */
LiftGamepad *lift_gamepads_get_current(LiftGamepads *self);
const char *lift_gamepads_get_name(LiftGamepads *self);

/* Stores the map of the device in use. */
gboolean lift_gamepads_store(LiftGamepads *self, GError **error);
/* Takes over the maps that other windows have stored, as far as they can be read. */
void lift_gamepads_reload(LiftGamepads *self);
