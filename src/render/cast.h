/* The actors of a scene as parts and strokes. No OpenGL is involved. */
#pragma once

#include "render/lighting.h"
#include "render/parts.h"
#include "render/strokes.h"

/* These append to an array of LiftPart. */
void lift_cast_add_parts(GArray *parts, const LiftScene *scene, const LiftView *view);
/* Only those that may hide some of the vehicle. */
void lift_cast_add_masks(GArray *parts, const LiftScene *scene, const LiftView *view);

/* Lays the shadows of the vehicle's parts on the highest deck that they reach, and appends what
 * shapes them there; without one it removes the parts. Returns about what share the deck catches.
 */
double lift_cast_catch_shadow(GArray *parts, const LiftScene *scene, LiftVec3 light);

/* Appends those that cast a shadow. `light` is the unit vector towards the sun or the moon. */
void lift_cast_add_shadows(GArray *parts, const LiftScene *scene, LiftVec3 light);

/* Tow lines and a canopy's rigging, which are too thin to be solids. */
void lift_cast_add_lines(LiftStrokes *strokes, const LiftScene *scene, const LiftLighting *look);
