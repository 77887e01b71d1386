/* The vertices and normals of sheets. */
#pragma once

#include "importer/harvest.h"

/* Merges equal vertices, and drops those that no triangle uses. */
void lift_shading_weld(LiftSurface *sheet);

/* Whether its normals are all there, and mostly agree with the turn of their triangles. */
bool lift_shading_has_normals(const LiftSurface *sheet);

/* Forgets the normals, and welds. */
void lift_shading_strip(LiftSurface *sheet);

/* A copy of a stripped sheet with normals, which are smooth but for sharp creases. */
LiftSurface *lift_shading_smooth(const LiftSurface *sheet);
