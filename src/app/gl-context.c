#include "app/gl-context.h"

#include <glib/gi18n-lib.h>

static GdkGLContext *try_context(GdkDisplay *display, gboolean embedded, GError **error) {
  g_autoptr(GdkGLContext) context = gdk_display_create_gl_context(display, error);
  if (!context)
    return NULL;
  if (embedded) {
    gdk_gl_context_set_allowed_apis(context, GDK_GL_API_GLES);
    gdk_gl_context_set_required_version(context, 3, 0);
  }
  return gdk_gl_context_realize(context, error) ? g_steal_pointer(&context) : NULL;
}

/* The GtkGLArea of GTK 4.8 would insist on desktop OpenGL. */
GdkGLContext *lift_gl_context_new(GdkDisplay *display, GError **error) {
  GdkGLContext *context = try_context(display, FALSE, NULL);
  return context ? context : try_context(display, TRUE, error);
}

GtkWidget *lift_gl_notice_new(void) {
  GtkWidget *notice = g_object_new(ADW_TYPE_STATUS_PAGE, "icon-name", "video-display-symbolic",
                                   "title", _("No 3D View"), "visible", FALSE, NULL);
  gtk_widget_add_css_class(notice, "compact");
  return notice;
}

void lift_gl_notice_show(GtkWidget *notice, const char *comfort, const GError *error) {
  g_autofree char *cause = g_utf8_make_valid(error->message, -1);
  g_autofree char *description = g_markup_printf_escaped(
      "%s %s\n\n<small>%s</small>",
      _("It needs OpenGL 3.2 or OpenGL ES 3.0. Install or update the graphics driver; Mesa’s works "
        "without a graphics card."),
      comfort, cause);
  adw_status_page_set_description(ADW_STATUS_PAGE(notice), description);
  gtk_widget_set_visible(notice, TRUE);
}
