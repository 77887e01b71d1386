#include "render/relief.h"

#include "render/easing.h"
#include "render/look.h"

static const double CIRCUMRADIUS = 0.58; /* of a triangle, over its side */
static const double MERGE_START = 0.62;  /* as a share of the distance at which a lattice ends */
static const double VEHICLE_FINENESS = 6;
static const double OPAQUE_DEPTH =
    0.5; /* under more water, the water's own shader paints the bed */
static const double PLANE_SPACING = 1000;
static const double FARTHEST = 1e9; /* in points, as the terrain counts them in ints */

/* Steps east and north-east in the terrain's own lattice, from its origin. */
typedef struct {
  gint64 u, v;
} Point;

typedef struct {
  Point corners[3];
  int level; /* its sides are 2^level of the terrain's */
} Triangle;

/* Of the hash table that finds a vertex again. */
typedef struct {
  guint64 key; /* 0 if free */
  guint32 vertex;
} Slot;

typedef struct {
  LiftRelief *relief;
  const LiftTerrain *terrain;
  double spacing;
  double fineness; /* a lattice ends this many of its sides from the eye */
  double fringe;   /* an angle */
  LiftVec3 light;
  Point center; /* near the eye */

  /* Lengths from here on are from the eye. */
  LiftVec3 origin;
  LiftVec3 vehicle;
  LiftVec3 middle; /* of a square, beyond which there is only the plain */
  double extent;   /* half its side */
  double eye_clearance, vehicle_clearance;
  double lowest, highest; /* of what can be seen */
  double sea;             /* minus infinity without one */
  LiftVec3 walls[4];      /* the inward normals of the view's sides */
} Builder;

LiftRelief *lift_relief_new(void) {
  LiftRelief *relief = g_new(LiftRelief, 1);
  *relief = (LiftRelief){
      .vertices = g_array_new(FALSE, FALSE, sizeof(LiftReliefVertex)),
      .land = g_array_new(FALSE, FALSE, sizeof(guint32)),
      .water = g_array_new(FALSE, FALSE, sizeof(guint32)),
      .fringes = g_array_new(FALSE, FALSE, sizeof(guint32)),
      .slots = g_array_set_size(g_array_new(FALSE, TRUE, sizeof(Slot)), 1024),
  };
  return relief;
}

void lift_relief_free(LiftRelief *relief) {
  g_array_unref(relief->vertices);
  g_array_unref(relief->land);
  g_array_unref(relief->water);
  g_array_unref(relief->fringes);
  g_array_unref(relief->slots);
  g_free(relief);
}

/* Points */

static gint64 get_step(int level) {
  return (gint64)1 << level;
}

static Point get_middle(Point a, Point b) {
  return (Point){(a.u + b.u) / 2, (a.v + b.v) / 2};
}

/* At the height of the terrain's origin. */
static LiftVec3 locate(const Builder *builder, Point point) {
  LiftVec3 sides = {(double)point.u + 0.5 * (double)point.v,
                    LIFT_TERRAIN_ROW_PITCH * (double)point.v, 0};
  return lift_vec3_add_scaled(builder->origin, sides, builder->spacing);
}

/* From the eye. */
static double get_height(const Builder *builder, gint64 u, gint64 v) {
  const LiftTerrain *terrain = builder->terrain;
  if (!terrain)
    return builder->origin.z;
  const gint64 limit = (gint64)FARTHEST;
  gint64 column = u + (v - (v & 1)) / 2;
  LiftVec3 point = lift_terrain_get_point(terrain, (int)CLAMP(column, -limit, limit),
                                          (int)CLAMP(v, -limit, limit));
  return point.z - terrain->origin.z + builder->origin.z;
}

/* The longest side that is fine enough at a place. It is the same at any height, and changes by
 * less than the way from one place to the next over VEHICLE_FINENESS. */
static double get_wanted_side(const Builder *builder, LiftVec3 place) {
  LiftVec3 from_eye = {place.x, place.y, builder->eye_clearance};
  LiftVec3 from_vehicle = {place.x - builder->vehicle.x, place.y - builder->vehicle.y,
                           builder->vehicle_clearance};
  double for_eye = lift_vec3_length(from_eye) / builder->fineness;
  double for_vehicle = lift_vec3_length(from_vehicle) / VEHICLE_FINENESS;
  /* The plain is as flat in large triangles as in small ones. */
  double out =
      MAX(fabs(place.x - builder->middle.x), fabs(place.y - builder->middle.y)) - builder->extent;
  for_eye = MAX(for_eye, out / VEHICLE_FINENESS);
  return MIN(for_eye, for_vehicle);
}

/* Vertices */

static LiftReliefVertex *get_vertex(const Builder *builder, guint32 index) {
  return &g_array_index(builder->relief->vertices, LiftReliefVertex, index);
}

static Slot *find_slot(GArray *slots, guint64 key) {
  guint mask = slots->len - 1;
  guint index = (guint)(key * G_GUINT64_CONSTANT(0x9e3779b97f4a7c15) >> 40) & mask;
  Slot *table = &g_array_index(slots, Slot, 0);
  while (table[index].key && table[index].key != key)
    index = (index + 1) & mask;
  return &table[index];
}

static void remember(LiftRelief *relief, Slot slot) {
  if (2 * relief->vertices->len > relief->slots->len) {
    g_autoptr(GArray) old = relief->slots;
    relief->slots = g_array_set_size(g_array_new(FALSE, TRUE, sizeof(Slot)), 2 * old->len);
    for (guint i = 0; i < old->len; i++)
      *find_slot(relief->slots, g_array_index(old, Slot, i).key) = g_array_index(old, Slot, i);
  }
  *find_slot(relief->slots, slot.key) = slot;
}

/* Sets the normal of the plane that best fits the six neighbours, and the convexity. */
static void survey(const Builder *builder, LiftReliefVertex *vertex, Point point, gint64 step) {
  static const Point ways[] = {{1, 0}, {0, 1}, {-1, 1}};
  double side = builder->spacing * (double)step;
  double rises[3];
  double sum = 0;
  for (int i = 0; i < 3; i++) {
    double ahead = get_height(builder, point.u + step * ways[i].u, point.v + step * ways[i].v);
    double behind = get_height(builder, point.u - step * ways[i].u, point.v - step * ways[i].v);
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
static double find_sunshine(const Builder *builder, Point point, gint64 step, double height) {
  const double penumbra = 0.06; /* as a slope */
  LiftVec3 light = builder->light;
  double v = light.y / LIFT_TERRAIN_ROW_PITCH;
  double u = light.x - v / 2;
  double least = penumbra;
  double sides = 2 * (double)step;
  for (int stride = 0; stride < 8 && least > -penumbra; stride++) {
    double run = sides * builder->spacing;
    double ray = height + run * light.z;
    if (ray - run * penumbra > builder->highest)
      break;
    double ground =
        get_height(builder, point.u + (gint64)(sides * u), point.v + (gint64)(sides * v));
    least = MIN(least, (ray - ground) / run);
    sides *= 1.6;
  }
  return 0.5 + 0.5 * MAX(least / penumbra, -1);
}

static void blend(float *value, float a, float b, float share) {
  *value = (1 - share) * *value + share * (a + b) / 2;
}

static guint32 find_vertex(Builder *builder, Point point, int level);

/* Moves a vertex towards the middle of the coarser lattice's edge on which it lies. */
static void merge_vertex(Builder *builder, LiftReliefVertex *vertex, Point point, int level) {
  gint64 step = get_step(level);
  Point half = {point.u & step, point.u & step ? -(point.v & step) : point.v & step};
  guint32 from = find_vertex(builder, (Point){point.u - half.u, point.v - half.v}, level + 1);
  guint32 to = find_vertex(builder, (Point){point.u + half.u, point.v + half.v}, level + 1);
  const LiftReliefVertex *a = get_vertex(builder, from);
  const LiftReliefVertex *b = get_vertex(builder, to);
  float share = vertex->lattice[2];
  blend(&vertex->position[2], a->position[2], b->position[2], share);
  blend(&vertex->sunshine, a->sunshine, b->sunshine, share);
  blend(&vertex->convexity, a->convexity, b->convexity, share);
  for (int i = 0; i < 3; i++)
    blend(&vertex->normal[i], a->normal[i], b->normal[i], share);
}

static guint32 find_vertex(Builder *builder, Point point, int level) {
  gint64 step = get_step(level);
  /* The points are multiples of the step, so the shifts are exact. */
  gint64 u = (point.u >> level) - 2 * (builder->center.u >> (level + 1));
  gint64 v = (point.v >> level) - 2 * (builder->center.v >> (level + 1));
  guint64 key = (guint64)(level + 1) << 56 | ((guint64)u & 0xfffffff) << 28 | (v & 0xfffffff);
  const Slot *slot = find_slot(builder->relief->slots, key);
  if (slot->key)
    return slot->vertex;

  LiftVec3 place = locate(builder, point);
  double side = builder->spacing * (double)step;
  double merged = lift_ease(MERGE_START * side, side, get_wanted_side(builder, place));
  double height = get_height(builder, point.u, point.v);
  LiftReliefVertex vertex = {.position = {(float)place.x, (float)place.y, (float)height},
                             .normal = {0, 0, 1},
                             .lattice = {(float)u, (float)v, (float)merged},
                             .opacity = 1,
                             .sunshine = 1};
  if (merged < 1 && height > builder->sea - OPAQUE_DEPTH) {
    survey(builder, &vertex, point, step);
    vertex.sunshine = (float)find_sunshine(builder, point, step, height);
  }
  if (merged > 0)
    merge_vertex(builder, &vertex, point, level);

  guint32 index = builder->relief->vertices->len;
  g_array_append_val(builder->relief->vertices, vertex);
  remember(builder->relief, (Slot){key, index});
  return index;
}

/* Triangles */

static LiftVec3 get_center(const Builder *builder, const Point corners[3]) {
  LiftVec3 sum = lift_vec3_add(locate(builder, corners[0]), locate(builder, corners[1]));
  return lift_vec3_scale(lift_vec3_add(sum, locate(builder, corners[2])), 1.0 / 3);
}

static double get_side(const Builder *builder, int level) {
  return builder->spacing * (double)get_step(level);
}

/* Whether any of an upright cylinder around the triangle may be. */
static bool is_in_view(const Builder *builder, LiftVec3 center, int level, double low,
                       double high) {
  double radius = CIRCUMRADIUS * get_side(builder, level);
  for (size_t i = 0; i < G_N_ELEMENTS(builder->walls); i++) {
    LiftVec3 wall = builder->walls[i];
    if (wall.x * center.x + wall.y * center.y + wall.z * (wall.z > 0 ? high : low) < -radius)
      return false;
  }
  return true;
}

/* Whether a place within so many sides of the centre wants finer triangles. */
static bool is_coarse(const Builder *builder, LiftVec3 center, int level, double radius) {
  double side = get_side(builder, level);
  return level > 0 && get_wanted_side(builder, center) < side * (0.5 + radius / VEHICLE_FINENESS);
}

/* One that is left whole has all finer points on its edges fully merged, so there are no cracks. */
static bool needs_split(const Builder *builder, LiftVec3 center, int level) {
  return is_coarse(builder, center, level, CIRCUMRADIUS);
}

static LiftVec3 get_position(const Builder *builder, guint32 vertex) {
  const float *position = get_vertex(builder, vertex)->position;
  return lift_vec3(position[0], position[1], position[2]);
}

static bool faces_eye(const Builder *builder, guint32 a, guint32 b, guint32 c) {
  LiftVec3 first = get_position(builder, a);
  return lift_vec3_dot(first, lift_vec3_cross(lift_vec3_sub(get_position(builder, b), first),
                                              lift_vec3_sub(get_position(builder, c), first))) < 0;
}

static guint32 add_fringe_tip(Builder *builder, guint32 foot) {
  LiftReliefVertex tip = *get_vertex(builder, foot);
  tip.position[2] += (float)(builder->fringe * lift_vec3_length(get_position(builder, foot)));
  tip.opacity = 0;
  return g_array_append_val(builder->relief->vertices, tip)->len - 1;
}

/* A skyline runs where a triangle that faces away lies behind one that faces the eye. */
static void add_fringes(Builder *builder, const Triangle *hidden, const guint32 vertices[3]) {
  for (int i = 0; i < 3; i++) {
    guint32 from = vertices[i];
    guint32 to = vertices[(i + 1) % 3];
    if (lift_vec3_cross(get_position(builder, from), get_position(builder, to)).z >= 0)
      continue;
    Point a = hidden->corners[i];
    Point b = hidden->corners[(i + 1) % 3];
    Point c = hidden->corners[(i + 2) % 3];
    Point opposite = {a.u + b.u - c.u, a.v + b.v - c.v};
    if (!faces_eye(builder, to, from, find_vertex(builder, opposite, hidden->level)))
      continue;
    guint32 from_tip = add_fringe_tip(builder, from);
    guint32 to_tip = add_fringe_tip(builder, to);
    const guint32 fringe[] = {from, to, to_tip, from, to_tip, from_tip};
    g_array_append_vals(builder->relief->fringes, fringe, G_N_ELEMENTS(fringe));
  }
}

/* Rounding would open pinholes along a neighbour that is split. A face of no area seals them. */
static void add_seals(Builder *builder, const Triangle *triangle, LiftVec3 center, GArray *faces) {
  int level = triangle->level;
  for (int i = 0; i < 3; i++) {
    Point from = triangle->corners[i];
    Point to = triangle->corners[(i + 1) % 3];
    Point middle = get_middle(from, to);
    LiftVec3 beyond = lift_vec3_sub(lift_vec3_scale(locate(builder, middle), 2), center);
    if (needs_split(builder, beyond, level)) {
      const guint32 seal[] = {find_vertex(builder, from, level - 1),
                              find_vertex(builder, middle, level - 1),
                              find_vertex(builder, to, level - 1)};
      g_array_append_vals(faces, seal, 3);
    }
  }
}

static void add_face(Builder *builder, const Triangle *triangle, LiftVec3 center,
                     const guint32 vertices[3], GArray *faces) {
  g_array_append_vals(faces, vertices, 3);
  if (is_coarse(builder, center, triangle->level, 2 * CIRCUMRADIUS))
    add_seals(builder, triangle, center, faces);
}

static void add_whole(Builder *builder, const Triangle *triangle, LiftVec3 center) {
  guint32 vertices[3];
  double low = INFINITY;
  double high = -INFINITY;
  for (int i = 0; i < 3; i++) {
    vertices[i] = find_vertex(builder, triangle->corners[i], triangle->level);
    double height = get_vertex(builder, vertices[i])->position[2];
    low = MIN(low, height);
    high = MAX(high, height);
  }
  if (!is_in_view(builder, center, triangle->level, MAX(low, builder->sea - OPAQUE_DEPTH),
                  MAX(high, builder->sea)))
    return;

  if (low < builder->sea)
    add_face(builder, triangle, center, vertices, builder->relief->water);
  if (high < builder->sea - OPAQUE_DEPTH)
    return;
  if (faces_eye(builder, vertices[0], vertices[1], vertices[2]))
    add_face(builder, triangle, center, vertices, builder->relief->land);
  else if (builder->fringe > 0 && low > builder->sea)
    add_fringes(builder, triangle, vertices);
}

static void add_triangle(Builder *builder, const Triangle *triangle) {
  const Point *corners = triangle->corners;
  LiftVec3 center = get_center(builder, corners);
  if (!is_in_view(builder, center, triangle->level, builder->lowest, builder->highest))
    return;
  if (!needs_split(builder, center, triangle->level)) {
    add_whole(builder, triangle, center);
    return;
  }

  const Point middles[] = {get_middle(corners[0], corners[1]), get_middle(corners[1], corners[2]),
                           get_middle(corners[2], corners[0])};
  int level = triangle->level - 1;
  for (int i = 0; i < 3; i++)
    add_triangle(builder, &(Triangle){{corners[i], middles[i], middles[(i + 2) % 3]}, level});
  add_triangle(builder, &(Triangle){{middles[0], middles[1], middles[2]}, level});
}

/* The whole */

double lift_relief_get_range(const LiftScene *scene, const LiftView *view) {
  const LiftTerrain *terrain = scene->terrain;
  double floor = fmax(terrain ? terrain->lowest : 0, lift_scene_get_sea(scene));
  double width = terrain ? terrain->spacing * MAX(terrain->columns, terrain->rows) : 0;
  return fmax(400 * (fabs(view->eye.z - floor) + 5), 3 * width);
}

static double get_clearance(const LiftScene *scene, LiftVec3 position) {
  return position.z - lift_terrain_get_height(scene->terrain, position.x, position.y);
}

static Builder make_builder(LiftRelief *relief, const LiftScene *scene, const LiftView *view,
                            LiftDetail detail) {
  const LiftTerrain *terrain = scene->terrain;
  double sea = lift_scene_get_sea(scene) - view->eye.z;
  /* Through a long lens, the way to the distant things would take too many triangles. */
  double fineness = CLAMP(view->focal_length, 250, 1300) / detail.grain;
  Builder builder = {
      .relief = relief,
      .terrain = terrain,
      .spacing = terrain ? terrain->spacing : PLANE_SPACING,
      .fineness = terrain ? fineness : VEHICLE_FINENESS,
      .fringe = detail.fringe / view->focal_length,
      .origin = lift_vec3_sub(terrain ? terrain->origin : lift_vec3(0, 0, 0), view->eye),
      .vehicle = lift_vec3_sub(scene->position, view->eye),
      .eye_clearance = get_clearance(scene, view->eye),
      .vehicle_clearance = get_clearance(scene, scene->position),
      .lowest = fmax((terrain ? terrain->lowest : 0) - view->eye.z, sea - OPAQUE_DEPTH),
      .highest = fmax((terrain ? terrain->highest : 0) - view->eye.z, sea),
      .sea = sea,
      .light = lift_look_for_sun(scene->sun).light,
      .extent = INFINITY,
  };
  if (terrain && !scene->wireframe) {
    builder.middle =
        locate(&builder, (Point){terrain->columns / 2 - terrain->rows / 4, terrain->rows / 2});
    builder.extent =
        terrain->spacing * (MAX(terrain->columns, terrain->rows) / 2.0 + terrain->rim + 2);
  }
  for (int i = 0; i < 4; i++) {
    double extent = (i < 2 ? view->width : view->height) / 2;
    LiftVec3 across = lift_vec3_scale(i < 2 ? view->axes.y : view->axes.z, i % 2 ? 1 : -1);
    builder.walls[i] =
        lift_vec3_unit(lift_vec3_add_scaled(across, view->axes.x, extent / view->focal_length));
  }
  return builder;
}

void lift_relief_build(LiftRelief *relief, const LiftScene *scene, const LiftView *view,
                       LiftDetail detail) {
  g_array_set_size(relief->vertices, 0);
  g_array_set_size(relief->land, 0);
  g_array_set_size(relief->water, 0);
  g_array_set_size(relief->fringes, 0);
  memset(relief->slots->data, 0, relief->slots->len * sizeof(Slot));

  Builder builder = make_builder(relief, scene, view, detail);
  double v = -builder.origin.y / (LIFT_TERRAIN_ROW_PITCH * builder.spacing);
  double u = -builder.origin.x / builder.spacing - v / 2;
  double range = lift_relief_get_range(scene, view) / (LIFT_TERRAIN_ROW_PITCH * builder.spacing);
  /* Only a flight that has run away gets this far. */
  if (!(fabs(u) + fabs(v) + range < 1e15))
    return;
  builder.center = (Point){(gint64)floor(u), (gint64)floor(v)};

  /* Three by three rhombuses, with the eye over the middle one. */
  int level = (int)fmax(ceil(log2(range)), 0);
  gint64 step = get_step(level);
  for (int i = 0; i < 9; i++) {
    Point first = {((builder.center.u >> level) + i % 3 - 1) * step,
                   ((builder.center.v >> level) + i / 3 - 1) * step};
    Point right = {first.u + step, first.v};
    Point top = {first.u, first.v + step};
    add_triangle(&builder, &(Triangle){{first, right, top}, level});
    add_triangle(&builder, &(Triangle){{right, {right.u, top.v}, top}, level});
  }
}
