/* A vehicle and its surroundings as line art, seen without perspective from the south and a little
 * above. */
#pragma once

#include "app/pen.h"
#include "physics/shape.h"
#include "physics/world.h"

typedef struct {
  LiftPoint origin; /* where the zero vector appears */
  double scale;     /* pixels to a metre */
} LiftOblique;

/* Of a place in the world's axes. */
LiftPoint lift_oblique_project(const LiftOblique *view, LiftVec3 place);

/* Fills the picture with sky and, below the horizon's height in it, ground. */
void lift_miniature_paint_land(const LiftPen *pen, LiftChoice planet, double horizon);

/* Of a vehicle of this radius in pixels, with a dashed line up to it. */
void lift_miniature_paint_shadow(const LiftPen *pen, LiftPoint ground, LiftPoint vehicle,
                                 double radius);

/* Scaled to a radius in pixels. `failed` has a bit for each rotor that is crossed out. */
void lift_miniature_paint_vehicle(const LiftPen *pen, const LiftShape *shape, LiftQuat attitude,
                                  guint32 failed, LiftPoint centre, double radius);

/* Streaks that blow past a vehicle of this radius in pixels. */
void lift_miniature_paint_wind(const LiftPen *pen, LiftVec3 wind, LiftPoint centre, double radius);
