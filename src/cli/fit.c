#include "analysis/stand-report.h"
#include "base/error.h"
#include "base/json.h"
#include "base/number.h"
#include "cli/commands.h"
#include "cli/options.h"
#include "cli/print.h"
#include "cli/program.h"
#include "schema/value.h"

enum {
  DIGITS = 5, /* more than any stand measures */
};

typedef struct {
  LiftOptions common;
  LiftStandOptions stand;
  double diameter; /* NaN if not given */
  gboolean as_json;
} Request;

/* Each is a parameter of the stand's section, with a hyphen for an underscore. */
static const struct {
  const char *name, *help, *value;
} stand_options[] = {
    {"speed", N_("Speed columns, by title or number from 1"), N_("COLUMN,…")},
    {"thrust", N_("Thrust columns; several are added up"), N_("COLUMN,…")},
    {"torque", N_("Torque columns, or “off”"), N_("COLUMN,…")},
    {"speed-unit", N_("Such as rpm or rad/s"), N_("UNIT")},
    {"thrust-unit", N_("Such as g or N"), N_("UNIT")},
    {"torque-unit", N_("Such as Nm or Ncm"), N_("UNIT")},
    {"rotors", N_("How many gave the thrust (one for each speed column)"), N_("COUNT")},
    {"decimal", N_("The decimal mark of numbers such as 1,500"), "point|comma"},
    {"density", N_("Of the air in the test, in kg/m³ (1.225)"), N_("DENSITY")},
};

enum {
  STAND_OPTION_COUNT = G_N_ELEMENTS(stand_options)
};

static gboolean read_stand_option(LiftStandOptions *stand, const char *name, const char *text,
                                  GError **error) {
  LiftSlot slot = lift_section_find(&lift_stand_section, name);
  g_autofree char *valid = text ? g_utf8_make_valid(text, -1) : NULL;
  g_autoptr(GError) cause = NULL;
  if (!valid || lift_value_is_reset(slot.param, valid) ||
      lift_value_parse(slot.param, valid, lift_slot_get(slot, stand), &cause))
    return TRUE;
  return lift_fail(error, LIFT_ERROR_USAGE, "--%s: %s", name, cause->message);
}

static gboolean read_request(Request *request, char **arguments, GError **error) {
  char *texts[STAND_OPTION_COUNT] = {0};
  g_autofree char *diameter = NULL;
  GOptionEntry entries[STAND_OPTION_COUNT + 3] = {
      [STAND_OPTION_COUNT] = {"diameter", 0, 0, G_OPTION_ARG_FILENAME, &diameter,
                              N_("The propeller’s, for its radius, CT and CP"), N_("LENGTH")},
      {"json", 0, 0, G_OPTION_ARG_NONE, &request->as_json, N_("Print JSON"), NULL}};
  for (int i = 0; i < STAND_OPTION_COUNT; i++)
    entries[i] = (GOptionEntry){stand_options[i].name, 0,         0,
                                G_OPTION_ARG_FILENAME, &texts[i], stand_options[i].help,
                                stand_options[i].value};
  LiftUsage usage = {
      .name = "fit",
      .operand = _("FILE.csv"),
      .needs_operand = true,
      .reads_table = true,
      .summary = _("Fits a rotor’s thrust and torque coefficients to a thrust-stand table."),
      .examples =
          _("Examples:\n"
            "  liftscope fit stand.csv --diameter 10in\n"
            "  liftscope fit bare.csv --speed 1 --speed-unit rpm --thrust 2 --thrust-unit g\n"),
      .entries = entries,
  };
  lift_section_reset(&lift_stand_section, &request->stand);
  request->diameter = NAN;
  gboolean is_read = lift_options_parse(&request->common, &usage, arguments, error);
  for (int i = 0; i < STAND_OPTION_COUNT; i++) {
    is_read = is_read && read_stand_option(&request->stand, stand_options[i].name, texts[i], error);
    g_free(texts[i]);
  }
  const LiftParam *range = lift_section_find(&lift_propeller_section, "diameter").param;
  return is_read &&
         lift_options_read_number("--diameter", diameter, range, &request->diameter, error);
}

static void write_columns(LiftJson *json, const char *key, const LiftStandColumns *columns,
                          const LiftTable *table) {
  lift_json_begin_array(json, key);
  for (int i = 0; i < columns->count; i++) {
    lift_json_begin_object(json, NULL);
    lift_json_add_number(json, "number", columns->columns[i] + 1);
    lift_json_add_text(json, "title", lift_table_get_column(table, columns->columns[i])->title);
    lift_json_add_text(json, "unit", columns->units[i]);
    lift_json_end_object(json);
  }
  lift_json_end_array(json);
}

static void write_json(const LiftStandFit *fit, const LiftTable *table,
                       const LiftStandReport *report, double diameter) {
  LiftPropeller propeller = lift_coefficients_to_propeller(fit->coefficients, diameter);
  LiftJson json = {.stream = stdout};
  lift_json_begin_object(&json, NULL);
  lift_json_add_number(&json, "thrust_coefficient", fit->coefficients.thrust);
  lift_json_add_number(&json, "torque_coefficient", fit->coefficients.torque);
  lift_json_add_number(&json, "reference_density", fit->coefficients.density);
  lift_json_add_number(&json, "thrust_residual", fit->thrust.residual);
  lift_json_add_number(&json, "torque_residual", fit->torque.residual);
  lift_json_add_number(&json, "radius", diameter / 2);
  lift_json_add_number(&json, "ct", propeller.ct);
  lift_json_add_number(&json, "cp", propeller.cp);
  lift_json_add_number(&json, "rotor_count", fit->rotor_count);
  if (fit->mark != LIFT_MARK_UNKNOWN)
    lift_json_add_text(&json, "decimal", fit->mark == LIFT_MARK_POINT ? "point" : "comma");
  lift_json_add_number(&json, "rows", fit->row_count);
  lift_json_add_number(&json, "rows_used", fit->thrust.count);
  write_columns(&json, "speed_columns", &fit->columns[LIFT_STAND_SPEED], table);
  write_columns(&json, "thrust_columns", &fit->columns[LIFT_STAND_THRUST], table);
  write_columns(&json, "torque_columns", &fit->columns[LIFT_STAND_TORQUE], table);
  lift_print_warnings_as_json(&json, report->warnings);
  lift_json_end_object(&json);
}

static void print_fact(const char *label, const char *text) {
  int padding = 16 - (int)g_utf8_strlen(label, -1);
  g_print("# %s%*s %s\n", label, MAX(padding, 0), "", text);
}

static void print_key(const char *key, double value) {
  if (lift_given(value))
    g_print("    %s: %s\n", key, lift_number_format(value, DIGITS).text);
}

/* All of it is YAML, with the report as comments. */
static void print_text(const LiftStandFit *fit, const LiftStandReport *report, double diameter) {
  for (int i = 0; i < report->fact_count; i++)
    print_fact(report->facts[i].label, report->facts[i].text);
  LiftPropeller propeller = lift_coefficients_to_propeller(fit->coefficients, diameter);
  if (lift_given(propeller.ct))
    print_fact("CT", lift_number_format(propeller.ct, 3).text);
  if (lift_given(propeller.cp))
    print_fact("CP", lift_number_format(propeller.cp, 3).text);

  g_print("vehicle:\n  rotor:\n");
  print_key("thrust_coefficient", fit->coefficients.thrust);
  print_key("torque_coefficient", fit->coefficients.torque);
  if (!lift_given(fit->coefficients.torque))
    g_print("    # %s\n",
            _("No torque was measured: scale torque_coefficient as the thrust’s changes."));
  print_key("reference_density", fit->coefficients.density);
  print_key("radius", diameter / 2);
}

static gboolean fit_file(const Request *request, GError **error) {
  g_autoptr(LiftTable) table = lift_table_read(request->common.source, error);
  g_autoptr(LiftStandFit) fit = table ? lift_stand_fit_new(table, &request->stand, error) : NULL;
  if (!fit) {
    g_prefix_error(error, "%s: ", request->common.source);
    return FALSE;
  }
  g_auto(LiftStandReport) report = lift_stand_report_make(fit, table);
  for (char **warning = report.warnings; *warning; warning++)
    lift_program_say(_("warning"), *warning);
  if (request->as_json)
    write_json(fit, table, &report, request->diameter);
  else
    print_text(fit, &report, request->diameter);
  return TRUE;
}

gboolean lift_cli_fit(char **arguments, GError **error) {
  Request request = {0};
  gboolean is_done = read_request(&request, arguments, error) && fit_file(&request, error);
  lift_options_clear(&request.common);
  return is_done;
}
