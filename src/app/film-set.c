#include "app/film-set.h"

#include <math.h>

/* The window is whole at the first size, and usable at the second. */
static const double usual_width = 1280, usual_height = 720;
static const double least_width = 1024, least_height = 600;

enum {
  ICON_SIDE = 16
};

struct _LiftFilmSet {
  GtkWidget parent_instance;
  GtkWidget *subject;
  int width, height; /* logical */
  int density;
};

G_DEFINE_FINAL_TYPE(LiftFilmSet, lift_film_set, GTK_TYPE_WIDGET)

/* Pixels of the video to a logical one. Where it can be 1, text is sharpest. */
static double choose_zoom(GtkWidget *subject, int width, int height) {
  GtkRequisition least;
  gtk_widget_get_preferred_size(subject, &least, NULL);
  double fitting = fmin((double)width / least.width, (double)height / least.height);
  double usual = fmin(width / usual_width, height / usual_height);
  double usable = fmin(width / least_width, height / least_height);
  /* A pane alone has about half of the window. */
  bool is_pane = least.width < least_width / 2;
  return fmin(fitting, usual >= 1 ? usual : is_pane ? 1 : usable >= 1 ? 1 : usual);
}

/* GTK loads icons for the display's density. Those that only a style names are asked for larger,
 * and drawn smaller; the others are replaced. */
static void sharpen_arrows(GtkWidget *widget, int density) {
  g_autoptr(GtkCssProvider) provider = gtk_css_provider_new();
  g_autofree char *rules = g_strdup_printf(
      "filmset arrow { -gtk-icon-size: %dpx; margin: -%dpx; -gtk-icon-transform: scale(%f); }",
      ICON_SIDE * density, ICON_SIDE * (density - 1) / 2, 1.0 / density);
  gtk_css_provider_load_from_data(provider, rules, -1);
  gtk_style_context_add_provider_for_display(gtk_widget_get_display(widget),
                                             GTK_STYLE_PROVIDER(provider),
                                             GTK_STYLE_PROVIDER_PRIORITY_APPLICATION + 1);
}

static void sharpen_images(GtkWidget *widget, int density) {
  const char *name = GTK_IS_IMAGE(widget) ? gtk_image_get_icon_name(GTK_IMAGE(widget)) : NULL;
  if (name) {
    g_autoptr(GtkIconPaintable) icon = gtk_icon_theme_lookup_icon(
        gtk_icon_theme_get_for_display(gtk_widget_get_display(widget)), name, NULL, ICON_SIDE,
        density, gtk_widget_get_direction(widget), GTK_ICON_LOOKUP_FORCE_SYMBOLIC);
    gtk_image_set_from_paintable(GTK_IMAGE(widget), GDK_PAINTABLE(icon));
  }
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
       child = gtk_widget_get_next_sibling(child))
    if (gtk_widget_get_mapped(child))
      sharpen_images(child, density);
}

void lift_film_set_stage(LiftFilmSet *self, GtkWidget *subject, double boldness, int *width,
                         int *height) {
  GtkWidget *widget = GTK_WIDGET(self);
  self->subject = subject;
  gtk_widget_set_parent(subject, widget);
  gtk_widget_add_css_class(subject, "background");

  double zoom = choose_zoom(subject, *width, *height);
  self->density = (int)ceil(zoom - 1e-9);
  self->width = (int)ceil(*width / zoom - 1e-9);
  self->height = (int)ceil(*height / zoom - 1e-9);
  *width = self->width * self->density;
  *height = self->height * self->density;
  if (self->density > 1)
    sharpen_arrows(widget, self->density);
  lift_viewing_set(GTK_WINDOW(gtk_widget_get_root(widget)),
                   (LiftViewing){self->density, boldness, .is_filmed = true});
}

/* What grows in flight, such as a restart bar, is cut off rather than allowed to change the size.
 */
static void lay_out(LiftFilmSet *self) {
  int width = 0;
  int height = 0;
  gtk_widget_measure(self->subject, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  width = MAX(width, self->width);
  gtk_widget_measure(self->subject, GTK_ORIENTATION_VERTICAL, width, &height, NULL, NULL, NULL);
  gtk_widget_allocate(self->subject, width, MAX(height, self->height), -1, NULL);
}

GskRenderNode *lift_film_set_shoot(LiftFilmSet *self) {
  if (self->density > 1)
    sharpen_images(self->subject, self->density);
  /* GTK restyles in these two phases of its clock, which may not tick while the window is hidden.
   */
  GdkFrameClock *clock = gtk_widget_get_frame_clock(GTK_WIDGET(self));
  g_signal_emit_by_name(clock, "update");
  g_signal_emit_by_name(clock, "layout");
  lay_out(self);

  GtkSnapshot *snapshot = gtk_snapshot_new();
  gtk_snapshot_scale(snapshot, (float)self->density, (float)self->density);
  gtk_widget_snapshot_child(GTK_WIDGET(self), self->subject, snapshot);
  return gtk_snapshot_free_to_node(snapshot);
}

static void size_allocate(GtkWidget *widget, int width G_GNUC_UNUSED, int height G_GNUC_UNUSED,
                          int baseline G_GNUC_UNUSED) {
  if (LIFT_FILM_SET(widget)->subject)
    lay_out(LIFT_FILM_SET(widget));
}

static void snapshot_nothing(GtkWidget *widget G_GNUC_UNUSED, GtkSnapshot *snapshot G_GNUC_UNUSED) {
}

static void dispose(GObject *object) {
  g_clear_pointer(&LIFT_FILM_SET(object)->subject, gtk_widget_unparent);
  G_OBJECT_CLASS(lift_film_set_parent_class)->dispose(object);
}

static void lift_film_set_class_init(LiftFilmSetClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = dispose;
  widget_class->size_allocate = size_allocate;
  widget_class->snapshot = snapshot_nothing;
  gtk_widget_class_set_css_name(widget_class, "filmset");
}

static void lift_film_set_init(LiftFilmSet *self) {
  g_object_set(self, "can-target", FALSE, "can-focus", FALSE, "hexpand", FALSE, "vexpand", FALSE,
               NULL);
}
