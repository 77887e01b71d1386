/* The edits behind the buttons of a list. Each gives the index of the item to show afterwards, or
 * -1. Indices count from 0. */
#pragma once

#include "edit/edit.h"
#include "sim/scenario.h"

/* At the end: the list's example under a name of its own, and an actor in a free place. In a list
 * that rises, the new item takes the last step once more, or halves it if that closes a loop. */
int lift_roster_add(const LiftScenario *scenario, const char *path, LiftEdits *edits);

/* After the item: a copy under a name of its own, or in a list that rises, halfway to the next.
 * After the last item of such a list, it does as lift_roster_add(). */
int lift_roster_duplicate(const LiftScenario *scenario, const char *path, int index,
                          LiftEdits *edits);

/* A list that stands in for one value, as a path does for a position, takes that value over with
 * its first item, and hands it back with its last. */
int lift_roster_remove(const LiftScenario *scenario, const char *path, int index, LiftEdits *edits);

int lift_roster_move(const char *path, int index, int to, LiftEdits *edits);
