/* The window's actions that make a file of its flight, and the offer to open what was made. */
#include "app/window-private.h"

#include "app/export-dialog.h"
#include "app/video-folder.h"
#include "app/widgets.h"
#include "base/input-file.h"
#include "base/number.h"

static const double largest_unnoticed_miss = 0.001; /* m */

void lift_window_offer_result(LiftWindow *self, const char *path, const char *details) {
  g_autofree char *result = lift_video_path_get_result(path);
  g_autofree char *name = g_filename_display_basename(result);
  g_autofree char *heading = g_strdup_printf(_("Saved %s"), name);
  lift_notice_offer_file(self->notice, heading, details, result);
}

void lift_window_rescue_recording(LiftWindow *self) {
  g_autofree char *path = lift_video_folder_rescue();
  if (path)
    lift_window_offer_result(self, path, _("This recording was cut short, and plays up to there."));
}

static void on_launched(GObject *source G_GNUC_UNUSED, GAsyncResult *result, void *window) {
  g_autoptr(LiftWindow) self = window;
  g_autoptr(GError) error = NULL;
  if (g_app_info_launch_default_for_uri_finish(result, &error) || self->closing)
    return;
  g_autofree char *message = g_strdup_printf(
      _("No program here could open it: %s. Install one for such files, or open it by hand."),
      error->message);
  lift_banner_show(self->banner, message, true);
}

LIFT_ACTION(on_launch) {
  LiftWindow *self = data;
  const char *uri = g_variant_get_string(value, NULL);
  g_autofree char *path = g_filename_from_uri(uri, NULL, NULL);
  g_autoptr(GdkAppLaunchContext) context =
      gdk_display_get_app_launch_context(gtk_widget_get_display(data));
  if (path && (lift_input_file_is_yaml(path) || lift_input_file_ends_in(path, ".ulg")))
    lift_files_open(self->files, path);
  else
    g_app_info_launch_default_for_uri_async(uri, G_APP_LAUNCH_CONTEXT(context), NULL, on_launched,
                                            g_object_ref(self));
}

static void on_saved(void *data, const char *path, double miss, const GError *error) {
  LiftWindow *self = data;
  g_autofree char *doubt = g_strdup_printf(_("It ends %s m from where your flight did: a take "
                                             "cannot tell when its phases or actors were "
                                             "edited."),
                                           lift_number_format(miss, 2).text);
  lift_banner_show(self->banner, error ? error->message : NULL, true);
  if (!error)
    lift_window_offer_result(self, path, miss > largest_unnoticed_miss ? doubt : NULL);
}

/* Not as a fault, since most that end early were cancelled. */
static void on_rendered(void *data, const char *path, double miss, const GError *error) {
  if (error)
    lift_banner_show(LIFT_WINDOW(data)->banner, error->message, false);
  else
    on_saved(data, path, miss, NULL);
}

void lift_window_tell_of_file(LiftWindow *self, const char *path, const GError *error) {
  on_saved(self, path, 0, error);
}

void lift_window_choose_result(void *owner, const char *title, const char *tag,
                               const char *const *suffixes, LiftChosenFunc chosen) {
  LiftWindow *self = LIFT_WINDOW(gtk_widget_get_root(owner));
  g_autofree char *suffix = g_strconcat(".", suffixes[0], NULL);
  g_autofree char *stem = lift_files_dup_stem(self->files);
  g_autofree char *name = g_strconcat(stem, tag ? "-" : "", tag ? tag : "", suffix, NULL);
  const char *own = lift_draft_get_path(lift_session_get_draft(self->session));
  g_autofree char *folder = own ? g_path_get_dirname(own) : g_get_current_dir();
  lift_choose_file(owner, &(LiftFileQuestion){title, NULL, suffixes, name, folder, suffix}, chosen);
}

static void on_take_chosen(void *data, const char *path) {
  LiftWindow *self = data;
  g_autoptr(LiftTake) take = g_steal_pointer(&self->take);
  if (path)
    lift_take_task_start(self, g_steal_pointer(&take), path, on_saved);
}

/* The take ends now, though the flight goes on behind the chooser. */
LIFT_ACTION(on_save_take) {
  LiftWindow *self = data;
  g_autofree char *stem = lift_files_dup_stem(self->files);
  g_autofree char *name = g_strdup_printf(_("%s-take"), stem);
  g_clear_pointer(&self->take, lift_take_free);
  self->take = lift_session_dup_take(self->session);
  if (lift_session_get_log(self->session))
    lift_session_tell(self->session,
                      _("A log is no take. Use Fly This Log, and save that scenario."));
  else if (self->take->end_tick == 0)
    lift_session_tell(self->session, _("Nothing has been flown yet. Fly, and then save the take."));
  else
    lift_files_choose_new(self->files, _("Save Take as Scenario"), name, self, on_take_chosen);
}

LIFT_ACTION(on_export_video) {
  LiftWindow *self = data;
  g_autofree char *stem = lift_files_dup_stem(self->files);
  lift_dialog_present(lift_export_dialog_new(self, stem, on_rendered), self);
}

void lift_window_add_results(LiftWindow *self) {
  static const GActionEntry entries[] = {{"save-take", .activate = on_save_take},
                                         {"export-video", .activate = on_export_video},
                                         {"launch", on_launch, .parameter_type = "s"}};
  g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
}
