#include "sim/advice.h"

#include "sim/figures.h"
#include "sim/state.h"

/* Beyond these, a figure is more likely a slip than a vehicle. */
static const double most_thrust_to_weight = 40;
static const double least_rotor_share = 0.1;
static const double most_discharge_rate = 100.0 / 3600; /* 100 C */
static const double gyration_over_reach[] = {0.03, 1};

static void warn_of_inertia(const LiftState *state, LiftProblems *problems) {
  const LiftMass *mass = &state->craft.mass;
  LiftVec3 moments = lift_mat3_eigenvalues(&mass->inertia);
  double spread = sqrt(moments.z / mass->mass) / state->craft.shape.reach;
  if (moments.z > (moments.x + moments.y) * (1 + 1e-6))
    lift_problems_warning(problems, NULL, "vehicle.inertia",
                          _("no body has one moment of inertia above the sum of the other two. It "
                            "flies as given; check the largest."));
  else if (spread > gyration_over_reach[1])
    lift_problems_warning(problems, NULL, "vehicle.inertia",
                          _("it is more than a body of this mass and size can have. Estimate it "
                            "anew, or add its unit if that is g·cm² or kg·mm²."));
  else if (spread < gyration_over_reach[0] &&
           !lift_problems_find(problems, LIFT_SEVERITY_WARNING, "vehicle.mass"))
    lift_problems_warning(problems, NULL, "vehicle.inertia",
                          _("it is implausibly small for this mass and size. Check all three."));
}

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
    g_autofree char *share = lift_unit_format_round(LIFT_PERCENT, hover->thrust_to_weight);
    lift_problems_warning(problems, NULL, "vehicle",
                          _("it cannot hover: full thrust is %s of its weight. %s"), share,
                          find_remedy(state, hover, problems));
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

static void warn_of_pack(const LiftBatteryParams *battery, const LiftHover *hover,
                         LiftProblems *problems) {
  bool hovers = hover->current <= battery->max_current;
  double current = hovers ? hover->top_current : hover->current;
  g_autofree char *drawn = lift_unit_format_round(LIFT_AMPERE, current);
  if (current > battery->max_current)
    lift_problems_warning(
        problems, NULL, "vehicle.battery.max_current",
        hovers ? _("full throttle overdraws the pack, with %s. Use a stronger pack, or fly gently.")
               : _("a hover overdraws the pack, with %s. Use a stronger pack, or less mass."),
        drawn);
  else if (current > most_discharge_rate * battery->capacity && !lift_given(battery->max_current))
    lift_problems_warning(
        problems, NULL, "vehicle.battery.capacity",
        _("a hover overdraws the pack, with %s. Use a larger pack, or less mass."), drawn);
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

static void warn_of_place(const LiftState *state, const LiftInitial *initial,
                          LiftProblems *problems) {
  double surface = initial->above_surface ? 0 : state->around.surface;
  g_autofree char *height = lift_unit_format_round(LIFT_METRE, surface);
  if (initial->position.z < surface && surface == 0)
    lift_problems_warning(problems, NULL, "initial.position",
                          _("it is below the ground, so the flight starts on it. Up is positive."));
  else if (initial->position.z < surface)
    lift_problems_warning(problems, NULL, "initial.position",
                          _("the land or water there is at %s, so the flight starts on that. Start "
                            "higher, or turn on “above_surface”."),
                          height);
}

static void warn_of_actors(LiftState *state, const LiftSetup *setup, const LiftTerrain *terrain,
                           LiftProblems *problems) {
  LiftScenery scenery = lift_state_get_scenery(state, terrain);
  lift_cast_init(&state->cast, &setup->actors, &scenery, 0);
  for (int i = 0; i < state->cast.count; i++) {
    LiftActorGap gap = lift_actor_find_gap(&state->cast.items[i], state->body.position);
    g_autofree char *path = g_strdup_printf("actors.%d", i + 1);
    if (gap.distance < (gap.over_deck ? 0 : state->craft.shape.reach))
      lift_problems_warning(
          problems, NULL, path,
          _("the vehicle starts inside it, and is pushed out. Move one of them."));
  }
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

void lift_advise_on_wind(const LiftSystem *system, const LiftPlace *place, const char *path,
                         LiftProblems *problems) {
  const LiftAirframe *airframe = &system->vehicle.airframe;
  if (lift_vec3_length(system->world.wind) > 0 && lift_vec3_length(airframe->drag.frame) == 0 &&
      airframe->rotor.drag.count == 0)
    lift_problems_warning(
        problems, place, path,
        _("the vehicle has no drag, so it does not feel the wind. Give it some."));
}

void lift_advise(const LiftSetup *setup, const LiftTerrain *terrain, LiftProblems *problems) {
  const LiftAirframe *airframe = &setup->system.vehicle.airframe;
  LiftHover hover = lift_figures_find_hover(&setup->system);
  g_autofree LiftState *state = g_new(LiftState, 1);
  lift_state_init(state, setup, terrain);
  warn_of_thrust(state, &hover, problems);
  warn_of_layout(&state->pilot.tuning.mixer, &hover, problems);
  warn_of_inertia(state, problems);
  warn_of_pack(&airframe->battery, &hover, problems);
  warn_of_rotor(&airframe->rotor, problems);
  warn_of_overlap(&state->craft.shape, airframe->rotor.radius, problems);
  lift_advise_on_wind(&setup->system, NULL, "world.wind", problems);
  if (setup->system.world.turbulence &&
      lift_vec3_length(lift_vec3_horizontal(setup->system.world.wind)) == 0)
    lift_problems_warning(problems, NULL, "world.turbulence",
                          _("gusts are in proportion to the wind, and there is none. Set “wind”."));
  warn_of_unused(state, problems);
  warn_of_start(state, &setup->initial.rotor_speeds, problems);
  warn_of_place(state, &setup->initial, problems);
  warn_of_actors(state, setup, terrain, problems);
  warn_of_step(state, problems);
}
