/* For libFuzzer: any bytes as a manifest, and as each format that is rewritten before Assimp sees
 * it. docs/development.md says how to run it. */
#include "importer/texts.h"
#include "mesh/manifest.h"

#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static void try_manifest(const char *text) {
  g_autoptr(LiftManifest) manifest = lift_manifest_parse(text, "m", NULL, NULL);
  g_autofree char *saved = manifest ? lift_manifest_dup_text(manifest) : NULL;
  g_autoptr(LiftManifest) read = saved ? lift_manifest_parse(saved, "m", NULL, NULL) : NULL;
  if (saved && !read)
    g_error("what was saved does not open: %s", saved);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
  if (size == 0)
    return 0;
  g_autofree char *text = lift_harvest_decode((const char *)bytes, size);
  try_manifest(text);

  g_autoptr(GBytes) file = g_bytes_new(bytes, size);
  g_autoptr(LiftHarvest) harvest = lift_harvest_new("a.obj");
  g_auto(LiftMtlText) mtl;
  lift_mtl_text_init(&mtl);
  g_hash_table_add(mtl.paths, g_strdup("a.mtl")); /* so that it opens no file */
  g_bytes_unref(lift_obj_text_rewrite(file, harvest, &mtl, NULL));
  g_bytes_unref(lift_gltf_text_rewrite(file, NULL));
  g_bytes_unref(lift_stl_text_rewrite(file, NULL));
  return 0;
}
