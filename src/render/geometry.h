/* Triangles in memory, and the shapes that vehicles, actors and arrows are made of. */
#pragma once

#include "base/palette.h"
#include "base/vec3.h"

#include <glib.h>
#include <stdbool.h>

/* All from 0 to 1. */
typedef struct {
  LiftColor color;
  double clearness; /* 0 is opaque */
  double gloss;
  double accent; /* how far the colour gives way to that of the part which is drawn */
  double glow;   /* how far it ignores the light */
} LiftPaint;

typedef struct {
  float position[3];
  float normal[3];
  float color[4];  /* with opacity */
  float finish[3]; /* gloss, accent and glow */
} LiftVertex;

typedef struct {
  GArray *vertices;   /* LiftVertex */
  GArray *indices;    /* guint32, three to a triangle, counter-clockwise from outside */
  LiftVec3 low, high; /* corners of a box around it */
  bool rough;         /* lofts get half the sides that they ask for */
} LiftGeometry;

/* An oval with the given half axes. */
typedef struct {
  LiftVec3 center, across, up;
  const LiftPaint *paint;
} LiftCrossSection;

/* A circle about an axis. */
typedef struct {
  double along, radius;
  const LiftPaint *paint;
} LiftRing;

/* A cut through a body that lies along x. */
typedef struct {
  double x, bottom, top, half_width;
  const LiftPaint *paint;
} LiftRib;

LiftGeometry *lift_geometry_new(bool rough);
void lift_geometry_free(LiftGeometry *geometry);

/* Returns the new vertex's index. */
guint32 lift_geometry_add_vertex(LiftGeometry *geometry, LiftVec3 position, LiftVec3 normal,
                                 const LiftPaint *paint);
/* The corners go counter-clockwise. */
void lift_geometry_add_quad(LiftGeometry *geometry, guint32 a, guint32 b, guint32 c, guint32 d);

/* Stretches a smooth skin over a row of sections. A section given twice makes a sharp edge, and one
 * of no size closes an end. `boxiness` runs from 0 for ellipses towards 1 for rectangles. */
void lift_geometry_add_loft(LiftGeometry *geometry, const LiftCrossSection *sections, size_t count,
                            int sides, double boxiness);

/* A loft of rings about the unit vector `axis` through `base`. */
void lift_geometry_add_lathe(LiftGeometry *geometry, LiftVec3 base, LiftVec3 axis,
                             const LiftRing *rings, size_t count, int sides);

/* A loft of ribs. */
void lift_geometry_add_body(LiftGeometry *geometry, const LiftRib *ribs, size_t count, int sides,
                            double boxiness);

void lift_geometry_add_ball(LiftGeometry *geometry, LiftVec3 center, double radius, int sides,
                            const LiftPaint *paint);

void lift_geometry_add_rod(LiftGeometry *geometry, LiftVec3 from, LiftVec3 to, double radius,
                           const LiftPaint *paint);

/* The corners go counter-clockwise. */
void lift_geometry_add_face(LiftGeometry *geometry, const LiftVec3 corners[4],
                            const LiftPaint *paint);
void lift_geometry_add_block(LiftGeometry *geometry, LiftVec3 center, LiftVec3 size,
                             const LiftPaint *paint);

/* A section square to a direction, with its width level. */
LiftCrossSection lift_cross_section_across(LiftVec3 center, LiftVec3 direction, double half_width,
                                           double half_height, const LiftPaint *paint);
LiftCrossSection lift_cross_section_of_rib(const LiftRib *rib);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LiftGeometry, lift_geometry_free)
