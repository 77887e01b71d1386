#include "physics/contact.h"

#include "physics/impulses.h"
#include "physics/water.h"

enum {
  MOST_POINTS = LIFT_FOOT_COUNT + 8 + 2 * LIFT_MAX_ROTORS
};

G_STATIC_ASSERT(LIFT_MAX_ACTORS <= 32); /* the bits of `hit` */

/* Motion, or a change of load, below this part of the load counts as none. */
static const double rest_tolerance = 0.01;
/* A body that is inside an actor, as when it tips off a deck, comes out at this speed. */
static const double ejection_speed = 2;

/* The points of which one is the nearest to a plane below. */
typedef struct {
  int count;
  LiftVec3 in_body[MOST_POINTS], in_world[MOST_POINTS];
} Outline;

static void find_outline(Outline *outline, const LiftShape *shape, const LiftBody *body,
                         LiftVec3 normal) {
  LiftVec3 *points = outline->in_body;
  int count = 0;
  for (int i = 0; i < LIFT_FOOT_COUNT; i++)
    points[count++] = shape->feet[i];
  for (int i = 0; i < 8; i++)
    points[count++] =
        lift_vec3_multiply(shape->body, lift_vec3(i & 1 ? 1 : -1, i & 2 ? 1 : -1, i & 4 ? 1 : -1));

  LiftMat3 attitude = lift_quat_to_matrix(body->attitude);
  LiftVec3 up = lift_mat3_apply_transposed(&attitude, normal);
  LiftVec3 downhill =
      lift_vec3_scale(lift_vec3_unit(lift_vec3_horizontal(up)), -shape->rotor_radius);
  for (int i = 0; i < shape->rotor_count; i++) {
    /* The propeller's nut stands above its disc, so an overturned vehicle lies on the nuts. */
    LiftVec3 disc = lift_vec3_add(shape->hubs[i], lift_vec3(0, 0, shape->rotor_rise));
    points[count++] = lift_vec3_add(disc, downhill);
    points[count++] = lift_vec3_add(disc, lift_vec3(0, 0, 0.25 * shape->rotor_rise));
  }
  outline->count = count;
  for (int i = 0; i < count; i++)
    outline->in_world[i] = lift_vec3_add(body->position, lift_mat3_apply(&attitude, points[i]));
}

static LiftFacet get_facet(const LiftTerrain *terrain, LiftVec3 place) {
  return lift_terrain_get_facet(terrain, place.x, place.y);
}

/* The point that is the least above the ground: by how much, and the ground's normal there. */
static LiftFacet find_lowest(const LiftShape *shape, const LiftBody *body,
                             const LiftTerrain *terrain) {
  Outline outline;
  find_outline(&outline, shape, body, get_facet(terrain, body->position).normal);
  LiftVec3 lowest = body->position;
  double least = HUGE_VAL;
  for (int i = 0; i < outline.count; i++) {
    LiftVec3 point = outline.in_world[i];
    double height = point.z - lift_terrain_get_height(terrain, point.x, point.y);
    if (height < least) {
      least = height;
      lowest = point;
    }
  }
  return (LiftFacet){least, get_facet(terrain, lowest).normal};
}

double lift_contact_clearance(const LiftShape *shape, const LiftBody *body,
                              const LiftTerrain *terrain) {
  return find_lowest(shape, body, terrain).height;
}

/* Of one point of an outline, from the deck that the body's centre has this gap to. */
static double get_deck_gap(const LiftBody *body, LiftActorGap centre, LiftVec3 point) {
  return centre.distance + lift_vec3_dot(centre.normal, lift_vec3_sub(point, body->position));
}

/* From an actor, where that will be after the step, to the body as it is then. */
static LiftActorGap find_actor_gap(const LiftActor *actor, const LiftStride *stride,
                                   const LiftBody *body) {
  const LiftShape *shape = stride->shape;
  LiftVec3 centre = lift_vec3_add_scaled(body->position, actor->velocity, -stride->step);
  LiftVec3 apart = lift_vec3_sub(centre, actor->position);
  double far = shape->reach + (actor->size.x + actor->size.y + actor->size.z) / 2;
  if (lift_vec3_dot(apart, apart) > far * far)
    return (LiftActorGap){.distance = HUGE_VAL};
  LiftActorGap gap = lift_actor_find_gap(actor, centre);
  if (!gap.over_deck || gap.distance > shape->reach)
    return (LiftActorGap){gap.distance - shape->reach, gap.normal, gap.over_deck};

  Outline outline;
  find_outline(&outline, shape, body, gap.normal);
  double least = HUGE_VAL;
  for (int i = 0; i < outline.count; i++)
    least = fmin(least, get_deck_gap(body, gap, outline.in_world[i]));
  return (LiftActorGap){least, gap.normal, true};
}

static void touch_ground(LiftImpulses *impulses, const LiftShape *shape, const LiftTerrain *terrain,
                         double within_reach) {
  Outline outline;
  find_outline(&outline, shape, impulses->before,
               get_facet(terrain, impulses->before->position).normal);
  for (int i = 0; i < outline.count; i++) {
    LiftFacet facet = get_facet(terrain, outline.in_world[i]);
    double gap = (outline.in_world[i].z - facet.height) * facet.normal.z;
    if (gap <= within_reach)
      lift_impulses_add(impulses, outline.in_body[i],
                        (LiftSurface){.gap = gap, .normal = facet.normal});
  }
}

static void touch_actor(LiftImpulses *impulses, const LiftShape *shape, const LiftActor *actor,
                        double within_reach) {
  LiftActorGap centre = lift_actor_find_gap(actor, impulses->before->position);
  LiftSurface surface = {centre.distance - shape->reach, centre.normal, actor->velocity};
  if (!centre.over_deck) {
    LiftVec3 point = lift_vec3_scale(centre.normal, -shape->reach);
    lift_impulses_add(impulses, lift_mat3_apply_transposed(&impulses->attitude, point), surface);
    return;
  }
  Outline outline;
  find_outline(&outline, shape, impulses->before, centre.normal);
  for (int i = 0; i < outline.count; i++) {
    surface.gap = get_deck_gap(impulses->before, centre, outline.in_world[i]);
    if (surface.gap <= within_reach)
      lift_impulses_add(impulses, outline.in_body[i], surface);
  }
}

/* How fast a point moves, as a change of velocity and rate makes it, at most. */
static double motion_size(const LiftShape *shape, LiftVec3 velocity, LiftVec3 rate) {
  return lift_vec3_length(velocity) + shape->reach * lift_vec3_length(rate);
}

/* The actors that the body touches after its free step. */
typedef struct {
  guint32 all; /* a bit for each */
  double fastest;
} Met;

static Met meet_actors(LiftContact *contact, const LiftCast *cast, const LiftStride *stride,
                       const LiftBody *body) {
  Met met = {0};
  contact->hit = 0;
  contact->carried = false;
  contact->deck_velocity = (LiftVec3){0};
  for (int i = 0; i < cast->count; i++) {
    LiftActorGap gap = find_actor_gap(&cast->items[i], stride, body);
    if (gap.distance > 0)
      continue;
    met = (Met){met.all | 1U << i, fmax(met.fastest, lift_vec3_length(cast->items[i].velocity))};
    contact->carried |= gap.over_deck;
    if (gap.over_deck)
      contact->deck_velocity = cast->items[i].velocity;
    else
      contact->hit |= 1U << i;
  }
  return met;
}

static void solve(const LiftScenery *scenery, const LiftStride *stride, Met met, LiftBody *body) {
  double within_reach =
      2 * stride->step * (motion_size(stride->shape, body->velocity, body->rate) + met.fastest);
  LiftImpulses impulses;
  lift_impulses_begin(&impulses, stride->mass, stride->before, stride->step);
  touch_ground(&impulses, stride->shape, scenery->terrain, within_reach);
  for (int i = 0; i < scenery->cast->count; i++)
    if (met.all & 1U << i)
      touch_actor(&impulses, stride->shape, &scenery->cast->items[i], within_reach);
  lift_impulses_solve(&impulses, body);
}

/* Takes out what overlap is left. The ground has the last word. */
static void separate(const LiftScenery *scenery, const LiftStride *stride, LiftBody *body) {
  for (int i = 0; i < scenery->cast->count; i++) {
    LiftActorGap gap = find_actor_gap(&scenery->cast->items[i], stride, body);
    body->position = lift_vec3_add_scaled(body->position, gap.normal,
                                          CLAMP(-gap.distance, 0, ejection_speed * stride->step));
  }
  LiftFacet lowest = find_lowest(stride->shape, body, scenery->terrain);
  if (lowest.height >= 0)
    return;
  body->position =
      lift_vec3_add_scaled(body->position, lowest.normal, -lowest.height * lowest.normal.z);
  body->position.z -= fmin(lift_contact_clearance(stride->shape, body, scenery->terrain), 0);
}

static void hold_still(LiftBody *body, const LiftBody *before) {
  *body = (LiftBody){.position = before->position, .attitude = before->attitude};
}

static bool is_near_ground(const LiftScenery *scenery, const LiftShape *shape, LiftVec3 position) {
  double reaches = scenery->terrain ? LIFT_STEEPEST_GRADE : 1.1;
  return position.z - lift_scenery_get_ground(scenery, position) <= reaches * shape->reach;
}

static void meet_solids(LiftContact *contact, const LiftScenery *scenery, const LiftStride *stride,
                        Met met, LiftBody *body) {
  const LiftShape *shape = stride->shape;
  LiftVec3 push = lift_vec3_sub(body->velocity, stride->before->velocity);
  LiftVec3 turn = lift_vec3_sub(body->rate, stride->before->rate);
  double negligible = rest_tolerance * lift_vec3_length(push);
  bool may_rest = met.fastest == 0 && !contact->hit;
  if (contact->resting && may_rest && (contact->touching || contact->carried) &&
      motion_size(shape, lift_vec3_sub(push, contact->resting_push),
                  lift_vec3_sub(turn, contact->resting_turn)) <= negligible) {
    hold_still(body, stride->before);
    return;
  }

  contact->resting = false;
  contact->touching = lift_contact_clearance(shape, body, scenery->terrain) <= 0;
  if (!contact->touching && !met.all)
    return;
  solve(scenery, stride, met, body);
  contact->resting_push = push;
  contact->resting_turn = turn;
  contact->resting = may_rest && motion_size(shape, body->velocity, body->rate) <= negligible;
  if (contact->resting)
    hold_still(body, stride->before);
  separate(scenery, stride, body);
}

void lift_contact_resolve(LiftContact *contact, const LiftScenery *scenery,
                          const LiftStride *stride, LiftBody *body) {
  LiftVec3 free_velocity = body->velocity;
  contact->wet = lift_given(scenery->sea_level) &&
                 lift_water_float(stride->shape, stride->mass, scenery->sea_level, stride->gravity,
                                  body, stride->step);
  Met met = meet_actors(contact, scenery->cast, stride, body);
  if (met.all || is_near_ground(scenery, stride->shape, body->position))
    meet_solids(contact, scenery, stride, met, body);
  else
    contact->touching = contact->resting = false;
  contact->acceleration =
      lift_vec3_scale(lift_vec3_sub(body->velocity, free_velocity), 1 / stride->step);
}

void lift_contact_detect(LiftContact *contact, const LiftScenery *scenery, const LiftStride *stride,
                         const LiftBody *body) {
  meet_actors(contact, scenery->cast, stride, body);
  contact->touching = is_near_ground(scenery, stride->shape, body->position) &&
                      lift_contact_clearance(stride->shape, body, scenery->terrain) <= 0;
  /* Clearance from no terrain is that from the plane z = 0. */
  contact->wet = body->position.z - stride->shape->reach < scenery->sea_level &&
                 lift_contact_clearance(stride->shape, body, NULL) <= scenery->sea_level;
}
