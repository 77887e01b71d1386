#include "base/error.h"
#include "base/number.h"
#include "base/output.h"
#include "cli/commands.h"
#include "cli/options.h"
#include "cli/program.h"
#include "cli/progress.h"
#include "edit/take-file.h"
#include "live/flight-file.h"
#include "series/csv.h"
#include "series/summary.h"
#include "sim/flight.h"
#include "sim/signals.h"

#include "base/input-file.h"
#include <string.h>

/* Between looks at the output and at the user. */
enum {
  STEPS_AT_A_TIME = 20000
};

typedef struct {
  LiftOptions common;
  char *output, *patterns;
  gboolean summary;
  double rate, duration; /* NaN if not given */
} Options;

typedef struct {
  LiftFlight flight;
  LiftSignals *signals;
  GArray *sample_choice, *summary_choice;
  LiftColumns sample_columns;
  LiftOutput *samples, *json; /* either may be NULL */
  LiftUlogWriter *ulog;       /* NULL while the samples are CSV */
  LiftSummary *summary;
  LiftProgress progress;
  char *breakdown; /* why the simulation could not go on */
} Run;

static void options_clear(Options *options) {
  lift_options_clear(&options->common);
  g_free(options->output);
  g_free(options->patterns);
}

static void run_free(Run *run) {
  g_clear_pointer(&run->ulog, lift_ulog_writer_free);
  g_clear_pointer(&run->signals, lift_signals_free);
  g_clear_pointer(&run->sample_choice, g_array_unref);
  g_clear_pointer(&run->summary_choice, g_array_unref);
  g_clear_pointer(&run->samples, lift_output_free);
  g_clear_pointer(&run->json, lift_output_free);
  g_clear_pointer(&run->summary, lift_summary_free);
  g_free(run->breakdown);
  g_free(run);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Options, options_clear)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Run, run_free)

static gboolean parse_options(Options *options, char **arguments, GError **error) {
  static const LiftParam rates = {.unit = LIFT_HERTZ, .max = 1e6, .flags = LIFT_ABOVE_MIN};
  g_autofree char *rate = NULL;
  g_autofree char *duration = NULL;
  const GOptionEntry entries[] = {
      {"output", 'o', 0, G_OPTION_ARG_FILENAME, &options->output, N_("Write the samples to a file"),
       N_("FILE.csv|FILE.ulg")},
      {"rate", 0, 0, G_OPTION_ARG_FILENAME, &rate, N_("Samples a second (100)"), N_("HZ")},
      {"signals", 0, 0, G_OPTION_ARG_FILENAME, &options->patterns,
       N_("Only these signals, such as 'position.*,thrust'"), N_("GLOB,…")},
      {"duration", 0, 0, G_OPTION_ARG_FILENAME, &duration,
       N_("Seconds to fly (to the scenario's end, or else 60)"), N_("S")},
      {"summary", 0, 0, G_OPTION_ARG_NONE, &options->summary,
       N_("Print JSON with the events and each signal's range, in place of samples"), NULL},
      G_OPTION_ENTRY_NULL};
  LiftUsage usage = {
      .name = "run",
      .operand = _("SCENARIO"),
      .needs_operand = true,
      .summary = _("Flies a scenario at full speed and prints its signals as CSV."),
      .examples = _("Examples:\n"
                    "  liftscope run backflip --signals 'attitude.*' -o flip.csv\n"
                    "  liftscope run hover --set vehicle.mass=2kg --duration 5min --summary\n"),
      .entries = entries,
  };
  options->rate = options->duration = NAN;
  return lift_options_parse(&options->common, &usage, arguments, error) &&
         lift_options_read_number("--rate", rate, &rates, &options->rate, error) &&
         lift_options_read_number("--duration", duration,
                                  lift_section_find(&lift_setup_section, "duration").param,
                                  &options->duration, error);
}

static LiftColumns make_columns(const Run *run, const GArray *choice, LiftFrame frame) {
  return (LiftColumns){run->signals->list, (const int *)choice->data, (int)choice->len, frame};
}

static gboolean choose_signals(Run *run, const Options *options, GError **error) {
  const LiftSignals *signals = run->signals;
  g_autofree char *patterns = g_utf8_make_valid(options->patterns ? options->patterns : "*", -1);
  run->summary_choice = lift_signal_select(signals->list, signals->count, patterns, error);
  if (!run->summary_choice) {
    g_prefix_error(error, "--signals: ");
    return FALSE;
  }
  /* CSV always starts with the time; a summary has it only if asked. */
  if (!options->patterns)
    g_array_remove_index(run->summary_choice, 0);
  g_autofree char *with_time = g_strconcat("time,", patterns, NULL);
  run->sample_choice = lift_signal_select(signals->list, signals->count, with_time, NULL);
  run->sample_columns = make_columns(run, run->sample_choice, options->common.frame);
  return TRUE;
}

static gboolean check_format(const char *path, GError **error) {
  if (lift_options_names_csv(path) || lift_input_file_ends_in(path, ".ulg") ||
      g_file_test(path, G_FILE_TEST_IS_DIR))
    return TRUE;
  return lift_fail(
      error, LIFT_ERROR_INPUT,
      _("%s: samples are written as CSV or ULog. End the name in .csv or .ulg, or in .json with "
        "--summary."),
      path);
}

static gboolean check_size(const Run *run, double rows_to_come, GError **error) {
  return !run->ulog ||
         (double)lift_ulog_writer_get_size(run->ulog) +
                 rows_to_come * (double)lift_ulog_writer_get_row_size(run->ulog) <
             (double)LIFT_MAX_LOG_BYTES ||
         lift_fail(
             error, LIFT_ERROR_INPUT,
             _("the file would pass the limit of 4 GiB, up to which a log opens. Give a lower "
               "--rate, fewer --signals or a shorter --duration."));
}

static gboolean start_ulog(Run *run, const Options *options, LiftScenario *scenario,
                           GError **error) {
  double duration = lift_given_or(options->duration, scenario->setup.duration);
  g_autofree char *text = lift_take_pack_scenario(scenario, duration, error);
  if (!text)
    return FALSE;
  run->ulog = lift_ulog_writer_new(lift_output_get_stream(run->samples), &run->sample_columns);
  lift_ulog_writer_add_scenario(run->ulog, text);
  return TRUE;
}

/* Samples go to the file, or else to standard output unless a summary takes their place. */
static gboolean open_outputs(Run *run, const Options *options, LiftScenario *scenario,
                             GError **error) {
  const char *path = g_strcmp0(options->output, "-") == 0 ? NULL : options->output;
  bool file_is_summary = options->summary && path && lift_input_file_ends_in(path, ".json");
  if (path && !lift_scenario_check_output(scenario, path, error))
    return FALSE;
  if (path && !file_is_summary && !check_format(path, error))
    return FALSE;

  if (options->summary) {
    LiftColumns columns = make_columns(run, run->summary_choice, options->common.frame);
    run->summary = lift_summary_new(&columns);
    run->json = lift_output_new(file_is_summary ? path : NULL, error);
    if (!run->json || !path || file_is_summary)
      return run->json != NULL;
  }
  run->samples = lift_output_new(path, error);
  if (run->samples && path && lift_input_file_ends_in(path, ".ulg"))
    return start_ulog(run, options, scenario, error);
  if (run->samples)
    lift_csv_write_header(lift_output_get_stream(run->samples), &run->sample_columns);
  return run->samples != NULL;
}

static void hear_event(const LiftEvent *event, void *data) {
  Run *run = data;
  if (run->summary)
    lift_summary_add_event(run->summary, lift_run_sum_up_event(event));
  if (run->ulog)
    lift_flight_file_add_event(run->ulog, event);
  g_autofree char *line = lift_event_dup_timed_message(event);
  if (!line)
    return;
  lift_progress_clear(&run->progress);
  if (event->kind == LIFT_EVENT_INVALID_STATE)
    run->breakdown = g_steal_pointer(&line);
  else
    lift_program_say(NULL, line);
}

static void sample(Run *run, double *row) {
  const LiftColumns *columns = &run->sample_columns;
  lift_signals_sample_for(run->signals, &run->flight.state, columns->chosen, columns->count,
                          columns->frame, row);
  if (run->ulog)
    lift_ulog_writer_add_row(run->ulog, row);
  else if (run->samples)
    lift_csv_write_row(lift_output_get_stream(run->samples), &run->sample_columns, row);
  if (run->summary)
    lift_summary_add_row(run->summary, row);
}

/* By time, unless phases will end it sooner. */
static double find_progress(const Run *run, gint64 last_tick) {
  const LiftState *state = &run->flight.state;
  return fmax((double)state->tick / (double)(last_tick + 1),
              (double)state->plan.phase / MAX(run->flight.scenario->plan->count, 1));
}

/* The last step has a sample too. */
static gboolean fly(Run *run, gint64 last_tick, double steps_per_sample, GError **error) {
  const LiftState *state = &run->flight.state;
  g_autofree double *row = g_new0(double, run->signals->count);
  gint64 next_look = 0;
  for (gint64 samples = 0;; samples++) {
    gint64 due = lift_signals_find_due_tick(samples, steps_per_sample, last_tick);
    while (state->tick < MIN(due, state->end_tick)) {
      if (state->tick >= next_look) {
        next_look = state->tick + STEPS_AT_A_TIME;
        if (!lift_progress_update(&run->progress, find_progress(run, last_tick), error) ||
            (run->samples && !lift_output_check(run->samples, error)) ||
            !check_size(run, STEPS_AT_A_TIME / steps_per_sample + 2, error))
          return FALSE;
      }
      if (!lift_flight_step(&run->flight))
        return lift_fail(error, LIFT_ERROR_FAILED, "%s", run->breakdown);
    }
    sample(run, row);
    if (state->tick >= MIN(last_tick, state->end_tick))
      return TRUE;
  }
}

static void write_summary(const Run *run) {
  LiftJson json = {.stream = lift_output_get_stream(run->json)};
  lift_json_begin_object(&json, NULL);
  lift_json_add_number(&json, "duration", lift_state_get_time(&run->flight.state));
  lift_json_add_number(&json, "steps", (double)run->flight.state.tick);
  lift_summary_write(run->summary, &json);
  lift_json_end_object(&json);
}

static gboolean close_outputs(Run *run, gboolean good, GError **error) {
  lift_progress_clear(&run->progress);
  if (run->json && (good || run->breakdown))
    write_summary(run);
  LiftOutput *outputs[] = {run->samples, run->json};
  for (size_t i = 0; i < G_N_ELEMENTS(outputs); i++) {
    if (outputs[i] && good)
      good = lift_output_commit(outputs[i], error);
    if (outputs[i] && !good)
      lift_output_name_remains(outputs[i], error);
  }
  return good;
}

/* For a run that neither a duration nor its phases ended. */
static void warn_of_cut(Run *run) {
  const LiftScenario *scenario = run->flight.scenario;
  const LiftState *state = &run->flight.state;
  lift_progress_clear(&run->progress);
  if (lift_scenario_has_end(scenario))
    lift_program_say(_("warning"), _("the run ends at the limit of 24 hours, before its phases do. "
                                     "Check the condition that ends the last one flown."));
  else if (lift_script_get_cue(scenario->script, state->next_cue))
    lift_program_say(_("warning"), _("the run ends after 60 s, before the last event. Give the "
                                     "scenario a “duration”, or use --duration."));
  else if (lift_plan_get_next(scenario->plan, state->plan.phase) >= 0)
    lift_program_say(_("warning"), _("the run ends after 60 s, before the last phase. Give that an "
                                     "end or the scenario a “duration”, or use --duration."));
}

static double find_steps_per_sample(const Options *options, double step) {
  double steps = 1 / (lift_given_or(options->rate, LIFT_USUAL_RATE) * step);
  if (steps < 1 - 1e-9 && lift_given(options->rate))
    lift_program_say(_("warning"), _("--rate asks for more samples than there are steps, so there "
                                     "is one for each. Set a shorter “step” for more."));
  return CLAMP(steps, 1, 1e15);
}

gboolean lift_cli_run(char **arguments, GError **error) {
  g_auto(Options) options = {0};
  if (!parse_options(&options, arguments, error))
    return FALSE;
  g_autoptr(LiftScenario) scenario = lift_options_load(&options.common, error);
  if (!scenario)
    return FALSE;

  const LiftSetup *setup = &scenario->setup;
  g_autoptr(Run) run = g_new0(Run, 1);
  run->signals = lift_signals_new(setup);
  double duration = lift_given_or(options.duration, setup->duration);
  double steps_per_sample = find_steps_per_sample(&options, setup->step);
  if (!choose_signals(run, &options, error) || !open_outputs(run, &options, scenario, error))
    return FALSE;
  if (!check_size(run, lift_given_or(duration, 0) / setup->step / steps_per_sample, error)) {
    lift_output_discard(run->samples);
    return FALSE;
  }

  lift_progress_start(&run->progress, run->samples && !lift_output_get_partial_path(run->samples));
  LiftState *state = &run->flight.state;
  lift_flight_init(&run->flight, scenario, hear_event, run);
  lift_state_set_duration(state, duration);
  gboolean good = fly(
      run, lift_tick_at(lift_given_or(duration, lift_scenario_get_longest(scenario)), setup->step),
      steps_per_sample, error);
  if (good && state->tick < state->end_tick)
    warn_of_cut(run);
  return close_outputs(run, good, error);
}
