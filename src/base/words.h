/* Names as people type them, and the words of messages about them. All text is UTF-8. */
#pragma once

#include <glib.h>

/* A list that ends with NULL. */
#define LIFT_WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

typedef struct {
  char text[256];
} LiftExcerpt;

/* The start of a user's text on one line, short enough for a message. */
LiftExcerpt lift_words_excerpt(const char *text);

/* Whether two names are the same but for letter case, surrounding space, and the choice between a
 * space, a hyphen and an underscore. */
gboolean lift_words_equal(const char *typed, const char *name);

/* The same text for all such names, as a key to look them up by. */
char *lift_words_fold(const char *name);

/* The index of the typed name in a NULL-terminated list, or -1. */
int lift_words_find(const char *typed, const char *const *names);

/* The name that was probably meant, or NULL if none comes close. */
const char *lift_words_nearest(const char *typed, const char *const *names);

/* A sentence that offers the nearest name, or else lists them all. */
char *lift_words_suggest(const char *typed, const char *const *names);

/* Turns line ends and other control characters into spaces, in place. */
char *lift_words_blank_controls(char *text);
