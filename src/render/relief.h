/* The triangles that show a terrain in one view. Near the eye and the vehicle they are the
 * terrain's own, and they double in size with the distance. So the work depends on the view and not
 * on the terrain's size, and nothing is prepared or kept. No OpenGL is involved. */
#pragma once

#include "render/lattice.h"
#include "render/view.h"

/* In logical pixels. */
typedef struct {
  double grain;  /* the side of a triangle at which it is dropped; at most 30 */
  double fringe; /* the height of the fringes, or 0 for none */
} LiftDetail;

typedef struct {
  LiftLattice lattice; /* has the vertices */
  /* Of guint32, three to a triangle, counter-clockwise from above. A shore is in both, and `water`
   * holds the bed under it. */
  GArray *land, *water;
  GArray *fringes; /* stand on the skylines and fade upwards, to smooth them */
} LiftRelief;

LiftRelief *lift_relief_new(void);
void lift_relief_free(LiftRelief *relief);

/* How far from the eye the triangles go, which is as good as the horizon. */
double lift_relief_get_range(const LiftScene *scene, const LiftView *view);

/* Replaces the triangles. Land that faces away from the eye is left out. */
void lift_relief_build(LiftRelief *relief, const LiftScene *scene, const LiftView *view,
                       LiftDetail detail);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LiftRelief, lift_relief_free)
