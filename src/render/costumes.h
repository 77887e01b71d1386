/* Users' models as parts. No OpenGL is involved. These append to an array of LiftPart. */
#pragma once

#include "render/parts.h"

/* What a scene's vehicle or actor wears, at that one's place. Any role but the opaque one leaves
 * out what can be seen through. */
void lift_costumes_add_parts(GArray *parts, const LiftScene *scene, const LiftWorn *worn,
                             LiftMotion wearer, LiftPartRole role);

/* One piece that is scaled and then moved, with its translucent materials if `part` is opaque.
 * `part` gives all but the place. */
void lift_costumes_add_piece(GArray *parts, LiftPart part, const LiftPiece *piece, double scale,
                             LiftMotion motion);
