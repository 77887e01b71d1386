#include "sim/check.h"

#include "base/rotation.h"
#include "schema/reader.h"
#include "sim/casting.h"
#include "sim/kind.h"

bool lift_check_was_refused(const LiftProblems *problems, const char *const *paths) {
  for (; *paths; paths++)
    if (lift_problems_find(problems, LIFT_SEVERITY_ERROR, *paths))
      return true;
  return false;
}

static void check_inertia(const LiftNumbers *inertia, const char *path, LiftProblems *problems) {
  if (inertia->count == 0 || lift_check_was_refused(problems, LIFT_WORDS(path)))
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

static void check_speeds(const LiftAirframe *airframe, LiftProblems *problems) {
  const LiftRotorParams *rotor = &airframe->rotor;
  if (lift_check_was_refused(problems, LIFT_WORDS("vehicle.rotor.max_speed", "vehicle.rotor.kv",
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

void lift_check_radius(const LiftAirframe *airframe, LiftProblems *problems) {
  if (!lift_given(airframe->rotor.radius) &&
      !lift_check_was_refused(problems, LIFT_WORDS("vehicle.rotor.radius")))
    lift_problems_error(problems, NULL, "vehicle.rotor",
                        _("a helicopter's size follows from its rotors. Add “radius”."));
}

static bool counts(const char *path, const void *vehicle) {
  return lift_vehicle_uses(vehicle, path);
}

static void require(const LiftSection *section, const void *values, const LiftVehicle *vehicle,
                    LiftProblems *problems) {
  LiftReader reader = {.values = (void *)values,
                       .section = section,
                       .prefix = "",
                       .problems = problems,
                       .data = (void *)vehicle};
  lift_reader_require(&reader, counts);
}

static void check_vehicle(const LiftVehicle *vehicle, LiftProblems *problems) {
  const LiftAirframe *airframe = &vehicle->airframe;
  check_inertia(&airframe->inertia, "vehicle.inertia", problems);
  check_inertia(&vehicle->controller.nominal.inertia, "vehicle.controller.nominal.inertia",
                problems);
  if (lift_kind_of(vehicle)->check)
    lift_kind_of(vehicle)->check(airframe, problems);
  if (lift_vehicle_can(vehicle, LIFT_CAN_HOVER))
    check_speeds(airframe, problems);
  check_curve(&airframe->battery.voltage_curve, problems);
}

void lift_check_system(const LiftSystem *system, LiftProblems *problems) {
  require(&lift_system_section, system, &system->vehicle, problems);
  check_vehicle(&system->vehicle, problems);
}

int lift_check_count_rotors(const LiftSystem *system, const LiftProblems *problems) {
  if (lift_check_was_refused(problems,
                             LIFT_WORDS("vehicle.layout", "vehicle.rotors", "vehicle.kind")))
    return 0;
  return lift_vehicle_count_rotors(&system->vehicle);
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
  if (lift_check_was_refused(problems, LIFT_WORDS("vehicle.kind")))
    return; /* which decides what is missing */
  require(&lift_setup_section, setup, &setup->system.vehicle, problems);
  if (!lift_problems_has_errors(problems))
    lift_casting_check(&setup->actors, problems);
  if (setup->actors.count + setup->system.world.props.count > LIFT_MAX_ACTORS)
    lift_problems_error(
        problems, NULL, "actors",
        _("with the world's props, there are more than the limit of %d. Use fewer."),
        LIFT_MAX_ACTORS);
  if (setup->phases.count > 0 && !lift_vehicle_uses(&setup->system.vehicle, "phases"))
    lift_problems_error(problems, NULL, "phases",
                        _("this vehicle has no autopilot to fly them. Use events with “stick”."));
  check_vehicle(&setup->system.vehicle, problems);
  check_initial(&setup->initial, lift_check_count_rotors(&setup->system, problems), problems);
}
