#include "render/gl-models.h"

#include "render/stage.h"

typedef struct {
  LiftMesh *mesh;
  LiftGlMesh levels[LIFT_MAX_LEVELS];
  GLuint textures[];
} Held;

struct LiftGlModels {
  GPtrArray *held;
};

static void free_held(void *data) {
  Held *held = data;
  for (int i = 0; i < LIFT_MAX_LEVELS; i++)
    lift_gl_mesh_clear(&held->levels[i]);
  glDeleteTextures(held->mesh->texture_count, held->textures);
  lift_mesh_unref(held->mesh);
  g_free(held);
}

LiftGlModels *lift_gl_models_new(void) {
  LiftGlModels *models = g_new(LiftGlModels, 1);
  models->held = g_ptr_array_new_with_free_func(free_held);
  return models;
}

void lift_gl_models_free(LiftGlModels *models) {
  g_ptr_array_unref(models->held);
  g_free(models);
}

void lift_gl_models_keep(LiftGlModels *models, LiftMesh *const *meshes, int count) {
  for (guint i = models->held->len; i > 0; i--) {
    const Held *held = models->held->pdata[i - 1];
    bool is_wanted = false;
    for (int j = 0; j < count; j++)
      is_wanted |= meshes[j] == held->mesh;
    if (!is_wanted)
      g_ptr_array_remove_index_fast(models->held, i - 1);
  }
}

static Held *hold(LiftGlModels *models, LiftMesh *mesh) {
  for (guint i = 0; i < models->held->len; i++)
    if (((Held *)models->held->pdata[i])->mesh == mesh)
      return models->held->pdata[i];
  Held *held = g_malloc0(sizeof *held + mesh->texture_count * sizeof *held->textures);
  held->mesh = lift_mesh_ref(mesh);
  g_ptr_array_add(models->held, held);
  return held;
}

static void load_level(LiftGlMesh *mesh, const LiftLevel *level) {
  const size_t stride = sizeof(LiftMeshVertex);
  lift_gl_mesh_fill(mesh, level->vertices, level->vertex_count * stride, level->indices,
                    level->index_count);
  lift_gl_feed(LIFT_ATTRIBUTE_POSITION, 3, stride, offsetof(LiftMeshVertex, position));
  lift_gl_feed(LIFT_ATTRIBUTE_NORMAL, 3, stride, offsetof(LiftMeshVertex, normal));
  lift_gl_feed(LIFT_ATTRIBUTE_OFFSET, 2, stride, offsetof(LiftMeshVertex, place));
  glEnableVertexAttribArray(LIFT_ATTRIBUTE_COLOR);
  glVertexAttribPointer(LIFT_ATTRIBUTE_COLOR, 4, GL_UNSIGNED_BYTE, GL_TRUE, (GLsizei)stride,
                        GSIZE_TO_POINTER(offsetof(LiftMeshVertex, color)));
}

/* Its sides are within the 2048 that both versions of OpenGL promise. */
static GLuint load_texture(const LiftTexture *texture) {
  GLuint name = 0;
  glGenTextures(1, &name);
  glBindTexture(GL_TEXTURE_2D, name);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, texture->width, texture->height, 0, GL_RGBA,
               GL_UNSIGNED_BYTE, texture->pixels);
  glGenerateMipmap(GL_TEXTURE_2D);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                  lift_gl_is_software() ? GL_LINEAR_MIPMAP_NEAREST : GL_LINEAR_MIPMAP_LINEAR);
  return name;
}

static void use_material(Held *held, const LiftMaterial *material, GLuint program) {
  lift_gl_set_vec3(program, "paint", lift_mesh_vec3(material->color));
  lift_gl_set_float(program, "gloss", material->gloss);
  lift_gl_set_float(program, "solidity", material->opacity);
  glUniform1i(glGetUniformLocation(program, "has_skin"), material->texture >= 0);
  if (material->texture < 0)
    return;
  GLuint *texture = &held->textures[material->texture];
  if (!*texture)
    *texture = load_texture(&held->mesh->textures[material->texture]);
  lift_gl_bind_texture(LIFT_UNIT_SKIN, *texture);
}

/* Patches are sorted by material, so a run of them is one call. */
void lift_gl_models_draw(LiftGlModels *models, const LiftPiece *piece, int level_index,
                         bool translucent, GLuint program) {
  Held *held = hold(models, piece->mesh);
  const LiftLevel *level = &piece->mesh->levels[level_index];
  if (!held->levels[level_index].layout)
    load_level(&held->levels[level_index], level);
  glBindVertexArray(held->levels[level_index].layout);

  const LiftMaterial *in_use = NULL;
  const LiftPatch *end = level->patches + level->patch_count;
  for (const LiftPatch *patch = level->patches; patch < end;) {
    const LiftPatch *first = patch++;
    const LiftMaterial *material = &piece->mesh->materials[first->material];
    if (piece->labels[first->part] != piece->label || (material->opacity < 1) != translucent)
      continue;
    size_t count = first->count;
    for (; patch < end && patch->material == first->material &&
           piece->labels[patch->part] == piece->label;
         patch++)
      count += patch->count;
    if (material != in_use)
      use_material(held, in_use = material, program);
    glDrawElements(GL_TRIANGLES, (GLsizei)count, GL_UNSIGNED_INT,
                   GSIZE_TO_POINTER(first->first * sizeof(guint32)));
  }
}
