/* For libFuzzer: any bytes as a scenario file, and any line as an edit of it. An input whose first
 * line is "PATH=TEXT" has that as the edit. docs/development.md says how to run it. */
#include "base/text-file.h"
#include "edit/agenda.h"
#include "edit/draft.h"
#include "sim/flight.h"

#include <stdint.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static void fly(const LiftScenario *scenario) {
  LiftFlight flight;
  lift_flight_init(&flight, scenario, NULL, NULL);
  lift_flight_advance(&flight, 3);
  for (int i = 0; i < lift_script_count_events(scenario->script); i++)
    g_free(lift_agenda_describe(scenario, i));
}

static void edit(LiftScenario *scenario, const char *path, const char *text) {
  g_autoptr(LiftDraft) draft = lift_draft_new(scenario, NULL);
  if (!lift_draft_edit(draft, &(LiftEdit){path, text, LIFT_EDIT_SET}, 1, false, NULL) ||
      !lift_draft_is_modified(draft))
    return;
  fly(lift_draft_get_scenario(draft));
  if (!lift_draft_travel(draft, LIFT_UNDO, NULL) || lift_draft_is_modified(draft))
    g_error("an edit could not be undone");
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
  g_autofree char *text = lift_text_decode((const char *)bytes, size, NULL);
  if (!text)
    return 0;
  g_auto(GStrv) lines = g_strsplit(text, "\n", 2);
  g_auto(GStrv) assignment = g_strsplit(lines[0] && lines[1] ? lines[0] : "", "=", 2);
  bool has_edit = g_strv_length(assignment) == 2;

  g_autoptr(GError) error = NULL;
  g_autoptr(LiftScenario) scenario =
      lift_scenario_parse(has_edit ? lines[1] : text, "f", NULL, &error);
  if (error && !g_utf8_validate(error->message, -1, NULL))
    g_error("a message is not UTF-8");
  if (scenario)
    fly(scenario);
  if (scenario && has_edit)
    edit(scenario, assignment[0], assignment[1]);
  return 0;
}
