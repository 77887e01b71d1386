/* The name and the unit in a column's title. */
#pragma once

#include "base/units.h"

#include <stdbool.h>

/* Splits "Thrust (gf)", "thrust [N]", "thrust_g", "Thrust / N" and the like. What stands in
 * brackets is taken for the unit even if it is none that we know; without one, the unit is empty.
 */
void lift_column_title_split(const char *title, char **name, char **unit);

/* The unit in a cell of a row of units, without its brackets. */
char *lift_column_title_dup_unit(const char *cell);

/* Whether the text is a unit of this kind, such as "gf" for newtons; and whether of any kind. */
bool lift_column_title_unit_fits(const char *text, LiftUnit kind);
bool lift_column_title_is_unit(const char *text);
