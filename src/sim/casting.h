/* Checks a scenario's actors, and the names by which others refer to them. */
#pragma once

#include "physics/actor.h"
#include "schema/problems.h"

/* Their required keys have been checked. */
void lift_casting_check(const LiftActorList *actors, LiftProblems *problems);

/* A bit for each actor that a text names, with commas between them. `path` is the text's own. */
guint32 lift_casting_read_names(const LiftActorList *actors, const char *names, const char *path,
                                LiftProblems *problems);
