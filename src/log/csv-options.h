/* What a user can say about a table, where its header leaves it open. All zeros say nothing. */
#pragma once

#include "base/numeral.h"
#include "base/words.h"

/* Each counts from 1, after "auto". */
#define LIFT_CSV_FRAME_CHOICES LIFT_WORDS("auto", "enu", "ned")
#define LIFT_CSV_ORDER_CHOICES LIFT_WORDS("auto", "wxyz", "xyzw")
#define LIFT_CSV_MARK_CHOICES LIFT_WORDS("auto", "point", "comma")

typedef struct {
  char **columns; /* each SIGNAL=COLUMN[,COLUMN…][:UNIT]; later ones win. May be NULL */
  int frame, order;
  int mark;    /* a LiftMark */
  double rate; /* of rows that have no time, in Hz */
} LiftCsvOptions;

static inline bool lift_csv_options_are_given(const LiftCsvOptions *options) {
  return (options->columns && *options->columns) || options->frame || options->order ||
         options->mark || options->rate > 0;
}

static inline LiftCsvOptions lift_csv_options_copy(const LiftCsvOptions *options) {
  LiftCsvOptions copy = *options;
  copy.columns = g_strdupv(options->columns);
  return copy;
}

static inline void lift_csv_options_clear(LiftCsvOptions *options) {
  g_strfreev(options->columns);
  *options = (LiftCsvOptions){0};
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LiftCsvOptions, lift_csv_options_clear)
