/* Arithmetic on a pack of LIFT_PACK flights, which is 1 or 4. Equations that are written in it give
 * each flight the same bits in a pack of either size. The two headers define:
 *
 *   Number      a value for each flight. It has the usual operators, also with a double.
 *   Vector      four Numbers: x, y, z, and a w that only a quaternion uses.
 *   A group     LiftLanes with a value for ROTORS_IN_LANES rotors of each flight. It has the usual
 *               operators, also with a Number. A bank is the groups of four rotors.
 *   EACH        the Number of a field in an array of structs, one for each flight.
 *   EACH_ROTOR  a group of a field that has so many rotors' values; those beyond are 0. */
#pragma once

#include "base/rotation.h"

#if LIFT_PACK == 4
#include "physics/pack-of-four.h"
#else
#include "physics/pack-of-one.h"
#endif

enum {
  GROUPS_IN_BANK = 4 / ROTORS_IN_LANES
};

enum {
  X,
  Y,
  Z,
  W
};

/* A matrix by its diagonals: part i has the entries of row i in column i, in the next, and in the
 * one before. */
typedef struct {
  Vector own, next, previous;
} Matrix;

/* NOLINTBEGIN(bugprone-macro-parentheses): a field is no expression */
#define EACH_VECTOR(flights, field) \
  vector(EACH(flights, field.x), EACH(flights, field.y), EACH(flights, field.z))
#define EACH_MATRIX(flights, field)                                                               \
  ((Matrix){vector(EACH(flights, field.x.x), EACH(flights, field.y.y), EACH(flights, field.z.z)), \
            vector(EACH(flights, field.y.x), EACH(flights, field.z.y), EACH(flights, field.x.z)), \
            vector(EACH(flights, field.z.x), EACH(flights, field.x.y), EACH(flights, field.y.z))})
/* NOLINTEND(bugprone-macro-parentheses) */

LIFT_IN_PLACE Vector vector(Number x, Number y, Number z) {
  return quaternion(x, y, z, z);
}

LIFT_IN_PLACE Vector spread(Number number) {
  return quaternion(number, number, number, number);
}

LIFT_IN_PLACE Vector scale(Vector v, Number factor) {
  return multiply(v, spread(factor));
}

LIFT_IN_PLACE LiftVec3 get_vec3(Vector v, int flight) {
  return (LiftVec3){get_number(part(v, X), flight), get_number(part(v, Y), flight),
                    get_number(part(v, Z), flight)};
}

LIFT_IN_PLACE LiftQuat get_quat(Vector q, int flight) {
  LiftVec3 axis = get_vec3(q, flight);
  return (LiftQuat){get_number(part(q, W), flight), axis.x, axis.y, axis.z};
}

/* Each axis gets the value of the next, or of the one before. */
LIFT_IN_PLACE Vector next(Vector v) {
  return quaternion(part(v, Y), part(v, Z), part(v, X), part(v, W));
}

LIFT_IN_PLACE Vector previous(Vector v) {
  return quaternion(part(v, Z), part(v, X), part(v, Y), part(v, W));
}

LIFT_IN_PLACE Number dot(Vector a, Vector b) {
  Vector products = multiply(a, b);
  return part(products, X) + part(products, Y) + part(products, Z);
}

LIFT_IN_PLACE Vector cross(Vector a, Vector b) {
  return sub(multiply(next(a), previous(b)), multiply(previous(a), next(b)));
}

LIFT_IN_PLACE Vector apply(const Matrix *m, Vector v) {
  return add(add(multiply(m->own, v), multiply(m->next, next(v))),
             multiply(m->previous, previous(v)));
}

/* As lift_quat_to_matrix(), or its inverse. */
LIFT_IN_PLACE Matrix to_rotation(Vector q, bool is_inverse) {
  Vector twice = add(q, q);
  Vector squares = add(multiply(next(q), next(q)), multiply(previous(q), previous(q)));
  Number w = is_inverse ? -part(twice, W) : part(twice, W);
  return (Matrix){sub(spread(constant(1)), add(squares, squares)),
                  sub(multiply(twice, next(q)), scale(previous(q), w)),
                  add(multiply(twice, previous(q)), scale(next(q), w))};
}

/* As lift_quat_derivative(). */
LIFT_IN_PLACE Vector turn(Vector q, Vector rate_body) {
  Vector half = scale(q, constant(0.5));
  Vector axis = add(scale(rate_body, part(half, W)), cross(half, rate_body));
  return quaternion(part(axis, X), part(axis, Y), part(axis, Z), -dot(half, rate_body));
}

/* As lift_quat_unit(). */
LIFT_IN_PLACE Vector to_unit(Vector q) {
  Vector squares = multiply(q, q);
  return divide(q, spread(root((part(squares, X) + part(squares, Z)) +
                               (part(squares, Y) + part(squares, W)))));
}
