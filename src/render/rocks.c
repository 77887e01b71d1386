#include "render/rocks.h"

#include "render/easing.h"
#include "render/noise.h"

/* A square cell holds at most one rock. Each level has larger cells, rocks and range. */
enum {
  LEVELS = 5,
  RANGE = 14, /* in cells */
  SIDES = 6
};
static const double SMALLEST_CELL = 0.36;
static const double CELL_GROWTH = 2.8;
static const double FARTHEST = 1e8; /* in metres, so that cells can be counted in ints */

static const LiftColor BASALT = {0.36, 0.29, 0.27};
static const LiftColor DUST = {0.76, 0.54, 0.39};

typedef struct {
  LiftGeometry *rocks, *shadows;
  const LiftScene *scene;
  const LiftView *view;
  const LiftLighting *look;
} Field;

typedef struct {
  guint32 seed;
  LiftVec3 center; /* on the ground, from the eye */
  LiftVec3 normal; /* of the ground */
  double radius, height;
} Rock;

static double draw_lot(Rock *rock) {
  return lift_noise_scatter(rock->seed++);
}

/* Follows the slope of the ground. */
static LiftVec3 locate(const Rock *rock, LiftVec3 offset) {
  offset.z -= (rock->normal.x * offset.x + rock->normal.y * offset.y) / rock->normal.z;
  return lift_vec3_add(rock->center, offset);
}

/* Flat faces from a ragged foot to a ragged shoulder, and two on top. */
static void add_rock(const Field *field, Rock *rock) {
  double dust = draw_lot(rock);
  LiftPaint paint = {.color = lift_color_mix(BASALT, DUST, dust)};
  LiftVec3 feet[SIDES];
  LiftVec3 shoulders[SIDES];
  for (int i = 0; i < SIDES; i++) {
    double angle = 2 * G_PI * (i + dust + 0.6 * draw_lot(rock)) / SIDES;
    LiftVec3 foot = lift_vec3_scale(lift_vec3(cos(angle), sin(angle), 0),
                                    rock->radius * lift_mix(0.7, 1.15, draw_lot(rock)));
    LiftVec3 shoulder = lift_vec3_scale(foot, lift_mix(0.4, 0.8, draw_lot(rock)));
    shoulder.z = rock->height * lift_mix(0.6, 1, draw_lot(rock));
    feet[i] = locate(rock, foot);
    shoulders[i] = locate(rock, shoulder);
  }
  for (int i = 0; i < SIDES; i++) {
    int next = (i + 1) % SIDES;
    const LiftVec3 side[] = {feet[i], feet[next], shoulders[next], shoulders[i]};
    lift_geometry_add_face(field->rocks, side, &paint);
  }
  const LiftVec3 back[] = {shoulders[3], shoulders[4], shoulders[5], shoulders[0]};
  lift_geometry_add_face(field->rocks, shoulders, &paint);
  lift_geometry_add_face(field->rocks, back, &paint);
}

/* An oval that is drawn out away from the light, and fades to its edge. */
static void add_shadow(const Field *field, const Rock *rock) {
  LiftVec3 light = field->look->light;
  LiftVec3 cast = lift_vec3_scale(lift_vec3_horizontal(light), -rock->height / fmax(light.z, 0.2));
  LiftPaint core = {.clearness = 0.62 - 0.5 * field->look->shadows};
  LiftPaint edge = {.clearness = 0.97 - 0.2 * field->look->shadows};
  guint32 middle = lift_geometry_add_vertex(
      field->shadows, locate(rock, lift_vec3_scale(cast, 0.3)), rock->normal, &core);
  for (guint32 i = 0; i < SIDES; i++) {
    LiftVec3 outward = {cos(2 * G_PI * i / SIDES), sin(2 * G_PI * i / SIDES), 0};
    double lee = lift_ease(-0.5, 1, lift_vec3_dot(outward, lift_vec3_unit(cast)));
    LiftVec3 offset = lift_vec3_add_scaled(lift_vec3_scale(outward, rock->radius), cast, 0.8 * lee);
    lift_geometry_add_vertex(field->shadows, locate(rock, offset), rock->normal, &edge);
    if (i % 2 == 0)
      lift_geometry_add_quad(field->shadows, middle, middle + 1 + i, middle + 2 + i,
                             middle + 1 + (i + 2) % SIDES);
  }
}

/* The origin is a chosen airfield: bare where the vehicle stands, with only pebbles around. */
static bool has_room(const LiftScene *scene, LiftVec3 place, double radius) {
  double distance = hypot(place.x, place.y);
  if (distance < scene->shape.reach || radius > 0.025 + 0.028 * distance ||
      place.z < lift_scene_get_sea(scene))
    return false;
  for (const LiftActor *actor = scene->cast.items; actor < scene->cast.items + scene->cast.count;
       actor++) {
    /* They are drawn over rocks, even over those before them. */
    bool stands = actor->velocity.x == 0 && actor->velocity.y == 0;
    if (stands && lift_vec3_distance(place, actor->position) < actor->size.x + 6 * radius)
      return false;
  }
  return true;
}

static bool is_in_view(const LiftView *view, LiftVec3 place, double radius) {
  LiftVec3 seen = lift_view_see(view, place);
  double spread = seen.x / view->focal_length / 2;
  return fabs(seen.y) < spread * view->width + radius &&
         fabs(seen.z) < spread * view->height + radius;
}

static void fill_cell(const Field *field, int level, double cell, int column, int row) {
  Rock rock = {.seed = 0x9e3779b1U * (guint32)column + 0x85ebca77U * (guint32)row + 1000U * level};
  if (draw_lot(&rock) > 0.55)
    return;
  double x = cell * (column + draw_lot(&rock));
  double y = cell * (row + draw_lot(&rock));
  double radius = cell * lift_mix(0.036, 0.125, pow(draw_lot(&rock), 3));
  LiftFacet facet = lift_terrain_get_facet(field->scene->terrain, x, y);
  LiftVec3 place = {x, y, facet.height};
  rock.center = lift_vec3_sub(place, field->view->eye);
  rock.normal = facet.normal;
  /* It shrinks away towards the end of its range. */
  rock.radius = radius * (1 - lift_ease(0.6 * RANGE, RANGE, lift_vec3_length(rock.center) / cell));
  rock.height = rock.radius * lift_mix(0.5, 1.1, draw_lot(&rock));
  if (rock.radius > 0.2 * radius && is_in_view(field->view, place, 5 * radius) &&
      has_room(field->scene, place, radius)) {
    add_rock(field, &rock);
    add_shadow(field, &rock);
  }
}

void lift_rocks_scatter(LiftGeometry *rocks, LiftGeometry *shadows, const LiftScene *scene,
                        const LiftView *view, const LiftLighting *look) {
  if (!look->mars || (scene->terrain && scene->wireframe) || lift_vec3_length(view->eye) > FARTHEST)
    return;
  const Field field = {rocks, shadows, scene, view, look};
  for (int level = 0; level < LEVELS; level++) {
    double cell = SMALLEST_CELL * pow(CELL_GROWTH, level);
    int column = (int)floor(view->eye.x / cell);
    int row = (int)floor(view->eye.y / cell);
    for (int north = -RANGE; north <= RANGE; north++) {
      for (int east = -RANGE; east <= RANGE; east++)
        fill_cell(&field, level, cell, column + east, row + north);
    }
  }
}
