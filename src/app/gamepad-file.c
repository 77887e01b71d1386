#include "app/gamepad-file.h"

#include "base/error.h"

enum {
  VERSION = 1
};

static const char *const channel_keys[LIFT_STICK_AXES] = {"roll", "pitch", "yaw", "throttle"};
static const char *const inversion_keys[LIFT_STICK_AXES] = {"invert-roll", "invert-pitch",
                                                            "invert-yaw", "invert-throttle"};

char *lift_gamepad_file_dup_path(void) {
  return g_build_filename(g_get_user_config_dir(), "liftscope", "gamepads.ini", NULL);
}

/* A group's name cannot hold brackets or control characters. */
static char *dup_group(const char *device) {
  g_autofree char *escaped = g_uri_escape_string(device, " ()/,:", FALSE);
  return g_strconcat("device ", escaped, NULL);
}

static gboolean refuse(const char *path, const char *cause, GError **error) {
  return lift_fail(error, LIFT_ERROR_INPUT,
                   _("%s: %s. Mend or remove that file, and set the gamepad up again."), path,
                   cause);
}

static gboolean read_file(GKeyFile *file, const char *path, GError **error) {
  g_autoptr(GError) cause = NULL;
  if (!g_key_file_load_from_file(file, path, G_KEY_FILE_KEEP_COMMENTS, &cause))
    return g_error_matches(cause, G_FILE_ERROR, G_FILE_ERROR_NOENT) ||
           refuse(path, cause->message, error);
  return g_key_file_get_integer(file, "liftscope", "version", NULL) == VERSION ||
         refuse(path, _("it is not for this version of Liftscope"), error);
}

static bool read_number(GKeyFile *file, const char *group, const char *key, int most, int *number) {
  g_autoptr(GError) error = NULL;
  *number = g_key_file_get_integer(file, group, key, &error);
  return !error && *number >= 0 && *number <= most;
}

static bool read_flag(GKeyFile *file, const char *group, const char *key, bool *flag) {
  g_autoptr(GError) error = NULL;
  *flag = g_key_file_get_boolean(file, group, key, &error);
  return !error;
}

/* Returns the key that is at fault, or NULL. */
static const char *read_map(GKeyFile *file, const char *group, LiftGamepadMap *map) {
  for (int i = 0; i < LIFT_STICK_AXES; i++) {
    if (!read_number(file, group, channel_keys[i], LIFT_GAMEPAD_CHANNELS - 1, &map->channels[i]))
      return channel_keys[i];
    if (!read_flag(file, group, inversion_keys[i], &map->inverted[i]))
      return inversion_keys[i];
  }
  return read_number(file, group, "dead-zone", LIFT_MAX_DEAD_ZONE, &map->dead_zone) ? NULL
                                                                                    : "dead-zone";
}

gboolean lift_gamepad_file_load(const char *path, const char *device, LiftGamepadMap *map,
                                GError **error) {
  g_autoptr(GKeyFile) file = g_key_file_new();
  g_autofree char *group = dup_group(device);
  if (!read_file(file, path, error))
    return FALSE;
  if (!g_key_file_has_group(file, group))
    return TRUE;
  LiftGamepadMap stored = {0};
  const char *key = read_map(file, group, &stored);
  if (key) {
    g_autofree char *cause = g_strdup_printf(_("“%s” in [%s] is missing or invalid"), key, group);
    return refuse(path, cause, error);
  }
  *map = stored;
  return TRUE;
}

gboolean lift_gamepad_file_save(const char *path, const char *device, const LiftGamepadMap *map,
                                GError **error) {
  g_autoptr(GKeyFile) file = g_key_file_new();
  g_autofree char *group = dup_group(device);
  g_autofree char *folder = g_path_get_dirname(path);
  if (!read_file(file, path, error))
    return FALSE;
  g_key_file_set_integer(file, "liftscope", "version", VERSION);
  for (int i = 0; i < LIFT_STICK_AXES; i++) {
    g_key_file_set_integer(file, group, channel_keys[i], map->channels[i]);
    g_key_file_set_boolean(file, group, inversion_keys[i], map->inverted[i]);
  }
  g_key_file_set_integer(file, group, "dead-zone", map->dead_zone);
  g_mkdir_with_parents(folder, 0700); /* if that fails, so does saving */
  return g_key_file_save_to_file(file, path, error);
}
