#include "physics/contact.h"

#include "physics/water.h"

enum {
  MOST_POINTS = LIFT_FOOT_COUNT + 8 + 2 * LIFT_MAX_ROTORS,
  MOST_TOUCHES = MOST_POINTS + LIFT_MAX_ACTORS,
  MOST_SWEEPS = 200
};

G_STATIC_ASSERT(LIFT_MAX_ACTORS <= 32); /* the bits of `hit` */

static const double friction = 0.6;
/* Motion, or a change of load, below this part of the load counts as none. */
static const double rest_tolerance = 0.01;
/* Higher above a terrain than so many times its reach, a body is clear of the steepest cliff. */
static const double steepest_grade = 12;

/* A point that may touch something within this step. Its axes are two along that surface, and the
 * normal. */
typedef struct {
  LiftMat3 axes;
  LiftVec3 levers[3]; /* the moment, in the body frame, of a unit force along each axis */
  LiftVec3 turns[3];  /* what a unit impulse along each adds to the body's rate */
  double normal_mass, sliding_mass;
  LiftVec3 wanted;  /* its velocity with the surface; along the normal, that closes the gap */
  LiftVec3 impulse; /* so far */
} Touch;

typedef struct {
  const LiftStride *stride;
  LiftMat3 attitude; /* before the step */
  int count;
  Touch items[MOST_TOUCHES];
} Touches;

/* The points, in the body frame, of which one is the nearest to the ground below. */
static int list_points(const LiftShape *shape, const LiftBody *body, const LiftMat3 *attitude,
                       const LiftTerrain *terrain, LiftVec3 *points) {
  int count = 0;
  for (int i = 0; i < LIFT_FOOT_COUNT; i++)
    points[count++] = shape->feet[i];
  for (int i = 0; i < 8; i++)
    points[count++] =
        lift_vec3_multiply(shape->body, lift_vec3(i & 1 ? 1 : -1, i & 2 ? 1 : -1, i & 4 ? 1 : -1));

  LiftVec3 up = lift_mat3_apply_transposed(
      attitude, lift_terrain_get_facet(terrain, body->position.x, body->position.y).normal);
  LiftVec3 downhill =
      lift_vec3_scale(lift_vec3_unit(lift_vec3_horizontal(up)), -shape->rotor_radius);
  for (int i = 0; i < shape->rotor_count; i++) {
    /* The propeller's nut stands above its disc, so an overturned vehicle lies on the nuts. */
    LiftVec3 disc = lift_vec3_add(shape->hubs[i], lift_vec3(0, 0, shape->rotor_rise));
    points[count++] = lift_vec3_add(disc, downhill);
    points[count++] = lift_vec3_add(disc, lift_vec3(0, 0, 0.25 * shape->rotor_rise));
  }
  return count;
}

/* The point that is the least above the ground: by how much, and the ground's normal there. */
static LiftFacet find_lowest(const LiftShape *shape, const LiftBody *body,
                             const LiftTerrain *terrain) {
  LiftMat3 attitude = lift_quat_to_matrix(body->attitude);
  LiftVec3 points[MOST_POINTS];
  int count = list_points(shape, body, &attitude, terrain, points);
  LiftVec3 lowest = body->position;
  double least = HUGE_VAL;
  for (int i = 0; i < count; i++) {
    LiftVec3 point = lift_vec3_add(body->position, lift_mat3_apply(&attitude, points[i]));
    double height = point.z - lift_terrain_get_height(terrain, point.x, point.y);
    if (height < least) {
      least = height;
      lowest = point;
    }
  }
  return (LiftFacet){least, lift_terrain_get_facet(terrain, lowest.x, lowest.y).normal};
}

double lift_contact_clearance(const LiftShape *shape, const LiftBody *body,
                              const LiftTerrain *terrain) {
  return find_lowest(shape, body, terrain).height;
}

/* How fast a point moves, as a change of velocity and rate makes it, at most. */
static double motion_size(const LiftShape *shape, LiftVec3 velocity, LiftVec3 rate) {
  return lift_vec3_length(velocity) + shape->reach * lift_vec3_length(rate);
}

static LiftMat3 find_axes(LiftVec3 normal) {
  LiftVec3 across = fabs(normal.y) < 0.9 ? lift_vec3(0, 1, 0) : lift_vec3(1, 0, 0);
  LiftVec3 along = lift_vec3_unit(lift_vec3_cross(across, normal));
  return (LiftMat3){along, lift_vec3_cross(normal, along), normal};
}

/* The point is in the body frame, and the rest is of the surface, in the world's. */
static void add_touch(Touches *touches, LiftVec3 point, LiftVec3 normal, double gap,
                      LiftVec3 velocity) {
  const LiftMass *mass = touches->stride->mass;
  Touch *touch = &touches->items[touches->count++];
  touch->axes = find_axes(normal);
  const LiftVec3 directions[] = {touch->axes.x, touch->axes.y, touch->axes.z};
  double yields[3];
  for (int axis = 0; axis < 3; axis++) {
    touch->levers[axis] =
        lift_vec3_cross(point, lift_mat3_apply_transposed(&touches->attitude, directions[axis]));
    touch->turns[axis] = lift_mat3_apply(&mass->inverse_inertia, touch->levers[axis]);
    yields[axis] = 1 / mass->mass + lift_vec3_dot(touch->levers[axis], touch->turns[axis]);
  }
  /* One mass for both directions keeps friction opposite to the sliding. */
  touch->sliding_mass = 1 / MAX(yields[0], yields[1]);
  touch->normal_mass = 1 / yields[2];
  touch->wanted = lift_mat3_apply_transposed(&touch->axes, velocity);
  touch->wanted.z -= MAX(gap, 0) / touches->stride->step;
  touch->impulse = (LiftVec3){0};
}

static void touch_ground(Touches *touches, const LiftTerrain *terrain, double within_reach) {
  const LiftBody *before = touches->stride->before;
  LiftVec3 points[MOST_POINTS];
  int count = list_points(touches->stride->shape, before, &touches->attitude, terrain, points);
  for (int i = 0; i < count; i++) {
    LiftVec3 point =
        lift_vec3_add(before->position, lift_mat3_apply(&touches->attitude, points[i]));
    LiftFacet facet = lift_terrain_get_facet(terrain, point.x, point.y);
    double gap = (point.z - facet.height) * facet.normal.z;
    if (gap <= within_reach)
      add_touch(touches, points[i], facet.normal, gap, (LiftVec3){0});
  }
}

static void touch_actor(Touches *touches, const LiftActor *actor) {
  double radius = touches->stride->shape->reach;
  LiftActorGap gap = lift_actor_find_gap(actor, touches->stride->before->position);
  LiftVec3 point =
      lift_mat3_apply_transposed(&touches->attitude, lift_vec3_scale(gap.normal, -radius));
  add_touch(touches, point, gap.normal, gap.distance - radius, actor->velocity);
}

/* Makes the touch's impulse this one, and returns the size of the change. */
static double set_impulse(Touch *touch, LiftVec3 impulse, const LiftMass *mass, LiftBody *body) {
  LiftVec3 change = lift_vec3_sub(impulse, touch->impulse);
  touch->impulse = impulse;
  body->velocity =
      lift_vec3_add_scaled(body->velocity, lift_mat3_apply(&touch->axes, change), 1 / mass->mass);
  body->rate = lift_vec3_add_scaled(body->rate, touch->turns[0], change.x);
  body->rate = lift_vec3_add_scaled(body->rate, touch->turns[1], change.y);
  body->rate = lift_vec3_add_scaled(body->rate, touch->turns[2], change.z);
  return fabs(change.x) + fabs(change.y) + fabs(change.z);
}

/* By how much the point's velocity misses the wanted one, along the touch's axes. */
static LiftVec3 find_slip(const Touch *touch, const LiftBody *body) {
  LiftVec3 turning = {lift_vec3_dot(body->rate, touch->levers[0]),
                      lift_vec3_dot(body->rate, touch->levers[1]),
                      lift_vec3_dot(body->rate, touch->levers[2])};
  LiftVec3 moving = lift_mat3_apply_transposed(&touch->axes, body->velocity);
  return lift_vec3_sub(lift_vec3_add(moving, turning), touch->wanted);
}

static double relax(Touch *touch, const LiftMass *mass, LiftBody *body) {
  LiftVec3 impulse = touch->impulse;
  impulse.z -= find_slip(touch, body).z * touch->normal_mass;
  impulse.z = MAX(impulse.z, 0);
  double change = set_impulse(touch, impulse, mass, body);

  LiftVec3 grip = lift_vec3_add_scaled(impulse, find_slip(touch, body), -touch->sliding_mass);
  grip = lift_vec3_limit(lift_vec3_horizontal(grip), friction * impulse.z);
  return change + set_impulse(touch, lift_vec3(grip.x, grip.y, impulse.z), mass, body);
}

/* Sequential impulses: each point in turn, until none has more to change. */
static void solve(const LiftScenery *scenery, const LiftStride *stride, guint32 hit,
                  LiftBody *body) {
  const LiftBody *before = stride->before;
  Touches touches;
  touches.stride = stride;
  touches.attitude = lift_quat_to_matrix(before->attitude);
  touches.count = 0;
  double speed = motion_size(stride->shape, body->velocity, body->rate);
  for (int i = 0; i < scenery->cast->count; i++)
    if (hit & 1U << i) {
      touch_actor(&touches, &scenery->cast->items[i]);
      speed += lift_vec3_length(scenery->cast->items[i].velocity);
    }
  touch_ground(&touches, scenery->terrain, 2 * stride->step * speed);

  for (int sweep = 0; sweep < MOST_SWEEPS; sweep++) {
    double change = 0;
    double support = 0;
    for (int i = 0; i < touches.count; i++) {
      change += relax(&touches.items[i], stride->mass, body);
      support += touches.items[i].impulse.z;
    }
    if (change <= 1e-4 * support)
      break;
  }

  LiftQuat turning = lift_quat_derivative(before->attitude, body->rate);
  body->position = lift_vec3_add_scaled(before->position, body->velocity, stride->step);
  body->attitude = lift_quat_unit(lift_quat_add_scaled(before->attitude, turning, stride->step));
}

/* How far the sphere is inside an actor at the end of the step, and the way out. */
static LiftActorGap find_overlap(const LiftActor *actor, const LiftStride *stride,
                                 const LiftBody *body) {
  LiftVec3 centre = lift_vec3_add_scaled(body->position, actor->velocity, -stride->step);
  LiftVec3 apart = lift_vec3_sub(centre, actor->position);
  double far = stride->shape->reach + (actor->size.x + actor->size.y + actor->size.z) / 2;
  if (lift_vec3_dot(apart, apart) > far * far)
    return (LiftActorGap){.distance = -HUGE_VAL};
  LiftActorGap gap = lift_actor_find_gap(actor, centre);
  return (LiftActorGap){stride->shape->reach - gap.distance, gap.normal};
}

static guint32 find_hits(const LiftCast *cast, const LiftStride *stride, const LiftBody *body) {
  guint32 hit = 0;
  for (int i = 0; i < cast->count; i++)
    if (find_overlap(&cast->items[i], stride, body).distance >= 0)
      hit |= 1U << i;
  return hit;
}

/* Takes out what overlap is left. The ground has the last word. */
static void separate(const LiftScenery *scenery, const LiftStride *stride, LiftBody *body) {
  for (int i = 0; i < scenery->cast->count; i++) {
    LiftActorGap overlap = find_overlap(&scenery->cast->items[i], stride, body);
    body->position =
        lift_vec3_add_scaled(body->position, overlap.normal, fmax(overlap.distance, 0));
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
  double reaches = scenery->terrain ? steepest_grade : 1.1;
  return position.z - lift_scenery_get_ground(scenery, position) <= reaches * shape->reach;
}

static void meet_solids(LiftContact *contact, const LiftScenery *scenery, const LiftStride *stride,
                        LiftBody *body) {
  const LiftShape *shape = stride->shape;
  LiftVec3 push = lift_vec3_sub(body->velocity, stride->before->velocity);
  LiftVec3 turn = lift_vec3_sub(body->rate, stride->before->rate);
  double negligible = rest_tolerance * lift_vec3_length(push);
  if (contact->resting && !contact->hit &&
      motion_size(shape, lift_vec3_sub(push, contact->resting_push),
                  lift_vec3_sub(turn, contact->resting_turn)) <= negligible) {
    hold_still(body, stride->before);
    return;
  }

  contact->resting = false;
  contact->touching = lift_contact_clearance(shape, body, scenery->terrain) <= 0;
  if (!contact->touching && !contact->hit)
    return;
  solve(scenery, stride, contact->hit, body);
  contact->resting_push = push;
  contact->resting_turn = turn;
  contact->resting = !contact->hit && motion_size(shape, body->velocity, body->rate) <= negligible;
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
  contact->hit = find_hits(scenery->cast, stride, body);
  if (contact->hit || is_near_ground(scenery, stride->shape, body->position))
    meet_solids(contact, scenery, stride, body);
  else
    contact->touching = contact->resting = false;
  contact->acceleration =
      lift_vec3_scale(lift_vec3_sub(body->velocity, free_velocity), 1 / stride->step);
}
