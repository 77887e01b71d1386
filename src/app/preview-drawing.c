#include "app/preview-drawing.h"

#include "app/miniature.h"
#include "base/units.h"

#include <glib/gi18n-lib.h>

#define NOTABLE_WIND 2.0 /* m/s */

enum {
  MOST_POSES = 6,
  STROBE_POSES = 5,
  MOST_SLIDERS = 6,
};

/* Where a sample appears, and the ground below it. */
typedef struct {
  LiftPoint air, ground;
} Spot;

static void paint_vehicle(const LiftPen *pen, const LiftPreview *preview, int index, Spot spot,
                          double radius) {
  const LiftPreviewSample *sample = &preview->samples[index];
  if (lift_vec3_length(sample->wind) > NOTABLE_WIND)
    lift_miniature_paint_wind(pen, sample->wind, spot.air, radius);
  lift_miniature_paint_vehicle(pen, &preview->shape, sample->body.attitude, sample->failed,
                               spot.air, radius);
}

static void label_height(const LiftPen *pen, const LiftPreview *preview, int index, Spot spot,
                         double radius) {
  double height = preview->samples[index].body.position.z;
  if (height < 2 * preview->shape.reach || spot.ground.y - spot.air.y < 0.5 * radius + pen->em)
    return;
  g_autofree char *text = lift_unit_format_round(LIFT_METRE, round(height * 10) / 10);
  LiftPoint place = {spot.air.x + 0.35 * pen->em, (spot.air.y + 0.3 * radius + spot.ground.y) / 2};
  lift_pen_use_ink(pen, 0.72);
  lift_pen_label(pen, place, 0, text);
}

static void paint_trail(const LiftPen *pen, const Spot *spots, int count, bool on_ground) {
  for (int i = 0; i < count; i++) {
    LiftPoint point = on_ground ? spots[i].ground : spots[i].air;
    cairo_line_to(pen->cr, point.x, point.y);
  }
  if (on_ground)
    cairo_set_source_rgba(pen->cr, 0, 0, 0, pen->dark ? 0.3 : 0.13);
  else
    lift_pen_use_color(pen, lift_palette_single(), 1);
  cairo_set_line_width(pen->cr, 0.14 * pen->em);
  cairo_stroke(pen->cr);
}

static void paint_sliders(const LiftPen *pen, const LiftPreview *preview, LiftPoint middle) {
  int count = MIN(preview->shape.rotor_count, MOST_SLIDERS);
  double pitch = fmin(1.4 * pen->em, 0.85 * pen->height / count);
  for (int i = 0; i < count; i++) {
    double y = middle.y + (i - (count - 1) / 2.0) * pitch;
    LiftPoint start = {middle.x - 1.1 * pen->em, y};
    LiftPoint knob = lift_point_toward(start, 0, 3.4 * pen->em * preview->throttles[i]);
    lift_pen_badge(pen, lift_point_toward(start, G_PI, 0.9 * pen->em), 0.4 * pitch, i);
    lift_pen_use_ink(pen, 0.18);
    lift_pen_line(pen, start, lift_point_toward(start, 0, 3.4 * pen->em), 0.25 * pen->em);
    lift_pen_use_color(pen, lift_palette_rotor(i), 1);
    lift_pen_line(pen, start, knob, 0.25 * pen->em);
    lift_pen_dot(pen, knob, 0.3 * pitch);
    cairo_set_source_rgb(pen->cr, 1, 1, 1);
    lift_pen_dot(pen, knob, 0.3 * pitch - 1.25);
  }
}

static void paint_battery(const LiftPen *pen, const LiftPreview *preview, LiftPoint middle) {
  double width = round(2.6 * pen->em);
  double height = round(1.3 * pen->em);
  LiftPoint corner = {round(middle.x - width / 2), round(middle.y - 1.9 * pen->em)};
  lift_pen_use_shade(pen, 0.8);
  cairo_set_line_width(pen->cr, 2);
  cairo_rectangle(pen->cr, corner.x, corner.y, width, height);
  cairo_stroke(pen->cr);
  lift_pen_line(pen, (LiftPoint){corner.x + width + 3, corner.y + 0.38 * height},
                (LiftPoint){corner.x + width + 3, corner.y + 0.62 * height}, 2);
  lift_pen_use_color(pen, lift_palette_single(), 1);
  cairo_rectangle(pen->cr, corner.x + 3, corner.y + 3, (width - 6) * preview->charge, height - 6);
  cairo_fill(pen->cr);

  g_autofree char *charge = lift_unit_format(LIFT_PERCENT, round(preview->charge * 100) / 100, 3);
  g_autofree char *time =
      lift_unit_format_round(LIFT_SECOND, preview->samples[preview->count - 1].time);
  /* Translators: below a battery's charge; %s is a time such as "60 s". */
  g_autofree char *after = g_strdup_printf(_("after %s"), time);
  lift_pen_use_ink(pen, 0.72);
  lift_pen_label(pen, (LiftPoint){middle.x, middle.y + 0.25 * pen->em}, 0.5, charge);
  lift_pen_label(pen, (LiftPoint){middle.x, middle.y + 1.25 * pen->em}, 0.5, after);
}

static void paint_forces(const LiftPen *pen, LiftPoint middle) {
  for (int up = 0; up < 2; up++) {
    double angle = up ? -G_PI_2 : G_PI_2;
    LiftPoint end = lift_point_toward(middle, angle, (up ? 2.4 : 1.9) * pen->em);
    lift_pen_use_color(pen, up ? lift_palette_axis(2) : lift_palette_single(), 1);
    lift_pen_line(pen, lift_point_toward(middle, angle, 0.25 * pen->em), end, 0.28 * pen->em);
    lift_pen_arrowhead(pen, end, angle, 0.85 * pen->em);
    lift_pen_use_ink(pen, 0.85);
    lift_pen_label(pen, (LiftPoint){middle.x + 0.5 * pen->em, (middle.y + end.y) / 2}, 0,
                   up ? _("Lift") : _("Weight"));
  }
}

static void paint_portrait(const LiftPen *pen, const LiftPreview *preview) {
  lift_miniature_paint_land(pen, preview->planet, 0.7 * pen->height);
  paint_vehicle(pen, preview, 0, (Spot){.air = {0.53 * pen->width, 0.55 * pen->height}},
                fmin(0.4 * pen->width, 0.58 * pen->height));
}

/* The vehicle, and beside it what there is to watch: forces, the rotors' speeds or the battery. */
static void paint_close_up(const LiftPen *pen, const LiftPreview *preview) {
  int last = preview->count - 1;
  bool has_gauge = !preview->piloted || preview->charge_used > 0;
  double radius = fmin(0.44 * pen->height, 0.27 * pen->width);
  double x = (has_gauge ? 0.33 : 0.5) * pen->width;
  bool landed = preview->samples[last].body.position.z < preview->shape.reach;
  Spot spot = {{x, (landed ? 0.7 : 0.43) * pen->height}, {x, 0.88 * pen->height}};
  lift_miniature_paint_land(pen, preview->planet, 0.76 * pen->height);
  lift_miniature_paint_shadow(pen, spot.ground, spot.air, radius);
  label_height(pen, preview, last, spot, radius);
  paint_vehicle(pen, preview, last, spot, radius);

  LiftPoint beside = {0.79 * pen->width, 0.41 * pen->height};
  if (preview->shows_forces)
    paint_forces(pen, (LiftPoint){0.7 * pen->width, beside.y});
  else if (!preview->piloted)
    paint_sliders(pen, preview, beside);
  else if (has_gauge)
    paint_battery(pen, preview, beside);
}

/* Height over time, with the vehicle at even intervals. */
static void paint_strobe(const LiftPen *pen, const LiftPreview *preview, Spot *spots) {
  double radius = fmin(0.55 * pen->width / (STROBE_POSES + 0.5), 0.18 * pen->height);
  double margin = 1.2 * radius;
  double ground = pen->height - 1.5 * pen->em;
  double bottom = ground - (preview->low.z < preview->shape.reach ? 0.5 : 1.7) * radius;
  double climb = fmax(preview->high.z - preview->low.z, preview->shape.reach);
  int last = preview->count - 1;
  for (int i = 0; i <= last; i++) {
    double x = margin + (pen->width - 2 * margin) * i / MAX(last, 1);
    double share = (preview->samples[i].body.position.z - preview->low.z) / climb;
    spots[i] = (Spot){{x, bottom + share * (margin - bottom)}, {x, ground}};
  }

  lift_miniature_paint_land(pen, preview->planet, 0.76 * pen->height);
  lift_pen_use_ink(pen, 0.5);
  lift_pen_line(pen, spots[0].ground, spots[last].ground, 1);
  lift_pen_arrowhead(pen, spots[last].ground, 0, 0.45 * pen->em);
  g_autofree char *span =
      lift_unit_format(LIFT_SECOND, preview->samples[last].time - preview->samples[0].time, 2);
  lift_pen_use_ink(pen, 0.72);
  lift_pen_label(pen, (LiftPoint){pen->width / 2, ground + 0.7 * pen->em}, 0.5, span);
  lift_miniature_paint_shadow(pen, spots[0].ground, spots[0].air, radius);
  label_height(pen, preview, 0, spots[0], radius);

  paint_trail(pen, spots, preview->count, false);
  for (int pose = 0; pose < STROBE_POSES; pose++) {
    int index = last * pose / (STROBE_POSES - 1);
    paint_vehicle(pen, preview, index, spots[index], radius);
  }
}

static void place_path(const LiftPreview *preview, const LiftOblique *view, Spot *spots) {
  double size = lift_vec3_distance(preview->low, preview->high);
  double floor_height = fmax(0, preview->low.z - 0.55 * size);
  for (int i = 0; i < preview->count; i++) {
    LiftVec3 at = preview->samples[i].body.position;
    spots[i] = (Spot){lift_oblique_project(view, at),
                      lift_oblique_project(view, lift_vec3(at.x, at.y, floor_height))};
  }
}

/* As large as the picture allows, with room for vehicles of this radius. */
static void fit_path(const LiftPen *pen, const LiftPreview *preview, double radius, Spot *spots) {
  LiftOblique view = {.scale = 1};
  place_path(preview, &view, spots);
  LiftPoint low = spots[0].air;
  LiftPoint high = spots[0].ground;
  for (int i = 1; i < preview->count; i++) {
    low = (LiftPoint){fmin(low.x, spots[i].air.x), fmin(low.y, spots[i].air.y)};
    high = (LiftPoint){fmax(high.x, spots[i].air.x), fmax(high.y, spots[i].ground.y)};
  }
  double above = 1.1 * radius;
  double below = 0.5 * radius;
  view.scale = fmin((pen->width - 2.4 * radius) / (high.x - low.x),
                    (pen->height - above - below) / (high.y - low.y));
  view.origin = (LiftPoint){(pen->width - view.scale * (low.x + high.x)) / 2,
                            (pen->height + above - below - view.scale * (low.y + high.y)) / 2};
  place_path(preview, &view, spots);
}

/* Of the samples at least `spacing` from those chosen, the one that best combines being far from
 * them with being tilted or in wind; or -1. */
static int find_next_pose(const LiftPreview *preview, const Spot *spots, const int *chosen,
                          int chosen_count, double spacing) {
  int best = -1;
  double best_score = 0;
  for (int i = 0; i < preview->count; i++) {
    double gap = INFINITY;
    for (int j = 0; j < chosen_count; j++)
      gap = fmin(gap, lift_point_distance(spots[i].air, spots[chosen[j]].air));
    const LiftPreviewSample *sample = &preview->samples[i];
    double tilt = 1 - lift_quat_to_matrix(sample->body.attitude).z.z;
    double score = gap * (1 + 2 * tilt + (lift_vec3_length(sample->wind) > NOTABLE_WIND));
    if (gap >= spacing && score > best_score) {
      best = i;
      best_score = score;
    }
  }
  return best;
}

static void paint_path(const LiftPen *pen, const LiftPreview *preview, Spot *spots) {
  /* On a short path, the vehicle comes nearer its true size. */
  double lengths = lift_vec3_distance(preview->low, preview->high) / preview->shape.reach;
  double radius = pen->height * CLAMP(0.85 / lengths, 0.13, 0.22);
  fit_path(pen, preview, radius, spots);

  int poses[MOST_POSES] = {0};
  int count = 1;
  if (lift_point_distance(spots[0].air, spots[preview->count - 1].air) > radius)
    poses[count++] = preview->count - 1;
  while (count < MOST_POSES &&
         (poses[count] = find_next_pose(preview, spots, poses, count, 1.7 * radius)) >= 0)
    count++;

  double horizon = 0.76 * pen->height;
  for (int i = 0; i < preview->count; i++)
    horizon = fmin(horizon, spots[i].ground.y - 0.5 * radius);
  lift_miniature_paint_land(pen, preview->planet, horizon);
  paint_trail(pen, spots, preview->count, true);
  for (int i = 0; i < count; i++)
    lift_miniature_paint_shadow(pen, spots[poses[i]].ground, spots[poses[i]].air, radius);
  label_height(pen, preview, 0, spots[0], radius);
  paint_trail(pen, spots, preview->count, false);
  for (int i = 0; i < count; i++)
    paint_vehicle(pen, preview, poses[i], spots[poses[i]], radius);
}

void lift_preview_drawing_paint(const LiftPen *pen, const LiftPreview *preview) {
  g_autofree Spot *spots = g_new0(Spot, preview->count);
  switch (preview->kind) {
  case LIFT_PREVIEW_CLOSE_UP:
    paint_close_up(pen, preview);
    break;
  case LIFT_PREVIEW_STROBE:
    paint_strobe(pen, preview, spots);
    break;
  case LIFT_PREVIEW_PORTRAIT:
    paint_portrait(pen, preview);
    break;
  case LIFT_PREVIEW_PATH:
    paint_path(pen, preview, spots);
    break;
  }
}
