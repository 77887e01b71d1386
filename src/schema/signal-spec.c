#include "schema/signal-spec.h"

#include "base/error.h"
#include "base/words.h"

#include <fnmatch.h>
#include <glib/gi18n-lib.h>
#include <string.h>

const char *lift_signal_get_label(const LiftSignal *signal, double value) {
  for (int i = 0; signal->labels[i]; i++)
    if (i == value)
      return signal->labels[i];
  return "";
}

int lift_signal_find(const LiftSignal *signals, int count, const char *name) {
  for (int i = 0; i < count; i++)
    if (strcmp(signals[i].name, name) == 0)
      return i;
  return -1;
}

static void refuse_pattern(const LiftSignal *signals, int count, const char *pattern,
                           GError **error) {
  g_autofree const char **names = g_new0(const char *, count + 1);
  for (int i = 0; i < count; i++)
    names[i] = signals[i].name;
  g_autofree char *remedy = lift_words_suggest(pattern, names);
  lift_fail(error, LIFT_ERROR_INPUT, _("no signal of this flight matches “%s”. %s"),
            lift_words_excerpt(pattern).text, remedy);
}

/* A log's names have brackets, as in "q[0]", so those count as themselves if that finds any. */
static char *make_glob(const LiftSignal *signals, int count, const char *pattern) {
  g_autoptr(GString) literal = g_string_new(pattern);
  bool has_brackets = g_string_replace(literal, "[", "\\[", 0) > 0;
  g_autofree char *start = g_strconcat(literal->str, "*", NULL);
  for (int i = 0; has_brackets && i < count; i++)
    if (fnmatch(start, signals[i].name, FNM_CASEFOLD) == 0)
      return g_strdup(literal->str);
  return g_strdup(pattern);
}

GArray *lift_signal_select(const LiftSignal *signals, int count, const char *patterns,
                           GError **error) {
  g_autoptr(GArray) columns = g_array_new(FALSE, FALSE, sizeof(int));
  g_autofree bool *taken = g_new0(bool, count);
  g_auto(GStrv) list = g_strsplit(patterns, ",", -1);

  for (char **item = list; *item; item++) {
    g_autofree char *pattern = make_glob(signals, count, g_strstrip(*item));
    g_autofree char *group = g_strconcat(pattern, ".*", NULL);
    bool matched = !*pattern;
    for (int i = 0; i < count; i++) {
      if (fnmatch(pattern, signals[i].name, FNM_CASEFOLD) != 0 &&
          fnmatch(group, signals[i].name, FNM_CASEFOLD) != 0)
        continue;
      if (!taken[i])
        g_array_append_val(columns, i);
      matched = taken[i] = true;
    }
    if (!matched) {
      refuse_pattern(signals, count, *item, error);
      return NULL;
    }
  }
  if (columns->len == 0) {
    refuse_pattern(signals, count, patterns, error);
    return NULL;
  }
  return g_steal_pointer(&columns);
}
