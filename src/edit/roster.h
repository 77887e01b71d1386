/* Any list of a setup as a form shows it: what its items are called, and what each one says. */
#pragma once

#include "sim/setup.h"

/* It points into a setup. */
typedef struct {
  const LiftParam *param; /* NULL if there is no such list */
  const void *value;
  int count;
} LiftRoster;

LiftRoster lift_roster_find(const LiftSetup *setup, const char *path);

/* The innermost list that a path leads into. Of its item it gives the index, and the rest of the
 * path, which is empty or starts with a dot. */
LiftRoster lift_roster_find_around(const LiftSetup *setup, const char *path, int *index,
                                   const char **rest);

/* Indices count from 0. */
const void *lift_roster_get_item(LiftRoster roster, int index);
char *lift_roster_dup_item_path(const char *list_path, int index);

/* NULL if the list's items have no names. */
const char *lift_roster_get_name(LiftRoster roster, int index);

/* The parameter by which the items are in order, if there is one. */
LiftSlot lift_roster_find_rising(const LiftParam *list);

/* Its name, or else its number. */
char *lift_roster_dup_title(LiftRoster roster, int index);

/* What else it says, on one line. */
char *lift_roster_describe(LiftRoster roster, int index);

/* Such as "Phases › dive › Target"; NULL for a path that leads into no list. */
char *lift_roster_name_path(const LiftSetup *setup, const char *path);

/* The path that means the same in another version of the setup, where items may stand elsewhere;
 * NULL if that lacks the item. */
char *lift_roster_trace(const LiftSetup *setup, const LiftSetup *other, const char *path);

/* An item of a list at the top of a setup. The names point into the two setups. */
typedef struct {
  const char *list;
  int index;
  const char *old, *name;
} LiftRename;

/* A LiftRename for each item that had another name in the earlier version. */
GArray *lift_roster_list_renames(const LiftSetup *setup, const LiftSetup *earlier);
