/* What one edit in a form costs, beside reading the same file in the same run. */
#include "edit/drafts.h"
#include "support/timing.h"

#include <stdio.h>

static void measure(int event_count, int rounds) {
  g_autoptr(GString) text = g_string_new("vehicle: camera-quad\nevents:\n");
  for (int i = 0; i < event_count; i++)
    g_string_append_printf(text, "  - {at: %d.5, goto: [%d, 0, 3]} # a waypoint\n", i / 2, i % 9);

  double start = lift_timing_used();
  for (int i = 0; i < rounds; i++)
    lift_scenario_unref(lift_scenario_parse(text->str, "f", NULL, NULL));
  double reading = (lift_timing_used() - start) / rounds;

  g_autoptr(LiftDraft) draft = open_draft(text->str, NULL);
  start = lift_timing_used();
  for (int i = 0; i < rounds; i++)
    set(draft, "vehicle.mass", i % 2 ? "1.7" : "1.8");
  double editing = (lift_timing_used() - start) / rounds;
  printf("%8d %10.2f %10.2f %7.1f\n", event_count, reading, editing, editing / reading);
}

int main(void) {
  printf("%8s %10s %10s %7s\n", "events", "read, ms", "edit, ms", "ratio");
  measure(10, 500);
  measure(1000, 50);
  measure(100000, 2);
  return 0;
}
