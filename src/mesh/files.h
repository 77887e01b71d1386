/* The files of a model. A path is a local one, or one of a bundle that is built into the program.
 */
#pragma once

#include <glib.h>
#include <stdbool.h>

#define LIFT_MANIFEST_NAME "manifest.xml"

/* Built-in bundles are folders in this one, which is on no disk. */
#define LIFT_BUILT_IN_MODELS "built-in:"

#define LIFT_MODEL_PATTERNS "*.obj", "*.gltf", "*.glb", "*.dae", "*.stl"

typedef enum {
  LIFT_FORMAT_UNKNOWN = -1,
  LIFT_FORMAT_OBJ,
  LIFT_FORMAT_GLTF,
  LIFT_FORMAT_GLB,
  LIFT_FORMAT_COLLADA,
  LIFT_FORMAT_STL,
} LiftModelFormat;

/* By its suffix. */
LiftModelFormat lift_model_file_get_format(const char *path);

static inline bool lift_model_file_is_built_in(const char *path) {
  return g_str_has_prefix(path, LIFT_BUILT_IN_MODELS);
}

/* The names in a folder, in order; none if it cannot be read. */
char **lift_model_file_list(const char *folder);

/* The file that another one in the folder means by a name, or NULL. The name may have backslashes,
 * the wrong case, the escapes of a URI, or the folders of another machine. */
char *lift_model_file_find(const char *folder, const char *name);

/* Errors give the cause and the remedy, but not the file's name. */
GBytes *lift_model_file_read(const char *path, size_t most_bytes, GError **error);
/* As lift_text_decode() leaves it. */
char *lift_model_file_read_text(const char *path, size_t most_bytes, GError **error);

/* The file's name without its folder and suffix, in UTF-8. */
char *lift_model_file_dup_stem(const char *path);
