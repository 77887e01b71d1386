#include "app/draft-row.h"

#include "app/widgets.h"
#include "edit/assist.h"
#include "edit/roster.h"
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
  char *in_list = lift_roster_name_path(&scenario->setup, path);
  return in_list || !param ? in_list : g_strdup(_(param->label));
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
  g_auto(LiftEdits) edits = {0};
  return lift_assist_complete(lift_session_get_scenario(session), edit, &edits, error) &&
         (lift_session_edit(session, edits.items, edits.count, continues, error) ||
          lift_draft_row_reword(session, edit->path, error));
}

/* Another vehicle can be at odds with every event of a script, and a few of those tell the story.
 */
static char *abridge(const char *message) {
  const guint most = 3;
  g_auto(GStrv) lines = g_strsplit(message, "\n", -1);
  guint count = g_strv_length(lines);
  if (count <= most + 1)
    return g_strdup(message);
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < most; i++)
    g_string_append_printf(text, "%s\n", lines[i]);
  g_string_append_printf(text, _("Further faults: %u."), count - most);
  return g_string_free(text, FALSE);
}

bool lift_draft_row_try(LiftSession *session, const LiftEdit *edits, int count, bool continues,
                        GtkLabel *fault) {
  g_autoptr(GError) error = NULL;
  if (!lift_session_edit(session, edits, count, continues, &error))
    lift_draft_row_reword(session, edits[count - 1].path, &error);
  g_autofree char *text = error ? abridge(error->message) : NULL;
  lift_label_show_text(fault, text);
  return !error;
}

/* The value that another version of the draft's setup has for a path; NULL if it lacks the item. */
static const void *find_counterpart(LiftSession *session, const LiftSetup *other,
                                    const char *path) {
  g_autofree char *traced =
      lift_roster_trace(&lift_session_get_scenario(session)->setup, other, path);
  return traced ? lift_slot_get(lift_section_find_path(&lift_setup_section, traced), other) : NULL;
}

static char *describe(const LiftParam *param, const void *value) {
  g_autofree char *text = lift_value_format(param, value);
  const char *symbol = lift_param_is_set(param, value) ? lift_unit_get_symbol(param->unit) : "";
  if (param->type == LIFT_PARAM_TEXT)
    return g_strdup_printf(_("“%s”"), text);
  if (param->type == LIFT_PARAM_MATRIX)
    return g_strdup(lift_words_excerpt(text).text);
  return g_strjoin(" ", text, *symbol ? symbol : NULL, NULL);
}

char *lift_draft_row_describe_reset(LiftSession *session, const char *path) {
  const LiftScenario *scenario = lift_session_get_scenario(session);
  const LiftSetup *reference = lift_draft_get_reference(lift_session_get_draft(session), path);
  LiftSlot slot = lift_section_find_path(&lift_setup_section, path);
  const void *old = find_counterpart(session, reference, path);
  if (!old || (slot.param->flags & LIFT_REQUIRED && !lift_param_is_set(slot.param, old)) ||
      lift_param_equal(slot.param, old, lift_slot_get(slot, &scenario->setup)))
    return NULL;
  bool is_inherited = reference == &scenario->inherited;
  if (slot.param->section)
    return g_strdup(is_inherited ? _("Reset the whole list, as in its base")
                                 : _("Reset the whole list, as last saved"));
  g_autofree char *value = describe(slot.param, old);
  return g_strdup_printf(
      is_inherited ? _("Reset to %s, as in its base") : _("Reset to %s, as last saved"), value);
}

/* The same parameter within a flying system; NULL if it is not a system's. */
static const void *find_flying(LiftSlot slot, const LiftSystem *system) {
  size_t start = offsetof(LiftSetup, system);
  bool is_within = slot.offset >= start && slot.offset < start + sizeof *system;
  return is_within ? (const char *)system + (slot.offset - start) : NULL;
}

char *lift_draft_row_describe_flight(LiftSession *session, const char *path) {
  const LiftUpdate *update = lift_session_get_update(session);
  LiftSlot slot = lift_section_find_path(&lift_setup_section, path);
  const void *flown = find_counterpart(session, &update->course.flown, path);
  const void *offered = find_counterpart(session, &update->course.revision->setup, path);
  if (flown && offered && !lift_param_equal(slot.param, flown, offered))
    return g_strdup(_("Acts after a restart."));
  const void *flying = find_flying(slot, &update->state.system);
  if (!flying || slot.param->section ||
      lift_param_equal(slot.param, flying, lift_slot_get(slot, &update->course.flown)))
    return NULL;
  g_autofree char *value = describe(slot.param, flying);
  return g_strdup_printf(_("An event has set it to %s."), value);
}

/* What the file's "auto" stands for, also while an event's value flies in its place. */
static double find_automatic(const LiftUpdate *update, LiftSlot slot) {
  const void *unset = lift_slot_get(slot, &update->course.flown);
  const void *flying = find_flying(slot, &update->state.system);
  if (slot.param->type != LIFT_PARAM_NUMBER || !flying || lift_param_is_set(slot.param, unset) ||
      g_strcmp0(slot.param->unset, "none") == 0)
    return NAN;
  g_autofree LiftState *eventless = NULL;
  if (lift_param_is_set(slot.param, flying)) {
    eventless = g_memdup2(&update->state, sizeof *eventless);
    *(double *)find_flying(slot, &eventless->system) = *(const double *)unset;
    lift_state_refresh(eventless);
  }
  LiftSystem filled = lift_state_fill_in(eventless ? eventless : &update->state);
  return *(const double *)find_flying(slot, &filled);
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
  g_autofree char *reset = lift_draft_row_describe_reset(session, path);
  g_autofree char *status = lift_draft_row_describe_flight(session, path);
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
