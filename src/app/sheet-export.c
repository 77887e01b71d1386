#include "app/sheet-export.h"

#include "app/window.h"

#define WAITING "lift-sheet"

/* For the name of its file. */
typedef struct {
  LiftSheet sheet;
  GDestroyNotify free_data;
} Waiting;

static void free_waiting(void *data) {
  Waiting *waiting = data;
  waiting->free_data((void *)waiting->sheet.data);
  g_free(waiting);
}

static LiftWindow *get_window(void *owner) {
  return LIFT_WINDOW(gtk_widget_get_root(owner));
}

static void on_named(void *owner, const char *path) {
  const Waiting *waiting = g_object_get_data(owner, WAITING);
  g_autoptr(GError) error = NULL;
  if (path && waiting) {
    lift_sheet_save(&waiting->sheet, path, &error);
    lift_window_tell_of_file(get_window(owner), path, error);
  }
  g_object_set_data(owner, WAITING, NULL);
}

void lift_sheet_export_save(void *owner, LiftSheet sheet, GDestroyNotify free_data,
                            const char *tag) {
  g_object_set_data_full(owner, WAITING, g_memdup2(&(Waiting){sheet, free_data}, sizeof(Waiting)),
                         free_waiting);
  lift_window_choose_result(owner, _("Export as SVG, PDF or PNG"), tag,
                            LIFT_WORDS("svg", "pdf", "png"), on_named);
}

void lift_sheet_export_copy(void *owner, LiftSheet sheet, GDestroyNotify free_data) {
  cairo_surface_t *image = lift_sheet_render(&sheet);
  int height = cairo_image_surface_get_height(image);
  size_t stride = cairo_image_surface_get_stride(image);
  g_autoptr(GBytes) pixels = g_bytes_new(cairo_image_surface_get_data(image), stride * height);
  g_autoptr(GdkTexture) texture = gdk_memory_texture_new(
      cairo_image_surface_get_width(image), height, GDK_MEMORY_DEFAULT, pixels, stride);
  cairo_surface_destroy(image);
  free_data((void *)sheet.data);
  gdk_clipboard_set_texture(gtk_widget_get_clipboard(owner), texture);
  lift_session_tell(lift_window_get_session(get_window(owner)),
                    _("The figure is on the clipboard."));
}
