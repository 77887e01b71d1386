#include "importer/texts.h"

#include "base/error.h"
#include "base/text-file.h"

#include <glib/gi18n-lib.h>
#include <string.h>

enum {
  HEADER = 84, /* bytes, of which the last four count the triangles */
  TRIANGLE = 50,
  GLANCE = 4096 /* bytes at either end that tell what a file is */
};

/* Assimp knows text only by its first word, and takes half a file for a whole one. */
static GBytes *rewrite_text(char *text, GError **error) {
  size_t length = strlen(g_strchug(text));
  if (g_ascii_strncasecmp(text, "solid", strlen("solid")) != 0 ||
      strcasestr(text + MAX(length, GLANCE) - GLANCE, "endsolid"))
    return g_bytes_new(text, length);
  lift_fail(error, LIFT_ERROR_INPUT,
            _("it ends without “endsolid”, so it is cut short. Export it again."));
  return NULL;
}

/* Assimp knows binary only by its exact size. Some exporters count too few triangles, and some add
 * a few bytes. */
static GBytes *rewrite_binary(const char *bytes, size_t size, GError **error) {
  guint32 count = 0;
  if (size >= HEADER)
    memcpy(&count, bytes + HEADER - sizeof count, sizeof count);
  size_t triangles = GUINT32_FROM_LE(count);
  if (HEADER + triangles * TRIANGLE > size) {
    lift_fail(error, LIFT_ERROR_INPUT,
              _("the file is shorter than it says. Download or export it again."));
    return NULL;
  }
  if ((size - HEADER) % TRIANGLE == 0)
    triangles = (size - HEADER) / TRIANGLE;
  if (!lift_harvest_check_triangles(triangles, error))
    return NULL;
  char *copy = g_memdup2(bytes, HEADER + triangles * TRIANGLE);
  count = GUINT32_TO_LE((guint32)triangles);
  memcpy(copy + HEADER - sizeof count, &count, sizeof count);
  return g_bytes_new_take(copy, HEADER + triangles * TRIANGLE);
}

GBytes *lift_stl_text_rewrite(GBytes *file, GError **error) {
  size_t size = 0;
  const char *bytes = g_bytes_get_data(file, &size);
  bool may_be_text =
      !memchr(bytes, 0, MIN(size, GLANCE)) || lift_text_find_wide_encoding(bytes, size);
  g_autofree char *text = may_be_text ? lift_text_decode(bytes, size, NULL) : NULL;
  return text ? rewrite_text(text, error) : rewrite_binary(bytes, size, error);
}
