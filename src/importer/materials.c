#include "importer/materials.h"

#include "base/words.h"
#include "importer/images.h"

#include <assimp/material.h>
#include <glib/gi18n-lib.h>
#include <string.h>

static const LiftMaterial plain = {{0.75F, 0.75F, 0.75F}, 1, 0.3F, -1};

/* Exporters that mix up opacity and transparency write this for what is solid. */
static const float least_opacity = 0.02F;

typedef struct {
  const struct aiScene *scene;
  LiftHarvest *harvest;
  GHashTable *textures; /* each index plus 1, by the name after a mark for holes */
  int side;             /* to which textures are shrunk */
} Gatherer;

static bool is_gltf(LiftModelFormat format) {
  return format == LIFT_FORMAT_GLTF || format == LIFT_FORMAT_GLB;
}

float lift_materials_to_srgb(LiftModelFormat format, float channel) {
  channel = fminf(fmaxf(channel, 0), 1);
  if (!is_gltf(format))
    return channel;
  return channel < 0.0031308F ? 12.92F * channel : 1.055F * powf(channel, 1 / 2.4F) - 0.055F;
}

static float get_number(const struct aiMaterial *material, const char *key, unsigned type,
                        unsigned index, float otherwise) {
  float number = otherwise;
  aiGetMaterialFloatArray(material, key, type, index, &number, &(unsigned){1}); /* of a colour */
  return fminf(fmaxf(number, 0), 1);
}

static bool find_texture(const struct aiMaterial *material, enum aiTextureType type,
                         struct aiString *name) {
  return aiGetMaterialTexture(material, type, 0, name, NULL, NULL, NULL, NULL, NULL, NULL) ==
         aiReturn_SUCCESS;
}

/* A name such as "*3" stands for a picture within the model's file. */
static GBytes *read_picture(const Gatherer *gatherer, const char *name, GError **error) {
  const struct aiScene *scene = gatherer->scene;
  for (unsigned i = 0; i < scene->mNumTextures; i++) {
    const struct aiTexture *texture = scene->mTextures[i];
    if (texture->mHeight == 0 && (*name == '*' ? g_ascii_strtoull(name + 1, NULL, 10) == i
                                               : strcmp(name, texture->mFilename.data) == 0))
      return g_bytes_new_static(texture->pcData, texture->mWidth);
  }
  g_autofree char *unquoted = g_strstrip(g_strdelimit(g_strdup(name), "\"", ' '));
  g_autofree char *path = lift_harvest_find_file(gatherer->harvest, unquoted);
  if (path)
    return lift_model_file_read(path, LIFT_MODEL_MOST_BYTES, error);
  g_set_error_literal(error, G_FILE_ERROR, G_FILE_ERROR_NOENT,
                      _("it is missing, and a plain colour stands in. Put it beside the model."));
  return NULL;
}

static gboolean add_texture(const Gatherer *gatherer, const char *name, bool has_holes,
                            gint32 *texture, GError **error) {
  g_autofree char *key = g_strconcat(has_holes ? "o" : "x", name, NULL);
  GArray *images = gatherer->harvest->images;
  if (!g_hash_table_contains(gatherer->textures, key)) {
    g_autoptr(GError) cause = NULL;
    g_autoptr(GBytes) file = read_picture(gatherer, name, &cause);
    g_autofree char *label = g_strdup_printf(_("texture “%s”"), lift_words_excerpt(name).text);
    LiftImageData image;
    if (file && !lift_images_check_size(file, error)) {
      g_prefix_error(error, "%s: ", label);
      return FALSE;
    }
    if (file && lift_images_decode(file, gatherer->side, has_holes, &image, &cause))
      g_array_append_val(images, image);
    if (cause)
      lift_harvest_warn(gatherer->harvest, "%s: %s", label, cause->message);
    g_hash_table_insert(gatherer->textures, g_strdup(key),
                        GINT_TO_POINTER(cause ? 0 : images->len));
  }
  *texture = GPOINTER_TO_INT(g_hash_table_lookup(gatherer->textures, key)) - 1;
  return TRUE;
}

static void read_color(LiftMaterial *own, const struct aiMaterial *material,
                       LiftModelFormat format) {
  struct aiColor4D color = {plain.color[0], plain.color[1], plain.color[2], 1};
  aiGetMaterialColor(material, AI_MATKEY_COLOR_DIFFUSE, &color);
  /* COLLADA has a texture or a colour, and OBJ files often have black beside a texture. */
  if (own->texture >= 0 && !is_gltf(format) &&
      (format == LIFT_FORMAT_COLLADA || color.r + color.g + color.b == 0))
    color = (struct aiColor4D){1, 1, 1, 1};
  own->color[0] = lift_materials_to_srgb(format, color.r);
  own->color[1] = lift_materials_to_srgb(format, color.g);
  own->color[2] = lift_materials_to_srgb(format, color.b);
}

static gboolean read_material(const Gatherer *gatherer, const struct aiMaterial *material,
                              LiftMaterial *own, GError **error) {
  LiftModelFormat format = gatherer->harvest->format;
  struct aiString mode = {0};
  struct aiString name = {0};
  aiGetMaterialString(material, "$mat.gltf.alphaMode", 0, 0, &mode);
  bool has_holes = is_gltf(format) ? mode.length > 0 && strcmp(mode.data, "OPAQUE") != 0
                                   : find_texture(material, aiTextureType_OPACITY, &name);
  if (find_texture(material, aiTextureType_DIFFUSE, &name) &&
      !add_texture(gatherer, name.data, has_holes, &own->texture, error))
    return FALSE;
  read_color(own, material, format);
  own->gloss = is_gltf(format) ? 1 - get_number(material, AI_MATKEY_ROUGHNESS_FACTOR, 0.7F)
                               : get_number(material, AI_MATKEY_COLOR_SPECULAR, plain.gloss);
  float opacity = get_number(material, AI_MATKEY_OPACITY, 1);
  if (is_gltf(format) ? strcmp(mode.data, "BLEND") == 0 : opacity >= least_opacity)
    own->opacity = fmaxf(opacity, least_opacity);
  return TRUE;
}

/* The view needs no more than this, and many textures then fit in 256 MiB. */
static int choose_side(const struct aiScene *scene, const bool *used) {
  g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  struct aiString name;
  for (unsigned i = 0; i < scene->mNumMaterials; i++)
    if (used[i] && find_texture(scene->mMaterials[i], aiTextureType_DIFFUSE, &name))
      g_hash_table_add(names, g_strdup(name.data));
  size_t count = g_hash_table_size(names);
  int side = 2048;
  while (side > 16 && 4 * count * side * side > (size_t)256 << 20)
    side /= 2;
  return side;
}

gboolean lift_materials_gather(const struct aiScene *scene, LiftHarvest *harvest, GError **error) {
  g_autoptr(GHashTable) textures = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autofree bool *used = g_new0(bool, scene->mNumMaterials);
  for (unsigned i = 0; i < scene->mNumMeshes; i++)
    if (scene->mMeshes[i]->mMaterialIndex < scene->mNumMaterials)
      used[scene->mMeshes[i]->mMaterialIndex] = true;
  Gatherer gatherer = {scene, harvest, textures, choose_side(scene, used)};
  for (unsigned i = 0; i < scene->mNumMaterials; i++) {
    LiftMaterial own = plain;
    if (used[i] && harvest->format != LIFT_FORMAT_STL &&
        !read_material(&gatherer, scene->mMaterials[i], &own, error))
      return FALSE;
    g_array_append_val(harvest->materials, own);
  }
  return TRUE;
}
