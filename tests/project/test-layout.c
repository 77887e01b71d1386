/* The rules of the source tree that docs/architecture.md states. */
#include "config.h"
#include "support/asserts.h"
#include "support/process.h"

static const char *const layers[] = {
    "base", "schema", "mesh",   "physics", "terrain",  "linear", "control", "plugin",
    "sim",  "edit",   "series", "log",     "analysis", "sweep",  "live",    "api",
    "plot", "render", "video",  "cli",     "importer", "app",    NULL};

static const char *const owners[][2] = {
    {"gtk/", "app"},
    {"adwaita", "app"},
    {"plplot", "plot"},
    {"epoxy/", "render"},
    {"libav", "video"},
    {"libsw", "video"},
    {"pulse/", "video"},
    {"libimagequant", "video"},
    {"gsl/", "linear analysis"},
    {"yaml.h", "schema"},
    {"png.h", "terrain"},
    {"libmanette", "app"},
    {"assimp/", "importer"},
    {"stb/", "importer"},
    {"webp/", "importer"},
    {"meshoptimizer", "importer"},
};

static LiftOutcome *run_at_top(const char *command) {
  return lift_outcome_expect(lift_run_shell("cd \"$G_TEST_SRCDIR/..\" && %s", command), 0);
}

static int find_layer(const char *path) {
  for (int i = 0; layers[i]; i++)
    if (g_str_has_prefix(path, layers[i]) && path[strlen(layers[i])] == '/')
      return i;
  return -1;
}

static void test_folders_use_only_those_above(void) {
  g_autoptr(LiftOutcome) found = run_at_top("cd src && grep '^#include' */*.[ch]");
  g_auto(GStrv) lines = g_strsplit(g_strchomp(found->out), "\n", -1);
  g_assert_cmpuint(g_strv_length(lines), >, 100);
  for (char **line = lines; *line; line++) {
    const char *header = strpbrk(*line, "\"<") + 1;
    int layer = find_layer(*line);
    g_assert_cmpint(layer, >=, 0);
    bool allowed = find_layer(header) <= layer && !strstr(header, "..");
    for (size_t i = 0; i < G_N_ELEMENTS(owners); i++)
      allowed &= !g_str_has_prefix(header, owners[i][0]) || strstr(owners[i][1], layers[layer]);
    if (!allowed)
      g_test_fail_printf("%s", *line);
  }
}

static void test_all_texts_can_be_translated(void) {
  g_autoptr(LiftOutcome) marked = run_at_top(
      "{ ls data/*.in; grep -rlE '\\b(N_|_)\\(|translatable=' src ui; } | LC_ALL=C sort");
  g_autoptr(LiftOutcome) listed = run_at_top("grep -v '^#' po/POTFILES");
  g_assert_cmpstr(listed->out, ==, marked->out);
}

static void test_all_data_files_are_built_in(void) {
  g_autoptr(LiftOutcome) present = run_at_top("cd data && ls */*.lift.yaml");
  g_autoptr(LiftOutcome) listed =
      run_at_top("grep -o '[a-z]*/[^<]*yaml' data/builtin.gresource.xml | sort");
  g_assert_cmpstr(listed->out, ==, present->out);
}

static void test_flatpak_manifest(void) {
  g_autoptr(LiftOutcome) manifest = run_at_top("cat flatpak/*.json");
  g_assert_cmpstr(json_node_get_string(lift_outcome_get_node(manifest, "id")), ==, LIFT_APP_ID);

  const char *const *in_runtime = (const char *const[]){
      "m",           "gio-2.0",    "libpng",   "libwebp", "libadwaita-1", "gtk4", "epoxy",
      "manette-0.2", "pangocairo", "libpulse", NULL};
  g_autoptr(LiftOutcome) needed =
      run_at_top("sed -nE \"s/.*(dependency|find_library)\\('([^']*).*/\\2/p\" meson.build");
  g_auto(GStrv) names = g_strsplit(g_strchomp(needed->out), "\n", -1);
  g_assert_cmpuint(g_strv_length(names), >, 10);
  for (char **name = names; *name; name++) {
    g_autofree char *module =
        g_strdup_printf("\"name\": \"(lib)?%.*s\"", (int)strcspn(*name, "-"), *name);
    if (!g_strv_contains(in_runtime, *name) && !g_regex_match_simple(module, manifest->out, 0, 0))
      g_test_fail_printf("the Flatpak lacks %s", *name);
  }
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  g_test_add_func("/layout/folders-use-only-those-above", test_folders_use_only_those_above);
  g_test_add_func("/layout/all-texts-can-be-translated", test_all_texts_can_be_translated);
  g_test_add_func("/layout/all-data-files-are-built-in", test_all_data_files_are_built_in);
  g_test_add_func("/layout/flatpak-manifest", test_flatpak_manifest);
  return g_test_run();
}
