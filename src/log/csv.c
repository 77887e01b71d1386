/* A table with a row for each moment. */
#include "base/error.h"
#include "base/number.h"
#include "log/csv-clock.h"
#include "log/csv-rows.h"
#include "log/csv-signals.h"
#include "log/readers.h"

#include <glib/gi18n-lib.h>

static LiftCsvRole *cast_columns(const LiftTable *head, const LiftCsvOptions *options,
                                 GError **error) {
  int count = lift_table_count_columns(head);
  if (count > LIFT_MAX_LOG_SIGNALS) {
    lift_fail(error, LIFT_ERROR_INPUT,
              _("it has more signals than the limit of %d. Log fewer topics or columns."),
              LIFT_MAX_LOG_SIGNALS);
    return NULL;
  }
  g_autofree LiftCsvRole *roles = lift_csv_roles_recognize(head);
  for (char **choice = options->columns; choice && *choice; choice++)
    if (!lift_csv_roles_choose(roles, head, *choice, error)) {
      g_autofree char *valid = g_utf8_make_valid(*choice, -1);
      g_prefix_error(error, "--column %s: ", lift_words_excerpt(valid).text);
      return NULL;
    }
  int time = lift_csv_roles_find(roles, count, "time");
  if (time >= 0 && options->rate > 0)
    roles[time] = (LiftCsvRole){0};
  if (time >= 0 || options->rate > 0)
    return g_steal_pointer(&roles);
  lift_fail(error, LIFT_ERROR_TIMELESS,
            _("no column is known to hold the time. Name it, as in --column time=1:ms, or give the "
              "rows' rate with --log-rate."));
  return NULL;
}

/* Of the first rows. */
static double find_step(const LiftRecords *times) {
  LiftStream *probe = lift_stream_new("", 0);
  size_t count = MIN(times->count, 1000);
  lift_stream_add_block(probe, (LiftRecords){g_memdup2(times->bytes, count * sizeof(double)),
                                             sizeof(double), count, count});
  probe->time = (LiftField){"", LIFT_FIELD_DOUBLE, .scale = 1};
  lift_stream_seal(probe);
  double step = probe->spacing > 0 || count == 0
                    ? probe->spacing
                    : (lift_stream_get_time(probe, count - 1) - lift_stream_get_time(probe, 0)) /
                          (double)MAX(count - 1, 1);
  lift_stream_free(probe);
  return step;
}

/* The seconds in one unit of the rows' times; NaN after an error. */
static double scale_times(LiftLog *log, const LiftCsvRows *rows, LiftCsvRole *role,
                          GError **error) {
  const double *times = (const double *)rows->times.bytes;
  g_autofree char *label = lift_table_dup_column_label(rows->head, rows->time_column);
  size_t repeats = 0;
  for (size_t i = 1; i < rows->times.count; i++)
    repeats += times[i] == times[i - 1];
  if (repeats > 0 && repeats + 1 == rows->times.count) {
    lift_fail(error, LIFT_ERROR_INPUT,
              _("all times in %s are the same; a spreadsheet may have rounded them. Use the "
                "original file or another column, or give the rows' rate with --log-rate."),
              label);
    return NAN;
  }
  if (2 * repeats > rows->times.count)
    lift_log_warn(
        log, _("Most rows share their time in %s with another; it may have been rounded."), label);
  if (rows->is_on_clock)
    g_strlcpy(role->unit, "s", sizeof role->unit);
  if (!*role->unit) {
    double step = find_step(&rows->times);
    const char *title = lift_table_get_column(rows->head, rows->time_column)->title;
    g_strlcpy(role->unit, lift_csv_clock_guess_unit(rows->first_time, step, title),
              sizeof role->unit);
    lift_log_assume(log, _("The time in %s was taken in %s, which puts the rows %s ms apart."),
                    label, role->unit,
                    lift_number_format(1000 * step * lift_csv_clock_get_scale(role->unit), 4).text);
  }
  if (isnan(lift_csv_clock_get_scale(role->unit)))
    lift_fail(error, LIFT_ERROR_INPUT,
              _("the unit of %s is unknown. Give it, as in --column time=%d:ms."), label,
              rows->time_column + 1);
  return lift_csv_clock_get_scale(role->unit);
}

/* With the unit that a row of units or its cells give it. */
static char *name_column(const LiftTable *head, int index) {
  const LiftColumn *column = lift_table_get_column(head, index);
  if (!*column->title)
    return g_strdup_printf("column%d", index + 1);
  return g_strconcat(column->title, strstr(column->title, column->unit) ? NULL : " ", column->unit,
                     NULL);
}

static gboolean hand_in(LiftLog *log, LiftCsvRows *rows, LiftCsvRole *roles, double scale,
                        GError **error) {
  LiftStream *all = lift_log_add_stream(log, "", 0);
  g_autofree char *name = rows->time_column < 0 ? NULL : name_column(rows->head, rows->time_column);
  all->time = (LiftField){lift_log_keep(log, name ? name : ""), LIFT_FIELD_DOUBLE, .scale = scale};
  lift_stream_add_block(all, rows->times);
  rows->times = (LiftRecords){0};
  LiftStream *last = NULL;
  for (int i = 0; i < lift_table_count_columns(rows->head); i++) {
    g_autofree char *title = name_column(rows->head, i);
    if (rows->columns[i].values.count == 0)
      continue;
    if (!(last = lift_csv_column_hand_in(&rows->columns[i], title, log, all, last, error)))
      return FALSE;
    roles[i].stream = last;
    roles[i].field = last->fields->len - 1;
  }
  return TRUE;
}

LiftLog *lift_csv_read(LiftIntake *intake, const LiftCsvOptions *options, GError **error) {
  g_autoptr(LiftTable) head = lift_csv_head_read(intake->file, error);
  g_autofree LiftCsvRole *roles = head ? cast_columns(head, options, error) : NULL;
  if (!roles)
    return NULL;
  int count = lift_table_count_columns(head);
  g_autofree bool *has_words = g_new(bool, count);
  for (int i = 0; i < count; i++)
    has_words[i] = g_str_equal(roles[i].signal, "phase") || lift_csv_head_has_words(head, i);

  g_autoptr(LiftLog) log = lift_log_new(LIFT_LOG_CSV);
  log->options = lift_csv_options_copy(options);
  g_auto(LiftCsvRows) rows = {head, lift_csv_roles_find(roles, count, "time"),
                              options->mark ? (LiftMark)options->mark
                                            : lift_csv_head_find_mark(head),
                              .has_words = has_words};
  if (!lift_csv_rows_read(&rows, intake, log, error))
    return NULL;
  double scale = rows.time_column < 0 ? 1 / options->rate
                                      : scale_times(log, &rows, &roles[rows.time_column], error);
  if (isnan(scale) || !hand_in(log, &rows, roles, scale, error) || !lift_log_seal(log, NAN, error))
    return NULL;
  lift_csv_signals_map(log, roles, head, options);
  lift_log_finish(log);
  return g_steal_pointer(&log);
}
