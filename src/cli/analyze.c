#include "analysis/model-export.h"
#include "base/number.h"
#include "cli/analyze-options.h"
#include "cli/commands.h"
#include "cli/print.h"

enum {
  LABEL_WIDTH = 24,
  CELL_WIDTH = 15
};

static void print_row(const char *label, const char *const *cells) {
  g_print("  %s%*s", label, (int)MAX(LABEL_WIDTH - g_utf8_strlen(label, -1), 0), "");
  for (; *cells; cells++)
    g_print(" %*s%s", (int)MAX(CELL_WIDTH - g_utf8_strlen(*cells, -1), 0), "", *cells);
  g_print("\n");
}

/* Rotor speeds are large, and blade angles small. */
static void print_trim(const LiftStability *stability) {
  const LiftLinearModel *model = stability->model;
  g_autofree char *trim = lift_stability_describe_trim(stability);
  bool by_speed = lift_state_can(&stability->trim->state, LIFT_CAN_MIX_ROTORS);
  g_print("\n%s\n", trim);
  for (int i = 0; i < model->input_count; i++)
    lift_print_line(model->inputs[i].text,
                    lift_unit_format_round(by_speed ? LIFT_RPM : LIFT_DEGREE,
                                           round(model->trim_inputs[i] * 1e9) / 1e9));
}

static void print_poles(const char *heading, const GArray *poles) {
  g_autoptr(GArray) rows = lift_modes_condense(poles);
  g_print("\n%s\n", heading);
  print_row(_("Mode"), LIFT_WORDS(_("Pole, rad/s"), _("Frequency, Hz"), _("Damping")));
  for (guint i = 0; i < rows->len; i++) {
    g_auto(GStrv) cells = lift_pole_list_cells(lift_modes_get(rows, i));
    print_row(cells[0], (const char *const *)cells + 1);
  }
}

static void print_margins(const LiftStability *stability) {
  g_auto(GStrv) head = lift_stability_list_margins(NULL);
  g_print("\n%s\n", _("Margins"));
  print_row(_("Loop"), (const char *const *)head);
  for (int i = 0; i < LIFT_LOOP_COUNT; i++) {
    g_auto(GStrv) cells =
        stability->loops[i] ? lift_stability_list_margins(&stability->loops[i]->margins) : NULL;
    if (cells)
      print_row(lift_loop_get_title(i), (const char *const *)cells);
  }
}

static void print_text(const LiftFindings *findings, const char *title) {
  const LiftStability *stability = findings->stability;
  g_print("%s\n%s\n", title, lift_verdict_get_title(stability->verdict));
  print_trim(stability);
  print_poles(_("Open loop"), stability->open_poles);
  print_poles(_("Closed loop"), stability->closed_poles);
  print_margins(stability);
  if (!findings->locus)
    return;
  g_print("\n%s\n", _("Root locus"));
  lift_print_line(findings->locus->label, lift_locus_describe(findings->locus));
}

static void print_json(const LiftFindings *findings, const LiftScenario *scenario) {
  LiftJson json = {.stream = stdout};
  lift_json_begin_object(&json, NULL);
  lift_model_export_add_json(&json, findings->stability, lift_scenario_get_title(scenario));
  if (findings->locus)
    lift_model_export_add_locus(&json, findings->locus);
  lift_print_warnings_as_json(&json, scenario->warnings);
  lift_json_end_object(&json);
}

static gboolean save_model(const LiftAnalyzeOptions *options, GError **error) {
  g_autoptr(LiftScenario) scenario = lift_options_load(&options->common, error);
  if (!scenario || !lift_scenario_check_output(scenario, options->output, error))
    return FALSE;
  g_autofree LiftState *subject = lift_trim_dup_subject(scenario, NULL);
  return lift_model_export_save(subject, options->common.frame, lift_scenario_get_title(scenario),
                                options->output, error);
}

gboolean lift_cli_analyze(char **arguments, GError **error) {
  g_auto(LiftAnalyzeOptions) options = {0};
  if (!lift_analyze_options_parse(&options, arguments, error))
    return FALSE;
  if (options.draws)
    return lift_cli_hand_over(arguments, error);
  if (options.output)
    return save_model(&options, error);
  g_autoptr(LiftScenario) scenario = NULL;
  g_autoptr(LiftFindings) findings = lift_analyze_options_inquire(&options, &scenario, error);
  if (!findings)
    return FALSE;
  if (options.as_json)
    print_json(findings, scenario);
  else
    print_text(findings, lift_scenario_get_title(scenario));
  return TRUE;
}
