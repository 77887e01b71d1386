#include "log/builder.h"

#include "base/error.h"
#include "base/number.h"
#include "base/words.h"
#include "log/horizon.h"
#include "sim/signals.h"

enum {
  MOST_EVENTS = 100000,
  MOST_SENTENCES = 40,
  LONGEST_EVENT = 240, /* in characters */
};

LiftLog *lift_log_new(LiftLogFormat format) {
  LiftLog *log = g_atomic_rc_box_new0(LiftLog);
  log->format = format;
  log->signals = g_array_new(FALSE, TRUE, sizeof(LiftSignal));
  log->channels = g_array_new(FALSE, TRUE, sizeof(LiftLogChannel));
  log->events = g_array_new(FALSE, FALSE, sizeof(LiftLogEvent));
  log->dropouts = g_array_new(FALSE, FALSE, sizeof(LiftDropout));
  log->uses = g_array_new(FALSE, FALSE, sizeof(LiftColumnUse));
  log->warnings = g_ptr_array_new_null_terminated(1, g_free, TRUE);
  log->assumptions = g_ptr_array_new_null_terminated(1, g_free, TRUE);
  log->streams = g_ptr_array_new_with_free_func((GDestroyNotify)lift_stream_free);
  log->parameters = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  log->labels = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
  log->texts = g_string_chunk_new(4096);
  LiftSignal group[LIFT_LARGEST_GROUP];
  g_array_append_vals(log->signals, group, lift_signals_describe("time", 0, group));
  g_array_set_size(log->channels, 1);
  return log;
}

const char *lift_log_keep(LiftLog *log, const char *text) {
  return text ? g_string_chunk_insert_const(log->texts, text) : NULL;
}

const char *const *lift_log_keep_labels(LiftLog *log, GPtrArray *labels) {
  g_ptr_array_add(log->labels, labels);
  return (const char *const *)labels->pdata;
}

G_GNUC_PRINTF(2, 0)
static void add_sentence(GPtrArray *sentences, const char *format, va_list arguments) {
  g_autofree char *text = g_strdup_vprintf(format, arguments);
  if (sentences->len < MOST_SENTENCES &&
      !g_ptr_array_find_with_equal_func(sentences, text, g_str_equal, NULL))
    g_ptr_array_add(sentences, g_steal_pointer(&text));
}

void lift_log_warn(LiftLog *log, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  add_sentence(log->warnings, format, arguments);
  va_end(arguments);
}

void lift_log_assume(LiftLog *log, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  add_sentence(log->assumptions, format, arguments);
  va_end(arguments);
}

LiftStream *lift_log_add_stream(LiftLog *log, const char *name, int instance) {
  LiftStream *stream = lift_stream_new(lift_log_keep(log, name), instance);
  g_ptr_array_add(log->streams, stream);
  return stream;
}

gboolean lift_log_add_field(LiftLog *log, LiftStream *stream, LiftField field, GError **error) {
  if (++log->field_count > LIFT_MAX_LOG_SIGNALS)
    return lift_fail(error, LIFT_ERROR_INPUT,
                     _("it has more signals than the limit of %d. Log fewer topics or columns."),
                     LIFT_MAX_LOG_SIGNALS);
  field.name = lift_log_keep(log, field.name);
  g_array_append_val(stream->fields, field);
  return TRUE;
}

void lift_log_add_event(LiftLog *log, LiftLogEvent event) {
  if (log->events->len == MOST_EVENTS) {
    lift_log_warn(log, _("Only its first %d events are shown."), MOST_EVENTS);
    return;
  }
  char name[4 * LONGEST_EVENT + 1];
  event.name = lift_log_keep(log, g_utf8_strncpy(name, event.name, LONGEST_EVENT));
  event.actor = lift_log_keep(log, event.actor);
  g_array_append_val(log->events, event);
}

void lift_log_set_parameter(LiftLog *log, const char *name, double value) {
  if (g_hash_table_size(log->parameters) < LIFT_MAX_LOG_SIGNALS &&
      !g_hash_table_contains(log->parameters, name))
    g_hash_table_insert(log->parameters, g_strdup(name), g_memdup2(&value, sizeof value));
}

double lift_log_get_parameter(const LiftLog *log, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *name = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  const double *value = g_hash_table_lookup(log->parameters, name);
  return value ? *value : (double)NAN;
}

void lift_log_warn_of_damage(LiftLog *log, const LiftDamage *damage, bool is_cut) {
  if (damage->count > 0)
    lift_log_warn(log,
                  _("It is damaged from byte %s on. In all, %s bytes were left out; every whole "
                    "record was read."),
                  lift_number_text((double)damage->first).text,
                  lift_number_text((double)damage->bytes).text);
  if (is_cut)
    lift_log_warn(log, _("It is cut short within a record. Every whole one was read."));
}

/* Sealing. */

static void seal_streams(LiftLog *log) {
  const char *disordered = NULL;
  for (guint i = log->streams->len; i-- > 0;) {
    LiftStream *stream = log->streams->pdata[i];
    if (!lift_stream_seal(stream) && !stream->is_hidden)
      disordered = stream->name;
    if (stream->count == 0)
      g_ptr_array_remove_index(log->streams, i);
  }
  if (disordered && *disordered)
    lift_log_warn(log, _("Time runs backwards in “%s”, so its samples were sorted."), disordered);
  else if (disordered)
    lift_log_warn(log,
                  _("Time runs backwards in places, so the rows were sorted. If the file holds "
                    "several flights, split it."));
}

static int compare_times(const void *a, const void *b) {
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void move_clocks(LiftLog *log, double start) {
  for (guint i = 0; i < log->streams->len; i++) {
    LiftField *time = &((LiftStream *)log->streams->pdata[i])->time;
    double zero = start / time->scale;
    time->zero += time->type < LIFT_FIELD_HALF ? round(zero) : zero;
  }
  for (guint i = 0; i < log->events->len; i++)
    g_array_index(log->events, LiftLogEvent, i).time -= start;
  for (guint i = 0; i < log->dropouts->len; i++) {
    g_array_index(log->dropouts, LiftDropout, i).from -= start;
    g_array_index(log->dropouts, LiftDropout, i).to -= start;
  }
  g_array_sort(log->dropouts, compare_times);
}

/* By the streams' own clocks, so that the last sample is at the end to the bit. */
static double find_last_time(const LiftLog *log, double about) {
  double last = 0;
  for (guint i = 0; i < log->streams->len; i++) {
    size_t count = lift_stream_count_up_to(log->streams->pdata[i], about + 1e-3);
    last = count > 0 ? fmax(last, lift_stream_get_time(log->streams->pdata[i], count - 1)) : last;
  }
  return last;
}

gboolean lift_log_seal(LiftLog *log, double claimed_start, GError **error) {
  seal_streams(log);
  if (log->streams->len == 0)
    return lift_fail(error, LIFT_ERROR_INPUT,
                     _("it holds no whole sample. Check that it was copied in full."));
  LiftHorizon horizon = lift_horizon_find(log->streams, claimed_start);
  if (!(horizon.end - horizon.start <= LIFT_LONGEST_LOG))
    return lift_fail(error, LIFT_ERROR_INPUT,
                     _("it spans more than the limit of a year. Check the unit of its times."));
  move_clocks(log, horizon.start);
  log->duration = find_last_time(log, horizon.end - horizon.start);
  if (horizon.stray)
    lift_log_warn(log,
                  _("Time stamps of “%s” lie far from all others. Their samples are not shown."),
                  *horizon.stray->name ? horizon.stray->name : horizon.stray->time.name);
  return TRUE;
}

const LiftStream *lift_log_find_stream(const LiftLog *log, const char *name, int instance) {
  const LiftStream *found = NULL;
  for (guint i = 0; i < log->streams->len; i++) {
    const LiftStream *stream = log->streams->pdata[i];
    bool fits =
        instance < 0 ? !found || stream->instance < found->instance : stream->instance == instance;
    found = fits && g_str_equal(stream->name, name) ? stream : found;
  }
  return found;
}

/* Finishing. */

/* Without what would cut a list of names, or be a glob. */
static void append_tidily(GString *name, const char *text) {
  bool is_parted = false;
  for (; *text; text++) {
    bool is_unfit = g_ascii_isspace(*text) || g_ascii_iscntrl(*text) || strchr(",()*?\\", *text);
    if (!is_unfit && is_parted && !strchr("._", name->str[name->len - 1]))
      g_string_append_c(name, '_');
    if (!is_unfit)
      g_string_append_c(name, *text);
    is_parted = is_unfit;
  }
}

/* `taken` counts how often each name has been asked for. */
static void name_signal(LiftSignal *signal, const LiftStream *stream, const LiftField *field,
                        GHashTable *taken) {
  g_autoptr(GString) name = g_string_new("log.");
  append_tidily(name, stream->name);
  if (stream->instance > 0)
    g_string_append_printf(name, ".%d", stream->instance);
  g_string_append(name, *stream->name ? "." : "");
  bool is_ours = !*stream->name && g_str_has_prefix(field->name, "log.");
  append_tidily(name, field->name + (is_ours ? strlen("log.") : 0));
  const char *end = NULL;
  g_utf8_validate(name->str, (gssize)MIN(name->len, LIFT_MAX_SIGNAL_NAME - 6), &end);
  g_string_truncate(name, end - name->str);

  int count = GPOINTER_TO_INT(g_hash_table_lookup(taken, name->str));
  g_strlcpy(signal->name, name->str, sizeof signal->name);
  while (g_hash_table_contains(taken, signal->name))
    g_snprintf(signal->name, sizeof signal->name, "%s_%d", name->str, ++count);
  g_hash_table_insert(taken, g_strdup(signal->name), GINT_TO_POINTER(1));
  g_hash_table_insert(taken, g_strdup(name->str), GINT_TO_POINTER(MAX(count, 1)));
}

static void add_own_signals(LiftLog *log, const LiftStream *stream, GHashTable *taken) {
  for (guint i = 0; i < stream->fields->len && !stream->is_hidden; i++) {
    const LiftField *field = &g_array_index(stream->fields, LiftField, i);
    if (field->type == LIFT_FIELD_TEXT || field->is_hidden || !*field->name)
      continue;
    LiftSignalMap same = {.column = (int)log->signals->len, .scale = 1};
    LiftSignal signal = {
        .help = N_("As the log has it."), .labels = field->labels, .maps = {same, same}};
    LiftLogChannel channel = {stream, .fields = {*field}, .holds = lift_field_is_whole(field)};
    name_signal(&signal, stream, field, taken);
    g_array_append_val(log->signals, signal);
    g_array_append_val(log->channels, channel);
  }
}

static int compare_streams(const void *a, const void *b) {
  const LiftStream *first = *(LiftStream *const *)a;
  const LiftStream *second = *(LiftStream *const *)b;
  int order = strcmp(first->name, second->name);
  return order ? order : first->instance - second->instance;
}

void lift_log_finish(LiftLog *log) {
  g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_ptr_array_sort(log->streams, compare_streams);
  for (guint i = 0; i < log->streams->len; i++)
    add_own_signals(log, log->streams->pdata[i], taken);
  for (guint i = 0; i < log->events->len; i++) {
    double *time = &g_array_index(log->events, LiftLogEvent, i).time;
    *time = CLAMP(*time, 0, log->duration);
  }
  g_array_sort(log->events, compare_times);
}
