#include "sweep/variation.h"

#include "base/error.h"
#include "base/number.h"
#include "schema/formula.h"
#include "schema/value.h"
#include "sim/override.h"
#include "sim/script-event.h"

/* The table of the number at a path; NULL for anything else. An item's name counts as its number.
 */
static const LiftParam *find_number(const char *path) {
  g_auto(GStrv) keys = g_strsplit(path, ".", 3);
  int part = 0;
  const LiftParam *param = lift_section_find_number(&lift_setup_section, path, &part).param;
  if (param || g_strv_length(keys) < 3)
    return param;
  const LiftParam *list = lift_section_find(&lift_setup_section, keys[0]).param;
  if (list && list->flags & LIFT_LIST)
    return lift_section_find_number(list->section, keys[2], &part).param;
  if (!lift_words_equal(keys[0], "events"))
    return NULL;
  return g_str_has_prefix(keys[2], "set.")
             ? lift_section_find_number(&lift_system_section, keys[2] + strlen("set."), &part).param
             : lift_section_find_number(&lift_script_event_section, keys[2], &part).param;
}

static gboolean read_number(const LiftVariation *variation, const char *text, double *number,
                            GError **error) {
  if (!lift_unit_parse(variation->unit, text, number, error))
    return FALSE;
  *number = lift_unit_from_si(variation->unit, *number);
  return TRUE;
}

static gboolean read_range(LiftVariation *variation, char **parts, GError **error) {
  static const LiftParam counts = {.min = 1, .max = LIFT_MOST_RUNS, .flags = LIFT_WHOLE};
  int shape = lift_words_find(*parts, LIFT_WORDS("uniform", "normal"));
  guint length = g_strv_length(parts);
  double *numbers = variation->numbers;
  double count = 1;
  if (length != 3 && !(length == 4 && shape < 0 && lift_words_equal(parts[3], "log")))
    return lift_fail(error, LIFT_ERROR_USAGE,
                     _("give FROM:TO:COUNT, FROM:TO:COUNT:log, uniform:LOW:HIGH, "
                       "normal:MEAN:DEVIATION, or a list with commas."));
  if (!variation->is_number)
    return lift_fail(error, LIFT_ERROR_USAGE,
                     _("this is not one number. List its values with commas, or name a part of it, "
                       "as in world.wind.1."));
  variation->kind = shape >= 0    ? LIFT_VARY_UNIFORM + shape
                    : length == 4 ? LIFT_VARY_DECADES
                                  : LIFT_VARY_GRID;
  if (!read_number(variation, parts[shape >= 0], numbers, error) ||
      !read_number(variation, parts[1 + (shape >= 0)], numbers + 1, error) ||
      (shape < 0 && !lift_value_parse_number(&counts, parts[2], &count, error)))
    return FALSE;
  variation->count = (int)count;
  if (variation->kind == LIFT_VARY_DECADES && !(numbers[0] * numbers[1] > 0))
    return lift_fail(error, LIFT_ERROR_USAGE,
                     _("equal ratios never reach or cross 0. Give two ends of one sign."));
  return variation->kind != LIFT_VARY_NORMAL || numbers[1] >= 0 ||
         lift_fail(error, LIFT_ERROR_USAGE, _("the deviation is negative. Give the mean first."));
}

/* Numbers are brought to one unit, so that their column has one. */
static gboolean read_list(LiftVariation *variation, const char *text, GError **error) {
  variation->items = lift_formula_split_list(text);
  variation->count = (int)g_strv_length(variation->items);
  for (char **item = variation->items; *item; item++) {
    double number = NAN;
    if (variation->is_number && read_number(variation, *item, &number, NULL)) {
      g_free(*item);
      *item = g_strdup(lift_number_text(number).text);
    }
  }
  return variation->count > 0 ||
         lift_fail(error, LIFT_ERROR_USAGE, _("it has no values. Give some, as in 1:2:5."));
}

/* A path that is not known must show that it works, since a slip in it would fail every run. */
static gboolean check_path(const LiftVariation *variation, const char *values,
                           const LiftScenario *scenario, GError **error) {
  g_autofree char *first =
      g_strdup_printf("%s=%s", variation->path, variation->items ? *variation->items : values);
  if (variation->is_number || lift_section_find_path(&lift_setup_section, variation->path).param)
    return TRUE;
  g_autoptr(LiftScenario) tried = lift_scenario_vary(scenario, LIFT_WORDS(first), error);
  return tried != NULL;
}

LiftVariation *lift_variation_new(const char *text, const LiftScenario *scenario, GError **error) {
  if (!lift_override_check(text, error))
    return NULL;
  const char *values = strchr(text, '=') + 1;
  g_autoptr(LiftVariation) variation = g_new0(LiftVariation, 1);
  variation->path = g_strstrip(g_strndup(text, values - text - 1));
  const LiftParam *param = find_number(variation->path);
  variation->is_number = param != NULL;
  variation->is_whole = param && param->flags & LIFT_WHOLE;
  variation->unit = param ? param->unit : LIFT_UNITLESS;

  /* Between braces, and in a time of day, a colon means something else. */
  g_auto(GStrv) parts = g_strsplit(values, ":", -1);
  bool is_list = !strchr(values, ':') || strpbrk(values, "{[") ||
                 (variation->unit == LIFT_HOUR && strchr(values, ','));
  if ((is_list && !read_list(variation, values, error)) ||
      !check_path(variation, "0", scenario, error))
    return NULL;
  if (!is_list && !read_range(variation, parts, error)) {
    g_prefix_error(error, "%s: ", variation->path);
    return NULL;
  }
  return g_steal_pointer(&variation);
}

void lift_variation_free(LiftVariation *variation) {
  g_strfreev(variation->items);
  g_free(variation->path);
  g_free(variation);
}

static double find_value(const LiftVariation *variation, int index, LiftRandom *random) {
  double first = variation->numbers[0];
  double second = variation->numbers[1];
  double gaps = MAX(variation->count - 1, 1);
  switch (variation->kind) {
  case LIFT_VARY_DECADES:
    return first * pow(second / first, index / gaps);
  case LIFT_VARY_UNIFORM:
    return first + (second - first) * lift_random_uniform(random);
  case LIFT_VARY_NORMAL:
    return first + second * lift_random_normal(random);
  default: {
    double value = (first * (gaps - index) + second * index) / gaps;
    return fabs(value) < 1e-12 * fabs(second - first) ? 0 : value;
  }
  }
}

char *lift_variation_dup_value(const LiftVariation *variation, int index, LiftRandom *random) {
  if (variation->items)
    return g_strdup(variation->items[index]);
  double value = find_value(variation, index, random);
  return g_strdup(lift_number_text(variation->is_whole ? round(value) : value).text);
}
