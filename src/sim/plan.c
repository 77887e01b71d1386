#include "sim/plan.h"

#include "schema/value.h"
#include "sim/casting.h"

#include <string.h>

typedef struct {
  const LiftSetup *setup;
  LiftSignals *signals;
  LiftProblems *problems;
  int index; /* of the phase in hand */
} Compiler;

static char *dup_path(const Compiler *compiler, const char *key) {
  return g_strdup_printf("phases.%d.%s", compiler->index + 1, key);
}

static guint32 read_actors(const Compiler *compiler, const char *key, const char *names) {
  g_autofree char *path = dup_path(compiler, key);
  return lift_casting_read_names(&compiler->setup->actors, names, path, compiler->problems);
}

static void read_condition(const Compiler *compiler, const char *key, const char *text,
                           LiftCondition *condition) {
  g_autofree char *path = dup_path(compiler, key);
  g_autoptr(GError) error = NULL;
  if (!lift_condition_parse(condition, text, compiler->signals, &error))
    lift_problems_error(compiler->problems, NULL, path, "%s", error->message);
}

static void complain(const Compiler *compiler, LiftSeverity severity, const char *key,
                     const char *message) {
  g_autofree char *path = dup_path(compiler, key);
  lift_problems_add(compiler->problems, severity, NULL, path, "%s", message);
}

static void read_ends(const Compiler *compiler, LiftPhase *phase) {
  const LiftPhaseParams *params = phase->params;
  bool has_end = *params->until.text || lift_given(params->duration);
  bool arrives = phase->traits->ends_on_arrival;
  read_condition(compiler, "until", !has_end && arrives ? "arrival" : params->until.text,
                 &phase->until);
  read_condition(compiler, "when", params->when.text, &phase->when);
  if (lift_condition_has(&phase->when, LIFT_TERM_ARRIVAL))
    complain(compiler, LIFT_SEVERITY_ERROR, "when",
             _("a rule breaks in on a signal. To start on arrival, remove this, and end the phase "
               "before with “until: arrival”."));
}

static void read_names(const Compiler *compiler, LiftPhase *phase) {
  const LiftPhaseParams *params = phase->params;
  const LiftBehaviourTraits *traits = phase->traits;
  bool ahead = lift_words_equal(params->focus.text, LIFT_FOCUS_AHEAD);
  bool usual_focus = !*params->focus.text && !lift_given(params->focus_point.x);
  guint32 towards = read_actors(compiler, "towards", params->towards.text);
  phase->towards = g_bit_nth_lsf(towards, -1);
  phase->targets = read_actors(compiler, "target", params->target.text);
  phase->focuses = ahead ? 0 : read_actors(compiler, "focus", params->focus.text);
  if (usual_focus && traits->films)
    phase->focuses = phase->targets;
  phase->looks_at_centre = usual_focus && traits->circles;

  if (towards & (towards - 1))
    complain(compiler, LIFT_SEVERITY_ERROR, "towards", _("it takes one actor. Remove the others."));
  if (traits->needs_target && !*params->target.text)
    complain(
        compiler, LIFT_SEVERITY_ERROR, "do",
        _("this behaviour needs a “target”. Name an actor, or use goto or orbit for a place."));
  for (int i = 0; i < compiler->index; i++)
    if (strcmp(compiler->setup->phases.items[i].name.text, params->name.text) == 0)
      complain(compiler, LIFT_SEVERITY_ERROR, "name",
               _("an earlier phase has this name. Choose another."));
}

static void warn_of_unused(const Compiler *compiler, const LiftPhaseParams *params) {
  for (const LiftParam *param = lift_phase_section.params; param->field; param++)
    if (!lift_phase_uses(params->behaviour, lift_param_get_key(param)) &&
        !lift_param_is_default(param, (const char *)params + param->offset))
      complain(compiler, LIFT_SEVERITY_WARNING, lift_param_get_key(param),
               _("this has no effect on the phase's behaviour. Remove it."));
}

/* Going round takes a speed of radius × rate, and an acceleration of radius × rate². */
static void warn_of_circle(const Compiler *compiler, const LiftPhaseParams *params) {
  const LiftControllerParams *controller = &compiler->setup->system.vehicle.controller;
  double speed = params->distance * fabs(params->turn_rate);
  if (lift_behaviour_get_traits(params->behaviour)->circles &&
      (speed > params->speed ||
       speed * fabs(params->turn_rate) >
           lift_given_or(params->acceleration, controller->max_acceleration)))
    complain(compiler, LIFT_SEVERITY_WARNING, "turn_rate",
             _("this circle is too fast for the phase's speed or acceleration limit. Circle more "
               "slowly or more closely, or raise the limit."));
}

static bool can_end(const LiftPhase *phase) {
  bool never = phase->until.count == 0 ||
               (phase->until.count == 1 && lift_condition_has(&phase->until, LIFT_TERM_NEVER));
  return !never || lift_given(phase->params->duration);
}

static void warn_of_stranded(const Compiler *compiler, const LiftPhase *phase) {
  if (compiler->index == 0 || lift_phase_is_rule(phase))
    return;
  const LiftPhase *before = phase - 1;
  if (before->params->behaviour == LIFT_BEHAVIOUR_SHUTDOWN)
    complain(
        compiler, LIFT_SEVERITY_WARNING, "name",
        _("it never starts, because the flight ends with the shutdown before it. Move it up."));
  else if (!can_end(before))
    complain(compiler, LIFT_SEVERITY_WARNING, "name",
             _("it never starts, because the phase before it never ends. Give that a “duration” or "
               "an “until”."));
}

/* Whether a flight that drifts towards both meets the first condition only after the second. */
static bool comes_later(const LiftCondition *first, const LiftCondition *second) {
  const LiftTerm *a = first->terms;
  const LiftTerm *b = second->terms;
  if (first->count != 1 || second->count != 1 || a->kind < LIFT_TERM_BELOW ||
      b->kind < LIFT_TERM_BELOW || a->signal.offset != b->signal.offset)
    return false;
  return (a->kind < LIFT_TERM_EQUAL && b->kind < LIFT_TERM_EQUAL && a->value < b->value) ||
         (a->kind > LIFT_TERM_EQUAL && b->kind > LIFT_TERM_EQUAL && a->value > b->value);
}

static void warn_of_order(const Compiler *compiler, const LiftPhase *phase) {
  LiftBehaviour behaviour = phase->params->behaviour;
  const LiftPhase *first = phase - compiler->index;
  bool goes_on =
      phase->traits->flies && behaviour != LIFT_BEHAVIOUR_LAND && !lift_phase_is_rule(phase);
  if (phase > first && goes_on && lift_phase_is_rule(phase - 1) &&
      (behaviour != LIFT_BEHAVIOUR_GO_TO || phase[-1].params->behaviour == LIFT_BEHAVIOUR_LAND))
    complain(compiler, LIFT_SEVERITY_WARNING, "name",
             _("it comes after a rule, so it is flown only once that has broken in. If it is part "
               "of the usual flight, move the rule to the end of the list."));
  for (const LiftPhase *earlier = first; earlier < phase; earlier++)
    if (comes_later(&earlier->when, &phase->when))
      complain(compiler, LIFT_SEVERITY_WARNING, "when",
               _("this holds before a rule above it does, and from here that one can no longer "
                 "break in. List the graver rule last."));
  if (behaviour == LIFT_BEHAVIOUR_LAND && lift_given(phase->params->duration))
    complain(compiler, LIFT_SEVERITY_WARNING, "duration",
             _("this can end the landing in the air. Remove it, and wait on the ground in a "
               "“drift” phase."));
}

LiftPlan *lift_plan_new(const LiftSetup *setup, LiftProblems *problems) {
  const LiftPhaseList *list = &setup->phases;
  LiftPlan *plan = g_malloc0(sizeof *plan + list->count * sizeof(LiftPhase));
  g_autoptr(LiftSignals) signals = list->count > 0 ? lift_signals_new(setup) : NULL;
  for (int i = 0; i < setup->actors.count; i++)
    plan->actor_names[i] = g_intern_string(setup->actors.items[i].name.text);
  for (; plan->count < list->count; plan->count++) {
    Compiler compiler = {setup, signals, problems, plan->count};
    LiftPhase *phase = &plan->phases[plan->count];
    phase->params = &list->items[plan->count];
    phase->traits = lift_behaviour_get_traits(phase->params->behaviour);
    phase->name = g_intern_string(phase->params->name.text);
    read_names(&compiler, phase);
    read_ends(&compiler, phase);
    warn_of_unused(&compiler, phase->params);
    warn_of_circle(&compiler, phase->params);
    warn_of_stranded(&compiler, phase);
    warn_of_order(&compiler, phase);
  }
  return plan;
}

int lift_plan_get_next(const LiftPlan *plan, int phase) {
  bool is_last = phase + 1 == plan->count ||
                 (phase >= 0 && plan->phases[phase].params->behaviour == LIFT_BEHAVIOUR_SHUTDOWN);
  return is_last || lift_phase_is_rule(&plan->phases[phase + 1]) ? -1 : phase + 1;
}

bool lift_plan_has_end(const LiftPlan *plan) {
  bool reached = lift_plan_get_next(plan, -1) == 0;
  for (int i = 0; i < plan->count; i++) {
    reached = (reached || lift_phase_is_rule(&plan->phases[i])) && can_end(&plan->phases[i]);
    if (reached && lift_plan_get_next(plan, i) < 0)
      return true;
  }
  return false;
}
