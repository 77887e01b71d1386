#include "sim/course.h"

#include "sim/revision.h"
#include "sim/take.h"

#include <string.h>

void lift_course_init(LiftCourse *course, LiftScenario *scenario) {
  *course = (LiftCourse){lift_scenario_ref(scenario), lift_scenario_ref(scenario),
                         lift_terrain_ref(scenario->terrain), scenario->setup, false};
}

void lift_course_recall(LiftCourse *course, LiftScenario *start, LiftScenario *scenario,
                        const GPtrArray *deeds, gint64 tick) {
  lift_course_init(course, start);
  lift_scenario_keep(&course->scenario, scenario);
  course->flown.actors = scenario->setup.actors;
  course->flown.phases = scenario->setup.phases;
  for (guint i = 0; i < deeds->len && ((const LiftDeed *)deeds->pdata[i])->tick <= tick; i++) {
    const LiftCommand *command = &((const LiftDeed *)deeds->pdata[i])->command;
    if (command->kind == LIFT_COMMAND_SET)
      memcpy(lift_slot_get(command->slot, &course->flown.system), command->value,
             command->slot.param->size);
  }
}

void lift_course_copy(LiftCourse *course, const LiftCourse *from) {
  if (course->revision == from->revision)
    return;
  lift_scenario_keep(&course->scenario, from->scenario);
  lift_scenario_keep(&course->revision, from->revision);
  lift_terrain_ref(from->terrain);
  lift_terrain_unref(course->terrain);
  *course = *from;
}

void lift_course_clear(LiftCourse *course) {
  g_clear_pointer(&course->terrain, lift_terrain_unref);
  g_clear_pointer(&course->revision, lift_scenario_unref);
  g_clear_pointer(&course->scenario, lift_scenario_unref);
}

void lift_course_revise(LiftCourse *course, LiftFlight *flight, LiftScenario *revision) {
  if (revision == course->revision)
    return;
  lift_scenario_keep(&course->revision, revision);
  LiftState *state = &flight->state;
  LiftSetup *flown = &course->flown;
  const LiftAirframe *airframe = &flown->system.vehicle.airframe;
  LiftChoice old_layout = airframe->layout;
  double old_duration = flown->duration;

  g_autoptr(GArray) commands = g_array_new(FALSE, FALSE, sizeof(LiftCommand));
  lift_revision_follow(flown, &revision->setup, &state->system, commands);
  /* A controller that took an X for a plus would turn the vehicle over. */
  if (airframe->layout >= 0 && airframe->layout != old_layout)
    g_array_append_vals(commands, &(LiftCommand){.kind = LIFT_COMMAND_RETUNE}, 1);
  if (commands->len > 0)
    lift_flight_command(flight, (const LiftCommand *)commands->data, (int)commands->len);
  if (flown->duration <= lift_state_get_time(state))
    flown->duration = old_duration; /* that end has gone by */
  lift_state_set_duration(state, flown->duration);

  bool adopts = lift_flight_can_adopt(flight, revision);
  if (adopts) {
    lift_flight_adopt(flight, revision);
    lift_scenario_keep(&course->scenario, revision);
  }
  course->needs_restart =
      !adopts || !lift_section_equal(&lift_setup_section, flown, &revision->setup) ||
      !lift_terrain_equal(flight->terrain, revision->terrain); /* its file may have changed */
}
