/* Small helpers over OpenGL 3.2 core and OpenGL ES 3.0. All need a current context. */
#pragma once

#include "mesh/box.h"
#include "render/geometry.h"
#include "render/view.h"

#include <epoxy/gl.h>

/* A vertex shader's inputs, which have these names in lower case. */
typedef enum {
  LIFT_ATTRIBUTE_POSITION,
  LIFT_ATTRIBUTE_NORMAL,
  LIFT_ATTRIBUTE_COLOR,
  LIFT_ATTRIBUTE_FINISH,
  LIFT_ATTRIBUTE_OFFSET,
} LiftAttribute;

/* Geometry that OpenGL holds. All zeros is an empty one. */
typedef struct {
  GLuint layout, vertices, indices;
  GLsizei index_count;
  LiftBox box;
} LiftGlMesh;

typedef enum {
  LIFT_TARGET_COLOR,
  LIFT_TARGET_DEPTH,        /* with a second texture, for a shadow sampler */
  LIFT_TARGET_MULTISAMPLED, /* colour and depth in renderbuffers, to be resolved */
  LIFT_TARGET_RESOLVED,     /* like the one with depth, in the format of the multisampled one */
} LiftTargetKind;

/* A framebuffer. All zeros is an empty one. */
typedef struct {
  GLuint framebuffer, texture, depth, renderbuffers[2];
  int width, height;
  GLenum order; /* of the channels: GL_BGRA or GL_RGBA */
} LiftGlTarget;

/* Whether the context has no GPU behind it. */
bool lift_gl_is_software(void);

gboolean lift_gl_check_version(GError **error);

/* Links two built-in shaders. Each is made of air.glsl, mars.glsl and the files that its name
 * lists, such as "painted.glsl solid.frag". Returns 0 on failure. */
GLuint lift_gl_program_new(const char *vertex_name, const char *fragment_name, GError **error);

/* These set a uniform of the program, which must be in use. */
void lift_gl_set_float(GLuint program, const char *name, double value);
void lift_gl_set_vec2(GLuint program, const char *name, double x, double y);
void lift_gl_set_vec3(GLuint program, const char *name, LiftVec3 value);
void lift_gl_set_color(GLuint program, const char *name, LiftColor value);
void lift_gl_set_mat3(GLuint program, const char *name, const LiftMat3 *value);
void lift_gl_set_clip_matrix(GLuint program, const char *name, LiftClipMatrix value);

/* Leaves the first unit active. */
void lift_gl_bind_texture(int unit, GLuint texture);

/* Binds a buffer and fills it, for one use. */
void lift_gl_stream(GLenum target, GLuint buffer, const GArray *array);

/* Feeds an attribute with floats from the bound array buffer. */
void lift_gl_feed(LiftAttribute attribute, int floats, size_t stride, size_t offset);

/* These replace what the mesh held. The first leaves it bound, for its attributes to be fed. */
void lift_gl_mesh_fill(LiftGlMesh *mesh, const void *vertices, size_t size, const guint32 *indices,
                       size_t index_count);
void lift_gl_mesh_load(LiftGlMesh *mesh, const LiftGeometry *geometry);
void lift_gl_mesh_draw(const LiftGlMesh *mesh);
void lift_gl_mesh_clear(LiftGlMesh *mesh);

/* Binds the target, at that size. A new size loses what it held. */
void lift_gl_target_bind(LiftGlTarget *target, int width, int height, LiftTargetKind kind);
/* Averages a multisampled target into a resolved one of the same size. Changes what is bound. */
void lift_gl_target_resolve(const LiftGlTarget *from, const LiftGlTarget *to);
/* Binds it too. The pixels are 0xAARRGGBB, the top row first. */
void lift_gl_target_read(const LiftGlTarget *target, guint32 *pixels);
void lift_gl_target_clear(LiftGlTarget *target);
