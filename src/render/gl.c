#include "render/gl.h"

#include "base/error.h"
#include "shaders.h"

#include <glib/gi18n-lib.h>

bool lift_gl_is_software(void) {
  static const char *const drivers[] = {"llvmpipe", "softpipe", "SWR", "SwiftShader"};
  const char *name = (const char *)glGetString(GL_RENDERER);
  for (size_t i = 0; name && i < G_N_ELEMENTS(drivers); i++) {
    if (strstr(name, drivers[i]))
      return true;
  }
  return false;
}

gboolean lift_gl_check_version(GError **error) {
  return epoxy_gl_version() >= (epoxy_is_desktop_gl() ? 32 : 30) ||
         lift_fail(error, LIFT_ERROR_FAILED, _("The graphics driver offers only version “%s”."),
                   (const char *)glGetString(GL_VERSION));
}

/* Programs */

static GBytes *load_source(const char *name, GError **error) {
  if (!lift_shaders_get_resource())
    lift_shaders_register_resource();
  g_autofree char *path = g_strconcat("/org/liftscope/Liftscope/shaders/", name, NULL);
  return g_resources_lookup_data(path, G_RESOURCE_LOOKUP_FLAGS_NONE, error);
}

static gboolean attach_shader(GLuint program, GLenum stage, const char *name, GError **error) {
  g_autoptr(GString) text = g_string_new(
      epoxy_is_desktop_gl() ? "#version 150\n" : "#version 300 es\nprecision highp float;\n");
  g_autofree char *all = g_strconcat("air.glsl mars.glsl ", name, NULL);
  g_auto(GStrv) files = g_strsplit(all, " ", -1);
  for (char **file = files; *file; file++) {
    g_autoptr(GBytes) source = load_source(*file, error);
    if (!source)
      return FALSE;
    g_string_append_printf(text, "#line 1\n%s", (const char *)g_bytes_get_data(source, NULL));
  }
  GLuint shader = glCreateShader(stage);
  glShaderSource(shader, 1, (const char *const *)&text->str, NULL);
  glCompileShader(shader);
  glAttachShader(program, shader);

  GLint compiled = GL_FALSE;
  char log[512] = "";
  glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
  glGetShaderInfoLog(shader, sizeof log, NULL, log);
  glDeleteShader(shader);
  return compiled ||
         lift_fail(error, LIFT_ERROR_FAILED, _("The graphics driver refused the shader %s: %s"),
                   name, g_strchomp(log));
}

static gboolean link_program(GLuint program, const char *name, GError **error) {
  static const char *const attributes[] = {
      [LIFT_ATTRIBUTE_POSITION] = "position", [LIFT_ATTRIBUTE_NORMAL] = "normal",
      [LIFT_ATTRIBUTE_COLOR] = "color",       [LIFT_ATTRIBUTE_FINISH] = "finish",
      [LIFT_ATTRIBUTE_OFFSET] = "offset",
  };
  for (GLuint i = 0; i < G_N_ELEMENTS(attributes); i++)
    glBindAttribLocation(program, i, attributes[i]);
  glLinkProgram(program);

  GLint linked = GL_FALSE;
  char log[512] = "";
  glGetProgramiv(program, GL_LINK_STATUS, &linked);
  glGetProgramInfoLog(program, sizeof log, NULL, log);
  return linked ||
         lift_fail(error, LIFT_ERROR_FAILED, _("The graphics driver refused the shader %s: %s"),
                   name, g_strchomp(log));
}

GLuint lift_gl_program_new(const char *vertex_name, const char *fragment_name, GError **error) {
  GLuint program = glCreateProgram();
  if (attach_shader(program, GL_VERTEX_SHADER, vertex_name, error) &&
      attach_shader(program, GL_FRAGMENT_SHADER, fragment_name, error) &&
      link_program(program, fragment_name, error))
    return program;
  glDeleteProgram(program);
  return 0;
}

/* Uniforms */

void lift_gl_set_float(GLuint program, const char *name, double value) {
  glUniform1f(glGetUniformLocation(program, name), (float)value);
}

void lift_gl_set_vec2(GLuint program, const char *name, double x, double y) {
  glUniform2f(glGetUniformLocation(program, name), (float)x, (float)y);
}

void lift_gl_set_vec3(GLuint program, const char *name, LiftVec3 value) {
  glUniform3f(glGetUniformLocation(program, name), (float)value.x, (float)value.y, (float)value.z);
}

void lift_gl_set_color(GLuint program, const char *name, LiftColor value) {
  lift_gl_set_vec3(program, name, lift_vec3(value.red, value.green, value.blue));
}

void lift_gl_set_mat3(GLuint program, const char *name, const LiftMat3 *value) {
  const float cells[] = {
      (float)value->x.x, (float)value->x.y, (float)value->x.z, (float)value->y.x, (float)value->y.y,
      (float)value->y.z, (float)value->z.x, (float)value->z.y, (float)value->z.z,
  };
  glUniformMatrix3fv(glGetUniformLocation(program, name), 1, GL_FALSE, cells);
}

void lift_gl_set_clip_matrix(GLuint program, const char *name, LiftClipMatrix value) {
  glUniformMatrix4fv(glGetUniformLocation(program, name), 1, GL_FALSE, value.cells);
}

void lift_gl_bind_texture(int unit, GLuint texture) {
  glActiveTexture(GL_TEXTURE0 + unit);
  glBindTexture(GL_TEXTURE_2D, texture);
  glActiveTexture(GL_TEXTURE0);
}

/* Meshes */

void lift_gl_feed(LiftAttribute attribute, int floats, size_t stride, size_t offset) {
  glEnableVertexAttribArray(attribute);
  glVertexAttribPointer(attribute, floats, GL_FLOAT, GL_FALSE, (GLsizei)stride,
                        GSIZE_TO_POINTER(offset));
}

void lift_gl_stream(GLenum target, GLuint buffer, const GArray *array) {
  glBindBuffer(target, buffer);
  glBufferData(target, (GLsizeiptr)array->len * g_array_get_element_size((GArray *)array),
               array->data, GL_STREAM_DRAW);
}

static GLuint load_buffer(GLenum target, const void *data, size_t size) {
  GLuint buffer = 0;
  glGenBuffers(1, &buffer);
  glBindBuffer(target, buffer);
  glBufferData(target, (GLsizeiptr)size, data, GL_STATIC_DRAW);
  return buffer;
}

void lift_gl_mesh_fill(LiftGlMesh *mesh, const void *vertices, size_t size, const guint32 *indices,
                       size_t index_count) {
  lift_gl_mesh_clear(mesh);
  glGenVertexArrays(1, &mesh->layout);
  glBindVertexArray(mesh->layout);
  mesh->vertices = load_buffer(GL_ARRAY_BUFFER, vertices, size);
  mesh->indices = load_buffer(GL_ELEMENT_ARRAY_BUFFER, indices, index_count * sizeof *indices);
  mesh->index_count = (GLsizei)index_count;
}

void lift_gl_mesh_load(LiftGlMesh *mesh, const LiftGeometry *geometry) {
  lift_gl_mesh_fill(mesh, geometry->vertices->data, geometry->vertices->len * sizeof(LiftVertex),
                    (const guint32 *)geometry->indices->data, geometry->indices->len);
  mesh->box = (LiftBox){geometry->low, geometry->high};

  lift_gl_feed(LIFT_ATTRIBUTE_POSITION, 3, sizeof(LiftVertex), offsetof(LiftVertex, position));
  lift_gl_feed(LIFT_ATTRIBUTE_NORMAL, 3, sizeof(LiftVertex), offsetof(LiftVertex, normal));
  lift_gl_feed(LIFT_ATTRIBUTE_COLOR, 4, sizeof(LiftVertex), offsetof(LiftVertex, color));
  lift_gl_feed(LIFT_ATTRIBUTE_FINISH, 3, sizeof(LiftVertex), offsetof(LiftVertex, finish));
}

void lift_gl_mesh_draw(const LiftGlMesh *mesh) {
  glBindVertexArray(mesh->layout);
  glDrawElements(GL_TRIANGLES, mesh->index_count, GL_UNSIGNED_INT, NULL);
}

void lift_gl_mesh_clear(LiftGlMesh *mesh) {
  glDeleteVertexArrays(1, &mesh->layout);
  glDeleteBuffers(1, &mesh->vertices);
  glDeleteBuffers(1, &mesh->indices);
  *mesh = (LiftGlMesh){0};
}

/* Targets */

/* Mesa's software has faster paths for BGRA, which is also the order that Cairo wants. */
static GLenum choose_order(void) {
  bool bgra = epoxy_is_desktop_gl() ||
              (lift_gl_is_software() && epoxy_has_gl_extension("GL_EXT_texture_format_BGRA8888") &&
               epoxy_has_gl_extension("GL_EXT_read_format_bgra"));
  return bgra ? GL_BGRA : GL_RGBA;
}

static GLuint attach_texture(const LiftGlTarget *target, GLenum attachment, GLenum format,
                             GLenum order, GLenum type) {
  GLuint texture = 0;
  glGenTextures(1, &texture);
  glBindTexture(GL_TEXTURE_2D, texture);
  glTexImage2D(GL_TEXTURE_2D, 0, (GLint)format, target->width, target->height, 0, order, type,
               NULL);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  glFramebufferTexture2D(GL_FRAMEBUFFER, attachment, GL_TEXTURE_2D, texture, 0);
  return texture;
}

static GLuint attach_samples(const LiftGlTarget *target, GLenum attachment, GLenum format) {
  const int samples = 4; /* which both versions of OpenGL promise */
  GLuint buffer = 0;
  glGenRenderbuffers(1, &buffer);
  glBindRenderbuffer(GL_RENDERBUFFER, buffer);
  glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, target->width, target->height);
  glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
  return buffer;
}

static void create_target(LiftGlTarget *target, int width, int height, LiftTargetKind kind) {
  *target = (LiftGlTarget){.width = width, .height = height, .order = choose_order()};
  glGenFramebuffers(1, &target->framebuffer);
  glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
  if (kind == LIFT_TARGET_MULTISAMPLED) {
    target->renderbuffers[0] = attach_samples(target, GL_COLOR_ATTACHMENT0, GL_RGBA8);
    target->renderbuffers[1] = attach_samples(target, GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24);
    return;
  }

  /* Only a format without a size leaves the driver free to store that order. */
  GLenum format = epoxy_is_desktop_gl() ? GL_RGBA : target->order;
  if (kind == LIFT_TARGET_RESOLVED) {
    format = GL_RGBA8;
    target->order = GL_RGBA;
  }
  target->texture =
      attach_texture(target, GL_COLOR_ATTACHMENT0, format, target->order, GL_UNSIGNED_BYTE);
  if (kind == LIFT_TARGET_COLOR)
    return;
  target->depth = attach_texture(target, GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24,
                                 GL_DEPTH_COMPONENT, GL_UNSIGNED_INT);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
}

void lift_gl_target_bind(LiftGlTarget *target, int width, int height, LiftTargetKind kind) {
  if (width != target->width || height != target->height) {
    lift_gl_target_clear(target);
    create_target(target, width, height, kind);
  }
  glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
}

void lift_gl_target_resolve(const LiftGlTarget *from, const LiftGlTarget *to) {
  glBindFramebuffer(GL_READ_FRAMEBUFFER, from->framebuffer);
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to->framebuffer);
  glBlitFramebuffer(0, 0, to->width, to->height, 0, 0, to->width, to->height,
                    GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT, GL_NEAREST);
}

static void swap_red_and_blue(guint32 *pixels, size_t count) {
  for (size_t i = 0; i < count; i++)
    pixels[i] = (pixels[i] & 0xff00ff00) | (pixels[i] >> 16 & 0xff) | (pixels[i] & 0xff) << 16;
}

static void flip_rows(guint32 *pixels, size_t width, size_t height) {
  size_t size = width * sizeof *pixels;
  g_autofree guint32 *spare = g_malloc(size);
  for (size_t y = 0; y < height / 2; y++) {
    guint32 *upper = pixels + y * width;
    guint32 *lower = pixels + (height - 1 - y) * width;
    memcpy(spare, upper, size);
    memcpy(upper, lower, size);
    memcpy(lower, spare, size);
  }
}

void lift_gl_target_read(const LiftGlTarget *target, guint32 *pixels) {
  size_t count = (size_t)target->width * target->height;
  glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
  glReadPixels(0, 0, target->width, target->height, target->order, GL_UNSIGNED_BYTE, pixels);
  for (size_t i = 0; G_BYTE_ORDER == G_BIG_ENDIAN && i < count; i++)
    pixels[i] = GUINT32_SWAP_LE_BE(pixels[i]);
  if (target->order == GL_RGBA)
    swap_red_and_blue(pixels, count);
  flip_rows(pixels, target->width, target->height);
}

void lift_gl_target_clear(LiftGlTarget *target) {
  glDeleteFramebuffers(1, &target->framebuffer);
  glDeleteTextures(1, &target->texture);
  glDeleteTextures(1, &target->depth);
  glDeleteRenderbuffers(G_N_ELEMENTS(target->renderbuffers), target->renderbuffers);
  *target = (LiftGlTarget){0};
}
