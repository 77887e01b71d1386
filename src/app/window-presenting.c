/* The window before a room: on the whole screen with large type, and stepping through a lesson. */
#include "app/window-private.h"

#include "app/application.h"
#include "app/viewing.h"
#include "app/widgets.h"
#include "edit/lesson.h"

/* Type grows with the screen, as the room does not. One as small as this has room for no more. */
static const double least_text = 1.25;

static double choose_text_size(LiftWindow *self) {
  GdkSurface *surface = gtk_native_get_surface(GTK_NATIVE(self));
  GdkMonitor *monitor =
      surface ? gdk_display_get_monitor_at_surface(gdk_surface_get_display(surface), surface)
              : NULL;
  GdkRectangle screen = {0, 0, 1280, 720};
  if (monitor)
    gdk_monitor_get_geometry(monitor, &screen);
  return fmax(least_text,
              LIFT_PRESENTING_TEXT * fmin(screen.width / 1280.0, screen.height / 720.0));
}

static void begin(LiftWindow *self) {
  double text = choose_text_size(self);
  gboolean is_divided = FALSE;
  g_object_get(self->inner_panes, "position-set", &is_divided, NULL);
  self->at_desk = (LiftDeskLayout){gtk_paned_get_position(self->outer_panes),
                                   is_divided ? gtk_paned_get_position(self->inner_panes) : -1,
                                   gtk_window_is_fullscreen(GTK_WINDOW(self))};
  lift_application_magnify(LIFT_APPLICATION(gtk_window_get_application(GTK_WINDOW(self))), text);
  lift_viewing_set(
      GTK_WINDOW(self),
      (LiftViewing){.boldness =
                        (1 + LIFT_PRESENTING_BOLDNESS) * sqrt(text / LIFT_PRESENTING_TEXT) - 1});
  gtk_paned_set_position(self->outer_panes, (int)(LIFT_PRESENTING_SIDEBAR * text));
  gtk_paned_set_position(self->inner_panes, -1);
  gtk_window_fullscreen(GTK_WINDOW(self));
}

static void end(LiftWindow *self) {
  lift_application_magnify(LIFT_APPLICATION(gtk_window_get_application(GTK_WINDOW(self))), 1);
  lift_viewing_set(GTK_WINDOW(self), (LiftViewing){0});
  gtk_paned_set_position(self->outer_panes, self->at_desk.sidebar_width);
  gtk_paned_set_position(self->inner_panes, self->at_desk.view_width);
  if (!self->at_desk.is_fullscreen)
    gtk_window_unfullscreen(GTK_WINDOW(self));
}

static bool is_presenting(LiftWindow *self) {
  return lift_action_is_on(G_ACTION_MAP(self), "present");
}

LIFT_ACTION(on_present) {
  bool presents = g_variant_get_boolean(value);
  if (presents == is_presenting(data))
    return;
  g_simple_action_set_state(action, value);
  lift_widget_set_style(data, "presenting", presents);
  g_object_set(LIFT_WINDOW(data)->header, "show-start-title-buttons", !presents,
               "show-end-title-buttons", !presents, NULL);
  (presents ? begin : end)(data);
  if (presents && lift_recorder_get_state(LIFT_WINDOW(data)->recorder) == LIFT_RECORDER_IDLE)
    lift_session_tell(LIFT_WINDOW(data)->session,
                      _("Page Down and Page Up step through the lesson. Escape ends presenting."));
}

void lift_window_stop_presenting(LiftWindow *self) {
  g_action_group_change_action_state(G_ACTION_GROUP(self), "present", g_variant_new_boolean(FALSE));
}

static void on_fullscreen_changed(LiftWindow *self) {
  if (!self->closing && !gtk_window_is_fullscreen(GTK_WINDOW(self)))
    lift_window_stop_presenting(self);
}

/* Slow motion and a zoom were for the scene that is left. */
static void reset_pace(LiftWindow *self) {
  g_autoptr(GVariant) span = g_action_group_get_action_state(G_ACTION_GROUP(self), "time-span");
  g_object_set(self->session, "speed", 1.0, NULL);
  lift_scope_set_span(self->scope, g_variant_get_double(span));
}

/* One that fails is passed over, so that it does not hold up the lecture. */
LIFT_ACTION(on_jump) {
  LiftWindow *self = data;
  int direction = g_variant_get_int32(value) > 0 ? 1 : -1;
  g_auto(LiftLesson) lesson = lift_lesson_find(lift_session_get_scenario(self->session));
  lift_banner_hide(self->banner);
  for (int i = direction > 0 ? lesson.after : lesson.before; i >= 0 && i < lesson.count;
       i += direction) {
    g_autoptr(GError) error = NULL;
    if (lift_files_jump(self->files, lesson.sources[i], &error)) {
      reset_pace(self);
      return;
    }
    lift_banner_show(self->banner, error->message, true);
  }
  lift_session_tell(self->session, direction > 0 ? _("This is the lesson's last scenario.")
                                                 : _("This is the lesson's first scenario."));
}

/* Those that a presenter's remote control sends. A slider that has the focus would take them. */
static gboolean on_page_key(GtkWidget *widget, GVariant *arguments G_GNUC_UNUSED, void *direction) {
  return is_presenting(LIFT_WINDOW(widget)) &&
         gtk_widget_activate_action(widget, "win.jump", "i", GPOINTER_TO_INT(direction) ? 1 : -1);
}

void lift_window_add_presenting(LiftWindow *self) {
  static const GActionEntry entries[] = {{"present", .state = "false", on_present},
                                         {"jump", on_jump, .parameter_type = "i"}};
  GtkWidget *widget = GTK_WIDGET(self);
  g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
  g_signal_connect(self, "notify::fullscreened", G_CALLBACK(on_fullscreen_changed), NULL);
  for (int is_next = 0; is_next <= 1; is_next++) {
    GtkEventController *key = lift_key_controller_new(is_next ? GDK_KEY_Page_Down : GDK_KEY_Page_Up,
                                                      0, on_page_key, GINT_TO_POINTER(is_next));
    gtk_event_controller_set_propagation_phase(key, GTK_PHASE_CAPTURE);
    gtk_widget_add_controller(widget, key);
  }
}
