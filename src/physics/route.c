#include "physics/route.h"

/* So far into a leg, one that starts or ends at rest already has a direction. */
static const double leg_margin = 1e-3;

typedef struct {
  const LiftWaypoint *places;
  int legs;
  bool loop;
} Route;

static LiftVec3 get_chord(Route route, int leg) {
  return lift_vec3_sub(route.places[leg + 1].position, route.places[leg].position);
}

static double get_span(Route route, int leg) {
  return route.places[leg + 1].at - route.places[leg].at;
}

/* That of the parabola through a place and its neighbours, but no more than twice the speed of the
 * slower leg. So the curve never doubles back, and comes to rest smoothly where the actor waits. */
static LiftVec3 find_velocity(Route route, int place) {
  int before = place > 0 ? place - 1 : route.loop ? route.legs - 1 : 0;
  int after = place < route.legs ? place : route.loop ? 0 : route.legs - 1;
  LiftVec3 in = lift_vec3_scale(get_chord(route, before), 1 / get_span(route, before));
  LiftVec3 out = lift_vec3_scale(get_chord(route, after), 1 / get_span(route, after));
  double share = get_span(route, before) / (get_span(route, before) + get_span(route, after));
  LiftVec3 mean = lift_vec3_add_scaled(in, lift_vec3_sub(out, in), share);
  return lift_vec3_limit(mean, 2 * fmin(lift_vec3_length(in), lift_vec3_length(out)));
}

/* One leg as start + linear s + square s² + cube s³, with s from 0 to 1. */
typedef struct {
  LiftVec3 start, linear, square, cube;
} Cubic;

static Cubic fit(Route route, int leg) {
  LiftVec3 chord = get_chord(route, leg);
  LiftVec3 first = lift_vec3_scale(find_velocity(route, leg), get_span(route, leg));
  LiftVec3 last = lift_vec3_scale(find_velocity(route, leg + 1), get_span(route, leg));
  LiftVec3 cube = lift_vec3_add_scaled(lift_vec3_add(first, last), chord, -2);
  return (Cubic){route.places[leg].position, first,
                 lift_vec3_sub(chord, lift_vec3_add(first, cube)), cube};
}

static double get_heading(const Cubic *cubic, double part) {
  double s = CLAMP(part, leg_margin, 1 - leg_margin);
  LiftVec3 bend = lift_vec3_add_scaled(lift_vec3_scale(cubic->square, 2), cubic->cube, 3 * s);
  LiftVec3 slope = lift_vec3_add_scaled(cubic->linear, bend, s);
  return atan2(slope.y, slope.x);
}

static bool travels(Route route, int leg) {
  LiftVec3 chord = get_chord(route, leg);
  return chord.x != 0 || chord.y != 0;
}

static double find_waiting_heading(Route route, int leg) {
  int other = leg;
  while (other >= 0 && !travels(route, other))
    other--;
  for (int next = leg; other < 0 && next < route.legs; next++)
    if (travels(route, next))
      other = next;
  if (other < 0)
    return 0;
  Cubic cubic = fit(route, other);
  return get_heading(&cubic, other < leg);
}

LiftRoutePoint lift_route_find(const LiftWaypoints *path, bool loop, double time) {
  Route route = {path->items, path->count - 1, loop};
  if (route.legs == 0)
    return (LiftRoutePoint){.position = route.places[0].position};
  double start = route.places[0].at;
  double lap = route.places[route.legs].at - start;
  double laps = loop ? fmax(floor((time - start) / lap), 0) : 0;
  time -= laps * lap;

  int leg = 0;
  while (leg + 1 < route.legs && time >= route.places[leg + 1].at)
    leg++;
  double part = CLAMP((time - route.places[leg].at) / get_span(route, leg), 0, 1);
  Cubic cubic = fit(route, leg);
  LiftVec3 bend = lift_vec3_add_scaled(cubic.square, cubic.cube, part);
  LiftRoutePoint point = {
      lift_vec3_add_scaled(cubic.start, lift_vec3_add_scaled(cubic.linear, bend, part), part),
      travels(route, leg) ? get_heading(&cubic, part) : find_waiting_heading(route, leg), 0};
  for (int i = 0; i < route.legs; i++)
    point.travelled += lift_vec3_length(get_chord(route, i)) * (laps + (i == leg ? part : i < leg));
  return point;
}
