/* How a value that was typed into a form is written in the file. */
#pragma once

#include "schema/node.h"
#include "schema/param.h"

/* Numbers get a decimal point and a plain minus. A bare one takes the unit of the number that it
 * replaces in `old`, which may be NULL, and leaves that as it is if a form shows the two alike. */
const LiftNode *lift_respell(LiftNodePool *pool, const LiftParam *param, const LiftNode *typed,
                             const LiftNode *old);
