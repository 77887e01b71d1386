/* All that a vehicle can meet: land, water and actors. It borrows what it points to. */
#pragma once

#include "physics/actor.h"
#include "physics/terrain.h"

struct LiftScenery {
  const LiftTerrain *terrain; /* NULL for the plane z = 0 */
  double sea_level;           /* NaN for none */
  const LiftCast *cast;
};

static inline double lift_scenery_get_ground(const LiftScenery *scenery, LiftVec3 place) {
  return scenery->terrain ? lift_terrain_get_height(scenery->terrain, place.x, place.y) : 0;
}

/* The higher of land and water. */
static inline double lift_scenery_get_surface(const LiftScenery *scenery, LiftVec3 place) {
  double ground = lift_scenery_get_ground(scenery, place);
  return scenery->sea_level > ground ? scenery->sea_level : ground;
}

/* What a vehicle would land on, straight below a place: the surface, or an actor's deck. */
static inline double lift_scenery_get_support(const LiftScenery *scenery, LiftVec3 place) {
  double surface = lift_scenery_get_surface(scenery, place);
  return scenery->cast->count > 0 ? fmax(surface, lift_cast_find_deck(scenery->cast, place))
                                  : surface;
}
