#include "render/canvas.h"

#include <epoxy/egl.h>

struct LiftCanvas {
  EGLDisplay display;
  EGLContext context;
  LiftRenderer *renderer;
};

static void pin_driver(void) {
  g_setenv("LIBGL_ALWAYS_SOFTWARE", "1", FALSE);
  /* Mesa would otherwise offer its newest version, and forgive calls that the oldest lacks. */
  g_setenv("MESA_GL_VERSION_OVERRIDE", "3.2", FALSE);
  g_setenv("MESA_GLES_VERSION_OVERRIDE", "3.0", FALSE);
  /* With its cache, Mesa can accept a desktop-only shader under GLES. */
  g_setenv("MESA_SHADER_CACHE_DISABLE", "true", FALSE);
}

static void make_current(const LiftCanvas *canvas) {
  g_assert_true(eglMakeCurrent(canvas->display, EGL_NO_SURFACE, EGL_NO_SURFACE, canvas->context));
}

LiftCanvas *lift_canvas_new(bool embedded, LiftQuality quality) {
  pin_driver();
  LiftCanvas *canvas = g_new0(LiftCanvas, 1);
  canvas->display = eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA, NULL, NULL);
  g_assert_true(eglInitialize(canvas->display, NULL, NULL));
  g_assert_true(eglBindAPI(embedded ? EGL_OPENGL_ES_API : EGL_OPENGL_API));

  const EGLint version[] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION,
                            embedded ? 0 : 2, EGL_NONE};
  canvas->context = eglCreateContext(canvas->display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, version);
  make_current(canvas);
  g_assert_cmpint(epoxy_is_desktop_gl(), ==, !embedded);
  g_assert_cmpint(epoxy_gl_version(), ==, embedded ? 30 : 32);

  g_autoptr(GError) error = NULL;
  canvas->renderer = lift_renderer_new(quality, &error);
  g_assert_no_error(error);
  return canvas;
}

void lift_canvas_free(LiftCanvas *canvas) {
  make_current(canvas);
  lift_renderer_free(canvas->renderer);
  g_assert_cmphex(glGetError(), ==, GL_NO_ERROR);
  eglMakeCurrent(canvas->display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
  eglDestroyContext(canvas->display, canvas->context);
  g_free(canvas);
}

LiftImage *lift_canvas_draw(LiftCanvas *canvas, const LiftScene *scene, const LiftView *view,
                            int scale) {
  int width = (int)view->width * scale;
  int height = (int)view->height * scale;
  LiftImage *image = g_malloc(sizeof(LiftImage) + (size_t)4 * width * height);
  image->width = width;
  image->height = height;
  make_current(canvas);
  lift_renderer_draw_to_memory(canvas->renderer, scene, view, scale, image->pixels);
  g_assert_cmphex(glGetError(), ==, GL_NO_ERROR);
  return image;
}
