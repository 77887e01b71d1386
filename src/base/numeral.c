#include "base/numeral.h"

#include "base/words.h"

#include <string.h>

#define DIGITS "0123456789"

enum {
  LONGEST_MANTISSA = 64,
  LONGEST_EXPONENT = 5,
  LONGEST_UNIT = 10, /* in bytes; more is prose that happens to start with a number */
};

/* The ASCII character that stands for the one at `text`, with a space for all that only group
 * thousands. 0 if there is none. */
static char peek(const char *text) {
  gunichar character = (guchar)*text < 0x80 ? (guchar)*text : g_utf8_get_char(text);
  switch (character) {
  case '\'':
  case 0x00a0: /* no-break space */
  case 0x2009: /* thin space */
  case 0x2019: /* apostrophe */
  case 0x202f: /* narrow no-break space */
    return ' ';
  case 0x2013: /* en dash */
  case 0x2212: /* minus sign */
    return '-';
  default:
    if (character >= 0xff01 && character <= 0xff5e) /* full-width forms */
      return (char)(character - 0xff01 + '!');
    return (char)(character < 0x80 ? character : 0);
  }
}

/* Copies digits and the marks between them; returns where they end in the cell. */
static const char *take_mantissa(const char *at, char *plain) {
  for (size_t length = 0; length < LONGEST_MANTISSA; at = g_utf8_next_char(at)) {
    char character = peek(at);
    bool is_mark = character == '.' || character == ',' || character == ' ';
    bool fits = is_mark ? g_ascii_isdigit(peek(g_utf8_next_char(at))) || character == '.'
                        : g_ascii_isdigit(character);
    if (!fits)
      break;
    plain[length++] = character;
  }
  return at;
}

static const char *take_exponent(const char *at, char *plain) {
  if (*at != 'e' && *at != 'E')
    return at;
  char sign = peek(at + 1);
  const char *digits = sign == '-' || sign == '+' ? g_utf8_next_char(at + 1) : at + 1;
  size_t count = strspn(digits, DIGITS);
  if (count == 0 || count > LONGEST_EXPONENT)
    return at;
  plain[0] = 'e';
  plain[1] = sign == '-' ? '-' : '+';
  memcpy(plain + 2, digits, count);
  return digits + count;
}

/* Groups are of three digits, after a first one that has no leading zero. */
static bool is_well_formed(const char *mantissa, char decimal_mark, bool may_group) {
  size_t first = strspn(mantissa, DIGITS);
  const char *at = mantissa + first;
  char grouper = *at;
  if (grouper && grouper != decimal_mark) {
    if (!may_group || first < 1 || first > 3 || *mantissa == '0')
      return false;
    while (*at == grouper && strspn(at + 1, DIGITS) == 3)
      at += 4;
  }
  if (*at == decimal_mark)
    at += 1 + strspn(at + 1, DIGITS);
  return *at == '\0';
}

/* Returns NULL if the rest of the cell cannot be a unit. A comment counts as no unit. */
static const char *find_unit(const char *rest) {
  while (peek(rest) == ' ')
    rest = g_utf8_next_char(rest);
  if (!*rest || *rest == '#')
    return "";
  gunichar first = g_utf8_get_char(rest);
  bool starts_well = g_unichar_isalpha(first) || g_utf8_strchr("%°\"", -1, first);
  bool is_short = strnlen(rest, LONGEST_UNIT + 1) <= LONGEST_UNIT;
  return starts_well && is_short && !strpbrk(rest, ",;|\t" DIGITS) ? rest : NULL;
}

bool lift_numeral_is_formula_error(const char *text) {
  if (*text != '#')
    return false;
  size_t length = strspn(text + 1, "ABCDEFGHIJKLMNOPQRSTUVWXYZ/0");
  return (length >= 3 && (text[length + 1] == '!' || text[length + 1] == '?')) ||
         g_str_has_prefix(text, "#N/A") || g_str_has_prefix(text, "#NV");
}

static bool is_gap(const char *cell) {
  const char *const *stand_ins = LIFT_WORDS("", "-", "--", "–", "—", "/", "?", "n/a", "na", "n.a.",
                                            "nan", "-nan", "null", "none");
  return lift_words_find(cell, stand_ins) >= 0 || lift_numeral_is_formula_error(cell);
}

LiftNumeral lift_numeral_scan(const char *cell) {
  LiftNumeral numeral = {.kind = LIFT_CELL_TEXT, .plain = "+"};
  const char *at = cell + (*cell == '\''); /* which marks a number as text in a spreadsheet */
  if (peek(at) == '-' || peek(at) == '+') {
    numeral.plain[0] = peek(at);
    at = g_utf8_next_char(at);
  }
  char *mantissa = numeral.plain + 1;
  const char *end = take_mantissa(at, mantissa);
  if (!strpbrk(mantissa, DIGITS))
    return (LiftNumeral){.kind = is_gap(cell) ? LIFT_CELL_GAP : LIFT_CELL_TEXT};

  char exponent[LONGEST_EXPONENT + 3] = "";
  numeral.unit = find_unit(take_exponent(end, exponent));
  LiftMark marks = (is_well_formed(mantissa, '.', !*exponent) ? LIFT_MARK_POINT : 0) |
                   (is_well_formed(mantissa, ',', !*exponent) ? LIFT_MARK_COMMA : 0);
  if (numeral.unit && marks) {
    numeral.kind = LIFT_CELL_NUMBER;
    numeral.marks = strpbrk(mantissa, ".,") ? marks : LIFT_MARK_UNKNOWN;
    g_strlcat(numeral.plain, exponent, sizeof numeral.plain);
  }
  return numeral;
}

double lift_numeral_get_value(const LiftNumeral *numeral, LiftMark mark) {
  char decimal_mark = mark == LIFT_MARK_COMMA ? ',' : '.';
  char text[sizeof numeral->plain];
  char *end = text;
  for (const char *at = numeral->plain; *at; at++) {
    if (*at == decimal_mark)
      *end++ = '.';
    else if (*at != '.' && *at != ',' && *at != ' ')
      *end++ = *at;
  }
  *end = '\0';
  return g_ascii_strtod(text, NULL);
}
