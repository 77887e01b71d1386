#include "schema/value.h"

#include "base/error.h"
#include "base/input-file.h"
#include "base/number.h"
#include "base/words.h"
#include "schema/matrix.h"
#include "schema/yaml-tree.h"

#include <string.h>

/* Pairs of false and true. */
static const char *const switch_words[] = {"off", "on", "false", "true", "no",
                                           "yes", "0",  "1",     NULL};

char *lift_value_format_range(const LiftParam *param) {
  LiftDigits min = lift_number_format(param->min, 15);
  g_autofree char *max =
      lift_unit_format(param->unit, lift_unit_to_si(param->unit, param->max), 15);
  if (param->flags & LIFT_ABOVE_MIN)
    return g_strdup_printf(_("above %s, up to %s"), min.text, max);
  return g_strdup_printf(_("from %s to %s"), min.text, max);
}

static bool is_in_range(const LiftParam *param, double number) {
  /* A limit typed in another unit may miss it by a rounding. */
  double min = lift_unit_to_si(param->unit, param->min);
  double max = lift_unit_to_si(param->unit, param->max);
  if (number > max + 1e-12 * fabs(max))
    return false;
  return param->flags & LIFT_ABOVE_MIN ? number > min : number >= min - 1e-12 * fabs(min);
}

bool lift_value_is_unusual(const LiftParam *param, const char *text) {
  double si = 0;
  if (param->usual[1] == 0 || !lift_unit_is_bare(text) ||
      !lift_unit_parse(param->unit, text, &si, NULL))
    return false;
  double number = lift_unit_from_si(param->unit, si);
  return number != 0 && (number < param->usual[0] || number > param->usual[1]);
}

/* The question whether an unusual number was meant in another unit, or NULL. */
static char *ask_unit(const LiftParam *param, const char *text) {
  double number = 0;
  const char *rest = NULL;
  if (!lift_value_is_unusual(param, text) || !lift_number_parse(text, &number, &rest, NULL))
    return NULL;
  g_autofree char *guesses =
      lift_unit_dup_guesses(param->unit, number, param->usual[0], param->usual[1]);
  return *guesses ? g_strdup_printf(_("Did you mean %s?"), guesses) : NULL;
}

void lift_value_doubt(const LiftParam *param, const char *path, const LiftNode *node,
                      LiftProblems *problems) {
  for (int i = 0; i < node->count && !param->section; i++)
    lift_value_doubt(param, path, node->items[i], problems);
  double si = 0;
  if (node->kind != LIFT_NODE_SCALAR || param->usual[1] == 0 ||
      !lift_unit_parse(param->unit, node->text, &si, NULL))
    return;
  if (lift_unit_from_si(param->unit, si) < param->usual[0] &&
      g_regex_match_simple("^[1-9]\\d{0,2}\\.\\d{3}\\s*[^\\d\\se]", node->text, 0, 0))
    lift_problems_warning(
        problems, &node->place, path,
        _("“%s” is implausibly small. If its point sets off thousands, leave it out."),
        lift_words_excerpt(node->text).text);
  if (!lift_value_is_unusual(param, node->text))
    return;
  g_autofree char *value = lift_unit_format(param->unit, si, 10);
  g_autofree char *question = ask_unit(param, node->text);
  lift_problems_warning(problems, &node->place, path, _("%s is implausible. %s"), value,
                        question ? question : _("If it is right, write it with its unit."));
}

gboolean lift_value_parse_number(const LiftParam *param, const char *text, double *number,
                                 GError **error) {
  double parsed = 0;
  if (!lift_unit_parse(param->unit, text, &parsed, error))
    return FALSE;
  if (!is_in_range(param, parsed)) {
    g_autofree char *range = lift_value_format_range(param);
    g_autofree char *question = ask_unit(param, text);
    if (question)
      return lift_fail(error, LIFT_ERROR_INPUT, _("“%s” is out of range. %s Or use a value %s."),
                       lift_words_excerpt(text).text, question, range);
    if (parsed < 0 && param->min >= 0 && param->unit != LIFT_KELVIN)
      return lift_fail(error, LIFT_ERROR_INPUT, _("“%s” is negative. Use a value %s."),
                       lift_words_excerpt(text).text, range);
    g_autofree char *units = lift_unit_dup_alternatives(param->unit);
    if (param->unit != LIFT_UNITLESS && strchr(units, ',') &&
        g_ascii_isdigit(text[strlen(text) - 1]))
      return lift_fail(error, LIFT_ERROR_INPUT,
                       _("“%s” is out of range. Use a value %s, or add its unit: %s."),
                       lift_words_excerpt(text).text, range, units);
    return lift_fail(error, LIFT_ERROR_INPUT, _("“%s” is out of range. Use a value %s."),
                     lift_words_excerpt(text).text, range);
  }
  if (param->flags & LIFT_WHOLE && parsed != floor(parsed))
    return lift_fail(error, LIFT_ERROR_INPUT, _("“%s” has a fraction. Use a whole number."),
                     lift_words_excerpt(text).text);
  *number = parsed;
  return TRUE;
}

static gboolean parse_choice(const LiftParam *param, const char *text, LiftChoice *choice,
                             GError **error) {
  int index = lift_words_find(text, param->choices);
  if (index < 0) {
    g_autofree char *remedy = lift_words_suggest(text, param->choices);
    return lift_fail(error, LIFT_ERROR_INPUT, _("“%s” is not a choice here. %s%s%s"),
                     lift_words_excerpt(text).text, remedy, param->remedy ? " " : "",
                     param->remedy ? _(param->remedy) : "");
  }
  *choice = index;
  return TRUE;
}

static gboolean parse_switch(const char *text, bool *on, GError **error) {
  int index = lift_words_find(text, switch_words);
  if (index < 0)
    return lift_fail(error, LIFT_ERROR_INPUT, _("“%s” is not a choice here. Write on or off."),
                     lift_words_excerpt(text).text);
  *on = index % 2;
  return TRUE;
}

static gboolean parse_text(const LiftParam *param, const char *text, char *value, GError **error) {
  if (strlen(text) >= param->size)
    return lift_fail(error, LIFT_ERROR_INPUT,
                     _("this text is longer than the limit of %d bytes. Shorten it."),
                     (int)param->size - 1);
  g_autofree char *stripped = g_strstrip(g_strdup(text));
  memset(value, 0, param->size);
  g_strlcpy(value, stripped, param->size);
  return TRUE;
}

gboolean lift_value_parse(const LiftParam *param, const char *text, void *value, GError **error) {
  switch (param->type) {
  case LIFT_PARAM_NUMBER:
    return lift_value_parse_number(param, text, value, error);
  case LIFT_PARAM_SWITCH:
    return parse_switch(text, value, error);
  case LIFT_PARAM_CHOICE:
    return parse_choice(param, text, value, error);
  case LIFT_PARAM_TEXT:
    return parse_text(param, text, value, error);
  default:
    g_return_val_if_reached(FALSE);
  }
}

static bool has_suffix(const LiftParam *param, const char *text) {
  const char *suffix = strrchr(text, '.');
  for (const char *const *pattern = param->patterns; suffix && *pattern; pattern++)
    if (g_ascii_strcasecmp(suffix, *pattern + strlen("*")) == 0)
      return true;
  return false;
}

char *lift_value_find_file(const LiftParam *param, const LiftNode *node, const char *folder) {
  if (lift_node_is(node, "") || lift_node_is(node, "none"))
    return NULL;
  if (strstr(node->text, "://"))
    return g_strdup(node->text); /* for its reader to refuse by name */
  g_autofree char *path =
      lift_input_file_find(node->text, folder && node->place.line > 0 ? folder : ".");
  g_autofree char *marker = g_build_filename(path, param->marker, NULL);
  bool is_name = param->flags & LIFT_MODEL && !strpbrk(node->text, "/\\") &&
                 !has_suffix(param, node->text) && !g_file_test(marker, G_FILE_TEST_IS_REGULAR);
  return is_name ? g_strdup(node->text) : lift_input_file_resolve(path);
}

static bool is_bare_list(const LiftParam *param, const char *text) {
  if (!param || (param->type != LIFT_PARAM_VECTOR && param->type != LIFT_PARAM_NUMBERS))
    return false;
  return !strchr(text, '[');
}

static const LiftNode *split_numbers(LiftNodePool *pool, const char *text, LiftPlace place) {
  g_auto(GStrv) parts = lift_number_split(text);
  g_autoptr(GPtrArray) items = g_ptr_array_new();
  for (char **part = parts; part && *part; part++)
    if (*g_strstrip(*part) || part[1])
      g_ptr_array_add(items, (void *)lift_node_new_scalar(pool, place, *part));
  if (items->len < 2)
    return items->len ? items->pdata[0] : lift_node_new_scalar(pool, place, "");
  return lift_node_new(pool, place, LIFT_NODE_LIST, (const LiftNode **)items->pdata, NULL,
                       (int)items->len);
}

const LiftNode *lift_value_read_typed(LiftNodePool *pool, const LiftParam *param, const char *text,
                                      LiftPlace place, LiftProblems *problems) {
  if (param && (param->type == LIFT_PARAM_TEXT || param->type == LIFT_PARAM_NUMBER)) {
    g_autofree char *stripped = g_strstrip(g_strdup(text));
    if (param->type == LIFT_PARAM_TEXT || !strchr("\"'", *stripped))
      return lift_node_new_scalar(pool, place, stripped);
  }
  if (is_bare_list(param, text))
    return split_numbers(pool, text, place);
  return lift_yaml_parse(pool, text, place.source, false, problems);
}

bool lift_value_is_reset(const LiftParam *param, const char *text) {
  if (param->patterns)
    return lift_words_equal(text, "none");
  if (param->type == LIFT_PARAM_TEXT || param->type == LIFT_PARAM_SWITCH)
    return false;
  if (param->unset && lift_words_equal(text, param->unset))
    return true;
  /* On a value that has a default, "none" would look like zero and be something else. */
  return (param->unset || param->section) && lift_words_equal(text, "none");
}

static char *format_numbers(const LiftParam *param, const void *value) {
  int count = 0;
  const double *numbers = lift_param_get_numbers(param, value, &count);
  GString *text = g_string_new(NULL);
  for (int i = 0; i < count; i++)
    g_string_append_printf(text, "%s%s", i > 0 ? ", " : "",
                           lift_number_text(lift_unit_from_si(param->unit, numbers[i])).text);
  return g_string_free(text, FALSE);
}

char *lift_value_format(const LiftParam *param, const void *value) {
  if (param->section || param->type == LIFT_PARAM_DIRECTIVE)
    return NULL;
  if (!lift_param_is_set(param, value))
    return g_strdup(param->unset ? param->unset : "");
  switch (param->type) {
  case LIFT_PARAM_SWITCH:
    return g_strdup(switch_words[*(const bool *)value]);
  case LIFT_PARAM_CHOICE:
    return g_strdup(param->choices[*(const LiftChoice *)value]);
  case LIFT_PARAM_TEXT:
    return param->patterns ? g_filename_display_name(value) : g_strdup(value);
  case LIFT_PARAM_MATRIX:
    return g_strdup(lift_matrix_get_text(*(const LiftMatrix *)value));
  default:
    return format_numbers(param, value);
  }
}

static const LiftNode *write_section(LiftNodePool *pool, const LiftSection *section,
                                     const void *values) {
  g_autoptr(GArray) slots = lift_section_list(section);
  const LiftNode *map = lift_node_new(pool, (LiftPlace){0}, LIFT_NODE_MAP, NULL, NULL, 0);
  for (guint i = 0; i < slots->len; i++) {
    LiftSlot slot = g_array_index(slots, LiftSlot, i);
    const void *value = lift_slot_get(slot, values);
    if (!lift_param_is_default(slot.param, value))
      map = lift_node_put(pool, map, LIFT_WORDS(lift_param_get_key(slot.param)),
                          lift_value_write(pool, slot.param, value));
  }
  return map;
}

const LiftNode *lift_value_write(LiftNodePool *pool, const LiftParam *param, const void *value) {
  LiftPlace nowhere = {0};
  if (param->section && lift_param_is_default(param, value))
    return lift_node_new_scalar(pool, nowhere, "none");
  if (lift_param_is_group(param))
    return write_section(pool, param->section, value);
  if (param->type == LIFT_PARAM_MATRIX && lift_param_is_set(param, value)) {
    g_autoptr(LiftProblems) none = lift_problems_new();
    return lift_yaml_parse(pool, lift_matrix_get_text(*(const LiftMatrix *)value), NULL, false,
                           none);
  }

  int count = 0;
  const double *numbers = lift_param_get_numbers(param, value, &count);
  if (!param->section && (!numbers || !lift_param_is_set(param, value))) {
    g_autofree char *text = lift_value_format(param, value);
    return lift_node_new_scalar(pool, nowhere, text);
  }
  g_autoptr(GPtrArray) items = g_ptr_array_new();
  for (int i = 0; i < count; i++) {
    g_autofree char *text = lift_unit_write(param->unit, numbers[i]);
    g_ptr_array_add(items, (void *)lift_node_new_scalar(pool, nowhere, text));
  }
  for (int i = 0; param->section && i < *(const int *)value; i++)
    g_ptr_array_add(items,
                    (void *)write_section(pool, param->section,
                                          (const char *)value + lift_param_item_offset(param, i)));
  if (param->type == LIFT_PARAM_NUMBER)
    return items->pdata[0];
  return lift_node_new(pool, nowhere, LIFT_NODE_LIST, (const LiftNode **)items->pdata, NULL,
                       (int)items->len);
}
