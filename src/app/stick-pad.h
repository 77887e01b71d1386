/* A virtual joystick for two axes. A click takes hold; from then on the pointer's offset, anywhere
 * over the window, is the stick, until a second click or Escape lets go. A finger holds it until it
 * is lifted. It draws what it is told to show, which need not be that offset.
 *
 * Signal "moved": it has been taken, moved or let go. */
#pragma once

#include "app/pen.h"

#define LIFT_TYPE_STICK_PAD (lift_stick_pad_get_type())
G_DECLARE_FINAL_TYPE(LiftStickPad, lift_stick_pad, LIFT, STICK_PAD, GtkWidget)

bool lift_stick_pad_is_held(LiftStickPad *self);
void lift_stick_pad_let_go(LiftStickPad *self);

/* Deflections are from -1 to 1, to the right and down. */
LiftPoint lift_stick_pad_get_deflection(LiftStickPad *self);
void lift_stick_pad_show(LiftStickPad *self, LiftPoint deflection);
