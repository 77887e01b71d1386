#include "sim/multirotor-advice.h"

#include "sim/advice.h"

/* Beyond these, a figure is more likely a slip than a vehicle. */
static const double most_thrust_to_weight = 40;
static const double least_rotor_share = 0.1;

/* What most likely keeps it on the ground. */
static const char *find_remedy(const LiftState *state, const LiftHover *hover,
                               const LiftProblems *problems) {
  if (lift_problems_get(problems, LIFT_SEVERITY_WARNING, 0))
    return _("Check the implausible values first.");
  double in_grams = hover->thrust_to_weight * 1000;
  double in_radians = hover->thrust_to_weight * pow(30 / G_PI, 2);
  if (pow(state->craft.max_speed / hover->speed, 2) > 1.2)
    return _("The battery’s voltage is too low under this load: use a fuller pack, or one of less "
             "resistance.");
  if (in_grams > 1.2 && in_grams < 8)
    return _("Is the mass in grams? Then add “g” to it.");
  if (in_radians > 1.2 && in_radians < 8 && !lift_given(state->system.vehicle.airframe.rotor.kv))
    return _("Is the top speed in rad/s, or the thrust coefficient in N/rpm²? Then add that unit.");
  return _("Make it lighter, or check the rotors, the battery and the air.");
}

static void warn_of_thrust(const LiftState *state, const LiftHover *hover, LiftProblems *problems) {
  if (!(hover->thrust_to_weight > 1)) {
    lift_advise_on_lift(state, hover, find_remedy(state, hover, problems), problems);
  } else if (state->craft.min_speed > hover->speed && hover->speed > 0) {
    lift_problems_warning(problems, NULL, "vehicle.rotor.min_speed",
                          _("at this idle speed it climbs, and cannot come down. Lower it."));
  } else if (hover->thrust_to_weight * state->around.gravity > most_thrust_to_weight * 9.81 &&
             hover->speed > 0) {
    lift_problems_warning(problems, NULL, "vehicle.rotor.thrust_coefficient",
                          _("full thrust is %.0f times the weight. Check the mass, and that this "
                            "is not a propeller’s C_T."),
                          hover->thrust_to_weight);
  }
}

static void warn_of_layout(const LiftMixer *mixer, const LiftHover *hover, LiftProblems *problems) {
  double least = 1;
  double most = 1;
  for (int i = 0; i < mixer->rotor_count; i++) {
    least = fmin(least, lift_mixer_get_load(mixer, i));
    most = fmax(most, lift_mixer_get_load(mixer, i));
  }
  if (!mixer->controls[LIFT_MIX_ROLL] || !mixer->controls[LIFT_MIX_PITCH])
    lift_problems_warning(problems, NULL, "vehicle.rotors",
                          _("they stand in one line, so it cannot keep level. Spread them out."));
  else if (!mixer->controls[LIFT_MIX_YAW])
    lift_problems_warning(problems, NULL, "vehicle.rotors",
                          _("it cannot control its yaw. That takes four or more rotors, with "
                            "alternating spins and a torque coefficient."));
  else if (least < least_rotor_share)
    lift_problems_warning(problems, NULL, "vehicle.rotors",
                          _("it cannot hover without turning, unless a rotor all but stops. "
                            "Spread them round the centre, with alternating spins."));
  else if (hover->thrust_to_weight > 1 && !lift_given(hover->throttle))
    lift_problems_warning(
        problems, NULL, "vehicle.rotors",
        _("it cannot hover level: one rotor would need %.1f times its share of the "
          "weight. Spread them evenly round the centre."),
        most);
}

/* Momentum theory: a disc of area A needs at least the power T^1.5 / sqrt(2 rho A). */
static void warn_of_rotor(const LiftRotorParams *rotor, LiftProblems *problems) {
  double area = G_PI * rotor->radius * rotor->radius;
  double least = pow(rotor->thrust_coefficient, 1.5) / sqrt(2 * rotor->reference_density * area);
  if (rotor->torque_coefficient > 0 && rotor->torque_coefficient < least)
    lift_problems_warning(problems, NULL, "vehicle.rotor.torque_coefficient",
                          _("no rotor of this radius and thrust can do with less than %.3g, so the "
                            "power is too low. Check all three."),
                          least);
}

static void warn_of_overlap(const LiftShape *shape, double radius, LiftProblems *problems) {
  for (int i = 0; i < shape->rotor_count; i++)
    for (int j = 0; j < i; j++) {
      LiftVec3 apart = lift_vec3_sub(shape->hubs[i], shape->hubs[j]);
      if (lift_vec3_length(apart) < 2 * radius && fabs(apart.z) < 0.05 * radius) {
        lift_problems_warning(problems, NULL, "vehicle.rotor.radius",
                              _("the blades of rotors %d and %d would meet. Make them smaller, or "
                                "move the rotors apart."),
                              j + 1, i + 1);
        return;
      }
    }
}

void lift_multirotor_advise(const LiftState *state, const LiftHover *hover,
                            LiftProblems *problems) {
  const LiftAirframe *airframe = &state->system.vehicle.airframe;
  warn_of_thrust(state, hover, problems);
  warn_of_layout(&state->drive.multirotor.mixer, hover, problems);
  lift_advise_on_inertia(state, problems);
  warn_of_rotor(&airframe->rotor, problems);
  warn_of_overlap(&state->craft.shape, airframe->rotor.radius, problems);
  if (airframe->layout < 0 && lift_given(airframe->arm_length))
    lift_problems_warning(problems, NULL, "vehicle.arm_length",
                          _("it has no effect on rotors that are listed one by one. Choose a "
                            "layout, or move the rotors."));
}
