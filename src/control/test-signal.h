/* A step, a doublet or a chirp, added to one of the control loops. */
#pragma once

#include "physics/rig.h"
#include "schema/param.h"

typedef enum {
  LIFT_LOOP_ROLL,
  LIFT_LOOP_PITCH,
  LIFT_LOOP_YAW,
  LIFT_LOOP_HEIGHT,
  LIFT_LOOP_POSITION, /* along the heading */
  LIFT_LOOP_COUNT
} LiftLoop;
#define LIFT_LOOP_CHOICES LIFT_WORDS("roll", "pitch", "yaw", "height", "position")

typedef enum {
  LIFT_INTO_SETPOINT,
  LIFT_INTO_OUTPUT, /* moment, thrust or acceleration: where the loop is broken for its margins */
  LIFT_INTO_COUNT
} LiftInto;

typedef enum {
  LIFT_TEST_OFF,
  LIFT_TEST_STEP,
  LIFT_TEST_DOUBLET,
  LIFT_TEST_CHIRP,
} LiftTestShape;

/* clang-format off */
#define LIFT_TEST_PARAMS(X)                                                                        \
  X(LiftChoice, shape, N_("Shape"), N_("A doublet is a step up, then down, then back to nothing."),\
    .choices = LIFT_WORDS("off", "step", "doublet", "chirp"), .flags = LIFT_LIVE | LIFT_COMMON)    \
  X(LiftChoice, loop, N_("Loop"), N_("The one that gets it. Position is along the heading."),      \
    .choices = LIFT_LOOP_CHOICES, .flags = LIFT_LIVE | LIFT_COMMON)                                \
  X(LiftChoice, into, N_("Into"),                                                                  \
    N_("The loop's setpoint, or its output, where the Bode plot breaks it."),                      \
    .choices = LIFT_WORDS("setpoint", "output"), .flags = LIFT_LIVE | LIFT_COMMON)                 \
  X(double, amplitude, N_("Amplitude"),                                                            \
    N_("Of a setpoint in ° or m; of an output in N·m, N for height, or m/s² for position."),       \
    .unset = "auto", .min = -1e6, .max = 1e6, .flags = LIFT_LIVE | LIFT_COMMON)                    \
  X(double, start, N_("Start"),                                                                    \
    N_("Auto is a second into the flight, or whenever any of these is changed in flight."),        \
    .unit = LIFT_SECOND, .unset = "auto", .max = 86400, .step = 0.05, .flags = LIFT_LIVE)          \
  X(double, length, N_("Length"),                                                                  \
    N_("Auto is 2 s for a doublet and 20 s for a chirp, and lets a step last."),                   \
    .unit = LIFT_SECOND, .unset = "auto", .max = 86400, .step = 0.05,                              \
    .flags = LIFT_ABOVE_MIN | LIFT_LIVE)                                                           \
  X(double, from, N_("Chirp from"), N_("Its first frequency."),                                    \
    .unit = LIFT_HERTZ, .fallback = 0.2, .min = 0.001, .max = 10000, .flags = LIFT_LIVE)           \
  X(double, to, N_("Chirp to"), N_("Its last. Each octave gets the same time."),                   \
    .unit = LIFT_HERTZ, .fallback = 10, .min = 0.001, .max = 10000, .flags = LIFT_LIVE)
/* clang-format on */

typedef struct {
  LIFT_TEST_PARAMS(LIFT_AS_FIELD)
} LiftTestParams;

extern const LiftSection lift_test_section;

/* In which people read what is added there. */
LiftUnit lift_loop_get_unit(LiftLoop loop, LiftInto into);

/* In SI: a small one, which shows well and meets no limit of a usual vehicle. */
double lift_loop_choose_amplitude(LiftLoop loop, LiftInto into, const LiftMass *mass);

bool lift_loop_is_free(LiftLoop loop, LiftRig rig);

/* In SI, so many seconds after its start. */
double lift_test_signal_sample(const LiftTestParams *params, const LiftMass *mass, double time);
