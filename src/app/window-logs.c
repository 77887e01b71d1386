/* The window's actions for logs: comparing with one, flying one, and saving a flight as one. */
#include "app/window-private.h"

#include "app/compare-dialog.h"
#include "app/task.h"
#include "app/widgets.h"
#include "base/input-file.h"
#include "live/flight-file.h"
#include "live/reenactment.h"
#include "live/replay.h"

#define SAVING "lift-saving"

/* Comparing. */

static void on_ghost_chosen(void *self, const char *path) {
  if (path)
    lift_loader_add_ghost(lift_files_get_loader(LIFT_WINDOW(self)->files), path);
}

LIFT_ACTION(on_compare_with) {
  const LiftLog *log = lift_session_get_log(LIFT_WINDOW(data)->session);
  g_autofree char *folder = log ? g_path_get_dirname(log->path) : g_get_current_dir();
  lift_choose_file(
      data,
      &(LiftFileQuestion){_("Compare With a Log or a Scenario"), _("Logs and scenarios"),
                          LIFT_WORDS(LIFT_LOG_SUFFIXES, "yaml", "yml"), .folder = folder},
      on_ghost_chosen);
}

LIFT_ACTION(on_compare) {
  lift_dialog_present(lift_compare_dialog_new(LIFT_WINDOW(data)->scope), data);
}

LIFT_ACTION(on_columns) {
  lift_loader_revise_columns(lift_files_get_loader(LIFT_WINDOW(data)->files));
}

/* Flying. */

/* Nobody is asked about edits, since those of the vehicle, the world and the charts go along. */
void lift_window_fly_log(LiftWindow *self, double from, double to, int orders) {
  const LiftRun *run = lift_session_get_run(self->session);
  LiftReenactment wish = {from - run->shift, to - run->shift, orders,
                          lift_draft_is_modified(lift_session_get_draft(self->session))};
  g_autoptr(GError) error = NULL;
  g_autoptr(LiftScenario) scenario =
      lift_reenactment_new(&wish, run->log, run->start, run->start->document.source.folder, &error);
  LiftDraft *draft = scenario ? lift_draft_new(scenario, &error) : NULL;
  lift_banner_show(self->banner, error ? error->message : NULL, true);
  if (!draft)
    return;
  LiftRun *ghost = lift_replay_new(run->log, run->start);
  lift_replay_set_shift(ghost, -wish.from);
  lift_session_open(self->session, draft, NULL);
  lift_session_add_ghost(self->session, ghost);
  lift_session_set_playing(self->session, true);
  lift_session_tell(self->session, scenario->setup.description.text);
}

LIFT_ACTION(on_fly_log) {
  LiftExtent selection = lift_scope_get_selection(LIFT_WINDOW(data)->scope);
  lift_window_fly_log(
      data, selection.low, selection.high > selection.low ? selection.high : (double)NAN,
      MAX(lift_words_find(g_variant_get_string(value, NULL), LIFT_ORDERS_CHOICES), 0));
}

/* Saving. */

typedef struct {
  LiftFlightPiece *piece; /* or else */
  char *original;
  char *path;
} Saving;

static void free_saving(void *data) {
  Saving *saving = data;
  g_clear_pointer(&saving->piece, lift_flight_piece_free);
  g_free(saving->original);
  g_free(saving->path);
  g_free(saving);
}

static void copy_file(const char *original, const char *path, GError **error) {
  g_autoptr(FILE) input = fopen(original, "rbe");
  g_autoptr(LiftOutput) output =
      input || lift_input_file_fail(error) ? lift_output_new(path, error) : NULL;
  char bytes[1 << 16];
  for (size_t size; output && (size = fread(bytes, 1, sizeof bytes, input)) > 0;)
    fwrite(bytes, 1, size, lift_output_get_stream(output));
  if (output &&
      !((!ferror(input) || lift_input_file_fail(error)) && lift_output_commit(output, error)))
    lift_output_discard(output);
}

static void save(void *data, GError **error) {
  const Saving *saving = data;
  if (saving->piece)
    lift_flight_piece_save(saving->piece, saving->path, error);
  else
    copy_file(saving->original, saving->path, error);
}

static void on_saved(void *window, void *data, const GError *error) {
  if (window)
    lift_window_tell_of_file(window, ((Saving *)data)->path, error);
  free_saving(data);
}

static void on_flight_named(void *window, const char *path) {
  if (!path)
    g_object_set_data(window, SAVING, NULL);
  Saving *saving = g_object_steal_data(window, SAVING);
  if (!saving)
    return;
  saving->path = g_strdup(path);
  lift_banner_show(LIFT_WINDOW(window)->banner, _("Saving the flight…"), false);
  lift_task_start(window, save, on_saved, saving);
}

/* It ends now, though the flight goes on behind the chooser. A log of ours is copied. */
LIFT_ACTION(on_save_flight) {
  LiftWindow *self = data;
  const LiftRun *run = lift_session_get_run(self->session);
  if (run->end.tick == 0) {
    lift_session_tell(self->session, _("Nothing has been flown yet. Fly, and then save."));
    return;
  }
  Saving saving = {run->log ? NULL : lift_flight_piece_new(run),
                   g_strdup(run->log ? run->log->path : NULL), NULL};
  g_object_set_data_full(data, SAVING, g_memdup2(&saving, sizeof saving), free_saving);
  lift_window_choose_result(self, _("Save the Flight as ULog"), NULL, LIFT_WORDS("ulg"),
                            on_flight_named);
}

/* The loops that the pane shows would be the stand-in's. */
static void on_opened(LiftWindow *self) {
  const LiftLog *log = lift_session_get_log(self->session);
  if (log)
    g_action_group_change_action_state(G_ACTION_GROUP(self), "pane", g_variant_new_string("none"));
  lift_window_enable(self, "pane", !log);
  lift_window_enable(self, "fly-log", log);
  lift_window_enable(self, "columns", log && log->format == LIFT_LOG_CSV);
  lift_window_enable(self, "save-flight", !log || log->scenario);
}

void lift_window_add_logs(LiftWindow *self) {
  static const GActionEntry entries[] = {{"compare-with", .activate = on_compare_with},
                                         {"compare", .activate = on_compare},
                                         {"columns", .activate = on_columns},
                                         {"fly-log", on_fly_log, .parameter_type = "s"},
                                         {"save-flight", .activate = on_save_flight}};
  g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
  lift_session_follow(self->session, "opened", on_opened, self);
}
