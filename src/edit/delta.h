/* The edits that lead from one set of values to another, as a user would make them in a form. */
#pragma once

#include "edit/edit.h"
#include "schema/param.h"

/* Returns LiftEdit for the section at a path. Values that a form shows alike count as equal, and
 * the items at both ends of a list stay as they are if they can. With `only_set`, values that go
 * back to their defaults are left out, since the others may cancel them. */
GArray *lift_delta_list(const LiftSection *section, const char *path, const void *from,
                        const void *to, bool only_set);
