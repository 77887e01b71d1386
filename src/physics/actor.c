#include "physics/actor.h"

#include "physics/route.h"
#include "physics/scenery.h"

#include <string.h>

#define LIFT_OWNER LiftWaypoint
static const LiftSection lift_waypoint_section = LIFT_SECTION(LIFT_WAYPOINT_PARAMS);
#undef LIFT_OWNER

#define LIFT_OWNER LiftActorParams
const LiftSection lift_actor_section = LIFT_SECTION(LIFT_ACTOR_PARAMS);
#undef LIFT_OWNER

/* A box, in parts of its actor's size. */
typedef struct {
  LiftVec3 centre, size;
} Solid;

typedef struct {
  LiftVec3 size;
  LiftFooting footing;
  double draught, footings; /* the parts of its height that are under water, and under ground */
  bool leans;               /* with the ground below it */
  bool round;               /* it rolls, and is solid as a sphere */
  Solid solids[2];
} Shape;

#define WHOLE .solids = {{{0, 0, 0}, {1, 1, 1}}}

static const Shape shapes[] = {
    [LIFT_ACTOR_CAR] = {{4.2, 1.9, 1.5}, LIFT_FOOTING_GROUND, .draught = 0.5, .leans = true, WHOLE},
    [LIFT_ACTOR_BALL] = {{1.6, 1.6, 1.6}, LIFT_FOOTING_SURFACE, .draught = 0.12, .round = true},
    [LIFT_ACTOR_BOAT] = {{7, 2.4, 2.2}, LIFT_FOOTING_SURFACE, .draught = 0.25, WHOLE},
    [LIFT_ACTOR_CANOPY] = {{4, 9, 8},
                           LIFT_FOOTING_AIR,
                           .solids = {{{0, 0, 0.35}, {1, 1, 0.3}},
                                      {{0, 0, -0.4}, {0.25, 0.1, 0.2}}}},
    [LIFT_ACTOR_JETTY] =
        {{36, 3.5, 6}, LIFT_FOOTING_SURFACE, .draught = 0.75, .footings = 0.75, WHOLE},
    [LIFT_ACTOR_BOX] = {{1, 1, 1}, LIFT_FOOTING_GROUND, .draught = 0.5, WHOLE},
    [LIFT_ACTOR_ROVER] = {{3, 2.7, 2.2}, LIFT_FOOTING_GROUND, .draught = 0.5, .leans = true, WHOLE},
};

/* A car's wheels stand this part of its length and width from its centre. */
static const double wheelbase = 0.33;

LiftVec3 lift_actor_get_usual_size(LiftActorShape shape) {
  return shapes[shape].size;
}

int lift_actor_list_find(const LiftActorList *actors, const char *name) {
  for (int i = 0; i < actors->count; i++)
    if (strcmp(actors->items[i].name.text, name) == 0)
      return i;
  return -1;
}

static LiftVec3 get_size(const LiftActorParams *params) {
  return lift_given(params->size.x) ? params->size : shapes[params->shape].size;
}

static LiftFooting get_footing(const LiftActorParams *params) {
  return params->rests_on >= 0 ? (LiftFooting)params->rests_on : shapes[params->shape].footing;
}

/* The height of the bottom of its box, if it rested here. */
static double find_support(const LiftActorParams *params, const LiftScenery *scenery,
                           LiftVec3 place) {
  const Shape *shape = &shapes[params->shape];
  double height = get_size(params).z;
  if (get_footing(params) == LIFT_FOOTING_AIR)
    return 0;
  double standing = lift_scenery_get_ground(scenery, place) - shape->footings * height;
  if (get_footing(params) == LIFT_FOOTING_GROUND)
    return standing;
  return fmax(standing, scenery->sea_level - shape->draught * height);
}

typedef struct {
  LiftVec3 position, euler;
} Pose;

/* Stands it on four wheels. Returns the height of their centre. */
static double lean(const LiftActorParams *params, const LiftScenery *scenery, Pose *pose) {
  LiftVec3 reach = lift_vec3_scale(get_size(params), wheelbase);
  LiftVec3 forward = {cos(pose->euler.z), sin(pose->euler.z), 0};
  LiftVec3 left = {-forward.y, forward.x, 0};
  LiftVec3 sums = {0};
  for (int wheel = 0; wheel < 4; wheel++) {
    LiftVec3 signs = {wheel & 1 ? 1 : -1, wheel & 2 ? 1 : -1, 1};
    LiftVec3 place = lift_vec3_add_scaled(pose->position, forward, signs.x * reach.x);
    place = lift_vec3_add_scaled(place, left, signs.y * reach.y);
    sums = lift_vec3_add_scaled(sums, signs, find_support(params, scenery, place) / 4);
  }
  pose->euler.x = atan2(sums.y, reach.y);
  pose->euler.y = -atan2(sums.x, reach.x);
  return sums.z;
}

static Pose find_pose(const LiftActorParams *params, const LiftScenery *scenery, double time) {
  const Shape *shape = &shapes[params->shape];
  double half_height = get_size(params).z / 2;
  LiftRoutePoint point = params->path.count > 0 ? lift_route_find(&params->path, params->loop, time)
                                                : (LiftRoutePoint){.position = params->position};
  Pose pose = {point.position, {0, 0, lift_given_or(params->yaw, point.heading)}};
  pose.position.z += half_height + (shape->leans ? lean(params, scenery, &pose)
                                                 : find_support(params, scenery, point.position));
  if (shape->round)
    pose.euler.y = point.travelled / half_height;
  return pose;
}

LiftActorPlace lift_actor_locate(const LiftActorParams *params, const LiftScenery *scenery,
                                 double time) {
  Pose pose = find_pose(params, scenery, time);
  return (LiftActorPlace){pose.position, pose.euler.z};
}

static void place(LiftActor *actor, const LiftActorParams *params, const LiftScenery *scenery,
                  double time) {
  Pose pose = find_pose(params, scenery, time);
  actor->position = pose.position;
  actor->attitude = lift_quat_from_euler(pose.euler);
}

static void cast_one(LiftCast *cast, const LiftActorParams *params, int towed_by,
                     const LiftScenery *scenery, double time) {
  LiftActor *actor = &cast->items[cast->count++];
  memset(actor, 0, sizeof *actor); /* with its padding, since keyframes compare bytes */
  actor->shape = params->shape;
  actor->size = get_size(params);
  actor->towed_by = towed_by;
  actor->aloft = get_footing(params) == LIFT_FOOTING_AIR;
  place(actor, params, scenery, time);
}

void lift_cast_init(LiftCast *cast, const LiftActorList *actors, const LiftPropList *props,
                    const LiftScenery *scenery, double time) {
  cast->count = 0;
  for (const LiftActorParams *actor = actors->items; actor < actors->items + actors->count; actor++)
    cast_one(cast, actor, lift_actor_list_find(actors, actor->towed_by.text), scenery, time);
  for (int i = 0; i < props->count && cast->count < LIFT_MAX_ACTORS; i++) {
    const LiftProp *prop = &props->items[i];
    LiftActorParams params = {.shape = prop->shape,
                              .position = prop->position,
                              .yaw = prop->yaw,
                              .size = {NAN, NAN, NAN},
                              .rests_on = -1};
    cast_one(cast, &params, -1, scenery, time);
  }
}

void lift_cast_place(LiftCast *cast, const LiftActorList *actors, const LiftScenery *scenery,
                     double time, double interval) {
  for (int i = 0; i < actors->count; i++) {
    LiftActor *actor = &cast->items[i];
    if (actors->items[i].path.count < 2)
      continue;
    place(actor, &actors->items[i], scenery, time);
    LiftVec3 next = find_pose(&actors->items[i], scenery, time + interval).position;
    actor->velocity = lift_vec3_scale(lift_vec3_sub(next, actor->position), 1 / interval);
  }
}

/* The box lies about the origin, along the axes. */
static LiftActorGap find_box_gap(LiftVec3 half, LiftVec3 point) {
  LiftVec3 signs = {copysign(1, point.x), copysign(1, point.y), copysign(1, point.z)};
  LiftVec3 past = lift_vec3_sub(lift_vec3_multiply(point, signs), half);
  LiftVec3 outside = {fmax(past.x, 0), fmax(past.y, 0), fmax(past.z, 0)};
  double distance = lift_vec3_length(outside);
  if (distance > 0)
    return (LiftActorGap){distance, lift_vec3_multiply(lift_vec3_unit(outside), signs),
                          distance == outside.z && point.z > 0};
  if (past.z >= past.x && past.z >= past.y)
    return (LiftActorGap){past.z, {0, 0, signs.z}, point.z > 0};
  return past.x >= past.y ? (LiftActorGap){past.x, {signs.x, 0, 0}, false}
                          : (LiftActorGap){past.y, {0, signs.y, 0}, false};
}

LiftActorGap lift_actor_find_gap(const LiftActor *actor, LiftVec3 point) {
  const Shape *shape = &shapes[actor->shape];
  LiftVec3 apart = lift_vec3_sub(point, actor->position);
  if (shape->round) {
    double distance = lift_vec3_length(apart);
    return (LiftActorGap){distance - actor->size.z / 2,
                          distance > 0 ? lift_vec3_unit(apart) : lift_vec3(0, 0, 1), false};
  }

  LiftMat3 axes = lift_quat_to_matrix(actor->attitude);
  LiftVec3 local = lift_mat3_apply_transposed(&axes, apart);
  LiftActorGap nearest = {.distance = HUGE_VAL};
  for (size_t i = 0; i < G_N_ELEMENTS(shape->solids) && shape->solids[i].size.x > 0; i++) {
    const Solid *solid = &shape->solids[i];
    LiftActorGap gap =
        find_box_gap(lift_vec3_scale(lift_vec3_multiply(solid->size, actor->size), 0.5),
                     lift_vec3_sub(local, lift_vec3_multiply(solid->centre, actor->size)));
    if (gap.distance < nearest.distance)
      nearest = gap;
  }
  return (LiftActorGap){nearest.distance, lift_mat3_apply(&axes, nearest.normal),
                        nearest.over_deck && !actor->aloft};
}

double lift_cast_find_deck(const LiftCast *cast, LiftVec3 point) {
  double highest = -HUGE_VAL;
  for (const LiftActor *actor = cast->items; actor < cast->items + cast->count; actor++) {
    LiftVec3 apart = lift_vec3_sub(point, actor->position);
    if (apart.z < 0 || fabs(apart.x) + fabs(apart.y) > actor->size.x + actor->size.y)
      continue;
    /* Seen from just above its middle, since that of a car on a slope leans. */
    double top = actor->position.z + actor->size.z / 2;
    LiftActorGap gap = lift_actor_find_gap(actor, lift_vec3(point.x, point.y, top));
    double deck = top - gap.distance / gap.normal.z;
    if (gap.over_deck && deck <= point.z)
      highest = fmax(highest, deck);
  }
  return highest;
}
