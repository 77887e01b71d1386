#include "schema/problems.h"

#include "base/error.h"

#include <glib/gi18n-lib.h>
#include <string.h>

enum {
  MOST_PROBLEMS = 50 /* of each severity */
};

struct LiftProblems {
  GArray *lists[2];    /* of LiftProblem, by severity */
  GHashTable *origins; /* path to LiftPlace */
};

static void clear_problem(void *data) {
  LiftProblem *problem = data;
  g_free(problem->path);
  g_free(problem->text);
}

LiftProblems *lift_problems_new(void) {
  LiftProblems *problems = g_new0(LiftProblems, 1);
  for (size_t i = 0; i < G_N_ELEMENTS(problems->lists); i++) {
    problems->lists[i] = g_array_new(FALSE, FALSE, sizeof(LiftProblem));
    g_array_set_clear_func(problems->lists[i], clear_problem);
  }
  problems->origins = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  return problems;
}

void lift_problems_free(LiftProblems *problems) {
  for (size_t i = 0; i < G_N_ELEMENTS(problems->lists); i++)
    g_array_unref(problems->lists[i]);
  g_hash_table_unref(problems->origins);
  g_free(problems);
}

void lift_problems_set_origin(LiftProblems *problems, const char *path, LiftPlace place) {
  g_hash_table_replace(problems->origins, g_strdup(path), g_memdup2(&place, sizeof place));
}

static LiftPlace find_origin(const LiftProblems *problems, const char *path) {
  g_autofree char *parent = g_strdup(path);
  for (;;) {
    const LiftPlace *place = g_hash_table_lookup(problems->origins, parent);
    if (place || !*parent)
      return place ? *place : (LiftPlace){0};
    char *dot = strrchr(parent, '.');
    *(dot ? dot : parent) = '\0';
  }
}

const LiftProblem *lift_problems_get(const LiftProblems *problems, LiftSeverity severity,
                                     guint index) {
  const GArray *list = problems->lists[severity];
  return index < list->len ? &g_array_index(list, LiftProblem, index) : NULL;
}

static bool is_known(const GArray *list, const LiftProblem *problem) {
  for (guint i = 0; i < list->len; i++) {
    const LiftProblem *known = &g_array_index(list, LiftProblem, i);
    if (memcmp(&known->place, &problem->place, sizeof known->place) == 0 &&
        g_str_equal(known->path, problem->path) && g_str_equal(known->text, problem->text))
      return true;
  }
  return false;
}

/* A file that is read twice is still wrong only once. */
void lift_problems_add(LiftProblems *problems, LiftSeverity severity, const LiftPlace *place,
                       const char *path, const char *format, ...) {
  GArray *list = problems->lists[severity];
  if (list->len >= MOST_PROBLEMS)
    return;

  va_list arguments;
  va_start(arguments, format);
  LiftProblem problem = {place ? *place : find_origin(problems, path), g_strdup(path),
                         g_strdup_vprintf(format, arguments)};
  va_end(arguments);
  if (is_known(list, &problem))
    clear_problem(&problem);
  else
    g_array_append_val(list, problem);
}

void lift_problems_add_all(LiftProblems *problems, const LiftProblems *others) {
  for (LiftSeverity severity = 0; severity <= LIFT_SEVERITY_ERROR; severity++) {
    const LiftProblem *problem = NULL;
    for (guint i = 0; (problem = lift_problems_get(others, severity, i)); i++)
      lift_problems_add(problems, severity, &problem->place, problem->path, "%s", problem->text);
  }
}

void lift_problems_drop_warnings(LiftProblems *problems, const char *path) {
  GArray *list = problems->lists[LIFT_SEVERITY_WARNING];
  for (guint i = list->len; i-- > 0;)
    if (g_str_equal(g_array_index(list, LiftProblem, i).path, path))
      g_array_remove_index(list, i);
}

const LiftProblem *lift_problems_find(const LiftProblems *problems, LiftSeverity severity,
                                      const char *path) {
  const LiftProblem *problem = NULL;
  for (guint i = 0; (problem = lift_problems_get(problems, severity, i)); i++)
    if (g_str_equal(problem->path, path))
      break;
  return problem;
}

guint lift_problems_count_errors(const LiftProblems *problems) {
  return problems->lists[LIFT_SEVERITY_ERROR]->len;
}

gboolean lift_problems_is_full(const LiftProblems *problems) {
  return lift_problems_count_errors(problems) >= MOST_PROBLEMS;
}

static char *describe(const LiftProblem *problem, bool with_place) {
  GString *message = g_string_new(NULL);
  const LiftPlace *place = &problem->place;
  if (with_place && place->line > 0)
    g_string_append_printf(message, "%s:%d:%d: ", place->source, place->line, place->column);
  else if (with_place && place->source)
    g_string_append_printf(message, "%s: ", place->source);
  if (*problem->path)
    g_string_append_printf(message, "%s: ", problem->path);
  return g_string_free(g_string_append(message, problem->text), FALSE);
}

static char **describe_all(const LiftProblems *problems, LiftSeverity severity, bool with_places) {
  const GArray *list = problems->lists[severity];
  char **messages = g_new0(char *, list->len + 1);
  for (guint i = 0; i < list->len; i++)
    messages[i] = describe(&g_array_index(list, LiftProblem, i), with_places);
  return messages;
}

static gboolean check(const LiftProblems *problems, bool with_places, GError **error) {
  if (!lift_problems_has_errors(problems))
    return TRUE;
  g_auto(GStrv) messages = describe_all(problems, LIFT_SEVERITY_ERROR, with_places);
  g_autofree char *all = g_strjoinv("\n", messages);
  if (lift_problems_is_full(problems))
    return lift_fail(error, LIFT_ERROR_INPUT, "%s\n%s", all, _("There may be more errors."));
  return lift_fail(error, LIFT_ERROR_INPUT, "%s", all);
}

gboolean lift_problems_check(const LiftProblems *problems, GError **error) {
  return check(problems, true, error);
}

gboolean lift_problems_check_unplaced(const LiftProblems *problems, GError **error) {
  return check(problems, false, error);
}

char **lift_problems_dup_warnings(const LiftProblems *problems) {
  return describe_all(problems, LIFT_SEVERITY_WARNING, true);
}
