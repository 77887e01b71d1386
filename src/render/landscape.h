/* Terrain and sea. Needs its context to be current. */
#pragma once

#include "render/relief.h"
#include "render/stage.h"

typedef struct LiftLandscape LiftLandscape;

LiftLandscape *lift_landscape_new(void);
void lift_landscape_free(LiftLandscape *landscape);

/* Whether the scene has anything but the flat field to show. */
bool lift_landscape_is_needed(const LiftScene *scene);

/* The whole picture, from just before the nearest ground to beyond the horizon. */
LiftFrustum lift_landscape_get_frustum(const LiftScene *scene, const LiftView *view);

/* Draws over the sky, and leaves the depths of the land but not of the water. Wants blending off.
 */
void lift_landscape_draw(LiftLandscape *landscape, const LiftStage *stage, LiftDetail detail);
