/* What is opened, dropped or begun, and the export for a class. */
#include "app/files-private.h"

#include "app/draft-row.h"
#include "app/export-task.h"
#include "app/gallery.h"
#include "app/import-memory.h"
#include "app/viewer.h"
#include "app/widgets.h"
#include "base/input-file.h"
#include "log/open.h"

static void open_scenario(LiftFiles *self, LiftScenario *scenario, GError **error) {
  LiftDraft *draft = scenario ? lift_draft_new(scenario, error) : NULL;
  lift_files_show_fault(self, *error);
  if (draft)
    lift_files_open_draft(self, draft);
}

/* Also a table with unusual titles, once the user has said what those mean. */
static bool is_log(const char *path) {
  if (lift_log_recognize(path))
    return true;
  g_autoptr(LiftTable) head = lift_input_file_is_yaml(path) ? NULL : lift_log_dup_head(path);
  LiftCsvOptions options = {0};
  bool is_known = head && lift_import_memory_recall(head, &options);
  lift_csv_options_clear(&options);
  return is_known;
}

void lift_files_open(LiftFiles *self, const char *source) {
  if (strpbrk(source, "./") && is_log(source)) {
    lift_loader_open(self->loader, source);
    return;
  }
  if (lift_scenario_names_model(source)) {
    lift_viewer_present(LIFT_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))), source);
    return;
  }
  g_autoptr(GError) error = NULL;
  g_autoptr(LiftScenario) scenario = lift_scenario_load(source, NULL, &error);
  open_scenario(self, scenario, &error);
}

#define TERRAIN "world.terrain"

static bool is_terrain(const char *path) {
  const LiftParam *file = lift_section_find_path(&lift_setup_section, TERRAIN ".file").param;
  for (const char *const *pattern = file->patterns; *pattern; pattern++)
    if (lift_input_file_ends_in(path, *pattern + strlen("*")))
      return true;
  return false;
}

/* Terrain acts only from the start, and one who drops it wants to see it. */
static void use_terrain(LiftFiles *self, const char *path) {
  const LiftEdit edits[] = {{TERRAIN, "none", LIFT_EDIT_SET},
                            {TERRAIN ".file", path, LIFT_EDIT_SET}};
  g_autoptr(GError) error = NULL;
  if (!lift_session_edit(self->session, edits, G_N_ELEMENTS(edits), false, &error))
    lift_draft_row_reword(self->session, TERRAIN ".file", &error);
  lift_files_show_fault(self, error);
  if (error)
    return;
  lift_session_restart(self->session);
  g_action_change_state(g_action_map_lookup_action(self->actions, "page"),
                        g_variant_new_string("world"));
}

void lift_files_take(LiftFiles *self, const char *path) {
  (is_terrain(path) && !is_log(path) ? use_terrain : lift_files_open)(self, path);
}

static void on_source_chosen(void *self, const char *path) {
  if (path)
    lift_files_open(self, path);
}

/* Actions. */

LIFT_ACTION(on_new) {
  bool is_vehicle = g_str_equal(g_variant_get_string(value, NULL), "vehicle");
  g_autoptr(GError) error = NULL;
  g_autoptr(LiftScenario) scenario =
      lift_draft_begin(is_vehicle ? LIFT_TOPIC_VEHICLE : LIFT_TOPIC_SCENARIO, &error);
  open_scenario(data, scenario, &error);
  g_action_change_state(g_action_map_lookup_action(LIFT_FILES(data)->actions, "page"), value);
}

LIFT_ACTION(on_open) {
  lift_files_open(data, g_variant_get_string(value, NULL));
}

LIFT_ACTION(on_open_file) {
  g_autofree char *folder = lift_files_dup_folder(data);
  lift_choose_file(data,
                   &(LiftFileQuestion){
                       _("Open a Scenario, a Vehicle or a Log"), _("Scenarios, vehicles and logs"),
                       LIFT_WORDS("yaml", "yml", LIFT_LOG_SUFFIXES), .folder = folder},
                   on_source_chosen);
}

/* Whatever its titles are. */
static void on_log_chosen(void *self, const char *path) {
  if (path)
    lift_loader_open(LIFT_FILES(self)->loader, path);
}

LIFT_ACTION(on_open_log) {
  g_autofree char *folder = lift_files_dup_folder(data);
  lift_choose_file(data,
                   &(LiftFileQuestion){_("Open a Log"), _("PX4, ArduPilot and CSV logs"),
                                       LIFT_WORDS(LIFT_LOG_SUFFIXES), .folder = folder},
                   on_log_chosen);
}

LIFT_ACTION(on_gallery) {
  GtkWindow *gallery = lift_gallery_new();
  g_signal_connect_object(gallery, "chosen", G_CALLBACK(lift_files_open), data, G_CONNECT_SWAPPED);
  lift_dialog_present(gallery, data);
}

static void on_exported(void *data, const char *path, const GError *error) {
  LiftFiles *self = data;
  lift_files_show_fault(self, error);
  if (!path)
    return;
  g_autofree char *name = g_filename_display_basename(path);
  g_autofree char *text =
      g_strdup_printf(_("Exported. Hand out the folder, and have them open %s"), name);
  lift_session_tell(self->session, text);
}

static void on_export_chosen(void *data, const char *folder) {
  LiftFiles *self = data;
  if (!folder)
    return;
  lift_banner_show(self->banner, _("Exporting…"), false);
  lift_export_task_start(self, lift_session_get_scenario(self->session), folder, on_exported);
}

LIFT_ACTION(on_export) {
  g_autofree char *stem = lift_files_dup_stem(data);
  g_autofree char *name = g_strdup_printf(_("%s-for-class"), stem);
  g_autofree char *folder = lift_files_dup_folder(data);
  if (lift_form_row_commit_focused(data))
    lift_choose_file(
        data, &(LiftFileQuestion){_("Export as a New Folder"), .name = name, .folder = folder},
        on_export_chosen);
}

void lift_files_add_opening(LiftFiles *self) {
  static const GActionEntry entries[] = {
      {"new", on_new, .parameter_type = "s"},  {"open", on_open, .parameter_type = "s"},
      {"open-file", .activate = on_open_file}, {"open-log", .activate = on_open_log},
      {"gallery", .activate = on_gallery},     {"export", .activate = on_export}};
  g_action_map_add_action_entries(self->actions, entries, G_N_ELEMENTS(entries), self);
}
