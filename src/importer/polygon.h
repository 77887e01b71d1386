/* Cuts polygons into triangles. */
#pragma once

#include "base/vec3.h"

#include <glib.h>

/* Writes `count` - 2 triangles as three indices each, turning the way that the polygon does. They
 * cover it exactly if it is flat and does not cross itself; it may be concave, and touch itself. */
void lift_polygon_cut(const LiftVec3 *corners, guint32 count, guint32 *indices);
