#include "cli/log-info.h"

#include "base/number.h"
#include "cli/print.h"
#include "cli/sources.h"
#include "log/export.h"

enum {
  MOST_EVENTS_SHOWN = 40,
  LINE_WIDTH = 96,
};

static void add_sentences(LiftJson *json, const char *key, const GPtrArray *sentences) {
  lift_json_begin_array(json, key);
  for (guint i = 0; i < sentences->len; i++)
    lift_json_add_text(json, NULL, sentences->pdata[i]);
  lift_json_end_array(json);
}

static void write_json(const LiftLog *log, LiftFrame frame) {
  g_autoptr(GArray) choice = g_array_remove_index(lift_log_select(log, NULL, frame, NULL), 0);
  LiftColumns columns = lift_log_make_columns(log, choice, frame);
  g_autoptr(LiftSummary) summary = lift_log_summarize(log, &columns);
  LiftJson json = {.stream = stdout};
  lift_json_begin_object(&json, NULL);
  lift_json_add_text(&json, "format", lift_log_get_format_name(log));
  lift_json_add_text(&json, "writer", log->writer ? log->writer : "");
  lift_json_add_number(&json, "duration", log->duration);
  lift_json_add_number(&json, "dropouts", log->dropouts->len);
  add_sentences(&json, "warnings", log->warnings);
  add_sentences(&json, "assumptions", log->assumptions);
  lift_summary_write(summary, &json);
  lift_json_end_object(&json);
}

static void print_signal(const LiftLog *log, int index, LiftFrame frame) {
  const LiftSignal *signal = lift_log_get_signal(log, index);
  const LiftStream *stream = lift_log_get_stream(log, index, frame);
  g_autoptr(LiftSummary) summary =
      lift_log_summarize(log, &(LiftColumns){lift_log_get_signal(log, 0), &index, 1, frame});
  double low = 0;
  double high = 0;
  lift_summary_get_range(summary, 0, &low, &high);
  g_autofree char *top = lift_unit_format(signal->unit, lift_unit_to_si(signal->unit, high), 5);
  g_autofree char *rate =
      g_strdup_printf(", %s Hz", lift_number_format(1 / stream->spacing, 4).text);
  g_autofree char *range =
      g_strdup_printf(_("from %s to %s"), lift_number_format(low, 5).text, top);
  lift_print_line(signal->name, g_strconcat(low > high       ? _("no values")
                                            : signal->labels ? _("text")
                                                             : range,
                                            stream->spacing > 0 ? rate : "", NULL));
}

/* A table's by their names, and any other's by their topics. */
static void print_own(const LiftLog *log, int first) {
  g_autoptr(GString) line = g_string_new(" ");
  const char *before = "";
  g_print("\n");
  g_print(_("%d more under “log.”, which --json lists"), (int)log->signals->len - first);
  g_print("\n");
  for (int i = first; i < (int)log->signals->len; i++) {
    const char *topic = lift_log_get_channel(log, i)->stream->name;
    const char *name = *topic ? topic : lift_log_get_signal(log, i)->name + strlen("log.");
    if (line->len + strlen(name) > LINE_WIDTH && !g_str_equal(name, before)) {
      g_print("%s\n", line->str);
      g_string_assign(line, " ");
    }
    if (!g_str_equal(name, before))
      g_string_append_printf(line, " %s", name);
    before = name;
  }
  g_print("%s\n", line->str);
}

static void print_text(const LiftLog *log, LiftFrame frame) {
  g_print("%s\n%s%s%s, %s s\n", log->name, lift_log_get_format_name(log), log->writer ? ", " : "",
          log->writer ? log->writer : "", lift_number_format(log->duration, 6).text);
  for (guint i = 0; i < log->assumptions->len; i++)
    g_print("%s%s  %s\n", i == 0 ? "\n" : "", i == 0 ? _("Assumed\n") : "",
            (const char *)log->assumptions->pdata[i]);
  g_print("\n%s, %s\n", _("Signals"), lift_frame_get_name(frame));
  int index = 1;
  for (; index < (int)log->signals->len &&
         !g_str_has_prefix(lift_log_get_signal(log, index)->name, "log.");
       index++)
    if (lift_log_get_stream(log, index, frame))
      print_signal(log, index, frame);
  if (index < (int)log->signals->len)
    print_own(log, index);
  if (log->events->len > 0)
    g_print("\n%s\n", _("Events"));
  for (guint i = 0; i < MIN(log->events->len, MOST_EVENTS_SHOWN); i++) {
    const LiftLogEvent *event = &g_array_index(log->events, LiftLogEvent, i);
    g_print("  %9s s  %-8s %s\n", lift_number_fixed(event->time, 2).text, event->source,
            event->name);
  }
  if (log->events->len > MOST_EVENTS_SHOWN)
    g_print("  …\n");
}

gboolean lift_log_info_print(const LiftOptions *options, gboolean as_json, GError **error) {
  g_autoptr(LiftLog) log = lift_options_open_log(options, options->source, as_json, error);
  if (log)
    (as_json ? write_json : print_text)(log, options->frame);
  return log != NULL;
}
