/* Maps the channels of the gamepad in use to the stick, and stores each change. It closes when
 * that gamepad is unplugged or another is moved. */
#pragma once

#include "app/gamepads.h"

#include <adwaita.h>

#define LIFT_TYPE_GAMEPAD_DIALOG (lift_gamepad_dialog_get_type())
G_DECLARE_FINAL_TYPE(LiftGamepadDialog, lift_gamepad_dialog, LIFT, GAMEPAD_DIALOG, AdwWindow)

/* A gamepad must be in use. */
GtkWindow *lift_gamepad_dialog_new(LiftGamepads *gamepads);
