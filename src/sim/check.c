#include "sim/check.h"

#include "base/rotation.h"
#include "schema/reader.h"
#include "sim/casting.h"

/* Whether a value was refused, in which case nothing more is to be said of it. */
static bool was_refused(const LiftProblems *problems, const char *const *paths) {
  for (; *paths; paths++)
    if (lift_problems_find(problems, LIFT_SEVERITY_ERROR, *paths))
      return true;
  return false;
}

static void check_inertia(const LiftNumbers *inertia, const char *path, LiftProblems *problems) {
  if (inertia->count == 0 || was_refused(problems, LIFT_WORDS(path)))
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
  if (was_refused(problems, LIFT_WORDS("vehicle.layout", "vehicle.arm_length", "vehicle.rotors")))
    return;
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
  if (was_refused(problems, LIFT_WORDS("vehicle.rotor.max_speed", "vehicle.rotor.kv",
                                       "vehicle.battery.cells")))
    return;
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

static void check_vehicle(const LiftVehicle *vehicle, LiftProblems *problems) {
  check_inertia(&vehicle->airframe.inertia, "vehicle.inertia", problems);
  check_inertia(&vehicle->controller.nominal.inertia, "vehicle.controller.nominal.inertia",
                problems);
  check_layout(&vehicle->airframe, problems);
  check_speeds(&vehicle->airframe, problems);
  check_curve(&vehicle->airframe.battery.voltage_curve, problems);
}

void lift_check_system(const LiftSystem *system, LiftProblems *problems) {
  lift_reader_require(&(LiftReader){.values = (void *)system,
                                    .section = &lift_system_section,
                                    .prefix = "",
                                    .problems = problems});
  check_vehicle(&system->vehicle, problems);
}

int lift_check_count_rotors(const LiftSystem *system, const LiftProblems *problems) {
  if (was_refused(problems, LIFT_WORDS("vehicle.layout", "vehicle.rotors")))
    return 0;
  return lift_airframe_get_mounts(&system->vehicle.airframe).count;
}

void lift_check_rotor_speeds(const LiftNumbers *speeds, int rotor_count, const LiftPlace *place,
                             const char *path, LiftProblems *problems) {
  if (speeds->count > 1 && rotor_count > 0 && speeds->count != rotor_count)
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
  lift_check_rotor_speeds(&initial->rotor_speeds, rotor_count, NULL, "initial.rotor_speeds",
                          problems);
}

void lift_check_setup(const LiftSetup *setup, LiftProblems *problems) {
  lift_reader_require(&(LiftReader){
      .values = (void *)setup, .section = &lift_setup_section, .prefix = "", .problems = problems});
  if (!lift_problems_has_errors(problems))
    lift_casting_check(&setup->actors, problems);
  check_vehicle(&setup->system.vehicle, problems);
  check_initial(&setup->initial, lift_check_count_rotors(&setup->system, problems), problems);
}
