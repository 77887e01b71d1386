#include "baselines/baselines.h"

#include "base/rotation.h"

#define UNROLL _Pragma("GCC unroll 17")
#define INLINE G_ALWAYS_INLINE static inline

enum {
  POSITION = 0,
  VELOCITY = 3,
  ATTITUDE = 6,
  RATE = 10,
  ROTORS = 13,
  STATES = 17
};

typedef struct {
  double step, gravity, mass, inverse_mass, inverse_lag;
  LiftVec3 inertia, inverse_inertia;
  double effects[4][4], shares[4][4];
} Quad;

INLINE LiftVec3 get_vector(const double *values) {
  return lift_vec3(values[0], values[1], values[2]);
}

INLINE void put_vector(double *values, LiftVec3 vector) {
  values[0] = vector.x;
  values[1] = vector.y;
  values[2] = vector.z;
}

INLINE LiftQuat get_attitude(const double *state) {
  return (LiftQuat){state[ATTITUDE], state[ATTITUDE + 1], state[ATTITUDE + 2], state[ATTITUDE + 3]};
}

INLINE double dot4(const double *a, const double *b) {
  return (a[0] * b[0] + a[1] * b[1]) + (a[2] * b[2] + a[3] * b[3]);
}

INLINE LiftVec3 gyroscopic(const Quad *quad, LiftVec3 rate) {
  return lift_vec3_cross(rate, lift_vec3_multiply(quad->inertia, rate));
}

INLINE void control(const Quad *quad, const double *state, LiftVec3 goal, double *commands) {
  LiftMat3 axes = lift_quat_to_matrix(get_attitude(state));
  LiftVec3 rate = get_vector(state + RATE);
  LiftVec3 push = lift_vec3_scale(lift_vec3_sub(goal, get_vector(state + POSITION)), 4);
  push = lift_vec3_add_scaled(push, get_vector(state + VELOCITY), -3);
  push.z += quad->gravity;

  LiftVec3 z = lift_vec3_unit(push);
  LiftVec3 y = lift_vec3_unit(lift_vec3_cross(z, lift_vec3(1, 0, 0)));
  LiftVec3 x = lift_vec3_cross(y, z);
  LiftVec3 error = {lift_vec3_dot(z, axes.y) - lift_vec3_dot(y, axes.z),
                    lift_vec3_dot(x, axes.z) - lift_vec3_dot(z, axes.x),
                    lift_vec3_dot(y, axes.x) - lift_vec3_dot(x, axes.y)};
  LiftVec3 turn = lift_vec3_add_scaled(lift_vec3_scale(error, -50), rate, -18);
  double wrench[4] = {quad->mass * lift_vec3_dot(push, axes.z)};
  put_vector(wrench + 1,
             lift_vec3_add(gyroscopic(quad, rate), lift_vec3_multiply(quad->inertia, turn)));
  UNROLL for (int i = 0; i < 4; i++) {
    double square = dot4(quad->shares[i], wrench);
    commands[i] = sqrt(CLAMP(square, 0, 900 * 900));
  }
}

INLINE void derive(const Quad *quad, const double *state, const double *commands, double *slope) {
  double squares[4];
  double wrench[4];
  UNROLL for (int i = 0; i < 4; i++) {
    squares[i] = state[ROTORS + i] * state[ROTORS + i];
    slope[ROTORS + i] = (commands[i] - state[ROTORS + i]) * quad->inverse_lag;
  }
  UNROLL for (int i = 0; i < 4; i++) {
    wrench[i] = dot4(quad->effects[i], squares);
  }
  LiftVec3 rate = get_vector(state + RATE);
  LiftVec3 up = lift_quat_to_matrix(get_attitude(state)).z;
  LiftQuat turning = lift_quat_derivative(get_attitude(state), rate);
  put_vector(slope + POSITION, get_vector(state + VELOCITY));
  put_vector(slope + VELOCITY, lift_vec3_scale(up, wrench[0] * quad->inverse_mass));
  slope[VELOCITY + 2] -= quad->gravity;
  slope[ATTITUDE] = turning.w;
  put_vector(slope + ATTITUDE + 1, lift_vec3(turning.x, turning.y, turning.z));
  put_vector(slope + RATE,
             lift_vec3_multiply(lift_vec3_sub(get_vector(wrench + 1), gyroscopic(quad, rate)),
                                quad->inverse_inertia));
}

G_NO_INLINE static void step(const Quad *restrict quad, double *restrict state, LiftVec3 goal) {
  static const double weights[] = {1, 2, 2, 1};
  static const double advances[] = {0.5, 0.5, 1, 0};
  double commands[4];
  double slope[STATES];
  double probe[STATES];
  double sum[STATES];
  control(quad, state, goal, commands);
  UNROLL for (int stage = 0; stage < 4; stage++) {
    derive(quad, stage ? probe : state, commands, slope);
    UNROLL for (int i = 0; i < STATES; i++) {
      sum[i] = stage ? sum[i] + weights[stage] * slope[i] : slope[i];
      probe[i] = state[i] + advances[stage] * quad->step * slope[i];
    }
  }
  UNROLL for (int i = 0; i < STATES; i++) {
    state[i] += quad->step / 6 * sum[i];
  }
  double factor = 1 / lift_quat_length(get_attitude(state));
  UNROLL for (int i = 0; i < 4; i++) {
    state[ATTITUDE + i] *= factor;
  }
}

/* It chases a point round a circle, so that nothing decays to slow subnormal numbers. */
void lift_baseline_fly_bare(int steps) {
  static const int signs[4][4] = {{1, 1, 1, 1}, {1, -1, -1, 1}, {-1, -1, 1, 1}, {1, -1, 1, -1}};
  const double sizes[] = {1.4715e-5, 2.289e-6, 2.289e-6, 2.354e-7};
  Quad quad = {
      0.001, 9.81, 1.5, 1 / 1.5, 20, {0.02, 0.02, 0.036}, .inverse_inertia = {50, 50, 1 / 0.036}};
  for (int i = 0; i < 16; i++) {
    int axis = i / 4;
    quad.effects[axis][i % 4] = signs[axis][i % 4] * sizes[axis];
    quad.shares[i % 4][axis] = signs[axis][i % 4] / (4 * sizes[axis]);
  }
  double state[STATES] = {[ATTITUDE] = 1, [ROTORS] = 500, 500, 500, 500};
  LiftVec3 goal = {1, 0, 0};
  for (int i = 0; i < steps; i++) {
    step(&quad, state, goal);
    goal.x -= goal.y * quad.step;
    goal.y += goal.x * quad.step;
  }
  g_assert_cmpfloat(lift_vec3_distance(get_vector(state), goal), <, 1);
}
