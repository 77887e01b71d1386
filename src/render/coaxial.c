/* The look of a Mars helicopter, generated from its outline. */
#include "render/likeness.h"

#include "render/easing.h"

static const LiftPaint CARBON = {.color = {0.15, 0.155, 0.175}, .gloss = 0.5};
static const LiftPaint BLADE = {.color = {0.2, 0.21, 0.24}, .gloss = 0.9};
static const LiftPaint BLADE_TIP = {.gloss = 0.4, .accent = 1};
static const LiftPaint METAL = {.color = {0.82, 0.83, 0.86}, .gloss = 0.9, .glow = 0.2};
static const LiftPaint COPPER = {.color = {0.85, 0.55, 0.25}, .gloss = 0.9};
static const LiftPaint CELL = {.color = {0.07, 0.13, 0.38}, .gloss = 0.7};
static const LiftPaint GLASS = {.color = {0.03, 0.05, 0.1}, .gloss = 1};
static const LiftColor FOIL = {1, 0.84, 0.5};

static const LiftVec3 FORWARD = {1, 0, 0};
static const LiftVec3 UP = {0, 0, 1};

/* Body and legs */

/* A point of the crinkled foil, from one on a cube from -1 to 1. */
static LiftVec3 crinkle(LiftVec3 body, LiftVec3 point) {
  double bulge = 0.05 * sin(91 * point.x + 57 * point.y * point.y + 37 * point.z + 23 * point.y);
  return lift_vec3_scale(lift_vec3_multiply(body, point), 1 + bulge);
}

static void add_foil(LiftGeometry *geometry, LiftVec3 body) {
  const LiftVec3 axes[] = {FORWARD, {0, 1, 0}, UP};
  const int cuts = geometry->rough ? 1 : 5;
  for (int tile = 0; tile < 6 * cuts * cuts; tile++) {
    int face = tile % 6;
    double side = face < 3 ? 1 : -1;
    LiftVec3 corners[4];
    for (int i = 0; i < 4; i++) {
      int column = tile / 6 % cuts + (i % 3 != 0);
      int row = tile / 6 / cuts + (i >= 2);
      LiftVec3 point = lift_vec3_scale(axes[face % 3], side);
      point = lift_vec3_add_scaled(point, axes[(face + 1) % 3], side * (2.0 * column / cuts - 1));
      point = lift_vec3_add_scaled(point, axes[(face + 2) % 3], 2.0 * row / cuts - 1);
      corners[i] = crinkle(body, point);
    }
    double shade = 0.96 + 0.04 * sin(1.7 * tile * tile);
    LiftPaint paint = {.color = {shade * FOIL.red, shade * FOIL.green, shade * shade * FOIL.blue},
                       .gloss = 1,
                       .glow = 0.05};
    lift_geometry_add_face(geometry, corners, &paint);
  }
}

/* A straight tube from a sprung hinge on the body's top to a ball whose lowest point is the foot.
 */
static void add_leg(LiftGeometry *geometry, const LiftShape *shape, LiftVec3 foot) {
  LiftVec3 body = shape->body;
  double radius = 0.0085 * shape->reach;
  LiftVec3 root = {0, 0, 1.08 * body.z};
  LiftVec3 hip = {copysign(1.1 * body.x, foot.x), copysign(0.95 * body.y, foot.y), body.z};
  LiftVec3 ankle = lift_vec3_add_scaled(foot, UP, 2.2 * radius);
  LiftVec3 collar = lift_vec3_add_scaled(hip, lift_vec3_sub(ankle, hip), 0.14);
  lift_geometry_add_rod(geometry, root, hip, 1.3 * radius, &CARBON);
  lift_geometry_add_rod(geometry, hip, collar, 1.7 * radius, &METAL);
  lift_geometry_add_rod(geometry, hip, ankle, radius, &CARBON);
  lift_geometry_add_ball(geometry, hip, 2.1 * radius, 6, &METAL);
  lift_geometry_add_ball(geometry, ankle, 2.2 * radius, 8, &CARBON);
}

static void build_airframe(LiftGeometry *geometry, const LiftShape *shape) {
  LiftVec3 body = shape->body;
  add_foil(geometry, body);
  lift_geometry_add_block(geometry, lift_vec3(0, 0, 0.98 * body.z),
                          lift_vec3(2.1 * body.x, 2.1 * body.y, 0.14 * body.z), &CARBON);
  /* Its camera marks the front. */
  double size = 0.3 * fmin(body.y, body.z);
  const LiftRing lens[] = {{0, size, &CARBON},
                           {0.6 * size, size, &CARBON},
                           {0.6 * size, 0.7 * size, &GLASS},
                           {0.7 * size, 0, &GLASS}};
  lift_geometry_add_lathe(geometry, lift_vec3(0.95 * body.x, 0, -0.45 * body.z), FORWARD, lens,
                          G_N_ELEMENTS(lens), 10);
  for (int foot = 0; foot < LIFT_FOOT_COUNT; foot++)
    add_leg(geometry, shape, shape->feet[foot]);
}

/* The mast, which leans with the rotors about the centre of mass */

static void add_solar_panel(LiftGeometry *geometry, double height, double radius) {
  const int columns = 3;
  const int rows = 8;
  LiftVec3 size = lift_vec3_scale(lift_vec3(0.28, 0.7, 0.012), radius);
  lift_geometry_add_block(geometry, lift_vec3(0, 0, height - size.z / 2), size, &METAL);
  for (int i = 0; !geometry->rough && i < columns * rows; i++) {
    int row = i / columns;
    LiftVec3 center = {0.96 * size.x * ((i % columns + 0.5) / columns - 0.5),
                       0.98 * size.y * ((row + 0.5) / rows - 0.5), height};
    lift_geometry_add_block(geometry, center,
                            lift_vec3(0.88 * size.x / columns, 0.92 * size.y / rows, size.z / 3),
                            &CELL);
  }
}

static void build_mast(LiftGeometry *geometry, const LiftShape *shape) {
  double radius = shape->rotor_radius;
  double top = shape->hubs[0].z + 0.075 * radius;
  lift_geometry_add_rod(geometry, lift_vec3(0, 0, 0), lift_vec3(0, 0, top - 0.01 * radius),
                        0.02 * radius, &CARBON);
  for (int rotor = 0; rotor < shape->rotor_count; rotor++) {
    const LiftRing hub[] = {
        {-0.026 * radius, 0, &CARBON},
        {-0.024 * radius, 0.055 * radius, &CARBON},
        {0.016 * radius, 0.055 * radius, &CARBON},
        {0.016 * radius, 0.046 * radius, &COPPER},
        {0.044 * radius, 0.046 * radius, &COPPER},
        {0.046 * radius, 0, &COPPER},
    };
    lift_geometry_add_lathe(geometry, shape->hubs[rotor], UP, hub, G_N_ELEMENTS(hub), 12);
  }
  add_solar_panel(geometry, top, radius);
}

/* Rotors, of radius 1 and made to turn counter-clockwise about z */

/* With the two links that reach up to the blades' leading edges. */
static void build_swashplate(LiftGeometry *geometry) {
  const LiftRing rings[] = {{-0.006, 0, &METAL},     {-0.006, 0.085, &METAL},
                            {-0.006, 0.085, &METAL}, {0.006, 0.085, &METAL},
                            {0.006, 0.085, &METAL},  {0.006, 0, &METAL}};
  lift_geometry_add_lathe(geometry, lift_vec3(0, 0, 0), UP, rings, G_N_ELEMENTS(rings), 14);
  for (int side = -1; side <= 1; side += 2)
    lift_geometry_add_rod(geometry, lift_vec3(0.065 * side, 0.035 * side, 0),
                          lift_vec3(0.08 * side, 0.025 * side, 0.05), 0.005, &METAL);
}

/* Along x, about which it feathers. It is twisted, and level at three quarters of its length. */
static void build_blade(LiftGeometry *geometry) {
  static const struct {
    double radius, half_chord;
    const LiftPaint *paint;
  } stations[] = {
      {0.04, 0.018, &METAL},     {0.11, 0.018, &METAL},      {0.115, 0.022, &BLADE},
      {0.19, 0.07, &BLADE},      {0.27, 0.108, &BLADE},      {0.35, 0.118, &BLADE},
      {0.5, 0.102, &BLADE},      {0.72, 0.074, &BLADE},      {0.925, 0.048, &BLADE},
      {0.93, 0.047, &BLADE_TIP}, {0.985, 0.034, &BLADE_TIP}, {1, 0, &BLADE_TIP},
  };
  LiftCrossSection sections[G_N_ELEMENTS(stations)];
  for (size_t i = 0; i < G_N_ELEMENTS(stations); i++) {
    double twist = 0.16 * (0.75 - stations[i].radius);
    double half_chord = stations[i].half_chord;
    double root = 1 - lift_ease(0.11, 0.22, stations[i].radius);
    LiftVec3 chord = lift_vec3_scale(lift_vec3(0, cos(twist), sin(twist)), half_chord);
    sections[i] = (LiftCrossSection){
        lift_vec3_add_scaled(lift_vec3(stations[i].radius, 0, 0), chord, -0.3 * (1 - root)), chord,
        lift_vec3_scale(lift_vec3_cross(FORWARD, chord), lift_mix(0.08, 1, root)),
        stations[i].paint};
  }
  lift_geometry_add_loft(geometry, sections, G_N_ELEMENTS(sections), 8, 0);
}

/* A faint disc, with a smear behind each blade. */
static void build_blur(LiftGeometry *geometry) {
  const LiftDiscRing sweeps[] = {
      {0.1, {.color = BLADE.color, .clearness = 0.6}},
      {0.33, {.color = BLADE.color, .clearness = 0.2}},
      {0.94, {.color = BLADE.color, .clearness = 0.55}},
      {0.96, {.clearness = 0.1, .accent = 1}},
      {1, {.clearness = 0.1, .accent = 1}},
  };
  lift_likeness_add_disc(geometry, sweeps, G_N_ELEMENTS(sweeps), 0.24, 0.4);
}

static LiftGeometry *build_mesh(LiftMeshId mesh, const LiftShape *shape, bool rough) {
  g_autoptr(LiftGeometry) geometry = lift_geometry_new(rough);
  if (mesh == LIFT_MESH_AIRFRAME)
    build_airframe(geometry, shape);
  else if (mesh == LIFT_MESH_MAST)
    build_mast(geometry, shape);
  else if (mesh == LIFT_MESH_SWASHPLATE)
    build_swashplate(geometry);
  else if (mesh == LIFT_MESH_BLADE)
    build_blade(geometry);
  else if (mesh == LIFT_MESH_BLUR)
    build_blur(geometry);
  else
    return NULL;
  return g_steal_pointer(&geometry);
}

/* Parts */

/* `turn` and the height above the hub are in the frame of the leaning mast. */
static LiftPart place_on_mast(const LiftScene *scene, int rotor, LiftMeshId mesh, LiftQuat lean,
                              LiftQuat turn, double height) {
  const LiftShape *shape = &scene->shape;
  LiftVec3 center = lift_vec3_add_scaled(shape->hubs[rotor], UP, height);
  LiftPart part = lift_likeness_place(scene, mesh, lift_quat_rotate(lean, center),
                                      lift_quat_multiply(lean, turn));
  part.scale = lift_vec3_scale(lift_vec3(1, -shape->spins[rotor], 1), shape->rotor_radius);
  part.accent = lift_palette_rotor(rotor);
  return part;
}

/* Its blades stay solid at any speed, as in a photograph, since their pitch is the thing to see. */
static void add_rotor(GArray *parts, const LiftScene *scene, int rotor, LiftQuat lean) {
  LiftWhirl whirl = lift_likeness_watch_rotor(scene, &scene->rotors[rotor]);
  double sense = -scene->shape.spins[rotor];
  double first = sense * whirl.angle + 0.85 + 1.35 * rotor;
  for (int i = 0; i < 2; i++) {
    double azimuth = first + G_PI * i;
    double pitch = scene->rotors[rotor].collective + scene->cyclic_roll * sin(azimuth) -
                   scene->cyclic_pitch * cos(azimuth);
    LiftQuat turn = lift_quat_from_euler(lift_vec3(sense * pitch, 0, azimuth));
    LiftPart blade = place_on_mast(scene, rotor, LIFT_MESH_BLADE, lean, turn, 0);
    g_array_append_val(parts, blade);
  }

  /* The swashplate is highest under the leading edge of a blade at its steepest. */
  LiftQuat spun = lift_quat_from_axis_angle(UP, first);
  LiftQuat tilt =
      lift_quat_from_euler(lift_vec3(-sense * scene->cyclic_pitch, sense * scene->cyclic_roll, 0));
  double drop = scene->shape.rotor_radius * (0.05 - 0.04 * scene->rotors[rotor].collective);
  LiftPart plate = place_on_mast(scene, rotor, LIFT_MESH_SWASHPLATE, lean,
                                 lift_quat_multiply(tilt, spun), -drop);
  g_array_append_val(parts, plate);

  LiftPart disc = place_on_mast(scene, rotor, LIFT_MESH_BLUR, lean, spun, 0);
  disc.role = LIFT_PART_TRANSLUCENT;
  disc.opacity = whirl.disc;
  if (disc.opacity > 0)
    g_array_append_val(parts, disc);
}

static void add_parts(GArray *parts, const LiftScene *scene) {
  LiftQuat lean = lift_quat_between(
      UP, lift_quat_rotate(lift_quat_conjugate(scene->attitude), scene->disc_normal));
  const LiftPart fixed[] = {
      lift_likeness_place(scene, LIFT_MESH_AIRFRAME, lift_vec3(0, 0, 0), LIFT_QUAT_IDENTITY),
      lift_likeness_place(scene, LIFT_MESH_MAST, lift_vec3(0, 0, 0), lean),
  };
  g_array_append_vals(parts, fixed, G_N_ELEMENTS(fixed));
  for (int rotor = scene->shape.rotor_count - 1; rotor >= 0; rotor--)
    add_rotor(parts, scene, rotor, lean);
}

/* At its own camera, under the rotors. */
static LiftVec3 get_mount(const LiftShape *shape) {
  return lift_vec3(1.5 * shape->body.x, 0, -0.45 * shape->body.z);
}

/* Seen from low down, where the two rotors part and the horizon is in the picture. */
const LiftLikeness lift_coaxial_likeness = {
    .build_mesh = build_mesh,
    .add_parts = add_parts,
    .get_mount = get_mount,
    .turn = 0.08,
    .dip = 0.27,
    .framing = 1.5,
    .lens = 0.5,
    .thrust_spread = 0.5,
};
