/* The test stand as parts. No OpenGL is involved. */
#pragma once

#include "render/parts.h"

/* Appends to an array of LiftPart; nothing if the vehicle flies free. */
void lift_rig_add_parts(GArray *parts, const LiftScene *scene);
