#include "sim/sequence.h"

#include "sim/guide.h"

/* Seconds that a flight goes on to show what came of a crash, or of its last event. */
static const double aftermath = 3;

static void end(LiftState *state, LiftEnding ending, double time) {
  if (state->plan.ending != ending)
    lift_state_set_ending(state, ending, MAX(lift_tick_at(time, state->step), state->tick));
}

static bool is_over(const LiftState *state, const LiftPhase *phase) {
  double duration = phase->params->duration;
  return (lift_given(duration) &&
          state->tick - state->plan.start_tick >= lift_tick_at(duration, state->step)) ||
         lift_condition_holds(&phase->until, state);
}

/* Of several rules that hold, the last is the gravest. None starts motors that are off. */
static int find_rule(const LiftState *state, const LiftPlan *plan) {
  for (int i = plan->count - 1; i > state->plan.phase; i--)
    if (!(plan->phases[i].traits->flies && lift_state_is_parked(state)) &&
        lift_condition_holds(&plan->phases[i].when, state))
      return i;
  return -1;
}

/* A flight that has only events and rules is done when the events have left it parked. */
static bool is_done_without_phases(const LiftState *state, const LiftScript *script) {
  return !lift_script_get_cue(script, state->next_cue) && lift_state_is_parked(state);
}

/* The phase to start now, or -1. */
static int find_next(LiftState *state, const LiftScenario *scenario) {
  const LiftPlan *plan = scenario->plan;
  int present = state->plan.phase;
  if (present < 0 && lift_plan_get_next(plan, present) == 0)
    return 0;
  bool shuts_down =
      present >= 0 && plan->phases[present].params->behaviour == LIFT_BEHAVIOUR_SHUTDOWN;
  int rule = shuts_down ? -1 : find_rule(state, plan);
  if (present < 0 && is_done_without_phases(state, scenario->script))
    end(state, LIFT_ENDING_DONE, lift_state_get_time(state) + aftermath);
  if (rule >= 0 || present < 0 || !is_over(state, &plan->phases[present]))
    return rule;

  int next = lift_plan_get_next(plan, present);
  bool has_events_left = !shuts_down && !state->plan.ruled &&
                         lift_script_get_cue(scenario->script, state->next_cue) != NULL;
  if (next < 0)
    end(state, shuts_down ? LIFT_ENDING_FINAL : LIFT_ENDING_DONE,
        has_events_left ? lift_script_get_end(scenario->script) + aftermath : 0);
  return next;
}

static void start(LiftState *state, const LiftPhase *phase, int index) {
  state->plan = (LiftPlanState){.phase = index,
                                .start_tick = state->tick,
                                .ruled = state->plan.ruled || lift_phase_is_rule(phase)};
  lift_state_set_ending(state, LIFT_ENDING_NONE, 0);
  if (*phase->params->caption.text)
    state->caption = LIFT_CAPTION_OF_PHASE;
  if (phase->params->camera >= 0)
    state->camera = phase->params->camera;
}

static void fly(LiftState *state, const LiftScenario *scenario, const LiftTerrain *terrain) {
  LiftPlanState *plan = &state->plan;
  LiftGuide guide = {state, &scenario->plan->phases[plan->phase], &scenario->setup.actors,
                     lift_state_get_situation(state, terrain)};
  double seconds = lift_state_get_beat(state);
  bool steers = !state->by_hand && !plan->overruled && !state->watch.crashed;
  if (steers && !plan->engaged)
    lift_guide_engage(&guide);
  plan->engaged = steers;
  if (steers)
    lift_guide_steer(&guide, seconds);
  else
    plan->arrived = !state->by_hand && lift_guide_has_obeyed(&guide);
  if (state->by_hand)
    plan->start_tick += state->beat_steps;

  state->gimbal.locked &= !lift_autopilot_is_engaged(&state->pilot);
  double elevation = steers ? lift_guide_find_elevation(&guide) : LIFT_GIMBAL_AHEAD;
  double field_of_view =
      lift_given_or(guide.phase->params->field_of_view, state->system.vehicle.gimbal.field_of_view);
  /* A film does not open with the camera swinging round. */
  if (state->tick == 0) {
    state->gimbal.elevation = elevation;
    state->gimbal.field_of_view = field_of_view;
  }
  lift_gimbal_step(&state->gimbal, elevation, field_of_view, seconds);
}

/* The phase to start now, or -1. A flight by hand seldom needs to look at its scenario. */
static int advance(LiftState *state, const LiftScenario *scenario) {
  if ((state->by_hand && state->plan.ending == LIFT_ENDING_NONE) || scenario->plan->count == 0)
    return -1;
  if (state->watch.crashed && !state->by_hand)
    end(state, LIFT_ENDING_CRASH, lift_state_get_time(state) + aftermath);
  else if (state->plan.ending == LIFT_ENDING_CRASH || state->by_hand)
    end(state, LIFT_ENDING_NONE, 0);
  return state->by_hand || state->watch.crashed ? -1 : find_next(state, scenario);
}

const LiftPhase *lift_sequence_step(LiftState *state, const LiftScenario *scenario,
                                    const LiftTerrain *terrain) {
  int next = advance(state, scenario);
  const LiftPhase *started = next >= 0 ? &scenario->plan->phases[next] : NULL;
  if (started)
    start(state, started, next);
  if (state->plan.phase >= 0)
    fly(state, scenario, terrain);
  else
    lift_gimbal_step(&state->gimbal, LIFT_GIMBAL_AHEAD, state->system.vehicle.gimbal.field_of_view,
                     lift_state_get_beat(state));
  return started;
}

void lift_sequence_revise(LiftState *state, const LiftScenario *old, const LiftScenario *later) {
  if (state->plan.ending == LIFT_ENDING_DONE && state->plan.ending_tick > state->tick)
    end(state, LIFT_ENDING_NONE, 0);
  if (state->plan.phase < 0)
    return;
  const LiftPhaseParams *before = old->plan->phases[state->plan.phase].params;
  const LiftPhaseParams *after = later->plan->phases[state->plan.phase].params;
  state->plan.engaged &= lift_section_equal(&lift_phase_section, before, after);
  if (!g_str_equal(before->caption.text, after->caption.text))
    state->caption = LIFT_CAPTION_OF_PHASE;
}

void lift_sequence_yield(LiftState *state, const LiftCommand *command) {
  state->plan.turned |= command->kind == LIFT_COMMAND_TURN_TO;
  state->plan.overruled |=
      command->kind != LIFT_COMMAND_TURN_TO && command->kind != LIFT_COMMAND_FLIP;
}
