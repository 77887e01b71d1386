#include "base/units.h"

#include "base/error.h"
#include "base/number.h"
#include "base/words.h"

#include <glib/gi18n-lib.h>
#include <math.h>
#include <string.h>

/* One way to write a quantity. Its SI value is number * times / over + plus; dividing keeps
 * "1800 g" exactly the double that "1.8" is. */
typedef struct {
  const char *symbol;
  double times, over;
  const char *spellings; /* further names, as `squeeze` leaves them, each between spaces */
  double plus;
} Scale;

typedef struct {
  const char *name;
  const Scale *scales; /* the first is the unit itself; ends with a NULL symbol */
} Unit;

#define SCALE(symbol, times, over, spellings) \
  { (symbol), (times), (over), " " spellings " ", 0 }
#define SI(symbol, spellings) SCALE(symbol, 1, 1, spellings)
#define SCALES(...) ((const Scale[]){__VA_ARGS__, {0}})

#define DEGREES_PER_SECOND SCALE("°/s", G_PI, 180, "deg/s deg/sec dps")
#define RADIANS_PER_SECOND SI("rad/s", "rad/sec")
#define RPM SCALE("rpm", G_PI, 30, "1/min rev/min r/min u/min tr/min min-1")
#define REVOLUTIONS_PER_SECOND SCALE("rev/s", 2 * G_PI, 1, "rps")
#define RPM_SQUARED (G_PI * G_PI / 900)
#define KILOGRAM_FORCE 9.80665
#define POUND_FORCE (0.45359237 * KILOGRAM_FORCE)

static const Unit units[LIFT_UNIT_COUNT] = {
    [LIFT_UNITLESS] = {"", SCALES(SI("", ""), SCALE("%", 1, 100, "percent"))},
    [LIFT_SECOND] = {"s", SCALES(SI("s", "sec second seconds"), SCALE("ms", 1, 1e3, ""),
                                 SCALE("µs", 1, 1e6, "us"), SCALE("min", 60, 1, "minute minutes"),
                                 SCALE("h", 3600, 1, "hour hours"))},
    [LIFT_HOUR] = {"h", SCALES(SCALE("h", 3600, 1, "hr hour hours"), SI("s", ""))},
    [LIFT_HERTZ] = {"Hz", SCALES(SI("Hz", "1/s"), SCALE("kHz", 1e3, 1, ""))},
    [LIFT_PER_SECOND] = {"1/s", SCALES(SI("1/s", "/s"))},
    [LIFT_PER_SECOND_SQUARED] = {"1/s^2", SCALES(SI("1/s²", "/s2"))},
    [LIFT_METRE] = {"m", SCALES(SI("m", "metre metres meter meters"), SCALE("mm", 1, 1e3, ""),
                                SCALE("cm", 1, 100, ""), SCALE("km", 1e3, 1, ""),
                                SCALE("in", 254, 1e4, "inch inches \""),
                                SCALE("ft", 3048, 1e4, "foot feet"))},
    [LIFT_METRE_PER_SECOND] = {"m/s",
                               SCALES(SI("m/s", "m/sec"), SCALE("km/h", 10, 36, "kph kmh"),
                                      SCALE("kn", 1852, 3600, "kt kts knot knots"),
                                      SCALE("mph", 44704, 1e5, ""), SCALE("ft/s", 3048, 1e4, ""))},
    [LIFT_METRE_PER_SECOND_SQUARED] = {"m/s^2", SCALES(SI("m/s²", ""), SCALE("g", 9.80665, 1, ""),
                                                       SCALE("ft/s²", 3048, 1e4, ""))},
    [LIFT_DEGREE] = {"deg", SCALES(SCALE("°", G_PI, 180, "deg degree degrees"),
                                   SI("rad", "radian radians"))},
    [LIFT_DEGREE_PER_SECOND] = {"deg/s", SCALES(DEGREES_PER_SECOND, RADIANS_PER_SECOND, RPM,
                                                REVOLUTIONS_PER_SECOND)},
    [LIFT_DEGREE_PER_SECOND_SQUARED] = {"deg/s^2", SCALES(SCALE("°/s²", G_PI, 180, "deg/s2"),
                                                          SI("rad/s²", ""))},
    [LIFT_RPM] = {"rpm",
                  SCALES(RPM, RADIANS_PER_SECOND, REVOLUTIONS_PER_SECOND, DEGREES_PER_SECOND)},
    [LIFT_RPM_PER_VOLT] = {"rpm/V", SCALES(SCALE("rpm/V", G_PI, 30, "kv"), SI("rad/s/V", ""))},
    [LIFT_KILOGRAM] = {"kg",
                       SCALES(SI("kg", "kilogram kilograms"), SCALE("g", 1, 1e3, "gram grams"),
                              SCALE("lb", 0.45359237, 1, "lbs"), SCALE("oz", 0.45359237, 16, ""))},
    [LIFT_KILOGRAM_SQUARE_METRE] = {"kg m^2",
                                    SCALES(SI("kg·m²", ""), SCALE("g·m²", 1, 1e3, ""),
                                           SCALE("kg·cm²", 1, 1e4, ""), SCALE("kg·mm²", 1, 1e6, ""),
                                           SCALE("g·cm²", 1, 1e7, ""), SCALE("g·mm²", 1, 1e9, ""))},
    [LIFT_KILOGRAM_PER_CUBIC_METRE] = {"kg/m^3",
                                       SCALES(SI("kg/m³", ""), SCALE("g/m³", 1, 1e3, ""))},
    [LIFT_NEWTON] = {"N", SCALES(SI("N", "newton newtons"), SCALE("mN", 1, 1e3, ""),
                                 SCALE("kN", 1e3, 1, ""),
                                 SCALE("gf", KILOGRAM_FORCE, 1e3, "g gr gram grams"),
                                 SCALE("kgf", KILOGRAM_FORCE, 1, "kg kp"),
                                 SCALE("ozf", POUND_FORCE, 16, "oz"),
                                 SCALE("lbf", POUND_FORCE, 1, "lb lbs"))},
    [LIFT_NEWTON_METRE] =
        {"N m", SCALES(SI("N·m", "n.m n-m"), SCALE("N·cm", 1, 100, "n.cm n-cm"),
                       SCALE("N·mm", 1, 1e3, "n.mm n-mm mnm mn.m mn-m"),
                       SCALE("kgf·m", KILOGRAM_FORCE, 1, "kgf.m kgf-m"),
                       SCALE("kgf·cm", KILOGRAM_FORCE, 100, "kgcm kg.cm kg-cm kgf.cm kgf-cm"),
                       SCALE("gf·cm", KILOGRAM_FORCE, 1e5, "gcm g.cm g-cm gf.cm gf-cm"),
                       SCALE("ozf·in", POUND_FORCE * 254, 16e4, "ozin oz.in oz-in in-oz ozf.in"),
                       SCALE("lbf·in", POUND_FORCE * 254, 1e4, "lbin lb-in in-lb in-lbf lbf.in"),
                       SCALE("lbf·ft", POUND_FORCE * 3048, 1e4, "lbft lb-ft ft-lb ft-lbf lbf.ft"))},
    [LIFT_THRUST_COEFFICIENT] = {"N/(rad/s)^2", SCALES(SI("N/(rad/s)²", "ns2 ns2/rad2"),
                                                       SCALE("N/rpm²", 1, RPM_SQUARED, ""))},
    [LIFT_TORQUE_COEFFICIENT] = {"N m/(rad/s)^2", SCALES(SI("N·m/(rad/s)²", "nms2 nms2/rad2"),
                                                         SCALE("N·m/rpm²", 1, RPM_SQUARED, ""))},
    [LIFT_ROTOR_DRAG_COEFFICIENT] = {"N/((rad/s)(m/s))", SCALES(SI("N/((rad/s)(m/s))", "kg/rad"))},
    [LIFT_FRAME_DRAG_COEFFICIENT] = {"N/(m/s)^2", SCALES(SI("N/(m/s)²", "kg/m ns2/m2"))},
    [LIFT_DAMPING_COEFFICIENT] = {"N m/(rad/s)", SCALES(SI("N·m/(rad/s)", "nms nms/rad"))},
    [LIFT_KELVIN] = {"K", SCALES(SI("K", ""), {"°C", 1, 1, " c degc ", 273.15},
                                 {"°F", 5, 9, " f degf ", 459.67 * 5 / 9})},
    [LIFT_VOLT] = {"V", SCALES(SI("V", "volt volts"), SCALE("mV", 1, 1e3, ""))},
    [LIFT_AMPERE] = {"A", SCALES(SI("A", "amp amps"), SCALE("mA", 1, 1e3, ""))},
    [LIFT_WATT] = {"W",
                   SCALES(SI("W", "watt watts"), SCALE("mW", 1, 1e3, ""), SCALE("kW", 1e3, 1, ""))},
    [LIFT_OHM] = {"ohm", SCALES(SI("Ω", "ohm ohms"), SCALE("mΩ", 1, 1e3, "mohm mohms milliohm"))},
    [LIFT_AMPERE_HOUR] = {"Ah", SCALES(SCALE("Ah", 3600, 1, ""), SCALE("mAh", 3600, 1e3, ""))},
    [LIFT_WATT_HOUR_PER_KILOGRAM] = {"Wh/kg", SCALES(SCALE("Wh/kg", 3600, 1, ""),
                                                     SCALE("kJ/kg", 1e3, 1, ""))},
    [LIFT_CELLS] = {"S", SCALES(SI("S", "cell cells"))},
    [LIFT_PERCENT] = {"%", SCALES(SCALE("%", 1, 100, "percent"))},
};

const char *lift_unit_get_name(LiftUnit unit) {
  return units[unit].name;
}

const char *lift_unit_get_symbol(LiftUnit unit) {
  return units[unit].scales->symbol;
}

static double scale_to_si(const Scale *scale, double value) {
  return value * scale->times / scale->over + scale->plus;
}

double lift_unit_to_si(LiftUnit unit, double value) {
  return scale_to_si(units[unit].scales, value);
}

static double scale_from_si(const Scale *scale, double si) {
  return (si - scale->plus) * scale->over / scale->times;
}

double lift_unit_from_si(LiftUnit unit, double si) {
  return scale_from_si(units[unit].scales, si);
}

/* Takes out all that varies between spellings of one unit: case, superscripts, spaces, brackets and
 * signs of multiplication. No two units of one kind differ by these alone. */
static char *squeeze(const char *symbol) {
  g_autofree char *plain = g_utf8_normalize(symbol, -1, G_NORMALIZE_ALL_COMPOSE);
  GString *squeezed = g_string_new(NULL);
  for (const char *at = plain; at && *at; at = g_utf8_next_char(at)) {
    gunichar character = g_utf8_get_char(at);
    if (!g_unichar_isspace(character) && !g_utf8_strchr("()^*·⋅", -1, character))
      g_string_append_unichar(squeezed, g_unichar_tolower(character));
  }
  return g_string_free(squeezed, FALSE);
}

/* No text at all means the unit itself. */
static const Scale *find_scale(LiftUnit unit, const char *typed) {
  for (const Scale *scale = units[unit].scales; scale->symbol; scale++)
    if (!*typed || strcmp(typed, scale->symbol) == 0)
      return scale;

  /* Nobody means mega-ampere-hours by "MAH", but "MW" and "MΩ" are in use. */
  if (*typed == 'M' && (unit == LIFT_WATT || unit == LIFT_OHM))
    return NULL;
  g_autofree char *squeezed = squeeze(typed);
  g_autofree char *word = g_strconcat(" ", squeezed, " ", NULL);
  for (const Scale *scale = units[unit].scales; scale->symbol && *squeezed; scale++) {
    g_autofree char *symbol = squeeze(scale->symbol);
    if (strcmp(squeezed, symbol) == 0 || strstr(scale->spellings, word))
      return scale;
  }
  return NULL;
}

char *lift_unit_dup_alternatives(LiftUnit unit) {
  GString *list = g_string_new(NULL);
  for (const Scale *scale = units[unit].scales; scale->symbol; scale++)
    g_string_append_printf(list, "%s%s", list->len ? ", " : "", scale->symbol);
  return g_string_free(list, FALSE);
}

/* As "18:30", "6:30:15" or "6:30 pm". */
static gboolean parse_clock(const char *text, double *seconds, GError **error) {
  g_auto(GStrv) parts =
      g_regex_split_simple("^\\s*([0-9]{1,2}):([0-5][0-9])(?::([0-5][0-9]))?\\s*(am|pm|h|)\\s*$",
                           text, G_REGEX_CASELESS, 0);
  if (g_strv_length(parts) < 5)
    return lift_fail(error, LIFT_ERROR_INPUT,
                     _("“%s” is not a time of day. Write one such as 18:30."),
                     lift_words_excerpt(text).text);
  double hours = g_ascii_strtod(parts[1], NULL);
  char half = g_ascii_tolower(*parts[4]);
  if ((half == 'a' || half == 'p') && hours <= 12)
    hours = fmod(hours, 12) + (half == 'p' ? 12 : 0);
  *seconds = 3600 * hours + 60 * g_ascii_strtod(parts[2], NULL) + g_ascii_strtod(parts[3], NULL);
  return TRUE;
}

gboolean lift_unit_parse(LiftUnit unit, const char *text, double *si, GError **error) {
  if (unit == LIFT_HOUR && strchr(text, ':'))
    return parse_clock(text, si, error);
  double value = 0;
  const char *typed = NULL;
  if (!lift_number_parse(text, &value, &typed, error))
    return FALSE;

  const Scale *scale = find_scale(unit, typed);
  if (scale) {
    *si = scale_to_si(scale, value);
    return TRUE;
  }
  if (unit == LIFT_UNITLESS)
    return lift_fail(error, LIFT_ERROR_INPUT, _("a plain number belongs here. Leave out “%s”."),
                     lift_words_excerpt(typed).text);
  g_autofree char *alternatives = lift_unit_dup_alternatives(unit);
  return lift_fail(error, LIFT_ERROR_INPUT, _("the unit “%s” does not fit here. Use one of: %s."),
                   lift_words_excerpt(typed).text, alternatives);
}

gboolean lift_unit_is_bare(const char *text) {
  double number = 0;
  const char *rest = NULL;
  return lift_number_parse(text, &number, &rest, NULL) && !*rest;
}

char *lift_unit_dup_guesses(LiftUnit unit, double number, double low, double high) {
  GString *list = g_string_new(NULL);
  for (const Scale *scale = units[unit].scales + 1; scale->symbol; scale++) {
    double meant = lift_unit_from_si(unit, scale_to_si(scale, number));
    if (meant >= low && meant <= high)
      g_string_append_printf(list, "%s%s %s", list->len ? _(" or ") : "",
                             lift_number_text(number).text, scale->symbol);
  }
  return g_string_free(list, FALSE);
}

/* With all 17 digits, it allows for a conversion that is out by a few bits. */
static char *write_exactly(const Scale *scale, const char *symbol, double si, int digits) {
  double number = scale_from_si(scale, si);
  double bit = digits == 17 ? nextafter(fabs(number), HUGE_VAL) - fabs(number) : 0;
  for (int off = 0; off <= 4; off = off > 0 ? -off : 1 - off) {
    LiftDigits text = lift_number_format(number + off * bit, digits);
    if (scale_to_si(scale, g_ascii_strtod(text.text, NULL)) == si)
      return g_strjoin(" ", text.text, symbol, NULL);
  }
  return NULL;
}

/* Another unit is taken only if it gives a short number, or if nothing else is exact. */
char *lift_unit_write(LiftUnit unit, double si) {
  static const int digits[][2] = {{15, 7}, {17, 17}}; /* for the unit itself, and for the others */
  const Scale *own = units[unit].scales;
  char *text = NULL;
  for (size_t round = 0; round < G_N_ELEMENTS(digits); round++)
    for (const Scale *scale = own; scale->symbol && !text; scale++)
      text = write_exactly(scale, scale == own ? NULL : scale->symbol, si,
                           digits[round][scale != own]);
  return text ? text : g_strdup(lift_number_format(lift_unit_from_si(unit, si), 17).text);
}

char *lift_unit_write_like(LiftUnit unit, double si, const char *other) {
  double number = 0;
  const char *symbol = NULL;
  const Scale *scale =
      lift_number_parse(other, &number, &symbol, NULL) ? find_scale(unit, symbol) : NULL;
  if (!scale)
    return NULL;
  LiftDigits text = lift_number_text(scale_from_si(scale, si));
  if (fabs(scale_to_si(scale, g_ascii_strtod(text.text, NULL)) - si) > 1e-14 * fabs(si))
    return NULL;
  return g_strconcat(text.text, *symbol && symbol[-1] == ' ' ? " " : "", symbol, NULL);
}

char *lift_unit_format(LiftUnit unit, double si, int digits) {
  const char *symbol = lift_unit_get_symbol(unit);
  gboolean spaced = *symbol && !g_str_has_prefix(symbol, "°");
  LiftDigits number = lift_number_format(lift_unit_from_si(unit, si), digits);
  return g_strconcat(number.text, spaced ? " " : "", symbol, NULL);
}

char *lift_unit_format_round(LiftUnit unit, double si) {
  double shown = lift_unit_from_si(unit, si);
  if (fabs(shown) >= 100)
    return lift_unit_format(unit, lift_unit_to_si(unit, round(shown)), 9);
  return lift_unit_format(unit, si, 3);
}
