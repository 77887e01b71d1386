#include "log/csv-roles.h"

#include "base/column-title.h"
#include "base/error.h"
#include "log/csv-clock.h"
#include "log/csv-titles.h"
#include "sim/signals.h"

/* A name for several columns at once, and the first of its signals. */
static const char *const groups[][2] = {{"position", "position.x"},
                                        {"velocity", "velocity.x"},
                                        {"attitude", "attitude.roll"},
                                        {"quaternion", "quaternion.w"},
                                        {"rate", "rate.p"},
                                        {"accelerometer", "accelerometer.x"},
                                        {"acceleration", "acceleration.x"},
                                        {"setpoint", "setpoint.x"},
                                        {"setpoint.attitude", "setpoint.roll"},
                                        {"setpoint.rate", "setpoint.p"}};

bool lift_csv_role_get_kind(const char *signal, LiftUnit *kind) {
  LiftSignal group[LIFT_LARGEST_GROUP];
  int part = lift_signal_find(group, lift_signals_describe(signal, 0, group), signal);
  *kind = part >= 0 ? group[part].unit : g_str_equal(signal, "altitude") ? LIFT_METRE : LIFT_DEGREE;
  return part >= 0 || g_strv_contains(LIFT_CSV_PLACES, signal);
}

double lift_csv_role_get_factor(const char *signal, const char *unit) {
  LiftUnit kind = LIFT_UNITLESS;
  g_autofree char *one = g_strconcat("1 ", unit, NULL);
  double si = NAN;
  if (!lift_csv_role_get_kind(signal, &kind) || kind == LIFT_UNITLESS)
    return 1;
  if (kind == LIFT_SECOND)
    return lift_csv_clock_get_scale(unit);
  if (g_str_equal(unit, lift_unit_get_name(kind)))
    return 1;
  if (g_str_equal(unit, kind == LIFT_PERCENT ? "fraction" : "degE7"))
    return kind == LIFT_PERCENT ? 100 : kind == LIFT_DEGREE ? 1e-7 : (double)NAN;
  return lift_column_title_unit_fits(unit, kind) && lift_unit_parse(kind, one, &si, NULL)
             ? lift_unit_from_si(kind, si)
             : (double)NAN;
}

char **lift_csv_role_list_units(const char *signal) {
  LiftUnit kind = LIFT_UNITLESS;
  if (!lift_csv_role_get_kind(signal, &kind) || kind == LIFT_UNITLESS)
    return g_new0(char *, 1);
  g_autofree char *known = lift_unit_dup_alternatives(kind);
  g_autofree char *all = g_strconcat(known,
                                     kind == LIFT_SECOND                 ? ", ns"
                                     : kind == LIFT_PERCENT              ? ", fraction"
                                     : lift_csv_role_is_on_globe(signal) ? ", degE7"
                                                                         : "",
                                     NULL);
  return g_strsplit(all, ", ", -1);
}

int lift_csv_roles_find(const LiftCsvRole *roles, int count, const char *signal) {
  for (int i = 0; i < count; i++)
    if (g_strcmp0(roles[i].signal, signal) == 0)
      return i;
  return -1;
}

char **lift_csv_roles_list(void) {
  g_autoptr(GStrvBuilder) list = g_strv_builder_new();
  g_strv_builder_add(list, "time");
  for (size_t i = 0; i < G_N_ELEMENTS(groups); i++) {
    LiftSignal group[LIFT_LARGEST_GROUP];
    for (int part = 0, count = lift_signals_describe(groups[i][1], 0, group); part < count; part++)
      g_strv_builder_add(list, group[part].name);
    if (i == 0)
      g_strv_builder_addv(list, (const char **)LIFT_CSV_PLACES);
  }
  g_strv_builder_add_many(list, "battery.voltage", "battery.current", "battery.charge", NULL);
  for (int i = 0; i < 16; i++) {
    g_autofree char *name = g_strdup_printf("rotor.%d.%s", i % 8 + 1, i < 8 ? "speed" : "output");
    g_strv_builder_add(list, name);
  }
  return g_strv_builder_end(list);
}

/* By the header. */

/* Such as "position.z [m NED]". */
static bool recognize_ours(const char *title, LiftCsvRole *role) {
  const char *bracket = strstr(title, " [");
  g_autofree char *name = g_strndup(title, bracket ? (size_t)(bracket - title) : strlen(title));
  LiftUnit kind = LIFT_UNITLESS;
  if (!lift_csv_role_get_kind(name, &kind) || g_strv_contains(LIFT_CSV_PLACES, name))
    return false;
  const char *unit = lift_unit_get_name(kind);
  g_autofree char *usual = *unit ? g_strdup_printf(" [%s]", unit) : g_strdup("");
  g_autofree char *in_ned = g_strdup_printf(" [%s%sNED]", unit, *unit ? " " : "");
  bool is_ned = g_strcmp0(bracket, in_ned) == 0;
  if (!is_ned && !g_str_equal(bracket ? bracket : "", usual))
    return false;
  *role = (LiftCsvRole){.frame = 1 + is_ned, .is_ours = true};
  g_strlcpy(role->signal, name, sizeof role->signal);
  g_strlcpy(role->unit, unit, sizeof role->unit);
  return true;
}

LiftCsvRole *lift_csv_roles_recognize(const LiftTable *head) {
  int count = lift_table_count_columns(head);
  LiftCsvRole *roles = g_new0(LiftCsvRole, count);
  bool is_ours = g_str_equal(lift_table_get_column(head, 0)->title, "time [s]");
  g_autoptr(GHashTable) taken = g_hash_table_new(g_str_hash, g_str_equal);
  for (int i = 0; i < count; i++) {
    const char *title = lift_table_get_column(head, i)->title;
    if ((is_ours || strstr(title, " [")) && recognize_ours(title, &roles[i]) &&
        !g_hash_table_add(taken, roles[i].signal))
      roles[i].is_ours = false;
  }
  for (int i = 0; i < count; i++)
    roles[i] = roles[i].is_ours ? roles[i] : (LiftCsvRole){0};
  lift_csv_titles_recognize(head, roles);
  return roles;
}

/* By the user. */

static char **list_signals(const char *name, guint count) {
  g_autoptr(GStrvBuilder) names = g_strv_builder_new();
  LiftSignal group[LIFT_LARGEST_GROUP];
  LiftUnit kind = LIFT_UNITLESS;
  for (size_t i = 0; i < G_N_ELEMENTS(groups); i++)
    for (int part = 0;
         g_str_equal(name, groups[i][0]) && part < lift_signals_describe(groups[i][1], 0, group);
         part++)
      g_strv_builder_add(names, group[part].name);
  bool is_each_rotor = g_str_equal(name, "rotor.speed") || g_str_equal(name, "rotor.output");
  for (guint i = 0; is_each_rotor && i < MIN(count, LIFT_MAX_ROTORS); i++) {
    g_autofree char *own = g_strdup_printf("rotor.%u.%s", i + 1, name + strlen("rotor."));
    g_strv_builder_add(names, own);
  }
  for (guint i = 0; g_str_equal(name, "none") && i < count; i++)
    g_strv_builder_add(names, "");
  if (lift_csv_role_get_kind(name, &kind))
    g_strv_builder_add(names, name);
  return g_strv_builder_end(names);
}

/* A title may itself hold a colon or a comma. */
static char **split_columns(const LiftTable *head, char *text, const char **unit) {
  char *colon = strrchr(text, ':');
  *unit = "";
  if (colon && lift_table_find_column(head, text, NULL) < 0) {
    *colon = '\0';
    *unit = g_strstrip(colon + 1);
  }
  return g_strsplit(text, ",", lift_table_find_column(head, text, NULL) < 0 ? -1 : 1);
}

static gboolean assign(LiftCsvRole *roles, const LiftTable *head, const char *signal,
                       const char *title, const char *unit, GError **error) {
  int count = lift_table_count_columns(head);
  int column = g_str_equal(title, "none") ? count : lift_table_find_column(head, title, error);
  if (column < 0)
    return FALSE;
  if (*unit && isnan(lift_csv_role_get_factor(signal, unit))) {
    g_auto(GStrv) units = lift_csv_role_list_units(signal);
    g_autofree char *alternatives = g_strjoinv(", ", units);
    return lift_fail(error, LIFT_ERROR_INPUT, _("the unit “%s” does not fit here. Use one of: %s."),
                     lift_words_excerpt(unit).text, alternatives);
  }
  int old = *signal ? lift_csv_roles_find(roles, count, signal) : -1;
  if (old >= 0 && old != column)
    roles[old] = (LiftCsvRole){0};
  if (column == count)
    return TRUE;
  LiftCsvRole *role = &roles[column];
  if (old != column)
    lift_csv_titles_cast(role, signal, lift_table_get_column(head, column));
  if (*unit)
    g_strlcpy(role->unit, unit, sizeof role->unit);
  role->is_chosen = true;
  role->is_numbered = false;
  return TRUE;
}

gboolean lift_csv_roles_choose(LiftCsvRole *roles, const LiftTable *head, const char *choice,
                               GError **error) {
  g_autofree char *valid = g_utf8_make_valid(choice, -1);
  g_auto(GStrv) sides = g_strsplit(valid, "=", 2);
  if (g_strv_length(sides) < 2)
    return lift_fail(
        error, LIFT_ERROR_INPUT,
        _("this is not SIGNAL=COLUMN. Write it like time=stamp:ms or position=a,b,c."));
  const char *unit = NULL;
  g_auto(GStrv) titles = split_columns(head, g_strstrip(sides[1]), &unit);
  g_auto(GStrv) signals = list_signals(g_strstrip(sides[0]), g_strv_length(titles));
  bool clears = g_strv_equal((const char *const *)titles, LIFT_WORDS("none"));
  if (!*signals) {
    g_auto(GStrv) known = lift_csv_roles_list();
    const char *nearest = lift_words_nearest(sides[0], (const char *const *)known);
    return lift_fail(error, LIFT_ERROR_INPUT, _("“%s” is no signal. Name one such as “%s”."),
                     lift_words_excerpt(sides[0]).text, nearest ? nearest : "position.z");
  }
  if (!clears && g_strv_length(signals) != g_strv_length(titles))
    return lift_fail(error, LIFT_ERROR_INPUT, _("“%s” takes %u columns. Put commas between them."),
                     sides[0], g_strv_length(signals));
  for (guint i = 0; signals[i]; i++)
    if (!assign(roles, head, signals[i], titles[clears ? 0 : i], unit, error))
      return FALSE;
  for (guint i = 0; !clears && g_str_equal(sides[0], "quaternion") && titles[i]; i++) {
    int column = lift_csv_roles_find(roles, lift_table_count_columns(head), signals[i]);
    if (column >= 0)
      roles[column].is_numbered = true;
  }
  return TRUE;
}
