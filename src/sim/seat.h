/* Where a model sits on its wearer, and which of a vehicle's rotors are at its pivots. */
#pragma once

#include "mesh/costume.h"
#include "mesh/model-params.h"
#include "physics/shape.h"

typedef struct {
  const LiftShape *vehicle; /* NULL for one of the cast */
  LiftVec3 size;            /* of such a one's box, about whose centre its frame is */
  bool is_sized;            /* that size was given, so that the model is fitted into it */
} LiftWearer;

/* Sets the costume's scale, seat and reach. The pivots are LiftVec3, of the parts that rotors turn.
 */
void lift_seat_fit(LiftCostume *costume, const LiftFitting *fitting, const LiftWearer *wearer,
                   const GArray *pivots);

/* Gives each pivot of a seated costume one of the rotors, of which there must be any. They are
 * shared only where there are too few. */
void lift_seat_match_rotors(const LiftCostume *costume, const LiftShape *shape,
                            const GArray *pivots, int *rotors);
