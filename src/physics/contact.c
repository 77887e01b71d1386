#include "physics/contact.h"

enum {
  MOST_POINTS = LIFT_FOOT_COUNT + 8 + 2 * LIFT_MAX_ROTORS,
  MOST_SWEEPS = 200
};

static const double friction = 0.6;
/* Motion, or a change of load, below this part of the load counts as none. */
static const double rest_tolerance = 0.01;

/* A point that may touch the ground within this step. */
typedef struct {
  LiftVec3 levers[3]; /* the moment, in the body frame, of a unit force along world x, y and z */
  LiftVec3 turns[3];  /* what a unit impulse along each adds to the body's rate */
  double normal_mass, sliding_mass;
  double least_speed; /* upwards: it may close its gap to the ground, and no more */
  LiftVec3 impulse;   /* so far */
} Touch;

/* The points, in the body frame, of which one is the lowest when `up` is up. */
static int list_points(const LiftShape *shape, LiftVec3 up, LiftVec3 *points) {
  int count = 0;
  for (int i = 0; i < LIFT_FOOT_COUNT; i++)
    points[count++] = shape->feet[i];
  for (int i = 0; i < 8; i++)
    points[count++] =
        lift_vec3_multiply(shape->body, lift_vec3(i & 1 ? 1 : -1, i & 2 ? 1 : -1, i & 4 ? 1 : -1));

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

double lift_contact_clearance(const LiftShape *shape, const LiftBody *body) {
  LiftVec3 up = lift_quat_rotate(lift_quat_conjugate(body->attitude), lift_vec3(0, 0, 1));
  LiftVec3 points[MOST_POINTS];
  int count = list_points(shape, up, points);
  double lowest = 0;
  for (int i = 0; i < count; i++) {
    double height = lift_vec3_dot(up, points[i]);
    lowest = MIN(lowest, height);
  }
  return body->position.z + lowest;
}

/* How fast a point moves, as a change of velocity and rate makes it, at most. */
static double motion_size(const LiftShape *shape, LiftVec3 velocity, LiftVec3 rate) {
  return lift_vec3_length(velocity) + shape->reach * lift_vec3_length(rate);
}

static int find_touches(const LiftShape *shape, const LiftMass *mass, const LiftBody *before,
                        const LiftBody *body, double step, Touch *touches) {
  LiftMat3 world = lift_quat_to_matrix(lift_quat_conjugate(before->attitude));
  const LiftVec3 directions[] = {world.x, world.y, world.z};
  LiftVec3 points[MOST_POINTS];
  int point_count = list_points(shape, world.z, points);
  double within_reach = 2 * step * motion_size(shape, body->velocity, body->rate);

  int count = 0;
  for (int i = 0; i < point_count; i++) {
    double gap = before->position.z + lift_vec3_dot(world.z, points[i]);
    if (gap > within_reach)
      continue;
    Touch *touch = &touches[count++];
    double yields[3];
    for (int axis = 0; axis < 3; axis++) {
      touch->levers[axis] = lift_vec3_cross(points[i], directions[axis]);
      touch->turns[axis] = lift_mat3_apply(&mass->inverse_inertia, touch->levers[axis]);
      yields[axis] = 1 / mass->mass + lift_vec3_dot(touch->levers[axis], touch->turns[axis]);
    }
    /* One mass for both directions keeps friction opposite to the sliding. */
    touch->sliding_mass = 1 / MAX(yields[0], yields[1]);
    touch->normal_mass = 1 / yields[2];
    touch->least_speed = -MAX(gap, 0) / step;
    touch->impulse = (LiftVec3){0};
  }
  return count;
}

/* Makes the touch's impulse this one, and returns the size of the change. */
static double set_impulse(Touch *touch, LiftVec3 impulse, const LiftMass *mass, LiftBody *body) {
  LiftVec3 change = lift_vec3_sub(impulse, touch->impulse);
  touch->impulse = impulse;
  body->velocity = lift_vec3_add_scaled(body->velocity, change, 1 / mass->mass);
  body->rate = lift_vec3_add_scaled(body->rate, touch->turns[0], change.x);
  body->rate = lift_vec3_add_scaled(body->rate, touch->turns[1], change.y);
  body->rate = lift_vec3_add_scaled(body->rate, touch->turns[2], change.z);
  return fabs(change.x) + fabs(change.y) + fabs(change.z);
}

static double relax(Touch *touch, const LiftMass *mass, LiftBody *body) {
  LiftVec3 impulse = touch->impulse;
  double rising = body->velocity.z + lift_vec3_dot(body->rate, touch->levers[2]);
  impulse.z += (touch->least_speed - rising) * touch->normal_mass;
  impulse.z = MAX(impulse.z, 0);
  double change = set_impulse(touch, impulse, mass, body);

  LiftVec3 sliding = {body->velocity.x + lift_vec3_dot(body->rate, touch->levers[0]),
                      body->velocity.y + lift_vec3_dot(body->rate, touch->levers[1]), 0};
  LiftVec3 grip =
      lift_vec3_add_scaled(lift_vec3_horizontal(impulse), sliding, -touch->sliding_mass);
  grip = lift_vec3_limit(grip, friction * impulse.z);
  return change + set_impulse(touch, lift_vec3(grip.x, grip.y, impulse.z), mass, body);
}

/* Sequential impulses: each point in turn, until none has more to change. */
static void solve(const LiftShape *shape, const LiftMass *mass, const LiftBody *before,
                  LiftBody *body, double step) {
  Touch touches[MOST_POINTS];
  int count = find_touches(shape, mass, before, body, step, touches);
  for (int sweep = 0; sweep < MOST_SWEEPS; sweep++) {
    double change = 0;
    double support = 0;
    for (int i = 0; i < count; i++) {
      change += relax(&touches[i], mass, body);
      support += touches[i].impulse.z;
    }
    if (change <= 1e-4 * support)
      break;
  }

  LiftQuat turning = lift_quat_derivative(before->attitude, body->rate);
  body->position = lift_vec3_add_scaled(before->position, body->velocity, step);
  body->attitude = lift_quat_unit(lift_quat_add_scaled(before->attitude, turning, step));
}

static void hold_still(LiftBody *body, const LiftBody *before) {
  *body = (LiftBody){.position = before->position, .attitude = before->attitude};
}

void lift_contact_resolve(LiftContact *contact, const LiftShape *shape, const LiftMass *mass,
                          const LiftBody *before, LiftBody *body, double step) {
  if (body->position.z > 1.1 * shape->reach) {
    contact->touching = contact->resting = false;
    contact->acceleration = (LiftVec3){0};
    return;
  }

  LiftVec3 free_velocity = body->velocity;
  LiftVec3 push = lift_vec3_sub(body->velocity, before->velocity);
  LiftVec3 turn = lift_vec3_sub(body->rate, before->rate);
  double negligible = rest_tolerance * lift_vec3_length(push);

  if (contact->resting && motion_size(shape, lift_vec3_sub(push, contact->resting_push),
                                      lift_vec3_sub(turn, contact->resting_turn)) <= negligible) {
    hold_still(body, before);
  } else if (lift_contact_clearance(shape, body) <= 0) {
    solve(shape, mass, before, body, step);
    *contact = (LiftContact){.touching = true, .resting_push = push, .resting_turn = turn};
    contact->resting = motion_size(shape, body->velocity, body->rate) <= negligible;
    if (contact->resting)
      hold_still(body, before);
    body->position.z -= fmin(lift_contact_clearance(shape, body), 0);
  } else {
    contact->touching = contact->resting = false;
  }
  contact->acceleration = lift_vec3_scale(lift_vec3_sub(body->velocity, free_velocity), 1 / step);
}
