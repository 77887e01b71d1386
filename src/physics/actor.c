#include "physics/actor.h"

#define LIFT_OWNER LiftWaypoint
static const LiftSection lift_waypoint_section = LIFT_SECTION(LIFT_WAYPOINT_PARAMS);
#undef LIFT_OWNER

#define LIFT_OWNER LiftActorParams
const LiftSection lift_actor_section = LIFT_SECTION(LIFT_ACTOR_PARAMS);
#undef LIFT_OWNER
