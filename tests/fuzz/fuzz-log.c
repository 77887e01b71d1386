/* For libFuzzer: any bytes as a log of the format FUZZED, which is then summed up, exported and now
 * and then replayed. docs/development.md says how to run it. */
#include "base/input-file.h"
#include "live/replay.h"
#include "live/stand-in.h"
#include "log/export.h"
#include "log/readers.h"

#include <stdint.h>

static void check_text(const char *text) {
  if (!g_utf8_validate(text, -1, NULL))
    g_error("a text is not UTF-8");
}

static LiftLog *read_log(LiftLogFormat format, LiftIntake *intake, GError **error) {
  if (format == LIFT_LOG_CSV)
    return lift_csv_read(intake, &(LiftCsvOptions){0}, error);
  return (format == LIFT_LOG_ULOG        ? lift_ulog_read
          : format == LIFT_LOG_DATAFLASH ? lift_dataflash_read
                                         : lift_dataflash_read_text)(intake, error);
}

static void export(const LiftLog *log, LiftFrame frame) {
  g_autoptr(GArray) choice = lift_log_select(log, NULL, frame, NULL);
  g_autoptr(LiftOutput) output = lift_output_new("/dev/null", NULL);
  LiftLogExport all = {lift_log_make_columns(log, choice, frame), 20 / fmax(log->duration, 1e-3), 0,
                       log->duration};
  lift_log_write_csv(log, &all, output, NULL, NULL, NULL);
  all.rate = LIFT_AS_LOGGED;
  lift_log_write_csv(log, &all, output, NULL, NULL, NULL);
  lift_summary_free(lift_log_summarize(log, &all.columns));
}

/* The scenario within one of ours has a fuzzer of its own. */
static void replay(LiftLog *log) {
  g_autofree char *doubt = NULL;
  g_autoptr(GError) error = NULL;
  g_clear_pointer(&log->scenario, g_free);
  log->name = g_strdup("log");
  g_autoptr(LiftScenario) stand_in = lift_stand_in_new(log, NULL, &doubt, &error);
  if (!stand_in)
    g_error("it has no stand-in: %s", error->message);
  g_autoptr(LiftRun) run = lift_replay_new(log, stand_in);
  const LiftBody *body = &lift_run_recall(run, run->end.tick / 2)->state.body;
  if (!isfinite(lift_vec3_length(body->position) + lift_quat_length(body->attitude)))
    g_error("its pose is not finite");
  for (int i = 0; i < run->signals->count; i++)
    lift_history_span(run->history, i, 0, log->duration);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
  g_autoptr(FILE) file = fmemopen((void *)bytes, size, "rb");
  g_auto(LiftIntake) intake = {file, .size = size};
  g_autoptr(GError) error = NULL;
  g_autoptr(LiftLog) log = read_log(FUZZED, &intake, &error);
  if (!log) {
    check_text(error->message);
    return 0;
  }
  for (guint i = 0; i < log->signals->len; i++)
    check_text(lift_log_get_signal(log, (int)i)->name);
  for (guint i = 0; i < log->events->len; i++)
    check_text(g_array_index(log->events, LiftLogEvent, i).name);
  for (guint i = 0; i < log->warnings->len; i++)
    check_text(log->warnings->pdata[i]);
  export(log, size % 2);
  if (size % 8 == 0)
    replay(log);
  return 0;
}
