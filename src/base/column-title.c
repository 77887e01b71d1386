#include "base/column-title.h"

#include <string.h>

#define OPENING "([{"
#define CLOSING ")]}"
#define JOINTS " _-/,:."

enum {
  LONGEST_UNIT = 16,   /* in bytes */
  LONGEST_TITLE = 200, /* in characters; the rest is not looked at */
};

bool lift_column_title_unit_fits(const char *text, LiftUnit kind) {
  if (!*text || strnlen(text, LONGEST_UNIT + 1) > LONGEST_UNIT)
    return false;
  g_autofree char *one = g_strconcat("1 ", text, NULL);
  double si = 0;
  return lift_unit_parse(kind, one, &si, NULL);
}

bool lift_column_title_is_unit(const char *text) {
  for (LiftUnit kind = 0; kind < LIFT_UNIT_COUNT; kind++)
    if (lift_column_title_unit_fits(text, kind))
      return true;
  return false;
}

/* On one line, and with ordinary brackets and spaces in place of full-width and no-break ones. */
static char *dup_tidy(const char *title) {
  g_autofree char *start = g_malloc(4 * LONGEST_TITLE + 1);
  g_utf8_strncpy(start, title, LONGEST_TITLE);
  return g_strstrip(g_strdelimit(g_utf8_normalize(start, -1, G_NORMALIZE_NFKC), "\n\t", ' '));
}

/* The end of the text if the bracket is never closed. */
static const char *find_closing(const char *opening) {
  const char *at = opening + 1;
  for (int depth = 1; *at; at++) {
    depth += (strchr(OPENING, *at) != NULL) - (strchr(CLOSING, *at) != NULL);
    if (depth == 0)
      break;
  }
  return at;
}

static char *dup_bracketed(const char *opening) {
  char *inside = g_strstrip(g_strndup(opening + 1, find_closing(opening) - opening - 1));
  if (g_str_has_prefix(inside, "in "))
    memmove(inside, inside + 3, strlen(inside + 3) + 1);
  return inside;
}

/* The first bracket that holds a unit, or else the last. */
static const char *find_bracket(const char *title) {
  const char *found = NULL;
  for (const char *at = strpbrk(title, OPENING); at; at = strpbrk(find_closing(at), OPENING)) {
    found = at;
    g_autofree char *inside = dup_bracketed(at);
    if (lift_column_title_is_unit(inside))
      break;
  }
  return found;
}

/* In a name such as "speed_rad_s" or "torque_N_m", an underscore divides or multiplies. */
static char *dup_spelled_unit(const char *tail) {
  for (const char *sign = "/ "; *sign; sign++) {
    g_autofree char *unit = g_strdelimit(g_strdup(tail), "_", *sign);
    if (lift_column_title_is_unit(unit))
      return g_steal_pointer(&unit);
  }
  return NULL;
}

/* The longest unit at the end that starts a word, which the capitals in "kRPM" do not. Cuts it off
 * the title. */
static char *take_trailing_unit(char *title) {
  size_t length = strlen(title);
  for (size_t i = length > LONGEST_UNIT ? length - LONGEST_UNIT : 1; i < length; i++) {
    bool starts_word = strchr(JOINTS, title[i - 1]) ||
                       (i > 1 && g_ascii_islower(title[i - 1]) && g_ascii_isupper(title[i]));
    char *unit = starts_word && !strchr(JOINTS, title[i]) ? dup_spelled_unit(title + i) : NULL;
    if (!unit)
      continue;
    while (i > 0 && strchr(JOINTS, title[i - 1]))
      i--;
    title[i] = '\0';
    return unit;
  }
  return g_strdup("");
}

void lift_column_title_split(const char *title, char **name, char **unit) {
  g_autofree char *tidy = dup_tidy(title);
  const char *bracket = find_bracket(tidy);
  if (!bracket) {
    *unit = take_trailing_unit(tidy);
    *name = g_steal_pointer(&tidy);
    return;
  }
  const char *closing = find_closing(bracket);
  g_autofree char *before = g_strchomp(g_strndup(tidy, bracket - tidy));
  *unit = dup_bracketed(bracket);
  *name = g_strstrip(g_strconcat(before, *closing ? closing + 1 : "", NULL));
}

char *lift_column_title_dup_unit(const char *cell) {
  g_autofree char *tidy = dup_tidy(cell);
  return *tidy && strchr(OPENING, *tidy) ? dup_bracketed(tidy) : g_steal_pointer(&tidy);
}
