/* The options that say how to read a table as a log. */
#pragma once

#include "cli/options.h"

/* The options for tables as they were typed. */
typedef struct {
  char *frame, *order, *mark, *rate;
} LiftCsvTexts;

void lift_csv_texts_offer(LiftCsvTexts *texts, LiftCsvOptions *options, GOptionContext *context);
gboolean lift_csv_texts_read(const LiftCsvTexts *texts, LiftCsvOptions *options, GError **error);
void lift_csv_texts_clear(LiftCsvTexts *texts);

/* Adds the arguments that give these options. */
void lift_csv_options_add_arguments(const LiftCsvOptions *options, GStrvBuilder *arguments);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LiftCsvTexts, lift_csv_texts_clear)
