/* The pack of a single flight, for pack.h. Lanes hold a vector's parts, or four rotors. */
#pragma once

#include "base/lanes.h"

enum {
  ROTORS_IN_LANES = LIFT_LANES
};

typedef double Number;
typedef LiftLanes Vector;

#define EACH(flights, field) ((flights)[0].field)
#define EACH_ROTOR(flights, field, count, group) load_rotors((flights)[0].field, count, group)

LIFT_IN_PLACE LiftLanes load_rotors(const double *values, int count, int group) {
  values += (ptrdiff_t)group * LIFT_LANES;
  count -= group * LIFT_LANES;
  if (count >= LIFT_LANES)
    return (LiftLanes){values[0], values[1], values[2], values[3]};
  return (LiftLanes){values[0], count > 1 ? values[1] : 0, count > 2 ? values[2] : 0, 0};
}

LIFT_IN_PLACE Number constant(double value) {
  return value;
}

LIFT_IN_PLACE double get_number(Number number, int flight G_GNUC_UNUSED) {
  return number;
}

LIFT_IN_PLACE double get_rotor(const LiftLanes *groups, int flight G_GNUC_UNUSED, int rotor) {
  return groups[rotor / LIFT_LANES][rotor % LIFT_LANES];
}

LIFT_IN_PLACE LiftLanes for_rotors(Number number) {
  return lift_lanes_spread(number);
}

LIFT_IN_PLACE Number root(Number number) {
  return sqrt(number);
}

LIFT_IN_PLACE Vector quaternion(Number x, Number y, Number z, Number w) {
  return (Vector){x, y, z, w};
}

LIFT_IN_PLACE Number part(Vector v, int index) {
  return v[index];
}

LIFT_IN_PLACE Vector add(Vector a, Vector b) {
  return a + b;
}

LIFT_IN_PLACE Vector sub(Vector a, Vector b) {
  return a - b;
}

LIFT_IN_PLACE Vector multiply(Vector a, Vector b) {
  return a * b;
}

LIFT_IN_PLACE Vector divide(Vector a, Vector b) {
  return a / b;
}

LIFT_IN_PLACE Number sum_bank(const LiftLanes *bank) {
  return ((*bank)[0] + (*bank)[1]) + ((*bank)[2] + (*bank)[3]);
}

/* Lanes 0 and 1 added up, of a and of b, and then the same of lanes 2 and 3. */
LIFT_IN_PLACE LiftLanes add_pairs(LiftLanes a, LiftLanes b) {
  return (LiftLanes){a[0], b[0], a[2], b[2]} + (LiftLanes){a[1], b[1], a[3], b[3]};
}

LIFT_IN_PLACE Vector sum_banks(const LiftLanes *x, const LiftLanes *y, const LiftLanes *z) {
  LiftLanes xy = add_pairs(*x, *y);
  LiftLanes zz = add_pairs(*z, *z);
  return (Vector){xy[0], xy[1], zz[0], zz[1]} + (Vector){xy[2], xy[3], zz[2], zz[3]};
}
