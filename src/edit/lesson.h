/* A lesson is a folder: its scenarios, in the order of their file names, in which 2 comes
 * before 10. The built-in scenarios are one too. */
#pragma once

#include "sim/scenario.h"

typedef struct {
  char **sources; /* that lift_scenario_load() takes; files of vehicles and worlds are left out */
  int count;

  /* The indices of the scenario's neighbours, whether or not it is in the list itself. They are -1
   * and `count` where there is none. */
  int before, after;
} LiftLesson;

/* The one that a scenario belongs to. */
LiftLesson lift_lesson_find(const LiftScenario *scenario);
void lift_lesson_clear(LiftLesson *lesson);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LiftLesson, lift_lesson_clear)
