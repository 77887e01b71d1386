/* Which of our signals each column of a table is: by its title, or as the user says. */
#pragma once

#include "base/table.h"
#include "log/csv-options.h"
#include "log/stream.h"
#include "schema/signal-spec.h"

/* Beside our signals, a column can be one of these, which have no frame. */
#define LIFT_CSV_PLACES LIFT_WORDS("latitude", "longitude", "altitude")

typedef struct {
  char signal[LIFT_MAX_SIGNAL_NAME + 1]; /* empty for none */
  char unit[24];                         /* empty if nobody has said */
  int frame;                             /* as in the options, if its title tells */
  bool is_ours;                          /* titled as we write it, so that nothing is open */
  bool is_chosen;                        /* by the user */
  bool is_numbered;                      /* a part of a quaternion, whose order is open */

  /* Once the rows are read. */
  const LiftStream *stream; /* NULL if it is empty */
  guint field;
} LiftCsvRole;

/* One for each column, for g_free(). */
LiftCsvRole *lift_csv_roles_recognize(const LiftTable *head);

/* Applies one SIGNAL=COLUMN[,COLUMN…][:UNIT]. Either side may be "none". */
gboolean lift_csv_roles_choose(LiftCsvRole *roles, const LiftTable *head, const char *choice,
                               GError **error);

/* The column of a signal, or -1. */
int lift_csv_roles_find(const LiftCsvRole *roles, int count, const char *signal);

/* What a column can be, in the order for a list. */
char **lift_csv_roles_list(void);

/* The kind of unit that a role has. False if it is no role. */
bool lift_csv_role_get_kind(const char *signal, LiftUnit *kind);

/* The units that a role can be in; none for a plain number. */
char **lift_csv_role_list_units(const char *signal);

/* From a unit to the role's own; NaN if that does not fit. */
double lift_csv_role_get_factor(const char *signal, const char *unit);

static inline bool lift_csv_role_is_on_globe(const char *signal) {
  return g_str_equal(signal, "latitude") || g_str_equal(signal, "longitude");
}
