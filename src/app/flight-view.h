/* The middle pane: the 3D view of a session, under its menus, HUD, inset, caption and notices.
 *
 * It adds the actions "camera" (by name) and "show-axes", "show-thrust", "show-setpoint",
 * "show-wind", "show-trail", "show-overlays" and "show-inset" to an action map, which must have the
 * prefix "win". */
#pragma once

#include "app/notice.h"
#include "app/wardrobe.h"

#include <adwaita.h>

#define LIFT_TYPE_FLIGHT_VIEW (lift_flight_view_get_type())
G_DECLARE_FINAL_TYPE(LiftFlightView, lift_flight_view, LIFT, FLIGHT_VIEW, AdwBin)

LiftFlightView *lift_flight_view_new(LiftSession *session, LiftWardrobe *wardrobe,
                                     GActionMap *actions);

LiftNotice *lift_flight_view_get_notice(LiftFlightView *self);

/* For filming: whether OpenGL works, and how its wardrobe stands. */
bool lift_flight_view_can_draw(LiftFlightView *self);
bool lift_flight_view_is_loading(LiftFlightView *self);
const char *lift_flight_view_get_faults(LiftFlightView *self);

/* While it is filmed, its cameras move and its notices age only by this. */
void lift_flight_view_pass_time(LiftFlightView *self, double seconds);
