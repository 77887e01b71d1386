#include "base/words.h"
#include "schema/yaml-rewrite.h"
#include "schema/yaml-tree.h"
#include "schema/yaml-write.h"
#include "support/asserts.h"

#define SEED 53

static const LiftNode *parse(LiftNodePool *pool, const char *text) {
  g_autoptr(LiftProblems) problems = lift_problems_new();
  const LiftNode *root = lift_yaml_parse(pool, text, "f", true, problems);
  if (!root)
    g_error("cannot parse: %s", text);
  return root;
}

static void test_only_the_difference_is_written(void) {
  static const char *const cases[][3] = {
      {"# é\na:   1 # one\nb: '2'\n", "{a: 5, b: 2}", "# é\na:   5 # one\nb: '2'\n"},
      {"a: 1 # one\n\n# next\nc: 3", "{a: 1, b: 2, c: 3, d: 4}",
       "a: 1 # one\nb: 2\n\n# next\nc: 3\nd: 4"},
      {"# top\nb: 2\n", "{a: 1, b: 2}", "# top\na: 1\nb: 2\n"},
      {"a: 1\n# why\nb: 2 # two\nc: 3\n", "{a: 1, c: 3}", "a: 1\n# why\nc: 3\n"},
      {"a:\n    b: 1\n    c: 2\n", "{a: {c: 2, d: {e: 3}}}", "a:\n    c: 2\n    d:\n      e: 3\n"},
      {"a: x # name\n", "{a: {base: x}}", "a:\n  base: x # name\n"},
      {"a: {b: 1,  c: 2, d: 3}", "{a: {c: 2, e: [4]}}", "a: {c: 2, e: [4]}"},
      {"a: {\n  b: 1, # one\n  c: 2 # two\n }", "{a: {b: 1}}", "a: {\n  b: 1, # one\n }"},
      {"a: {\n  b: 1 # one\n }", "{a: {b: 1, c: 2}}", "a: {\n  b: 1, # one\n  c: 2,\n }"},
      {"a: [1,2,  3 m]", "{a: [1, 5, 3 m]}", "a: [1,5,  3 m]"},
      {"a:\n- b: 1\n  c: 2\n", "{a: [{c: 2}, {d: 3}]}", "a:\n- c: 2\n- {d: 3}\n"},
      {"a:\n  - 1 # x\n  - 2 # y\nb:\n", "{a: none, b: 1}", "a: none\nb: 1\n"},
      {"a: 1 # one,\n     # twice\n# next\n", "{a: 1, b: 2}",
       "a: 1 # one,\n     # twice\nb: 2\n# next\n"},
      {"a: |\n  text\n\nb: 1\n", "{a: new, b: 1}", "a: new\n\nb: 1\n"},
      {"a: 1\n", "{a: 1, b: [{c: 1}, {c: 2}]}", "a: 1\nb:\n  - {c: 1}\n  - {c: 2}\n"},
      {"a: &x [1, 2]\nb: *x\n", "{a: [1, 2], b: [1, 3]}", "a: &x [1, 2]\nb: [1, 3]\n"},
      {"a: &x [1, 2]\nb: *x\n", "{a: [1, 3], b: [1, 2]}", "a: &x [1, 3]\nb: [1, 2]\n"},
      {"a:\u00a0\u00a01\nb: {c: 1,5}", "{a: 2, b: {c: 7}}", "a:\u00a0\u00a02\nb: {c: 7}"},
      {"{\"a\": 1}", "{a: 1, b: 'x: y'}", "{\"a\": 1, b: \"x: y\"}"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(LiftNodePool) pool = lift_node_pool_new();
    g_autofree char *text =
        lift_yaml_rewrite(cases[i][0], parse(pool, cases[i][0]), parse(pool, cases[i][1]));
    g_assert_cmpstr(text, ==, cases[i][2]);
  }
}

static const LiftNode *make_scalar(LiftNodePool *pool, GRand *random) {
  static const char *const pieces[] = {
      "a",      "1",      " ",  ": ", "#",    "-", "\n", "\"",           "'", "\\", ",", "é",
      "\u00a0", "\u2028", "\t", "*",  "null", "~", "}",  "\xef\xbb\xbf", "😀", "?"};
  g_autoptr(GString) text = g_string_new(NULL);
  for (int i = g_rand_int_range(random, 0, 4); i > 0; i--)
    g_string_append(text, pieces[g_rand_int_range(random, 0, G_N_ELEMENTS(pieces))]);
  return lift_node_new_scalar(pool, (LiftPlace){0}, text->str);
}

static const LiftNode *make_value(LiftNodePool *pool, GRand *random) {
  static const char *const shapes[] = {"[1, 2]", "{p: 1, q: {r: [3]}}", "[{s: 1}, {t: 2}]", "[]"};
  int kind = g_rand_int_range(random, 0, 10);
  return kind < 4 ? parse(pool, shapes[kind]) : make_scalar(pool, random);
}

/* Replaces, adds or removes one entry somewhere below the node. */
static const LiftNode *mutate(LiftNodePool *pool, GRand *random, const LiftNode *node) {
  int size = node->kind == LIFT_NODE_MAP ? 2 : 1;
  int index = node->count ? g_rand_int_range(random, 0, node->count / size) * size : 0;
  g_autofree char *key = g_strdup_printf("k%u", g_rand_int(random));
  const LiftNode *pair[] = {lift_node_new_scalar(pool, (LiftPlace){0}, key),
                            make_value(pool, random)};
  int kind = node->count ? g_rand_int_range(random, 0, 10) : 0;
  if (kind == 0)
    return lift_node_splice(pool, node,
                            node->count && g_rand_boolean(random) ? index + size : index, 0,
                            pair + 2 - size, size);
  if (kind == 1 && node->count > size)
    return lift_node_splice(pool, node, index, size, NULL, 0);
  const LiftNode *old = node->items[index + size - 1];
  const LiftNode *item =
      old->kind != LIFT_NODE_SCALAR && kind > 2 ? mutate(pool, random, old) : pair[1];
  return lift_node_splice(pool, node, index + size - 1, 1, &item, 1);
}

static void test_any_change_to_any_style_can_be_written(void) {
  static const char sample[] =
      "# head\n---\nfirst: 1\n"
      "block:\n   a: 'x' # note\n   b:\n\n   # remark\n   c: &list [1,\n     2]\n"
      "items:\n- at: 1\n  go: *list\n-\n  at: 2\n  text: >\n    folded\n    text\n\n"
      "- {at: 3,\n   set: {x.y: 4}, }\n- - nested\n  - list\n"
      "lined: [\n  1, # one\n  {x: 2},\n  3 # three\n ]\n"
      "# between\nlast: {}\n# tail\n";
  g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
  for (int round = 0; round < 1500; round++) {
    g_autofree char *text = g_strdup(sample);
    for (int step = 0; step < 4; step++) {
      g_autoptr(LiftNodePool) pool = lift_node_pool_new();
      const LiftNode *root = parse(pool, text);
      const LiftNode *wanted = mutate(pool, random, root);
      if (g_rand_boolean(random))
        wanted = mutate(pool, random, wanted);
      g_autofree char *old = text;
      text = lift_yaml_rewrite(old, root, wanted);
      g_autoptr(GString) line = g_string_new(NULL);
      lift_yaml_append(line, wanted);
      if (!text)
        g_error("cannot turn\n%s\ninto %s", old, line->str);
      g_assert_true(lift_node_equal(parse(pool, text), wanted));
      g_assert_true(lift_node_equal(parse(pool, line->str), wanted));
      g_assert_true(g_str_has_prefix(text, "# head\n") && g_str_has_suffix(text, "# tail\n"));
    }
  }
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  g_test_add_func("/rewrite/only-the-difference-is-written", test_only_the_difference_is_written);
  g_test_add_func("/rewrite/any-change-to-any-style-can-be-written",
                  test_any_change_to_any_style_can_be_written);
  return g_test_run();
}
