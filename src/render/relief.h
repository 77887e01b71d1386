/* The triangles that show a terrain in one view. Near the eye and the vehicle they are the
 * terrain's own. Each doubling of the distance leaves out every other point, which gives an
 * equilateral lattice again, and points slide onto the coarser surface before they are dropped. So
 * the work depends on the view and not on the terrain's size, and nothing is prepared or kept. No
 * OpenGL is involved. */
#pragma once

#include "render/scene.h"
#include "render/view.h"

typedef struct {
  float position[3]; /* from the eye */
  float normal[3];
  /* Its place in its own lattice, along east and north-east, from an even point near the eye; and
   * how far it has merged into the next coarser one, from 0 to 1. */
  float lattice[3];
  float opacity;
  float sunshine;  /* from 0 in the shadow of a hill to 1 */
  float convexity; /* how far it stands above its neighbours, over their distance */
} LiftReliefVertex;

/* In logical pixels. */
typedef struct {
  double grain;  /* the side of a triangle at which it is dropped; at most 30 */
  double fringe; /* the height of the fringes, or 0 for none */
} LiftDetail;

typedef struct {
  GArray *vertices; /* LiftReliefVertex */
  /* Of guint32, three to a triangle, counter-clockwise from above. A shore is in both, and `water`
   * holds the bed under it. */
  GArray *land, *water;
  GArray *fringes; /* stand on the skylines and fade upwards, to smooth them */
  GArray *slots;   /* private */
} LiftRelief;

LiftRelief *lift_relief_new(void);
void lift_relief_free(LiftRelief *relief);

/* How far from the eye the triangles go, which is as good as the horizon. */
double lift_relief_get_range(const LiftScene *scene, const LiftView *view);

/* Replaces the triangles. Land that faces away from the eye is left out. */
void lift_relief_build(LiftRelief *relief, const LiftScene *scene, const LiftView *view,
                       LiftDetail detail);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LiftRelief, lift_relief_free)
