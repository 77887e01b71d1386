#include "live/difference.h"

#include "base/number.h"
#include "schema/value.h"

enum {
  MOST_NAMED = 2
};

typedef struct {
  const LiftSetup *own, *other;
  GPtrArray *phrases;
  guint most_named;
  int unnamed;
} Comparison;

static char *format_value(const LiftParam *param, const void *value) {
  if (param->type == LIFT_PARAM_NUMBER && lift_param_is_set(param, value))
    return lift_unit_format(param->unit, *(const double *)value, 4);
  g_autofree char *text = lift_value_format(param, value);
  return g_strdup(*text ? lift_words_excerpt(text).text : "none");
}

static bool compare(LiftSlot slot, const char *path, void *data) {
  Comparison *comparison = data;
  const LiftParam *param = slot.param;
  const void *own = lift_slot_get(slot, comparison->own);
  const void *other = lift_slot_get(slot, comparison->other);
  if (lift_param_equal(param, own, other) ||
      g_strv_contains(LIFT_WORDS("title", "description", "overlays", "charts", "duration"), path))
    return false;
  if (lift_param_is_group(param))
    return true;
  if (comparison->phrases->len == comparison->most_named) {
    comparison->unnamed++;
  } else if (param->section || param->type == LIFT_PARAM_MATRIX) {
    g_ptr_array_add(comparison->phrases, g_strdup_printf(_("%s differ"), _(param->label)));
  } else {
    g_autofree char *own_text = format_value(param, own);
    g_autofree char *other_text = format_value(param, other);
    g_ptr_array_add(comparison->phrases,
                    /* Translators: a parameter, its value in one run, and that in another. */
                    g_strdup_printf(_("%s %s, not %s"), _(param->label), own_text, other_text));
  }
  return false;
}

static bool is_by_hand(const LiftDeed *deed) {
  return lift_command_takes_over(&deed->command) || deed->command.kind == LIFT_COMMAND_FAIL_ROTOR;
}

/* Of the first order that only the first of the two had; -1 if there is none. Branches share deeds.
 */
static gint64 find_parting(const LiftRun *run, const LiftRun *other_run) {
  const GPtrArray *own = lift_reel_get_deeds(run->reel);
  const GPtrArray *other = lift_reel_get_deeds(other_run->reel);
  guint shared = 0;
  while (shared < MIN(own->len, other->len) && own->pdata[shared] == other->pdata[shared])
    shared++;
  for (guint i = shared; i < own->len; i++)
    if (is_by_hand(own->pdata[i]))
      return ((const LiftDeed *)own->pdata[i])->tick;
  return -1;
}

void lift_setup_name_differences(const LiftSetup *own, const LiftSetup *other, guint most,
                                 GPtrArray *phrases) {
  Comparison comparison = {own, other, phrases, most, 0};
  lift_section_walk(&lift_setup_section, compare, &comparison);
  if (comparison.unnamed > 0)
    g_ptr_array_add(phrases, g_strdup_printf(_("%d more"), comparison.unnamed));
}

static void compare_setups(const LiftSetup *own, const LiftSetup *other, GPtrArray *phrases) {
  const char *vehicle = own->system.vehicle.name.text;
  if (!g_str_equal(vehicle, other->system.vehicle.name.text))
    g_ptr_array_add(phrases, g_strdup(lift_words_excerpt(vehicle).text));
  else
    lift_setup_name_differences(own, other, MOST_NAMED, phrases);
}

/* With the edits up to a tick. NULL if that is how it started, which saves a large copy. */
static LiftCourse *recall(const LiftRun *run, gint64 tick) {
  const GPtrArray *deeds = lift_reel_get_deeds(run->reel);
  if (deeds->len == 0 && run->course.scenario == run->start)
    return NULL;
  LiftCourse *course = g_new(LiftCourse, 1);
  lift_course_recall(course, run->start, run->course.scenario, deeds, tick);
  return course;
}

/* An edit at the very end of a run had no part in it, but has in the other, which may fly on. */
static void compare_ends(const LiftRun *run, const LiftRun *other, GPtrArray *phrases) {
  g_autofree LiftCourse *own = recall(run, run->end.tick - 1);
  g_autofree LiftCourse *others = recall(other, other->end.tick);
  compare_setups(own ? &own->flown : &run->start->setup,
                 others ? &others->flown : &other->start->setup, phrases);
  if (own)
    lift_course_clear(own);
  if (others)
    lift_course_clear(others);
}

char *lift_run_describe_difference(const LiftRun *run, const LiftRun *other) {
  if (run->log || other->log)
    return g_strdup(run->log ? run->log->name : lift_scenario_get_title(run->start));
  g_autoptr(GPtrArray) phrases = g_ptr_array_new_null_terminated(4, g_free, TRUE);
  compare_ends(run, other, phrases);
  if (phrases->len == 0) {
    compare_setups(&run->start->setup, &other->start->setup, phrases);
    if (phrases->len > 0)
      g_ptr_array_add(phrases, g_strdup(_("only at first")));
  }
  if (!lift_script_agrees(run->course.scenario->script, other->course.scenario->script, G_MAXINT64,
                          run->end.step))
    g_ptr_array_add(phrases, g_strdup(_("other events")));

  gint64 parting = find_parting(run, other);
  bool is_own = parting >= 0;
  if (!is_own)
    parting = find_parting(other, run);
  LiftDigits time = lift_number_fixed((double)parting * (is_own ? run : other)->end.step, 1);
  if (parting >= 0)
    g_ptr_array_add(phrases, g_strdup_printf(is_own ? _("by hand from %s s")
                                                    : _("without the orders from %s s on"),
                                             time.text));
  return phrases->len > 0 ? g_strjoinv("; ", (char **)phrases->pdata) : NULL;
}
