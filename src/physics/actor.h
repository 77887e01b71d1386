/* Things other than the vehicle: they follow a path whatever happens, and can be hit. */
#pragma once

#include "base/rotation.h"
#include "physics/world.h"

enum {
  LIFT_MAX_ACTORS = 32,
  LIFT_MAX_WAYPOINTS = 100
};

typedef enum {
  LIFT_ACTOR_CAR,
  LIFT_ACTOR_BALL,
  LIFT_ACTOR_BOAT,
  LIFT_ACTOR_CANOPY,
  LIFT_ACTOR_JETTY,
  LIFT_ACTOR_BOX,
  LIFT_ACTOR_ROVER,
} LiftActorShape;

typedef enum {
  LIFT_FOOTING_GROUND,  /* the land, or the bed of the sea */
  LIFT_FOOTING_SURFACE, /* the land or the water, whichever is higher */
  LIFT_FOOTING_AIR,     /* nothing: heights are world z */
} LiftFooting;

/* clang-format off */
#define LIFT_WAYPOINT_PARAMS(X)                                                                    \
  X(double, at, N_("Time"), N_("When the actor is here."),                                         \
    .unit = LIFT_SECOND, .max = 86400, .step = 0.1,                                                \
    .flags = LIFT_REQUIRED | LIFT_RISING | LIFT_COMMON)                                            \
  X(LiftVec3, position, N_("Position"), N_("East, north, and height above what it rests on."),     \
    .unit = LIFT_METRE, .min = -1e6, .max = 1e6, .step = 0.2, .parts = LIFT_WORLD_PARTS,           \
    .flags = LIFT_REQUIRED | LIFT_COMMON)

#define LIFT_ACTOR_PARAMS(X)                                                                       \
  X(LiftName, name, N_("Name"), N_("By which phases and signals know it."),                        \
    .flags = LIFT_REQUIRED | LIFT_COMMON)                                                          \
  X(LiftChoice, shape, N_("Shape"), N_("What it looks like, and what the vehicle can hit."),       \
    .choices = LIFT_SHAPE_CHOICES,                                                                 \
    .flags = LIFT_REQUIRED | LIFT_COMMON)                                                          \
  X(LiftVec3, position, N_("Position"),                                                            \
    N_("Of one that stands still: east, north, and height above what it rests on."),               \
    .unit = LIFT_METRE, .min = -1e6, .max = 1e6, .step = 0.2, .parts = LIFT_WORLD_PARTS,           \
    .cancels = "path", .flags = LIFT_COMMON)                                                       \
  X(double, yaw, N_("Heading"), N_("0 is east, 90 north. Auto is along its path."),                \
    .unit = LIFT_DEGREE, .unset = "auto", .min = -720, .max = 720, .step = 0.5)                    \
  X(LiftVec3, size, N_("Size"), N_("Length, width and height. Auto is usual for its shape."),      \
    .unit = LIFT_METRE, .unset = "auto", .min = 0.01, .max = 1000,                                 \
    .parts = LIFT_WORDS(N_("length"), N_("width"), N_("height")))                                  \
  X(LiftChoice, rests_on, N_("Rests on"),                                                          \
    N_("The ground, even under water; the surface of land or water; or air, with heights from "    \
       "z = 0. Auto is usual for its shape."),                                                     \
    .choices = LIFT_WORDS("ground", "surface", "air"), .unset = "auto")                            \
  X(LiftName, towed_by, N_("Towed by"), N_("The actor to which its line is drawn."),               \
    .refers_to = "actors")                                                                         \
  X(LiftModelParams, model, N_("3D model"),                                                        \
    N_("Its looks, in place of its shape's. A name or a path alone is short for its file."),       \
    .section = &lift_model_section)                                                                \
  X(bool, loop, N_("Loop"), N_("Goes round its path again and again; that must end at its start."))\
  X(LiftWaypoints, path, N_("Path"), N_("Places with their times, joined by a smooth curve."),     \
    .section = &lift_waypoint_section, .cancels = "position", .least_count = 1,                    \
    .most_count = LIFT_MAX_WAYPOINTS, .example = "{at: 0, position: [10, 0, 0]}",                  \
    .flags = LIFT_LIST | LIFT_COMMON)
/* clang-format on */

typedef struct {
  LIFT_WAYPOINT_PARAMS(LIFT_AS_FIELD)
} LiftWaypoint;

typedef struct {
  int count;
  LiftWaypoint items[LIFT_MAX_WAYPOINTS];
} LiftWaypoints;

typedef struct {
  LIFT_ACTOR_PARAMS(LIFT_AS_FIELD)
} LiftActorParams;

typedef struct {
  int count;
  LiftActorParams items[LIFT_MAX_ACTORS];
} LiftActorList;

extern const LiftSection lift_actor_section;

/* An actor at one moment. It fills a box, of which x is its length and z its height. */
typedef struct {
  LiftActorShape shape;
  LiftVec3 size;
  int towed_by; /* the index of another actor, or -1 */
  bool aloft;   /* it rests on nothing */

  LiftVec3 position; /* of the centre of its box */
  LiftVec3 velocity;
  LiftQuat attitude;
} LiftActor;

typedef struct {
  int count;
  LiftActor items[LIFT_MAX_ACTORS];
} LiftCast;

typedef struct LiftScenery LiftScenery;

/* Length, width and height. */
LiftVec3 lift_actor_get_usual_size(LiftActorShape shape);

/* The index of the actor with this name, or -1. */
int lift_actor_list_find(const LiftActorList *actors, const char *name);

/* Where an actor is at any time, on the scenery's land and water. */
typedef struct {
  LiftVec3 position; /* of the centre of its box */
  double heading;
} LiftActorPlace;

LiftActorPlace lift_actor_locate(const LiftActorParams *params, const LiftScenery *scenery,
                                 double time);

/* Casts the actors and then the props, which have passed their checks, and puts them where they are
 * at a time. */
void lift_cast_init(LiftCast *cast, const LiftActorList *actors, const LiftPropList *props,
                    const LiftScenery *scenery, double time);

/* Puts those that have a path where they are at a time, and gives them the velocity that takes them
 * to where they are an interval later. */
void lift_cast_place(LiftCast *cast, const LiftActorList *actors, const LiftScenery *scenery,
                     double time, double interval);

/* Between two placings, they move in straight lines. */
static inline void lift_cast_move(LiftCast *cast, double seconds) {
  for (LiftActor *actor = cast->items; actor < cast->items + cast->count; actor++)
    actor->position = lift_vec3_add_scaled(actor->position, actor->velocity, seconds);
}

typedef struct {
  double distance; /* negative inside */
  LiftVec3 normal; /* out of the actor, world frame */
  bool over_deck;  /* straight above the flat top of one that is not aloft */
} LiftActorGap;

/* From an actor's solid parts to a point. */
LiftActorGap lift_actor_find_gap(const LiftActor *actor, LiftVec3 point);

/* The height of the highest deck straight below a point, or minus infinity. */
double lift_cast_find_deck(const LiftCast *cast, LiftVec3 point);
