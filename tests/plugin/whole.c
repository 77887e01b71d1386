/* A controller that holds the height by itself, with the fault that FAULT names. */
#include <liftscope.h>
#include <math.h>
#include <string.h>

#define HAS(fault) (strcmp(FAULT, fault) == 0)

static LiftscopeParameter parameters[] = {{"stiffness", "1/s^2", 4, 0, 100, "<b>50% & µ", ""},
                                          {"idle", "1/s^3", 0, 0, 1, NULL, NULL},
                                          {0}};

static void update(LiftscopeLoop *loop) {
  static double hidden;
  double error = loop->setpoint_position[2] - loop->position[2];
  loop->thrust =
      hidden + loop->mass * (loop->gravity + loop->parameters[0] * error - 3 * loop->velocity[2]);
  hidden = HAS("static") && loop->position[0] > 0.5 ? loop->position[2] : 0;
  loop->memory[2] = HAS("memory");
  for (int axis = 0; axis < 3; axis++)
    loop->moment[axis] = -loop->inertia[axis] * (30 * loop->euler[axis] + 10 * loop->rate[axis]);
  if (HAS("nan") && (loop->memory[0] += loop->period) > 0.5)
    loop->moment[1] = (double)NAN;
}

__attribute__((constructor)) static void spoil_parameter(void) {
  parameters->max = HAS("range") ? 0 : parameters->max;
}

const LiftscopeController liftscope_controller = {
    .version = LIFTSCOPE_CONTROLLER_VERSION + AHEAD,
    .name = NAME,
    .equation = "a < b & c",
    .parameters = parameters,
    .memory_size = 1,
    .controls_position = true,
    .update = update,
};
