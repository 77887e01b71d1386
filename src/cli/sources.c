#include "cli/sources.h"

#include "base/input-file.h"
#include "base/number.h"
#include "cli/program.h"
#include "cli/progress.h"
#include "live/comparison.h"
#include "live/replay.h"
#include "live/stand-in.h"
#include "log/open.h"

bool lift_options_names_log(const LiftOptions *options, const char *source) {
  if (!source || lift_builtin_exists(source))
    return false;
  g_autoptr(LiftTable) head = (options->names_table || lift_csv_options_are_given(&options->csv)) &&
                                      !lift_input_file_is_yaml(source)
                                  ? lift_log_dup_head(source)
                                  : NULL;
  return head || lift_log_recognize(source);
}

LiftLog *lift_options_open_log(const LiftOptions *options, const char *source,
                               bool tells_assumptions, GError **error) {
  LiftProgress progress;
  lift_progress_start(&progress, FALSE);
  LiftLog *log = lift_log_open(source, &options->csv, lift_progress_goes_on, &progress, error);
  lift_progress_end(&progress);
  for (guint i = 0; log && i < log->warnings->len + tells_assumptions * log->assumptions->len;
       i++) {
    bool is_warning = i < log->warnings->len;
    g_autofree char *line = g_strconcat(
        log->name, ": ",
        is_warning ? log->warnings->pdata[i] : log->assumptions->pdata[i - log->warnings->len],
        NULL);
    lift_program_say(is_warning ? _("warning") : _("assumed"), line);
  }
  return log;
}

LiftRun *lift_options_open_replay(const LiftOptions *options, const char *source, GError **error) {
  g_autoptr(LiftLog) log = lift_options_open_log(options, source, true, error);
  g_autofree char *doubt = NULL;
  g_autoptr(LiftScenario) stand_in =
      log ? lift_stand_in_new(log, (const char *const *)options->overrides, &doubt, error) : NULL;
  lift_program_say(_("warning"), doubt);
  return stand_in ? lift_replay_new(log, stand_in) : NULL;
}

static void tell_of_events(const LiftRun *run, const char *source) {
  for (guint i = 0; i < run->events->len; i++) {
    const LiftEvent *event = &g_array_index(run->events, LiftEvent, i);
    g_autofree char *message = lift_event_dup_message(event);
    g_autofree char *line =
        message ? g_strdup_printf(_("at %s s: %s"), lift_number_text(event->time).text, message)
                : NULL;
    lift_program_say(source, line);
  }
}

LiftRun *lift_options_open_run(const LiftOptions *options, const char *source, double end,
                               const char *output, GError **error) {
  if (lift_options_names_log(options, source)) {
    g_autoptr(LiftRun) replay = lift_options_open_replay(options, source, error);
    return replay && (!output || lift_run_check_output(replay, output, error))
               ? g_steal_pointer(&replay)
               : NULL;
  }
  LiftOptions one = *options;
  one.source = (char *)source;
  g_autoptr(LiftScenario) scenario = lift_options_load(&one, error);
  if (!scenario || (output && !lift_scenario_check_output(scenario, output, error)))
    return NULL;
  LiftProgress progress;
  lift_progress_start(&progress, FALSE);
  double longest = lift_scenario_get_longest(scenario);
  LiftRun *run =
      lift_run_fly(scenario, lift_given_or(end, longest), 0, lift_progress_goes_on, &progress);
  lift_progress_end(&progress);
  if (run)
    tell_of_events(run, source);
  else
    lift_progress_update(&progress, 1, error);
  return run;
}

gboolean lift_options_read_shift(const char *text, double *shift, GError **error) {
  static const LiftParam shifts = {
      .unit = LIFT_SECOND, .min = -LIFT_MAX_DURATION, .max = LIFT_MAX_DURATION};
  *shift = g_strcmp0(text, "auto") == 0 ? (double)NAN : 0;
  return isnan(*shift) || lift_options_read_number("--shift", text, &shifts, shift, error);
}

void lift_options_doubt_shift(double likeness) {
  if (likeness < LIFT_FAIR_LIKENESS)
    lift_program_say(_("warning"), _("the correlation is poor, so the shift may be wrong. Align "
                                     "over less with --from and --to, or give the shift."));
}
