/* The pieces of what `liftscope info` prints. */
#pragma once

#include "base/json.h"
#include "base/units.h"
#include "base/vec3.h"

/* Takes the value. */
void lift_print_line(const char *label, char *value);

char *lift_print_format_vector(LiftUnit unit, LiftVec3 vector);

void lift_print_warnings_as_json(LiftJson *json, char **warnings);
