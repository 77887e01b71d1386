#include "control/flip.h"

static const double full_turn = 2 * G_PI;
static const double longest_pulse = 1;

void lift_flip_start(LiftFlip *flip, LiftFlipDirection direction, const LiftTuning *tuning,
                     double heading) {
  static const LiftVec3 axes[] = {[LIFT_FLIP_BACK] = {0, -1, 0},
                                  [LIFT_FLIP_FORWARD] = {0, 1, 0},
                                  [LIFT_FLIP_LEFT] = {-1, 0, 0},
                                  [LIFT_FLIP_RIGHT] = {1, 0, 0}};
  /* As fast as the motors' lag allows, and within what moment the rotors can give. The turn's peak
   * acceleration is (2 pi / duration)^2. */
  double agility = fabs(lift_vec3_dot(axes[direction], tuning->agility));
  double duration = fmax(full_turn / sqrt(0.8 * agility + 1), 14 * tuning->lag);
  *flip = (LiftFlip){
      .stage = LIFT_FLIP_PULSE,
      .duration = CLAMP(duration, 0.7, 3),
      .level = lift_quat_from_axis_angle(lift_vec3(0, 0, 1), heading),
      .axis = axes[direction],
  };
}

/* Throws the vehicle up, so that it falls back to about the same height during the turn. */
static LiftAttitudeDemand pulse(LiftFlip *flip, const LiftTuning *tuning,
                                const LiftSensed *sensed) {
  double launch_speed = 0.35 * tuning->gravity * flip->duration;
  if (sensed->body->velocity.z >= launch_speed || flip->elapsed >= longest_pulse) {
    flip->stage = LIFT_FLIP_TURN;
    flip->elapsed = 0;
  }
  double weight = tuning->mass.mass * tuning->gravity;
  return (LiftAttitudeDemand){.axes = lift_quat_to_matrix(flip->level),
                              .thrust = fmin(2 * weight, 0.95 * sensed->most_thrust)};
}

/* The rate rises and falls as one wave of a cosine. The moment for it is asked for early by the
 * motors' lag. */
static LiftAttitudeDemand turn(LiftFlip *flip, const LiftTuning *tuning, const LiftSensed *sensed) {
  double frequency = full_turn / flip->duration;
  double phase = frequency * fmin(flip->elapsed, flip->duration);
  double acceleration =
      frequency * frequency * (sin(phase) + tuning->motor_lag * frequency * cos(phase));
  LiftQuat turned = lift_quat_from_axis_angle(flip->axis, phase - sin(phase));
  if (flip->elapsed >= flip->duration)
    flip->stage = LIFT_FLIP_IDLE;

  double weight = tuning->mass.mass * tuning->gravity;
  return (LiftAttitudeDemand){
      .axes = lift_quat_to_matrix(lift_quat_multiply(flip->level, turned)),
      .rate = lift_vec3_scale(flip->axis, frequency * (1 - cos(phase))),
      .angular_acceleration = lift_vec3_scale(flip->axis, acceleration),
      .thrust = weight * fmax(sensed->axes.z.z, 0.3),
  };
}

LiftAttitudeDemand lift_flip_step(LiftFlip *flip, const LiftTuning *tuning,
                                  const LiftSensed *sensed) {
  flip->elapsed += tuning->period;
  return flip->stage == LIFT_FLIP_PULSE ? pulse(flip, tuning, sensed) : turn(flip, tuning, sensed);
}
