/* The actors of a scene as parts and strokes. No OpenGL is involved. */
#pragma once

#include "render/look.h"
#include "render/parts.h"
#include "render/strokes.h"

/* Appends to an array of LiftPart either the actors that may hide some of the vehicle, and so must
 * be drawn with it, or the others. */
void lift_cast_add_parts(GArray *parts, const LiftScene *scene, const LiftView *view,
                         bool before_vehicle);

/* Appends those that cast a shadow. `light` is the unit vector towards the sun or the moon. */
void lift_cast_add_shadows(GArray *parts, const LiftScene *scene, LiftVec3 light);

/* Tow lines and a canopy's rigging, which are too thin to be solids. */
void lift_cast_add_lines(LiftStrokes *strokes, const LiftScene *scene, const LiftLook *look);
