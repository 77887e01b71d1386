#include "app/video-folder.h"

#include <sys/statvfs.h>

const char *lift_video_folder_get(void) {
  g_autofree char *usual = g_build_filename(g_get_home_dir(), "Videos", NULL);
  const char *named = g_get_user_special_dir(G_USER_DIRECTORY_VIDEOS);
  const char *folder = named ? named : g_intern_string(usual);
  return g_file_test(folder, G_FILE_TEST_IS_DIR) ? folder : g_get_home_dir();
}

/* A partial file takes a name too: its recording may still be going. */
static bool is_taken(const char *stem, const char *suffix) {
  g_autofree char *path = g_strconcat(stem, suffix, NULL);
  g_autofree char *partial_path = g_strconcat(stem, ".partial", suffix, NULL);
  return g_file_test(path, G_FILE_TEST_EXISTS) || g_file_test(partial_path, G_FILE_TEST_EXISTS);
}

char *lift_video_folder_name_file(const LiftVideoFormat *format) {
  const char *folder = lift_video_folder_get();
  bool is_folder = lift_video_format_is_numbered(format);
  g_autoptr(GDateTime) now = g_date_time_new_now_local();
  g_autofree char *name = g_date_time_format(now, "Liftscope %Y-%m-%d %H-%M-%S");

  for (int attempt = 1;; attempt++) {
    g_autofree char *stem = attempt == 1 ? g_build_filename(folder, name, NULL)
                                         : g_strdup_printf("%s/%s (%d)", folder, name, attempt);
    if (!is_taken(stem, is_folder ? "" : format->suffix))
      return g_strconcat(stem, is_folder ? "/%05d" : "", format->suffix, NULL);
  }
}

char *lift_video_path_get_result(const char *path) {
  const LiftVideoFormat *format = lift_video_format_find(path, NULL);
  return format && lift_video_format_is_numbered(format) ? g_path_get_dirname(path)
                                                         : g_strdup(path);
}

gint64 lift_video_path_measure_room(const char *path) {
  g_autofree char *folder = g_path_get_dirname(path);
  struct statvfs disk;
  return statvfs(folder, &disk) == 0 && disk.f_blocks > 0 ? (gint64)(disk.f_bavail * disk.f_frsize)
                                                          : G_MAXINT64;
}
