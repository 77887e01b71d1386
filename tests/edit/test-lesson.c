#include "edit/lesson.h"
#include "support/folder.h"

#include <glib/gstdio.h>

static void assert_names(const LiftLesson *lesson, int index, const char *name) {
  g_autofree char *own = g_path_get_basename(lesson->sources[index]);
  g_assert_cmpstr(own, ==, name);
}

static void test_a_folder_in_order(void) {
  lift_folder_write("10 mars.yaml", "duration: 3\nvehicle: ingenuity\n");
  lift_folder_write("2 step.lift.yaml", "duration: 2\nvehicle: camera-quad\n");
  lift_folder_write("1 hover.LIFT.YAML", "duration: 1\nvehicle: camera-quad\n");
  lift_folder_write("3 broken.lift.yaml", "duration: [\n");
  lift_folder_write("4 quad.lift.yaml", "vehicle: {base: camera-quad}\n");
  lift_folder_write(".5 hidden.lift.yaml", "duration: 1\n");
  lift_folder_write("slides.yml", "theme: dark\n");
  lift_folder_write("notes.txt", "duration: 1\n");

  g_autoptr(LiftScenario) step = lift_scenario_load("2 step.lift.yaml", NULL, NULL);
  g_auto(LiftLesson) lesson = lift_lesson_find(step);
  g_assert_cmpint(lesson.count, ==, 4);
  assert_names(&lesson, lesson.before, "1 hover.LIFT.YAML");
  assert_names(&lesson, lesson.after, "3 broken.lift.yaml");

  g_autoptr(LiftScenario) quad = lift_scenario_load("4 quad.lift.yaml", NULL, NULL);
  g_auto(LiftLesson) around = lift_lesson_find(quad);
  assert_names(&around, around.before, "3 broken.lift.yaml");
  assert_names(&around, around.after, "10 mars.yaml");
}

static void test_the_built_in_ones(void) {
  g_autoptr(LiftScenario) first = lift_scenario_load("backflip", NULL, NULL);
  g_auto(LiftLesson) lesson = lift_lesson_find(first);
  g_assert_cmpint(lesson.before, ==, -1);
  assert_names(&lesson, lesson.after, "hover");
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  lift_folder_add_test("/lesson/a-folder-in-order", test_a_folder_in_order);
  lift_folder_add_test("/lesson/the-built-in-ones", test_the_built_in_ones);
  return g_test_run();
}
