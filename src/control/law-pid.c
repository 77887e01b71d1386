/* The classic cascade of autopilots: P on each Euler angle, and PID on each body rate. It takes the
 * angles' rates for the body's, which holds near level. Past 90° of pitch, roll and yaw jump by
 * half a turn and pitch runs backwards, so it cannot fly a backflip. */
#include "control/law.h"

#define LIFT_OWNER LiftPidParams
const LiftSection lift_pid_section = LIFT_SECTION(LIFT_PID_PARAMS);
#undef LIFT_OWNER

enum {
  SUM,     /* the integral term, an angular acceleration */
  FILTERED /* the body rate */
};

/* Near level, the P terms are then the geometric law's. */
static bool tune(LiftTuning *tuning, const LiftPlant *plant G_GNUC_UNUSED) {
  const LiftControllerParams *all = &tuning->params;
  LiftPidParams *pid = &tuning->params.pid;
  pid->angle_p = lift_given_or(pid->angle_p, all->attitude_gain * tuning->inverse_rate_gains.x);
  pid->rate_p = lift_given_or(pid->rate_p, all->rate_gain);
  pid->rate_i = lift_given_or(pid->rate_i, pid->rate_p * all->integral_gain / 2);
  pid->rate_d = lift_given_or(pid->rate_d, pid->rate_p * tuning->motor_lag / 2);
  pid->yaw_angle_p = lift_given_or(pid->yaw_angle_p, all->yaw_gain * tuning->inverse_rate_gains.z);
  pid->yaw_rate_p = lift_given_or(pid->yaw_rate_p, all->yaw_rate_gain);
  pid->yaw_rate_i = lift_given_or(pid->yaw_rate_i, pid->yaw_rate_p * all->integral_gain / 2);
  return true;
}

static void start(LiftLawMemory *memory, const LiftBody *body) {
  memory->vectors[FILTERED] = body->rate;
}

static LiftVec3 find_rate_demand(const LiftLoops *loops, const LiftAttitudeDemand *demand) {
  const LiftPidParams *pid = &loops->tuning->params.pid;
  if (demand->is_rate_alone)
    return demand->rate;
  LiftVec3 error =
      lift_vec3_sub(lift_mat3_to_euler(&demand->axes), lift_mat3_to_euler(&loops->sensed->axes));
  return lift_vec3_add(demand->rate,
                       lift_vec3(pid->angle_p * lift_angle_wrap(error.x), pid->angle_p * error.y,
                                 pid->yaw_angle_p * lift_angle_wrap(error.z)));
}

static LiftWrench turn(const LiftLoops *loops, const LiftAttitudeDemand *demand) {
  const LiftTuning *tuning = loops->tuning;
  const LiftPidParams *pid = &tuning->params.pid;
  LiftVec3 *kept = loops->memory->vectors;
  LiftVec3 rate = loops->sensed->body->rate;
  loops->demands->rate = find_rate_demand(loops, demand);
  LiftVec3 error = lift_vec3_multiply(lift_vec3_sub(loops->demands->rate, rate),
                                      lift_rig_get_turns(tuning->rig));

  LiftVec3 sum_gains = {pid->rate_i, pid->rate_i, pid->yaw_rate_i};
  if (!tuning->params.integral)
    kept[SUM] = (LiftVec3){0};
  else if (!loops->is_held)
    kept[SUM] =
        lift_vec3_add_scaled(kept[SUM], lift_vec3_multiply(sum_gains, error), tuning->period);

  double lag = 1 / (2 * G_PI * pid->cutoff);
  LiftVec3 change =
      lift_vec3_scale(lift_vec3_sub(rate, kept[FILTERED]), 1 / (lag + tuning->period));
  kept[FILTERED] = lift_vec3_add_scaled(kept[FILTERED], change, tuning->period);

  LiftVec3 wanted = lift_vec3_multiply(lift_vec3(pid->rate_p, pid->rate_p, pid->yaw_rate_p), error);
  wanted = lift_vec3_add_scaled(lift_vec3_add(wanted, kept[SUM]), lift_vec3_horizontal(change),
                                -pid->rate_d);
  return (LiftWrench){demand->thrust, lift_mat3_apply(&tuning->mass.inertia, wanted)};
}

static const LiftBlock angle_block = {
    LIFT_JOB_ATTITUDE,
    N_("Angle P"),
    N_("Takes each Euler angle on its own, and its rate for a body rate. That holds near level, "
       "and "
       "fails past 90° of pitch."),
    "<i>p</i><sub>d</sub> = <i>P</i> (φ<sub>d</sub> − φ)\n"
    "<i>q</i><sub>d</sub> = <i>P</i> (θ<sub>d</sub> − θ)\n"
    "<i>r</i><sub>d</sub> = <i>P</i><sub>ψ</sub> (ψ<sub>d</sub> − ψ)",
    LIFT_WORDS("vehicle.controller.law", "vehicle.controller.pid.angle_p",
               "vehicle.controller.pid.yaw_angle_p"),
    {N_("Rates"), "setpoint.p, setpoint.q, setpoint.r"},
    {N_("Attitude"), "attitude"},
};

static const LiftBlock rate_block = {
    LIFT_JOB_RATE,
    N_("Rate PID"),
    N_("D acts on the filtered measurement, so a step does not kick it. The integral waits while "
       "the mixer is at a limit."),
    "<i>e</i> = Ω<sub>d</sub> − Ω\n"
    "<i>M</i> = <i>J</i> (<i>P</i> <i>e</i> + <i>I</i> ∫ <i>e</i> d<i>t</i> − <i>D</i> "
    "dΩ/d<i>t</i>)",
    LIFT_WORDS("vehicle.controller.pid.rate_p", "vehicle.controller.pid.rate_i",
               "vehicle.controller.pid.rate_d", "vehicle.controller.pid.cutoff",
               "vehicle.controller.pid.yaw_rate_p", "vehicle.controller.pid.yaw_rate_i",
               "vehicle.controller.rate"),
    {N_("Moment"), "demand.moment"},
    {N_("Rates"), "rate"},
};

const LiftLaw lift_pid_law = {
    .tune = tune,
    .start = start,
    .accelerate = lift_law_accelerate_in_cascade,
    .turn = turn,
    .blocks = {&lift_position_block, &lift_velocity_block, &angle_block, &rate_block},
    .main_gain = "vehicle.controller.pid.angle_p",
    .memory_count = 6,
    .memory_names = {N_("Integral action"), N_("D filter")},
};
