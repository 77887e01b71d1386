/* liftscope-window, which `liftscope` starts: one window, run as its command line asks. */
#include "app/application.h"
#include "app/own-display.h"
#include "app/plotting.h"
#include "app/rendering.h"
#include "app/stats.h"
#include "app/tally-text.h"
#include "app/viewer.h"
#include "app/widgets.h"
#include "base/error.h"
#include "cli/program.h"
#include "cli/window-options.h"
#include "mesh/loading.h"

#include <glib-unix.h>

typedef struct {
  const LiftWindowOptions *options;
  LiftApplication *application;
  LiftSession *session; /* NULL for the model viewer */
  LiftStats *stats;
  bool painted;
  gint64 end_time;
  GError *failure; /* of a recording, or of the model that was named */
} Launch;

static gboolean quit(void *data) {
  Launch *launch = data;
  if (!launch->end_time && launch->session) {
    lift_session_poll(launch->session);
    lift_session_set_playing(launch->session, false);
  }
  launch->end_time = launch->end_time ? launch->end_time : g_get_monotonic_time();
  for (GList *item = gtk_application_get_windows(GTK_APPLICATION(launch->application)); item;
       item = item->next)
    if (LIFT_IS_WINDOW(item->data))
      lift_window_end(item->data);
    else
      lift_window_destroy_soon(item->data);
  return G_SOURCE_REMOVE;
}

/* The flight begins when it can be seen. */
static void on_painted(Launch *launch) {
  const LiftWindowOptions *options = launch->options;
  if (!launch->painted) {
    launch->painted = true;
    if (launch->session)
      lift_session_set_playing(launch->session, true);
    if (lift_given(options->quit_after))
      g_timeout_add_full(G_PRIORITY_HIGH, (guint)(options->quit_after * 1000), quit, launch, NULL);
  }
  if (options->stats && !launch->end_time)
    lift_stats_add_frame(launch->stats, g_get_monotonic_time(),
                         !launch->session || lift_session_is_playing(launch->session));
}

static void on_realized(GtkWidget *window, Launch *launch) {
  g_signal_connect_swapped(gtk_widget_get_frame_clock(window), "paint", G_CALLBACK(on_painted),
                           launch);
}

/* Without a countdown, a notice would be in the video. */
static void on_warning(LiftRecorder *recorder, const char *message, gboolean is_urgent,
                       Launch *launch G_GNUC_UNUSED) {
  lift_program_say(_("warning"), message);
  if (!is_urgent)
    g_signal_stop_emission_by_name(recorder, "warning");
}

/* Only of the recording that the command line asked for; the window tells of the others. */
static void on_first_recorded(LiftRecorder *recorder, const char *path, const GError *error,
                              Launch *launch) {
  g_autofree char *summary = lift_tally_describe(lift_recorder_get_tally(recorder));
  g_signal_handlers_disconnect_by_data(recorder, launch);
  if (!error)
    lift_program_say(path, summary);
}

static void on_recorded(GError **failure, const char *path G_GNUC_UNUSED, const GError *error) {
  if (error && !*failure)
    *failure = g_error_copy(error);
}

static gboolean start_recording(Launch *launch, LiftWindow *window, GError **error) {
  const LiftWindowOptions *options = launch->options;
  const LiftVideoFormat *format = lift_video_format_find(options->record, NULL);
  if (format && lift_video_format_is_still(format))
    return lift_fail(
        error, LIFT_ERROR_USAGE,
        _("--record: one .png holds one moment. Use “liftscope render” with --at, or a "
          "name like frames/%%05d.png."));
  LiftRecorder *recorder = lift_window_get_recorder(window);
  g_signal_connect(recorder, "warning", G_CALLBACK(on_warning), launch);
  g_signal_connect(recorder, "finished", G_CALLBACK(on_first_recorded), launch);
  LiftRecordRequest request = {GTK_WIDGET(window), options->record,
                               .microphone = options->microphone, .shows_pointer = true};
  return lift_recorder_start(recorder, &request, error);
}

static gboolean open_window(Launch *launch, LiftScenario *scenario, GError **error) {
  const LiftWindowOptions *options = launch->options;
  LiftDraft *draft = lift_draft_new(scenario, error);
  if (!draft)
    return FALSE;
  LiftWindow *window = lift_window_new(GTK_APPLICATION(launch->application), draft);
  launch->session = g_object_ref(lift_window_get_session(window));
  g_object_set(launch->session, "speed", options->speed, "ned",
               options->common.frame == LIFT_FRAME_NED, NULL);
  if (options->has_pane)
    lift_window_set_pane(window, &options->pane);
  if (options->width)
    lift_window_force_size(window, options->width, options->height);
  g_signal_connect_after(window, "realize", G_CALLBACK(on_realized), launch);
  g_signal_connect_swapped(lift_window_get_recorder(window), "finished", G_CALLBACK(on_recorded),
                           &launch->failure);
  if (options->record)
    return start_recording(launch, window, error);
  lift_window_rescue_recording(window);
  return TRUE;
}

/* The viewer stays open for another model, and the exit status tells of the first. */
static void on_loaded(Launch *launch, const GError *error, LiftModelFiles *files) {
  g_signal_handlers_disconnect_by_data(files, launch);
  launch->failure = error ? g_error_copy(error) : NULL;
}

static gboolean open_viewer(Launch *launch) {
  const LiftWindowOptions *options = launch->options;
  LiftViewer *viewer =
      lift_viewer_new(GTK_APPLICATION(launch->application), options->common.source);
  if (options->width)
    gtk_window_set_default_size(GTK_WINDOW(viewer), options->width, options->height);
  g_signal_connect_swapped(lift_viewer_get_files(viewer), "loaded", G_CALLBACK(on_loaded), launch);
  g_signal_connect_after(viewer, "realize", G_CALLBACK(on_realized), launch);
  return TRUE;
}

/* Without a scenario, it opens the model viewer. */
static void run(const LiftWindowOptions *options, LiftScenario *scenario, GError **error) {
  g_autoptr(LiftApplication) application = lift_application_new(error);
  g_autoptr(LiftStats) stats = lift_stats_new();
  Launch launch = {.options = options, .application = application, .stats = stats};
  if (!application || !(scenario ? open_window(&launch, scenario, error) : open_viewer(&launch)))
    return;

  signal(SIGXFSZ, SIG_IGN); /* so that the write fails with a message instead */
  g_unix_signal_add(SIGINT, quit, &launch);
  g_unix_signal_add(SIGTERM, quit, &launch);
  g_application_run(G_APPLICATION(application), 0, NULL);

  if (options->stats)
    lift_stats_write(
        stats, launch.end_time ? launch.end_time : g_get_monotonic_time(),
        launch.session ? lift_state_get_time(lift_session_get_state(launch.session)) : 0, stdout);
  g_clear_object(&launch.session);
  if (launch.failure)
    g_propagate_error(error, launch.failure);
}

static gboolean render(char **arguments, GError **error) {
  g_auto(LiftRenderOptions) options = {0};
  if (!lift_render_options_parse(&options, arguments + 1, error))
    return FALSE;
  /* First, since this may start the program over, and warnings should come once. */
  if (!lift_application_open_display()) {
    lift_own_display_enter(arguments, error);
    return FALSE;
  }
  g_autoptr(LiftScenario) scenario = lift_options_load(&options.common, error);
  g_autoptr(LiftApplication) application =
      scenario && lift_rendering_check(&options, scenario, error) ? lift_application_new(error)
                                                                  : NULL;
  signal(SIGPIPE, SIG_IGN); /* the window that started it may have been killed */
  return application && lift_rendering_run(application, &options, scenario, error);
}

int main(int count, char **arguments) {
  g_autoptr(GError) error = NULL;
  g_auto(LiftWindowOptions) options = {0};
  lift_program_start();
  if (count > 1 && g_str_equal(arguments[1], "plot")) {
    lift_plotting_run(arguments + 1, &error);
    return lift_program_finish(error);
  }
  if (count > 1 && g_str_equal(arguments[1], "analyze")) {
    lift_plotting_analyze(arguments + 1, &error);
    return lift_program_finish(error);
  }
  if (count > 1 && g_str_equal(arguments[1], "render")) {
    render(arguments, &error);
    return lift_program_finish(error);
  }
  if (!lift_window_options_parse(&options, arguments, &error))
    return lift_program_finish(error);

  if (options.common.names_model) {
    if (lift_model_check(options.common.source, &error))
      run(&options, NULL, &error);
    return lift_program_finish(error);
  }

  g_autoptr(LiftScenario) scenario = lift_options_load(&options.common, &error);
  if (scenario && (!options.record || lift_scenario_check_output(scenario, options.record, &error)))
    run(&options, scenario, &error);
  return lift_program_finish(error);
}
