#include "importer/sources.h"

#include "base/error.h"
#include "base/words.h"
#include "importer/texts.h"

#include <assimp/cfileio.h>
#include <assimp/cimport.h>
#include <assimp/config.h>
#include <glib/gi18n-lib.h>
#include <string.h>

static const size_t longest_cause = 160; /* bytes; Assimp may quote a whole array */

typedef struct {
  LiftHarvest *harvest;
  LiftStepFunc step;
  GBytes *model;     /* among the files */
  size_t room;       /* in bytes, for the model's other files */
  GHashTable *files; /* GBytes, by the names that Assimp asks for */
  GError *fault;     /* with the first file that could not be had */
} Sources;

typedef struct {
  struct aiFile file;
  const Sources *sources;
  GBytes *bytes; /* borrowed */
  size_t position;
} Stream;

static size_t tell_size(struct aiFile *file) {
  return g_bytes_get_size(((Stream *)file)->bytes);
}

static size_t tell_position(struct aiFile *file) {
  return ((Stream *)file)->position;
}

static size_t read_items(struct aiFile *file, char *buffer, size_t size, size_t count) {
  Stream *stream = (Stream *)file;
  if (stream->bytes == stream->sources->model)
    stream->sources->step((double)stream->position / (double)tell_size(file));
  count = size > 0 ? MIN(count, (tell_size(file) - stream->position) / size) : 0;
  if (count > 0)
    memcpy(buffer, (const char *)g_bytes_get_data(stream->bytes, NULL) + stream->position,
           size * count);
  stream->position += size * count;
  return count;
}

static enum aiReturn seek(struct aiFile *file, size_t offset, enum aiOrigin origin) {
  Stream *stream = (Stream *)file;
  size_t position = offset + (origin == aiOrigin_CUR   ? stream->position
                              : origin == aiOrigin_END ? tell_size(file)
                                                       : 0);
  if (position > tell_size(file))
    return aiReturn_FAILURE;
  stream->position = position;
  return aiReturn_SUCCESS;
}

static GBytes *read_other(Sources *sources, const char *name) {
  g_autofree char *path = lift_harvest_find_file(sources->harvest, name);
  g_autoptr(GError) cause = NULL;
  GBytes *bytes = path ? lift_model_file_read(path, LIFT_MODEL_MOST_BYTES, &cause) : NULL;
  if (bytes && g_bytes_get_size(bytes) <= sources->room) {
    sources->room -= g_bytes_get_size(bytes);
    g_hash_table_insert(sources->files, g_strdup(name), bytes);
    return bytes;
  }
  if (!sources->fault)
    lift_fail(&sources->fault, LIFT_ERROR_INPUT, "%s: %s", lift_words_excerpt(name).text,
              cause   ? cause->message
              : bytes ? _("with it the model is larger than the limit of 512 MiB. Export it with "
                          "less detail.")
                      : _("this file of the model is missing. Put it beside the model."));
  g_bytes_unref(bytes);
  return NULL;
}

static struct aiFile *open_file(struct aiFileIO *io, const char *name, const char *mode) {
  Sources *sources = (Sources *)io->UserData;
  name += g_str_has_prefix(name, "./") ? 2 : 0;
  GBytes *bytes = g_hash_table_lookup(sources->files, name);
  if (*mode != 'r' || (!bytes && !(bytes = read_other(sources, name))))
    return NULL;
  Stream stream = {
      {read_items, NULL, tell_position, tell_size, seek, NULL, NULL}, sources, bytes, 0};
  return g_memdup2(&stream, sizeof stream);
}

static void close_file(struct aiFileIO *io G_GNUC_UNUSED, struct aiFile *file) {
  g_free(file);
}

static GBytes *rewrite_obj(Sources *sources, GBytes *file, const char *materials, GError **error) {
  g_auto(LiftMtlText) mtl;
  lift_mtl_text_init(&mtl);
  if (materials)
    lift_mtl_text_add_file(&mtl, sources->harvest, materials);
  GBytes *model = lift_obj_text_rewrite(file, sources->harvest, &mtl, error);
  g_hash_table_insert(sources->files, g_strdup(LIFT_MTL_NAME),
                      g_bytes_new(mtl.text->str, mtl.text->len));
  return model;
}

static GBytes *prepare(Sources *sources, const char *path, const char *materials, GError **error) {
  g_autoptr(GBytes) file = lift_model_file_read(path, LIFT_MODEL_MOST_BYTES, error);
  if (!file)
    return NULL;
  if (g_bytes_get_size(file) == 0) {
    lift_fail(error, LIFT_ERROR_INPUT, _("the file is empty. Export the model again."));
    return NULL;
  }
  sources->room = LIFT_MODEL_MOST_BYTES - g_bytes_get_size(file);
  switch (sources->harvest->format) {
  case LIFT_FORMAT_OBJ:
    return rewrite_obj(sources, file, materials, error);
  case LIFT_FORMAT_GLTF:
  case LIFT_FORMAT_GLB:
    return lift_gltf_text_rewrite(file, error);
  case LIFT_FORMAT_STL:
    return lift_stl_text_rewrite(file, error);
  default:
    return g_steal_pointer(&file);
  }
}

static void explain(Sources *sources, GError **error) {
  g_autofree char *cause = g_strstrip(
      g_utf8_make_valid(aiGetErrorString(), (gssize)strnlen(aiGetErrorString(), longest_cause)));
  size_t size = 0;
  const char *bytes = g_bytes_get_data(sources->model, &size);
  if (sources->fault)
    g_propagate_error(error, g_steal_pointer(&sources->fault));
  else if (strstr(cause, "bad_alloc"))
    lift_fail(error, LIFT_ERROR_INPUT,
              _("it needs more memory than there is. It may be damaged; export it again, with less "
                "detail."));
  else if (memmem(bytes, size, "KHR_draco_mesh_compression", strlen("KHR_draco_mesh_compression")))
    lift_fail(error, LIFT_ERROR_INPUT,
              _("it is compressed with Draco, in a way that Assimp cannot unpack (%s). Export it "
                "without compression."),
              cause);
  else
    lift_fail(error, LIFT_ERROR_INPUT,
              _("it is damaged, or not of the format that its suffix says (%s). Export it again."),
              g_strdelimit(cause, "\n", ' '));
}

const struct aiScene *lift_sources_read(const char *path, const char *materials,
                                        LiftHarvest *harvest, LiftStepFunc step, GError **error) {
  if (harvest->format == LIFT_FORMAT_UNKNOWN) {
    lift_fail(error, LIFT_ERROR_INPUT,
              _("this format is not read. Export the model as OBJ, glTF, GLB, COLLADA or STL."));
    return NULL;
  }
  g_autoptr(GHashTable) files =
      g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_bytes_unref);
  Sources sources = {.harvest = harvest, .step = step, .files = files};
  sources.model = prepare(&sources, path, materials, error);
  if (!sources.model)
    return NULL;
  /* The suffix picks Assimp's reader. */
  char *name = g_strconcat("model", LIFT_WORDS(LIFT_MODEL_PATTERNS)[harvest->format] + 1, NULL);
  g_hash_table_insert(files, name, sources.model);

  struct aiPropertyStore *options = aiCreatePropertyStore();
  aiSetImportPropertyInteger(options, AI_CONFIG_IMPORT_COLLADA_USE_COLLADA_NAMES, 1);
  /* Its own steps would merge the parts, and drop the faces that they cannot cut up. */
  const struct aiScene *scene = aiImportFileExWithProperties(
      name, 0, &(struct aiFileIO){open_file, close_file, (aiUserData)&sources}, options);
  aiReleasePropertyStore(options);
  if (!scene)
    explain(&sources, error);
  g_clear_error(&sources.fault);
  return scene;
}
