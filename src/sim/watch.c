#include "sim/watch.h"

#include "sim/kind.h"

/* Far beyond any flight, and small enough that every signal computed from it is finite. */
static const double largest_value = 1e12;
/* RK4 turns a body by this many radians in one step with an error of 4 in 100,000. */
static const double largest_turn = 0.5;
/* Mach 0.3, above which air no longer flows as if incompressible. */
static const double largest_airspeed = 100;
static const double takeoff_clearance = 0.01;

/* What a prop is called. */
static const char *const *const shape_names = LIFT_SHAPE_CHOICES;

static const char *find_invalid_part(LiftVec3 vector, const char *x, const char *y, const char *z) {
  if (fabs(vector.x) < largest_value && fabs(vector.y) < largest_value)
    return fabs(vector.z) < largest_value ? NULL : z;
  return fabs(vector.x) < largest_value ? y : x;
}

/* Causes come before their effects. */
const char *lift_watch_find_invalid(const LiftState *state) {
  const LiftBody *body = &state->body;
  const LiftWrench *wanted = &state->pilot.demands.wrench;
  if (lift_autopilot_is_engaged(&state->pilot) &&
      !isfinite(wanted->thrust + wanted->moment.x + wanted->moment.y + wanted->moment.z))
    return isfinite(wanted->thrust) ? "demand.moment" : "demand.thrust";
  const char *name = isfinite(state->supply.draw.power)
                         ? find_invalid_part(body->rate, "rate.p", "rate.q", "rate.r")
                         : "thrust";
  if (!name && !isfinite(body->attitude.w))
    name = "quaternion.w";
  if (!name)
    name = find_invalid_part(body->velocity, "velocity.x", "velocity.y", "velocity.z");
  return name ? name : find_invalid_part(body->position, "position.x", "position.y", "position.z");
}

typedef struct {
  LiftState *state;
  const LiftScenario *scenario;
  LiftEvent *events;
  int count;
} Report;

static void report(Report *found, LiftEventKind kind, double value) {
  found->events[found->count++] = (LiftEvent){kind, lift_state_get_time(found->state), value, NULL};
}

/* A notice comes once in a flight. */
static void notice(Report *found, LiftEventKind kind, double value) {
  LiftWatch *watch = &found->state->watch;
  if (!(watch->noticed & 1U << kind))
    report(found, kind, value);
  watch->noticed |= 1U << kind;
}

/* The tumbling after a crash is part of it. */
static void crash(Report *found, double speed) {
  LiftState *state = found->state;
  if (!state->watch.crashed)
    report(found, LIFT_EVENT_CRASH, speed);
  if (!state->watch.crashed && !lift_state_can(state, LIFT_CAN_STAND))
    lift_state_set_ending(state, LIFT_ENDING_FINAL, state->tick);
  state->watch.crashed = true;
  state->watch.airborne = false;
  /* Autopilots disarm on a crash. Rotors that are driven by hand are the user's to stop. */
  if (lift_autopilot_is_engaged(&state->pilot))
    lift_autopilot_stop(&state->pilot);
}

static void watch_touch(Report *found, const LiftBody *before) {
  LiftState *state = found->state;
  LiftWatch *watch = &state->watch;
  double speed = lift_vec3_distance(before->velocity, state->contact.deck_velocity);
  bool overturned = lift_quat_to_matrix(state->body.attitude).z.z < 0;
  if (overturned || !lift_state_can(state, LIFT_CAN_STAND) ||
      (watch->airborne && speed > state->craft.crash_speed))
    crash(found, speed);
  else if (!watch->crashed && watch->airborne)
    report(found, state->contact.wet ? LIFT_EVENT_SPLASHDOWN : LIFT_EVENT_TOUCHDOWN, speed);
  watch->airborne = false;
}

static double find_clearance(const LiftState *state, const LiftTerrain *terrain) {
  const LiftShape *shape = &state->craft.shape;
  double other =
      fmax(state->system.world.sea_level, lift_cast_find_deck(&state->cast, state->body.position));
  return fmin(lift_contact_clearance(shape, &state->body, terrain),
              state->body.position.z + shape->feet[0].z - other);
}

static void watch_ground(Report *found, const LiftTerrain *terrain, const LiftBody *before) {
  LiftState *state = found->state;
  LiftWatch *watch = &state->watch;
  if (lift_contact_is_down(&state->contact)) {
    watch_touch(found, before);
  } else if (!watch->airborne && lift_state_can(state, LIFT_CAN_STAND) &&
             !(watch->crashed && state->pilot.mode == LIFT_MODE_STOPPED) &&
             find_clearance(state, terrain) >
                 (watch->crashed ? 2 * state->craft.shape.reach : takeoff_clearance)) {
    report(found, LIFT_EVENT_TAKEOFF, 0);
    watch->airborne = true;
    watch->crashed = false;
  }
}

/* Scraping along an actor is one collision, until the vehicle is its own reach away. */
static void watch_actors(Report *found, const LiftBody *before) {
  LiftState *state = found->state;
  guint32 fresh = state->contact.hit & ~state->watch.hit;
  double fastest = -1;
  int which = 0;
  state->watch.hit |= fresh;
  for (int i = 0; i < state->cast.count && state->watch.hit; i++) {
    const LiftActor *actor = &state->cast.items[i];
    double speed = lift_vec3_distance(before->velocity, actor->velocity);
    if (fresh & 1U << i && speed > fastest) {
      fastest = speed;
      which = i;
    }
    if (lift_actor_find_gap(actor, state->body.position).distance > 2 * state->craft.shape.reach)
      state->watch.hit &= ~(1U << i);
  }
  if (!fresh)
    return;
  report(found, LIFT_EVENT_COLLISION, fastest);
  const char *name = found->scenario->plan->actor_names[which];
  found->events[found->count - 1].detail =
      name ? name : shape_names[state->cast.items[which].shape];
  if (fastest > state->craft.crash_speed)
    crash(found, fastest);
}

static void watch_battery(Report *found) {
  const LiftBatteryParams *battery = &found->state->system.vehicle.airframe.battery;
  const LiftSupply *supply = &found->state->supply;
  if (!lift_battery_exists(battery))
    return;
  if (supply->charge <= battery->reserve)
    notice(found, LIFT_EVENT_BATTERY_RESERVE, 0);
  if (supply->charge <= 0)
    notice(found, LIFT_EVENT_BATTERY_EMPTY, 0);
  if (supply->draw.current > battery->max_current)
    notice(found, LIFT_EVENT_OVERCURRENT, supply->draw.current);
}

static bool is_longer(LiftVec3 vector, double length) {
  return lift_vec3_dot(vector, vector) > length * length;
}

static void watch_validity(Report *found) {
  const LiftState *state = found->state;
  const LiftBody *body = &state->body;
  LiftVec3 airspeed = lift_vec3_sub(body->velocity, state->around.wind);
  if (is_longer(lift_vec3_scale(body->rate, state->step), largest_turn))
    notice(found, LIFT_EVENT_COARSE_STEP, lift_vec3_length(body->rate));
  if (!lift_state_can(state, LIFT_CAN_HOVER))
    return; /* the air does nothing to it */
  if (body->position.z > state->around.ceiling && state->around.density_gradient != 0)
    notice(found, LIFT_EVENT_TOO_HIGH, state->around.ceiling);
  if (is_longer(airspeed, largest_airspeed) && state->around.density > 0)
    notice(found, LIFT_EVENT_TOO_FAST, lift_vec3_length(airspeed));
}

int lift_watch_step(LiftState *state, const LiftTerrain *terrain, const LiftScenario *scenario,
                    const LiftBody *before, LiftEvent *events) {
  Report found = {state, scenario, events, 0};
  if (state->contact.hit | state->watch.hit)
    watch_actors(&found, before);
  watch_ground(&found, terrain, before);
  watch_battery(&found);
  watch_validity(&found);
  return found.count;
}
