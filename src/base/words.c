#include "base/words.h"

#include <glib/gi18n-lib.h>
#include <string.h>

enum {
  EXCERPT_CHARACTERS = 60,
  LONGEST_NAME = 64
};

LiftExcerpt lift_words_excerpt(const char *text) {
  LiftExcerpt excerpt = {0};
  char *end = excerpt.text;
  for (int count = 0; *text && count < EXCERPT_CHARACTERS; count++) {
    gunichar character = g_utf8_get_char_validated(text, -1);
    gboolean valid = g_unichar_validate(character);
    end += g_unichar_to_utf8(!valid ? 0xfffd : g_unichar_iscntrl(character) ? ' ' : character, end);
    text = valid ? g_utf8_next_char(text) : text + 1;
  }
  if (*text)
    g_unichar_to_utf8(0x2026, end);
  return excerpt;
}

static char fold(char character) {
  return (char)(character == ' ' || character == '-' ? '_' : g_ascii_tolower(character));
}

static const char *skip_space(const char *text) {
  for (;;) {
    if (g_ascii_isspace(*text))
      text++;
    else if (text[0] == '\xc2' && text[1] == '\xa0') /* a no-break space */
      text += 2;
    else
      return text;
  }
}

gboolean lift_words_equal(const char *typed, const char *name) {
  typed = skip_space(typed);
  for (; *name; typed++, name++)
    if (fold(*typed) != fold(*name))
      return FALSE;
  return *skip_space(typed) == '\0';
}

char *lift_words_fold(const char *name) {
  char *folded = g_strstrip(g_strdup(name));
  for (char *at = folded; *at; at++)
    *at = fold(*at);
  return folded;
}

int lift_words_find(const char *typed, const char *const *names) {
  for (int i = 0; names[i]; i++)
    if (lift_words_equal(typed, names[i]))
      return i;
  return -1;
}

/* The fewest insertions, deletions, replacements and swaps of neighbours that turn a into b. */
static int edit_distance(const char *a, int a_length, const char *b, int b_length) {
  int cost[LONGEST_NAME + 1][LONGEST_NAME + 1] = {0};
  for (int i = 0; i <= a_length; i++)
    for (int j = 0; j <= b_length; j++) {
      if (i == 0 || j == 0) {
        cost[i][j] = i + j;
        continue;
      }
      int best = MIN(cost[i - 1][j], cost[i][j - 1]) + 1;
      best = MIN(best, cost[i - 1][j - 1] + (fold(a[i - 1]) != fold(b[j - 1])));
      if (i > 1 && j > 1 && fold(a[i - 1]) == fold(b[j - 2]) && fold(a[i - 2]) == fold(b[j - 1]))
        best = MIN(best, cost[i - 2][j - 2] + 1);
      cost[i][j] = best;
    }
  return cost[a_length][b_length];
}

const char *lift_words_nearest(const char *typed, const char *const *names) {
  int length = (int)strnlen(typed, LONGEST_NAME);
  int tolerated = 1 + length / 5;
  int least = tolerated + 1;
  const char *nearest = NULL;

  for (; *names; names++) {
    int distance = edit_distance(typed, length, *names, (int)strnlen(*names, LONGEST_NAME));
    /* "arm" for "arm_length" is many edits away, and still clear. */
    if (length >= 3 && g_ascii_strncasecmp(typed, *names, length) == 0)
      distance = MIN(distance, tolerated);
    if (distance < least && distance < length) {
      least = distance;
      nearest = *names;
    }
  }
  return nearest;
}

char *lift_words_suggest(const char *typed, const char *const *names) {
  const char *nearest = lift_words_nearest(typed, names);
  if (nearest)
    return g_strdup_printf(_("Did you mean “%s”?"), nearest);
  g_autofree char *all = g_strjoinv(", ", (char **)names);
  return g_strdup_printf(_("Use one of: %s."), all);
}

char *lift_words_blank_controls(char *text) {
  for (char *at = text; *at; at++)
    *at = g_ascii_iscntrl(*at) ? ' ' : *at;
  return text;
}
