#include "sim/advice.h"

#include "sim/figures.h"
#include "sim/kind.h"

/* Beyond these, a figure is more likely a slip than a vehicle. */
static const double most_discharge_rate = 100.0 / 3600; /* 100 C */
static const double gyration_over_reach[] = {0.03, 1};
/* Within this factor, a fixed density is taken for a planet's air. */
static const double like_air = 3;

void lift_advise_on_lift(const LiftState *state, const LiftHover *hover, const char *remedy,
                         LiftProblems *problems) {
  double thinness = lift_world_sample(&state->system.world, state->around.surface).density /
                    state->system.vehicle.airframe.rotor.reference_density;
  g_autofree char *share = lift_unit_format_round(LIFT_PERCENT, hover->thrust_to_weight);
  g_autofree char *air = lift_unit_format_round(LIFT_PERCENT, thinness);
  g_autofree char *needed = lift_unit_format_round(LIFT_RPM, hover->speed);
  g_autofree char *top = lift_unit_format_round(LIFT_RPM, hover->top_speed);
  g_autofree char *thin_air =
      g_strdup_printf(_("The air has only %s of the density that its rotors are made for, so they "
                        "would need %s, and they reach %s. It takes larger rotors."),
                      air, needed, top);
  bool air_is_cause = thinness > 0 && thinness < 0.7 && hover->thrust_to_weight > thinness;
  lift_problems_warning(problems, NULL, "vehicle",
                        _("it cannot hover: full thrust is %s of its weight. %s"), share,
                        air_is_cause ? thin_air : remedy);
}

void lift_advise_on_inertia(const LiftState *state, LiftProblems *problems) {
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

typedef struct {
  const LiftSetup *setup, *inherited;
  LiftProblems *problems;
  GString *keys; /* that come from a base */
} Unused;

static bool look_for_unused(LiftSlot slot, const char *path, void *data) {
  Unused *unused = data;
  const LiftVehicle *vehicle = &unused->setup->system.vehicle;
  const void *value = lift_slot_get(slot, unused->setup);
  if (lift_vehicle_uses(vehicle, path))
    return lift_vehicle_may_use_in_part(vehicle, path) || g_str_equal(path, "initial");
  if (lift_param_is_default(slot.param, value))
    return false;
  if (lift_param_equal(slot.param, value, lift_slot_get(slot, unused->inherited)))
    g_string_append_printf(unused->keys, "%s%s", unused->keys->len ? ", " : "", path);
  else if (lift_param_is_group(slot.param))
    return true;
  else
    lift_problems_warning(unused->problems, NULL, path,
                          _("it has no effect on a vehicle of this kind. Remove it."));
  return false;
}

static void warn_of_unused(const LiftSetup *setup, const LiftSetup *inherited,
                           LiftProblems *problems) {
  g_autoptr(GString) keys = g_string_new(NULL);
  lift_section_walk(&lift_setup_section, look_for_unused,
                    &(Unused){setup, inherited, problems, keys});
  if (keys->len > 0)
    lift_problems_warning(problems, NULL, "vehicle.kind",
                          _("these keys of its base have no effect on this kind: %s. Change the "
                            "kind or the base."),
                          keys->str);
}

static void warn_of_home(const LiftSystem *system, LiftProblems *problems) {
  const char *const *planets = LIFT_PLANET_CHOICES;
  LiftChoice home = system->vehicle.home;
  /* Earth is also the home of every vehicle that names none. */
  if (home != LIFT_PLANET_EARTH && home != system->world.planet)
    lift_problems_warning(problems, NULL, "world",
                          _("the vehicle is made for “%s”, and this is “%s”. Choose “world: %s”, "
                            "or change the vehicle's “home”."),
                          planets[home], planets[system->world.planet], planets[home]);
}

/* A fixed density outlasts a change of the world's base. */
static void warn_of_density(const LiftWorld *world, LiftProblems *problems) {
  const char *const *planets = LIFT_PLANET_CHOICES;
  g_autofree LiftWorld *other = g_memdup2(world, sizeof *world);
  other->density = NAN;
  for (other->planet = 0; planets[other->planet]; other->planet++) {
    double ratio = world->density / lift_world_sample(other, 0).density;
    if (other->planet != world->planet && ratio > 1 / like_air && ratio < like_air)
      lift_problems_warning(problems, NULL, "world.density",
                            _("this is like the air of “%s”, and takes the place of that of “%s”. "
                              "Set it to auto, or change the world's base."),
                            planets[other->planet], planets[world->planet]);
  }
}

static void warn_of_lean(const LiftInitial *initial, LiftProblems *problems) {
  const double *parts = initial->quaternion.values;
  bool has_quaternion = initial->quaternion.count > 0;
  if (has_quaternion ? parts[1] != 0 || parts[2] != 0
                     : initial->attitude.x != 0 || initial->attitude.y != 0)
    lift_problems_warning(problems, NULL,
                          has_quaternion ? "initial.quaternion" : "initial.attitude",
                          _("a vehicle of this kind stays level, so only the yaw counts. Tilt its "
                            "lift with “blade_angle”."));
}

static void warn_of_rate(const LiftState *state, LiftProblems *problems) {
  const LiftVehicle *vehicle = &state->system.vehicle;
  double rate = 1 / state->pilot.tuning.period;
  if (fabs(vehicle->controller.rate / rate - 1) > 1e-6)
    lift_problems_warning(problems, NULL, "vehicle.controller.rate",
                          _("it runs at %.6g Hz, because its period is a whole number of steps. "
                            "Choose a “step” that divides the period."),
                          rate);
}

void lift_advise_on_speeds(const LiftSystem *system, const LiftNumbers *speeds,
                           const LiftPlace *place, const char *path, LiftProblems *problems) {
  double top_speed = lift_airframe_get_max_speed(&system->vehicle.airframe);
  bool too_fast = false;
  for (int i = 0; i < speeds->count; i++)
    too_fast |= speeds->values[i] > top_speed * (1 + 1e-9);
  if (!too_fast)
    return;
  g_autofree char *top = lift_unit_format_round(LIFT_RPM, top_speed);
  lift_problems_warning(
      problems, place, path,
      _("this is above the rotors' top speed of %s. Ask for less, or check that it is in rpm."),
      top);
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
                            "higher, or count from the surface with “above_surface”."),
                          height);
}

static void warn_of_actors(LiftState *state, const LiftSetup *setup, const LiftTerrain *terrain,
                           LiftProblems *problems) {
  LiftScenery scenery = lift_state_get_scenery(state, terrain);
  lift_cast_init(&state->cast, &setup->actors, &setup->system.world.props, &scenery, 0);
  for (int i = 0; i < state->cast.count; i++) {
    LiftActorGap gap = lift_actor_find_gap(&state->cast.items[i], state->body.position);
    g_autofree char *path = i < setup->actors.count
                                ? g_strdup_printf("actors.%d", i + 1)
                                : g_strdup_printf("world.props.%d", i - setup->actors.count + 1);
    if (gap.distance < (gap.over_deck ? 0 : state->craft.shape.reach))
      lift_problems_warning(
          problems, NULL, path,
          _("the vehicle starts inside it, and is pushed out. Move one of them."));
  }
}

static void warn_of_step(const LiftState *state, LiftProblems *problems) {
  const LiftTuning *tuning = &state->pilot.tuning;
  double damping = state->system.vehicle.airframe.drag.rate_damping /
                   lift_mat3_eigenvalues(&state->craft.mass.inertia).x;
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

static void warn_of_loops(const LiftState *state, LiftProblems *problems) {
  const LiftSystem *system = &state->system;
  if (state->pilot.tuning.law != system->vehicle.controller.law)
    lift_problems_warning(problems, NULL, "vehicle.controller.law",
                          _("no gain of this law holds every motion of this vehicle in a hover, so "
                            "the geometric one flies. Check its rotors, gravity and the weights."));
  if (system->test.shape != LIFT_TEST_OFF && !lift_loop_is_free(system->test.loop, system->rig))
    lift_problems_warning(problems, NULL, "test.loop",
                          _("the test stand holds that motion. Choose another loop or stand."));
  if (system->test.shape == LIFT_TEST_CHIRP &&
      fmax(system->test.from, system->test.to) * state->pilot.tuning.period > 0.5)
    lift_problems_warning(problems, NULL, "test.to",
                          _("the controller runs too seldom to follow that. Make it lower."));
}

void lift_advise_on_wind(const LiftSystem *system, const LiftPlace *place, const char *path,
                         LiftProblems *problems) {
  const LiftAirframe *airframe = &system->vehicle.airframe;
  if (lift_vec3_length(system->world.wind) == 0)
    return;
  if (!lift_vehicle_uses(&system->vehicle, "vehicle.drag"))
    lift_problems_warning(problems, place, path,
                          _("a vehicle of this kind does not feel the wind. Remove it."));
  else if (lift_vec3_length(airframe->drag.frame) == 0 && airframe->rotor.drag.count == 0)
    lift_problems_warning(
        problems, place, path,
        _("the vehicle has no drag, so it does not feel the wind. Give it some."));
}

void lift_advise(const LiftSetup *setup, const LiftSetup *inherited, const LiftTerrain *terrain,
                 LiftProblems *problems) {
  const LiftAirframe *airframe = &setup->system.vehicle.airframe;
  const LiftKind *kind = lift_kind_of(&setup->system.vehicle);
  LiftSystem site = lift_figures_find_site(setup, terrain);
  LiftHover hover = kind->find_hover(&site);
  g_autofree LiftState *state = g_new(LiftState, 1);
  lift_state_init(state, setup, terrain);
  if (kind->advise)
    kind->advise(state, &hover, problems);
  warn_of_pack(&airframe->battery, &hover, problems);
  lift_advise_on_wind(&setup->system, NULL, "world.wind", problems);
  if (setup->system.world.turbulence &&
      lift_vec3_length(lift_vec3_horizontal(setup->system.world.wind)) == 0)
    lift_problems_warning(problems, NULL, "world.turbulence",
                          _("gusts are in proportion to the wind, and there is none. Set “wind”."));
  warn_of_density(&setup->system.world, problems);
  warn_of_home(&setup->system, problems);
  warn_of_unused(setup, inherited, problems);
  if (kind->abilities & LIFT_CAN_TILT_LIFT)
    warn_of_lean(&setup->initial, problems);
  warn_of_place(state, &setup->initial, problems);
  warn_of_actors(state, setup, terrain, problems);
  if (!(kind->abilities & LIFT_CAN_HOVER))
    return;
  warn_of_rate(state, problems);
  warn_of_loops(state, problems);
  if (setup->system.rig != LIFT_RIG_NONE && setup->phases.count > 0)
    lift_problems_warning(problems, NULL, "rig",
                          _("a test stand keeps the vehicle from the places that end its phases. "
                            "Remove the stand or the phases."));
  lift_advise_on_speeds(&state->system, &setup->initial.rotor_speeds, NULL, "initial.rotor_speeds",
                        problems);
  warn_of_step(state, problems);
}
