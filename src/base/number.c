#include "base/number.h"

#include "base/error.h"
#include "base/words.h"

#include <glib/gi18n-lib.h>
#include <math.h>
#include <stdbool.h>
#include <string.h>

#define MINUS_SIGN "\u2212"
#define EN_DASH "\u2013"

static LiftDigits print(double value, int precision, char conversion) {
  char format[16];
  LiftDigits digits;
  g_snprintf(format, sizeof format, "%%.%d%c", precision, conversion);
  g_ascii_formatd(digits.text, sizeof digits.text, format, value);
  return digits;
}

/* What "%.10g" gives for most numbers, several times sooner. False for the rest. */
static bool print_ten_digits(double value, LiftDigits *digits) {
  static const double powers[] = {1e0, 1e1, 1e2, 1e3,  1e4,  1e5,  1e6,
                                  1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13};
  int decimals = 0;
  double size = fabs(value);
  while (decimals < 13 && size * powers[decimals] < 1e9)
    decimals++;
  double scaled = size * powers[decimals];
  double rounded = floor(scaled + 0.5);
  if (!(scaled >= 1e9 + 1 && rounded < 1e10 && fabs(scaled - rounded) < 0.499))
    return false;
  guint64 whole = (guint64)rounded;
  for (; decimals > 0 && whole % 10 == 0; decimals--)
    whole /= 10;
  char reversed[16];
  int count = 0;
  for (; whole > 0 || count <= decimals; whole /= 10)
    reversed[count++] = (char)('0' + whole % 10);
  char *at = g_stpcpy(digits->text, value < 0 ? "-" : "");
  while (count > 0) {
    if (count == decimals)
      *at++ = '.';
    *at++ = reversed[--count];
  }
  *at = '\0';
  return true;
}

LiftDigits lift_number_format(double value, int digits) {
  LiftDigits quick = {"0"};
  return value == 0 || (digits == 10 && print_ten_digits(value, &quick))
             ? quick
             : print(value, digits, 'g');
}

LiftDigits lift_number_fixed(double value, int decimals) {
  double size = fabs(value);
  LiftDigits digits = size < 1e12 ? print(size, decimals, 'f') : print(size, 3, 'g');
  if (!(value < 0) || !strpbrk(digits.text, "123456789"))
    return digits;

  LiftDigits negative = {MINUS_SIGN};
  g_strlcat(negative.text, digits.text, sizeof negative.text);
  return negative;
}

static const char *skip_space(const char *text) {
  while (g_unichar_isspace(g_utf8_get_char(text)))
    text = g_utf8_next_char(text);
  return text;
}

static void take_sign(const char **text, GString *plain) {
  if (**text == '-' || g_str_has_prefix(*text, MINUS_SIGN) || g_str_has_prefix(*text, EN_DASH))
    g_string_append_c(plain, '-');
  else if (**text != '+')
    return;
  *text = g_utf8_next_char(*text);
}

static size_t take_digits(const char **text, GString *plain) {
  size_t count = strspn(*text, "0123456789");
  g_string_append_len(plain, *text, (gssize)count);
  *text += count;
  return count;
}

/* An "e" without digits belongs to what follows the number. */
static void take_exponent(const char **text, GString *plain) {
  if (**text != 'e' && **text != 'E')
    return;
  const char *after = *text + 1;
  size_t length = plain->len;
  g_string_append_c(plain, 'e');
  take_sign(&after, plain);
  if (take_digits(&after, plain) > 0)
    *text = after;
  else
    g_string_truncate(plain, length);
}

static gboolean refuse_comma(const char *text, GString *plain, GError **error) {
  g_autofree char *decimal = g_strdup(lift_number_text(g_ascii_strtod(plain->str, NULL)).text);
  g_string_replace(plain, ".", "", 1);
  return lift_fail(error, LIFT_ERROR_INPUT, _("“%s” could mean two things. Write %s or %s."),
                   lift_words_excerpt(text).text, decimal, lift_words_excerpt(plain->str).text);
}

gboolean lift_number_parse(const char *text, double *value, const char **rest, GError **error) {
  g_autoptr(GString) plain = g_string_new(NULL);
  const char *at = skip_space(text);

  take_sign(&at, plain);
  gboolean leading_zero = *at == '0';
  size_t whole = take_digits(&at, plain);
  size_t decimals = 0;
  gboolean comma = *at == ',' && g_ascii_isdigit(at[1]);
  if (*at == '.' || comma) {
    at++;
    g_string_append_c(plain, '.');
    decimals = take_digits(&at, plain);
  }
  if (whole + decimals == 0)
    return lift_fail(error, LIFT_ERROR_INPUT,
                     _("“%s” is not a number. Write one such as 1.5 or 3e-10."),
                     lift_words_excerpt(text).text);

  const char *mantissa_end = at;
  take_exponent(&at, plain);
  *rest = skip_space(at);
  gboolean is_reciprocal = *rest > at && g_str_has_prefix(*rest, "1/"); /* as in "2 1/s" */
  if ((g_ascii_isdigit(**rest) && !is_reciprocal) || (**rest && strchr(".,'_", **rest)))
    return lift_fail(error, LIFT_ERROR_INPUT,
                     _("“%s” is not one number. Write it without separators, such as 12500.5."),
                     lift_words_excerpt(text).text);
  if (comma && decimals == 3 && whole >= 1 && whole <= 3 && !leading_zero && at == mantissa_end)
    return refuse_comma(text, plain, error);

  *value = g_ascii_strtod(plain->str, NULL);
  if (!isfinite(*value))
    return lift_fail(error, LIFT_ERROR_INPUT, _("“%s” is too large. Check its exponent."),
                     lift_words_excerpt(text).text);
  return TRUE;
}

char **lift_number_split(const char *text) {
  static const char *const separators[] = {";", ",\\s", "(?<=\\d)\\s+(?=[-−+.\\d])(?!1/)", ","};
  char **parts = NULL;
  for (size_t i = 0; i < G_N_ELEMENTS(separators) && (!parts || !parts[0] || !parts[1]); i++) {
    g_strfreev(parts);
    parts = g_regex_split_simple(separators[i], text, 0, 0);
  }
  return parts;
}
