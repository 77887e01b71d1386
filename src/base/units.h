/* The units that people read and type. Code computes in SI and converts only at its edges. */
#pragma once

#include <glib.h>

typedef enum {
  LIFT_UNITLESS,
  LIFT_SECOND,
  LIFT_HOUR,
  LIFT_HERTZ,
  LIFT_PER_SECOND,
  LIFT_PER_SECOND_SQUARED,
  LIFT_METRE,
  LIFT_METRE_PER_SECOND,
  LIFT_METRE_PER_SECOND_SQUARED,
  LIFT_DEGREE,
  LIFT_DEGREE_PER_SECOND,
  LIFT_DEGREE_PER_SECOND_SQUARED,
  LIFT_RPM,
  LIFT_RPM_PER_VOLT,
  LIFT_KILOGRAM,
  LIFT_KILOGRAM_SQUARE_METRE,
  LIFT_KILOGRAM_PER_CUBIC_METRE,
  LIFT_NEWTON,
  LIFT_NEWTON_METRE,
  LIFT_THRUST_COEFFICIENT,
  LIFT_TORQUE_COEFFICIENT,
  LIFT_ROTOR_DRAG_COEFFICIENT,
  LIFT_FRAME_DRAG_COEFFICIENT,
  LIFT_DAMPING_COEFFICIENT,
  LIFT_KELVIN,
  LIFT_VOLT,
  LIFT_AMPERE,
  LIFT_WATT,
  LIFT_OHM,
  LIFT_AMPERE_HOUR,
  LIFT_WATT_HOUR_PER_KILOGRAM,
  LIFT_PERCENT,
  LIFT_CELLS,
  LIFT_UNIT_COUNT
} LiftUnit;

/* In ASCII, for CSV and JSON: "m/s^2", "deg". Empty for a pure number. */
const char *lift_unit_get_name(LiftUnit unit);
/* For the window and the manual: "m/s²", "°". */
const char *lift_unit_get_symbol(LiftUnit unit);

double lift_unit_to_si(LiftUnit unit, double value);
double lift_unit_from_si(LiftUnit unit, double si);

/* Reads a number into SI. It is in the given unit unless it carries another of the same kind, as in
 * "1800 g". Hours may be a time on the clock, as in "18:30". The error gives the cause and the
 * remedy, not the place. */
gboolean lift_unit_parse(LiftUnit unit, const char *text, double *si, GError **error);

/* Whether the text is a number without a unit. */
gboolean lift_unit_is_bare(const char *text);

/* A bare number with each other unit that would bring it within a range, given in the usual unit:
 * "5 cm or 5 in". Empty if none does. */
char *lift_unit_dup_guesses(LiftUnit unit, double number, double low, double high);

/* A text that lift_unit_parse() turns into exactly this value. */
char *lift_unit_write(LiftUnit unit, double si);

/* The value in the unit that another text carries, or NULL if that takes over ten digits. */
char *lift_unit_write_like(LiftUnit unit, double si, const char *other);

/* The symbols of all units that may stand for this one, joined by commas. */
char *lift_unit_dup_alternatives(LiftUnit unit);

/* A number of up to so many digits with its symbol, such as "16.8 V". */
char *lift_unit_format(LiftUnit unit, double si, int digits);

/* The same for a sentence: three digits, or all before the point. */
char *lift_unit_format_round(LiftUnit unit, double si);
