#include "app/top-drawing.h"

#include "base/units.h"
#include "plot/ticks.h"

#include <glib/gi18n-lib.h>

static void draw_axes(const LiftPen *pen, LiftPoint centre) {
  double em = pen->em;
  LiftPoint top = {centre.x, 0.95 * em};
  LiftPoint left = {0.95 * em, centre.y};
  lift_pen_use_ink(pen, 0.14);
  lift_pen_line(pen, top, (LiftPoint){centre.x, pen->height - 0.6 * em}, 1);
  lift_pen_line(pen, left, (LiftPoint){pen->width - 0.6 * em, centre.y}, 1);

  lift_pen_use_color(pen, lift_palette_axis(0), 1);
  lift_pen_arrowhead(pen, top, -G_PI_2, 0.55 * em);
  lift_pen_use_color(pen, lift_palette_axis(1), 1);
  lift_pen_arrowhead(pen, left, G_PI, 0.55 * em);
  lift_pen_use_ink(pen, 0.68);
  lift_pen_label(pen, (LiftPoint){top.x + 0.55 * em, 0.7 * em}, 0, _("x, nose"));
  lift_pen_label(pen, (LiftPoint){0.5 * em, left.y - 0.95 * em}, 0, "y");
}

static void draw_scale_bar(const LiftPen *pen, double scale) {
  double metres = lift_ticks_decimal_step(0.085 * pen->width / scale);
  LiftPoint right = {floor(pen->width - 0.7 * pen->em) + 0.5,
                     floor(pen->height - 0.6 * pen->em) + 0.5};
  LiftPoint left = {right.x - round(metres * scale), right.y};
  double tick = round(0.3 * pen->em);
  lift_pen_use_shade(pen, 0.65);
  lift_pen_line(pen, left, right, 1);
  lift_pen_line(pen, left, (LiftPoint){left.x, left.y - tick}, 1);
  lift_pen_line(pen, right, (LiftPoint){right.x, right.y - tick}, 1);

  g_autofree char *length = lift_unit_format(LIFT_METRE, metres, 3);
  lift_pen_use_ink(pen, 0.68);
  lift_pen_label(pen, (LiftPoint){left.x - 0.4 * pen->em, left.y - tick / 2}, 1, length);
}

static void draw_arms(const LiftPen *pen, const LiftTopPlan *plan, double fuselage_width) {
  double width = CLAMP(fuselage_width / sqrt(plan->rotor_count) * 0.4, 1, 0.6 * pen->em);
  lift_pen_use_shade(pen, 0.3);
  for (int i = 0; i < plan->rotor_count; i++)
    lift_pen_line(pen, plan->centre, plan->rotors[i].hub, width);
}

/* Pointed at the nose, which has the colour of the x axis. */
static void draw_fuselage(const LiftPen *pen, LiftPoint centre, double length, double width) {
  cairo_t *cr = pen->cr;
  cairo_save(cr);
  cairo_translate(cr, centre.x, centre.y);
  cairo_scale(cr, width / 2, length / 2);
  cairo_move_to(cr, 0, -1.15);
  cairo_curve_to(cr, 0.6, -0.9, 1, -0.5, 1, 0.1);
  cairo_curve_to(cr, 1, 0.7, 0.7, 0.9, 0, 0.9);
  cairo_curve_to(cr, -0.7, 0.9, -1, 0.7, -1, 0.1);
  cairo_curve_to(cr, -1, -0.5, -0.6, -0.9, 0, -1.15);
  cairo_close_path(cr);
  cairo_restore(cr);

  lift_pen_use_shade(pen, 0.1);
  cairo_fill_preserve(cr);
  lift_pen_use_shade(pen, 0.42);
  cairo_set_line_width(cr, 1.25);
  cairo_stroke_preserve(cr);

  cairo_save(cr);
  cairo_path_t *outline = cairo_copy_path(cr);
  cairo_new_path(cr);
  cairo_rectangle(cr, 0, 0, pen->width, round(centre.y - 0.28 * length));
  cairo_clip(cr);
  cairo_append_path(cr, outline);
  cairo_path_destroy(outline);
  lift_pen_use_color(pen, lift_palette_axis(0), 1);
  cairo_fill_preserve(cr);
  cairo_stroke(cr);
  cairo_restore(cr);
}

/* The draughtsman's quartered circle. */
static void draw_centre_of_mass(const LiftPen *pen, LiftPoint centre, double radius) {
  lift_pen_use_shade(pen, 0);
  lift_pen_dot(pen, centre, radius);
  lift_pen_use_shade(pen, 0.9);
  for (int half = 0; half < 2; half++) {
    cairo_move_to(pen->cr, centre.x, centre.y);
    cairo_arc(pen->cr, centre.x, centre.y, radius, half * G_PI, half * G_PI + G_PI_2);
  }
  cairo_fill(pen->cr);
  lift_pen_ring(pen, centre, radius, 1);
}

static void draw_disc(const LiftPen *pen, const LiftTopPlan *plan, int index, double emphasis) {
  const LiftTopRotor *rotor = &plan->rotors[index];
  double start = rotor->bearing - rotor->sector / 2;
  cairo_arc(pen->cr, rotor->hub.x, rotor->hub.y, plan->disc_radius, start, start + rotor->sector);
  lift_pen_use_color(pen, lift_palette_rotor(index), 1);
  cairo_set_line_width(pen->cr, 1.25 + 1.5 * emphasis);
  cairo_stroke_preserve(pen->cr);
  cairo_line_to(pen->cr, rotor->hub.x, rotor->hub.y);
  lift_pen_use_color(pen, lift_palette_rotor(index), (pen->dark ? 0.2 : 0.15) + 0.18 * emphasis);
  cairo_fill(pen->cr);
}

/* An arc about the bearing. The sweep is positive for clockwise, and includes the head. */
static void draw_curved_arrow(const LiftPen *pen, LiftPoint centre, double radius, double bearing,
                              double sweep, double head) {
  double turn = copysign(head / radius, sweep);
  double end = bearing + sweep / 2 - turn;
  (sweep > 0 ? cairo_arc : cairo_arc_negative)(pen->cr, centre.x, centre.y, radius,
                                               bearing - sweep / 2, end);
  cairo_set_line_width(pen->cr, 0.24 * head);
  cairo_stroke(pen->cr);
  lift_pen_arrowhead(pen, lift_point_toward(centre, end, radius),
                     end + copysign(G_PI_2, sweep) + turn / 3, head);
}

static void draw_spin(const LiftPen *pen, const LiftTopPlan *plan, int index, double spin) {
  const LiftTopRotor *rotor = &plan->rotors[index];
  bool alone = rotor->sector > G_PI;
  /* Away from the arm. */
  double outward = lift_point_distance(plan->centre, rotor->hub) > 1
                       ? lift_point_bearing(plan->centre, rotor->hub)
                       : -G_PI_2;
  lift_pen_use_color(pen, lift_palette_rotor(index), 1);
  if (rotor->cramped) {
    draw_curved_arrow(pen, rotor->badge, plan->badge_radius + 0.22 * pen->em,
                      alone ? outward : rotor->bearing, spin * 1.1 * G_PI, 0.42 * pen->em);
    return;
  }
  double inner = lift_point_distance(rotor->hub, rotor->badge) + plan->badge_radius;
  double room = plan->disc_radius - inner;
  draw_curved_arrow(pen, rotor->hub, inner + (alone ? 0.55 : 0.5) * room,
                    alone ? outward : rotor->bearing, spin * fmin(0.75 * rotor->sector, 1.1 * G_PI),
                    CLAMP(0.5 * room, 0.45 * pen->em, 0.75 * pen->em));
}

/* Ties a badge that had to make room to its hub. */
static void draw_leader(const LiftPen *pen, const LiftTopRotor *rotor) {
  lift_pen_use_shade(pen, 0.55);
  lift_pen_line(pen, rotor->hub, rotor->badge, 1);
  lift_pen_dot(pen, rotor->hub, 0.14 * pen->em);
}

void lift_top_drawing_paint(const LiftPen *pen, const LiftShape *shape, const LiftTopPlan *plan,
                            int selected, int hovered) {
  double length = 2 * shape->body.x * plan->frame.scale;
  double width = 2 * shape->body.y * plan->frame.scale;
  draw_axes(pen, plan->centre);
  draw_scale_bar(pen, plan->frame.scale);
  draw_arms(pen, plan, width);
  draw_fuselage(pen, plan->centre, length, width);
  for (int i = 0; i < plan->rotor_count; i++)
    draw_disc(pen, plan, i, i == selected ? 1 : i == hovered ? 0.4 : 0);
  draw_centre_of_mass(pen, plan->centre, CLAMP(0.2 * width, 0.25 * pen->em, 0.45 * pen->em));

  for (int i = 0; i < plan->rotor_count; i++)
    draw_leader(pen, &plan->rotors[i]);
  for (int i = 0; i < plan->rotor_count; i++) {
    draw_spin(pen, plan, i, shape->spins[i]);
    lift_pen_badge(pen, plan->rotors[i].badge, plan->badge_radius, i);
  }
  if (selected >= 0) {
    lift_pen_use_shade(pen, 1);
    lift_pen_ring(pen, plan->rotors[selected].badge, plan->badge_radius + 0.5, 0.14 * pen->em);
  }
}
