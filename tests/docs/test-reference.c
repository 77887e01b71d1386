/* The manual's reference tables, and the list of built-in texts, come from the program. Run with
 * LIFT_UPDATE_DOCS=1, this rewrites them; otherwise it fails if they are out of date. */
#include "schema/value.h"
#include "sim/scenario.h"
#include "sim/signals.h"

#include <string.h>

#define MARKER "<!-- All below is generated from the tables in src/; see docs/development.md. -->\n"

static char *describe_values(const LiftParam *param) {
  if (param->choices)
    return g_strjoinv(", ", (char **)param->choices);
  if (param->flags & LIFT_LIST)
    return g_strdup_printf("a list of up to %d", param->most_count);
  if (param->type == LIFT_PARAM_SWITCH)
    return g_strdup("on, off");
  if (param->type == LIFT_PARAM_TEXT)
    return g_strdup(param->patterns ? "a path" : "text");
  if (param->type == LIFT_PARAM_DIRECTIVE || param->section)
    return g_strdup("");

  g_autofree char *range = lift_value_format_range(param);
  int least = param->type == LIFT_PARAM_VECTOR ? 3 : param->least_count;
  if (param->type == LIFT_PARAM_NUMBER)
    return g_steal_pointer(&range);
  if (param->type == LIFT_PARAM_MATRIX)
    return g_strdup_printf("rows of numbers %s", range);
  if (least >= param->most_count)
    return g_strdup_printf("%d × %s", least, range);
  return g_strdup_printf("%d to %d × %s", least, param->most_count, range);
}

static char *describe_default(const LiftParam *param) {
  if (param->flags & LIFT_REQUIRED)
    return g_strdup("required");
  g_autofree void *value = g_malloc(param->size);
  lift_param_reset(param, value);
  char *text = lift_value_format(param, value);
  return text ? text : g_strdup("");
}

static void write_section(GString *page, const LiftSection *section, const char *path,
                          const char *help, bool has_defaults) {
  g_autoptr(GArray) slots = lift_section_list(section);
  g_string_append_printf(page, *path ? "\n### `%s`\n\n%s\n\n" : "\n### Top level%s%s\n\n", path,
                         help);
  g_string_append(page, has_defaults ? "| Key | Default | Values | Meaning |\n|---|---|---|---|\n"
                                     : "| Key | Values | Meaning |\n|---|---|---|\n");
  for (guint i = 0; i < slots->len; i++) {
    const LiftParam *param = g_array_index(slots, LiftSlot, i).param;
    if (param->section && !(param->flags & LIFT_LIST))
      continue;
    g_autofree char *fallback = describe_default(param);
    g_autofree char *values = describe_values(param);
    g_string_append_printf(page, "| `%s`%s |", lift_param_get_key(param),
                           param->flags & LIFT_LIVE ? " •" : "");
    if (has_defaults)
      g_string_append_printf(page, " %s |", fallback);
    g_string_append_printf(page, " %s | %s |\n", values, param->help);
  }
  for (guint i = 0; i < slots->len; i++) {
    const LiftParam *param = g_array_index(slots, LiftSlot, i).param;
    g_autofree char *own = lift_path_join(path, lift_param_get_key(param));
    g_autofree char *item = g_strconcat(own, param->flags & LIFT_LIST ? ".N" : "", NULL);
    if (param->section)
      write_section(page, param->section, item, param->help, has_defaults);
  }
}

static void write_format(GString *page) {
  g_string_append(page, "\n## Keys\n\nA • marks what can change in flight.\n");
  write_section(page, &lift_setup_section, "", "", true);
  write_section(page, &lift_script_event_section, "events.N",
                "An event has `at` and one or more of the other keys, which act in this order.",
                false);

  g_string_append(page,
                  "\n## Units\n\n| A bare number is in | It may instead carry |\n|---|---|\n");
  for (LiftUnit unit = LIFT_SECOND; unit < LIFT_UNIT_COUNT; unit++) {
    g_autofree char *all = lift_unit_dup_alternatives(unit);
    if (strchr(all, ','))
      g_string_append_printf(page, "| %s | %s |\n", lift_unit_get_symbol(unit),
                             strchr(all, ',') + 2);
  }
}

/* Those that the page does not have yet. */
static void write_signals_of(GString *page, const char *text) {
  g_autoptr(LiftScenario) scenario = lift_scenario_parse(text, "signals", NULL, NULL);
  g_autoptr(LiftSignals) signals = lift_signals_new(&scenario->setup);
  for (int i = 0; i < signals->count; i++) {
    const LiftSignal *first = &signals->list[i];
    g_autoptr(GString) name = g_string_new(first->name);
    bool is_rotor = g_string_replace(name, "rotor.1.", "rotor.N.", 1) > 0;
    size_t stem = is_rotor || !strchr(name->str, '.') ? 0 : strrchr(name->str, '.') - name->str;
    for (; i + 1 < signals->count && signals->list[i + 1].help == first->help &&
           strncmp(signals->list[i + 1].name, first->name, stem) == 0;
         i++)
      if (!is_rotor)
        g_string_append_printf(name, "/%s", strrchr(signals->list[i + 1].name, '.') + 1);
    g_autofree char *row = g_strdup_printf("| `%s` | %s | %s |\n", name->str,
                                           lift_unit_get_name(first->unit), first->help);
    if (!strstr(page->str, row))
      g_string_append(page, row);
  }
}

static void write_signals(GString *page) {
  g_string_append(page, "\n| Signal | Unit | Meaning |\n|---|---|---|\n");
  write_signals_of(
      page,
      "{vehicle: {base: camera-quad, model: surveyor}, actors: [{name: NAME, shape: car}], phases: "
      "[{name: rest, do: drift}]}");
  write_signals_of(page, "vehicle: ingenuity");
  write_signals_of(page, "vehicle: ingenuity-basic");
}

static void write_builtin_words(GString *page) {
  g_auto(GStrv) names = lift_builtin_list(LIFT_TOPIC_ANY);
  g_autoptr(GRegex) regex = g_regex_new(LIFT_BUILTIN_WORDS, G_REGEX_MULTILINE, 0, NULL);
  for (char **name = names; *name; name++) {
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(regex, lift_builtin_get_text(LIFT_TOPIC_ANY, *name), 0, &match);
         g_match_info_matches(match); g_match_info_next(match, NULL)) {
      g_autofree char *words = g_match_info_fetch(match, 1);
      g_string_append_printf(page, "%sN_(\"%s\")\n",
                             strchr(words, '%') ? "/* xgettext:no-c-format */\n" : "", words);
    }
  }
}

static void check_page(const char *name, void (*write)(GString *page)) {
  g_autofree char *path = g_test_build_filename(G_TEST_DIST, "..", name, NULL);
  g_autofree char *text = NULL;
  g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
  const char *marker = strstr(text, MARKER);
  g_assert_nonnull(marker);

  g_autoptr(GString) page = g_string_new_len(text, marker - text);
  write(g_string_append(page, MARKER));
  if (g_getenv("LIFT_UPDATE_DOCS"))
    g_assert_true(g_file_set_contents(path, page->str, -1, NULL));
  else if (strcmp(page->str, text) != 0)
    g_test_fail_printf("%s is out of date: build the target update-docs", name);
}

static void test_file_format(void) {
  check_page("docs/file-format.md", write_format);
}

static void test_signals(void) {
  check_page("docs/signals.md", write_signals);
}

static void test_builtin_words(void) {
  check_page("data/words.h.in", write_builtin_words);
}

static void test_examples_load(const void *page) {
  g_autofree char *path = g_test_build_filename(G_TEST_DIST, "..", "docs", page, NULL);
  g_autofree char *text = NULL;
  g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
  g_auto(GStrv) parts = g_strsplit(text, "```yaml\n", -1);
  g_assert_cmpuint(g_strv_length(parts), >, 1);
  for (char **part = parts + 1; *part; part++) {
    g_autofree char *example = g_strndup(*part, strstr(*part, "```") - *part);
    g_autoptr(GError) error = NULL;
    g_autoptr(LiftScenario) scenario = lift_scenario_parse(example, "example", NULL, &error);
    g_assert_no_error(error);
    g_assert_null(scenario->warnings[0]);
  }
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  g_test_add_func("/docs/file-format", test_file_format);
  g_test_add_func("/docs/signals", test_signals);
  g_test_add_func("/docs/builtin-words", test_builtin_words);
  g_test_add_data_func("/docs/examples-load/file-format", "file-format.md", test_examples_load);
  g_test_add_data_func("/docs/examples-load/kinds", "kinds.md", test_examples_load);
  g_test_add_data_func("/docs/examples-load/models", "models.md", test_examples_load);
  g_test_add_data_func("/docs/examples-load/phases", "phases.md", test_examples_load);
  g_test_add_data_func("/docs/examples-load/terrain", "terrain.md", test_examples_load);
  return g_test_run();
}
