/* A signal's value as the text of a cell whose width is fixed. */
#pragma once

#include "base/units.h"

/* A large value gives up decimals, so as to have no more than `digits` digits. The unit's symbol
 * follows, if it has one. */
char *lift_reading_format(double value, int decimals, int digits, LiftUnit unit);
