#include "app/render-window.h"

#include "app/tally-text.h"
#include "app/video-folder.h"
#include "app/widgets.h"

#include <glib/gi18n-lib.h>
#include <math.h>

static const gint64 refresh_period = G_USEC_PER_SEC / 2;

struct _LiftRenderWindow {
  AdwWindow parent_instance;
  AdwWindowTitle *title;
  GtkDrawingArea *preview;
  GtkProgressBar *bar;
  GtkInscription *status;
  LiftFilmSet *set;

  cairo_surface_t *picture;
  gint64 start_time, next_refresh;
  bool is_cancelled;
};

G_DEFINE_FINAL_TYPE(LiftRenderWindow, lift_render_window, ADW_TYPE_WINDOW)

static void draw_preview(GtkDrawingArea *area G_GNUC_UNUSED, cairo_t *cairo, int width, int height,
                         void *data) {
  cairo_surface_t *picture = LIFT_RENDER_WINDOW(data)->picture;
  if (!picture)
    return;
  double across = cairo_image_surface_get_width(picture);
  double down = cairo_image_surface_get_height(picture);
  double zoom = fmin(width / across, height / down);
  cairo_translate(cairo, round((width - zoom * across) / 2), round((height - zoom * down) / 2));
  cairo_scale(cairo, zoom, zoom);
  cairo_set_source_surface(cairo, picture, 0, 0);
  cairo_paint(cairo);
}

static char *describe(gint64 frame, double fraction, double seconds) {
  if (!(fraction > 0 && seconds > 2))
    return g_strdup_printf(_("Frame %ld"), (long)frame + 1);
  g_autofree char *left = lift_tally_format_time(ceil(seconds * (1 - fraction) / fraction));
  return g_strdup_printf(_("Frame %ld, about %s left"), (long)frame + 1, left);
}

void lift_render_window_show(LiftRenderWindow *self, cairo_surface_t *picture, gint64 frame,
                             double fraction) {
  gint64 now = g_get_monotonic_time();
  self->start_time = self->start_time ? self->start_time : now;
  if (now < self->next_refresh)
    return;
  self->next_refresh = now + refresh_period;

  cairo_surface_reference(picture);
  g_clear_pointer(&self->picture, cairo_surface_destroy);
  self->picture = picture;
  gtk_widget_queue_draw(GTK_WIDGET(self->preview));
  g_autofree char *status =
      describe(frame, fraction, (double)(now - self->start_time) / G_USEC_PER_SEC);
  gtk_inscription_set_text(self->status, status);
  if (isnan(fraction))
    gtk_progress_bar_pulse(self->bar);
  else
    gtk_progress_bar_set_fraction(self->bar, fraction);
}

LiftFilmSet *lift_render_window_get_set(LiftRenderWindow *self) {
  return self->set;
}

bool lift_render_window_is_cancelled(LiftRenderWindow *self) {
  return self->is_cancelled;
}

static gboolean close_request(GtkWindow *window) {
  LIFT_RENDER_WINDOW(window)->is_cancelled = true;
  return TRUE;
}

/* The video must not turn grey when the user works in another window. */
static void state_flags_changed(GtkWidget *widget, GtkStateFlags before) {
  GTK_WIDGET_CLASS(lift_render_window_parent_class)->state_flags_changed(widget, before);
  if (gtk_widget_get_state_flags(widget) & GTK_STATE_FLAG_BACKDROP)
    gtk_widget_unset_state_flags(widget, GTK_STATE_FLAG_BACKDROP);
}

static void finalize(GObject *object) {
  g_clear_pointer(&LIFT_RENDER_WINDOW(object)->picture, cairo_surface_destroy);
  G_OBJECT_CLASS(lift_render_window_parent_class)->finalize(object);
}

static void lift_render_window_class_init(LiftRenderWindowClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = finalize;
  widget_class->state_flags_changed = state_flags_changed;
  GTK_WINDOW_CLASS(class)->close_request = close_request;
  g_type_ensure(LIFT_TYPE_FILM_SET);
  gtk_widget_class_set_template_from_resource(widget_class, LIFT_UI_PATH("render-window.ui"));
  gtk_widget_class_bind_template_child(widget_class, LiftRenderWindow, title);
  gtk_widget_class_bind_template_child(widget_class, LiftRenderWindow, preview);
  gtk_widget_class_bind_template_child(widget_class, LiftRenderWindow, bar);
  gtk_widget_class_bind_template_child(widget_class, LiftRenderWindow, status);
  gtk_widget_class_bind_template_child(widget_class, LiftRenderWindow, set);
}

static void lift_render_window_init(LiftRenderWindow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_drawing_area_set_draw_func(self->preview, draw_preview, self, NULL);
}

LiftRenderWindow *lift_render_window_new(const char *path) {
  LiftRenderWindow *self = g_object_new(LIFT_TYPE_RENDER_WINDOW, NULL);
  g_autofree char *result = lift_video_path_get_result(path);
  g_autofree char *name = g_filename_display_basename(result);
  adw_window_title_set_subtitle(self->title, name);
  return self;
}
