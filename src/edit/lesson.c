#include "edit/lesson.h"

#include "base/input-file.h"
#include "sim/layers.h"

#include <string.h>

static int compare_names(const char *a, const char *b) {
  g_autofree char *first_name = g_filename_display_basename(a);
  g_autofree char *second_name = g_filename_display_basename(b);
  g_autofree char *first = g_utf8_collate_key_for_filename(first_name, -1);
  g_autofree char *second = g_utf8_collate_key_for_filename(second_name, -1);
  int order = strcmp(first, second);
  return order != 0 ? order : strcmp(first_name, second_name);
}

static int compare_items(const void *a, const void *b) {
  return compare_names(*(const char *const *)a, *(const char *const *)b);
}

/* One with our suffix belongs to the lesson even if it cannot be read, so that its fault is not
 * passed over in silence. Other YAML files must show that they are ours. */
static bool is_scenario(const char *path) {
  g_autofree char *folded = g_ascii_strdown(path, -1);
  if (!lift_input_file_is_yaml(path))
    return false;
  g_autoptr(LiftProblems) problems = lift_problems_new();
  g_autoptr(LiftNodePool) pool = lift_node_pool_new();
  g_auto(LiftSource) source = lift_source_read(path, LIFT_TOPIC_ANY, "/", NULL, problems);
  const LiftNode *root = source.text ? lift_source_parse(&source, pool, problems) : NULL;
  bool is_ours = g_str_has_suffix(folded, LIFT_SUFFIX) || lift_node_find(root, "liftscope") ||
                 lift_node_find(root, "vehicle");
  return is_ours && (!root || lift_layers_find_topic(root) == LIFT_TOPIC_SCENARIO);
}

static char **list_folder(const char *folder) {
  g_autoptr(GStrvBuilder) paths = g_strv_builder_new();
  g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);
  for (const char *name; files && (name = g_dir_read_name(files));) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    if (*name != '.' && is_scenario(path))
      g_strv_builder_add(paths, path);
  }
  return g_strv_builder_end(paths);
}

LiftLesson lift_lesson_find(const LiftScenario *scenario) {
  const LiftSource *own = &scenario->document.source;
  g_autofree char *folder = own->path ? g_path_get_dirname(own->path) : NULL;
  LiftLesson lesson = {folder ? list_folder(folder) : lift_builtin_list(LIFT_TOPIC_SCENARIO),
                       .before = -1};
  lesson.count = (int)g_strv_length(lesson.sources);
  qsort(lesson.sources, lesson.count, sizeof *lesson.sources, compare_items);
  for (int i = 0; i < lesson.count; i++) {
    int order = compare_names(lesson.sources[i], own->path ? own->path : own->name);
    lesson.before += order < 0;
    lesson.after += order <= 0;
  }
  return lesson;
}

void lift_lesson_clear(LiftLesson *lesson) {
  g_clear_pointer(&lesson->sources, g_strfreev);
}
