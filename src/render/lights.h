/* What shines by itself after sunset: the stars, the vehicle's strobe and the actors' lamps. No
 * OpenGL is involved. */
#pragma once

#include "render/lighting.h"
#include "render/scene.h"
#include "render/strokes.h"

/* How bright the strobe is now, from 0 to 1. */
double lift_lights_get_flash(const LiftScene *scene);

void lift_lights_add_stars(LiftStrokes *strokes, const LiftLighting *look);

/* The glows around the strobe and the lamps. */
void lift_lights_add_glows(LiftStrokes *strokes, const LiftScene *scene, const LiftLighting *look);
