#include "render/rover.h"

#include "base/rotation.h"

static const LiftPaint WHITE = {.color = {0.97, 0.96, 0.93}, .gloss = 0.4, .glow = 0.15};
static const LiftPaint GREY = {.color = {0.55, 0.56, 0.58}, .gloss = 0.6};
static const LiftPaint DARK = {.color = {0.17, 0.17, 0.19}, .gloss = 0.4};
static const LiftPaint TREAD = {.color = {0.33, 0.32, 0.32}, .gloss = 0.3};
static const LiftPaint GOLD = {.color = {0.9, 0.68, 0.22}, .gloss = 0.9};
static const LiftPaint LENS = {.color = {0.04, 0.07, 0.14}, .gloss = 1};

static const LiftVec3 UP = {0, 0, 1};

static const double WHEEL_RADIUS = 0.27;
static const double AXLE_HEIGHT = -0.83;
static const double DECK_HEIGHT = 0.06;

static void add_drum(LiftGeometry *geometry, LiftVec3 base, LiftVec3 axis, double length,
                     double radius, const LiftPaint *paint) {
  const LiftRing rings[] = {{0, 0, paint},           {0, radius, paint},      {0, radius, paint},
                            {length, radius, paint}, {length, radius, paint}, {length, 0, paint}};
  lift_geometry_add_lathe(geometry, base, axis, rings, G_N_ELEMENTS(rings), 8);
}

/* Running gear */

static void add_wheel(LiftGeometry *geometry, double x, double side) {
  const double rim = 0.85 * WHEEL_RADIUS;
  const LiftRing rings[] = {
      {-0.36, 0, &DARK},         {-0.36, rim, &DARK},  {-0.36, WHEEL_RADIUS, &TREAD},
      {0, WHEEL_RADIUS, &TREAD}, {0, rim, &GREY},      {-0.08, rim, &DARK},
      {-0.08, 0.09, &DARK},      {-0.02, 0.07, &GREY}, {-0.02, 0, &GREY},
  };
  lift_geometry_add_lathe(geometry, lift_vec3(x, 1.35 * side, AXLE_HEIGHT), lift_vec3(0, side, 0),
                          rings, G_N_ELEMENTS(rings), 12);
}

/* It hangs from a steering motor above it. Returns the top of that. */
static LiftVec3 add_corner_wheel(LiftGeometry *geometry, double x, double side) {
  LiftVec3 motor = {x, 1.15 * side, -0.5};
  add_wheel(geometry, x, side);
  add_drum(geometry, motor, UP, 0.2, 0.08, &GREY);
  lift_geometry_add_rod(geometry, motor, lift_vec3(x, 0.93 * side, -0.56), 0.035, &DARK);
  lift_geometry_add_rod(geometry, lift_vec3(x, 0.93 * side, -0.56),
                        lift_vec3(x, 0.95 * side, AXLE_HEIGHT), 0.035, &DARK);
  return lift_vec3_add_scaled(motor, UP, 0.14);
}

/* The rocker carries the front wheel and the bogie, and the bogie the other two. */
static void add_rocker_bogie(LiftGeometry *geometry, double side) {
  LiftVec3 rocker = {0.25, 0.76 * side, -0.12};
  LiftVec3 bogie = {-0.6, 0.9 * side, -0.36};
  add_wheel(geometry, -0.08, side);
  lift_geometry_add_rod(geometry, rocker, add_corner_wheel(geometry, 1.1, side), 0.05, &DARK);
  lift_geometry_add_rod(geometry, rocker, bogie, 0.05, &DARK);
  lift_geometry_add_rod(geometry, bogie, add_corner_wheel(geometry, -1.2, side), 0.045, &DARK);
  lift_geometry_add_rod(geometry, bogie, lift_vec3(-0.08, 0.95 * side, AXLE_HEIGHT), 0.045, &DARK);
  add_drum(geometry, lift_vec3(rocker.x, 0.6 * side, rocker.z), lift_vec3(0, side, 0), 0.24, 0.11,
           &GREY);
  lift_geometry_add_ball(geometry, bogie, 0.085, 6, &GREY);
}

/* Instruments */

static void add_mast(LiftGeometry *geometry) {
  LiftVec3 foot = {0.68, -0.42, DECK_HEIGHT};
  add_drum(geometry, foot, UP, 0.16, 0.12, &GREY);
  add_drum(geometry, foot, UP, 0.8, 0.06, &WHITE);
  lift_geometry_add_block(geometry, lift_vec3(foot.x, foot.y, 0.98), lift_vec3(0.28, 0.5, 0.24),
                          &WHITE);
  lift_geometry_add_block(geometry, lift_vec3(foot.x, foot.y, 0.79), lift_vec3(0.16, 0.44, 0.1),
                          &GREY);
  add_drum(geometry, lift_vec3(foot.x, foot.y - 0.11, 0.98), lift_vec3(1, 0, 0), 0.16, 0.085,
           &LENS);
  for (int side = -1; side <= 1; side += 2)
    lift_geometry_add_block(geometry, lift_vec3(foot.x + 0.08, foot.y + 0.14 * side, 0.79),
                            lift_vec3(0.06, 0.08, 0.07), &LENS);
}

static void add_arm(LiftGeometry *geometry) {
  const LiftVec3 joints[] = {{0.92, 0.42, -0.2}, {1.28, 0.36, 0.3}, {1.34, -0.1, -0.1}};
  for (size_t i = 0; i < G_N_ELEMENTS(joints); i++) {
    lift_geometry_add_ball(geometry, joints[i], 0.095, 6, &GREY);
    if (i > 0)
      lift_geometry_add_rod(geometry, joints[i - 1], joints[i], 0.055, &WHITE);
  }
  LiftVec3 turret = {1.34, -0.14, -0.24};
  lift_geometry_add_block(geometry, turret, lift_vec3(0.3, 0.38, 0.22), &WHITE);
  add_drum(geometry, turret, lift_vec3(0, 0, -1), 0.3, 0.05, &DARK);
  add_drum(geometry, turret, lift_vec3(0, -1, 0), 0.3, 0.08, &GOLD);
}

/* A finned radioisotope generator, which leans out at the back between two heat shields. */
static void add_power_source(LiftGeometry *geometry) {
  LiftVec3 base = {-0.85, 0, -0.12};
  LiftVec3 axis = {-0.8, 0, 0.6};
  LiftVec3 end = lift_vec3_add_scaled(base, axis, 0.62);
  add_drum(geometry, base, axis, 0.68, 0.15, &DARK);
  for (int fin = 0; fin < 4; fin++) {
    LiftQuat turn = lift_quat_from_axis_angle(axis, G_PI * fin / 4);
    LiftVec3 across = lift_quat_rotate(turn, lift_vec3(0, 0.28, 0));
    LiftVec3 up = lift_vec3_scale(lift_vec3_cross(axis, across), 0.06);
    const LiftCrossSection sections[] = {
        {base, across, up, &WHITE}, {end, across, up, &WHITE}, {end, {0, 0, 0}, {0, 0, 0}, &WHITE}};
    lift_geometry_add_loft(geometry, sections, G_N_ELEMENTS(sections), 4, 0);
  }
  for (int side = -1; side <= 1; side += 2)
    lift_geometry_add_block(geometry, lift_vec3(-1.08, 0.42 * side, -0.06),
                            lift_vec3(0.46, 0.05, 0.44), &WHITE);
}

static void add_body(LiftGeometry *geometry) {
  lift_geometry_add_block(geometry, lift_vec3(0, 0, -0.24), lift_vec3(1.75, 1.2, 0.5), &WHITE);
  lift_geometry_add_block(geometry, lift_vec3(0, 0, 0.03), lift_vec3(1.84, 1.3, 0.06), &WHITE);
  lift_geometry_add_block(geometry, lift_vec3(0, 0, -0.52), lift_vec3(1.6, 1.1, 0.08), &DARK);
  lift_geometry_add_block(geometry, lift_vec3(0.88, -0.12, -0.22), lift_vec3(0.1, 0.6, 0.26),
                          &DARK);
  lift_geometry_add_block(geometry, lift_vec3(-0.4, 0, -0.22), lift_vec3(0.45, 1.24, 0.24), &GOLD);
  lift_geometry_add_block(geometry, lift_vec3(0.45, 0.25, 0.12), lift_vec3(0.5, 0.45, 0.14), &GREY);
  lift_geometry_add_block(geometry, lift_vec3(-0.2, -0.3, 0.11), lift_vec3(0.4, 0.35, 0.12), &GOLD);
  lift_geometry_add_rod(geometry, lift_vec3(0.1, -0.74, 0.1), lift_vec3(0.1, 0.74, 0.1), 0.035,
                        &DARK);
  /* A dish for Earth, and a can for the orbiters. */
  add_drum(geometry, lift_vec3(-0.4, 0.42, DECK_HEIGHT), UP, 0.2, 0.05, &DARK);
  add_drum(geometry, lift_vec3(-0.4, 0.42, 0.3), lift_vec3(0, 0.8, 0.6), 0.05, 0.2, &GREY);
  add_drum(geometry, lift_vec3(-0.72, -0.5, DECK_HEIGHT), UP, 0.36, 0.08, &GREY);
}

void lift_rover_build(LiftGeometry *geometry) {
  add_body(geometry);
  add_rocker_bogie(geometry, 1);
  add_rocker_bogie(geometry, -1);
  add_mast(geometry);
  add_arm(geometry);
  add_power_source(geometry);
}
