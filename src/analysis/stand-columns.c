#include "analysis/stand-columns.h"

#include "base/column-title.h"
#include "base/error.h"
#include "base/words.h"

#include <glib/gi18n-lib.h>
#include <string.h>

typedef struct {
  const char *label;
  LiftUnit unit;
  const char *const *names;      /* parts of a title that say what it is */
  const char *const *weak_names; /* and that may say so */
  const char *missing;           /* the error if no column has it; NULL if none need */
} Quantity;

static const Quantity quantities[LIFT_STAND_QUANTITY_COUNT] = {
    [LIFT_STAND_SPEED] = {N_("Speed"), LIFT_RPM,
                          LIFT_WORDS("rpm", "speed", "omega", "ω", "rotation", "drehzahl", "转速"),
                          LIFT_WORDS("vitesse", "rev"),
                          N_("no column with values has a title like “Speed (rpm)”. Choose the "
                             "speed column by its title or its number.")},
    [LIFT_STAND_THRUST] = {N_("Thrust"), LIFT_NEWTON,
                           LIFT_WORDS("thrust", "schub", "poussée", "empuje", "拉力", "推力"),
                           LIFT_WORDS("force", "pull", "lift", "weight", "load", "mass", "gram"),
                           N_("no column with values has a title like “Thrust (g)”. Choose the "
                              "thrust column by its title or its number.")},
    [LIFT_STAND_TORQUE] = {N_("Torque"), LIFT_NEWTON_METRE,
                           LIFT_WORDS("torque", "drehmoment", "couple", "扭矩"),
                           LIFT_WORDS("moment"), NULL},
};

/* How surely a column holds a quantity. */
typedef enum {
  MATCH_NONE,
  MATCH_WEAK_NAME,
  MATCH_UNIT,
  MATCH_WEAK_NAME_AND_UNIT,
  MATCH_NAME,
  MATCH_NAME_AND_UNIT,
  MATCH_OPTICAL, /* a measured speed, where another is inferred from the motor's current */
} Match;

LiftUnit lift_stand_quantity_get_unit(LiftStandQuantity quantity) {
  return quantities[quantity].unit;
}

const char *lift_stand_quantity_get_label(LiftStandQuantity quantity) {
  return _(quantities[quantity].label);
}

static bool mentions(const char *text, const char *const *parts) {
  g_autofree char *lower = g_utf8_strdown(text, -1);
  for (; *parts; parts++)
    if (strstr(lower, *parts))
      return true;
  return false;
}

/* The column's unit if it is of this kind. A title may be no more than a unit, and "rpm1" or
 * "RPM (optical)" imply theirs; "RPM (x100)", "krpm" and "eRPM" do not. Else empty. */
static const char *find_unit(const LiftColumn *column, LiftUnit kind) {
  if (lift_column_title_unit_fits(column->unit, kind))
    return column->unit;
  if (!*column->unit && lift_column_title_unit_fits(column->title, kind))
    return column->title;
  bool implies_rpm =
      kind == LIFT_RPM && !g_regex_match_simple("\\d|/|^k$", column->unit, G_REGEX_CASELESS, 0) &&
      g_regex_match_simple("(?<!\\b[ek]|_[ek])rpm", column->name, G_REGEX_CASELESS, 0);
  return implies_rpm ? "rpm" : "";
}

static Match match_column(const LiftTable *table, int index, const Quantity *quantity) {
  const LiftColumn *column = lift_table_get_column(table, index);
  const char *const *other_things = LIFT_WORDS("target", "setpoint", "command", "efficiency",
                                               "coefficient", "airspeed", "vibration", "acc");
  if (!lift_table_has_values(table, index) || mentions(column->name, other_things))
    return MATCH_NONE;
  bool has_unit = *find_unit(column, quantity->unit) != '\0';
  if (!has_unit && (strchr(column->unit, '/') || strchr(column->unit, '%')))
    return MATCH_NONE;

  /* Grams may be a mass and N a count, but other units leave no doubt. */
  bool unit_tells = has_unit && quantity->unit != LIFT_NEWTON;
  if (has_unit && quantity->unit == LIFT_RPM && mentions(column->title, LIFT_WORDS("optical")))
    return MATCH_OPTICAL;
  if (mentions(column->name, quantity->names) || unit_tells)
    return has_unit ? MATCH_NAME_AND_UNIT : MATCH_NAME;
  if (mentions(column->name, quantity->weak_names))
    return has_unit ? MATCH_WEAK_NAME_AND_UNIT : MATCH_WEAK_NAME;
  return has_unit ? MATCH_UNIT : MATCH_NONE;
}

/* Whether two titles differ in their digits, and in nothing else. */
static bool are_numbered_alike(const char *one, const char *other) {
  bool differ = strcmp(one, other) != 0;
  for (;; one++, other++) {
    one += strspn(one, "0123456789");
    other += strspn(other, "0123456789");
    if (*one != *other || !*one)
      return differ && *one == *other;
  }
}

static void choose_by_titles(LiftStandColumns *found, const LiftTable *table,
                             const Quantity *quantity) {
  Match best = MATCH_NONE;
  const char *first_title = "";
  for (int column = 0; column < lift_table_count_columns(table); column++) {
    Match match = match_column(table, column, quantity);
    const char *title = lift_table_get_column(table, column)->title;
    if (match > best) {
      best = match;
      first_title = title;
      *found = (LiftStandColumns){.count = 1, .columns = {column}, .passed_over = -1};
    } else if (match == best && match != MATCH_NONE) {
      if (found->count < LIFT_MAX_ROTORS && are_numbered_alike(first_title, title))
        found->columns[found->count++] = column;
      else if (found->passed_over < 0)
        found->passed_over = column;
    }
  }
}

static gboolean choose_as_typed(LiftStandColumns *found, const LiftTable *table, const char *typed,
                                GError **error) {
  /* A title may itself hold a comma. */
  found->columns[0] = lift_table_find_column(table, typed, NULL);
  found->count = found->columns[0] >= 0;
  if (found->count)
    return TRUE;

  g_auto(GStrv) names = g_strsplit(typed, ",", -1);
  if (g_strv_length(names) > LIFT_MAX_ROTORS)
    return lift_fail(error, LIFT_ERROR_INPUT,
                     _("“%s” names more columns than the limit of %d rotors. Choose fewer."),
                     lift_words_excerpt(typed).text, LIFT_MAX_ROTORS);
  for (; names[found->count]; found->count++) {
    found->columns[found->count] = lift_table_find_column(table, names[found->count], error);
    if (found->columns[found->count] < 0)
      return FALSE;
  }
  return TRUE;
}

static gboolean settle_units(LiftStandColumns *found, const LiftTable *table,
                             const Quantity *quantity, const char *typed, GError **error) {
  g_autofree char *alternatives = lift_unit_dup_alternatives(quantity->unit);
  if (*typed && !lift_column_title_unit_fits(typed, quantity->unit))
    return lift_fail(error, LIFT_ERROR_INPUT, _("the unit “%s” does not fit here. Use one of: %s."),
                     lift_words_excerpt(typed).text, alternatives);
  for (int i = 0; i < found->count; i++) {
    const LiftColumn *column = lift_table_get_column(table, found->columns[i]);
    const char *unit = *typed ? typed : find_unit(column, quantity->unit);
    if (!*unit) {
      g_autofree char *label = lift_table_dup_column_label(table, found->columns[i]);
      return lift_fail(error, LIFT_ERROR_INPUT,
                       _("%s has no unit that fits. Put one in brackets after its title, or choose "
                         "its unit: %s."),
                       label, alternatives);
    }
    g_strlcpy(found->units[i], unit, sizeof found->units[i]);
  }
  return TRUE;
}

gboolean lift_stand_columns_find(LiftStandColumns *found, const LiftTable *table,
                                 LiftStandQuantity quantity, const char *typed, const char *unit,
                                 int rotor_count, GError **error) {
  const Quantity *about = &quantities[quantity];
  *found = (LiftStandColumns){.passed_over = -1};
  typed = lift_words_equal(typed, "auto") ? "" : typed;
  unit = lift_words_equal(unit, "auto") ? "" : unit;
  if (!*typed)
    choose_by_titles(found, table, about);
  else if (!lift_words_equal(typed, "off") && !choose_as_typed(found, table, typed, error))
    return FALSE;

  /* Other numbered columns are repeated runs. And one torque of several rotors is what is left
   * after they cancel. */
  if (!*typed && quantity != LIFT_STAND_SPEED && found->count > 0 && found->count != rotor_count) {
    int kept = quantity == LIFT_STAND_THRUST || rotor_count == 1;
    found->passed_over = found->count > kept ? found->columns[kept] : found->passed_over;
    found->count = kept;
  }
  if (found->count == 0 && about->missing)
    return lift_fail(error, LIFT_ERROR_INPUT, "%s", _(about->missing));
  return settle_units(found, table, about, unit, error);
}
