#include "mesh/bundle.h"

#include "base/error.h"
#include "base/new-folder.h"
#include "base/number.h"
#include "base/output.h"
#include "base/random.h"

#include <string.h>

#define GEOMETRY "model.obj"
#define MATERIALS "model.mtl"
#define TEXTURE "texture-%d.tga"

typedef struct {
  const LiftMesh *mesh;
  const char *manifest_text;
  int texture; /* that is being written */
} Contents;

typedef void (*WriteFunc)(FILE *stream, const Contents *contents);

static void write_numbers(FILE *stream, const char *keyword, const float *numbers, int count,
                          int digits) {
  fputs(keyword, stream);
  for (int i = 0; i < count; i++) {
    fputc(' ', stream);
    fputs(lift_number_format(numbers[i], digits).text, stream);
  }
}

static bool has_colors(const LiftLevel *level) {
  for (size_t i = 0; i < level->vertex_count; i++) {
    const guint8 *color = level->vertices[i].color;
    if ((color[0] & color[1] & color[2]) != 255)
      return true;
  }
  return false;
}

/* The numbers of one line of vertices, padded with zeros. */
typedef struct {
  float numbers[6];
} Line;

static guint hash_line(const void *line) {
  guint32 words[6];
  memcpy(words, line, sizeof words);
  guint64 hash = 0;
  for (size_t i = 0; i < G_N_ELEMENTS(words); i++)
    hash = lift_random_hash(hash + words[i]);
  return (guint)hash;
}

static gboolean are_same_lines(const void *a, const void *b) {
  return memcmp(a, b, sizeof(Line)) == 0;
}

static Line get_position(const LiftMeshVertex *vertex) {
  const float *position = vertex->position;
  const guint8 *color = vertex->color;
  return (Line){{position[0], position[1], position[2], (float)color[0] / 255,
                 (float)color[1] / 255, (float)color[2] / 255}};
}

static Line get_place(const LiftMeshVertex *vertex) {
  return (Line){{vertex->place[0], vertex->place[1]}};
}

static Line get_normal(const LiftMeshVertex *vertex) {
  Line line = {0};
  for (int i = 0; i < 3; i++)
    line.numbers[i] = roundf(500 * vertex->normal[i]) / 500 + 0.0F;
  return line;
}

/* Writes each different line once, and returns the number of each vertex's, from 1. */
static guint32 *write_lines(FILE *stream, const LiftLevel *level,
                            Line (*get)(const LiftMeshVertex *), const char *keyword, int count,
                            int digits) {
  g_autofree Line *lines = g_new(Line, level->vertex_count);
  g_autoptr(GHashTable) known = g_hash_table_new(hash_line, are_same_lines);
  guint32 *numbers = g_new(guint32, level->vertex_count);
  for (size_t i = 0; i < level->vertex_count; i++) {
    Line *line = &lines[g_hash_table_size(known)];
    *line = get(&level->vertices[i]);
    const Line *earlier = g_hash_table_lookup(known, line);
    numbers[i] = (guint32)((earlier ? earlier : line) - lines) + 1;
    if (earlier)
      continue;
    g_hash_table_add(known, line);
    write_numbers(stream, keyword, line->numbers, count, digits);
    fputc('\n', stream);
  }
  return numbers;
}

static int compare_parts(const void *a, const void *b) {
  return (int)((const LiftPatch *)a)->part - (int)((const LiftPatch *)b)->part;
}

static void write_geometry(FILE *stream, const Contents *contents) {
  const LiftMesh *mesh = contents->mesh;
  const LiftLevel *level = &mesh->levels[0];
  bool textured = mesh->texture_count > 0;
  fputs("mtllib " MATERIALS "\n", stream);
  g_autofree guint32 *positions =
      write_lines(stream, level, get_position, "v", has_colors(level) ? 6 : 3, 9);
  g_autofree guint32 *places = textured ? write_lines(stream, level, get_place, "vt", 2, 6) : NULL;
  g_autofree guint32 *normals = write_lines(stream, level, get_normal, "vn", 3, 3);

  g_autoptr(GArray) patches = g_array_new(FALSE, FALSE, sizeof(LiftPatch));
  g_array_sort(g_array_append_vals(patches, level->patches, (guint)level->patch_count),
               compare_parts);
  for (guint i = 0; i < patches->len; i++) {
    const LiftPatch *patch = &g_array_index(patches, LiftPatch, i);
    if (i == 0 || patch[-1].part != patch->part)
      fprintf(stream, "g %s\n", mesh->names[patch->part]);
    fprintf(stream, "usemtl material-%u\n", patch->material + 1);
    for (size_t j = 0; j < patch->count; j++) {
      guint32 vertex = level->indices[patch->first + j];
      /* With a precision of 0, a zero is printed as nothing. */
      fprintf(stream, "%s %u/%.0u/%u%s", j % 3 == 0 ? "f" : "", positions[vertex],
              places ? places[vertex] : 0, normals[vertex], j % 3 == 2 ? "\n" : "");
    }
  }
}

static bool has_holes(const LiftTexture *texture) {
  for (size_t i = 0; i < (size_t)texture->width * texture->height; i++)
    if (texture->pixels[4 * i + 3] < 255)
      return true;
  return false;
}

static void write_materials(FILE *stream, const Contents *contents) {
  for (int i = 0; i < contents->mesh->material_count; i++) {
    const LiftMaterial *material = &contents->mesh->materials[i];
    float gloss = material->gloss;
    fprintf(stream, "newmtl material-%d", i + 1);
    write_numbers(stream, "\nKd", material->color, 3, 4);
    write_numbers(stream, "\nKs", (const float[]){gloss, gloss, gloss}, 3, 4);
    write_numbers(stream, "\nd", &material->opacity, 1, 4);
    fputc('\n', stream);
    if (material->texture >= 0)
      fprintf(stream, "map_Kd " TEXTURE "\n", material->texture + 1);
    if (material->texture >= 0 && has_holes(&contents->mesh->textures[material->texture]))
      fprintf(stream, "map_d " TEXTURE "\n", material->texture + 1);
  }
}

/* True colour, uncompressed, with eight bits of alpha. */
static void write_texture(FILE *stream, const Contents *contents) {
  const LiftTexture *texture = &contents->mesh->textures[contents->texture];
  const guint8 header[18] = {[2] = 2,
                             [12] = (guint8)texture->width,
                             (guint8)(texture->width >> 8),
                             (guint8)texture->height,
                             (guint8)(texture->height >> 8),
                             32,
                             8};
  fwrite(header, 1, sizeof header, stream);
  for (size_t i = 0; i < (size_t)texture->width * texture->height; i++) {
    const guint8 *pixel = texture->pixels + 4 * i;
    fwrite((const guint8[]){pixel[2], pixel[1], pixel[0], pixel[3]}, 1, 4, stream);
  }
}

static void write_manifest(FILE *stream, const Contents *contents) {
  fputs(contents->manifest_text, stream);
}

static gboolean write_file(const char *folder, const char *name, WriteFunc write,
                           const Contents *contents, GError **error) {
  g_autofree char *path = g_build_filename(folder, name, NULL);
  g_autoptr(LiftOutput) output = lift_output_new(path, error);
  if (!output)
    return FALSE;
  write(lift_output_get_stream(output), contents);
  if (ftello(lift_output_get_stream(output)) > (off_t)LIFT_MODEL_MOST_BYTES)
    return lift_fail(error, LIFT_ERROR_FAILED,
                     _("As a bundle, the model would be larger than the limit of 512 MiB. Save its "
                       "manifest beside its file, or export it with less detail."));
  return lift_output_commit(output, error);
}

static gboolean fill(const char *folder, void *data, GError **error) {
  Contents *contents = data;
  for (; contents->texture < contents->mesh->texture_count; contents->texture++) {
    g_autofree char *name = g_strdup_printf(TEXTURE, contents->texture + 1);
    if (!write_file(folder, name, write_texture, contents, error))
      return FALSE;
  }
  return write_file(folder, GEOMETRY, write_geometry, contents, error) &&
         write_file(folder, MATERIALS, write_materials, contents, error) &&
         write_file(folder, LIFT_MANIFEST_NAME, write_manifest, contents, error);
}

static char *join(const char *folder, const char *name) {
  g_autofree char *path = g_build_filename(folder, name, NULL);
  g_autofree char *absolute = g_canonicalize_filename(path, NULL);
  return g_ref_string_new(absolute);
}

LiftModel *lift_bundle_write(const LiftModel *model, const char *folder, GError **error) {
  g_autoptr(LiftManifest) manifest = lift_manifest_copy(model->manifest);
  manifest->geometry = (LiftPath){GEOMETRY};
  manifest->materials = (LiftPath){MATERIALS};
  manifest->params.up = lift_model_get_up(model);
  g_autofree char *text = lift_manifest_dup_text(manifest);
  if (!lift_new_folder_make(folder, fill, &(Contents){model->mesh, text, 0}, error))
    return NULL;
  g_auto(LiftModelOrigin) origin = {join(folder, GEOMETRY), join(folder, LIFT_MANIFEST_NAME),
                                    g_ref_string_new(text), g_ref_string_new(""),
                                    model->origin.is_for_repair};
  return lift_model_new(model->mesh, g_steal_pointer(&manifest), &origin, error);
}
