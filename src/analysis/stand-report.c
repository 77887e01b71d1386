#include "analysis/stand-report.h"

#include <string.h>

enum {
  MOST_LISTED_LINES = 5
};

/* Takes the text. */
static void add_fact(LiftStandReport *report, const char *label, char *text) {
  g_assert(report->fact_count < LIFT_STAND_MOST_FACTS);
  LiftStandFact *fact = &report->facts[report->fact_count++];
  fact->label = label;
  fact->text = text;
}

static char *describe_columns(const LiftStandColumns *columns, const LiftTable *table) {
  if (columns->count == 0)
    return g_strdup(_("none"));
  GString *text = g_string_new(NULL);
  for (int i = 0; i < columns->count; i++) {
    g_autofree char *label = lift_table_dup_column_label(table, columns->columns[i]);
    g_string_append(text, i > 0 ? ", " : "");
    if (i + 1 < columns->count && strcmp(columns->units[i], columns->units[i + 1]) == 0)
      g_string_append(text, label);
    else /* Translators: a column's title, and its unit. */
      g_string_append_printf(text, _("%s in %s"), label, columns->units[i]);
  }
  return g_string_free(text, FALSE);
}

static char *describe_rows(const LiftStandFit *fit) {
  int gap_count = fit->row_count - fit->thrust.count - fit->resting_count;
  GString *text = g_string_new(NULL);
  g_string_printf(text, _("%d of %d"), fit->thrust.count, fit->row_count);
  if (fit->resting_count > 0)
    g_string_append_printf(text, _("; %d at rest"), fit->resting_count);
  if (gap_count > 0)
    g_string_append_printf(text, _("; %d with a gap"), gap_count);
  return g_string_free(text, FALSE);
}

static char *describe_residual(const LiftSquareLaw *law, LiftUnit unit) {
  g_autofree char *residual = lift_unit_format(unit, law->residual, 2);
  return g_strdup_printf(_("%s rms, %.1f %% of the greatest"), residual, 100 * law->share);
}

static void warn_of_skipped_lines(GPtrArray *warnings, const LiftTable *table) {
  int count = 0;
  const int *lines = lift_table_get_skipped_lines(table, &count);
  if (count == 0)
    return;
  g_autoptr(GString) list = g_string_new(NULL);
  for (int i = 0; i < MIN(count, MOST_LISTED_LINES); i++)
    g_string_append_printf(list, "%s%d", i > 0 ? ", " : "", lines[i]);
  g_string_append(list, count > MOST_LISTED_LINES ? ", …" : "");
  g_ptr_array_add(
      warnings,
      g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "Line %s is no measurement, and was left out.",
                                  "Lines %s are no measurements, and were left out.", count),
                      list->str));
}

static void warn_of_poor_fit(GPtrArray *warnings, const LiftStandFit *fit, const LiftTable *table,
                             LiftStandQuantity quantity, const LiftSquareLaw *law) {
  if (!(law->share > LIFT_STAND_POOR_SHARE))
    return;
  g_autofree char *label = lift_table_dup_column_label(table, fit->columns[quantity].columns[0]);
  g_ptr_array_add(warnings,
                  g_strdup_printf(_("%s follows the square of the speed poorly, and worst in line "
                                    "%d. Check that line, the columns and the stand’s zero."),
                                  label, lift_table_get_line(table, law->worst)));
}

static char **list_warnings(const LiftStandFit *fit, const LiftTable *table) {
  GPtrArray *warnings = g_ptr_array_new();
  for (int quantity = 0; quantity < LIFT_STAND_QUANTITY_COUNT; quantity++) {
    if (fit->columns[quantity].passed_over < 0)
      continue;
    g_autofree char *label = lift_table_dup_column_label(table, fit->columns[quantity].passed_over);
    g_ptr_array_add(
        warnings, g_strdup_printf(_("%s was not used. Choose it if it is the right one."), label));
  }
  if (fit->is_reversed)
    g_ptr_array_add(warnings, g_strdup(_("The thrust is negative, and was taken as positive.")));
  warn_of_skipped_lines(warnings, table);
  warn_of_poor_fit(warnings, fit, table, LIFT_STAND_THRUST, &fit->thrust);
  warn_of_poor_fit(warnings, fit, table, LIFT_STAND_TORQUE, &fit->torque);
  g_ptr_array_add(warnings, NULL);
  return (char **)g_ptr_array_free(warnings, FALSE);
}

LiftStandReport lift_stand_report_make(const LiftStandFit *fit, const LiftTable *table) {
  LiftStandReport report = {.warnings = list_warnings(fit, table)};
  for (int quantity = 0; quantity < LIFT_STAND_QUANTITY_COUNT; quantity++)
    add_fact(&report, lift_stand_quantity_get_label(quantity),
             describe_columns(&fit->columns[quantity], table));
  add_fact(&report, _("Rotors"),
           fit->rotor_count == 1
               ? g_strdup("1")
               : g_strdup_printf(_("%d, which share the thrust"), fit->rotor_count));
  if (fit->mark != LIFT_MARK_UNKNOWN)
    add_fact(&report, _("Decimal mark"),
             g_strdup(fit->mark == LIFT_MARK_POINT ? _("point: 1,500 is 1500")
                                                   : _("comma: 1.500 is 1500")));
  add_fact(&report, _("Rows used"), describe_rows(fit));
  add_fact(&report, _("Thrust residual"), describe_residual(&fit->thrust, LIFT_NEWTON));
  if (fit->torque.count > 0)
    add_fact(&report, _("Torque residual"), describe_residual(&fit->torque, LIFT_NEWTON_METRE));
  return report;
}

void lift_stand_report_clear(LiftStandReport *report) {
  for (int i = 0; i < report->fact_count; i++)
    g_free(report->facts[i].text);
  g_strfreev(report->warnings);
  *report = (LiftStandReport){0};
}
