/* The window's layout from one start to the next. It is a convenience, so a file that cannot be
 * read or written is passed over in silence. */
#include "app/window-private.h"

#define GROUP "window"

static const char *const window_actions[] = {
    "sidebar",          "charts",         "pane",
    "time-span",        "show-axes",      "show-thrust",
    "show-setpoint",    "show-wind",      "show-trail",
    "record-area",      "record-format",  "record-microphone",
    "record-countdown", "record-pointer", NULL};
static const char *const application_actions[] = {"large-text", NULL};

static char *dup_path(void) {
  return g_build_filename(g_get_user_state_dir(), "liftscope", "window.ini", NULL);
}

static GKeyFile *load(void) {
  GKeyFile *file = g_key_file_new();
  g_autofree char *path = dup_path();
  g_key_file_load_from_file(file, path, G_KEY_FILE_NONE, NULL);
  return file;
}

/* 0 if there is none that makes sense. */
static int get_length(GKeyFile *file, const char *key) {
  int length = g_key_file_get_integer(file, GROUP, key, NULL);
  return length > 0 && length <= 16384 ? length : 0;
}

static void recall_states(GKeyFile *file, GActionGroup *actions, const char *const *names) {
  for (; *names; names++) {
    g_autofree char *text = g_key_file_get_value(file, GROUP, *names, NULL);
    g_autoptr(GVariant) state =
        text ? g_variant_parse(g_action_group_get_action_state_type(actions, *names), text, NULL,
                               NULL, NULL)
             : NULL;
    if (state)
      g_action_group_change_action_state(actions, *names, state);
  }
}

void lift_window_recall_layout(LiftWindow *self) {
  g_autoptr(GKeyFile) file = load();
  GtkWindow *window = GTK_WINDOW(self);
  if (get_length(file, "width") && get_length(file, "height"))
    gtk_window_set_default_size(window, get_length(file, "width"), get_length(file, "height"));
  if (g_key_file_get_boolean(file, GROUP, "maximized", NULL))
    gtk_window_maximize(window);
  if (get_length(file, "sidebar-width"))
    gtk_paned_set_position(self->outer_panes, get_length(file, "sidebar-width"));
  if (get_length(file, "view-width"))
    gtk_paned_set_position(self->inner_panes, get_length(file, "view-width"));
  g_autofree char *page = g_key_file_get_string(file, GROUP, "page", NULL);
  if (page && gtk_stack_get_child_by_name(self->pages, page))
    gtk_stack_set_visible_child_name(self->pages, page);
  int style = g_key_file_get_integer(file, GROUP, "style", NULL);
  if (style == ADW_COLOR_SCHEME_FORCE_LIGHT || style == ADW_COLOR_SCHEME_FORCE_DARK)
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(), style);
  recall_states(file, G_ACTION_GROUP(self), window_actions);
  recall_states(file, G_ACTION_GROUP(gtk_window_get_application(window)), application_actions);
}

void lift_window_force_size(LiftWindow *self, int width, int height) {
  self->size_is_forced = true;
  gtk_window_unmaximize(GTK_WINDOW(self));
  gtk_window_set_default_size(GTK_WINDOW(self), width, height);
  g_object_set(self->inner_panes, "position-set", FALSE, NULL);
}

static void note_states(GKeyFile *file, GActionGroup *actions, const char *const *names) {
  for (; *names; names++) {
    g_autoptr(GVariant) state = g_action_group_get_action_state(actions, *names);
    g_autofree char *text = g_variant_print(state, FALSE);
    g_key_file_set_value(file, GROUP, *names, text);
  }
}

static void note_size(GKeyFile *file, LiftWindow *self) {
  int width = 0;
  int height = 0;
  gboolean is_divided = FALSE;
  gtk_window_get_default_size(GTK_WINDOW(self), &width, &height);
  g_object_get(self->inner_panes, "position-set", &is_divided, NULL);
  g_key_file_set_integer(file, GROUP, "width", width);
  g_key_file_set_integer(file, GROUP, "height", height);
  g_key_file_set_boolean(file, GROUP, "maximized", gtk_window_is_maximized(GTK_WINDOW(self)));
  g_key_file_set_integer(file, GROUP, "view-width",
                         is_divided ? gtk_paned_get_position(self->inner_panes) : 0);
}

void lift_window_remember_layout(LiftWindow *self) {
  g_autoptr(GKeyFile) file = load();
  if (!self->size_is_forced)
    note_size(file, self);
  g_key_file_set_integer(file, GROUP, "sidebar-width", gtk_paned_get_position(self->outer_panes));
  g_key_file_set_string(file, GROUP, "page", lift_window_get_page(self));
  g_key_file_set_integer(file, GROUP, "style",
                         adw_style_manager_get_color_scheme(adw_style_manager_get_default()));
  note_states(file, G_ACTION_GROUP(self), window_actions);
  note_states(file, G_ACTION_GROUP(gtk_window_get_application(GTK_WINDOW(self))),
              application_actions);

  g_autofree char *path = dup_path();
  g_autofree char *folder = g_path_get_dirname(path);
  g_mkdir_with_parents(folder, 0700);
  g_key_file_save_to_file(file, path, NULL);
}
