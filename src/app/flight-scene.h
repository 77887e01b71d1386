/* What the 3D view shows of a flight. */
#pragma once

#include "app/session.h"
#include "render/scene.h"

/* Fills in all but the overlays. */
void lift_flight_scene_fill(LiftScene *scene, LiftSession *session);
