/* Save Vehicle: into the file that the vehicle is based on, or into a new one. */
#include "app/files-private.h"

#include "app/form-row.h"
#include "app/question.h"
#include "app/widgets.h"
#include "base/error.h"
#include "edit/vehicle-file.h"
#include "live/difference.h"

enum {
  MOST_LISTED = 10
};

static void tell_of_saving(LiftFiles *self, const char *path, const GError *error) {
  g_autofree char *name = g_filename_display_basename(path);
  g_autofree char *text = g_strdup_printf(_("Saved the vehicle in %s"), name);
  lift_files_show_fault(self, error);
  if (!error)
    lift_session_tell(self->session, text);
}

static void on_chosen(void *data, const char *path) {
  LiftFiles *self = data;
  if (!path)
    return;
  g_autoptr(GError) error = NULL;
  lift_vehicle_file_save(lift_session_get_scenario(self->session), path, &error);
  tell_of_saving(self, path, error);
}

static void choose_new(LiftFiles *self) {
  g_autofree char *stem = lift_files_dup_stem(self);
  g_autofree char *name = g_strdup_printf(_("%s-vehicle"), stem);
  lift_files_choose_new(self, _("Save Vehicle"), name, self, on_chosen);
}

static void save_base(LiftFiles *self, LiftDraft *base) {
  g_autoptr(GError) error = NULL;
  if (lift_draft_is_stale(base))
    lift_fail(&error, LIFT_ERROR_FAILED,
              _("That file has just changed on disk. Choose Save Vehicle again."));
  else if (lift_draft_save(base, NULL, &error))
    lift_vehicle_file_rely(lift_session_get_draft(self->session), &error);
  lift_session_draft_changed(self->session);
  tell_of_saving(self, lift_draft_get_path(base), error);
}

static void on_answered(LiftFiles *self, const char *answer) {
  g_autoptr(LiftDraft) base = g_steal_pointer(&self->revised_base);
  if (g_str_equal(answer, "new"))
    choose_new(self);
  else if (base && g_str_equal(answer, "save"))
    save_base(self, base);
}

static char *list_changes(const LiftScenario *base, const LiftDraft *revised) {
  g_autoptr(GPtrArray) phrases = g_ptr_array_new_null_terminated(MOST_LISTED, g_free, TRUE);
  lift_setup_name_differences(&lift_draft_get_scenario(revised)->setup, &base->setup, MOST_LISTED,
                              phrases);
  return phrases->len > 0 ? g_strjoinv("\n", (char **)phrases->pdata)
                          : g_strdup(_("It has these values already."));
}

/* Undo does not reach that file, so the question lists what would change in it. */
static void offer_base(LiftFiles *self, const char *path) {
  g_autoptr(GError) error = NULL;
  g_autoptr(LiftScenario) base = lift_scenario_load(path, NULL, &error);
  g_clear_pointer(&self->revised_base, lift_draft_free);
  if (base)
    self->revised_base =
        lift_vehicle_file_revise(base, lift_session_get_scenario(self->session), &error);
  g_autofree char *name = g_filename_display_basename(path);
  g_autofree char *heading =
      g_strdup_printf(error ? _("“%s” Cannot Take This Vehicle") : _("Change “%s”?"), name);
  g_autofree char *body = error ? g_strdup(error->message) : list_changes(base, self->revised_base);
  bool changes = !error && lift_draft_is_modified(self->revised_base);
  lift_question_ask(self, heading, body,
                    LIFT_WORDS("new", _("_New File…"), changes ? "save" : NULL, _("C_hange")),
                    G_CALLBACK(on_answered));
}

LIFT_ACTION(on_save_vehicle) {
  LiftFiles *self = data;
  if (!lift_form_row_commit_focused(self))
    return;
  const LiftScenario *scenario = lift_session_get_scenario(self->session);
  const char *base = lift_vehicle_file_find_base(scenario);
  if (scenario->topic == LIFT_TOPIC_VEHICLE)
    g_action_activate(g_action_map_lookup_action(self->actions, "save"), NULL);
  else if (base)
    offer_base(self, base);
  else
    choose_new(self);
}

void lift_files_add_vehicle(LiftFiles *self) {
  static const GActionEntry entry = {"save-vehicle", .activate = on_save_vehicle};
  g_action_map_add_action_entries(self->actions, &entry, 1, self);
}
