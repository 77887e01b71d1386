#include "importer/polygon.h"

#include <stdbool.h>

/* Of the corners that are left, seen so that they go counter-clockwise. */
typedef struct Corner {
  double x, y;
  struct Corner *previous, *next;
} Corner;

/* Twice the area; positive for a left turn. */
static double find_turn(const Corner *a, const Corner *b, const Corner *c) {
  return (b->x - a->x) * (c->y - a->y) - (b->y - a->y) * (c->x - a->x);
}

static bool coincide(const Corner *a, const Corner *b) {
  return a->x == b->x && a->y == b->y;
}

static void flatten(const LiftVec3 *corners, guint32 count, Corner *ring) {
  LiftVec3 normal = {0};
  for (guint32 i = 2; i < count; i++)
    normal = lift_vec3_add(normal, lift_vec3_cross(lift_vec3_sub(corners[i - 1], corners[0]),
                                                   lift_vec3_sub(corners[i], corners[0])));
  /* Dropping a coordinate keeps corners that are in line exactly so. */
  bool along_x = fabs(normal.x) > fmax(fabs(normal.y), fabs(normal.z));
  bool along_y = !along_x && fabs(normal.y) > fabs(normal.z);
  for (guint32 i = 0; i < count; i++) {
    LiftVec3 p = corners[i];
    LiftVec3 flat = along_x   ? lift_vec3(p.y, p.z, normal.x)
                    : along_y ? lift_vec3(p.z, p.x, normal.y)
                              : lift_vec3(p.x, p.y, normal.z);
    ring[i] = (Corner){flat.x, flat.z < 0 ? -flat.y : flat.y, &ring[(i + count - 1) % count],
                       &ring[(i + 1) % count]};
  }
}

static bool is_convex(const Corner *ring, guint32 count) {
  for (guint32 i = 0; i < count; i++)
    if (find_turn(ring[i].previous, &ring[i], ring[i].next) <= 0)
      return false;
  return true;
}

/* The two sides of a cut to a hole have corners in common, which do not block each other. */
static bool is_ear(const Corner *tip) {
  const Corner *a = tip->previous;
  const Corner *b = tip->next;
  double turn = find_turn(a, tip, b);
  if (turn <= 0)
    return turn == 0 && (coincide(a, b) || coincide(a, tip) || coincide(tip, b));
  for (const Corner *other = b->next; other != a; other = other->next)
    if (find_turn(a, tip, other) >= 0 && find_turn(tip, b, other) >= 0 &&
        find_turn(b, a, other) >= 0 && !coincide(other, a) && !coincide(other, tip) &&
        !coincide(other, b))
      return false;
  return true;
}

/* A polygon that crosses itself may have no ear, and then loses its flattest corner. */
static Corner *find_ear(Corner *start, bool *tangled) {
  Corner *flattest = start;
  Corner *tip = start;
  do {
    if (is_ear(tip))
      return tip;
    if (fabs(find_turn(tip->previous, tip, tip->next)) <
        fabs(find_turn(flattest->previous, flattest, flattest->next)))
      flattest = tip;
  } while ((tip = tip->next) != start);
  *tangled = find_turn(flattest->previous, flattest, flattest->next) != 0;
  return flattest;
}

void lift_polygon_cut(const LiftVec3 *corners, guint32 count, guint32 *indices) {
  g_autofree Corner *ring = g_new(Corner, count);
  flatten(corners, count, ring);
  bool any_will_do = is_convex(ring, count);
  Corner *tip = &ring[1];
  for (guint32 left = count; left >= 3; left--) {
    if (!any_will_do && left > 3)
      tip = find_ear(tip, &any_will_do);
    *indices++ = (guint32)(tip->previous - ring);
    *indices++ = (guint32)(tip - ring);
    *indices++ = (guint32)(tip->next - ring);
    tip->previous->next = tip->next;
    tip->next->previous = tip->previous;
    tip = tip->next->next; /* going round makes fatter triangles than a fan has */
  }
}
