#include "schema/yaml-tree.h"
#include "support/asserts.h"

static char *refusal(const char *text) {
  g_autoptr(LiftNodePool) pool = lift_node_pool_new();
  g_autoptr(LiftProblems) problems = lift_problems_new();
  g_autoptr(GError) error = NULL;
  g_assert_null(lift_yaml_parse(pool, text, "f", true, problems));
  g_assert_false(lift_problems_check(problems, &error));
  return g_strdup(error->message);
}

static void test_places_and_aliases(void) {
  g_autoptr(LiftNodePool) pool = lift_node_pool_new();
  g_autoptr(LiftProblems) problems = lift_problems_new();
  const LiftNode *root =
      lift_yaml_parse(pool, "---\na: &x [1, 2]\né: {b: ~, c: *x}\n---\n", "f", true, problems);
  const LiftNode *inner = lift_node_find(root, "é");
  g_assert_cmpint(inner->place.line, ==, 3);
  g_assert_cmpint(inner->place.column, ==, 4);
  g_assert_cmpstr(lift_node_find(inner, "b")->text, ==, "");
  g_assert_cmpstr(lift_node_find(inner, "c")->items[1]->text, ==, "2");
}

static void test_no_break_spaces(void) {
  g_autoptr(LiftNodePool) pool = lift_node_pool_new();
  g_autoptr(LiftProblems) problems = lift_problems_new();
  const LiftNode *root =
      lift_yaml_parse(pool, "x:\n\u00a0\u00a0y:\u00a0ten\u00a0m\n", "f", true, problems);
  g_assert_cmpstr(lift_node_find(lift_node_find(root, "x"), "y")->text, ==, "ten\u00a0m");
}

static void test_slips(void) {
  static const char *const cases[][3] = {
      {"a:\n\tb: 1\n", "f:2:", "tab"},
      {"a: 1\nb: [1, 2\nc: 3\n", "f:2:", "brackets"},
      {"a: 1\nb: c: d\n", "f:2:", "quotes"},
      {"a: 1\n---\nb: 2\n", "f:3:", "second document"},
      {"```yaml\na: 1\n```\n", "f:1:", "Markdown"},
      {"a: *b\n", "f:1:", "anchor"},
      {"a: &b [*b]\n", "f:1:", "anchor"},
      {"a: 1\nb: \x01\n", "f:2:4", "control"},
      {"a: \"\\0\"\n", "f:1:", "null"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *message = refusal(cases[i][0]);
    lift_assert_contains(message, cases[i][1]);
    lift_assert_contains(message, cases[i][2]);
  }
}

static void test_depth_limit(void) {
  g_autoptr(LiftNodePool) pool = lift_node_pool_new();
  g_autoptr(LiftProblems) problems = lift_problems_new();
  g_autofree char *opening = g_strnfill(LIFT_YAML_MAX_DEPTH, '[');
  g_autofree char *closing = g_strnfill(LIFT_YAML_MAX_DEPTH, ']');
  g_autofree char *deepest = g_strconcat(opening, closing, NULL);
  g_autofree char *deeper = g_strconcat("[", deepest, "]", NULL);
  g_assert_nonnull(lift_yaml_parse(pool, deepest, "f", true, problems));
  g_autofree char *message = refusal(deeper);
  lift_assert_contains(message, "limit of 32");
}

static void test_item_limit(void) {
  g_autoptr(GString) text = g_string_new("events:\n");
  for (int i = 0; i <= LIFT_YAML_MAX_ITEMS; i++)
    g_string_append(text, "- 1\n");
  g_autofree char *message = refusal(text->str);
  lift_assert_contains(message, "f:1000002:3: this is past the limit of 1,000,000");
}

static void test_alias_limit(void) {
  g_autoptr(GString) text = g_string_new("k0: &a0 [x, x]\n");
  for (int i = 1; i < 30; i++)
    g_string_append_printf(text, "k%d: &a%d [*a%d, *a%d, *a%d]\n", i, i, i - 1, i - 1, i - 1);
  g_autofree char *message = refusal(text->str);
  lift_assert_contains(message, "limit of 64 MiB");
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  g_test_add_func("/yaml/places-and-aliases", test_places_and_aliases);
  g_test_add_func("/yaml/no-break-spaces", test_no_break_spaces);
  g_test_add_func("/yaml/slips", test_slips);
  g_test_add_func("/yaml/depth-limit", test_depth_limit);
  g_test_add_func("/yaml/item-limit", test_item_limit);
  g_test_add_func("/yaml/alias-limit", test_alias_limit);
  return g_test_run();
}
