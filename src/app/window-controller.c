/* The window's action for a controller of the user's own. Code is loaded for a whole process, and
 * before its threads start, so the program starts over with it. That also takes up a new build of
 * the same file. */
#include "app/window-private.h"

#include "app/application.h"
#include "app/widgets.h"
#include "base/installation.h"
#include "cli/program.h"
#include "plugin/plugin.h"
#include "sim/builtin.h"
#include "sim/kind.h"

#define CHOSEN "lift-controller"

/* Its file or its built-in name. */
static const char *find_source(LiftWindow *self) {
  const LiftSource *source = &lift_session_get_scenario(self->session)->document.source;
  if (lift_session_get_log(self->session))
    return LIFT_DEFAULT_SCENARIO;
  return source->path                        ? source->path
         : lift_builtin_exists(source->name) ? source->name
                                             : LIFT_DEFAULT_SCENARIO;
}

/* The scenario may have the parameters of those that are loaded. */
static char **list_controllers(const char *path, bool keeps_others) {
  g_autoptr(GStrvBuilder) options = g_strv_builder_new();
  for (int i = 0; keeps_others && lift_plugin_get_path(i); i++)
    if (!g_str_equal(lift_plugin_get_path(i), path))
      g_strv_builder_add_many(options, "--controller", lift_plugin_get_path(i), NULL);
  g_strv_builder_add_many(options, "--controller", path, NULL);
  return g_strv_builder_end(options);
}

static char **join(const char *const *start, char **options) {
  g_autoptr(GStrvBuilder) all = g_strv_builder_new();
  g_strv_builder_addv(all, (const char **)start);
  g_strv_builder_addv(all, (const char **)options);
  return g_strv_builder_end(all);
}

static void try_out(LiftWindow *self, char **options);

/* It may be another build of one that is loaded, and so is tried alone as well. */
static void on_tried(GObject *process, GAsyncResult *result, void *data) {
  g_autoptr(LiftWindow) self = data;
  g_autoptr(GBytes) output = NULL;
  bool has_flown =
      g_subprocess_communicate_finish(G_SUBPROCESS(process), result, NULL, &output, NULL) &&
      g_subprocess_get_successful(G_SUBPROCESS(process));
  g_autofree char *fault = lift_program_dup_last_words(output);
  char **options = g_object_get_data(process, CHOSEN);
  guint count = g_strv_length(options);
  if (self->closing)
    return;
  if (has_flown) {
    g_strfreev(self->controllers);
    self->controllers = g_strdupv(options);
    lift_files_release(self->files);
  } else if (count > 2) {
    try_out(self, list_controllers(options[count - 1], false));
  } else {
    lift_banner_show(self->banner,
                     fault && g_subprocess_get_if_exited(G_SUBPROCESS(process))
                         ? fault
                         : _("That controller crashed in a trial flight. Check its indices, and "
                             "that its lists end with {0}."),
                     true);
  }
}

/* Another process flies it first, so that a fault in it costs nothing here. Takes the options. */
static void try_out(LiftWindow *self, char **options) {
  g_autofree char *program = lift_installation_find("liftscope");
  g_auto(GStrv) arguments =
      join(LIFT_WORDS(program, "run", find_source(self), "--duration=0.1"), options);
  g_autoptr(GError) error = NULL;
  g_autoptr(GSubprocess) process =
      g_subprocess_newv((const char *const *)arguments,
                        G_SUBPROCESS_FLAGS_STDOUT_SILENCE | G_SUBPROCESS_FLAGS_STDERR_PIPE, &error);
  lift_banner_show(self->banner, error ? error->message : NULL, true);
  if (!process) {
    g_strfreev(options);
    return;
  }
  g_object_set_data_full(G_OBJECT(process), CHOSEN, options, (GDestroyNotify)g_strfreev);
  g_subprocess_communicate_async(process, NULL, NULL, on_tried, g_object_ref(self));
}

/* Edits are asked about anyway, and a log has no use for a controller. */
static bool would_be_lost(LiftWindow *self) {
  const LiftSource *source = &lift_session_get_scenario(self->session)->document.source;
  return !source->path && !lift_builtin_exists(source->name) &&
         !lift_session_get_log(self->session) &&
         !lift_draft_is_modified(lift_session_get_draft(self->session));
}

void lift_window_pick_controller(LiftWindow *self, const char *path) {
  if (would_be_lost(self))
    lift_banner_show(self->banner,
                     _("The program starts over with a controller, and this scenario has no file "
                       "to start from. Save it first."),
                     true);
  else
    try_out(self, list_controllers(path, true));
}

static void on_chosen(void *self, const char *path) {
  if (path)
    lift_window_pick_controller(self, path);
}

LIFT_ACTION(on_load_controller) {
  g_autofree char *folder =
      lift_plugin_get_path(0) ? g_path_get_dirname(lift_plugin_get_path(0)) : g_get_current_dir();
  lift_choose_file(data,
                   &(LiftFileQuestion){_("Load a Controller That You Trust"), _("Shared objects"),
                                       LIFT_WORDS("so"), .folder = folder},
                   on_chosen);
}

static void on_released(LiftWindow *self) {
  if (!self->controllers)
    return;
  g_auto(GStrv) arguments = join(LIFT_WORDS("liftscope", find_source(self)), self->controllers);
  lift_application_set_sequel(LIFT_APPLICATION(gtk_window_get_application(GTK_WINDOW(self))),
                              (const char *const *)arguments);
  g_autoptr(GList) windows =
      g_list_copy(gtk_application_get_windows(gtk_window_get_application(GTK_WINDOW(self))));
  for (GList *window = windows; window; window = window->next)
    if (window->data != self)
      gtk_window_close(window->data);
}

/* Each file names its own law, which may not be the one that was loaded. */
static void tell_of_law(LiftWindow *self) {
  const LiftVehicle *vehicle = &lift_session_get_scenario(self->session)->setup.system.vehicle;
  if (!lift_plugin_get_path(0) || lift_session_get_log(self->session) ||
      !lift_vehicle_can(vehicle, LIFT_CAN_LEAN))
    return;
  g_autofree char *text = g_strdup_printf(_("It flies by the control law “%s”."),
                                          lift_law_names[vehicle->controller.law]);
  lift_session_tell(self->session, text);
}

void lift_window_offer_plugins(LiftWindow *self) {
  static const GActionEntry entries[] = {{"load-controller", .activate = on_load_controller}};
  g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
  g_signal_connect_swapped(self->files, "released", G_CALLBACK(on_released), self);
  lift_session_follow(self->session, "opened", tell_of_law, self);
}
