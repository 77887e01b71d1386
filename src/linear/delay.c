#include "linear/delay.h"

#include "base/rotation.h"

#include <stdbool.h>

/* The C library has CMPLX only for GCC. */
static double complex make_complex(double real, double imaginary) {
  return real + imaginary * (double complex)I;
}

double complex lift_delta_of_frequency(double frequency, double period) {
  double half = frequency * period / 2;
  return 2 * sin(half) / period * make_complex(-sin(half), cos(half));
}

double complex lift_delta_to_pole(double complex delta, double period) {
  double real = creal(delta) * period;
  double imaginary = cimag(delta) * period;
  double growth = real * (2 + real) + imaginary * imaginary;
  return make_complex(log1p(fmax(growth, -1 + 1e-15)) / 2 / period,
                      atan2(imaginary, 1 + real) / period);
}

static bool is_short(double delay, double period) {
  return delay <= LIFT_DELAY_ORDER * period;
}

/* The states are the last three inputs. */
static LiftDelayModel shift(double periods, double period) {
  LiftDelayModel model = {.b = {1 / period}, .d = fmax(1 - periods, 0)};
  for (int i = 0; i < LIFT_DELAY_ORDER; i++) {
    model.a[i][i] = -1 / period;
    if (i > 0)
      model.a[i][i - 1] = 1 / period;
    model.c[i] = fmax(1 - fabs(periods - (i + 1)), 0);
  }
  return model;
}

/* With p = s τ, it is -1 + (240 + 24 p²) / (120 + 60 p + 12 p² + p³), sampled by Tustin's rule. */
static LiftDelayModel approximate(double delay, double period) {
  LiftMat3 a = {{0, 0, -120 / delay}, {1 / delay, 0, -60 / delay}, {0, 1 / delay, -12 / delay}};
  LiftVec3 c = {2, 0, 0.2};
  LiftMat3 implicit = {lift_vec3_add_scaled(lift_vec3(1, 0, 0), a.x, -period / 2),
                       lift_vec3_add_scaled(lift_vec3(0, 1, 0), a.y, -period / 2),
                       lift_vec3_add_scaled(lift_vec3(0, 0, 1), a.z, -period / 2)};
  LiftMat3 inverse = lift_mat3_inverse(&implicit);
  LiftVec3 x = lift_mat3_apply(&inverse, a.x);
  LiftVec3 y = lift_mat3_apply(&inverse, a.y);
  LiftVec3 z = lift_mat3_apply(&inverse, a.z);
  LiftVec3 b = lift_mat3_apply(&inverse, lift_vec3(0, 0, 120 / delay));
  LiftVec3 seen = lift_mat3_apply_transposed(&inverse, c);
  return (LiftDelayModel){{{x.x, y.x, z.x}, {x.y, y.y, z.y}, {x.z, y.z, z.z}},
                          {b.x, b.y, b.z},
                          {seen.x, seen.y, seen.z},
                          -1 + period / 2 * lift_vec3_dot(c, b)};
}

LiftDelayModel lift_delay_model(double delay, double period) {
  return is_short(delay, period) ? shift(delay / period, period) : approximate(delay, period);
}

double complex lift_delay_model_respond(double delay, double period, double frequency) {
  if (is_short(delay, period))
    return lift_delay_respond(delay, period, frequency);
  double p = 2 / period * tan(frequency * period / 2) * delay;
  double complex below = make_complex(120 - 12 * p * p, 60 * p - p * p * p);
  return conj(below) / below;
}

double complex lift_delay_respond(double delay, double period, double frequency) {
  double whole = floor(delay / period);
  double rest = delay / period - whole;
  double complex turn = make_complex(0, -frequency * period);
  return cexp(whole * turn) * (1 - rest + rest * cexp(turn));
}
