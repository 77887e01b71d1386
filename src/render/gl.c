#include "render/gl.h"

#include "base/error.h"
#include "shaders.h"

#include <glib/gi18n-lib.h>

/* Programs */

static gboolean attach_shader(GLuint program, GLenum stage, const char *name, GError **error) {
  if (!lift_shaders_get_resource())
    lift_shaders_register_resource();
  g_autofree char *path = g_strconcat("/org/liftscope/Liftscope/shaders/", name, NULL);
  g_autoptr(GBytes) body = g_resource_lookup_data(lift_shaders_get_resource(), path, 0, error);
  if (!body)
    return FALSE;

  const char *sources[] = {
      epoxy_is_desktop_gl() ? "#version 150\n" : "#version 300 es\nprecision highp float;\n",
      g_bytes_get_data(body, NULL),
  };
  GLuint shader = glCreateShader(stage);
  glShaderSource(shader, G_N_ELEMENTS(sources), sources, NULL);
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

void lift_gl_set_clip_matrix(GLuint program, LiftClipMatrix value) {
  glUniformMatrix4fv(glGetUniformLocation(program, "to_clip"), 1, GL_FALSE, value.cells);
}

/* Meshes */

void lift_gl_feed(LiftAttribute attribute, int floats, size_t stride, size_t offset) {
  glEnableVertexAttribArray(attribute);
  glVertexAttribPointer(attribute, floats, GL_FLOAT, GL_FALSE, (GLsizei)stride,
                        GSIZE_TO_POINTER(offset));
}

static GLuint load_buffer(GLenum target, GArray *array) {
  GLuint buffer = 0;
  glGenBuffers(1, &buffer);
  glBindBuffer(target, buffer);
  glBufferData(target, (GLsizeiptr)array->len * g_array_get_element_size(array), array->data,
               GL_STATIC_DRAW);
  return buffer;
}

void lift_gl_mesh_load(LiftGlMesh *mesh, const LiftGeometry *geometry) {
  lift_gl_mesh_clear(mesh);
  glGenVertexArrays(1, &mesh->layout);
  glBindVertexArray(mesh->layout);
  mesh->vertices = load_buffer(GL_ARRAY_BUFFER, geometry->vertices);
  mesh->indices = load_buffer(GL_ELEMENT_ARRAY_BUFFER, geometry->indices);
  mesh->index_count = (GLsizei)geometry->indices->len;
  mesh->low = geometry->low;
  mesh->high = geometry->high;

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
