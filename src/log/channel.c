#include "log/channel.h"

static const double degrees = 180 / G_PI;

/* NaN for what is no rotation, such as the zeros of a setpoint that is not in use. */
static LiftQuat read_attitude(const LiftLogChannel *channel, size_t row) {
  double parts[4] = {0};
  for (int i = 0; i < 4 && channel->fields[i].type; i++)
    parts[i] = lift_field_read(&channel->fields[i], row);
  LiftQuat own = channel->fields[3].type
                     ? (LiftQuat){parts[0], parts[1], parts[2], parts[3]}
                     : lift_quat_from_euler(
                           lift_vec3_scale(lift_vec3(parts[0], parts[1], parts[2]), 1 / degrees));
  double square = own.w * own.w + own.x * own.x + own.y * own.y + own.z * own.z;
  if (!(square > 0.25 && square < 4))
    return (LiftQuat){NAN, NAN, NAN, NAN};
  if (channel->frame == LIFT_FRAME_ENU)
    return own;
  return (LiftQuat){(own.w + own.z) / G_SQRT2, (own.x + own.y) / G_SQRT2, (own.x - own.y) / G_SQRT2,
                    (own.w - own.z) / G_SQRT2};
}

static double pick(const LiftLogChannel *channel, LiftQuat attitude) {
  if (channel->derivation == LIFT_DERIVE_QUATERNION || isnan(attitude.w))
    return (const double[]){attitude.w, attitude.x, attitude.y, attitude.z}[channel->part];
  LiftVec3 angles = lift_quat_to_euler(lift_quat_unit(attitude));
  return (const double[]){angles.x, angles.y, angles.z}[channel->part] * degrees;
}

static double wrap(const LiftLogChannel *channel, double value) {
  return channel->period != 0 && fabs(value) > channel->period / 2
             ? remainder(value, channel->period)
             : value;
}

double lift_channel_read(const LiftLogChannel *channel, size_t row) {
  const LiftField *fields = channel->fields;
  switch (channel->derivation) {
  case LIFT_DERIVE_PLAIN:
    return wrap(channel, lift_field_read(fields, row));
  case LIFT_DERIVE_FIX:
    return lift_field_read(fields + 1, row) == 0 && lift_field_read(fields + 2, row) == 0
               ? (double)NAN
               : wrap(channel, lift_field_read(fields, row));
  case LIFT_DERIVE_PRODUCT:
    return lift_field_read(fields, row) * lift_field_read(fields + 1, row);
  case LIFT_DERIVE_SIZE:
    return lift_vec3_length(lift_vec3(lift_field_read(fields, row),
                                      lift_field_read(fields + 1, row),
                                      lift_field_read(fields + 2, row)));
  default:
    return pick(channel, read_attitude(channel, row));
  }
}

void lift_channel_read_many(const LiftLogChannel *channel, size_t first, size_t count,
                            double *values) {
  if (channel->derivation == LIFT_DERIVE_PLAIN && channel->period == 0)
    lift_field_read_many(channel->fields, first, count, values);
  else
    for (size_t i = 0; i < count; i++)
      values[i] = lift_channel_read(channel, first + i);
}

/* q and -q are one attitude, and a log may change between them. */
static LiftQuat blend_attitudes(LiftQuat from, LiftQuat to, double share) {
  double kept = 1 - share;
  double taken = copysign(share, from.w * to.w + from.x * to.x + from.y * to.y + from.z * to.z);
  return lift_quat_unit((LiftQuat){kept * from.w + taken * to.w, kept * from.x + taken * to.x,
                                   kept * from.y + taken * to.y, kept * from.z + taken * to.z});
}

double lift_channel_blend(const LiftLogChannel *channel, size_t row, double share) {
  if (share == 0 || channel->holds)
    return lift_channel_read(channel, row);
  if (channel->derivation >= LIFT_DERIVE_QUATERNION)
    return pick(channel, blend_attitudes(read_attitude(channel, row),
                                         read_attitude(channel, row + 1), share));
  double from = lift_channel_read(channel, row);
  return wrap(channel, from + share * wrap(channel, lift_channel_read(channel, row + 1) - from));
}

void lift_channel_find_range(const LiftLogChannel *channel, double *low, double *high) {
  *low = *high = NAN;
  for (size_t row = 0; channel->stream && row < channel->stream->count; row++) {
    double value = lift_channel_read(channel, row);
    if (isfinite(value)) {
      *low = *low <= value ? *low : value;
      *high = *high >= value ? *high : value;
    }
  }
}
