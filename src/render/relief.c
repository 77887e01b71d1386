#include "render/relief.h"

static const double CIRCUMRADIUS = 0.58; /* of a triangle, over its side */

typedef struct {
  LiftLatticePoint corners[3];
  int level;
} Triangle;

/* Heights are from the eye. */
typedef struct {
  LiftRelief *relief;
  LiftLattice *lattice;
  double fringe;          /* an angle */
  double lowest, highest; /* of what can be seen */
  double sea;             /* minus infinity without one */
  LiftVec3 walls[4];      /* the inward normals of the view's sides */
} Builder;

LiftRelief *lift_relief_new(void) {
  LiftRelief *relief = g_new(LiftRelief, 1);
  *relief = (LiftRelief){
      .land = g_array_new(FALSE, FALSE, sizeof(guint32)),
      .water = g_array_new(FALSE, FALSE, sizeof(guint32)),
      .fringes = g_array_new(FALSE, FALSE, sizeof(guint32)),
  };
  lift_lattice_init(&relief->lattice);
  return relief;
}

void lift_relief_free(LiftRelief *relief) {
  lift_lattice_clear(&relief->lattice);
  g_array_unref(relief->land);
  g_array_unref(relief->water);
  g_array_unref(relief->fringes);
  g_free(relief);
}

/* Triangles */

static LiftVec3 get_center(const Builder *builder, const LiftLatticePoint corners[3]) {
  LiftVec3 sum = lift_vec3_add(lift_lattice_locate(builder->lattice, corners[0]),
                               lift_lattice_locate(builder->lattice, corners[1]));
  return lift_vec3_scale(lift_vec3_add(sum, lift_lattice_locate(builder->lattice, corners[2])),
                         1.0 / 3);
}

static LiftLatticePoint get_middle(LiftLatticePoint a, LiftLatticePoint b) {
  return (LiftLatticePoint){(a.u + b.u) / 2, (a.v + b.v) / 2};
}

/* Whether any of an upright cylinder around the triangle may be. */
static bool is_in_view(const Builder *builder, LiftVec3 center, int level, double low,
                       double high) {
  double radius = CIRCUMRADIUS * lift_lattice_get_side(builder->lattice, level);
  for (size_t i = 0; i < G_N_ELEMENTS(builder->walls); i++) {
    LiftVec3 wall = builder->walls[i];
    if (wall.x * center.x + wall.y * center.y + wall.z * (wall.z > 0 ? high : low) < -radius)
      return false;
  }
  return true;
}

/* One that is left whole has all finer points on its edges fully merged, so there are no cracks. */
static bool needs_split(const Builder *builder, LiftVec3 center, int level) {
  return lift_lattice_is_coarse(builder->lattice, center, level, CIRCUMRADIUS);
}

static LiftVec3 get_position(const Builder *builder, guint32 vertex) {
  const float *position = lift_lattice_get_vertex(builder->lattice, vertex)->position;
  return lift_vec3(position[0], position[1], position[2]);
}

static bool faces_eye(const Builder *builder, guint32 a, guint32 b, guint32 c) {
  LiftVec3 first = get_position(builder, a);
  return lift_vec3_dot(first, lift_vec3_cross(lift_vec3_sub(get_position(builder, b), first),
                                              lift_vec3_sub(get_position(builder, c), first))) < 0;
}

static guint32 add_fringe_tip(Builder *builder, guint32 foot) {
  LiftLatticeVertex tip = *lift_lattice_get_vertex(builder->lattice, foot);
  tip.position[2] += (float)(builder->fringe * lift_vec3_length(get_position(builder, foot)));
  tip.opacity = 0;
  return g_array_append_val(builder->lattice->vertices, tip)->len - 1;
}

/* A skyline runs where a triangle that faces away lies behind one that faces the eye. */
static void add_fringes(Builder *builder, const Triangle *hidden, const guint32 vertices[3]) {
  for (int i = 0; i < 3; i++) {
    guint32 from = vertices[i];
    guint32 to = vertices[(i + 1) % 3];
    if (lift_vec3_cross(get_position(builder, from), get_position(builder, to)).z >= 0)
      continue;
    LiftLatticePoint a = hidden->corners[i];
    LiftLatticePoint b = hidden->corners[(i + 1) % 3];
    LiftLatticePoint c = hidden->corners[(i + 2) % 3];
    LiftLatticePoint opposite = {a.u + b.u - c.u, a.v + b.v - c.v};
    if (!faces_eye(builder, to, from,
                   lift_lattice_find_vertex(builder->lattice, opposite, hidden->level)))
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
    LiftLatticePoint from = triangle->corners[i];
    LiftLatticePoint to = triangle->corners[(i + 1) % 3];
    LiftLatticePoint middle = get_middle(from, to);
    LiftVec3 beyond =
        lift_vec3_sub(lift_vec3_scale(lift_lattice_locate(builder->lattice, middle), 2), center);
    if (needs_split(builder, beyond, level)) {
      const guint32 seal[] = {lift_lattice_find_vertex(builder->lattice, from, level - 1),
                              lift_lattice_find_vertex(builder->lattice, middle, level - 1),
                              lift_lattice_find_vertex(builder->lattice, to, level - 1)};
      g_array_append_vals(faces, seal, 3);
    }
  }
}

static void add_face(Builder *builder, const Triangle *triangle, LiftVec3 center,
                     const guint32 vertices[3], GArray *faces) {
  g_array_append_vals(faces, vertices, 3);
  if (lift_lattice_is_coarse(builder->lattice, center, triangle->level, 2 * CIRCUMRADIUS))
    add_seals(builder, triangle, center, faces);
}

static void add_whole(Builder *builder, const Triangle *triangle, LiftVec3 center) {
  guint32 vertices[3];
  double low = INFINITY;
  double high = -INFINITY;
  for (int i = 0; i < 3; i++) {
    vertices[i] = lift_lattice_find_vertex(builder->lattice, triangle->corners[i], triangle->level);
    double height = lift_lattice_get_vertex(builder->lattice, vertices[i])->position[2];
    low = MIN(low, height);
    high = MAX(high, height);
  }
  if (!is_in_view(builder, center, triangle->level, MAX(low, builder->lattice->murk),
                  MAX(high, builder->sea)))
    return;

  if (low < builder->sea)
    add_face(builder, triangle, center, vertices, builder->relief->water);
  if (high < builder->lattice->murk)
    return;
  if (faces_eye(builder, vertices[0], vertices[1], vertices[2]))
    add_face(builder, triangle, center, vertices, builder->relief->land);
  else if (builder->fringe > 0 && low > builder->sea)
    add_fringes(builder, triangle, vertices);
}

static void add_triangle(Builder *builder, const Triangle *triangle) {
  const LiftLatticePoint *corners = triangle->corners;
  LiftVec3 center = get_center(builder, corners);
  if (!is_in_view(builder, center, triangle->level, builder->lowest, builder->highest))
    return;
  if (!needs_split(builder, center, triangle->level)) {
    add_whole(builder, triangle, center);
    return;
  }

  const LiftLatticePoint middles[] = {get_middle(corners[0], corners[1]),
                                      get_middle(corners[1], corners[2]),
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
  return fmax(400 * (fabs(view->eye.z - floor) + 5), 3 * lift_terrain_get_width(terrain));
}

static Builder make_builder(LiftRelief *relief, const LiftScene *scene, const LiftView *view,
                            LiftDetail detail) {
  double sea = lift_scene_get_sea(scene) - view->eye.z;
  double lowest = (scene->terrain ? scene->terrain->lowest : 0) - view->eye.z;
  Builder builder = {
      .relief = relief,
      .lattice = &relief->lattice,
      .fringe = detail.fringe / view->focal_length,
      .lowest = fmax(lowest, relief->lattice.murk),
      .highest = fmax(relief->lattice.highest, sea),
      .sea = sea,
  };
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
  LiftLattice *lattice = &relief->lattice;
  g_array_set_size(relief->land, 0);
  g_array_set_size(relief->water, 0);
  g_array_set_size(relief->fringes, 0);
  /* Through a long lens, the way to the distant things would take too many triangles. */
  double fineness = CLAMP(view->focal_length, 250, 1300) / detail.grain;
  double range = lift_relief_get_range(scene, view);
  if (!lift_lattice_start(lattice, scene, view->eye, fineness, range))
    return;

  /* Three by three rhombuses, with the eye over the middle one. */
  Builder builder = make_builder(relief, scene, view, detail);
  int level = (int)fmax(ceil(log2(range / (LIFT_TERRAIN_ROW_PITCH * lattice->spacing))), 0);
  gint64 step = (gint64)1 << level;
  for (int i = 0; i < 9; i++) {
    LiftLatticePoint first = {((lattice->center.u >> level) + i % 3 - 1) * step,
                              ((lattice->center.v >> level) + i / 3 - 1) * step};
    LiftLatticePoint right = {first.u + step, first.v};
    LiftLatticePoint top = {first.u, first.v + step};
    add_triangle(&builder, &(Triangle){{first, right, top}, level});
    add_triangle(&builder, &(Triangle){{right, {right.u, top.v}, top}, level});
  }
}
