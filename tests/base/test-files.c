#include "base/output.h"
#include "base/text-file.h"
#include "support/asserts.h"
#include "support/folder.h"

#include <sys/stat.h>
#include <unistd.h>

static void assert_file(const char *name, const char *expected) {
  g_autofree char *text = lift_folder_read(name);
  g_assert_cmpstr(text, ==, expected);
}

static void test_encodings(void) {
  static const char *const encodings[] = {"UTF-8", "UTF-16LE", "UTF-16BE", "WINDOWS-1252"};
  for (size_t i = 0; i < 2 * G_N_ELEMENTS(encodings) - 1; i++) {
    size_t size = 0;
    g_autofree char *bytes = g_convert(i % 2 ? "\ufeffa: 5°\r\nb\rc\n" : "a: 5°\r\nb\rc\n", -1,
                                       encodings[i / 2], "UTF-8", NULL, &size, NULL);
    g_autofree char *text = lift_text_decode(bytes, size, NULL);
    g_assert_cmpstr(text, ==, "a: 5°\nb\nc\n");
  }
}

static void assert_unreadable(const char *path, const char *cause) {
  g_autoptr(GError) error = NULL;
  g_assert_null(lift_text_file_read(path, 1 << 20, &error));
  lift_assert_contains(error->message, cause);
}

static void test_what_is_no_text_file(void) {
  g_assert_no_errno(mkfifo("pipe", 0600));
  g_file_set_contents("binary", "ab\0cd", 5, NULL);
  lift_folder_write("huge", "");
  g_assert_no_errno(truncate("huge", (1 << 20) + 1));
  assert_unreadable("pipe", "pipe");
  assert_unreadable(".", "folder");
  assert_unreadable("binary", "not a text file");
  assert_unreadable("huge", "limit of 1 MiB");
  assert_unreadable("absent", "cannot read");
}

static void test_output_replaces_only_when_whole(void) {
  lift_folder_write("a.csv", "old");
  g_assert_no_errno(chmod("a.csv", 0600));
  g_assert_no_errno(symlink("a.csv", "link.csv"));
  g_autoptr(LiftOutput) output = lift_output_new("link.csv", NULL);
  fputs("new", lift_output_get_stream(output));
  fflush(lift_output_get_stream(output));
  assert_file("a.csv", "old");
  assert_file("a.partial.csv", "new");

  struct stat status;
  g_assert_true(lift_output_commit(output, NULL));
  assert_file("a.csv", "new");
  g_assert_true(g_file_test("link.csv", G_FILE_TEST_IS_SYMLINK));
  g_assert_true(stat("a.csv", &status) == 0 && (status.st_mode & 0777) == 0600);
  g_assert_cmpint(lift_folder_count_files(), ==, 2);
}

static void test_output_spares_earlier_remains(void) {
  lift_folder_write("a.partial.csv", "all that is left");
  lift_output_free(lift_output_new("a.csv", NULL));
  assert_file("a.partial.csv", "all that is left");
  g_assert_cmpint(lift_folder_count_files(), ==, 1);
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  lift_folder_add_test("/files/encodings", test_encodings);
  lift_folder_add_test("/files/what-is-no-text-file", test_what_is_no_text_file);
  lift_folder_add_test("/files/output-replaces-only-when-whole",
                       test_output_replaces_only_when_whole);
  lift_folder_add_test("/files/output-spares-earlier-remains", test_output_spares_earlier_remains);
  return g_test_run();
}
