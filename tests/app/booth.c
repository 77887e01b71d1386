#include "app/booth.h"

void booth_present(GtkWindow *window) {
  XDOTOOL("mousemove 20 20");
  driver_focus(window);
  booth_settle(window);
}

void booth_settle(void *widget) {
  gdk_display_sync(gtk_widget_get_display(widget));
  WAIT_UNTIL(!g_main_context_pending(NULL));
  g_autoptr(GdkFrameClock) clock = NULL;
  g_set_object(&clock, gtk_widget_get_frame_clock(widget));
  for (int i = 0; i < 2 && gtk_widget_get_mapped(widget); i++) {
    gint64 frame = gdk_frame_clock_get_frame_counter(clock);
    gdk_frame_clock_request_phase(clock, GDK_FRAME_CLOCK_PHASE_PAINT);
    WAIT_UNTIL(gdk_frame_clock_get_frame_counter(clock) > frame || !gtk_widget_get_mapped(widget));
  }
}

void booth_point(void *widget, LiftPoint place, const char *commands) {
  GtkNative *window = gtk_widget_get_native(widget);
  graphene_point_t within;
  LiftPoint margin;
  gtk_native_get_surface_transform(window, &margin.x, &margin.y);
  g_assert_true(gtk_widget_compute_point(
      widget, GTK_WIDGET(window), &GRAPHENE_POINT_INIT((float)place.x, (float)place.y), &within));
  int scale = gtk_widget_get_scale_factor(widget);
  g_autoptr(GtkWidget) kept = g_object_ref(GTK_WIDGET(window));
  XDOTOOL("mousemove %ld %ld", lround((margin.x + within.x) * scale),
          lround((margin.y + within.y) * scale));
  /* A tooltip at that place would take a click that came before it could hide. */
  booth_settle(kept);
  if (*commands) {
    XDOTOOL("%s", commands);
    booth_settle(kept);
  }
}

void booth_press(void *widget, const char *keys) {
  g_autoptr(GtkWidget) kept = g_object_ref(widget);
  driver_press(keys);
  booth_settle(kept);
}

void booth_use_dark_style(bool dark) {
  adw_style_manager_set_color_scheme(adw_style_manager_get_default(),
                                     dark ? ADW_COLOR_SCHEME_FORCE_DARK
                                          : ADW_COLOR_SCHEME_FORCE_LIGHT);
}

Photo photo_take(void *widget) {
  booth_settle(widget);
  int scale = gtk_widget_get_scale_factor(widget);
  Photo photo = {.width = gtk_widget_get_width(widget) * scale,
                 .height = gtk_widget_get_height(widget) * scale,
                 .scale = scale};
  photo.image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, photo.width, photo.height);
  cairo_surface_set_device_scale(photo.image, scale, scale);

  GtkSnapshot *snapshot = gtk_snapshot_new();
  GTK_WIDGET_GET_CLASS(widget)->snapshot(widget, snapshot);
  g_autoptr(GskRenderNode) node = gtk_snapshot_free_to_node(snapshot);
  cairo_t *cr = cairo_create(photo.image);
  if (node)
    gsk_render_node_draw(node, cr);
  cairo_destroy(cr);
  cairo_surface_flush(photo.image);
  return photo;
}

void photo_clear(Photo *photo) {
  g_clear_pointer(&photo->image, cairo_surface_destroy);
}

guint32 photo_get_pixel(const Photo *photo, int x, int y) {
  g_assert_true(x >= 0 && x < photo->width && y >= 0 && y < photo->height);
  const guint32 *pixels = (const void *)cairo_image_surface_get_data(photo->image);
  return pixels[y * cairo_image_surface_get_stride(photo->image) / 4 + x];
}

static int measure_difference(guint32 a, guint32 b) {
  int most = 0;
  for (int shift = 0; shift < 32; shift += 8)
    most = MAX(most, abs((int)(a >> shift & 0xff) - (int)(b >> shift & 0xff)));
  return most;
}

bool photo_has_color(const Photo *photo, int x, int y, LiftColor color) {
  guint32 wanted = 0xff000000 | (guint32)lround(color.red * 255) << 16 |
                   (guint32)lround(color.green * 255) << 8 | (guint32)lround(color.blue * 255);
  return measure_difference(photo_get_pixel(photo, x, y), wanted) <= 2;
}

Patch photo_find(const Photo *photo, LiftColor color) {
  double size = 1.0 / photo->scale;
  Patch patch = {.left = INFINITY, .top = INFINITY};
  for (int y = 0; y < photo->height; y++)
    for (int x = 0; x < photo->width; x++) {
      if (!photo_has_color(photo, x, y, color))
        continue;
      patch.area += size * size;
      patch.left = fmin(patch.left, x * size);
      patch.top = fmin(patch.top, y * size);
      patch.right = fmax(patch.right, (x + 1) * size);
      patch.bottom = fmax(patch.bottom, (y + 1) * size);
    }
  patch.middle = (LiftPoint){(patch.left + patch.right) / 2, (patch.top + patch.bottom) / 2};
  return patch;
}

double photo_compare(const Photo *a, const Photo *b) {
  g_assert_cmpint(a->width, ==, b->width);
  g_assert_cmpint(a->height, ==, b->height);
  double count = 0;
  for (int y = 0; y < a->height; y++)
    for (int x = 0; x < a->width; x++)
      count += measure_difference(photo_get_pixel(a, x, y), photo_get_pixel(b, x, y)) > 24;
  return count / (a->width * a->height);
}
