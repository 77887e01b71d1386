#include "render/geometry.h"

LiftGeometry *lift_geometry_new(bool rough) {
  LiftGeometry *geometry = g_new(LiftGeometry, 1);
  *geometry = (LiftGeometry){
      .vertices = g_array_new(FALSE, FALSE, sizeof(LiftVertex)),
      .indices = g_array_new(FALSE, FALSE, sizeof(guint32)),
      .low = {INFINITY, INFINITY, INFINITY},
      .high = {-INFINITY, -INFINITY, -INFINITY},
      .rough = rough,
  };
  return geometry;
}

void lift_geometry_free(LiftGeometry *geometry) {
  g_array_unref(geometry->vertices);
  g_array_unref(geometry->indices);
  g_free(geometry);
}

guint32 lift_geometry_add_vertex(LiftGeometry *geometry, LiftVec3 position, LiftVec3 normal,
                                 const LiftPaint *paint) {
  LiftVertex vertex = {
      {(float)position.x, (float)position.y, (float)position.z},
      {(float)normal.x, (float)normal.y, (float)normal.z},
      {(float)paint->color.red, (float)paint->color.green, (float)paint->color.blue,
       (float)(1 - paint->clearness)},
      {(float)paint->gloss, (float)paint->accent, (float)paint->glow},
  };
  g_array_append_val(geometry->vertices, vertex);

  LiftVec3 low = geometry->low;
  LiftVec3 high = geometry->high;
  geometry->low =
      lift_vec3(fmin(low.x, position.x), fmin(low.y, position.y), fmin(low.z, position.z));
  geometry->high =
      lift_vec3(fmax(high.x, position.x), fmax(high.y, position.y), fmax(high.z, position.z));
  return geometry->vertices->len - 1;
}

void lift_geometry_add_quad(LiftGeometry *geometry, guint32 a, guint32 b, guint32 c, guint32 d) {
  const guint32 corners[] = {a, b, c, a, c, d};
  g_array_append_vals(geometry->indices, corners, G_N_ELEMENTS(corners));
}

/* Lofts */

typedef struct {
  const LiftCrossSection *sections;
  size_t count;
  int sides;
  double exponent;   /* of the superellipse */
  double handedness; /* 1 if the sections turn counter-clockwise about the loft's direction */
} Loft;

static LiftVec3 get_skin_point(const Loft *loft, size_t row, int side) {
  const LiftCrossSection *section = &loft->sections[row];
  double angle = loft->handedness * 2 * G_PI * side / loft->sides;
  double across = copysign(pow(fabs(cos(angle)), loft->exponent), cos(angle));
  double up = copysign(pow(fabs(sin(angle)), loft->exponent), sin(angle));
  return lift_vec3_add_scaled(lift_vec3_add_scaled(section->center, section->across, across),
                              section->up, up);
}

/* Of the face from this row and side to the next ones; zero if it has no area. */
static LiftVec3 get_face_normal(const Loft *loft, size_t row, int side) {
  LiftVec3 rising =
      lift_vec3_sub(get_skin_point(loft, row + 1, side + 1), get_skin_point(loft, row, side));
  LiftVec3 falling =
      lift_vec3_sub(get_skin_point(loft, row + 1, side), get_skin_point(loft, row, side + 1));
  return lift_vec3_unit(lift_vec3_cross(rising, falling));
}

static bool is_edge(const Loft *loft, size_t row) {
  const LiftCrossSection *section = &loft->sections[row];
  return lift_vec3_distance(section[0].center, section[1].center) == 0 &&
         lift_vec3_distance(section[0].across, section[1].across) == 0;
}

static LiftVec3 get_skin_normal(const Loft *loft, size_t row, int side) {
  LiftVec3 sum = {0};
  for (size_t band = row > 0 ? row - 1 : 0; band <= row && band + 1 < loft->count; band++) {
    if (!is_edge(loft, band))
      sum = lift_vec3_add(sum, lift_vec3_add(get_face_normal(loft, band, side - 1),
                                             get_face_normal(loft, band, side)));
  }
  return lift_vec3_unit(sum);
}

void lift_geometry_add_loft(LiftGeometry *geometry, const LiftCrossSection *sections, size_t count,
                            int sides, double boxiness) {
  if (geometry->rough)
    sides = MAX(sides / 2, 4);
  double volume = 0;
  for (size_t row = 0; row + 1 < count; row++)
    volume += lift_vec3_dot(lift_vec3_cross(sections[row].across, sections[row].up),
                            lift_vec3_sub(sections[row + 1].center, sections[row].center));
  Loft loft = {sections, count, sides, 1 - boxiness, volume < 0 ? -1 : 1};

  for (size_t row = 0; row < count; row++) {
    guint32 first = geometry->vertices->len;
    for (int side = 0; side < sides; side++)
      lift_geometry_add_vertex(geometry, get_skin_point(&loft, row, side),
                               get_skin_normal(&loft, row, side), sections[row].paint);
    if (row == 0 || is_edge(&loft, row - 1))
      continue;
    for (int side = 0; side < sides; side++) {
      guint32 here = first + side;
      guint32 next = first + (side + 1) % sides;
      lift_geometry_add_quad(geometry, here - sides, next - sides, next, here);
    }
  }
}

LiftCrossSection lift_cross_section_across(LiftVec3 center, LiftVec3 direction, double half_width,
                                           double half_height, const LiftPaint *paint) {
  LiftVec3 level = lift_vec3(-direction.y, direction.x, 0);
  LiftVec3 across = lift_vec3_length(level) > 0 ? lift_vec3_unit(level) : lift_vec3(1, 0, 0);
  LiftVec3 up = lift_vec3_unit(lift_vec3_cross(direction, across));
  return (LiftCrossSection){center, lift_vec3_scale(across, half_width),
                            lift_vec3_scale(up, half_height), paint};
}

void lift_geometry_add_lathe(LiftGeometry *geometry, LiftVec3 base, LiftVec3 axis,
                             const LiftRing *rings, size_t count, int sides) {
  g_autofree LiftCrossSection *sections = g_new(LiftCrossSection, count);
  for (size_t i = 0; i < count; i++)
    sections[i] = lift_cross_section_across(lift_vec3_add_scaled(base, axis, rings[i].along), axis,
                                            rings[i].radius, rings[i].radius, rings[i].paint);
  lift_geometry_add_loft(geometry, sections, count, sides, 0);
}

LiftCrossSection lift_cross_section_of_rib(const LiftRib *rib) {
  return lift_cross_section_across(lift_vec3(rib->x, 0, (rib->bottom + rib->top) / 2),
                                   lift_vec3(1, 0, 0), rib->half_width,
                                   (rib->top - rib->bottom) / 2, rib->paint);
}

void lift_geometry_add_body(LiftGeometry *geometry, const LiftRib *ribs, size_t count, int sides,
                            double boxiness) {
  g_autofree LiftCrossSection *sections = g_new(LiftCrossSection, count);
  for (size_t i = 0; i < count; i++)
    sections[i] = lift_cross_section_of_rib(&ribs[i]);
  lift_geometry_add_loft(geometry, sections, count, sides, boxiness);
}

void lift_geometry_add_ball(LiftGeometry *geometry, LiftVec3 center, double radius, int sides,
                            const LiftPaint *paint) {
  int bands = sides / 2;
  g_autofree LiftRing *rings = g_new(LiftRing, bands + 1);
  for (int i = 0; i <= bands; i++)
    rings[i] = (LiftRing){-radius * cos(G_PI * i / bands), radius * sin(G_PI * i / bands), paint};
  lift_geometry_add_lathe(geometry, center, lift_vec3(0, 0, 1), rings, bands + 1, sides);
}

void lift_geometry_add_rod(LiftGeometry *geometry, LiftVec3 from, LiftVec3 to, double radius,
                           const LiftPaint *paint) {
  double length = lift_vec3_distance(from, to);
  const LiftRing rings[] = {
      {0, 0, paint}, {0, radius, paint}, {length, radius, paint}, {length, 0, paint}};
  lift_geometry_add_lathe(geometry, from, lift_vec3_unit(lift_vec3_sub(to, from)), rings,
                          G_N_ELEMENTS(rings), 6);
}

/* Flat faces */

void lift_geometry_add_face(LiftGeometry *geometry, const LiftVec3 corners[4],
                            const LiftPaint *paint) {
  LiftVec3 normal = lift_vec3_unit(lift_vec3_cross(lift_vec3_sub(corners[2], corners[0]),
                                                   lift_vec3_sub(corners[3], corners[1])));
  guint32 first = geometry->vertices->len;
  for (int i = 0; i < 4; i++)
    lift_geometry_add_vertex(geometry, corners[i], normal, paint);
  lift_geometry_add_quad(geometry, first, first + 1, first + 2, first + 3);
}

void lift_geometry_add_block(LiftGeometry *geometry, LiftVec3 center, LiftVec3 size,
                             const LiftPaint *paint) {
  const LiftVec3 halves[] = {{size.x / 2, 0, 0}, {0, size.y / 2, 0}, {0, 0, size.z / 2}};
  for (int face = 0; face < 6; face++) {
    double side = face < 3 ? 1 : -1;
    LiftVec3 middle = lift_vec3_add_scaled(center, halves[face % 3], side);
    LiftVec3 corners[4];
    for (int i = 0; i < 4; i++) {
      corners[i] = lift_vec3_add_scaled(middle, halves[(face + 1) % 3], i % 3 ? side : -side);
      corners[i] = lift_vec3_add_scaled(corners[i], halves[(face + 2) % 3], i < 2 ? -1 : 1);
    }
    lift_geometry_add_face(geometry, corners, paint);
  }
}
