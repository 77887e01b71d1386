/* Collects what is wrong with some input, so that all of it can be reported at once. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
  const char *source; /* a file's name or a command-line option, never freed; NULL for a form */
  int line, column;   /* from 1; 0 if the source has no lines */
} LiftPlace;

typedef enum {
  LIFT_SEVERITY_WARNING, /* it can fly, though perhaps not as meant */
  LIFT_SEVERITY_ERROR,
} LiftSeverity;

typedef struct {
  LiftPlace place;
  char *path; /* may be empty */
  char *text; /* the cause, then the remedy */
} LiftProblem;

typedef struct LiftProblems LiftProblems;

LiftProblems *lift_problems_new(void);
void lift_problems_free(LiftProblems *problems);

/* Notes where a path got its value. The empty path stands for the whole input. */
void lift_problems_set_origin(LiftProblems *problems, const char *path, LiftPlace place);

/* Adds "PLACE: PATH: MESSAGE". Without a place, it takes the origin of the path or of its nearest
 * parent. A message gives the cause, then the remedy. */
void lift_problems_add(LiftProblems *problems, LiftSeverity severity, const LiftPlace *place,
                       const char *path, const char *format, ...) G_GNUC_PRINTF(5, 6);

#define lift_problems_error(problems, ...) \
  lift_problems_add(problems, LIFT_SEVERITY_ERROR, __VA_ARGS__)
#define lift_problems_warning(problems, ...) \
  lift_problems_add(problems, LIFT_SEVERITY_WARNING, __VA_ARGS__)

void lift_problems_add_all(LiftProblems *problems, const LiftProblems *others);

/* For a path that gets a new value. */
void lift_problems_drop_warnings(LiftProblems *problems, const char *path);

/* NULL past the last one. */
const LiftProblem *lift_problems_get(const LiftProblems *problems, LiftSeverity severity,
                                     guint index);

/* The first with exactly this path, or NULL. */
const LiftProblem *lift_problems_find(const LiftProblems *problems, LiftSeverity severity,
                                      const char *path);

guint lift_problems_count_errors(const LiftProblems *problems);

static inline gboolean lift_problems_has_errors(const LiftProblems *problems) {
  return lift_problems_count_errors(problems) > 0;
}

/* Whether there are so many errors that looking for more would help nobody. */
gboolean lift_problems_is_full(const LiftProblems *problems);

/* Fails with all errors, one on each line, if there are any. */
gboolean lift_problems_check(const LiftProblems *problems, GError **error);

/* The same without files and lines, for a form. */
gboolean lift_problems_check_unplaced(const LiftProblems *problems, GError **error);

char **lift_problems_dup_warnings(const LiftProblems *problems);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LiftProblems, lift_problems_free)
