#include "app/draft-row.h"

#include "app/widgets.h"
#include "schema/value.h"

/* NULL if the text is no path. */
static char *name_path(const LiftScenario *scenario, const char *path) {
  g_auto(GStrv) keys = lift_setup_split_path(path);
  const LiftNode *time =
      keys[0] && keys[1] ? lift_node_find_path(scenario->root, LIFT_WORDS(keys[0], keys[1], "at"))
                         : NULL;
  const LiftParam *param = lift_section_find_path(&lift_setup_section, path).param;
  if (time)
    return g_strdup_printf(
        lift_unit_is_bare(time->text) ? _("The event at %s s") : _("The event at %s"), time->text);
  return param ? g_strdup(_(param->label)) : NULL;
}

static char *reword_line(const LiftScenario *scenario, const char *own_path, const char *line) {
  const char *end = strstr(line, ": ");
  g_autofree char *path = end ? g_strndup(line, end - line) : NULL;
  if (!path)
    return g_strdup(line);
  g_autofree char *parent = g_strconcat(path, ".", NULL);
  if (g_str_has_suffix(own_path, path) || g_str_has_prefix(own_path, parent))
    return lift_form_capitalize(end + 2);
  g_autofree char *name = name_path(scenario, path);
  return g_strconcat(name ? name : path, end, NULL);
}

gboolean lift_draft_row_reword(LiftSession *session, const char *own_path, GError **error) {
  g_auto(GStrv) lines = g_strsplit((*error)->message, "\n", -1);
  for (char **line = lines; *line; line++) {
    g_autofree char *old = *line;
    *line = reword_line(lift_session_get_scenario(session), own_path, old);
  }
  g_free((*error)->message);
  (*error)->message = g_strjoinv("\n", lines);
  return FALSE;
}

gboolean lift_draft_row_edit(void *session, const LiftEdit *edit, bool continues, GError **error) {
  return lift_session_edit(session, edit, 1, continues, error) ||
         lift_draft_row_reword(session, edit->path, error);
}

bool lift_draft_row_try(LiftSession *session, const LiftEdit *edits, int count, bool continues,
                        GtkLabel *fault) {
  g_autoptr(GError) error = NULL;
  if (!lift_session_edit(session, edits, count, continues, &error))
    lift_draft_row_reword(session, edits[count - 1].path, &error);
  lift_label_show_text(fault, error ? error->message : NULL);
  return !error;
}

static bool differs(LiftSlot slot, const LiftSetup *a, const LiftSetup *b) {
  return !lift_param_equal(slot.param, lift_slot_get(slot, a), lift_slot_get(slot, b));
}

static char *describe(LiftSlot slot, const LiftSetup *setup) {
  const void *value = lift_slot_get(slot, setup);
  g_autofree char *text = lift_value_format(slot.param, value);
  const char *symbol =
      lift_param_is_set(slot.param, value) ? lift_unit_get_symbol(slot.param->unit) : "";
  if (slot.param->type == LIFT_PARAM_TEXT)
    return g_strdup_printf(_("“%s”"), text);
  return g_strjoin(" ", text, *symbol ? symbol : NULL, NULL);
}

static char *describe_reset(LiftSession *session, const char *path, LiftSlot slot) {
  const LiftScenario *scenario = lift_session_get_scenario(session);
  const LiftSetup *reference = lift_draft_get_reference(lift_session_get_draft(session), path);
  bool is_missing = slot.param->flags & LIFT_REQUIRED &&
                    !lift_param_is_set(slot.param, lift_slot_get(slot, reference));
  if (is_missing || !differs(slot, reference, &scenario->setup))
    return NULL;
  g_autofree char *value = describe(slot, reference);
  return g_strdup_printf(reference == &scenario->inherited ? _("Reset to %s, as in its base")
                                                           : _("Reset to %s, as last saved"),
                         value);
}

static char *describe_flight(const LiftUpdate *update, LiftSlot slot) {
  const LiftCourse *course = &update->course;
  if (differs(slot, &course->flown, &course->revision->setup))
    return g_strdup(_("Acts after a restart."));
  LiftSetup flying = course->flown;
  flying.system = update->state.system;
  if (!differs(slot, &flying, &course->flown))
    return NULL;
  g_autofree char *value = describe(slot, &flying);
  return g_strdup_printf(_("An event has set it to %s."), value);
}

static double find_automatic(const LiftUpdate *update, LiftSlot slot) {
  if (slot.param->type != LIFT_PARAM_NUMBER ||
      lift_param_is_set(slot.param, lift_slot_get(slot, &update->course.flown)))
    return NAN;
  LiftSetup filled = update->course.flown;
  filled.system = lift_state_fill_in(&update->state);
  return *(double *)lift_slot_get(slot, &filled);
}

char *lift_draft_row_dup_warning(LiftSession *session, const char *path) {
  const LiftProblem *problem =
      lift_problems_find(lift_session_get_scenario(session)->problems, LIFT_SEVERITY_WARNING, path);
  return problem ? lift_form_capitalize(problem->text) : NULL;
}

bool lift_draft_row_refresh(LiftFormRow *row, LiftSession *session, const char *path) {
  const LiftScenario *scenario = lift_session_get_scenario(session);
  const LiftUpdate *update = lift_session_get_update(session);
  LiftSlot slot = lift_section_find_path(&lift_setup_section, path);
  g_autofree char *warning = lift_draft_row_dup_warning(session, path);
  g_autofree char *reset = describe_reset(session, path, slot);
  g_autofree char *status = describe_flight(update, slot);
  lift_form_row_show(row, lift_slot_get(slot, &scenario->setup));
  lift_form_row_show_notes(row,
                           &(LiftRowNotes){reset, status, warning, find_automatic(update, slot)});
  return reset || status || warning;
}

char *lift_draft_row_list_warnings(LiftSession *session) {
  const LiftProblems *problems = lift_session_get_scenario(session)->problems;
  GString *all = g_string_new(NULL);
  const LiftProblem *problem = NULL;
  for (guint i = 0; (problem = lift_problems_get(problems, LIFT_SEVERITY_WARNING, i)); i++) {
    g_autofree char *name = name_path(lift_session_get_scenario(session), problem->path);
    g_string_append_printf(all, "%s%s%s%s", i > 0 ? "\n" : "", name ? name : problem->path,
                           *problem->path ? ": " : "", problem->text);
  }
  return g_string_free(all, FALSE);
}

#define REFRESH_KEY "lift-refresh"

static void refresh_if_mapped(GtkWidget *widget) {
  const GCallback *refresh = g_object_get_data(G_OBJECT(widget), REFRESH_KEY);
  if (gtk_widget_get_mapped(widget))
    ((void (*)(void *)) * refresh)(widget);
}

void lift_draft_row_follow(LiftSession *session, void *widget, GCallback refresh) {
  g_object_set_data_full(widget, REFRESH_KEY, g_memdup2(&refresh, sizeof refresh), g_free);
  lift_session_follow(session, "revised", refresh_if_mapped, widget);
  g_signal_connect_after(widget, "map", G_CALLBACK(refresh_if_mapped), NULL);
}
