#include "render/actor-shapes.h"

#include "render/easing.h"
#include "render/rover.h"

static const LiftPaint WHITE = {.color = {0.96, 0.96, 0.94}, .gloss = 0.6};
static const LiftPaint RED = {.color = {0.9, 0.18, 0.13}, .gloss = 0.7};
static const LiftPaint ORANGE = {.color = {1, 0.52, 0.1}, .gloss = 0.4};
static const LiftPaint YELLOW = {.color = {1, 0.82, 0.15}, .gloss = 0.4};
static const LiftPaint BLUE = {.color = {0.1, 0.42, 0.85}, .gloss = 0.5};
static const LiftPaint NAVY = {.color = {0.08, 0.18, 0.4}, .gloss = 0.7};
static const LiftPaint GLASS = {.color = {0.12, 0.22, 0.32}, .gloss = 1};
static const LiftPaint CHROME = {.color = {0.78, 0.8, 0.83}, .gloss = 1};
static const LiftPaint RUBBER = {.color = {0.12, 0.12, 0.13}, .gloss = 0.1};
static const LiftPaint SKIN = {.color = {0.85, 0.62, 0.47}};
static const LiftPaint TEAK = {.color = {0.72, 0.53, 0.33}, .gloss = 0.1};
static const LiftPaint TIMBER = {.color = {0.36, 0.27, 0.2}};
static const LiftPaint HEADLAMP = {.color = {1, 0.97, 0.82}, .glow = 1};
static const LiftPaint TAIL_LAMP = {.color = {0.75, 0.05, 0.05}, .glow = 1};

static const LiftVec3 FORWARD = {1, 0, 0};
static const LiftVec3 LEFT = {0, 1, 0};
static const LiftVec3 UP = {0, 0, 1};

/* Pieces */

/* Seated, facing forward, from 0.6 m below the hips to 0.9 m above them. */
static void add_person(LiftGeometry *geometry, LiftVec3 hips, const LiftPaint *shirt) {
  const LiftRing torso[] = {{-0.1, 0, &NAVY},   {0, 0.19, &NAVY},  {0.1, 0.19, shirt},
                            {0.5, 0.22, shirt}, {0.6, 0.1, shirt}, {0.62, 0, shirt}};
  lift_geometry_add_lathe(geometry, hips, UP, torso, G_N_ELEMENTS(torso), 8);
  lift_geometry_add_ball(geometry, lift_vec3_add_scaled(hips, UP, 0.75), 0.14, 8, &SKIN);
  for (int side = -1; side <= 1; side += 2) {
    LiftVec3 hip = lift_vec3_add(hips, lift_vec3(0, 0.1 * side, 0));
    LiftVec3 knee = lift_vec3_add(hips, lift_vec3(0.42, 0.14 * side, -0.08));
    LiftVec3 shoulder = lift_vec3_add(hips, lift_vec3(0, 0.23 * side, 0.48));
    lift_geometry_add_rod(geometry, hip, knee, 0.09, &NAVY);
    lift_geometry_add_rod(geometry, knee, lift_vec3_add(knee, lift_vec3(0.05, 0, -0.5)), 0.06,
                          &SKIN);
    lift_geometry_add_rod(geometry, shoulder,
                          lift_vec3_add(shoulder, lift_vec3(0.35, 0.1 * side, 0.05)), 0.05, &SKIN);
  }
}

/* A beach buggy */

static void add_wheel(LiftGeometry *geometry, double x, double side) {
  const LiftRing rings[] = {
      {-0.36, 0, &RUBBER},    {-0.36, 0.36, &RUBBER}, {-0.28, 0.43, &RUBBER},
      {-0.08, 0.43, &RUBBER}, {0, 0.36, &RUBBER},     {0, 0.24, &RUBBER},
      {0, 0.24, &CHROME},     {-0.06, 0.17, &CHROME}, {-0.01, 0, &CHROME},
  };
  lift_geometry_add_lathe(geometry, lift_vec3(x, 0.95 * side, -0.32), lift_vec3_scale(LEFT, side),
                          rings, G_N_ELEMENTS(rings), 16);

  /* A mudguard arches over it. */
  LiftCrossSection guard[7];
  for (size_t i = 0; i < G_N_ELEMENTS(guard); i++) {
    double angle = G_PI * (0.1 + 0.8 * (double)i / 6);
    LiftVec3 outward = {cos(angle), 0, sin(angle)};
    guard[i] = (LiftCrossSection){
        lift_vec3_add_scaled(lift_vec3(x, 0.7 * side, -0.36),
                             lift_vec3_multiply(outward, lift_vec3(1.2, 0, 1)), 0.54),
        lift_vec3_scale(LEFT, 0.24), lift_vec3_scale(outward, i % 6 ? 0.05 : 0), &RED};
  }
  lift_geometry_add_loft(geometry, guard, G_N_ELEMENTS(guard), 8, 0.4);
}

static void build_car(LiftGeometry *geometry) {
  const LiftRib body[] = {
      {-1.98, -0.15, -0.15, 0, &RED},  {-1.96, -0.34, 0.04, 0.5, &RED},
      {-1.7, -0.44, 0.2, 0.64, &RED},  {-0.95, -0.48, 0.22, 0.72, &RED},
      {-0.7, -0.48, 0.06, 0.8, &RED},  {0.45, -0.48, 0.04, 0.8, &RED},
      {0.7, -0.48, 0.2, 0.7, &RED},    {1.4, -0.44, 0.12, 0.6, &RED},
      {1.88, -0.38, -0.04, 0.5, &RED}, {2.02, -0.25, -0.25, 0, &RED},
  };
  lift_geometry_add_body(geometry, body, G_N_ELEMENTS(body), 16, 0.55);
  lift_geometry_add_block(geometry, lift_vec3(-0.1, 0, 0.03), lift_vec3(1.3, 1.24, 0.08), &RUBBER);
  lift_geometry_add_block(geometry, lift_vec3(-0.36, 0, 0.72), lift_vec3(1.2, 1.2, 0.06), &WHITE);
  lift_geometry_add_block(geometry, lift_vec3(0.6, 0, 0.33), lift_vec3(0.03, 1.16, 0.3), &GLASS);
  lift_geometry_add_rod(geometry, lift_vec3(2.02, -0.58, -0.3), lift_vec3(2.02, 0.58, -0.3), 0.06,
                        &CHROME);
  lift_geometry_add_rod(geometry, lift_vec3(-2.02, -0.58, -0.3), lift_vec3(-2.02, 0.58, -0.3), 0.06,
                        &CHROME);

  const LiftRing spare[] = {{0, 0.34, &RUBBER},
                            {0.14, 0.34, &RUBBER},
                            {0.18, 0.2, &RUBBER},
                            {0.18, 0.2, &CHROME},
                            {0.14, 0, &CHROME}};
  lift_geometry_add_lathe(geometry, lift_vec3(-1.45, 0, 0.18), UP, spare, G_N_ELEMENTS(spare), 12);
  for (int side = -1; side <= 1; side += 2) {
    double y = 0.57 * side;
    add_wheel(geometry, 1.3, side);
    add_wheel(geometry, -1.25, side);
    lift_geometry_add_block(geometry, lift_vec3(-0.58, 0.3 * side, 0.2),
                            lift_vec3(0.14, 0.46, 0.42), &TEAK);
    lift_geometry_add_rod(geometry, lift_vec3(0.72, y, 0.1), lift_vec3(0.22, y, 0.7), 0.04,
                          &CHROME);
    lift_geometry_add_rod(geometry, lift_vec3(-0.8, y, 0.1), lift_vec3(-0.8, y, 0.7), 0.04,
                          &CHROME);
    lift_geometry_add_rod(geometry, lift_vec3(-1.5, y, 0.1), lift_vec3(-0.92, y, 0.7), 0.04,
                          &CHROME);
    lift_geometry_add_ball(geometry, lift_vec3(1.8, 0.38 * side, 0.06), 0.13, 8, &HEADLAMP);
    lift_geometry_add_block(geometry, lift_vec3(-1.95, 0.36 * side, -0.04),
                            lift_vec3(0.1, 0.22, 0.12), &TAIL_LAMP);
  }
}

/* A beach ball */

static void add_gore(LiftGeometry *geometry, int gore, const LiftPaint *paint) {
  const guint32 rows = geometry->rough ? 8 : 16;
  const guint32 columns = geometry->rough ? 2 : 5;
  for (guint32 row = 0; row <= rows; row++) {
    for (guint32 column = 0; column <= columns; column++) {
      double polar = G_PI * row / rows;
      double around = G_PI / 3 * (gore + (double)column / columns);
      LiftVec3 normal = {sin(polar) * cos(around), sin(polar) * sin(around), cos(polar)};
      guint32 here =
          lift_geometry_add_vertex(geometry, lift_vec3_scale(normal, 0.8), normal, paint);
      if (row > 0 && column > 0)
        lift_geometry_add_quad(geometry, here - columns - 2, here - 1, here, here - columns - 1);
    }
  }
}

static void build_ball(LiftGeometry *geometry) {
  const LiftPaint *const paints[] = {&RED, &WHITE, &BLUE, &WHITE, &YELLOW, &WHITE};
  for (int gore = 0; gore < 6; gore++)
    add_gore(geometry, gore, paints[gore]);
  const LiftRing cap[] = {{0.782, 0.17, &WHITE}, {0.798, 0.09, &WHITE}, {0.803, 0, &WHITE}};
  for (int side = -1; side <= 1; side += 2)
    lift_geometry_add_lathe(geometry, lift_vec3(0, 0, 0), lift_vec3_scale(UP, side), cap,
                            G_N_ELEMENTS(cap), 12);
}

/* A motorboat */

/* On the port side, `along` from 0 at the stern to 1 at the bow. The lines are the keel, the chine,
 * the stripe's foot, the sheer, the deck's inner edge and its middle. */
static LiftVec3 get_hull_point(double along, int line) {
  static const struct {
    double width, stern, bow, rake;
  } lines[] = {{0, -1.1, -0.85, 1.1}, {0.8, -0.7, -0.4, 0.6}, {0.95, -0.22, 0.12, 0.18},
               {1, 0, 0.34, 0},       {0.8, 0.03, 0.37, 0.3}, {0, 0.03, 0.4, 0.3}};
  double beam = 1.2 * (1 - pow(fmax(along - 0.35, 0) / 0.65, 2.4)) * fmin(0.92 + along / 4, 1);
  return lift_vec3(-3.2 + (6.7 - lines[line].rake) * along, beam * lines[line].width,
                   lift_mix(lines[line].stern, lines[line].bow, along * along));
}

static void add_strake(LiftGeometry *geometry, int line, double side, const LiftPaint *paint) {
  const int stations = 12;
  LiftVec3 mirror = {1, side, 1};
  for (int i = 0; i <= stations; i++) {
    double along = (double)i / stations;
    const LiftVec3 edges[] = {get_hull_point(along, line), get_hull_point(along, line + 1)};
    LiftVec3 ahead = lift_vec3_sub(get_hull_point(fmin(along, 0.98) + 0.01, line + 1),
                                   get_hull_point(fmin(along, 0.98), line + 1));
    LiftVec3 normal = lift_vec3_unit(lift_vec3_cross(lift_vec3_sub(edges[1], edges[0]), ahead));
    guint32 here = 0;
    for (int edge = 0; edge < 2; edge++)
      here = lift_geometry_add_vertex(geometry,
                                      lift_vec3_multiply(edges[side > 0 ? edge : 1 - edge], mirror),
                                      lift_vec3_multiply(normal, mirror), paint);
    if (i > 0)
      lift_geometry_add_quad(geometry, here - 3, here - 2, here, here - 1);
  }
}

static void build_boat(LiftGeometry *geometry) {
  const LiftPaint *const strakes[] = {&NAVY, &WHITE, &BLUE, &WHITE, &TEAK};
  const LiftVec3 mirror = {1, -1, 1};
  for (int line = 0; line < 5; line++) {
    add_strake(geometry, line, 1, strakes[line]);
    add_strake(geometry, line, -1, strakes[line]);
    LiftVec3 low = get_hull_point(0, line);
    LiftVec3 high = get_hull_point(0, line + 1);
    const LiftVec3 transom[] = {low, lift_vec3_multiply(low, mirror),
                                lift_vec3_multiply(high, mirror), high};
    if (line < 4)
      lift_geometry_add_face(geometry, transom, strakes[line]);
  }

  const LiftRib cabin[] = {
      {0.2, 0.2, 0.2, 0, &WHITE},      {0.2, -0.1, 0.5, 0.88, &WHITE},
      {0.2, -0.1, 0.5, 0.88, &WHITE},  {1.2, -0.1, 0.5, 0.78, &WHITE},
      {2.1, 0.05, 0.42, 0.48, &WHITE}, {2.6, 0.3, 0.3, 0, &WHITE},
  };
  const LiftRib windscreen[] = {{0.25, 0.5, 0.5, 0, &GLASS},
                                {0.25, 0.2, 0.85, 0.8, &GLASS},
                                {0.55, 0.2, 0.85, 0.78, &GLASS},
                                {1.15, 0.3, 0.48, 0.6, &GLASS}};
  lift_geometry_add_body(geometry, cabin, G_N_ELEMENTS(cabin), 12, 0.5);
  lift_geometry_add_body(geometry, windscreen, G_N_ELEMENTS(windscreen), 12, 0.6);
  lift_geometry_add_block(geometry, lift_vec3(-0.4, 0, 1.06), lift_vec3(1.9, 1.7, 0.08), &WHITE);
  lift_geometry_add_block(geometry, lift_vec3(-2.5, 0, 0.16), lift_vec3(0.55, 1.7, 0.3), &WHITE);
  lift_geometry_add_block(geometry, lift_vec3(-3.29, 0, 0.1), lift_vec3(0.42, 0.44, 0.55), &RUBBER);
  lift_geometry_add_block(geometry, lift_vec3(-3.33, 0, -0.6), lift_vec3(0.2, 0.12, 0.9), &RUBBER);
  add_person(geometry, lift_vec3(-0.5, -0.35, 0.1), &RED);
  for (int side = -1; side <= 1; side += 2) {
    lift_geometry_add_rod(geometry, lift_vec3(-1.6, 0.95 * side, 0),
                          lift_vec3(-1.2, 0.78 * side, 1.04), 0.04, &CHROME);
    lift_geometry_add_rod(geometry, lift_vec3(0.4, 0.76 * side, 0.5),
                          lift_vec3(0.4, 0.76 * side, 1.04), 0.04, &CHROME);
  }
}

/* A parasail */

static const LiftVec3 HARNESS = {0.1, 0, -3.38};

/* The middle of a chord, `across` from -1 at the right tip to 1 at the left. */
static LiftCrossSection get_wing_section(double across, double swell, const LiftPaint *paint) {
  const double sweep = 1.15; /* the angle of each half of the arch */
  double angle = sweep * across;
  LiftVec3 center = {-0.3 * across * across, 4.42 * sin(angle) / sin(sweep),
                     1.65 + 2.05 * (cos(angle) - cos(sweep)) / (1 - cos(sweep))};
  double half_chord = 2 * sqrt(1 - 0.72 * across * across);
  return (LiftCrossSection){
      center, lift_vec3_scale(FORWARD, half_chord),
      lift_vec3_scale(lift_vec3(0, sin(angle), cos(angle)), swell * half_chord), paint};
}

static void build_canopy(LiftGeometry *geometry) {
  /* Light shines through cloth, so it has no dark side. */
  LiftPaint cloths[] = {BLUE, WHITE, RED, ORANGE, YELLOW, WHITE};
  LiftCrossSection sections[3 * 11 + 2];
  size_t count = 1;
  for (int cell = 0; cell < 11; cell++) {
    LiftPaint *cloth = &cloths[5 - abs(cell - 5)];
    *cloth = (LiftPaint){.color = cloth->color, .gloss = 0.15, .glow = 0.42};
    for (int i = 0; i < 3; i++)
      sections[count++] = get_wing_section((2 * cell + i) / 11.0 - 1, i == 1 ? 0.15 : 0.125, cloth);
  }
  sections[0] = get_wing_section(-1, 0, cloths);
  sections[count] = get_wing_section(1, 0, cloths);
  lift_geometry_add_loft(geometry, sections, count + 1, 12, 0);
  add_person(geometry, HARNESS, &ORANGE);
}

void lift_actor_shape_get_rigging(int line, LiftVec3 ends[2]) {
  int rib = line / 2;
  double across = 2.0 * rib / (LIFT_RIGGING_LINES / 2.0 - 1) - 1;
  LiftCrossSection section = get_wing_section(across, 0, NULL);
  ends[0] = lift_vec3_add(HARNESS, lift_vec3(0, copysign(0.22, across), 0.5));
  ends[1] = lift_vec3_add_scaled(section.center, section.across, line % 2 ? 0.7 : -0.7);
}

/* A jetty and a crate */

static LiftPaint weather(LiftColor color, int plank) {
  double shade = 0.86 + 0.2 * fmod(plank * plank * 0.618034, 1);
  return (LiftPaint){.color = {shade * color.red, shade * color.green, shade * color.blue}};
}

static void build_jetty(LiftGeometry *geometry) {
  const int planks = geometry->rough ? 1 : 60;
  double pitch = 36.0 / planks;
  for (int i = 0; i < planks; i++) {
    LiftPaint paint = weather((LiftColor){0.7, 0.58, 0.44}, i);
    lift_geometry_add_block(geometry, lift_vec3((i + 0.5) * pitch - 18, 0, 2.95),
                            lift_vec3(pitch - 0.03, 3.3, 0.1), &paint);
  }
  lift_geometry_add_block(geometry, lift_vec3(0, 0, 2.78), lift_vec3(35.9, 3, 0.3), &TIMBER);
  for (int i = 0; i < 9; i++) {
    double x = 4.4 * (i - 4);
    for (int side = -1; side <= 1; side += 2) {
      lift_geometry_add_rod(geometry, lift_vec3(x, 1.56 * side, -3),
                            lift_vec3(x, 1.56 * side, 2.99), 0.2, &TIMBER);
      lift_geometry_add_rod(geometry, lift_vec3(x, 1.5 * side, 2.6), lift_vec3(x, -1.5 * side, 0.6),
                            0.08, &TIMBER);
    }
  }
}

static void build_box(LiftGeometry *geometry) {
  const double batten = 0.1;
  const double edge = (1 - batten) / 2;
  LiftPaint frame = weather(TEAK.color, 0);
  lift_geometry_add_block(geometry, lift_vec3(0, 0, 0), lift_vec3(0.97, 0.97, 0.99),
                          &(LiftPaint){.color = {0.82, 0.67, 0.45}});
  for (int i = 0; i < 4; i++) {
    double a = i & 1 ? edge : -edge;
    double b = i & 2 ? edge : -edge;
    lift_geometry_add_block(geometry, lift_vec3(0, a, b), lift_vec3(1, batten, batten), &frame);
    lift_geometry_add_block(geometry, lift_vec3(a, 0, b), lift_vec3(batten, 1, batten), &frame);
    lift_geometry_add_block(geometry, lift_vec3(a, b, 0), lift_vec3(batten, batten, 1), &frame);
  }
}

/* All of them */

static const LiftLamp CAR_LAMPS[] = {
    {{1.9, 0.38, 0.06}, {1, 0, 0}, {1, 0.95, 0.75}},
    {{1.9, -0.38, 0.06}, {1, 0, 0}, {1, 0.95, 0.75}},
    {{-2, 0.36, -0.04}, {-1, 0, 0}, {1, 0.15, 0.1}},
    {{-2, -0.36, -0.04}, {-1, 0, 0}, {1, 0.15, 0.1}},
};

/* Red to port, green to starboard, and white above. */
static const LiftLamp BOAT_LAMPS[] = {
    {{1.4, 0.95, 0.3}, {0, 1, 0}, {1, 0.15, 0.1}},
    {{1.4, -0.95, 0.3}, {0, -1, 0}, {0.1, 1, 0.4}},
    {{-1.1, 0, 1.15}, {0, 0, 0}, {1, 0.93, 0.75}},
};

static const LiftLamp JETTY_LAMPS[] = {
    {{17.6, 1.56, 3.1}, {0, 0, 0}, {1, 0.75, 0.4}},
    {{0, -1.56, 3.1}, {0, 0, 0}, {1, 0.75, 0.4}},
    {{-17.6, 1.56, 3.1}, {0, 0, 0}, {1, 0.75, 0.4}},
};

static const struct {
  void (*build)(LiftGeometry *geometry);
  LiftVec3 front_hitch, rear_hitch;
  const LiftLamp *lamps;
  size_t lamp_count;
} SHAPES[] = {
    [LIFT_ACTOR_CAR] =
        {build_car, {2.05, 0, -0.3}, {-2.05, 0, -0.3}, CAR_LAMPS, G_N_ELEMENTS(CAR_LAMPS)},
    [LIFT_ACTOR_BALL] = {.build = build_ball},
    [LIFT_ACTOR_BOAT] =
        {build_boat, {3.4, 0, 0.3}, {-3.1, 0, 0.3}, BOAT_LAMPS, G_N_ELEMENTS(BOAT_LAMPS)},
    [LIFT_ACTOR_CANOPY] = {build_canopy, {0.2, 0, -3.2}, {0, 0, -3.2}, NULL, 0},
    [LIFT_ACTOR_JETTY] =
        {build_jetty, {18, 0, 2.9}, {-18, 0, 2.9}, JETTY_LAMPS, G_N_ELEMENTS(JETTY_LAMPS)},
    [LIFT_ACTOR_BOX] = {.build = build_box},
    [LIFT_ACTOR_ROVER] = {.build = lift_rover_build},
};

LiftGeometry *lift_actor_shape_build(LiftActorShape shape, bool rough) {
  LiftGeometry *geometry = lift_geometry_new(rough);
  SHAPES[shape].build(geometry);
  return geometry;
}

LiftVec3 lift_actor_shape_get_scale(const LiftActor *actor) {
  LiftVec3 usual = lift_actor_get_usual_size(actor->shape);
  return lift_vec3(actor->size.x / usual.x, actor->size.y / usual.y, actor->size.z / usual.z);
}

LiftVec3 lift_actor_shape_locate(const LiftActor *actor, LiftVec3 point) {
  LiftVec3 stretched = lift_vec3_multiply(point, lift_actor_shape_get_scale(actor));
  return lift_vec3_add(actor->position, lift_quat_rotate(actor->attitude, stretched));
}

LiftActor lift_actor_shape_refract(const LiftActor *actor, double sea, LiftVec3 eye) {
  const double water_index = 1.33;
  LiftActor seen = *actor;
  double depth = sea - actor->position.z;
  if (depth <= 0)
    return seen;
  double cosine = fabs(lift_vec3_unit(lift_vec3_sub(actor->position, eye)).z);
  double flattening = cosine / sqrt(water_index * water_index - 1 + cosine * cosine);
  flattening =
      lift_mix(1, fmax(flattening, 0.4), lift_ease(actor->size.z / 4, actor->size.z, depth));
  seen.position.z = sea - flattening * depth;
  seen.size.z *= flattening;
  return seen;
}

const LiftLamp *lift_actor_shape_get_lamps(LiftActorShape shape, size_t *count) {
  *count = SHAPES[shape].lamp_count;
  return SHAPES[shape].lamps;
}

LiftVec3 lift_actor_shape_get_hitch(LiftActorShape shape, bool towed) {
  return towed ? SHAPES[shape].front_hitch : SHAPES[shape].rear_hitch;
}
