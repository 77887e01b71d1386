#include "app/miniature.h"

#define AZIMUTH (20 * G_PI / 180) /* of the eye, from south towards east */
#define ELEVATION (24 * G_PI / 180)

enum {
  DISC_CORNERS = 32,
  GRID_ROWS = 7,
  GRID_COLUMNS = 12, /* to each side */
};

typedef struct {
  LiftColor zenith, haze, far_ground, near_ground;
} Land;

/* For the light style and the dark one. */
static const Land lands[][2] = {
    [LIFT_PLANET_EARTH] =
        {{{0.74, 0.86, 0.97}, {0.94, 0.97, 0.99}, {0.87, 0.93, 0.85}, {0.72, 0.84, 0.64}},
         {{0.09, 0.14, 0.24}, {0.20, 0.27, 0.36}, {0.18, 0.26, 0.26}, {0.15, 0.25, 0.16}}},
    [LIFT_PLANET_MARS] =
        {{{0.90, 0.75, 0.56}, {0.98, 0.90, 0.76}, {0.91, 0.69, 0.50}, {0.80, 0.48, 0.30}},
         {{0.20, 0.14, 0.10}, {0.38, 0.27, 0.18}, {0.37, 0.21, 0.13}, {0.31, 0.14, 0.08}}},
};

static const LiftColor foil = {0.93, 0.74, 0.3};
static const LiftColor solar_cells = {0.16, 0.25, 0.55};
static const LiftColor livery = {0.85, 0.18, 0.14};
static const LiftColor failure = {0.88, 0.11, 0.14};

static double get_distance(LiftVec3 place) {
  double ahead = place.y * cos(AZIMUTH) - place.x * sin(AZIMUTH);
  return ahead * cos(ELEVATION) - place.z * sin(ELEVATION);
}

LiftPoint lift_oblique_project(const LiftOblique *view, LiftVec3 place) {
  double right = place.x * cos(AZIMUTH) + place.y * sin(AZIMUTH);
  double ahead = place.y * cos(AZIMUTH) - place.x * sin(AZIMUTH);
  double up = ahead * sin(ELEVATION) + place.z * cos(ELEVATION);
  return (LiftPoint){view->origin.x + right * view->scale, view->origin.y - up * view->scale};
}

static void fill_band(const LiftPen *pen, double top, double bottom, LiftColor above,
                      LiftColor below) {
  cairo_pattern_t *gradient = cairo_pattern_create_linear(0, top, 0, bottom);
  cairo_pattern_add_color_stop_rgb(gradient, 0, above.red, above.green, above.blue);
  cairo_pattern_add_color_stop_rgb(gradient, 1, below.red, below.green, below.blue);
  cairo_set_source(pen->cr, gradient);
  cairo_pattern_destroy(gradient);
  cairo_rectangle(pen->cr, 0, top, pen->width, bottom - top);
  cairo_fill(pen->cr);
}

void lift_miniature_paint_land(const LiftPen *pen, LiftChoice planet, double horizon) {
  const Land *land = &lands[planet][pen->dark];
  horizon = round(horizon);
  fill_band(pen, 0, horizon, land->zenith, land->haze);
  fill_band(pen, horizon, pen->height, land->far_ground, land->near_ground);

  /* Converging lines make the band read as a plane. They measure nothing. */
  double depth = pen->height - horizon;
  cairo_set_source_rgba(pen->cr, 1, 1, 1, pen->dark ? 0.06 : 0.3);
  for (int row = 1; row < GRID_ROWS; row++) {
    double y = horizon + depth * pow((double)row / GRID_ROWS, 1.8);
    lift_pen_line(pen, (LiftPoint){0, y}, (LiftPoint){pen->width, y}, 1);
  }
  for (int column = -GRID_COLUMNS; column <= GRID_COLUMNS; column++) {
    double out = pen->width / 2 * column / GRID_COLUMNS;
    lift_pen_line(pen, (LiftPoint){pen->width / 2 + out, horizon + 0.5},
                  (LiftPoint){pen->width / 2 + 5 * out, pen->height}, 1);
  }
}

void lift_miniature_paint_shadow(const LiftPen *pen, LiftPoint ground, LiftPoint vehicle,
                                 double radius) {
  cairo_save(pen->cr);
  cairo_translate(pen->cr, ground.x, ground.y);
  cairo_scale(pen->cr, 1, 0.7 * sin(ELEVATION));
  cairo_set_source_rgba(pen->cr, 0, 0, 0, pen->dark ? 0.28 : 0.13);
  lift_pen_dot(pen, (LiftPoint){0, 0}, 0.65 * radius);
  cairo_restore(pen->cr);

  cairo_set_dash(pen->cr, (const double[]){2, 3}, 2, 0);
  lift_pen_use_ink(pen, 0.32);
  lift_pen_line(pen, ground, vehicle, 1);
  cairo_set_dash(pen->cr, NULL, 0, 0);
}

typedef struct {
  const LiftPen *pen;
  const LiftShape *shape;
  LiftMat3 axes;
  LiftOblique view;
  double stroke; /* the width of an arm */
} Model;

static LiftPoint locate(const Model *model, LiftVec3 place_body) {
  return lift_oblique_project(&model->view, lift_mat3_apply(&model->axes, place_body));
}

static void paint_disc(const Model *model, int rotor, double opacity) {
  const LiftPen *pen = model->pen;
  const LiftShape *shape = model->shape;
  LiftVec3 top = lift_vec3_add(shape->hubs[rotor], lift_vec3(0, 0, shape->rotor_rise));
  for (int i = 0; i < DISC_CORNERS; i++) {
    double angle = 2 * G_PI * i / DISC_CORNERS;
    LiftPoint rim = locate(model, lift_vec3_add_scaled(top, lift_vec3(cos(angle), sin(angle), 0),
                                                       shape->rotor_radius));
    cairo_line_to(pen->cr, rim.x, rim.y);
  }
  cairo_close_path(pen->cr);
  lift_pen_use_color(pen, lift_palette_rotor(rotor), opacity);
  cairo_fill_preserve(pen->cr);
  lift_pen_use_color(pen, lift_palette_rotor(rotor), 1);
  cairo_set_line_width(pen->cr, fmax(1, 0.45 * model->stroke));
  cairo_stroke(pen->cr);
}

static void paint_rotor(const Model *model, int rotor, bool failed) {
  const LiftPen *pen = model->pen;
  const LiftShape *shape = model->shape;
  LiftVec3 top = lift_vec3_add(shape->hubs[rotor], lift_vec3(0, 0, shape->rotor_rise));
  LiftPoint hub = locate(model, shape->hubs[rotor]);
  lift_pen_use_shade(pen, 0.8);
  lift_pen_line(pen, model->view.origin, hub, model->stroke);
  lift_pen_line(pen, hub, locate(model, top), 1.3 * model->stroke);

  if (failed) {
    lift_pen_use_color(pen, failure, 1);
    for (int i = 0; i < 4; i++)
      lift_pen_line(pen, hub, lift_point_toward(hub, G_PI_4 + i * G_PI_2, 0.33 * pen->em), 2);
    return;
  }
  paint_disc(model, rotor, 0.45);
}

static void paint_fuselage(const Model *model) {
  const LiftPen *pen = model->pen;
  LiftVec3 size = model->shape->body;
  double girth = (size.y + size.z) * model->view.scale;
  LiftPoint nose = locate(model, lift_vec3(0.75 * size.x, 0, 0));
  lift_pen_use_shade(pen, 0.9);
  lift_pen_line(pen, locate(model, lift_vec3(-0.5 * size.x, 0, 0)),
                locate(model, lift_vec3(0.5 * size.x, 0, 0)), girth);
  lift_pen_use_color(pen, lift_palette_axis(0), 1);
  lift_pen_dot(pen, nose, 0.42 * girth);
}

/* Along the thrust, so that upside down cannot be taken for upright. */
static void paint_up_arrow(const Model *model) {
  LiftPoint centre = model->view.origin;
  LiftPoint end = locate(model, lift_vec3(0, 0, 0.62 * model->shape->reach));
  lift_pen_use_color(model->pen, lift_palette_axis(2), 1);
  lift_pen_line(model->pen, centre, end, 0.8 * model->stroke);
  lift_pen_arrowhead(model->pen, end, lift_point_bearing(centre, end), fmax(6, 3 * model->stroke));
}

static void paint_multirotor(const Model *model, guint32 failed) {
  const LiftShape *shape = model->shape;
  lift_pen_use_shade(model->pen, 0.65);
  bool has_room_for_legs = shape->reach * model->view.scale > 2 * model->pen->em;
  for (int i = 0; has_room_for_legs && i < LIFT_FOOT_COUNT; i++)
    lift_pen_line(model->pen, model->view.origin, locate(model, shape->feet[i]),
                  0.6 * model->stroke);

  for (int near = 0; near < 2; near++) {
    for (int i = 0; i < shape->rotor_count; i++)
      if ((get_distance(lift_mat3_apply(&model->axes, shape->hubs[i])) < 0) == near)
        paint_rotor(model, i, failed >> i & 1);
    if (!near) {
      paint_up_arrow(model);
      paint_fuselage(model);
    }
  }
}

/* A flat part with four corners, which are in units of the shape's reach. */
static void paint_plate(const Model *model, const LiftVec3 *corners, LiftColor color) {
  for (int i = 0; i < 4; i++) {
    LiftPoint corner = locate(model, lift_vec3_scale(corners[i], model->shape->reach));
    cairo_line_to(model->pen->cr, corner.x, corner.y);
  }
  cairo_close_path(model->pen->cr);
  lift_pen_use_color(model->pen, color, 1);
  cairo_fill_preserve(model->pen->cr);
  lift_pen_use_shade(model->pen, 0.8);
  cairo_set_line_width(model->pen->cr, 1);
  cairo_stroke(model->pen->cr);
}

static void paint_coaxial(const Model *model) {
  const LiftPen *pen = model->pen;
  const LiftShape *shape = model->shape;
  double top = shape->hubs[0].z / shape->reach + 0.16;
  lift_pen_use_shade(pen, 0.8);
  for (int i = 0; i < LIFT_FOOT_COUNT; i++)
    lift_pen_line(pen, locate(model, lift_vec3(0, 0, shape->body.z)), locate(model, shape->feet[i]),
                  0.4 * model->stroke);
  lift_pen_line(pen, model->view.origin, locate(model, lift_vec3(0, 0, top * shape->reach)),
                0.7 * model->stroke);
  paint_plate(
      model,
      (const LiftVec3[]){{-0.15, 0, 0.08}, {0.15, 0, 0.08}, {0.15, 0, -0.18}, {-0.15, 0, -0.18}},
      foil);
  for (int i = shape->rotor_count - 1; i >= 0; i--) {
    LiftVec3 blade = lift_vec3_scale(lift_vec3(0.96, i ? -0.28 : 0.28, 0), shape->rotor_radius);
    paint_disc(model, i, 0.2);
    lift_pen_use_shade(pen, 0.85);
    lift_pen_line(pen, locate(model, lift_vec3_sub(shape->hubs[i], blade)),
                  locate(model, lift_vec3_add(shape->hubs[i], blade)), 0.8 * model->stroke);
  }
  paint_plate(model,
              (const LiftVec3[]){
                  {-0.32, -0.13, top}, {0.32, -0.13, top}, {0.32, 0.13, top}, {-0.32, 0.13, top}},
              solar_cells);
}

static void paint_airplane(const Model *model) {
  static const LiftVec3 wing[] = {
      {0.26, 0, 0}, {0.14, 0.93, 0.06}, {-0.1, 0.93, 0.06}, {-0.14, 0, 0}};
  static const LiftVec3 tail[] = {{-0.7, 0, 0}, {-0.84, 0.36, 0}, {-0.97, 0.36, 0}, {-0.97, 0, 0}};
  static const LiftVec3 fin[] = {{-0.66, 0, 0}, {-0.86, 0, 0.34}, {-0.97, 0, 0.34}, {-0.97, 0, 0}};
  static const LiftVec3 side_view[] = {
      {0.56, 0, 0}, {0.22, 0, 0.17}, {-0.97, 0, 0}, {0.25, 0, -0.11}};
  double side = get_distance(model->axes.y) > 0 ? 1 : -1; /* the far one first */
  for (int near = 0; near < 2; near++) {
    for (int part = 0; part < 2; part++) {
      LiftVec3 corners[4];
      for (int i = 0; i < 4; i++) {
        corners[i] = part ? wing[i] : tail[i];
        corners[i].y *= near ? -side : side;
      }
      paint_plate(model, corners, livery);
    }
    if (!near) {
      paint_plate(model, fin, livery);
      paint_plate(model, side_view, (LiftColor){1, 1, 1});
    }
  }
}

void lift_miniature_paint_vehicle(const LiftPen *pen, const LiftShape *shape, LiftQuat attitude,
                                  guint32 failed, LiftPoint centre, double radius) {
  Model model = {pen, shape, lift_quat_to_matrix(attitude), .view = {centre, radius / shape->reach},
                 .stroke = fmax(1.5, 0.06 * radius)};
  switch (shape->build) {
  case LIFT_BUILD_MULTIROTOR:
    paint_multirotor(&model, failed);
    break;
  case LIFT_BUILD_COAXIAL:
    paint_coaxial(&model);
    break;
  case LIFT_BUILD_AIRPLANE:
    paint_airplane(&model);
    break;
  }
}

void lift_miniature_paint_wind(const LiftPen *pen, LiftVec3 wind, LiftPoint centre, double radius) {
  LiftOblique view = {centre, 1};
  double bearing = lift_point_bearing(centre, lift_oblique_project(&view, wind));
  lift_pen_use_ink(pen, 0.45);
  for (int row = -1; row <= 1; row++) {
    LiftPoint beside = lift_point_toward(centre, bearing + G_PI_2, 0.4 * pen->em * row);
    LiftPoint end = lift_point_toward(beside, bearing, -radius - (row ? 0.6 : 0.3) * pen->em);
    lift_pen_line(pen, lift_point_toward(end, bearing, -0.9 * pen->em), end, 1);
    lift_pen_arrowhead(pen, end, bearing, 0.28 * pen->em);
  }
}
