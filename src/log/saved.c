#include "log/saved.h"

#include "log/standard.h"

#include <glib/gi18n-lib.h>

void lift_saved_take_scenario(LiftLog *log, GString *text) {
  size_t end = strlen(LIFT_SAVED_SCENARIO_END);
  if (text->len < end || memcmp(text->str + text->len - end, LIFT_SAVED_SCENARIO_END, end) != 0)
    return;
  g_free(log->scenario);
  log->scenario = g_utf8_make_valid(text->str, (gssize)(text->len - end));
  g_string_truncate(text, 0);
}

/* A signal of a later version stays under "log.". */
static void map_field(LiftLog *log, const LiftStream *stream, LiftField *field, const char *line) {
  g_auto(GStrv) words = g_strsplit(line, "\t", -1);
  if (!*words)
    return;
  if (words[1]) {
    GPtrArray *labels = g_ptr_array_new_null_terminated(4, NULL, TRUE);
    for (char **word = words + 1; *word; word++)
      g_ptr_array_add(labels, (void *)lift_log_keep(log, *word));
    field->labels = lift_log_keep_labels(log, labels);
  }
  if (g_str_equal(*words, "time") || lift_log_map(log, *words, LIFT_FRAME_ENU, stream, *field))
    field->is_hidden = true;
}

/* "[flight] collision: car" */
static void read_event(LiftLog *log, LiftLogEvent *event) {
  static const char *const sources[][2] = {
      {"[flight] ", "flight"}, {"[script] ", "script"}, {"[phase] ", "phase"}};
  for (size_t i = 0; i < G_N_ELEMENTS(sources); i++)
    if (g_str_has_prefix(event->name, sources[i][0])) {
      g_auto(GStrv) parts = g_strsplit(event->name + strlen(sources[i][0]), ": ", i == 0 ? 2 : 1);
      *event = (LiftLogEvent){event->time, lift_log_keep(log, parts[0]), sources[i][1],
                              lift_log_keep(log, parts[1])};
      return;
    }
}

bool lift_saved_interpret(LiftLog *log, const char *signals) {
  LiftStream *stream = (LiftStream *)lift_log_find_stream(log, LIFT_SAVED_TOPIC, -1);
  if (!stream || stream->fields->len == 0)
    return false;
  if (lift_log_get_parameter(log, LIFT_SAVED_FORMAT) > LIFT_SAVED_VERSION)
    lift_log_warn(log, _("A newer Liftscope wrote it, so some of it may not show."));
  g_autofree char *valid = g_utf8_make_valid(signals, -1);
  g_auto(GStrv) lines = g_strsplit(valid, "\n", -1);
  g_array_index(stream->fields, LiftField, 0).is_hidden = true;
  for (guint i = 0; lines[i] && i + 1 < stream->fields->len; i++)
    map_field(log, stream, &g_array_index(stream->fields, LiftField, i + 1), lines[i]);
  for (guint i = 0; i < log->streams->len; i++)
    ((LiftStream *)log->streams->pdata[i])->is_hidden = log->streams->pdata[i] != stream;
  stream->longest_gap = INFINITY; /* its rate may change, but it loses nothing */
  for (guint i = 0; i < log->events->len; i++)
    read_event(log, &g_array_index(log->events, LiftLogEvent, i));
  return true;
}
