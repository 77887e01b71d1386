/* Saving the draft, and leaving it only once nothing would be lost. */
#include "app/files-private.h"

#include "app/chooser.h"
#include "app/draft-row.h"
#include "app/question.h"
#include "app/widgets.h"

G_DEFINE_FINAL_TYPE(LiftFiles, lift_files, ADW_TYPE_BIN)

static guint released_signal;

static LiftDraft *get_draft(LiftFiles *self) {
  return lift_session_get_draft(self->session);
}

/* Of the draft, or else of the log; NULL if neither has one. */
static const char *get_path(LiftFiles *self) {
  const LiftLog *log = lift_session_get_log(self->session);
  const char *path = lift_draft_get_path(get_draft(self));
  return !path && log ? log->path : path;
}

void lift_files_show_fault(LiftFiles *self, const GError *error) {
  lift_banner_show(self->banner, error ? error->message : NULL, true);
  g_clear_pointer(&self->warnings, g_free);
}

static void stay(LiftFiles *self) {
  self->is_leaving = false;
  g_clear_pointer(&self->next, lift_draft_free);
  g_clear_pointer(&self->next_log, lift_log_unref);
}

static void leave(LiftFiles *self) {
  self->is_leaving = false;
  if (!self->next) {
    g_signal_emit(self, released_signal, 0);
    return;
  }
  g_autoptr(LiftLog) log = g_steal_pointer(&self->next_log);
  lift_loader_cancel(self->loader);
  lift_session_open(self->session, g_steal_pointer(&self->next), log);
  lift_session_set_playing(self->session, self->next_plays);
}

static void ask(LiftFiles *self, const char *heading, const char *body, const char *const *answers,
                GCallback on_answer) {
  g_set_weak_pointer(&self->question, lift_question_ask(self, heading, body, answers, on_answer));
}

/* Saving. */

static void write_target(LiftFiles *self) {
  g_autoptr(GError) error = NULL;
  lift_draft_save(get_draft(self), self->target, &error);
  lift_files_show_fault(self, error);
  if (error) {
    stay(self);
    return;
  }
  g_free(self->last_folder);
  self->last_folder = g_path_get_dirname(lift_draft_get_path(get_draft(self)));
  lift_session_draft_changed(self->session);
  if (self->is_leaving)
    leave(self);
}

static void on_replace_answered(LiftFiles *self, const char *answer) {
  (g_str_equal(answer, "lose") ? write_target : stay)(self);
}

/* `doubt` says why replacing the file needs asking, if it does. */
static void save_to(LiftFiles *self, const char *path, const char *doubt) {
  g_free(self->target);
  self->target = g_strdup(path);
  if (!doubt) {
    write_target(self);
    return;
  }
  g_autofree char *name =
      g_filename_display_basename(path ? path : lift_draft_get_path(get_draft(self)));
  g_autofree char *heading = g_strdup_printf(_("Replace “%s”?"), name);
  ask(self, heading, doubt, LIFT_WORDS("lose", _("_Replace")), G_CALLBACK(on_replace_answered));
}

static void on_target_chosen(void *self, const char *path) {
  if (path)
    save_to(self, path, NULL);
  else
    stay(self);
}

char *lift_files_dup_stem(LiftFiles *self) {
  const char *path = get_path(self);
  g_autofree char *name =
      path ? g_filename_display_basename(path)
           : g_utf8_strdown(lift_scenario_get_title(lift_session_get_scenario(self->session)), -1);
  g_autoptr(GRegex) unwanted =
      g_regex_new(path ? "(\\.lift)?\\.\\w+$" : "\\W+", G_REGEX_CASELESS, 0, NULL);
  return g_regex_replace_literal(unwanted, path ? name : lift_words_excerpt(name).text, -1, 0,
                                 path ? "" : "-", 0, NULL);
}

char *lift_files_dup_folder(LiftFiles *self) {
  const char *path = get_path(self);
  return path                ? g_path_get_dirname(path)
         : self->last_folder ? g_strdup(self->last_folder)
                             : g_get_current_dir();
}

void lift_files_choose_new(LiftFiles *self, const char *title, const char *stem, void *owner,
                           LiftChosenFunc chosen) {
  g_autofree char *folder = lift_files_dup_folder(self);
  g_autofree char *name = g_strconcat(stem, LIFT_SUFFIX, NULL);
  lift_choose_file(owner,
                   &(LiftFileQuestion){title, _("Scenarios and vehicles"),
                                       LIFT_WORDS("yaml", "yml"), name, folder, LIFT_SUFFIX},
                   chosen);
}

static void save_as(LiftFiles *self) {
  g_autofree char *stem = lift_files_dup_stem(self);
  lift_files_choose_new(self, _("Save As"), stem, self, on_target_chosen);
}

static void save(LiftFiles *self) {
  if (!lift_draft_get_path(get_draft(self)))
    save_as(self);
  else
    save_to(self, NULL,
            lift_draft_is_stale(get_draft(self))
                ? _("Another program has changed it, and saving would undo those changes.")
                : NULL);
}

/* Leaving a draft. */

static void on_save_answered(LiftFiles *self, const char *answer) {
  (g_str_equal(answer, "save") ? save : g_str_equal(answer, "lose") ? leave : stay)(self);
}

static void prepare_to_leave(LiftFiles *self, LiftDraft *next, LiftLog *log) {
  stay(self);
  self->next = next;
  self->next_log = log ? lift_log_ref(log) : NULL;
  self->is_leaving = true;
  if (self->question && gtk_widget_get_visible(GTK_WIDGET(self->question)))
    return; /* its answer will do */
  if (!lift_draft_is_modified(get_draft(self))) {
    leave(self);
    return;
  }
  g_autofree char *body =
      g_strdup_printf(_("“%s” has edits that are not saved."),
                      lift_scenario_get_title(lift_session_get_scenario(self->session)));
  const char *label = lift_draft_get_path(get_draft(self)) ? _("_Save") : _("_Save As…");
  ask(self, _("Save Changes?"), body, LIFT_WORDS("lose", _("_Discard"), "save", label),
      G_CALLBACK(on_save_answered));
}

void lift_files_release(LiftFiles *self) {
  lift_form_row_commit_focused(self);
  prepare_to_leave(self, NULL, NULL);
}

void lift_files_open_draft(LiftFiles *self, LiftDraft *draft) {
  self->next_plays = true;
  prepare_to_leave(self, draft, NULL);
}

gboolean lift_files_jump(LiftFiles *self, const char *source, GError **error) {
  g_autoptr(LiftScenario) scenario = lift_scenario_load(source, NULL, error);
  LiftDraft *draft = scenario ? lift_draft_new(scenario, error) : NULL;
  if (!draft)
    return FALSE;
  self->next_plays = !lift_session_is_held(self->session) || lift_session_is_what_if(self->session);
  prepare_to_leave(self, draft, NULL);
  return TRUE;
}

static void on_loaded(LiftFiles *self, LiftRun *loaded) {
  g_autoptr(LiftRun) run = loaded;
  g_autoptr(GError) error = NULL;
  LiftDraft *draft = lift_draft_new(run->start, &error);
  lift_files_show_fault(self, error);
  self->next_plays = true;
  if (draft)
    prepare_to_leave(self, draft, run->log);
}

LiftLoader *lift_files_get_loader(LiftFiles *self) {
  return self->loader;
}

/* Actions. */

LIFT_ACTION(on_save) {
  stay(data);
  if (lift_form_row_commit_focused(data))
    (g_str_equal(g_action_get_name(G_ACTION(action)), "save") ? save : save_as)(data);
}

static const char *const travel_actions[] = {[LIFT_UNDO] = "undo", [LIFT_REDO] = "redo", NULL};

/* Typing that was not entered is the first thing to take back. */
LIFT_ACTION(on_travel) {
  LiftFiles *self = data;
  LiftTravel travel = lift_words_find(g_action_get_name(G_ACTION(action)), travel_actions);
  g_autoptr(GError) error = NULL;
  if (lift_form_row_revert_focused(self) && travel == LIFT_UNDO)
    return;
  if (lift_draft_travel(get_draft(self), travel, &error))
    lift_session_draft_changed(self->session);
  else
    lift_files_show_fault(self, error);
}

static const GActionEntry entries[] = {{"save", .activate = on_save},
                                       {"save-as", .activate = on_save},
                                       {"undo", .activate = on_travel},
                                       {"redo", .activate = on_travel}};

/* The same ones do not bring back a banner that the user has closed. */
static void show_warnings(LiftFiles *self) {
  const LiftLog *log = lift_session_get_log(self->session);
  char *warnings = !log                     ? lift_draft_row_list_warnings(self->session)
                   : log->warnings->len > 0 ? g_strjoinv("\n", (char **)log->warnings->pdata)
                                            : g_strdup("");
  if (g_strcmp0(warnings, self->warnings) != 0)
    lift_banner_show(self->banner, warnings, false);
  g_free(self->warnings);
  self->warnings = warnings;
}

static void on_edited(LiftFiles *self) {
  if (self->warnings && lift_draft_can_travel(get_draft(self), LIFT_UNDO))
    lift_files_show_fault(self, NULL);
  else if (self->warnings)
    show_warnings(self); /* a base or the heights may have been reloaded */
  for (LiftTravel travel = LIFT_UNDO; travel <= LIFT_REDO; travel++)
    g_simple_action_set_enabled(
        G_SIMPLE_ACTION(g_action_map_lookup_action(self->actions, travel_actions[travel])),
        lift_draft_can_travel(get_draft(self), travel));
}

static void on_opened(LiftFiles *self) {
  g_clear_pointer(&self->warnings, g_free);
  show_warnings(self);
}

static void finalize(GObject *object) {
  LiftFiles *self = LIFT_FILES(object);
  stay(self);
  g_clear_weak_pointer(&self->question);
  g_free(self->target);
  g_free(self->last_folder);
  g_clear_pointer(&self->revised_base, lift_draft_free);
  g_free(self->warnings);
  G_OBJECT_CLASS(lift_files_parent_class)->finalize(object);
}

static void lift_files_class_init(LiftFilesClass *class) {
  G_OBJECT_CLASS(class)->finalize = finalize;
  released_signal = g_signal_new("released", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void lift_files_init(LiftFiles *self) {
  self->banner = lift_banner_new();
  adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->banner));
}

LiftFiles *lift_files_new(LiftSession *session, GActionMap *actions) {
  LiftFiles *self = g_object_new(LIFT_TYPE_FILES, NULL);
  self->session = session;
  self->actions = actions;
  self->loader = lift_loader_new(session);
  g_signal_connect_swapped(self->loader, "loaded", G_CALLBACK(on_loaded), self);
  g_action_map_add_action_entries(actions, entries, G_N_ELEMENTS(entries), self);
  lift_files_add_opening(self);
  lift_files_add_vehicle(self);
  lift_session_follow(session, "opened", on_opened, self);
  lift_session_follow(session, "edited", on_edited, self);
  return self;
}
