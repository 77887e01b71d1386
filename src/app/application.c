#include "app/application.h"

#include "app/names.h"
#include "app/scene-view.h"
#include "app/widgets.h"
#include "base/error.h"
#include "config.h"

#include <glib/gi18n-lib.h>

struct _LiftApplication {
  AdwApplication parent_instance;
  double magnification; /* of text, for the time being */
};

G_DEFINE_FINAL_TYPE(LiftApplication, lift_application, ADW_TYPE_APPLICATION)

/* Keys without a modifier are in window.ui, where they yield to text entries, and those of the
 * recorder in window-recording.c. */
static const struct {
  const char *action, *keys;
} shortcuts[] = {
    {"app.quit", "<Control>q"},
    {"window.close", "<Control>w"},
    {"win.new::scenario", "<Control>n"},
    {"win.open-file", "<Control>o"},
    {"win.gallery", "<Control>g"},
    {"win.save", "<Control>s"},
    {"win.save-as", "<Shift><Control>s"},
    {"win.undo", "<Control>z"},
    {"win.redo", "<Shift><Control>z"},
    {"win.search", "<Control>f"},
    {"win.export-video", "<Control>e"},
    {"win.what-if", "<Control>i"},
    {"win.fly-on", "<Control>Return"},
    {"win.present", "F8"},
    {"win.jump(1)", "<Control>Page_Down"},
    {"win.jump(-1)", "<Control>Page_Up"},
    {"win.stop-motors", "<Control>k"},
    {"win.pane::flow", "F3"},
    {"win.pane::analysis", "F4"},
    {"win.restart", "F5"},
    {"win.sidebar", "F9"},
    {"win.charts", "<Shift>F9"},
    {"win.fullscreen", "F11"},
    {"win.page::controls", "<Alt>1"},
    {"win.page::vehicle", "<Alt>2"},
    {"win.page::world", "<Alt>3"},
    {"win.page::scenario", "<Alt>4"},
};

static void on_about(GSimpleAction *action G_GNUC_UNUSED, GVariant *value G_GNUC_UNUSED,
                     void *self) {
  adw_show_about_window(gtk_application_get_active_window(self), "application-name", "Liftscope",
                        "application-icon", LIFT_APP_ID, "version", LIFT_VERSION, "comments",
                        _("A flight-dynamics bench for lecturers, students and engineers."),
                        "license-type", GTK_LICENSE_GPL_3_0, "modal", FALSE, NULL);
}

/* Windows close in their own time, so that edits are saved and a recording is finished. */
static void on_quit(GSimpleAction *action G_GNUC_UNUSED, GVariant *value G_GNUC_UNUSED,
                    void *self) {
  g_autoptr(GList) windows = g_list_copy(gtk_application_get_windows(self));
  for (GList *window = windows; window; window = window->next)
    gtk_window_close(window->data);
}

static void size_text(LiftApplication *self) {
  GtkSettings *settings = gtk_settings_get_default();
  double factor =
      MAX(self->magnification, lift_action_is_on(G_ACTION_MAP(self), "large-text") ? 4.0 / 3 : 1);
  int resolution = 0; /* in 1024ths of a dot to the inch; negative for the default */
  gtk_settings_reset_property(settings, "gtk-xft-dpi");
  g_object_get(settings, "gtk-xft-dpi", &resolution, NULL);
  if (factor > 1)
    g_object_set(settings, "gtk-xft-dpi",
                 (int)lround((resolution > 0 ? resolution : 96 * 1024) * factor), NULL);
}

static void on_large_text(GSimpleAction *action, GVariant *large, void *self) {
  g_simple_action_set_state(action, large);
  size_text(self);
}

void lift_application_magnify(LiftApplication *self, double factor) {
  self->magnification = factor;
  size_text(self);
}

static void startup(GApplication *application) {
  static const GActionEntry entries[] = {{"about", .activate = on_about},
                                         {"large-text", .state = "false", on_large_text},
                                         {"quit", .activate = on_quit}};
  G_APPLICATION_CLASS(lift_application_parent_class)->startup(application);
  gtk_window_set_default_icon_name(LIFT_APP_ID);
  lift_names_provide();
  lift_scene_view_prepare_display(gdk_display_get_default());

  GActionMap *actions = G_ACTION_MAP(application);
  g_action_map_add_action_entries(actions, entries, G_N_ELEMENTS(entries), application);
  g_autoptr(GPropertyAction) style =
      g_property_action_new("style", adw_style_manager_get_default(), "color-scheme");
  g_action_map_add_action(actions, G_ACTION(style));
  for (size_t i = 0; i < G_N_ELEMENTS(shortcuts); i++)
    gtk_application_set_accels_for_action(GTK_APPLICATION(application), shortcuts[i].action,
                                          (const char *[]){shortcuts[i].keys, NULL});
}

/* The window is made before the application runs, so that its faults can end the program. */
static void activate(GApplication *application) {
  gtk_window_present(gtk_application_get_active_window(GTK_APPLICATION(application)));
}

static void lift_application_class_init(LiftApplicationClass *class) {
  G_APPLICATION_CLASS(class)->startup = startup;
  G_APPLICATION_CLASS(class)->activate = activate;
}

static void lift_application_init(LiftApplication *self G_GNUC_UNUSED) {}

bool lift_application_open_display(void) {
  /* The locale is set already, with the numbers that PLplot and the worker need. */
  if (!gtk_is_initialized())
    gtk_disable_setlocale();
  g_set_prgname(LIFT_APP_ID); /* by which desktops match a window to its icon */
  return gtk_init_check() && gdk_display_get_default();
}

LiftApplication *lift_application_new(GError **error) {
  g_set_application_name("Liftscope");
  if (!lift_application_open_display()) {
    lift_fail(error, LIFT_ERROR_FAILED,
              _("there is no display to open a window on. Start it from a desktop or under "
                "xvfb-run, or use “liftscope run”, which needs none."));
    return NULL;
  }
  g_autoptr(LiftApplication) self =
      g_object_new(LIFT_TYPE_APPLICATION, "application-id", LIFT_APP_ID, "flags",
                   G_APPLICATION_NON_UNIQUE, NULL);
  return g_application_register(G_APPLICATION(self), NULL, error) ? g_steal_pointer(&self) : NULL;
}

void lift_application_set_sequel(LiftApplication *self, const char *const *arguments) {
  g_object_set_data_full(G_OBJECT(self), "lift-sequel", g_strdupv((char **)arguments),
                         (GDestroyNotify)g_strfreev);
}

char **lift_application_get_sequel(LiftApplication *self) {
  return g_object_get_data(G_OBJECT(self), "lift-sequel");
}
