#include "cli/log-options.h"

#include "base/number.h"
#include "config.h"

void lift_csv_texts_offer(LiftCsvTexts *texts, LiftCsvOptions *options, GOptionContext *context) {
  const GOptionEntry entries[] = {
      {"column", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options->columns,
       N_("In a CSV log, as in time=stamp:ms or position=a,b,c:ft; repeatable"),
       N_("SIGNAL=COLUMN[:UNIT]")},
      {"log-frame", 0, 0, G_OPTION_ARG_FILENAME, &texts->frame, N_("That a CSV log is written in"),
       "enu|ned"},
      {"quaternion", 0, 0, G_OPTION_ARG_FILENAME, &texts->order,
       N_("The order of its numbered quaternion"), "wxyz|xyzw"},
      {"decimal", 0, 0, G_OPTION_ARG_FILENAME, &texts->mark, N_("Its decimal mark"), "point|comma"},
      {"log-rate", 0, 0, G_OPTION_ARG_FILENAME, &texts->rate,
       N_("Its rows a second, if they have no time"), N_("HZ")},
      G_OPTION_ENTRY_NULL};
  g_option_context_add_main_entries(context, entries, GETTEXT_PACKAGE);
}

gboolean lift_csv_texts_read(const LiftCsvTexts *texts, LiftCsvOptions *options, GError **error) {
  static const LiftParam rates = {.unit = LIFT_HERTZ, .min = 1e-3, .max = 1e6};
  return lift_options_read_word("--log-frame", texts->frame, LIFT_CSV_FRAME_CHOICES,
                                &options->frame, error) &&
         lift_options_read_word("--quaternion", texts->order, LIFT_CSV_ORDER_CHOICES,
                                &options->order, error) &&
         lift_options_read_word("--decimal", texts->mark, LIFT_CSV_MARK_CHOICES, &options->mark,
                                error) &&
         lift_options_read_number("--log-rate", texts->rate, &rates, &options->rate, error);
}

void lift_csv_texts_clear(LiftCsvTexts *texts) {
  g_free(texts->frame);
  g_free(texts->order);
  g_free(texts->mark);
  g_free(texts->rate);
}

void lift_csv_options_add_arguments(const LiftCsvOptions *options, GStrvBuilder *arguments) {
  for (char **column = options->columns; column && *column; column++)
    g_strv_builder_add_many(arguments, "--column", *column, NULL);
  g_strv_builder_add_many(arguments, "--log-frame", LIFT_CSV_FRAME_CHOICES[options->frame],
                          "--quaternion", LIFT_CSV_ORDER_CHOICES[options->order], "--decimal",
                          LIFT_CSV_MARK_CHOICES[options->mark], NULL);
  if (options->rate > 0)
    g_strv_builder_add_many(arguments, "--log-rate", lift_number_text(options->rate).text, NULL);
}
