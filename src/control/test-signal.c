#include "control/test-signal.h"

#define LIFT_OWNER LiftTestParams
const LiftSection lift_test_section = LIFT_SECTION(LIFT_TEST_PARAMS);
#undef LIFT_OWNER

LiftUnit lift_loop_get_unit(LiftLoop loop, LiftInto into) {
  if (loop < LIFT_LOOP_HEIGHT)
    return into == LIFT_INTO_SETPOINT ? LIFT_DEGREE : LIFT_NEWTON_METRE;
  if (into == LIFT_INTO_SETPOINT)
    return LIFT_METRE;
  return loop == LIFT_LOOP_HEIGHT ? LIFT_NEWTON : LIFT_METRE_PER_SECOND_SQUARED;
}

double lift_loop_choose_amplitude(LiftLoop loop, LiftInto into, const LiftMass *mass) {
  const double outputs[] = {2 * mass->inertia.x.x, 2 * mass->inertia.y.y, mass->inertia.z.z / 2,
                            0.3 * mass->mass, 0.3};
  if (into == LIFT_INTO_OUTPUT)
    return outputs[loop];
  return loop < LIFT_LOOP_HEIGHT ? lift_unit_to_si(LIFT_DEGREE, 5) : 0.1;
}

bool lift_loop_is_free(LiftLoop loop, LiftRig rig) {
  LiftVec3 turns = lift_rig_get_turns(rig);
  LiftVec3 moves = lift_rig_get_moves(rig);
  return (const double[]){turns.x, turns.y, turns.z, moves.z, moves.x}[loop] != 0;
}

static double sample_chirp(const LiftTestParams *params, double length, double time) {
  double growth = log(params->to / params->from) / length;
  double turns = params->from * (growth != 0 ? expm1(growth * time) / growth : time);
  return sin(2 * G_PI * turns);
}

double lift_test_signal_sample(const LiftTestParams *params, const LiftMass *mass, double time) {
  static const double usual_lengths[] = {
      [LIFT_TEST_STEP] = HUGE_VAL, [LIFT_TEST_DOUBLET] = 2, [LIFT_TEST_CHIRP] = 20};
  double length = lift_given_or(params->length, usual_lengths[params->shape]);
  if (params->shape == LIFT_TEST_OFF || time < 0 || time >= length)
    return 0;
  double amplitude =
      lift_given(params->amplitude)
          ? lift_unit_to_si(lift_loop_get_unit(params->loop, params->into), params->amplitude)
          : lift_loop_choose_amplitude(params->loop, params->into, mass);
  if (params->shape == LIFT_TEST_CHIRP)
    return amplitude * sample_chirp(params, length, time);
  return params->shape == LIFT_TEST_DOUBLET && time >= length / 2 ? -amplitude : amplitude;
}
