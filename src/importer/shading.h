/* The vertices and normals of surfaces. */
#pragma once

#include "importer/harvest.h"

/* Merges equal vertices, and drops those that no triangle uses. */
void lift_shading_weld(LiftSurface *surface);

/* Whether its normals are all there, and mostly agree with the turn of their triangles. */
bool lift_shading_has_normals(const LiftSurface *surface);

/* Forgets the normals, and welds. */
void lift_shading_strip(LiftSurface *surface);

/* A copy of a stripped surface with normals, which are smooth but for sharp creases. */
LiftSurface *lift_shading_smooth(const LiftSurface *surface);
