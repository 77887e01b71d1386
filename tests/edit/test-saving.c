#include "edit/drafts.h"
#include "edit/export.h"
#include "edit/rescue.h"
#include "support/folder.h"
#include "support/process.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#define OLD "# mine\nvehicle: {base: x500, mass: 2}\n"

/* In a child process, with room for half the file. Returns how that ended. */
static int save_without_room(void (*on_full)(int)) {
  lift_folder_write("a.lift.yaml", OLD);
  pid_t child = fork();
  if (child == 0) {
    LiftDraft *draft = open_draft("a.lift.yaml", NULL);
    GError *error = NULL;
    set(draft, "vehicle.mass", "3");
    lift_folder_limit_file_size(strlen(OLD) / 2);
    signal(SIGXFSZ, on_full);
    bool saved = lift_draft_save(draft, NULL, &error);
    _exit(!saved && lift_draft_is_modified(draft) &&
                  strstr(error->message, "a.lift.yaml: cannot write")
              ? 0
              : 1);
  }
  int status = 0;
  g_assert_cmpint(waitpid(child, &status, 0), ==, child);
  lift_folder_assert_holds("a.lift.yaml", OLD);
  return status;
}

static void test_a_full_disk_leaves_the_old_file(void) {
  g_assert_cmpint(save_without_room(SIG_IGN), ==, 0);
  g_assert_cmpint(lift_folder_count_files(), ==, 1);
}

static void die(int number G_GNUC_UNUSED) {
  kill(getpid(), SIGKILL);
}

static void test_a_kill_in_mid_save_leaves_the_old_file(void) {
  int status = save_without_room(die);
  g_assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
  g_autoptr(LiftDraft) draft = open_draft("a.lift.yaml", NULL);
  set(draft, "vehicle.mass", "4");
  g_assert_true(lift_draft_save(draft, NULL, NULL));
  assert_file_matches("a.lift.yaml", draft);
}

static void test_a_file_keeps_its_encoding_its_mode_and_its_link(void) {
  for (const char *const *encoding = LIFT_WORDS("UTF-8", "UTF-16LE", "UTF-16BE"); *encoding;
       encoding++) {
    size_t size = 0;
    g_autofree char *before = g_convert("\ufeff# é\r\nvehicle: {base: x500, mass: 2}\r\n", -1,
                                        *encoding, "UTF-8", NULL, &size, NULL);
    g_autofree char *after = g_convert("\ufeff# é\r\nvehicle: {base: x500, mass: 3}\r\n", -1,
                                       *encoding, "UTF-8", NULL, NULL, NULL);
    g_assert_true(g_file_set_contents_full("é a.yaml", before, (gssize)size, 0, 0640, NULL));
    g_assert_true(symlink("é a.yaml", *encoding) == 0);
    g_autoptr(LiftDraft) draft = open_draft(*encoding, NULL);
    set(draft, "vehicle.mass", "3");
    g_assert_true(lift_draft_save(draft, NULL, NULL));
    g_assert_false(lift_draft_is_stale(draft));
    g_assert_true(lift_draft_save(draft, "copy.yaml", NULL));
    lift_outcome_free(lift_outcome_expect(lift_run_shell("cmp copy.yaml 'é a.yaml'"), 0));

    g_autofree char *saved = NULL;
    size_t saved_size = 0;
    GStatBuf status;
    g_assert_true(g_file_get_contents("é a.yaml", &saved, &saved_size, NULL) &&
                  g_stat("é a.yaml", &status) == 0);
    g_assert_true(saved_size == size && memcmp(saved, after, size) == 0);
    g_assert_cmpint(status.st_mode & 0777, ==, 0640);
  }
}

static LiftDraft *open_lesson(void) {
  g_mkdir_with_parents("course/parts/old", 0700);
  lift_folder_write("course/parts/old/Frame.yaml", "vehicle: {base: x500, mass: 2.2} # bare\n");
  lift_folder_write("course/parts/frame.yaml",
                    "vehicle: {base: old/Frame.yaml, arm_length: 0.3}\nworld: ../air\n");
  lift_folder_write("course/air", "world: {density: 1.1}\n");
  lift_folder_write("course/lesson.yaml", "vehicle: parts/frame.yaml # ours\nworld: ./air\n");
  return open_draft("course/lesson.yaml", NULL);
}

static void test_bases_follow_a_file_that_moves(void) {
  g_autoptr(LiftDraft) draft = open_lesson();
  set(draft, "duration", "5");
  g_mkdir("copy", 0700);
  g_assert_true(lift_draft_save(draft, "copy/b.yaml", NULL));
  lift_folder_assert_holds(
      "copy/b.yaml",
      "duration: 5\nvehicle: ../course/parts/frame.yaml # ours\nworld: ../course/air\n");
  g_assert_true(lift_draft_travel(draft, LIFT_UNDO, NULL) && lift_draft_save(draft, NULL, NULL));
  lift_folder_assert_holds("copy/b.yaml",
                           "vehicle: ../course/parts/frame.yaml # ours\nworld: ../course/air\n");

  set(draft, "vehicle.base", "course/parts/old/Frame.yaml");
  lift_assert_contains(text_of(draft), "vehicle: ../course/parts/old/Frame.yaml # ours");
  g_autoptr(GError) error = NULL;
  g_assert_false(lift_draft_save(draft, "course/air", &error));
  lift_assert_contains(error->message, "is based on that file");
}

static void test_a_new_vehicle_of_each_kind_is_saved_and_exported(void) {
  for (const char *const *kind = LIFT_KIND_CHOICES; *kind; kind++) {
    g_autoptr(LiftScenario) scenario = lift_draft_begin(LIFT_TOPIC_VEHICLE, NULL);
    g_autoptr(LiftDraft) draft = lift_draft_new(scenario, NULL);
    set(draft, "vehicle.kind", *kind);
    g_autofree char *name = g_strconcat(*kind, ".yaml", NULL);
    g_assert_true(lift_draft_save(draft, name, NULL));
    assert_file_matches(name, draft);
    g_autofree char *path = lift_export(lift_draft_get_scenario(draft), *kind, NULL);
    assert_file_matches(path, draft);
  }
}

static void test_an_export_stands_alone(void) {
  g_autoptr(LiftDraft) draft = open_lesson();
  set(draft, "vehicle.battery.capacity", "7");
  g_autofree char *path = lift_export(lift_draft_get_scenario(draft), "for class", NULL);
  g_assert_cmpstr(path, ==, "for class/lesson.yaml");
  g_autoptr(GError) error = NULL;
  g_assert_null(lift_export(lift_draft_get_scenario(draft), "course", &error));
  lift_assert_contains(error->message, "course: this exists already");
  g_assert_cmpint(lift_folder_count_files(), ==, 2);

  g_assert_true(g_rename("course", "gone") == 0 && g_rename("for class", "student") == 0);
  assert_file_matches("student/lesson.yaml", draft);
  lift_folder_assert_holds("student/frame.yaml",
                           "vehicle: {base: 2-Frame.yaml, arm_length: 0.3}\nworld: ./air\n");
  lift_folder_assert_holds("student/2-Frame.yaml", "vehicle: {base: x500, mass: 2.2} # bare\n");
}

static void test_changes_on_disk_come_only_by_a_reload(void) {
  g_autoptr(LiftDraft) draft = open_lesson();
  lift_folder_write("course/air", "world: {density: 0.9}\n");
  set(draft, "vehicle.mass", "2.5");
  g_assert_cmpfloat(setup_of(draft)->system.world.density, ==, 1.1);
  g_assert_false(lift_draft_is_stale(draft));
  g_assert_true(lift_draft_reload(draft, false, NULL));
  g_assert_true(setup_of(draft)->system.world.density == 0.9 && airframe_of(draft)->mass == 2.5);

  lift_folder_write("course/lesson.yaml", "vehicle: [");
  g_assert_true(lift_draft_is_stale(draft));
  g_assert_false(lift_draft_reload(draft, true, NULL));
  lift_folder_write("course/lesson.yaml", "vehicle: crazyflie");
  g_assert_true(lift_draft_reload(draft, true, NULL));
  g_assert_false(lift_draft_is_stale(draft) || lift_draft_is_modified(draft));
  g_assert_true(lift_draft_travel(draft, LIFT_UNDO, NULL));
  g_assert_cmpfloat(airframe_of(draft)->mass, ==, 2.5);
}

static void test_a_base_that_comes_back_is_read_again(void) {
  g_autoptr(LiftDraft) draft = open_lesson();
  set(draft, "vehicle.base", "crazyflie");
  lift_folder_write("course/parts/frame.yaml", OLD);
  g_assert_true(lift_draft_travel(draft, LIFT_UNDO, NULL));
  assert_file_matches("course/lesson.yaml", draft);
}

static void test_unsaved_edits_are_found_once_their_owner_is_gone(void) {
  g_autoptr(LiftDraft) draft = open_lesson();
  set(draft, "title", "Ä 100% b\nc");
  g_autoptr(LiftRescue) owner = lift_rescue_new();
  g_assert_true(lift_rescue_keep(owner, draft, NULL));
  g_assert_null(lift_rescue_find());
  g_clear_pointer(&owner, lift_rescue_free);

  lift_folder_write("course/lesson.yaml", OLD);
  g_autoptr(LiftRescue) found = lift_rescue_find();
  g_assert_null(lift_rescue_find());
  g_assert_cmpstr(lift_rescue_get_title(found), ==, "Ä 100% b\nc");
  g_autoptr(LiftDraft) restored = lift_rescue_open(found, NULL);
  g_assert_cmpstr(text_of(restored), ==, text_of(draft));
  g_assert_cmpstr(lift_draft_get_path(restored), ==, lift_draft_get_path(draft));
  g_assert_true(lift_draft_is_modified(restored) && lift_draft_is_stale(restored));

  g_unlink("course/air");
  g_autoptr(GError) error = NULL;
  g_assert_null(lift_rescue_open(found, &error));
  lift_assert_contains(error->message, "Their text is in");
  lift_rescue_discard(found);
  g_assert_null(lift_rescue_find());
}

static void test_unsaved_edits_of_format_1_open(void) {
  g_autofree char *sample =
      g_test_build_filename(G_TEST_DIST, "edit/formats/unsaved-1.lift.yaml", NULL);
  g_autofree char *text = lift_folder_read(sample);
  g_mkdir_with_parents("state/liftscope/unsaved", 0700);
  lift_folder_write("state/liftscope/unsaved/1.lift.yaml", text);
  g_autoptr(LiftRescue) found = lift_rescue_find();
  g_autoptr(LiftDraft) draft = lift_rescue_open(found, NULL);
  g_assert_cmpstr(lift_rescue_get_title(found), ==, "Heavy quad");
  g_assert_true(airframe_of(draft)->mass == 1.8 && lift_draft_is_modified(draft) &&
                !lift_draft_get_path(draft));
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  /* Within the folder of whichever test is running. */
  g_setenv("XDG_STATE_HOME", "state", TRUE);
  lift_folder_add_test("/saving/a-full-disk-leaves-the-old-file",
                       test_a_full_disk_leaves_the_old_file);
  lift_folder_add_test("/saving/a-kill-in-mid-save-leaves-the-old-file",
                       test_a_kill_in_mid_save_leaves_the_old_file);
  lift_folder_add_test("/saving/a-file-keeps-its-encoding-its-mode-and-its-link",
                       test_a_file_keeps_its_encoding_its_mode_and_its_link);
  lift_folder_add_test("/saving/bases-follow-a-file-that-moves",
                       test_bases_follow_a_file_that_moves);
  lift_folder_add_test("/saving/an-export-stands-alone", test_an_export_stands_alone);
  lift_folder_add_test("/saving/changes-on-disk-come-only-by-a-reload",
                       test_changes_on_disk_come_only_by_a_reload);
  lift_folder_add_test("/saving/a-base-that-comes-back-is-read-again",
                       test_a_base_that_comes_back_is_read_again);
  lift_folder_add_test("/saving/unsaved-edits-are-found-once-their-owner-is-gone",
                       test_unsaved_edits_are_found_once_their_owner_is_gone);
  lift_folder_add_test("/saving/unsaved-edits-of-format-1-open",
                       test_unsaved_edits_of_format_1_open);
  lift_folder_add_test("/saving/a-new-vehicle-of-each-kind-is-saved-and-exported",
                       test_a_new_vehicle_of_each_kind_is_saved_and_exported);
  return g_test_run();
}
