/* The look of a light aerobatic airplane. It is modelled in metres at its usual size, and stretched
 * to a shape's. */
#include "render/likeness.h"

#include "render/multirotor.h"

static const LiftPaint WHITE = {.color = {0.97, 0.97, 0.96}, .gloss = 0.5, .glow = 0.1};
static const LiftPaint RED = {.color = {0.88, 0.14, 0.11}, .gloss = 0.6, .glow = 0.1};
static const LiftPaint YELLOW = {.color = {1, 0.78, 0.12}, .gloss = 0.4, .glow = 0.15};
static const LiftPaint NAVY = {.color = {0.08, 0.16, 0.38}, .gloss = 0.6};
static const LiftPaint GLASS = {.color = {0.16, 0.33, 0.5}, .gloss = 1};
static const LiftPaint MATT = {.color = {0.15, 0.16, 0.18}, .gloss = 0.15};

static const LiftVec3 FORWARD = {1, 0, 0};
static const LiftVec3 LEFT = {0, 1, 0};
static const LiftVec3 UP = {0, 0, 1};

static const double NOSE = 2.4;
static const double TAIL = -4.2;
static const double HALF_SPAN = 4;
static const double HALF_HEIGHT = 0.7;

/* The control surfaces turn about lines through these. */
static const LiftVec3 AILERON_HINGE = {-0.62, 0, -0.1};
static const LiftVec3 ELEVATOR_HINGE = {-3.5, 0, 0.16};
static const LiftVec3 RUDDER_HINGE = {-3.68, 0, 0};
static const double THROW = 0.5; /* radians at full stick */

static const double PROPELLER_RADIUS = 0.85;
static const double PROPELLER_SPEED = 250; /* rad/s */

/* Fuselage */

static void add_fuselage(LiftGeometry *geometry) {
  const LiftRib ribs[] = {
      {-3.7, 0.05, 0.05, 0, &RED},        {-3.68, -0.14, 0.24, 0.05, &RED},
      {-2.7, -0.32, 0.36, 0.22, &RED},    {-2.69, -0.32, 0.36, 0.22, &NAVY},
      {-2.5, -0.36, 0.38, 0.25, &NAVY},   {-2.49, -0.36, 0.38, 0.25, &WHITE},
      {-1.4, -0.56, 0.44, 0.42, &WHITE},  {-0.4, -0.68, 0.38, 0.5, &WHITE},
      {0.6, -0.68, 0.38, 0.5, &WHITE},    {0.9, -0.65, 0.38, 0.49, &WHITE},
      {0.91, -0.65, 0.38, 0.49, &NAVY},   {1.05, -0.63, 0.38, 0.485, &NAVY},
      {1.06, -0.63, 0.38, 0.485, &RED},   {1.65, -0.52, 0.34, 0.45, &RED},
      {1.92, -0.4, 0.28, 0.38, &RED},     {2, -0.26, 0.21, 0.26, &RED},
      {2, -0.18, 0.18, 0.18, &MATT},      {2, -0.18, 0.18, 0.18, &YELLOW},
      {2.22, -0.13, 0.13, 0.13, &YELLOW}, {NOSE, 0, 0, 0, &YELLOW},
  };
  lift_geometry_add_body(geometry, ribs, G_N_ELEMENTS(ribs), 24, 0.2);
}

/* A hoop over the upper half of a rib. */
static void add_bow(LiftGeometry *geometry, const LiftRib *rib, double radius) {
  LiftCrossSection oval = lift_cross_section_of_rib(rib);
  LiftCrossSection sections[61];
  size_t count = G_N_ELEMENTS(sections);
  for (size_t i = 0; i < count; i++) {
    double angle = G_PI * (1.1 * (double)i / (double)(count - 1) - 0.05);
    LiftVec3 spoke =
        lift_vec3_add_scaled(lift_vec3_scale(oval.across, cos(angle)), oval.up, sin(angle));
    sections[i] = (LiftCrossSection){lift_vec3_add(oval.center, spoke),
                                     lift_vec3_scale(FORWARD, 1.3 * radius),
                                     lift_vec3_scale(lift_vec3_unit(spoke), radius), &MATT};
  }
  lift_geometry_add_loft(geometry, sections, count, 6, 0);
}

/* The glass has only an outside, so the pilot sees through it, and sees the rest. */
static void add_cockpit(LiftGeometry *geometry) {
  const LiftRib glass[] = {
      {-2.1, 0.36, 0.36, 0, &WHITE},   {-1.6, 0, 0.66, 0.2, &WHITE},
      {-1, -0.2, 0.87, 0.33, &WHITE},  {-0.99, -0.2, 0.87, 0.33, &GLASS},
      {-0.4, -0.3, 0.98, 0.4, &GLASS}, {0.2, -0.3, 0.97, 0.4, &GLASS},
      {0.6, -0.2, 0.78, 0.34, &GLASS}, {0.9, 0.05, 0.52, 0.2, &GLASS},
      {1.05, 0.34, 0.34, 0, &GLASS},
  };
  const LiftRib coaming[] = {
      {-0.3, 0.2, 0.2, 0, &MATT},    {-0.3, 0, 0.41, 0.36, &MATT}, {0.34, 0, 0.41, 0.36, &MATT},
      {0.36, 0, 0.5, 0.35, &MATT},   {0.36, 0, 0.5, 0.35, &MATT},  {0.6, 0, 0.47, 0.3, &MATT},
      {0.85, 0.3, 0.38, 0.1, &MATT},
  };
  lift_geometry_add_body(geometry, glass, G_N_ELEMENTS(glass), 24, 0);
  lift_geometry_add_body(geometry, coaming, G_N_ELEMENTS(coaming), 24, 0.3);
  add_bow(geometry, &glass[3], 0.02);
  add_bow(geometry, &glass[5], 0.0065);
}

/* Flying surfaces */

/* A chord, at a distance along a hinge line, with its edges ahead of that line. */
typedef struct {
  double along, leading, trailing, half_thickness;
  const LiftPaint *paint;
} Chord;

static void add_surface(LiftGeometry *geometry, LiftVec3 hinge, LiftVec3 span, const Chord *chords,
                        size_t count) {
  g_autofree LiftCrossSection *sections = g_new(LiftCrossSection, count);
  for (size_t i = 0; i < count; i++) {
    const Chord *chord = &chords[i];
    LiftVec3 center = lift_vec3_add_scaled(hinge, span, chord->along);
    center.x += (chord->leading + chord->trailing) / 2;
    sections[i] = (LiftCrossSection){
        center, lift_vec3_scale(FORWARD, (chord->leading - chord->trailing) / 2),
        lift_vec3_scale(lift_vec3_cross(FORWARD, span), chord->half_thickness), chord->paint};
  }
  lift_geometry_add_loft(geometry, sections, count, 12, 0);
}

static void build_airframe(LiftGeometry *geometry) {
  const Chord wing[] = {
      {0, 1.6, -0.5, 0.14, &WHITE},      {1.25, 1.43, -0.45, 0.12, &WHITE},
      {1.26, 1.43, -0.03, 0.12, &WHITE}, {2.1, 1.3, -0.03, 0.1, &WHITE},
      {2.11, 1.3, -0.03, 0.1, &NAVY},    {2.35, 1.26, -0.03, 0.1, &NAVY},
      {2.36, 1.26, -0.03, 0.1, &WHITE},  {2.55, 1.23, -0.03, 0.09, &WHITE},
      {2.56, 1.23, -0.03, 0.09, &RED},   {3.74, 1.03, -0.03, 0.07, &RED},
      {3.75, 1.03, -0.3, 0.07, &RED},    {3.94, 0.9, -0.28, 0.05, &RED},
      {HALF_SPAN, 0.6, -0.2, 0, &RED},
  };
  const Chord stabilizer[] = {{0, 0.8, -0.03, 0.05, &WHITE},
                              {0.95, 0.55, -0.03, 0.04, &WHITE},
                              {0.96, 0.55, -0.03, 0.04, &RED},
                              {1.4, 0.42, -0.03, 0.03, &RED},
                              {1.46, 0.25, 0, 0, &RED}};
  const Chord fin[] = {{0.2, 1.3, -0.03, 0.07, &RED},
                       {0.5, 0.85, -0.03, 0.06, &RED},
                       {1.3, 0.36, -0.03, 0.04, &RED},
                       {1.38, 0.2, 0, 0, &RED}};
  add_cockpit(geometry);
  add_fuselage(geometry);
  add_surface(geometry, RUDDER_HINGE, UP, fin, G_N_ELEMENTS(fin));
  for (int side = -1; side <= 1; side += 2) {
    LiftVec3 span = lift_vec3_scale(LEFT, side);
    add_surface(geometry, AILERON_HINGE, span, wing, G_N_ELEMENTS(wing));
    add_surface(geometry, ELEVATOR_HINGE, span, stabilizer, G_N_ELEMENTS(stabilizer));
  }
}

/* From one distance along its hinge to another, with its chords there. */
static void build_control(LiftGeometry *geometry, LiftVec3 span, double from, double to,
                          double first_chord, double last_chord) {
  const Chord chords[] = {{from, 0.03, -first_chord, 0, &YELLOW},
                          {from + 0.02, 0.03, -first_chord, 0.04, &YELLOW},
                          {to - 0.02, 0.03, -last_chord, 0.03, &YELLOW},
                          {to, 0.03, -last_chord, 0, &YELLOW}};
  add_surface(geometry, lift_vec3(0, 0, 0), span, chords, G_N_ELEMENTS(chords));
}

/* The aileron and the elevator are the left ones. */
static LiftGeometry *build_mesh(LiftMeshId mesh, G_GNUC_UNUSED const LiftShape *shape, bool rough) {
  if (mesh == LIFT_MESH_PROPELLER)
    return lift_multirotor_build_propeller(rough);
  if (mesh == LIFT_MESH_BLUR)
    return lift_multirotor_build_blur(rough);

  g_autoptr(LiftGeometry) geometry = lift_geometry_new(rough);
  if (mesh == LIFT_MESH_AIRFRAME)
    build_airframe(geometry);
  else if (mesh == LIFT_MESH_AILERON)
    build_control(geometry, LEFT, 1.28, 3.72, 0.45, 0.32);
  else if (mesh == LIFT_MESH_ELEVATOR)
    build_control(geometry, LEFT, 0.2, 1.44, 0.46, 0.3);
  else if (mesh == LIFT_MESH_RUDDER)
    build_control(geometry, UP, -0.14, 1.36, RUDDER_HINGE.x - TAIL, 0.3);
  else
    return NULL;
  return g_steal_pointer(&geometry);
}

/* Parts */

static LiftVec3 get_stretch(const LiftShape *shape) {
  return lift_vec3((shape->feet[0].x - shape->feet[2].x) / (NOSE - TAIL),
                   shape->feet[3].y / HALF_SPAN, shape->body.z / HALF_HEIGHT);
}

/* From the model into the body frame. */
static LiftVec3 fit(const LiftShape *shape, LiftVec3 point) {
  point.x -= NOSE;
  return lift_vec3_add_scaled(lift_vec3_multiply(point, get_stretch(shape)), FORWARD,
                              shape->feet[0].x);
}

/* A side of -1 mirrors it to the right. */
static void add_piece(GArray *parts, const LiftScene *scene, LiftMeshId mesh, LiftVec3 hinge,
                      LiftQuat turn, double side) {
  LiftPart part = lift_likeness_place(scene, mesh, fit(&scene->shape, hinge), turn);
  part.scale = lift_vec3_multiply(get_stretch(&scene->shape), lift_vec3(1, side, 1));
  g_array_append_val(parts, part);
}

static void add_propeller(GArray *parts, const LiftScene *scene) {
  /* The engine stops with the airplane. */
  double speed = lift_vec3_length(scene->velocity) > 0 ? PROPELLER_SPEED : 0;
  LiftWhirl whirl = lift_likeness_watch_rotor(
      scene, &(LiftSceneRotor){.angle = speed * scene->time, .speed = speed});
  LiftQuat turn = lift_quat_multiply(lift_quat_from_axis_angle(LEFT, G_PI / 2),
                                     lift_quat_from_axis_angle(UP, whirl.angle + 1));
  LiftPart part = lift_likeness_place(scene, LIFT_MESH_PROPELLER,
                                      fit(&scene->shape, lift_vec3(2.12, 0, 0)), turn);
  part.scale = lift_vec3_scale(part.scale, PROPELLER_RADIUS * get_stretch(&scene->shape).z);
  part.accent = YELLOW.color;
  part.role = whirl.blur > 0 ? LIFT_PART_TRANSLUCENT : LIFT_PART_OPAQUE;
  part.opacity = 1 - whirl.blur;
  if (part.opacity > 0)
    g_array_append_val(parts, part);

  /* Faint, as the pilot looks through it. */
  part.mesh = LIFT_MESH_BLUR;
  part.role = LIFT_PART_TRANSLUCENT;
  part.opacity = 0.3 * whirl.disc;
  if (part.opacity > 0)
    g_array_append_val(parts, part);
}

static void add_parts(GArray *parts, const LiftScene *scene) {
  const LiftSceneStick *stick = &scene->stick;
  add_piece(parts, scene, LIFT_MESH_AIRFRAME, lift_vec3(0, 0, 0), LIFT_QUAT_IDENTITY, 1);
  /* A turn about y raises a trailing edge, and one about z swings it to the right. */
  for (int side = -1; side <= 1; side += 2) {
    add_piece(parts, scene, LIFT_MESH_AILERON, AILERON_HINGE,
              lift_quat_from_axis_angle(LEFT, -side * THROW * stick->roll), side);
    add_piece(parts, scene, LIFT_MESH_ELEVATOR, ELEVATOR_HINGE,
              lift_quat_from_axis_angle(LEFT, THROW * stick->pitch), side);
  }
  add_piece(parts, scene, LIFT_MESH_RUDDER, RUDDER_HINGE,
            lift_quat_from_axis_angle(UP, THROW * stick->yaw), 1);
  add_propeller(parts, scene);
}

/* The pilot's eyes. */
static LiftVec3 get_mount(const LiftShape *shape) {
  return fit(shape, lift_vec3(-0.08, 0, 0.8));
}

const LiftLikeness lift_airplane_likeness = {
    .build_mesh = build_mesh,
    .add_parts = add_parts,
    .get_mount = get_mount,
    .dip = 0.3,
    .framing = 1.45,
    .lens = 0.56,
    .chased = true,
};
