#include "app/journal.h"

#include "app/banner.h"
#include "app/task.h"
#include "live/flight-file.h"

#include <glib/gstdio.h>

#define PARTIAL ".partial.ulg"

static const double least_length = 20;                 /* simulated s */
static const gint64 interval = 2 * G_TIME_SPAN_SECOND; /* of the wall clock */
static const guint64 bytes_to_halve = 32 << 20;        /* which keeps 24 hours within 300 MB */

enum {
  MOST_KEPT = 3 /* of the flights that were cut short */
};

/* The file of one run. Only its task touches it while that runs. */
typedef struct {
  LiftOutput *output;
  LiftFlightFile *file;
  LiftFlightPiece *piece; /* that is being written */
  bool is_over, is_kept;
} Volume;

struct _LiftJournal {
  AdwBin parent_instance;
  LiftSession *session;
  LiftFiles *files;
  LiftBanner *banner;
  char *found; /* the path of the one on offer */

  Volume *volume;
  const LiftRun *run; /* only to tell it from another, with its number */
  int run_number;
  gint64 written_tick, due_time;
  guint timer;
  bool has_failed; /* for this run */
};

G_DEFINE_FINAL_TYPE(LiftJournal, lift_journal, ADW_TYPE_BIN)

static char *dup_folder(void) {
  return g_build_filename(g_get_user_state_dir(), "liftscope", "flights", NULL);
}

/* Writing. */

static void free_volume(Volume *volume) {
  if (volume->output && !volume->is_kept)
    lift_output_discard(volume->output);
  g_clear_pointer(&volume->file, lift_flight_file_free);
  g_clear_pointer(&volume->output, lift_output_free);
  g_free(volume);
}

static void close_volume(LiftJournal *self) {
  Volume *volume = g_steal_pointer(&self->volume);
  if (volume && volume->piece)
    volume->is_over = true;
  else if (volume)
    free_volume(volume);
  self->written_tick = 0;
}

static void write_piece(void *data, GError **error) {
  Volume *volume = data;
  if (!volume->output) {
    g_autofree char *folder = dup_folder();
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    g_autofree char *name = g_date_time_format(now, "flight-%Y-%m-%d-%H%M%S.ulg");
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_mkdir_with_parents(folder, 0700);
    volume->output = lift_output_new(path, error);
    volume->file = volume->output ? lift_flight_file_new(volume->output, bytes_to_halve) : NULL;
  }
  if (volume->file)
    lift_flight_file_extend(volume->file, volume->piece, error);
}

static void look_soon(LiftJournal *self);

static void on_written(void *owner, void *data, const GError *error) {
  LiftJournal *self = owner;
  Volume *volume = data;
  g_clear_pointer(&volume->piece, lift_flight_piece_free);
  if (volume->is_over) {
    free_volume(volume);
  } else if (error) {
    g_autofree char *text =
        g_strdup_printf(_("This flight would not survive a crash. %s"), error->message);
    lift_session_tell(self->session, text);
    self->has_failed = true;
  } else {
    look_soon(self);
  }
}

/* A what-if is had again from its scenario in no time. */
static bool has_news(LiftJournal *self) {
  const LiftRun *run = lift_session_get_run(self->session);
  bool is_what_if = lift_session_is_what_if(self->session);
  return !self->has_failed && !is_what_if && !run->log && run->end.tick > self->written_tick &&
         lift_run_get_duration(run) >= least_length;
}

static gboolean on_due(void *data) {
  LiftJournal *self = data;
  self->timer = 0;
  if (!has_news(self) || (self->volume && self->volume->piece))
    return G_SOURCE_REMOVE;
  const LiftRun *run = lift_session_get_run(self->session);
  self->volume = self->volume ? self->volume : g_new0(Volume, 1);
  self->volume->piece = lift_flight_piece_new(run);
  self->written_tick = run->end.tick;
  self->due_time = g_get_monotonic_time() + interval;
  lift_task_start(self, write_piece, on_written, self->volume);
  return G_SOURCE_REMOVE;
}

static void look_soon(LiftJournal *self) {
  if (!self->timer && has_news(self))
    self->timer = g_timeout_add((guint)(MAX(self->due_time - g_get_monotonic_time(), 0) / 1000),
                                on_due, self);
}

static void on_runs_changed(LiftJournal *self) {
  const LiftRun *run = lift_session_get_run(self->session);
  if (run != self->run || run->number != self->run_number) {
    close_volume(self);
    self->has_failed = false;
  }
  self->run = run;
  self->run_number = run->number;
}

void lift_journal_leave(LiftJournal *self) {
  if (self->volume)
    self->volume->is_kept = true;
}

/* Offering. */

static int compare_newest_first(const void *a, const void *b) {
  return strcmp(*(char *const *)b, *(char *const *)a);
}

/* The newest that has not been opened since. Only a few are kept, opened or not. */
static char *find_abandoned(void) {
  g_autofree char *folder = dup_folder();
  g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
  g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
  for (const char *name; listing && (name = g_dir_read_name(listing));) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    if (g_regex_match_simple("^flight-[-0-9]+(\\.partial)?\\.ulg$", name, G_REGEX_RAW, 0) &&
        lift_output_is_abandoned(path))
      g_ptr_array_add(paths, g_steal_pointer(&path));
  }
  g_ptr_array_sort(paths, compare_newest_first);
  char *found = NULL;
  for (guint i = 0; i < paths->len; i++)
    if (i >= MOST_KEPT)
      g_unlink(paths->pdata[i]);
    else if (!found && g_str_has_suffix(paths->pdata[i], PARTIAL))
      found = g_strdup(paths->pdata[i]);
  return found;
}

static void offer_next(LiftJournal *self) {
  g_free(self->found);
  self->found = find_abandoned();
  lift_banner_show(self->banner,
                   self->found ? _("A flight was under way when Liftscope last stopped.") : NULL,
                   false);
}

static void on_discard(LiftJournal *self) {
  if (g_unlink(self->found) == 0)
    offer_next(self);
  else
    lift_banner_hide(self->banner);
}

static void on_open(LiftJournal *self) {
  g_autofree char *path =
      g_strdup_printf("%.*s.ulg", (int)(strlen(self->found) - strlen(PARTIAL)), self->found);
  lift_files_open(self->files, g_rename(self->found, path) == 0 ? path : self->found);
  lift_banner_hide(self->banner);
  lift_session_tell(self->session, _("To keep this flight, choose Save Flight as ULog."));
}

static void dispose(GObject *object) {
  LiftJournal *self = LIFT_JOURNAL(object);
  g_clear_handle_id(&self->timer, g_source_remove);
  g_clear_pointer(&self->found, g_free);
  close_volume(self);
  G_OBJECT_CLASS(lift_journal_parent_class)->dispose(object);
}

static void lift_journal_class_init(LiftJournalClass *class) {
  G_OBJECT_CLASS(class)->dispose = dispose;
}

static void lift_journal_init(LiftJournal *self) {
  self->banner = lift_banner_new();
  lift_banner_add_button(self->banner, _("Open Flight"), G_CALLBACK(on_open), self);
  lift_banner_add_button(self->banner, _("Discard Flight"), G_CALLBACK(on_discard), self);
  adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->banner));
  offer_next(self);
}

LiftJournal *lift_journal_new(LiftSession *session, LiftFiles *files) {
  LiftJournal *self = g_object_new(LIFT_TYPE_JOURNAL, NULL);
  self->session = session;
  self->files = files;
  lift_session_follow(session, "runs-changed", on_runs_changed, self);
  lift_session_follow(session, "readout", look_soon, self);
  return self;
}
