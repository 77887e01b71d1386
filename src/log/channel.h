/* Where the samples of one of a log's signals come from. They are worked out from its stream's
 * fields when they are read, in ENU and in the units that people read. */
#pragma once

#include "base/frame.h"
#include "log/stream.h"

typedef enum {
  LIFT_DERIVE_PLAIN,      /* the first field */
  LIFT_DERIVE_FIX,        /* the same, but a gap where the next two are 0, as without a fix */
  LIFT_DERIVE_PRODUCT,    /* of the first two */
  LIFT_DERIVE_SIZE,       /* of the first three */
  LIFT_DERIVE_QUATERNION, /* a part of the attitude in the fields: w, x, y, z, or three angles */
  LIFT_DERIVE_EULER,      /* an angle of the same */
} LiftDerivation;

typedef struct {
  const LiftStream *stream; /* NULL if it has no samples */
  LiftDerivation derivation;
  LiftField fields[4];
  int part;        /* of an attitude */
  LiftFrame frame; /* of an attitude's fields */
  double period;   /* of a value that wraps, else 0 */
  bool holds;      /* each value until the next, as a count or a state does */
} LiftLogChannel;

double lift_channel_read(const LiftLogChannel *channel, size_t row);
void lift_channel_read_many(const LiftLogChannel *channel, size_t first, size_t count,
                            double *values);

/* On the way from a record to the next, for a share from 0 to 1. */
double lift_channel_blend(const LiftLogChannel *channel, size_t row, double share);

/* The least and the greatest finite value; NaN if there is none. */
void lift_channel_find_range(const LiftLogChannel *channel, double *low, double *high);
