/* Asks for a local file. The flight goes on meanwhile. */
#pragma once

#include <gtk/gtk.h>

typedef struct {
  const char *title;
  const char *kind;            /* the name of the filter; NULL for none */
  const char *const *suffixes; /* of that filter, without the dot */
  const char *name;            /* to suggest, if the file is to be written; else NULL */
  const char *folder;          /* to start in; may be NULL */
  const char *suffix;          /* for a name that has none of those, or only its end; may be NULL */
} LiftFileQuestion;

/* The path is NULL if the user cancelled. */
typedef void (*LiftChosenFunc)(void *owner, const char *path);

/* The question goes away unanswered when its owner, a widget in a window, does. */
void lift_choose_file(void *owner, const LiftFileQuestion *question, LiftChosenFunc chosen);

/* Gives "png" for "*.png". */
char **lift_chooser_list_suffixes(const char *const *patterns);
