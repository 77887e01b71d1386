#include "plugin/plugin-law.h"

#include "base/error.h"
#include "base/random.h"
#include "control/autopilot.h"

#include <string.h>

static void store_matrix(const LiftMat3 *matrix, double rows[3][3]) {
  lift_vec3_store(matrix->x, rows[0]);
  lift_vec3_store(matrix->y, rows[1]);
  lift_vec3_store(matrix->z, rows[2]);
}

static void tell_of_body(LiftscopeLoop *loop, const LiftSensed *sensed) {
  const LiftBody *body = sensed->body;
  lift_vec3_store(body->position, loop->position);
  lift_vec3_store(body->velocity, loop->velocity);
  memcpy(loop->quaternion, &body->attitude, sizeof loop->quaternion);
  store_matrix(&sensed->axes, loop->rotation);
  lift_vec3_store(lift_mat3_to_euler(&sensed->axes), loop->euler);
  lift_vec3_store(body->rate, loop->rate);
  loop->max_thrust = sensed->most_thrust;
}

static void tell_of_orders(LiftscopeLoop *loop, const LiftSetpoint *setpoint,
                           const LiftAttitudeDemand *demand) {
  lift_vec3_store(setpoint->position, loop->setpoint_position);
  lift_vec3_store(setpoint->velocity, loop->setpoint_velocity);
  lift_vec3_store(setpoint->feed_forward, loop->setpoint_acceleration);
  loop->setpoint_yaw = setpoint->heading;
  loop->follows_rate = demand->is_rate_alone;
  store_matrix(&demand->axes, loop->wanted_rotation);
  lift_vec3_store(lift_mat3_to_euler(&demand->axes), loop->wanted_euler);
  lift_vec3_store(demand->rate, loop->wanted_rate);
  loop->thrust = demand->thrust;
}

LiftWrench lift_plugin_law_turn(const LiftLoops *loops, const LiftAttitudeDemand *demand) {
  const LiftTuning *tuning = loops->tuning;
  const LiftMat3 *inertia = &tuning->mass.inertia;
  LiftscopeLoop loop = {
      .period = tuning->period,
      .follows_position = lift_autopilot_list_jobs(loops->pilot) & LIFT_JOB_POSITION &&
                          !lift_autopilot_holds_height_alone(loops->pilot),
      .mass = tuning->mass.mass,
      .inertia = {inertia->x.x, inertia->y.y, inertia->z.z},
      .gravity = tuning->gravity,
      .is_held = loops->is_held,
      .parameters = tuning->params.added.values[tuning->law - LIFT_BUILT_IN_LAWS],
      .memory = loops->memory->numbers,
      .signals = loops->memory->signals,
  };
  tell_of_body(&loop, loops->sensed);
  LiftSetpoint setpoint = lift_autopilot_get_setpoint(loops->pilot);
  tell_of_orders(&loop, &setpoint, demand);
  LiftVec3 euler = lift_vec3_load(loop.wanted_euler);
  ((const LiftPluginLaw *)lift_law_of(tuning))->controller->update(&loop);

  if (lift_vec3_distance(euler, lift_vec3_load(loop.wanted_euler)) > 0)
    loops->demands->axes =
        lift_quat_to_matrix(lift_quat_from_euler(lift_vec3_load(loop.wanted_euler)));
  loops->demands->rate = lift_vec3_load(loop.wanted_rate);
  return (LiftWrench){loop.thrust, lift_vec3_load(loop.moment)};
}

/* Trying it out. */

enum {
  TRIES = 32
};

static LiftVec3 draw_vector(LiftRandom *random, double size) {
  double numbers[3];
  for (int i = 0; i < 3; i++)
    numbers[i] = size * lift_random_normal(random);
  return lift_vec3_load(numbers);
}

/* Off on every axis, by a little or a lot as the number says, so that any integral or filter moves.
 */
static LiftWrench try_out(const LiftPluginLaw *plugin, int number, LiftLawMemory *memory) {
  LiftRandom random = lift_random_begin(number, "controller");
  double size = number % 2 ? 2 : 0.02;
  double parameters[LIFT_MAX_ADDED_PARAMS];
  LiftBody body = {.position = draw_vector(&random, size)};
  body.velocity = draw_vector(&random, size);
  body.attitude = lift_quat_from_euler(draw_vector(&random, size / 8));
  body.rate = draw_vector(&random, size);
  *memory = (LiftLawMemory){0};
  LiftscopeLoop loop = {.period = 0.001,
                        .follows_position = number % 4 < 3,
                        .mass = 1,
                        .inertia = {0.01, 0.01, 0.02},
                        .gravity = 9.81,
                        .parameters = parameters,
                        .memory = memory->numbers,
                        .signals = memory->signals};
  lift_section_reset(&plugin->section, parameters);
  tell_of_body(&loop, &(LiftSensed){&body, lift_quat_to_matrix(body.attitude), .most_thrust = 20});
  tell_of_orders(
      &loop, &(LiftSetpoint){0},
      &(LiftAttitudeDemand){lift_quat_to_matrix((LiftQuat){1, 0, 0, 0}), .thrust = loop.gravity});
  plugin->controller->update(&loop);
  return (LiftWrench){loop.thrust, lift_vec3_load(loop.moment)};
}

/* The second round goes backwards, so that each try follows another than before. */
gboolean lift_plugin_law_check(const LiftPluginLaw *plugin, GError **error) {
  LiftWrench first[TRIES];
  LiftLawMemory memory;
  for (int i = 0; i < TRIES; i++) {
    first[i] = try_out(plugin, i, &memory);
    for (int used = LIFT_LAW_NUMBERS; used > plugin->law.memory_count; used--)
      if (memory.numbers[used - 1] != 0)
        return lift_fail(error, LIFT_ERROR_INPUT,
                         _("it uses more memory than it declares. Set its “memory_size” to %d."),
                         used);
  }
  for (int i = TRIES; i-- > 0;) {
    LiftWrench gap = lift_wrench_add_scaled(try_out(plugin, i, &memory), first[i], -1);
    if (fabs(gap.thrust) + lift_vec3_length(gap.moment) > 0)
      return lift_fail(error, LIFT_ERROR_INPUT,
                       _("it gives different outputs for the same inputs, so a flight could not be "
                         "rewound. Keep its state in “memory”, and none in static variables."));
  }
  return TRUE;
}
