/* The pack of four flights, for pack.h. Each has one lane of everything, so that no value ever
 * crosses lanes, and none is idle. */
#pragma once

#include "base/lanes.h"

enum {
  ROTORS_IN_LANES = 1
};

typedef LiftLanes Number;

typedef struct {
  Number x, y, z, w;
} Vector;

/* NOLINTBEGIN(bugprone-macro-parentheses): a field is no expression */
#define EACH(flights, field) \
  ((Number){(flights)[0].field, (flights)[1].field, (flights)[2].field, (flights)[3].field})
#define EACH_ROTOR(flights, field, count, group) \
  ((group) < (count) ? EACH(flights, field[group]) : constant(0))
/* NOLINTEND(bugprone-macro-parentheses) */

LIFT_IN_PLACE Number constant(double value) {
  return lift_lanes_spread(value);
}

LIFT_IN_PLACE double get_number(Number number, int flight) {
  return number[flight];
}

LIFT_IN_PLACE double get_rotor(const LiftLanes *groups, int flight, int rotor) {
  return groups[rotor][flight];
}

LIFT_IN_PLACE LiftLanes for_rotors(Number number) {
  return number;
}

LIFT_IN_PLACE Number root(Number number) {
  return lift_lanes_sqrt(number);
}

LIFT_IN_PLACE Vector quaternion(Number x, Number y, Number z, Number w) {
  return (Vector){x, y, z, w};
}

LIFT_IN_PLACE Number part(Vector v, int index) {
  return index == 0 ? v.x : index == 1 ? v.y : index == 2 ? v.z : v.w;
}

LIFT_IN_PLACE Vector add(Vector a, Vector b) {
  return (Vector){a.x + b.x, a.y + b.y, a.z + b.z, a.w + b.w};
}

LIFT_IN_PLACE Vector sub(Vector a, Vector b) {
  return (Vector){a.x - b.x, a.y - b.y, a.z - b.z, a.w - b.w};
}

LIFT_IN_PLACE Vector multiply(Vector a, Vector b) {
  return (Vector){a.x * b.x, a.y * b.y, a.z * b.z, a.w * b.w};
}

LIFT_IN_PLACE Vector divide(Vector a, Vector b) {
  return (Vector){a.x / b.x, a.y / b.y, a.z / b.z, a.w / b.w};
}

LIFT_IN_PLACE Number sum_bank(const LiftLanes *bank) {
  return (bank[0] + bank[1]) + (bank[2] + bank[3]);
}

LIFT_IN_PLACE Vector sum_banks(const LiftLanes *x, const LiftLanes *y, const LiftLanes *z) {
  return (Vector){sum_bank(x), sum_bank(y), sum_bank(z), constant(0)};
}
