/* A controller to start from: PID on each Euler angle, under Liftscope's own position loops.
 *
 *   cc -shared -fPIC -O2 $(pkg-config --cflags liftscope) controller.c -o mine.so -lm
 *   liftscope step --controller mine.so --pane flow
 *
 * All that update() gets and gives is in SI and radians. liftscope.h describes each field. */
#include <liftscope.h>
#include <math.h>

/* These appear in the forms and the diagram, and as vehicle.controller.mine.kp and so on. The gains
 * are per unit inertia, so they suit vehicles of any size. */
enum {
  KP,
  KI,
  KD,
  YAW_SHARE
};

static const LiftscopeParameter parameters[] = {
    /* name, unit, value, min, max, label, help */
    [KP] = {"kp", "1/s^2", 60, 0, 2000, "P gain", "Angular acceleration for each radian of error."},
    [KI] = {"ki", NULL, 40, 0, 10000, "I gain", "The same for the integral of that error."},
    [KD] = {"kd", "1/s", 12, 0, 200, "D gain", "The same for each rad/s of error in the rate."},
    [YAW_SHARE] = {"yaw_share", "%", 30, 0, 100, "Yaw share",
                   "Of those gains, for the weak yaw axis."},
    {0},
};

/* These can be charted, as controller.roll_error and so on. */
enum {
  ROLL_ERROR,
  PITCH_ERROR,
  PITCH_INTEGRAL
};

static const LiftscopeSignal signals[] = {
    [ROLL_ERROR] = {"roll_error", "deg", "The wanted roll less the measured one."},
    [PITCH_ERROR] = {"pitch_error", "deg", "The same for pitch."},
    [PITCH_INTEGRAL] = {"pitch_integral", "deg/s^2", "What the I term adds about y."},
    {0},
};

static const double full_turn = 6.283185307179586;

/* Whatever must last until the next run belongs in loop->memory, and never in a static variable.
 * That is what lets a flight be rewound. */
static void update(LiftscopeLoop *loop) {
  const double *gains = loop->parameters;
  double *integrals = loop->memory;
  double errors[3];

  for (int axis = 0; axis < 3; axis++) {
    /* The short way round. Euler angles only work near level: try this on the backflip. */
    errors[axis] =
        loop->follows_rate ? 0 : remainder(loop->wanted_euler[axis] - loop->euler[axis], full_turn);
    if (!loop->is_held)
      integrals[axis] += gains[KI] * errors[axis] * loop->period;

    double acceleration = gains[KP] * errors[axis] + integrals[axis] +
                          gains[KD] * (loop->wanted_rate[axis] - loop->rate[axis]);
    loop->moment[axis] = loop->inertia[axis] * acceleration * (axis == 2 ? gains[YAW_SHARE] : 1);
  }

  /* loop->thrust stays as it came. To control the position too, set it from setpoint_position, and
   * work out your own wanted_euler first. */
  loop->signals[ROLL_ERROR] = errors[0];
  loop->signals[PITCH_ERROR] = errors[1];
  loop->signals[PITCH_INTEGRAL] = integrals[1];
}

const LiftscopeController liftscope_controller = {
    .version = LIFTSCOPE_CONTROLLER_VERSION,
    .name = "mine",
    .title = "My PID",
    .help = "Takes each Euler angle on its own.",
    .equation = "M = J (kp e + ki ∫ e dt + kd (Ωd − Ω))",
    .parameters = parameters,
    .signals = signals,
    .memory_size = 3,
    .update = update,
};
