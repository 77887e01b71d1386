/* Cuts parts into the pieces that they are made of, for a file that has all its propellers in one.
 */
#pragma once

#include "mesh/model.h"

enum {
  LIFT_MAX_SPLIT_PIECES = 1000
};

/* The model with each marked part, of one bool for each, as many as it has pieces that share no
 * vertex. They are called "NAME.1" and so on, and stay in the part's groups. `pieces` gets a bool
 * for each new part, true for those that were marked. Fails if there is nothing to split. */
LiftModel *lift_split(const LiftModel *model, const bool *marks, bool **pieces, GError **error);
