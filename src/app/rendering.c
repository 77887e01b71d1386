#include "app/rendering.h"

#include "app/easel.h"
#include "app/render-window.h"
#include "app/window.h"
#include "base/error.h"
#include "cli/program.h"
#include "cli/progress.h"
#include "video/video.h"

enum {
  MOST_ITERATIONS = 20, /* of the main loop between two frames */
  RUN_UP_SECONDS = 10,  /* before the first picture, in which the camera settles */
};

typedef struct {
  const LiftRenderOptions *options;
  LiftWindow *window; /* never shown: it lends its parts to the next */
  LiftSession *session;
  LiftRenderWindow *host;
  LiftVideo *video;
  LiftEasel easel;
  int width, height; /* of the pictures */
  LiftProgress progress;
} Rendering;

gboolean lift_rendering_check(const LiftRenderOptions *options, const LiftScenario *scenario,
                              GError **error) {
  const LiftVideoFormat *format = lift_video_format_find(options->output, error);
  if (!format || !lift_scenario_check_output(scenario, options->output, error))
    return FALSE;
  bool is_still = lift_video_format_is_still(format);
  if (is_still && !lift_given(options->at))
    return lift_fail(error, LIFT_ERROR_USAGE,
                     _("one .png holds one moment. Give its time with --at, or write every frame "
                       "with a name like frames/%%05d.png."));
  if (lift_given(options->at) && (!is_still || lift_given(options->duration)))
    return lift_fail(error, LIFT_ERROR_USAGE,
                     _("--at is for one picture. Name a single .png and give no --duration, or "
                       "leave --at out."));
  return TRUE;
}

/* Time. */

static const LiftState *get_state(const Rendering *self) {
  return lift_session_get_state(self->session);
}

static double get_frame_time(const Rendering *self) {
  return self->options->speed / self->options->rate;
}

static gboolean heed_user(Rendering *self, double fraction, GError **error) {
  for (int i = 0; i < MOST_ITERATIONS && g_main_context_iteration(NULL, FALSE);)
    i++;
  if (lift_render_window_is_cancelled(self->host))
    return lift_fail(error, LIFT_ERROR_FAILED, _("cancelled."));
  return lift_progress_update(&self->progress, fraction, error);
}

/* To the step nearest a time, and until any 3D model that is worn there has loaded. */
static gboolean advance(Rendering *self, double time, double fraction, GError **error) {
  LiftFlightView *view = lift_window_get_view(self->window);
  if (!lift_session_fly_to(self->session, llround(time / get_state(self)->step), error))
    return FALSE;
  for (; heed_user(self, fraction, error); g_usleep(G_TIME_SPAN_MILLISECOND))
    if (!lift_flight_view_is_loading(view)) {
      lift_flight_view_pass_time(view, 1.0 / self->options->rate);
      return TRUE;
    }
  return FALSE;
}

/* False once the video has failed, which then says why. */
static bool shoot(Rendering *self, gint64 frame, double fraction) {
  g_autoptr(GskRenderNode) node = lift_film_set_shoot(lift_render_window_get_set(self->host));
  LiftPicture *picture = lift_video_await_picture(self->video, self->width, self->height);
  if (!picture)
    return false;
  lift_easel_draw(&self->easel, node, picture);
  lift_video_add_picture(self->video, picture, frame);
  lift_render_window_show(self->host, self->easel.surface, frame, fraction);
  return true;
}

static gboolean run_up(Rendering *self, double at, GError **error) {
  for (int second = 0; second < at - RUN_UP_SECONDS; second += RUN_UP_SECONDS)
    if (!advance(self, second, second / at, error))
      return FALSE;
  for (gint64 left = (gint64)(fmin(at, RUN_UP_SECONDS) / get_frame_time(self) + 1e-9); left >= 0;
       left--)
    if (!advance(self, at - (double)left * get_frame_time(self), 1, error))
      return FALSE;
  return TRUE;
}

static gboolean film_moment(Rendering *self, GError **error) {
  if (!run_up(self, self->options->at, error))
    return FALSE;
  shoot(self, 0, 1);
  return TRUE;
}

/* By its phases, or by a crash that it cannot fly on from. */
static bool has_ended_early(const Rendering *self, double longest) {
  const LiftState *state = get_state(self);
  return !lift_given(self->options->duration) && state->tick >= state->end_tick &&
         state->end_tick < lift_tick_at(longest, state->step);
}

static gboolean film_flight(Rendering *self, GError **error) {
  const LiftScenario *scenario = lift_session_get_scenario(self->session);
  const LiftLog *log = lift_session_get_log(self->session);
  bool may_end = !log && !lift_given(self->options->duration) &&
                 lift_plan_has_end(scenario->plan) && lift_scenario_has_end(scenario);
  double from = self->options->from;
  double duration = lift_given_or(self->options->duration,
                                  (log ? log->duration : scenario->setup.duration) - from);
  if (from > 0 && duration <= 0)
    return lift_fail(error, LIFT_ERROR_INPUT,
                     _("the flight ends before --from. Give an earlier time."));
  if (from > 0 && !run_up(self, from, error))
    return FALSE;
  double longest = lift_given_or(duration, may_end ? LIFT_MAX_DURATION : LIFT_USUAL_DURATION);
  gint64 count = MAX((gint64)ceil(longest / get_frame_time(self) - 1e-6), 1);

  for (gint64 frame = 0; frame < count; frame++) {
    double fraction = (double)frame / (double)count;
    double by_phase = (double)get_state(self)->plan.phase / MAX(scenario->plan->count, 1);
    if (!advance(self, from + (double)frame * get_frame_time(self),
                 may_end ? fmax(fraction, by_phase) : fraction, error))
      return FALSE;
    if (!shoot(self, frame, may_end ? (double)NAN : fraction) ||
        has_ended_early(self, from + longest))
      break;
  }
  return TRUE;
}

/* Setting up. */

static void fix_settings(LiftApplication *application, const LiftRenderOptions *options) {
  adw_style_manager_set_color_scheme(adw_style_manager_get_default(),
                                     options->is_dark ? ADW_COLOR_SCHEME_FORCE_DARK
                                                      : ADW_COLOR_SCHEME_FORCE_LIGHT);
  /* Coloured fringes suit one screen's subpixels, and no video. */
  g_object_set(gtk_settings_get_default(), "gtk-enable-animations", FALSE, "gtk-xft-rgba", "none",
               NULL);
  lift_application_magnify(application, options->presenting ? LIFT_PRESENTING_TEXT : 1);
}

static gboolean open_host(Rendering *self, GError **error) {
  const LiftRenderOptions *options = self->options;
  GtkWidget *host = GTK_WIDGET(self->host);
  g_autoptr(GtkWidget) subject = lift_window_lend(self->window, options->area, options->presenting);
  gtk_widget_insert_action_group(host, "win", G_ACTION_GROUP(self->window));
  self->width = options->width;
  self->height = options->height;
  lift_film_set_stage(lift_render_window_get_set(self->host), subject,
                      options->presenting ? LIFT_PRESENTING_BOLDNESS : 0, &self->width,
                      &self->height);
  gtk_window_present(GTK_WINDOW(host));
  while (!gtk_widget_get_mapped(subject))
    g_main_context_iteration(NULL, TRUE);

  if (options->area == LIFT_AREA_CHARTS ||
      lift_flight_view_can_draw(lift_window_get_view(self->window)))
    return TRUE;
  return lift_fail(error, LIFT_ERROR_FAILED,
                   _("OpenGL does not work here, so there is no 3D view. Install Mesa (on Debian, "
                     "libgl1-mesa-dri), or render only the charts with --area charts."));
}

static gboolean film(Rendering *self, GError **error) {
  const LiftRenderOptions *options = self->options;
  self->session = lift_window_get_session(self->window);
  g_object_set(self->session, "speed", options->speed, "ned",
               options->common.frame == LIFT_FRAME_NED, NULL);
  lift_window_set_pane(self->window, &options->pane);
  self->host = lift_render_window_new(options->output);
  gboolean ok =
      open_host(self, error) && (lift_given(options->at) ? film_moment : film_flight)(self, error);
  lift_progress_clear(&self->progress);

  const char *faults = lift_flight_view_get_faults(lift_window_get_view(self->window));
  if (faults && *faults)
    lift_program_say(_("warning"), faults);
  lift_easel_clear(&self->easel);
  gtk_window_destroy(GTK_WINDOW(self->host));
  gtk_window_destroy(GTK_WINDOW(self->window));
  return ok;
}

gboolean lift_rendering_run(LiftApplication *application, const LiftRenderOptions *options,
                            LiftScenario *scenario, LiftLog *log, GError **error) {
  const LiftVideoSettings settings = {options->rate, options->width, .height = options->height};
  g_autoptr(LiftDraft) draft = lift_draft_new(scenario, error);
  g_autoptr(LiftVideo) video =
      draft ? lift_video_new(options->output, &settings, NULL, NULL, error) : NULL;
  if (!video)
    return FALSE;

  fix_settings(application, options);
  Rendering rendering = {.options = options, .video = video};
  lift_progress_start(&rendering.progress, FALSE);
  rendering.window =
      lift_window_new_for_filming(GTK_APPLICATION(application), g_steal_pointer(&draft), log);
  g_autoptr(GError) reason = NULL;
  if (!film(&rendering, &reason))
    lift_video_abandon(video, reason);
  return lift_video_finish(video, error);
}
