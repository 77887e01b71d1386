/* Which columns of a thrust-stand table hold speed, thrust and torque, and in which units. */
#pragma once

#include "base/table.h"
#include "physics/shape.h"

typedef enum {
  LIFT_STAND_SPEED,
  LIFT_STAND_THRUST,
  LIFT_STAND_TORQUE,
  LIFT_STAND_QUANTITY_COUNT
} LiftStandQuantity;

/* The columns of one quantity: several where each rotor has its own. */
typedef struct {
  int count;
  int columns[LIFT_MAX_ROTORS];
  char units[LIFT_MAX_ROTORS][24];
  int passed_over; /* a column that would have done as well, or -1 */
} LiftStandColumns;

LiftUnit lift_stand_quantity_get_unit(LiftStandQuantity quantity);
/* Translated, as a label. */
const char *lift_stand_quantity_get_label(LiftStandQuantity quantity);

/* Goes by the titles, unless `typed` names columns, joined by commas, or is "off". `unit` replaces
 * that of the titles. Both may be empty or "auto". `rotor_count` is how many numbered columns of
 * thrust or torque belong together; the speed's are not held to it. Only torque may end up without
 * columns.
 */
gboolean lift_stand_columns_find(LiftStandColumns *found, const LiftTable *table,
                                 LiftStandQuantity quantity, const char *typed, const char *unit,
                                 int rotor_count, GError **error);
