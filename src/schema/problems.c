#include "schema/problems.h"

#include "base/error.h"

#include <glib/gi18n-lib.h>
#include <string.h>

enum {
  MOST_MESSAGES = 50
};

struct LiftProblems {
  GPtrArray *messages[2]; /* by severity */
  GHashTable *origins;    /* path to LiftPlace */
};

LiftProblems *lift_problems_new(void) {
  LiftProblems *problems = g_new0(LiftProblems, 1);
  for (size_t i = 0; i < G_N_ELEMENTS(problems->messages); i++)
    problems->messages[i] = g_ptr_array_new_null_terminated(1, g_free, TRUE);
  problems->origins = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  return problems;
}

void lift_problems_free(LiftProblems *problems) {
  for (size_t i = 0; i < G_N_ELEMENTS(problems->messages); i++)
    g_ptr_array_unref(problems->messages[i]);
  g_hash_table_unref(problems->origins);
  g_free(problems);
}

void lift_problems_set_origin(LiftProblems *problems, const char *path, LiftPlace place) {
  g_hash_table_replace(problems->origins, g_strdup(path), g_memdup2(&place, sizeof place));
}

static const LiftPlace *find_origin(const LiftProblems *problems, const char *path) {
  g_autofree char *parent = g_strdup(path);
  for (;;) {
    const LiftPlace *place = g_hash_table_lookup(problems->origins, parent);
    if (place || !*parent)
      return place;
    char *dot = strrchr(parent, '.');
    *(dot ? dot : parent) = '\0';
  }
}

void lift_problems_add(LiftProblems *problems, LiftSeverity severity, const LiftPlace *place,
                       const char *path, const char *format, ...) {
  GPtrArray *messages = problems->messages[severity];
  if (messages->len >= MOST_MESSAGES)
    return;

  GString *message = g_string_new(NULL);
  if (!place)
    place = find_origin(problems, path);
  if (place && place->line > 0)
    g_string_append_printf(message, "%s:%d:%d: ", place->source, place->line, place->column);
  else if (place && place->source)
    g_string_append_printf(message, "%s: ", place->source);
  if (*path)
    g_string_append_printf(message, "%s: ", path);

  va_list arguments;
  va_start(arguments, format);
  g_string_append_vprintf(message, format, arguments);
  va_end(arguments);
  g_ptr_array_add(messages, g_string_free(message, FALSE));
}

guint lift_problems_count_errors(const LiftProblems *problems) {
  return problems->messages[LIFT_SEVERITY_ERROR]->len;
}

gboolean lift_problems_is_full(const LiftProblems *problems) {
  return lift_problems_count_errors(problems) >= MOST_MESSAGES;
}

gboolean lift_problems_check(const LiftProblems *problems, GError **error) {
  if (lift_problems_count_errors(problems) == 0)
    return TRUE;
  g_autofree char *all = g_strjoinv("\n", (char **)problems->messages[LIFT_SEVERITY_ERROR]->pdata);
  if (lift_problems_is_full(problems))
    return lift_fail(error, LIFT_ERROR_INPUT, "%s\n%s", all, _("There may be more errors."));
  return lift_fail(error, LIFT_ERROR_INPUT, "%s", all);
}

char **lift_problems_dup_warnings(const LiftProblems *problems) {
  return g_strdupv((char **)problems->messages[LIFT_SEVERITY_WARNING]->pdata);
}
