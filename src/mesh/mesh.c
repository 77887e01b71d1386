#include "mesh/mesh.h"

#include "base/words.h"

#include <glib/gi18n-lib.h>

enum {
  MOST_LISTED = 100
};

/* The data lasts as long as the parcel does. */
static const void *get_items(GVariant *tuple, size_t child, size_t item_size, size_t *count) {
  g_autoptr(GVariant) words = g_variant_get_child_value(tuple, child);
  *count = g_variant_get_size(words) / item_size;
  return g_variant_get_data(words);
}

static bool unpack_textures(LiftMesh *mesh, GVariant *textures) {
  mesh->texture_count = (int)g_variant_n_children(textures);
  mesh->textures = g_new0(LiftTexture, mesh->texture_count);
  for (int i = 0; i < mesh->texture_count; i++) {
    g_autoptr(GVariant) packed = g_variant_get_child_value(textures, i);
    LiftTexture *texture = &mesh->textures[i];
    size_t pixels = 0;
    g_variant_get(packed, "(ii*)", &texture->width, &texture->height, NULL);
    texture->pixels = get_items(packed, 2, 4, &pixels);
    if (texture->width < 1 || texture->height < 1 ||
        pixels != (size_t)texture->width * texture->height)
      return false;
  }
  for (int i = 0; i < mesh->material_count; i++)
    if (mesh->materials[i].texture < -1 || mesh->materials[i].texture >= mesh->texture_count)
      return false;
  return true;
}

static bool is_sound(const LiftMesh *mesh, const LiftLevel *level) {
  bool sound = level->index_count <= 3 * (size_t)LIFT_MAX_TRIANGLES;
  for (size_t i = 0; i < level->vertex_count; i++) {
    LiftVec3 position = lift_mesh_vec3(level->vertices[i].position);
    sound &= isfinite(position.x + position.y + position.z) != 0;
  }
  for (size_t i = 0; i < level->index_count; i++)
    sound &= level->indices[i] < level->vertex_count;
  size_t next = 0;
  for (size_t i = 0; i < level->patch_count; i++) {
    const LiftPatch *patch = &level->patches[i];
    sound &= patch->part < (guint32)mesh->part_count &&
             patch->material < (guint32)mesh->material_count && patch->first == next &&
             patch->count % 3 == 0;
    next += patch->count;
  }
  return sound && next == level->index_count;
}

static bool unpack_levels(LiftMesh *mesh, GVariant *levels) {
  mesh->level_count = (int)MIN(g_variant_n_children(levels), LIFT_MAX_LEVELS);
  for (int i = 0; i < mesh->level_count; i++) {
    g_autoptr(GVariant) packed = g_variant_get_child_value(levels, i);
    LiftLevel *level = &mesh->levels[i];
    level->vertices = get_items(packed, 0, sizeof *level->vertices, &level->vertex_count);
    level->indices = get_items(packed, 1, sizeof *level->indices, &level->index_count);
    level->patches = get_items(packed, 2, sizeof *level->patches, &level->patch_count);
    if (!is_sound(mesh, level))
      return false;
  }
  return mesh->levels[0].index_count > 0;
}

/* The centre is left as a sum, weighted by area. */
static void measure_patch(LiftMeshPart *part, const LiftLevel *level, const LiftPatch *patch) {
  for (size_t i = patch->first; i < patch->first + patch->count; i += 3) {
    LiftVec3 a = lift_level_get_corner(level, i);
    LiftVec3 b = lift_level_get_corner(level, i + 1);
    LiftVec3 c = lift_level_get_corner(level, i + 2);
    double area = lift_vec3_length(lift_vec3_cross(lift_vec3_sub(b, a), lift_vec3_sub(c, a))) / 2;
    part->box = lift_box_include(lift_box_include(lift_box_include(part->box, a), b), c);
    part->center =
        lift_vec3_add_scaled(part->center, lift_vec3_add(lift_vec3_add(a, b), c), area / 3);
    part->area += area;
    part->triangles++;
  }
}

static bool measure_parts(LiftMesh *mesh) {
  const LiftLevel *level = &mesh->levels[0];
  mesh->parts = g_new0(LiftMeshPart, mesh->part_count);
  mesh->box = LIFT_BOX_EMPTY;
  for (int i = 0; i < mesh->part_count; i++)
    mesh->parts[i].box = LIFT_BOX_EMPTY;
  for (size_t i = 0; i < level->patch_count; i++)
    measure_patch(&mesh->parts[level->patches[i].part], level, &level->patches[i]);

  for (int i = 0; i < mesh->part_count; i++) {
    LiftMeshPart *part = &mesh->parts[i];
    if (part->triangles == 0 ||
        !g_hash_table_insert(mesh->parts_by_name, (void *)mesh->names[i], part))
      return false;
    g_hash_table_insert(mesh->parts_by_folded_name, lift_words_fold(mesh->names[i]), part);
    part->center = part->area > 0 ? lift_vec3_scale(part->center, 1 / part->area)
                                  : lift_box_get_middle(part->box);
    mesh->box = lift_box_unite(mesh->box, part->box);
    mesh->triangles += part->triangles;
  }
  return lift_box_get_diagonal(mesh->box) > 0;
}

LiftMesh *lift_mesh_unpack(GBytes *bytes) {
  g_autoptr(LiftMesh) mesh = g_atomic_rc_box_new0(LiftMesh);
  g_autoptr(GVariant) textures = NULL;
  g_autoptr(GVariant) levels = NULL;
  size_t material_count = 0;
  mesh->parts_by_name = g_hash_table_new(g_str_hash, g_str_equal);
  mesh->parts_by_folded_name = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  mesh->parcel =
      g_variant_ref_sink(g_variant_new_from_bytes(G_VARIANT_TYPE(LIFT_PARCEL_TYPE), bytes, FALSE));
  g_variant_get(mesh->parcel, "(^a&s^a&s***)", &mesh->warnings, &mesh->names, NULL, &textures,
                &levels);
  mesh->part_count = (int)g_strv_length((char **)mesh->names);
  mesh->materials = get_items(mesh->parcel, 2, sizeof(LiftMaterial), &material_count);
  mesh->material_count = (int)material_count;
  return unpack_textures(mesh, textures) && unpack_levels(mesh, levels) && measure_parts(mesh)
             ? g_steal_pointer(&mesh)
             : NULL;
}

static GVariant *pack_words(const void *items, size_t size) {
  return g_variant_new_fixed_array(G_VARIANT_TYPE_UINT32, items, size / sizeof(guint32),
                                   sizeof(guint32));
}

LiftMesh *lift_mesh_regroup(const LiftMesh *mesh, const char *const *names,
                            const LiftLevel *levels) {
  GVariantBuilder packed;
  g_variant_builder_init(&packed, G_VARIANT_TYPE("a(auauau)"));
  for (const LiftLevel *level = levels; level < levels + mesh->level_count; level++)
    g_variant_builder_add(
        &packed, "(@au@au@au)",
        pack_words(level->vertices, level->vertex_count * sizeof *level->vertices),
        pack_words(level->indices, level->index_count * sizeof *level->indices),
        pack_words(level->patches, level->patch_count * sizeof *level->patches));
  g_autoptr(GVariant) materials = g_variant_get_child_value(mesh->parcel, 2);
  g_autoptr(GVariant) textures = g_variant_get_child_value(mesh->parcel, 3);
  g_autoptr(GVariant) parcel = g_variant_ref_sink(
      g_variant_new("(^as^as**a(auauau))", mesh->warnings, names, materials, textures, &packed));
  g_autoptr(GBytes) bytes = g_variant_get_data_as_bytes(parcel);
  return lift_mesh_unpack(bytes);
}

LiftMesh *lift_mesh_ref(LiftMesh *mesh) {
  return g_atomic_rc_box_acquire(mesh);
}

static void clear_mesh(void *data) {
  LiftMesh *mesh = data;
  g_free(mesh->parts);
  g_free((void *)mesh->names);
  g_free(mesh->textures);
  g_free((void *)mesh->warnings);
  g_hash_table_unref(mesh->parts_by_name);
  g_hash_table_unref(mesh->parts_by_folded_name);
  g_variant_unref(mesh->parcel);
}

void lift_mesh_unref(LiftMesh *mesh) {
  g_atomic_rc_box_release_full(mesh, clear_mesh);
}

int lift_mesh_find_part(const LiftMesh *mesh, const char *name) {
  const LiftMeshPart *part = g_hash_table_lookup(mesh->parts_by_name, name);
  g_autofree char *folded = part ? NULL : lift_words_fold(name);
  part = part ? part : g_hash_table_lookup(mesh->parts_by_folded_name, folded);
  return part ? (int)(part - mesh->parts) : -1;
}

char *lift_mesh_dup_names(const LiftMesh *mesh) {
  GString *list = g_string_new(NULL);
  for (int i = 0; i < MIN(mesh->part_count, MOST_LISTED); i++)
    g_string_append_printf(list, "%s%s", i > 0 ? ", " : "",
                           lift_words_excerpt(mesh->names[i]).text);
  if (mesh->part_count > MOST_LISTED)
    g_string_append_printf(list, _(" and %d more"), mesh->part_count - MOST_LISTED);
  return g_string_free(list, FALSE);
}

int lift_mesh_choose_level(const LiftMesh *mesh, size_t most_triangles) {
  int level = 0;
  while (level + 1 < mesh->level_count &&
         mesh->levels[level].index_count / 3 > most_triangles + most_triangles / 4)
    level++;
  return level;
}
