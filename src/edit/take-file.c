#include "edit/take-file.h"

#include "base/error.h"
#include "base/number.h"
#include "base/text-file.h"
#include "edit/draft.h"
#include "edit/links.h"
#include "edit/pack.h"
#include "edit/take-events.h"
#include "sim/flight.h"

/* Through a draft, which makes a scenario of a vehicle's file. */
static LiftScenario *cut_to_length(LiftScenario *scenario, double duration, GError **error) {
  LiftDigits digits = lift_number_format(duration, 14);
  g_autoptr(LiftDraft) draft = lift_draft_new(scenario, error);
  return draft && (isnan(duration) ||
                   lift_draft_edit(draft, &(LiftEdit){"duration", digits.text, LIFT_EDIT_SET}, 1,
                                   false, error))
             ? lift_scenario_ref(lift_draft_get_scenario(draft))
             : NULL;
}

static LiftScenario *compose(const LiftTake *take, const char *path, GError **error) {
  g_autoptr(LiftScenario) start =
      cut_to_length(take->start, (double)take->end_tick * take->start->setup.step, error);
  if (!start)
    return NULL;
  g_autoptr(LiftNodePool) pool = lift_node_pool_new();
  const LiftNode *root = start->root;
  for (const char *const *key = LIFT_WORDS("actors", "phases"); *key; key++) {
    const LiftNode *latest = lift_node_find(take->course->root, *key);
    if (latest)
      root = lift_node_put(pool, root, LIFT_WORDS(*key), latest);
  }
  root = lift_node_put(pool, root, LIFT_WORDS("events"), lift_take_list_events(pool, take));

  g_auto(LiftSource) source = lift_source_locate(path);
  source.text = lift_links_move(start, root, source.folder, error);
  return source.text ? lift_scenario_new(&source, start, NULL, false, error) : NULL;
}

static double measure_miss(const LiftTake *take, const LiftScenario *scenario) {
  g_autofree LiftFlight *flight = g_new(LiftFlight, 1);
  lift_flight_init(flight, scenario, NULL, NULL);
  lift_flight_advance(flight, take->end_tick);
  return lift_vec3_distance(flight->state.body.position, take->end_position);
}

gboolean lift_take_save(const LiftTake *take, const char *path, double *miss, GError **error) {
  if (take->end_tick == 0)
    return lift_fail(error, LIFT_ERROR_INPUT, _("Nothing has been flown yet. Fly, and then save."));
  if (!lift_scenario_check_output(take->start, path, error))
    return FALSE;
  g_autoptr(LiftScenario) scenario = compose(take, path, error);
  if (!scenario)
    return FALSE;
  *miss = measure_miss(take, scenario);
  return lift_text_file_write(path, scenario->document.source.text,
                              take->start->document.source.path, error);
}

char *lift_take_pack(const LiftTake *take, GError **error) {
  const LiftSource *own = &take->start->document.source;
  g_autofree char *path = g_build_filename(own->folder, "take" LIFT_SUFFIX, NULL);
  g_autoptr(LiftScenario) scenario = compose(take, path, error);
  g_autoptr(GRefString) text = scenario ? lift_pack(scenario, error) : NULL;
  return g_strdup(text);
}

char *lift_take_pack_scenario(LiftScenario *scenario, double duration, GError **error) {
  g_autoptr(LiftScenario) whole = cut_to_length(scenario, duration, error);
  g_autoptr(GRefString) text = whole ? lift_pack(whole, error) : NULL;
  return g_strdup(text);
}
