#include "app/recent.h"

#include "app/widgets.h"
#include "base/input-file.h"
#include "config.h"

#define NOTED_KEY "lift-noted"

enum {
  MOST_ITEMS = 5
};

static int compare_ages(const void *a, const void *b) {
  return g_date_time_compare(gtk_recent_info_get_modified((GtkRecentInfo *)b),
                             gtk_recent_info_get_modified((GtkRecentInfo *)a));
}

static void add_item(GMenu *menu, const char *action, const char *left_out, bool takes_logs,
                     GtkRecentInfo *info) {
  g_autofree char *path = g_filename_from_uri(gtk_recent_info_get_uri(info), NULL, NULL);
  if (!path || g_strcmp0(path, left_out) == 0 || !g_utf8_validate(path, -1, NULL) ||
      !g_file_test(path, G_FILE_TEST_IS_REGULAR) || !(takes_logs || lift_input_file_is_yaml(path)))
    return;
  g_autofree char *name = g_path_get_basename(path);
  lift_menu_add_item(menu, name, action, path);
}

static void fill(GMenu *menu, const char *action, const char *left_out, bool takes_logs) {
  GList *all =
      g_list_sort(gtk_recent_manager_get_items(gtk_recent_manager_get_default()), compare_ages);
  g_menu_remove_all(menu);
  for (GList *item = all; item && g_menu_model_get_n_items(G_MENU_MODEL(menu)) < MOST_ITEMS;
       item = item->next)
    if (gtk_recent_info_has_application(item->data, LIFT_APP_ID))
      add_item(menu, action, left_out, takes_logs, item->data);
  g_list_free_full(all, (GDestroyNotify)gtk_recent_info_unref);
}

void lift_recent_list_scenarios(GMenu *menu, const char *action, const char *left_out) {
  fill(menu, action, left_out, false);
}

static void note_file(LiftSession *session, GMenu *menu) {
  const LiftLog *log = lift_session_get_log(session);
  const char *path =
      log ? g_intern_string(log->path) : lift_draft_get_path(lift_session_get_draft(session));
  if (path == g_object_get_data(G_OBJECT(menu), NOTED_KEY))
    return;
  g_object_set_data(G_OBJECT(menu), NOTED_KEY, (void *)path);
  g_autofree char *uri = path ? g_filename_to_uri(path, NULL, NULL) : NULL;
  GtkRecentData data = {.mime_type =
                            (char *)(log ? "application/octet-stream" : "application/yaml"),
                        .app_name = (char *)LIFT_APP_ID,
                        .app_exec = (char *)"liftscope %f"};
  g_mkdir_with_parents(g_get_user_data_dir(), 0700); /* GTK only warns if it is missing */
  if (uri && gtk_recent_manager_add_full(gtk_recent_manager_get_default(), uri, &data))
    fill(menu, "win.open", NULL, true);
}

void lift_recent_follow(LiftSession *session, GMenu *menu) {
  g_signal_connect_object(session, "edited", G_CALLBACK(note_file), menu, 0);
  fill(menu, "win.open", NULL, true);
}
