#include "sim/check.h"

#include "physics/hover.h"
#include "schema/reader.h"
#include "sim/state.h"

static void check_inertia(const LiftNumbers *inertia, const char *path, LiftProblems *problems) {
  if (inertia->count == 0)
    return;
  if (inertia->count != 3 && inertia->count != 6) {
    lift_problems_error(
        problems, NULL, path,
        _("it has %d values. Give Ixx, Iyy and Izz, or those and Ixy, Ixz and Iyz."),
        inertia->count);
    return;
  }
  LiftMat3 tensor = lift_inertia_tensor(inertia);
  LiftVec3 moments = lift_mat3_eigenvalues(&tensor);
  if (!(moments.x > 1e-15 && moments.x > 1e-9 * moments.z))
    lift_problems_error(problems, NULL, path,
                        _("it is zero or negative about some axis. Make Ixx, Iyy and Izz positive, "
                          "and any further entries smaller than those."));
}

static void check_layout(const LiftAirframe *airframe, LiftProblems *problems) {
  if (airframe->layout < 0 && airframe->rotors.count == 0)
    lift_problems_error(
        problems, NULL, "vehicle",
        _("it has no rotors. Add “layout” and “arm_length”, or a list of “rotors”."));
  else if (airframe->layout >= 0 && !lift_given(airframe->arm_length))
    lift_problems_error(problems, NULL, "vehicle.layout",
                        _("a layout needs a size. Add “arm_length”."));
}

static void check_speeds(const LiftAirframe *airframe, LiftProblems *problems) {
  const LiftRotorParams *rotor = &airframe->rotor;
  if (!lift_given(rotor->max_speed) && !lift_given(rotor->kv))
    lift_problems_error(problems, NULL, "vehicle.rotor",
                        _("it has no top speed. Add “max_speed”, or “kv” and a battery."));
  else if (lift_given(rotor->kv) && !lift_battery_exists(&airframe->battery))
    lift_problems_error(problems, NULL, "vehicle.rotor.kv",
                        _("without a battery there is no voltage. Add one, or give “max_speed”."));
  else if (rotor->min_speed >= lift_airframe_get_max_speed(airframe))
    lift_problems_error(problems, NULL, "vehicle.rotor.min_speed",
                        _("the idle speed is not below the top speed. Lower it."));
}

static void check_curve(const LiftNumbers *curve, LiftProblems *problems) {
  for (int i = 1; i < curve->count; i++)
    if (curve->values[i] < curve->values[i - 1]) {
      lift_problems_error(problems, NULL, "vehicle.battery.voltage_curve",
                          _("it falls at item %d. List the voltages from empty to full."), i + 1);
      return;
    }
}

void lift_check_system(const LiftSystem *system, LiftProblems *problems) {
  const LiftVehicle *vehicle = &system->vehicle;
  LiftReader reader = {(void *)system, &lift_system_section, "", problems, NULL, NULL};
  lift_reader_require(&reader);
  check_inertia(&vehicle->airframe.inertia, "vehicle.inertia", problems);
  check_inertia(&vehicle->controller.nominal.inertia, "vehicle.controller.nominal.inertia",
                problems);
  check_layout(&vehicle->airframe, problems);
  check_speeds(&vehicle->airframe, problems);
  check_curve(&vehicle->airframe.battery.voltage_curve, problems);
}

void lift_check_rotor_speeds(const LiftNumbers *speeds, int rotor_count, const LiftPlace *place,
                             const char *path, LiftProblems *problems) {
  if (speeds->count > 1 && speeds->count != rotor_count)
    lift_problems_error(problems, place, path,
                        _("there are %d speeds for %d rotors. Give one for each, or one for all."),
                        speeds->count, rotor_count);
}

static void check_initial(const LiftInitial *initial, int rotor_count, LiftProblems *problems) {
  const double *parts = initial->quaternion.values;
  double length = lift_quat_length((LiftQuat){parts[0], parts[1], parts[2], parts[3]});
  if (initial->quaternion.count > 0 && length < 1e-6)
    lift_problems_error(problems, NULL, "initial.quaternion",
                        _("all zeros are no attitude. Level is [1, 0, 0, 0]."));
  else if (initial->quaternion.count > 0 && fabs(length - 1) > 0.02)
    lift_problems_warning(problems, NULL, "initial.quaternion",
                          _("its length is not 1, so it is scaled. Check its entries."));
  if (initial->position.z < 0)
    lift_problems_warning(problems, NULL, "initial.position",
                          _("it is below the ground, so the flight starts on it. Up is positive."));
  lift_check_rotor_speeds(&initial->rotor_speeds, rotor_count, NULL, "initial.rotor_speeds",
                          problems);
}

static void warn_of_vehicle(const LiftState *state, LiftProblems *problems) {
  const LiftMixer *mixer = &state->pilot.tuning.mixer;
  LiftHover hover = lift_hover_compute(&state->system.vehicle.airframe, &state->system.world);
  LiftVec3 moments = lift_mat3_eigenvalues(&state->craft.mass.inertia);
  if (moments.z > (moments.x + moments.y) * (1 + 1e-6))
    lift_problems_warning(problems, NULL, "vehicle.inertia",
                          _("no body has one moment of inertia above the sum of the other two. It "
                            "flies as given; check the largest."));

  if (!(hover.thrust_to_weight > 1)) {
    g_autofree char *share = lift_unit_format_round(LIFT_PERCENT, hover.thrust_to_weight);
    lift_problems_warning(problems, NULL, "vehicle",
                          _("it cannot hover: full thrust is %s of its weight. Make it lighter, or "
                            "check the rotors, the battery and the air."),
                          share);
  } else if (state->craft.min_speed > hover.speed && hover.speed > 0) {
    lift_problems_warning(problems, NULL, "vehicle.rotor.min_speed",
                          _("at this idle speed it climbs, and cannot come down. Lower it."));
  } else if (!mixer->controls[LIFT_MIX_ROLL] || !mixer->controls[LIFT_MIX_PITCH]) {
    lift_problems_warning(problems, NULL, "vehicle.rotors",
                          _("they stand in one line, so it cannot keep level. Spread them out."));
  } else if (!mixer->controls[LIFT_MIX_YAW]) {
    lift_problems_warning(problems, NULL, "vehicle.rotors",
                          _("it cannot control its yaw. That takes four or more rotors, with "
                            "alternating spins and a torque coefficient."));
  }
}

static void warn_of_unused(const LiftState *state, LiftProblems *problems) {
  const LiftVehicle *vehicle = &state->system.vehicle;
  if (vehicle->airframe.layout < 0 && lift_given(vehicle->airframe.arm_length))
    lift_problems_warning(problems, NULL, "vehicle.arm_length",
                          _("it has no effect on rotors that are listed one by one. Choose a "
                            "layout, or move the rotors."));
  double rate = 1 / state->pilot.tuning.period;
  if (fabs(vehicle->controller.rate / rate - 1) > 1e-6)
    lift_problems_warning(problems, NULL, "vehicle.controller.rate",
                          _("it runs at %.6g Hz, because its period is a whole number of steps. "
                            "Choose a “step” that divides the period."),
                          rate);
}

static void warn_of_start(const LiftState *state, const LiftNumbers *speeds,
                          LiftProblems *problems) {
  bool too_fast = false;
  for (int i = 0; i < speeds->count; i++)
    too_fast |= speeds->values[i] > state->craft.max_speed * (1 + 1e-9);
  if (too_fast)
    lift_problems_warning(problems, NULL, "initial.rotor_speeds",
                          _("this is above the rotors' top speed. Check that it is in rpm."));
}

static void warn_of_step(const LiftState *state, LiftProblems *problems) {
  const LiftTuning *tuning = &state->pilot.tuning;
  double damping = state->craft.rate_damping / lift_mat3_eigenvalues(&state->craft.mass.inertia).x;
  if (damping * state->step > 0.5)
    lift_problems_warning(problems, NULL, "step",
                          _("it is too coarse for the rate damping, so the motion is inexact. Make "
                            "it shorter."));
  else if (tuning->params.rate_gain * tuning->period > 0.3)
    lift_problems_warning(problems, NULL,
                          tuning->period_steps > 1 ? "vehicle.controller.rate" : "step",
                          _("the controller runs too seldom for its rate gain, which adds a delay "
                            "of its own. Run it more often."));
}

void lift_check_setup(const LiftSetup *setup, LiftProblems *problems) {
  lift_check_system(&setup->system, problems);
  if (lift_problems_has_errors(problems))
    return;
  check_initial(&setup->initial, lift_airframe_get_mounts(&setup->system.vehicle.airframe).count,
                problems);
  if (lift_problems_has_errors(problems))
    return;

  g_autofree LiftState *state = g_new(LiftState, 1);
  lift_state_init(state, setup);
  warn_of_vehicle(state, problems);
  warn_of_unused(state, problems);
  warn_of_start(state, &setup->initial.rotor_speeds, problems);
  warn_of_step(state, problems);
}
