#include "app/export-dialog.h"

#include "app/chooser.h"
#include "app/render-job.h"
#include "app/video-folder.h"
#include "app/widgets.h"
#include "base/number.h"
#include "cli/log-options.h"
#include "schema/yaml-write.h"

/* Both in the order of their drop-downs. */
static const char *const formats[] = {"mp4", "webm", "gif", "frames"};
static const struct {
  int width, height;
} sizes[] = {{640, 360}, {1280, 720}, {1920, 1080}, {2560, 1440}, {3840, 2160}};

/* What the window keeps for its next export. */
#define CHOICES "lift-export-choices"
typedef struct {
  guint area, format;
  double width, height, rate;
} Choices;

struct _LiftExportDialog {
  AdwWindow parent_instance;
  AdwComboRow *flight, *area, *format, *size;
  GtkSpinButton *width, *height, *rate, *from, *duration;
  GtkSwitch *presenting;
  GtkLabel *summary;

  LiftWindow *window; /* which it does not outlast */
  LiftScenario *scenario;
  LiftTake *take;
  LiftLog *log; /* may be NULL */
  char *stem;
  LiftTakeSavedFunc exported;
  bool is_filling;
};

G_DEFINE_FINAL_TYPE(LiftExportDialog, lift_export_dialog, ADW_TYPE_WINDOW)

static LiftSession *get_session(LiftExportDialog *self) {
  return lift_window_get_session(self->window);
}

static const LiftVideoFormat *get_format(LiftExportDialog *self) {
  return lift_video_format_get(formats[adw_combo_row_get_selected(self->format)]);
}

static bool wants_take(LiftExportDialog *self) {
  return adw_combo_row_get_selected(self->flight) == 1;
}

/* 0 stands for the scenario's own end. */
static void on_flight_chosen(LiftExportDialog *self) {
  double flown = (double)self->take->end_tick * self->take->start->setup.step;
  gtk_spin_button_set_value(self->duration, wants_take(self) ? flown : 0);
}

static gboolean show_duration(GtkSpinButton *button) {
  if (gtk_spin_button_get_value(button) > 0)
    return FALSE;
  gtk_editable_set_text(GTK_EDITABLE(button), _("All"));
  return TRUE;
}

static void on_size_chosen(LiftExportDialog *self) {
  guint index = adw_combo_row_get_selected(self->size);
  if (index >= G_N_ELEMENTS(sizes) || self->is_filling)
    return;
  self->is_filling = true;
  gtk_spin_button_set_value(self->width, sizes[index].width);
  gtk_spin_button_set_value(self->height, sizes[index].height);
  self->is_filling = false;
}

static void on_size_typed(LiftExportDialog *self) {
  guint index = 0;
  while (index < G_N_ELEMENTS(sizes) &&
         (sizes[index].width != gtk_spin_button_get_value_as_int(self->width) ||
          sizes[index].height != gtk_spin_button_get_value_as_int(self->height)))
    index++;
  if (!self->is_filling)
    adw_combo_row_set_selected(self->size, index);
}

static void on_format_chosen(LiftExportDialog *self) {
  gtk_spin_button_set_range(self->rate, 1, get_format(self)->most_rate);
}

static void add_option(GStrvBuilder *options, const char *name, const char *value) {
  g_strv_builder_add_many(options, name, value, NULL);
}

static LiftDigits read_number(GtkSpinButton *button) {
  gtk_spin_button_update(button);
  return lift_number_text(gtk_spin_button_get_value(button));
}

/* A log is read again, with what the user has made of its stand-in. */
static void add_log_options(LiftExportDialog *self, GStrvBuilder *options) {
  lift_csv_options_add_arguments(&self->log->options, options);
  for (const char *const *key = LIFT_WORDS("vehicle", "world", "charts"); *key; key++) {
    const LiftNode *node = lift_node_find(self->scenario->root, *key);
    g_autoptr(GString) text = g_string_append_c(g_string_new(*key), '=');
    if (!node)
      continue;
    lift_yaml_append(text, node);
    add_option(options, "--set", text->str);
  }
}

static char **list_options(LiftExportDialog *self) {
  LiftSession *session = get_session(self);
  bool is_dark = adw_style_manager_get_dark(adw_style_manager_get_default());
  g_autoptr(GStrvBuilder) options = g_strv_builder_new();
  g_autofree char *size =
      g_strdup_printf("%sx%s", read_number(self->width).text, read_number(self->height).text);
  LiftDigits duration = read_number(self->duration);
  LiftPaneOption shown = lift_window_get_pane(self->window);
  g_autofree char *pane = lift_pane_option_write(&shown);
  add_option(options, "--size", size);
  add_option(options, "--fps", read_number(self->rate).text);
  add_option(options, "--from", read_number(self->from).text);
  add_option(options, "--area", LIFT_AREA_CHOICES[adw_combo_row_get_selected(self->area)]);
  add_option(options, "--pane", pane);
  add_option(options, "--speed", lift_number_text(lift_session_get_speed(session)).text);
  add_option(options, "--style", is_dark ? "dark" : "light");
  add_option(options, "--frame", lift_session_get_frame(session) == LIFT_FRAME_NED ? "ned" : "enu");
  if (gtk_spin_button_get_value(self->duration) > 0)
    add_option(options, "--duration", duration.text);
  if (self->log)
    add_log_options(self, options);
  if (gtk_switch_get_active(self->presenting))
    g_strv_builder_add(options, "--presenting");
  return g_strv_builder_end(options);
}

static void remember_choices(LiftExportDialog *self) {
  Choices choices = {
      adw_combo_row_get_selected(self->area), adw_combo_row_get_selected(self->format),
      gtk_spin_button_get_value(self->width), gtk_spin_button_get_value(self->height),
      gtk_spin_button_get_value(self->rate)};
  g_object_set_data_full(G_OBJECT(self->window), CHOICES, g_memdup2(&choices, sizeof choices),
                         g_free);
}

static void recall_choices(LiftExportDialog *self) {
  const Choices *last = g_object_get_data(G_OBJECT(self->window), CHOICES);
  Choices choices =
      last ? *last
           : (Choices){LIFT_AREA_WINDOW, !lift_video_format_check(get_format(self), NULL), 1920,
                       1080, 30};
  adw_combo_row_set_selected(self->area, choices.area);
  adw_combo_row_set_selected(self->format, choices.format);
  gtk_spin_button_set_value(self->width, choices.width);
  gtk_spin_button_set_value(self->height, choices.height);
  gtk_spin_button_set_value(self->rate, choices.rate);
  on_size_typed(self);
}

static void on_target_chosen(void *data, const char *target) {
  LiftExportDialog *self = data;
  if (!target)
    return;
  const LiftVideoFormat *format = get_format(self);
  g_autofree char *path = lift_video_format_is_numbered(format)
                              ? g_strconcat(target, "/%05d", format->suffix, NULL)
                              : g_strdup(target);
  g_auto(GStrv) options = list_options(self);
  remember_choices(self);
  lift_render_job_start(
      self->window, self->scenario, wants_take(self) ? g_steal_pointer(&self->take) : NULL,
      self->log ? self->log->path : NULL, path, (const char *const *)options, self->exported);
  lift_window_destroy_soon(GTK_WINDOW(self));
}

static void on_export(LiftExportDialog *self) {
  const LiftVideoFormat *format = get_format(self);
  bool is_folder = lift_video_format_is_numbered(format);
  g_autofree char *name = g_strconcat(self->stem, is_folder ? "" : format->suffix, NULL);
  lift_choose_file(
      self,
      &(LiftFileQuestion){.title = is_folder ? _("Export as a New Folder") : _("Export Video"),
                          .suffixes = LIFT_WORDS("mp4", "webm", "gif"),
                          .suffix = is_folder ? NULL : format->suffix,
                          .name = name,
                          .folder = lift_video_folder_get()},
      on_target_chosen);
}

static void finalize(GObject *object) {
  LiftExportDialog *self = LIFT_EXPORT_DIALOG(object);
  lift_scenario_unref(self->scenario);
  g_clear_pointer(&self->take, lift_take_free);
  g_clear_pointer(&self->log, lift_log_unref);
  g_free(self->stem);
  G_OBJECT_CLASS(lift_export_dialog_parent_class)->finalize(object);
}

static void lift_export_dialog_class_init(LiftExportDialogClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = finalize;
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource(widget_class, LIFT_UI_PATH("export-dialog.ui"));
  gtk_widget_class_bind_template_child(widget_class, LiftExportDialog, flight);
  gtk_widget_class_bind_template_child(widget_class, LiftExportDialog, area);
  gtk_widget_class_bind_template_child(widget_class, LiftExportDialog, format);
  gtk_widget_class_bind_template_child(widget_class, LiftExportDialog, size);
  gtk_widget_class_bind_template_child(widget_class, LiftExportDialog, width);
  gtk_widget_class_bind_template_child(widget_class, LiftExportDialog, height);
  gtk_widget_class_bind_template_child(widget_class, LiftExportDialog, rate);
  gtk_widget_class_bind_template_child(widget_class, LiftExportDialog, from);
  gtk_widget_class_bind_template_child(widget_class, LiftExportDialog, duration);
  gtk_widget_class_bind_template_child(widget_class, LiftExportDialog, presenting);
  gtk_widget_class_bind_template_child(widget_class, LiftExportDialog, summary);
  gtk_widget_class_bind_template_callback(widget_class, on_flight_chosen);
  gtk_widget_class_bind_template_callback(widget_class, on_size_chosen);
  gtk_widget_class_bind_template_callback(widget_class, on_size_typed);
  gtk_widget_class_bind_template_callback(widget_class, on_format_chosen);
  gtk_widget_class_bind_template_callback(widget_class, show_duration);
  gtk_widget_class_bind_template_callback(widget_class, on_export);
}

static void lift_export_dialog_init(LiftExportDialog *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWindow *lift_export_dialog_new(LiftWindow *window, const char *stem,
                                  LiftTakeSavedFunc exported) {
  LiftExportDialog *self = g_object_new(LIFT_TYPE_EXPORT_DIALOG, NULL);
  self->window = window;
  self->stem = g_strdup(stem);
  self->exported = exported;
  self->scenario = lift_scenario_ref(lift_session_get_scenario(get_session(self)));
  self->take = lift_session_dup_take(get_session(self));

  self->log = lift_session_get_log(get_session(self))
                  ? lift_log_ref(lift_session_get_log(get_session(self)))
                  : NULL;
  bool has_take = !self->log && self->take->deeds->len > 0 && self->take->end_tick > 0;
  gtk_widget_set_visible(GTK_WIDGET(self->flight), has_take);
  adw_combo_row_set_selected(self->flight, has_take);
  on_flight_chosen(self);
  LiftExtent selection = lift_scope_get_selection(lift_window_get_scope(window));
  if (self->log && selection.high > selection.low) {
    gtk_spin_button_set_value(self->from, selection.low);
    gtk_spin_button_set_value(self->duration, selection.high - selection.low);
  }
  recall_choices(self);
  gtk_switch_set_active(self->presenting, lift_action_is_on(G_ACTION_MAP(window), "present"));
  g_autofree char *summary = g_strdup_printf(
      _("Every frame is drawn, however long that takes. The video has no sound, and "
        "plays at the window's speed of %s×."),
      lift_number_format(lift_session_get_speed(get_session(self)), 3).text);
  gtk_label_set_text(self->summary, summary);
  gtk_window_set_focus(GTK_WINDOW(self), gtk_window_get_default_widget(GTK_WINDOW(self)));
  return GTK_WINDOW(self);
}
