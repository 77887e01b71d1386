#include "app/diorama.h"

#include "app/miniature.h"

enum {
  WIDTH = 480, /* pixels of the image: twice a card's, which smooths its edges */
  HEIGHT = 312,
  HORIZON = 56,
  SURVEY_POINTS = 48, /* a side */
};

static const double highest_peak = 0.2 * HEIGHT; /* pixels */
static const double most_exaggeration = 3;
static const LiftVec3 sun = {-0.66, -0.3, 0.69};

static const LiftColor zenith = {0.55, 0.74, 0.95};
static const LiftColor haze = {0.9, 0.94, 0.98};
static const LiftColor deep_water = {0.1, 0.39, 0.62};
static const LiftColor shallow_water = {0.36, 0.78, 0.8};
static const LiftColor sand = {0.95, 0.87, 0.68};
static const LiftColor grass = {0.46, 0.65, 0.33};
static const LiftColor upland = {0.66, 0.65, 0.45};

struct LiftDiorama {
  cairo_surface_t *image;
  LiftOblique view; /* into the image, of places whose heights are exaggerated */
  double floor;     /* the world z of the sea, or of the lowest land */
  double exaggeration;
};

static LiftPoint project(const LiftDiorama *diorama, LiftVec3 place) {
  place.z = (place.z - diorama->floor) * diorama->exaggeration;
  return lift_oblique_project(&diorama->view, place);
}

/* The place on the floor that appears at a point of the image. */
static LiftVec3 find_place(const LiftDiorama *diorama, double x, double y) {
  LiftOblique axes = {.scale = diorama->view.scale};
  LiftPoint east = lift_oblique_project(&axes, lift_vec3(1, 0, 0));
  LiftPoint north = lift_oblique_project(&axes, lift_vec3(0, 1, 0));
  double area = east.x * north.y - east.y * north.x;
  x -= diorama->view.origin.x;
  y -= diorama->view.origin.y;
  return lift_vec3((x * north.y - y * north.x) / area, (y * east.x - x * east.y) / area, 0);
}

/* Fits the land that is dry into the image, or the whole mesh if none is. */
static void frame(LiftDiorama *diorama, const LiftTerrain *terrain) {
  LiftPoint low = {INFINITY, INFINITY};
  LiftPoint high = {-INFINITY, -INFINITY};
  for (int i = 0; i < SURVEY_POINTS * SURVEY_POINTS; i++) {
    LiftVec3 at = lift_terrain_get_point(
        terrain, i % SURVEY_POINTS * (terrain->columns - 1) / (SURVEY_POINTS - 1),
        i / SURVEY_POINTS * (terrain->rows - 1) / (SURVEY_POINTS - 1));
    if (at.z < diorama->floor && terrain->highest > diorama->floor)
      continue;
    LiftPoint point = lift_oblique_project(&(LiftOblique){.scale = 1}, lift_vec3(at.x, at.y, 0));
    low = (LiftPoint){fmin(low.x, point.x), fmin(low.y, point.y)};
    high = (LiftPoint){fmax(high.x, point.x), fmax(high.y, point.y)};
  }
  if (low.x > high.x)
    low = high = (LiftPoint){0, 0}; /* the survey has missed a mere rock */
  double scale = fmin(0.86 * WIDTH / fmax(high.x - low.x, terrain->spacing),
                      0.8 * (HEIGHT - HORIZON) / fmax(high.y - low.y, terrain->spacing));
  diorama->view = (LiftOblique){
      {(WIDTH - scale * (low.x + high.x)) / 2, (HEIGHT + HORIZON - scale * (low.y + high.y)) / 2},
      scale};
  diorama->exaggeration =
      fmin(most_exaggeration, highest_peak / fmax(scale * (terrain->highest - diorama->floor), 1));
}

static guint32 pack(LiftColor color) {
  return (guint32)lround(255 * color.red) << 16 | (guint32)lround(255 * color.green) << 8 |
         (guint32)lround(255 * color.blue);
}

static LiftColor get_color(const LiftDiorama *diorama, const LiftScenario *scenario,
                           LiftFacet facet) {
  double rise =
      (facet.height - diorama->floor) / fmax(scenario->terrain->highest - diorama->floor, 1);
  bool has_sea = lift_given(scenario->setup.system.world.sea_level);
  if (has_sea && rise < 0)
    return lift_color_mix(shallow_water, deep_water,
                          (diorama->floor - facet.height) /
                              fmax(0.8 * (diorama->floor - scenario->terrain->plain), 1));
  LiftColor land = lift_color_mix(sand, lift_color_mix(grass, upland, 1.4 * rise - 0.3),
                                  has_sea ? 14 * rise - 0.6 : 1);
  facet.normal.z /= diorama->exaggeration;
  double light = lift_vec3_dot(lift_vec3_unit(facet.normal), sun) / sun.z - 1;
  return light > 0 ? lift_color_mix(land, (LiftColor){1, 1, 0.85}, 0.55 * light)
                   : lift_color_mix(land, (LiftColor){0.1, 0.18, 0.22}, -0.6 * light);
}

/* From near to far, each stretch of ground fills the pixels that it raises the skyline by. */
static void fill_column(const LiftDiorama *diorama, const LiftScenario *scenario, guint32 *pixels,
                        int x) {
  int skyline = HEIGHT;
  for (int y = HEIGHT + (int)highest_peak; y >= HORIZON; y--) {
    LiftVec3 place = find_place(diorama, x, y);
    LiftFacet facet = lift_terrain_get_facet(scenario->terrain, place.x, place.y);
    place.z = fmax(facet.height, diorama->floor);
    int top = MAX((int)lround(project(diorama, place).y), 0);
    if (top >= skyline)
      continue;
    double far = fmax(1 - (double)(y - HORIZON) / (HEIGHT - HORIZON), 0);
    guint32 color =
        pack(lift_color_mix(get_color(diorama, scenario, facet), haze, 0.6 * pow(far, 5)));
    while (skyline > top)
      pixels[--skyline * WIDTH + x] = color;
  }
  for (int y = 0; y < skyline; y++)
    pixels[y * WIDTH + x] = pack(lift_color_mix(zenith, haze, (double)y / HORIZON));
}

LiftDiorama *lift_diorama_new(const LiftScenario *scenario) {
  LiftDiorama *diorama = g_new0(LiftDiorama, 1);
  diorama->floor = fmax(scenario->terrain->lowest, scenario->setup.system.world.sea_level);
  frame(diorama, scenario->terrain);
  diorama->image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
  void *pixels = cairo_image_surface_get_data(diorama->image);
  for (int x = 0; pixels && x < WIDTH; x++)
    fill_column(diorama, scenario, pixels, x);
  cairo_surface_mark_dirty(diorama->image);
  return diorama;
}

void lift_diorama_free(LiftDiorama *diorama) {
  cairo_surface_destroy(diorama->image);
  g_free(diorama);
}

static LiftPoint locate(const LiftDiorama *diorama, const cairo_matrix_t *to_picture,
                        LiftVec3 place) {
  LiftPoint point = project(diorama, place);
  cairo_matrix_transform_point(to_picture, &point.x, &point.y);
  return point;
}

static void paint_flight(const LiftPen *pen, const LiftDiorama *diorama,
                         const cairo_matrix_t *to_picture, const LiftPreview *flight) {
  LiftPoint point = {0};
  for (int i = 0; i < flight->count; i++) {
    point = locate(diorama, to_picture, flight->samples[i].body.position);
    cairo_line_to(pen->cr, point.x, point.y);
  }
  cairo_set_source_rgba(pen->cr, 0, 0, 0, 0.25);
  cairo_set_line_width(pen->cr, 0.24 * pen->em);
  cairo_stroke_preserve(pen->cr);
  cairo_set_source_rgb(pen->cr, 1, 1, 1);
  cairo_set_line_width(pen->cr, 0.11 * pen->em);
  cairo_stroke(pen->cr);
  lift_pen_dot(pen, point, 0.2 * pen->em);

  const LiftBody *start = &flight->samples[0].body;
  lift_miniature_paint_vehicle(pen, &flight->shape, start->attitude, 0,
                               locate(diorama, to_picture, start->position), 0.13 * pen->height);
}

void lift_diorama_paint(const LiftPen *pen, const LiftDiorama *diorama, const LiftPreview *flight) {
  double scale = fmax(pen->width / WIDTH, pen->height / HEIGHT);
  cairo_matrix_t to_picture;
  cairo_matrix_init(&to_picture, scale, 0, 0, scale, (pen->width - scale * WIDTH) / 2,
                    (pen->height - scale * HEIGHT) / 2);
  cairo_save(pen->cr);
  cairo_transform(pen->cr, &to_picture);
  cairo_set_source_surface(pen->cr, diorama->image, 0, 0);
  cairo_pattern_set_extend(cairo_get_source(pen->cr), CAIRO_EXTEND_PAD);
  cairo_paint(pen->cr);
  cairo_restore(pen->cr);
  if (pen->dark) {
    cairo_set_source_rgba(pen->cr, 0.04, 0.07, 0.17, 0.55);
    cairo_paint(pen->cr);
  }
  if (flight)
    paint_flight(pen, diorama, &to_picture, flight);
}
