/* The points of a terrain at every level of detail, as vertices for one view. Each level leaves out
 * every other point of the one before, which gives an equilateral lattice again. A point slides
 * onto the coarser surface before it is dropped, so none pops. No OpenGL is involved. */
#pragma once

#include "render/scene.h"

/* Steps east and north-east in the terrain's own lattice, from its origin. */
typedef struct {
  gint64 u, v;
} LiftLatticePoint;

typedef struct {
  float position[3]; /* from the eye */
  float normal[3];
  /* Its place in its own lattice, along east and north-east, from an even point near the eye; and
   * how far it has merged into the next coarser one, from 0 to 1. */
  float lattice[3];
  float opacity;
  float sunshine;  /* from 0 in the shadow of a hill to 1 */
  float convexity; /* how far it stands above its neighbours, over their distance */
} LiftLatticeVertex;

typedef struct {
  GArray *vertices; /* LiftLatticeVertex */
  GArray *slots;    /* a hash table, to find them again */

  const LiftTerrain *terrain;
  double spacing;
  double fineness; /* a level ends this many of its sides from the eye */
  LiftVec3 light;
  LiftLatticePoint center; /* near the eye */

  /* Lengths from here on are from the eye. */
  LiftVec3 origin;
  LiftVec3 vehicle;
  LiftVec3 middle; /* of a square, beyond which there is only the plain */
  double extent;   /* half its side */
  double eye_clearance, vehicle_clearance;
  double highest;
  double murk; /* below this height the water hides its bed; minus infinity without a sea */
} LiftLattice;

void lift_lattice_init(LiftLattice *lattice);
void lift_lattice_clear(LiftLattice *lattice);

/* Forgets all vertices, and borrows the scene's terrain. The fineness is at least 6. False if the
 * eye and `range` metres around it are too many points away to count. */
bool lift_lattice_start(LiftLattice *lattice, const LiftScene *scene, LiftVec3 eye, double fineness,
                        double range);

/* From the eye, at the height of the terrain's origin. */
static inline LiftVec3 lift_lattice_locate(const LiftLattice *lattice, LiftLatticePoint point) {
  LiftVec3 sides = {(double)point.u + 0.5 * (double)point.v,
                    LIFT_TERRAIN_ROW_PITCH * (double)point.v, 0};
  return lift_vec3_add_scaled(lattice->origin, sides, lattice->spacing);
}

/* Level 0 is the terrain's own. */
static inline double lift_lattice_get_side(const LiftLattice *lattice, int level) {
  return lattice->spacing * (double)((gint64)1 << level);
}

/* False only if all finer points within `radius` sides of a place lie on this level's surface. */
bool lift_lattice_is_coarse(const LiftLattice *lattice, LiftVec3 place, int level, double radius);

/* The index of the vertex for a point of that level, which is made if it is new. */
guint32 lift_lattice_find_vertex(LiftLattice *lattice, LiftLatticePoint point, int level);

/* Good until the next one is made. */
static inline LiftLatticeVertex *lift_lattice_get_vertex(const LiftLattice *lattice,
                                                         guint32 index) {
  return &g_array_index(lattice->vertices, LiftLatticeVertex, index);
}
