#include "plugin/plugin.h"

#include "base/error.h"
#include "base/input-file.h"
#include "plugin/declaration.h"

#include <dlfcn.h>
#include <sys/stat.h>
#include <unistd.h>

static const LiftPluginLaw *get_loaded(int index) {
  return (const LiftPluginLaw *)lift_law_get(LIFT_BUILT_IN_LAWS + index);
}

const char *lift_plugin_get_path(int index) {
  return get_loaded(index) ? get_loaded(index)->path : NULL;
}

/* The path is absolute, so that the loader searches nowhere else. */
static void *open_code(const char *path, GError **error) {
  int file = lift_input_file_open(path, &(size_t){0}, error);
  if (file < 0)
    return NULL;
  close(file);
  void *code = dlopen(path, RTLD_NOW | RTLD_LOCAL);
  const char *cause = code ? NULL : dlerror();
  if (cause && g_str_has_prefix(cause, path))
    cause += strlen(path) + strspn(cause + strlen(path), ": ");
  if (!code)
    lift_fail(error, LIFT_ERROR_INPUT,
              _("cannot load it: %s. Build a controller like this: cc -shared -fPIC mine.c -o "
                "mine.so -lm"),
              cause);
  return code;
}

static gboolean admit(LiftPluginLaw *plugin, int count, GError **error) {
  if (!plugin->controller)
    return lift_fail(error, LIFT_ERROR_INPUT,
                     _("it does not define “liftscope_controller”. Include liftscope.h, and define "
                       "that without “static”."));
  if (count == LIFT_MAX_ADDED_LAWS)
    return lift_fail(error, LIFT_ERROR_INPUT,
                     _("%d controllers are loaded, which is the limit. Load fewer."), count);
  return lift_declaration_read(plugin, error) && lift_plugin_law_check(plugin, error);
}

/* The loader would hand back the old code for the same path. */
static gboolean check_unchanged(const char *path, struct timespec built, GError **error) {
  for (int i = 0; get_loaded(i); i++)
    if (g_str_equal(get_loaded(i)->path, path) && (get_loaded(i)->built.tv_sec != built.tv_sec ||
                                                   get_loaded(i)->built.tv_nsec != built.tv_nsec))
      return lift_fail(error, LIFT_ERROR_INPUT,
                       _("it has changed since it was loaded, and code stays for a whole process. "
                         "Start the program again."));
  return TRUE;
}

static const char *load(const char *path, GError **error) {
  struct stat status = {0};
  if (stat(path, &status) == 0 && !check_unchanged(path, status.st_mtim, error))
    return NULL;
  void *code = open_code(path, error);
  if (!code)
    return NULL;
  g_autofree LiftPluginLaw *plugin = g_new0(LiftPluginLaw, 1);
  const LiftscopeController *own = plugin->controller = dlsym(code, "liftscope_controller");
  int count = 0;
  for (; get_loaded(count); count++)
    if (get_loaded(count)->controller == own)
      return own->name;
  if (!admit(plugin, count, error)) {
    dlclose(code);
    return NULL;
  }
  LiftPluginLaw *kept = g_steal_pointer(&plugin);
  kept->built = status.st_mtim;
  kept->path = g_strdup(path);
  lift_law_add(&kept->law, own->name, kept->block.title, kept->block.help, &kept->section);
  return own->name;
}

const char *lift_plugin_load(const char *path, GError **error) {
  g_autofree char *whole = g_canonicalize_filename(path, NULL);
  g_autofree char *shown = g_filename_display_name(path);
  const char *name = load(whole, error);
  g_prefix_error(error, "%s: ", shown);
  return name;
}
