#include "sim/condition.h"

#include "base/error.h"

#include <string.h>

/* The longer of two that start alike comes first. */
static const struct {
  const char *sign;
  LiftTermKind kind;
} comparisons[] = {
    {"<=", LIFT_TERM_AT_MOST},  {"=<", LIFT_TERM_AT_MOST},  {"≤", LIFT_TERM_AT_MOST},
    {">=", LIFT_TERM_AT_LEAST}, {"=>", LIFT_TERM_AT_LEAST}, {"≥", LIFT_TERM_AT_LEAST},
    {"==", LIFT_TERM_EQUAL},    {"=", LIFT_TERM_EQUAL},     {"<", LIFT_TERM_BELOW},
    {">", LIFT_TERM_ABOVE},
};

/* For a group such as "battery", the choice is the user's: its nearest member may be the wrong one.
 */
static char *suggest_signal(const char *name, const char *const *names) {
  g_autofree char *group = g_strconcat(name, ".", NULL);
  g_autoptr(GString) members = g_string_new(NULL);
  for (const char *const *other = names; *other; other++)
    if (g_str_has_prefix(*other, group))
      g_string_append_printf(members, "%s%s", members->len ? ", " : "", *other);
  return members->len ? g_strdup_printf(_("Use one of: %s."), members->str)
                      : lift_words_suggest(name, names);
}

static const LiftSignal *find_signal(const LiftSignals *signals, const char *name, GError **error) {
  g_autofree const char **names = g_new0(const char *, signals->count + 1);
  for (int i = 0; i < signals->count; i++)
    names[i] = signals->list[i].name;
  int column = lift_signals_find(signals, name);
  column = column >= 0 ? column : lift_words_find(name, names);
  if (column >= 0 && !signals->list[column].labels)
    return &signals->list[column];

  g_autofree char *remedy =
      column >= 0 ? g_strdup(_("Compare one that is a number.")) : suggest_signal(name, names);
  lift_fail(error, LIFT_ERROR_INPUT,
            column >= 0 ? _("the signal “%s” is text. %s")
                        : _("this flight has no signal “%s”. %s"),
            lift_words_excerpt(name).text, remedy);
  return NULL;
}

static gboolean parse_comparison(LiftTerm *term, const char *text, const char *sign, size_t length,
                                 const LiftSignals *signals, GError **error) {
  g_autofree char *name = g_strstrip(g_strndup(text, sign - text));
  g_autofree char *value = g_strstrip(g_strdup(sign + length));
  if (!*name || !*value || strpbrk(value, "<=>") || g_ascii_isdigit(*name) ||
      g_str_has_suffix(name, "!"))
    return lift_fail(error, LIFT_ERROR_INPUT,
                     _("“%s” does not compare one signal with one value. Write them as in "
                       "“height < 3”, and join several with “and” or “or”."),
                     lift_words_excerpt(text).text);
  const LiftSignal *signal = find_signal(signals, name, error);
  double si = 0;
  if (!signal || !lift_unit_parse(signal->unit, value, &si, error))
    return FALSE;
  if (term->kind == LIFT_TERM_EQUAL && signal->unit != LIFT_UNITLESS)
    return lift_fail(error, LIFT_ERROR_INPUT,
                     _("“%s” would pass this value without ever being equal to it. Use <= or >=."),
                     signal->name);
  if (signal->unit == LIFT_PERCENT && si > 0 && si < 0.01 && lift_unit_is_bare(value))
    return lift_fail(
        error, LIFT_ERROR_INPUT,
        _("“%s” is in percent, so this is less than 1 %%. Write 20 for a fifth, or add “%%”."),
        signal->name);
  term->signal = signals->sources[signal - signals->list];
  term->value = si * term->signal.factor;
  return TRUE;
}

static gboolean parse_term(LiftTerm *term, const char *text, const LiftSignals *signals,
                           GError **error) {
  int word = lift_words_find(text, LIFT_WORDS("never", "arrival"));
  term->kind = word > 0 ? LIFT_TERM_ARRIVAL : LIFT_TERM_NEVER;
  if (word >= 0)
    return TRUE;
  for (const char *at = text; *at; at++)
    for (size_t i = 0; i < G_N_ELEMENTS(comparisons); i++)
      if (g_str_has_prefix(at, comparisons[i].sign)) {
        term->kind = comparisons[i].kind;
        return parse_comparison(term, text, at, strlen(comparisons[i].sign), signals, error);
      }
  return lift_fail(error, LIFT_ERROR_INPUT,
                   _("“%s” is no condition. Write “arrival”, “never”, or a comparison such as "
                     "“time > 30” or “battery.charge <= 15”."),
                   lift_words_excerpt(text).text);
}

gboolean lift_condition_parse(LiftCondition *condition, const char *text,
                              const LiftSignals *signals, GError **error) {
  /* Terms, with the word that joins them between each two. */
  g_auto(GStrv) parts =
      g_regex_split_simple("(?:^|\\s+)(and|or)(?:\\s+|$)", text, G_REGEX_CASELESS, 0);
  *condition = (LiftCondition){0};
  int count = (int)g_strv_length(parts);
  if (count > 2 * LIFT_MAX_TERMS)
    return lift_fail(error, LIFT_ERROR_INPUT,
                     _("it has more than the limit of %d comparisons. Use fewer."), LIFT_MAX_TERMS);
  for (int i = 0; i <= count && count > 0; i += 2) {
    LiftTerm *term = &condition->terms[MIN(i / 2, LIFT_MAX_TERMS - 1)];
    if (i == count || !*parts[i])
      return lift_fail(error, LIFT_ERROR_INPUT,
                       _("“and” and “or” stand between two conditions. Add the missing one."));
    term->alternative = i > 0 && lift_words_equal(parts[i - 1], "or");
    if (!parse_term(term, parts[i], signals, error))
      return FALSE;
  }
  condition->count = (count + 1) / 2;
  return TRUE;
}

bool lift_condition_has(const LiftCondition *condition, LiftTermKind kind) {
  for (int i = 0; i < condition->count; i++)
    if (condition->terms[i].kind == kind)
      return true;
  return false;
}

static bool term_holds(const LiftTerm *term, const LiftState *state) {
  if (term->kind == LIFT_TERM_NEVER || term->kind == LIFT_TERM_ARRIVAL)
    return term->kind == LIFT_TERM_ARRIVAL && state->plan.arrived;
  double value = lift_signal_source_sample(term->signal, state);
  if (value == term->value)
    return term->kind != LIFT_TERM_BELOW && term->kind != LIFT_TERM_ABOVE;
  return value < term->value ? term->kind < LIFT_TERM_EQUAL : term->kind > LIFT_TERM_EQUAL;
}

bool lift_condition_holds(const LiftCondition *condition, const LiftState *state) {
  bool holds = condition->count > 0;
  for (const LiftTerm *term = condition->terms; term < condition->terms + condition->count;
       term++) {
    if (term->alternative && holds)
      return true;
    holds = (holds || term->alternative) && term_holds(term, state);
  }
  return holds;
}
