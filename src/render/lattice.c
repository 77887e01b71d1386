#include "render/lattice.h"

#include "render/easing.h"
#include "render/lighting.h"

static const double MERGE_START = 0.62; /* as a share of the distance at which a level ends */
static const double LEAST_FINENESS = 6; /* around a distant vehicle, and out on the plain */
static const double MURKY_DEPTH = 0.5;
static const double PLANE_SPACING = 1000;
static const double FARTHEST = 1e9; /* in points, as the terrain counts them in ints */

typedef struct {
  guint64 key; /* 0 if free */
  guint32 vertex;
} Slot;

void lift_lattice_init(LiftLattice *lattice) {
  *lattice = (LiftLattice){
      .vertices = g_array_new(FALSE, FALSE, sizeof(LiftLatticeVertex)),
      .slots = g_array_set_size(g_array_new(FALSE, TRUE, sizeof(Slot)), 1024),
  };
}

void lift_lattice_clear(LiftLattice *lattice) {
  g_array_unref(lattice->vertices);
  g_array_unref(lattice->slots);
}

static double get_clearance(const LiftScene *scene, LiftVec3 position) {
  return position.z - lift_terrain_get_height(scene->terrain, position.x, position.y);
}

bool lift_lattice_start(LiftLattice *lattice, const LiftScene *scene, LiftVec3 eye, double fineness,
                        double range) {
  const LiftTerrain *terrain = scene->terrain;
  memset(lattice->slots->data, 0, lattice->slots->len * sizeof(Slot));
  *lattice = (LiftLattice){
      .vertices = g_array_set_size(lattice->vertices, 0),
      .slots = lattice->slots,
      .terrain = terrain,
      .spacing = terrain ? terrain->spacing : PLANE_SPACING,
      .fineness = terrain ? fineness : LEAST_FINENESS,
      .light = lift_lighting_for_sun(scene->sun).light,
      .origin = lift_vec3_sub(terrain ? terrain->origin : lift_vec3(0, 0, 0), eye),
      .vehicle = lift_vec3_sub(scene->position, eye),
      .extent = INFINITY,
      .eye_clearance = get_clearance(scene, eye),
      .vehicle_clearance = get_clearance(scene, scene->position),
      .highest = (terrain ? terrain->highest : 0) - eye.z,
      .murk = lift_scene_get_sea(scene) - MURKY_DEPTH - eye.z,
  };
  if (terrain && !scene->wireframe) {
    LiftLatticePoint middle = {terrain->columns / 2 - terrain->rows / 4, terrain->rows / 2};
    lattice->middle = lift_lattice_locate(lattice, middle);
    lattice->extent = lift_terrain_get_width(terrain) / 2 + terrain->spacing * (terrain->rim + 2);
  }

  double v = -lattice->origin.y / (LIFT_TERRAIN_ROW_PITCH * lattice->spacing);
  double u = -lattice->origin.x / lattice->spacing - v / 2;
  if (!(fabs(u) + fabs(v) + range / lattice->spacing < 1e15))
    return false;
  lattice->center = (LiftLatticePoint){(gint64)floor(u), (gint64)floor(v)};
  return true;
}

/* Points */

static gint64 get_step(int level) {
  return (gint64)1 << level;
}

/* From the eye. */
static double get_height(const LiftLattice *lattice, gint64 u, gint64 v) {
  const LiftTerrain *terrain = lattice->terrain;
  if (!terrain)
    return lattice->origin.z;
  const gint64 limit = (gint64)FARTHEST;
  gint64 column = u + (v - (v & 1)) / 2;
  LiftVec3 point = lift_terrain_get_point(terrain, (int)CLAMP(column, -limit, limit),
                                          (int)CLAMP(v, -limit, limit));
  return point.z - terrain->origin.z + lattice->origin.z;
}

/* The longest side that is fine enough at a place. It is the same at any height, and changes by
 * less than the way from one place to the next over LEAST_FINENESS. */
static double get_wanted_side(const LiftLattice *lattice, LiftVec3 place) {
  LiftVec3 from_eye = {place.x, place.y, lattice->eye_clearance};
  LiftVec3 from_vehicle = {place.x - lattice->vehicle.x, place.y - lattice->vehicle.y,
                           lattice->vehicle_clearance};
  double for_eye = lift_vec3_length(from_eye) / lattice->fineness;
  double for_vehicle = lift_vec3_length(from_vehicle) / LEAST_FINENESS;
  /* The plain is as flat in large triangles as in small ones. */
  double out =
      MAX(fabs(place.x - lattice->middle.x), fabs(place.y - lattice->middle.y)) - lattice->extent;
  for_eye = MAX(for_eye, out / LEAST_FINENESS);
  return MIN(for_eye, for_vehicle);
}

bool lift_lattice_is_coarse(const LiftLattice *lattice, LiftVec3 place, int level, double radius) {
  double side = lift_lattice_get_side(lattice, level);
  return level > 0 && get_wanted_side(lattice, place) < side * (0.5 + radius / LEAST_FINENESS);
}

/* Vertices */

static Slot *find_slot(GArray *slots, guint64 key) {
  guint mask = slots->len - 1;
  guint index = (guint)(key * G_GUINT64_CONSTANT(0x9e3779b97f4a7c15) >> 40) & mask;
  Slot *table = &g_array_index(slots, Slot, 0);
  while (table[index].key && table[index].key != key)
    index = (index + 1) & mask;
  return &table[index];
}

static void remember(LiftLattice *lattice, Slot slot) {
  if (2 * lattice->vertices->len > lattice->slots->len) {
    g_autoptr(GArray) old = lattice->slots;
    lattice->slots = g_array_set_size(g_array_new(FALSE, TRUE, sizeof(Slot)), 2 * old->len);
    for (guint i = 0; i < old->len; i++)
      *find_slot(lattice->slots, g_array_index(old, Slot, i).key) = g_array_index(old, Slot, i);
  }
  *find_slot(lattice->slots, slot.key) = slot;
}

/* Sets the normal of the plane that best fits the six neighbours, and the convexity. */
static void survey(const LiftLattice *lattice, LiftLatticeVertex *vertex, LiftLatticePoint point,
                   gint64 step) {
  static const LiftLatticePoint ways[] = {{1, 0}, {0, 1}, {-1, 1}};
  double side = lattice->spacing * (double)step;
  double rises[3];
  double sum = 0;
  for (int i = 0; i < 3; i++) {
    double ahead = get_height(lattice, point.u + step * ways[i].u, point.v + step * ways[i].v);
    double behind = get_height(lattice, point.u - step * ways[i].u, point.v - step * ways[i].v);
    rises[i] = ahead - behind;
    sum += ahead + behind;
  }
  LiftVec3 normal =
      lift_vec3_unit(lift_vec3(-rises[0] - (rises[1] - rises[2]) / 2,
                               -LIFT_TERRAIN_ROW_PITCH * (rises[1] + rises[2]), 3 * side));
  vertex->normal[0] = (float)normal.x;
  vertex->normal[1] = (float)normal.y;
  vertex->normal[2] = (float)normal.z;
  vertex->convexity = (float)(((double)vertex->position[2] - sum / 6) / side);
}

/* Looks for hills towards the light, in ever longer strides. */
static double find_sunshine(const LiftLattice *lattice, LiftLatticePoint point, gint64 step,
                            double height) {
  const double penumbra = 0.06; /* as a slope */
  LiftVec3 light = lattice->light;
  double v = light.y / LIFT_TERRAIN_ROW_PITCH;
  double u = light.x - v / 2;
  double least = penumbra;
  double sides = 2 * (double)step;
  for (int stride = 0; stride < 8 && least > -penumbra; stride++) {
    double run = sides * lattice->spacing;
    double ray = height + run * light.z;
    if (ray - run * penumbra > lattice->highest)
      break;
    double ground =
        get_height(lattice, point.u + (gint64)(sides * u), point.v + (gint64)(sides * v));
    least = MIN(least, (ray - ground) / run);
    sides *= 1.6;
  }
  return 0.5 + 0.5 * MAX(least / penumbra, -1);
}

static void blend(float *value, float a, float b, float share) {
  *value = (1 - share) * *value + share * (a + b) / 2;
}

/* Moves a vertex towards the middle of the coarser lattice's edge on which it lies. */
static void merge_vertex(LiftLattice *lattice, LiftLatticeVertex *vertex, LiftLatticePoint point,
                         int level) {
  gint64 step = get_step(level);
  LiftLatticePoint half = {point.u & step, point.u & step ? -(point.v & step) : point.v & step};
  guint32 from = lift_lattice_find_vertex(
      lattice, (LiftLatticePoint){point.u - half.u, point.v - half.v}, level + 1);
  guint32 to = lift_lattice_find_vertex(
      lattice, (LiftLatticePoint){point.u + half.u, point.v + half.v}, level + 1);
  const LiftLatticeVertex *a = lift_lattice_get_vertex(lattice, from);
  const LiftLatticeVertex *b = lift_lattice_get_vertex(lattice, to);
  float share = vertex->lattice[2];
  blend(&vertex->position[2], a->position[2], b->position[2], share);
  blend(&vertex->sunshine, a->sunshine, b->sunshine, share);
  blend(&vertex->convexity, a->convexity, b->convexity, share);
  for (int i = 0; i < 3; i++)
    blend(&vertex->normal[i], a->normal[i], b->normal[i], share);
}

guint32 lift_lattice_find_vertex(LiftLattice *lattice, LiftLatticePoint point, int level) {
  gint64 step = get_step(level);
  gint64 u = (point.u >> level) - 2 * (lattice->center.u >> (level + 1));
  gint64 v = (point.v >> level) - 2 * (lattice->center.v >> (level + 1));
  guint64 key = (guint64)(level + 1) << 56 | ((guint64)u & 0xfffffff) << 28 | (v & 0xfffffff);
  const Slot *slot = find_slot(lattice->slots, key);
  if (slot->key)
    return slot->vertex;

  LiftVec3 place = lift_lattice_locate(lattice, point);
  double side = lattice->spacing * (double)step;
  double merged = lift_ease(MERGE_START * side, side, get_wanted_side(lattice, place));
  double height = get_height(lattice, point.u, point.v);
  LiftLatticeVertex vertex = {.position = {(float)place.x, (float)place.y, (float)height},
                              .normal = {0, 0, 1},
                              .lattice = {(float)u, (float)v, (float)merged},
                              .opacity = 1,
                              .sunshine = 1};
  if (merged < 1 && height > lattice->murk) {
    survey(lattice, &vertex, point, step);
    vertex.sunshine = (float)find_sunshine(lattice, point, step, height);
  }
  if (merged > 0)
    merge_vertex(lattice, &vertex, point, level);

  guint32 index = lattice->vertices->len;
  g_array_append_val(lattice->vertices, vertex);
  remember(lattice, (Slot){key, index});
  return index;
}
