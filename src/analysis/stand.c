#include "analysis/stand.h"

#include "base/error.h"

#define LIFT_OWNER LiftStandOptions
const LiftSection lift_stand_section = LIFT_SECTION(LIFT_STAND_PARAMS);
#undef LIFT_OWNER

/* A table whose top speed is lower has been misread, most likely by a factor of 1000. */
#define LEAST_TOP_RPM 100.0

static gboolean find_columns(LiftStandFit *fit, const LiftTable *table,
                             const LiftStandOptions *options, GError **error) {
  LiftStandColumns *columns = fit->columns;
  if (!lift_stand_columns_find(&columns[LIFT_STAND_SPEED], table, LIFT_STAND_SPEED,
                               options->speed.text, options->speed_unit.text, 0, error))
    return FALSE;
  fit->rotor_count = (int)lift_given_or(options->rotors, columns[LIFT_STAND_SPEED].count);
  return lift_stand_columns_find(&columns[LIFT_STAND_THRUST], table, LIFT_STAND_THRUST,
                                 options->thrust.text, options->thrust_unit.text, fit->rotor_count,
                                 error) &&
         lift_stand_columns_find(&columns[LIFT_STAND_TORQUE], table, LIFT_STAND_TORQUE,
                                 options->torque.text, options->torque_unit.text, fit->rotor_count,
                                 error);
}

static double *read_column(const LiftStandFit *fit, const LiftTable *table,
                           LiftStandQuantity quantity, int index, GError **error) {
  const LiftStandColumns *columns = &fit->columns[quantity];
  LiftReading reading = {lift_stand_quantity_get_unit(quantity), columns->units[index], fit->mark};
  return lift_table_dup_numbers(table, columns->columns[index], &reading, error);
}

/* Thrust goes with the sum of the squared speeds, so their root mean square stands for them all. */
static gboolean read_speeds(LiftStandFit *fit, const LiftTable *table, GError **error) {
  double *speeds = fit->values[LIFT_STAND_SPEED] = g_new0(double, fit->row_count);
  int count = fit->columns[LIFT_STAND_SPEED].count;
  for (int i = 0; i < count; i++) {
    g_autofree double *column = read_column(fit, table, LIFT_STAND_SPEED, i, error);
    if (!column)
      return FALSE;
    for (int row = 0; row < fit->row_count; row++)
      speeds[row] += column[row] * column[row] / count;
  }
  for (int row = 0; row < fit->row_count; row++) {
    speeds[row] = sqrt(speeds[row]);
    fit->resting_count += speeds[row] == 0;
  }
  return TRUE;
}

/* A load cell's sign depends on how it is mounted and which way the rotor turns, so each column is
 * turned to the side on which it grows. */
static gboolean read_loads(LiftStandFit *fit, const LiftTable *table, LiftStandQuantity quantity,
                           GError **error) {
  double *loads = fit->values[quantity] = g_new(double, fit->row_count);
  int count = fit->columns[quantity].count;
  for (int row = 0; row < fit->row_count; row++)
    loads[row] = count > 0 ? 0 : NAN;
  for (int i = 0; i < count; i++) {
    g_autofree double *column = read_column(fit, table, quantity, i, error);
    if (!column)
      return FALSE;
    bool is_reversed =
        lift_square_law_fit(fit->values[LIFT_STAND_SPEED], column, fit->row_count).coefficient < 0;
    fit->is_reversed |= is_reversed && quantity == LIFT_STAND_THRUST;
    for (int row = 0; row < fit->row_count; row++)
      loads[row] += (is_reversed ? -column[row] : column[row]) / fit->rotor_count;
  }
  return TRUE;
}

static gboolean check_coefficient(const LiftSquareLaw *law, const char *path,
                                  const LiftTable *table, const LiftStandColumns *columns,
                                  GError **error) {
  const LiftParam *range = lift_section_find_path(&lift_airframe_section, path).param;
  if (law->count == 0 || (law->coefficient >= range->min && law->coefficient <= range->max))
    return TRUE;
  g_autofree char *label = lift_table_dup_column_label(table, columns->columns[0]);
  return lift_fail(
      error, LIFT_ERROR_INPUT,
      _("%s gives a coefficient of %.4g, which no rotor has. Check the column and its unit."),
      label, law->coefficient);
}

static gboolean check_fit(const LiftStandFit *fit, const LiftTable *table, GError **error) {
  g_autofree char *speed =
      lift_table_dup_column_label(table, fit->columns[LIFT_STAND_SPEED].columns[0]);
  g_autofree char *thrust =
      lift_table_dup_column_label(table, fit->columns[LIFT_STAND_THRUST].columns[0]);
  if (fit->thrust.count == 0)
    return lift_fail(error, LIFT_ERROR_INPUT,
                     _("no row has both a speed above zero in %s and a thrust in %s. Choose other "
                       "columns."),
                     speed, thrust);

  double top = 0;
  for (int row = 0; row < fit->row_count; row++)
    top = fmax(top, lift_unit_from_si(LIFT_RPM, fit->values[LIFT_STAND_SPEED][row]));
  if (top < LEAST_TOP_RPM || top > LIFT_MAX_RPM)
    return lift_fail(error, LIFT_ERROR_INPUT,
                     _("the top speed in %s is %.4g rpm, outside %.0f to %.0f. Check the column, "
                       "its unit and the decimal mark."),
                     speed, top, LEAST_TOP_RPM, LIFT_MAX_RPM);
  return check_coefficient(&fit->thrust, "rotor.thrust_coefficient", table,
                           &fit->columns[LIFT_STAND_THRUST], error) &&
         check_coefficient(&fit->torque, "rotor.torque_coefficient", table,
                           &fit->columns[LIFT_STAND_TORQUE], error);
}

static LiftStandFit *fit_with_mark(const LiftTable *table, const LiftStandOptions *options,
                                   LiftMark mark, GError **error) {
  g_autoptr(LiftStandFit) fit = g_new0(LiftStandFit, 1);
  fit->mark = mark;
  fit->row_count = lift_table_count_rows(table);
  if (!find_columns(fit, table, options, error) || !read_speeds(fit, table, error) ||
      !read_loads(fit, table, LIFT_STAND_THRUST, error) ||
      !read_loads(fit, table, LIFT_STAND_TORQUE, error))
    return NULL;

  const double *speeds = fit->values[LIFT_STAND_SPEED];
  fit->thrust = lift_square_law_fit(speeds, fit->values[LIFT_STAND_THRUST], fit->row_count);
  fit->torque = lift_square_law_fit(speeds, fit->values[LIFT_STAND_TORQUE], fit->row_count);
  fit->coefficients =
      (LiftCoefficients){fit->thrust.coefficient, fit->torque.coefficient, options->density};
  return check_fit(fit, table, error) ? g_steal_pointer(&fit) : NULL;
}

static bool is_clearly_better(const LiftStandFit *one, const LiftStandFit *other) {
  if (!one || !other)
    return one != NULL;
  double share = fmax(one->thrust.share, one->torque.share);
  return share <= LIFT_STAND_POOR_SHARE &&
         fmax(other->thrust.share, other->torque.share) > 3 * LIFT_STAND_POOR_SHARE;
}

/* Where the table leaves "2,950" open, physics may not: no rotor turns at 2.95 rpm, and thrust does
 * not fall from 900 g to 1.25 g as the speed rises. */
static LiftStandFit *fit_with_either_mark(const LiftTable *table, const LiftStandOptions *options) {
  g_autoptr(LiftStandFit) point = fit_with_mark(table, options, LIFT_MARK_POINT, NULL);
  g_autoptr(LiftStandFit) comma = fit_with_mark(table, options, LIFT_MARK_COMMA, NULL);
  if (is_clearly_better(point, comma))
    return g_steal_pointer(&point);
  return is_clearly_better(comma, point) ? g_steal_pointer(&comma) : NULL;
}

LiftStandFit *lift_stand_fit_new(const LiftTable *table, const LiftStandOptions *options,
                                 GError **error) {
  static const LiftMark marks[] = {LIFT_MARK_POINT, LIFT_MARK_COMMA};
  if (options->decimal >= 0)
    return fit_with_mark(table, options, marks[options->decimal], error);

  g_autoptr(GError) cause = NULL;
  LiftStandFit *fit = fit_with_mark(table, options, LIFT_MARK_UNKNOWN, &cause);
  if (!fit)
    fit = fit_with_either_mark(table, options);
  if (!fit)
    g_propagate_error(error, g_steal_pointer(&cause));
  return fit;
}

void lift_stand_fit_free(LiftStandFit *fit) {
  if (!fit)
    return;
  for (int quantity = 0; quantity < LIFT_STAND_QUANTITY_COUNT; quantity++)
    g_free(fit->values[quantity]);
  g_free(fit);
}
