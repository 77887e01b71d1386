#include "importer/texts.h"

#include "base/error.h"
#include "base/text-file.h"

#include <glib/gi18n-lib.h>
#include <string.h>

/* What a GLB file starts with, in little-endian words; its JSON follows. */
typedef struct {
  char magic[4];
  guint32 version, size;
  guint32 json_size, json_type;
} Header;

/* Assimp reads the packed numbers of these extensions as if they were plain ones. */
static gboolean check_extensions(const char *json, GError **error) {
  g_autoptr(GRegex) packed = g_regex_new(
      "\"extensionsRequired\"\\s*:[^\\]]*\"(KHR_mesh_quantization|[A-Z]+_meshopt_compression)\"",
      G_REGEX_RAW, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  if (!g_regex_match(packed, json, 0, &match))
    return TRUE;
  g_autofree char *name = g_match_info_fetch(match, 1);
  return lift_fail(error, LIFT_ERROR_INPUT,
                   _("it is packed with %s, which cannot be read. Export it without compression."),
                   name);
}

/* Assimp passes over a WebP picture, but hands it on if the texture names it as it would another.
 */
static char *rewrite_json(const char *start, size_t size, GError **error) {
  g_autofree char *json = g_strndup(start, size);
  if (!check_extensions(json, error))
    return NULL;
  g_autoptr(GRegex) webp = g_regex_new(
      "\"extensions\"\\s*:\\s*\\{\\s*\"EXT_texture_webp\"\\s*:\\s*\\{\\s*\"source\"\\s*:\\s*(\\d+)",
      G_REGEX_RAW, 0, NULL);
  size_t mark = g_str_has_prefix(json, LIFT_BYTE_ORDER_MARK) ? strlen(LIFT_BYTE_ORDER_MARK) : 0;
  return g_regex_replace(webp, json + mark, -1, 0, "\"source\":\\1,\\0", 0, error);
}

static GBytes *rewrite_binary(const char *bytes, size_t size, GError **error) {
  Header header;
  memcpy(&header, bytes, sizeof header);
  size_t json_size = GUINT32_FROM_LE(header.json_size);
  if (GUINT32_FROM_LE(header.size) > size || json_size > size - sizeof header) {
    lift_fail(error, LIFT_ERROR_INPUT,
              _("the file is shorter than it says. Download or export it again."));
    return NULL;
  }
  g_autofree char *json = rewrite_json(bytes + sizeof header, json_size, error);
  if (!json)
    return NULL;

  GString *binary = g_string_append(g_string_new_len(bytes, sizeof header), json);
  while (binary->len % 4 != 0)
    g_string_append_c(binary, ' ');
  header.json_size = GUINT32_TO_LE((guint32)(binary->len - sizeof header));
  g_string_append_len(binary, bytes + sizeof header + json_size,
                      (gssize)(size - sizeof header - json_size));
  header.size = GUINT32_TO_LE((guint32)binary->len);
  memcpy(binary->str, &header, sizeof header);
  return g_string_free_to_bytes(binary);
}

GBytes *lift_gltf_text_rewrite(GBytes *file, GError **error) {
  size_t size = 0;
  const char *bytes = g_bytes_get_data(file, &size);
  if (size >= sizeof(Header) && memcmp(bytes, "glTF", 4) == 0)
    return rewrite_binary(bytes, size, error);
  char *json = rewrite_json(bytes, size, error);
  return json ? g_bytes_new_take(json, strlen(json)) : NULL;
}
