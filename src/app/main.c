/* liftscope-window, which `liftscope` starts: one window, run as its command line asks. */
#include "app/application.h"
#include "app/import-memory.h"
#include "app/own-display.h"
#include "app/plotting.h"
#include "app/rendering.h"
#include "app/stats.h"
#include "app/tally-text.h"
#include "app/viewer.h"
#include "app/widgets.h"
#include "base/error.h"
#include "cli/program.h"
#include "cli/sources.h"
#include "cli/window-options.h"
#include "log/open.h"
#include "mesh/loading.h"

#include <glib-unix.h>
#include <glib/gstdio.h>

static const goffset quick_size = 64 << 20; /* of a log that is read before the window opens */

typedef struct {
  const LiftWindowOptions *options;
  LiftApplication *application;
  LiftSession *session; /* NULL for the model viewer */
  LiftLog *log;         /* may be NULL */
  const char *pending;  /* the path of a log for the window to open, or NULL */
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

static gboolean on_signal(void *data) {
  Launch *launch = data;
  for (GList *item = gtk_application_get_windows(GTK_APPLICATION(launch->application)); item;
       item = item->next)
    if (LIFT_IS_WINDOW(item->data))
      lift_window_leave_flight(item->data);
  return quit(launch);
}

/* The flight begins when it can be seen. */
static void on_painted(Launch *launch) {
  const LiftWindowOptions *options = launch->options;
  if (!launch->painted) {
    launch->painted = true;
    if (launch->pending)
      lift_window_open(
          LIFT_WINDOW(gtk_application_get_windows(GTK_APPLICATION(launch->application))->data),
          launch->pending);
    else if (launch->session)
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
  LiftWindow *window = lift_window_new(GTK_APPLICATION(launch->application), draft, launch->log);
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
static void run(const LiftWindowOptions *options, LiftScenario *scenario, LiftLog *log,
                const char *pending, GError **error) {
  g_autoptr(LiftApplication) application = lift_application_new(error);
  g_autoptr(LiftStats) stats = lift_stats_new();
  Launch launch = {.options = options,
                   .application = application,
                   .log = log,
                   .pending = pending,
                   .stats = stats};
  if (!application || !(scenario ? open_window(&launch, scenario, error) : open_viewer(&launch)))
    return;

  signal(SIGXFSZ, SIG_IGN); /* so that the write fails with a message instead */
  g_unix_signal_add(SIGINT, on_signal, &launch);
  g_unix_signal_add(SIGTERM, on_signal, &launch);
  g_application_run(G_APPLICATION(application), 0, NULL);

  if (options->stats)
    lift_stats_write(
        stats, launch.end_time ? launch.end_time : g_get_monotonic_time(),
        launch.session ? lift_state_get_time(lift_session_get_state(launch.session)) : 0, stdout);
  g_clear_object(&launch.session);
  if (launch.failure)
    g_propagate_error(error, launch.failure);
  else if (lift_application_get_sequel(application))
    lift_program_become("liftscope", lift_application_get_sequel(application), error);
}

/* The window opens one that takes long, or that it may have to ask about, unless a script waits. */
static void replay(LiftWindowOptions *options, GError **error) {
  LiftOptions *common = &options->common;
  g_autoptr(LiftTable) head = lift_log_dup_head(common->source);
  GStatBuf status = {0};
  bool is_settled = !head || lift_csv_options_are_given(&common->csv) ||
                    lift_import_memory_recall(head, &common->csv) ||
                    g_str_equal(lift_table_get_column(head, 0)->title, "time [s]");
  bool is_scripted = options->record || options->stats || lift_given(options->quit_after) ||
                     common->overrides || lift_csv_options_are_given(&common->csv);
  if (!is_scripted &&
      (!is_settled || (g_stat(common->source, &status) == 0 && status.st_size > quick_size))) {
    g_autoptr(LiftScenario) scenario = lift_scenario_load("hover", NULL, NULL);
    g_autofree char *path = g_canonicalize_filename(common->source, NULL);
    run(options, scenario, NULL, path, error);
    return;
  }
  g_autoptr(LiftRun) log = lift_options_open_replay(common, common->source, error);
  if (log && (!options->record || lift_run_check_output(log, options->record, error)))
    run(options, log->start, log->log, NULL, error);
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
  bool is_log = lift_options_names_log(&options.common, options.common.source);
  g_autoptr(LiftRun) log =
      is_log ? lift_options_open_replay(&options.common, options.common.source, error) : NULL;
  if (is_log && !(log && lift_run_check_output(log, options.output, error)))
    return FALSE;
  g_autoptr(LiftScenario) scenario =
      log ? lift_scenario_ref(log->start) : lift_options_load(&options.common, error);
  g_autoptr(LiftApplication) application =
      scenario && lift_rendering_check(&options, scenario, error) ? lift_application_new(error)
                                                                  : NULL;
  signal(SIGPIPE, SIG_IGN); /* the window that started it may have been killed */
  return application &&
         lift_rendering_run(application, &options, scenario, log ? log->log : NULL, error);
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
      run(&options, NULL, NULL, NULL, &error);
    return lift_program_finish(error);
  }

  if (lift_options_names_log(&options.common, options.common.source)) {
    replay(&options, &error);
    return lift_program_finish(error);
  }

  g_autoptr(LiftScenario) scenario = lift_options_load(&options.common, &error);
  if (scenario && (!options.record || lift_scenario_check_output(scenario, options.record, &error)))
    run(&options, scenario, NULL, NULL, &error);
  return lift_program_finish(error);
}
