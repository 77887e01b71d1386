/* A see-through layer with a session's read-outs, which change ten times a second. */
#pragma once

#include "app/hud-drawing.h"
#include "app/session.h"

#define LIFT_TYPE_HUD (lift_hud_get_type())
G_DECLARE_FINAL_TYPE(LiftHud, lift_hud, LIFT, HUD, GtkWidget)

/* Once, before it is shown. */
void lift_hud_follow(LiftHud *self, LiftSession *session);

/* A widget over its top left corner, which must last as long as it does. */
void lift_hud_keep_clear_of(LiftHud *self, GtkWidget *menus);

void lift_hud_set_style(LiftHud *self, LiftHudStyle style);
