#include "app/window-private.h"

#include "app/application.h"
#include "app/chart-actions.h"
#include "app/controls.h"
#include "app/disk-watch.h"
#include "app/force-strip.h"
#include "app/form.h"
#include "app/model-menu.h"
#include "app/recent.h"
#include "app/selection-card.h"
#include "app/time-bar.h"
#include "app/widgets.h"
#include "base/number.h"

G_DEFINE_FINAL_TYPE(LiftWindow, lift_window, ADW_TYPE_APPLICATION_WINDOW)

static gboolean on_idle(void *data) {
  LIFT_WINDOW(data)->idle = 0;
  return G_SOURCE_REMOVE;
}

/* Slow frames follow each other without a gap, and would starve idle sources, through which
 * libmanette reports a gamepad. So a frame is left empty when those have waited too long. */
static gboolean on_tick(GtkWidget *widget, GdkFrameClock *clock G_GNUC_UNUSED,
                        void *data G_GNUC_UNUSED) {
  const gint64 longest_wait = G_USEC_PER_SEC / 10;
  LiftWindow *self = LIFT_WINDOW(widget);
  gint64 now = g_get_monotonic_time();
  if (!self->idle) {
    self->idle = g_idle_add(on_idle, self);
    self->idle_time = now;
  } else if (now - self->idle_time > longest_wait && !self->has_skipped) {
    self->has_skipped = true;
    return G_SOURCE_CONTINUE;
  }
  self->has_skipped = false;
  lift_session_poll(self->session);
  return G_SOURCE_CONTINUE;
}

/* The frame clock runs only while the flight does. */
static void on_playing(LiftWindow *self) {
  bool playing = lift_session_is_playing(self->session);
  if (self->tick)
    gtk_widget_remove_tick_callback(GTK_WIDGET(self), self->tick);
  self->tick = playing ? gtk_widget_add_tick_callback(GTK_WIDGET(self), on_tick, NULL, NULL) : 0;
  gtk_button_set_icon_name(self->play_button, playing ? "media-playback-pause-symbolic"
                                                      : "media-playback-start-symbolic");
  gtk_widget_set_tooltip_text(GTK_WIDGET(self->play_button),
                              playing ? _("Pause (Space)") : _("Play (Space)"));
}

static void show_speed(LiftWindow *self) {
  g_autofree char *label =
      g_strconcat(lift_number_format(lift_session_get_speed(self->session), 3).text, "×", NULL);
  gtk_menu_button_set_label(self->speed_button, label);
}

static void show_clock(LiftWindow *self) {
  double time = lift_state_get_time(lift_session_get_state(self->session));
  bool can_be_read =
      !lift_session_is_playing(self->session) || lift_session_is_filmed(self->session);
  int decimals = can_be_read && time < 1e4 ? 3 : 1;
  g_autofree char *text = g_strconcat(lift_number_fixed(time, decimals).text, " s", NULL);
  gtk_inscription_set_text(self->clock, text);
}

void lift_window_show_title(LiftWindow *self) {
  const LiftDraft *draft = lift_session_get_draft(self->session);
  const LiftScenario *scenario = lift_draft_get_scenario(draft);
  const LiftLog *log = lift_session_get_log(self->session);
  const char *title = log ? log->name : lift_scenario_get_title(scenario);
  bool is_filmed = lift_session_is_filmed(self->session); /* for those who have no such file */
  const char *path = is_filmed ? NULL : lift_draft_get_path(draft);
  g_autofree char *file = path ? g_filename_display_basename(path) : NULL;
  const char *detail =
      file && strcmp(file, title) != 0 ? file : scenario->setup.system.vehicle.name.text;
  if (log)
    detail = log->scenario ? lift_scenario_get_title(scenario)
             : log->writer ? log->writer
                           : lift_log_get_format_name(log);
  g_autofree char *marked =
      g_strconcat(lift_draft_is_modified(draft) && !is_filmed ? "• " : "", title, NULL);
  g_autofree char *whole = g_strdup_printf(_("%s – Liftscope"), g_strdelimit(marked, "\n", ' '));
  adw_window_title_set_title(self->title, marked);
  adw_window_title_set_subtitle(self->title, strcmp(title, detail) != 0 ? detail : "");
  if (g_strcmp0(whole, gtk_window_get_title(GTK_WINDOW(self))) != 0)
    gtk_window_set_title(GTK_WINDOW(self), whole);
}

/* That a scenario has ended as it should is no news for those who watch a recording. */
static void on_notice(LiftWindow *self, const char *text, gboolean flight_is_over) {
  const LiftState *state = lift_session_get_state(self->session);
  if (!(flight_is_over && state->tick == state->end_tick && self->recorder &&
        lift_recorder_get_state(self->recorder) != LIFT_RECORDER_IDLE))
    lift_notice_show(self->notice, text, flight_is_over);
}

/* Whether nothing will fly it but the user. */
static bool is_lesson(const LiftScenario *scenario, const LiftState *start) {
  const LiftCue *cue = NULL;
  for (int i = start->next_cue; (cue = lift_script_get_cue(scenario->script, i)); i++)
    if (lift_command_flies(&cue->command))
      return false;
  return scenario->topic == LIFT_TOPIC_SCENARIO && scenario->setup.phases.count == 0 &&
         !lift_autopilot_is_engaged(&start->pilot);
}

static void show_lessons_controls(LiftWindow *self) {
  if (!lift_session_get_log(self->session) &&
      !is_lesson(lift_session_get_scenario(self->session), lift_session_get_state(self->session)))
    return;
  gtk_stack_set_visible_child_name(self->pages, "controls");
  gtk_widget_set_visible(self->sidebar, TRUE);
}

static void on_dropped(void *self, const char *path) {
  lift_files_take(LIFT_WINDOW(self)->files, path);
}

static void close_for_good(LiftWindow *self, bool keeps_edits) {
  if (self->closing && lift_recorder_get_state(self->recorder) == LIFT_RECORDER_IDLE)
    lift_window_destroy_soon(GTK_WINDOW(self));
  if (self->closing)
    return;
  self->closing = true;
  self->is_attended = !keeps_edits;
  lift_keeper_finish(self->keeper, keeps_edits);
  lift_window_stop_presenting(self);
  lift_window_remember_layout(self);
  if (lift_recorder_get_state(self->recorder) == LIFT_RECORDER_IDLE)
    lift_window_destroy_soon(GTK_WINDOW(self));
  else
    lift_recorder_stop(self->recorder);
}

static void on_released(LiftWindow *self) {
  close_for_good(self, false);
}

void lift_window_open(LiftWindow *self, const char *source) {
  lift_files_open(self->files, source);
}

void lift_window_leave_flight(LiftWindow *self) {
  lift_journal_leave(self->journal);
}

void lift_window_end(LiftWindow *self) {
  close_for_good(self, true);
}

static gboolean close_request(GtkWindow *window) {
  LiftWindow *self = LIFT_WINDOW(window);
  g_clear_pointer(&self->controllers, g_strfreev);
  if (!self->closing)
    lift_files_release(self->files);
  return TRUE;
}

/* GTK 4.8 never frees a window's actions, and some of them hold its session and its panes. */
static void dispose(GObject *object) {
  g_clear_handle_id(&LIFT_WINDOW(object)->idle, g_source_remove);
  g_auto(GStrv) names = g_action_group_list_actions(G_ACTION_GROUP(object));
  for (char **name = names; name && *name; name++)
    g_action_map_remove_action(G_ACTION_MAP(object), *name);
  G_OBJECT_CLASS(lift_window_parent_class)->dispose(object);
}

/* Not in dispose: the panels borrow the session and the recorder until they are gone. */
static void finalize(GObject *object) {
  LiftWindow *self = LIFT_WINDOW(object);
  g_clear_object(&self->recorder);
  g_clear_object(&self->photographer);
  g_strfreev(self->controllers);
  g_clear_pointer(&self->take, lift_take_free);
  g_clear_object(&self->scope);
  g_clear_object(&self->session);
  G_OBJECT_CLASS(lift_window_parent_class)->finalize(object);
}

static void lift_window_class_init(LiftWindowClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = dispose;
  G_OBJECT_CLASS(class)->finalize = finalize;
  GTK_WINDOW_CLASS(class)->close_request = close_request;

  g_type_ensure(LIFT_TYPE_RECORD_BAR);
  gtk_widget_class_set_template_from_resource(widget_class, LIFT_UI_PATH("window.ui"));
  gtk_widget_class_bind_template_child(widget_class, LiftWindow, title);
  gtk_widget_class_bind_template_child(widget_class, LiftWindow, play_button);
  gtk_widget_class_bind_template_child(widget_class, LiftWindow, speed_button);
  gtk_widget_class_bind_template_child(widget_class, LiftWindow, clock);
  gtk_widget_class_bind_template_child(widget_class, LiftWindow, record_bar);
  gtk_widget_class_bind_template_child(widget_class, LiftWindow, header);
  gtk_widget_class_bind_template_child(widget_class, LiftWindow, countdown);
  gtk_widget_class_bind_template_child(widget_class, LiftWindow, recent_menu);
  gtk_widget_class_bind_template_child(widget_class, LiftWindow, file_button);
  gtk_widget_class_bind_template_child(widget_class, LiftWindow, library_menu);
  gtk_widget_class_bind_template_child(widget_class, LiftWindow, outer_panes);
  gtk_widget_class_bind_template_child(widget_class, LiftWindow, speed_menu);
  gtk_widget_class_bind_template_child(widget_class, LiftWindow, sidebar);
  gtk_widget_class_bind_template_child(widget_class, LiftWindow, pages);
  gtk_widget_class_bind_template_child(widget_class, LiftWindow, banners);
  gtk_widget_class_bind_template_child(widget_class, LiftWindow, lower_pane);
  gtk_widget_class_bind_template_child(widget_class, LiftWindow, inner_panes);
  gtk_widget_class_bind_template_child(widget_class, LiftWindow, stage);
  gtk_widget_class_bind_template_child(widget_class, LiftWindow, charts_pane);
}

static void add_panels(LiftWindow *self) {
  LiftSession *session = self->session;
  gtk_stack_add_titled(self->pages, lift_controls_new(session), "controls", _("Controls"));
  lift_form_add_pages(self->pages, session);
  LiftWardrobe *wardrobe = lift_wardrobe_new(session);
  gtk_box_append(self->banners, GTK_WIDGET(wardrobe));
  self->view = lift_flight_view_new(session, wardrobe, G_ACTION_MAP(self));
  self->notice = lift_flight_view_get_notice(self->view);
  adw_bin_set_child(self->stage, GTK_WIDGET(self->view));
  self->scope = lift_scope_new(session);
  self->charts = lift_charts_pane_new(self->scope);
  lift_chart_actions_add(self->charts, G_ACTION_MAP(self));
  gtk_overlay_add_overlay(GTK_OVERLAY(gtk_widget_get_parent(GTK_WIDGET(self->stage))),
                          lift_selection_card_new(self->scope));
  adw_bin_set_child(self->charts_pane,
                    g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->charts,
                                 "hscrollbar-policy", GTK_POLICY_NEVER, "overlay-scrolling", FALSE,
                                 "propagate-natural-width", TRUE, NULL));
  GtkBox *column = GTK_BOX(gtk_widget_get_parent(GTK_WIDGET(self->outer_panes)));
  gtk_box_append(column, lift_force_strip_new(session));
  gtk_box_append(column, lift_time_bar_new(self->scope));
}

static void add_banners(LiftWindow *self) {
  self->banner = lift_banner_new();
  self->files = lift_files_new(self->session, G_ACTION_MAP(self));
  self->keeper = lift_keeper_new(self->session, self->files);
  lift_window_offer_plugins(self);
  g_signal_connect_swapped(self->files, "released", G_CALLBACK(on_released), self);
  gtk_box_append(self->banners, GTK_WIDGET(self->keeper));
  self->journal = lift_journal_new(self->session, self->files);
  gtk_box_append(self->banners, GTK_WIDGET(self->journal));
  gtk_box_append(self->banners, GTK_WIDGET(lift_files_get_loader(self->files)));
  gtk_box_append(self->banners, lift_disk_watch_new(self->session));
  gtk_box_append(self->banners, GTK_WIDGET(self->files));
  gtk_box_append(self->banners, GTK_WIDGET(self->banner));
}

static void lift_window_init(LiftWindow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  self->session = lift_session_new();
  add_panels(self);
  lift_window_add_pane(self);
  lift_session_follow(self->session, "notify::playing", on_playing, self);
  lift_session_follow(self->session, "notify::speed", show_speed, self);
  lift_session_follow(self->session, "opened", show_lessons_controls, self);
  lift_session_follow(self->session, "started", lift_notice_hide, self->notice);
  lift_session_follow(self->session, "advanced", show_clock, self);
  lift_session_follow(self->session, "edited", lift_window_show_title, self);
  lift_session_follow(self->session, "notice", on_notice, self);

  on_playing(self);
  show_speed(self);
  lift_window_add_actions(self);
  lift_window_add_logs(self);
}

LiftWindow *lift_window_new(GtkApplication *application, LiftDraft *draft, LiftLog *log) {
  LiftWindow *self = g_object_new(LIFT_TYPE_WINDOW, "application", application, NULL);
  add_banners(self);
  lift_widget_take_drops(self, on_dropped);
  lift_window_mind_focus(self);
  lift_window_add_recording(self);
  lift_window_add_results(self);
  lift_window_add_presenting(self);
  lift_model_menu_follow(self->file_button, self->library_menu);
  lift_recent_follow(self->session, self->recent_menu);
  lift_session_open(self->session, draft, log);
  lift_window_recall_layout(self);
  lift_scope_start_over(self->scope);
  show_lessons_controls(self);
  lift_session_poll(self->session);
  gtk_window_set_focus(GTK_WINDOW(self), GTK_WIDGET(self->play_button));
  return self;
}

LiftFlightView *lift_window_get_view(LiftWindow *self) {
  return self->view;
}

LiftScope *lift_window_get_scope(LiftWindow *self) {
  return self->scope;
}

LiftSession *lift_window_get_session(LiftWindow *self) {
  return self->session;
}

LiftRecorder *lift_window_get_recorder(LiftWindow *self) {
  return self->recorder;
}
