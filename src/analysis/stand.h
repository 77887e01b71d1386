/* A rotor's coefficients, fitted to the table of a thrust stand. SI; any thread. */
#pragma once

#include "analysis/propeller.h"
#include "analysis/square-law.h"
#include "analysis/stand-columns.h"

/* Sound measurements miss the square law by a smaller part of their greatest value. */
#define LIFT_STAND_POOR_SHARE 0.06

/* clang-format off */
#define LIFT_STAND_PARAMS(X)                                                                       \
  X(LiftText, speed, N_("Speed columns"),                                                          \
    N_("By title or number; several, joined by commas, if each rotor has one."), .unset = "auto")  \
  X(LiftText, speed_unit, N_("Speed unit"), N_("Such as rpm or rad/s, in place of the table’s."),  \
    .unset = "auto")                                                                               \
  X(LiftText, thrust, N_("Thrust columns"), N_("By title or number; several are added up."),       \
    .unset = "auto")                                                                               \
  X(LiftText, thrust_unit, N_("Thrust unit"), N_("Such as g or N, in place of the table’s."),      \
    .unset = "auto")                                                                               \
  X(LiftText, torque, N_("Torque columns"), N_("By title or number; “off” leaves torque out."),    \
    .unset = "auto")                                                                               \
  X(LiftText, torque_unit, N_("Torque unit"), N_("Such as N·m or N·cm, in place of the table’s."), \
    .unset = "auto")                                                                               \
  X(double, rotors, N_("Rotors"),                                                                  \
    N_("How many gave the thrust. Without this, as many as there are speed columns."),             \
    .unset = "auto", .min = 1, .max = LIFT_MAX_ROTORS, .step = 1, .flags = LIFT_WHOLE)             \
  X(LiftChoice, decimal, N_("Decimal mark"),                                                       \
    N_("For numbers such as 1,500 that could mean two things."),                                   \
    .choices = LIFT_WORDS("point", "comma"), .unset = "auto")                                      \
  LIFT_TEST_DENSITY_PARAM(X)
/* clang-format on */

/* What the user says in place of what the table seems to. */
typedef struct {
  LIFT_STAND_PARAMS(LIFT_AS_FIELD)
} LiftStandOptions;

extern const LiftSection lift_stand_section;

typedef struct {
  LiftStandColumns columns[LIFT_STAND_QUANTITY_COUNT];
  int rotor_count;
  LiftMark mark; /* unknown if the table itself settles all its numbers */

  /* For one rotor, in each row of the table. NaN is a gap; without columns, all are. */
  int row_count;
  double *values[LIFT_STAND_QUANTITY_COUNT];
  int resting_count; /* of rows at a speed of 0 */
  bool is_reversed;  /* the table's thrust was negative */

  LiftSquareLaw thrust, torque;
  LiftCoefficients coefficients;
} LiftStandFit;

/* The error does not name the file. */
LiftStandFit *lift_stand_fit_new(const LiftTable *table, const LiftStandOptions *options,
                                 GError **error);
void lift_stand_fit_free(LiftStandFit *fit);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LiftStandFit, lift_stand_fit_free)
