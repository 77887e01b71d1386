#include "render/multirotor.h"

#include "render/easing.h"
#include "render/likeness.h"

static const LiftPaint SHELL = {.color = {0.95, 0.96, 0.97}, .gloss = 0.6};
static const LiftPaint CARBON = {.color = {0.2, 0.215, 0.245}, .gloss = 0.55};
static const LiftPaint PACK = {.color = {0.5, 0.53, 0.58}, .gloss = 0.3};
static const LiftPaint GLASS = {.color = {0.05, 0.08, 0.14}, .gloss = 1};
static const LiftPaint METAL = {.color = {0.72, 0.74, 0.78}, .gloss = 0.9};
static const LiftPaint RUBBER = {.color = {0.11, 0.11, 0.12}, .gloss = 0.1};
static const LiftPaint BLADE = {.color = {0.16, 0.17, 0.2}, .gloss = 0.5};
static const LiftPaint BLADE_TIP = {.gloss = 0.4, .accent = 1};

static const LiftVec3 FORWARD = {1, 0, 0};
static const LiftVec3 UP = {0, 0, 1};

/* The front has the colour of the x axis. */
static LiftPaint get_nose_paint(void) {
  return (LiftPaint){.color = lift_palette_axis(0), .gloss = 0.6, .glow = 0.2};
}

/* Fuselage */

/* A cut through a hull, in multiples of the fuselage's half sizes. */
typedef struct {
  double x, z, half_width, half_height;
  const LiftPaint *paint;
} Rib;

static void add_hull(LiftGeometry *geometry, LiftVec3 body, const Rib *ribs, size_t count,
                     int sides, double boxiness) {
  g_autofree LiftCrossSection *sections = g_new(LiftCrossSection, count);
  for (size_t i = 0; i < count; i++)
    sections[i] = lift_cross_section_across(lift_vec3(ribs[i].x * body.x, 0, ribs[i].z * body.z),
                                            FORWARD, ribs[i].half_width * body.y,
                                            ribs[i].half_height * body.z, ribs[i].paint);
  lift_geometry_add_loft(geometry, sections, count, sides, boxiness);
}

static void add_fuselage(LiftGeometry *geometry, LiftVec3 body) {
  const LiftPaint nose = get_nose_paint();
  const Rib shell[] = {
      {-1, 0, 0, 0, &CARBON},
      {-1, 0, 0.46, 0.42, &CARBON},
      {-1, 0, 0.46, 0.42, &SHELL},
      {-0.96, 0, 0.62, 0.6, &SHELL},
      {-0.8, 0, 0.82, 0.8, &SHELL},
      {-0.45, 0, 0.97, 0.93, &SHELL},
      {0, 0, 1, 0.95, &SHELL},
      {0.22, -0.02, 0.97, 0.92, &SHELL},
      {0.225, -0.02, 0.97, 0.92, &nose},
      {0.5, -0.07, 0.87, 0.82, &nose},
      {0.75, -0.16, 0.7, 0.65, &nose},
      {0.91, -0.24, 0.48, 0.44, &nose},
      {0.98, -0.28, 0.26, 0.23, &nose},
      {1, -0.3, 0, 0, &nose},
  };
  const Rib canopy[] = {
      {0.02, 0.8, 0, 0, &GLASS},       {0.07, 0.76, 0.28, 0.26, &GLASS},
      {0.2, 0.7, 0.42, 0.44, &GLASS},  {0.38, 0.62, 0.42, 0.44, &GLASS},
      {0.56, 0.52, 0.3, 0.34, &GLASS}, {0.68, 0.48, 0, 0, &GLASS},
  };
  const Rib battery[] = {
      {-0.88, 0.52, 0, 0, &PACK},       {-0.88, 0.52, 0.32, 0.28, &PACK},
      {-0.82, 0.56, 0.4, 0.38, &PACK},  {-0.34, 0.64, 0.42, 0.42, &PACK},
      {-0.28, 0.62, 0.36, 0.34, &PACK}, {-0.28, 0.62, 0, 0, &PACK},
  };
  add_hull(geometry, body, shell, G_N_ELEMENTS(shell), 20, 0.25);
  add_hull(geometry, body, canopy, G_N_ELEMENTS(canopy), 12, 0.1);
  add_hull(geometry, body, battery, G_N_ELEMENTS(battery), 12, 0.6);
}

/* A ball of radius 1 with a lens along x. */
static LiftGeometry *build_camera(bool rough) {
  const LiftRing lens[] = {
      {0.6, 0.62, &METAL}, {1.2, 0.62, &METAL}, {1.2, 0.5, &GLASS}, {1.3, 0, &GLASS}};
  LiftGeometry *geometry = lift_geometry_new(rough);
  lift_geometry_add_ball(geometry, lift_vec3(0, 0, 0), 1, 10, &CARBON);
  lift_geometry_add_lathe(geometry, lift_vec3(0, 0, 0), FORWARD, lens, G_N_ELEMENTS(lens), 10);
  return geometry;
}

/* Limbs */

/* Where a limb that reaches for a point leaves the fuselage's core. */
static LiftVec3 get_root(LiftVec3 body, LiftVec3 tip) {
  LiftVec3 direction = lift_vec3_unit(lift_vec3_horizontal(tip));
  return lift_vec3_multiply(lift_vec3_scale(body, 0.55), direction);
}

static double get_motor_radius(const LiftShape *shape) {
  /* Under a small rotor it is stouter, or it would be as thin as a pencil. */
  double radius = shape->rotor_radius;
  return CLAMP(0.45 * shape->rotor_rise, 0.155 * radius, 0.42 * radius);
}

static void add_arm(LiftGeometry *geometry, const LiftShape *shape, LiftVec3 hub) {
  LiftVec3 root = get_root(shape->body, hub);
  LiftVec3 span = lift_vec3_sub(hub, root);
  if (lift_vec3_length(span) == 0)
    return;

  double tip = 0.5 * get_motor_radius(shape);
  double thick = fmin(1.7 * tip, 0.6 * shape->body.z);
  LiftVec3 collar = lift_vec3_add_scaled(root, span, 0.42);
  /* From behind, the front arms show better than the nose does. */
  const LiftPaint shoulder = hub.x > fabs(hub.y) / 2 ? get_nose_paint() : SHELL;
  const LiftCrossSection sections[] = {
      lift_cross_section_across(root, span, 1.7 * thick, 1.15 * thick, &shoulder),
      lift_cross_section_across(collar, span, 1.35 * tip, 1.2 * tip, &shoulder),
      lift_cross_section_across(collar, span, 1.35 * tip, 1.2 * tip, &CARBON),
      lift_cross_section_across(collar, span, tip, tip, &CARBON),
      lift_cross_section_across(collar, span, tip, tip, &CARBON),
      lift_cross_section_across(hub, span, 0.9 * tip, 0.9 * tip, &CARBON),
  };
  lift_geometry_add_loft(geometry, sections, G_N_ELEMENTS(sections), 8, 0);
}

static void add_motor(LiftGeometry *geometry, const LiftShape *shape, int rotor) {
  const LiftPaint bell = {.color = lift_palette_rotor(rotor), .gloss = 0.7, .glow = 0.25};
  double radius = get_motor_radius(shape);
  double rise = shape->rotor_rise;
  const LiftRing rings[] = {
      {-0.8 * radius, 0, &bell},
      {-0.62 * radius, 0.72 * radius, &bell},
      {-0.6 * radius, 0.74 * radius, &CARBON},
      {-0.3 * radius, 1.05 * radius, &CARBON},
      {0.2 * rise, 1.05 * radius, &CARBON},
      {0.2 * rise, radius, &bell},
      {0.2 * rise, radius, &bell},
      {0.72 * rise, radius, &bell},
      {0.72 * rise, radius, &bell},
      {0.82 * rise, 0.3 * radius, &bell},
      {0.82 * rise, 0.3 * radius, &METAL},
      {rise + 0.3 * radius, 0.3 * radius, &METAL},
      {rise + 0.62 * radius, 0, &METAL},
  };
  lift_geometry_add_lathe(geometry, shape->hubs[rotor], UP, rings, G_N_ELEMENTS(rings),
                          shape->rotor_count > 12 ? 8 : 12);
}

/* A bow from the belly to a ball whose lowest point is the foot. */
static void add_leg(LiftGeometry *geometry, const LiftShape *shape, LiftVec3 foot) {
  double radius = 0.11 * fmin(shape->body.y, 2 * shape->body.z);
  LiftVec3 hip = lift_vec3_add_scaled(get_root(shape->body, foot), UP, -0.5 * shape->body.z);
  LiftVec3 ankle = lift_vec3_add_scaled(foot, UP, 1.25 * radius);
  LiftVec3 knee = {lift_mix(hip.x, ankle.x, 0.8), lift_mix(hip.y, ankle.y, 0.8),
                   lift_mix(hip.z, ankle.z, 0.2)};

  LiftCrossSection sections[5];
  size_t count = G_N_ELEMENTS(sections);
  for (size_t i = 0; i < count; i++) {
    double share = (double)i / (double)(count - 1);
    LiftVec3 upper = lift_vec3_add_scaled(hip, lift_vec3_sub(knee, hip), share);
    LiftVec3 lower = lift_vec3_add_scaled(knee, lift_vec3_sub(ankle, knee), share);
    LiftVec3 tangent = lift_vec3_sub(lower, upper);
    double size = radius * lift_mix(1.15, 0.7, share);
    sections[i] = lift_cross_section_across(lift_vec3_add_scaled(upper, tangent, share), tangent,
                                            1.2 * size, size, &CARBON);
  }
  lift_geometry_add_loft(geometry, sections, count, 6, 0);
  lift_geometry_add_ball(geometry, ankle, 1.25 * radius, 8, &RUBBER);
}

LiftGeometry *lift_multirotor_build_airframe(const LiftShape *shape, bool rough) {
  LiftGeometry *geometry = lift_geometry_new(rough);
  add_fuselage(geometry, shape->body);
  for (int rotor = 0; rotor < shape->rotor_count; rotor++) {
    add_arm(geometry, shape, shape->hubs[rotor]);
    add_motor(geometry, shape, rotor);
  }
  for (int foot = 0; foot < LIFT_FOOT_COUNT; foot++)
    add_leg(geometry, shape, shape->feet[foot]);
  return geometry;
}

/* Rotors */

static void add_blade(LiftGeometry *geometry, double side) {
  static const struct {
    double radius, half_chord, sweep;
    const LiftPaint *paint;
  } stations[] = {
      {0, 0.05, 0, &BLADE},
      {0.12, 0.045, 0, &BLADE},
      {0.25, 0.088, -0.006, &BLADE},
      {0.4, 0.104, -0.008, &BLADE},
      {0.62, 0.086, -0.002, &BLADE},
      {0.83, 0.06, -0.004, &BLADE},
      {0.835, 0.059, -0.004, &BLADE_TIP},
      {0.96, 0.036, -0.014, &BLADE_TIP},
      {1, 0, -0.03, &BLADE_TIP},
  };
  LiftCrossSection sections[G_N_ELEMENTS(stations)];
  for (size_t i = 0; i < G_N_ELEMENTS(stations); i++) {
    /* Each station of a screw advances equally far in a turn; the root lies flat in the hub. */
    double radius = stations[i].radius;
    double pitch = atan2(0.15, radius) * lift_ease(0, 0.25, radius);
    LiftVec3 chord = {0, side * cos(pitch), sin(pitch)};
    LiftVec3 normal = {0, -side * sin(pitch), cos(pitch)};
    double thickness = lift_mix(0.4, 0.1, lift_ease(0, 0.4, radius));
    sections[i] = (LiftCrossSection){
        lift_vec3(side * radius, side * stations[i].sweep, 0),
        lift_vec3_scale(chord, stations[i].half_chord),
        lift_vec3_scale(normal, thickness * stations[i].half_chord),
        stations[i].paint,
    };
  }
  lift_geometry_add_loft(geometry, sections, G_N_ELEMENTS(sections), 6, 0);
}

LiftGeometry *lift_multirotor_build_propeller(bool rough) {
  LiftGeometry *geometry = lift_geometry_new(rough);
  add_blade(geometry, 1);
  add_blade(geometry, -1);
  return geometry;
}

LiftGeometry *lift_multirotor_build_blur(bool rough) {
  /* Paler towards the rim, so that even a green rotor stands out from the grass. */
  const LiftDiscRing sweeps[] = {
      {0.06, {.color = BLADE.color, .clearness = 0.38, .glow = 1}},
      {0.88, {.color = SHELL.color, .clearness = 0.58, .accent = 0.55, .glow = 1}},
      {0.9, {.color = SHELL.color, .clearness = 0.05, .accent = 0.85, .glow = 1}},
      {1, {.color = SHELL.color, .clearness = 0.05, .accent = 0.85, .glow = 1}},
  };
  LiftGeometry *geometry = lift_geometry_new(rough);
  lift_likeness_add_disc(geometry, sweeps, G_N_ELEMENTS(sweeps), 0.55, 0.7);
  return geometry;
}

static LiftGeometry *build_mesh(LiftMeshId mesh, const LiftShape *shape, bool rough) {
  /* The rotors of a vehicle that has many are too small to show their facets. */
  bool rough_rotors = rough || shape->rotor_count > 12;
  switch (mesh) {
  case LIFT_MESH_AIRFRAME:
    return lift_multirotor_build_airframe(shape, rough);
  case LIFT_MESH_CAMERA:
    return build_camera(rough);
  case LIFT_MESH_PROPELLER:
    return lift_multirotor_build_propeller(rough_rotors);
  case LIFT_MESH_BLUR:
    return lift_multirotor_build_blur(rough_rotors);
  default:
    return NULL;
  }
}

/* Parts */

static void add_rotor(GArray *parts, const LiftScene *scene, int rotor) {
  const LiftShape *shape = &scene->shape;
  LiftWhirl whirl = lift_likeness_watch_rotor(scene, &scene->rotors[rotor]);
  double sense = shape->spins[rotor] > 0 ? -1 : 1;
  /* Each rotor rests at an angle of its own, as real ones do. */
  LiftQuat spun = lift_quat_from_axis_angle(UP, sense * whirl.angle + 0.6 + 1.1 * rotor);
  LiftPart part =
      lift_likeness_place(scene, LIFT_MESH_PROPELLER,
                          lift_vec3_add_scaled(shape->hubs[rotor], UP, shape->rotor_rise), spun);
  part.scale = lift_vec3_scale(lift_vec3(1, sense, 1), shape->rotor_radius);
  part.accent = lift_palette_rotor(rotor);
  part.role = whirl.blur > 0 ? LIFT_PART_TRANSLUCENT : LIFT_PART_OPAQUE;
  part.opacity = 1 - whirl.blur;
  if (part.opacity > 0)
    g_array_append_val(parts, part);

  part.mesh = LIFT_MESH_BLUR;
  part.role = LIFT_PART_TRANSLUCENT;
  part.opacity = whirl.disc;
  if (part.opacity > 0)
    g_array_append_val(parts, part);
}

/* Under the nose, as large as the legs leave room for. */
static void add_camera(GArray *parts, const LiftScene *scene) {
  const LiftShape *shape = &scene->shape;
  double radius = fmin((scene->has_gimbal ? 0.46 : 0.34) * shape->body.y,
                       0.36 * (-shape->feet[0].z - shape->body.z));
  LiftVec3 center = {(scene->has_gimbal ? 0.74 : 0.58) * shape->body.x, 0,
                     -0.82 * shape->body.z - 0.7 * radius};
  LiftPart camera = {
      .mesh = LIFT_MESH_CAMERA,
      .position = lift_vec3_add(scene->position, lift_quat_rotate(scene->attitude, center)),
      .attitude = scene->has_gimbal ? scene->gimbal_attitude : scene->attitude,
      .scale = {radius, radius, radius},
      .opacity = 1,
  };
  if (radius > 0)
    g_array_append_val(parts, camera);
}

static void add_parts(GArray *parts, const LiftScene *scene) {
  LiftPart airframe =
      lift_likeness_place(scene, LIFT_MESH_AIRFRAME, lift_vec3(0, 0, 0), LIFT_QUAT_IDENTITY);
  g_array_append_val(parts, airframe);
  add_camera(parts, scene);
  for (int rotor = 0; rotor < scene->shape.rotor_count; rotor++)
    add_rotor(parts, scene, rotor);
}

/* Above the fuselage, with the nose and the front rotors at the foot of the picture. */
static LiftVec3 get_mount(const LiftShape *shape) {
  double top = fmax(shape->body.z, shape->rotor_rise);
  return lift_vec3(-0.5 * shape->body.x, 0, top + 0.24 * shape->reach);
}

/* A three-quarter view shows pitch and roll. */
const LiftLikeness lift_multirotor_likeness = {
    .build_mesh = build_mesh,
    .add_parts = add_parts,
    .get_mount = get_mount,
    .turn = 24 * G_PI / 180,
    .dip = 22 * G_PI / 180,
    .framing = 1.7,
    .lens = 0.46,
};
