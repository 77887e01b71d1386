#include "app/viewer.h"

#include "app/bundle-panel.h"
#include "app/form-row.h"
#include "app/group-editor.h"
#include "app/group-list.h"
#include "app/model-menu.h"
#include "app/model-view.h"
#include "app/notice.h"
#include "app/part-list.h"
#include "app/widgets.h"

struct _LiftViewer {
  AdwApplicationWindow parent_instance;

  /* From the template. */
  AdwWindowTitle *title;
  GtkMenuButton *file_button;
  GMenu *library_menu, *vehicle_menu;
  GtkWidget *use_button, *fly_button, *parts_pane, *side_pane, *blank, *view_tools;
  AdwBin *banners, *stage, *model_page;
  GtkStack *pages;
  GtkBox *groups_page;
  GtkScrolledWindow *editor_scroller;
  GtkLabel *size;
  LiftNotice *notice;

  LiftWorkbench *bench; /* owned */
  LiftModelFiles *files;
  LiftModelView *view;
  LiftWindow *dashboard; /* weak; NULL for none */
  guint group_count;     /* as last shown */
};

G_DEFINE_FINAL_TYPE(LiftViewer, lift_viewer, ADW_TYPE_APPLICATION_WINDOW)

static const double largest_likely = 50; /* m */

static const char *const travel_actions[] = {[LIFT_UNDO] = "undo", [LIFT_REDO] = "redo", NULL};

static void enable(LiftViewer *self, const char *name, bool enabled) {
  GAction *action = g_action_map_lookup_action(G_ACTION_MAP(self), name);
  g_simple_action_set_enabled(G_SIMPLE_ACTION(action), enabled);
}

static void show_title(LiftViewer *self, const LiftWorkpiece *workpiece) {
  const LiftModel *model = lift_workpiece_get_model(workpiece);
  g_autofree char *name = lift_model_dup_title(model);
  g_autofree char *marked =
      g_strconcat(lift_workpiece_is_modified(workpiece) ? "• " : "", name, NULL);
  g_autofree char *whole = g_strdup_printf(_("%s – Model Viewer"), g_strdelimit(marked, "\n", ' '));
  g_autofree char *size = lift_bundle_panel_describe_size(model);
  adw_window_title_set_title(self->title, marked);
  adw_window_title_set_subtitle(self->title, _("Model Viewer"));
  if (g_strcmp0(whole, gtk_window_get_title(GTK_WINDOW(self))) != 0)
    gtk_window_set_title(GTK_WINDOW(self), whole);
  lift_label_show_text(self->size, size);
}

static void refresh(LiftViewer *self) {
  const LiftWorkpiece *workpiece = lift_workbench_get_workpiece(self->bench);
  bool is_busy = lift_model_files_is_busy(self->files);
  bool is_ready = workpiece && !is_busy;
  for (const char *const *name = LIFT_WORDS("save", "save-to-library", "save-as", "use", "fly");
       *name; name++)
    enable(self, *name, is_ready);
  for (LiftTravel travel = LIFT_UNDO; travel <= LIFT_REDO; travel++)
    enable(self, travel_actions[travel], is_ready && lift_workpiece_can_travel(workpiece, travel));
  enable(self, "split", is_ready && lift_workbench_count_marks(self->bench) > 0);
  GtkWidget *const panes[] = {self->parts_pane, self->side_pane, self->view_tools,
                              GTK_WIDGET(self->stage)};
  for (size_t i = 0; i < G_N_ELEMENTS(panes); i++)
    g_object_set(panes[i], "visible", workpiece != NULL, "sensitive", is_ready, NULL);
  gtk_widget_set_visible(self->blank, !workpiece && !is_busy);
  gtk_widget_set_visible(self->use_button, self->dashboard != NULL);
  g_object_set(self->fly_button, "visible", !self->dashboard, "sensitive", is_ready, NULL);
  if (!workpiece)
    return;
  show_title(self, workpiece);
  guint group_count = lift_workpiece_get_model(workpiece)->manifest->groups->len;
  if (group_count > self->group_count)
    gtk_stack_set_visible_child(self->pages, GTK_WIDGET(self->groups_page));
  self->group_count = group_count;
}

/* Flying it */

static void on_dashboard_closed(LiftViewer *self) {
  g_clear_weak_pointer(&self->dashboard);
  refresh(self);
}

static void serve(LiftViewer *self, LiftWindow *dashboard) {
  g_set_weak_pointer(&self->dashboard, dashboard);
  if (dashboard)
    g_signal_connect_object(dashboard, "unrealize", G_CALLBACK(on_dashboard_closed), self,
                            G_CONNECT_SWAPPED);
  refresh(self);
}

static void dress_vehicle(void *data, const char *detail G_GNUC_UNUSED) {
  LiftViewer *self = data;
  if (!self->dashboard)
    return;
  LiftSession *session = lift_window_get_session(self->dashboard);
  g_auto(LiftEdits) edits = {0};
  g_autoptr(GError) error = NULL;
  lift_workpiece_dress_vehicle(lift_workbench_get_workpiece(self->bench),
                               lift_session_get_scenario(session), &edits);
  if (edits.count == 0 || lift_session_edit(session, edits.items, edits.count, false, &error))
    gtk_window_present(GTK_WINDOW(self->dashboard));
  lift_model_files_show_fault(self->files, error);
}

static void open_dashboard(void *data, const char *vehicle) {
  LiftViewer *self = data;
  g_autoptr(GError) error = NULL;
  g_autoptr(LiftScenario) scenario = lift_scenario_load(vehicle, NULL, &error);
  LiftDraft *draft = scenario ? lift_draft_new(scenario, &error) : NULL;
  lift_model_files_show_fault(self->files, error);
  if (!draft)
    return;
  serve(self, lift_window_new(gtk_window_get_application(GTK_WINDOW(self)), draft, NULL));
  dress_vehicle(self, NULL);
  gtk_window_present(GTK_WINDOW(self->dashboard));
  lift_session_set_playing(lift_window_get_session(self->dashboard), true);
}

static void list_vehicles(GtkMenuButton *button G_GNUC_UNUSED, void *menu) {
  g_auto(GStrv) names = lift_builtin_list(LIFT_TOPIC_VEHICLE);
  g_menu_remove_all(menu);
  for (char **name = names; *name; name++)
    lift_menu_add_item(menu, *name, "win.fly", *name);
}

/* Actions */

static void load(void *self, const char *source) {
  lift_model_files_open(LIFT_VIEWER(self)->files, source);
}

static void open_source(void *data, const char *source) {
  LiftViewer *self = data;
  lift_form_row_commit_focused(self);
  if (source)
    lift_model_files_release(self->files, load, source);
}

LIFT_ACTION(on_view_model) {
  open_source(data, g_variant_get_string(value, NULL));
}

LIFT_ACTION(on_open_file) {
  lift_model_menu_browse(data, open_source);
}

/* Returns false if what was being typed is refused. */
static bool finish_typing(LiftViewer *self) {
  return lift_form_row_commit_focused(self) && gtk_widget_grab_focus(GTK_WIDGET(self->view));
}

LIFT_ACTION(on_save) {
  const char *name = g_action_get_name(G_ACTION(action));
  if (finish_typing(data))
    (g_str_equal(name, "save")      ? lift_model_files_save
     : g_str_equal(name, "save-as") ? lift_model_files_save_elsewhere
                                    : lift_model_files_save_to_library)(LIFT_VIEWER(data)->files);
}

LIFT_ACTION(on_use) {
  if (finish_typing(data))
    lift_model_files_secure(LIFT_VIEWER(data)->files, value ? open_dashboard : dress_vehicle,
                            value ? g_variant_get_string(value, NULL) : NULL);
}

LIFT_ACTION(on_travel) {
  LiftViewer *self = data;
  LiftTravel travel = lift_words_find(g_action_get_name(G_ACTION(action)), travel_actions);
  if (lift_form_row_revert_focused(self) && travel == LIFT_UNDO)
    return;
  lift_workpiece_travel(lift_workbench_get_workpiece(self->bench), travel);
  lift_workbench_workpiece_changed(self->bench);
}

LIFT_ACTION(on_split) {
  LiftViewer *self = data;
  g_autoptr(GError) error = NULL;
  g_autofree bool *pieces = lift_workpiece_split(lift_workbench_get_workpiece(self->bench),
                                                 lift_workbench_get_marks(self->bench), &error);
  if (!pieces) {
    lift_notice_show(self->notice, error->message, FALSE);
    return;
  }
  lift_workbench_workpiece_changed(self->bench);
  lift_workbench_set_marks(self->bench, pieces);
}

LIFT_ACTION(on_show_all) {
  lift_model_view_show_all(LIFT_VIEWER(data)->view);
}

static const GActionEntry entries[] = {
    {"view-model", on_view_model, .parameter_type = "s"},
    {"open-file", .activate = on_open_file},
    {"save", .activate = on_save},
    {"save-to-library", .activate = on_save},
    {"save-as", .activate = on_save},
    {"use", .activate = on_use},
    {"fly", on_use, .parameter_type = "s"},
    {"undo", .activate = on_travel},
    {"redo", .activate = on_travel},
    {"split", .activate = on_split},
    {"show-all", .activate = on_show_all},
};

/* The window */

static void on_saved(LiftViewer *self, const char *message) {
  lift_notice_show(self->notice, message, FALSE);
}

/* OBJ and STL files have no unit. */
static void on_loaded(LiftViewer *self, const GError *error) {
  const LiftModel *model = error ? NULL : lift_workbench_get_model(self->bench);
  if (model && !model->origin.manifest && lift_box_get_diagonal(model->mesh->box) > largest_likely)
    lift_notice_show(self->notice, _("If it is not in metres, choose its unit on the Model page."),
                     FALSE);
}

static void close_for_good(void *self, const char *detail G_GNUC_UNUSED) {
  lift_window_destroy_soon(self);
}

static gboolean close_request(GtkWindow *window) {
  lift_form_row_commit_focused(window);
  lift_model_files_release(LIFT_VIEWER(window)->files, close_for_good, NULL);
  return TRUE;
}

/* Not in dispose: the panels borrow the workbench until they are gone. */
static void finalize(GObject *object) {
  LiftViewer *self = LIFT_VIEWER(object);
  g_clear_weak_pointer(&self->dashboard);
  g_object_unref(self->bench);
  G_OBJECT_CLASS(lift_viewer_parent_class)->finalize(object);
}

/* An entry that loses the focus as it goes still edits. */
static void dispose(GObject *object) {
  g_signal_handlers_disconnect_by_data(LIFT_VIEWER(object)->bench, object);
  G_OBJECT_CLASS(lift_viewer_parent_class)->dispose(object);
}

static void lift_viewer_class_init(LiftViewerClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = dispose;
  G_OBJECT_CLASS(class)->finalize = finalize;
  GTK_WINDOW_CLASS(class)->close_request = close_request;
  g_type_ensure(LIFT_TYPE_NOTICE);
  gtk_widget_class_set_template_from_resource(widget_class, LIFT_UI_PATH("viewer.ui"));
  gtk_widget_class_bind_template_child(widget_class, LiftViewer, title);
  gtk_widget_class_bind_template_child(widget_class, LiftViewer, file_button);
  gtk_widget_class_bind_template_child(widget_class, LiftViewer, library_menu);
  gtk_widget_class_bind_template_child(widget_class, LiftViewer, vehicle_menu);
  gtk_widget_class_bind_template_child(widget_class, LiftViewer, use_button);
  gtk_widget_class_bind_template_child(widget_class, LiftViewer, fly_button);
  gtk_widget_class_bind_template_child(widget_class, LiftViewer, parts_pane);
  gtk_widget_class_bind_template_child(widget_class, LiftViewer, side_pane);
  gtk_widget_class_bind_template_child(widget_class, LiftViewer, blank);
  gtk_widget_class_bind_template_child(widget_class, LiftViewer, view_tools);
  gtk_widget_class_bind_template_child(widget_class, LiftViewer, banners);
  gtk_widget_class_bind_template_child(widget_class, LiftViewer, stage);
  gtk_widget_class_bind_template_child(widget_class, LiftViewer, model_page);
  gtk_widget_class_bind_template_child(widget_class, LiftViewer, pages);
  gtk_widget_class_bind_template_child(widget_class, LiftViewer, groups_page);
  gtk_widget_class_bind_template_child(widget_class, LiftViewer, editor_scroller);
  gtk_widget_class_bind_template_child(widget_class, LiftViewer, size);
  gtk_widget_class_bind_template_child(widget_class, LiftViewer, notice);
}

static void add_panels(LiftViewer *self) {
  LiftWorkbench *bench = self->bench;
  self->files = lift_model_files_new(bench);
  self->view = lift_model_view_new(bench);
  adw_bin_set_child(self->banners, GTK_WIDGET(self->files));
  adw_bin_set_child(self->stage, GTK_WIDGET(self->view));
  adw_bin_set_child(ADW_BIN(self->parts_pane), lift_part_list_new(bench));
  adw_bin_set_child(self->model_page, lift_bundle_panel_new(bench));
  gtk_box_prepend(self->groups_page, lift_group_list_new(bench));
  gtk_scrolled_window_set_child(self->editor_scroller, lift_group_editor_new(bench));
}

static void lift_viewer_init(LiftViewer *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  self->bench = g_object_new(LIFT_TYPE_WORKBENCH, NULL);
  add_panels(self);
  g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
  lift_model_menu_follow(self->file_button, self->library_menu);
  gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(self->fly_button), list_vehicles,
                                        self->vehicle_menu, NULL);
  lift_workbench_follow(self->bench, "changed", refresh, self);
  g_signal_connect_swapped(self->files, "busy-changed", G_CALLBACK(refresh), self);
  g_signal_connect_swapped(self->files, "loaded", G_CALLBACK(on_loaded), self);
  g_signal_connect_swapped(self->files, "saved", G_CALLBACK(on_saved), self);

  lift_widget_take_drops(self, open_source);
}

LiftViewer *lift_viewer_new(GtkApplication *application, const char *source) {
  LiftViewer *self = g_object_new(LIFT_TYPE_VIEWER, "application", application, NULL);
  load(self, source);
  return self;
}

static bool is_editing(LiftViewer *self, const char *source) {
  const LiftWorkpiece *workpiece = lift_workbench_get_workpiece(self->bench);
  return workpiece && lift_workpiece_is_called(workpiece, source) &&
         lift_workpiece_is_modified(workpiece);
}

void lift_viewer_present(LiftWindow *dashboard, const char *source) {
  GtkApplication *application = gtk_window_get_application(GTK_WINDOW(dashboard));
  for (GList *item = gtk_application_get_windows(application); item; item = item->next)
    if (LIFT_IS_VIEWER(item->data) && LIFT_VIEWER(item->data)->dashboard == dashboard) {
      LiftViewer *viewer = item->data; /* presenting it reorders the list */
      gtk_window_present(GTK_WINDOW(viewer));
      if (!is_editing(viewer, source))
        open_source(viewer, source);
      return;
    }
  LiftViewer *viewer = lift_viewer_new(application, source);
  serve(viewer, dashboard);
  gtk_window_present(GTK_WINDOW(viewer));
}

LiftWorkbench *lift_viewer_get_workbench(LiftViewer *self) {
  return self->bench;
}

LiftModelFiles *lift_viewer_get_files(LiftViewer *self) {
  return self->files;
}
